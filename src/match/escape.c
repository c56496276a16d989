/* A depth-first search in which each level moves one more unit, in every order. Each tile that the
 * unit can reach with the moves that it has is tried with the real rules, followed by the end of
 * the turn, which gives the set of units that are hurt.
 *
 * Trying every combination would take too long. Positions that have the same units moved and the
 * same units hurt seldom differ in what the rest can do, so only the first few of each such kind
 * are searched deeper, and none in which the unit that has just moved is hurt. The unit that moves
 * last always tries all its tiles, and each unit gets to move last. */
#include "match/escape.h"

#include <assert.h>

#include "rules/query/intents.h"

enum { TRIES_OF_A_KIND = 4, MAX_POSITIONS = 20000, SET_SIZE = 64 };

/* A bit for each of the side's first units. Any further ones share the last bit. */
typedef uint64_t UnitSet;

typedef struct PositionKind {
    UnitSet moved, hurt;
    int tries;
} PositionKind;

typedef struct EscapeSearch {
    ARRAY(EntityId) units;
    ARRAY(PositionKind) kinds;
    int positions; /* tried so far */
    Battle ended;  /* scratch */
    Paths paths;
    EventList events;
} EscapeSearch;

/* One unit's walks from one position. */
typedef struct Walks {
    int walker;    /* an index into the search's units */
    UnitSet moved; /* including the walker */
    Route visited;
    ARRAY(Battle) positions; /* those from which it can move again, fewest moves first */
} Walks;

static UnitSet setOf(int index)
{
    return (UnitSet)1 << minInt(index, SET_SIZE - 1);
}

/* Plays the command, and returns the units that it hurts. A refused one counts as hurting all. */
static UnitSet play(EscapeSearch *search, Battle *battle, Command command)
{
    search->events.count = 0;
    if (applyCommand(battle, &search->paths, &command, &search->events) != ALLOWED) {
        return ~(UnitSet)0;
    }
    UnitSet hurt = 0;
    for (int i = 0; i < search->events.count; i++) {
        const Event *event = &search->events.items[i];
        bool harms = event->kind == EVENT_DAMAGE || event->kind == EVENT_DEATH;
        for (int j = 0; j < search->units.count && harms; j++) {
            hurt |= search->units.items[j] == event->entity ? setOf(j) : 0;
        }
    }
    return hurt;
}

static UnitSet hurtAtTurnEnd(EscapeSearch *search, const Battle *battle)
{
    search->positions++;
    if (battle->outcome != OUTCOME_OPEN) {
        return 0;
    }
    copyBattle(&search->ended, battle);
    return play(search, &search->ended, (Command){.kind = COMMAND_END_TURN});
}

static bool isWorthSearching(EscapeSearch *search, UnitSet moved, UnitSet hurt)
{
    for (int i = 0; i < search->kinds.count; i++) {
        PositionKind *kind = &search->kinds.items[i];
        if (kind->moved == moved && kind->hurt == hurt) {
            return kind->tries++ < TRIES_OF_A_KIND;
        }
    }
    ARRAY_PUSH(&search->kinds, (PositionKind){moved, hurt, 1});
    return true;
}

static bool hasVisited(const Walks *walks, Point tile)
{
    for (int i = 0; i < walks->visited.count; i++) {
        if (samePoint(walks->visited.items[i], tile)) {
            return true;
        }
    }
    return false;
}

static bool canMove(const Battle *battle, EntityId id)
{
    const Entity *unit = entityOf(battle, id);
    return isUnitOf(unit, sideToMove(battle)) && unit->ap > 0 && statOf(unit, STAT_MOVE) > 0 &&
           movesLeft(battle, unit) > 0;
}

static void keepPosition(Walks *walks, const Battle *battle)
{
    Battle copy = {0};
    copyBattle(&copy, battle);
    ARRAY_PUSH(&walks->positions, copy);
}

static bool moveAnother(EscapeSearch *search, const Battle *battle, UnitSet moved);

/* `battle` is changed. */
static bool tryMove(EscapeSearch *search, Walks *walks, Battle *battle, Point to)
{
    EntityId walker = search->units.items[walks->walker];
    if (play(search, battle, (Command){COMMAND_MOVE, walker, to, .ability = NULL}) != 0) {
        return false;
    }
    if (samePoint(entityOf(battle, walker)->at, to)) {
        ARRAY_PUSH(&walks->visited, to);
    }
    UnitSet hurt = hurtAtTurnEnd(search, battle);
    if (hurt == 0 || search->positions > MAX_POSITIONS) {
        return true;
    }
    if (canMove(battle, walker)) {
        keepPosition(walks, battle);
    }
    return !(hurt & setOf(walks->walker)) && isWorthSearching(search, walks->moved, hurt) &&
           moveAnother(search, battle, walks->moved);
}

static bool tryWalks(EscapeSearch *search, const Battle *start, int walker, UnitSet moved)
{
    Walks walks = {.walker = walker, .moved = moved | setOf(walker)};
    Route tiles = {0};
    Battle battle = {0};
    bool escapes = false;
    keepPosition(&walks, start);
    for (int next = 0; next < walks.positions.count && !escapes; next++) {
        findMoves(&search->paths, &walks.positions.items[next], search->units.items[walker],
                  &tiles);
        for (int i = 1; i < tiles.count && !escapes; i++) {
            if (!hasVisited(&walks, tiles.items[i])) {
                copyBattle(&battle, &walks.positions.items[next]);
                escapes = tryMove(search, &walks, &battle, tiles.items[i]);
            }
        }
    }
    for (int i = 0; i < walks.positions.count; i++) {
        freeBattle(&walks.positions.items[i]);
    }
    ARRAY_FREE(&walks.positions);
    ARRAY_FREE(&walks.visited);
    ARRAY_FREE(&tiles);
    freeBattle(&battle);
    return escapes;
}

static bool moveAnother(EscapeSearch *search, const Battle *battle, UnitSet moved)
{
    for (int i = 0; i < search->units.count; i++) {
        if (!(moved & setOf(i)) && canMove(battle, search->units.items[i]) &&
            tryWalks(search, battle, i, moved)) {
            return true;
        }
    }
    return false;
}

bool canEscapeByWalking(const Battle *battle)
{
    assert(!battle->isView && !openChoice(battle));
    EscapeSearch search = {0};
    for (EntityId id = 0; id < battle->entities.count; id++) {
        if (isUnitOf(entityOf(battle, id), sideToMove(battle))) {
            ARRAY_PUSH(&search.units, id);
        }
    }
    bool escapes = hurtAtTurnEnd(&search, battle) == 0 || moveAnother(&search, battle, 0);
    ARRAY_FREE(&search.units);
    ARRAY_FREE(&search.kinds);
    ARRAY_FREE(&search.events);
    freePaths(&search.paths);
    freeBattle(&search.ended);
    return escapes;
}
