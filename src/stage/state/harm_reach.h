/* How far from an ability's area, and from the unit itself, its enemies may come to harm. It is
 * read from the data and nothing is run, so it errs on the side of danger: conditions are taken to
 * hold, and a script may harm anyone. */
#pragma once

#include "rules/state/battle.h"

enum { NO_HARM = -1 };

/* Each distance is in tiles, or NO_HARM. */
typedef struct HarmReach {
    int aroundArea; /* 0 for the ability's own area */
    int aroundUnit; /* from where it stands as it casts */
    bool anywhere;
} HarmReach;

HarmReach harmOfAbility(const Battle *battle, const Entity *unit, const Ability *ability);
/* Of the auras that the unit carries, and of the triggers that it sets off on its own turn. */
HarmReach harmOfFeatures(const Battle *battle, EntityId id);
/* How far the ability may move its caster, by a charge, a teleport or a swap; or 0. */
int leapOf(const Entity *unit, const Ability *ability);
/* The actions that the ability may give its caster, beyond those that it costs. */
int actionsGainedBy(const Ability *ability);
/* Adds to a scratch copy of its caster the move, range and traits that the ability may give it. */
void addReachGainedBy(const Ability *ability, Entity *caster);

static inline bool isHarmless(HarmReach reach)
{
    return reach.aroundArea == NO_HARM && reach.aroundUnit == NO_HARM && !reach.anywhere;
}
