/* The statistics of --simulate. Every figure is an integer sum, so the result does not depend on
 * the order in which battles are added. The content is borrowed. Nothing here can fail. */
#pragma once

#include "cli/escape_stats.h"
#include "cli/side_shares.h"
#include "content/definitions/content.h"
#include "rules/command.h"

/* The totals of one unit type, ability or status. */
typedef struct UsageStats {
    const char *id;
    int64_t damage, kills, deaths, uses;
} UsageStats;

typedef enum StatsTable {
    STATS_UNITS,
    STATS_ABILITIES,
    STATS_STATUSES,
    STATS_TABLE_COUNT
} StatsTable;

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

/* These need at least one battle to have been counted. */
void printSimulationStats(const SimulationStats *stats, FILE *stream);
void printSimulationJson(const SimulationStats *stats, FILE *stream);

/* The parts that the report of runs shares. */

/* The 95% Wilson score interval of a win rate. It is accurate even for few tries, and for rates
 * near 0 or 1. */
void winInterval(int64_t winCount, int64_t tries, double interval[2]);
/* The tables of units, abilities and statuses. */
void printUsage(const SimulationStats *stats, FILE *stream);
const Node *simulationStatsToNode(Arena *arena, const SimulationStats *stats);
void addCount(Arena *arena, Node *json, const char *key, int64_t count);
