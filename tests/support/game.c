#include "support/game.h"

#include "base/hash.h"

enum { DRAG_STEPS = 8, MOST_STEPS = 2000 };

int setUpGame(void **state)
{
    void *fixture = NULL;
    setUpFixture(&fixture);
    Game *game = allocate(1, sizeof *game);
    game->fixture = fixture;
    game->userFolder = formatLine("%s/.user", game->fixture->folder.text);
    game->wander = seedRandom(1, STREAM_LOOKS);
    *state = game;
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
    game->library = (Library){.program = "test", .userFolder = game->userFolder.text};
    nameMod(&game->library, game->fixture->folder.text);
    bool opened = openLibrary(&game->library, &game->fixture->diagnostics);
    printDiagnostics(&game->fixture->diagnostics, stderr);
    assert_true(opened);
    freeDiagnostics(&game->fixture->diagnostics);
    WindowRequest window = {.size = {1280, 720}, .mute = true};
    game->app = allocate(1, sizeof *game->app);
    assert_true(openApp(game->app, &game->library, &window, setup, &game->fixture->diagnostics));
    game->app->unhurried = true;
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
    printDiagnostics(&game->app->system.problems, stderr);
    assert_int_equal(screenOf(game), SCREEN_BATTLE);
}

void closeGame(Game *game)
{
    if (game->app) {
        closeApp(game->app);
        free(game->app);
        closeLibrary(&game->library);
    }
    game->app = NULL;
    game->pad = NULL;
    game->device = DEVICE_MOUSE;
}

void writeMap(Game *game, const char *name, const char *rows, const char *more)
{
    Arena arena = {0};
    writeTestFile(game->fixture, formatLine("data/maps/%s.yaml", name).text,
                  spellOutMap(&arena, rows, more));
    freeArena(&arena);
}

Stage *playMap(Game *game, const char *rows, const char *more)
{
    writeMap(game, "test", rows, more);
    openBattle(
        game,
        &(Setup){.map = "test", .seed = 1, .controllers = {CONTROLLER_HUMAN, CONTROLLER_NORMAL}});
    runUntilIdle(game);
    return game->app->stage;
}

void runTicks(Game *game, int ticks)
{
    runAppFor(game->app, ticks);
}

static bool isAtRest(const Camera *camera)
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
                      player->request.kind == REQUEST_NONE && stage->shown.outcome == OUTCOME_OPEN;
    return isAtRest(&stage->camera) &&
           (awaitsMove || isHudModal(&stage->hud) || (stage->paused && !stage->stepping));
}

void runUntilIdle(Game *game)
{
    runTicks(game, 1);
    RUN_UNTIL(game, isIdle(game));
}

static void send(SDL_Event event)
{
    assert_int_equal(SDL_PushEvent(&event), 1);
}

void sendKey(SDL_Scancode key, bool down)
{
    send((SDL_Event){.key = {.type = down ? SDL_KEYDOWN : SDL_KEYUP,
                             .state = down,
                             .keysym = {.scancode = key, .sym = SDL_GetKeyFromScancode(key)}}});
}

void sendButton(const Game *game, int button, bool down)
{
    send((SDL_Event){.button = {.type = down ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEBUTTONUP,
                                .button = (Uint8)button,
                                .state = down,
                                .x = game->pointer.x,
                                .y = game->pointer.y}});
}

void sendWindowEvent(SDL_WindowEventID event)
{
    send((SDL_Event){.window = {.type = SDL_WINDOWEVENT, .event = (Uint8)event}});
}

void pressKey(Game *game, SDL_Scancode key)
{
    holdControl(game, (Control)key, true);
    holdControl(game, (Control)key, false);
}

void typeText(Game *game, const char *text)
{
    while (*text) {
        const char *start = text;
        nextCharacter(&text);
        SDL_Event event = {.type = SDL_TEXTINPUT};
        memcpy(event.text.text, start, (size_t)(text - start));
        send(event);
        runTicks(game, 1);
    }
}

static void pushAxis(const Game *game, int half, bool down)
{
    int axis = half / 2;
    int rest = axis >= SDL_CONTROLLER_AXIS_TRIGGERLEFT ? SDL_JOYSTICK_AXIS_MIN : 0;
    int pushed = half % 2 ? SDL_JOYSTICK_AXIS_MAX : SDL_JOYSTICK_AXIS_MIN;
    assert_int_equal(SDL_JoystickSetVirtualAxis(game->pad, axis, (Sint16)(down ? pushed : rest)),
                     0);
}

void holdControl(Game *game, Control control, bool down)
{
    if (control >= FIRST_AXIS) {
        pushAxis(game, control - FIRST_AXIS, down);
    } else if (control >= FIRST_BUTTON) {
        assert_int_equal(SDL_JoystickSetVirtualButton(game->pad, control - FIRST_BUTTON, down), 0);
    } else {
        sendKey((SDL_Scancode)control, down);
    }
    runTicks(game, 1);
}

void holdAction(Game *game, Action action, bool down)
{
    int slot = game->device == DEVICE_PAD ? KEYS_PER_ACTION : 0;
    Control control = game->app->system.input.keymap.controls[action][slot];
    if (!control) {
        fail_msg("nothing on this device does %s", ACTION_NAMES[action]);
    }
    holdControl(game, control, down);
}

void pressAction(Game *game, Action action)
{
    holdAction(game, action, true);
    holdAction(game, action, false);
}

void movePointerTo(Game *game, Vec2 pixel)
{
    game->pointer = (Point){(int)floor(pixel.x), (int)floor(pixel.y)};
    send((SDL_Event){
        .motion = {.type = SDL_MOUSEMOTION, .x = game->pointer.x, .y = game->pointer.y}});
    runTicks(game, 1);
}

static void click(Game *game, int button)
{
    sendButton(game, button, true);
    runTicks(game, 1);
    sendButton(game, button, false);
    runTicks(game, 1);
}

void clickAt(Game *game, Vec2 pixel)
{
    movePointerTo(game, pixel);
    click(game, SDL_BUTTON_LEFT);
}

void rightClick(Game *game)
{
    click(game, SDL_BUTTON_RIGHT);
}

void turnWheel(Game *game, double notches)
{
    send((SDL_Event){
        .wheel = {.type = SDL_MOUSEWHEEL, .y = (int)notches, .preciseY = (float)notches}});
    runTicks(game, 1);
}

void dragPointer(Game *game, int button, Vec2 from, Vec2 to)
{
    movePointerTo(game, from);
    sendButton(game, button, true);
    runTicks(game, 1);
    for (int i = 1; i <= DRAG_STEPS; i++) {
        movePointerTo(game, lerpVec(from, to, (double)i / DRAG_STEPS));
    }
    sendButton(game, button, false);
    runTicks(game, 1);
}

void resizeWindow(Game *game, int width, int height)
{
    SDL_SetWindowSize(game->app->system.window, width, height);
    runTicks(game, 1);
}

void plugPad(Game *game)
{
    game->pad = SDL_JoystickOpen(SDL_JoystickAttachVirtual(
        SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX, SDL_CONTROLLER_BUTTON_MAX, 0));
    assert_non_null(game->pad);
    game->device = DEVICE_PAD;
    runTicks(game, 2);
}

void unplugPad(Game *game)
{
    for (int i = SDL_NumJoysticks() - 1; i >= 0; i--) {
        if (SDL_JoystickIsVirtual(i)) {
            SDL_JoystickDetachVirtual(i);
        }
    }
    SDL_JoystickClose(game->pad);
    game->pad = NULL;
    game->device = DEVICE_MOUSE;
    runTicks(game, 1);
}

static const Ui *uiWith(const Game *game, const char *id)
{
    const App *app = game->app;
    bool inHud = screenOf(game) == SCREEN_BATTLE && !findWidget(&app->ui, id);
    return inHud ? &app->stage->hud.ui : &app->ui;
}

bool hasWidget(const Game *game, const char *id)
{
    return findWidget(uiWith(game, id), id) != NULL;
}

Rect widgetBox(const Game *game, const char *id)
{
    const Ui *ui = uiWith(game, id);
    const Widget *widget = findWidget(ui, id);
    if (!widget) {
        fail_msg("screen %d has no widget '%s'", screenOf(game), id);
        abort();
    }
    return scaleRect(widget->box, ui->scale);
}

void clickWidget(Game *game, const char *id)
{
    clickAt(game, rectCentre(widgetBox(game, id)));
}

/* Which of up, right, down and left goes most nearly that way. */
static int arrowFor(Vec2 way)
{
    return fabs(way.x) > fabs(way.y) ? (way.x > 0 ? 1 : 3) : (way.y > 0 ? 2 : 0);
}

/* Mostly towards the goal, with enough chance to get round anything in the way. */
static Action stepTowards(Game *game, const Ui *ui, Rect goal)
{
    for (int i = 0; i < ui->widgets.count; i++) {
        const Widget *from = &ui->widgets.items[i];
        if (from->id == ui->focus) {
            Vec2 way = subtractVec(rectCentre(goal), scaleVec(rectCentre(from->box), ui->scale));
            int direction = randomBetween(&game->wander, 0, 2) > 0
                                ? arrowFor(way)
                                : randomBetween(&game->wander, 0, 3);
            return (Action)(ACTION_UP + (from->takesSideways ? direction & 2 : direction));
        }
    }
    return ACTION_DOWN;
}

void reachWidget(Game *game, const char *id)
{
    Rect goal = widgetBox(game, id);
    const Ui *ui = uiWith(game, id);
    if (game->device == DEVICE_MOUSE) {
        movePointerTo(game, rectCentre(goal));
        return;
    }
    if (!ui->navigable) {
        pressAction(game, ACTION_BUTTONS);
    }
    for (int steps = 0; ui->focus != hashText(0, id); steps++) {
        if (steps == MOST_STEPS) {
            fail_msg("the focus cannot reach '%s'", id);
        }
        pressAction(game, stepTowards(game, ui, goal));
    }
}

static void confirm(Game *game)
{
    if (game->device == DEVICE_MOUSE) {
        click(game, SDL_BUTTON_LEFT);
    } else {
        pressAction(game, ACTION_CONFIRM);
    }
}

void chooseWidget(Game *game, const char *id)
{
    reachWidget(game, id);
    confirm(game);
}

Vec2 pixelOfTile(const Game *game, Point tile)
{
    View view = cameraView(&game->app->stage->camera);
    return worldToScreen(&view, tileCentre(tile));
}

static void pointAtTile(Game *game, Point tile)
{
    const Stage *stage = game->app->stage;
    if (!rectContains(stage->camera.viewport.free, pixelOfTile(game, tile))) {
        View minimap = minimapView(stage);
        clickAt(game, worldToScreen(&minimap, tileCentre(tile)));
        RUN_UNTIL(game, isAtRest(&stage->camera));
    }
    movePointerTo(game, pixelOfTile(game, tile));
}

void reachTile(Game *game, Point tile)
{
    const Cursor *cursor = &game->app->stage->hud.cursor;
    if (game->device == DEVICE_MOUSE) {
        pointAtTile(game, tile);
    }
    for (int steps = 0; game->device != DEVICE_MOUSE && steps < MOST_STEPS &&
                        !(cursor->byKeys && cursor->shown && samePoint(cursor->tile, tile));
         steps++) {
        Vec2 way = subtractVec(pixelOfTile(game, tile), pixelOfTile(game, cursor->tile));
        pressAction(game, (Action)(ACTION_CURSOR_UP + arrowFor(way)));
    }
    assert_true(cursor->shown);
    ASSERT_AT(cursor->tile, tile.x, tile.y);
}

void chooseTile(Game *game, Point tile)
{
    reachTile(game, tile);
    confirm(game);
}

void shootAt(Game *game, Point tile)
{
    chooseTile(game, tile);
    walkTo(game, tile);
}

void walkTo(Game *game, Point tile)
{
    chooseTile(game, tile);
    runUntilIdle(game);
}

void finishTurn(Game *game)
{
    int turn = game->app->stage->battle.turn;
    for (int i = 0; i < 2 && game->app->stage->battle.turn == turn; i++) {
        if (game->device == DEVICE_MOUSE) {
            clickWidget(game, "end_turn");
        } else {
            pressAction(game, ACTION_END_TURN);
        }
    }
}

void noticeFiles(Game *game)
{
    for (int look = 0; look < 2; look++) {
        game->app->watch.due = 0;
        runTicks(game, 1);
    }
}

void dropFile(Game *game, const char *path)
{
    send((SDL_Event){.drop = {.type = SDL_DROPFILE, .file = SDL_strdup(path)}});
    runTicks(game, 1); // NOLINT(clang-analyzer-unix.Malloc): whoever takes the event frees it
}

Line userFile(const Game *game, const char *name)
{
    return formatLine("%s/%s", game->userFolder.text, name);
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

uint64_t hashOnStage(const Game *game)
{
    return hashBattle(&game->app->stage->battle);
}

ScreenId screenOf(const Game *game)
{
    return topScreen(game->app)->id;
}

EntityId idOnStage(const Game *game, const char *type)
{
    return idOf(&(Fixture){.battle = game->app->stage->battle}, type);
}

const Entity *entityOnStage(const Game *game, const char *type)
{
    return entityOf(&game->app->stage->battle, idOnStage(game, type));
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
    SDL_Surface *picture = captureCanvas(&game->app->system.canvas);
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
