#include "rules/state/mission.h"

#include <string.h>

#include "base/text.h"

enum { MAX_PHASES = 16 };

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

bool hasDoorAction(const Mission *mission, const uint16_t *fired, Point tile)
{
    for (int i = 0; i < mission->triggers.count; i++) {
        const Trigger *trigger = &mission->triggers.items[i];
        for (int j = 0; j < trigger->actions.count && fired[i] < trigger->times; j++) {
            const Effect *action = &trigger->actions.items[j];
            if (action->kind == EFFECT_DOOR && samePoint(action->at, tile)) {
                return true;
            }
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
