/* Everything about a battle that can change. Only applyEvent() changes it; anything may copy it.
 * A battle borrows its map and rules, which must outlive it and its copies. */
#pragma once

#include "base/random.h"
#include "rules/state/entity.h"
#include "rules/state/map.h"

typedef enum Outcome { OUTCOME_OPEN, OUTCOME_WIZARDS, OUTCOME_GHOSTS, OUTCOME_DRAW } Outcome;

/* Bits that a battle keeps for each tile. */
enum {
    TILE_EXPLORED_BY_WIZARDS = 1 << SIDE_WIZARDS,
    TILE_EXPLORED_BY_GHOSTS = 1 << SIDE_GHOSTS,
    TILE_OPAQUE = 1 << 2
};

/* An ability that was cast earlier and lands later. Both sides can see where. */
typedef struct DelayedCast {
    const Ability *ability;
    EntityId caster;
    Side side;
    Point at;
    int turn;
} DelayedCast;

/* Something to be brought onto the map, on or near a tile. */
typedef struct Spawn {
    const EntityType *type;
    Point at;
    Side side;
    const Status *status; /* that it arrives with, or NULL */
} Spawn;

enum { MAX_DELAYED_CASTS = 32, MAX_WAITING_SPAWNS = 1024 };

typedef struct SideStats {
    int alive;
    int moves, casts, shots, hits, pickups;
    int explored;
} SideStats;

/* The battle's own single values, as in ENTITY_MEMBERS. */
/* clang-format off */
#define BATTLE_MEMBERS(X) \
    /* Counts each side's turn, from 0; the wizards have the even ones. */ \
    X(int, turn, INT, "turn", BETWEEN(0, LARGEST_COUNT)) \
    /* The last turn in which a unit was damaged while its enemy could see it. */ \
    X(int, lastHitTurn, INT, "last_blow", BETWEEN(0, LARGEST_COUNT)) \
    X(Outcome, outcome, CHOICE, "outcome", .names = OUTCOME_NAMES) \
    X(int, pickupTotal, INT, "pickups", BETWEEN(0, LARGEST_COUNT))
/* clang-format on */

typedef struct Battle {
    const Map *map;
    const Rules *rules;
    ARRAY(Entity) entities;
    ARRAY(uint8_t) tiles;
    DelayedCast delayedCasts[MAX_DELAYED_CASTS];
    int delayedCastCount;
    ARRAY(Spawn) waiting; /* spawns that wait for room, oldest first; a view has none */

    BATTLE_MEMBERS(DECLARE_MEMBER)
    SideStats stats[SIDE_COUNT];
    uint8_t objectives[MAX_OBJECTIVES]; /* ObjectiveStates */
    uint16_t fired[MAX_TRIGGERS];       /* how often each has gone off */

    Random dice;     /* each entity rolls from its own fork of this */
    Random aiRandom; /* the AI's, for wandering and ties */
    bool isView;     /* a side's view: no discoveries, no outcome, and not the real dice */
} Battle;

/* `to` is all zeroes or another battle, whose memory is used again. */
void copyBattle(Battle *to, const Battle *from);
void freeBattle(Battle *battle);
/* Equal battles have equal hashes, on any machine. */
uint64_t hashBattle(const Battle *battle);

/* NO_ENTITY if there is none. A tile holds at most one of each. */
EntityId unitAt(const Battle *battle, Point tile);
EntityId objectAt(const Battle *battle, Point tile);
/* True if a unit of that type could be put on the tile. */
bool hasRoomFor(const Battle *battle, const EntityType *type, Point tile);

/* The pointer is good until the next event is applied. */
static inline const Entity *entityOf(const Battle *battle, EntityId id)
{
    return &battle->entities.items[id];
}

static inline Side sideToMove(const Battle *battle)
{
    return battle->turn % 2 == 0 ? SIDE_WIZARDS : SIDE_GHOSTS;
}

static inline int roundOf(const Battle *battle)
{
    return battle->turn / 2 + 1;
}

/* The turn that is `rounds` whole rounds after this one. */
static inline int turnAfterRounds(const Battle *battle, int rounds)
{
    return battle->turn + 2 * rounds;
}

/* Rounded up. */
static inline int roundsUntil(const Battle *battle, int turn)
{
    return (turn - battle->turn + 1) / 2;
}

static inline bool isExplored(const Battle *battle, Side side, Point tile)
{
    return insideMap(battle->map, tile) &&
           (battle->tiles.items[tileIndex(battle->map, tile)] & (1 << side));
}

static inline bool isOpaque(const Battle *battle, Point tile)
{
    return !insideMap(battle->map, tile) ||
           (battle->tiles.items[tileIndex(battle->map, tile)] & TILE_OPAQUE);
}
