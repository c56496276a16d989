/* Lets the AI play one seed of a simulation, and counts what happens. It starts no thread and needs
 * no window. A caller may play seeds on several threads, each with statistics of its own, and then
 * merge those: the result does not depend on who played which. */
#pragma once

#include "simulation/run_stats.h"

/* It borrows everything, and never changes. */
typedef struct SimulationPlan {
    const Content *content;
    Setup setup;              /* of single battles; no side may be a person's */
    const Scenario *fixedMap; /* NULL to make the setup's map for each seed */
    const RunSetup *run;      /* NULL to play single battles */
    bool countsEscapes;
    /* May be NULL. Sets the controllers that depend on the sides of a battle's map. */
    void (*chooseSides)(const void *context, const Map *map, Setup *setup);
    const void *context;
} SimulationPlan;

/* Plays the battle or the run whose seed is the plan's plus `index`. `stats` must have been made
 * for the plan's content; single battles use only its `fights`. Returns false, with the reason
 * reported, if the map is wrong or the rules refuse a command of the AI. */
bool playSeed(const SimulationPlan *plan, int index, RunStats *stats, Diagnostics *diagnostics);
