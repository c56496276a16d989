#include "stage/state/replay_stops.h"

bool isUnitAction(const Command *command)
{
    return commandHas(command, NEEDS_UNIT) && commandHas(command, NEEDS_TILE);
}

static int turnAfter(const Recording *recording, const ReplayEntry *entry, int turn)
{
    for (int i = 0; i < entry->eventCount; i++) {
        turn += recording->events.items[entry->firstEvent + i].kind == EVENT_TURN;
    }
    return entry->snapshot ? entry->snapshot->turn : turn;
}

void findReplayStops(ReplayStops *stops, const Recording *recording, Side viewer)
{
    const Map *map = recording->entries.items[0].snapshot->map;
    stops->count = 0;
    for (int count = 1, turn = -1; count <= recording->entries.count; count++) {
        const ReplayEntry *entry = &recording->entries.items[count - 1];
        int before = turn;
        turn = turnAfter(recording, entry, turn);
        bool hidden = areHostile(map, viewer, turn % map->sideCount);
        bool last = count == recording->entries.count;
        if (hidden && turn == before && !last) {
            continue;
        }
        ReplayStop stop = {
            .entries = count,
            .startsRound = !entry->snapshot && turn / map->sideCount > before / map->sideCount,
            .precedesAction =
                !last && (hidden || (!entry[1].snapshot && isUnitAction(&entry[1].command)))};
        ARRAY_PUSH(stops, stop);
    }
}

int stopReachedAt(const ReplayStops *stops, int entries)
{
    int index = 0;
    while (index + 1 < stops->count && stops->items[index + 1].entries <= entries) {
        index++;
    }
    return index;
}
