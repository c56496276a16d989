/* Finds the few best plans for the rest of one unit's turn. A search borrows its goal field and
 * battle, and owns the rest until freePlanSearch(). It always finds a plan, if only to wait. */
#pragma once

#include "ai/search/move_search.h"

typedef struct CandidatePlan {
    Command steps[MAX_PLAN_STEPS]; /* in the local battle; none if the unit waits */
    int stepCount;
    Point endsAt;
    bool repositions; /* see CommandValue */
    Score score;
} CandidatePlan;

enum { MAX_CANDIDATES = 6 };

typedef enum PlanPhase {
    PLAN_MOVES,
    PLAN_CASTS,
    PLAN_FIRST_CAST,
    PLAN_SECOND_CAST,
    PLAN_LATER_MOVES
} PlanPhase;

/* All zeroes is ready for use. */
typedef struct PlanSearch {
    const GoalField *field;
    Danger danger;
    PlanPhase phase;
    MoveSearch moves;
    CastSearch casts;

    /* Trying a second spell or a move after a first spell. */
    int firstCastsTried, firstCastsToTry;
    Battle afterFirstCast;
    Danger dangerAfter;
    MoveSearch laterMoves;
    CastSearch secondCasts;

    /* The result: at least one, best first, and no two alike. */
    CandidatePlan candidates[MAX_CANDIDATES];
    int candidateCount;
} PlanSearch;

/* Searches for the goal field's unit, which must have an action left. The battle is the local
 * battle or follows from it, and must not change until the search ends. */
void startPlanSearch(PlanSearch *search, AiContext *ai, const GoalField *field,
                     const Battle *battle, int firstCastsToTry);
bool advancePlanSearch(PlanSearch *search, AiContext *ai);
void freePlanSearch(PlanSearch *search);

/* Carries out the unit's whole turn in `battle`, and returns what that gains at once. `spare` is
 * scratch memory. */
int simulatePlan(AiContext *ai, const GoalField *field, const CandidatePlan *candidate,
                 Battle *battle, Battle *spare);

/* The score of the best plan that ends on the option's tile, once the search is over. */
int bestScoreAt(const PlanSearch *search, const MoveOption *option);
