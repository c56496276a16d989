#include "engine/art.h"

#include "data/files/image_size.h"

/* Art with fewer pixels per tile than this is treated as pixel art, and is not smoothed. */
enum { MIN_SMOOTH_TILE_SIZE = 64 };

static const Image NO_IMAGE = {.size = {1, 1}};
static const Sheet NO_SHEET = {
    .frames = &NO_IMAGE, .columns = 1, .rows = 1, .size = {1, 1}, .closeUp = &NO_SHEET};

/* loadImage(), unless the budget has no room for it. The budget may be NULL. */
static SDL_Surface *loadWithinBudget(const Files *files, const char *name, ImageBudget *budget,
                                     Diagnostics *diagnostics)
{
    Arena arena = {0};
    Bytes bytes;
    SDL_Surface *surface = NULL;
    if (readAsset(files, name, &arena, &bytes, diagnostics)) {
        int layer = findFile(files, name);
        const char *path = shownPath(files, layer, name, &arena);
        Point size = imageSize(bytes);
        bool refused =
            budget && isImageSizeAllowed(size) &&
            !(layer == 0 ? chargeGameImage : chargeImage)(budget, size, path, diagnostics);
        surface = refused ? NULL : decodeImage(bytes, path, diagnostics);
    }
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
        reportError(diagnostics, record->place,
                    "%s is %dx%d, which does not divide into %d columns and %d rows", sprite->image,
                    surface->w, surface->h, sprite->columns, sprite->rows);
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
    if (!name || layer < 0 || findFile(files, name) != layer ||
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

/* Play goes on without a close-up that cannot be read, so that is only a warning. */
static SDL_Surface *loadCloseUpFile(const Files *files, const char *file, ImageBudget *budget,
                                    Diagnostics *diagnostics)
{
    Diagnostics problems = {0};
    SDL_Surface *surface = loadWithinBudget(files, file, budget, &problems);
    for (int i = 0; i < problems.list.count; i++) {
        const Diagnostic *problem = &problems.list.items[i];
        reportWarning(diagnostics, (Place){&(Source){.path = problem->path}, 1, 1}, "%s",
                      problem->message);
    }
    freeDiagnostics(&problems);
    return surface;
}

void checkSpriteAndCloseUp(const Content *content, const char *name, ImageBudget *budget,
                           Diagnostics *diagnostics)
{
    Arena arena = {0};
    const char *closeUp = checkSheet(content, name, budget, &arena, diagnostics);
    /* Skip the game's own close-ups (layer 0): decoding them would make every check several
     * times slower. */
    if (closeUp && findFile(content->files, closeUp) > 0) {
        SDL_FreeSurface(loadCloseUpFile(content->files, closeUp, budget, diagnostics));
    }
    freeArena(&arena);
}

static const Image *cutFrames(Art *art, const SDL_Surface *surface, const Sprite *sprite,
                              Filter filter)
{
    int width = surface->w / sprite->columns;
    int height = surface->h / sprite->rows;
    int count = sprite->columns * sprite->rows;
    Image *frames = arenaAllocate(&art->arena, (size_t)count, sizeof *frames);
    for (int i = 0; i < count; i++) {
        SDL_Rect part = {i % sprite->columns * width, i / sprite->columns * height, width, height};
        frames[i] = addImage(&art->canvas->atlas, pixelsOf(surface, part), filter);
        if (frames[i].failed) {
            const Files *files = art->content->files;
            warnTextureFailed(
                shownPath(files, findFile(files, sprite->image), sprite->image, &art->arena),
                art->diagnostics);
        }
    }
    return frames;
}

static const Sheet *loadSheet(Art *art, const char *name)
{
    Sprite sprite;
    SDL_Surface *surface = loadSprite(art->content, name, &sprite, &art->budget, art->diagnostics);
    if (!surface) {
        return &NO_SHEET;
    }
    const Image *frames =
        cutFrames(art, surface, &sprite,
                  sprite.tileSize < MIN_SMOOTH_TILE_SIZE ? FILTER_CRISP : FILTER_SMOOTH);
    SDL_FreeSurface(surface);
    Sheet sheet = {frames, sprite.columns, sprite.rows,
                   scaleVec(frames->size, 1.0 / sprite.tileSize), .fps = sprite.fps};
    return arenaCopy(&art->arena, &sheet, 1, sizeof sheet);
}

static const Sheet *loadCloseUp(Art *art, const char *name, const Sheet *normal)
{
    Arena arena = {0};
    Sprite sprite = spriteNamed(art->content, name);
    Point size = {(int)normal->frames->size.x * normal->columns,
                  (int)normal->frames->size.y * normal->rows};
    const char *file =
        findCloseUp(art->content->files, sprite.image, size, &arena, art->diagnostics);
    SDL_Surface *surface =
        file ? loadCloseUpFile(art->content->files, file, &art->budget, art->diagnostics) : NULL;
    freeArena(&arena);
    if (!surface) {
        return normal;
    }
    Sheet sheet = *normal;
    sheet.frames = cutFrames(art, surface, &sprite, FILTER_SMOOTH);
    SDL_FreeSurface(surface);
    return arenaCopy(&art->arena, &sheet, 1, sizeof sheet);
}

static const Sheet *sheetAtDetail(Art *art, const char *name, const Sheet *sheet)
{
    if (art->detail == DETAIL_CLOSE && !sheet->closeUp) {
        ((Sheet *)sheet)->closeUp = loadCloseUp(art, name, sheet);
    }
    return art->detail != DETAIL_NORMAL && sheet->closeUp ? sheet->closeUp : sheet;
}

const Sheet *sheetOf(Art *art, const char *name)
{
    const Sheet *sheet = name ? tableGet(&art->sheets, name) : &NO_SHEET;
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
    freeTable(&art->sheets);
    ARRAY_FREE(&art->loaded);
    freeImageBudget(&art->budget);
    freeArena(&art->arena);
}
