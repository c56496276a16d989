/* What a unit cares about when the AI plays it. From data/temperaments.yaml;
 * content/definitions/temperament_fields.c explains each field. */
#pragma once

#include "rules/state/definitions.h"

struct Temperament {
    const char *id;
    int aggression, caution, care, thrift, worth;     /* percent */
    int pursuit, shyness, cohesion, wander, mischief; /* points, at 100 to a hit point */
    int range, vigilance, detour;                     /* tiles */
    bool explores, fetches;
};

/* True for a unit that is meant to take blows, such as a summoned one. */
static inline bool isExpendable(const EntityType *unit)
{
    return unit->temperament->worth < 100;
}
