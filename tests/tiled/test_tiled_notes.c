/* What is said about the parts of a Tiled map that the game does not use. */
#include "maps.h"

static void aMisspellingIsNotCrowdedOut(void **state)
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

int main(void)
{
    const struct CMUnitTest tests[] = {
        FIXTURE_TEST(aMisspellingIsNotCrowdedOut),
        FIXTURE_TEST(aWarningInsideAPropertyDoesNotRefuseTheMap),
        FIXTURE_TEST(aNulInJsonIsReported),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
