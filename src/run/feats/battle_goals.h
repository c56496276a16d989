/* Counts what a feat's goal asks for in the recording of a battle, for the wizards' team. */
#pragma once

#include "content/run/feat_types.h"
#include "rules/state/recording.h"

/* The most in any one round, or in the whole battle, as the goal says. It leaves out the moves that
 * were undone or rewound. The goal's kind must be one that is counted in a battle. */
int countInBattle(const FeatGoal *goal, const Recording *recording);
