/* The records of data/campaigns.yaml and data/upgrades.yaml, which belong to the Content.
 * campaign_fields.c explains each field. */
#pragma once

#include "rules/state/map.h"

typedef struct Upgrade {
    const char *id, *name, *help, *icon;
    const EntityType *unit;
    int ammo;
    Features features; /* added to the unit's type */
    const Ability *learns, *forgets;
} Upgrade;

typedef struct Speech {
    const Speaker *who;
    const char *text, *mood;
} Speech;

typedef LIST(const Speech) Dialogue;

typedef struct Chapter {
    const char *map;
    Point at;
    Dialogue before, after;
    LIST(const Upgrade *) upgrades;
} Chapter;

typedef struct Campaign {
    const char *id, *name;
    const char *picture;
    LIST(const Chapter) chapters;
    LIST(const Upgrade *) easyUpgrades;
    LIST(const char *) credits;
} Campaign;

enum { MAX_CHAPTERS = 64 };
