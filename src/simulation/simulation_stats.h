/* The statistics of --simulate. Every figure is an integer sum, so the result does not depend on
 * the order in which battles are added. The content is borrowed. Nothing here can fail. */
#pragma once

#include "match/autoplay.h"
#include "simulation/escape_stats.h"
#include "simulation/heat_map.h"
#include "simulation/side_shares.h"
#include "simulation/trigger_stats.h"

/* Damage, kills and healing are what it caused. A unit's other figures are what happened to it. */
typedef enum Usage {
    USAGE_USES,
    USAGE_DAMAGE,
    USAGE_KILLS,
    USAGE_DEATHS,
    USAGE_HEALED,
    USAGE_HEALING,
    USAGE_ABSORBED,
    USAGE_COUNT
} Usage;

/* How far an ability got in any battle. */
typedef enum AbilityUse { ABILITY_ABSENT, ABILITY_HELD, ABILITY_USED } AbilityUse;

/* The totals of one unit type, ability or status. */
typedef struct UsageStats {
    const char *id;
    int64_t totals[USAGE_COUNT];
    AbilityUse use;
} UsageStats;

typedef enum StatsTable {
    STATS_UNITS,
    STATS_ABILITIES,
    STATS_STATUSES,
    STATS_TABLE_COUNT
} StatsTable;

typedef struct StatsTableInfo {
    CatalogueId catalogue;
    const char *key, *heading;
} StatsTableInfo;

typedef struct UsageColumn {
    const char *key, *heading;
    unsigned tables; /* a bit for each StatsTable that has it */
} UsageColumn;

extern const StatsTableInfo STATS_TABLES[STATS_TABLE_COUNT];
extern const UsageColumn USAGE_COLUMNS[USAGE_COUNT];

static inline bool hasColumn(StatsTable table, Usage column)
{
    return USAGE_COLUMNS[column].tables >> table & 1;
}

/* The wins of one team, under the id of its first side. */
typedef struct TeamWins {
    Line id;
    int64_t wins;
} TeamWins;

typedef struct SimulationStats {
    const Content *content;
    ARRAY(TeamWins) teams; /* the wizards, the ghosts, and then the rest in order of id */
    int64_t draws, unfinished;
    int64_t battles, rounds, actions, medals;
    int64_t activeRounds;                 /* those in which something was hit or missed */
    bool roundIsActive;                   /* the round being played is one of them */
    ARRAY(const EntityType *) announcers; /* by entity: its type when it last announced, or NULL */
    int64_t healing, absorbed;
    int64_t lengths[LAST_ROUND + 1]; /* how many battles ended in each round */
    TriggerNotes notes;              /* give these to the match; countCommand() empties them */
    TriggerStats triggers;
    HeatMap heat;
    SideShares shares;
    bool countsEscapes;
    EscapeStats escapes;
    uint64_t hash;                               /* the sum of the battles' final hashes */
    ARRAY(UsageStats) tables[STATS_TABLE_COUNT]; /* in the order of their data files */
} SimulationStats;

void initSimulationStats(SimulationStats *stats, const Content *content, bool countsEscapes);
void freeSimulationStats(SimulationStats *stats);

/* A CommandObserver, whose context is a SimulationStats. */
void countCommand(void *context, const Battle *battle, const Command *command,
                  const EventList *events);
/* Call once at the end of each battle. */
void countBattle(SimulationStats *stats, const Battle *battle);
/* Both must have been made for the same content. */
void mergeSimulationStats(SimulationStats *into, const SimulationStats *from);

/* False if all of its totals are 0. */
bool hasUsage(const UsageStats *usage);
/* The 95% Wilson score interval of a win rate. It is accurate even for few tries, and for rates
 * near 0 or 1. */
void winInterval(int64_t winCount, int64_t tries, double interval[2]);
