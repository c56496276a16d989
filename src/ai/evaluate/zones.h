/* What it is worth to one unit to stand near others, or on an object: auras, and triggers that go
 * off each turn within a radius. Others' count when they would cover the unit, and its own when
 * they would cover others. Zones are plain values, good while nobody else moves. */
#pragma once

#include "ai/context/ai_context.h"

typedef struct Zone {
    Box centre;
    int radius;
    int value; /* to the unit's side, for each turn that the unit is within the radius and in line
                */
} Zone;

enum { MAX_ZONES = 24 };

enum { MAX_FOOTINGS = 4 };

/* Ground on which one of the unit's own triggers runs in each turn. */
typedef struct Footing {
    const char *tag;
    int value;
} Footing;

typedef struct Zones {
    Footing footings[MAX_FOOTINGS];
    int footingCount;
    Zone items[MAX_ZONES];
    int count;
} Zones;

/* Only those within about one turn's walk are listed. */
void listZones(Zones *zones, AiContext *ai, const Battle *battle, EntityId unit);
/* The zones' value and the ground's, to the unit, with its top left on the tile. */
int standingValue(const Zones *zones, const Battle *battle, EntityId unit, Point tile);
