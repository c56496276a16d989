#include "simulation/simulation_stats.h"

#include <assert.h>
#include <math.h>
#include <string.h>

#include "rules/mission/objectives.h"

const StatsTableInfo STATS_TABLES[STATS_TABLE_COUNT] = {
    [STATS_UNITS] = {CATALOGUE_UNITS, "units", "Unit"},
    [STATS_ABILITIES] = {CATALOGUE_ABILITIES, "abilities", "Ability"},
    [STATS_STATUSES] = {CATALOGUE_STATUSES, "statuses", "Status"}};

enum { OF_UNITS = 1 << STATS_UNITS, OF_ABILITIES = 1 << STATS_ABILITIES };
enum { OF_STATUSES = 1 << STATS_STATUSES, OF_ALL = OF_UNITS | OF_ABILITIES | OF_STATUSES };

const UsageColumn USAGE_COLUMNS[USAGE_COUNT] = {
    [USAGE_USES] = {"uses", "Uses", OF_ALL},
    [USAGE_DAMAGE] = {"damage", "Damage", OF_ALL},
    [USAGE_KILLS] = {"kills", "Kills", OF_ALL},
    [USAGE_DEATHS] = {"deaths", "Deaths", OF_UNITS},
    [USAGE_HEALED] = {"healed", "Healed", OF_UNITS},
    [USAGE_HEALING] = {"healing", "Healing", OF_ABILITIES},
    [USAGE_ABSORBED] = {"absorbed", "Absorbed", OF_UNITS | OF_STATUSES}};

void initSimulationStats(SimulationStats *stats, const Content *content, bool countsEscapes)
{
    *stats = (SimulationStats){.content = content, .countsEscapes = countsEscapes};
    ARRAY_PUSH(&stats->teams, (TeamWins){.id = {WIZARDS_ID}});
    ARRAY_PUSH(&stats->teams, (TeamWins){.id = {GHOSTS_ID}});
    for (int table = 0; table < STATS_TABLE_COUNT; table++) {
        const Catalogue *catalogue = &content->catalogues[STATS_TABLES[table].catalogue];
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
    ARRAY_FREE(&stats->notes);
    freeTriggerStats(&stats->triggers);
    freeHeatMap(&stats->heat);
    for (int table = 0; table < STATS_TABLE_COUNT; table++) {
        ARRAY_FREE(&stats->tables[table]);
    }
}

/* NULL for an id that the table lacks, such as a relic's or an object's. */
static UsageStats *usageOf(SimulationStats *stats, StatsTable table, const char *id)
{
    const Catalogue *catalogues = stats->content->catalogues;
    CatalogueId catalogue = STATS_TABLES[table].catalogue;
    const Record *record = findRecord(catalogues, catalogue, id);
    return record ? &stats->tables[table].items[record - catalogues[catalogue].records.items]
                  : NULL;
}

static void addToTable(SimulationStats *stats, StatsTable table, const char *id, Usage column,
                       int amount)
{
    UsageStats *usage = usageOf(stats, table, id);
    if (usage) {
        usage->totals[column] += amount;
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
                        Usage column, int amount)
{
    if (cause.source != NO_ENTITY) {
        addToTable(stats, STATS_UNITS, dealerOf(stats, battle, cause)->id, column, amount);
    }
    if (cause.ability) {
        addToTable(stats, STATS_ABILITIES, cause.ability->id, column, amount);
    }
    if (cause.status) {
        addToTable(stats, STATS_STATUSES, cause.status->id, column, amount);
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

static void countUsage(SimulationStats *stats, const Battle *battle, const Event *event)
{
    bool harmsUnit = (event->kind == EVENT_DAMAGE || event->kind == EVENT_DEATH) &&
                     entityOf(battle, event->entity)->type->kind == KIND_UNIT;
    if (event->kind == EVENT_CAST) {
        addToCauses(stats, battle,
                    (DamageEvent){.source = event->entity, .ability = event->cast.ability},
                    USAGE_USES, 1);
    } else if (event->kind == EVENT_STATUS_ON) {
        addToTable(stats, STATS_STATUSES, event->status.status->id, USAGE_USES, 1);
    } else if (event->kind == EVENT_ABSORB) {
        int amount = event->status.absorbed;
        stats->absorbed += amount;
        addToTable(stats, STATS_STATUSES, event->status.status->id, USAGE_ABSORBED, amount);
        addToTable(stats, STATS_UNITS, entityOf(battle, event->entity)->type->id, USAGE_ABSORBED,
                   amount);
    } else if (harmsUnit && event->kind == EVENT_DAMAGE) {
        addToCauses(stats, battle, event->damage, USAGE_DAMAGE, event->damage.amount);
    } else if (harmsUnit) {
        addToCauses(stats, battle, event->damage, USAGE_KILLS, 1);
        addToTable(stats, STATS_UNITS, entityOf(battle, event->entity)->type->id, USAGE_DEATHS, 1);
    }
}

/* An event of healing does not name its cause. That is whichever came last: a trigger that ran, or
 * the landing of an ability that can heal. At most one of these is set. */
typedef struct Healer {
    const Ability *ability;
    const Trigger *trigger;
} Healer;

static void countHealing(SimulationStats *stats, const Battle *battle, const Event *event,
                         Healer *healer)
{
    if (event->kind == EVENT_IMPACT && (findEffect(event->cast.ability, EFFECT_HEAL) ||
                                        findEffect(event->cast.ability, EFFECT_SCRIPT))) {
        *healer = (Healer){.ability = event->cast.ability};
    }
    if (event->kind != EVENT_HEAL) {
        return;
    }
    stats->healing += event->gained;
    addToTable(stats, STATS_UNITS, entityOf(battle, event->entity)->type->id, USAGE_HEALED,
               event->gained);
    if (healer->ability) {
        addToTable(stats, STATS_ABILITIES, healer->ability->id, USAGE_HEALING, event->gained);
    } else if (healer->trigger) {
        rowOfTrigger(&stats->triggers, healer->trigger)->healing += event->gained;
    }
}

static void noteFeatures(SimulationStats *stats, const Features *features)
{
    for (int i = 0; i < features->triggers.count; i++) {
        rowOfTrigger(&stats->triggers, &features->triggers.items[i]);
    }
}

static void noteAbility(SimulationStats *stats, const Ability *ability, AbilityUse use)
{
    UsageStats *usage = ability ? usageOf(stats, STATS_ABILITIES, ability->id) : NULL;
    if (usage && use > usage->use) {
        usage->use = use;
    }
}

static void noteType(SimulationStats *stats, const EntityType *type)
{
    noteFeatures(stats, &type->features);
    noteAbility(stats, type->onDeath, ABILITY_HELD);
    noteAbility(stats, type->onPickup, ABILITY_HELD);
    for (int i = 0; i < type->abilities.count; i++) {
        noteAbility(stats, type->abilities.items[i], ABILITY_HELD);
    }
}

/* Notes the abilities and triggers that a battle starts with. */
static void noteStart(SimulationStats *stats, const Battle *battle)
{
    const Map *map = battle->map;
    for (int i = 0; i < map->mission.triggers.count; i++) {
        rowOfTrigger(&stats->triggers, &map->mission.triggers.items[i]);
    }
    for (int i = 0; i < map->placements.count; i++) {
        noteType(stats, map->placements.items[i].type);
    }
    for (int i = 0; i < battle->attachments.count; i++) {
        noteFeatures(stats, &battle->attachments.items[i].status->features);
    }
    for (int i = 0; i < tileCount(map); i++) {
        if (i == 0 || map->tiles[i] != map->tiles[i - 1]) {
            noteFeatures(stats, &map->tiles[i]->features);
        }
    }
}

/* Notes those that an event brings into play, or uses. */
static void noteArrivals(SimulationStats *stats, const Event *event)
{
    if (event->kind == EVENT_SPAWN || event->kind == EVENT_TRANSFORM) {
        noteType(stats, event->kind == EVENT_SPAWN ? event->spawn.type : event->newType);
    } else if (event->kind == EVENT_STATUS_ON) {
        noteFeatures(stats, &event->status.status->features);
    } else if (event->kind == EVENT_TERRAIN) {
        noteFeatures(stats, &event->terrain.ground.terrain->features);
    } else if (event->kind == EVENT_CAST || event->kind == EVENT_IMPACT ||
               event->kind == EVENT_MARK) {
        noteAbility(stats, event->cast.ability, ABILITY_USED);
    }
}

static void countEvent(SimulationStats *stats, const Battle *battle, const Event *event)
{
    countActiveRound(stats, event);
    if (event->kind == EVENT_MARK && event->entity != NO_ENTITY) {
        noteAnnouncer(stats, battle, event->entity);
    }
    countShares(&stats->shares, battle, event,
                event->kind == EVENT_DAMAGE ? dealerOf(stats, battle, event->damage) : NULL);
    countUsage(stats, battle, event);
    countHeat(&stats->heat, battle, event);
    noteArrivals(stats, event);
}

void countCommand(void *context, const Battle *battle, const Command *command,
                  const EventList *events)
{
    SimulationStats *stats = context;
    TriggerNotes *notes = &stats->notes;
    stats->actions += command->kind == COMMAND_MOVE || command->kind == COMMAND_CAST ||
                      command->kind == COMMAND_USE || command->kind == COMMAND_EXPLORE;
    if (stats->countsEscapes) {
        countEscapes(&stats->escapes, battle, command);
    }
    if (command->kind == COMMAND_BEGIN) {
        noteStart(stats, battle);
    }
    Healer healer = {0};
    for (int i = 0, note = 0; i < events->count; i++) {
        for (; note < notes->count && notes->items[note].event <= i; note++) {
            if (notes->items[note].verdict == VERDICT_RAN) {
                healer = (Healer){.trigger = notes->items[note].trigger};
            }
        }
        countEvent(stats, battle, &events->items[i]);
        countHealing(stats, battle, &events->items[i], &healer);
    }
    for (int i = 0; i < notes->count; i++) {
        countTriggerNote(&stats->triggers, &notes->items[i]);
    }
    notes->count = 0;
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
    countGround(&stats->heat, map);
    int rounds = roundsPlayed(battle);
    stats->lengths[minInt(rounds, LAST_ROUND)]++;
    stats->activeRounds -= stats->roundIsActive && rounds < roundOf(battle);
    stats->roundIsActive = false;
    stats->announcers.count = 0;
    stats->battles++;
    stats->draws += battle->outcome == OUTCOME_DRAW;
    stats->unfinished += battle->outcome == OUTCOME_OPEN;
    stats->rounds += rounds;
    stats->medals += earnedMedal(battle);
    stats->hash += hashBattle(battle);
}

static void mergeUsage(UsageStats *into, const UsageStats *from)
{
    for (Usage column = 0; column < USAGE_COUNT; column++) {
        into->totals[column] += from->totals[column];
    }
    into->use = from->use > into->use ? from->use : into->use;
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
    into->healing += from->healing;
    into->absorbed += from->absorbed;
    mergeTriggerStats(&into->triggers, &from->triggers);
    mergeHeatMaps(&into->heat, &from->heat);
    for (int round = 0; round <= LAST_ROUND; round++) {
        into->lengths[round] += from->lengths[round];
    }
    into->draws += from->draws;
    into->unfinished += from->unfinished;
    for (int i = 0; i < from->teams.count; i++) {
        addWins(into, from->teams.items[i].id.text, from->teams.items[i].wins);
    }
    for (int table = 0; table < STATS_TABLE_COUNT; table++) {
        for (int i = 0; i < into->tables[table].count; i++) {
            mergeUsage(&into->tables[table].items[i], &from->tables[table].items[i]);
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

bool hasUsage(const UsageStats *usage)
{
    bool has = false;
    for (Usage column = 0; column < USAGE_COUNT; column++) {
        has |= usage->totals[column] != 0;
    }
    return has;
}
