/* Exploring and the opening, with undo, rewind, replays and a person as the ghosts. */
#include "match/verify.h"
#include "support/situations.h"

enum { MAGE = 0, FOE = 1 };

static uint64_t play(Match *match, Command command)
{
    assert_int_equal(playCommand(match, &command), ALLOWED);
    return hashBattle(&match->battle);
}

static void begin(Fixture *f, Match *match, Controller wizards, Controller ghosts)
{
    f->content->skirmish.rewinds[CONTROLLER_EASY] = 2;
    Setup setup = {.seed = 1, .controllers = {wizards, ghosts}};
    startMatch(match, f->content, &f->scenario->map, &setup, true);
    play(match, (Command){.kind = COMMAND_BEGIN});
}

static uint64_t walkTo(Match *match, CommandKind kind, int x)
{
    return play(match, (Command){kind, MAGE, {x, 0}, NULL, 0});
}

static void setCorridor(Fixture *f)
{
    SET_SCENE(f, .rows = "..M.................F", .more = "fog: mapped");
    f->scenario->map.explores = true;
}

static void aSquadExploresOnlyAgainstTheAiOnAMapThatAsks(void **state)
{
    Fixture *f = *state;
    setCorridor(f);
    for (int i = 0; i < 4; i++) {
        bool asks = i & 1;
        bool againstAi = i & 2;
        f->scenario->map.explores = asks;
        Match match;
        begin(f, &match, CONTROLLER_HUMAN, againstAi ? CONTROLLER_EASY : CONTROLLER_HUMAN);
        assert_int_equal(match.battle.exploring, asks && againstAi);
        freeMatch(&match);
    }
}

static void aGeneratedMazeAsks(void **state)
{
    Fixture *f = *state;
    startGenerated(f, 1, 26, 18);
    assert_true(f->scenario->map.explores);
}

static void takingOverDecidesAgainWhetherTheSquadExplores(void **state)
{
    Fixture *f = *state;
    setCorridor(f);
    Match match;
    begin(f, &match, CONTROLLER_EASY, CONTROLLER_EASY);
    walkTo(&match, COMMAND_EXPLORE, 5);
    match.replayed = match.recording.entries.count;
    takeOverMatch(&match, f->content, SIDE_GHOSTS);
    assert_false(match.battle.explores || match.battle.exploring);
    play(&match, (Command){.kind = COMMAND_END_TURN});
    match.replayed = match.recording.entries.count;
    takeOverMatch(&match, f->content, SIDE_WIZARDS);
    play(&match, (Command){.kind = COMMAND_END_TURN});
    assert_true(match.battle.exploring);
    assert_false(verifyRecording(&match.recording).differs);
    freeMatch(&match);
}

static void aSaveThatIsResumedAgainstAPersonStopsExploring(void **state)
{
    Fixture *f = *state;
    setCorridor(f);
    Match first;
    begin(f, &first, CONTROLLER_HUMAN, CONTROLLER_EASY);
    SavedGame game = savedGameOf(&first);
    first.recording = (Recording){0};
    game.setup.controllers[SIDE_GHOSTS] = CONTROLLER_HUMAN;
    Match second;
    resumeMatch(&second, &game);
    assert_false(second.battle.exploring);
    assert_false(second.history.acted);
    walkTo(&second, COMMAND_MOVE, 3);
    assert_false(verifyRecording(&second.recording).differs);
    freeMatch(&second);
    freeMatch(&first);
}

static void onlyAWalkThatRevealsNothingCanBeUndone(void **state)
{
    setCorridor(*state);
    Match match;
    begin(*state, &match, CONTROLLER_HUMAN, CONTROLLER_EASY);
    uint64_t ahead = walkTo(&match, COMMAND_EXPLORE, 9);
    assert_false(canUndo(&match));
    walkTo(&match, COMMAND_EXPLORE, 0);
    assert_int_equal(undoCommand(&match), MAGE);
    assert_int_equal(hashBattle(&match.battle), ahead);
    assert_false(verifyRecording(&match.recording).differs);
    freeMatch(&match);
}

static void aRewindGoesBackToTheSightingAndNoFurther(void **state)
{
    setCorridor(*state);
    Match match;
    begin(*state, &match, CONTROLLER_HUMAN, CONTROLLER_EASY);
    uint64_t sighting = walkTo(&match, COMMAND_EXPLORE, 18);
    assert_false(match.battle.exploring || canUndo(&match) || canRewind(&match));
    walkTo(&match, COMMAND_MOVE, 14);
    rewindTurn(&match);
    assert_int_equal(hashBattle(&match.battle), sighting);
    assert_false(verifyRecording(&match.recording).differs);
    freeMatch(&match);
}

static uint64_t announce(Fixture *f, Match *match)
{
    return play(match, (Command){COMMAND_CAST, FOE, {0, 0}, abilityNamed(f, "spell"), 0});
}

static void setOpening(Fixture *f)
{
    SET_SCENE(f, .rows = "M....F",
              .spell =
                  "intent: locked, targets: enemy, range: 8, effects: {do: damage, amount: 2}");
}

static void neitherUndoNorRewindGoesBackIntoTheOpening(void **state)
{
    Fixture *f = *state;
    setOpening(f);
    Match match;
    begin(f, &match, CONTROLLER_HUMAN, CONTROLLER_EASY);
    announce(f, &match);
    uint64_t start = play(&match, (Command){.kind = COMMAND_END_TURN});
    assert_false(canUndo(&match) || canRewind(&match));
    walkTo(&match, COMMAND_MOVE, 1);
    assert_int_equal(rewindTurn(&match), MAGE);
    assert_int_equal(hashBattle(&match.battle), start);
    assert_false(verifyRecording(&match.recording).differs);
    freeMatch(&match);
}

static void aPersonAnnouncesInTheOpeningAndMayUndoUntilItEnds(void **state)
{
    Fixture *f = *state;
    setOpening(f);
    Match match;
    begin(f, &match, CONTROLLER_HUMAN, CONTROLLER_HUMAN);
    assert_int_equal(sideToMove(&match.battle), SIDE_GHOSTS);
    announce(f, &match);
    assert_int_equal(undoCommand(&match), FOE);
    assert_int_equal(match.battle.delayedCasts.count, 0);
    announce(f, &match);
    play(&match, (Command){.kind = COMMAND_END_TURN});
    assert_int_equal(sideToMove(&match.battle), SIDE_WIZARDS);
    assert_false(canUndo(&match));
    assert_int_equal(match.battle.delayedCasts.count, 1);
    assert_false(verifyRecording(&match.recording).differs);
    freeMatch(&match);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        FIXTURE_TEST(aSquadExploresOnlyAgainstTheAiOnAMapThatAsks),
        FIXTURE_TEST(aGeneratedMazeAsks),
        FIXTURE_TEST(takingOverDecidesAgainWhetherTheSquadExplores),
        FIXTURE_TEST(aSaveThatIsResumedAgainstAPersonStopsExploring),
        FIXTURE_TEST(onlyAWalkThatRevealsNothingCanBeUndone),
        FIXTURE_TEST(aRewindGoesBackToTheSightingAndNoFurther),
        FIXTURE_TEST(neitherUndoNorRewindGoesBackIntoTheOpening),
        FIXTURE_TEST(aPersonAnnouncesInTheOpeningAndMayUndoUntilItEnds),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
