#include "engine/art.h"

#include "base/number.h"
#include "data/files/image_size.h"
#include "engine/host/host.h"
#include "engine/image_decoder.h"

/* Art with fewer pixels per tile than this is treated as pixel art, and is not smoothed. */
enum { MIN_SMOOTH_TILE_SIZE = 64 };

/* Smaller frames are not worth keeping compressed. */
enum { MIN_PACKED_SIZE = 64 };

/* How much of a close-up goes into the atlas in one frame of play. */
enum { PIXELS_PER_FRAME = 300000 };
/* Unpacking a pixel takes as long as cutting this many. */
enum { UNPACKING_COST = 2 };

/* A close-up is decoded on another thread, and then cut into the atlas a few frames at a time. */
typedef struct CloseUpLoad {
    Sheet *normal;
    Sprite sprite;
    Arena file;
    ImageDecoder decoder;
    bool decoding;
    SDL_Surface *surface; /* NULL until it is decoded, and if there is none */
    Image *frames;
    int framesCut;
} CloseUpLoad;

static const Image NO_IMAGE = {.size = {1, 1}};
static const Sheet NO_SHEET = {
    .frames = &NO_IMAGE, .columns = 1, .rows = 1, .size = {1, 1}, .closeUp = &NO_SHEET};

/* Reads an image's file, and returns its path for messages; or NULL if it cannot be read, or the
 * budget has no room for it. The budget may be NULL. */
static const char *readWithinBudget(const Files *files, const char *name, ImageBudget *budget,
                                    Arena *arena, Bytes *bytes, Diagnostics *diagnostics)
{
    if (!readAsset(files, name, arena, bytes, diagnostics)) {
        return NULL;
    }
    int layer = findFile(files, name);
    const char *path = shownPath(files, layer, name, arena);
    Point size = imageSize(*bytes);
    bool refused = budget && isImageSizeAllowed(size) &&
                   !(layer == 0 ? chargeGameImage : chargeImage)(budget, size, path, diagnostics);
    return refused ? NULL : path;
}

static SDL_Surface *loadWithinBudget(const Files *files, const char *name, ImageBudget *budget,
                                     Diagnostics *diagnostics)
{
    Arena arena = {0};
    Bytes bytes;
    const char *path = readWithinBudget(files, name, budget, &arena, &bytes, diagnostics);
    SDL_Surface *surface = path ? decodeImage(bytes, path, diagnostics) : NULL;
    freeArena(&arena);
    return surface;
}

/* An image with no entry in sprites.yaml is one still frame. */
static Sprite spriteNamed(const Content *content, const char *name)
{
    const Sprite *sprite = findData(content, CATALOGUE_SPRITES, name);
    return sprite ? *sprite : (Sprite){.image = name, .columns = 1, .rows = 1};
}

/* Fills in `sprite`. An image with no entry is a tile wide. */
static SDL_Surface *loadSprite(const Content *content, const char *name, Sprite *sprite,
                               ImageBudget *budget, Diagnostics *diagnostics)
{
    const Record *record = findRecord(content->catalogues, CATALOGUE_SPRITES, name);
    *sprite = spriteNamed(content, name);
    SDL_Surface *surface = loadWithinBudget(content->files, sprite->image, budget, diagnostics);
    if (surface && !record) {
        sprite->tileSize = surface->w;
    } else if (surface && (surface->w % sprite->columns != 0 || surface->h % sprite->rows != 0)) {
        reportError(diagnostics, record->place, "%s is %dx%d, which does not divide into %s and %s",
                    sprite->image, surface->w, surface->h, counted(sprite->columns, "column").text,
                    counted(sprite->rows, "row").text);
        SDL_FreeSurface(surface);
        surface = NULL;
    }
    return surface;
}

/* The file of the image's close-up, or NULL. It must come from the same mod as the image, so that a
 * mod which repaints a sprite does not get the game's art back on zooming in. */
static const char *findCloseUp(const Files *files, const char *image, Point size, Arena *arena,
                               Diagnostics *diagnostics)
{
    const char *dot = strrchr(image, '.');
    const char *name = dot ? arenaFormat(arena, "%.*s@2x%s", (int)(dot - image), image, dot) : NULL;
    int layer = findFile(files, image);
    Bytes bytes;
    if (!name || layer < 0 || findFile(files, name) != layer || !hasArrived(files, name) ||
        !readAsset(files, name, arena, &bytes, diagnostics)) {
        return NULL;
    }
    Point found = imageSize(bytes);
    if (found.x != 2 * size.x || found.y != 2 * size.y) {
        reportFileError(diagnostics, shownPath(files, layer, name, arena),
                        "expected an image of %dx%d, twice the size of %s", 2 * size.x, 2 * size.y,
                        image);
        return NULL;
    }
    return name;
}

/* Returns the file of its close-up, or NULL. */
static const char *checkSheet(const Content *content, const char *name, ImageBudget *budget,
                              Arena *arena, Diagnostics *diagnostics)
{
    Sprite sprite;
    SDL_Surface *surface = loadSprite(content, name, &sprite, budget, diagnostics);
    if (!surface) {
        return NULL;
    }
    Point size = {surface->w, surface->h};
    SDL_FreeSurface(surface);
    return findCloseUp(content->files, sprite.image, size, arena, diagnostics);
}

void checkSprite(const Content *content, const char *name, Diagnostics *diagnostics)
{
    Arena arena = {0};
    checkSheet(content, name, NULL, &arena, diagnostics);
    freeArena(&arena);
}

/* Play goes on without a close-up that cannot be read, so its problems are only warnings. Frees
 * `problems`. */
static void warnOfCloseUp(Diagnostics *problems, Diagnostics *diagnostics)
{
    for (int i = 0; i < problems->list.count; i++) {
        const Diagnostic *problem = &problems->list.items[i];
        reportWarning(diagnostics, (Place){&(Source){.path = problem->path}, 1, 1}, "%s",
                      problem->message);
    }
    freeDiagnostics(problems);
}

void checkSpriteAndCloseUp(const Content *content, const char *name, ImageBudget *budget,
                           Diagnostics *diagnostics)
{
    Arena arena = {0};
    const char *closeUp = checkSheet(content, name, budget, &arena, diagnostics);
    /* Skip the game's own close-ups (layer 0): decoding them would make every check several
     * times slower. */
    if (closeUp && findFile(content->files, closeUp) > 0) {
        Diagnostics problems = {0};
        SDL_FreeSurface(loadWithinBudget(content->files, closeUp, budget, &problems));
        warnOfCloseUp(&problems, diagnostics);
    }
    freeArena(&arena);
}

static Image cutFrame(Art *art, const SDL_Surface *surface, const Sprite *sprite, int index,
                      Filter filter)
{
    int width = surface->w / sprite->columns;
    int height = surface->h / sprite->rows;
    SDL_Rect part = {index % sprite->columns * width, index / sprite->columns * height, width,
                     height};
    bool packs = filter == FILTER_SMOOTH && maxInt(width, height) >= MIN_PACKED_SIZE;
    Image frame = packs ? addPackedImage(&art->canvas->atlas, pixelsOf(surface, part))
                        : addImage(&art->canvas->atlas, pixelsOf(surface, part), filter);
    if (frame.failed || (frame.packed && index == 0)) {
        const Files *files = art->content->files;
        reportRefusedTextures(
            &frame, shownPath(files, findFile(files, sprite->image), sprite->image, &art->arena),
            art->diagnostics);
    }
    return frame;
}

/* `other`, unless a later mod has repainted the sprite: its art must not give way to the old. */
static const char *matchingSprite(const Content *content, const Sprite *sprite, const char *other)
{
    return other && findFile(content->files, spriteNamed(content, other).image) >=
                        findFile(content->files, sprite->image)
               ? other
               : NULL;
}

static const Sheet *loadSheet(Art *art, const char *name)
{
    Sprite sprite;
    SDL_Surface *surface = loadSprite(art->content, name, &sprite, &art->budget, art->diagnostics);
    if (!surface) {
        return &NO_SHEET;
    }
    int count = sprite.columns * sprite.rows;
    Image *frames = arenaAllocate(&art->arena, (size_t)count, sizeof *frames);
    for (int i = 0; i < count; i++) {
        frames[i] = cutFrame(art, surface, &sprite, i,
                             sprite.tileSize < MIN_SMOOTH_TILE_SIZE ? FILTER_CRISP : FILTER_SMOOTH);
    }
    SDL_FreeSurface(surface);
    Sheet sheet = {frames,
                   sprite.columns,
                   sprite.rows,
                   scaleVec(frames->size, 1.0 / sprite.tileSize),
                   .fps = sprite.fps,
                   .joined = matchingSprite(art->content, &sprite, sprite.joined),
                   .block = matchingSprite(art->content, &sprite, sprite.block)};
    return arenaCopy(&art->arena, &sheet, 1, sizeof sheet);
}

static CloseUpLoad *startCloseUp(Art *art, const char *name)
{
    const Files *files = art->content->files;
    CloseUpLoad *load = allocate(1, sizeof *load);
    load->normal = tableGet(&art->sheets, name);
    load->sprite = spriteNamed(art->content, name);
    Point size = {(int)load->normal->frames->size.x * load->normal->columns,
                  (int)load->normal->frames->size.y * load->normal->rows};
    const char *file = findCloseUp(files, load->sprite.image, size, &load->file, art->diagnostics);
    Diagnostics problems = {0};
    Bytes bytes;
    const char *path =
        file ? readWithinBudget(files, file, &art->budget, &load->file, &bytes, &problems) : NULL;
    warnOfCloseUp(&problems, art->diagnostics);
    if (path) {
        startDecoding(&load->decoder, bytes, path);
        load->decoding = true;
    }
    return load;
}

static void awaitDecoder(CloseUpLoad *load, Diagnostics *diagnostics)
{
    if (load->decoding) {
        Diagnostics problems = {0};
        load->surface = finishDecoding(&load->decoder, &problems);
        load->decoding = false;
        warnOfCloseUp(&problems, diagnostics);
    }
}

/* Cuts frames until `pixels` are used up. Returns true once there are no more. */
static bool cutCloseUp(Art *art, CloseUpLoad *load, int64_t *pixels, bool waits)
{
    int count = load->sprite.columns * load->sprite.rows;
    if (!load->frames) {
        load->frames = arenaAllocate(&art->arena, (size_t)count, sizeof(Image));
    }
    /* Counts as a use of what is unpacked already, so that the atlas keeps it. */
    for (int i = 0; i < load->framesCut; i++) {
        unpackReplacement(&load->normal->frames[i], &load->frames[i]);
    }
    for (; load->framesCut < count; load->framesCut++) {
        if (*pixels <= 0) {
            return false;
        }
        load->frames[load->framesCut] =
            cutFrame(art, load->surface, &load->sprite, load->framesCut, FILTER_SMOOTH);
        *pixels -= load->surface->w * load->surface->h / count;
        *pixels -= UNPACKING_COST * unpackReplacement(&load->normal->frames[load->framesCut],
                                                      &load->frames[load->framesCut]);
    }
    /* The frame that first shows it may have much to redraw, so it gets no other work. */
    if (!waits && *pixels < PIXELS_PER_FRAME) {
        return false;
    }
    *pixels = waits ? *pixels : 0;
    Sheet sheet = *load->normal;
    sheet.frames = load->frames;
    load->normal->closeUp = arenaCopy(&art->arena, &sheet, 1, sizeof sheet);
    return true;
}

static void endCloseUp(Art *art)
{
    awaitDecoder(art->loading, art->diagnostics);
    SDL_FreeSurface(art->loading->surface);
    freeArena(&art->loading->file);
    free(art->loading);
    art->loading = NULL;
    ARRAY_REMOVE(&art->wanted, 0, 1);
}

static void loadCloseUps(Art *art, bool waits)
{
    int64_t pixels = waits ? INT64_MAX : PIXELS_PER_FRAME;
    while (art->wanted.count > 0) {
        art->loading = art->loading ? art->loading : startCloseUp(art, art->wanted.items[0]);
        CloseUpLoad *load = art->loading;
        if (load->decoding && !waits && !isDecoded(&load->decoder)) {
            return;
        }
        awaitDecoder(load, art->diagnostics);
        if (load->surface && !cutCloseUp(art, load, &pixels, waits)) {
            return;
        }
        endCloseUp(art);
    }
}

void continueCloseUps(Art *art)
{
    loadCloseUps(art, false);
}

static bool hasCloseUpArrived(const Content *content, const char *name)
{
    Line file = findVariant(content->files, spriteNamed(content, name).image, "2x");
    return !*file.text || hasArrived(content->files, file.text);
}

static const Sheet *sheetAtDetail(Art *art, const char *name, const Sheet *sheet)
{
    if (art->detail >= DETAIL_CLOSE_WHEN_READY && !sheet->closeUp &&
        hasCloseUpArrived(art->content, name)) {
        ((Sheet *)sheet)->closeUp = sheet;
        ARRAY_PUSH(&art->wanted, arenaString(&art->arena, name));
    }
    if (art->detail == DETAIL_CLOSE) {
        loadCloseUps(art, true);
    }
    return art->detail != DETAIL_NORMAL && sheet->closeUp ? sheet->closeUp : sheet;
}

const Sheet *sheetOf(Art *art, const char *name)
{
    const Sheet *sheet = name ? tableGet(&art->sheets, name) : &NO_SHEET;
    if (!sheet && !hasArrived(art->content->files, spriteNamed(art->content, name).image)) {
        return &NO_SHEET;
    }
    if (!sheet) {
        sheet = loadSheet(art, name);
        name = arenaString(&art->arena, name);
        tableSet(&art->sheets, name, (void *)sheet);
        if (sheet != &NO_SHEET) {
            ARRAY_PUSH(&art->loaded, name);
        }
    }
    return name ? sheetAtDetail(art, name, sheet) : sheet;
}

const Image *imageOf(Art *art, const char *name)
{
    return sheetOf(art, name)->frames;
}

const Image *frameOf(const Sheet *sheet, unsigned index)
{
    return &sheet->frames[index % (unsigned)(sheet->columns * sheet->rows)];
}

void clearArt(Art *art)
{
    if (art->loading) {
        endCloseUp(art);
    }
    ARRAY_FREE(&art->wanted);
    freeTable(&art->sheets);
    ARRAY_FREE(&art->loaded);
    freeImageBudget(&art->budget);
    freeArena(&art->arena);
}
