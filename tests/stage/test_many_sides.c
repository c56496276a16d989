/* Battles of more than two sides: banners, changing places, selection and the spectator's views. */
#include "support/game.h"

static const char CELLS[] = "###################\n"
                            "#A..E.#..s..#..R..#\n"
                            "#.....#.....#.....#\n"
                            "###################";
static const char LEGEND[] = "  E: {type: izzy, side: elves}\n"
                             "  R: {type: red_ghost, side: rats, move: 0}\n"
                             "  s: {type: white_ghost, move: 0}\n"
                             "sides: [elves, rats]\n"
                             "objectives: [{goal: survive, rounds: 30, text: Wait}]\n";
enum { ELVES = 2, RATS };

static Stage *playCells(Game *game, Controller wizards, Controller elves, Controller rats,
                        const char *more)
{
    writeTestFile(game->fixture, "data/sides.yaml",
                  "elves: {name: Elves, team: wizards, colour: '#40e080'}\n"
                  "rats: {name: Rats, colour: '#b0a060'}\n");
    return playMapWith(game, CELLS, formatLine("%s%s", LEGEND, more).text,
                       (Controller[]){wizards, CONTROLLER_NORMAL, elves, rats}, 4);
}

static void passTurn(Game *game)
{
    finishTurn(game);
    runUntilIdle(game);
    runTicks(game, 1); /* for the HUD to follow */
}

static void openCurtain(Game *game)
{
    assert_true(game->app->stage->hud.curtain);
    runTicks(game, 1);
    chooseWidget(game, "hud.ready");
    runUntilIdle(game);
}

static void alliesShareTheScreenButNotTheirUnits(void **state)
{
    Game *game = *state;
    Stage *stage = playCells(game, CONTROLLER_HUMAN, CONTROLLER_HUMAN, CONTROLLER_NORMAL, "");
    assert_string_equal(stage->hud.banner.text.text, "Wizards’ turn");
    shootAt(game, (Point){4, 1});
    assert_int_equal(stage->player.selected, idOnStage(game, "andy"));
    assert_int_equal(stage->match.battle.stats[SIDE_WIZARDS].casts, 0);

    passTurn(game);
    assert_false(stage->hud.curtain);
    assert_string_equal(stage->hud.banner.text.text, "Turn: Elves");
    assert_int_equal(stage->hud.banner.colour.g, 0xe0);
    assert_int_equal(stage->player.selected, idOnStage(game, "izzy"));
    pressAction(game, ACTION_NEXT_UNIT);
    assert_int_equal(stage->player.selected, idOnStage(game, "izzy"));
    walkTo(game, (Point){5, 2});
    ASSERT_AT(entityOnStage(game, "izzy")->at, 5, 2);
    expectViewersView(stage);
}

static void theNextTeamSeesTheStartOfItsTurnInItsOwnView(void **state)
{
    Game *game = *state;
    Stage *stage =
        playCells(game, CONTROLLER_HUMAN, CONTROLLER_HUMAN, CONTROLLER_HUMAN,
                  "triggers: [{when: round, actions: [{do: status, status: burning, side: rats},"
                  " {do: spawn, type: wisp, side: rats, at: [17, 2]}, {do: spawn, type: danny, at: "
                  "[1, 2]}]}]\n");
    passTurn(game);
    passTurn(game);
    assert_int_equal(stage->match.viewer, RATS);
    assert_false(hasLogged(game, "damage"));
    openCurtain(game);
    assert_true(hasLogged(game, "damage"));
    expectViewersView(stage);
    assert_int_equal(shownAt(stage, (Point){1, 1}), NO_ENTITY);

    /* The wisp's id in this view is not its true one. */
    walkTo(game, (Point){17, 2});
    walkTo(game, (Point){16, 2});
    ASSERT_AT(entityOnStage(game, "wisp")->at, 16, 2);
    pressAction(game, ACTION_UNDO);
    runUntilIdle(game);
    assert_int_equal(stage->player.selected, shownAt(stage, (Point){17, 2}));

    passTurn(game);
    openCurtain(game);
    assert_int_equal(stage->match.viewer, SIDE_WIZARDS);
    expectViewersView(stage);
}

static void aSpectatorGoesThroughTheTeams(void **state)
{
    Game *game = *state;
    playCells(game, CONTROLLER_HUMAN, CONTROLLER_NORMAL, CONTROLLER_NORMAL, "");
    openBattle(game, &(Setup){.map = "test"}); /* the same map, with the AI on every side */
    Stage *stage = game->app->stage;
    const Side viewers[] = {SIDE_WIZARDS, SIDE_GHOSTS, RATS, SIDE_NONE};
    for (int i = 0; i < COUNT_OF(viewers); i++) {
        runTicks(game, 25);
        pressAction(game, ACTION_VIEWPOINT);
        assert_int_equal(stage->match.viewer, viewers[i]);
        RUN_UNTIL(game, !isPlaying(&stage->playback));
        expectViewersView(stage);
        assert_int_equal(shownAt(stage, (Point){15, 1}) != NO_ENTITY, i >= 2);
    }
}

static void eightSidesEachGetTheirBanner(void **state)
{
    Game *game = *state;
    Arena arena = {0};
    const char *sides = "";
    const char *legend = "";
    for (int i = 2; i < MAX_SIDES; i++) {
        sides = arenaFormat(&arena, "%sclan%d: {name: Clan %d}\n", sides, i, i);
        legend = arenaFormat(&arena, "%s  '%d': {type: white_ghost, side: clan%d, ap: 0}\n", legend,
                             i, i);
    }
    writeTestFile(game->fixture, "data/sides.yaml", sides);
    Stage *stage = playMap(game, "A.w.234567", arenaFormat(&arena, "%sfog: none\n", legend));
    for (int pair = 0; pair < MAX_SIDES * MAX_SIDES; pair++) {
        Colour a = sideColour(&styleOf(stage)->colours, stage->shown.map, pair / MAX_SIDES);
        Colour b = sideColour(&styleOf(stage)->colours, stage->shown.map, pair % MAX_SIDES);
        assert_int_equal(a.r == b.r && a.g == b.g && a.b == b.b,
                         pair / MAX_SIDES == pair % MAX_SIDES);
    }
    finishTurn(game);
    for (int i = 2; i < MAX_SIDES; i++) {
        RUN_UNTIL(game, strstr(stage->hud.banner.text.text, formatLine("Clan %d", i).text));
    }
    runUntilIdle(game);
    assert_string_equal(stage->hud.banner.text.text, "Your turn");
    assert_int_equal(roundOf(&stage->shown), 2);
    freeArena(&arena);
}

/* The rats have no units, or one that is hidden. */
static int64_t ticksForRound(Game *game, const char *rat)
{
    writeTestFile(game->fixture, "data/sides.yaml", "rats: {name: Rats}");
    playMap(game, formatLine("##########\n#A.#w#%s..#\n##########", rat).text,
            "  R: {type: red_ghost, side: rats}\nsides: [rats]\n"
            "objectives: [{goal: survive, rounds: 30, text: Wait}]\n");
    int64_t start = game->app->ticks;
    passTurn(game);
    return game->app->ticks - start;
}

static void aSkippedTurnTakesAsLongAsAHiddenOne(void **state)
{
    assert_int_equal(ticksForRound(*state, "."), ticksForRound(*state, "R"));
}

/* The length of the timeline in the replay of an unfinished battle of one round. */
static int stopsInReplay(Game *game, const char *hidden)
{
    playMap(game, formatLine("##############\n#A.#%s#\n##############", hidden).text,
            "objectives: [{goal: survive, rounds: 30, text: Wait}]\n");
    passTurn(game);
    ReplayStops stops = {0};
    findReplayStops(&stops, &game->app->stage->match.recording, SIDE_WIZARDS);
    int count = stops.count;
    ARRAY_FREE(&stops);
    return count;
}

static void aLockedReplayDoesNotCountHiddenMoves(void **state)
{
    Game *game = *state;
    int stops = stopsInReplay(game, "w........");
    int entries = game->app->stage->match.recording.entries.count;
    assert_int_equal(stopsInReplay(game, "w.w.w.w.."), stops);
    assert_true(game->app->stage->match.recording.entries.count > entries);
}

static void theHeaderNamesNoHiddenSide(void **state)
{
    Game *game = *state;
    Stage *stage = playCells(game, CONTROLLER_HUMAN, CONTROLLER_NORMAL, CONTROLLER_NORMAL, "");
    finishTurn(game);
    while (roundOf(&stage->shown) < 2 || !isIdle(game)) {
        runTicks(game, 1);
        assert_false(showsText(game, "Rats"));
        assert_true(!stage->player.preview.active || showsText(game, "Your turn"));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        GAME_TEST(alliesShareTheScreenButNotTheirUnits),
        GAME_TEST(theNextTeamSeesTheStartOfItsTurnInItsOwnView),
        GAME_TEST(aSpectatorGoesThroughTheTeams),
        GAME_TEST(eightSidesEachGetTheirBanner),
        GAME_TEST(aSkippedTurnTakesAsLongAsAHiddenOne),
        GAME_TEST(aLockedReplayDoesNotCountHiddenMoves),
        GAME_TEST(theHeaderNamesNoHiddenSide),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
