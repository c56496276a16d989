/* Undo, the counters and the markers tell a side nothing that it has not seen. */
#include "support/game.h"

#define STILL_GHOST "  s: {type: white_ghost, move: 0}\n"

static bool undoes(Game *game)
{
    uint64_t before = hashOnStage(game);
    pressAction(game, ACTION_UNDO);
    runUntilIdle(game);
    return hashOnStage(game) != before;
}

static void castAtTile(Game *game, int slot, Point tile)
{
    pressAction(game, (Action)(ACTION_SPELL_1 + slot));
    shootAt(game, tile);
}

static void passTurn(Game *game)
{
    finishTurn(game);
    runUntilIdle(game);
    runTicks(game, 1);
}

static const char TWO_ROOMS[] = "###########\n"
                                "#...#...+s#\n"
                                "#.A.+...###\n"
                                "#...#...###\n"
                                "###########";

static void seeingAnEmptyRoomCannotBeUndone(void **state)
{
    Game *game = *state;
    playMap(game, TWO_ROOMS, STILL_GHOST "fog: mapped\n");
    walkTo(game, (Point){3, 2});
    assert_true(undoes(game));
    walkTo(game, (Point){4, 2});
    assert_false(undoes(game));

    playMap(game, TWO_ROOMS, STILL_GHOST "fog: none\n");
    walkTo(game, (Point){4, 2});
    assert_true(undoes(game));
}

static void openingADoorFromBesideItCannotBeUndone(void **state)
{
    Game *game = *state;
    playMap(game, TWO_ROOMS,
            "  A: {type: andy, abilities: [shut_door]}\n" STILL_GHOST "fog: mapped\n");
    walkTo(game, (Point){3, 2});
    castAtTile(game, 0, (Point){4, 2});
    assert_int_equal(entityOnStage(game, "andy")->ap, 0);
    assert_false(undoes(game));
}

static void aGlimpseOnTheWayCountsOnceInATurn(void **state)
{
    Game *game = *state;
    playMap(game, "#########\n#A....+s#\n###.#####\n###.#####\n#########",
            STILL_GHOST "fog: mapped\n");
    walkTo(game, (Point){5, 1});
    assert_false(undoes(game));
    walkTo(game, (Point){1, 1});
    assert_true(undoes(game));
    passTurn(game);
    walkTo(game, (Point){1, 1});
    assert_false(undoes(game));
}

static void writeBlindSpell(Game *game)
{
    writeTestFile(game->fixture, "data/abilities.yaml",
                  "lob: {name: Lob, targets: [tile], range: 9, through_walls: true,"
                  " effects: [{do: damage, amount: 99}]}\n");
}

static void aSpellIntoTheDarkCannotBeUndoneEvenIfNobodyIsThere(void **state)
{
    Game *game = *state;
    writeBlindSpell(game);
    playMap(game, TWO_ROOMS, "  A: {type: andy, abilities: [lob]}\n" STILL_GHOST "fog: mapped\n");
    castAtTile(game, 0, (Point){1, 1});
    assert_true(undoes(game));
    castAtTile(game, 0, (Point){6, 1});
    assert_false(undoes(game));
}

static void saveAndLoad(Game *game)
{
    pressAction(game, ACTION_QUICK_SAVE);
    runUntilIdle(game);
    pressAction(game, ACTION_QUICK_LOAD);
    runUntilIdle(game);
    assert_int_equal(screenOf(game), SCREEN_BATTLE);
}

static void anUnseenDeathIsNotCounted(void **state)
{
    Game *game = *state;
    writeBlindSpell(game);
    playMap(game, "#########\n#A.s+s+s#\n#########",
            "  A: {type: andy, abilities: [lob]}\n" STILL_GHOST "fog: mapped\n");
    assert_true(showsText(game, "3 left"));
    castAtTile(game, 0, (Point){5, 1});
    assert_int_equal(countUnits(&game->app->stage->match.battle, SIDE_GHOSTS), 2);
    assert_true(showsText(game, "3 left"));
    castAtTile(game, 0, (Point){3, 1});
    assert_true(showsText(game, "2 left"));
    saveAndLoad(game);
    assert_true(showsText(game, "2 left"));
    pressAction(game, ACTION_REWIND);
    runUntilIdle(game);
    assert_true(showsText(game, "3 left"));
}

static void aSpawnedEnemyIsCountedOnceItIsSeen(void **state)
{
    Game *game = *state;
    const char *const goals[] = {"", "objectives: [{goal: banish, text: Clear the house}]\n"};
    for (int i = 0; i < COUNT_OF(goals); i++) {
        playMap(game, "############\n#A.+..+ssss#\n############",
                formatLine(STILL_GHOST "fog: mapped\n%s"
                                       "triggers: [{when: move, actions: "
                                       "[{do: spawn, type: white_ghost, at: [5, 1]}]}]\n",
                           goals[i])
                    .text);
        walkTo(game, (Point){2, 1});
        assert_int_equal(countUnits(&game->app->stage->match.battle, SIDE_GHOSTS), 5);
        assert_true(showsText(game, "4 left"));
        saveAndLoad(game);
        assert_true(showsText(game, "4 left"));
        walkTo(game, (Point){3, 1});
        assert_true(showsText(game, "5 left"));
    }
}

static void anUnseenDeathLeavesTheLastSeenMarker(void **state)
{
    Game *game = *state;
    writeBlindSpell(game);
    Stage *stage = playMap(game, "#########\n#A...s+s#\n#.#######\n#.#######\n#########",
                           "  A: {type: andy, abilities: [lob]}\n" STILL_GHOST "fog: mapped\n");
    EntityId ghost = shownAt(stage, (Point){5, 1});
    walkTo(game, (Point){1, 3});
    castAtTile(game, 0, (Point){5, 1});
    assert_true(entityOf(&stage->match.battle, ghost)->gone);
    assert_true(entityOf(&stage->shown, ghost)->lastKnown.active);
    for (int i = 0; i <= stage->shown.rules->memoryRounds; i++) {
        passTurn(game);
    }
    assert_false(entityOf(&stage->shown, ghost)->lastKnown.active);
}

static void theGhostsAreNotToldOfTheWizardsProgress(void **state)
{
    Game *game = *state;
    writeMap(game, "test", "##########\n#A.c..#.r#\n##########",
             "fog: mapped\nobjectives: [{goal: collect, type: crystal, text: Fetch it},"
             " {goal: survive, rounds: 30, text: Wait}]\n");
    openBattle(game, &(Setup){.map = "test", .controllers = {CONTROLLER_NORMAL, CONTROLLER_HUMAN}});
    runUntilIdle(game);
    assert_int_equal(game->app->stage->match.battle.objectives[0], OBJECTIVE_DONE);
    assert_false(showsText(game, "Fetch it"));
}

static void theGhostsDoNotReadTheMapsDialogue(void **state)
{
    Game *game = *state;
    Stage *stage = playMapWith(game, "#######\n#A.+.r#\n#######",
                               "triggers: [{when: round, actions: [{do: say, who: andy, text: "
                               "Psst}, {do: hint, text: Psst}]}]\n",
                               (Controller[]){CONTROLLER_NORMAL, CONTROLLER_HUMAN}, 2);
    assert_true(isHumanTurn(stage));
    assert_null(stage->hud.speech);
    assert_false(hasLogged(game, "Psst"));
    assert_null(stage->hud.prompt);
}

/* Of the last event of that kind, or -1. */
static int findEventIndex(const Playback *playback, EventKind kind)
{
    int index = playback->events.count - 1;
    while (index >= 0 && playback->events.items[index].kind != kind) {
        index--;
    }
    return index;
}

static void anEnemysSpellDoesNotPointIntoTheDark(void **state)
{
    Game *game = *state;
    writeBlindSpell(game);
    Stage *stage = playMap(game, "############\n#A..r#.....#\n############",
                           "  r: {type: red_ghost, abilities: [lob]}\nfog: mapped\n");
    submitCommand(stage, &(Command){.kind = COMMAND_END_TURN});
    showMatch(stage);
    EntityId ghost = idOnStage(game, "red_ghost");
    Command lob = {COMMAND_CAST,
                   ghost,
                   {9, 1},
                   .ability = entityOf(&stage->shown, ghost)->type->abilities.items[0]};
    assert_int_equal(submitCommand(stage, &lob), ALLOWED);
    ASSERT_AT(stage->playback.events.items[findEventIndex(&stage->playback, EVENT_CAST)].cast.at, 4,
              1);
    assert_int_equal(findEventIndex(&stage->playback, EVENT_IMPACT), -1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        GAME_TEST(seeingAnEmptyRoomCannotBeUndone),
        GAME_TEST(openingADoorFromBesideItCannotBeUndone),
        GAME_TEST(aGlimpseOnTheWayCountsOnceInATurn),
        GAME_TEST(aSpellIntoTheDarkCannotBeUndoneEvenIfNobodyIsThere),
        GAME_TEST(anUnseenDeathIsNotCounted),
        GAME_TEST(aSpawnedEnemyIsCountedOnceItIsSeen),
        GAME_TEST(anUnseenDeathLeavesTheLastSeenMarker),
        GAME_TEST(theGhostsDoNotReadTheMapsDialogue),
        GAME_TEST(anEnemysSpellDoesNotPointIntoTheDark),
        GAME_TEST(theGhostsAreNotToldOfTheWizardsProgress),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
