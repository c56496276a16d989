/* The effects that a function lists. script_world.h draws the battle. */
#include "script_test.h"

static void listsEffectsInOrder(void **state)
{
    World *world = *state;
    runBody(world, "act.damage(other, damage // 2, 'frost') act.status(self, 'burning', 3) "
                   "act.terrain(tile(2, 3), 'wall') act.say('Boo', 'narrator') act.win()");
    const ScriptAction *actions = world->actions.items;
    assert_int_equal(world->actions.count, 5);
    assert_int_equal(actions[0].effect.kind, EFFECT_DAMAGE);
    assert_int_equal(actions[0].target, WORLD_IMP);
    assert_int_equal(actions[0].effect.amount.low, 3);
    assert_int_equal(actions[0].effect.amount.high, 3);
    assert_string_equal(actions[0].effect.element, "frost");
    assert_string_equal(actions[1].effect.status->id, "burning");
    assert_int_equal(actions[1].effect.rounds, 3);
    assert_string_equal(actions[2].effect.terrain->id, "wall");
    assert_int_equal(actions[2].target, NO_ENTITY);
    assert_true(samePoint(actions[2].tile, (Point){2, 3}));
    assert_string_equal(actions[3].effect.text, "Boo");
    assert_string_equal(actions[3].effect.who->id, "narrator");
    assert_int_equal(actions[4].effect.kind, EFFECT_WIN);
}

static void optionalArgumentsMayBeATable(void **state)
{
    World *world = *state;
    runBody(world,
            "act.spawn(other, 'imp', {side = 'wizards'}) act.dispel(self, {relic = 'charm'})");
    const ScriptAction *actions = world->actions.items;
    assert_string_equal(actions[0].effect.type->id, "imp");
    assert_string_equal(actions[0].effect.side, "wizards");
    assert_int_equal(actions[0].effect.limit, 0);
    assert_true(samePoint(actions[0].tile, (Point){1, 1}));
    assert_string_equal(actions[1].effect.status->id, "charm");
    expectBodyFault("act.spawn(at, 'imp', {team = 1})", "unknown key 'team'");
}

static void tilesAreInTheBattlesOwnCoordinates(void **state)
{
    World *world = *state;
    renumberWorld(world);
    runBody(world, "act.teleport(tile(1, 0))");
    assert_true(samePoint(world->actions.items[0].tile, (Point){4, 2}));
}

static void aTileMeansWhatStandsOnItAndNilMeansNothing(void **state)
{
    World *world = *state;
    runBody(world, "act.heal(nil, 1) act.heal(tile(3, 3), 1) act.heal(tile(-1, 0), 1) "
                   "act.heal(tile(5, 2), -1) act.kill(tile(0, 3))");
    assert_int_equal(world->actions.count, 2);
    assert_int_equal(world->actions.items[0].target, WORLD_BOSS);
    assert_int_equal(world->actions.items[0].effect.amount.low, 0);
    assert_int_equal(world->actions.items[1].target, WORLD_CRATE);
}

static void aVariableReadsAsItWasJustSet(void **state)
{
    World *world = *state;
    runBody(world, "vars.bells = vars.bells + 1 vars.bells = vars.bells + 1 "
                   "act.set('rage', self.vars.rage - 9, self) other.vars.rage = self.vars.rage");
    const ScriptAction *actions = world->actions.items;
    assert_int_equal(actions[1].effect.kind, EFFECT_SET);
    assert_string_equal(actions[1].name, "bells");
    assert_int_equal(actions[1].target, NO_ENTITY);
    assert_int_equal(actions[1].effect.amount.low, 5);
    assert_int_equal(actions[3].target, WORLD_IMP);
    assert_int_equal(actions[3].effect.amount.low, -4);
    expectTrue(world, "vars.bells == 3");
}

static void anActionsTextOutlivesTheRun(void **state)
{
    World *world = *state;
    runBody(world, "act.damage(other, 1, element)");
    assert_ptr_equal(world->actions.items[0].effect.element, world->context.element);
    expectBodyFault("act.say('Round ' .. round)", "written out whole");
    expectBodyFault("act.say('\\27[2J')", "printable");
}

static void anErrorDiscardsTheActions(void **state)
{
    (void)state;
    expectBodyFault("act.heal(self, 1)\n\nerror('no')", "test.lua:3: no (in test.run)");
    expectBodyFault("act.heal(self, 1.5)", "divide with //");
    expectBodyFault("act.status(self, 'burn' .. 'ig')", "did you mean 'burning'?");
    expectBodyFault("act.status(self, 'burning', 0)", "rounds must be from 1 to 999");
    expectBodyFault("vars[('x'):rep(32)] = 1", "1 to 31 letters");
    expectBodyFault("units{}[1].hp = 99", "read-only");
    expectBodyFault("for _ = 1, 257 do act.kill(other) end", "limit of 256 actions");
}

static void anExpressionCannotActByAnyPath(void **state)
{
    World *world = *state;
    const char *text = "(function(t) t['a' .. 'ct'].kill(other) end)(_ENV)";
    assert_false(runInWorld(world, need(world, worldCondition(world, text)), false));
    assert_non_null(takeFault(world->faults));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        WORLD_TEST(listsEffectsInOrder),
        WORLD_TEST(optionalArgumentsMayBeATable),
        WORLD_TEST(tilesAreInTheBattlesOwnCoordinates),
        WORLD_TEST(aTileMeansWhatStandsOnItAndNilMeansNothing),
        WORLD_TEST(aVariableReadsAsItWasJustSet),
        WORLD_TEST(anActionsTextOutlivesTheRun),
        cmocka_unit_test(anErrorDiscardsTheActions),
        WORLD_TEST(anExpressionCannotActByAnyPath),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
