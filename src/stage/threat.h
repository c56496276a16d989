/* The tiles that the enemies in sight could harm on their next turn, moving first if they can. */
#pragma once

#include "rules/paths.h"

/* All zeroes is empty. */
typedef struct Threat {
    uint32_t *tiles; /* for each, one bit for each enemy that reaches it; any past 32 share bits */
    Route marked;
    ARRAY(EntityId) enemies;
    Paths paths;
} Threat;

/* `view` must be the side's own. */
void findThreat(Threat *threat, const Battle *view, Side side);
void freeThreat(Threat *threat);

bool isThreatened(const Threat *threat, const Map *map, Point tile);
bool threatens(const Threat *threat, const Map *map, EntityId enemy, Point tile);
