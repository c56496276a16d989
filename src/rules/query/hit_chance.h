/* How likely a shot is to hit, and how much of its damage gets through. */
#pragma once

#include "rules/query/aiming.h"

/* A chance to hit and the parts that it is the sum of, in percent. */
typedef struct Chance {
    int total;
    bool aimed; /* false if it cannot miss; the parts are then 0 */
    int accuracy, distance, cover, statuses;
    bool sure;    /* the ability has `sure_hit`, and it applies; the total is then 100 */
    bool flanked; /* the target has cover, but not from this side */
} Chance;

Chance chanceToHit(const Battle *battle, const Aim *aim);
/* The hit formula itself, for a target that need not be there yet and covers the tiles of `target`.
 * `distance` may be less than that between the aim's tiles, for a shooter who will move first. */
Chance chanceOnTiles(const Battle *battle, const Aim *aim, Box target, int distance, int statuses);
/* How much the terrain beside those tiles takes off a shot from `shooter`. A large unit has cover
 * only along a whole edge. */
int coverAgainst(const Battle *battle, Box target, Point shooter);
/* The amount with the source's power added, if it is an ability's own damage. */
int damageWithPower(const Battle *battle, EntityId source, int amount, bool byAbility);
/* What is left of `amount` after the source's power and the victim's armour, which count only for
 * an ability, and then the victim's resistance. It is 0 for an invulnerable victim. The source may
 * be NO_ENTITY. */
int damageAfterDefences(const Battle *battle, EntityId source, EntityId victim, int amount,
                        const char *element, bool byAbility);
