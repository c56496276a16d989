/* Chooses the next command of a squad that is exploring, when walking costs no turns. It borrows
 * the view and the contacts, and owns its search until freeExploration(). */
#pragma once

#include "ai/goals/goal_search.h"

/* All zeroes is ready for use. */
typedef struct Exploration {
    GoalSearch search;
    bool searching;
    /* The result, with the view's ids. With no steps, the command is to be planned as in a fight,
     * because a wall has to be broken or a lever used, or each unit has to find its own tile. */
    Plan plan;
} Exploration;

/* False if the squad has walked enough for one turn, and must end it. */
bool mayKeepExploring(const Battle *view);
void startExploration(Exploration *exploration, const Battle *view, const Contacts *contacts);
bool advanceExploration(Exploration *exploration, AiContext *ai);
void freeExploration(Exploration *exploration);
