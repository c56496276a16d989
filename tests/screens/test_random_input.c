/* Random input through every screen, with resizes, changes of focus and reloads. SDL2TBS_EVENTS
 * sets how many events, for a long run. */
#include "screens/editing/editing.h"
#include "support/game.h"

typedef struct RandomPlayer {
    Game *game;
    Random random;
    uint64_t screensSeen;
} RandomPlayer;

_Static_assert(SCREEN_COUNT <= 64, "a bit for each screen");

static int roll(RandomPlayer *player, int count)
{
    return randomBelow(&player->random, count);
}

static Vec2 anyPixel(RandomPlayer *player)
{
    Vec2 size = player->game->app->engine.pixels;
    return (Vec2){roll(player, (int)size.x + 20) - 10, roll(player, (int)size.y + 20) - 10};
}

static void clickOrTap(RandomPlayer *player, Vec2 pixel)
{
    (roll(player, 4) == 0 ? tapAt : clickAt)(player->game, pixel);
}

static void clickAnyWidget(RandomPlayer *player)
{
    const App *app = player->game->app;
    const Ui *ui = screenOf(player->game) == SCREEN_BATTLE ? &app->stage->hud.ui : &app->ui;
    if (ui->widgets.count > 0) {
        Rect box = ui->widgets.items[roll(player, ui->widgets.count)].box;
        clickOrTap(player, rectCentre(scaleRect(box, ui->scale)));
    }
}

static void clickNearAnyUnit(RandomPlayer *player)
{
    const Stage *stage = player->game->app->stage;
    if (stage) {
        Point at = entityOf(&stage->shown, roll(player, stage->shown.entities.count))->at;
        Vec2 pixel = pixelOfTile(player->game, (Point){at.x + roll(player, 2), at.y});
        clickOrTap(player, pixel);
        clickOrTap(player, pixel);
    }
}

static void useAnyControl(RandomPlayer *player)
{
    const Keymap *keymap = &player->game->app->engine.input.keymap;
    Control control =
        keymap->controls[roll(player, ACTION_COUNT)][roll(player, CONTROLS_PER_ACTION)];
    if (control && (player->game->pad || !isPadControl(control))) {
        holdControl(player->game, control, true);
        holdControl(player->game, control, roll(player, 30) == 0);
    }
}

static void useMouse(RandomPlayer *player)
{
    movePointerTo(player->game, anyPixel(player));
    sendButton(player->game, 1 + roll(player, 5), roll(player, 2));
    turnWheel(player->game, roll(player, 4) == 0 ? roll(player, 7) - 3 : 0);
}

/* Events in any order, as if some had been lost. */
static void useFingers(RandomPlayer *player)
{
    const Uint32 types[] = {SDL_FINGERDOWN,   SDL_FINGERDOWN, SDL_FINGERMOTION, SDL_FINGERMOTION,
                            SDL_FINGERMOTION, SDL_FINGERUP,   FINGERS_CANCELLED};
    for (int i = roll(player, 5); i >= 0; i--) {
        useFinger(player->game, types[roll(player, COUNT_OF(types))], roll(player, 3),
                  anyPixel(player));
    }
}

static void type(RandomPlayer *player)
{
    const char *const texts[] = {"7", "%n", "\xe5\xb9\xbd", "../", "\"", "{count}"};
    typeText(player->game, texts[roll(player, COUNT_OF(texts))]);
    pressKey(player->game, roll(player, 2) ? SDL_SCANCODE_BACKSPACE
                                           : (SDL_Scancode)roll(player, SDL_NUM_SCANCODES));
}

static void waitAWhile(RandomPlayer *player)
{
    runTicks(player->game, roll(player, 30));
}

static void sendAnyWindowEvent(RandomPlayer *player)
{
    const SDL_WindowEventID events[] = {SDL_WINDOWEVENT_FOCUS_LOST, SDL_WINDOWEVENT_FOCUS_GAINED,
                                        SDL_WINDOWEVENT_LEAVE};
    sendWindowEvent(events[roll(player, COUNT_OF(events))]);
    if (roll(player, 4) == 0) {
        resizeWindow(player->game, 320 + roll(player, 1000), 200 + roll(player, 600));
    } else if (roll(player, 4) == 0) {
        (player->game->pad ? unplugPad : plugPad)(player->game);
    } else if (roll(player, 8) == 0) {
        SDL_PushEvent(&(SDL_Event){.type = SDL_RENDER_DEVICE_RESET});
    }
}

static void changeFiles(RandomPlayer *player)
{
    const char *const texts[] = {"andy: {hp: 3}", "andy: {abilities: [staff], move: 9}",
                                 "red_ghost: {hp: [", "red_ghost: {hp: 1, ap: 1}", "{}"};
    writeTestFile(player->game->fixture, "data/units.yaml", texts[roll(player, COUNT_OF(texts))]);
    reloadChangedFiles(player->game);
    writeTestFile(player->game->fixture, "data/units.yaml", texts[roll(player, 2)]);
}

/* Jumps to the title or a short battle, since random input alone would rarely finish one. */
static void jumpAhead(RandomPlayer *player)
{
    App *app = player->game->app;
    int where = roll(player, 4);
    closeEditorScreen(app);
    if (where == 0) {
        showTitle(app, 1);
    } else {
        launchBattle(app, &(Setup){.map = where == 1 ? "cellar" : "last",
                                   .campaign = where == 1 ? NULL : "short",
                                   .upgrades = "",
                                   .controllers = {CONTROLLER_HUMAN, CONTROLLER_EASY}});
    }
    app->campaign.id = formatLine("short");
}

static void draw(RandomPlayer *player)
{
    drawApp(player->game->app);
}

static const struct {
    int weight;
    void (*act)(RandomPlayer *player);
} RANDOM_STEPS[] = {{300, clickAnyWidget},
                    {100, clickNearAnyUnit},
                    {360, useAnyControl},
                    {40, useFingers},
                    {80, useMouse},
                    {30, type},
                    {60, waitAWhile},
                    {20, sendAnyWindowEvent},
                    {2, changeFiles},
                    {6, jumpAhead},
                    {2, draw}};

static void actAtRandom(RandomPlayer *player)
{
    int i = 0;
    for (int pick = roll(player, 1000); pick >= RANDOM_STEPS[i].weight; i++) {
        pick -= RANDOM_STEPS[i].weight;
    }
    RANDOM_STEPS[i].act(player);
}

static void dragAnywhere(RandomPlayer *player)
{
    Vec2 from = scaleVec(anyPixel(player), 0.7);
    dragPointer(player->game, SDL_BUTTON_LEFT, from, lerpVec(from, anyPixel(player), 0.3));
}

static void pressAnyShortcut(RandomPlayer *player)
{
    const int modifiers[] = {KMOD_NONE, KMOD_NONE, KMOD_CTRL, KMOD_CTRL | KMOD_SHIFT};
    pressChord(player->game, modifiers[roll(player, COUNT_OF(modifiers))],
               (SDL_Scancode)randomBetween(&player->random, SDL_SCANCODE_A, SDL_SCANCODE_ESCAPE));
}

/* Keeps going back to the editor, since random input soon leaves it. */
static void editAtRandom(RandomPlayer *player)
{
    static void (*const STEPS[])(RandomPlayer * player) = {
        clickAnyWidget,   clickAnyWidget, clickAnyWidget, dragAnywhere, pressAnyShortcut,
        pressAnyShortcut, useAnyControl,  useMouse,       useFingers,   type};
    static void (*const RARE_STEPS[])(RandomPlayer * player) = {draw, waitAWhile,
                                                                sendAnyWindowEvent};
    App *app = player->game->app;
    if (!app->editor) {
        openEditorScreen(app, roll(player, 2) ? "hall" : NULL);
    } else if (app->stage && roll(player, 10) == 0) {
        returnToEditor(app);
    }
    runTicks(player->game, 1);
    (roll(player, 20) == 0 ? RARE_STEPS[roll(player, COUNT_OF(RARE_STEPS))]
                           : STEPS[roll(player, COUNT_OF(STEPS))])(player);
}

static int countEvent(void *count, SDL_Event *event)
{
    *(long *)count += event->type != SDL_POLLSENTINEL;
    return 0;
}

static void noteScreen(const App *app, void *context)
{
    RandomPlayer *player = context;
    player->screensSeen |= UINT64_C(1) << app->screens[app->depth - 1].id;
    player->game->app->quit = false;
    if (app->stage && !isPlaying(&app->stage->playback)) {
        expectViewersView(app->stage);
    }
}

static void randomInputBreaksNothing(void **state)
{
    Game *game = *state;
    writeMap(game, "last", "#####\n#A.w#\n#####",
             "objectives: [{goal: survive, rounds: 1, text: Wait}]\n");
    writeTestFile(
        game->fixture, "data/campaigns.yaml",
        "long_overdue: null\n"
        "short:\n  name: Short\n  credits: [Nobody]\n  roster: [andy, izzy]\n  missions:\n"
        "    - {map: last, at: [50, 50], upgrades: [gale, frying_pan], squad: 1,\n"
        "       before: [{who: andy, text: Hello}]}\n");
    writeTestFile(game->fixture, "data/skirmish.yaml", "{size: [14, 12], sizes: [[14, 12]]}");
    writeTestFile(game->fixture, ".user/mods/one/data/units.yaml", "izzy: {hp: 31}");
    openGame(game);
    RandomPlayer player = {.game = game, .random = seedRandom(1, STREAM_COSMETIC)};
    game->app->onTick = noteScreen;
    game->app->context = &player;
    const char *wanted = getenv("SDL2TBS_EVENTS");
    long most = wanted ? strtol(wanted, NULL, 10) : 12000;
    long events = 0;
    SDL_AddEventWatch(countEvent, &events);
    while (events < most) {
        actAtRandom(&player);
    }
    SDL_DelEventWatch(countEvent, &events);
    for (ScreenId id = 0; id < SCREEN_COUNT && most >= 100000; id++) {
        /* The progress screen never shows here, where maps are waited for. */
        assert_true(player.screensSeen & UINT64_C(1) << id || id == SCREEN_LOADING);
    }
    assert_true(__builtin_popcountll(player.screensSeen) >= 10);
}

static void randomEditingBreaksNothing(void **state)
{
    Game *game = *state;
    openGame(game);
    RandomPlayer player = {.game = game, .random = seedRandom(1, STREAM_COSMETIC)};
    game->app->onTick = noteScreen;
    game->app->context = &player;
    const char *wanted = getenv("SDL2TBS_EVENTS");
    long most = wanted ? strtol(wanted, NULL, 10) : 1500;
    long events = 0;
    uint64_t mostChanges = 0;
    SDL_AddEventWatch(countEvent, &events);
    while (events < most) {
        editAtRandom(&player);
        uint64_t changes = game->app->editor ? projectRevision(game->app->editor->project) : 0;
        mostChanges = changes > mostChanges ? changes : mostChanges;
    }
    SDL_DelEventWatch(countEvent, &events);
    assert_true(mostChanges > 4);
}

int main(void)
{
    const struct CMUnitTest tests[] = {SHIPPED_GAME_TEST(randomInputBreaksNothing),
                                       GAME_TEST(randomEditingBreaksNothing)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
