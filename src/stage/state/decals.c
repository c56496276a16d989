#include "stage/state/decals.h"

void addDecal(Decals *decals, Decal decal)
{
    if (decals->count == MAX_DECALS) {
        ARRAY_REMOVE(decals, 0, 1);
    }
    ARRAY_PUSH(decals, decal);
}
