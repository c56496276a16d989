#include "stage/state/replay_stops.h"

bool isUnitAction(const Command *command)
{
    return commandHas(command, NEEDS_UNIT) && commandHas(command, NEEDS_TILE);
}

static Side openingAfter(const Recording *recording, const ReplayEntry *entry, Side opening)
{
    for (int i = 0; i < entry->eventCount; i++) {
        const Event *event = &recording->events.items[entry->firstEvent + i];
        opening = event->kind == EVENT_OPENING ? event->turn.side : opening;
    }
    return entry->snapshot ? entry->snapshot->opening : opening;
}

static int turnAfter(const Recording *recording, const ReplayEntry *entry, int turn, int sideCount)
{
    for (int i = 0; i < entry->eventCount; i++) {
        const Event *event = &recording->events.items[entry->firstEvent + i];
        if (event->kind == EVENT_TURN) {
            turn += 1 + (event->turn.side + sideCount - 1 - turn % sideCount) % sideCount;
        }
    }
    return entry->snapshot ? entry->snapshot->turn : turn;
}

void findReplayStops(ReplayStops *stops, const Recording *recording, Side viewer)
{
    const Battle *start = recording->entries.items[0].snapshot;
    const Map *map = start->map;
    int turn = start->turn;
    Side opening = start->opening;
    int round = roundOf(start);
    bool hidden = false;
    stops->count = 0;
    for (int count = 1; count <= recording->entries.count; count++) {
        const ReplayEntry *entry = &recording->entries.items[count - 1];
        bool wasHidden = hidden;
        bool last = count == recording->entries.count;
        turn = turnAfter(recording, entry, turn, map->sideCount);
        opening = openingAfter(recording, entry, opening);
        hidden = areHostile(map, viewer, (turn + opening) % map->sideCount);
        if (hidden && wasHidden && !last) {
            continue;
        }
        ReplayStop stop = {.entries = count,
                           .startsRound = turn / map->sideCount + 1 > round,
                           .precedesAction =
                               !last &&
                               (hidden || (!entry[1].snapshot && isUnitAction(&entry[1].command)))};
        ARRAY_PUSH(stops, stop);
        round = turn / map->sideCount + 1;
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
