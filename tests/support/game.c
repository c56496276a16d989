#include "support/game.h"

#include "base/hash.h"

int setUpGame(void **state)
{
    void *fixture = NULL;
    setUpFixture(&fixture);
    Game *game = allocate(1, sizeof *game);
    game->fixture = fixture;
    game->userFolder = formatLine("%s/.user", game->fixture->folder.text);
    game->focusRandom = seedRandom(1, STREAM_COSMETIC);
    *state = game;
    return 0;
}

int setUpShippedGame(void **state)
{
    setUpGame(state);
    ((Game *)*state)->fixture->gameFolder = SOURCE_FOLDER;
    return 0;
}

int tearDownGame(void **state)
{
    Game *game = *state;
    closeGame(game);
    void *fixture = game->fixture;
    free(game);
    return tearDownFixture(&fixture);
}

static void openWindow(Game *game, const Setup *setup)
{
    closeGame(game);
    SDL_setenv("SDL_VIDEODRIVER", "dummy", true);
    SDL_setenv("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1", true);
    game->modManager = (ModManager){.program = "test",
                                    .gameFolder = game->fixture->gameFolder,
                                    .userFolder = game->userFolder.text};
    addNamedMod(&game->modManager, game->fixture->folder.text);
    bool opened = openModManager(&game->modManager, &game->fixture->diagnostics);
    printDiagnostics(&game->fixture->diagnostics, stderr);
    assert_true(opened);
    freeDiagnostics(&game->fixture->diagnostics);
    WindowRequest window = {.size = {1280, 720}, .mute = true};
    game->app = allocate(1, sizeof *game->app);
    assert_true(openApp(game->app, &game->modManager, &window, setup, &game->fixture->diagnostics));
    game->app->deterministic = true;
}

void openGame(Game *game)
{
    openWindow(game, &(Setup){.seed = 1, .controllers = {CONTROLLER_HUMAN, CONTROLLER_NORMAL}});
    showTitle(game->app, 1);
    runTicks(game, 1);
}

void openBattle(Game *game, const Setup *setup)
{
    openWindow(game, setup);
    launchBattle(game->app, setup);
    printDiagnostics(&game->app->engine.problems, stderr);
    assert_int_equal(screenOf(game), SCREEN_BATTLE);
}

bool closeGame(Game *game)
{
    bool allWritten = true;
    if (game->app) {
        allWritten = closeApp(game->app);
        free(game->app);
        closeModManager(&game->modManager);
    }
    game->app = NULL;
    game->pad = NULL;
    game->device = DEVICE_MOUSE;
    return allWritten;
}

void writeMap(Game *game, const char *name, const char *rows, const char *more)
{
    Arena arena = {0};
    writeTestFile(game->fixture, formatLine("data/maps/%s.yaml", name).text,
                  formatMapFile(&arena, rows, more));
    freeArena(&arena);
}

Stage *playMap(Game *game, const char *rows, const char *more)
{
    return playMapWith(game, rows, more, (Controller[]){CONTROLLER_HUMAN, CONTROLLER_NORMAL}, 2);
}

Stage *playMapWith(Game *game, const char *rows, const char *more, const Controller *controllers,
                   int count)
{
    Setup setup = {.map = "test", .seed = 1};
    for (Side side = 0; side < MAX_SIDES; side++) {
        setup.controllers[side] = side < count ? controllers[side] : CONTROLLER_DEFAULT;
    }
    writeMap(game, "test", rows, more);
    openBattle(game, &setup);
    runUntilIdle(game);
    return game->app->stage;
}

void runTicks(Game *game, int ticks)
{
    runAppFor(game->app, ticks);
    assert_true(!game->app->stage || game->app->stage->refusedAiCommands == 0);
}

bool isAtRest(const Camera *camera)
{
    return !camera->scrolling && !camera->flyover.active && !isGliding(&camera->glide) &&
           !isGliding(&camera->blend) && camera->shot.zoom == camera->previous.zoom &&
           camera->shot.angle == camera->previous.angle &&
           vecDistance(camera->shot.centre, camera->previous.centre) == 0;
}

bool isIdle(const Game *game)
{
    const Stage *stage = game->app->stage;
    if (screenOf(game) != SCREEN_BATTLE) {
        return true;
    }
    const Player *player = &stage->player;
    bool awaitsMove = isHumanTurn(stage) && !isPlaying(&stage->playback) && player->settled &&
                      player->turn == stage->shown.turn && !hasOrders(player) &&
                      !player->walksToUse && player->request.kind == REQUEST_NONE &&
                      stage->shown.outcome == OUTCOME_OPEN;
    return isAtRest(&stage->camera) &&
           (awaitsMove || isHudModal(&stage->hud) || (stage->paused && !stage->stepping));
}

void runUntilIdle(Game *game)
{
    runTicks(game, 1);
    RUN_UNTIL(game, isIdle(game));
}

void reloadChangedFiles(Game *game)
{
    for (int poll = 0; poll < 2; poll++) {
        game->app->watch.due = 0;
        runTicks(game, 1);
    }
}

Line userFile(const Game *game, const char *name)
{
    return formatLine("%s/%s", game->userFolder.text, name);
}

Line newestAutosave(Game *game)
{
    FileList list = {0};
    listFiles(&list, userFile(game, "saves/").text, AUTOSAVE, SAVE_ENDING);
    assert_true(list.files.count > 0);
    Line path = formatLine("%s", list.files.items[0].path);
    freeFileList(&list);
    return path;
}

bool showsProblem(const Game *game, const char *text)
{
    const Diagnostics *problems = &game->app->problems;
    for (int i = 0; i < problems->list.count; i++) {
        if (strstr(describeDiagnostic(&problems->list.items[i]).text, text)) {
            return true;
        }
    }
    return false;
}

bool hasLogged(const Game *game, const char *text)
{
    for (int i = 0; i < LOG_LINES; i++) {
        if (strstr(game->app->stage->hud.log[i].text.text, text)) {
            return true;
        }
    }
    return false;
}

void expectViewersView(const Stage *stage)
{
    Battle view = {0};
    takeShownBattle(&stage->match, &view);
    uint64_t hash = hashBattle(&view);
    freeBattle(&view);
    assert_int_equal(hashBattle(&stage->shown), hash);
    assert_int_equal(stage->shown.isView, stage->match.viewer != SIDE_NONE);
}

uint64_t hashOnStage(const Game *game)
{
    return hashBattle(&game->app->stage->match.battle);
}

ScreenId screenOf(const Game *game)
{
    return topScreen(game->app)->id;
}

EntityId idOnStage(const Game *game, const char *type)
{
    return idOf(&(Fixture){.battle = game->app->stage->match.battle}, type);
}

const Entity *entityOnStage(const Game *game, const char *type)
{
    return entityOf(&game->app->stage->match.battle, idOnStage(game, type));
}

static bool hasText(const Ui *ui, const char *text)
{
    for (int i = 0; i < ui->elements.count; i++) {
        const Element *element = &ui->elements.items[i];
        if (element->kind == ELEMENT_TEXT && strstr(element->text.text, text)) {
            return true;
        }
    }
    return false;
}

bool showsText(const Game *game, const char *text)
{
    const App *app = game->app;
    return hasText(&app->ui, text) || (app->stage && hasText(&app->stage->hud.ui, text));
}

SDL_Surface *capturePicture(Game *game)
{
    drawApp(game->app);
    SDL_Surface *picture = captureCanvas(&game->app->engine.canvas);
    assert_non_null(picture);
    return picture;
}

uint64_t hashPicture(Game *game)
{
    SDL_Surface *picture = capturePicture(game);
    const uint32_t *pixels = picture->pixels;
    uint64_t hash = 0;
    for (int i = 0; i < picture->w * picture->h; i++) {
        hash = hashNumber(hash, pixels[i]);
    }
    SDL_FreeSurface(picture);
    return hash;
}
