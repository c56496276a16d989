/* Estimates the damage that a unit may take before its next turn, in points. A Danger borrows
 * its battle and has nothing to free. The hit chances that it uses are cached in the AiContext,
 * until freeHitMaps(). */
#pragma once

#include "ai/evaluate/zones.h"

enum {
    MAX_ATTACKERS = 8,
    FRIEND_DISTANCE = 12 /* past this, it no longer matters how far away a friend is */
};

/* An enemy that can attack next turn, or a last known position where one may be. */
typedef struct Attacker {
    Point at;
    const Ability *weapon;
    int hitMapIndex;              /* in the context's `hitMaps` */
    int withoutMoving;            /* its damage if it stays where it is and every shot hits */
    int afterMoving;              /* the same if it moves first */
    int damageToOthers;           /* the most that it can do to a friend who has finished moving */
    int blastDamage, blastWidth;  /* of its best area spell */
    int perShot;                  /* what one hit does to this unit */
    const Entity *watcher;        /* the enemy, if it is on overwatch */
    int burstDamage, burstRadius; /* of its best spell that hits all around it; `hard` only */
} Attacker;

/* The attackers that threaten one unit, and the friends near it. The battle must not change
 * while this is in use. */
typedef struct Danger {
    const Battle *battle;
    EntityId unit;
    Attacker attackers[MAX_ATTACKERS];
    int attackerCount;
    bool anyTraps;                  /* some object has an `enter` trigger */
    bool anyDeathBlasts;            /* some enemy explodes when it dies */
    Point friends[MAX_LOCAL_UNITS]; /* those within FRIEND_DISTANCE */
    int friendCount;
    int health, life; /* the unit's hit points with its shields, and its life, in points */
    Zones zones;
} Danger;

typedef struct Exposure {
    int damage;
    int savedByCover; /* how much more it would be without cover */
} Exposure;

void assessDanger(Danger *danger, AiContext *ai, const Battle *battle, EntityId unit);
Exposure exposureAt(const Danger *danger, AiContext *ai, Point tile);
/* The percentage of the expected damage that counts against a tile, for this unit. */
int cautionOf(const AiContext *ai, const Entity *unit);
/* Damage from terrain, from objects that are stepped on and from overwatch, along a route. */
int damageOnRoute(const Danger *danger, AiContext *ai, const Route *route);

/* The damage that `shooter` can expect to deal to `target` in one turn, as both stand now. */
int expectedDamage(const Battle *battle, EntityId shooter, EntityId target);
/* The most that it can expect to deal to any enemy, if it may move first. That takes a path search.
 * What it would suffer on the way is taken off. An attack that is announced is not worth the
 * search, and counts as 0. */
int threatOf(AiContext *ai, const Battle *battle, EntityId shooter);
void freeHitMaps(AiContext *ai);
