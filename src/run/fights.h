/* Turns a run's current fight into an ordinary battle, and takes the result back. The run must be
 * in PHASE_FIGHT. */
#pragma once

#include "rules/state/battle.h"
#include "run/state/run.h"

/* It borrows from the run. */
Setup setupOfFight(const Run *run);
/* Returns NULL, with the reason reported, if a boss's map is wrong. It does not borrow from the
 * run. */
Scenario *makeRunScenario(const Run *run, Diagnostics *diagnostics);
/* The entity that the map placed for that member of the squad, or NULL if it has fallen. */
const Entity *findSurvivor(const Run *run, const Battle *battle, int member);
/* `battle` is the true one. Anything but the wizards' win ends the run. `replay` and `bestMove` are
 * for its FightRecord. */
void finishFight(Run *run, const Battle *battle, const char *replay, int bestMove);
