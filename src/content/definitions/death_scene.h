/* A unit's own way of dying, from data/death_scenes.yaml. death_scene_fields.c explains each field.
 * Times are in seconds, and sizes in tiles. */
#pragma once

#include "rules/state/definitions.h"

/* What the figure does until it dissolves. */
typedef enum DeathMotion {
    MOTION_STILL,
    MOTION_SHUDDER,
    MOTION_RISE,
    MOTION_SWAY,
    MOTION_SPIN
} DeathMotion;

typedef struct SceneBeat {
    double at, every;
    int times;
    Colour colour;
    const char *sound, *particle, *emblem;
    Spray spray;
    bool thrown;
    int count, shake;
    double size, emblemSize, ring, light, ray;
} SceneBeat;

struct DeathScene {
    const char *id;
    double seconds, dissolvesAt, zoom;
    DeathMotion motion;
    const char *mark;
    double markSize;
    LIST(const SceneBeat) beats;
};
