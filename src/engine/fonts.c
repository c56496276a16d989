#include "engine/fonts.h"

#include <SDL_ttf.h>

enum { GLYPH_BUCKETS = 128, MAX_FONT_PIXELS = 400 };

typedef struct Glyph {
    struct Glyph *next; /* in its bucket */
    uint32_t character;
    int advance, left;
    bool rasterised;
    Image image;
} Glyph;

typedef struct SharedFont {
    TTF_Font *font; /* NULL if it cannot be read */
    int pixels;     /* the size that it is set to */
} SharedFont;

/* One font at one pixel size, with a hash table of its glyphs. */
typedef struct Face {
    FontRole role;
    int pixels;
    SharedFont *shared;
    int middle; /* from the top of a glyph's image to halfway up a capital */
    Glyph *buckets[GLYPH_BUCKETS];
} Face;

/* An open font takes about half a megabyte, so all the sizes of a role share one. */
static SharedFont *sharedFontOf(Fonts *fonts, FontRole role, int pixels)
{
    for (int i = 0; i < fonts->faces.count; i++) {
        if (fonts->faces.items[i]->role == role) {
            return fonts->faces.items[i]->shared;
        }
    }
    Bytes file = fonts->files[role];
    SharedFont shared = {TTF_OpenFontRW(SDL_RWFromConstMem(file.data, (int)file.size), 1, pixels),
                         pixels};
    if (shared.font) {
        TTF_SetFontHinting(shared.font, TTF_HINTING_LIGHT);
    }
    return arenaCopy(&fonts->arena, &shared, 1, sizeof shared);
}

/* The font, set to the face's size until the next call. NULL if that fails. */
static TTF_Font *fontOf(const Face *face)
{
    SharedFont *shared = face->shared;
    if (shared->font && shared->pixels != face->pixels) {
        shared->pixels = TTF_SetFontSize(shared->font, face->pixels) == 0 ? face->pixels : 0;
    }
    return shared->pixels == face->pixels ? shared->font : NULL;
}

static Face *faceOf(Fonts *fonts, TextStyle style)
{
    int pixels = clampInt((int)lround(style.size * fonts->scale), 4, MAX_FONT_PIXELS);
    for (int i = 0; i < fonts->faces.count; i++) {
        if (fonts->faces.items[i]->role == style.role && fonts->faces.items[i]->pixels == pixels) {
            return fonts->faces.items[i];
        }
    }
    Face *face = arenaAllocate(&fonts->arena, 1, sizeof *face);
    face->role = style.role;
    face->pixels = pixels;
    face->shared = sharedFontOf(fonts, style.role, pixels);
    TTF_Font *font = fontOf(face);
    if (font) {
        int capital = 0;
        TTF_GlyphMetrics32(font, 'H', NULL, NULL, NULL, &capital, NULL);
        face->middle = TTF_FontAscent(font) - capital / 2;
    }
    ARRAY_PUSH(&fonts->faces, face);
    return face;
}

static Glyph *glyphOf(Fonts *fonts, Face *face, uint32_t character)
{
    character = character < ' ' ? ' ' : character;
    Glyph **bucket = &face->buckets[character % GLYPH_BUCKETS];
    for (Glyph *glyph = *bucket; glyph; glyph = glyph->next) {
        if (glyph->character == character) {
            return glyph;
        }
    }
    Glyph *glyph = arenaAllocate(&fonts->arena, 1, sizeof *glyph);
    *glyph = (Glyph){.next = *bucket, .character = character};
    TTF_Font *font = fontOf(face);
    if (font) {
        TTF_GlyphMetrics32(font, character, &glyph->left, NULL, NULL, NULL, &glyph->advance);
    }
    *bucket = glyph;
    return glyph;
}

static SDL_Surface *renderGlyph(TTF_Font *font, uint32_t character)
{
    return TTF_RenderGlyph32_Blended(font, character, (SDL_Color){255, 255, 255, 255});
}

static void rasterise(Fonts *fonts, const Face *face, Glyph *glyph)
{
    TTF_Font *font = fontOf(face);
    SDL_Surface *drawn = font ? renderGlyph(font, glyph->character) : NULL;
    SDL_Surface *surface =
        drawn ? SDL_ConvertSurfaceFormat(drawn, SDL_PIXELFORMAT_RGBA32, 0) : NULL;
    if (surface) {
        Pixels pixels = pixelsOf(surface, (SDL_Rect){0, 0, surface->w, surface->h});
        glyph->image = addImage(&fonts->canvas->atlas, pixels, FILTER_NONE);
    }
    glyph->rasterised = true;
    SDL_FreeSurface(surface);
    SDL_FreeSurface(drawn);
}

bool openFonts(Fonts *fonts, const Content *content, Canvas *canvas, Diagnostics *diagnostics)
{
    *fonts = (Fonts){.canvas = canvas, .scale = 1};
    TTF_Init();
    bool good = true;
    for (FontRole role = FONT_TEXT; role < FONT_ROLE_COUNT; role++) {
        const char *name = content->fonts.files[role];
        if (!readAsset(content->files, name, &fonts->arena, &fonts->files[role], diagnostics)) {
            good = false;
        } else if (!fontOf(faceOf(fonts, (TextStyle){.role = role, .size = 15}))) {
            reportFileError(
                diagnostics,
                shownPath(content->files, findFile(content->files, name), name, &fonts->arena),
                "cannot read the font: %s", TTF_GetError());
            good = false;
        }
    }
    return good;
}

void checkGlyphs(Fonts *fonts, const Content *content, Diagnostics *diagnostics)
{
    const Files *files = content->files;
    for (FontRole role = FONT_TEXT; role < FONT_ROLE_COUNT; role++) {
        TTF_Font *font = fontOf(faceOf(fonts, (TextStyle){.role = role, .size = 15}));
        const char *name = content->fonts.files[role];
        for (uint32_t character = '!'; font && character <= '~'; character++) {
            SDL_Surface *drawn = renderGlyph(font, character);
            if (!drawn && TTF_GlyphIsProvided32(font, character)) {
                Source source = {.path =
                                     shownPath(files, findFile(files, name), name, &fonts->arena)};
                reportWarning(diagnostics, (Place){&source, 1, 1}, "the font cannot draw '%c': %s",
                              (char)character, TTF_GetError());
                break;
            }
            SDL_FreeSurface(drawn);
        }
    }
}

void closeFonts(Fonts *fonts)
{
    for (int i = 0; i < fonts->faces.count; i++) {
        SharedFont *shared = fonts->faces.items[i]->shared;
        TTF_CloseFont(shared->font);
        shared->font = NULL;
    }
    ARRAY_FREE(&fonts->faces);
    freeArena(&fonts->arena);
    TTF_Quit();
}

double textWidth(Fonts *fonts, TextStyle style, const char *text)
{
    Face *face = faceOf(fonts, style);
    int width = 0;
    while (*text) {
        width += glyphOf(fonts, face, nextCharacter(&text))->advance;
    }
    return width / fonts->scale;
}

Line takeLine(Fonts *fonts, TextStyle style, const char **text, double width)
{
    Face *face = faceOf(fonts, style);
    const char *start = *text;
    const char *end = start;
    const char *lastSpace = NULL;
    int used = 0;
    while (*end && *end != '\n') {
        const char *next = end;
        lastSpace = *end == ' ' ? end : lastSpace;
        used += glyphOf(fonts, face, nextCharacter(&next))->advance;
        if (used > width * fonts->scale + 0.01 && end > start) {
            end = lastSpace ? lastSpace : end;
            break;
        }
        end = next;
    }
    *text = end + (*end == ' ' || *end == '\n');
    Line line = {""};
    appendBytes(&line, start, (size_t)(end - start));
    return line;
}

void drawText(Fonts *fonts, TextStyle style, Vec2 at, const char *text)
{
    Canvas *canvas = fonts->canvas;
    Face *face = faceOf(fonts, style);
    double scale = canvas->scale;
    Vec2 pen = {round(at.x * scale), round(at.y * scale) - face->middle};
    canvas->scale = 1;
    while (*text) {
        Glyph *glyph = glyphOf(fonts, face, nextCharacter(&text));
        if (!glyph->rasterised) {
            rasterise(fonts, face, glyph);
        }
        Rect box = {pen.x + minInt(0, glyph->left), pen.y, glyph->image.size.x,
                    glyph->image.size.y};
        drawImage(canvas, &glyph->image, box, style.colour, BLEND_NORMAL);
        pen.x += glyph->advance;
    }
    canvas->scale = scale;
}

void drawOutlinedText(Fonts *fonts, TextStyle style, Vec2 centre, const char *text)
{
    Vec2 at = {centre.x - textWidth(fonts, style, text) / 2, centre.y};
    TextStyle edge = style;
    edge.colour = fadeColour(BLACK, style.colour.a / 255.0 * style.colour.a / 255.0 * 0.8);
    double reach = fmax(1, round(style.size / 14 * fonts->scale)) / fonts->scale;
    for (int i = 0; i < DIRECTION_COUNT; i++) {
        drawText(fonts, edge, addVec(at, scaleVec((Vec2){DIRECTIONS[i].x, DIRECTIONS[i].y}, reach)),
                 text);
    }
    drawText(fonts, style, at, text);
}
