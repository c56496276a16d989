#include "cli/simulation_stats.h"

#include <assert.h>
#include <ctype.h>
#include <inttypes.h>
#include <math.h>
#include <string.h>

#include "base/number.h"
#include "data/json.h"
#include "match/autoplay.h"
#include "rules/mission/objectives.h"

static const struct {
    CatalogueId catalogue;
    const char *key, *heading;
} TABLES[] = {[STATS_UNITS] = {CATALOGUE_UNITS, "units", "Unit"},
              [STATS_ABILITIES] = {CATALOGUE_ABILITIES, "abilities", "Ability"},
              [STATS_STATUSES] = {CATALOGUE_STATUSES, "statuses", "Status"}};
_Static_assert(COUNT_OF(TABLES) == STATS_TABLE_COUNT, "one row for each table");

void initSimulationStats(SimulationStats *stats, const Content *content, bool countsEscapes)
{
    *stats = (SimulationStats){.content = content, .countsEscapes = countsEscapes};
    ARRAY_PUSH(&stats->teams, (TeamWins){.id = {WIZARDS_ID}});
    ARRAY_PUSH(&stats->teams, (TeamWins){.id = {GHOSTS_ID}});
    for (int table = 0; table < STATS_TABLE_COUNT; table++) {
        const Catalogue *catalogue = &content->catalogues[TABLES[table].catalogue];
        for (int i = 0; i < catalogue->records.count; i++) {
            ARRAY_PUSH(&stats->tables[table], (UsageStats){.id = catalogue->records.items[i].id});
        }
    }
}

void freeSimulationStats(SimulationStats *stats)
{
    ARRAY_FREE(&stats->teams);
    ARRAY_FREE(&stats->shares);
    ARRAY_FREE(&stats->announcers);
    for (int table = 0; table < STATS_TABLE_COUNT; table++) {
        ARRAY_FREE(&stats->tables[table]);
    }
}

static void addUsage(UsageStats *usage, UsageStats more)
{
    usage->damage += more.damage;
    usage->kills += more.kills;
    usage->deaths += more.deaths;
    usage->uses += more.uses;
}

static void addToTable(SimulationStats *stats, StatsTable table, const char *id, UsageStats more)
{
    const Catalogue *catalogues = stats->content->catalogues;
    const Record *record = findRecord(catalogues, TABLES[table].catalogue, id);
    if (record) {
        addUsage(
            &stats->tables[table].items[record - catalogues[TABLES[table].catalogue].records.items],
            more);
    }
}

static void noteAnnouncer(SimulationStats *stats, const Battle *battle, EntityId id)
{
    while (stats->announcers.count <= id) {
        ARRAY_PUSH(&stats->announcers, NULL);
    }
    stats->announcers.items[id] = entityOf(battle, id)->type;
}

/* NULL if no entity caused it. A unit may have changed its type since it announced an attack. */
static const EntityType *dealerOf(const SimulationStats *stats, const Battle *battle,
                                  DamageEvent cause)
{
    if (cause.source == NO_ENTITY) {
        return NULL;
    }
    bool wasAnnounced = cause.ability && cause.ability->intent != INTENT_NONE &&
                        cause.source < stats->announcers.count &&
                        stats->announcers.items[cause.source];
    return wasAnnounced ? stats->announcers.items[cause.source]
                        : entityOf(battle, cause.source)->type;
}

/* Adds to the unit, the ability and the status that caused an event. */
static void addToCauses(SimulationStats *stats, const Battle *battle, DamageEvent cause,
                        UsageStats more)
{
    if (cause.source != NO_ENTITY) {
        addToTable(stats, STATS_UNITS, dealerOf(stats, battle, cause)->id, more);
    }
    if (cause.ability) {
        addToTable(stats, STATS_ABILITIES, cause.ability->id, more);
    }
    if (cause.status) {
        addToTable(stats, STATS_STATUSES, cause.status->id, more);
    }
}

/* An announced attack counts even if it is dodged or blocked, but not if it is cancelled. */
static bool isHitOrMiss(const Event *event)
{
    EventKind kind = event->kind;
    if (kind == EVENT_UNMARK) {
        return event->unmark.reason != UNMARK_LANDS && event->unmark.reason != UNMARK_CANCELLED;
    }
    return kind == EVENT_DAMAGE || kind == EVENT_ABSORB || kind == EVENT_RESIST ||
           kind == EVENT_DEATH || kind == EVENT_MISS;
}

/* One command's events can span two rounds, each of which starts with the wizards' turn. */
static void countActiveRound(SimulationStats *stats, const Event *event)
{
    if (event->kind == EVENT_TURN && event->turn.side == SIDE_WIZARDS) {
        stats->roundIsActive = false;
    } else if (isHitOrMiss(event) && !stats->roundIsActive) {
        stats->roundIsActive = true;
        stats->activeRounds++;
    }
}

void countCommand(void *context, const Battle *battle, const Command *command,
                  const EventList *events)
{
    SimulationStats *stats = context;
    stats->actions += command->kind == COMMAND_MOVE || command->kind == COMMAND_CAST ||
                      command->kind == COMMAND_USE || command->kind == COMMAND_EXPLORE;
    if (stats->countsEscapes) {
        countEscapes(&stats->escapes, battle, command);
    }
    for (int i = 0; i < events->count; i++) {
        const Event *event = &events->items[i];
        countActiveRound(stats, event);
        if (event->kind == EVENT_MARK && event->entity != NO_ENTITY) {
            noteAnnouncer(stats, battle, event->entity);
        }
        countShares(&stats->shares, battle, event,
                    event->kind == EVENT_DAMAGE ? dealerOf(stats, battle, event->damage) : NULL);
        bool harmsUnit = (event->kind == EVENT_DAMAGE || event->kind == EVENT_DEATH) &&
                         entityOf(battle, event->entity)->type->kind == KIND_UNIT;
        if (event->kind == EVENT_CAST) {
            addToCauses(stats, battle,
                        (DamageEvent){.source = event->entity, .ability = event->cast.ability},
                        (UsageStats){.uses = 1});
        } else if (event->kind == EVENT_STATUS_ON) {
            addToTable(stats, STATS_STATUSES, event->status.status->id, (UsageStats){.uses = 1});
        } else if (harmsUnit && event->kind == EVENT_DAMAGE) {
            addToCauses(stats, battle, event->damage, (UsageStats){.damage = event->damage.amount});
        } else if (harmsUnit) {
            addToCauses(stats, battle, event->damage, (UsageStats){.kills = 1});
            addToTable(stats, STATS_UNITS, entityOf(battle, event->entity)->type->id,
                       (UsageStats){.deaths = 1});
        }
    }
}

static void addWins(SimulationStats *stats, const char *id, int64_t wins)
{
    int place = SIDE_GHOSTS + 1;
    for (int i = 0; i < stats->teams.count; i++) {
        int order = strcmp(stats->teams.items[i].id.text, id);
        if (order == 0) {
            stats->teams.items[i].wins += wins;
            return;
        }
        place += i > SIDE_GHOSTS && order < 0;
    }
    ARRAY_INSERT(&stats->teams, place, ((TeamWins){formatLine("%s", id), wins}));
}

void countBattle(SimulationStats *stats, const Battle *battle)
{
    const Map *map = battle->map;
    for (Side side = 0; side < map->sideCount; side++) {
        bool won = battle->outcome != OUTCOME_OPEN && battle->winner == side;
        if (won || (map->teams[side] == side && !map->sides[side].neutral)) {
            addWins(stats, map->sides[side].id, won);
        }
    }
    listStartingUnits(&stats->shares, map);
    stats->roundIsActive = false;
    stats->announcers.count = 0;
    stats->battles++;
    stats->draws += battle->outcome == OUTCOME_DRAW;
    stats->unfinished += battle->outcome == OUTCOME_OPEN;
    stats->rounds += roundOf(battle);
    stats->medals += earnedMedal(battle);
    stats->hash += hashBattle(battle);
}

void mergeSimulationStats(SimulationStats *into, const SimulationStats *from)
{
    assert(into->content == from->content);
    into->battles += from->battles;
    into->rounds += from->rounds;
    into->activeRounds += from->activeRounds;
    mergeShares(&into->shares, &from->shares);
    mergeEscapes(&into->escapes, &from->escapes);
    into->actions += from->actions;
    into->medals += from->medals;
    into->hash += from->hash;
    into->draws += from->draws;
    into->unfinished += from->unfinished;
    for (int i = 0; i < from->teams.count; i++) {
        addWins(into, from->teams.items[i].id.text, from->teams.items[i].wins);
    }
    for (int table = 0; table < STATS_TABLE_COUNT; table++) {
        for (int i = 0; i < into->tables[table].count; i++) {
            addUsage(&into->tables[table].items[i], from->tables[table].items[i]);
        }
    }
}

void winInterval(int64_t winCount, int64_t tries, double interval[2])
{
    assert(tries > 0);
    const double z = 1.959964;
    double n = (double)tries;
    double wins = (double)winCount;
    double centre = (wins + z * z / 2) / (n + z * z);
    double halfWidth = z * sqrt(wins * (n - wins) / n + z * z / 4) / (n + z * z);
    interval[0] = fmax(0, centre - halfWidth);
    interval[1] = fmin(1, centre + halfWidth);
}

static bool isUnused(const UsageStats *usage)
{
    return usage->damage + usage->kills + usage->deaths + usage->uses == 0;
}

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
    if (stats->countsEscapes) {
        printEscapes(&stats->escapes, stream);
    }
    if (stats->medals > 0) {
        fprintf(stream, "%-12s %" PRId64 "\n", "Medals", stats->medals);
    }
    fprintf(stream, "%-12s %016" PRIx64 "\n", "Hash", stats->hash);
    printUsage(stats, stream);
    printShares(&stats->shares, stream);
}

void printUsage(const SimulationStats *stats, FILE *stream)
{
    for (int table = 0; table < STATS_TABLE_COUNT; table++) {
        fprintf(stream, "\n%-20s %9s %9s %9s%s\n", TABLES[table].heading, "Uses", "Damage", "Kills",
                table == STATS_UNITS ? "    Deaths" : "");
        for (int i = 0; i < stats->tables[table].count; i++) {
            const UsageStats *usage = &stats->tables[table].items[i];
            if (!isUnused(usage)) {
                fprintf(stream, "%-20s %9" PRId64 " %9" PRId64 " %9" PRId64 "%s\n", usage->id,
                        usage->uses, usage->damage, usage->kills,
                        table == STATS_UNITS ? formatLine(" %9" PRId64, usage->deaths).text : "");
            }
        }
    }
}

void addCount(Arena *arena, Node *json, const char *key, int64_t count)
{
    addNamed(arena, json, key, makeNumber(arena, (double)count));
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
    for (int table = 0; table < STATS_TABLE_COUNT; table++) {
        Node *entries = makeMap(arena);
        addNamed(arena, json, TABLES[table].key, entries);
        for (int i = 0; i < stats->tables[table].count; i++) {
            const UsageStats *usage = &stats->tables[table].items[i];
            Node *entry = makeMap(arena);
            addNamed(arena, entries, usage->id, entry);
            addCount(arena, entry, "uses", usage->uses);
            addCount(arena, entry, "damage", usage->damage);
            addCount(arena, entry, "kills", usage->kills);
            if (table == STATS_UNITS) {
                addCount(arena, entry, "deaths", usage->deaths);
            }
        }
    }
    addNamed(arena, json, "sides", sharesToNode(arena, &stats->shares));
    return json;
}

void printSimulationJson(const SimulationStats *stats, FILE *stream)
{
    Arena arena = {0};
    printNodeAsJson(simulationStatsToNode(&arena, stats), stream);
    freeArena(&arena);
}
