/* Estimates of what effects, triggers and statuses will do later, in points (POINTS_PER_HP to a hit
 * point). They read definitions, and run no rules or scripts. What a command does at once is never
 * estimated: evaluate/command_value.h runs the real rules for that. */
#pragma once

#include "ai/context/score.h"

/* The unit that an estimate is about, so that its resistances, immunities and tags count. With no
 * battle, it is an ordinary unit. */
typedef struct Subject {
    const Battle *battle;
    EntityId id;
} Subject;

static const Subject ANY_UNIT = {NULL, NO_ENTITY};

/* How many turns count, for a status that wears off and for one that does not. */
enum { MAX_TIMED_TURNS = 3, PERMANENT_TURNS = 4 };

/* The mean of an effect's amount, times POINTS_PER_HP. A formula gets a typical value. */
int meanAmountOf(const Effect *effect);
/* The mean damage to one target that the ability hits. */
int meanDamageOf(const Ability *ability);
/* A chance to hit, in percent, raised by what a miss still deals. */
int withGraze(const Ability *ability, int chance);
/* What is left of some damage after the subject's resistance. */
int resistedDamage(Subject subject, int damage, const char *element);
/* What a unit of this type does in a good turn, by its abilities, triggers and auras. */
int strengthOf(const EntityType *type);
/* The same, but never so low that a unit which only helps others would not matter. */
int damagePerTurn(const EntityType *type);

/* What one effect does for the subject, if it works on it. Negative for harm. */
int effectValueTo(Subject subject, const Effect *effect);
/* The chance, in percent, that a trigger runs when it could. */
int likelihoodOf(const Trigger *trigger);
/* To its bearer, for each time that a unit's trigger is set off. */
int runValueTo(Subject bearer, const Trigger *trigger);
/* What the subject gets when it sets off the `when` triggers of an object or a terrain. */
int triggersValueTo(Subject subject, const Features *features, Bearer bearer, TriggerKind when);
/* What a status does for its bearer in one turn of a fight, leaving out its `damage`. */
int statusTurnValue(Subject bearer, const Status *status);
/* What it does once: its movement, traits and hit points, and the triggers on its end. */
int statusOnceValue(Subject bearer, const Status *status);
/* What a unit gets from one turn in the aura. */
int auraValueTo(Subject subject, const Aura *aura);
/* True if the subject passes these filters of a trigger, an effect or an aura. Any may be NULL. */
bool mayPassFilters(Subject subject, const EntityType *type, const char *side, const char *tag);

static inline bool isAnnounced(const Ability *ability)
{
    return ability->intent != INTENT_NONE;
}

static inline bool takesAllActions(const Ability *ability)
{
    return ability->endsTurn || isAnnounced(ability);
}

/* False for a unit that is pinned, has no actions or never moves. */
static inline bool canMove(const Entity *unit)
{
    return statOf(unit, STAT_MOVE) > 0 && statOf(unit, STAT_AP) > 0;
}

/* They are compared as tags are. */
static inline bool sameElement(const char *a, const char *b)
{
    return featuresHaveTag(&(Features){0}, a, b);
}
