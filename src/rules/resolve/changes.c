#include "rules/resolve/changes.h"

/* The tile may be the top left one of a large unit. */
static void addTile(Changes *changes, Point tile)
{
    Box added = footprintAt(tile, MAX_UNIT_SIZE);
    changes->bounds = changes->any ? boxAroundBoth(changes->bounds, added) : added;
    changes->any = true;
}

static bool changesStatus(const Event *event)
{
    return event->kind == EVENT_STATUS_ON || event->kind == EVENT_STATUS_OFF;
}

bool changesSight(const Event *event)
{
    return eventHas(event, CHANGES_SIGHT) ||
           (changesStatus(event) && event->status.status->features.stats[STAT_SIGHT] != 0);
}

Changes findChanges(const Resolver *resolver, int firstEvent, bool statuses)
{
    Changes changes = {.firstEvent = firstEvent, .endEvent = resolver->events->count};
    for (int i = firstEvent; i < changes.endEvent; i++) {
        const Event *event = &resolver->events->items[i];
        if (isMovement(event)) {
            addTile(&changes, event->step.from);
            addTile(&changes, event->step.to);
        } else if (event->kind == EVENT_TERRAIN) {
            addTile(&changes, event->terrain.at);
            changes.surroundings = true;
        } else if (changesSight(event) || (statuses && changesStatus(event))) {
            EntityId id = event->kind == EVENT_PICKUP ? event->use.item : event->entity;
            const Entity *entity = entityOf(resolver->battle, id);
            bool isObjectChange = entity->type->kind == KIND_OBJECT;
            addTile(&changes, entity->at);
            changes.surroundings |= isObjectChange;
            changes.sightRange |= !isObjectChange && event->kind != EVENT_SPAWN;
        }
    }
    return changes;
}
