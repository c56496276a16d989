/* The modder's console, its text field, and live reload of a map's words. */
#include <string.h>

#include "match/verify.h"
#include "screens/session/autosave.h"
#include "screens/session/console_session.h"
#include "screens/session/saving.h"
#include "support/game.h"

#define ROWS "A......#..w\n.......#..."
#define GOAL "objectives: [{goal: survive, rounds: 50, text: Last}]\n"

static Stage *playWithConsole(Game *game, const char *more)
{
    Setup setup = {.map = "test", .seed = 1, .console = true};
    setControllers(&setup, CONTROLLER_HUMAN, CONTROLLER_NORMAL);
    writeMap(game, "test", ROWS, formatLine(GOAL "%s", more).text);
    openBattle(game, &setup);
    runUntilIdle(game);
    return game->app->stage;
}

/* Runs the command, which must log `wanted`. */
static void expectReply(Game *game, const char *command, const char *wanted)
{
    Console *console = &game->app->consoleView.console;
    console->lines.count = 0;
    submitToConsole(game->app, command);
    Line log = {""};
    for (int i = 1; i < console->lines.count; i++) {
        appendText(&log, formatLine("%s\n", console->lines.items[i].text.text).text);
    }
    if (!strstr(log.text, wanted)) {
        fail_msg("'%s' gave:\n%s", command, log.text);
    }
}

static void expectReplies(Game *game, const char *const (*rows)[2], int count)
{
    for (int i = 0; i < count; i++) {
        expectReply(game, rows[i][0], rows[i][1]);
    }
}

static void commandsChangeTheBattleAndItsReplayPlays(void **state)
{
    static const char *const ROWS_OF_COMMANDS[][2] = {
        {"spawn red_ghost [9, 1]", "red_ghost at 9,1 appears"},
        {"SPAWN danny 1,1", "danny at 1,1 appears"},
        {"hurt 5 andy", "takes 5 damage"},
        {"heal 2 0,0", "healed by 2"},
        {"kill red_ghost", "is gone"},
        {"undo", "Undone"},
        {"eval count{side = 'ghosts'}", "2"},
        {"eval units{side = 'wizards'}", "{andy at 0,0, danny at 1,1}"},
        {"move andy 2,0", "andy at 2,0"},
        {"terrain wall 5,1", "wall"},
        {"watch vars.n * 2", "= 0"},
        {"set n 4", "vars.n = 4"},
        {"round 3", "round 3"},
        {"vars", "vars.n = 4\nvars.waves = 1"},
        {"round 2", "round 2"},
        {"eval vars.waves", "0"},
        {"look andy", "hp 17/20"},
        {"spwan wisp", "Did you mean ‘spawn’?"},
        {"spawn wsip 1,0", "no unit or object"},
        {"hurt 1 40,0", "from 0,0 to 10,1"},
        {"hurt 1 4,0", "no unit or object at 4,0"},
        {"hurt 99999999999999999999 andy", "whole number"},
        {"hurt", "Usage: hurt NUMBER"},
        {"set a-b 1", "not a name"},
        {"eval 1 +", "Lua syntax"},
        {"eval other.hp", "other"},
        {"round 0", "from 1 to 999"}};
    Game *game = *state;
    Stage *stage = playWithConsole(
        game, "triggers: [{when: round, round: 3, actions: [{do: set, name: waves, amount: 1}]}]");
    expectReplies(game, ROWS_OF_COMMANDS, COUNT_OF(ROWS_OF_COMMANDS));
    runUntilIdle(game);
    assert_true(showsText(game, "vars.n * 2") && showsText(game, "8"));
    assert_int_equal(game->app->problems.list.count, 0);

    uint64_t start = hashOnStage(game);
    expectReply(game, "spawn wisp 4,0", "appears");
    expectReply(game, "hurt 1 wisp", "takes 1");
    runUntilIdle(game);
    expectViewersView(stage);
    pressAction(game, ACTION_REWIND);
    pressAction(game, ACTION_REWIND);
    runUntilIdle(game);
    assert_int_equal(countUnits(&stage->match.battle, SIDE_GHOSTS), 2);
    expectReply(game, "round 2", "round 2");
    assert_true(hashOnStage(game) == start);

    ReplayCheck check = verifyRecording(&stage->match.recording);
    assert_false(check.differs);
    assert_int_equal(check.interventions, 10);
    assert_true(saveAs(game->app, "test", NULL));
    Line replay = userFile(game, "test.replay");
    SavedGame whole = labelledGame(game->app);
    assert_true(writeGameTo(game->app, &whole, replay.text, false));
    freeArena(&whole.arena);
    assert_true(openSavedGame(game->app, replay.text, true));
    game->app->stage->baseSpeed = 16;
    RUN_UNTIL(game, !nextReplayEntry(&game->app->stage->match));
    assert_true(hashOnStage(game) == start);
}

static void saysWhyTriggersDidOrDidNotRun(void **state)
{
    static const char *const ROWS_OF_COMMANDS[][2] = {
        {"why map.1", "nothing has set it off"},
        {"why map.5", "not due"},
        {"hurt 1 andy", "takes 1"},
        {"why map.1", "its ‘element’ did not match (self andy)"},
        {"why map.2", "if: vars.open\n  runs left: 1 of 1\n  once, in round 1: its ‘if’ was not"},
        {"why map.3", "its ‘area’ did not match (self andy, at 0,0)"},
        {"why andy.1", "units.yaml:1\n  runs left: 0 of 1\n  once, in round 1: it ran"},
        {"why map.4", "nothing has set it off"},
        {"trace on andy", ""},
        {"hurt 1 andy fire", "unit.andy.1, when hurt: it had run as often as ‘times’ allows"},
        {"why", "map.1, when hurt: it ran"},
        {"hurt 1 white_ghost", "takes 1"},
        {"why map.2", "about another side"},
        {"fire map.2", "vars.b = 1"},
        {"fire andy.1 andy here 3", "vars.hurts = 4"},
        {"fire andy.1 white_ghost", "Nothing there has unit.andy.1"},
        {"fire map.9", "no trigger"}};
    Game *game = *state;
    writeTestFile(game->fixture, "data/units.yaml",
                  "andy: {triggers: [{when: hurt, times: 1, actions: "
                  "[{do: set, name: hurts, amount: vars.hurts + damage}]}]}\n");
    playWithConsole(game,
                    "triggers:\n"
                    "  - {when: hurt, element: fire, actions: [{do: set, name: open, amount: 0}]}\n"
                    "  - {when: hurt, if: vars.open, actions: [{do: set, name: b, amount: 1}]}\n"
                    "  - {when: hurt, area: [{from: [3, 0], to: [4, 1]}], actions: [{do: lose}]}\n"
                    "  - {when: pushed, actions: [{do: lose}]}\n"
                    "  - {when: round, round: 9, actions: [{do: lose}]}\n");
    expectReplies(game, ROWS_OF_COMMANDS, COUNT_OF(ROWS_OF_COMMANDS));
}

static void aPersonPlaysOnWithTheFogLifted(void **state)
{
    Game *game = *state;
    Stage *stage = playWithConsole(game, "");
    expectReply(game, "spawn wisp 9,1", "appears");
    expectReply(game, "spawn danny 0,1", "appears");
    expectReply(game, "kill andy", "gone");
    expectReply(game, "round 2", "round 2");
    runUntilIdle(game);
    assert_int_equal(countUnits(&stage->shown, SIDE_GHOSTS), 0);
    uint64_t before = hashOnStage(game);
    expectReply(game, "fog off", "everything");
    runUntilIdle(game);
    assert_int_equal(countUnits(&stage->shown, SIDE_GHOSTS), 2);
    assert_true(hashOnStage(game) == before);

    walkTo(game, (Point){2, 1}); /* Danny's id in his view is not his true one */
    ASSERT_AT(entityOnStage(game, "danny")->at, 2, 1);
    finishTurn(game);
    runUntilIdle(game);
    assert_int_equal(countUnits(&stage->shown, SIDE_GHOSTS), 2);
    expectReply(game, "fog on", "your side");
    runUntilIdle(game);
    expectViewersView(stage);
    assert_int_equal(countUnits(&stage->shown, SIDE_GHOSTS), 0);
}

static Bytes readWhole(Game *game, const char *path, Arena *arena)
{
    Bytes bytes;
    assert_true(readDiskFile(path, MAX_DATA_BYTES, arena, &bytes, &game->fixture->diagnostics));
    return bytes;
}

static void earnsNothingAndLeavesThePlayersAutosave(void **state)
{
    Game *game = *state;
    Arena arena = {0};
    playMap(game, ROWS, GOAL);
    walkTo(game, (Point){1, 0});
    pressAction(game, ACTION_CONSOLE);
    assert_int_equal(screenOf(game), SCREEN_BATTLE);
    openGame(game);
    Line autosave = newestAutosave(game);
    Bytes before = readWhole(game, autosave.text, &arena);

    SavedGame saved;
    App *app = game->app;
    assert_int_equal(stageSavedGame(app->modManager, autosave.text, &saved, &app->engine.problems),
                     STORED_GOOD);
    saved.setup.console = true;
    saved.setup.campaign = "house";
    enterSavedGame(app, &saved, autosave.text, false);
    assert_null(app->stage->match.setup.campaign);
    expectReply(game, "round 2", "round 2");
    assert_true(saveAs(app, "test", NULL));
    openSlot(app, "test");
    assert_true(hasConsole(app->stage));
    expectReply(game, "spawn red_ghost 4,0", "appears");
    expectReply(game, "win", "won");
    RUN_UNTIL(game, screenOf(game) == SCREEN_RESULTS);
    assert_false(hasMet(&app->progress, "red_ghost"));

    openGame(game);
    assert_int_equal(game->app->saves.autosaves.files.count, 1);
    assert_string_equal(readWhole(game, autosave.text, &arena).data, before.data);
    freeArena(&arena);
}

static void pressWith(Game *game, SDL_Scancode key, Uint16 modifiers)
{
    SDL_Keysym keysym = {.scancode = key, .sym = SDL_GetKeyFromScancode(key), .mod = modifiers};
    SDL_PushEvent(&(SDL_Event){.key = {.type = SDL_KEYDOWN, .state = 1, .keysym = keysym}});
    sendKey(key, false);
    runTicks(game, 2);
}

static void takesKeysClicksAndAController(void **state)
{
    Game *game = *state;
    playWithConsole(game, "");
    const char *input = game->app->consoleView.input.text;
    pressAction(game, ACTION_CONSOLE);
    typeText(game, "sp");
    pressKey(game, SDL_SCANCODE_TAB);
    typeText(game, "red_");
    pressKey(game, SDL_SCANCODE_TAB);
    clickAt(game, pixelOfTile(game, (Point){3, 1}));
    assert_string_equal(input, "spawn red_ghost 3,1 ");
    pressKey(game, SDL_SCANCODE_RETURN);
    ASSERT_AT(entityOnStage(game, "red_ghost")->at, 3, 1);
    typeText(game, "hurt 2");
    pressKey(game, SDL_SCANCODE_UP);
    assert_string_equal(input, "spawn red_ghost 3,1");
    pressKey(game, SDL_SCANCODE_DOWN);
    runTicks(game, 120);
    movePointerTo(game, pixelOfTile(game, (Point){3, 1}));
    pressKey(game, SDL_SCANCODE_RETURN);
    assert_int_equal(entityOnStage(game, "red_ghost")->hp, 14);

    typeText(game, "ab 鬼e\xcc\x81x");
    pressKey(game, SDL_SCANCODE_LEFT);
    pressKey(game, SDL_SCANCODE_BACKSPACE);
    assert_string_equal(input, "ab 鬼x");
    pressWith(game, SDL_SCANCODE_LEFT, KMOD_CTRL | KMOD_SHIFT);
    pressWith(game, SDL_SCANCODE_X, KMOD_CTRL);
    pressKey(game, SDL_SCANCODE_HOME);
    pressWith(game, SDL_SCANCODE_V, KMOD_CTRL);
    pressKey(game, SDL_SCANCODE_DELETE);
    assert_string_equal(input, "鬼b x");
    SDL_SetClipboardText("\xef\xbb\xbf"
                         "one\r\ntwo\xff\x1b\r\n");
    pressWith(game, SDL_SCANCODE_A, KMOD_CTRL);
    pressWith(game, SDL_SCANCODE_V, KMOD_CTRL);
    assert_string_equal(input, "one two");
    pressKey(game, SDL_SCANCODE_ESCAPE);
    assert_int_equal(screenOf(game), SCREEN_BATTLE);

    plugPad(game);
    pressAction(game, ACTION_MENU);
    const char *const STEPS[] = {"console.title",  "console.erase",  "console.erase",
                                 "console.word.4", "console.word.2", "console.run"};
    for (int i = 0; i < COUNT_OF(STEPS); i++) {
        chooseWidget(game, STEPS[i]);
    }
    assert_true(showsText(game, "> kill white_ghost"));
    assert_int_equal(countUnits(&game->app->stage->match.battle, SIDE_GHOSTS), 1);
}

static void textStopsAtItsLimitBetweenCharacters(void **state)
{
    (void)state;
    Line text = {"ad"};
    Caret caret = {1, 1};
    replaceSelection(&text, &caret, "ööö", (TextLimits){7, NULL});
    assert_string_equal(text.text, "aööd");
    assert_int_equal(caret.at, 5);
    caret.anchor = 0;
    replaceSelection(&text, &caret, "x", (TextLimits){7, "0123456789"});
    assert_string_equal(text.text, "aööd");
    replaceSelection(&text, &caret, " 4ö2\n", (TextLimits){7, "0123456789"});
    assert_string_equal(text.text, "42d");
}

static void writeSpeechMap(Game *game, const char *first, const char *second, int round)
{
    writeMap(game, "test", ROWS,
             formatLine(GOAL "triggers:\n"
                             "  - {when: round, actions: [{do: hint, text: %s}]}\n"
                             "  - {when: round, round: %d, actions: [%s]}\n",
                        first, round, second)
                 .text);
}

static void fixingDialogueDoesNotRestartTheBattle(void **state)
{
    Game *game = *state;
    writeSpeechMap(game, "Wlak", "{do: say, text: Helo}", 2);
    Setup setup = {.map = "test", .seed = 1};
    setControllers(&setup, CONTROLLER_HUMAN, CONTROLLER_NORMAL);
    openBattle(game, &setup);
    runUntilIdle(game);
    walkTo(game, (Point){2, 0});
    uint64_t played = hashOnStage(game);

    const char *fixed = "{do: say, text: Hello there}, {do: say, text: Again}";
    writeSpeechMap(game, "Walk on", fixed, 2);
    writeTestFile(game->fixture, "data/text/en/words.yaml", "names: {Again: Once more}\n");
    reloadChangedFiles(game);
    assert_true(hashOnStage(game) == played);
    assert_string_equal(game->app->stage->hud.prompt, "Walk on");
    finishTurn(game);
    RUN_UNTIL(game, showsText(game, "Hello there"));
    assert_false(verifyRecording(&game->app->stage->match.recording).differs);

    writeSpeechMap(game, "Walk on", fixed, 10);
    reloadChangedFiles(game);
    ASSERT_AT(entityOnStage(game, "andy")->at, 0, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {GAME_TEST(commandsChangeTheBattleAndItsReplayPlays),
                                       GAME_TEST(saysWhyTriggersDidOrDidNotRun),
                                       GAME_TEST(aPersonPlaysOnWithTheFogLifted),
                                       GAME_TEST(earnsNothingAndLeavesThePlayersAutosave),
                                       GAME_TEST(takesKeysClicksAndAController),
                                       cmocka_unit_test(textStopsAtItsLimitBetweenCharacters),
                                       GAME_TEST(fixingDialogueDoesNotRestartTheBattle)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
