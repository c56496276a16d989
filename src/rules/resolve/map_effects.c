/* The effects that change the ground, variables or the mission, or show something. */
#include <stdio.h>
#include <string.h>

#include "base/fault_log.h"
#include "rules/resolve/effects.h"
#include "rules/resolve/terrain.h"
#include "rules/resolve/triggers.h"

void doTerrain(const Action *action)
{
    const Effect *effect = action->effect;
    const Terrain *old = terrainAt(battleOf(action), action->tile);
    if (old != &UNKNOWN_TERRAIN &&
        (!effect->tag || featuresHaveTag(&old->features, old->id, effect->tag))) {
        int until = effect->rounds > 0 ? turnAfterRounds(battleOf(action), effect->rounds) : 0;
        Harm harm = harmOf(action);
        changeTerrain(action->resolver, &harm, action->tile, (Ground){effect->terrain, until});
    }
}

void doDoor(const Action *action)
{
    const Battle *battle = battleOf(action);
    EntityId door = objectAt(battle, action->tile);
    const EntityType *next = door == NO_ENTITY      ? NULL
                             : action->effect->type ? action->effect->type
                                                    : entityOf(battle, door)->type->becomes;
    if (next && next->kind == KIND_OBJECT &&
        (!next->blocksMove || unitAt(battle, action->tile) == NO_ENTITY)) {
        emit(action->resolver, (Event){.kind = EVENT_TRANSFORM, .entity = door, .newType = next});
    }
}

void setVariable(Resolver *resolver, EntityId owner, const char *name, int value)
{
    const Battle *battle = resolver->battle;
    int old = variableOf(battle, owner, name);
    if (old == value || (owner != NO_ENTITY && entityOf(battle, owner)->gone)) {
        return;
    }
    if (old == 0 && battle->variables.count >= MAX_VARIABLES) {
        reportFault(battle->rules->faults,
                    "A variable was not set, as the battle is at its limit of 16384 variables.");
        return;
    }
    Event event = {.kind = EVENT_SET, .entity = owner, .set.value = value};
    (void)snprintf(event.set.name, sizeof event.set.name, "%s", name);
    emit(resolver, event);
    if (owner == NO_ENTITY) {
        ActionContext nobody = contextOfSide(SIDE_NONE);
        raiseOnMap(resolver, WHEN_SET, &nobody, name);
    }
}

void doSet(const Action *action)
{
    bool isOwn = action->effect->to != TO_DEFAULT;
    if (!isOwn || action->target != NO_ENTITY) {
        setVariable(action->resolver, isOwn ? action->target : NO_ENTITY, action->effect->name,
                    action->amount);
    }
}

static Side sideNamedBy(const Action *action)
{
    const char *id = action->effect->side;
    return id ? findSide(battleOf(action)->map, id) : SIDE_WIZARDS;
}

static void declare(const Action *action, bool wins)
{
    if (!action->resolver->declaration.made && sideNamedBy(action) != SIDE_NONE) {
        action->resolver->declaration = (Declaration){true, wins, sideNamedBy(action)};
    }
}

void doWin(const Action *action)
{
    declare(action, true);
}

void doLose(const Action *action)
{
    declare(action, false);
}

void doCue(const Action *action)
{
    const Effect *effect = action->effect;
    bool isMaps = action->source == SOURCE_MAP;
    CueEvent cue = {.kind = effect->kind == EFFECT_SAY    ? CUE_SAY
                            : effect->kind == EFFECT_HINT ? CUE_HINT
                                                          : CUE_LOOK,
                    .trigger = action->mapTrigger,
                    .who = effect->who,
                    .text = effect->text,
                    .at = isMaps ? effect->at : action->context->at,
                    .mood = effect->mood,
                    .byEntity = effect->to != TO_DEFAULT && action->target != NO_ENTITY};
    EntityId bearer = isMaps ? NO_ENTITY : action->context->self;
    emit(action->resolver,
         (Event){.kind = EVENT_CUE, .entity = cue.byEntity ? action->target : bearer, .cue = cue});
}

void doAsk(const Action *action)
{
    const Battle *battle = battleOf(action);
    const Effect *effect = action->effect;
    Choice choice = {choiceNumber(&battle->map->mission, effect), sideNamedBy(action),
                     .self = action->context->self};
    for (int i = 0; i < effect->options.count; i++) {
        bool offered =
            conditionHolds(action->resolver, effect->options.items[i].condition, action->context);
        choice.offered |= (unsigned)offered << i;
    }
    if (battle->choiceCount == MAX_CHOICES) {
        reportFault(battle->rules->faults,
                    "A choice was not asked, as the limit of 8 were already waiting for answers.");
    } else if (choice.offered && choice.number >= 0 && choice.side != SIDE_NONE) {
        emit(action->resolver, (Event){.kind = EVENT_ASK, .choice = choice});
    }
}

void doObjective(const Action *action)
{
    const Battle *battle = battleOf(action);
    int index = findObjective(&battle->map->mission, action->effect->objective);
    if (index >= 0 && battle->objectives[index] == OBJECTIVE_HIDDEN) {
        emit(action->resolver,
             (Event){.kind = EVENT_OBJECTIVE, .objective = {index, OBJECTIVE_OPEN}});
    }
}
