#include <string.h>

#include "content/text/plural_rules.h"
#include "content/text/string_table.h"
#include "support/fixture.h"

/* Loads a mod's translation, and returns how many problems it has. Free the strings. */
static int loadTranslation(Fixture *f, Strings *strings, const char *language, const char *text)
{
    needContent(f);
    writeTestFile(f, formatLine("data/text/%s/all.yaml", language).text, text);
    freeDiagnostics(&f->diagnostics);
    loadStrings(strings, &f->files, language, &f->diagnostics);
    return f->diagnostics.list.count;
}

static void expectCount(const Strings *strings, const char *key, int count, const char *expected)
{
    assert_string_equal(
        SAY(strings, key, NUMBER_ARG("count", count), TEXT_ARG("objective", "X")).text, expected);
}

static void eachLanguageHasItsRule(void **state)
{
    Fixture *f = *state;
    static const int NUMBERS[] = {0, 1, 2, 3, 5, 11, 12, 21, 22, 101, -1, 1000000};
    /* A letter for each number: Zero, 1 for one, Two, Few, Many, Other. */
    static const char *const CASES[][2] = {{"en", "O1OOOOOOOO1O"},      {"xx", "O1OOOOOOOO1O"},
                                           {"ru", "M1FFMMM1F11M"},      {"pl", "M1FFMMMMFM1M"},
                                           {"ar", "Z1TFFMMMMO1O"},      {"lv", "Z1OOOZZ1O11Z"},
                                           {"zh-Hans", "OOOOOOOOOOOO"}, {"pt_BR", "11OOOOOOOO1M"},
                                           {"PT-pt", "O1OOOOOOOO1M"},   {"fry", "O1OOOOOOOO1O"}};
    needContent(f);
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        const PluralRule *rule =
            loadPluralRule(&f->files, CASES[i][0], &f->diagnostics.arena, &f->diagnostics);
        char forms[COUNT_OF(NUMBERS) + 1] = "";
        for (int j = 0; j < COUNT_OF(NUMBERS); j++) {
            forms[j] = "Z1TFMO"[pluralFormOf(rule, NUMBERS[j])];
        }
        assert_string_equal(forms, CASES[i][1]);
    }
    assert_int_equal(f->diagnostics.list.count, 0);
}

static void aLineHasItsOwnLanguagesFormsWhateverEnglishHas(void **state)
{
    Strings strings;
    assert_int_equal(
        loadTranslation(*state, &strings, "uk",
                        "hud.left: {one: '{count} a', few: '{count} b', Many: '{count} c'}\n"
                        "stat.rounds: 'R {count}'\n"
                        "stat.cooldown: {1: once, other: 'every {count}'}"),
        0);
    expectCount(&strings, "hud.left", 21, "21 a");
    expectCount(&strings, "hud.left", 3, "3 b");
    expectCount(&strings, "hud.left", 11, "11 c");
    expectCount(&strings, "stat.rounds", 1, "R 1");
    expectCount(&strings, "stat.cooldown", 1, "once");
    expectCount(&strings, "stat.cooldown", 21, "every 21");
    /* An untranslated line keeps English's rule. */
    expectCount(&strings, "stat.actions", 21, "21 actions");
    freeStrings(&strings);
}

static void anyNumberInALineCanChooseItsForm(void **state)
{
    Strings strings;
    assert_int_equal(loadTranslation(*state, &strings, "nl",
                                     "effect.damage: {one: '{amount} a', other: '{amount} b'}\n"
                                     "intent.damage_change:\n"
                                     "  one: {by: now, one: '{count} aa', other: '{count} ab'}\n"
                                     "  other: {by: now, one: '{count} ba', other: '{count} bb'}"),
                     0);
    static const char *const AMOUNTS[][2] = {
        {"1", "1 a"}, {"+1", "+1 a"}, {"1–3", "1–3 b"}, {"11", "11 b"}, {"half", "half b"}};
    for (int i = 0; i < COUNT_OF(AMOUNTS); i++) {
        assert_string_equal(SAY(&strings, "effect.damage", TEXT_ARG("amount", AMOUNTS[i][0])).text,
                            AMOUNTS[i][1]);
    }
    assert_string_equal(
        SAY(&strings, "intent.damage_change", NUMBER_ARG("count", 4), NUMBER_ARG("now", 1)).text,
        "4 ba");
    freeStrings(&strings);
}

static void aMissingFormFallsBackToOtherAndThenToEnglish(void **state)
{
    Strings strings;
    assert_int_equal(loadTranslation(*state, &strings, "pl",
                                     "stat.rounds: {one: '{count} a', other: '{count} b'}\n"
                                     "stat.actions.one: '{count} c'"),
                     2);
    expectDiagnostic(*state, "warning: in this language, the line also needs 'many' (for 0), "
                             "'few' (for 2)");
    expectCount(&strings, "stat.rounds", 3, "3 b");
    expectCount(&strings, "stat.actions", 1, "1 c");
    expectCount(&strings, "stat.actions", 3, "3 actions");
    freeStrings(&strings);
}

static void mistakesInFormsAreNamed(void **state)
{
    static const char *const CASES[][3] = {
        {"ja", "stat.rounds: {one: a, other: b}",
         "warning: this language never uses the form 'one'"},
        {"be", "stat.rounds: {one: a, few: '{count}', many: '{count}'}", "'one' is also for 21"},
        {"nl", "stat.rounds: {single: a}", "error: 'single' is not a plural form"},
        {"nl", "stat.rounds: {by: most, other: a}", "error: 'by' must name a placeholder"},
        {"nl", "effect.damage_element: {one: a, other: b}", "error: add 'by:'"},
        {"nl", "menu.back: {other: a}", "error: expected text: 'menu.back' has no number"},
        {"nl", "stat.rounds: {count}", "put quotes round text that starts with {"}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Strings strings;
        assert_int_equal(loadTranslation(*state, &strings, CASES[i][0], CASES[i][1]), 1);
        expectDiagnostic(*state, CASES[i][2]);
        freeStrings(&strings);
    }
}

static void aModCanGiveItsLanguageARule(void **state)
{
    const char *const lines = "stat.rounds: {few: a, other: b}";
    Strings strings;
    writeTestFile(*state, "data/text/plurals.yaml", "rules: [{languages: tlh, few: n % 3 = 0}]");
    assert_int_equal(loadTranslation(*state, &strings, "tlh", lines), 0);
    expectCount(&strings, "stat.rounds", 6, "a");
    expectCount(&strings, "stat.rounds", 1, "b");
    freeStrings(&strings);

    writeTestFile(*state, "data/text/plurals.yaml", "rules: [{languages: tlh, few: n % 0 = 0}]");
    loadTranslation(*state, &strings, "tlh", lines);
    expectDiagnostic(*state, "error: expected a condition such as");
    freeStrings(&strings);
}

static void namesKeepTheirCaseAndAnErrorHidesNoWarning(void **state)
{
    Fixture *f = *state;
    Strings strings;
    assert_int_equal(loadTranslation(f, &strings, "pl",
                                     "names: {Frost: A, frost: b}\nmenu: {bakc: X}\n"
                                     "stat: {rounds: {one: '{count} a', few: '{count} b'}}"),
                     2);
    assert_string_equal(translate(&strings, "Frost"), "A");
    assert_string_equal(translate(&strings, "frost"), "b");
    expectDiagnostic(f, "the line also needs 'many'");
    freeStrings(&strings);
    assert_true(isKnownLocale(&f->files, "pt-BR"));
    assert_false(isKnownLocale(&f->files, "polish"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        FIXTURE_TEST(eachLanguageHasItsRule),
        FIXTURE_TEST(aLineHasItsOwnLanguagesFormsWhateverEnglishHas),
        FIXTURE_TEST(anyNumberInALineCanChooseItsForm),
        FIXTURE_TEST(aMissingFormFallsBackToOtherAndThenToEnglish),
        FIXTURE_TEST(mistakesInFormsAreNamed),
        FIXTURE_TEST(namesKeepTheirCaseAndAnErrorHidesNoWarning),
        FIXTURE_TEST(aModCanGiveItsLanguageARule),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
