/* Runs lists of effects, and declares the function behind each kind. Private to src/rules. */
#pragma once

#include "rules/query/shapes.h"
#include "rules/resolve/damage.h"

typedef enum ActionSource { SOURCE_SPELL, SOURCE_CARRIED, SOURCE_MAP } ActionSource;

typedef ARRAY(EntityId) EntityIds;

/* An effect as it is applied to one entity or tile. */
typedef struct Action {
    /* Set by whoever calls runEffects(). */
    Resolver *resolver;
    ActionContext *context;
    ActionSource source;
    const Status *carrier;    /* the status or relic whose trigger this is, or NULL */
    int mapTrigger;           /* the index of the map's trigger, or -1 */
    const Landing *landing;   /* for a spell */
    const Point *watched;     /* for a spell with `watch`: the tile that it was aimed at */
    const EntityIds *victims; /* for a spell: what was in its area as it landed, furthest first */

    const Effect *effect;
    int amount;
    EntityId target;  /* for an effect on entities, or the entity that `to` names */
    Point tile;       /* where that stands, or else the tile for an effect on tiles */
    bool isOneOfMany; /* the effect selected an area */
    Point centre;     /* what a push goes away from, and a pull towards */
} Action;

/* Selects, tests the condition, works out the amount and applies, for each effect in turn. */
void runEffects(Action action, EffectList effects);
/* True for a NULL condition, and false after an error in it. */
bool conditionHolds(Resolver *resolver, const Script *condition, const ActionContext *context);
/* Emits the change, if it is one and there is room, and sets off the map's `set` triggers. */
void setVariable(Resolver *resolver, EntityId owner, const char *name, int value);

#define X(kind, name, keys, function, traits) void function(const Action *action);
EFFECT_KINDS(X)
#undef X

static inline const Battle *battleOf(const Action *action)
{
    return action->resolver->battle;
}

static inline const Entity *targetOf(const Action *action)
{
    return entityOf(battleOf(action), action->target);
}

/* Self, if that is a living unit, or else NULL. */
static inline const Entity *livingSelfOf(const Action *action)
{
    EntityId self = action->context->self;
    const Entity *entity = self == NO_ENTITY ? NULL : entityOf(battleOf(action), self);
    return entity && isUnit(entity) ? entity : NULL;
}

/* A map's trigger harms in nobody's name, and a carried trigger's damage is not an ability's. */
static inline Harm harmOf(const Action *action)
{
    return (Harm){action->source == SOURCE_MAP ? NO_ENTITY : action->context->self,
                  action->source == SOURCE_SPELL ? action->context->ability : NULL,
                  .status = action->carrier};
}
