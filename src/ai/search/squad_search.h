/* Searches the turns of a few nearby units together. That finds the best order to act in, and
 * plans such as a push that sets up a friend's blast. The best turns are then tried against the
 * enemy's reply. On a level that plans for one unit, or with no enemy in sight, the result is just
 * that unit's candidates. A search owns its members' goal fields and searches until
 * freeSquadSearch(). */
#pragma once

#include "ai/search/reply_search.h"

enum { MAX_SQUAD = 3, MAX_ROLLOUTS = MAX_SQUAD * MAX_CANDIDATES };

typedef struct SquadMember {
    GoalField field;
    PlanSearch search; /* its candidates if it acts next */
} SquadMember;

/* One member's candidate, and the value of the squad's turn if it starts that way. */
typedef struct Rollout {
    int member;
    CandidatePlan candidate;
    int value;    /* of the whole turn */
    int support;  /* the part of that which the other members gain */
    int estimate; /* the part that estimates the enemy's turn: danger, and pending attacks */
    int end;      /* the index in `ends` of the battle that it leads to */
} Rollout;

typedef enum SquadPhase { SQUAD_CANDIDATES, SQUAD_ROLLOUT, SQUAD_SUPPORT, SQUAD_REPLY } SquadPhase;

/* All zeroes is ready for use. The caller fills in the members' `field` and the two counts. */
typedef struct SquadSearch {
    SquadMember members[MAX_SQUAD];
    int memberCount;
    int starterCount; /* how many of the first members may act next */

    SquadPhase phase;
    int member, rollout; /* how far it has got */
    int64_t startWork;   /* the context's, when the search began */
    Battle ends[MAX_ROLLOUTS], spare;
    PlanSearch support;
    int played; /* how many of the first rollouts were played out */
    ReplySearch reply;
    int firstCorrection; /* what the reply changed in the value of the best rollout */

    /* The result: at least one, best first. */
    Rollout rollouts[MAX_ROLLOUTS];
    int rolloutCount;
} SquadSearch;

void startSquadSearch(SquadSearch *squad, AiContext *ai);
bool advanceSquadSearch(SquadSearch *squad, AiContext *ai);
void freeSquadSearch(SquadSearch *squad);
