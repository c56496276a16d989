/* Measures, wraps and draws text. Each glyph is rasterised into the canvas's atlas once for each
 * pixel size at which it is shown. Sizes and widths are multiplied by `scale` to give pixels,
 * and it must equal the canvas's scale when drawing. */
#pragma once

#include "content/definitions/content.h"
#include "engine/canvas.h"

typedef struct TextStyle {
    FontRole role;
    double size;
    Colour colour;
} TextStyle;

typedef struct Fonts {
    Canvas *canvas;
    double scale;
    Bytes files[FONT_ROLE_COUNT];
    ARRAY(struct Face *) faces;
    Arena arena;
} Fonts;

/* Reports a font that cannot be read. Call closeFonts() either way. Needs no display. */
bool openFonts(Fonts *fonts, const Content *content, Canvas *canvas, Diagnostics *diagnostics);
void closeFonts(Fonts *fonts);
/* Warns of a font that opens, but whose ASCII glyphs are damaged. Call after openFonts() succeeds.
 */
void checkGlyphs(Fonts *fonts, const Content *content, Diagnostics *diagnostics);

double textWidth(Fonts *fonts, TextStyle style, const char *text);
/* Takes as many words off the front of *text as fit, and at least one character. */
Line takeLine(Fonts *fonts, TextStyle style, const char **text, double width);
/* `at` is the left end of the line, halfway up it. */
void drawText(Fonts *fonts, TextStyle style, Vec2 at, const char *text);
/* Centred, with a dark edge so that it can be read over anything. */
void drawOutlinedText(Fonts *fonts, TextStyle style, Vec2 centre, const char *text);

static inline double lineHeight(TextStyle style)
{
    return round(style.size * 1.36);
}
