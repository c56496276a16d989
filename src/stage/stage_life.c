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

static Stage *newStage(Engine *engine, const Setup *setup, Scenario *scenario)
{
    Stage *stage = allocate(1, sizeof *stage);
    *stage = (Stage){.engine = engine, .scenario = scenario, .baseSpeed = 1, .speed = 1};
    stage->setup = copySetup(setup, &stage->arena);
    stage->viewer = isHuman(stage, SIDE_WIZARDS)  ? SIDE_WIZARDS
                    : isHuman(stage, SIDE_GHOSTS) ? SIDE_GHOSTS
                                                  : SIDE_NONE;
    initAi(&stage->ai);
    initPlayer(&stage->player);
    initEffects(&stage->effects, setup->seed);
    return stage;
}

Stage *createStage(Engine *engine, const Setup *setup, Scenario *scenario, bool backdrop)
{
    Stage *stage = newStage(engine, setup, scenario);
    stage->backdrop = backdrop;
    Battle start;
    initBattle(&start, &scenario->map, &engine->content->rules, setup->seed);
    restoreBattle(stage, &start);
    freeBattle(&start);
    recordSnapshot(&stage->recording, &stage->battle);
    initHistory(stage);
    openCamera(stage);
    startFlyover(&stage->camera, homeOf(stage));
    announceTurn(stage);
    submitCommand(stage, &(Command){.kind = COMMAND_BEGIN});
    holdStage(stage);
    return stage;
}

static Stage *takeGame(Engine *engine, SavedGame *game)
{
    Stage *stage = newStage(engine, &game->setup, game->scenario);
    stage->recording = game->recording;
    stage->battleTicks = game->ticks;
    game->scenario = NULL;
    game->recording = (Recording){0};
    return stage;
}

/* The map's prompt is no part of the battle, but the recording says which was last given. */
static const char *lastPrompt(const Stage *stage)
{
    for (int i = stage->recording.events.count - 1; i >= 0; i--) {
        const Event *event = &stage->recording.events.items[i];
        if (event->kind == EVENT_CUE && actionOfCue(stage, event)->kind == DO_HINT) {
            return actionOfCue(stage, event)->text;
        }
    }
    return NULL;
}

Stage *resumeStage(Engine *engine, SavedGame *game)
{
    Stage *stage = takeGame(engine, game);
    noteRecording(&stage->sightings, &stage->recording, stage->recording.entries.count);
    restoreBattle(stage, &game->battle);
    Battle recorded = {0};
    if (stage->recording.entries.count > 0) {
        seekRecording(&stage->recording, stage->recording.entries.count, &recorded);
    }
    /* If the numbers have changed since, the recording no longer leads to this battle. */
    if (!recorded.map || hashBattle(&recorded) != hashBattle(&stage->battle)) {
        recordSnapshot(&stage->recording, &stage->battle);
    }
    freeBattle(&recorded);
    resumeHistory(stage, &game->turnStart, game->rewinds);
    stage->hud.prompt = lastPrompt(stage);
    stage->hud.curtain = isHuman(stage, SIDE_WIZARDS) && isHuman(stage, SIDE_GHOSTS);
    openCamera(stage);
    holdStage(stage);
    return stage;
}

Stage *replayStage(Engine *engine, SavedGame *game)
{
    Stage *stage = takeGame(engine, game);
    if (stage->recording.entries.count == 0) {
        recordSnapshot(&stage->recording, &game->battle);
    }
    stage->replay.active = true;
    stage->viewer = SIDE_NONE;
    seekReplay(stage, 1);
    initHistory(stage);
    openCamera(stage);
    holdStage(stage);
    return stage;
}

SavedGame gameOf(const Stage *stage)
{
    SavedGame game = {.setup = stage->setup,
                      .scenario = stage->scenario,
                      .battle = stage->battle,
                      .turnStart = stage->history.turnStart.battle,
                      .ticks = stage->battleTicks,
                      .recording = stage->recording};
    memcpy(game.rewinds, stage->history.rewinds, sizeof game.rewinds);
    if (stage->replay.active) {
        game.turnStart = stage->battle;
        game.recording.entries.count = stage->replay.next;
        const ReplayEntry *last = &game.recording.entries.items[stage->replay.next - 1];
        game.recording.events.count = last->firstEvent + last->eventCount;
    }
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
    freeHistory(&stage->history);
    freeRecording(&stage->recording);
    freeAi(&stage->ai);
    freePlayer(&stage->player);
    ARRAY_FREE(&stage->playback.events);
    freePaths(&stage->paths);
    freeBattle(&stage->shown);
    freeBattle(&stage->battle);
    destroyScenario(stage->scenario);
    freeArena(&stage->arena);
    free(stage);
}
