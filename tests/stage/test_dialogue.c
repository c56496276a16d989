/* A line of dialogue of any length can be read to its end. */
#include "support/game.h"

enum { WORDS = 150 };

static const char *longSpeech(Arena *arena)
{
    const char *text = "";
    for (int i = 0; i < WORDS; i++) {
        text = arenaFormat(arena, "%s word%03d", text, i);
    }
    return arenaFormat(arena, "triggers: {when: round, actions: {do: say, who: andy, text: %s}}",
                       text);
}

static int readOn(const Game *game, int word)
{
    while (showsText(game, formatLine("word%03d", word).text)) {
        word++;
    }
    return word;
}

static void nextTurnsThePagesOfALongLine(void **state)
{
    Game *game = *state;
    Arena arena = {0};
    Stage *stage = playMap(game, "A...w", longSpeech(&arena));
    resizeWindow(game, 1024, 576);
    int word = 0;
    while (stage->hud.speech) {
        runTicks(game, 20);
        assert_false(stage->hud.ui.clipped);
        assert_true(readOn(game, word) > word);
        word = readOn(game, word);
        chooseWidget(game, "dialogue.next");
    }
    assert_int_equal(word, WORDS);
    freeArena(&arena);
}

static void aSpectatorIsShownEveryPage(void **state)
{
    Game *game = *state;
    Arena arena = {0};
    writeMap(game, "test", "A...w", longSpeech(&arena));
    openBattle(
        game,
        &(Setup){.map = "test", .seed = 1, .controllers = {CONTROLLER_NORMAL, CONTROLLER_NORMAL}});
    Stage *stage = game->app->stage;
    RUN_UNTIL(game, stage->hud.speech);
    int word = 0;
    while (stage->hud.speech) {
        runTicks(game, 10);
        word = readOn(game, word);
    }
    assert_int_equal(word, WORDS);
    freeArena(&arena);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        GAME_TEST(nextTurnsThePagesOfALongLine),
        GAME_TEST(aSpectatorIsShownEveryPage),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
