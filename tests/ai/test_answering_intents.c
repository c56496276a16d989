/* How the AI answers intents. Each turn is played to its end, so the intents really land. */
#include "intent_units.h"

static void aWizardStepsOutOfTheLineAndStillAttacks(void **state)
{
    Fixture *f = *state;
    startWithIntents(f, "",
                     ".......\n"
                     "W.....B\n"
                     ".......",
                     "");
    for (Level level = LEVEL_NORMAL; level < LEVEL_COUNT; level++) {
        restartBattle(f, 1);
        announce(f, "beamer", "beam", 0, 1);
        PlayedTurn turn = playTurn(f, level);
        assert_int_equal(damageTo(f, "walker"), 0);
        assert_int_equal(damageTo(f, "beamer"), 1);
        assert_true(givesReason(&turn, REASON_DODGES));
    }
}

static void aLockedShotIsAnsweredWithCover(void **state)
{
    Fixture *f = *state;
    startWithIntents(f, "",
                     ".......\n"
                     "W.....S\n"
                     "..=....",
                     "");
    for (Level level = LEVEL_NORMAL; level < LEVEL_COUNT; level++) {
        restartBattle(f, 1);
        announce(f, "starer", "stare", 0, 1);
        playTurn(f, level);
        assert_int_equal(damageTo(f, "walker"), 0);
    }
}

static void aShooterIsPushedSoThatItHitsItsFriend(void **state)
{
    Fixture *f = *state;
    startWithIntents(f, "",
                     ".....P.\n"
                     "O....B.\n"
                     "X......\n"
                     ".......",
                     "  P: pusher\n");
    for (Level level = LEVEL_NORMAL; level < LEVEL_COUNT; level++) {
        restartBattle(f, 1);
        announce(f, "beamer", "beam", 0, 1);
        PlayedTurn turn = playTurn(f, level);
        assert_int_equal(damageTo(f, "post"), 0);
        assert_int_equal(damageTo(f, "dummy"), 6);
        assert_true(givesReason(&turn, REASON_REDIRECTS));
    }
}

static void aGhostIsPulledIntoAMark(void **state)
{
    Fixture *f = *state;
    startWithIntents(f, "",
                     "P...X..\n"
                     ".......\n"
                     "......M",
                     "  P: puller\n");
    for (Level level = LEVEL_NORMAL; level < LEVEL_COUNT; level++) {
        restartBattle(f, 1);
        announce(f, "smiter", "smite", 3, 0);
        playTurn(f, level);
        assert_int_equal(damageTo(f, "dummy"), 6);
    }
}

static void anAttackThatCannotBeDodgedIsCancelled(void **state)
{
    Fixture *f = *state;
    startWithIntents(f, "",
                     "H......\n"
                     "O.....S",
                     "  H: husher\n");
    for (Level level = LEVEL_NORMAL; level < LEVEL_COUNT; level++) {
        restartBattle(f, 1);
        announce(f, "starer", "stare", 0, 1);
        PlayedTurn turn = playTurn(f, level);
        assert_int_equal(damageTo(f, "post"), 0);
        assert_true(givesReason(&turn, REASON_CANCELS));
    }
}

static void noSpellIsWastedOnCancellingABoss(void **state)
{
    Fixture *f = *state;
    startWithIntents(f, "boss: {extends: starer, traits: [boss]}",
                     "H......\n"
                     "O.....Z",
                     "  H: husher\n  Z: boss\n");
    for (Level level = LEVEL_NORMAL; level < LEVEL_COUNT; level++) {
        restartBattle(f, 1);
        announce(f, "boss", "stare", 0, 1);
        PlayedTurn turn = playTurn(f, level);
        assert_non_null(findCast(&turn, "dart"));
    }
}

static void anAttackThatAFriendCanDodgeIsLeftToThatFriend(void **state)
{
    Fixture *f = *state;
    startWithIntents(f, "",
                     "H......\n"
                     ".......\n"
                     "W.....B\n"
                     ".......",
                     "  H: husher\n");
    for (Level level = LEVEL_NORMAL; level < LEVEL_COUNT; level++) {
        restartBattle(f, 1);
        announce(f, "beamer", "beam", 0, 2);
        editEntity(f, idOf(f, "beamer"))->hp = 12;
        PlayedTurn turn = playTurn(f, level);
        assert_non_null(findCast(&turn, "dart"));
        assert_int_equal(damageTo(f, "walker"), 0);
    }
}

static void theWardGoesToWhoeverWillBeHit(void **state)
{
    Fixture *f = *state;
    startWithIntents(f, "",
                     "G......\n"
                     "O.....S",
                     "  G: warder\n");
    for (Level level = LEVEL_NORMAL; level < LEVEL_COUNT; level++) {
        restartBattle(f, 1);
        announce(f, "starer", "stare", 0, 1);
        playTurn(f, level);
        assert_int_equal(damageTo(f, "post"), 0);
    }
}

static void aWizardTakesAShotThatWouldLoseTheBattle(void **state)
{
    Fixture *f = *state;
    startWithIntents(f, "candle: {extends: post, hp: 4, traits: [bystander]}",
                     "...W...\n"
                     "C.....B\n"
                     ".......",
                     "  C: candle\nobjectives: [{goal: banish, text: Win}, {goal: protect, type: "
                     "candle, text: Keep it}]");
    for (Level level = LEVEL_NORMAL; level < LEVEL_COUNT; level++) {
        restartBattle(f, 1);
        announce(f, "beamer", "beam", 0, 1);
        playTurn(f, level);
        assert_int_equal(damageTo(f, "candle"), 0);
        assert_int_equal(damageTo(f, "walker"), 6);
    }
}

static void aWaveIsBlocked(void **state)
{
    Fixture *f = *state;
    startWithIntents(f, "",
                     "W......\n"
                     ".......\n"
                     "......C",
                     "  C: caller\n");
    for (Level level = LEVEL_NORMAL; level < LEVEL_COUNT; level++) {
        restartBattle(f, 1);
        announce(f, "caller", "wave", 1, 2);
        PlayedTurn turn = playTurn(f, level);
        assert_int_equal(countUnits(&f->battle, SIDE_GHOSTS), 1);
        assert_true(givesReason(&turn, REASON_BLOCKS));
    }
}

static void oilIsLitFromItsNearEnd(void **state)
{
    Fixture *f = *state;
    writeTestFile(
        f, "data/terrain.yaml",
        "oil: {name: Oil, triggers: [{when: hurt, element: fire, actions: [\n"
        "  {do: damage, amount: 3, spread: oil}, {do: terrain, type: floor, spread: oil}]}]}\n");
    startWithIntents(f, "",
                     "F.%%%Y..\n"
                     "........",
                     "  F: sparker\n  '%': oil\n  Y: {type: dummy, terrain: oil}");
    for (Level level = LEVEL_NORMAL; level < LEVEL_COUNT; level++) {
        restartBattle(f, 1);
        playTurn(f, level);
        assert_true(damageTo(f, "dummy") >= 3);
    }
}

static void overwatchCoversTheWayThatAnEnemyWillCome(void **state)
{
    Fixture *f = *state;
    startWithIntents(f, "gunner: {extends: post, abilities: [sling, watch]}",
                     "..........\n"
                     "G.......y.\n"
                     "..........",
                     "  G: gunner\n");
    for (Level level = LEVEL_NORMAL; level < LEVEL_COUNT; level++) {
        restartBattle(f, 1);
        playTurn(f, level);
        playTurn(f, LEVEL_EASY);
        assert_true(damageTo(f, "grey_ghost") > 0);
    }
}

static void aCarelessWizardUsuallyDodges(void **state)
{
    Fixture *f = *state;
    startWithIntents(f, "",
                     ".......\n"
                     "W.....B\n"
                     ".......",
                     "");
    int dodges = 0;
    for (uint64_t seed = 1; seed <= 40; seed++) {
        restartBattle(f, seed);
        announce(f, "beamer", "beam", 0, 1);
        playTurn(f, LEVEL_EASY);
        dodges += damageTo(f, "walker") == 0;
    }
    assert_in_range(dodges, 24, 39);
}

static void anIntentFarAwayStillLimitsMoves(void **state)
{
    Fixture *f = *state;
    startWithIntents(f, "", "W......................................M", "fog: none");
    for (Level level = LEVEL_EASY; level < LEVEL_COUNT; level++) {
        restartBattle(f, 1);
        announce(f, "smiter", "smite", 35, 0);
        playTurn(f, level);
        ASSERT_AT(entityNamed(f, "walker")->at, 3, 0);
    }
}

static void aWizardDoesNotDieToKillAFew(void **state)
{
    Fixture *f = *state;
    startWithIntents(f,
                     "bomb: {extends: green_ghost, hp: 1, move: 0}\nfrail: {extends: post, hp: 6, "
                     "abilities: [pebble]}",
                     ".ZZ....O\n"
                     "FZZ....X\n"
                     ".......O",
                     "  F: frail\n  Z: bomb\n");
    for (Level level = LEVEL_NORMAL; level < LEVEL_COUNT; level++) {
        restartBattle(f, 1);
        playTurn(f, level);
        assert_int_equal(damageTo(f, "frail"), 0);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        FIXTURE_TEST(aWizardStepsOutOfTheLineAndStillAttacks),
        FIXTURE_TEST(aLockedShotIsAnsweredWithCover),
        FIXTURE_TEST(aShooterIsPushedSoThatItHitsItsFriend),
        FIXTURE_TEST(aGhostIsPulledIntoAMark),
        FIXTURE_TEST(anAttackThatCannotBeDodgedIsCancelled),
        FIXTURE_TEST(noSpellIsWastedOnCancellingABoss),
        FIXTURE_TEST(anAttackThatAFriendCanDodgeIsLeftToThatFriend),
        FIXTURE_TEST(theWardGoesToWhoeverWillBeHit),
        FIXTURE_TEST(aWizardTakesAShotThatWouldLoseTheBattle),
        FIXTURE_TEST(aWaveIsBlocked),
        FIXTURE_TEST(aWizardDoesNotDieToKillAFew),
        FIXTURE_TEST(anIntentFarAwayStillLimitsMoves),
        FIXTURE_TEST(oilIsLitFromItsNearEnd),
        FIXTURE_TEST(overwatchCoversTheWayThatAnEnemyWillCome),
        FIXTURE_TEST(aCarelessWizardUsuallyDodges),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
