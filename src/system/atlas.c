#include "system/atlas.h"

#include "base/point.h"

enum {
    LARGEST_PAGE = 4096,
    TRIM_GRID = 1 << (MAX_LEVELS - 2),
    SMALLEST_LEVEL = 4,
    LARGEST_ICON = 96
};

typedef struct Shelf {
    int y, height, used;
} Shelf;

/* What is drawn together is kept together. At the usual zoom, only icons are at their full size. */
typedef enum PageKind { PAGE_SMALL, PAGE_FULL_SIZE, PAGE_CRISP } PageKind;

/* One wide page holds all that a usual frame needs. The others are small, to waste little. */
static const Point PAGE_SIZES[] = {
    [PAGE_SMALL] = {2048, 1024}, [PAGE_FULL_SIZE] = {1024, 512}, [PAGE_CRISP] = {1024, 1024}};

typedef struct AtlasPage {
    SDL_Texture *texture;
    Point size;
    PageKind kind;
    SDL_FPoint white;
    ARRAY(Shelf) shelves;
    int used; /* rows */
} AtlasPage;

Pixels pixelsOf(const SDL_Surface *surface, SDL_Rect part)
{
    int pitch = surface->pitch / (int)sizeof(Colour);
    return (Pixels){(const Colour *)surface->pixels + part.y * pitch + part.x, part.w, part.h,
                    pitch};
}

static bool findRoom(AtlasPage *page, SDL_Rect *place)
{
    for (int i = 0; i <= page->shelves.count; i++) {
        if (i == page->shelves.count) {
            if (page->used + place->h > page->size.y || place->w > page->size.x) {
                break;
            }
            ARRAY_PUSH(&page->shelves, (Shelf){page->used, place->h, 0});
            page->used += place->h;
        }
        Shelf *shelf = &page->shelves.items[i];
        bool snug = place->h <= shelf->height && place->h * 4 >= shelf->height * 3;
        if (snug && shelf->used + place->w <= page->size.x) {
            place->x = shelf->used;
            place->y = shelf->y;
            shelf->used += place->w;
            return true;
        }
    }
    return false;
}

/* A power of two makes texture coordinates exact. */
static int pageLength(int usual, int needed)
{
    int length = usual;
    while (length < needed && length < LARGEST_PAGE) {
        length *= 2;
    }
    return maxInt(length, needed);
}

SDL_Texture *createTexture(SDL_Renderer *renderer, int width, int height, bool crisp)
{
    /* On OpenGL, changing a texture's scale mode afterwards can make the next draw show it. */
    SDL_SetHintWithPriority(SDL_HINT_RENDER_SCALE_QUALITY, crisp ? "nearest" : "linear",
                            SDL_HINT_OVERRIDE);
    return SDL_CreateTexture(renderer, SDL_PIXELFORMAT_ARGB8888, SDL_TEXTUREACCESS_STATIC, width,
                             height);
}

static void addWhiteTexel(AtlasPage *page)
{
    SDL_Rect place = {0, 0, 4, 4};
    Uint32 white[4 * 4];
    memset(white, 0xff, sizeof white);
    if (findRoom(page, &place)) {
        SDL_UpdateTexture(page->texture, &place, white, 4 * sizeof *white);
        page->white = (SDL_FPoint){(float)(place.x + 2) / (float)page->size.x,
                                   (float)(place.y + 2) / (float)page->size.y};
    }
}

static AtlasPage *reserve(Atlas *atlas, SDL_Rect *place, PageKind kind)
{
    for (int i = 0; i < atlas->pages.count; i++) {
        if (atlas->pages.items[i].kind == kind && findRoom(&atlas->pages.items[i], place)) {
            return &atlas->pages.items[i];
        }
    }
    Point usual = PAGE_SIZES[kind];
    AtlasPage page = {.size = {pageLength(usual.x, place->w), pageLength(usual.y, place->h)},
                      .kind = kind};
    page.texture = createTexture(atlas->renderer, page.size.x, page.size.y, kind == PAGE_CRISP);
    if (!page.texture) {
        return NULL;
    }
    findRoom(&page, place);
    addWhiteTexel(&page);
    ARRAY_PUSH(&atlas->pages, page);
    return &atlas->pages.items[atlas->pages.count - 1];
}

/* A border of repeated edge pixels keeps the linear filter from bleeding the neighbours in. */
static Cell upload(Atlas *atlas, Pixels pixels, PageKind kind)
{
    SDL_Rect place = {0, 0, pixels.width + 2, pixels.height + 2};
    const AtlasPage *page = reserve(atlas, &place, kind);
    if (!page) {
        return (Cell){0};
    }
    Uint32 *bordered = allocate((size_t)place.w * (size_t)place.h, sizeof *bordered);
    for (int y = 0; y < place.h; y++) {
        const Colour *from = pixels.first + clampInt(y - 1, 0, pixels.height - 1) * pixels.pitch;
        Uint32 *row = bordered + y * place.w;
        for (int x = 0; x < pixels.width; x++) {
            row[x + 1] = packColour(from[x]);
        }
        row[0] = row[1];
        row[pixels.width + 1] = row[pixels.width];
    }
    SDL_UpdateTexture(page->texture, &place, bordered, place.w * (int)sizeof *bordered);
    free(bordered);
    float width = (float)page->size.x;
    float height = (float)page->size.y;
    return (Cell){page->texture,
                  {(float)(place.x + 1) / width, (float)(place.y + 1) / height,
                   (float)pixels.width / width, (float)pixels.height / height},
                  page->white};
}

/* Weighted by alpha, so that the colour of transparent pixels does not seep in. */
static inline Colour average(Colour a, Colour b, Colour c, Colour d)
{
    int weight = a.a + b.a + c.a + d.a;
    if (weight == 0) {
        return (Colour){0};
    }
    return (Colour){(uint8_t)((a.r * a.a + b.r * b.a + c.r * c.a + d.r * d.a) / weight),
                    (uint8_t)((a.g * a.a + b.g * b.a + c.g * c.a + d.g * d.a) / weight),
                    (uint8_t)((a.b * a.a + b.b * b.a + c.b * c.a + d.b * d.a) / weight),
                    (uint8_t)((weight + 2) / 4)};
}

/* The linear filter does not weight by alpha, so lend each clear pixel a neighbour's colour. */
static void bleedColours(Colour *pixels, int width, int height)
{
    for (int y = 0; y < height; y++) {
        Colour *row = pixels + y * width;
        const Colour *above = y > 0 ? row - width : row;
        const Colour *below = y < height - 1 ? row + width : row;
        for (int x = 0; x < width; x++) {
            if (row[x].a == 0) {
                row[x] = average(row[x - (x > 0)], row[x + (x < width - 1)], above[x], below[x]);
                row[x].a = 0;
            }
        }
    }
}

static void halveRow(Colour *to, const Colour *upper, const Colour *lower, int width)
{
    for (int x = 0; x < width; x += 2) {
        int next = x + (x < width - 1);
        to[x / 2] = average(upper[x], upper[next], lower[x], lower[next]);
    }
}

/* A copy at 1/shrink of the size, where shrink is 1 or 2. The caller frees it. */
static Pixels resample(Pixels from, int shrink)
{
    Pixels to = {.width = (from.width + shrink - 1) / shrink,
                 .height = (from.height + shrink - 1) / shrink};
    Colour *pixels = allocate((size_t)to.width * (size_t)to.height, sizeof *pixels);
    for (int y = 0; y < to.height; y++) {
        const Colour *row = from.first + y * shrink * from.pitch;
        if (shrink == 1) {
            memcpy(pixels + y * to.width, row, (size_t)to.width * sizeof *row);
        } else {
            halveRow(pixels + y * to.width, row, 2 * y + 1 < from.height ? row + from.pitch : row,
                     from.width);
        }
    }
    bleedColours(pixels, to.width, to.height);
    to.first = pixels;
    to.pitch = to.width;
    return to;
}

/* The box round all that is not transparent, on a grid that halves evenly. */
static SDL_Rect findInk(Pixels pixels, bool *opaque)
{
    Point low = {pixels.width, pixels.height};
    Point high = {-1, -1};
    *opaque = true;
    for (int y = 0; y < pixels.height; y++) {
        for (int x = 0; x < pixels.width; x++) {
            uint8_t alpha = pixels.first[y * pixels.pitch + x].a;
            *opaque &= alpha == 255;
            if (alpha > 0) {
                low = (Point){minInt(low.x, x), minInt(low.y, y)};
                high = (Point){maxInt(high.x, x), y};
            }
        }
    }
    if (high.x < 0) {
        return (SDL_Rect){0};
    }
    low = (Point){low.x / TRIM_GRID * TRIM_GRID, low.y / TRIM_GRID * TRIM_GRID};
    return (SDL_Rect){low.x, low.y,
                      minInt(pixels.width, (high.x / TRIM_GRID + 1) * TRIM_GRID) - low.x,
                      minInt(pixels.height, (high.y / TRIM_GRID + 1) * TRIM_GRID) - low.y};
}

Image addImage(Atlas *atlas, Pixels pixels, Filter filter)
{
    Image image = {.size = {pixels.width, pixels.height}};
    SDL_Rect ink = findInk(pixels, &image.opaque);
    if (ink.w == 0) {
        return image;
    }
    image.inked = (Rect){ink.x / image.size.x, ink.y / image.size.y, ink.w / image.size.x,
                         ink.h / image.size.y};
    Pixels level = resample(
        (Pixels){pixels.first + ink.y * pixels.pitch + ink.x, ink.w, ink.h, pixels.pitch}, 1);
    for (;;) {
        bool fullSize = filter == FILTER_SMOOTH && image.levelCount == 0 &&
                        maxInt(pixels.width, pixels.height) > LARGEST_ICON;
        image.levels[image.levelCount] = upload(atlas, level,
                                                filter == FILTER_CRISP ? PAGE_CRISP
                                                : fullSize             ? PAGE_FULL_SIZE
                                                                       : PAGE_SMALL);
        if (!image.levels[image.levelCount].texture || ++image.levelCount == MAX_LEVELS ||
            filter == FILTER_NONE || minInt(level.width, level.height) < 2 * SMALLEST_LEVEL) {
            break;
        }
        Pixels half = resample(level, 2);
        free((void *)level.first);
        level = half;
    }
    free((void *)level.first);
    return image;
}

void clearAtlas(Atlas *atlas)
{
    for (int i = 0; i < atlas->pages.count; i++) {
        SDL_DestroyTexture(atlas->pages.items[i].texture);
        ARRAY_FREE(&atlas->pages.items[i].shelves);
    }
    ARRAY_FREE(&atlas->pages);
}
