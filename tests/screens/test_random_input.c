/* Random input through every screen, with resizes, changes of focus and reloads. SDL2TBS_EVENTS
 * sets how many events, for a long run. */
#include "support/game.h"

typedef struct Monkey {
    Game *game;
    Random random;
    unsigned screensSeen;
} Monkey;

static int roll(Monkey *monkey, int count)
{
    return randomBelow(&monkey->random, count);
}

static Vec2 anyPixel(Monkey *monkey)
{
    Vec2 size = monkey->game->app->engine.pixels;
    return (Vec2){roll(monkey, (int)size.x + 20) - 10, roll(monkey, (int)size.y + 20) - 10};
}

static void clickAnyWidget(Monkey *monkey)
{
    const App *app = monkey->game->app;
    const Ui *ui = screenOf(monkey->game) == SCREEN_BATTLE ? &app->stage->hud.ui : &app->ui;
    if (ui->widgets.count > 0) {
        Rect box = ui->widgets.items[roll(monkey, ui->widgets.count)].box;
        clickAt(monkey->game, rectCentre(scaleRect(box, ui->scale)));
    }
}

static void clickNearAnyUnit(Monkey *monkey)
{
    const Stage *stage = monkey->game->app->stage;
    if (stage) {
        Point at = entityOf(&stage->shown, roll(monkey, stage->shown.entities.count))->at;
        Vec2 pixel = pixelOfTile(monkey->game, (Point){at.x + roll(monkey, 2), at.y});
        clickAt(monkey->game, pixel);
        clickAt(monkey->game, pixel);
    }
}

static void useAnyControl(Monkey *monkey)
{
    const Keymap *keymap = &monkey->game->app->engine.input.keymap;
    Control control =
        keymap->controls[roll(monkey, ACTION_COUNT)][roll(monkey, CONTROLS_PER_ACTION)];
    if (control && (monkey->game->pad || !isPadControl(control))) {
        holdControl(monkey->game, control, true);
        holdControl(monkey->game, control, roll(monkey, 30) == 0);
    }
}

static void useMouse(Monkey *monkey)
{
    movePointerTo(monkey->game, anyPixel(monkey));
    sendButton(monkey->game, 1 + roll(monkey, 5), roll(monkey, 2));
    turnWheel(monkey->game, roll(monkey, 4) == 0 ? roll(monkey, 7) - 3 : 0);
}

static void type(Monkey *monkey)
{
    const char *const texts[] = {"7", "%n", "\xe5\xb9\xbd", "../", "\"", "{count}"};
    typeText(monkey->game, texts[roll(monkey, COUNT_OF(texts))]);
    pressKey(monkey->game, roll(monkey, 2) ? SDL_SCANCODE_BACKSPACE
                                           : (SDL_Scancode)roll(monkey, SDL_NUM_SCANCODES));
}

static void waitAWhile(Monkey *monkey)
{
    runTicks(monkey->game, roll(monkey, 30));
}

static void upsetWindow(Monkey *monkey)
{
    const SDL_WindowEventID events[] = {SDL_WINDOWEVENT_FOCUS_LOST, SDL_WINDOWEVENT_FOCUS_GAINED,
                                        SDL_WINDOWEVENT_LEAVE};
    sendWindowEvent(events[roll(monkey, COUNT_OF(events))]);
    if (roll(monkey, 4) == 0) {
        resizeWindow(monkey->game, 320 + roll(monkey, 1000), 200 + roll(monkey, 600));
    } else if (roll(monkey, 4) == 0) {
        (monkey->game->pad ? unplugPad : plugPad)(monkey->game);
    } else if (roll(monkey, 8) == 0) {
        SDL_PushEvent(&(SDL_Event){.type = SDL_RENDER_DEVICE_RESET});
    }
}

static void changeFiles(Monkey *monkey)
{
    const char *const texts[] = {"andy: {hp: 3}", "andy: {abilities: [staff], move: 9}",
                                 "red_ghost: {hp: [", "red_ghost: {hp: 1, ap: 1}", "{}"};
    writeTestFile(monkey->game->fixture, "data/units.yaml", texts[roll(monkey, COUNT_OF(texts))]);
    noticeFiles(monkey->game);
    writeTestFile(monkey->game->fixture, "data/units.yaml", texts[roll(monkey, 2)]);
}

/* Left to itself it would seldom get to the end of anything. */
static void jumpAhead(Monkey *monkey)
{
    App *app = monkey->game->app;
    int where = roll(monkey, 4);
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

static void draw(Monkey *monkey)
{
    drawApp(monkey->game->app);
}

static const struct {
    int weight;
    void (*act)(Monkey *monkey);
} ACTS[] = {{300, clickAnyWidget},
            {100, clickNearAnyUnit},
            {400, useAnyControl},
            {80, useMouse},
            {30, type},
            {60, waitAWhile},
            {20, upsetWindow},
            {2, changeFiles},
            {6, jumpAhead},
            {2, draw}};

static void actAtRandom(Monkey *monkey)
{
    int i = 0;
    for (int pick = roll(monkey, 1000); pick >= ACTS[i].weight; i++) {
        pick -= ACTS[i].weight;
    }
    ACTS[i].act(monkey);
}

static int countEvent(void *count, SDL_Event *event)
{
    *(long *)count += event->type != SDL_POLLSENTINEL;
    return 0;
}

static void noteScreen(const App *app, void *context)
{
    Monkey *monkey = context;
    monkey->screensSeen |= 1U << app->screens[app->depth - 1].id;
    monkey->game->app->quit = false;
    if (app->stage && !isPlaying(&app->stage->playback)) {
        assert_int_equal(hashBattle(&app->stage->shown), hashBattle(&app->stage->match.battle));
    }
}

static void randomInputBreaksNothing(void **state)
{
    Game *game = *state;
    writeMap(game, "last", "#####\n#A.w#\n#####",
             "objectives: [{goal: survive, rounds: 1, text: Wait}]\n");
    writeTestFile(game->fixture, "data/campaigns.yaml",
                  "long_overdue: null\n"
                  "short:\n  name: Short\n  credits: [Nobody]\n  missions:\n"
                  "    - {map: last, at: [50, 50], upgrades: [gale, frying_pan],\n"
                  "       before: [{who: andy, text: Hello}]}\n");
    writeTestFile(game->fixture, "data/skirmish.yaml", "{size: [14, 12], sizes: [[14, 12]]}");
    writeTestFile(game->fixture, ".user/mods/one/data/units.yaml", "izzy: {hp: 31}");
    openGame(game);
    Monkey monkey = {.game = game, .random = seedRandom(1, STREAM_LOOKS)};
    game->app->onTick = noteScreen;
    game->app->context = &monkey;
    const char *wanted = getenv("SDL2TBS_EVENTS");
    long most = wanted ? strtol(wanted, NULL, 10) : 12000;
    long events = 0;
    SDL_AddEventWatch(countEvent, &events);
    while (events < most) {
        actAtRandom(&monkey);
    }
    SDL_DelEventWatch(countEvent, &events);
    for (ScreenId id = 0; id < SCREEN_COUNT && most >= 100000; id++) {
        /* The progress screen never shows here, where maps are waited for. */
        assert_true(monkey.screensSeen & 1U << id || id == SCREEN_LOADING);
    }
    assert_true(__builtin_popcount(monkey.screensSeen) >= 10);
}

int main(void)
{
    const struct CMUnitTest tests[] = {GAME_TEST(randomInputBreaksNothing)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
