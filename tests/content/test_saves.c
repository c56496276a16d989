/* A save gives back exactly what went into it. */
#include "games.h"

static void expectSameBattle(const Battle *a, const Battle *b)
{
    assert_int_equal(hashBattle(a), hashBattle(b));
    assert_memory_equal(a->tally, b->tally, sizeof a->tally);
    assert_int_equal(a->strikeCount, b->strikeCount);
    for (int i = 0; i < a->strikeCount; i++) {
        assert_int_equal(a->strikes[i].side, b->strikes[i].side);
    }
}

static void expectRoundTrip(Fixture *fixture, const SavedGame *game)
{
    Bytes bytes = bytesOf(fixture, game);
    SavedGame loaded = gameFrom(fixture, bytes);
    expectSameBattle(&loaded.battle, &game->battle);
    expectSameBattle(&loaded.turnStart, &game->turnStart);
    assert_true(sameScenario(fixture->content, loaded.scenario, game->scenario));
    assert_int_equal(loaded.scenario->art != NULL, game->scenario->art != NULL);
    assert_int_equal(loaded.recording.moments.count, game->recording.moments.count);
    assert_int_equal(loaded.recording.events.count, game->recording.events.count);
    assert_string_equal(bytesOf(fixture, &loaded).data, bytes.data);
    assert_string_equal(verifyRecording(&loaded.recording).difference.text, "");
    freeSavedGame(&loaded);
}

static void everyShippedMapComesBack(void **state)
{
    Fixture *fixture = *state;
    Names maps = {0};
    listMaps(needContent(fixture), &fixture->diagnostics.arena, &maps);
    assert_true(maps.count > 0);
    for (int i = 0; i < maps.count; i++) {
        SavedGame game = startGame(fixture, (Setup){.map = maps.items[i], .seed = 7});
        playOn(&game, 50);
        expectRoundTrip(fixture, &game);
        freeSavedGame(&game);
    }
    ARRAY_FREE(&maps);
}

static void everyHauntingComesBack(void **state)
{
    Fixture *fixture = *state;
    const Catalogue *hauntings = &needContent(fixture)->catalogues[CATALOGUE_HAUNTINGS];
    for (int i = 0; i < hauntings->records.count; i++) {
        SavedGame game = startGame(fixture, (Setup){.seed = UINT64_MAX - (uint64_t)i,
                                                    .size = {16 + i, 14},
                                                    .haunting = hauntings->records.items[i].id});
        playOn(&game, 150);
        expectRoundTrip(fixture, &game);
        freeSavedGame(&game);
    }
}

/* One game is played straight through. Its twin is thrown away and loaded again at random, with a
 * new planner each time, and must give the same commands with the same results. */
static void loadingChangesNothingThatFollows(void **state)
{
    Fixture *fixture = *state;
    Random random = seedRandom(6, STREAM_LOOKS);
    for (int seed = 0; seed < 6; seed++) {
        Setup setup = {.seed = (uint64_t)seed,
                       .size = {18, 14},
                       .controllers = {(Controller)(seed % 3), (Controller)(seed / 2)}};
        SavedGame straight = startGame(fixture, setup);
        SavedGame twin = startGame(fixture, setup);
        playOn(&straight, 200);
        for (int left = 200; left > 0 && twin.battle.outcome == OUTCOME_OPEN;) {
            int commands = minInt(left, randomBetween(&random, 1, 20));
            playOn(&twin, commands);
            left -= commands;
            Bytes bytes = bytesOf(fixture, &twin);
            freeSavedGame(&twin);
            twin = gameFrom(fixture, bytes);
        }
        expectSameBattle(&twin.battle, &straight.battle);
        assert_string_equal(bytesOf(fixture, &twin).data, bytesOf(fixture, &straight).data);
        freeSavedGame(&straight);
        freeSavedGame(&twin);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        FIXTURE_TEST(everyShippedMapComesBack),
        FIXTURE_TEST(everyHauntingComesBack),
        FIXTURE_TEST(loadingChangesNothingThatFollows),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
