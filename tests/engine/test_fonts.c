#include <string.h>

#include "content/text/letters.h"
#include "engine/fonts.h"
#include "engine/typefaces/font_tables.h"
#include "support/fixture.h"

#define HIEROGLYPH 0x13000

static const TextStyle BODY = {FONT_TEXT, 20, {255, 255, 255, 255}};

static void openTestFonts(Fixture *f, Fonts *fonts, Canvas *canvas)
{
    if (findFile(needContent(f)->files, "fonts/cjk.ttf") < 0) {
        skip();
    }
    assert_true(openFonts(fonts, f->content, canvas, &f->diagnostics));
}

static Bytes readFont(Fixture *f, const char *name)
{
    Bytes file = {0};
    assert_true(
        readAsset(needContent(f)->files, name, &f->diagnostics.arena, &file, &f->diagnostics));
    return file;
}

static void theFallbackIsReadOnlyWhenALetterNeedsIt(void **state)
{
    Fixture *f = *state;
    writeTestFile(f, "fonts/cjk.ttf", "not a font");
    Fonts fonts;
    openTestFonts(f, &fonts, NULL);
    Strings strings;
    assert_true(loadStrings(&strings, &f->files, "en", &f->diagnostics));
    for (int i = 0; i < strings.texts.count; i++) {
        textWidth(&fonts, BODY, strings.texts.items[i]->text);
    }
    textWidth(&fonts, BODY, "Größe Жук\xe2\x80\x8b");
    assert_int_equal(f->diagnostics.list.count, 0);
    assert_true(textWidth(&fonts, BODY, "鬼魂") > 0);
    expectDiagnostic(f, "cjk.ttf:1:1: error: cannot read the font");
    assert_int_equal(f->diagnostics.list.count, 1);
    freeStrings(&strings);
    closeFonts(&fonts);
}

static void aLanguagesOwnFontComesFirstAndTheRestFillIn(void **state)
{
    Fixture *f = *state;
    writeTestFile(f, "data/text/ja/a.yaml", "font: fonts/heading.ttf");
    Fonts fonts;
    openTestFonts(f, &fonts, NULL);
    double usual = textWidth(&fonts, BODY, "Wizards");
    double heading = textWidth(&fonts, (TextStyle){FONT_HEADING, 20, WHITE}, "Wizards");
    assert_true(usual != heading);
    Strings strings;
    assert_true(loadStrings(&strings, &f->files, "ja", &f->diagnostics));
    useFontsOfLanguage(&fonts, &strings);
    assert_true(textWidth(&fonts, BODY, "Wizards") == heading);
    for (const char *letters = "鬼おカ한"; *letters;) {
        assert_true(canDrawLetter(&fonts, nextCharacter(&letters)));
    }
    assert_false(canDrawLetter(&fonts, HIEROGLYPH));
    useFontsOfLanguage(&fonts, &(Strings){0});
    assert_true(textWidth(&fonts, BODY, "Wizards") == usual);
    freeStrings(&strings);
    closeFonts(&fonts);

    writeTestFile(f, "data/text/ja/a.yaml", "font: {bold: ../heading.ttf}");
    assert_false(loadStrings(&strings, &f->files, "ja", &f->diagnostics));
    expectDiagnostic(f, "there is no font '../heading.ttf'");
    freeStrings(&strings);
}

static void everyRoleIsKerned(void **state)
{
    Fonts fonts;
    openTestFonts(*state, &fonts, NULL);
    for (FontRole role = FONT_TEXT; role < FONT_ROLE_COUNT; role++) {
        TextStyle style = {role, 40, WHITE};
        double apart = textWidth(&fonts, style, "T") + textWidth(&fonts, style, "o");
        assert_true(textWidth(&fonts, style, "To") < apart);
        assert_true(textWidth(&fonts, style, "HH") == 2 * textWidth(&fonts, style, "H"));
    }
    closeFonts(&fonts);
}

/* The sanitizer fails this if anything outside the file is read. */
static void aDamagedFontIsReadOnlyWithinItself(void **state)
{
    Bytes font = readFont(*state, "fonts/heading.ttf");
    int kerned = 0;
    for (size_t size = font.size; size > 0; size = size * 7 / 8) {
        char *copy = allocate(size, 1);
        memcpy(copy, font.data, size);
        for (size_t at = size % 97; at < size && size < font.size; at += 97) {
            copy[at] = (char)(at * 31);
        }
        FontTables tables;
        readFontTables(&tables, (Bytes){copy, size});
        for (uint32_t letter = 'A'; letter <= 'z'; letter++) {
            kerned +=
                findKerning(&tables, findGlyph(&tables, 'T'), findGlyph(&tables, letter)) != 0;
        }
        free(copy);
    }
    assert_true(kerned > 0);
}

static void linesBreakWhereTheScriptAllows(void **state)
{
    /* The text, something as wide as the room, and the lines. */
    static const char *const CASES[][3] = {{"鬼鬼鬼鬼鬼鬼鬼", "鬼鬼鬼", "鬼鬼鬼|鬼鬼|鬼鬼|"},
                                           {"鬼鬼 · 鬼鬼鬼鬼", "鬼鬼 · 鬼鬼", "鬼鬼 ·|鬼鬼鬼鬼|"},
                                           {"鬼鬼鬼。鬼", "鬼鬼鬼", "鬼鬼|鬼。鬼|"},
                                           {"鬼鬼（鬼）", "鬼鬼鬼", "鬼鬼|（鬼）|"},
                                           {"鬼鬼！”鬼", "鬼鬼鬼", "鬼|鬼！”|鬼|"},
                                           {"鬼鬼100%", "鬼鬼100", "鬼|鬼100%|"},
                                           {"あいしょう", "あいし", "あい|しょう|"},
                                           {"유령 마법사", "유령 마법", "유령|마법사|"},
                                           {"Ой нет — да", "Ой нет.", "Ой|нет —|да|"},
                                           {"one two six", "one two", "one two|six|"},
                                           {"mmmmm", "mmm", "mmm|mm|"}};
    Fonts fonts;
    openTestFonts(*state, &fonts, NULL);
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        double width = textWidth(&fonts, BODY, CASES[i][1]);
        Line lines = {""};
        for (const char *text = CASES[i][0]; *text;) {
            appendText(&lines, formatLine("%s|", takeLine(&fonts, BODY, &text, width).text).text);
        }
        assert_string_equal(lines.text, CASES[i][2]);
    }
    closeFonts(&fonts);
}

static void thousandsOfDifferentLettersAreAllDrawn(void **state)
{
    enum { LETTERS = 3000 };
    SDL_Surface *target = SDL_CreateRGBSurfaceWithFormat(0, 64, 64, 32, SDL_PIXELFORMAT_RGBA32);
    SDL_Renderer *renderer = SDL_CreateSoftwareRenderer(target);
    Canvas canvas;
    initCanvas(&canvas, renderer);
    beginFrame(&canvas, BLACK);
    QuadList quads = {0};
    canvas.recording = &quads;
    Fonts fonts;
    openTestFonts(*state, &fonts, &canvas);
    for (unsigned letter = 0x4e00; letter < 0x4e00 + LETTERS; letter++) {
        char text[] = {(char)(0xe0 | letter >> 12), (char)(0x80 | (letter >> 6 & 0x3f)),
                       (char)(0x80 | (letter & 0x3f)), 0};
        drawText(&fonts, (TextStyle){FONT_TEXT, 28, WHITE}, (Vec2){8, 32}, text);
    }
    assert_int_equal(quads.count, LETTERS);
    assert_ptr_not_equal(quads.items[0].region.texture, quads.items[LETTERS - 1].region.texture);
    ARRAY_FREE(&quads);
    closeFonts(&fonts);
    clearCanvas(&canvas);
    SDL_DestroyRenderer(renderer);
    SDL_FreeSurface(target);
}

static void capitalsAndLengthsWorkInAnyScript(void **state)
{
    (void)state;
    static const char *const CASES[][2] = {
        {"ghost", "Ghost"}, {"ёж", "Ёж"}, {"über", "Über"}, {"鬼a", "鬼a"}, {"", ""}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        assert_string_equal(capitalised(formatLine("%s", CASES[i][0])).text, CASES[i][1]);
    }
    assert_int_equal(readingLength("дух"), 3);
    assert_int_equal(readingLength("鬼"), 3);
    assert_int_equal(shownLength("鬼 a"), 4);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        FIXTURE_TEST(theFallbackIsReadOnlyWhenALetterNeedsIt),
        FIXTURE_TEST(aLanguagesOwnFontComesFirstAndTheRestFillIn),
        FIXTURE_TEST(everyRoleIsKerned),
        FIXTURE_TEST(aDamagedFontIsReadOnlyWithinItself),
        FIXTURE_TEST(linesBreakWhereTheScriptAllows),
        FIXTURE_TEST(thousandsOfDifferentLettersAreAllDrawn),
        cmocka_unit_test(capitalsAndLengthsWorkInAnyScript),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
