/* Options, key bindings and languages, and window events such as a lost render device. */
#include "support/game.h"

static const char HALL[] = "########\n#A....r#\n########";

static void optionsApplyAtOnceAndAreRemembered(void **state)
{
    Game *game = *state;
    openGame(game);
    resizeWindow(game, 1920, 1080);
    const Engine *engine = &game->app->engine;
    double points = engine->pointScale;
    double map = engine->mapScale;
    game->device = DEVICE_KEYBOARD;
    chooseWidget(game, "menu.options");
    chooseWidget(game, "options.interface_scale");
    assert_true(engine->pointScale > points && engine->mapScale == map);
    chooseWidget(game, "options.colour_blind");
    assert_ptr_equal(paletteOf(engine), &engine->content->style.colourBlind);
    chooseWidget(game, "options.language");
    assert_true(showsText(game, "Язык"));

    openGame(game);
    assert_true(game->app->engine.settings.colourBlind);
    assert_int_equal(game->app->engine.settings.interfaceScale, 125);
    assert_true(showsText(game, "Настройки"));
}

static void aMissingLineFallsBackToEnglish(void **state)
{
    Game *game = *state;
    writeTestFile(game->fixture, "data/text/nl/interface.yaml", "menu: {quit: Stoppen}");
    writeTestFile(game->fixture, ".user/settings.yaml", "format: 1\nlanguage: nl\n");
    openGame(game);
    assert_true(showsText(game, "Stoppen"));
    assert_true(showsText(game, "Skirmish"));
}

static void rebind(Game *game, const char *binding, SDL_Scancode key)
{
    while (!hasWidget(game, binding)) {
        chooseWidget(game, "page.next");
    }
    chooseWidget(game, binding);
    pressKey(game, key);
}

static void aRebindingShowsItsConflictAndLasts(void **state)
{
    Game *game = *state;
    openGame(game);
    chooseWidget(game, "menu.options");
    chooseWidget(game, "options.controls");
    rebind(game, "end_turn 0", SDL_SCANCODE_Z);
    assert_true(showsText(game, "shares this with"));
    rebind(game, "end_turn 0", SDL_SCANCODE_Y);
    assert_false(showsText(game, "shares this with"));

    Stage *stage = playMap(game, HALL, "");
    pressKey(game, SDL_SCANCODE_SPACE);
    assert_false(stage->player.askingEnd);
    pressKey(game, SDL_SCANCODE_Y);
    assert_true(showsText(game, "Press Y again"));
}

static void promptsFollowTheLastDevice(void **state)
{
    Game *game = *state;
    playMap(game, HALL, "");
    assert_true(showsText(game, "Space"));
    plugPad(game);
    pressAction(game, ACTION_CURSOR_RIGHT);
    assert_false(showsText(game, "Space"));
    assert_true(showsText(game, "RB"));
    unplugPad(game);
    pressAction(game, ACTION_CURSOR_LEFT);
    assert_true(showsText(game, "Space"));
}

static void keysGoByPositionWhateverTheyType(void **state)
{
    Game *game = *state;
    Stage *stage = playMap(game, HALL, "");
    const SDL_Keycode cyrillicIe = 0x435;
    SDL_Event event = {
        .key = {.type = SDL_KEYDOWN, .keysym = {.scancode = SDL_SCANCODE_T, .sym = cyrillicIe}}};
    assert_int_equal(SDL_PushEvent(&event), 1);
    runTicks(game, 1);
    assert_true(stage->player.showThreat);
    assert_string_equal(keycapOf(cyrillicIe).text, "Е");
    assert_string_equal(keycapOf(0xf6).text, "Ö");
    assert_string_equal(keycapOf(0xdf).text, "ß");
}

static void aLostRenderDeviceChangesNoPixel(void **state)
{
    Game *game = *state;
    playMap(game, HALL, "");
    uint64_t before = hashPicture(game);
    assert_int_equal(SDL_PushEvent(&(SDL_Event){.type = SDL_RENDER_DEVICE_RESET}), 1);
    pumpEvents(game->app);
    assert_int_equal(game->app->engine.art.loaded.count, 0);
    assert_int_equal(hashPicture(game), before);
}

static void quitSoon(const App *app, void *context)
{
    (void)context;
    if (app->ticks == 1) {
        SDL_PushEvent(&(SDL_Event){.type = SDL_QUIT});
    }
}

static void aHiddenWindowIsNotDrawn(void **state)
{
    Game *game = *state;
    for (int hidden = 0; hidden < 2; hidden++) {
        openBattle(game, &(Setup){.controllers = {CONTROLLER_HUMAN, CONTROLLER_EASY}});
        (hidden ? SDL_HideWindow : SDL_ShowWindow)(game->app->engine.window);
        game->app->onTick = quitSoon;
        runApp(game->app);
        assert_int_equal(game->app->engine.canvas.quads == 0, hidden);
    }
}

static void textInputIsOnOnlyInATextField(void **state)
{
    Game *game = *state;
    playMap(game, HALL, "");
    assert_false(SDL_IsTextInputActive());
    chooseWidget(game, "menu");
    chooseWidget(game, "saves.save_title");
    runTicks(game, 1);
    assert_true(SDL_IsTextInputActive());
    pressAction(game, ACTION_CANCEL);
    assert_false(SDL_IsTextInputActive());
}

static void droppedTextIsFreed(void **state)
{
    Game *game = *state;
    openGame(game);
    int before = SDL_GetNumAllocations();
    SDL_Event drop = {.drop = {.type = SDL_DROPTEXT, .file = SDL_strdup("words")}};
    assert_int_equal(SDL_PushEvent(&drop), 1);
    pumpEvents(game->app);
    assert_int_equal(SDL_GetNumAllocations(), before);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        GAME_TEST(optionsApplyAtOnceAndAreRemembered),
        GAME_TEST(aMissingLineFallsBackToEnglish),
        GAME_TEST(aRebindingShowsItsConflictAndLasts),
        GAME_TEST(promptsFollowTheLastDevice),
        GAME_TEST(keysGoByPositionWhateverTheyType),
        GAME_TEST(aLostRenderDeviceChangesNoPixel),
        GAME_TEST(aHiddenWindowIsNotDrawn),
        GAME_TEST(textInputIsOnOnlyInATextField),
        GAME_TEST(droppedTextIsFreed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
