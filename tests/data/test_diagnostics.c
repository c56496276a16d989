/* Diagnostics come in file and line order, and each names the line that needs changing. */
#include "support/fixture.h"

typedef struct Mistake {
    const char *file, *text;
    int line;
    const char *message;
} Mistake;

static void expectEach(Fixture *f, const Mistake *mistakes, int count)
{
    for (int i = 0; i < count; i++) {
        Line name = formatLine("data/%s.yaml", mistakes[i].file);
        writeTestFile(f, name.text, mistakes[i].text);
        assert_false(tryContent(f));
        expectDiagnostic(f, mistakes[i].message);
        assert_int_equal(f->diagnostics.list.count, 1);
        assert_int_equal(f->diagnostics.list.items[0].line, mistakes[i].line);
        writeTestFile(f, name.text, "");
    }
}

static void syntaxErrorsAreWhereTheyStart(void **state)
{
    const Mistake mistakes[] = {
        {"units", "wisp:\n  hp:5\n  move: 3\n", 2, "a space after the colon"},
        {"units", "wisp\n  hp: 5\n", 1, "expected 'key: value'"},
        {"units", "wisp:" NO_BREAK_SPACE "\n  hp: 5\n", 1, "the line holds a no-break space"},
        {"units", "wisp:\n  ap: 1\n  hp 5\n\n  move: 3\n", 3, "a space after the colon"},
        {"units", "wisp:\n  name: Wisp\n    hp: 5\n", 3, "check the indentation"},
        {"units", "wisp:\n  name: \"Wisp\n  hp: 5\n  move: 3\n", 2, "quote is not closed"},
        {"units", "wisp:\n  name: 'Wisp\n  hp: 5\n  help: 'Boo'\n", 2, "quote is not closed"},
        {"units", "wisp:\n  abilities: [nip\n  hp: 5\n", 2, "this '[' has no ']'"},
        {"units", "wisp: {hp: 5\n\nimp: {hp: 5}\n", 1, "this '{' has no '}'"},
        {"units", "wisp: {hp: 5,\n  ap: 1 move: 2}\n", 2, "expected ',' or '}'"},
        {"units", "wisp:\r  hp: 5\r  name: \xe4\r", 3, "save the file as UTF-8"},
    };
    expectEach(*state, mistakes, COUNT_OF(mistakes));
}

static void wrongValuesAreOnTheirOwnLines(void **state)
{
    const Mistake mistakes[] = {
        {"units", "wisp:\n  hp: &many 500\n  ap: *many\n", 3, "'ap' must be"},
        {"units", "wisp:\n  ap: 1\n  hp: null\n", 3, "this unit lacks 'hp'"},
        {"units", "wisp:\n  ap: 1\n  name: #1 ghost\n", 3, "starts with '#' needs quotes"},
        {"abilities", "nip:\n  effects:\n    - do: swap\n      amount:\n        3\n", 4,
         "no use for 'amount'"},
        {"abilities", "nip:\n  effects:\n    - do: heal\n      amount: null\n", 4,
         "'heal' needs 'amount'"},
        {"campaigns",
         "c:\n  name: C\n  missions:\n    - map: cellar\n      at:\n        - 1\n        - x\n", 7,
         "not 'x'"},
        {"skirmish", "\nthemes: []", 2, "'themes' needs at least one entry"},
    };
    expectEach(*state, mistakes, COUNT_OF(mistakes));
}

static void pluralNounsReadWell(void **state)
{
    const Mistake mistakes[] = {
        {"style", "icons: {alert: null}", 1, "these icons lack 'alert'"},
        {"style", "icons: {zzz: wisp}", 1, "unknown key 'zzz' in the icons"},
        {"style", "icons: wisp", 1, "expected 'key: value' lines for the icons"},
        {"statuses", "frozen: {name: null}", 1, "this status lacks 'name'"},
    };
    expectEach(*state, mistakes, COUNT_OF(mistakes));
}

static void theListIsInFileAndLineOrder(void **state)
{
    Fixture *f = *state;
    writeTestFile(f, "data/units.yaml",
                  "imp: {extends: nobody}\nwisp: {move: x, hp: +1, zzz: 1}\nandy: {hp: x}\n");
    writeTestFile(f, "data/camera.yaml", "rest: x\nmargin: x\nshortest_glide: x\n");
    assert_false(tryContent(f));
    Line order = {""};
    for (int i = 0; i < f->diagnostics.list.count; i++) {
        const Diagnostic *found = &f->diagnostics.list.items[i];
        appendText(&order, formatLine("%s%d:%d ",
                                      endsWithIgnoringCase(found->path, "units.yaml") ? "u" : "c",
                                      found->line, found->column)
                               .text);
    }
    assert_string_equal(order.text, "c1:7 c2:9 c3:17 u1:16 u2:14 u2:21 u2:25 u3:12 ");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        FIXTURE_TEST(syntaxErrorsAreWhereTheyStart),
        FIXTURE_TEST(wrongValuesAreOnTheirOwnLines),
        FIXTURE_TEST(pluralNounsReadWell),
        FIXTURE_TEST(theListIsInFileAndLineOrder),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
