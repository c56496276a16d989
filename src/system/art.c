#include "system/art.h"

#include <SDL_image.h>

#include "content/image_size.h"
#include "content/store.h"

/* Art coarser than this many pixels a tile is taken for pixel art. */
enum { SMOOTH_FROM = 64 };

static const Image NO_IMAGE = {.size = {1, 1}};
static const Sheet NO_SHEET = {
    .frames = &NO_IMAGE, .columns = 1, .rows = 1, .size = {1, 1}, .closeUp = &NO_SHEET};

SDL_Surface *decodeImage(Bytes bytes, const char *path, Diagnostics *diagnostics)
{
    Point size = imageSize(bytes);
    if (minInt(size.x, size.y) <= 0 || maxInt(size.x, size.y) > LARGEST_IMAGE) {
        reportFileError(diagnostics, path, "expected a PNG or JPEG image within the limit of %dx%d",
                        LARGEST_IMAGE, LARGEST_IMAGE);
        return NULL;
    }
    SDL_Surface *loaded = IMG_Load_RW(SDL_RWFromConstMem(bytes.data, (int)bytes.size), 1);
    SDL_Surface *surface =
        loaded ? SDL_ConvertSurfaceFormat(loaded, SDL_PIXELFORMAT_RGBA32, 0) : NULL;
    if (!surface) {
        reportFileError(diagnostics, path, "cannot read the image: %s", SDL_GetError());
    }
    SDL_FreeSurface(loaded);
    return surface;
}

SDL_Surface *loadImage(const Files *files, const char *name, Diagnostics *diagnostics)
{
    Arena arena = {0};
    Bytes bytes;
    SDL_Surface *surface = NULL;
    if (readAsset(files, name, &arena, &bytes, diagnostics)) {
        surface =
            decodeImage(bytes, shownPath(files, findFile(files, name), name, &arena), diagnostics);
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
                               Diagnostics *diagnostics)
{
    const Record *record = findRecord(content->catalogues, CATALOGUE_SPRITES, name);
    *sprite = spriteNamed(content, name);
    SDL_Surface *surface = loadImage(content->files, sprite->image, diagnostics);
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

void checkSprite(const Content *content, const char *name, Diagnostics *diagnostics)
{
    Sprite sprite;
    SDL_Surface *surface = loadSprite(content, name, &sprite, diagnostics);
    if (surface) {
        Arena arena = {0};
        findCloseUp(content->files, sprite.image, (Point){surface->w, surface->h}, &arena,
                    diagnostics);
        freeArena(&arena);
    }
    SDL_FreeSurface(surface);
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
    }
    return frames;
}

static const Sheet *loadSheet(Art *art, const char *name)
{
    Sprite sprite;
    SDL_Surface *surface = loadSprite(art->content, name, &sprite, art->diagnostics);
    if (!surface) {
        return &NO_SHEET;
    }
    const Image *frames = cutFrames(art, surface, &sprite,
                                    sprite.tileSize < SMOOTH_FROM ? FILTER_CRISP : FILTER_SMOOTH);
    SDL_FreeSurface(surface);
    Sheet sheet = {frames, sprite.columns, sprite.rows,
                   scaleVec(frames->size, 1.0 / sprite.tileSize), .fps = sprite.fps};
    return arenaCopy(&art->arena, &sheet, 1, sizeof sheet);
}

static const Sheet *loadCloseUp(Art *art, const char *name, const Sheet *usual)
{
    Arena arena = {0};
    Sprite sprite = spriteNamed(art->content, name);
    Point size = {(int)usual->frames->size.x * usual->columns,
                  (int)usual->frames->size.y * usual->rows};
    const char *file =
        findCloseUp(art->content->files, sprite.image, size, &arena, art->diagnostics);
    SDL_Surface *surface = file ? loadImage(art->content->files, file, art->diagnostics) : NULL;
    freeArena(&arena);
    if (!surface) {
        return usual;
    }
    Sheet sheet = *usual;
    sheet.frames = cutFrames(art, surface, &sprite, FILTER_SMOOTH);
    SDL_FreeSurface(surface);
    return arenaCopy(&art->arena, &sheet, 1, sizeof sheet);
}

static const Sheet *inDetail(Art *art, const char *name, const Sheet *sheet)
{
    if (art->detail == DETAIL_CLOSE && !sheet->closeUp) {
        ((Sheet *)sheet)->closeUp = loadCloseUp(art, name, sheet);
    }
    return art->detail != DETAIL_USUAL && sheet->closeUp ? sheet->closeUp : sheet;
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
    return name ? inDetail(art, name, sheet) : sheet;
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
    freeArena(&art->arena);
}

bool savePng(SDL_Surface *surface, const char *path, Diagnostics *diagnostics)
{
    /* Encoded in memory, because SDL_image does not notice a write that fails. */
    size_t room = surface ? (size_t)surface->h * ((size_t)surface->pitch + 64) * 9 / 8 + 4096 : 1;
    char *encoded = allocate(room, 1);
    SDL_RWops *stream = SDL_RWFromMem(encoded, (int)room);
    bool saved = surface && IMG_SavePNG_RW(surface, stream, 0) == 0;
    if (saved) {
        saved = replaceFile(path, (Bytes){encoded, (size_t)SDL_RWtell(stream)}, false, diagnostics);
    } else {
        reportFileError(diagnostics, path, "cannot make the picture: %s", SDL_GetError());
    }
    SDL_RWclose(stream);
    free(encoded);
    return saved;
}
