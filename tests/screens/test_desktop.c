/* The game and the desktop: its language, keyboard, input method, screensaver and sound device. */
#include "support/game.h"

#define HALL "#########\n#A.....w#\n#########"

/* As if a person had started the game on a desktop with that locale. */
static const char *languageFor(Game *game, const char *locale)
{
    Engine *engine = &game->app->engine;
    SDL_setenv("LANG", locale, true);
    SDL_setenv("LANGUAGE", "", true);
    SDL_setenv("LC_ALL", "", true);
    SDL_setenv("LC_MESSAGES", "", true);
    engine->interactive = true;
    reloadStrings(engine);
    runTicks(game, 1);
    return engine->language.text;
}

static void theSystemsLanguageIsMatchedToATranslation(void **state)
{
    Game *game = *state;
    writeTestFile(game->fixture, "data/text/pt/a.yaml", "menu: {quit: Sair}");
    writeTestFile(game->fixture, "data/text/pt-BR/a.yaml", "menu: {quit: Sair}");
    writeTestFile(game->fixture, "data/text/zh_Hant/a.yaml", "menu: {quit: 離開}");
    writeTestFile(game->fixture, "data/text/nl_NL/a.yaml", "menu: {quit: Stoppen}");
    SDL_setenv("LANG", "de_DE.UTF-8", true);
    openGame(game);
    assert_true(showsText(game, "Options"));
    assert_string_equal(languageFor(game, "de_AT.UTF-8"), "de");
    assert_true(showsText(game, "Optionen"));
    assert_string_equal(languageFor(game, "pt_BR.UTF-8"), "pt-BR");
    assert_string_equal(languageFor(game, "pt_PT"), "pt");
    assert_string_equal(languageFor(game, "nl_BE"), "nl_NL");
    assert_string_equal(languageFor(game, "zh_CN.UTF-8"), "zh");
    assert_string_equal(languageFor(game, "zh-Hans-CN"), "zh");
    assert_string_equal(languageFor(game, "zh_HK"), "zh_Hant");
    assert_string_equal(languageFor(game, "zh-Hant-TW"), "zh_Hant");
    assert_string_equal(languageFor(game, "ja_JP.UTF-8"), "en");
    assert_string_equal(languageFor(game, "C"), "en");
}

static void localeVariablesAreReadInOrder(void **state)
{
    Game *game = *state;
    openGame(game);
    const char *const names[] = {"LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"};
    const char *const cases[][5] = {{"ja::de:en", "en_GB", "en_GB", "en_GB", "de"},
                                    {"", "de_DE@euro", "en_GB", "en_GB", "de"},
                                    {"", "C", "de_DE", "de_DE", "en"},
                                    {"", "", "de_DE.UTF-8", "en_GB", "de"},
                                    {"", "", "", "de", "de"}};
    game->app->engine.interactive = true;
    for (int i = 0; i < COUNT_OF(cases); i++) {
        for (int j = 0; j < COUNT_OF(names); j++) {
            SDL_setenv(names[j], cases[i][j], true);
        }
        reloadStrings(&game->app->engine);
        assert_string_equal(game->app->engine.language.text, cases[i][4]);
    }
}

static void onlyALanguageThatThePlayerChoseIsKept(void **state)
{
    Game *game = *state;
    openGame(game);
    languageFor(game, "de_DE.UTF-8");
    chooseWidget(game, "menu.options");
    chooseWidget(game, "options.colour_blind");

    openGame(game);
    assert_string_equal(languageFor(game, "en_GB.UTF-8"), "en");
    assert_string_equal(languageFor(game, "de_DE.UTF-8"), "de");
    game->device = DEVICE_KEYBOARD;
    chooseWidget(game, "menu.options");
    chooseWidget(game, "options.language");
    assert_true(showsText(game, "Language"));

    openGame(game);
    assert_string_equal(languageFor(game, "de_DE.UTF-8"), "en");
}

static void everyKeyIsSavedAndLoadsAgain(void **state)
{
    enum { SLOTS = ACTION_COUNT * KEYS_PER_ACTION };
    Game *game = *state;
    openGame(game);
    Engine *engine = &game->app->engine;
    for (Control first = 1; first < FIRST_BUTTON; first += SLOTS) {
        Keymap bound = {0};
        for (int i = 0; i < SLOTS && first + i < FIRST_BUTTON; i++) {
            bound.controls[i / KEYS_PER_ACTION][i % KEYS_PER_ACTION] = first + i;
        }
        describeKeymap(&bound, &engine->settings.controls, &engine->settings.arena);
        commitSettings(engine);
        Settings settings;
        loadSettings(&settings, engine->userFolder, engine->content, &engine->problems);
        Keymap loaded;
        buildKeymap(&loaded, &settings.controls, &engine->problems);
        freeSettings(&settings);
        printDiagnostics(&engine->problems, stderr);
        assert_int_equal(engine->problems.list.count, 0);
        assert_memory_equal(&loaded, &bound, sizeof bound);
    }
}

static void compose(Game *game, const char *text)
{
    SDL_Event event = {.type = SDL_TEXTEDITING};
    SDL_strlcpy(event.edit.text, text, sizeof event.edit.text);
    SDL_PushEvent(&event);
    runTicks(game, 1);
}

static void aCompositionIsShownButIsNotYetText(void **state)
{
    Game *game = *state;
    playMap(game, HALL, "");
    chooseWidget(game, "menu");
    chooseWidget(game, "saves.save_title");
    runTicks(game, 1);
    const Line *name = &game->app->fileList.name;
    game->app->fileList.name = (Line){"a"};
    compose(game, "ゆう");
    assert_true(showsText(game, "aゆう"));
    pressKey(game, SDL_SCANCODE_BACKSPACE);
    pressKey(game, SDL_SCANCODE_RETURN);
    assert_string_equal(name->text, "a");
    assert_int_equal(screenOf(game), SCREEN_SAVE);
    Vec2 entry = rectCentre(widgetBox(game, "saves.name"));
    SDL_Rect area = game->app->engine.input.entryArea;
    assert_true(area.y < entry.y && entry.y < area.y + area.h);

    typeText(game, "幽");
    assert_true(showsText(game, "a幽"));
    compose(game, "れい");
    assert_true(showsText(game, "a幽れい"));
    compose(game, "");
    assert_true(showsText(game, "a幽") && !showsText(game, "れい"));
#if SDL_VERSION_ATLEAST(2, 0, 22)
    SDL_Event event = {.type = SDL_TEXTEDITING_EXT};
    event.editExt.text =
        SDL_strdup("a composition that is far too long to fit in the row, to its end");
    SDL_PushEvent(&event);
    runTicks(game, 1);
    assert_true(showsText(game, "its end"));
#endif
}

static bool screensaverMayRun(Game *game)
{
    advanceApp(game->app, TICK_SECONDS);
    return SDL_IsScreenSaverEnabled();
}

static void theScreensaverWaitsOnlyForASpectatorOrAController(void **state)
{
    Game *game = *state;
    openGame(game);
    assert_true(screensaverMayRun(game));
    playMap(game, HALL, "");
    assert_true(screensaverMayRun(game));

    plugPad(game);
    pressAction(game, ACTION_RIGHT);
    assert_false(screensaverMayRun(game));
    game->app->engine.input.ticksSincePress = 300 * TICKS_PER_SECOND;
    assert_true(screensaverMayRun(game));

    openBattle(game,
               &(Setup){.map = "test", .controllers = {CONTROLLER_NORMAL, CONTROLLER_NORMAL}});
    assert_false(screensaverMayRun(game));
    game->app->stage->paused = true;
    assert_true(screensaverMayRun(game));

    dropFile(game, SOURCE_FOLDER "/tests/fixtures/format-1/battle.replay");
    assert_true(game->app->stage->match.replaying);
    assert_false(screensaverMayRun(game));
    seekReplay(game->app->stage, game->app->stage->match.recording.entries.count);
    assert_true(screensaverMayRun(game));
}

static void theOptionsSayWhenThereIsNoSoundDevice(void **state)
{
    Game *game = *state;
    openGame(game);
    chooseWidget(game, "menu.options");
    assert_false(showsText(game, "No sound device"));
    Engine *engine = &game->app->engine;
    SDL_setenv("SDL_AUDIODRIVER", "none", true);
    openAudio(&engine->audio, engine->content->files, false, &engine->problems);
    runTicks(game, 1);
    assert_true(showsText(game, "No sound device"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        GAME_TEST(theSystemsLanguageIsMatchedToATranslation),
        GAME_TEST(localeVariablesAreReadInOrder),
        GAME_TEST(onlyALanguageThatThePlayerChoseIsKept),
        GAME_TEST(everyKeyIsSavedAndLoadsAgain),
        GAME_TEST(aCompositionIsShownButIsNotYetText),
        SHIPPED_GAME_TEST(theScreensaverWaitsOnlyForASpectatorOrAController),
        GAME_TEST(theOptionsSayWhenThereIsNoSoundDevice),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
