/* Undo, rewind, replay and taking over, through match/match.h alone. */
#include "match/verify.h"
#include "support/situations.h"

enum { MAGE = 0, FOE = 1, REWINDS = 2 };

/* A mage and a foe who see each other. The mage's `spell` rolls its damage. */
static void begin(Fixture *f, Match *match, Controller ghosts)
{
    SET_SCENE(f, .rows = "M....F",
              .spell = "targets: enemy, range: 8, effects: {do: damage, amount: 1-4}");
    f->content->skirmish.rewinds[CONTROLLER_EASY] = REWINDS;
    Setup setup = {.seed = 1, .controllers = {CONTROLLER_HUMAN, ghosts}};
    startMatch(match, f->content, &f->scenario->map, &setup, true);
    assert_int_equal(playCommand(match, &(Command){.kind = COMMAND_BEGIN}), ALLOWED);
}

/* Returns the hash of the battle after the command. */
static uint64_t play(Match *match, Command command)
{
    assert_int_equal(playCommand(match, &command), ALLOWED);
    return hashBattle(&match->battle);
}

static uint64_t moveUnit(Match *match, EntityId unit, int x)
{
    return play(match, (Command){COMMAND_MOVE, unit, {x, 0}, NULL});
}

static uint64_t shootFoe(const Fixture *f, Match *match)
{
    Point at = entityOf(&match->battle, FOE)->at;
    return play(match, (Command){COMMAND_CAST, MAGE, at, abilityNamed(f, "spell")});
}

static uint64_t passTurn(Match *match)
{
    return play(match, (Command){.kind = COMMAND_END_TURN});
}

static void undoTakesBackOneMoveAtATime(void **state)
{
    Match match;
    begin(*state, &match, CONTROLLER_EASY);
    uint64_t start = hashBattle(&match.battle);
    uint64_t afterOne = moveUnit(&match, MAGE, 1);
    moveUnit(&match, MAGE, 2);
    assert_int_equal(undoCommand(&match), MAGE);
    assert_int_equal(hashBattle(&match.battle), afterOne);
    undoCommand(&match);
    assert_int_equal(hashBattle(&match.battle), start);
    assert_false(canUndo(&match));
    assert_false(canRewind(&match));
    assert_false(verifyRecording(&match.recording).differs);
    freeMatch(&match);
}

static void aRefusedCommandChangesNothing(void **state)
{
    Match match;
    begin(*state, &match, CONTROLLER_EASY);
    uint64_t before = moveUnit(&match, MAGE, 1);
    int entries = match.recording.entries.count;
    assert_int_equal(playCommand(&match, &(Command){.kind = COMMAND_WAIT, .unit = FOE}),
                     REFUSED_NOT_YOURS);
    assert_int_equal(hashBattle(&match.battle), before);
    assert_int_equal(match.recording.entries.count, entries);
    assert_true(canUndo(&match));
    freeMatch(&match);
}

static void rollsEndedTurnsAndAiMovesCannotBeUndone(void **state)
{
    Match match;
    begin(*state, &match, CONTROLLER_EASY);
    moveUnit(&match, MAGE, 1);
    passTurn(&match);
    assert_false(canUndo(&match));
    moveUnit(&match, FOE, 4);
    assert_false(canUndo(&match));
    assert_false(canRewind(&match));
    passTurn(&match);
    moveUnit(&match, MAGE, 2);
    assert_true(canUndo(&match));
    shootFoe(*state, &match);
    assert_false(canUndo(&match));
    freeMatch(&match);
}

static void rewindsAreLimitedAndRepeatTheSameRolls(void **state)
{
    Match match;
    begin(*state, &match, CONTROLLER_EASY);
    uint64_t start = hashBattle(&match.battle);
    uint64_t afterShot = shootFoe(*state, &match);
    for (int i = 0; i < REWINDS; i++) {
        assert_true(canRewind(&match));
        assert_int_equal(rewindTurn(&match), MAGE);
        assert_int_equal(hashBattle(&match.battle), start);
        assert_int_equal(shootFoe(*state, &match), afterShot);
    }
    assert_false(canRewind(&match));
    freeMatch(&match);
}

static void thereIsNoRewindAgainstAPerson(void **state)
{
    Match match;
    begin(*state, &match, CONTROLLER_HUMAN);
    moveUnit(&match, MAGE, 1);
    assert_true(canUndo(&match));
    assert_false(canRewind(&match));
    freeMatch(&match);
}

/* Numbers of entries played. The first two are the opening snapshot and COMMAND_BEGIN. */
enum { BEGUN = 2, MOVED, UNDONE, SHOT, GHOSTS_TURN, FOE_MOVED };

/* Plays a short match and opens its replay. `hashes[n]` is the hash after n entries. */
static void openReplay(Fixture *f, Match *replay, uint64_t hashes[FOE_MOVED + 1])
{
    Match match;
    begin(f, &match, CONTROLLER_EASY);
    hashes[BEGUN] = hashes[UNDONE] = hashBattle(&match.battle);
    hashes[MOVED] = moveUnit(&match, MAGE, 1);
    undoCommand(&match);
    hashes[SHOT] = shootFoe(f, &match);
    hashes[GHOSTS_TURN] = passTurn(&match);
    hashes[FOE_MOVED] = moveUnit(&match, FOE, 4);
    SavedGame game = savedGameOf(&match);
    match.recording = (Recording){0}; /* the replay takes it */
    startReplay(replay, f->content, &game);
    freeMatch(&match);
}

static void playingAndSeekingReachTheRecordedStates(void **state)
{
    Match replay;
    uint64_t hashes[FOE_MOVED + 1];
    openReplay(*state, &replay, hashes);
    assert_false(isHumanSide(&replay, SIDE_WIZARDS));
    for (int count = BEGUN; count <= FOE_MOVED; count++) {
        playReplayEntry(&replay);
        assert_int_equal(hashBattle(&replay.battle), hashes[count]);
    }
    assert_null(nextReplayEntry(&replay));
    for (int count = FOE_MOVED; count >= BEGUN; count--) {
        seekMatch(&replay, count);
        assert_int_equal(hashBattle(&replay.battle), hashes[count]);
    }
    seekMatch(&replay, -1);
    assert_int_equal(replay.replayed, 1);
    seekMatch(&replay, 99);
    assert_int_equal(replay.replayed, FOE_MOVED);
    freeMatch(&replay);
}

static void takingOverSwapsSidesAndDropsTheRestOfTheReplay(void **state)
{
    Fixture *f = *state;
    Match match;
    uint64_t hashes[FOE_MOVED + 1];
    openReplay(f, &match, hashes);
    seekMatch(&match, GHOSTS_TURN);
    takeOverMatch(&match, f->content, SIDE_GHOSTS);
    assert_true(isHumanSide(&match, SIDE_GHOSTS));
    assert_int_equal(match.setup.controllers[SIDE_WIZARDS], CONTROLLER_EASY);
    assert_int_equal(match.recording.entries.count, GHOSTS_TURN);
    moveUnit(&match, FOE, 3);
    assert_int_equal(rewindTurn(&match), FOE);
    assert_int_equal(hashBattle(&match.battle), hashes[GHOSTS_TURN]);
    assert_false(verifyRecording(&match.recording).differs);
    freeMatch(&match);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        FIXTURE_TEST(undoTakesBackOneMoveAtATime),
        FIXTURE_TEST(aRefusedCommandChangesNothing),
        FIXTURE_TEST(rollsEndedTurnsAndAiMovesCannotBeUndone),
        FIXTURE_TEST(rewindsAreLimitedAndRepeatTheSameRolls),
        FIXTURE_TEST(thereIsNoRewindAgainstAPerson),
        FIXTURE_TEST(playingAndSeekingReachTheRecordedStates),
        FIXTURE_TEST(takingOverSwapsSidesAndDropsTheRestOfTheReplay),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
