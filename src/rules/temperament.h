/* What a unit cares about when the AI plays it. From data/temperaments.yaml;
 * content/temperament_fields.c explains each field. */
#pragma once

#include "rules/definitions.h"

struct Temperament {
    const char *id;
    int aggression;
};
