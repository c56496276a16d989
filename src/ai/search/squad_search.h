/* Searches the turns of a few nearby units together. That finds the best order to act in, and
 * plans such as a push that sets up a friend's blast. On a level that plans for one unit, or
 * with no enemy in sight, the result is just that unit's candidates. A search owns its members'
 * goal fields and searches until freeSquadSearch(). */
#pragma once

#include "ai/search/plan_search.h"

enum { MAX_SQUAD = 3 };

typedef struct SquadMember {
    GoalField field;
    PlanSearch search; /* its candidates if it acts next */
} SquadMember;

/* One member's candidate, and the value of the squad's turn if it starts that way. */
typedef struct Rollout {
    int member;
    CandidatePlan candidate;
    int value;   /* of the whole turn */
    int support; /* the part of that which the other members gain */
} Rollout;

typedef enum SquadPhase { SQUAD_CANDIDATES, SQUAD_ROLLOUT, SQUAD_SUPPORT } SquadPhase;

/* All zeroes is ready for use. The caller fills in the members' `field` and the two counts. */
typedef struct SquadSearch {
    SquadMember members[MAX_SQUAD];
    int memberCount;
    int starterCount; /* how many of the first members may act next */

    SquadPhase phase;
    int member, rollout; /* how far it has got */
    Battle simulated, spare;
    PlanSearch support;

    /* The result: at least one, best first. */
    Rollout rollouts[MAX_SQUAD * MAX_CANDIDATES];
    int rolloutCount;
} SquadSearch;

void startSquadSearch(SquadSearch *squad, AiContext *ai);
bool advanceSquadSearch(SquadSearch *squad, AiContext *ai);
void freeSquadSearch(SquadSearch *squad);
