#include "stage/state/entity_knowledge.h"

#include <assert.h>

#include "rules/query/side_view.h"

static void resize(KnownEntities *knownEntities, int count)
{
    while (knownEntities->count < count) {
        ARRAY_PUSH(knownEntities, (EntityKnowledge){0});
    }
    knownEntities->count = count;
}

/* A later arrival may have taken the id of an object that has gone. */
static bool isFromMap(const Battle *battle, EntityId id)
{
    if (id >= battle->map->placements.count) {
        return false;
    }
    const EntityType *placed = battle->map->placements.items[id].type;
    return placed->kind == KIND_UNIT || placed == entityOf(battle, id)->type;
}

void noteSnapshot(KnownEntities *knownEntities, const Battle *battle)
{
    resize(knownEntities, battle->entities.count);
    for (EntityId id = 0; id < battle->entities.count; id++) {
        const Entity *entity = entityOf(battle, id);
        EntityKnowledge *knowledge = &knownEntities->items[id];
        for (int side = 0; side < SIDE_COUNT; side++) {
            knowledge->met[side] |=
                isFromMap(battle, id) || entity->knownAs[side] || entity->lastKnown.active;
            knowledge->goneUnseen[side] &= entity->gone;
        }
        knowledge->lastKnown.active &= entity->gone;
    }
}

/* Call before the event that removes the entity. A side that sees an object go gets an
 * EVENT_NOTICE next, which clears `goneUnseen`. */
static void noteRemoval(EntityKnowledge *knowledge, const Entity *entity)
{
    for (int side = 0; side < SIDE_COUNT; side++) {
        knowledge->goneUnseen[side] = entity->type->kind == KIND_OBJECT || !entity->knownAs[side];
    }
    knowledge->lastKnown = entity->lastKnown;
}

static void dropStalePositions(KnownEntities *knownEntities, const Battle *battle)
{
    Side listener = sideToMove(battle);
    for (EntityId id = 0; id < knownEntities->count; id++) {
        LastKnownPosition *lastKnown = &knownEntities->items[id].lastKnown;
        if (lastKnown->active && entityOf(battle, id)->side != listener) {
            lastKnown->active = !isLastKnownStale(battle, lastKnown, listener);
        }
    }
}

void applyAndNoteEvent(KnownEntities *knownEntities, Battle *battle, const Event *event)
{
    assert(knownEntities->count == battle->entities.count);
    if (event->kind == EVENT_DEATH || event->kind == EVENT_PICKUP) {
        EntityId id = event->kind == EVENT_DEATH ? event->entity : event->item;
        noteRemoval(&knownEntities->items[id], entityOf(battle, id));
    }
    applyEvent(battle, event);
    if (event->kind == EVENT_TURN) {
        dropStalePositions(knownEntities, battle);
    } else if (event->kind == EVENT_SPAWN) {
        resize(knownEntities, battle->entities.count);
        knownEntities->items[event->entity] = (EntityKnowledge){0};
    } else if (event->kind == EVENT_NOTICE) {
        knownEntities->items[event->entity].met[event->notice.side] = true;
        knownEntities->items[event->entity].goneUnseen[event->notice.side] = false;
    } else if (event->kind == EVENT_LAST_KNOWN && event->lastKnown.heard) {
        knownEntities->items[event->entity].met[otherSide(entityOf(battle, event->entity)->side)] =
            true;
    }
}

void noteRecording(KnownEntities *knownEntities, const Recording *recording, int count)
{
    Battle battle = {0};
    knownEntities->count = 0;
    for (int i = 0; i < count; i++) {
        const ReplayEntry *entry = &recording->entries.items[i];
        if (entry->snapshot) {
            copyBattle(&battle, entry->snapshot);
            noteSnapshot(knownEntities, &battle);
        }
        for (int j = 0; j < entry->eventCount; j++) {
            applyAndNoteEvent(knownEntities, &battle,
                              &recording->events.items[entry->firstEvent + j]);
        }
    }
    freeBattle(&battle);
}

bool isBelievedPresent(const KnownEntities *knownEntities, const Battle *battle, Side side,
                       EntityId id)
{
    const Entity *entity = entityOf(battle, id);
    if (side == SIDE_NONE || entity->side == side) {
        return !entity->gone;
    }
    const EntityKnowledge *knowledge = &knownEntities->items[id];
    return knowledge->met[side] && (!entity->gone || knowledge->goneUnseen[side]);
}

const LastKnownPosition *lastKnownPositionOf(const KnownEntities *knownEntities,
                                             const Battle *battle, EntityId id)
{
    return entityOf(battle, id)->gone ? &knownEntities->items[id].lastKnown
                                      : &entityOf(battle, id)->lastKnown;
}
