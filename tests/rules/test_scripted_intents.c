/* Expressions and scripts read intents, and use the effects that go with them. */
#include "support/fixture.h"

static void writeSpells(Fixture *f, const char *effect)
{
    writeTestFile(f, "data/abilities.yaml",
                  formatLine("ghost_bolt: {intent: locked}\nred_bolt: {intent: aimed}\n"
                             "gust: {targets: [enemy, tile], range: 9, cooldown: 0, effects: %s}\n"
                             "flare: {name: F, targets: tile, range: 3, shape: line, area: 3,\n"
                             "        effects: {do: damage, amount: 2}}",
                             effect)
                      .text);
}

/* The ghost at [5, 0] announces its attack on Andy at [0, 0], and the wizards' turn begins. */
static void announce(Fixture *f, const char *ghost, const char *ability)
{
    endTurn(f);
    assert_int_equal(castAt(f, idOf(f, ghost), ability, 0, 0), ALLOWED);
    endTurn(f);
}

static bool gustHurts(Fixture *f)
{
    assert_int_equal(castAt(f, idOf(f, "andy"), "gust", 5, 0), ALLOWED);
    return countEvents(f, EVENT_DAMAGE) > 0;
}

static void aLockedIntentNamesItsAbilityAndFollowsItsTarget(void **state)
{
    Fixture *f = *state;
    writeSpells(f, "{do: damage, amount: 1, if: \"target.intent == 'ghost_bolt' and "
                   "target.intent_target == self and target.intent_at == self.tile\"}");
    startBattle(f, "A....b\n......", "");
    assert_false(gustHurts(f));
    announce(f, "blue_ghost", "ghost_bolt");
    assert_int_equal(moveTo(f, idOf(f, "andy"), 1, 1), ALLOWED);
    assert_true(gustHurts(f));
}

static void anAimedIntentIsWhereItWouldStop(void **state)
{
    Fixture *f = *state;
    writeSpells(f, "{do: damage, amount: 1, if: \"target.intent_at == tile(2, 0) and "
                   "not target.intent_target\"}");
    startBattle(f, "A....r\n..D...", "");
    announce(f, "red_ghost", "red_bolt");
    assert_false(gustHurts(f));
    assert_int_equal(moveTo(f, idOf(f, "danny"), 2, 0), ALLOWED);
    assert_true(gustHurts(f));
}

static void aScriptCancelsAndCarries(void **state)
{
    Fixture *f = *state;
    writeTestFile(f, "data/scripts/s.lua",
                  "return {run = function() act.cancel(at) act.carry(at, 'embers', 'flare') end}");
    writeSpells(f, "{do: script, call: s.run}");
    startBattle(f, "A..*.b", "");
    announce(f, "blue_ghost", "ghost_bolt");
    assert_int_equal(f->battle.delayedCasts.count, 1);
    assert_true(gustHurts(f));
    assert_int_equal(f->battle.delayedCasts.count, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        FIXTURE_TEST(aLockedIntentNamesItsAbilityAndFollowsItsTarget),
        FIXTURE_TEST(anAimedIntentIsWhereItWouldStop), FIXTURE_TEST(aScriptCancelsAndCarries)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
