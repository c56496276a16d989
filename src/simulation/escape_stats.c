#include "simulation/escape_stats.h"

#include <inttypes.h>

#include "base/number.h"
#include "data/json.h"
#include "match/escape.h"
#include "rules/query/intents.h"
#include "rules/query/side_view.h"

static void addCounts(EscapeCount *into, EscapeCount more)
{
    into->turns += more.turns;
    into->escapes += more.escapes;
}

/* A turn in which the squad explores is looked at once a sighting has ended that. */
void countEscapes(EscapeStats *stats, const Battle *battle, const Command *command)
{
    stats->nextTurn = command->kind == COMMAND_BEGIN ? 0 : stats->nextTurn;
    if (battle->turn < stats->nextTurn || sideToMove(battle) != SIDE_WIZARDS ||
        battle->outcome != OUTCOME_OPEN || battle->exploring || openChoice(battle)) {
        return;
    }
    stats->nextTurn = battle->turn + 1;
    bool underFire = isUnderFire(battle, SIDE_WIZARDS);
    if (underFire || seesEnemy(battle, SIDE_WIZARDS)) {
        EscapeCount turn = {1, canEscapeByWalking(battle)};
        addCounts(&stats->fight, turn);
        addCounts(&stats->underFire, underFire ? turn : (EscapeCount){0});
    }
}

void mergeEscapes(EscapeStats *into, const EscapeStats *from)
{
    addCounts(&into->fight, from->fight);
    addCounts(&into->underFire, from->underFire);
}

static double escapeShareOf(EscapeCount count)
{
    return count.turns > 0 ? (double)count.escapes / (double)count.turns : 0;
}

static void printCount(const char *heading, EscapeCount count, const char *turns, FILE *stream)
{
    fprintf(stream, "%-12s %" PRId64 " (%s%% of %" PRId64 " %s)\n", heading, count.escapes,
            formatFixed(100 * escapeShareOf(count), 1).text, count.turns, turns);
}

void printEscapes(const EscapeStats *stats, FILE *stream)
{
    printCount("Escapes", stats->fight, "turns in a fight: walking alone avoids all damage",
               stream);
    printCount("", stats->underFire, "turns with an intent pending", stream);
}

static const Node *countToNode(Arena *arena, EscapeCount count)
{
    Node *json = makeMap(arena);
    addNamed(arena, json, "turns", makeNumber(arena, (double)count.turns));
    addNamed(arena, json, "escapes", makeNumber(arena, (double)count.escapes));
    addNamed(arena, json, "share", makeNumber(arena, escapeShareOf(count)));
    return json;
}

const Node *escapesToNode(Arena *arena, const EscapeStats *stats)
{
    Node *json = makeMap(arena);
    addNamed(arena, json, "fight", countToNode(arena, stats->fight));
    addNamed(arena, json, "under_fire", countToNode(arena, stats->underFire));
    return json;
}
