/* Mods that were written for release 0.1.0 load over today's data, and do what they say. */
#include "content/checks/playability.h"
#include "content/definitions/run_types.h"
#include "support/fixture.h"

/* Loads one more file, which must raise no error. */
static void load(Fixture *f, const char *name, const char *text)
{
    writeTestFile(f, formatLine("data/%s.yaml", name).text, text);
    if (!tryContent(f)) {
        printDiagnostics(&f->diagnostics, stderr);
        fail_msg("refused: %s", text);
    }
}

static bool hasAbility(const Fixture *f, const char *unit, const char *ability)
{
    const EntityType *type = findData(f->content, CATALOGUE_UNITS, unit);
    return abilitySlot(&(Entity){.type = type}, abilityNamed(f, ability)) >= 0;
}

static void anAttackHasAnIntentOnlyByExtendingOneWithoutADelay(void **state)
{
    Fixture *f = *state;
    load(f, "abilities",
         "own: {name: O, targets: enemy, range: 3, effects: {do: damage, amount: 2}}\n"
         "heir: {extends: ghost_bolt, range: 4}\nmark: {extends: doom, area: 2}\n"
         "slow: {extends: doom, delay: 2}\nquick: {extends: ghost_bolt, delay: 0}\n"
         "reset: {extends: doom, delay: null}\nclaw: {delay: 0}\n");
    assert_int_equal(abilityNamed(f, "heir")->intent, abilityNamed(f, "ghost_bolt")->intent);
    assert_int_not_equal(abilityNamed(f, "heir")->intent, INTENT_NONE);
    assert_int_equal(abilityNamed(f, "mark")->intent, INTENT_GROUND);
    assert_int_equal(abilityNamed(f, "slow")->intent, INTENT_NONE);
    assert_int_equal(abilityNamed(f, "slow")->delay, 2);
    const char *const immediate[] = {"own", "quick", "reset", "claw"};
    for (int i = 0; i < COUNT_OF(immediate); i++) {
        assert_false(landsLater(abilityNamed(f, immediate[i])));
    }
    checkContentPlayability(f->content, &f->diagnostics);
    printDiagnostics(&f->diagnostics, stderr);
    assert_int_equal(f->diagnostics.list.count, 0);
}

static void aGhostThatExtendsAnotherStrikesAtOnceWithItsOwnAttack(void **state)
{
    Fixture *f = *state;
    load(f, "abilities",
         "bite: {name: B, targets: enemy, range: 1, effects: {do: damage, amount: 2}}");
    load(f, "units", "biter: {extends: white_ghost, abilities: [bite]}");
    startBattle(f, "AB", "  B: biter\n");
    endTurn(f);
    assert_int_equal(castAt(f, idOf(f, "biter"), "bite", 0, 0), ALLOWED);
    assert_int_equal(firstEvent(f, EVENT_DAMAGE)->damage.amount, 2);
}

static void whatExtendsOverwatchStillWorks(void **state)
{
    Fixture *f = *state;
    load(f, "abilities",
         "guard: {extends: overwatch, cooldown: 2}\n"
         "rest: {extends: overwatch, effects: {do: heal, amount: 2}}");
    load(f, "units", "andy: {abilities: [andy_bolt, guard, rest]}");
    assert_int_equal(abilityNamed(f, "rest")->watch, 0);
    startBattle(f, "A...w", "");
    assert_int_equal(castAt(f, idOf(f, "andy"), "guard", 2, 0), ALLOWED);
    endTurn(f);
    assert_int_equal(moveTo(f, idOf(f, "white_ghost"), 3, 0), ALLOWED);
    assert_true(firstEvent(f, EVENT_CAST)->cast.isReaction);
}

static void aSpellThatExtendsABoltGrazesOnlyIfItDealsDamage(void **state)
{
    load(*state, "abilities", "snare: {extends: andy_bolt, effects: {do: status, status: frozen}}");
    assert_int_equal(abilityNamed(*state, "snare")->graze, 0);
}

static void theGamesNewRecordsGiveWayToAModsIds(void **state)
{
    Fixture *f = *state;
    load(f, "objects", "candle: {extends: tombstone, name: Mine}\noil: {extends: tombstone}");
    assert_null(findData(f->content, CATALOGUE_UNITS, "candle"));
    expectDiagnostic(f, "the unit 'candle' is left out, as a mod uses its id");
    load(f, "units", "great_bell: {extends: wisp}");
    load(f, "terrain", "restless_grave: {name: G}");
    startBattle(f, "AwCO", "  C: candle\n  O: oil\n");
    assert_string_equal(entityNamed(f, "candle")->type->name, "Mine");
    assert_true(isObject(entityNamed(f, "oil")));
}

static void theRunGoesOnWithoutATierOrAnAct(void **state)
{
    Fixture *f = *state;
    writeTestFile(f, "data/run/acts.yaml", "cellars: null");
    load(f, "relics", "tier_ectoplasm: null");
    expectDiagnostic(f, "'haunted_house' does without 'ectoplasm'");
    const RunDefinition *run = findData(f->content, CATALOGUE_RUNS, "haunted_house");
    assert_non_null(run);
    assert_string_equal(run->acts.items[0]->id, "conservatory");
    assert_int_equal(run->tiers.count, f->content->catalogues[CATALOGUE_TIERS].records.count);
}

static void aNewReferenceToWhatAModRemovesIsDropped(void **state)
{
    Fixture *f = *state;
    writeTestFile(f, "data/units.yaml",
                  "teal_ghost: {abilities: [nip]}\nghost_king_enraged: {abilities: [nip]}\n"
                  "sleepless_king: {abilities: [nip]}\nsleepless_king_enraged: {abilities: [nip]}\n"
                  "sleepless_king_overtired: {abilities: [nip]}\nnight_porter: {abilities: [nip]}");
    load(f, "abilities", "doom: null\ngreat_doom: null");
    expectDiagnostic(f, "is left out, as a mod removes what it extends");
    assert_true(hasAbility(f, "ghost_king", "royal_bolt"));

    writeTestFile(f, "data/generator.yaml", "scatter: []");
    load(f, "terrain", "water: null");
    writeTestFile(f, "data/abilities.yaml",
                  "ignite: {effects: {do: damage, amount: 1}}\n"
                  "wildfire: {effects: {do: damage, amount: 1}}\n"
                  "lantern_blast: {effects: {do: damage, amount: 1}}\n"
                  "dragon_bolt: {effects: {do: damage, amount: 1}}");
    load(f, "statuses", "burning: null");
    assert_non_null(findEffect(abilityNamed(f, "mend"), EFFECT_HEAL));
}

static void anotherFieldMayNameWhatTheModHasReplaced(void **state)
{
    Fixture *f = *state;
    writeTestFile(f, "data/units.yaml",
                  "white_ghost: {abilities: [nip]}\ngreen_ghost: {abilities: [nip]}");
    load(f, "abilities",
         "chill_touch: null\nclaw: {extends: ghost_bolt}\nnip: {extends: ghost_bolt}");
    assert_true(hasAbility(f, "green_ghost", "nip"));
}

static void removingWhatTheFirstReleaseNeededIsStillAnError(void **state)
{
    Fixture *f = *state;
    writeTestFile(f, "data/abilities.yaml", "blink: null");
    assert_false(tryContent(f));
    expectDiagnostic(f, "error: there is no ability 'blink'");
}

static void aChangeThatOnlyANewHeirCannotTakeLeavesItOut(void **state)
{
    Fixture *f = *state;
    load(f, "abilities", "chill_touch: {range: 3, min_range: 2}");
    assert_int_equal(abilityNamed(f, "chill_touch")->minRange, 2);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SHIPPED_TEST(anAttackHasAnIntentOnlyByExtendingOneWithoutADelay),
        SHIPPED_TEST(aGhostThatExtendsAnotherStrikesAtOnceWithItsOwnAttack),
        SHIPPED_TEST(whatExtendsOverwatchStillWorks),
        SHIPPED_TEST(aSpellThatExtendsABoltGrazesOnlyIfItDealsDamage),
        SHIPPED_TEST(theGamesNewRecordsGiveWayToAModsIds),
        SHIPPED_TEST(theRunGoesOnWithoutATierOrAnAct),
        SHIPPED_TEST(aNewReferenceToWhatAModRemovesIsDropped),
        SHIPPED_TEST(anotherFieldMayNameWhatTheModHasReplaced),
        SHIPPED_TEST(removingWhatTheFirstReleaseNeededIsStillAnError),
        SHIPPED_TEST(aChangeThatOnlyANewHeirCannotTakeLeavesItOut),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
