/* A map's objectives and triggers. All zeroes is a plain battle: banish every ghost.
 * content/maps/mission_fields.c explains each field. */
#pragma once

#include <stdint.h>

#include "base/point.h"
#include "rules/state/definitions.h"

enum { MAX_OBJECTIVES = 8, MAX_TRIGGERS = 64 };

/* All of its boxes together. */
typedef LIST(const Box) Area;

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
    const EntityType *type; /* NULL for everyone on the side that the goal is about */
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

/* A face and a name for dialogue. The rules never read it. */
typedef struct Speaker {
    const char *id, *name, *portrait;
    Colour colour;
} Speaker;

typedef enum TriggerActionKind {
    DO_SAY,
    DO_HINT,
    DO_LOOK,
    DO_SPAWN,
    DO_DOOR,
    DO_STATUS,
    DO_OBJECTIVE,
    TRIGGER_ACTION_KIND_COUNT
} TriggerActionKind;

/* One of a trigger's actions. */
typedef struct TriggerAction {
    TriggerActionKind kind;
    const Speaker *who;
    const char *text;
    Point at;
    const EntityType *type;
    const Status *status;
    Area area;
    const char *objective;
} TriggerAction;

typedef enum TriggerKind {
    WHEN_ROUND,
    WHEN_ENTER,
    WHEN_DEATH,
    WHEN_SIGHT,
    WHEN_HURT,
    WHEN_MOVE,
    WHEN_CAST,
    WHEN_SPENT,
    WHEN_OBJECTIVE,
    TRIGGER_KIND_COUNT
} TriggerKind;

typedef struct Trigger {
    TriggerKind when;
    int round, every, times;
    Area area;
    const EntityType *type;
    const Ability *ability;
    const char *objective;
    LIST(const TriggerAction) actions;
} Trigger;

typedef struct Mission {
    LIST(const Objective) objectives;
    LIST(const Trigger) triggers;
} Mission;

/* Its index, or -1. */
int findObjective(const Mission *mission, const char *id);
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
