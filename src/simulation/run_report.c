/* Prints the statistics of --run --simulate, as text or as JSON. */
#include <inttypes.h>

#include "base/number.h"
#include "data/json.h"
#include "simulation/reports.h"

static const struct {
    const char *key, *heading;
} GROUPS[] = {[GROUP_WIZARDS] = {"wizards", "Wizard"},
              [GROUP_SQUADS] = {"squads", "Squad"},
              [GROUP_RELICS] = {"relics", "Relic"},
              [GROUP_SPELLS] = {"spells", "Spell"},
              [GROUP_FLOORS] = {"floors", "Floor"},
              [GROUP_BOSSES] = {"bosses", "Boss"},
              [GROUP_OBJECTIVES] = {"objectives", "Objective"},
              [GROUP_HAZARDS] = {"hazards", "Hazard"},
              [GROUP_MODIFIERS] = {"modifiers", "Elite modifier"},
              [GROUP_GHOSTS] = {"ghosts", "Ghost"},
              [GROUP_ROOMS] = {"rooms", "Room"}};
_Static_assert(COUNT_OF(GROUPS) == GROUP_COUNT, "one row for each group");

const char *runGroupHeading(RunGroup group)
{
    return GROUPS[group].heading;
}

static Line mean(int64_t sum, int64_t count)
{
    return count > 0 ? formatFixed((double)sum / (double)count, 1) : formatLine("-");
}

static void printGroup(const RunStats *stats, RunGroup group, FILE *stream)
{
    bool countsFights = group >= GROUP_FLOORS;
    fprintf(stream, "\n%-28s %7s %7s%s\n", GROUPS[group].heading, countsFights ? "Fights" : "Runs",
            "Won %",
            countsFights            ? "    Lost  Rounds  Damage"
            : group == GROUP_SPELLS ? "  Picked    Cast"
            : group == GROUP_RELICS ? "  Picked"
                                    : "");
    for (int i = 0; i < stats->groups[group].count; i++) {
        const RunRow *row = &stats->groups[group].items[i];
        fprintf(stream, "%-28s %7" PRId64 " %7s", row->id, row->count,
                mean(100 * row->wins, row->count).text);
        if (countsFights) {
            fprintf(stream, " %7" PRId64 " %7s %7s", row->count - row->wins,
                    mean(row->rounds, row->count).text, mean(row->damage, row->count).text);
        } else if (group >= GROUP_RELICS) {
            fprintf(stream, " %7" PRId64 "%s", row->picks,
                    group == GROUP_SPELLS ? formatLine(" %7" PRId64, row->casts).text : "");
        }
        fputc('\n', stream);
    }
}

void printRunStats(const RunStats *stats, FILE *stream)
{
    double interval[2];
    winInterval(stats->wins, stats->runs, interval);
    fprintf(stream, "%-12s %" PRId64 ", of %s battles and %s rounds on average\n", "Runs",
            stats->runs, mean(stats->fights.battles, stats->runs).text,
            mean(stats->fights.rounds, stats->runs).text);
    fprintf(stream, "%-12s %" PRId64 " (%s%%, 95%% interval %s%% to %s%%)\n", "Wizards win",
            stats->wins, mean(100 * stats->wins, stats->runs).text,
            formatFixed(100 * interval[0], 1).text, formatFixed(100 * interval[1], 1).text);
    if (stats->wins > 0) {
        fprintf(stream, "%-12s %s battles and %s rounds on average; from %d to %d rounds\n",
                "A won run", mean(stats->wonFights, stats->wins).text,
                mean(stats->wonRounds, stats->wins).text, stats->shortestWin, stats->longestWin);
    }
    fprintf(stream, "%-12s %" PRId64 " (a battle stopped at round %d)\n", "Unfinished",
            stats->unfinished, LAST_ROUND);
    printRecovery(&stats->fights, stream);
    if (stats->fights.countsEscapes) {
        printEscapes(&stats->fights.escapes, stream);
    }
    fprintf(stream, "%-12s %016" PRIx64 "\n", "Hash", stats->hash);
    for (RunGroup group = 0; group < GROUP_COUNT; group++) {
        printGroup(stats, group, stream);
    }
    printUsage(&stats->fights, stream);
    printUnused(&stats->fights, stream);
}

static const Node *groupToNode(Arena *arena, const RunStats *stats, RunGroup group)
{
    Node *rows = makeMap(arena);
    for (int i = 0; i < stats->groups[group].count; i++) {
        const RunRow *row = &stats->groups[group].items[i];
        Node *json = makeMap(arena);
        addNamed(arena, rows, row->id, json);
        addCount(arena, json, group >= GROUP_FLOORS ? "battles" : "runs", row->count);
        addCount(arena, json, "wins", row->wins);
        if (group >= GROUP_FLOORS) {
            addCount(arena, json, "rounds", row->rounds);
            addCount(arena, json, "damage", row->damage);
        } else if (group >= GROUP_RELICS) {
            addCount(arena, json, "picks", row->picks);
        }
        if (group == GROUP_SPELLS) {
            addCount(arena, json, "casts", row->casts);
        }
    }
    return rows;
}

const Node *runStatsToNode(Arena *arena, const RunStats *stats)
{
    Node *json = makeMap(arena);
    addCount(arena, json, "runs", stats->runs);
    Node *wins = makeMap(arena);
    addNamed(arena, json, "wins", wins);
    addCount(arena, wins, WIZARDS_ID, stats->wins);
    addCount(arena, wins, GHOSTS_ID, stats->runs - stats->wins - stats->unfinished);
    addCount(arena, json, "unfinished", stats->unfinished);
    addCount(arena, json, "battles", stats->fights.battles);
    addCount(arena, json, "rounds", stats->fights.rounds);
    addNamed(arena, json, "hash", makeText(arena, formatLine("%016" PRIx64, stats->hash).text));
    Node *won = makeMap(arena);
    addNamed(arena, json, "won_runs", won);
    addCount(arena, won, "battles", stats->wonFights);
    addCount(arena, won, "rounds", stats->wonRounds);
    addCount(arena, won, "fewest_rounds", stats->shortestWin);
    addCount(arena, won, "most_rounds", stats->longestWin);
    for (RunGroup group = 0; group < GROUP_COUNT; group++) {
        addNamed(arena, json, GROUPS[group].key, groupToNode(arena, stats, group));
    }
    addNamed(arena, json, "all_battles", simulationStatsToNode(arena, &stats->fights));
    return json;
}
