/* How a stage begins, from a map or a saved game, and how it ends. */
#include "stage/beats.h"
#include "stage/camera_input.h"

/* Where the battle opens: on the first unit that the viewer has. */
static Vec2 homeOf(const Stage *stage)
{
    for (EntityId id = 0; id < stage->shown.entities.count; id++) {
        if (isUnitOf(entityOf(&stage->shown, id), homeSide(stage))) {
            return placeOf(stage, id);
        }
    }
    return rectCentre(stage->camera.world);
}

static void openCamera(Stage *stage)
{
    const Scenario *scenario = stage->scenario;
    Rect world = {0, 0, scenario->map.width * TILE_SIZE, scenario->map.height * TILE_SIZE};
    Viewport viewport = hudViewport(stage);
    initCamera(&stage->camera, &stage->engine->content->camera, &scenario->camera, world,
               &viewport);
    stage->hud.roomsByMap = scenario->camera.startsInRooms;
    followCameraOptions(stage);
    enterZoneAt(&stage->camera, homeOf(stage));
    centreCameraOn(&stage->camera, homeOf(stage), CAMERA_SNAP);
}

void changePlaces(Stage *stage, Side viewer)
{
    setViewer(stage, viewer);
    stage->hud.curtain = true;
    stage->hud.notice = (Message){0};
    memset(stage->hud.log, 0, sizeof stage->hud.log);
    /* A glide would start from where the other side stands. */
    enterZoneAt(&stage->camera, homeOf(stage));
    centreCameraOn(&stage->camera, homeOf(stage), CAMERA_SNAP);
    moveCursorTo(stage, tileAt(homeOf(stage)));
}

/* Takes the scenario. The caller then starts the match. */
static Stage *newStage(Engine *engine, Scenario *scenario, uint64_t seed)
{
    Stage *stage = allocate(1, sizeof *stage);
    *stage = (Stage){.engine = engine, .scenario = scenario, .baseSpeed = 1, .speed = 1};
    initAi(&stage->ai);
    initPlayer(&stage->player);
    initEffects(&stage->effects, seed);
    return stage;
}

static void openMatch(Stage *stage)
{
    stage->viewer = isHuman(stage, SIDE_WIZARDS)  ? SIDE_WIZARDS
                    : isHuman(stage, SIDE_GHOSTS) ? SIDE_GHOSTS
                                                  : SIDE_NONE;
    showMatch(stage);
    openCamera(stage);
}

Stage *createStage(Engine *engine, const Setup *setup, Scenario *scenario, bool backdrop)
{
    Stage *stage = newStage(engine, scenario, setup->seed);
    stage->backdrop = backdrop;
    startMatch(&stage->match, engine->content, &scenario->map, setup, true);
    openMatch(stage);
    startFlyover(&stage->camera, homeOf(stage));
    announceTurn(stage);
    submitCommand(stage, &(Command){.kind = COMMAND_BEGIN});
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

/* The map's prompt is no part of the battle, but the recording says which was last given. */
static const char *lastPrompt(const Stage *stage)
{
    for (int i = stage->match.recording.events.count - 1; i >= 0; i--) {
        const Event *event = &stage->match.recording.events.items[i];
        if (event->kind == EVENT_CUE && actionOfCue(stage, event)->kind == DO_HINT) {
            return actionOfCue(stage, event)->text;
        }
    }
    return NULL;
}

Stage *resumeStage(Engine *engine, SavedGame *game)
{
    Stage *stage = takeGame(engine, game);
    resumeMatch(&stage->match, game);
    noteRecording(&stage->sightings, &stage->match.recording, stage->match.recording.entries.count);
    openMatch(stage);
    stage->hud.prompt = lastPrompt(stage);
    stage->hud.curtain = isHuman(stage, SIDE_WIZARDS) && isHuman(stage, SIDE_GHOSTS);
    holdStage(stage);
    return stage;
}

Stage *replayStage(Engine *engine, SavedGame *game)
{
    Stage *stage = takeGame(engine, game);
    startReplay(&stage->match, engine->content, game);
    openMatch(stage);
    holdStage(stage);
    return stage;
}

SavedGame gameOf(const Stage *stage)
{
    SavedGame game = savedGameOf(&stage->match);
    game.scenario = stage->scenario;
    game.ticks = stage->battleTicks;
    return game;
}

void keepScene(Stage *stage, const Stage *old)
{
    stage->backdrop = old->backdrop;
    stage->paused = old->paused;
    stage->baseSpeed = old->baseSpeed;
    stage->ticks = old->ticks;
    stage->hud.showThinking = old->hud.showThinking;
    stage->hud.showDebug = old->hud.showDebug;
    stage->hud.curtain = old->hud.curtain;
    stage->hud.banner = (Message){0};
    memcpy(stage->hud.log, old->hud.log, sizeof stage->hud.log);
    if (isWatching(stage)) {
        setViewer(stage, old->viewer);
    }
    keepPlayer(stage, &old->player);
    holdStage(stage);
    keepView(&stage->camera, &old->camera);
}

void dropStageGraphics(Stage *stage)
{
    freeMinimap(&stage->hud.minimap);
    destroyTileArtPainter(stage->painter);
    stage->painter = NULL;
}

void destroyStage(Stage *stage)
{
    if (!stage) {
        return;
    }
    dropStageGraphics(stage);
    freeHud(&stage->hud);
    freeFog(&stage->fog);
    freeMarkedTiles(&stage->markedTiles);
    ARRAY_FREE(&stage->sightings);
    freeEffects(&stage->effects);
    ARRAY_FREE(&stage->actors);
    ARRAY_FREE(&stage->standing);
    freeAi(&stage->ai);
    freePlayer(&stage->player);
    ARRAY_FREE(&stage->playback.events);
    freeBattle(&stage->shown);
    freeMatch(&stage->match);
    destroyScenario(stage->scenario);
    free(stage);
}
