/* Which file of a mod a name stands for: letter case, accents, .yml, ties and spare copies. */
#include <string.h>

#include "content/maps/map_files.h"
#include "content/mods/mod_info.h"
#include "content/text/string_table.h"
#include "support/fixture.h"
#include "support/system.h"

#define MAP "grid: |\n  A.w\nlegend: {A: andy, w: wisp}\n"
#define CIRCUMFLEX "\xcc\x82" /* as a character of its own, the way that macOS stores it */

static int wispHp(Fixture *f)
{
    return ((const EntityType *)findData(needContent(f), CATALOGUE_UNITS, "wisp"))->hp;
}

static const char *assetText(Fixture *f, const char *name)
{
    Bytes bytes;
    needContent(f);
    bool read = readAsset(&f->files, name, &f->diagnostics.arena, &bytes, &f->diagnostics);
    return read ? bytes.data : "refused";
}

static void addFolder(Fixture *f, const char *name)
{
    needContent(f);
    assert_true(addMod(&f->files, formatLine("%s/%s", f->folder.text, name).text, &f->diagnostics));
}

static const char *mapName(Fixture *f, const char *name)
{
    destroyScenario(f->scenario);
    f->scenario = loadScenario(needContent(f), name, &f->diagnostics);
    assert_non_null(f->scenario);
    return f->scenario->name;
}

static void caseAccentsAndYmlDoNotMatter(void **state)
{
    Fixture *f = *state;
    writeTestFile(f, "DATA/Units.YML", "wisp: {hp: 14, sprite: gfx/fantôme.png}");
    writeTestFile(f, "Gfx/FANTO" CIRCUMFLEX "ME.PNG", "picture");
    writeTestFile(f, "Mod.yml", "name: Bog");
    assert_int_equal(wispHp(f), 14);
    assert_string_equal(assetText(f, "gfx/fantôme.png"), "picture");
    assert_int_equal(findFile(&f->files, "gfx/fantome.png"), -1);
    ModInfo info;
    assert_true(readModInfo(&f->files, 1, &f->diagnostics.arena, &info, &f->diagnostics));
    assert_string_equal(info.name, "Bog");
    assert_int_equal(f->diagnostics.list.count, 0);
}

static void aMistakeIsNamedByTheFilesOwnSpelling(void **state)
{
    needByteFileNames();
    writeTestFile(*state, "Data/Units.yml", "wisp: 1");
    assert_false(tryContent(*state));
    expectDiagnostic(*state, "/Data/Units.yml:1:7: error");
}

static void aLaterLayerWinsHoweverItSpellsTheName(void **state)
{
    Fixture *f = *state;
    writeTestFile(f, "gfx/units/Andy.png", "first");
    writeTestFile(f, "second/GFX/Units/ANDY.png", "second");
    assert_string_equal(assetText(f, "gfx/units/andy.png"), "first");
    addFolder(f, "second");
    assert_string_equal(assetText(f, "gfx/units/Andy.png"), "second");
}

static void anExactNameWinsAndAnyOtherTieIsAnError(void **state)
{
    needByteFileNames();
    Fixture *f = *state;
    writeTestFile(f, "gfx/bog.png", "small");
    writeTestFile(f, "gfx/BOG.png", "large");
    assert_string_equal(assetText(f, "gfx/bog.png"), "small");
    assert_string_equal(assetText(f, "gfx//BOG.png"), "large");
    assert_int_equal(f->diagnostics.list.count, 0);
    assert_string_equal(assetText(f, "gfx/Bog.png"), "refused");
    expectDiagnostic(f, "BOG.png:1:1: error: 'gfx/Bog.png' could mean this file or 'gfx/bog.png'");

    writeTestFile(f, "data/Units.yaml", "");
    writeTestFile(f, "data/units.yml", "");
    assert_false(tryContent(f));
    expectDiagnostic(f, "error: 'data/units.yaml' could mean this file or 'data/units.yml'");
}

static void aSpareCopyIsOnlyAWarning(void **state)
{
    needByteFileNames();
    const char *const copies[] = {
        "data/units - Copy.yaml", "data/Copy of units.yaml", "data/units (1).yaml",
        "data/units.old.yaml",    "data/units.yaml.bak",     "data/backup/units.yaml",
        "data/units.yml",         "Data/Units.yaml",         "data/maps (2)/den.yaml"};
    Fixture *f = *state;
    writeTestFile(f, "data/units.yaml", "wisp: {hp: 14}");
    writeTestFile(f, "data/maps/den.yaml", MAP);
    for (int i = 0; i < COUNT_OF(copies); i++) {
        writeTestFile(f, copies[i], "wisp: {hp: 3}");
    }
    assert_int_equal(wispHp(f), 14);
    for (int i = 0; i < COUNT_OF(copies); i++) {
        expectDiagnostic(f, formatLine("/%s:1:1: warning: the game does not read", copies[i]).text);
    }
    assert_int_equal(f->diagnostics.list.count, COUNT_OF(copies));
}

static void mapsAreFoundByTheSameRules(void **state)
{
    Fixture *f = *state;
    writeTestFile(f, "data/Maps/Fore" CIRCUMFLEX "t.yml", MAP "name: Forest");
    writeTestFile(f, "data/maps/CELLAR.yml", "name: Changed");
    writeTestFile(f, "data/campaigns.yaml",
                  "walk: {name: Walk, missions: [{map: FORÊT, at: [1, 1]}]}");
    assert_string_equal(mapName(f, "forêt"), "Forest");
    assert_string_equal(mapName(f, "cellar"), "Changed");
    Names names = {0};
    listMapNames(&f->files, &f->diagnostics.arena, &names);
    int listed = 0;
    for (int i = 0; i < names.count; i++) {
        listed += sameIgnoringCase(names.items[i], "cellar") || startsWith(names.items[i], "Fore");
    }
    ARRAY_FREE(&names);
    assert_int_equal(listed, 2);
    assert_int_equal(f->diagnostics.list.count, 0);
}

static void aWholeMapInAnotherCaseInheritsNothing(void **state)
{
    Fixture *f = *state;
    writeTestFile(f, "data/maps/den.yaml", MAP "name: Den\nfog: none");
    writeTestFile(f, "same/data/maps/den.yml", "name: Same");
    writeTestFile(f, "other/data/maps/Den.yaml", MAP "name: Other");
    addFolder(f, "same");
    assert_string_equal(mapName(f, "den"), "Same");
    assert_non_null(findValue(f->scenario->keys, "fog"));
    addFolder(f, "other");
    assert_string_equal(mapName(f, "den"), "Other");
    assert_null(findValue(f->scenario->keys, "fog"));
}

static void twoMapsWithOneNameAreToldApartByTheExactOne(void **state)
{
    needByteFileNames();
    Fixture *f = *state;
    writeTestFile(f, "data/maps/été.yaml", MAP "name: Small");
    writeTestFile(f, "data/maps/Été.yaml", MAP "name: Large");
    assert_string_equal(mapName(f, "été"), "Small");
    assert_string_equal(mapName(f, "Été"), "Large");
    expectDiagnostic(f, "warning: the name 'été' is taken");
}

static void textIsFoundByTheSameRules(void **state)
{
    Fixture *f = *state;
    writeTestFile(f, "data/Text/DE/Interface.yml", "menu: {quit: Schluss}");
    Strings strings;
    assert_true(loadStrings(&strings, needContent(f)->files, "de", &f->diagnostics));
    assert_string_equal(phrase(&strings, "menu.quit"), "Schluss");
    freeStrings(&strings);
    Names languages = {0};
    listLanguages(&f->files, &f->diagnostics.arena, &languages);
    for (int i = 0; i < languages.count; i++) {
        assert_string_not_equal(languages.items[i], "DE");
    }
    ARRAY_FREE(&languages);
}

static void namesOnDiskNeedNotBeUtf8(void **state)
{
    needByteFileNames();
    Fixture *f = *state;
    writeTestFile(f, "caf\xe9/th\xe9/GFX/\xff/Bog\xe9.PNG", "picture");
    addFolder(f, "caf\xe9");
    assert_string_equal(assetText(f, "gfx/\xff/bog\xe9.png"), "picture");
    assert_int_equal(findFile(&f->files, "gfx/\xfe/bog\xe9.png"), -1);
}

static void aFolderThatHasSinceBecomeALinkIsNotFollowed(void **state)
{
    Fixture *f = *state;
    writeTestFile(f, "gfx/a.png", "picture");
    assert_string_equal(assetText(f, "gfx/a.png"), "picture");
    Line folder = formatLine("%s/gfx", f->folder.text);
    assert_int_equal(rename(folder.text, formatLine("%s/moved", f->folder.text).text), 0);
    makeLink("moved", folder.text);
    assert_string_equal(assetText(f, "gfx/a.png"), "refused");
}

int main(void)
{
    const struct CMUnitTest tests[] = {FIXTURE_TEST(caseAccentsAndYmlDoNotMatter),
                                       FIXTURE_TEST(aMistakeIsNamedByTheFilesOwnSpelling),
                                       FIXTURE_TEST(aLaterLayerWinsHoweverItSpellsTheName),
                                       FIXTURE_TEST(anExactNameWinsAndAnyOtherTieIsAnError),
                                       FIXTURE_TEST(aSpareCopyIsOnlyAWarning),
                                       SHIPPED_TEST(mapsAreFoundByTheSameRules),
                                       FIXTURE_TEST(aWholeMapInAnotherCaseInheritsNothing),
                                       FIXTURE_TEST(twoMapsWithOneNameAreToldApartByTheExactOne),
                                       FIXTURE_TEST(textIsFoundByTheSameRules),
                                       FIXTURE_TEST(namesOnDiskNeedNotBeUtf8),
                                       FIXTURE_TEST(aFolderThatHasSinceBecomeALinkIsNotFollowed)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
