/* The intents and other delayed casts as the player sees them: what the end of the turn will do,
 * and the tiles of each. They are worked out from what the viewer knows, and only when that
 * changes. The stage has one for the battle as it stands, and the preview has one for after its
 * commands. */
#pragma once

#include "rules/turn_forecast.h"
#include "stage/state/tile_set.h"

typedef struct ShownIntent {
    const IntentForecast *forecast; /* in the same ShownIntents */
    TileSet tiles;                  /* its area, and the way there if it is a projectile */
    Point flightEnd;                /* how far a projectile would fly if no unit were in its way */
    Range damage;                   /* to each victim, before armour and shields */
    /* It is cancelled only because an earlier one kills its target, and so is still a threat. */
    bool isOverkill;
} ShownIntent;

/* All zeroes is empty. It owns all that it holds. */
typedef struct ShownIntents {
    int revision; /* of the stage, when they were found */
    TurnForecast turn;
    ARRAY(ShownIntent) list; /* one for each of turn.intents, in the same order */
    TileSet blasts;          /* of the explosions and spreading damage that they set off */
    Forecaster forecaster;
    Battle scratch;
    Route area; /* scratch */
} ShownIntents;

/* Brings them up to date, if the revision has changed. */
void refreshIntents(ShownIntents *intents, const Battle *shown, int revision);
/* Finds them as they would be after the commands. */
void previewIntents(ShownIntents *intents, const Battle *view, CommandSource next, void *context);
void freeIntents(ShownIntents *intents);

/* True if a unit that the viewer cannot see announced it. Only its tiles and damage are shown. */
static inline bool hasHiddenCaster(const ShownIntent *intent)
{
    const DelayedCast *cast = &intent->forecast->cast;
    return cast->caster == NO_ENTITY && cast->side != SIDE_NONE;
}

/* True if it marks the ground for units to arrive on. */
bool isWave(const ShownIntent *intent);

/* True if it will do nothing at all. */
static inline bool isStopped(const ShownIntent *intent)
{
    return intent->forecast->result == UNMARK_BLOCKED ||
           (intent->forecast->result == UNMARK_CANCELLED && !intent->isOverkill);
}
