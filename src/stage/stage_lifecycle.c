/* Creating a stage, from a map or a saved game, and destroying it. */
#include "camera/bounds.h"
#include "stage/core/camera_input.h"
#include "stage/highlight.h"
#include "stage/stage.h"

/* A written map is zoomed out no further than this to show it whole. */
#define SMALLEST_FITTED_ZOOM 0.6

/* An arena opens wholly in view. So does a written map like one: it hides nothing, nearly fits, and
 * leaves the camera to the game. */
static void fitSmallMap(Stage *stage)
{
    const Content *content = stage->engine->content;
    const CameraScript *script = &stage->scenario->camera;
    Camera *camera = &stage->camera;
    if (stage->match.setup.map && isArena(content, stage->match.setup.map)) {
        fitWholeMap(camera, content->arenas.zoom);
    } else if (stage->scenario->map.fog == FOG_NONE && script->zones.count == 0 &&
               !script->startsInRooms &&
               fitShot(0, &camera->viewport, camera->world).zoom >= SMALLEST_FITTED_ZOOM) {
        fitWholeMap(camera, 1);
    }
}

static void openCamera(Stage *stage)
{
    const Scenario *scenario = stage->scenario;
    Rect world = {0, 0, scenario->map.width * TILE_SIZE, scenario->map.height * TILE_SIZE};
    makeRoomForPanels(stage);
    Viewport viewport = hudViewport(stage);
    initCamera(&stage->camera, &stage->engine->content->camera, &scenario->camera, world,
               &viewport);
    stage->hud.roomsByMap = scenario->camera.startsInRooms;
    followCameraOptions(stage);
    enterZoneAt(&stage->camera, homePosition(stage));
    centreCameraOn(&stage->camera, homePosition(stage), CAMERA_SNAP);
    fitSmallMap(stage);
}

/* Takes the scenario. The caller then starts the match. */
static Stage *newStage(Engine *engine, Scenario *scenario, uint64_t seed)
{
    Stage *stage = allocate(1, sizeof *stage);
    *stage = (Stage){.engine = engine, .scenario = scenario, .baseSpeed = 1, .speed = 1};
    initAi(&stage->ai);
    initPlayer(&stage->player);
    initParticles(&stage->particles, seed);
    return stage;
}

static void openMatch(Stage *stage)
{
    stage->match.notes = stage->match.setup.console ? &stage->notes : NULL;
    if (!isWatching(stage)) {
        setViewer(&stage->match, nextPersonsSide(stage, sideToMove(&stage->match.battle)));
    }
    showMatch(stage);
    openCamera(stage);
}

Stage *createStage(Engine *engine, const Setup *setup, Scenario *scenario, bool backdrop)
{
    Stage *stage = newStage(engine, scenario, setup->seed);
    stage->backdrop = backdrop;
    startMatch(&stage->match, engine->content, &scenario->map, setup, true);
    openMatch(stage);
    startFlyover(&stage->camera, homePosition(stage));
    submitCommand(stage, &(Command){.kind = COMMAND_BEGIN});
    if (findLastTurn(&stage->playback) < 0) { /* an opening has its own banner */
        announceTurn(stage);
    }
    holdStage(stage);
    return stage;
}

static Stage *takeGame(Engine *engine, SavedGame *game)
{
    Stage *stage = newStage(engine, game->scenario, game->setup.seed);
    stage->battleTicks = game->ticks;
    game->scenario = NULL;
    return stage;
}

Stage *resumeStage(Engine *engine, SavedGame *game)
{
    Stage *stage = takeGame(engine, game);
    resumeMatch(&stage->match, game);
    openMatch(stage);
    restorePrompt(stage);
    stage->hud.curtain = isHotSeat(stage);
    holdStage(stage);
    return stage;
}

/* An unfinished battle can still be continued, so its replay shows only what continuing would: the
 * view of the person who is to move, or is next. */
static void lockViewerIfUnfinished(Stage *stage, const Battle *last)
{
    Side person = nextPersonsSide(stage, sideToMove(last));
    if (last->outcome == OUTCOME_OPEN && person != SIDE_NONE) {
        stage->viewerLocked = true;
        stage->hud.curtain = isHotSeat(stage);
        setViewer(&stage->match, person);
    }
}

Stage *replayStage(Engine *engine, SavedGame *game)
{
    Stage *stage = takeGame(engine, game);
    startReplay(&stage->match, engine->content, game);
    lockViewerIfUnfinished(stage, &game->battle);
    openMatch(stage);
    holdStage(stage);
    return stage;
}

Stage *borrowStage(const Stage *owner, Side viewer)
{
    Stage *stage = newStage(owner->engine, owner->scenario, owner->match.setup.seed);
    SavedGame game = savedGameOf(&owner->match);
    startReplay(&stage->match, owner->engine->content, &game);
    setViewer(&stage->match, viewer);
    stage->backdrop = stage->isHighlight = true;
    stage->baseSpeed = owner->baseSpeed;
    return stage;
}

void destroyBorrowedStage(Stage *stage)
{
    stage->match.recording = (Recording){0};
    stage->scenario = NULL;
    destroyStage(stage);
}

SavedGame gameOf(const Stage *stage)
{
    SavedGame game = savedGameOf(&stage->match);
    game.scenario = stage->scenario;
    game.ticks = stage->battleTicks;
    return game;
}

void keepDisplayState(Stage *stage, const Stage *old)
{
    stage->backdrop = old->backdrop;
    stage->paused = old->paused;
    stage->director = (Director){.mode = old->director.mode, .leavesZoom = true};
    stage->viewerLocked = old->viewerLocked;
    stage->baseSpeed = old->baseSpeed;
    stage->ticks = old->ticks;
    stage->hud.showThinking = old->hud.showThinking;
    stage->hud.showDebug = old->hud.showDebug;
    stage->hud.stillCamera = old->hud.stillCamera;
    stage->hud.showsLog = old->hud.showsLog;
    stage->hud.showsDetails = old->hud.showsDetails;
    stage->hud.logRoom = old->hud.logRoom;
    stage->hud.curtain = old->hud.curtain;
    stage->hud.banner = (Message){0};
    memcpy(stage->hud.log, old->hud.log, sizeof stage->hud.log);
    if (old->fogLifted) {
        liftFog(stage, true);
    }
    Side viewer = old->match.viewer;
    if (viewer < stage->shown.map->sideCount &&
        (isWatching(stage) || (isHuman(stage, viewer) && !isHumanTurn(stage)))) {
        showViewOf(stage, viewer);
    }
    /* The files were changed just as the turn passed to another person. */
    if (isHotSeat(stage) && areHostile(stage->shown.map, viewer, stage->match.viewer)) {
        closeCurtain(stage);
        holdStage(stage);
        return;
    }
    keepPlayer(stage, &old->player);
    holdStage(stage);
    keepView(&stage->camera, &old->camera);
}

void dropStageGraphics(Stage *stage)
{
    dropCachedTextures(&stage->drawCache);
    if (stage->highlight) {
        dropCachedTextures(&stage->highlight->stage->drawCache);
    }
}

void destroyStage(Stage *stage)
{
    if (!stage) {
        return;
    }
    closeHighlight(stage);
    freeDrawCache(&stage->drawCache);
    freeIntents(&stage->intents);
    freeHud(&stage->hud);
    freeFog(&stage->fog);
    ARRAY_FREE(&stage->decals);
    ARRAY_FREE(&stage->markLog.marks);
    ARRAY_FREE(&stage->replayStops);
    ARRAY_FREE(&stage->notes);
    freeParticles(&stage->particles);
    ARRAY_FREE(&stage->actors);
    freeAi(&stage->ai);
    freePlayer(&stage->player);
    ARRAY_FREE(&stage->playback.events);
    freeBattle(&stage->shown);
    freeMatch(&stage->match);
    destroyScenario(stage->scenario);
    free(stage);
}
