/* Read-only questions about the progress of objectives, for the rules and the interface. */
#pragma once

#include "rules/query/objective_targets.h"

/* What the wizards must do when no objective says otherwise. */
extern const Objective BANISH_ALL;

/* For most goals, how many are left on the map. For protect, how many have fallen. */
int objectiveCount(const Battle *battle, const Objective *objective);
/* True if something that the objective is about is in the battle, or has been. */
bool hasAppeared(const Battle *battle, const Objective *objective);
/* True if the battle is won with every optional objective done, and there is at least one. */
bool earnedMedal(const Battle *battle);
