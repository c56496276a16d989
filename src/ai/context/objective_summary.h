/* What the map's open objectives mean for the AI. Both sides know them, as both players would. A
 * summary borrows its objectives from the map, and has nothing to free. */
#pragma once

#include "rules/state/battle.h"

/* All zeroes means a battle with no objectives. */
typedef struct ObjectiveSummary {
    const Objective *open[MAX_OBJECTIVES];
    int openCount;
    const Objective *exit; /* the first area that the wizards must reach, or NULL */
    int roundsLeft;        /* to win in, counting this one; 0 without a time limit */
    bool survivalOnly;     /* the wizards have nothing left to do but survive */
    int overtime;          /* rounds since the wizards should have been done */
} ObjectiveSummary;

void summariseObjectives(ObjectiveSummary *summary, const Battle *view);

typedef enum RoleKind {
    ROLE_NONE,
    ROLE_TARGET,      /* to be banished */
    ROLE_COLLECTIBLE, /* to be collected */
    ROLE_PROTECTED,   /* to be protected, or brought to the exit */
    ROLE_COUNT
} RoleKind;

typedef struct ObjectiveRole {
    RoleKind kind;
    bool required; /* its objective decides the battle, and is not just for a medal */
} ObjectiveRole;

ObjectiveRole objectiveRoleOf(const ObjectiveSummary *summary, const Entity *entity);
/* How much what happens to the entity matters, in percent. */
int importanceOf(const ObjectiveSummary *summary, const Entity *entity);
/* True for a protected unit that is a bystander, and so cannot defend itself. */
bool needsEscort(const ObjectiveSummary *summary, const Entity *unit);
/* Where wizards at `from` must go, as far as the view shows. False if nowhere. */
bool findWizardDestination(const ObjectiveSummary *summary, const Battle *view, Point from,
                           Point *destination);
