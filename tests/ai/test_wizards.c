/* How the AI plays a squad: getting about, staying safe, and working together. */
#include "play_turns.h"

#include "rules/query/aiming.h"

static void start(Fixture *f, const char *rows, const char *more)
{
    pinNumbers(
        f,
        "walker: {extends: andy, abilities: [andy_bolt, staff]}\n"
        "pusher: {extends: andy, move: 0, ap: 1, abilities: [gust, pebble]}\n"
        "gunner: {extends: andy, move: 0, ap: 1, abilities: [dart]}\n"
        "dummy: {extends: blue_ghost, hp: 30, move: 0, abilities: []}\n"
        "mute: {extends: andy, abilities: []}",
        "pebble: {name: Pebble, targets: enemy, range: 8, effects: {do: damage, amount: 2}}\n"
        "dart: {extends: pebble, effects: {do: damage, amount: 6}}");
    const char *legend = "  W: walker\n  P: pusher\n  G: gunner\n  X: dummy\n  M: mute\n";
    startBattle(f, rows, formatLine("%s%s", legend, more).text);
}

static void playUntilWon(Fixture *f, Level level, int rounds)
{
    while (!f->battle.outcome && roundOf(&f->battle) <= rounds) {
        playWizards(f, level);
    }
    assert_int_equal(f->battle.outcome, OUTCOME_WIZARDS);
}

static void theSquadExploresThroughDoorsAndStaysTogether(void **state)
{
    Fixture *f = *state;
    start(f,
          "###############################\n"
          "#A......#.........#...........#\n"
          "#D......+.........#.........b.#\n"
          "#I......#.........#...........#\n"
          "#.......#.........+...........#\n"
          "###############################",
          "");
    for (Level level = LEVEL_EASY; level < LEVEL_COUNT; level++) {
        restartBattle(f, 1);
        while (!f->battle.outcome) {
            assert_true(roundOf(&f->battle) <= 8);
            playWizards(f, level);
            assert_true(distanceBetweenNamed(f, "andy", "danny") <= 9);
        }
    }
}

static void aStragglerRejoinsTheLeader(void **state)
{
    Fixture *f = *state;
    start(f,
          "b#......................D..........................A\n"
          "##..................................................",
          "fog: mapped");
    for (Level level = LEVEL_EASY; level < LEVEL_COUNT; level++) {
        restartBattle(f, 1);
        PlayedTurn turn = playWizards(f, level);
        assert_true(entityNamed(f, "andy")->at.x < 51);
        assert_int_equal(turn.plans[turn.count - 1].reasons[0].kind, REASON_REGROUPS);
    }
}

static void aLastKnownPositionIsInvestigated(void **state)
{
    Fixture *f = *state;
    start(f, "b.............W.................................", "fog: mapped");
    for (Level level = LEVEL_EASY; level < LEVEL_COUNT; level++) {
        restartBattle(f, 1);
        editBelief(&f->battle, SIDE_WIZARDS, idOf(f, "blue_ghost"))->lastKnown =
            (LastKnownPosition){.active = true, .at = {0, 0}};
        PlayedTurn turn = playWizards(f, level);
        assert_true(entityNamed(f, "walker")->at.x < 11);
        assert_true(givesReason(&turn, REASON_TRACKS));
    }
}

static void slimeInTheWayIsClearedWithOrWithoutAmmunition(void **state)
{
    Fixture *f = *state;
    start(f, "~W...~~..........b", "fog: none");
    for (Level level = LEVEL_EASY; level < LEVEL_COUNT; level++) {
        for (int ammo = 0; ammo <= 14; ammo += 14) {
            restartBattle(f, 1);
            editEntity(f, idOf(f, "walker"))->ammo = ammo;
            playUntilWon(f, level, 10);
            ASSERT_AT(entityNamed(f, "slime_pool")->at, 0, 0);
        }
    }
}

static void embersAreCrossedWhenThereIsNoOtherWay(void **state)
{
    Fixture *f = *state;
    start(f, "W..**...........b", "fog: none");
    for (Level level = LEVEL_EASY; level < LEVEL_COUNT; level++) {
        restartBattle(f, 1);
        playUntilWon(f, level, 14);
    }
}

static void pickupsGoToWhoeverNeedsThem(void **state)
{
    Fixture *f = *state;
    start(f, "p.......A..............#b\nc.......D..............##", "fog: mapped");
    for (Level level = LEVEL_EASY; level < LEVEL_COUNT; level++) {
        restartBattle(f, 1);
        editEntity(f, idOf(f, "danny"))->ammo = 2;
        playWizards(f, level);
        assert_int_equal(entityNamed(f, "danny")->ammo, 12);
        assert_int_equal(f->battle.stats[SIDE_WIZARDS].pickups, 1);

        restartBattle(f, 1);
        editEntity(f, idOf(f, "andy"))->hp = 5;
        playWizards(f, level);
        assert_int_equal(entityNamed(f, "andy")->hp, 15);
    }
}

static void boxedInAndUnarmedUnitsEndTheirTurns(void **state)
{
    Fixture *f = *state;
    start(f, "#######..\n#W#M#l#.M\n#######.b", "fog: none");
    for (Level level = LEVEL_EASY; level < LEVEL_COUNT; level++) {
        restartBattle(f, 1);
        editEntity(f, idOf(f, "walker"))->ammo = 0;
        PlayedTurn turn = playTurn(f, level);
        assert_int_equal(turn.commands[0].kind, COMMAND_WAIT);
        assert_true(givesReason(&turn, REASON_WAITS));
        playTurn(f, level);
        assert_int_equal(f->battle.turn, 2);
    }
}

static void markedTilesAreLeftAndNotEntered(void **state)
{
    Fixture *f = *state;
    start(f, "............\n............\n..W.....t...\n............\n............", "fog: none");
    for (Level level = LEVEL_NORMAL; level < LEVEL_COUNT; level++) {
        restartBattle(f, 1);
        editEntity(f, idOf(f, "teal_ghost"))->hp = 99;
        endTurn(f);
        assert_int_equal(castAt(f, idOf(f, "teal_ghost"), "doom", 3, 2), ALLOWED);
        endTurn(f);
        PlayedTurn turn = playTurn(f, level);
        assert_true(givesReason(&turn, REASON_DODGES));
        endTurn(f);
        assert_int_equal(f->battle.delayedCasts.count, 0);
        assert_int_equal(entityNamed(f, "walker")->hp, WIZARD_HP);
    }
}

static void aWoundedUnitTakesCover(void **state)
{
    Fixture *f = *state;
    start(f, "..........\n...=......\n.W......b.\n..........", "fog: none");
    for (Level level = LEVEL_NORMAL; level < LEVEL_COUNT; level++) {
        restartBattle(f, 1);
        editEntity(f, idOf(f, "blue_ghost"))->hp = 99;
        editEntity(f, idOf(f, "walker"))->ammo = 1;
        editEntity(f, idOf(f, "walker"))->ap = 1;
        editEntity(f, idOf(f, "walker"))->readyAt[0] = 2;
        editEntity(f, idOf(f, "walker"))->hp = 4;
        PlayedTurn turn = playTurn(f, level);
        ASSERT_AT(entityNamed(f, "walker")->at, 2, 1);
        assert_true(givesReason(&turn, REASON_COVERS));
    }
}

static void coverIsFlanked(void **state)
{
    Fixture *f = *state;
    start(f, ".......\n.......\n.......\n..W.=X.", "fog: none");
    for (Level level = LEVEL_NORMAL; level < LEVEL_COUNT; level++) {
        restartBattle(f, 1);
        editEntity(f, idOf(f, "walker"))->ammo = 1;
        PlayedTurn turn = playTurn(f, level);
        assert_int_equal(turn.commands[0].kind, COMMAND_MOVE);
        assert_true(givesReason(&turn, REASON_FLANKS));
    }
}

static void hardFocusesItsFire(void **state)
{
    Fixture *f = *state;
    start(f, "G....X\nG....X\nG....X", "fog: none");
    PlayedTurn turn = playTurn(f, LEVEL_HARD);
    assert_int_equal(turn.count, 3);
    assert_true(samePoint(turn.commands[0].target, turn.commands[1].target));
    assert_true(samePoint(turn.commands[0].target, turn.commands[2].target));
}

/* The push does no harm, and the gunner comes first in the squad's order. */
static void onlyHardPushesAGreenGhostAmongItsFriendsAndSetsItOff(void **state)
{
    Fixture *f = *state;
    start(f, ".G....X.\nP..g....\n......X.", "fog: none");
    PlayedTurn turn = playTurn(f, LEVEL_NORMAL);
    assert_null(findCast(&turn, "gust"));

    restartBattle(f, 1);
    turn = playTurn(f, LEVEL_HARD);
    assert_ptr_equal(findCast(&turn, "gust"), &turn.commands[0]);
    assert_true(givesReason(&turn, REASON_SETS_UP));
    assert_int_equal(countUnits(&f->battle, SIDE_GHOSTS), 2);
    assert_int_equal(entityNamed(f, "dummy")->hp, 30 - 6);
}

static void aFireballSparesFriends(void **state)
{
    Fixture *f = *state;
    start(f, "........\nD...MX..\n.....X..", "fog: none");
    for (Level level = LEVEL_EASY; level < LEVEL_COUNT; level++) {
        restartBattle(f, 1);
        PlayedTurn turn = playTurn(f, level);
        assert_non_null(findCast(&turn, "fireball"));
        assert_int_equal(entityNamed(f, "mute")->hp, WIZARD_HP);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        FIXTURE_TEST(theSquadExploresThroughDoorsAndStaysTogether),
        FIXTURE_TEST(aStragglerRejoinsTheLeader),
        FIXTURE_TEST(aLastKnownPositionIsInvestigated),
        FIXTURE_TEST(slimeInTheWayIsClearedWithOrWithoutAmmunition),
        FIXTURE_TEST(embersAreCrossedWhenThereIsNoOtherWay),
        FIXTURE_TEST(pickupsGoToWhoeverNeedsThem),
        FIXTURE_TEST(boxedInAndUnarmedUnitsEndTheirTurns),
        FIXTURE_TEST(markedTilesAreLeftAndNotEntered),
        FIXTURE_TEST(aWoundedUnitTakesCover),
        FIXTURE_TEST(coverIsFlanked),
        FIXTURE_TEST(hardFocusesItsFire),
        FIXTURE_TEST(onlyHardPushesAGreenGhostAmongItsFriendsAndSetsItOff),
        FIXTURE_TEST(aFireballSparesFriends),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
