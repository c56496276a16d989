/* Measures, wraps and draws text. Each glyph is rasterised into the canvas's atlas once for each
 * pixel size at which it is shown. Sizes and widths are multiplied by `scale` to give pixels,
 * and it must equal the canvas's scale when drawing. */
#pragma once

#include "content/definitions/content.h"
#include "content/text/string_table.h"
#include "engine/canvas.h"

typedef struct TextStyle {
    FontRole role;
    double size;
    Colour colour;
} TextStyle;

typedef struct Fonts {
    const Content *content;
    Canvas *canvas;
    Diagnostics *diagnostics; /* for a font that cannot be read when a letter first needs it */
    double scale;
    ARRAY(struct Typeface *) typefaces; /* each file once */
    struct Typeface *ofRole[FONT_ROLE_COUNT], *ofLanguage[FONT_ROLE_COUNT];
    ARRAY(struct Face *) faces;
    Arena arena, faceArena;
} Fonts;

/* Reports a font that cannot be read. Call closeFonts() either way. Needs no display. */
bool openFonts(Fonts *fonts, const Content *content, Canvas *canvas, Diagnostics *diagnostics);
void closeFonts(Fonts *fonts);
/* Puts the fonts that the language names, if any, before all others. */
void useFontsOfLanguage(Fonts *fonts, const Strings *strings);
/* Reads every font that has been named, and warns of one whose ASCII glyphs are damaged. */
void checkGlyphs(Fonts *fonts);
/* False if no font has it. */
bool canDrawLetter(Fonts *fonts, uint32_t character);

double textWidth(Fonts *fonts, TextStyle style, const char *text);
/* Takes as much off the front of *text as fits, up to a line break, and at least one character. */
Line takeLine(Fonts *fonts, TextStyle style, const char **text, double width);
/* `at` is the left end of the line, halfway up it. */
void drawText(Fonts *fonts, TextStyle style, Vec2 at, const char *text);
/* Centred, with a dark edge so that it can be read over anything. */
void drawOutlinedText(Fonts *fonts, TextStyle style, Vec2 centre, const char *text);

static inline double lineHeight(TextStyle style)
{
    return round(style.size * 1.36);
}
