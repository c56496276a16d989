/* Prints the statistics of --simulate, as text or as JSON. */
#include <ctype.h>
#include <inttypes.h>

#include "base/number.h"
#include "content/definitions/trigger_fields.h"
#include "data/json.h"
#include "simulation/reports.h"
#include "simulation/unused.h"

static double idleShare(const SimulationStats *stats)
{
    return (double)(stats->rounds - stats->activeRounds) / (double)stats->rounds;
}

void printSimulationStats(const SimulationStats *stats, FILE *stream)
{
    double battles = (double)stats->battles;
    fprintf(stream, "%-12s %" PRId64 ", of %s rounds and %.0f actions on average\n", "Battles",
            stats->battles, formatFixed((double)stats->rounds / battles, 1).text,
            (double)stats->actions / battles);
    for (int i = 0; i < stats->teams.count; i++) {
        const TeamWins *team = &stats->teams.items[i];
        double interval[2];
        winInterval(team->wins, stats->battles, interval);
        Line heading = formatLine("%s win", team->id.text);
        heading.text[0] = (char)toupper((unsigned char)heading.text[0]);
        fprintf(stream, "%-12s %" PRId64 " (%s%%, 95%% interval %s%% to %s%%)\n", heading.text,
                team->wins, formatFixed(100 * (double)team->wins / battles, 1).text,
                formatFixed(100 * interval[0], 1).text, formatFixed(100 * interval[1], 1).text);
    }
    fprintf(stream, "%-12s %" PRId64 "\n", "Draws", stats->draws);
    fprintf(stream, "%-12s %" PRId64 " (stopped at round %d)\n", "Unfinished", stats->unfinished,
            LAST_ROUND);
    fprintf(stream, "%-12s %" PRId64 " (%s%% of rounds had no hit or miss)\n", "Idle rounds",
            stats->rounds - stats->activeRounds, formatFixed(100 * idleShare(stats), 1).text);
    printRecovery(stats, stream);
    if (stats->countsEscapes) {
        printEscapes(&stats->escapes, stream);
    }
    if (stats->medals > 0) {
        fprintf(stream, "%-12s %" PRId64 "\n", "Medals", stats->medals);
    }
    fprintf(stream, "%-12s %016" PRIx64 "\n", "Hash", stats->hash);
    printUsage(stats, stream);
    printShares(&stats->shares, stream);
    printUnused(stats, stream);
}

void printRecovery(const SimulationStats *stats, FILE *stream)
{
    double battles = (double)stats->battles;
    fprintf(stream, "%-12s %" PRId64 " (%s in a battle)\n", "Healing", stats->healing,
            formatFixed((double)stats->healing / battles, 1).text);
    fprintf(stream, "%-12s %" PRId64 " (%s in a battle)\n", "Absorbed", stats->absorbed,
            formatFixed((double)stats->absorbed / battles, 1).text);
}

/* With no `usage`, the headings. */
static void printUsageRow(StatsTable table, const UsageStats *usage, FILE *stream)
{
    fprintf(stream, "%-20s", usage ? usage->id : STATS_TABLES[table].heading);
    for (Usage column = 0; column < USAGE_COUNT; column++) {
        if (hasColumn(table, column) && usage) {
            fprintf(stream, " %9" PRId64, usage->totals[column]);
        } else if (hasColumn(table, column)) {
            fprintf(stream, " %9s", USAGE_COLUMNS[column].heading);
        }
    }
    fputc('\n', stream);
}

static void printTriggers(const TriggerStats *triggers, FILE *stream)
{
    for (int i = 0, printed = 0; i < triggers->rows.count; i++) {
        const TriggerRow *row = &triggers->rows.items[i];
        if (row->runs > 0 && printed++ == 0) {
            fprintf(stream, "\n%-30s %9s %9s %9s\n", "Trigger", "When", "Runs", "Healing");
        }
        if (row->runs > 0) {
            fprintf(stream, "%-30s %9s %9" PRId64 " %9" PRId64 "\n", row->id,
                    TRIGGER_NAMES[row->when], row->runs, row->healing);
        }
    }
}

void printUsage(const SimulationStats *stats, FILE *stream)
{
    for (StatsTable table = 0; table < STATS_TABLE_COUNT; table++) {
        fputc('\n', stream);
        printUsageRow(table, NULL, stream);
        for (int i = 0; i < stats->tables[table].count; i++) {
            if (hasUsage(&stats->tables[table].items[i])) {
                printUsageRow(table, &stats->tables[table].items[i], stream);
            }
        }
    }
    printTriggers(&stats->triggers, stream);
}

void printUnused(const SimulationStats *stats, FILE *stream)
{
    for (UnusedKind kind = 0; kind < UNUSED_KIND_COUNT; kind++) {
        UnusedList unused = listUnused(stats, kind);
        fprintf(stream, "\n%s%s\n", UNUSED_KINDS[kind].heading, unused.count > 0 ? ":" : ": none");
        for (int i = 0; i < unused.count; i++) {
            fprintf(stream, "  %-28s %s\n", unused.items[i].id,
                    explainUnused(&unused.items[i]).text);
        }
        ARRAY_FREE(&unused);
    }
}

void addCount(Arena *arena, Node *json, const char *key, int64_t count)
{
    addNamed(arena, json, key, makeNumber(arena, (double)count));
}

static const Node *usageToNode(Arena *arena, const SimulationStats *stats, StatsTable table)
{
    Node *entries = makeMap(arena);
    for (int i = 0; i < stats->tables[table].count; i++) {
        const UsageStats *usage = &stats->tables[table].items[i];
        Node *entry = makeMap(arena);
        addNamed(arena, entries, usage->id, entry);
        for (Usage column = 0; column < USAGE_COUNT; column++) {
            if (hasColumn(table, column)) {
                addCount(arena, entry, USAGE_COLUMNS[column].key, usage->totals[column]);
            }
        }
    }
    return entries;
}

static const Node *triggersToNode(Arena *arena, const TriggerStats *triggers)
{
    Node *entries = makeMap(arena);
    for (int i = 0; i < triggers->rows.count; i++) {
        const TriggerRow *row = &triggers->rows.items[i];
        Node *entry = makeMap(arena);
        addNamed(arena, entries, row->id, entry);
        addNamed(arena, entry, "when", makeText(arena, TRIGGER_NAMES[row->when]));
        addCount(arena, entry, "runs", row->runs);
        addCount(arena, entry, "healing", row->healing);
    }
    return entries;
}

static const Node *unusedToNode(Arena *arena, const SimulationStats *stats, UnusedKind kind)
{
    Node *entries = makeMap(arena);
    UnusedList unused = listUnused(stats, kind);
    for (int i = 0; i < unused.count; i++) {
        Node *entry = makeMap(arena);
        addNamed(arena, entries, unused.items[i].id, entry);
        addNamed(arena, entry, "reason", makeText(arena, unused.items[i].reason));
        if (unused.items[i].key) {
            addNamed(arena, entry, "key", makeText(arena, unused.items[i].key));
        }
    }
    ARRAY_FREE(&unused);
    return entries;
}

const Node *simulationStatsToNode(Arena *arena, const SimulationStats *stats)
{
    Node *json = makeMap(arena);
    addCount(arena, json, "battles", stats->battles);
    Node *wins = makeMap(arena);
    addNamed(arena, json, "wins", wins);
    Node *intervals = makeMap(arena);
    addNamed(arena, json, "intervals", intervals);
    for (int i = 0; i < stats->teams.count; i++) {
        const TeamWins *team = &stats->teams.items[i];
        double interval[2];
        winInterval(team->wins, stats->battles, interval);
        addCount(arena, wins, team->id.text, team->wins);
        Node *bounds = makeList(arena);
        addItem(arena, bounds, makeNumber(arena, interval[0]));
        addItem(arena, bounds, makeNumber(arena, interval[1]));
        addNamed(arena, intervals, team->id.text, bounds);
    }
    addCount(arena, json, "draws", stats->draws);
    addCount(arena, json, "unfinished", stats->unfinished);
    addCount(arena, json, "medals", stats->medals);
    addCount(arena, json, "rounds", stats->rounds);
    addCount(arena, json, "idle_rounds", stats->rounds - stats->activeRounds);
    addNamed(arena, json, "idle_share", makeNumber(arena, idleShare(stats)));
    if (stats->countsEscapes) {
        addNamed(arena, json, "escapes", escapesToNode(arena, &stats->escapes));
    }
    addCount(arena, json, "actions", stats->actions);
    addNamed(arena, json, "hash", makeText(arena, formatLine("%016" PRIx64, stats->hash).text));
    addCount(arena, json, "healing", stats->healing);
    addCount(arena, json, "absorbed", stats->absorbed);
    for (StatsTable table = 0; table < STATS_TABLE_COUNT; table++) {
        addNamed(arena, json, STATS_TABLES[table].key, usageToNode(arena, stats, table));
    }
    addNamed(arena, json, "triggers", triggersToNode(arena, &stats->triggers));
    for (UnusedKind kind = 0; kind < UNUSED_KIND_COUNT; kind++) {
        addNamed(arena, json, UNUSED_KINDS[kind].key, unusedToNode(arena, stats, kind));
    }
    addNamed(arena, json, "sides", sharesToNode(arena, &stats->shares));
    return json;
}
