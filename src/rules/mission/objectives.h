/* Read-only questions about the progress of objectives, for the rules and the interface. */
#pragma once

#include "rules/query/objective_targets.h"

/* What the wizards must do when no objective says otherwise. */
extern const Objective BANISH_ALL;

/* How many targets or rounds are left. For protect, how many have fallen. In a view, it is what the
 * team believes. */
int objectiveCount(const Battle *battle, const Objective *objective);
/* True if something that the objective is about is in the battle, or has been. */
bool hasAppeared(const Battle *battle, const Objective *objective);
/* True if the wizards won with all their optional objectives done, and there is at least one. */
bool earnedMedal(const Battle *battle);
/* The outcome of a battle that this team wins. SIDE_NONE gives a draw. */
Outcome outcomeFor(const Map *map, Team winner);
