/* What commands cost, why they are refused, and how a battle ends. */
#include "rules/query/default_attack.h"
#include "support/situations.h"

static void expectRefusal(Fixture *f, Command command, Refusal refusal)
{
    uint64_t before = hashBattle(&f->battle);
    assert_int_equal(checkCommand(&f->battle, &f->paths, &command), refusal);
    assert_int_equal(submit(f, command), refusal);
    assert_int_equal(f->events.count, 0);
    assert_int_equal(hashBattle(&f->battle), before);
}

static Command spellAt(const Fixture *f, int x, int y)
{
    return (Command){COMMAND_CAST, 0, {x, y}, .ability = abilityNamed(f, "spell")};
}

static void wizardsHaveTwoActionsForMovesAndBolts(void **state)
{
    Fixture *f = *state;
    startBattle(f, "A..\nD..\nI.K", "");
    for (EntityId id = 0; id < 3; id++) {
        const Ability *bolt = defaultAttack(&f->battle, entity(f, id), false, NULL);
        assert_int_equal(entity(f, id)->ap, 2);
        walk(f, id, 1, id);
        assert_int_equal(entity(f, id)->ap, 1);
        cast(f, id, bolt->id, 2, 2);
        assert_int_equal(entity(f, id)->ap, 0);
        assert_int_equal(entity(f, id)->ammo, entity(f, id)->type->ammo - bolt->ammo);
        expectRefusal(f, (Command){COMMAND_MOVE, id, {0, id}, .ability = NULL}, REFUSED_NO_ACTIONS);
    }
}

static void actionsPassWithTheTurnAndAreNotSaved(void **state)
{
    Fixture *f = *state;
    SET_SCENE(f, .rows = "M.F");
    endTurn(f);
    assert_int_equal(firstEvent(f, EVENT_TURN)->turn.side, SIDE_GHOSTS);
    assert_int_equal(entity(f, 0)->ap, 0);
    assert_int_equal(entity(f, 1)->ap, 2);
    endTurn(f);
    assert_int_equal(entity(f, 0)->ap, 2);
    assert_int_equal(roundOf(&f->battle), 2);
}

static void waitingAndWatchingTakeEveryAction(void **state)
{
    Fixture *f = *state;
    SET_SCENE(f, .rows = "MM.F");
    assert_int_equal(submit(f, (Command){.kind = COMMAND_WAIT, .unit = 0}), ALLOWED);
    cast(f, 1, "watch", 1, 0);
    for (EntityId id = 0; id < 2; id++) {
        expectRefusal(f, (Command){.kind = COMMAND_WAIT, .unit = id}, REFUSED_NO_ACTIONS);
    }
}

static void aCostlySpellNeedsAllItsActions(void **state)
{
    Fixture *f = *state;
    SET_SCENE(f, .rows = "M..F", .spell = "cost: 2, effects: {do: heal, amount: 1}");
    walk(f, 0, 1, 0);
    expectRefusal(f, spellAt(f, 1, 0), REFUSED_NO_ACTIONS);
    endRound(f);
    cast(f, 0, "spell", 1, 0);
    assert_int_equal(entity(f, 0)->ap, 0);
}

static void onlyLivingUnitsOfTheSideToMoveObey(void **state)
{
    Fixture *f = *state;
    SET_SCENE(f, .rows = "M.FpM", .spell = "effects: {do: damage, amount: 99}");
    cast(f, 0, "spell", 0, 0);
    for (EntityId id = -1; id <= 4; id++) {
        if (id != 3) {
            expectRefusal(f, (Command){COMMAND_MOVE, id, {1, 0}, .ability = NULL},
                          REFUSED_NOT_YOURS);
        }
    }
}

static void movesNeedAFreeTileInRange(void **state)
{
    Fixture *f = *state;
    SET_SCENE(f, .rows = "M.....\n#F=~M.");
    const Point tiles[] = {
        {0, 0}, {5, 0}, {0, 1}, {1, 1}, {2, 1}, {3, 1}, {4, 1}, {-1, 0}, {INT_MAX, INT_MIN}};
    for (int i = 0; i < COUNT_OF(tiles); i++) {
        expectRefusal(f, (Command){COMMAND_MOVE, 0, tiles[i], .ability = NULL}, REFUSED_NO_PATH);
    }
    walk(f, 0, 4, 0);
}

static void spellsMustBeKnownAndHaveAmmunitionAndNoCooldown(void **state)
{
    Fixture *f = *state;
    SET_SCENE(f, .rows = "M.F", .spell = "ammo: 2, cooldown: 2, effects: {do: heal, amount: 1}");
    expectRefusal(f, (Command){COMMAND_CAST, 0, {0, 0}, .ability = NULL}, REFUSED_UNKNOWN_ABILITY);
    expectRefusal(f, (Command){COMMAND_CAST, 0, {0, 0}, .ability = abilityNamed(f, "overwatch")},
                  REFUSED_UNKNOWN_ABILITY);
    for (int use = 0; use < 2; use++) {
        cast(f, 0, "spell", 0, 0);
        for (int round = 0; round < 2; round++) {
            expectRefusal(f, spellAt(f, 0, 0), REFUSED_ON_COOLDOWN);
            endRound(f);
        }
    }
    expectRefusal(f, spellAt(f, 0, 0), REFUSED_NO_AMMO);
}

static void spellsNeedTheRightTargetInReach(void **state)
{
    Fixture *f = *state;
    SET_SCENE(f, .rows = "MF.FF\n#M...\nF....",
              .spell = "targets: enemy, min_range: 2, range: 3, effects: {do: damage, amount: 1}");
    expectRefusal(f, spellAt(f, 0, 0), REFUSED_WRONG_TARGET);
    expectRefusal(f, spellAt(f, 1, 1), REFUSED_WRONG_TARGET);
    expectRefusal(f, spellAt(f, 2, 0), REFUSED_WRONG_TARGET);
    expectRefusal(f, spellAt(f, INT_MIN, INT_MAX), REFUSED_WRONG_TARGET);
    expectRefusal(f, spellAt(f, 1, 0), REFUSED_TOO_CLOSE);
    expectRefusal(f, spellAt(f, 4, 0), REFUSED_TOO_FAR);
    expectRefusal(f, spellAt(f, 0, 2), REFUSED_NO_LINE);
    cast(f, 0, "spell", 3, 0);
}

static void summonsStopAtTheirLimitUntilOneFalls(void **state)
{
    Fixture *f = *state;
    SET_SCENE(f, .rows = "M...F", .units = "imp: {extends: foe, hp: 1}",
              .spell = "targets: empty, range: 3, effects: {do: spawn, type: imp, limit: 1}");
    cast(f, 0, "spell", 1, 0);
    assert_int_equal(entityNamed(f, "imp")->side, SIDE_WIZARDS);
    assert_int_equal(entityNamed(f, "imp")->ap, 2);
    expectRefusal(f, spellAt(f, 2, 0), REFUSED_AT_LIMIT);
    endTurn(f);
    cast(f, 1, "zap", 1, 0);
    endTurn(f);
    cast(f, 0, "spell", 2, 0);
}

static void delayedCastsStopAtTheirLimit(void **state)
{
    Fixture *f = *state;
    SET_SCENE(f, .rows = "M.F", .spell = "delay: 99, effects: {do: heal, amount: 1}");
    for (int i = 0; i < MAX_DELAYED_CASTS; i++) {
        cast(f, 0, "spell", 0, 0);
        editEntity(f, 0)->ap = 2;
    }
    expectRefusal(f, spellAt(f, 0, 0), REFUSED_AT_LIMIT);
}

static void theBattleEndsWhenASideIsGone(void **state)
{
    Fixture *f = *state;
    SET_SCENE(f, .rows = "M.F",
              .spell = "targets: enemy, range: 2, effects: {do: damage, amount: 99}");
    cast(f, 0, "spell", 2, 0);
    assert_int_equal(firstEvent(f, EVENT_END)->end.outcome, OUTCOME_WIZARDS);
    expectRefusal(f, (Command){.kind = COMMAND_END_TURN}, REFUSED_BATTLE_OVER);

    restartBattle(f, 1);
    endTurn(f);
    cast(f, 1, "spell", 0, 0);
    assert_int_equal(f->battle.outcome, OUTCOME_GHOSTS);
}

static void aLastExplosionMakesADraw(void **state)
{
    Fixture *f = *state;
    SET_SCENE(f, .rows = "Mg");
    editEntity(f, 0)->hp = editEntity(f, 1)->hp = 1;
    cast(f, 0, "zap", 1, 0);
    assert_int_equal(countEvents(f, EVENT_END), 1);
    assert_int_equal(f->battle.outcome, OUTCOME_DRAW);
}

static void wizardsWithoutAmmunitionCanStillFight(void **state)
{
    Fixture *f = *state;
    startBattle(f, "AD\nIK", "");
    for (EntityId id = 0; id < 3; id++) {
        const Ability *bolt = defaultAttack(&f->battle, entity(f, id), false, NULL);
        editEntity(f, id)->ammo = 0;
        assert_int_equal(castAt(f, id, bolt->id, 1, 1), REFUSED_NO_AMMO);
        const Ability *fallback = defaultAttack(&f->battle, entity(f, id), false, NULL);
        assert_non_null(fallback);
        cast(f, id, fallback->id, 1, 1);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        FIXTURE_TEST(wizardsHaveTwoActionsForMovesAndBolts),
        FIXTURE_TEST(actionsPassWithTheTurnAndAreNotSaved),
        FIXTURE_TEST(waitingAndWatchingTakeEveryAction),
        FIXTURE_TEST(aCostlySpellNeedsAllItsActions),
        FIXTURE_TEST(onlyLivingUnitsOfTheSideToMoveObey),
        FIXTURE_TEST(movesNeedAFreeTileInRange),
        FIXTURE_TEST(spellsMustBeKnownAndHaveAmmunitionAndNoCooldown),
        FIXTURE_TEST(spellsNeedTheRightTargetInReach),
        FIXTURE_TEST(summonsStopAtTheirLimitUntilOneFalls),
        FIXTURE_TEST(delayedCastsStopAtTheirLimit),
        FIXTURE_TEST(theBattleEndsWhenASideIsGone),
        FIXTURE_TEST(aLastExplosionMakesADraw),
        FIXTURE_TEST(wizardsWithoutAmmunitionCanStillFight),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
