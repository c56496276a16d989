/* What is said about odd Tiled files, and about the parts of a map that the game does not use. */
#include "support/tiled_maps.h"

static void aMisspellingIsReportedAmongManyNotes(void **state)
{
    Fixture *f = *state;
    Arena arena = {0};
    const char *properties = "";
    for (int i = 0; i < 50; i++) {
        properties = arenaFormat(&arena, "%s" PROPERTY("engine_%d", "1"), properties, i);
    }
    needTmx(f, 2, 1,
            arenaFormat(&arena, PROPERTIES("%s" PROPERTY("fogg", "none")) RIVALS, properties));
    freeArena(&arena);
    expectDiagnostic(f, "warning: unknown property 'fogg' is ignored; did you mean 'fog'?");
    assert_int_equal(f->diagnostics.list.count, 21);
    removeNotes(&f->diagnostics);
    assert_int_equal(f->diagnostics.list.count, 0);
}

static void aWarningInsideAPropertyDoesNotRefuseTheMap(void **state)
{
    Fixture *f = *state;
    needTmx(f, 2, 1, PROPERTIES(PROPERTY("camera", "{transition: !x jump}")) RIVALS);
    expectDiagnostic(f, "warning: in line 1 of the property 'camera': '!x' is a YAML tag");
}

static void aNulInJsonIsReported(void **state)
{
    Fixture *f = *state;
    writeQuoted(f, "data/maps/json.tmj",
                "{'width': 9, 'height': 9, 'tilewidth': 32, 'note': '\\\\u0000', 'properties':\r"
                "[{'name': 'name', 'value': 'Bog\\u0000 two'}], 'layers': [{'objects': ["
                "{'type': 'andy'}, {'type': 'wisp', 'x': 40}]}]}");
    assert_string_equal(needMap(f, "json")->name, "Bog");
    assert_int_equal(f->diagnostics.list.count, 1);
    expectDiagnostic(f, "json.tmj:2:28: warning: a NUL character ends this text after 'Bog'");
}

static void blocksMustBeTrueOrFalse(void **state)
{
    needTmx(*state, 2, 1,
            RIVALS OBJECTS("<object>" PROPERTIES(PROPERTY("blocks", "ture")) "</object>"));
    expectDiagnostic(*state, "warning: 'blocks' is ignored unless it is true or false");
}

static void unusualJsonIsReportedWithItsCause(void **state)
{
    const char *const cases[][2] = {
        {"", "the file is empty"},
        {"// exported\n{}", "starts with '<' for XML or '{' for JSON"},
        {"{\n'width': 2,\n}",
         ":2:11: error: this is not valid JSON: expected '}'; remove the comma"},
        {"{'width': 2, 'height': 1, 'tilewidth': 32, 'layers': [{'type': 'tilelayer', 'data': "
         "[0.1]}]}",
         "tiles are damaged"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        writeQuoted(*state, "data/maps/json.tmj", cases[i][0]);
        expectRefusal(*state, "json", cases[i][1]);
    }
}

static void xmlMistakesAreOnTheirOwnLines(void **state)
{
    writeTmx(*state, 2, 1, OBJECTS("\n<object>\n<object/>\n"));
    expectRefusal(
        *state, "xml",
        ":3:1: error: this is not valid XML: this element is not closed by the tag on line 5");
    writeTmx(*state, 2, 2, KIT LAYER("\n1,1,\n1,x\n"));
    expectRefusal(*state, "xml", ":4:1: error: the layer's tiles are damaged");
}

/* 0.1.0 ignored all of these, so a map that has them must still load. */
static void anUnfitPropertyWithANewKeysNameIsIgnored(void **state)
{
#define TRIGGER "type='trigger'", PROPERTY("when", "enter") PROPERTY("actions", "{do: hint}")
#define OBJECTIVE "type='objective'", PROPERTY("goal", "reach") PROPERTY("text", "Go")
    const char *const cases[][3] = {
        {"type='wisp'", "", PROPERTY("triggers", "door1")},
        {"type='wisp'", "", PROPERTY("triggers", "{when: spent, actions: {do: win}}")},
        {"type='wisp'", "", PROPERTY("relics", "[a")},
        {"type='tombstone'", "", PROPERTY("use_cost", "free")},
        {"type='tombstone'", "", PROPERTY("traits", "old")},
        {"type='tombstone'", "", PROPERTY("auras", "{status: warded, affects: ally}")},
        {TRIGGER, PROPERTY("if", "has key")},
        {TRIGGER, PROPERTY("name", "trap")},
        {TRIGGER, PROPERTY("element", "fire")},
        {TRIGGER, PROPERTY("side", "left")},
        {OBJECTIVE, PROPERTY("side", "any")}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Arena arena = {0};
        needTmx(*state, 3, 1,
                arenaFormat(&arena,
                            RIVALS OBJECTS("<object %s x='64' y='0' width='32' "
                                           "height='32'>" PROPERTIES("%s%s") "</object>"),
                            cases[i][0], cases[i][2], cases[i][1]));
        freeArena(&arena);
        expectDiagnostic(*state, "warning: this property is ignored: ");
    }
    const char *const body = PROPERTIES(PROPERTY("sides", "four, all stone")) RIVALS;
    assert_int_equal(needTmx(*state, 2, 1, body)->map.sideCount, 2);
    expectDiagnostic(*state, "warning: this property is ignored: 'sides'");
}

static void aTriggerMayBeAboutTheMapsOwnSide(void **state)
{
    const Scenario *scenario = needTmx(
        *state, 2, 1,
        PROPERTIES(PROPERTY("sides", "elves: {team: wizards}")) RIVALS
        "<objectgroup><object type='trigger' width='32' height='32'><properties>"
        "<property name='side' value='Elves'/><property name='when' value='enter'/>"
        "<property name='actions' value='{do: hint}'/></properties></object></objectgroup>");
    assert_string_equal(scenario->map.mission.triggers.items[0].side, "elves");
}

static void aMapExploresOnlyIfItsPropertyIsTrue(void **state)
{
    assert_true(
        needTmx(*state, 2, 1, PROPERTIES(PROPERTY("explore", "true")) RIVALS)->map.explores);
    /* An older map may have a property of that name for its own purposes. */
    assert_false(
        needTmx(*state, 2, 1, PROPERTIES(PROPERTY("explore", "the caves")) RIVALS)->map.explores);
}

static void aWallWhoseClassIsNewTerrainStaysAWall(void **state)
{
    expectGround(needTmx(*state, 4, 1,
                         RIVALS "<objectgroup><object type='ice' x='64' width='32' height='32'/>"
                                "<object type='ice' x='96' width='32' height='32'><properties>"
                                "<property name='collides' value='true'/></properties></object>"
                                "</objectgroup>"),
                 "..i#");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        FIXTURE_TEST(anUnfitPropertyWithANewKeysNameIsIgnored),
        FIXTURE_TEST(aTriggerMayBeAboutTheMapsOwnSide),
        FIXTURE_TEST(aMapExploresOnlyIfItsPropertyIsTrue),
        FIXTURE_TEST(aWallWhoseClassIsNewTerrainStaysAWall),
        FIXTURE_TEST(aMisspellingIsReportedAmongManyNotes),
        FIXTURE_TEST(aWarningInsideAPropertyDoesNotRefuseTheMap),
        FIXTURE_TEST(aNulInJsonIsReported),
        FIXTURE_TEST(xmlMistakesAreOnTheirOwnLines),
        FIXTURE_TEST(blocksMustBeTrueOrFalse),
        FIXTURE_TEST(unusualJsonIsReportedWithItsCause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
