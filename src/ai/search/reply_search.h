/* Plays the enemy's next turn, to find what a planned turn is really worth. A search owns its
 * battles and its plan search until freeReplySearch(). */
#pragma once

#include "ai/search/plan_search.h"

/* What an AiContext holds about the side that plans. */
typedef struct Standpoint {
    const Skill *skill;
    Side side;
    ObjectiveSummary summary;
    int lastKnownCount;
    int64_t rulesWork;
} Standpoint;

/* All zeroes is ready for use. */
typedef struct ReplySearch {
    const GoalField *field; /* of the unit that the decision is about */
    Battle battle, spare;
    Standpoint other; /* the enemy's, except while the context is planning for it */
    GoalField replier;
    PlanSearch search;
    int turns;    /* that have been ended */
    Point centre; /* only enemies within `radius` of this act */
    int radius;
    bool searching;

    /* The result: what the planning side gains from the end of its turn to the start of its next,
     * and from what is pending then. */
    int value;
} ReplySearch;

/* The battle follows from the local battle, and is copied. The field is borrowed. Until the search
 * ends, the context must be used for nothing else. */
void startReplySearch(ReplySearch *reply, const GoalField *field, const Battle *battle);
bool advanceReplySearch(ReplySearch *reply, AiContext *ai);
void freeReplySearch(ReplySearch *reply);
