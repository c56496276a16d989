/* What a command is worth, found by running the real rules for each way that the dice can fall and
 * comparing the battle before and after. No spell is known by name. Private to src/tactics. */
#pragma once

#include "ai/position.h"

typedef struct Appraisal {
    bool allowed;
    Score gain;     /* the mean over its outcomes */
    int shift;      /* the part of the gain that is a guess at better lines of fire */
    Point endsAt;   /* where it leaves the unit that acts */
    bool displaces; /* it moves somebody, or opens or shuts something */
} Appraisal;

/* `bearing` belongs to the unit that acts. The price of a spell is not included. */
Appraisal appraiseCommand(Mind *mind, const Bearing *bearing, const Battle *battle,
                          const Command *command);
/* Makes `after` the outcome that is nearest the mean, and returns what getting there is worth, less
 * the price. If the command is refused, `after` is a plain copy. */
int imagineCommand(Mind *mind, const Bearing *bearing, const Battle *battle, const Command *command,
                   Battle *after);
/* The cost of its ammunition and cooldown. */
int priceOf(const Entity *caster, const Ability *ability);
