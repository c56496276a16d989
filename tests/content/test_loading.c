/* What a mod's data means, and what is said about each kind of mistake in it. */
#include <string.h>

#include "content/text/string_table.h"
#include "support/fixture.h"

#define UNITS "data/units.yaml"

typedef struct Mistake {
    const char *text, *message;
} Mistake;

static const EntityType *unitNamed(Fixture *f, const char *id)
{
    const EntityType *unit = findData(needContent(f), CATALOGUE_UNITS, id);
    assert_non_null(unit);
    return unit;
}

static void aModChangesOnlyWhatItNames(void **state)
{
    Fixture *f = *state;
    int move = unitNamed(f, "red_ghost")->move;
    assert_non_null(unitNamed(f, "red_ghost")->voice);
    writeTestFile(f, UNITS,
                  "red_ghost: {hp: 77, abilities: [nip], voice: null}\n"
                  "white_ghost: {sight: 3}\n"
                  "teal_ghost: null\n");
    writeTestFile(f, "data/camera.yaml", "options: {shake: 0.25}");
    assert_true(tryContent(f));
    const EntityType *red = unitNamed(f, "red_ghost");
    assert_int_equal(red->hp, 77);
    assert_int_equal(red->move, move);
    assert_int_equal(red->abilities.count, 1);
    assert_null(red->voice);
    assert_int_equal(red->sight, 3); /* through `extends` */
    assert_null(findData(f->content, CATALOGUE_UNITS, "teal_ghost"));
    assert_true(f->content->camera.options.shake == 0.25);
    assert_true(f->content->camera.options.panSpeed > 0);
}

static void anchorsMergesAndAwkwardWordsWork(void **state)
{
    writeTestFile(*state, UNITS,
                  "late: {extends: imp, move: &far 9} # before its parent\n"
                  "imp: &imp {name: No, sprite: wisp, hp: 4, ap: 1}\n"
                  "elf: {hp: 6, <<: [*imp, {ap: 3, sight: *far}]}\n");
    assert_string_equal(unitNamed(*state, "late")->name, "No");
    assert_int_equal(unitNamed(*state, "elf")->hp, 6);
    assert_int_equal(unitNamed(*state, "elf")->ap, 1);
    assert_int_equal(unitNamed(*state, "elf")->sight, 9);
}

static void filesAsPeopleSaveThemMeanTheSame(void **state)
{
    Fixture *f = *state;
    const char *const texts[] = {"\xef\xbb\xbfwisp:\r\n  hp: 42\r\n",
                                 "---\n\n\nWisp :   \n    HP:  '42' \t\n...\n", "wisp:\r  hp: 42.0",
                                 "{\"wisp\": {\"hp\": 42}}"};
    for (int i = 0; i < COUNT_OF(texts); i++) {
        writeTestFile(f, UNITS, texts[i]);
        assert_true(tryContent(f));
        assert_int_equal(unitNamed(f, "wisp")->hp, 42);
    }
    const char utf16[] = "\xff\xfew\0i\0s\0p\0:\0 \0{\0h\0p\0:\0 \0009\0}";
    writeTestBytes(f, UNITS, utf16, sizeof utf16);
    assert_true(tryContent(f));
    assert_int_equal(unitNamed(f, "wisp")->hp, 9);
}

static void everyMistakeComesInOneRunWithItsLine(void **state)
{
    const Mistake lines[] = {
        {"a: {extends: wisp, hpp: 3}", "20: error: unknown unit key 'hpp'; did you mean 'hp'?"},
        {"b: {extends: wisp, hp: 3, hp: 4}", "27: error: 'hp' is given twice"},
        {"c: {extends: wisp, hp: [3]}",
         "24: error: 'hp' must be a whole number from 1 to 9999, not a list"},
        {"d: {extends: wisp, ap: 10}",
         "24: error: 'ap' must be a whole number from 0 to 9, not '10'"},
        {"e: {extends: wisp, hp: 1.000}", "24: error: 'hp' must be a whole number"},
        {"f: {extends: wisp, side: gosts}",
         "26: error: there is no side 'gosts'; did you mean 'ghosts'?"},
        {"g: {extends: wisp, abilities: [frots]}",
         "32: error: there is no ability 'frots'; did you mean 'frost'?"},
        {"h: {extends: wips}",
         "14: error: cannot extend 'wips': there is no such unit; did you mean 'wisp'?"},
        {"i: {extends: j}", "14: error: 'extends' goes round in a cycle: i > j > i"},
        {"j: {extends: i}", "14: error: 'extends' goes round in a cycle: j > i > j"},
        {"k: {extends: wisp, sprite: gfx/none/x.png}",
         "28: error: there is no file 'gfx/none/x.png'"},
        {"l: {extends: wisp, sprite: gfx/units/andi.png}",
         "28: error: there is no file 'gfx/units/andi.png' in the game or its mods; did you mean "
         "'gfx/units/andy.png'?"},
        {"m: {extends: wisp, sprite: ../x.png}",
         "28: error: '../x.png' is not a path within the mod"},
        {"n: {extends: wisp, tint: }", "20: error: 'tint' has no value; a colour needs quotes"},
        {"o: {extend: wisp}", "5: error: unknown unit key 'extend'; did you mean 'extends'?"},
        {"p: {extends: wisp, becomes_at: 2}", "32: error: 'becomes_at' needs 'becomes'"},
        {"nameless: {hp: 1, sprite: wisp}", "1: error: this unit lacks 'name'"},
        {"red_gost: {hp: 3}", "1: error: there is no unit 'red_gost' to change, and as a new one "
                              "it lacks 'name'; did you mean 'red_ghost'?"},
        {"blue_gost: null",
         "1: error: there is no 'blue_gost' to remove; did you mean 'blue_ghost'?"},
        {"hollow:", "1: error: 'hollow' has no fields"},
        {"two words: {extends: wisp}", "1: error: 'two words' cannot be an id"},
        {"water: {extends: wisp}", "1: error: 'water' is already an id in data/terrain.yaml"},
    };
    Fixture *f = *state;
    Arena arena = {0};
    const char *text = "";
    for (int i = 0; i < COUNT_OF(lines); i++) {
        text = arenaFormat(&arena, "%s%s\n", text, lines[i].text);
    }
    writeTestFile(f, UNITS, text);
    freeArena(&arena);
    assert_false(tryContent(f));
    for (int i = 0; i < COUNT_OF(lines); i++) {
        expectDiagnostic(f, formatLine("%s:%d:%s", UNITS, i + 1, lines[i].message).text);
    }
    assert_int_equal(f->diagnostics.list.count, COUNT_OF(lines));
    for (int i = 0; i < f->diagnostics.list.count; i++) {
        const Diagnostic *diagnostic = &f->diagnostics.list.items[i];
        assert_string_equal(diagnostic->excerpt, lines[diagnostic->line - 1].text);
    }
}

static void brokenYamlIsOneMessageWithAHint(void **state)
{
    const Mistake files[] = {
        {"wisp:\n\thp: 3", "indent with spaces and not tabs"},
        {"wisp:\n  name: a: b", "put quotes round text that holds a colon"},
        {"wisp:\n  name: caf\xe9 noir", "save the file as UTF-8"},
        {"wisp:\n  hp:" NO_BREAK_SPACE "3", "the line holds a no-break space"},
        {"wisp:\n  hp:" NO_BREAK_SPACE "3\n  ap: 1", "the line holds a no-break space"},
        {"```yaml\nwisp: {hp: 3}\n```", "remove the ``` lines"},
        {"wisp:\n  hp:3", "with a space after each colon"},
        {"wisp: {hp: 3}\n---\nandy: {hp: 3}", "a second document starts here"},
        {"wisp: &a {hp: *a}", "no anchor '&a' is complete"},
        {"- wisp", "expected 'key: value' lines, not a list"}};
    Fixture *f = *state;
    for (int i = 0; i < COUNT_OF(files); i++) {
        writeTestFile(f, UNITS, files[i].text);
        assert_false(tryContent(f));
        expectDiagnostic(f, files[i].message);
        assert_int_equal(f->diagnostics.list.count, 1);
    }
}

static void noFileTakesAnUnknownKey(void **state)
{
    Fixture *f = *state;
    for (int i = 0; i < CATALOGUE_COUNT; i++) {
        writeTestFile(f, CATALOGUE_FILES[i].name, formatLine("novel%d: {zzz: 1}", i).text);
    }
    for (int i = 0; i < RECORD_FILE_COUNT; i++) {
        writeTestFile(f, RECORD_FILES[i].name, "zzz: 1");
    }
    writeTestFile(f, "mod.yaml", "zzz: 1");
    assert_false(tryContent(f));
    for (int i = 0; i < CATALOGUE_COUNT; i++) {
        expectDiagnostic(f,
                         formatLine("unknown %s key 'zzz'", CATALOGUE_FILES[i].schema->noun).text);
    }
    for (int i = 0; i < RECORD_FILE_COUNT; i++) {
        expectDiagnostic(f, formatLine("%s:1:1: error: unknown", RECORD_FILES[i].name).text);
    }
    expectDiagnostic(f, "mod.yaml:1:1: error: unknown mod key 'zzz'");
}

static void aCampaignNamesMapsAndNeverPaths(void **state)
{
    Fixture *f = *state;
    writeTestFile(
        f, "data/campaigns.yaml",
        "trip: {name: T, missions: [{map: celar, at: [1, 1]}, {map: ../x.yaml, at: [1, 1]}]}");
    assert_false(tryContent(f));
    expectDiagnostic(f, "there is no map 'celar' in data/maps; did you mean 'cellar'?");
    expectDiagnostic(f, "there is no map '../x.yaml'");
}

static void generatedMapsNeedSomeGhost(void **state)
{
    Fixture *f = *state;
    const Catalogue *units = &needContent(f)->catalogues[CATALOGUE_UNITS];
    const char *text = "";
    for (int i = 0; i < units->records.count; i++) {
        text = arenaFormat(&f->diagnostics.arena, "%s%s: {spawn_weight: 0}\n", text,
                           units->records.items[i].id);
    }
    writeTestFile(f, UNITS, text);
    assert_false(tryContent(f));
    expectDiagnostic(f, "generated maps would have no ghosts");
}

#define ROW "grid: |\n  A.w#.\n"
#define LEGEND "legend: {A: andy, w: wisp}\n"

static void mistakesInMapsAreFoundWhereTheyAre(void **state)
{
    const Mistake maps[] = {
        {ROW "  ....\n" LEGEND, "3:7: error: this row has 4 tiles, but the first has 5"},
        {ROW "  .?...\n" LEGEND, "3:4: error: '?' is not in the legend"},
        {"grid:\n  A.w\n" LEGEND, "write 'grid: |'"},
        {ROW "legend: {A: andi, w: wisp}",
         "3:13: error: there is no unit or object 'andi'; did you mean 'andy'?"},
        {ROW "legend: {A: {typ: andy}, w: wisp}",
         "3:14: error: unknown legend key 'typ'; did you mean 'type'?"},
        {ROW "legend: {A: {type: andy, hp: 0}, w: wisp}", "3:30: error: 'hp' must be"},
        {ROW "legend: {A: andy, w: izzy}", "no unit on the side of the ghosts"},
        {"grid: |\n  A#w\n" LEGEND, "2:5: error: no wizard can reach the wisp at [2, 0]"},
        {ROW LEGEND "objectives: {goal: reach, text: Go, area: {from: [3, 0], to: [99, 9]}}",
         "4:43: error: no wizard can reach this area"},
        {ROW LEGEND
         "triggers: {when: enter, area: {from: [3, 0], to: [3, 0]}, actions: {do: hint}}",
         "4:31: error: this area has no tile"},
        {ROW LEGEND "triggers: {when: round, actions: {do: status, status: frozen, area: {from: "
                    "[7, 7], to: [9, 9]}}}",
         "4:69: error: this area has no tile"},
        {ROW LEGEND "objectives: {goal: collect, type: page, text: Go}",
         "4:35: error: nothing on the map counts for this objective"},
        {ROW LEGEND "objectives: {goal: banish, hidden: true, text: Go}",
         "4:36: error: no trigger reveals this objective"},
        {ROW LEGEND "camera: {flyover: {at: [5, 0]}}", "4:24: error: this tile is outside the map"},
        {ROW LEGEND "camera: {zones: {boxes: {from: [0, 1], to: [3, 3]}}}",
         "4:25: error: these boxes are outside the map"},
    };
    Fixture *f = *state;
    const Content *content = needContent(f);
    for (int i = 0; i < COUNT_OF(maps); i++) {
        freeDiagnostics(&f->diagnostics);
        assert_null(loadScenario(content, writeTestFile(f, "map.yaml", maps[i].text).text,
                                 &f->diagnostics));
        expectDiagnostic(f, maps[i].message);
    }
}

static void aMapOfAModThatIsNotLoadedPointsToIt(void **state)
{
    Fixture *f = *state;
    Line path = writeTestFile(f, "bog/data/maps/a.yaml", ROW "legend: {A: andy, w: bog_ghost}");
    assert_null(loadScenario(needContent(f), path.text, &f->diagnostics));
    expectDiagnostic(f, formatLine("--mod \"%s/bog\"", f->folder.text).text);
}

static void aLanguageFallsBackToEnglish(void **state)
{
    Fixture *f = *state;
    writeTestFile(f, "data/text/fr/a.yaml", "menu: {back: Retour}\nnames: {Wall: Mur}");
    Strings strings;
    assert_true(loadStrings(&strings, needContent(f)->files, "fr", &f->diagnostics));
    assert_string_equal(phrase(&strings, "menu.back"), "Retour");
    assert_string_equal(phrase(&strings, "menu.quit"), "Quit");
    assert_string_equal(translate(&strings, "Wall"), "Mur");
    freeStrings(&strings);

    writeTestFile(f, "data/text/fr/a.yaml", "menu: {back: '{name}'}");
    assert_false(loadStrings(&strings, &f->files, "fr", &f->diagnostics));
    expectDiagnostic(f, "this line cannot use {name}");
    freeStrings(&strings);
}

int main(void)
{
    const struct CMUnitTest tests[] = {FIXTURE_TEST(aModChangesOnlyWhatItNames),
                                       FIXTURE_TEST(anchorsMergesAndAwkwardWordsWork),
                                       FIXTURE_TEST(filesAsPeopleSaveThemMeanTheSame),
                                       FIXTURE_TEST(everyMistakeComesInOneRunWithItsLine),
                                       FIXTURE_TEST(brokenYamlIsOneMessageWithAHint),
                                       FIXTURE_TEST(noFileTakesAnUnknownKey),
                                       SHIPPED_TEST(aCampaignNamesMapsAndNeverPaths),
                                       FIXTURE_TEST(generatedMapsNeedSomeGhost),
                                       FIXTURE_TEST(mistakesInMapsAreFoundWhereTheyAre),
                                       FIXTURE_TEST(aMapOfAModThatIsNotLoadedPointsToIt),
                                       FIXTURE_TEST(aLanguageFallsBackToEnglish)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
