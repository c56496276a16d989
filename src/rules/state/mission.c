#include "rules/state/mission.h"

#include <string.h>

#include "base/text.h"

enum { MAX_PHASES = 16 };

int findOrders(const Mission *mission, const char *id)
{
    for (int i = 0; id && i < mission->orders.count; i++) {
        if (mission->orders.items[i].id && strcmp(mission->orders.items[i].id, id) == 0) {
            return i;
        }
    }
    return -1;
}

int findObjective(const Mission *mission, const char *id)
{
    for (int i = 0; i < mission->objectives.count; i++) {
        if (mission->objectives.items[i].id &&
            sameIgnoringCase(mission->objectives.items[i].id, id)) {
            return i;
        }
    }
    return -1;
}

/* Returns true to stop the walk. */
typedef bool (*EffectVisitor)(void *context, const Effect *effect);

/* Visits the effects in order, with those of a choice's options right after the choice. */
static bool visitEffects(EffectList effects, EffectVisitor visit, void *context)
{
    for (int i = 0; i < effects.count; i++) {
        const Effect *effect = &effects.items[i];
        if (visit(context, effect)) {
            return true;
        }
        for (int j = 0; j < effect->options.count; j++) {
            if (visitEffects(effect->options.items[j].actions, visit, context)) {
                return true;
            }
        }
    }
    return false;
}

/* Looks for a choice by either of `choice` and `number`, and fills in the other. */
typedef struct ChoiceSearch {
    const Effect *choice;
    int number;
    int passed;
    int trigger; /* the index of the one that has it */
} ChoiceSearch;

static bool matchChoice(void *context, const Effect *effect)
{
    ChoiceSearch *search = context;
    if (effect->kind != EFFECT_CHOICE) {
        return false;
    }
    if (effect == search->choice || search->passed == search->number) {
        search->choice = effect;
        search->number = search->passed;
        return true;
    }
    search->passed++;
    return false;
}

static ChoiceSearch searchChoices(const Mission *mission, ChoiceSearch search)
{
    for (int i = 0; i < mission->triggers.count; i++) {
        if (visitEffects(mission->triggers.items[i].actions, matchChoice, &search)) {
            search.trigger = i;
            return search;
        }
    }
    return (ChoiceSearch){.number = -1, .trigger = -1};
}

const Effect *findChoice(const Mission *mission, int number)
{
    return searchChoices(mission, (ChoiceSearch){.number = number}).choice;
}

int choiceNumber(const Mission *mission, const Effect *choice)
{
    return searchChoices(mission, (ChoiceSearch){.choice = choice, .number = -1}).number;
}

int triggerOfChoice(const Mission *mission, int number)
{
    return searchChoices(mission, (ChoiceSearch){.number = number}).trigger;
}

static bool changesDoorOn(void *context, const Effect *effect)
{
    const Point *tile = context;
    return effect->kind == EFFECT_DOOR &&
           (!effect->hasTile || withinRange(effect->at, *tile, effect->radius));
}

bool hasDoorAction(const Mission *mission, const uint16_t *fired, Point tile)
{
    for (int i = 0; i < mission->triggers.count; i++) {
        const Trigger *trigger = &mission->triggers.items[i];
        if (fired[i] < trigger->times && visitEffects(trigger->actions, changesDoorOn, &tile)) {
            return true;
        }
    }
    return false;
}

bool areaContains(const Area *area, Point tile)
{
    for (int i = 0; i < area->count; i++) {
        if (boxContains(area->items[i], tile)) {
            return true;
        }
    }
    return false;
}

bool countsAs(const EntityType *type, const EntityType *wanted)
{
    const EntityType *phase = wanted;
    for (int i = 0; phase && type && i < MAX_PHASES; i++) {
        if (strcmp(phase->id, type->id) == 0) {
            return true;
        }
        phase = phase->kind == KIND_UNIT ? phase->becomes : NULL;
    }
    return !wanted;
}
