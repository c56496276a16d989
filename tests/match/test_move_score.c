/* What a move achieved, and the best move of a recording. */
#include "match/move_score.h"
#include "support/situations.h"

enum { HELPER = 0, MAGE = 1, SHOOTER = 2, SHOT = 5 };

typedef struct Game {
    Fixture *fixture;
    Match match;
} Game;

static MoveScore play(Game *game, Command command)
{
    assert_int_equal(playCommand(&game->match, &command), ALLOWED);
    return scoreMove(&game->match.before, &command, &game->match.events);
}

static MoveScore castSpell(Game *game, EntityId unit, const char *ability, Point at)
{
    return play(game, (Command){COMMAND_CAST, unit, at, abilityNamed(game->fixture, ability), 0});
}

static void passTurn(Game *game)
{
    play(game, (Command){.kind = COMMAND_END_TURN});
}

/* The shooter has aimed at the mage. One tile down, it would hit the bomb, which would kill the
 * bystander. */
static void begin(Game *game, Fixture *f)
{
    SET_SCENE(f, .rows = "....H\nM...F\n.WB..",
              .spell = "targets: tile, range: 6, intent: aimed, effects: {do: damage, amount: 5}",
              .abilities =
                  "shove: {name: A, targets: enemy, range: 9, effects: {do: push, amount: 1}}\n"
                  "smite: {name: A, targets: enemy, range: 9, effects: {do: damage, amount: 99}}\n"
                  "pop: {name: A, area: 1, effects: {do: damage, amount: 7}}",
              .more = "  H: {type: mage, abilities: [shove, smite]}\n  W: {type: foe, hp: 2}\n"
                      "  B: {type: foe, hp: 1, on_death: pop}");
    game->fixture = f;
    f->content->skirmish.rewinds[CONTROLLER_EASY] = 1;
    Setup setup = {.seed = 1, .controllers = {CONTROLLER_HUMAN, CONTROLLER_EASY}};
    startMatch(&game->match, f->content, &f->scenario->map, &setup, true);
    play(game, (Command){.kind = COMMAND_BEGIN});
    if (!game->match.battle.opening) {
        passTurn(game);
    }
    castSpell(game, SHOOTER, "spell", (Point){0, 1});
    passTurn(game);
}

static int lastEntry(const Game *game)
{
    return game->match.recording.entries.count - 1;
}

static void aChainCountsEachKillAndNoOverkill(void **state)
{
    Game game;
    begin(&game, *state);
    MoveScore score = castSpell(&game, HELPER, "smite", (Point){2, 2});
    assert_int_equal(score.now.kills, 2);
    assert_int_equal(score.now.damage, 3);
    assert_int_equal(score.averted, 0);
    MoveScore single = castSpell(&game, HELPER, "smite", (Point){4, 1});
    assert_int_equal(single.now.kills, 1);
    assert_int_equal(single.averted, SHOT);
    assert_true(valueOfMove(&score) > valueOfMove(&single));
    freeMatch(&game.match);
}

static void aDodgeAvertsHarm(void **state)
{
    Game game;
    begin(&game, *state);
    MoveScore score = play(&game, (Command){COMMAND_MOVE, MAGE, {0, 0}, NULL, 0});
    assert_int_equal(score.averted, SHOT);
    assert_null(score.turned.attacker);
    freeMatch(&game.match);
}

static void aTurnedAttackCountsWithWhatItSetsOff(void **state)
{
    Game game;
    begin(&game, *state);
    MoveScore score = castSpell(&game, HELPER, "shove", (Point){4, 1});
    int entry = lastEntry(&game);
    assert_int_equal(score.turned.kills, 2);
    assert_int_equal(score.averted, SHOT);
    assert_string_equal(score.turned.attacker->id, "foe");
    assert_true(valueOfMove(&score) >= BIG_MOVE);
    passTurn(&game);
    BestMove best = findBestMove(&game.match.recording, SIDE_WIZARDS);
    assert_int_equal(best.entry, entry);
    assert_int_equal(best.landing, lastEntry(&game));
    assert_int_equal(best.score.turned.kills, 2);
    freeMatch(&game.match);
}

static void aTurnedAttackThatNeverLandsDoesNotCount(void **state)
{
    Game game;
    begin(&game, *state);
    castSpell(&game, HELPER, "shove", (Point){4, 1});
    castSpell(&game, HELPER, "smite", (Point){4, 2});
    int kill = lastEntry(&game);
    passTurn(&game);
    BestMove best = findBestMove(&game.match.recording, SIDE_WIZARDS);
    assert_int_equal(best.entry, kill);
    assert_int_equal(best.landing, 0);
    freeMatch(&game.match);
}

static void aMoveThatWasTakenBackIsNotTheBest(void **state)
{
    Game game;
    begin(&game, *state);
    castSpell(&game, HELPER, "smite", (Point){2, 2});
    rewindTurn(&game.match);
    assert_int_equal(findBestMove(&game.match.recording, SIDE_WIZARDS).entry, 0);
    castSpell(&game, MAGE, "zap", (Point){4, 1});
    BestMove best = findBestMove(&game.match.recording, SIDE_WIZARDS);
    assert_int_equal(best.entry, lastEntry(&game));
    assert_int_equal(best.score.now.damage, ZAP);
    assert_int_equal(findBestMove(&game.match.recording, SIDE_GHOSTS).entry, 0);
    freeMatch(&game.match);
}

static void aLaterKillBeatsASomewhatBetterOpener(void **state)
{
    Game game;
    begin(&game, *state);
    assert_int_equal(roundOf(&game.match.battle), 1);
    MoveScore opener = castSpell(&game, HELPER, "smite", (Point){2, 2});
    passTurn(&game);
    passTurn(&game);
    MoveScore later = castSpell(&game, HELPER, "smite", (Point){4, 1});
    assert_true(valueOfMove(&later) < valueOfMove(&opener));
    assert_int_equal(findBestMove(&game.match.recording, SIDE_WIZARDS).entry, lastEntry(&game));
    freeMatch(&game.match);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        FIXTURE_TEST(aChainCountsEachKillAndNoOverkill),
        FIXTURE_TEST(aDodgeAvertsHarm),
        FIXTURE_TEST(aTurnedAttackCountsWithWhatItSetsOff),
        FIXTURE_TEST(aTurnedAttackThatNeverLandsDoesNotCount),
        FIXTURE_TEST(aMoveThatWasTakenBackIsNotTheBest),
        FIXTURE_TEST(aLaterKillBeatsASomewhatBetterOpener),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
