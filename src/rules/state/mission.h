/* A map's objectives and triggers. All zeroes is a plain battle: banish every ghost.
 * content/maps/mission_fields.c explains each field. */
#pragma once

#include <stdint.h>

#include "rules/state/definitions.h"

enum { MAX_OBJECTIVES = 8, MAX_TRIGGERS = 64, MAX_ORDERS = 64 };

/* The first four are things to achieve; the last two hold until they are broken. */
typedef enum GoalKind {
    GOAL_BANISH,
    GOAL_REACH,
    GOAL_SURVIVE,
    GOAL_COLLECT,
    GOAL_PROTECT,
    GOAL_TIME_LIMIT,
    GOAL_COUNT
} GoalKind;

typedef struct Objective {
    const char *id, *text;
    GoalKind goal;
    const char *side;       /* the id of the side whose objective it is; NULL for the wizards */
    const EntityType *type; /* NULL for everyone on the side that the goal is about */
    int count;              /* how many targets are enough; 0 for all of them */
    Area area;
    int rounds;
    bool optional, hidden;
} Objective;

typedef enum ObjectiveState {
    OBJECTIVE_HIDDEN,
    OBJECTIVE_OPEN,
    OBJECTIVE_DONE,
    OBJECTIVE_FAILED
} ObjectiveState;

typedef enum PostKind { POST_NONE, POST_AT_TILE, POST_WHERE_IT_STANDS } PostKind;

/* What the AI is told to do with a unit. rules/query/unit_orders.h says which a unit has. */
typedef struct AiOrders {
    const char *id, *text;
    LIST(const Point) patrol;
    PostKind postKind;
    Point post;
    int radius;                 /* around its post, which it stays within */
    LIST(const char *) targets; /* ids or tags, the most wanted first */
} AiOrders;

typedef struct Mission {
    LIST(const Objective) objectives;
    LIST(const Trigger) triggers;
    LIST(const AiOrders) orders;
} Mission;

/* Each gives the index, or -1. */
int findObjective(const Mission *mission, const char *id);
int findOrders(const Mission *mission, const char *id);
/* A mission's `choice` effects are numbered in the order of its file, with those inside an option
 * counted where they stand. These give NULL and -1 if there is none. */
const Effect *findChoice(const Mission *mission, int number);
int choiceNumber(const Mission *mission, const Effect *choice);
int triggerOfChoice(const Mission *mission, int number);
/* True if a trigger that can still fire changes a door on the tile. `fired` is Battle.fired. */
bool hasDoorAction(const Mission *mission, const uint16_t *fired, Point tile);
bool areaContains(const Area *area, Point tile);
/* True if `type` is `wanted`, a map's variation on it, or a later phase of it. A NULL `wanted`
 * matches any type. */
bool countsAs(const EntityType *type, const EntityType *wanted);

static inline bool isAchievement(const Objective *objective)
{
    return objective->goal < GOAL_PROTECT;
}
