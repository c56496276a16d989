#include "stage/state/decals.h"

void addDecal(Decals *decals, Decal decal)
{
    if (decals->count == MAX_DECALS) {
        ARRAY_REMOVE(decals, 0, 1);
    }
    ARRAY_PUSH(decals, decal);
}

void dropDecalsAfter(Decals *decals, int entries)
{
    while (decals->count > 0 && decals->items[decals->count - 1].entries > entries) {
        decals->count--;
    }
}

bool isDecalKnownTo(const Decal *decal, const Map *map, Side viewer)
{
    return viewer == SIDE_NONE ||
           (decal->viewer != SIDE_NONE && areAllied(map, decal->viewer, viewer));
}
