/* The reports of a simulation, in English: as text, as JSON, and as a web page. Each needs at least
 * one battle to have been counted, and a comparison must have been judged. Nothing here can fail.
 */
#pragma once

#include "simulation/comparison.h"

/* battle_report.c */
void printSimulationStats(const SimulationStats *stats, FILE *stream);
const Node *simulationStatsToNode(Arena *arena, const SimulationStats *stats);
/* The parts that the report of runs shares. */
void printRecovery(const SimulationStats *stats, FILE *stream);
void printUsage(const SimulationStats *stats, FILE *stream);
void printUnused(const SimulationStats *stats, FILE *stream);
void addCount(Arena *arena, Node *json, const char *key, int64_t count);

/* run_report.c */
const char *runGroupHeading(RunGroup group);
void printRunStats(const RunStats *stats, FILE *stream);
const Node *runStatsToNode(Arena *arena, const RunStats *stats);

/* Of runs if any were counted, and otherwise of battles. */
static inline const Node *statsToNode(Arena *arena, const RunStats *stats)
{
    return stats->runs > 0 ? runStatsToNode(arena, stats)
                           : simulationStatsToNode(arena, &stats->fights);
}

/* comparison_report.c. `mod` is the path by which the user named it. */
void printComparison(const Comparison *comparison, const char *mod, FILE *stream);
const Node *comparisonToNode(Arena *arena, const Comparison *comparison, const char *mod);

/* A figure's row in a table: its mean for a seed in each arm, their difference, and its p-value. */
typedef struct FigureCells {
    Line means[ARM_COUNT], change, p;
} FigureCells;

FigureCells cellsOfFigure(const Comparison *comparison, const Figure *figure);
/* What was marked, and what a mark means. */
Line summariseComparison(const Comparison *comparison);

/* html_report.c */
typedef struct ReportPage {
    const char *subject;          /* the name of the map or the run */
    const char *details;          /* such as the seeds and the mods */
    const RunStats *stats;        /* in a comparison, those with the mod */
    const Comparison *comparison; /* may be NULL */
} ReportPage;

/* One file, with no script and no link to anything. The bytes belong to the arena. */
Bytes writeReportPage(const ReportPage *page, Arena *arena);
