#include "stage/sightings.h"

#include "rules/query/side_view.h"

static void resize(Sightings *sightings, int count)
{
    while (sightings->count < count) {
        ARRAY_PUSH(sightings, (Sighting){0});
    }
    sightings->count = count;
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

void noteSnapshot(Sightings *sightings, const Battle *battle)
{
    resize(sightings, battle->entities.count);
    for (EntityId id = 0; id < battle->entities.count; id++) {
        const Entity *entity = entityOf(battle, id);
        Sighting *sighting = &sightings->items[id];
        for (int side = 0; side < SIDE_COUNT; side++) {
            sighting->met[side] |=
                isFromMap(battle, id) || entity->knownAs[side] || entity->lastKnown.active;
            sighting->goneUnseen[side] &= entity->gone;
        }
        sighting->lastKnown.active &= entity->gone;
    }
}

/* Call before the event that removes it. A side that sees an object go has a notice of it next. */
static void noteRemoval(Sighting *sighting, const Entity *entity)
{
    for (int side = 0; side < SIDE_COUNT; side++) {
        sighting->goneUnseen[side] = entity->type->kind == KIND_OBJECT || !entity->knownAs[side];
    }
    sighting->lastKnown = entity->lastKnown;
}

static void dropStalePositions(Sightings *sightings, const Battle *battle)
{
    Side listener = sideToMove(battle);
    for (EntityId id = 0; id < sightings->count; id++) {
        LastKnownPosition *lastKnown = &sightings->items[id].lastKnown;
        if (lastKnown->active && entityOf(battle, id)->side != listener) {
            lastKnown->active = !isLastKnownStale(battle, lastKnown, listener);
        }
    }
}

void applyAndNoteEvent(Sightings *sightings, Battle *battle, const Event *event)
{
    if (event->kind == EVENT_DEATH || event->kind == EVENT_PICKUP) {
        EntityId id = event->kind == EVENT_DEATH ? event->entity : event->item;
        noteRemoval(&sightings->items[id], entityOf(battle, id));
    }
    applyEvent(battle, event);
    if (event->kind == EVENT_TURN) {
        dropStalePositions(sightings, battle);
    } else if (event->kind == EVENT_SPAWN) {
        resize(sightings, battle->entities.count);
        sightings->items[event->entity] = (Sighting){0};
    } else if (event->kind == EVENT_NOTICE) {
        sightings->items[event->entity].met[event->notice.side] = true;
        sightings->items[event->entity].goneUnseen[event->notice.side] = false;
    } else if (event->kind == EVENT_LAST_KNOWN && event->lastKnown.heard) {
        sightings->items[event->entity].met[otherSide(entityOf(battle, event->entity)->side)] =
            true;
    }
}

void noteRecording(Sightings *sightings, const Recording *recording, int count)
{
    Battle battle = {0};
    sightings->count = 0;
    for (int i = 0; i < count; i++) {
        const ReplayEntry *entry = &recording->entries.items[i];
        if (entry->snapshot) {
            copyBattle(&battle, entry->snapshot);
            noteSnapshot(sightings, &battle);
        }
        for (int j = 0; j < entry->eventCount; j++) {
            applyAndNoteEvent(sightings, &battle, &recording->events.items[entry->firstEvent + j]);
        }
    }
    freeBattle(&battle);
}

bool isBelievedPresent(const Sightings *sightings, const Battle *battle, Side side, EntityId id)
{
    const Entity *entity = entityOf(battle, id);
    if (side == SIDE_NONE || entity->side == side) {
        return !entity->gone;
    }
    const Sighting *sighting = &sightings->items[id];
    return sighting->met[side] && (!entity->gone || sighting->goneUnseen[side]);
}

const LastKnownPosition *lastKnownPositionOf(const Sightings *sightings, const Battle *battle,
                                             EntityId id)
{
    return entityOf(battle, id)->gone ? &sightings->items[id].lastKnown
                                      : &entityOf(battle, id)->lastKnown;
}
