/* addImage() trims an image's transparent edges, and uploads it and its successively halved
 * copies (mip levels).
 *
 * Small images share textures, called pages, by shelf packing: a page is a stack of rows, and an
 * image goes at the end of the first row that has room and about its height, or else starts a
 * new row. Nothing on a page is ever moved or removed. Each shared page also
 * has a white texel, so that plain fills can be drawn in the same batch as its images. An image
 * that would waste over half of a page gets a texture of its own size.
 *
 * A packed image is held compressed, and a level is made from it when it is first drawn. Most
 * pictures are drawn at one size or never, so this saves over half of their memory.
 * Its large levels go on cache pages. Whenever one of those is added, the ones that have fallen
 * out of use are dropped, and anything on them that is drawn again is unpacked again.
 *
 * Pixels are uploaded a strip at a time, so that no second full-size copy is needed. */
#include "engine/atlas.h"

#include <assert.h>
#include <limits.h>
#include <zstd.h>

#include "base/platform.h"
#include "base/point.h"

enum {
    STRIP_PIXELS = 1 << 18,
    TRIM_GRID = 1 << (MAX_MIP_LEVELS - 2),
    MIN_MIP_SIZE = 4,
    LARGEST_ICON = 96
};

/* The compression level that is quickest without being noticeably larger. */
enum { QUICK_LEVEL = -1 };

/* A cache page is in use if this much of it has been drawn within so many frames. */
typedef struct PageUse {
    int percent;
    unsigned frames;
} PageUse;

static const PageUse USE_WITH_ROOM = {25, 40};
static const PageUse USE_WHEN_FULL = {50, 2};

/* The cache is full when its pages have as many pixels as this many windows, of at least 1280x720.
 */
enum { FULL_CACHE_WINDOWS = 3, LEAST_WINDOW_PIXELS = 1280 * 720 };

typedef struct Shelf {
    int y, height, used;
} Shelf;

/* Images that are drawn together share pages. At the default zoom only icons use their full
 * size, so the full-size level of larger images goes on separate pages. */
typedef enum PageKind { PAGE_SMALL, PAGE_FULL_SIZE, PAGE_CRISP, PAGE_CACHE } PageKind;

/* One wide page holds all that a usual frame needs. The others are small, to waste little, and so
 * are any more of the first kind. Powers of two make texture coordinates exact. */
static const Point PAGE_SIZES[] = {[PAGE_SMALL] = {2048, 1024},
                                   [PAGE_FULL_SIZE] = {1024, 512},
                                   [PAGE_CRISP] = {1024, 1024},
                                   [PAGE_CACHE] = {1024, 512}};

typedef struct PackedLevel {
    AtlasRegion region;
    bool tried;
    unsigned lastDrawn; /* the atlas's frame */
} PackedLevel;

typedef struct AtlasPage {
    SDL_Texture *texture;
    Point size;
    PageKind kind;
    SDL_FPoint white;
    ARRAY(Shelf) shelves;
    int used; /* rows */
    unsigned firstFrame;
    ARRAY(PackedLevel *) levels; /* of the packed images that are on it */
} AtlasPage;

typedef struct PackedImage {
    Atlas *atlas;
    Point size;
    PackedLevel levels[2][MAX_MIP_LEVELS]; /* as drawn, and mirrored */
    const char *path; /* NULL unless a refused texture is still to be reported */
    Diagnostics *diagnostics;
    size_t length;
    char bytes[];
} PackedImage;

Pixels pixelsOf(const SDL_Surface *surface, SDL_Rect part)
{
    assert(surface->format->format == SDL_PIXELFORMAT_RGBA32);
    assert(part.x >= 0 && part.x + part.w <= surface->w);
    assert(part.y >= 0 && part.y + part.h <= surface->h);
    int pitch = surface->pitch / (int)sizeof(Colour);
    return (Pixels){(const Colour *)surface->pixels + part.y * pitch + part.x, part.w, part.h,
                    pitch};
}

static bool reserveOnPage(AtlasPage *page, SDL_Rect *place)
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
        bool heightFits = place->h <= shelf->height && place->h * 4 >= shelf->height * 3;
        if (heightFits && shelf->used + place->w <= page->size.x) {
            place->x = shelf->used;
            place->y = shelf->y;
            shelf->used += place->w;
            return true;
        }
    }
    return false;
}

/* On OpenGL, changing a texture's scale mode afterwards can make the next draw show it. */
static void chooseNextFilter(bool crisp)
{
    SDL_SetHintWithPriority(SDL_HINT_RENDER_SCALE_QUALITY, crisp ? "nearest" : "linear",
                            SDL_HINT_OVERRIDE);
}

SDL_Texture *createTexture(SDL_Renderer *renderer, int width, int height, bool crisp)
{
    chooseNextFilter(crisp);
    return SDL_CreateTexture(renderer, SDL_PIXELFORMAT_ARGB8888, SDL_TEXTUREACCESS_STATIC, width,
                             height);
}

SDL_Texture *createTargetTexture(SDL_Renderer *renderer, int width, int height)
{
    chooseNextFilter(true);
    return SDL_RenderTargetSupported(renderer)
               ? SDL_CreateTexture(renderer, SDL_PIXELFORMAT_RGB888, SDL_TEXTUREACCESS_TARGET,
                                   width, height)
               : NULL;
}

static void addWhiteTexel(AtlasPage *page)
{
    SDL_Rect place = {0, 0, 4, 4};
    Uint32 white[4 * 4];
    memset(white, 0xff, sizeof white);
    if (reserveOnPage(page, &place)) {
        SDL_UpdateTexture(page->texture, &place, white, 4 * sizeof *white);
        page->white = (SDL_FPoint){(float)(place.x + 2) / (float)page->size.x,
                                   (float)(place.y + 2) / (float)page->size.y};
    }
}

/* NULL if the renderer refuses. */
static AtlasPage *addPage(Atlas *atlas, Point size, PageKind kind)
{
    SDL_Texture *texture = createTexture(atlas->renderer, size.x, size.y, kind == PAGE_CRISP);
    if (!texture) {
        return NULL;
    }
    ARRAY_PUSH(
        &atlas->pages,
        (AtlasPage){.texture = texture, .size = size, .kind = kind, .firstFrame = atlas->frame});
    atlas->grown |= kind == PAGE_CACHE;
    return &atlas->pages.items[atlas->pages.count - 1];
}

static AtlasPage *reserveOnSharedPage(Atlas *atlas, SDL_Rect *place, PageKind kind)
{
    for (int i = 0; i < atlas->pages.count; i++) {
        if (atlas->pages.items[i].kind == kind && reserveOnPage(&atlas->pages.items[i], place)) {
            return &atlas->pages.items[i];
        }
    }
    Point size = PAGE_SIZES[kind];
    bool overflows = false;
    for (int i = 0; i < atlas->pages.count; i++) {
        overflows |= kind == PAGE_SMALL && atlas->pages.items[i].kind == kind;
    }
    size.y /= overflows && place->h <= size.y / 4 ? 4 : 1;
    AtlasPage *page = addPage(atlas, size, kind);
    if (page) {
        reserveOnPage(page, place);
        addWhiteTexel(page);
    }
    return page;
}

static AtlasPage *reserveWholePage(Atlas *atlas, Point size, PageKind kind)
{
    AtlasPage *page = addPage(atlas, size, kind);
    if (page) {
        page->used = size.y;
    }
    return page;
}

/* Weighted by alpha, so that transparent pixels add no colour. */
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

/* The linear filter does not weight by alpha, so each clear pixel takes its neighbours' colour. */
static void packRow(Uint32 *to, Pixels pixels, int y)
{
    const Colour *row = pixels.first + y * pixels.pitch;
    const Colour *above = y > 0 ? row - pixels.pitch : row;
    const Colour *below = y < pixels.height - 1 ? row + pixels.pitch : row;
    for (int x = 0; x < pixels.width; x++) {
        Colour colour = row[x];
        if (colour.a == 0) {
            colour = average(row[x - (x > 0)], row[x + (x < pixels.width - 1)], above[x], below[x]);
            colour.a = 0;
        }
        to[x] = packColour(colour);
    }
}

/* `place` includes the border, which is 0 or 1 pixels wide. */
static void copyToTexture(SDL_Texture *texture, SDL_Rect place, Pixels pixels, int border)
{
    int stripHeight = clampInt(STRIP_PIXELS / place.w, 1, place.h);
    Uint32 *strip = allocate((size_t)place.w * (size_t)stripHeight, sizeof *strip);
    for (int top = 0; top < place.h; top += stripHeight) {
        SDL_Rect part = {place.x, place.y + top, place.w, minInt(stripHeight, place.h - top)};
        for (int y = 0; y < part.h; y++) {
            Uint32 *row = strip + y * place.w;
            packRow(row + border, pixels, clampInt(top + y - border, 0, pixels.height - 1));
            row[0] = row[border];
            row[place.w - 1] = row[place.w - 1 - border];
        }
        SDL_UpdateTexture(texture, &part, strip, place.w * (int)sizeof *strip);
    }
    free(strip);
}

/* True if pictures of this size would fill at least half of a page. */
static bool packsWell(Point size, Point page)
{
    int filled = (page.x - page.x % size.x) * (page.y - page.y % size.y);
    return 2 * filled >= page.x * page.y;
}

/* On a shared page, a border of repeated edge pixels keeps the linear filter from bleeding the
 * neighbours in. */
static AtlasRegion upload(Atlas *atlas, Pixels pixels, PageKind kind)
{
    bool shares = packsWell((Point){pixels.width + 2, pixels.height + 2}, PAGE_SIZES[kind]);
    int border = shares ? 1 : 0;
    SDL_Rect place = {0, 0, pixels.width + 2 * border, pixels.height + 2 * border};
    const AtlasPage *page = shares ? reserveOnSharedPage(atlas, &place, kind)
                                   : reserveWholePage(atlas, (Point){place.w, place.h}, kind);
    if (!page) {
        return (AtlasRegion){0};
    }
    assert(place.x + place.w <= page->size.x && place.y + place.h <= page->size.y);
    copyToTexture(page->texture, place, pixels, border);
    float width = (float)page->size.x;
    float height = (float)page->size.y;
    return (AtlasRegion){page->texture,
                         {(float)(place.x + border) / width, (float)(place.y + border) / height,
                          (float)pixels.width / width, (float)pixels.height / height},
                         page->white};
}

static void halveRow(Colour *to, const Colour *upper, const Colour *lower, int width)
{
    for (int x = 0; x < width; x += 2) {
        int next = x + (x < width - 1);
        to[x / 2] = average(upper[x], upper[next], lower[x], lower[next]);
    }
}

/* Points `level` at a copy of half its size. That is kept in *buffer, in place of the last one. */
static void halve(Pixels *level, Colour **buffer)
{
    int width = (level->width + 1) / 2;
    int height = (level->height + 1) / 2;
    Colour *half = allocate((size_t)width * (size_t)height, sizeof *half);
    for (int y = 0; y < height; y++) {
        const Colour *row = level->first + 2 * y * level->pitch;
        halveRow(half + y * width, row, 2 * y + 1 < level->height ? row + level->pitch : row,
                 level->width);
    }
    free(*buffer);
    *buffer = half;
    *level = (Pixels){half, width, height, width};
}

/* The bounding box of the pixels that are not transparent, aligned so that it can be halved
 * evenly. */
static SDL_Rect findVisibleBounds(Pixels pixels)
{
    Point low = {pixels.width, pixels.height};
    Point high = {-1, -1};
    for (int y = 0; y < pixels.height; y++) {
        const Colour *row = pixels.first + y * pixels.pitch;
        int first = 0;
        while (first < pixels.width && row[first].a == 0) {
            first++;
        }
        if (first < pixels.width) {
            int last = pixels.width - 1;
            while (last > high.x && row[last].a == 0) {
                last--;
            }
            low = (Point){minInt(low.x, first), minInt(low.y, y)};
            high = (Point){last, y};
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

static bool isOpaque(Pixels pixels)
{
    for (int y = 0; y < pixels.height; y++) {
        for (int x = 0; x < pixels.width; x++) {
            if (pixels.first[y * pixels.pitch + x].a != 255) {
                return false;
            }
        }
    }
    return true;
}

static int longestSideAllowed(const Atlas *atlas)
{
    SDL_RendererInfo info = {0};
    SDL_GetRendererInfo(atlas->renderer, &info);
    const int limits[] = {atlas->longestSide, info.max_texture_width, info.max_texture_height};
    int side = INT_MAX;
    for (int i = 0; i < COUNT_OF(limits); i++) {
        side = limits[i] > 0 ? minInt(side, limits[i]) : side;
    }
    return side;
}

static PageKind pageKindOf(const Image *image, int level, Filter filter)
{
    bool fullSize =
        filter == FILTER_SMOOTH && level == 0 && fmax(image->size.x, image->size.y) > LARGEST_ICON;
    return filter == FILTER_CRISP ? PAGE_CRISP : fullSize ? PAGE_FULL_SIZE : PAGE_SMALL;
}

/* Trims the pixels and halves them until they fit a texture, which gives the image's first level.
 * `buffer` is as for halve(). Returns an image with no levels yet. */
static Image prepareImage(const Atlas *atlas, Pixels *pixels, Colour **buffer)
{
    Image image = {.size = {pixels->width, pixels->height}, .opaque = isOpaque(*pixels)};
    SDL_Rect visible = findVisibleBounds(*pixels);
    image.visiblePart = (Rect){visible.x / image.size.x, visible.y / image.size.y,
                               visible.w / image.size.x, visible.h / image.size.y};
    *pixels = (Pixels){pixels->first + visible.y * pixels->pitch + visible.x, visible.w, visible.h,
                       pixels->pitch};
    for (int side = longestSideAllowed(atlas); maxInt(pixels->width, pixels->height) > side;) {
        halve(pixels, buffer);
        image.halvings++;
    }
    return image;
}

static int countLevels(Pixels first, Filter filter)
{
    int count = first.width > 0;
    for (int side = minInt(first.width, first.height);
         side >= 2 * MIN_MIP_SIZE && count < MAX_MIP_LEVELS && filter != FILTER_NONE;
         side = (side + 1) / 2) {
        count++;
    }
    return count;
}

Image addImage(Atlas *atlas, Pixels pixels, Filter filter)
{
    Colour *buffer = NULL;
    Image image = prepareImage(atlas, &pixels, &buffer);
    int count = countLevels(pixels, filter);
    for (int level = 0; level < count && image.levelCount == level; level++) {
        if (level > 0) {
            halve(&pixels, &buffer);
        }
        image.levels[level] = upload(atlas, pixels, pageKindOf(&image, level, filter));
        image.levelCount += image.levels[level].texture != NULL;
    }
    free(buffer);
    image.failed = count > 0 && image.levelCount == 0;
    return image;
}

/* NULL if the compressor fails. */
static PackedImage *packPixels(Atlas *atlas, Pixels pixels)
{
    atlas->compressor = atlas->compressor ? atlas->compressor : ZSTD_createCCtx();
    if (!atlas->compressor) {
        return NULL;
    }
    size_t rowBytes = (size_t)pixels.width * sizeof(Colour);
    size_t size = rowBytes * (size_t)pixels.height;
    size_t room = ZSTD_compressBound(size);
    char *rows = allocate(size + room, 1);
    for (int y = 0; y < pixels.height; y++) {
        memcpy(rows + (size_t)y * rowBytes, pixels.first + y * pixels.pitch, rowBytes);
    }
    size_t length =
        ZSTD_compressCCtx(atlas->compressor, rows + size, room, rows, size, QUICK_LEVEL);
    PackedImage *packed = ZSTD_isError(length) ? NULL : allocate(sizeof *packed + length, 1);
    if (packed) {
        *packed = (PackedImage){atlas, {pixels.width, pixels.height}, .length = length};
        memcpy(packed->bytes, rows + size, length);
        ARRAY_PUSH(&atlas->packed, packed);
        atlas->grown = true;
    }
    free(rows);
    return packed;
}

Image addPackedImage(Atlas *atlas, Pixels pixels)
{
    Colour *buffer = NULL;
    Pixels first = pixels;
    Image image = prepareImage(atlas, &first, &buffer);
    image.levelCount = countLevels(first, FILTER_SMOOTH);
    image.packed = image.levelCount > 0 ? packPixels(atlas, first) : NULL;
    free(buffer);
    return image.packed ? image : addImage(atlas, pixels, FILTER_SMOOTH);
}

static bool isLarge(const Image *image, int level)
{
    return fmax(image->size.x, image->size.y) > LARGEST_ICON << (image->halvings + level);
}

/* Small levels are never dropped, so a second copy would cost more than it saves. */
bool canMirror(const Image *image, int level)
{
    return image->packed && isLarge(image, level);
}

static void mirrorRows(Colour *pixels, int width, int height)
{
    for (Colour *row = pixels; row < pixels + width * height; row += width) {
        for (int left = 0, right = width - 1; left < right; left++, right--) {
            Colour kept = row[left];
            row[left] = row[right];
            row[right] = kept;
        }
    }
}

static void unpackLevel(const Image *image, int level, bool mirrored)
{
    PackedImage *packed = image->packed;
    size_t count = (size_t)packed->size.x * (size_t)packed->size.y;
    Colour *buffer = allocate(count, sizeof *buffer);
    ZSTD_decompress(buffer, count * sizeof *buffer, packed->bytes, packed->length);
    Pixels pixels = {buffer, packed->size.x, packed->size.y, packed->size.x};
    for (int i = 0; i < level; i++) {
        halve(&pixels, &buffer);
    }
    if (mirrored) {
        mirrorRows(buffer, pixels.width, pixels.height);
    }
    PageKind kind = isLarge(image, level) ? PAGE_CACHE : PAGE_SMALL;
    Atlas *atlas = packed->atlas;
    PackedLevel *unpacked = &packed->levels[mirrored][level];
    *unpacked = (PackedLevel){upload(atlas, pixels, kind), .tried = true};
    free(buffer);
    for (int i = 0; i < atlas->pages.count; i++) {
        if (atlas->pages.items[i].texture == unpacked->region.texture) {
            ARRAY_PUSH(&atlas->pages.items[i].levels, unpacked);
        }
    }
    if (!unpacked->region.texture && packed->path) {
        warnTextureFailed(packed->path, packed->diagnostics);
        packed->path = NULL;
    }
}

const AtlasRegion *regionOf(const Image *image, int level, bool mirrored)
{
    assert(level >= 0 && level < image->levelCount);
    assert(!mirrored || canMirror(image, level));
    if (!image->packed) {
        return &image->levels[level];
    }
    PackedLevel *wanted = &image->packed->levels[mirrored][level];
    if (!wanted->tried) {
        unpackLevel(image, level, mirrored);
    }
    wanted->lastDrawn = image->packed->atlas->frame;
    return &wanted->region;
}

int unpackReplacement(const Image *image, const Image *larger)
{
    int pixels = 0;
    for (int mirrored = 0; mirrored < 2 && image->packed && canMirror(larger, 0); mirrored++) {
        const PackedLevel *shown = &image->packed->levels[mirrored][0];
        if (shown->tried && image->packed->atlas->frame - shown->lastDrawn <= 1) {
            const PackedImage *packed = larger->packed;
            pixels += packed->levels[mirrored][0].tried ? 0 : packed->size.x * packed->size.y;
            regionOf(larger, 0, mirrored);
        }
    }
    return pixels;
}

static void freePage(AtlasPage *page)
{
    for (int i = 0; i < page->levels.count; i++) {
        *page->levels.items[i] = (PackedLevel){0};
    }
    SDL_DestroyTexture(page->texture);
    ARRAY_FREE(&page->shelves);
    ARRAY_FREE(&page->levels);
}

static bool isCacheFull(const Atlas *atlas)
{
    int64_t pixels = 0;
    for (int i = 0; i < atlas->pages.count; i++) {
        const AtlasPage *page = &atlas->pages.items[i];
        pixels += page->kind == PAGE_CACHE ? page->size.x * page->size.y : 0;
    }
    Point window = {0, 0};
    SDL_GetRendererOutputSize(atlas->renderer, &window.x, &window.y);
    return pixels / FULL_CACHE_WINDOWS > maxInt(window.x * window.y, LEAST_WINDOW_PIXELS);
}

static double percentInUse(const Atlas *atlas, const AtlasPage *page, unsigned recent)
{
    double share = 0;
    for (int i = 0; i < page->levels.count; i++) {
        const PackedLevel *level = page->levels.items[i];
        if (atlas->frame - level->lastDrawn <= recent) {
            share += level->region.uv.w * level->region.uv.h;
        }
    }
    return 100 * share;
}

bool trimAtlas(Atlas *atlas)
{
    atlas->frame++;
    if (!atlas->grown) {
        return false;
    }
    PageUse least = isCacheFull(atlas) ? USE_WHEN_FULL : USE_WITH_ROOM;
    int before = atlas->pages.count;
    double dropped = 0; /* limits how much the next frame may have to unpack again */
    for (int i = before - 1; i >= 0; i--) {
        AtlasPage *page = &atlas->pages.items[i];
        bool old = page->kind == PAGE_CACHE && atlas->frame - page->firstFrame > least.frames;
        double inUse = old ? percentInUse(atlas, page, least.frames) : 100;
        if (dropped + inUse < least.percent) {
            dropped += inUse;
            freePage(page);
            ARRAY_REMOVE(&atlas->pages, i, 1);
        }
    }
    atlas->grown = atlas->pages.count < before;
    returnFreeMemory(); /* of dropped pages, and of the sheets that new images were cut from */
    return atlas->grown;
}

void warnTextureFailed(const char *path, Diagnostics *diagnostics)
{
    reportWarning(diagnostics, (Place){&(Source){.path = path}, 1, 1},
                  "the image is not drawn, because the graphics driver refused its texture: %s",
                  SDL_GetError());
}

void reportRefusedTextures(const Image *image, const char *path, Diagnostics *diagnostics)
{
    if (image->packed) {
        image->packed->path = path;
        image->packed->diagnostics = diagnostics;
    } else if (image->failed) {
        warnTextureFailed(path, diagnostics);
    }
}

void clearAtlas(Atlas *atlas)
{
    for (int i = 0; i < atlas->pages.count; i++) {
        freePage(&atlas->pages.items[i]);
    }
    ARRAY_FREE(&atlas->pages);
    for (int i = 0; i < atlas->packed.count; i++) {
        free(atlas->packed.items[i]);
    }
    ARRAY_FREE(&atlas->packed);
    ZSTD_freeCCtx(atlas->compressor);
    atlas->compressor = NULL;
}
