/* Everything about a battle that can change. Only applyEvent() changes it; anything may copy it.
 * A battle borrows its map and rules, which must outlive it and its copies.
 *
 * A Battle is either the truth or one team's view of it (query/side_view.h). */
#pragma once

#include "base/random.h"
#include "rules/state/entity.h"
#include "rules/state/map.h"

/* Which team won: the wizards', the ghosts', none, or another. */
typedef enum Outcome {
    OUTCOME_OPEN,
    OUTCOME_WIZARDS,
    OUTCOME_GHOSTS,
    OUTCOME_DRAW,
    OUTCOME_OTHERS
} Outcome;

/* Bits that a battle keeps for each tile. Bit N is set once side N's team has explored it. */
typedef uint16_t TileBits;
enum {
    TILE_EXPLORED_BY_ALL = (1 << MAX_SIDES) - 1,
    TILE_OPAQUE = 1 << MAX_SIDES,
    TILE_CHANGED = 2 << MAX_SIDES, /* it has a TerrainChange */
    TILE_UNKNOWN = 4 << MAX_SIDES  /* in a view: not explored */
};

/* A tile's terrain, and the turn at whose start that ends, or 0 if it stays. */
typedef struct Ground {
    const Terrain *terrain;
    int until;
} Ground;

/* A tile whose terrain has changed at some time. */
typedef struct TerrainChange {
    Point at;
    Ground now;
    const Terrain *beneath;  /* what comes back when `now` ends; in a view, the map's own */
    Ground known[MAX_SIDES]; /* by team: as it was last seen. A view does not use these. */
} TerrainChange;

/* Values of Attachment.turns for what does not wear off. */
enum { PERMANENT = -1, FROM_AURA = -2 };

/* A status or a relic on a unit. A unit has each at most once. */
typedef struct Attachment {
    const Status *status;
    EntityId owner;
    int turns; /* how many more of its owner's turns it works on, not counting one under way */
    /* Given on its owner's turn, so it ends as its last turn begins, once it has had its effect.
     * Otherwise it ends with that turn. Either way it lasts `rounds` whole rounds. */
    bool endsAtTurnStart;
    int absorb; /* damage that it can still take */
} Attachment;

enum { NAME_SIZE = 32, MAX_VARIABLES = 16384 };

/* A whole number that data has set. One that is 0 is not stored. Every side knows the battle's
 * own, and those of the entities that it sees. */
typedef struct Variable {
    EntityId owner; /* NO_ENTITY for the battle */
    int value;
    char name[NAME_SIZE];
} Variable;

/* What a team knows of one entity. */
typedef struct Belief {
    /* As last seen, or as the map placed it. NULL if the team has never known of it. */
    const EntityType *type;
    Side side;
    int hp; /* of an object */
    /* It is in the team's view: a unit while it is seen, and an object as it last looked. */
    bool known;
    /* The team believes it to be in the battle. It knows of what the map starts with, and of other
     * arrivals and deaths only by seeing them. */
    bool counted;
    /* Its id in the team's view, or NO_ENTITY. True ids would tell how much was spawned unseen. */
    EntityId viewId;
    LastKnownPosition lastKnown;
} Belief;

/* What a delayed cast would do if it landed now. Only a locked intent can be covered. */
typedef enum CastResult { CAST_LANDS, CAST_COVERED, CAST_BLOCKED } CastResult;

/* An ability that was cast earlier and lands later: an intent, or one with a delay. Every side can
 * see where. Ask query/intents.h for that, as `at` is only where it is aimed. */
typedef struct DelayedCast {
    const Ability *ability;
    EntityId caster; /* may be NO_ENTITY */
    Side side;
    /* The same, unless keepsDirection(). An aimed intent's `at` may be outside the map. */
    Point from, at;
    int turn;
    EntityId target; /* for a locked intent: the unit that `at` follows, or NO_ENTITY */
    /* In a view that lacks a locked intent's caster or target: its result as things stand. */
    CastResult hiddenResult;
} DelayedCast;

/* Something to be brought onto the map, on or near a tile. */
typedef struct Spawn {
    const EntityType *type;
    Point at;
    Side side;
    const Status *status; /* that it arrives with, or NULL */
} Spawn;

/* A question that waits for an answer. On its side's turn, no other command is allowed. */
typedef struct Choice {
    int number; /* for findChoice() */
    Side side;
    unsigned offered; /* a bit for each of its options */
    EntityId self;    /* of the trigger that asked; NO_ENTITY in a view */
} Choice;

enum { MAX_DELAYED_CASTS = 1024, MAX_WAITING_SPAWNS = 1024, MAX_CHOICES = 8 };

typedef struct SideStats {
    int moves, casts, shots, hits, pickups;
} SideStats;

typedef struct TeamState {
    int explored;    /* tiles */
    int lastHitTurn; /* when it last saw an enemy damaged, or was hit by an ability */
    int viewIds;     /* how many it has given out */
} TeamState;

/* How much a team believes there is, seen or not. */
typedef struct KnownCounts {
    int units[MAX_SIDES];
    int objectives[MAX_OBJECTIVES]; /* for objectiveCount() */
    int pickups;                    /* that there have been in all */
} KnownCounts;

/* The battle's own single values, as in ENTITY_MEMBERS. */
/* clang-format off */
#define BATTLE_MEMBERS(X) \
    /* Counts each side's turn, from 0, including those that a side with no units skips. */ \
    X(int, turn, INT, "turn", BETWEEN(0, LARGEST_COUNT)) \
    /* The side that is announcing its intents as a fight starts, or 0 if none is; and whether a \
     * sighting started that fight. It is the wizards' turn meanwhile. See turns/opening.h. */ \
    X(Side, opening, INT, "opening", BETWEEN(0, MAX_SIDES - 1), RARE) \
    X(bool, afterSighting, FLAG, "sighting", RARE) \
    /* The wizards are being placed; and the opening follows that. See turns/placing.h. */ \
    X(bool, placing, FLAG, "placing", RARE) \
    X(bool, afterPlacing, FLAG, "placed", RARE) \
    /* The wizards may explore; they are exploring; and how often they have walked this turn. */ \
    X(bool, explores, FLAG, "explores", RARE) \
    X(bool, exploring, FLAG, "exploring", RARE) \
    X(int, walks, INT, "walks", BETWEEN(0, LARGEST_COUNT), RARE) \
    X(Outcome, outcome, CHOICE, "outcome", .names = OUTCOME_NAMES) \
    /* The team that won, or SIDE_NONE. */ \
    X(Team, winner, SIDE, "winner", RARE) \
    X(int, pickupTotal, INT, "pickups", BETWEEN(0, LARGEST_COUNT)) \
    /* How many dice have been rolled that belong to no entity. */ \
    X(int, rolls, INT, "rolls", BETWEEN(0, LARGEST_COUNT), RARE)
/* clang-format on */

/* The one list of a battle's arrays, for copying and freeing. */
#define BATTLE_ARRAYS(X) \
    X(Entity, entities) \
    X(TileBits, tiles) \
    X(TerrainChange, changes)    /* in the order of their tiles */ \
    X(Attachment, attachments)   /* in order of owner, and then oldest first */ \
    X(Variable, variables)       /* in order of owner, and then of name */ \
    X(Belief, beliefs)           /* map->sideCount for each entity; a view has none */ \
    X(DelayedCast, delayedCasts) /* oldest first, which is the order in which they land */ \
    X(Spawn, waiting)            /* spawns that wait for room, oldest first; a view has none */

/* NOLINTNEXTLINE(bugprone-macro-parentheses): a declaration */
#define DECLARE_ARRAY(Type, member) ARRAY(Type) member;

typedef struct Battle {
    const Map *map;
    const Rules *rules;
    BATTLE_ARRAYS(DECLARE_ARRAY)
    Choice choices[MAX_CHOICES]; /* oldest first */
    int choiceCount;

    BATTLE_MEMBERS(DECLARE_MEMBER)
    SideStats stats[MAX_SIDES];
    TeamState teams[MAX_SIDES];
    uint8_t objectives[MAX_OBJECTIVES]; /* ObjectiveStates */
    uint16_t fired[MAX_TRIGGERS];       /* how often each of the map's triggers has run */

    Random dice;     /* each entity rolls from its own fork of this */
    Random aiRandom; /* the AI's, for wandering and ties */

    /* For a view. It makes no discoveries, runs no mission, and does not have the real dice. */
    bool isView;
    Team viewer;
    KnownCounts counts;
    Point origin; /* in the AI's local battle: where its tile 0,0 is on the real map */
} Battle;

/* `to` is all zeroes or another battle, whose memory is used again. */
void copyBattle(Battle *to, const Battle *from);
void freeBattle(Battle *battle);
/* Equal battles have equal hashes, on any machine. It works on a view too. */
uint64_t hashBattle(const Battle *battle);
/* Works out everything that is derived: each entity's stats, TILE_OPAQUE, TILE_CHANGED and the
 * count of explored tiles. For a loader, once it has filled in the rest. */
void refreshBattle(Battle *battle);

/* NO_ENTITY if there is none. A tile holds at most one of each. */
EntityId unitAt(const Battle *battle, Point tile);
EntityId objectAt(const Battle *battle, Point tile);
/* True if the unit could stand with its top left on the tile. It is not in its own way. For one
 * that is not on the map yet, pass a newEntity(). */
bool hasRoomFor(const Battle *battle, const Entity *unit, Point tile);
/* The same, if it had that size. */
bool hasRoomAs(const Battle *battle, const Entity *unit, int size, Point tile);
int countUnits(const Battle *battle, Side side);
/* The oldest choice that the side to move must answer, or NULL. */
const Choice *openChoice(const Battle *battle);

/* The pointer is good until the next event is applied. */
static inline const Entity *entityOf(const Battle *battle, EntityId id)
{
    return &battle->entities.items[id];
}

static inline Side sideToMove(const Battle *battle)
{
    return (battle->turn + battle->opening) % battle->map->sideCount;
}

static inline int roundOf(const Battle *battle)
{
    return battle->turn / battle->map->sideCount + 1;
}

/* The turn that is `rounds` whole rounds after this one. A side's opening counts as its turn in the
 * round before. */
static inline int turnAfterRounds(const Battle *battle, int rounds)
{
    return battle->turn + battle->opening +
           battle->map->sideCount * (rounds - (battle->opening != 0));
}

/* Rounded up. */
static inline int roundsUntil(const Battle *battle, int turn)
{
    return (turn - battle->turn + battle->map->sideCount - 1) / battle->map->sideCount;
}

/* The turn that is under way, if it is that side's, or else that side's next. In the opening, it
 * is that side's next. */
static inline int comingTurnOf(const Battle *battle, Side side)
{
    int count = battle->map->sideCount;
    return battle->turn + (side - battle->turn % count + count) % count;
}

static inline bool isEnemyOf(const Battle *battle, const Entity *entity, Side side)
{
    return !entity->gone && areHostile(battle->map, entity->side, side);
}

/* A living unit of the side's team, which includes the side's own. */
static inline bool isAllyOf(const Battle *battle, const Entity *entity, Side side)
{
    return !entity->gone && areAllied(battle->map, entity->side, side);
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
