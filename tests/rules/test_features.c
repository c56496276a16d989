/* Stats, resistances, auras and relics, and the effects that change what a unit is. */
#include "support/situations.h"

#define ON_FOE "targets: enemy, range: 8, "

static void powerArmourAndResistanceApplyInThatOrder(void **state)
{
    Fixture *f = *state;
    SET_SCENE(f, .rows = "CAB", .spell = ON_FOE "effects: {do: damage, amount: 8, element: Fire}",
              .units = "a: {extends: foe, armour: 2, resists: {fire: 50}}\n"
                       "b: {extends: foe, resists: {fire: 100}}\n"
                       "c: {extends: mage, relics: wand}",
              .relics = "wand: {name: Wand, power: 4}", .more = "  C: c\n  A: a\n  B: b");
    cast(f, 0, "spell", 1, 0);
    assert_int_equal(firstEvent(f, EVENT_DAMAGE)->damage.amount, (8 + 4 - 2) / 2);
    cast(f, 0, "spell", 2, 0);
    assert_int_equal(countEvents(f, EVENT_DAMAGE), 0);
    assert_int_equal(firstEvent(f, EVENT_RESIST)->damage.resisted, 12);
}

static void aChangeOfFullHealthKeepsWoundsAndNeverKills(void **state)
{
    Fixture *f = *state;
    SET_SCENE(f, .rows = "MF", .spell = ON_FOE "effects: {do: status, status: big}",
              .statuses = "big: {name: Big, hp: 10}");
    editEntity(f, 1)->hp = 2;
    cast(f, 0, "spell", 1, 0);
    assert_int_equal(entity(f, 1)->hp, 12);
    cast(f, 0, "zap", 1, 0);
    endRound(f);
    assert_int_equal(statOf(entity(f, 1), STAT_HP), FOE_HP);
    assert_int_equal(entity(f, 1)->hp, 1);
}

static void aStatusThatChangesSightChangesWhatIsKnown(void **state)
{
    Fixture *f = *state;
    SET_SCENE(f, .rows = "M...........F", .spell = "effects: {do: status, status: keen}",
              .statuses = "keen: {name: Keen, sight: 4, range: 4}");
    cast(f, 0, "spell", 0, 0);
    cast(f, 0, "zap", 12, 0);
    endRound(f);
    assert_null(typeKnownBy(&f->battle, SIDE_WIZARDS, 1));
}

static void anAuraFollowsItsBearerAndEndsWithIt(void **state)
{
    Fixture *f = *state;
    SET_SCENE(
        f, .rows = "M...B.F", .more = "  B: banner", .statuses = "slow: {name: Slow, defence: -5}",
        .units = "banner: {extends: foe, hp: 4, auras: {status: slow, radius: 2, affects: enemy}}");
    assert_false(hasStatus(f, 0, "slow") || hasStatus(f, 2, "slow"));
    walk(f, 0, 2, 0);
    endRound(f);
    assert_int_equal(statOf(entity(f, 0), STAT_DEFENCE), -5);
    cast(f, 0, "zap", 4, 0);
    assert_false(hasStatus(f, 0, "slow"));
}

static void aPreviewKeepsTheAuraOfAHiddenUnit(void **state)
{
    Fixture *f = *state;
    SET_SCENE(f, .rows = "M..........B", .more = "  B: banner",
              .statuses = "slow: {name: Slow, defence: -5}",
              .units = "banner: {extends: foe, auras: {status: slow, radius: 20, affects: enemy}}");
    Battle view = {0};
    takeView(&view, &f->battle, SIDE_WIZARDS);
    assert_null(entityOf(&view, 1)->type);
    applyCommand(&view, &f->paths, &(Command){COMMAND_MOVE, 0, .target = {1, 0}}, &f->events);
    assert_int_equal(statOf(entityOf(&view, 0), STAT_DEFENCE), -5);
    freeBattle(&view);
}

static void dispelGoesByTagAndSparesRelics(void **state)
{
    Fixture *f = *state;
    SET_SCENE(f, .rows = "MF", .relics = "ring: {name: Ring, tags: curse, immune: frozen}",
              .statuses = "hex: {name: Hex, tags: curse, move: -1}",
              .spell = "effects: [{do: give, relic: ring}, {do: status, status: hex}, {do: status, "
                       "status: warded},\n"
                       "  {do: status, status: frozen}, {do: dispel, tag: curse}]");
    cast(f, 0, "spell", 0, 0);
    assert_true(hasStatus(f, 0, "warded") && hasTag(&f->battle, 0, "curse"));
    assert_int_equal(attachmentsOf(&f->battle, 0).count, 2);
}

static void aCharmedFrogFightsOneTurnAndChangesBack(void **state)
{
    Fixture *f = *state;
    SET_SCENE(f, .rows = "MF.F", .units = "frog: {extends: foe, ap: 1, hp: 2}",
              .statuses = "charmed: {name: C, triggers: {when: expire, actions: {do: revert}}}",
              .spell = ON_FOE
              "effects: [{do: status, status: charmed}, {do: transform, type: frog}, {do: side}]");
    cast(f, 0, "spell", 1, 0);
    endRound(f);
    assert_true(isUnitOf(entity(f, 1), SIDE_WIZARDS));
    cast(f, 1, "zap", 3, 0);
    assert_int_equal(entity(f, 1)->hp, 2);
    editEntity(f, 1)->hp = 1;
    endTurn(f);
    assert_true(isUnitOf(entity(f, 1), SIDE_GHOSTS));
    assert_string_equal(entity(f, 1)->type->id, "foe");
    assert_int_equal(entity(f, 1)->ap, 2);
    assert_int_equal(entity(f, 1)->hp, FOE_HP - 1);
}

#define THREE_SIDES(fields) \
    "  X: {type: foe, side: others}\nsides: {others: {name: Others" fields "}}\n"

static void aThirdSideTakesItsTurnUntilItIsGone(void **state)
{
    Fixture *f = *state;
    SET_SCENE(f, .rows = "MFX", .more = THREE_SIDES(""));
    endRound(f);
    assert_int_equal(sideToMove(&f->battle), 2);
    assert_int_equal(roundOf(&f->battle), 1);
    cast(f, 2, "zap", 1, 0);
    endTurn(f);
    editEntity(f, 2)->hp = 1;
    cast(f, 0, "zap", 2, 0);
    endRound(f);
    assert_int_equal(sideToMove(&f->battle), SIDE_WIZARDS);
    assert_int_equal(roundOf(&f->battle), 3);
}

static void alliesShareSightAndCannotBeShotOrOrdered(void **state)
{
    Fixture *f = *state;
    SET_SCENE(f, .rows = "M.....X......F", .more = THREE_SIDES(", team: wizards"));
    assert_non_null(typeKnownBy(&f->battle, SIDE_WIZARDS, 2));
    assert_int_equal(castAt(f, 0, "zap", 6, 0), REFUSED_WRONG_TARGET);
    assert_int_equal(moveTo(f, 1, 7, 0), REFUSED_NOT_YOURS);
}

static void aCurseOnFullHealthHealsNothingWhenItEnds(void **state)
{
    Fixture *f = *state;
    SET_SCENE(f, .rows = "MF", .spell = ON_FOE "effects: {do: status, status: small}",
              .statuses = "small: {name: Small, hp: -7}");
    editEntity(f, 1)->hp = 5;
    cast(f, 0, "spell", 1, 0);
    endRound(f);
    assert_int_equal(statOf(entity(f, 1), STAT_HP), FOE_HP);
    assert_int_equal(entity(f, 1)->hp, 3);
}

static void aRelicThatAbsorbsEndsWhenItIsUsedUp(void **state)
{
    Fixture *f = *state;
    SET_SCENE(f, .rows = "MB", .more = "  B: {type: foe, relics: egg}",
              .relics = "egg: {name: Egg, absorb: 3}");
    cast(f, 0, "zap", 1, 0);
    assert_int_equal(entity(f, 1)->hp, FOE_HP - 1);
    assert_int_equal(attachmentsOf(&f->battle, 1).count, 0);
}

static void aUnitThatChangesSidesChangesRelics(void **state)
{
    Fixture *f = *state;
    SET_SCENE(f, .rows = "MFF", .spell = ON_FOE "effects: {do: side}",
              .relics = "hat: {name: Hat, power: 1}\nchains: {name: Chains, armour: 1}",
              .more = "sides: {wizards: {relics: hat}, ghosts: {relics: chains}}");
    cast(f, 0, "spell", 1, 0);
    assert_true(hasTag(&f->battle, 1, "hat") && !hasTag(&f->battle, 1, "chains"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        FIXTURE_TEST(powerArmourAndResistanceApplyInThatOrder),
        FIXTURE_TEST(aChangeOfFullHealthKeepsWoundsAndNeverKills),
        FIXTURE_TEST(aStatusThatChangesSightChangesWhatIsKnown),
        FIXTURE_TEST(anAuraFollowsItsBearerAndEndsWithIt),
        FIXTURE_TEST(aPreviewKeepsTheAuraOfAHiddenUnit),
        FIXTURE_TEST(dispelGoesByTagAndSparesRelics),
        FIXTURE_TEST(aCharmedFrogFightsOneTurnAndChangesBack),
        FIXTURE_TEST(aThirdSideTakesItsTurnUntilItIsGone),
        FIXTURE_TEST(alliesShareSightAndCannotBeShotOrOrdered),

        FIXTURE_TEST(aCurseOnFullHealthHealsNothingWhenItEnds),
        FIXTURE_TEST(aRelicThatAbsorbsEndsWhenItIsUsedUp),
        FIXTURE_TEST(aUnitThatChangesSidesChangesRelics),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
