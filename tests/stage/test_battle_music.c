/* The music follows the fight, as far as the player knows of it. */
#include "support/game.h"

#define BOSS_MUSIC "sound/music/king.ogg"

/* A ghost that does nothing is behind the door, and another is walled in. `fields` are the first's.
 */
static Stage *openCorridor(Game *game, const char *fields)
{
    return playMap(
        game, "#########\n#A+.s.#w#\n#.#######\n#########",
        formatLine(
            "  s: {type: white_ghost, ap: 0, hp: 1, %s}\n"
            "triggers: [{when: round, round: 2, actions: {do: damage, amount: 9, at: [4, 1]}}]\n",
            fields)
            .text);
}

static void expectMusic(Stage *stage, const char *name, bool fighting)
{
    MusicChoice choice = chooseMusic(stage);
    assert_string_equal(choice.name, name ? name : stage->scenario->theme->music);
    assert_int_equal(choice.fighting, fighting);
}

static void itRisesAtASightingAndFallsAtTheLastKill(void **state)
{
    Game *game = *state;
    Stage *stage = openCorridor(game, "");
    expectMusic(stage, NULL, false);
    walkTo(game, (Point){2, 1});
    expectMusic(stage, NULL, true);
    finishTurn(game);
    runUntilIdle(game);
    expectMusic(stage, NULL, false);
}

static void aBossHasItsMusicFromWhenItIsSeenUntilItDies(void **state)
{
    Game *game = *state;
    Stage *stage = openCorridor(game, "music: " BOSS_MUSIC);
    expectMusic(stage, NULL, false);
    walkTo(game, (Point){2, 1});
    expectMusic(stage, BOSS_MUSIC, true);
    finishTurn(game);
    runUntilIdle(game);
    expectMusic(stage, NULL, false);
}

static void steppingOutOfSightDoesNotEndTheFight(void **state)
{
    Game *game = *state;
    Stage *stage = openCorridor(game, "music: " BOSS_MUSIC);
    walkTo(game, (Point){2, 1});
    walkTo(game, (Point){1, 2});
    assert_int_equal(shownAt(stage, (Point){4, 1}), NO_ENTITY);
    expectMusic(stage, BOSS_MUSIC, true);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        GAME_TEST(itRisesAtASightingAndFallsAtTheLastKill),
        GAME_TEST(aBossHasItsMusicFromWhenItIsSeenUntilItDies),
        GAME_TEST(steppingOutOfSightDoesNotEndTheFight),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
