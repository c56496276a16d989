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
    return play(match, (Command){COMMAND_MOVE, unit, {x, 0}, NULL, 0});
}

static uint64_t shootFoe(const Fixture *f, Match *match)
{
    Point at = entityOf(&match->battle, FOE)->at;
    return play(match, (Command){COMMAND_CAST, MAGE, at, abilityNamed(f, "spell"), 0});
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

#define RIVALS(fields) "  R: {type: foe, side: rivals}\nsides: {rivals: {name: R" fields "}}\n"

enum { SIDE_RIVALS = 2 };

/* On the fixture's map, with a person as the wizards and the viewer, against easy ghosts. */
static void beginOnScene(Fixture *f, Match *match, Controller rivals)
{
    f->content->skirmish.rewinds[CONTROLLER_EASY] = REWINDS;
    f->content->skirmish.rewinds[CONTROLLER_HARD] = 1;
    Setup setup = {.seed = 1};
    setControllers(&setup, CONTROLLER_HUMAN, CONTROLLER_EASY);
    setup.controllers[SIDE_RIVALS] = rivals;
    startMatch(match, f->content, &f->scenario->map, &setup, true);
    setViewer(match, SIDE_WIZARDS);
    play(match, (Command){.kind = COMMAND_BEGIN});
}

static void aSideIsPlayedByItsOwnPlayerOrAsTheGhostsAre(void **state)
{
    (void)state;
    const struct {
        const char *player;
        Controller wizards, ghosts, expected;
    } cases[] = {{NULL, CONTROLLER_HUMAN, CONTROLLER_HARD, CONTROLLER_HARD},
                 {NULL, CONTROLLER_HUMAN, CONTROLLER_HUMAN, CONTROLLER_NORMAL},
                 {"easy", CONTROLLER_HUMAN, CONTROLLER_HARD, CONTROLLER_EASY},
                 {"human", CONTROLLER_DEFAULT, CONTROLLER_DEFAULT, CONTROLLER_HUMAN},
                 {"human", CONTROLLER_NORMAL, CONTROLLER_HARD, CONTROLLER_HARD}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Faction sides[] = {{0}, {0}, {.player = cases[i].player}};
        Setup setup = {0};
        setControllers(&setup, cases[i].wizards, cases[i].ghosts);
        assert_int_equal(controllerOf(sides, setup.controllers, SIDE_RIVALS), cases[i].expected);
    }
}

static void theStrongestEnemyDecidesTheRewinds(void **state)
{
    Fixture *f = *state;
    const struct {
        const char *sides;
        Controller rivals;
        int rewinds;
    } cases[] = {{RIVALS(""), CONTROLLER_HARD, 1},
                 {RIVALS(""), CONTROLLER_HUMAN, 0},
                 {RIVALS(", team: wizards"), CONTROLLER_HUMAN, REWINDS}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Match match;
        SET_SCENE(f, .rows = "M..F.R", .more = cases[i].sides);
        beginOnScene(f, &match, cases[i].rivals);
        assert_int_equal(match.history.rewinds[SIDE_WIZARDS], cases[i].rewinds);
        freeMatch(&match);
    }
}

static void undoDoesNotCrossAChoice(void **state)
{
    Fixture *f = *state;
    Match match;
    SET_SCENE(f, .rows = "M....F",
              .more = "triggers: {when: enter, area: {from: [2, 0], to: [2, 0]},\n"
                      "  actions: {do: choice, text: x, options: [{text: a}, {text: b}]}}");
    beginOnScene(f, &match, CONTROLLER_DEFAULT);
    uint64_t start = hashBattle(&match.battle);
    moveUnit(&match, MAGE, 2);
    assert_false(canUndo(&match));
    uint64_t answered = play(&match, (Command){.kind = COMMAND_CHOOSE, .option = 1});
    assert_false(canUndo(&match));
    moveUnit(&match, MAGE, 1);
    undoCommand(&match);
    assert_int_equal(hashBattle(&match.battle), answered);
    assert_int_equal(rewindTurn(&match), MAGE);
    assert_int_equal(hashBattle(&match.battle), start);
    assert_false(verifyRecording(&match.recording).differs);
    freeMatch(&match);
}

static void changingTerrainCanBeUndoneUnlessItOpensAView(void **state)
{
    Fixture *f = *state;
    for (int digs = 0; digs < 2; digs++) {
        Match match;
        SET_SCENE(f, .rows = "M.#..F", .more = "fog: mapped",
                  .spell = "targets: [wall, empty], range: 3, effects: {do: terrain, type: water}");
        beginOnScene(f, &match, CONTROLLER_DEFAULT);
        uint64_t start = hashBattle(&match.battle);
        play(&match, (Command){COMMAND_CAST, MAGE, {1 + digs, 0}, abilityNamed(f, "spell"), 0});
        assert_int_equal(canUndo(&match), !digs);
        if (!digs) {
            undoCommand(&match);
            assert_int_equal(hashBattle(&match.battle), start);
        }
        freeMatch(&match);
    }
}

static void feelingAHiddenAuraCannotBeUndone(void **state)
{
    Fixture *f = *state;
    Match match;
    SET_SCENE(f, .rows = "N.......A", .more = "  N: blind\n  A: gloomy\nfog: mapped",
              .statuses = "gloom: {name: Gloom, accuracy: -10}",
              .units =
                  "blind: {extends: mage, sight: 1, ap: 9}\n"
                  "gloomy: {extends: foe, auras: [{status: gloom, radius: 5, affects: enemy}]}");
    beginOnScene(f, &match, CONTROLLER_DEFAULT);
    moveUnit(&match, MAGE, 4);
    moveUnit(&match, MAGE, 1);
    assert_int_equal(entityOf(&match.battle, MAGE)->attachmentCount, 0);
    assert_false(canUndo(&match));
    moveUnit(&match, MAGE, 2);
    assert_true(canUndo(&match));
    moveUnit(&match, MAGE, 3);
    assert_int_equal(entityOf(&match.battle, MAGE)->attachmentCount, 1);
    assert_false(canUndo(&match));
    freeMatch(&match);
}

static void expectShownFollows(const Match *match, Battle *shown)
{
    for (int i = 0; i < match->seenEvents.count; i++) {
        applyEvent(shown, &match->seenEvents.items[i]);
    }
    Battle wanted = {0};
    takeShownBattle(match, &wanted);
    assert_int_equal(hashBattle(shown), hashBattle(&wanted));
    freeBattle(&wanted);
}

static void theViewerIsShownOnlyItsOwnEventsAndIds(void **state)
{
    Fixture *f = *state;
    Match match;
    SET_SCENE(f, .rows = "M..#F..",
              .more = "triggers: {when: round, actions: [{do: spawn, type: foe, at: [6, 0]},\n"
                      "  {do: spawn, type: mage, at: [1, 0]}]}");
    enum { HIDDEN_SPAWN = 2, TRUE_ID = 3, VIEW_ID = 2 };
    beginOnScene(f, &match, CONTROLLER_DEFAULT);
    Battle shown = {0};
    takeShownBattle(&match, &shown);
    passTurn(&match);
    expectShownFollows(&match, &shown);
    assert_int_equal(shownIdOf(&match, FOE), NO_ENTITY);
    moveUnit(&match, HIDDEN_SPAWN, 5);
    assert_int_equal(match.seenEvents.count, 0);
    passTurn(&match);
    expectShownFollows(&match, &shown);
    assert_int_equal(playViewCommand(&match, &(Command){COMMAND_MOVE, VIEW_ID, {2, 0}, NULL, 0}),
                     ALLOWED);
    expectShownFollows(&match, &shown);
    ASSERT_AT(entityOf(&match.battle, TRUE_ID)->at, 2, 0);
    assert_int_equal(undoCommand(&match), VIEW_ID);

    setViewer(&match, SIDE_NONE);
    assert_int_equal(shownIdOf(&match, VIEW_ID), TRUE_ID);
    takeShownBattle(&match, &shown);
    passTurn(&match);
    expectShownFollows(&match, &shown);
    freeBattle(&shown);
    freeMatch(&match);
}

static void theAiPlaysEverySideAndAnswersChoices(void **state)
{
    Fixture *f = *state;
    SET_SCENE(f, .rows = "M..F#R",
              .more = RIVALS("") "triggers: {when: round, actions: {do: choice, side: rivals,\n"
                                 "  text: x, options: [{text: a}, {text: b, ai_value: 5,\n"
                                 "  actions: {do: win, side: rivals}}]}}");
    Match match;
    Setup setup = {.seed = 1};
    setControllers(&setup, CONTROLLER_EASY, CONTROLLER_EASY);
    startMatch(&match, f->content, &f->scenario->map, &setup, false);
    assert_int_equal(playOut(&match, NULL, NULL), ALLOWED);
    assert_int_equal(match.battle.winner, SIDE_RIVALS);
    freeMatch(&match);
}

static void resultsCanBeVerifiedWithoutTheSameEvents(void **state)
{
    Fixture *f = *state;
    Match match;
    begin(f, &match, CONTROLLER_EASY);
    shootFoe(f, &match);
    Event *roll = match.recording.events.items;
    while (roll->kind != EVENT_ROLL) {
        roll++;
    }
    *roll = (Event){.kind = EVENT_REACT, .entity = MAGE};
    assert_true(verifyRecording(&match.recording).differs);
    assert_false(verifyResults(&match.recording).differs);
    *roll = (Event){.kind = EVENT_DAMAGE, .entity = FOE, .damage = {.amount = 1, .source = MAGE}};
    assert_non_null(strstr(verifyResults(&match.recording).difference.text, "foe at [5, 0]"));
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
        FIXTURE_TEST(aSideIsPlayedByItsOwnPlayerOrAsTheGhostsAre),
        FIXTURE_TEST(theStrongestEnemyDecidesTheRewinds),
        FIXTURE_TEST(undoDoesNotCrossAChoice),
        FIXTURE_TEST(changingTerrainCanBeUndoneUnlessItOpensAView),
        FIXTURE_TEST(feelingAHiddenAuraCannotBeUndone),
        FIXTURE_TEST(theViewerIsShownOnlyItsOwnEventsAndIds),
        FIXTURE_TEST(theAiPlaysEverySideAndAnswersChoices),
        FIXTURE_TEST(resultsCanBeVerifiedWithoutTheSameEvents),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
