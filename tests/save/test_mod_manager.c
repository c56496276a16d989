/* Loading sets of mods: skipping the broken ones, and finding again those that a save needs. */
#include "save/mod_manager.h"
#include "support/saved_game.h"

#define IMP "imp: {extends: red_ghost, name: Imp, hp: 7}"

/* The fixture's folder is the user's folder. */
static void openMods(Fixture *fixture, ModManager *modManager, const char *named)
{
    *modManager = (ModManager){
        .program = "test", .gameFolder = fixture->gameFolder, .userFolder = fixture->folder.text};
    if (named) {
        addNamedMod(modManager, pathIn(fixture, named).text);
    }
    assert_true(openModManager(modManager, &fixture->diagnostics));
}

static int hpOf(const Content *content, const char *id)
{
    const EntityType *type = findData(content, CATALOGUE_UNITS, id);
    return type ? type->hp : 0;
}

/* Saves a duel between Andy and that unit as saves/a.sav. */
static void saveDuel(Fixture *fixture, const char *named, const char *ghost)
{
    ModManager modManager;
    openMods(fixture, &modManager, named);
    Line map = writeTestFile(fixture, "saves/duel.yaml",
                             formatLine("grid: |\n  A..g\nlegend: {A: andy, g: %s}", ghost).text);
    const Content *content = modManager.current.content;
    SavedGame game = {.setup.map = map.text};
    game.scenario = makeScenario(content, &game.setup, NULL, &fixture->diagnostics);
    initBattle(&game.battle, &game.scenario->map, &content->rules, 1);
    addModsToLabel(&modManager, &game.label, &game.arena);
    assert_true(writeGame(&game, pathIn(fixture, "saves/a.sav").text, &fixture->diagnostics));
    freeSavedGame(&game);
    closeModManager(&modManager);
}

/* The hit points that the save's ghost has, or 0 if it does not open. */
static int reopenDuel(Fixture *fixture, const char *named)
{
    ModManager modManager;
    openMods(fixture, &modManager, named);
    freeDiagnostics(&fixture->diagnostics);
    SavedGame game;
    bool opened = stageSavedGame(&modManager, pathIn(fixture, "saves/a.sav").text, &game,
                                 &fixture->diagnostics) == STORED_GOOD;
    int hp = opened ? entityOf(&game.battle, 1)->type->hp : 0;
    freeSavedGame(&game);
    closeModManager(&modManager);
    return hp;
}

static void move(Fixture *fixture, const char *from, const char *to)
{
    assert_int_equal(rename(pathIn(fixture, from).text, pathIn(fixture, to).text), 0);
}

static void aSaveOpensWithoutModsThatItDoesNotUse(void **state)
{
    Fixture *fixture = *state;
    writeTestFile(fixture, "mods/french/data/text/fr/all.yaml",
                  "language: Fran\xc3\xa7"
                  "ais");
    writeTestFile(fixture, "mods/imps/data/units.yaml", IMP);
    writeTestFile(fixture, "mods/tough/data/units.yaml", "red_ghost: {hp: 70}");
    saveDuel(fixture, NULL, "red_ghost");
    move(fixture, "mods/french", ".french");
    assert_int_equal(reopenDuel(fixture, NULL), 70);
    assert_int_equal(fixture->diagnostics.list.count, 0);
    writeTestFile(fixture, "mods/imps/data/units.yaml", "imp: [");
    assert_int_equal(reopenDuel(fixture, NULL), 70);
    move(fixture, "mods/imps", ".imps");
    assert_int_equal(reopenDuel(fixture, NULL), 70);
    expectDiagnostic(fixture, "warning: this opens without");
}

static void aSaveFollowsItsModWhereverThatGoes(void **state)
{
    Fixture *fixture = *state;
    writeTestFile(fixture, "mods/other/data/units.yaml", "izzy: {hp: 33}");
    writeTestFile(fixture, "away/.keep", "");
    writeTestFile(fixture, "work/caf\xe9/data/units.yaml", "red_ghost: {hp: 70}");
    saveDuel(fixture, "work/caf\xe9", "red_ghost");
    const char *const places[] = {"work/caf\xe9", "work/renamed", "saves/beside", "mods/installed",
                                  "away/named"};
    for (int i = 0; i < COUNT_OF(places); i++) {
        move(fixture, places[maxInt(0, i - 1)], places[i]);
        assert_int_equal(reopenDuel(fixture, startsWith(places[i], "away") ? places[i] : NULL), 70);
        assert_int_equal(fixture->diagnostics.list.count, 0);
    }
}

static void aSaveFindsAModThatWasRenamedAndEdited(void **state)
{
    Fixture *fixture = *state;
    writeTestFile(fixture, "mods/imps-1/data/units.yaml", IMP);
    saveDuel(fixture, NULL, "imp");
    move(fixture, "mods/imps-1", "mods/imps-2");
    writeTestFile(fixture, "mods/imps-2/data/units.yaml", "imp: {extends: red_ghost, hp: 9}");
    assert_int_equal(reopenDuel(fixture, NULL), 9);
    move(fixture, "mods/imps-2", ".gone");
    assert_int_equal(reopenDuel(fixture, NULL), 0);
    expectDiagnostic(fixture, "mods/imps-1', which is missing");
}

static void aTranslationThatCameLaterStillAppliesToASave(void **state)
{
    Fixture *fixture = *state;
    saveDuel(fixture, NULL, "red_ghost");
    writeTestFile(fixture, "mods/french/data/text/fr/all.yaml", "language: French");
    writeTestFile(fixture, "mods/tough/data/units.yaml", "red_ghost: {hp: 70}");
    ModManager modManager;
    openMods(fixture, &modManager, NULL);
    SavedGame game;
    assert_int_equal(stageSavedGame(&modManager, pathIn(fixture, "saves/a.sav").text, &game,
                                    &fixture->diagnostics),
                     STORED_GOOD);
    assert_int_not_equal(hpOf(modManager.staged.content, "red_ghost"), 70);
    assert_true(findFile(&modManager.files, "data/text/fr/all.yaml") > 0);
    freeSavedGame(&game);
    closeModManager(&modManager);
}

static Line brokenMods(const ModManager *modManager)
{
    Line names = {""};
    for (int i = 0; i < modManager->current.mods.count; i++) {
        const Mod *mod = &modManager->current.mods.items[i];
        appendText(&names, mod->state == MOD_BROKEN ? mod->installed : "");
    }
    return names;
}

static void onlyTheModsAtFaultAreSkipped(void **state)
{
    Fixture *fixture = *state;
    writeTestFile(fixture, "mods/a/data/units.yaml", IMP);
    writeTestFile(fixture, "mods/b/data/units.yaml", "andy: {hp: lots}");
    writeTestFile(fixture, "mods/c/data/units.yaml", "red_ghost: null"); /* which others name */
    writeTestFile(fixture, "mods/d/data/units.yaml", "imp: {hp: 8}");
    writeTestFile(fixture, "mods/e.zip", "not a zip");
    writeTestFile(fixture, "mods/f/data/units.yaml", "[");
    ModManager modManager;
    openMods(fixture, &modManager, NULL);
    assert_string_equal(brokenMods(&modManager).text, "bce.zipf");
    assert_int_equal(hpOf(modManager.current.content, "imp"), 8);
    assert_int_equal(fixture->diagnostics.errors, 0);
    closeModManager(&modManager);
}

/* Each load that succeeds ends with one call of this. */
static bool countLoad(const Content *content, Diagnostics *diagnostics)
{
    (void)diagnostics;
    function_called();
    return content != NULL;
}

static void oneBrokenModDoesNotLoadTheOthersOneByOne(void **state)
{
    Fixture *fixture = *state;
    for (int i = 0; i < 20; i++) {
        writeTestFile(fixture, formatLine("mods/m%02d/data/units.yaml", i).text,
                      i == 15 ? "andy: {hp: lots}" : IMP);
    }
    ModManager modManager = {
        .program = "test", .userFolder = fixture->folder.text, .validate = countLoad};
    expect_function_calls(countLoad, 1);
    assert_true(openModManager(&modManager, &fixture->diagnostics));
    assert_string_equal(brokenMods(&modManager).text, "m15");
    closeModManager(&modManager);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        FIXTURE_TEST(aSaveOpensWithoutModsThatItDoesNotUse),
        FIXTURE_TEST(aSaveFollowsItsModWhereverThatGoes),
        FIXTURE_TEST(aSaveFindsAModThatWasRenamedAndEdited),
        FIXTURE_TEST(aTranslationThatCameLaterStillAppliesToASave),
        FIXTURE_TEST(onlyTheModsAtFaultAreSkipped),
        FIXTURE_TEST(oneBrokenModDoesNotLoadTheOthersOneByOne),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
