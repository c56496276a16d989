#include "engine/typefaces/typeface.h"

#include <SDL_ttf.h>

#include "base/colour.h"
#include "engine/host/host.h"
#include "engine/typefaces/font_tables.h"

enum { FIRST_PIXELS = 15, KERNING_SLOTS = 2048 };
/* No line or glyph of a real font is this many times its size. */
enum { MOST_EMS = 8 };
/* Below this size, kerning is weakened, or rounding to whole pixels would make letters touch. */
enum { FULL_KERNING_PIXELS = 20 };

typedef struct KernedPair {
    uint32_t glyphs;
    int kerning;
} KernedPair;

struct Typeface {
    const Files *files;
    const char *name;
    size_t sizeLimit;
    TypefaceState state;
    FontTables tables;
    TTF_Font *font;          /* it takes about half a megabyte, so all sizes share it */
    int pixels;              /* the size that it is set to */
    KernedPair *recentPairs; /* a cache, with one slot for each hash */
    Arena arena;
};

Typeface *createTypeface(const Files *files, const char *name, size_t sizeLimit, Arena *arena)
{
    Typeface typeface = {.files = files, .name = arenaString(arena, name), .sizeLimit = sizeLimit};
    return arenaCopy(arena, &typeface, 1, sizeof typeface);
}

void closeTypeface(Typeface *typeface)
{
    TTF_CloseFont(typeface->font);
    freeArena(&typeface->arena);
}

const char *typefaceName(const Typeface *typeface)
{
    return typeface->name;
}

const char *typefacePath(Typeface *typeface)
{
    int layer = maxInt(0, findFile(typeface->files, typeface->name));
    return shownPath(typeface->files, layer, typeface->name, &typeface->arena);
}

static bool readTypeface(Typeface *typeface, Diagnostics *diagnostics)
{
    int layer = maxInt(0, findFile(typeface->files, typeface->name));
    Bytes file = {0};
    if (!readLayerFile(typeface->files, layer, typeface->name, typeface->sizeLimit,
                       &typeface->arena, &file, diagnostics)) {
        return false;
    }
    typeface->pixels = FIRST_PIXELS;
    typeface->font = TTF_OpenFontRW(SDL_RWFromConstMem(file.data, (int)file.size), 1, FIRST_PIXELS);
    if (!typeface->font || TTF_FontHeight(typeface->font) > MOST_EMS * FIRST_PIXELS) {
        reportFileError(diagnostics, typefacePath(typeface), "cannot read the font: %s",
                        typeface->font ? "its lines are far too tall" : TTF_GetError());
        return false;
    }
    TTF_SetFontHinting(typeface->font, TTF_HINTING_LIGHT);
    readFontTables(&typeface->tables, file);
    typeface->recentPairs = arenaAllocate(&typeface->arena, KERNING_SLOTS, sizeof(KernedPair));
    return true;
}

TypefaceState openTypeface(Typeface *typeface, Diagnostics *diagnostics)
{
    if (typeface->state == TYPEFACE_UNREAD && hasArrived(typeface->files, typeface->name)) {
        typeface->state = readTypeface(typeface, diagnostics) ? TYPEFACE_OPEN : TYPEFACE_FAILED;
    }
    return typeface->state;
}

unsigned glyphNumber(const Typeface *typeface, uint32_t character)
{
    /* FreeType also reads other formats. Those get no kerning, so any number will do. */
    return typeface->tables.characterMap
               ? findGlyph(&typeface->tables, character)
               : (unsigned)(TTF_GlyphIsProvided32(typeface->font, character) != 0);
}

int kerningBetween(Typeface *typeface, int pixels, unsigned left, unsigned right)
{
    KernedPair *slot = &typeface->recentPairs[(left * 131 + right) % KERNING_SLOTS];
    if (slot->glyphs != (left << 16 | right)) {
        *slot = (KernedPair){left << 16 | right, findKerning(&typeface->tables, left, right)};
    }
    if (slot->kerning == 0 || typeface->tables.unitsPerEm == 0) {
        return 0;
    }
    double ems = fmax(-1, fmin(1, (double)slot->kerning / typeface->tables.unitsPerEm));
    return (int)lround(ems * pixels * fmin(1, (double)pixels / FULL_KERNING_PIXELS));
}

/* The font, set to that size until the next call. NULL if that fails. */
static TTF_Font *fontAt(Typeface *typeface, int pixels)
{
    if (typeface->pixels != pixels) {
        typeface->pixels = TTF_SetFontSize(typeface->font, pixels) == 0 ? pixels : 0;
    }
    return typeface->pixels == pixels ? typeface->font : NULL;
}

int capitalHeight(Typeface *typeface, int pixels)
{
    TTF_Font *font = fontAt(typeface, pixels);
    int height = 0;
    if (font) {
        TTF_GlyphMetrics32(font, 'H', NULL, NULL, NULL, &height, NULL);
    }
    return height;
}

/* False if the glyph cannot be drawn. */
static bool findMetrics(TTF_Font *font, int pixels, uint32_t character, GlyphMetrics *metrics)
{
    Point low = {0};
    Point high = {0};
    int advance = 0;
    if (!font || TTF_GlyphMetrics32(font, character, &low.x, &high.x, &low.y, &high.y, &advance)) {
        return false;
    }
    int reach = maxInt(maxInt(-low.x, -low.y), maxInt(maxInt(high.x, high.y), abs(advance)));
    if (reach > MOST_EMS * pixels) {
        SDL_SetError("the glyph is far too large");
        return false;
    }
    *metrics = (GlyphMetrics){advance, {minInt(0, low.x), -maxInt(TTF_FontAscent(font), high.y)}};
    return true;
}

GlyphMetrics measureGlyph(Typeface *typeface, int pixels, uint32_t character)
{
    GlyphMetrics metrics = {0};
    findMetrics(fontAt(typeface, pixels), pixels, character, &metrics);
    return metrics;
}

/* Lays the image over itself, moved by `step` pixels in memory and `share` as strong. */
static void smear(SDL_Surface *surface, Point step, double share)
{
    Colour *pixels = surface->pixels;
    int pitch = surface->pitch / (int)sizeof(Colour);
    for (int y = surface->h - 1; y >= step.y; y--) {
        for (int x = surface->w - 1; x >= step.x; x--) {
            Colour *pixel = &pixels[y * pitch + x];
            int added = (int)(share * pixels[(y - step.y) * pitch + x - step.x].a);
            *pixel = (Colour){255, 255, 255, (uint8_t)(pixel->a + added * (255 - pixel->a) / 255)};
        }
    }
}

/* Ideographs have more strokes across than down, so those gain only half as much. */
static void widenStrokes(SDL_Surface *surface, double widening)
{
    for (int i = 0; i < widening; i++) {
        smear(surface, (Point){1, 0}, fmin(1, widening - i));
    }
    for (int i = 0; i < widening / 2; i++) {
        smear(surface, (Point){0, 1}, fmin(1, widening / 2 - i));
    }
}

SDL_Surface *renderGlyph(Typeface *typeface, int pixels, uint32_t character, double widening)
{
    TTF_Font *font = fontAt(typeface, pixels);
    SDL_Surface *drawn =
        findMetrics(font, pixels, character, &(GlyphMetrics){0})
            ? TTF_RenderGlyph32_Blended(font, character, (SDL_Color){255, 255, 255, 255})
            : NULL;
    int margin = (int)ceil(widening);
    SDL_Surface *surface =
        drawn ? SDL_CreateRGBSurfaceWithFormat(0, drawn->w + margin, drawn->h + margin, 32,
                                               SDL_PIXELFORMAT_RGBA32)
              : NULL;
    if (surface) {
        SDL_ConvertPixels(drawn->w, drawn->h, drawn->format->format, drawn->pixels, drawn->pitch,
                          SDL_PIXELFORMAT_RGBA32, surface->pixels, surface->pitch);
        widenStrokes(surface, widening);
    }
    SDL_FreeSurface(drawn);
    return surface;
}
