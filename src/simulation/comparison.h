/* Compares the same seeds under two sets of content. comparison.c gives the method. Like the
 * statistics, comparisons can be made on several threads and merged. Nothing here can fail. */
#pragma once

#include "simulation/simulation.h"

typedef enum Arm { ARM_WITHOUT, ARM_WITH, ARM_COUNT } Arm;

/* The chance that anything at all is marked when the mod makes no difference. */
#define SIGNIFICANCE 0.05

/* One number that each seed has, such as the rounds played or the damage of one unit. */
typedef struct Figure {
    const char *key; /* such as "rounds" or "units.wisp.damage" */
    bool isMain;     /* about the battle or the run as a whole */
    int64_t totals[ARM_COUNT];
    /* Of a detail: what it is about. The table is STATS_TABLE_COUNT for a trigger. */
    StatsTable table;
    const char *id;
    int64_t higher, lower; /* the seeds on which the mod made it so */
    int64_t change;        /* scratch, for the seed that is being added */
    double p;              /* from judgeComparison(), corrected for the number of figures */
} Figure;

typedef struct Comparison {
    RunStats arms[ARM_COUNT];
    ARRAY(Figure *) figures; /* once judged: the main ones, and then the rest by `p` */
    int64_t seeds;
    Table byKey;
    Arena arena;
} Comparison;

void initComparison(Comparison *comparison, const SimulationPlan plans[ARM_COUNT]);
void freeComparison(Comparison *comparison);
/* Plays one seed under both plans. It fails as playSeed() does. */
bool compareSeed(Comparison *comparison, const SimulationPlan plans[ARM_COUNT], int index,
                 Diagnostics *diagnostics);
void mergeComparisons(Comparison *into, const Comparison *from);
/* Call once all seeds have been added. */
void judgeComparison(Comparison *comparison);

/* The two-sided p-value of the exact sign test. */
double signTest(int64_t higher, int64_t lower);

static inline bool isBeyondChance(const Figure *figure)
{
    return figure->p <= SIGNIFICANCE;
}

static inline bool hasDiffered(const Figure *figure)
{
    return figure->higher + figure->lower > 0;
}
