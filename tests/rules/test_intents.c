/* Announced attacks: the three kinds, the answers to each, the opening, and what a view holds. */
#include "rules/query/intents.h"
#include "support/situations.h"

#define LOCKED \
    "targets: enemy, range: 6, intent: locked, graze: 1, effects: {do: damage, amount: 5}"
#define AIMED "targets: tile, range: 6, intent: aimed, effects: {do: damage, amount: 5}"
#define GROUND "targets: tile, range: 6, area: 1, intent: ground, effects: {do: damage, amount: 5}"

static const char ANSWERS[] =
    "shove: {name: A, targets: enemy, range: 9, effects: {do: push, amount: 1}}\n"
    "hush: {name: A, targets: enemy, range: 9, effects: {do: cancel}}\n"
    "slay: {name: A, targets: enemy, range: 9, effects: {do: kill}}\n"
    "charm: {name: A, targets: enemy, range: 9, effects: {do: side}}\n"
    "guard: {name: A, range: 6, watch: 1, effects: {do: status, status: alert}}\n";
#define HELPER "  H: {type: mage, abilities: [zap, shove, hush, slay, charm, guard]}\n"

/* The foe announces its spell, and it is the wizards' turn again. */
static void announce(Fixture *f, EntityId foe, int x, int y)
{
    endTurn(f);
    cast(f, foe, "spell", x, y);
    endTurn(f);
}

static UnmarkReason reasonOf(const Fixture *f)
{
    return firstEvent(f, EVENT_UNMARK)->unmark.reason;
}

static void announcingEndsTheTurnAndLandingIsFree(void **state)
{
    Fixture *f = *state;
    SET_SCENE(f, .rows = "M...F", .spell = "accuracy: 10, " LOCKED);
    endTurn(f);
    cast(f, 1, "spell", 0, 0);
    assert_int_equal(entity(f, 1)->ap, 0);
    endTurn(f);
    assert_int_equal(entity(f, 0)->hp, MAGE_HP);
    endTurn(f);
    assert_int_equal(entity(f, 0)->hp, MAGE_HP - 5);
    assert_int_equal(countEvents(f, EVENT_ROLL), 0);
    assert_int_equal(entity(f, 1)->ap, 2);
    assert_int_equal(f->battle.stats[SIDE_GHOSTS].hits, 1);
}

static void aLockFollowsItsTargetUntilCoverRangeOrAWallAnswersIt(void **state)
{
    Fixture *f = *state;
    const struct {
        Point to;
        UnmarkReason reason;
        int damage;
    } cases[] = {{{3, 1}, UNMARK_HITS, 5},
                 {{2, 0}, UNMARK_COVERED, 1},
                 {{0, 1}, UNMARK_BLOCKED, 0},
                 {{2, 3}, UNMARK_BLOCKED, 0}};
    SET_SCENE(f, .rows = "...=....\n..M....F\n...###..\n...#....", .spell = LOCKED);
    for (int i = 0; i < COUNT_OF(cases); i++) {
        restartBattle(f, 1);
        announce(f, 1, 2, 1);
        walk(f, 0, cases[i].to.x, cases[i].to.y);
        endTurn(f);
        assert_int_equal(reasonOf(f), cases[i].reason);
        assert_int_equal(entity(f, 0)->hp, MAGE_HP - cases[i].damage);
        assert_int_equal(f->battle.stats[SIDE_GHOSTS].shots, 1);
    }
}

static void anAimedShotMovesWithItsCasterAndHitsWhoeverIsInTheWay(void **state)
{
    Fixture *f = *state;
    SET_SCENE(f, .rows = "....H\nM...F\nF.F..", .spell = AIMED, .abilities = ANSWERS,
              .more = HELPER);
    announce(f, 2, 0, 1);
    cast(f, 0, "shove", 4, 1);
    endTurn(f);
    assert_int_equal(reasonOf(f), UNMARK_MISSES);
    assert_int_equal(entity(f, 1)->hp, MAGE_HP);
    assert_int_equal(entity(f, 4)->hp, FOE_HP - 5);
    assert_int_equal(entity(f, 3)->hp, FOE_HP);
}

static void anAimedShotFliesOnOverCoverAndSlimeToTheEndOfItsRange(void **state)
{
    Fixture *f = *state;
    SET_SCENE(f, .rows = "MM=~.M.F\n........", .spell = AIMED);
    announce(f, 4, 5, 0);
    walk(f, 3, 5, 1);
    endTurn(f);
    assert_int_equal(entity(f, 1)->hp, MAGE_HP - 5);
    cast(f, 4, "spell", 6, 0);
    endTurn(f);
    walk(f, 1, 1, 1);
    endTurn(f);
    assert_int_equal(entity(f, 0)->hp, MAGE_HP);
}

static void anAimedShotGoesInOneOfEightDirections(void **state)
{
    Fixture *f = *state;
    SET_SCENE(f, .rows = "M..\n...\n..F", .spell = AIMED);
    endTurn(f);
    assert_int_equal(castAt(f, 1, "spell", 0, 1), REFUSED_NOT_STRAIGHT);
    cast(f, 1, "spell", 0, 0);
}

static void aShotThatIsPushedToPointOffTheMapDoesNothing(void **state)
{
    Fixture *f = *state;
    SET_SCENE(f, .rows = "H.F.", .spell = AIMED, .abilities = ANSWERS, .more = HELPER);
    announce(f, 1, 3, 0);
    cast(f, 0, "shove", 2, 0);
    endTurn(f);
    assert_int_equal(reasonOf(f), UNMARK_BLOCKED);
    assert_int_equal(entity(f, 1)->hp, FOE_HP);
}

static void aMarkStaysAndHitsItsOwnCaster(void **state)
{
    Fixture *f = *state;
    SET_SCENE(f, .rows = "H.F...", .spell = GROUND, .abilities = ANSWERS, .more = HELPER);
    announce(f, 1, 4, 0);
    cast(f, 0, "shove", 2, 0);
    endTurn(f);
    assert_int_equal(entity(f, 1)->hp, FOE_HP - 5);
}

static void intentsLandInTheOrderOfAnnouncing(void **state)
{
    Fixture *f = *state;
    SET_SCENE(f, .rows = "M.W.F", .spell = AIMED, .more = "  W: {type: foe, hp: 5}");
    endTurn(f);
    cast(f, 2, "spell", 0, 0);
    cast(f, 1, "spell", 0, 0);
    endRound(f);
    assert_true(entity(f, 1)->gone);
    assert_int_equal(entity(f, 0)->hp, MAGE_HP);
}

static void cancelDeathAndCharmEndAnIntentButCancelNotABosss(void **state)
{
    Fixture *f = *state;
    const char *const answers[] = {"hush", "slay", "charm"};
    SET_SCENE(f, .rows = "H..F\n...B", .spell = LOCKED, .abilities = ANSWERS,
              .more = HELPER "  B: {type: foe, traits: [boss]}");
    for (int i = 0; i < COUNT_OF(answers); i++) {
        restartBattle(f, 1);
        announce(f, 1, 0, 0);
        cast(f, 0, answers[i], 3, 0);
        assert_int_equal(reasonOf(f), UNMARK_CANCELLED);
    }
    announce(f, 2, 0, 0);
    cast(f, 0, "hush", 3, 1);
    assert_int_equal(f->battle.delayedCasts.count, 1);
}

static void aDelayTurnsAnInheritedIntentOff(void **state)
{
    Fixture *f = *state;
    SET_SCENE(f, .rows = "MF", .spell = LOCKED,
              .abilities = "same: {extends: spell}\nslow: {extends: spell, delay: 2}\n"
                           "weak: {extends: spell, graze: 9}\n"
                           "dice: {extends: spell, effects: {do: damage, amount: 3-6}}");
    assert_int_equal(findDamage(abilityNamed(f, "dice"))->amount.low, 5);
    assert_int_equal(findDamage(abilityNamed(f, "dice"))->amount.high, 5);
    assert_int_equal(abilityNamed(f, "same")->intent, INTENT_LOCKED);
    assert_int_equal(abilityNamed(f, "slow")->intent, INTENT_NONE);
    assert_int_equal(abilityNamed(f, "weak")->graze, 5);
}

static void underFireAUnitMovesOnlyAsOftenAsItMay(void **state)
{
    Fixture *f = *state;
    SET_SCENE(f, .rows = "W....F", .spell = LOCKED, .more = "  W: {type: mage, fight_moves: 1}");
    walk(f, 0, 1, 0);
    walk(f, 0, 0, 0);
    announce(f, 1, 0, 0);
    walk(f, 0, 1, 0);
    assert_int_equal(moveTo(f, 0, 2, 0), REFUSED_MOVED);
    cast(f, 0, "zap", 5, 0);
}

static void overwatchCoversOnlyItsArea(void **state)
{
    Fixture *f = *state;
    SET_SCENE(f, .rows = "H......F", .abilities = ANSWERS, .more = HELPER);
    cast(f, 0, "guard", 3, 0);
    assert_true(hasStatus(f, 0, "alert"));
    endTurn(f);
    walk(f, 1, 5, 0);
    assert_int_equal(entity(f, 1)->hp, FOE_HP);
    walk(f, 1, 4, 0);
    assert_int_equal(entity(f, 1)->hp, FOE_HP - ZAP);
    assert_int_equal(entity(f, 0)->watchRadius, 0);
}

static void overwatchDoesNotFireAtAChargeThatWasAnnounced(void **state)
{
    Fixture *f = *state;
    SET_SCENE(f, .rows = "M....F",
              .spell = "targets: enemy, range: 6, intent: aimed, effects: {do: charge, amount: 6}");
    announce(f, 1, 0, 0);
    cast(f, 0, "watch", 0, 0);
    endTurn(f);
    ASSERT_AT(entity(f, 1)->at, 1, 0);
    assert_int_equal(entity(f, 1)->hp, FOE_HP);
}

static void thoseInTheFightAnnounceBeforeTheFirstTurn(void **state)
{
    Fixture *f = *state;
    SET_SCENE(f, .rows = "M..F.#F", .spell = "cooldown: 1, " LOCKED,
              .more = "triggers: {when: round, actions: {do: hint, text: Look out}}");
    submit(f, (Command){.kind = COMMAND_BEGIN});
    assert_int_equal(sideToMove(&f->battle), SIDE_GHOSTS);
    assert_int_equal(countEvents(f, EVENT_CUE), 0);
    assert_int_equal(entity(f, 2)->ap, 0);
    assert_int_equal(moveTo(f, 1, 2, 0), REFUSED_OPENING);
    assert_int_equal(castAt(f, 1, "zap", 0, 0), REFUSED_OPENING);
    cast(f, 1, "spell", 0, 0);
    endTurn(f);
    assert_int_equal(countEvents(f, EVENT_CUE), 1);
    assert_int_equal(sideToMove(&f->battle), SIDE_WIZARDS);
    assert_int_equal(roundOf(&f->battle), 1);
    assert_int_equal(entity(f, 0)->ap, 2);
    endTurn(f);
    assert_int_equal(entity(f, 0)->hp, MAGE_HP - 5);
    cast(f, 1, "spell", 0, 0);
}

static void withNoIntentInSightThereIsNoOpening(void **state)
{
    Fixture *f = *state;
    SET_SCENE(f, .rows = "M.#F", .spell = LOCKED);
    submit(f, (Command){.kind = COMMAND_BEGIN});
    assert_int_equal(countEvents(f, EVENT_OPENING), 0);
}

static void aWaveArrivesWithItsActionsUnlessItsTileIsBlocked(void **state)
{
    Fixture *f = *state;
    SET_SCENE(f, .rows = "M....#F",
              .spell = "intent: ground, effects: [{do: damage, amount: 2}, {do: spawn, type: foe}]",
              .more = "triggers: {when: round, actions: [{do: cast, ability: spell, at: [1, 0]},\n"
                      "                                  {do: cast, ability: spell, at: [4, 0]}]}");
    submit(f, (Command){.kind = COMMAND_BEGIN});
    walk(f, 0, 1, 0);
    endTurn(f);
    assert_int_equal(entity(f, 0)->hp, MAGE_HP - 2);
    assert_int_equal(countEvents(f, EVENT_SPAWN), 1);
    cast(f, 2, "zap", 1, 0);
}

static void anObjectsWaveArrivesWithItsActionsToo(void **state)
{
    Fixture *f = *state;
    SET_SCENE(f, .rows = "M..G.#F", .spell = "intent: ground, effects: {do: spawn, type: foe}",
              .objects = "grave: {name: G, sprite: door,\n"
                         "        triggers: {when: round, actions: {do: cast, ability: spell}}}",
              .more = "  G: grave");
    submit(f, (Command){.kind = COMMAND_BEGIN});
    endTurn(f);
    cast(f, 3, "zap", 0, 0);
}

static void whatIsSummonedActsAtOnceButWhatItSummonsDoesNot(void **state)
{
    Fixture *f = *state;
    SET_SCENE(f, .rows = "M...F",
              .spell = "targets: empty, range: 1, effects: {do: spawn, type: mage}");
    cast(f, 0, "spell", 1, 0);
    cast(f, 2, "spell", 2, 0);
    assert_int_equal(entity(f, 3)->ap, 0);
}

static void aHiddenAttackerShowsOnlyWhereItWillLand(void **state)
{
    Fixture *f = *state;
    SET_SCENE(f, .rows = "B....F", .spell = LOCKED, .more = "  B: {type: mage, sight: 2}");
    announce(f, 1, 0, 0);
    Battle view = {0};
    takeView(&view, &f->battle, SIDE_WIZARDS);
    Landing landing = landingOf(&view, &view.delayedCasts.items[0]);
    assert_int_equal(landing.caster, NO_ENTITY);
    ASSERT_AT(landing.from, 0, 0);
    assert_int_equal(judgeCast(&view, &view.delayedCasts.items[0]), CAST_LANDS);
    freeBattle(&view);
}

static void aLockDoesNotTellWhereItsHiddenTargetWent(void **state)
{
    Fixture *f = *state;
    SET_SCENE(f, .rows = "..M..F\n..####\n..####", .spell = LOCKED);
    announce(f, 1, 2, 0);
    walk(f, 0, 1, 2);
    Battle view = {0};
    takeView(&view, &f->battle, SIDE_GHOSTS);
    ASSERT_AT(view.delayedCasts.items[0].at, 5, 0);
    assert_int_equal(view.delayedCasts.items[0].target, NO_ENTITY);
    freeBattle(&view);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        FIXTURE_TEST(announcingEndsTheTurnAndLandingIsFree),
        FIXTURE_TEST(aLockFollowsItsTargetUntilCoverRangeOrAWallAnswersIt),
        FIXTURE_TEST(anAimedShotMovesWithItsCasterAndHitsWhoeverIsInTheWay),
        FIXTURE_TEST(anAimedShotFliesOnOverCoverAndSlimeToTheEndOfItsRange),
        FIXTURE_TEST(anAimedShotGoesInOneOfEightDirections),
        FIXTURE_TEST(aShotThatIsPushedToPointOffTheMapDoesNothing),
        FIXTURE_TEST(aMarkStaysAndHitsItsOwnCaster),
        FIXTURE_TEST(intentsLandInTheOrderOfAnnouncing),
        FIXTURE_TEST(cancelDeathAndCharmEndAnIntentButCancelNotABosss),
        FIXTURE_TEST(aDelayTurnsAnInheritedIntentOff),
        FIXTURE_TEST(underFireAUnitMovesOnlyAsOftenAsItMay),
        FIXTURE_TEST(overwatchCoversOnlyItsArea),
        FIXTURE_TEST(overwatchDoesNotFireAtAChargeThatWasAnnounced),
        FIXTURE_TEST(thoseInTheFightAnnounceBeforeTheFirstTurn),
        FIXTURE_TEST(withNoIntentInSightThereIsNoOpening),
        FIXTURE_TEST(aWaveArrivesWithItsActionsUnlessItsTileIsBlocked),
        FIXTURE_TEST(anObjectsWaveArrivesWithItsActionsToo),
        FIXTURE_TEST(whatIsSummonedActsAtOnceButWhatItSummonsDoesNot),
        FIXTURE_TEST(aHiddenAttackerShowsOnlyWhereItWillLand),
        FIXTURE_TEST(aLockDoesNotTellWhereItsHiddenTargetWent),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
