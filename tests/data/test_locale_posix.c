/* Numbers and letter case do not depend on the C locale. The tests make their own locales with
 * localedef, and are skipped where it or its sources are missing. */
#define _POSIX_C_SOURCE 200809L /* NOLINT(*-reserved-*): for setenv */

#include <locale.h>
#include <stdlib.h>
#include <string.h>

#include "base/number.h"
#include "data/json.h"
#include "data/yaml_writer.h"
#include "support/tiled_maps.h"

/* A single-byte character set is built much faster than UTF-8. */
static void useLocale(const Fixture *f, const char *name, const char *characterSet)
{
    Line command = formatLine("localedef -i %s -f %s '%s/%s' >/dev/null 2>&1", name, characterSet,
                              f->folder.text, name);
    bool made = system(command.text) == 0; /* NOLINT(cert-env33-c) */
    setenv("LOCPATH", f->folder.text, 1);
    made = made && setlocale(LC_ALL, name);
    unsetenv("LOCPATH");
    if (!made) {
        skip();
    }
}

static int restoreLocale(void **state)
{
    setlocale(LC_ALL, "C");
    return tearDownFixture(state);
}

static void expectParsed(const char *text, double number, const char *rest)
{
    const char *end = NULL;
    assert_true(parseNumber(text, &end) == number);
    assert_string_equal(end, rest);
}

static void expectPlainNumbers(void)
{
    expectParsed("0.25", 0.25, "");
    expectParsed(" -1.5e2 x", -150, " x");
    expectParsed("1,5", 1, ",5");
    expectParsed("3-7.5", 3, "-7.5");
    expectParsed("1.5.2", 1.5, ".2");
    expectParsed("2.", 2, "");
    expectParsed(".5", 0.5, "");
    expectParsed("0x10", 16, "");
    expectParsed(" .", 0, " .");
    assert_string_equal(formatNumber(1234.5, 6).text, "1234.5");
    assert_string_equal(formatNumber(2, 6).text, "2");
    assert_string_equal(formatFixed(-0.5, 3).text, "-0.500");
}

static void numbersInTheCLocale(void **state)
{
    (void)state;
    expectPlainNumbers();
}

/* Turkish has a decimal comma, and its capital I is not the capital of i. */
static void filesMeanTheSameInTurkish(void **state)
{
    Fixture *f = *state;
    useLocale(f, "tr_TR", "ISO-8859-9");
    assert_string_equal(formatLine("%.1f", 0.5).text, "0,5");
    expectPlainNumbers();

    writeTestFile(f, "data/camera.yaml", "OPTIONS: {shake: 0.25}");
    assert_true(needContent(f)->camera.options.shake == 0.25);
    assert_non_null(findData(f->content, CATALOGUE_UNITS, "WISP"));
    expectGround(needTmx(f, 4, 1,
                         RIVALS OBJECTS("<object type='water' x='64.5' y='0.5'>"
                                        "<polygon points='0,0 30.5,0 30.5,30 0,30'/></object>")),
                 "..w.");

    Arena *arena = &f->diagnostics.arena;
    Node *tree = makeMap(arena);
    addNamed(arena, tree, "shake", makeNumber(arena, 0.25));
    assert_string_equal(writeYaml(tree, arena).data, "shake: 0.25\n");
    char printed[32] = "";
    FILE *stream = fmemopen(printed, sizeof printed, "w");
    printNodeAsJson(tree, stream);
    fclose(stream);
    assert_string_equal(printed, "{\n\t\"shake\":\t0.25\n}\n");

    writeTestFile(f, "data/camera.yaml", "min_zoom: 0,5");
    assert_false(tryContent(f));
    expectDiagnostic(f, "a number from 0.25 to 1, not '0,5'");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(numbersInTheCLocale),
        cmocka_unit_test_setup_teardown(filesMeanTheSameInTurkish, setUpFixture, restoreLocale),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
