/* What the map's open objectives mean for one side: its own team's, which it pursues, and its
 * enemies', which it tries to stop. Every side knows them all. A summary borrows the map, and has
 * nothing to free. */
#pragma once

#include "rules/state/battle.h"

typedef struct ObjectiveSummary {
    const Map *map;
    Side side;
    const Objective *open[MAX_OBJECTIVES];
    int openCount;
    int ownCount;               /* how many of those are its team's */
    const Objective *exit;      /* the first area that its team must reach, or NULL */
    const Objective *enemyExit; /* the first that an enemy must reach, or NULL */
    int roundsLeft;             /* to win in, counting this one; 0 without a time limit */
    bool survivalOnly;          /* its team has nothing left to do but survive */
    bool enemySurvives;         /* an enemy has nothing left to do but survive */
    bool seeksEnemies;          /* all of its fighters search the map, whatever their temperament */
    int overtime;               /* rounds since it should have been done */

    bool seeksMedal; /* it pursues its optional objectives, all of which it can still meet */
    /* An optional objective that it means to achieve before it ends the battle, or NULL. */
    const Objective *medalTask;
    /* While it has that task: an objective that banishing one more target would win with, or NULL.
     */
    const Objective *lastStep;
} ObjectiveSummary;

/* For the side to move. */
void summariseObjectives(ObjectiveSummary *summary, const Battle *view, bool seeksMedals);
bool isTeamObjective(const ObjectiveSummary *summary, const Objective *objective);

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
    bool own;      /* its objective is this team's */
    bool forMedal; /* its objective is an optional one that this team pursues */
} ObjectiveRole;

ObjectiveRole objectiveRoleOf(const ObjectiveSummary *summary, const Entity *entity);
/* How much what happens to the entity matters, in percent. `origin` is that of its battle. */
int importanceOf(const ObjectiveSummary *summary, const Entity *entity, Point origin);
/* True if banishing it would win the battle too soon for a medal. */
bool isSpared(const ObjectiveSummary *summary, const Entity *entity);
/* True for a unit of a hostile side that nobody has to beat. */
bool isNeutral(const ObjectiveSummary *summary, const Entity *entity);
/* True for a protected unit that is a bystander, and so cannot defend itself. */
bool needsEscort(const ObjectiveSummary *summary, const Entity *unit);
/* Where enemies at `from` must go, as far as the view shows. False if nowhere. */
bool findEnemyDestination(const ObjectiveSummary *summary, const Battle *view, Point from,
                          Point *destination);
