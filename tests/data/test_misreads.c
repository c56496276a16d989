/* Valid YAML that does not mean what its author thought. It still loads, with one warning; and
 * what only looks similar gets none. */
#include "content/maps/campaign.h"
#include "content/text/string_table.h"
#include "support/fixture.h"

#define UNITS "data/units.yaml"

static void expectWarning(const Fixture *f, const char *text)
{
    assert_int_equal(f->diagnostics.errors, 0);
    assert_int_equal(f->diagnostics.list.count, text != NULL);
    if (text) {
        expectDiagnostic(f, text);
    }
}

static const EntityType *loadWisp(Fixture *f, const char *units)
{
    writeTestFile(f, UNITS, units);
    assert_true(tryContent(f));
    return findData(f->content, CATALOGUE_UNITS, "wisp");
}

static void aPlusSignSetsAndSaysSo(void **state)
{
    Fixture *f = *state;
    assert_int_equal(loadWisp(f, "wisp:\n  hp: +5")->hp, 5);
    expectWarning(f, "units.yaml:2:7: warning: this sets 'hp' to 5, and does not add to it");

    writeTestFile(f, "data/camera.yaml", "rest: +0.5");
    loadWisp(f, "");
    expectWarning(f, "this sets 'rest' to 0.5");
}

static void aBonusMayHaveAPlusSign(void **state)
{
    Fixture *f = *state;
    writeTestFile(f, "data/upgrades.yaml", "gale: {hp: +5}");
    writeTestFile(f, "data/statuses.yaml", "frozen: {move: +1}");
    const Upgrade *gale = findData(needContent(f), CATALOGUE_UPGRADES, "gale");
    assert_int_equal(gale->features.stats[STAT_HP], 5);
    expectWarning(f, NULL);
}

static void textThatEndsAtANumberSignIsReported(void **state)
{
    Fixture *f = *state;
    const char *const texts[] = {"wisp:\n  name: Ghost #2", "wisp:\r\n  name: Ghost #2\r\n",
                                 BYTE_ORDER_MARK "wisp: # \xc3\xa4\r  name: Ghost\t#2"};
    for (int i = 0; i < COUNT_OF(texts); i++) {
        assert_string_equal(loadWisp(f, texts[i])->name, "Ghost");
        expectWarning(f, ":2:9: warning: '#' starts a comment, so this text is only 'Ghost'");
    }
    loadWisp(f, "wisp:\n  help: Gr\xc3\xbc\xc3\x9f\n    the #1 ghost");
    expectWarning(f, "only 'Gr\xc3\xbc\xc3\x9f the'");

    writeTestFile(f, "data/text/en/mine.yaml", "menu:\n  back: Plan #2");
    loadWisp(f, "");
    Strings strings;
    assert_true(loadStrings(&strings, &f->files, "en", &f->diagnostics));
    freeStrings(&strings);
    expectWarning(f, "mine.yaml:2:9: warning: '#' starts a comment");
}

static void ordinaryCommentsAreLeftAlone(void **state)
{
    const EntityType *wisp = loadWisp(*state, "wisp: #1\n"
                                              "  name: 'Ghost #2' #3\n"
                                              "  help: No#4 # 5 is taken\n"
                                              "  hp: 6 #7 was too many\n"
                                              "  sprite: wisp #2nd try\n"
                                              "lilac_ghost:\n"
                                              "  name: Lilac #rename it\n"
                                              "#8\n");
    assert_string_equal(wisp->name, "Ghost #2");
    assert_string_equal(wisp->help, "No#4");
    expectWarning(*state, NULL);
}

static void tagsAreReportedUnlessTheyChangeNothing(void **state)
{
    Fixture *f = *state;
    assert_string_equal(loadWisp(f, "wisp: {name: !Boo hoo}")->name, "hoo");
    expectWarning(f, "1:14: warning: '!Boo' is a YAML tag, and is ignored");
    loadWisp(f, "wisp: {name: ! hoo}");
    expectWarning(f, "'!' is a YAML tag");
    loadWisp(f, "wisp: {abilities: !append [nip]}");
    expectWarning(f, "'!append' is a YAML tag");
    loadWisp(f, "wisp: {help: !!str null}");
    expectWarning(f, "'!!str' is a YAML tag");
    loadWisp(f, "wisp: !!map {name: !!str 1984, hp: !!int 3, abilities: !!seq [nip], help: Boo!}");
    expectWarning(f, NULL);
}

static void aNulIsReported(void **state)
{
    assert_string_equal(loadWisp(*state, "wisp: {name: \"Boo\\0hoo\"}")->name, "Boo");
    expectWarning(*state, "1:14: warning: a NUL character ends this text after 'Boo'");
}

/* `rest` follows three rows that are a whole map, and starts on line 6. */
static void loadGrid(Fixture *f, const char *rest)
{
    const Content *content = needContent(f);
    writeTestFile(
        f, "data/maps/t.yaml",
        formatLine("legend: {A: andy, w: wisp}\ngrid: |\n  #####\n  #A.w#\n  #...#\n%s", rest)
            .text);
    freeDiagnostics(&f->diagnostics);
    destroyScenario(f->scenario);
    f->scenario = loadScenario(content, "t", &f->diagnostics);
    assert_non_null(f->scenario);
}

static void rowsThatBecomeCommentsAreReported(void **state)
{
    const char *const cases[][2] = {{" #...#\n  #.w.#\n  #####\n", "t.yaml:6:2: "},
                                    {"##### \r\nfog: none", "t.yaml:6:1: "},
                                    {"\n# the cellar\n  #.w.#\n", "t.yaml:8:3: "}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        loadGrid(*state, cases[i][0]);
        expectWarning(*state,
                      formatLine("%swarning: the grid ends above this row", cases[i][1]).text);
    }
}

static void commentsBelowAGridAreLeftAlone(void **state)
{
    loadGrid(*state, "#0123\n# #.w.#\n##.w.#\n########\n\nfog: none\n#####\n");
    expectWarning(*state, NULL);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        FIXTURE_TEST(aPlusSignSetsAndSaysSo),
        FIXTURE_TEST(aBonusMayHaveAPlusSign),
        FIXTURE_TEST(textThatEndsAtANumberSignIsReported),
        FIXTURE_TEST(ordinaryCommentsAreLeftAlone),
        FIXTURE_TEST(tagsAreReportedUnlessTheyChangeNothing),
        FIXTURE_TEST(aNulIsReported),
        FIXTURE_TEST(rowsThatBecomeCommentsAreReported),
        FIXTURE_TEST(commentsBelowAGridAreLeftAlone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
