/* One battle on screen. The stage owns the map, the entities, the HUD and the camera, and
 * doStage() is its 60 Hz tick. It borrows the system. */
#pragma once

#include "camera/camera.h"
#include "engine/tile_art.h"
#include "match/match.h"
#include "save/save.h"
#include "stage/actors.h"
#include "stage/ai.h"
#include "stage/fog.h"
#include "stage/hud.h"
#include "stage/marked_tiles.h"
#include "stage/playback.h"
#include "stage/player.h"
#include "stage/replay.h"
#include "stage/sightings.h"
#include "stage/visual_effects.h"

struct Stage {
    Engine *engine;

    Scenario *scenario;  /* the map: terrain, fixed for the battle */
    Match match;         /* the true entities, and who plays them */
    Battle shown;        /* what the player has been shown so far */
    int revision;        /* counts changes to `shown` */
    Side viewer;         /* whose knowledge is on screen; SIDE_NONE for everything */
    Sightings sightings; /* follows `shown` */

    Playback playback;
    Camera camera;
    Hud hud;
    Player player;
    Ai ai;

    Actors actors;
    ARRAY(Standing) standing;
    Effects effects;
    Fog fog;
    MarkedTiles markedTiles;
    TileArtPainter *painter; /* for a map with its own art, once it has been drawn */

    bool backdrop;         /* behind the title: no HUD and no sound effects */
    bool paused;           /* by a spectator */
    bool stepping;         /* while paused, until one more action has been shown */
    bool finished;         /* the battle has ended, and so has the pause after it */
    double baseSpeed;      /* the command line's, or a spectator's */
    double speed;          /* with the options, on this tick */
    int refusedAiCommands; /* each is a bug in the AI */
    int64_t ticks, logicTicks, battleTicks;
};

/* Takes ownership of the scenario. */
Stage *createStage(Engine *engine, const Setup *setup, Scenario *scenario, bool backdrop);
/* These take the game's scenario and recording. One carries on; the other plays the recording. */
Stage *resumeStage(Engine *engine, SavedGame *game);
Stage *replayStage(Engine *engine, SavedGame *game);
void destroyStage(Stage *stage);
/* Borrows from the stage. Its label is left empty. */
SavedGame gameOf(const Stage *stage);
/* Takes on what was on screen in a stage that this one replaces, as after a reload. */
void keepScene(Stage *stage, const Stage *old);

void doStage(Stage *stage, const Input *input);
/* In place of doStage() while a menu is over it: nothing moves, but it still fits the window. */
void holdStage(Stage *stage);
/* `between` is how far the frame is from the last tick to the next. */
void drawStage(Stage *stage, double between);
/* Call before the system's textures are lost. */
void dropStageGraphics(Stage *stage);
/* One frame of a map as it starts, with no fog and no HUD. It needs no stage and no window. */
void drawWholeMap(Engine *engine, Scenario *scenario, const View *view);

/* The one way in which play changes the battle. Playback must be idle. */
Refusal submitCommand(Stage *stage, const Command *command);
/* Shows the match as it is now, at once. Call when it has jumped, as after an undo. */
void showMatch(Stage *stage);
/* Starts to show the events of the match's last command. */
void showEvents(Stage *stage);
void setViewer(Stage *stage, Side viewer);
/* Hands the screen to the other person behind a curtain, with no trace of the last one's turn. */
void changePlaces(Stage *stage, Side viewer);

/* True if tiles are too small for their art, and the map is drawn in flat colours. */
bool isDrawnPlain(const Stage *stage, const View *view);
/* A sound from a place in the world, to the left or right as the camera has it. */
void playSoundAt(Stage *stage, const char *sound, Vec2 world);

/* stage_view.c */

bool isHuman(const Stage *stage, Side side);
bool isHumanTurn(const Stage *stage);
/* True if no person plays either side. */
bool isWatching(const Stage *stage);

/* What the viewer believes the entity to be; NULL if it is hidden or gone. */
const EntityType *shownAs(const Stage *stage, EntityId id);
/* True if the viewer can see the tile now. */
bool isInSight(const Stage *stage, Point tile);
bool isKnownGround(const Stage *stage, Point tile);
/* True if the viewer can see the entity now, and does not merely remember it. */
bool isEntityInSight(const Stage *stage, EntityId id);
/* True if an exit of the wizards' objective is drawn. */
bool showsExit(const Stage *stage, int objective);
/* The unit, or else the object, that the viewer believes is on the tile. */
EntityId shownAt(const Stage *stage, Point tile);
/* The sprite, or the one that the theme has in its place. */
const char *themedSprite(const Theme *theme, const char *sprite);
/* The unit whose turn it is: the player's selection, or the AI's actor. May be NO_ENTITY. */
EntityId spotlitUnit(const Stage *stage);
/* The side whose fortunes are "ours": the viewer's, or the wizards' for a spectator. */
Side homeSide(const Stage *stage);

/* The middle of its tile, in the world. */
static inline Vec2 placeOf(const Stage *stage, EntityId id)
{
    return tileCentre(entityOf(&stage->shown, id)->at);
}

static inline const Style *styleOf(const Stage *stage)
{
    return &stage->engine->content->style;
}
