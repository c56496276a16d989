/* Patrols, guard posts and target priorities. */
#include "play_turns.h"
#include "rules/query/unit_orders.h"
#include "support/round_trip.h"

static const Level LEVELS[] = {LEVEL_EASY, LEVEL_NORMAL, LEVEL_HARD};

static void aPatrolWalksItsRouteRoundAndRound(void **state)
{
    Fixture *f = *state;
    pinNumbers(f, "", "");
    startBattle(f,
                "########################\n"
                "#A#...........R........#\n"
                "###..............##....#\n"
                "###....................#\n"
                "########################",
                "  R: {type: red_ghost, orders: beat}\n"
                "orders: [{id: beat, patrol: [[14, 1], [22, 1], [22, 3], [14, 3]]}]\n");
    const Point visits[] = {{22, 1}, {22, 3}, {14, 3}, {14, 1}, {22, 1}};
    int next = 0;
    for (int round = 0; round < 9 && next < COUNT_OF(visits); round++) {
        PlayedTurn turn = playGhosts(f, LEVEL_NORMAL);
        assert_true(givesReason(&turn, REASON_PATROLS));
        next += withinRange(entityNamed(f, "red_ghost")->at, visits[next], 1);
    }
    assert_int_equal(next, COUNT_OF(visits));
}

static void aPatrolIgnoresAnEnemyThatIsOnlyHeard(void **state)
{
    Fixture *f = *state;
    pinNumbers(f, "", "");
    writeTestFile(f, "data/rules.yaml", "last_few: 2");
    startBattle(f, "###########\n#A.+.R....#\n#..#......#\n###########",
                "  R: {type: red_ghost, orders: beat}\n"
                "orders: [{id: beat, patrol: [[5, 1], [9, 1]]}]\n");
    for (int round = 0; round < 6; round++) {
        PlayedTurn turn = playGhosts(f, LEVEL_NORMAL);
        assert_true(givesReason(&turn, REASON_PATROLS));
        assert_false(givesReason(&turn, REASON_TRACKS));
    }
    restartBattle(f, 1);
    assert_int_equal(playOutBattle(&f->battle, LEVEL_NORMAL, LEVEL_NORMAL), ALLOWED);
    assert_int_not_equal(f->battle.outcome, OUTCOME_OPEN);
}

static void aPatrolFightsWhatItNotices(void **state)
{
    Fixture *f = *state;
    pinNumbers(f, "", "");
    startBattle(f, "##############\n#A...R.......#\n#............#\n##############",
                "  R: {type: red_ghost, orders: beat}\n"
                "orders: [{id: beat, patrol: [[5, 1], [12, 1]]}]\n");
    PlayedTurn turn = playGhosts(f, LEVEL_NORMAL);
    assert_non_null(findCast(&turn, "red_bolt"));
    assert_false(givesReason(&turn, REASON_PATROLS));
}

static void aGuardKeepsWithinItsRadiusAndReturns(void **state)
{
    Fixture *f = *state;
    pinNumbers(f, "", "");
    const char *rows = "################\n#A......G......#\n#..............#\n################";
    for (int i = 0; i < COUNT_OF(LEVELS); i++) {
        startBattle(f, rows, "  G: green_ghost\nfog: none\n");
        playGhosts(f, LEVELS[i]);
        assert_false(withinRange(entityNamed(f, "green_ghost")->at, (Point){8, 1}, 2));

        startBattle(f, rows,
                    "  G: {type: green_ghost, orders: door}\nfog: none\n"
                    "orders: [{id: door, guard: here, radius: 2}]\n");
        for (int round = 0; round < 16; round++) { /* until well after it has lost patience */
            playGhosts(f, LEVELS[i]);
            assert_true(withinRange(entityNamed(f, "green_ghost")->at, (Point){8, 1}, 2));
        }
        editEntity(f, idOf(f, "green_ghost"))->at = (Point){2, 2};
        playGhosts(f, LEVELS[i]);
        assert_true(withinRange(entityNamed(f, "green_ghost")->at, (Point){8, 1}, 2));
    }
}

/* The tile that the red ghost shoots at first. */
static Point firstTarget(Fixture *f, const char *rows, const char *targets, Level level)
{
    startBattle(f, rows,
                formatLine("  R: {type: red_ghost, orders: hunt}\n"
                           "  Z: {type: izzy, tags: [courier]}\n"
                           "  H: {type: danny, hp: 9}\n"
                           "orders: [{id: hunt, targets: %s}]\n",
                           targets)
                    .text);
    PlayedTurn turn = playGhosts(f, level);
    assert_non_null(findCast(&turn, "red_bolt"));
    return findCast(&turn, "red_bolt")->target;
}

static void targetsAreTakenInOrderOfTypeOrTag(void **state)
{
    Fixture *f = *state;
    pinNumbers(f, "", "");
    const char *rows = "#########\n#A......#\n#.H...R.#\n#Z......#\n#########";
    for (int i = 0; i < COUNT_OF(LEVELS); i++) {
        assert_true(samePoint(firstTarget(f, rows, "[quill]", LEVELS[i]), (Point){2, 2}) ||
                    LEVELS[i] == LEVEL_EASY);
        assert_true(samePoint(firstTarget(f, rows, "[andy, courier]", LEVELS[i]), (Point){1, 1}));
        assert_true(samePoint(firstTarget(f, rows, "[courier, andy]", LEVELS[i]), (Point){1, 3}));
    }
}

static void aHiddenTargetChangesNothing(void **state)
{
    Fixture *f = *state;
    pinNumbers(f, "", "");
    const char *rows = "##########\n#.A....R.#\n########.#\n#Z.......#\n##########";
    firstTarget(f, rows, "[quill]", LEVEL_NORMAL);
    uint64_t usual = hashBattle(&f->battle);
    firstTarget(f, rows, "[courier]", LEVEL_NORMAL);
    assert_int_equal(hashBattle(&f->battle), usual);
}

static const char *ordersIn(const Battle *battle, EntityId id)
{
    return ordersOf(battle, id).orders ? ordersOf(battle, id).orders->id : "";
}

static void triggersChangeOrdersAndSavesKeepThem(void **state)
{
    Fixture *f = *state;
    writeTestFile(
        f, "data/maps/watch.yaml",
        "grid: |\n  ##################\n  #A#.........R....#\n  #.#..............#\n"
        "  #................#\n  ##################\n"
        "legend: {A: andy, R: {type: red_ghost, sight: 2, orders: beat}}\n"
        "orders: [{id: beat, patrol: [[12, 1], [16, 1]]}, {id: door, guard: [15, 3]}]\n"
        "triggers:\n"
        "  - {when: round, round: 2, actions: {do: order, type: red_ghost, orders: door}}\n"
        "  - {when: round, round: 3, actions: {do: order, side: ghosts}}\n");
    SavedGame game = startGame(f, (Setup){.map = "watch", .seed = 1});
    const char *const expected[] = {"beat", "door", ""};
    for (int round = 0; round < COUNT_OF(expected); round++) {
        SavedGame loaded = gameFrom(f, bytesOf(f, &game));
        assert_string_equal(ordersIn(&loaded.battle, 1), expected[round]);
        freeSavedGame(&loaded);
        Battle view = {0};
        takeView(&view, &game.battle, SIDE_WIZARDS);
        assert_int_equal(view.variables.count, 0); /* the wizards do not see the ghost */
        freeBattle(&view);
        give(&game, (Command){.kind = COMMAND_END_TURN});
        give(&game, (Command){.kind = COMMAND_END_TURN});
    }
    expectRoundTrip(f, &game);
    freeSavedGame(&game);
}

static void mistakenOrdersAreReported(void **state)
{
    Fixture *f = *state;
    const char *const cases[][2] = {
        {"[{id: beet, guard: here}]", "no orders with the id 'beat'; did you mean 'beet'?"},
        {"[{id: beat, patrol: [[1, 1], [0, 0]]}]", "the tile [0, 0] cannot be stood on"},
        {"[{id: beat, guard: [9, 9]}]", "the tile [9, 9] is outside the map"},
        {"[{id: beat, guard: there}]", "a tile as [x, y], or `here`"},
        {"[{id: beat, guard: here, patrol: [[1, 1]]}]", "'patrol' or 'guard', but not both"},
        {"[{id: beat}]", "orders need 'patrol', 'guard' or 'targets'"},
        {"[{id: beat, guard: here}, {id: Beat, guard: here}]", "already have the id 'beat'"}};
    const Content *content = needContent(f);
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Line path =
            writeTestFile(f, "wrong.yaml",
                          formatLine("grid: |\n  #####\n  #A.R#\n  #####\norders: %s\n"
                                     "legend: {A: andy, R: {type: red_ghost, orders: beat}}",
                                     cases[i][0])
                              .text);
        assert_null(loadScenario(content, path.text, &f->diagnostics));
        expectDiagnostic(f, cases[i][1]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        FIXTURE_TEST(aPatrolWalksItsRouteRoundAndRound),
        FIXTURE_TEST(aPatrolIgnoresAnEnemyThatIsOnlyHeard),
        FIXTURE_TEST(aPatrolFightsWhatItNotices),
        FIXTURE_TEST(aGuardKeepsWithinItsRadiusAndReturns),
        FIXTURE_TEST(targetsAreTakenInOrderOfTypeOrTag),
        FIXTURE_TEST(aHiddenTargetChangesNothing),
        FIXTURE_TEST(triggersChangeOrdersAndSavesKeepThem),
        FIXTURE_TEST(mistakenOrdersAreReported),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
