/* A letter comes from the first of these typefaces that has it: the language's own, the role's, the
 * other roles', and the fallbacks. Only the three roles' files are read at the start. The rest are
 * read when a letter first gets that far, so English never pays for the Chinese font. */
#include "engine/fonts.h"

#include <SDL_ttf.h>

#include "content/text/letters.h"
#include "engine/typefaces/typeface.h"

enum { GLYPH_BUCKETS = 256, MAX_FONT_PIXELS = 400, MAX_EXTRA_FONT_BYTES = 32 * 1024 * 1024 };
/* An ideograph has too many strokes to be read at a smaller size. */
enum { LEGIBLE_WIDE_PIXELS = 12 };

typedef struct Glyph {
    struct Glyph *next; /* in its bucket */
    uint32_t character;
    Typeface *typeface; /* NULL if there is nothing to draw */
    unsigned number;    /* in the typeface */
    int pixels;
    double widening; /* of its strokes, in pixels */
    GlyphMetrics metrics;
    bool rasterised;
    Image image;
} Glyph;

/* One role at one pixel size, with a hash table of its glyphs. */
typedef struct Face {
    FontRole role;
    int pixels;
    int middle;    /* from the baseline to halfway up a capital */
    Glyph awaited; /* a blank, for any letter whose font is being downloaded */
    Glyph *buckets[GLYPH_BUCKETS];
} Face;

/* Where a letter comes from. */
typedef struct LetterSource {
    Typeface *typeface; /* NULL if none has it */
    bool isRegular;     /* not made for bold text or headings */
    bool isAwaited;
} LetterSource;

static Typeface *typefaceCalled(Fonts *fonts, const char *name, size_t sizeLimit)
{
    for (int i = 0; i < fonts->typefaces.count; i++) {
        if (strcmp(typefaceName(fonts->typefaces.items[i]), name) == 0) {
            return fonts->typefaces.items[i];
        }
    }
    Typeface *typeface = createTypeface(fonts->content->files, name, sizeLimit, &fonts->arena);
    ARRAY_PUSH(&fonts->typefaces, typeface);
    return typeface;
}

/* NULL if it is not installed. */
static Typeface *fallbackAt(Fonts *fonts, int index)
{
    const char *name = fonts->content->fonts.fallbacks.items[index];
    return findFile(fonts->content->files, name) < 0
               ? NULL
               : typefaceCalled(fonts, name, MAX_EXTRA_FONT_BYTES);
}

/* True if the search ends at this typeface, which may be NULL. */
static bool trySource(Fonts *fonts, LetterSource *source, Typeface *typeface, uint32_t character)
{
    TypefaceState state = typeface ? openTypeface(typeface, fonts->diagnostics) : TYPEFACE_FAILED;
    source->isAwaited = state == TYPEFACE_UNREAD;
    source->typeface = state == TYPEFACE_OPEN && glyphNumber(typeface, character) ? typeface : NULL;
    return source->isAwaited || source->typeface;
}

static LetterSource findSource(Fonts *fonts, FontRole role, uint32_t character)
{
    const LetterSource usual[] = {{.typeface = fonts->ofLanguage[role]},
                                  {.typeface = fonts->ofLanguage[FONT_TEXT], .isRegular = true},
                                  {.typeface = fonts->ofRole[role]},
                                  {.typeface = fonts->ofRole[role == FONT_TEXT ? role : FONT_BOLD]},
                                  {.typeface = fonts->ofRole[FONT_TEXT], .isRegular = true},
                                  {.typeface = fonts->ofRole[FONT_HEADING]}};
    for (int i = 0; i < COUNT_OF(usual); i++) {
        LetterSource source = usual[i];
        if (trySource(fonts, &source, usual[i].typeface, character)) {
            return source;
        }
    }
    LetterSource source = {.isRegular = true};
    for (int i = 0; i < fonts->content->fonts.fallbacks.count; i++) {
        if (trySource(fonts, &source, fallbackAt(fonts, i), character)) {
            break;
        }
    }
    return source;
}

static Face *faceOf(Fonts *fonts, TextStyle style)
{
    int pixels = clampInt((int)lround(style.size * fonts->scale), 4, MAX_FONT_PIXELS);
    for (int i = 0; i < fonts->faces.count; i++) {
        if (fonts->faces.items[i]->role == style.role && fonts->faces.items[i]->pixels == pixels) {
            return fonts->faces.items[i];
        }
    }
    Face *face = arenaAllocate(&fonts->faceArena, 1, sizeof *face);
    Typeface *latin = findSource(fonts, style.role, 'H').typeface;
    face->role = style.role;
    face->pixels = pixels;
    face->middle = (latin ? capitalHeight(latin, pixels) : pixels * 7 / 10) / 2;
    face->awaited.metrics.advance = pixels;
    ARRAY_PUSH(&fonts->faces, face);
    return face;
}

/* A letter that no font has gets the role's own mark for that, which is usually a box. */
static void measureLetter(Fonts *fonts, const Face *face, Glyph *glyph, LetterSource source)
{
    glyph->typeface = source.typeface ? source.typeface : fonts->ofRole[face->role];
    if (!glyph->typeface) {
        return;
    }
    int larger = minInt(LEGIBLE_WIDE_PIXELS, (face->pixels * 5 + 2) / 4);
    glyph->pixels = isWideLetter(glyph->character) ? maxInt(face->pixels, larger) : face->pixels;
    glyph->number = glyphNumber(glyph->typeface, glyph->character);
    glyph->metrics = measureGlyph(glyph->typeface, glyph->pixels, glyph->character);
    if (source.typeface && source.isRegular && face->role != FONT_TEXT) {
        glyph->widening = glyph->pixels / 30.0;
        glyph->metrics.advance += (int)glyph->widening;
    }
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
    Glyph glyph = {.next = *bucket, .character = character};
    if (!isInvisibleLetter(character)) {
        LetterSource source = findSource(fonts, face->role, character);
        if (source.isAwaited) {
            return &face->awaited;
        }
        measureLetter(fonts, face, &glyph, source);
    }
    *bucket = arenaCopy(&fonts->faceArena, &glyph, 1, sizeof glyph);
    return *bucket;
}

static void rasterise(Fonts *fonts, Glyph *glyph)
{
    SDL_Surface *surface = glyph->typeface ? renderGlyph(glyph->typeface, glyph->pixels,
                                                         glyph->character, glyph->widening)
                                           : NULL;
    if (surface) {
        Pixels pixels = pixelsOf(surface, (SDL_Rect){0, 0, surface->w, surface->h});
        glyph->image = addImage(&fonts->canvas->atlas, pixels, FILTER_NONE);
    }
    glyph->rasterised = true;
    SDL_FreeSurface(surface);
}

bool openFonts(Fonts *fonts, const Content *content, Canvas *canvas, Diagnostics *diagnostics)
{
    *fonts = (Fonts){.content = content, .canvas = canvas, .diagnostics = diagnostics, .scale = 1};
    TTF_Init();
    bool good = true;
    for (FontRole role = FONT_TEXT; role < FONT_ROLE_COUNT; role++) {
        Typeface *typeface = typefaceCalled(fonts, content->fonts.files[role], MAX_ASSET_BYTES);
        bool opens = openTypeface(typeface, diagnostics) == TYPEFACE_OPEN;
        fonts->ofRole[role] = opens ? typeface : NULL;
        good &= opens;
    }
    return good;
}

void useFontsOfLanguage(Fonts *fonts, const Strings *strings)
{
    for (FontRole role = FONT_TEXT; role < FONT_ROLE_COUNT; role++) {
        const char *name = tableGet(&strings->fonts, FONT_ROLE_NAMES[role]);
        Typeface *typeface = name ? typefaceCalled(fonts, name, MAX_EXTRA_FONT_BYTES) : NULL;
        if (typeface != fonts->ofLanguage[role]) {
            fonts->ofLanguage[role] = typeface;
            ARRAY_FREE(&fonts->faces);
            freeArena(&fonts->faceArena);
        }
    }
}

static void checkTypeface(Typeface *typeface, Diagnostics *diagnostics)
{
    for (uint32_t character = '!'; character <= '~'; character++) {
        SDL_Surface *drawn = renderGlyph(typeface, LEGIBLE_WIDE_PIXELS, character, 0);
        if (!drawn && glyphNumber(typeface, character)) {
            reportWarning(diagnostics, (Place){&(Source){.path = typefacePath(typeface)}, 1, 1},
                          "the font cannot draw '%c': %s", (char)character, TTF_GetError());
            return;
        }
        SDL_FreeSurface(drawn);
    }
}

void checkGlyphs(Fonts *fonts)
{
    for (int i = 0; i < fonts->content->fonts.fallbacks.count; i++) {
        fallbackAt(fonts, i);
    }
    for (int i = 0; i < fonts->typefaces.count; i++) {
        if (openTypeface(fonts->typefaces.items[i], fonts->diagnostics) == TYPEFACE_OPEN) {
            checkTypeface(fonts->typefaces.items[i], fonts->diagnostics);
        }
    }
}

bool canDrawLetter(Fonts *fonts, uint32_t character)
{
    return character <= ' ' || isInvisibleLetter(character) ||
           findSource(fonts, FONT_TEXT, character).typeface;
}

void closeFonts(Fonts *fonts)
{
    for (int i = 0; i < fonts->typefaces.count; i++) {
        closeTypeface(fonts->typefaces.items[i]);
    }
    ARRAY_FREE(&fonts->typefaces);
    ARRAY_FREE(&fonts->faces);
    freeArena(&fonts->faceArena);
    freeArena(&fonts->arena);
    TTF_Quit();
}

/* Walks along a line of text. */
typedef struct Pen {
    Face *face;
    Glyph *glyph;    /* the last that was taken, or NULL */
    int left, right; /* of that glyph, in pixels from the start of the line */
} Pen;

static void takeGlyph(Fonts *fonts, Pen *pen, const char **text)
{
    const Glyph *last = pen->glyph;
    Glyph *glyph = glyphOf(fonts, pen->face, nextCharacter(text));
    /* Kerning a space would run words together at small sizes. */
    bool isKerned = last && last->typeface && last->typeface == glyph->typeface &&
                    last->character != ' ' && glyph->character != ' ';
    pen->left =
        pen->right +
        (isKerned ? kerningBetween(last->typeface, last->pixels, last->number, glyph->number) : 0);
    pen->right = pen->left + glyph->metrics.advance;
    pen->glyph = glyph;
}

double textWidth(Fonts *fonts, TextStyle style, const char *text)
{
    Pen pen = {.face = faceOf(fonts, style)};
    while (*text) {
        takeGlyph(fonts, &pen, &text);
    }
    return pen.right / fonts->scale;
}

Line takeLine(Fonts *fonts, TextStyle style, const char **text, double width)
{
    Pen pen = {.face = faceOf(fonts, style)};
    const char *start = *text;
    const char *end = start;
    while (*end && *end != '\n') {
        const char *next = end;
        takeGlyph(fonts, &pen, &next);
        bool isFull = pen.right > width * fonts->scale + 0.01 || next - start >= (int)sizeof(Line);
        if (isFull && end > start) {
            end = findLineBreak(start, end);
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
    Pen pen = {.face = faceOf(fonts, style)};
    double scale = canvas->scale;
    Vec2 start = {round(at.x * scale), round(at.y * scale) + pen.face->middle};
    canvas->scale = 1;
    while (*text) {
        takeGlyph(fonts, &pen, &text);
        Glyph *glyph = pen.glyph;
        if (!glyph->rasterised) {
            rasterise(fonts, glyph);
        }
        Rect box = {start.x + pen.left + glyph->metrics.corner.x, start.y + glyph->metrics.corner.y,
                    glyph->image.size.x, glyph->image.size.y};
        drawImage(canvas, &glyph->image, box, style.colour, BLEND_NORMAL);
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
