/* Several mods together: edits, order, conflicts, total conversions and packing. */
#include <string.h>

#include "content/maps/map_files.h"
#include "content/mod_set.h"
#include "content/mods/loaded_mods.h"
#include "content/mods/pack_mod.h"
#include "data/files/file_url.h"
#include "support/fixture.h"
#include "support/system.h"

#define MAP "grid: |\n  A..w\nlegend: {A: andy, w: wisp}\n"

static Line pathOf(const Fixture *f, const char *name)
{
    return formatLine("%s/%s", f->folder.text, name);
}

/* Each letter is a mod's folder. A capital is loaded as by --mod, from the small letter's. The
 * fixture takes the content; the caller frees the set. */
static ModSet loadMods(Fixture *f, const char *letters)
{
    ModSet set = {0};
    for (; *letters; letters++) {
        Line path = pathOf(f, formatLine("%c", *letters | ' ').text);
        addToModSet(&set, (Mod){.path = path.text, .required = *letters < 'a'});
    }
    destroyContent(f->content);
    freeDiagnostics(&f->diagnostics);
    f->content = NULL;
    if (loadModSet(&(ModLoader){"test", f->gameFolder, &f->files, NULL}, &set, &f->diagnostics)) {
        f->content = set.content;
        set.content = NULL;
    }
    return set;
}

static bool tryMods(Fixture *f, const char *letters)
{
    ModSet set = loadMods(f, letters);
    freeModSet(&set);
    return f->content != NULL;
}

static const EntityType *unitNamed(const Fixture *f, const char *id)
{
    return findData(f->content, CATALOGUE_UNITS, id);
}

static void theEditsOfEveryModTakeEffect(void **state)
{
    Fixture *f = *state;
    writeTestFile(f, "a/data/units/imps.yaml",
                  "imp: {name: I, sprite: wisp, hp: 15, abilities: nip, resists: {fire: 10}}\n"
                  "heir: {extends: imp, hp: {add: 1}, move: {add: -1}, traits: {add: floats}}");
    writeTestFile(f, "b/data/units.yaml",
                  "imp: {hp: {times: 0.7}, abilities: {add: [claw, nip, zap]},"
                  " resists: {fire: {times: 2}, frost: {add: -5}}}");
    writeTestFile(f, "c/data/units.yaml", "imp: {hp: {add: 2}, abilities: {remove: [NIP]}}");
    writeTestFile(f, "a/data/abilities.yaml",
                  "zap: {name: Z, targets: enemy, range: 2, effects: [{do: damage, amount: 2-4},"
                  " {do: status, status: frozen}]}");
    writeTestFile(f, "b/data/abilities.yaml",
                  "zap: {effects: {remove: {do: status}, add: {do: push, amount: 1},"
                  " change: {where: {do: damage}, set: {amount: {times: 2, add: 1}}}}}");
    writeTestFile(f, "a/data/generator.yaml", "squad: [andy]");
    writeTestFile(f, "b/data/generator.yaml", "squad: {add: [izzy]}");
    writeTestFile(f, "a/data/skirmish.yaml", "size: [20, 30]");
    writeTestFile(f, "c/data/skirmish.yaml", "size: {add: [1, 2]}");
    writeTestFile(f, "c/data/maps/deep/er/den.yaml",
                  "grid: |\n  A..w\nlegend: {A: andy, w: {type: heir, hp: {times: 2}}}");
    assert_true(tryMods(f, "ABC"));
    assert_int_equal(f->diagnostics.list.count, 0);
    const EntityType *heir = unitNamed(f, "heir");
    assert_int_equal(heir->hp, 11 + 2 + 1);
    assert_int_equal(heir->move, 3);
    assert_int_equal(heir->traits, TRAIT_FLOATS);
    assert_int_equal(heir->features.resists.items[0].percent, 20);
    assert_int_equal(heir->features.resists.items[1].percent, -5);
    assert_int_equal(heir->abilities.count, 2);
    const Ability *zap = heir->abilities.items[1];
    assert_int_equal(zap->effects.count, 2);
    assert_int_equal(zap->effects.items[0].amount.low, 5);
    assert_int_equal(zap->effects.items[0].amount.high, 9);
    assert_int_equal(zap->effects.items[1].kind, EFFECT_PUSH);
    assert_int_equal(f->content->generator.squad.count, 2);
    ASSERT_AT(f->content->skirmish.size, 21, 32);
    f->scenario = loadScenario(f->content, "den", &f->diagnostics);
    assert_int_equal(f->scenario->map.placements.items[1].type->hp, 28);
}

static void aWrongEditOrAMissingBaseIsExplained(void **state)
{
    static const char *const CASES[][2] = {
        {"andy: {hp: {plus: 1}}", "'hp' is a number, and is changed with add or times, not 'plus'"},
        {"danny: {hp: {add: 1.5}}", "'add' must be a whole number"},
        {"izzy: {hp: {times: much}}", "'times' must be a number"},
        {"wisp: {abilities: {times: 2}}", "'abilities' is a list, and is changed with add,"},
        {"red_ghost: {hp: {add: -999}}", "past its limit; it becomes 1"},
        {"blue_ghost: {abilities: {remove: [ghost_blot]}}", "did you mean 'ghost_bolt'?"},
        {"green_ghost: {abilities: {add: [nipp]}}", "there is no ability 'nipp'"},
        {"grey_ghost: {tags: {change: {where: a}}}", "a 'change' needs 'set'"},
        {"new: {name: N, sprite: wisp, hp: {add: 1}}", "there is no earlier 'hp'"},
        {"big: {extends: absent}\nabsent: {hp: 3}", "there is no unit 'absent' to change"}};
    Fixture *f = *state;
    const char *text = "";
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        text = arenaFormat(&f->diagnostics.arena, "%s%s\n", text, CASES[i][0]);
    }
    writeTestFile(f, "data/units.yaml", text);
    assert_false(tryContent(f));
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        expectDiagnostic(f, CASES[i][1]);
    }
}

static void modsLoadInOrderAndThoseThatCannotAreSkipped(void **state)
{
    static const struct {
        const char *info;
        ObstacleKind obstacle;
    } MODS[] = {{"requires: [imps >= 1.9]\nafter: [absent]", OBSTACLE_NONE},
                {"id: imps", OBSTACLE_SAME_ID},
                {"id: Imps\nversion: v1.10", OBSTACLE_NONE},
                {"requires: imps >= 2", OBSTACLE_TOO_OLD},
                {"requires: [f]", OBSTACLE_BROKEN},
                {"id: f\nrequires: [absent]", OBSTACLE_MISSING},
                {"id: g\nafter: [h]", OBSTACLE_CYCLE},
                {"id: h\nrequires: [g]", OBSTACLE_CYCLE},
                {"requires: [j]", OBSTACLE_BROKEN},
                {"id: j\nnonsense: 1", OBSTACLE_NONE}};
    Fixture *f = *state;
    for (int i = 0; i < COUNT_OF(MODS); i++) {
        writeTestFile(f, formatLine("%c/mod.yaml", 'a' + i).text, MODS[i].info);
    }
    writeTestFile(f, "a/data/units.yaml", "imp: {hp: 30}");
    writeTestFile(f, "c/data/units.yaml", "imp: {extends: wisp, hp: 9}");
    ModSet set = loadMods(f, "abcdefghij");
    assert_int_equal(unitNamed(f, "imp")->hp, 30);
    for (int i = 0; i < set.mods.count; i++) {
        const Mod *mod = &set.mods.items[i];
        assert_int_equal(mod->obstacle.kind, MODS[*baseName(mod->path) - 'a'].obstacle);
    }
    freeModSet(&set);
    expectDiagnostic(f, "a cycle: 'g' loads after 'h', 'h' loads after 'g',");
    assert_int_equal(f->content->mods->conflicts.count, 1);
    assert_true(isIntended(f->content->mods, f->content->mods->conflicts.items));
    assert_false(tryMods(f, "F"));
    expectDiagnostic(f, "error: the mod 'f' needs the mod 'absent', which is missing");
    assert_false(tryMods(f, "GH"));
    assert_false(tryMods(f, "BC"));
    expectDiagnostic(f, "error: this mod has the id 'imps', and so has");
}

static void conflictsNameTheirWinnerAndWholeRecordsAreNotBlended(void **state)
{
    Fixture *f = *state;
    writeTestFile(
        f, "a/data/units.yaml",
        "leech: {extends: wisp, traits: [phases]}\nandy: {hp: 5, move: 2, sight: {add: 1}}\n"
        "imp: {extends: wisp, sight: 3}\ngone: {extends: wisp}");
    writeTestFile(f, "b/data/units.yaml",
                  "leech: {name: L, hp: 12, sprite: andy}\nandy: {hp: 6, move: 2, sight: 4}\n"
                  "imp: {extends: imp, hp: 2}\ngone: null");
    writeTestFile(f, "c/data/units.yaml", "andy: {hp: 7, move: {add: 1}}");
    writeTestFile(f, "a/data/rules.yaml", "min_chance: 1");
    writeTestFile(f, "b/data/rules.yaml", "min_chance: 2");
    writeTestFile(f, "a/data/maps/den.yaml", MAP "fog: none");
    writeTestFile(f, "c/data/maps/den.yaml", MAP);
    writeTestFile(f, "a/gfx/x.png", "one");
    writeTestFile(f, "b/gfx/x.png", "two");
    assert_true(tryMods(f, "ABC"));
    assert_int_equal(unitNamed(f, "leech")->traits, 0);
    assert_int_equal(unitNamed(f, "imp")->sight, 3);
    const char *const expected[] = {"'a' and 'b' both define 'leech' in data/units.yaml; 'b' wins",
                                    "'a' and 'c' both set 'andy.hp' in data/units.yaml; 'c' wins",
                                    "'b' and 'c' both set 'andy.hp'",
                                    "'a' and 'b' both set 'andy.sight'",
                                    "both change 'gone' in data/units.yaml; 'b' wins, and removes",
                                    "both set 'min_chance' in data/rules.yaml",
                                    "'a' and 'c' both define data/maps/den.yaml",
                                    "both have gfx/x.png"};
    for (int i = 0; i < COUNT_OF(expected); i++) {
        expectDiagnostic(f, expected[i]);
    }
    assert_int_equal(f->content->mods->conflicts.count, COUNT_OF(expected));
    f->scenario = loadScenario(f->content, "den", &f->diagnostics);
    assert_null(findValue(f->scenario->keys, "fog"));
}

static void aTotalConversionKeepsOnlyWhatItUses(void **state)
{
    Fixture *f = *state;
    writeTestFile(f, "a/mod.yaml", "total_conversion: true");
    writeTestFile(f, "a/data/units.yaml",
                  "knight: {extends: izzy, abilities: [frost]}\n"
                  "red_ghost: {name: Rat, hp: 4, sprite: wisp, spawn_weight: 1, leaves: wisp}");
    writeTestFile(f, "a/data/objects.yaml", "pancakes: {}");
    writeTestFile(f, "b/data/units.yaml", "blue_ghost: {hp: 3}");
    assert_true(tryMods(f, "AB"));
    assert_int_equal(f->diagnostics.list.count, 0);
    assert_int_equal(f->content->catalogues[CATALOGUE_UNITS].records.count, 3);
    assert_int_equal(unitNamed(f, "red_ghost")->abilities.count, 0);
    assert_int_equal(unitNamed(f, "wisp")->spawnWeight, 0);
    assert_non_null(findData(f->content, CATALOGUE_STATUSES, "frozen"));
    assert_non_null(findData(f->content, CATALOGUE_OBJECTS, "pancakes"));
    assert_null(dataAt(f->content, CATALOGUE_CAMPAIGNS, 0));
    assert_null(dataAt(f->content, CATALOGUE_RUNS, 0));
    assert_false(hasMap(&f->files, "cellar"));
    startGenerated(f, 1, 20, 14);
    assert_int_equal(entityNamed(f, "knight")->side, SIDE_WIZARDS);
    assert_int_equal(entityNamed(f, "red_ghost")->side, SIDE_GHOSTS);
}

static void anAddOnEditsTheSquadOfATotalConversion(void **state)
{
    Fixture *f = *state;
    writeTestFile(f, "a/mod.yaml", "total_conversion: true");
    writeTestFile(f, "a/data/units.yaml",
                  "knight: {extends: izzy}\npage: {extends: izzy}\n"
                  "rat: {name: Rat, hp: 4, sprite: wisp, spawn_weight: 1}");
    writeTestFile(f, "a/data/maps/den.yaml", "grid: A..r\nlegend: {A: knight, r: red_ghost}");
    writeTestFile(f, "b/data/units.yaml", "squire: {extends: izzy}\ncook: {extends: izzy}");
    writeTestFile(f, "b/data/generator.yaml", "squad: {add: [cook], remove: [page]}");
    assert_true(tryMods(f, "AB"));
    assert_int_equal(f->diagnostics.list.count, 0);
    assert_int_equal(f->content->generator.squad.count, 2);
    assert_string_equal(f->content->generator.squad.items[0]->id, "knight");
    assert_string_equal(f->content->generator.squad.items[1]->id, "cook");
    assert_null(loadScenario(f->content, "den", &f->diagnostics));
    expectDiagnostic(f, "leaves it out: to keep it, add 'red_ghost: {}' to the conversion's data/");
}

static void mistakesBetweenModsAreExplained(void **state)
{
    Fixture *f = *state;
    writeTestFile(f, "a/mod.yaml", "after: [alhpa]");
    writeTestFile(f, "a/data/units.yaml", "imp: {hp: {times: 3}}");
    writeTestFile(f, "a/data/text/de/a.yaml", "menu: {back: Retour, next: Weiter}");
    writeTestFile(f, "b/mod.yaml", "id: alpha");
    writeTestFile(f, "b/data/units.yaml", "imp: {extends: wisp}");
    writeTestFile(f, "b/data/text/de/b.yaml", "menu: {back: Weg, next: Weiter}");
    writeTestFile(f, "b/data/maps/act1/den.yaml", MAP);
    writeTestFile(f, "c/data/maps/den.yaml", "fog: none");
    assert_true(tryMods(f, "AB"));
    expectDiagnostic(f, "no mod 'alhpa' to load after; did you mean 'alpha'?");
    expectDiagnostic(f, "this changes the unit 'imp', which is not loaded yet");
    expectDiagnostic(f, "both set 'menu.back' in data/text/de");
    assert_int_equal(f->content->mods->conflicts.count, 1);
    assert_true(tryMods(f, "BC"));
    assert_null(loadScenario(f->content, "den", &f->diagnostics));
    expectDiagnostic(f, "same path as the original: 'data/maps/act1/den.yaml'");

    writeTestFile(f, "d/data/abilities/x/y.yaml", "{}");
    writeTestFile(f, "d/data/units.yaml", "andy: {abilities: [a, b, c, d, e, f, g]}");
    writeTestFile(f, "e/data/units.yaml", "andy: {abilities: {add: [h, i, j, k, l, m]}}");
    assert_false(tryMods(f, "DE"));
    expectDiagnostic(f, "it is in a subfolder of 'data/abilities'");
    expectDiagnostic(f, "d/data/units.yaml', '");
}

/* Makes game/ of links to the files of the fixture's game, so that a test can add to it. */
static void linkGameFolder(Fixture *f, Arena *arena)
{
    const char *const folders[] = {"data", "gfx", "sound", "fonts"};
    Files files;
    Names paths = {0};
    assert_true(openFiles(&files, "test", f->gameFolder, &f->diagnostics));
    for (int i = 0; i < COUNT_OF(folders); i++) {
        listLayerFiles(&files, 0, folders[i], arena, &paths);
    }
    f->gameFolder = arenaString(arena, pathOf(f, "game").text);
    for (int i = 0; i < paths.count; i++) {
        const char *link = joinPath(arena, f->gameFolder, paths.items[i]);
        assert_true(makeFolder(folderOf(link, arena), &f->diagnostics));
        makeLink(shownPath(&files, 0, paths.items[i], arena), link);
    }
    ARRAY_FREE(&paths);
    closeFiles(&files);
}

static void theGamesScriptsStillWorkWhenAnOlderModTakesOneOfItsIds(void **state)
{
    Fixture *f = *state;
    Arena arena = {0};
    linkGameFolder(f, &arena);
    writeTestFile(f, "game/data/scripts/sip.lua", "return {sip = function() end}");
    writeTestFile(f, "game/data/abilities/sip.yaml",
                  "sip: {extends: nip, effects: {do: script, call: sip.sip}}");
    writeTestFile(f, "game/data/units/taper.yaml", "taper: {extends: wisp}");
    writeTestFile(f, "a/data/objects.yaml", "taper: {extends: tombstone}");
    assert_true(tryMods(f, "A"));
    assert_null(unitNamed(f, "taper"));
    assert_non_null(findData(f->content, CATALOGUE_ABILITIES, "sip"));
    freeArena(&arena);
}

static Bytes packAs(Fixture *f, const char *name, bool succeeds)
{
    Arena *arena = &f->content->arena;
    PackedMod packed;
    Line path = pathOf(f, name);
    assert_int_equal(packMod(&f->files, 1, &f->content->mods->infos.items[1], path.text, arena,
                             &packed, &f->diagnostics),
                     succeeds);
    ARRAY_FREE(&packed.leftOut);
    Bytes bytes;
    assert_true(readDiskFile(path.text, MAX_DATA_BYTES, arena, &bytes, &f->diagnostics));
    return bytes;
}

static void aPackedModHasOnlyItsOwnFilesAndReplacesOnlyItself(void **state)
{
    Fixture *f = *state;
    const char *const kept[] = {"mod.yaml", "README", "data/maps/a/den.yaml", "gfx/x.png"};
    const char *const stray[] = {".git/config", "gfx/x.xcf", "mod.yaml.bak", "old.zip",
                                 "schemas/units.schema.json"};
    for (int i = 0; i < COUNT_OF(kept) + COUNT_OF(stray); i++) {
        const char *name = i < COUNT_OF(kept) ? kept[i] : stray[i - COUNT_OF(kept)];
        writeTestFile(f, formatLine("a/%s", name).text, "# text");
    }
    Line other = writeTestFile(f, "other.zip", "mine");
    makeLink(other.text, pathOf(f, "a/link.txt").text);
    assert_true(tryMods(f, "A"));
    assert_string_equal(packAs(f, "other.zip", false).data, "mine");
    Bytes first = packAs(f, "a.zip", true);
    Bytes second = packAs(f, "a.zip", true);
    assert_int_equal(first.size, second.size);
    assert_memory_equal(first.data, second.data, first.size);

    assert_true(addMod(&f->files, pathOf(f, "a.zip").text, &f->diagnostics));
    for (int i = 0; i < COUNT_OF(kept) + COUNT_OF(stray); i++) {
        const char *name = i < COUNT_OF(kept) ? kept[i] : stray[i - COUNT_OF(kept)];
        assert_int_equal(layerHas(&f->files, 2, name), i < COUNT_OF(kept));
    }
    assert_int_equal(kindOfEntry(&f->files, 2, "link.txt"), ENTRY_NONE);
}

static void aFolderBecomesAnEscapedUrl(void **state)
{
    (void)state;
    Arena arena = {0};
    assert_string_equal(fileUrl("/a b/#1%/é:?", &arena), "file:///a%20b/%231%25/%C3%A9%3A%3F");
    assert_string_equal(fileUrl("C:/My mods", &arena), "file:///C:/My%20mods");
    assert_string_equal(fileUrl("//server/mods", &arena), "file://server/mods");
    freeArena(&arena);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        FIXTURE_TEST(theEditsOfEveryModTakeEffect),
        FIXTURE_TEST(aWrongEditOrAMissingBaseIsExplained),
        FIXTURE_TEST(modsLoadInOrderAndThoseThatCannotAreSkipped),
        FIXTURE_TEST(conflictsNameTheirWinnerAndWholeRecordsAreNotBlended),
        FIXTURE_TEST(aTotalConversionKeepsOnlyWhatItUses),
        FIXTURE_TEST(anAddOnEditsTheSquadOfATotalConversion),
        FIXTURE_TEST(mistakesBetweenModsAreExplained),
        FIXTURE_TEST(theGamesScriptsStillWorkWhenAnOlderModTakesOneOfItsIds),
        FIXTURE_TEST(aPackedModHasOnlyItsOwnFilesAndReplacesOnlyItself),
        cmocka_unit_test(aFolderBecomesAnEscapedUrl),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
