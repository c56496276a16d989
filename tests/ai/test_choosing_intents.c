/* Which intents the AI announces. */
#include "intent_units.h"

#include "rules/query/intents.h"

static Point landingTile(const Fixture *f, int index)
{
    assert_true(index < f->battle.delayedCasts.count);
    return landingOf(&f->battle, &f->battle.delayedCasts.items[index]).at;
}

static void aShooterLinesUpAndAnnounces(void **state)
{
    Fixture *f = *state;
    startWithIntents(f, "",
                     "W.......\n"
                     "........\n"
                     "......R.",
                     "  R: roamer\n");
    for (Level level = LEVEL_EASY; level < LEVEL_COUNT; level++) {
        restartBattle(f, 1);
        playGhosts(f, level);
        ASSERT_AT(landingTile(f, 0), 0, 0);
    }
}

static void intentsAreSpreadOverTheWizards(void **state)
{
    Fixture *f = *state;
    startWithIntents(f, "",
                     ".W....M\n"
                     ".......\n"
                     ".......\n"
                     ".W....M",
                     "");
    for (Level level = LEVEL_NORMAL; level < LEVEL_COUNT; level++) {
        restartBattle(f, 1);
        playGhosts(f, level);
        assert_int_equal(landingTile(f, 0).x, 1);
        assert_int_equal(landingTile(f, 1).x, 1);
        assert_int_equal(landingTile(f, 0).y + landingTile(f, 1).y, 3);
    }
}

static void aTargetThatCannotMoveIsPreferred(void **state)
{
    Fixture *f = *state;
    startWithIntents(f, "",
                     ".W.....\n"
                     "......M\n"
                     ".O.....",
                     "");
    for (Level level = LEVEL_NORMAL; level < LEVEL_COUNT; level++) {
        restartBattle(f, 1);
        playGhosts(f, level);
        ASSERT_AT(landingTile(f, 0), 1, 2);
    }
}

static void aSecondIntentCoversTheOnlyWayOut(void **state)
{
    Fixture *f = *state;
    startWithIntents(f, "",
                     "===....\n"
                     "W.=...M\n"
                     "===...M",
                     "");
    for (Level level = LEVEL_NORMAL; level < LEVEL_COUNT; level++) {
        restartBattle(f, 1);
        PlayedTurn turn = playGhosts(f, level);
        assert_int_equal(landingTile(f, 0).x + landingTile(f, 1).x, 1);
        assert_true(givesReason(&turn, REASON_CORNERS));
    }
}

static void aDoomedTargetIsNotAttackedAgain(void **state)
{
    Fixture *f = *state;
    startWithIntents(f, "frail: {extends: post, hp: 5}",
                     ".F....S\n"
                     ".......\n"
                     ".O....S",
                     "  F: frail\n");
    for (Level level = LEVEL_NORMAL; level < LEVEL_COUNT; level++) {
        restartBattle(f, 1);
        playGhosts(f, level);
        assert_int_equal(landingTile(f, 0).y + landingTile(f, 1).y, 2);
    }
}

static void ghostsKeepOutOfEachOthersLines(void **state)
{
    Fixture *f = *state;
    startWithIntents(f, "",
                     ".........\n"
                     "O...R...R\n"
                     ".........",
                     "  R: roamer\n");
    for (Level level = LEVEL_NORMAL; level < LEVEL_COUNT; level++) {
        restartBattle(f, 1);
        for (int round = 0; round < 3; round++) {
            playGhosts(f, level);
        }
        for (EntityId id = 0; id < f->battle.entities.count; id++) {
            const Entity *unit = entityOf(&f->battle, id);
            assert_true(unit->side == SIDE_GHOSTS ? unit->hp == 30 : unit->hp <= WIZARD_HP - 3 * 6);
        }
    }
}

static void aWandererWalksUpAndFlails(void **state)
{
    Fixture *f = *state;
    startWithIntents(f, "",
                     ".......\n"
                     "W...F..\n"
                     ".......",
                     "  F: flailer\n");
    for (Level level = LEVEL_EASY; level < LEVEL_COUNT; level++) {
        restartBattle(f, 1);
        playGhosts(f, level);
        endTurn(f);
        assert_int_equal(damageTo(f, "walker"), 4);
    }
}

static void ghostsAnnounceInTheOpening(void **state)
{
    Fixture *f = *state;
    startWithIntents(f, "",
                     ".......\n"
                     "W.....R\n"
                     ".......",
                     "  R: roamer\n");
    for (Level level = LEVEL_EASY; level < LEVEL_COUNT; level++) {
        restartBattle(f, 1);
        assert_int_equal(submit(f, (Command){.kind = COMMAND_BEGIN}), ALLOWED);
        assert_int_equal(sideToMove(&f->battle), SIDE_GHOSTS);
        playTurn(f, level);
        ASSERT_AT(landingTile(f, 0), 0, 1);
    }
}

static void aGhostWalksRoundAWatchedArea(void **state)
{
    Fixture *f = *state;
    startWithIntents(f, "gunner: {extends: post, abilities: [dart, watch]}",
                     "..........\n"
                     "..........\n"
                     "..........\n"
                     "G.......r.\n"
                     "..........\n"
                     "..........\n"
                     "..........",
                     "  G: gunner\n");
    for (Level level = LEVEL_NORMAL; level < LEVEL_COUNT; level++) {
        restartBattle(f, 1);
        assert_int_equal(castAt(f, idOf(f, "gunner"), "watch", 5, 3), ALLOWED);
        playGhosts(f, level);
        assert_int_equal(damageTo(f, "red_ghost"), 0);
        assert_true(entityNamed(f, "red_ghost")->at.x <= 6);
    }
}

/* The best tiles for the shot have a pit behind them, which only the reply shows. */
static void hardAnnouncesFromWhereItCannotBePushedIn(void **state)
{
    Fixture *f = *state;
    startWithIntents(f, "lurker: {extends: roamer, abilities: [stare]}",
                     "....v...\n"
                     "P..Lv...\n"
                     "....v...\n"
                     "........",
                     "  P: pusher\n  L: lurker\n  v: pit\n");
    int survivals[LEVEL_COUNT] = {0};
    for (Level level = LEVEL_NORMAL; level < LEVEL_COUNT; level++) {
        for (uint64_t seed = 1; seed <= 4; seed++) {
            restartBattle(f, seed);
            playGhosts(f, level);
            assert_int_equal(f->battle.delayedCasts.count, 1);
            playTurn(f, LEVEL_NORMAL);
            survivals[level] += countUnits(&f->battle, SIDE_GHOSTS);
        }
    }
    assert_true(survivals[LEVEL_NORMAL] < 4);
    assert_int_equal(survivals[LEVEL_HARD], 4);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        FIXTURE_TEST(aShooterLinesUpAndAnnounces),
        FIXTURE_TEST(intentsAreSpreadOverTheWizards),
        FIXTURE_TEST(aTargetThatCannotMoveIsPreferred),
        FIXTURE_TEST(aSecondIntentCoversTheOnlyWayOut),
        FIXTURE_TEST(aDoomedTargetIsNotAttackedAgain),
        FIXTURE_TEST(ghostsKeepOutOfEachOthersLines),
        FIXTURE_TEST(aWandererWalksUpAndFlails),
        FIXTURE_TEST(ghostsAnnounceInTheOpening),
        FIXTURE_TEST(hardAnnouncesFromWhereItCannotBePushedIn),
        FIXTURE_TEST(aGhostWalksRoundAWatchedArea),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
