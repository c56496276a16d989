/* The sides of a battle. Each takes its own turn, and is played by a person or by the AI. Sides in
 * one team share what they see and win together; all others are hostile to them. */
#pragma once

#include <stdbool.h>

#include "base/allocation.h"
#include "base/colour.h"

/* An index into a map's sides. The wizards and the ghosts are always the first two. */
typedef int Side;
enum { SIDE_NONE = -1, SIDE_WIZARDS, SIDE_GHOSTS, MAX_SIDES = 8 };

/* A team is identified by the first side in it, so the wizards' team is SIDE_WIZARDS. */
typedef Side Team;

#define WIZARDS_ID "wizards"
#define GHOSTS_ID "ghosts"

/* A side, as data/sides.yaml or a map defines it. */
typedef struct Faction {
    const char *id, *name;
    const char *teamName; /* NULL for the team that is named after its own id */
    bool neutral;         /* it fights, but nobody has to beat it, and it cannot win */
    LIST(const struct Status *) relics; /* each of its units carries them */

    const char *player; /* who plays it unless the setup says otherwise; may be NULL */
    Colour colour;
} Faction;
