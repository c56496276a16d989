/* A mod's translation is compared with the English of earlier releases, which here include the
 * imaginary one in tests/fixtures/data/text_history. */
#include <string.h>

#include "content/checks/translations.h"
#include "content/text/string_table.h"
#include "support/fixture.h"

/* Checks a French translation, with the map "hall" if a battle has been started. It must have no
 * errors. Returns the number of warnings. */
static int checkFrench(Fixture *f, const char *text)
{
    TranslatableTexts texts = {0};
    collectContentTexts(&texts, needContent(f));
    if (f->scenario) {
        collectMapTexts(&texts, f->scenario, "hall");
    }
    writeTestFile(f, "data/text/fr/all.yaml", text);
    freeDiagnostics(&f->diagnostics);
    checkTranslations(&f->files, &texts, NULL, NULL, &f->diagnostics);
    freeTexts(&texts);
    assert_int_equal(f->diagnostics.errors, 0);
    return f->diagnostics.warnings;
}

static void expectFrench(Fixture *f, const char *key, const char *expected)
{
    Strings strings;
    assert_true(loadStrings(&strings, &f->files, "fr", &f->diagnostics));
    assert_string_equal(phrase(&strings, key), expected);
    freeStrings(&strings);
}

static void aChangedLineIsStaleUntilItIsMarkedAsChecked(void **state)
{
    Fixture *f = *state;
    assert_int_equal(checkFrench(f, "menu: {quit: Partir}"), 1);
    expectDiagnostic(f,
                     "all.yaml:1:8: warning: this line may be stale: the English of 'menu.quit' "
                     "is now \"Quit\"; once the line matches, copy that English under 'checked'");
    expectFrench(f, "menu.quit", "Partir");
    assert_int_equal(checkFrench(f, "menu: {quit: Partir}\nchecked: {menu.quit: Quit}"), 0);
    assert_int_equal(checkFrench(f, "checked: {menu: {quit: Quit}}\nmenu: {quit: Partir}"), 0);
    assert_int_equal(checkFrench(f, "menu: {quit: Partir}\nchecked: {menu.quit: Go away}"), 1);
}

static void aLineFromTheFirstReleaseIsFoundStale(void **state)
{
    assert_int_equal(checkFrench(*state, "log: {stopped: '{name} hésite.'}"), 1);
}

static void caseAndPunctuationAreNoChange(void **state)
{
    assert_int_equal(checkFrench(*state, "menu: {back: Retour}"), 0);
}

static void whatAnEarlierReleaseAllowedIsOnlyAWarning(void **state)
{
    Fixture *f = *state;
    assert_int_equal(checkFrench(f, "menu: {dance: Danser, quit: 'Quitter {place}'}\n"
                                    "turn: {yours: {one: Un tour, other: Des tours}}"),
                     4);
    expectDiagnostic(f, "the game no longer has the line 'menu.dance'");
    expectDiagnostic(f, "the game no longer has the line 'turn.yours.other'");
    expectDiagnostic(f, "the English of 'menu.quit' is now \"Quit\", without {place}");
    expectFrench(f, "menu.quit", "Quit");
}

static void aChangedNameIsGivenItsNewEnglish(void **state)
{
    Fixture *f = *state;
    assert_int_equal(checkFrench(f, "names: {Chill: Froid, Sneeze: Atchoum, Gust: Vent, Gsut: V}"),
                     3);
    expectDiagnostic(f, "all.yaml:1:9: warning: this line is stale and not used: the English of "
                        "abilities.frost.name is now \"Frost\"");
    expectDiagnostic(f, "abilities.sneeze.name no longer says 'Sneeze'");
    expectDiagnostic(f, "nothing in the data says 'Gsut'");
}

static void dialogueIsMatchedByItsWordsAndNeverByItsPosition(void **state)
{
    Fixture *f = *state;
    startBattle(f, "A.w",
                "triggers:\n"
                "  - {when: round, actions: [{do: hint, text: Frost cancels an attack.}]}\n"
                "  - {when: round, actions: [{do: hint, text: Hide behind the barrels before your "
                "turn ends.}]}\n");
    assert_int_equal(checkFrench(f,
                                 "names:\n"
                                 "  Stand behind the barrels before your turn ends.: Cachez-vous.\n"
                                 "  Watch the ceiling.: Attention au plafond.\n"),
                     2);
    expectDiagnostic(f, "all.yaml:2:3: warning: this line is stale and not used: the English of "
                        "maps.hall.triggers[].actions[].text is now \"Hide behind the barrels");
    expectDiagnostic(f, "no longer says 'Watch the ceiling.'");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        FIXTURE_TEST(aChangedLineIsStaleUntilItIsMarkedAsChecked),
        FIXTURE_TEST(aLineFromTheFirstReleaseIsFoundStale),
        FIXTURE_TEST(caseAndPunctuationAreNoChange),
        FIXTURE_TEST(whatAnEarlierReleaseAllowedIsOnlyAWarning),
        FIXTURE_TEST(aChangedNameIsGivenItsNewEnglish),
        FIXTURE_TEST(dialogueIsMatchedByItsWordsAndNeverByItsPosition),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
