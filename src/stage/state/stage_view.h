/* A read-only view of a stage, which is all that draw/ and cards/ are given. It leads to the
 * battle as it has been shown so far, and never to the match, its true battle or the AI's
 * planner.
 *
 * viewOf() makes one. It borrows everything, and is valid until the stage next changes. */
#pragma once

#include "camera/camera.h"
#include "content/maps/scenario.h"
#include "engine/engine.h"
#include "stage/state/actor.h"
#include "stage/state/ai_state.h"
#include "stage/state/decals.h"
#include "stage/state/fog.h"
#include "stage/state/hud_state.h"
#include "stage/state/particles.h"
#include "stage/state/player_state.h"
#include "stage/state/shown_intents.h"
#include "stage/state/visibility.h"

typedef struct StageView {
    const Engine *engine;
    const Style *style;
    const Scenario *scenario;
    const Battle *shown; /* the viewer's view, with its ids; the true battle for a spectator */
    const ShownIntents *intents;
    const Camera *camera;
    const Actors *actors;
    const Fog *fog;
    const Decals *decals;
    const Particles *particles;
    const Player *player;
    const Hud *hud;
    /* The AI's; NULL unless its reasoning is on display. Its ids are those of the mover's view, and
     * not of `shown`: its unit is `activeUnit`. */
    const Decision *decision;

    Side viewer, homeSide; /* see Match.viewer and homeSide() */
    EntityId activeUnit;   /* see activeUnit() */
    int revision;          /* counts changes to `shown` */
    int64_t ticks;
    bool awaitsHuman; /* it is a person's turn, and no events are playing */
    bool backdrop;
    bool isRunFight; /* or the replay of one */
} StageView;

/* From the world to the minimap's box, rotated as the camera is. */
View fitMinimap(const StageView *stage);
/* The sprite, or the one that the theme has in its place. */
const char *themedSprite(const Theme *theme, const char *sprite);
Colour healthColour(const Palette *colours, const Entity *unit);
/* The side's own colour, or else the palette's for its place in the order of turns. */
Colour sideColour(const Palette *colours, const Map *map, Side side);
/* Translated. */
const char *sideName(const Strings *strings, const Map *map, Side side);
