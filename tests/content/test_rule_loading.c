/* Effects, triggers, features, shapes and scripts are read into the right members, and read the
 * same after they have been written back. */
#include "support/fixture.h"

#include <string.h>

#include "content/definitions/fields.h"
#include "content/maps/campaign.h"
#include "content/mods/mod_fingerprint.h"
#include "data/files/file_watch.h"
#include "data/record_writer.h"
#include "data/yaml_reader.h"
#include "data/yaml_writer.h"
#include "rules/state/ground.h"
#include "rules/state/script.h"

static const void *load(Fixture *f, CatalogueId catalogue, const char *text, const char *id)
{
    writeTestFile(f, CATALOGUE_FILES[catalogue].name, text);
    freeDiagnostics(&f->diagnostics);
    if (!tryContent(f)) {
        fail_msg("%s", f->diagnostics.list.items[0].message);
    }
    const void *data = findData(f->content, catalogue, id);
    assert_non_null(data);
    return data;
}

static const Ability *loadSpell(Fixture *f, const char *fields)
{
    return load(f, CATALOGUE_ABILITIES, formatLine("s: {name: S, %s}", fields).text, "s");
}

enum { IN_AREA = TARGET_UNITS | TARGET_OBSTACLE | TARGET_DOOR };

static void affectsHasADefaultOnlyInAnArea(void **state)
{
    const Effect *effects =
        loadSpell(*state, "targets: enemy, range: 3, effects: [{do: damage, amount: 1}, {do: heal, "
                          "amount: 1, to: self}, {do: heal, amount: 1, to: self, radius: 2}, "
                          "{do: kill, affects: [object, ally]}]")
            ->effects.items;
    assert_int_equal(effects[0].affects, IN_AREA);
    assert_int_equal(effects[1].affects, 0);
    assert_int_equal(effects[2].affects, IN_AREA);
    assert_int_equal(effects[3].affects, TARGET_OBJECT | TARGET_ALLY);

    const EntityType *wisp = load(*state, CATALOGUE_UNITS,
                                  "wisp: {triggers: {when: turn, actions: [{do: heal, amount: 1}, "
                                  "{do: heal, amount: 1, radius: 1}]}}",
                                  "wisp");
    effects = wisp->features.triggers.items[0].actions.items;
    assert_int_equal(effects[0].affects, 0);
    assert_int_equal(effects[1].affects, IN_AREA);
}

static void aSelfOnlyEffectGoesToTheCasterOfASpellAimedElsewhere(void **state)
{
    const struct {
        const char *fields;
        Recipient to;
    } cases[] = {{"targets: enemy, effects: {do: heal", TO_SELF},
                 {"targets: empty, effects: {do: damage", TO_SELF},
                 {"targets: [ally, self], effects: {do: heal", TO_DEFAULT},
                 {"targets: tile, area: 1, min_range: 1, effects: {do: damage", TO_DEFAULT}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Line fields = formatLine("range: 3, %s, amount: 1, affects: [self]}", cases[i].fields);
        const Effect *effect = loadSpell(*state, fields.text)->effects.items;
        assert_int_equal(effect->to, cases[i].to);
        assert_int_equal(effect->affects, cases[i].to == TO_SELF ? 0 : TARGET_SELF);
    }
}

static void anAmountIsARangeOrAnExpression(void **state)
{
    const Effect *effects =
        loadSpell(*state, "effects: [{do: heal, amount: 3 - 7}, {do: actions, amount: -1}, "
                          "{do: heal, amount: damage // 2}, {do: set, name: a, amount: 1 + 1}]")
            ->effects.items;
    assert_null(effects[0].formula);
    assert_int_equal(effects[0].amount.high, 7);
    assert_int_equal(effects[1].amount.low, -1);
    assert_string_equal(effects[2].formula->source, "damage // 2");
    assert_string_equal(effects[3].formula->source, "1 + 1");
}

static void aMaskIsOffsetsFromItsTarget(void **state)
{
    const char *const masks[] = {"|\n    x.x\n    .+.\n", "|\r\n    X . #  \r\n\r\n    . + .\r\n",
                                 "[x.x, .+.]\n", "[x.x, ..., ...]\n"};
    for (int i = 0; i < COUNT_OF(masks); i++) {
        Line text = formatLine("s:\n  name: S\n  effects: {do: kill}\n  mask: %s", masks[i]);
        const Ability *spell = load(*state, CATALOGUE_ABILITIES, text.text, "s");
        assert_int_equal(spell->shape, SHAPE_MASK);
        assert_int_equal(spell->area, 1);
        assert_int_equal(spell->mask.count, 2);
        ASSERT_AT(spell->mask.items[0], -1, -1);
        ASSERT_AT(spell->mask.items[1], 1, -1);
    }
}

#define LIMITED \
    "triggers: [{when: turn, times: 2, actions: {do: heal, amount: 1}}, " \
    "{when: hurt, times: 1, actions: {do: heal, amount: 1}}]"

static void countersAreStableDistinctAndPrivate(void **state)
{
    const Status *status = load(*state, CATALOGUE_STATUSES, "wisp: {name: W, " LIMITED "}", "wisp");
    Line ofStatus = formatLine("%s", status->features.triggers.items[0].counter);
    const EntityType *wisp = load(*state, CATALOGUE_UNITS, "wisp: {" LIMITED "}", "wisp");
    const Trigger *triggers = wisp->features.triggers.items;
    assert_string_equal(triggers[0].counter, "@ba089f1d5378506a.0"); /* saves hold this */
    assert_string_not_equal(triggers[0].counter, triggers[1].counter);
    assert_string_not_equal(triggers[0].counter, ofStatus.text);
    assert_true(strlen(triggers[0].counter) < NAME_SIZE);
}

static void anUpgradeAddsItsFeaturesToTheType(void **state)
{
    Fixture *f = *state;
    writeTestFile(f, "data/units.yaml", "andy: {hp: 10, armour: 1, tags: old, " LIMITED "}");
    const Upgrade *upgrade = load(
        f, CATALOGUE_UPGRADES,
        "u: {name: U, help: U, unit: andy, hp: 5, ap: 1, armour: 2, tags: New, traits: floats, "
        "resists: {Fire: 50}, immune: burning, auras: {status: warded}, " LIMITED "}",
        "u");
    Arena arena = {0};
    const EntityType *type = upgradeType(upgrade->unit, upgrade, &arena);
    Entity andy = newEntity(type, (Point){0, 0}, SIDE_WIZARDS);
    assert_int_equal(statOf(&andy, STAT_HP), 15);
    assert_int_equal(statOf(&andy, STAT_AP), 3);
    assert_int_equal(statOf(&andy, STAT_ARMOUR), 3);
    assert_true(hasTrait(&andy, TRAIT_FLOATS));
    assert_string_equal(type->features.tags.items[1], "new");
    assert_string_equal(type->features.resists.items[0].element, "fire");
    assert_int_equal(type->features.triggers.count, 4);
    assert_int_equal(type->features.auras.items[0].affects, TARGET_UNITS);
    assert_int_equal(upgrade->unit->features.triggers.count, 2);
    freeArena(&arena);
}

static void expectSameAfterWriting(Fixture *f, const Schema *schema, const Record *record)
{
    Arena arena = {0};
    const Node *written = recordToNode(&arena, schema, record->data);
    const Node *parsed = parseYaml(&arena, "written", writeYaml(written, &arena), &f->diagnostics);
    Reader reader = readerFor(f->content, &arena, &f->diagnostics);
    void *copy = arenaAllocate(&arena, 1, schema->size);
    memcpy(copy, (const void *)&record->id, sizeof record->id);
    readRecord(&reader, schema, parsed, parsed->place, copy);
    if (f->diagnostics.errors > 0) {
        fail_msg("%s: %s", record->id, f->diagnostics.list.items[0].message);
    }
    assert_string_equal(writeYaml(recordToNode(&arena, schema, copy), &arena).data,
                        writeYaml(written, &arena).data);
    freeArena(&arena);
}

static void everyRecordReadsTheSameAfterWriting(void **state)
{
    Fixture *f = *state;
    writeTestFile(f, "data/scripts/drain.lua", "return {bite = function() end}");
    writeTestFile(f, "data/relics.yaml", "ring: {name: R, power: 2, resists: {fire: -50}}");
    writeTestFile(f, "data/sides.yaml",
                  "rats: {name: R, team: ghosts, player: hard, relics: ring}");
    writeTestFile(
        f, "data/units.yaml",
        "wisp: {size: 2, side: rats, relics: ring, auras: {status: warded, tag: wisp}, " LIMITED
        "}");
    const Ability *spell = loadSpell(
        f,
        "targets: [wall, object], range: 2, mask: [x.., .@x], effects: [{do: give, relic: ring}, "
        "{do: terrain, type: ice, rounds: 2}, {do: script, call: drain.bite, amount: -3--1}, "
        "{do: damage, to: other, if: 'vars.a > 1', amount: 'distance(self, other)'}, "
        "{do: spawn, type: wisp, at: [0, 0]}, {do: dispel, status: burning}]");
    Arena arena = {0};
    const char *text = writeYaml(recordToNode(&arena, &ABILITY_SCHEMA, spell), &arena).data;
    const char *const parts[] = {"vars.a > 1", "distance(self, other)", "drain.bite", ".@x", "ice"};
    for (int i = 0; i < COUNT_OF(parts); i++) {
        assert_non_null(strstr(text, parts[i]));
    }
    freeArena(&arena);
    const CatalogueId catalogues[] = {CATALOGUE_ABILITIES, CATALOGUE_UNITS,   CATALOGUE_OBJECTS,
                                      CATALOGUE_STATUSES,  CATALOGUE_RELICS,  CATALOGUE_SIDES,
                                      CATALOGUE_TERRAIN,   CATALOGUE_UPGRADES};
    for (int i = 0; i < COUNT_OF(catalogues); i++) {
        const Catalogue *catalogue = &f->content->catalogues[catalogues[i]];
        for (int j = 0; j < catalogue->records.count; j++) {
            expectSameAfterWriting(f, catalogue->schema, &catalogue->records.items[j]);
        }
    }
}

static void aModKeepsItsOwnRecordOfAnIdThatTheGameHasAdded(void **state)
{
    const struct {
        const char *text;
        bool swallows;
    } cases[] = {{"PIT: {name: Sandpit}", false},
                 {"pit: {extends: water}", false},
                 {"pit: {cover: 5}", true},
                 {"pit: {extends: pit, name: Chasm}", true}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const Terrain *pit = load(*state, CATALOGUE_TERRAIN, cases[i].text, "pit");
        assert_int_equal(pit->swallows, cases[i].swallows);
    }
    const Terrain *wall = load(*state, CATALOGUE_TERRAIN, "wall: {name: Rock}", "wall");
    assert_true(wall->blocksSight);
    const Sprite *ice = load(*state, CATALOGUE_SPRITES, "ice: {image: gfx/icons/bolt.png}", "ice");
    assert_int_equal(ice->columns, 1);
}

static void aModsObjectMayHaveTheIdOfNewTerrain(void **state)
{
    Fixture *f = *state;
    writeTestFile(f, "data/objects.yaml", "rubble: {extends: tombstone}");
    startBattle(f, "ARw", "  R: rubble\n");
    ASSERT_AT(entityNamed(f, "rubble")->at, 1, 0);
    assert_string_equal(startingTerrainAt(f->battle.map, (Point){1, 0})->id, "floor");
}

static void theGamesTerrainBurnsMeltsAndBreaks(void **state)
{
    Fixture *f = *state;
    writeTestFile(f, "data/abilities.yaml",
                  "heat: {name: H, area: 1, effects: {do: damage, amount: 1, element: fire, "
                  "affects: [enemy, obstacle]}}");
    startBattle(f, ".C....\nEXGG.w",
                "  C: cracked_wall\n  E: ice\n  G: grass\n  X: {type: andy, abilities: heat}\n");
    assert_int_equal(castAt(f, idOf(f, "andy"), "heat", 1, 1), ALLOWED);
    const char *const row[] = {"water", "floor", "fire", "fire", "floor"};
    for (int x = 0; x < COUNT_OF(row); x++) {
        assert_string_equal(terrainAt(&f->battle, (Point){x, 1})->id, row[x]);
    }
    assert_string_equal(terrainAt(&f->battle, (Point){1, 0})->id, "rubble");
}

static void scriptsAreWatchedAndFingerprinted(void **state)
{
    Fixture *f = *state;
    writeTestFile(f, "data/scripts/Drain.LUA", "return {bite = function() end}");
    assert_non_null(
        loadSpell(f, "effects: {do: script, call: drain.bite}")->effects.items[0].script);
    assert_int_equal(f->diagnostics.list.count, 0);
    uint64_t fingerprint = fingerprintMod(&f->files, 1);
    uint64_t signature = treeSignature(0, f->folder.text);
    writeTestFile(f, "data/scripts/Drain.LUA", "return {bite = function() return end}");
    assert_true(tryContent(f));
    assert_int_not_equal(fingerprintMod(&f->files, 1), fingerprint);
    assert_int_not_equal(treeSignature(0, f->folder.text), signature);
}

static void aMisplacedScriptIsPointedOut(void **state)
{
    Fixture *f = *state;
    writeTestFile(f, "scripts/one.lua", "return {}");
    writeTestFile(f, "scripts/build.yaml", "a: b");
    writeTestFile(f, "data/two.lua", "return {}");
    writeTestFile(f, "data/scripts/three.lua.txt", "return {}");
    assert_true(tryContent(f));
    assert_int_equal(f->diagnostics.list.count, 3);
    expectDiagnostic(f, "did you mean 'data/scripts/one.lua'?");
    expectDiagnostic(f, "did you mean 'data/scripts/two.lua'?");
    expectDiagnostic(f, "did you mean 'data/scripts/three.lua'?");
}

static void aBrokenScriptIsAnErrorOnlyIfItIsCalled(void **state)
{
    Fixture *f = *state;
    writeTestFile(f, "data/scripts/notes.lua", "this is not Lua");
    assert_true(tryContent(f));
    expectDiagnostic(f, "notes.lua:1:1: warning: Lua syntax");
    freeDiagnostics(&f->diagnostics);
    writeTestFile(f, "data/abilities.yaml", "s: {name: S, effects: {do: script, call: notes.run}}");
    assert_false(tryContent(f));
    expectDiagnostic(f, "notes.lua:1:1: error: Lua syntax");
}

static void newTerrainGoesWithWhatAModRemoves(void **state)
{
    Fixture *f = *state;
    writeTestFile(f, "data/generator.yaml", "scatter: []");
    load(f, CATALOGUE_TERRAIN, "water: null", "cracked_wall");
    expectDiagnostic(f, "warning: the terrain 'ice' is left out");
    expectDiagnostic(f, "warning: the arena feature 'pool' is left out");
    assert_int_equal(f->diagnostics.list.count, 2);
    assert_null(findData(f->content, CATALOGUE_TERRAIN, "ice"));
    load(f, CATALOGUE_TERRAIN, "fire: null", "ice");
    assert_null(findData(f->content, CATALOGUE_TERRAIN, "grass"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        FIXTURE_TEST(affectsHasADefaultOnlyInAnArea),
        FIXTURE_TEST(aSelfOnlyEffectGoesToTheCasterOfASpellAimedElsewhere),
        FIXTURE_TEST(anAmountIsARangeOrAnExpression),
        FIXTURE_TEST(aMaskIsOffsetsFromItsTarget),
        FIXTURE_TEST(countersAreStableDistinctAndPrivate),
        FIXTURE_TEST(anUpgradeAddsItsFeaturesToTheType),
        SHIPPED_TEST(everyRecordReadsTheSameAfterWriting),
        FIXTURE_TEST(aModKeepsItsOwnRecordOfAnIdThatTheGameHasAdded),
        FIXTURE_TEST(aModsObjectMayHaveTheIdOfNewTerrain),
        FIXTURE_TEST(theGamesTerrainBurnsMeltsAndBreaks),
        FIXTURE_TEST(scriptsAreWatchedAndFingerprinted),
        FIXTURE_TEST(aMisplacedScriptIsPointedOut),
        FIXTURE_TEST(aBrokenScriptIsAnErrorOnlyIfItIsCalled),
        FIXTURE_TEST(newTerrainGoesWithWhatAModRemoves),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
