/* The harm that may come to a unit before its next turn, in points. Private to src/tactics. */
#pragma once

#include "ai/mind.h"

enum {
    MAX_THREATS = 8,
    LOST_DISTANCE = 12 /* past this, it no longer matters how far away a friend is */
};

/* An enemy that can attack next turn, or a lead where one may be. */
typedef struct Threat {
    Point at;
    const Ability *weapon;
    int field;          /* in the mind's fields of fire */
    int standing;       /* its harm if it stays where it is and every shot hits */
    int afterMoving;    /* the same if it moves first */
    int elsewhere;      /* the most that it can do to a friend who has finished moving */
    int splash, spread; /* the harm and radius of its best blast */
    bool watching;
} Threat;

/* The threats to one unit, and who stands with it. The battle must stay as it is while this is in
 * use. */
typedef struct Danger {
    const Battle *battle;
    EntityId unit;
    Threat threats[MAX_THREATS];
    int threatCount;
    bool anyBursts;                 /* some enemy goes off when it dies */
    Point friends[MAX_SCENE_UNITS]; /* those that are not lost to it */
    int friendCount;
} Danger;

typedef struct Exposure {
    int harm;
    int spared; /* how much more it would be without cover */
} Exposure;

void surveyDanger(Danger *danger, Mind *mind, const Battle *battle, EntityId unit);
Exposure exposureAt(const Danger *danger, Mind *mind, Point tile);
/* The percentage of its exposure that the unit takes to heart. */
int cautionOf(const Mind *mind, const Entity *unit);
/* From the ground and from overwatch, along a route. */
int harmOnRoute(const Danger *danger, Mind *mind, const Route *route);
/* From strikes that are waiting to land. */
int markedHarm(const Battle *battle, const Entity *unit, Point tile);

/* What `shooter` can do to `target` in one turn, as both stand now. */
int fireBetween(const Battle *battle, EntityId shooter, EntityId target);
/* The first attack that the unit will have ready on its next turn, or NULL. */
const Ability *weaponOf(const Battle *battle, const Entity *unit);
void freeFieldsOfFire(Mind *mind);
