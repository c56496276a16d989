#include "rules/intervention.h"

#include <assert.h>

#include "rules/mission/mission_steps.h"
#include "rules/resolve/triggers.h"

/* -1 if the trigger is not the map's. */
static int indexInMission(const Mission *mission, const Trigger *trigger)
{
    int index = mission->triggers.count - 1;
    while (index >= 0 && &mission->triggers.items[index] != trigger) {
        index--;
    }
    return index;
}

static ActionContext contextOfIntervention(const Battle *battle, const Intervention *intervention)
{
    if (intervention->self != NO_ENTITY) {
        return contextOf(battle, intervention->self, intervention->other);
    }
    return (ActionContext){NO_ENTITY, intervention->other, SIDE_NONE, .from = intervention->at,
                           .at = intervention->at};
}

void applyIntervention(Battle *battle, const Intervention *intervention, EventList *events,
                       TriggerNotes *notes)
{
    assert(battle->outcome == OUTCOME_OPEN && !battle->isView);
    int firstEvent = events->count;
    Resolver resolver = {.battle = battle, .events = events, .notes = notes};
    beginResolving(&resolver);
    ActionContext context = contextOfIntervention(battle, intervention);
    context.damage = intervention->damage;
    int index = indexInMission(&battle->map->mission, intervention->trigger);
    if (!intervention->trigger) {
        runMapActions(&resolver, -1, context, (EffectList){&intervention->effect, 1});
    } else if (index >= 0) {
        runMapTrigger(&resolver, index, &context);
    } else {
        runCarriedTrigger(&resolver, &(PendingTrigger){intervention->trigger, intervention->carrier,
                                                       .context = context});
    }
    finishCommand(&resolver, firstEvent);
    endResolving(&resolver);
}
