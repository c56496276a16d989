/* One font file, which measures and renders glyphs at any size. It is read only when openTypeface()
 * is called. */
#pragma once

#include <SDL.h>

#include "base/point.h"
#include "data/files/files.h"

typedef struct Typeface Typeface;

typedef enum TypefaceState { TYPEFACE_UNREAD, TYPEFACE_OPEN, TYPEFACE_FAILED } TypefaceState;

typedef struct GlyphMetrics {
    int advance;
    Point corner; /* of its image, from the pen's place on the baseline */
} GlyphMetrics;

/* It borrows the files, and belongs to the arena. Call closeTypeface() before that is freed. */
Typeface *createTypeface(const Files *files, const char *name, size_t sizeLimit, Arena *arena);
void closeTypeface(Typeface *typeface);
/* Reads the file the first time, and reports why if that fails. It stays unread while a browser is
 * downloading it. */
TypefaceState openTypeface(Typeface *typeface, Diagnostics *diagnostics);
const char *typefaceName(const Typeface *typeface);
/* For messages. */
const char *typefacePath(Typeface *typeface);

/* The rest need an open typeface. A glyph's number is 0 if the font lacks the letter. */
unsigned glyphNumber(const Typeface *typeface, uint32_t character);
/* In pixels, between two glyphs by their numbers. */
int kerningBetween(Typeface *typeface, int pixels, unsigned left, unsigned right);
int capitalHeight(Typeface *typeface, int pixels);
GlyphMetrics measureGlyph(Typeface *typeface, int pixels, uint32_t character);
/* White RGBA32, which the caller frees. NULL if the glyph is damaged or absurdly large. `widening`
 * is how many pixels to add to each stroke, to make do without a bold font. */
SDL_Surface *renderGlyph(Typeface *typeface, int pixels, uint32_t character, double widening);
