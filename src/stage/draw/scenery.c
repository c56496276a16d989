/* The ground is drawn as several layers, each with a function that picks the picture for a cell.
 * A wall tile with floor below it on screen is a "face", seen from the front; any other wall
 * tile is a "cap", seen from above. The rims of caps and patches of terrain are picked for each
 * quarter of a tile, from its neighbours. Variation comes from a hash of the position, so
 * nothing is stored.
 *
 * A map from Tiled draws its own art, except on tiles whose terrain has changed. Those get the
 * map's ground from the nearest floor, and the theme's layers over that. */
#include "stage/draw/scenery.h"

#include "base/hash.h"
#include "engine/tile_layer.h"
#include "stage/draw/figures.h"
#include "stage/ground/joins.h"

/* Directions on screen, as in DIRECTIONS. */
enum { ABOVE, RIGHT, BELOW, LEFT };

/* The frames of a theme's trim. */
enum {
    TRIM_COPING,
    TRIM_LEFT_END,
    TRIM_RIGHT_END,
    TRIM_SHADOW_ABOVE,
    TRIM_SHADOW_LEFT,
    TRIM_SHADOW_RIGHT,
    TRIM_COUNT
};

/* Cosmetic choices, each with its own noise. */
enum { SALT_VARIANT, SALT_DECOR, SALT_FEATURE, SALT_TORCH };

/* How far a changed tile of a Tiled map looks for floor to copy. */
enum { GROUND_SEARCH_RADIUS = 3 };

/* In tiles: how far a torch lights the ground, and the width of the glow that flickers around a
 * flame. */
#define TORCH_RADIUS 3.9
#define FLICKER_SIZE 2.2

typedef struct SceneryPainter {
    const Scenery *scenery;
    int facing;
    const Sheet *floor, *face, *top, *rim, *trim, *rock, *decor;
    int trimFrame;
} SceneryPainter;

unsigned tileNoise(Point tile, unsigned salt)
{
    return (unsigned)hashNumber(salt, (uint64_t)tile.x * (UINT64_C(1) << 32) | (uint32_t)tile.y);
}

const Image *frameForTile(const Scenery *scenery, const Sheet *sheet, Point tile)
{
    return frameOf(sheet, tileNoise(tile, SALT_VARIANT) +
                              (unsigned)fmod(scenery->seconds * sheet->fps, 1e6));
}

bool isThemed(const Scenery *scenery, Point tile)
{
    return scenery->ownArt ? hasNewTerrain(scenery->battle, tile)
                           : isTileKnown(scenery->battle, tile);
}

static bool isRevealed(const SceneryPainter *painter, Point tile)
{
    return isThemed(painter->scenery, tile);
}

/* An unexplored tile counts as wall, so that a wall's shape does not reveal what is behind it.
 * Beside a map's own art, the theme's walls stand alone. */
static bool isWall(const SceneryPainter *painter, Point tile)
{
    return isRevealed(painter, tile)
               ? terrainAt(painter->scenery->battle, tile)->style == STYLE_WALL
               : !painter->scenery->ownArt;
}

/* The art that is drawn over the theme's wall on this tile, such as cracks; or NULL. */
static const char *wallSprite(const SceneryPainter *painter, Point tile)
{
    return isRevealed(painter, tile) && isWall(painter, tile)
               ? terrainAt(painter->scenery->battle, tile)->sprite
               : NULL;
}

static const Sheet *themedSheet(const Scenery *scenery, const char *sprite)
{
    return sheetOf(scenery->art, themedSprite(scenery->theme, sprite));
}

static Point beside(const SceneryPainter *painter, Point tile, int direction)
{
    return addPoints(tile, mapDirection(painter->facing, direction));
}

/* A wall with art of its own is always a face, since that art would be lost on a dark cap. */
static bool isFace(const SceneryPainter *painter, Point tile)
{
    return isWall(painter, tile) &&
           (!isWall(painter, beside(painter, tile, BELOW)) || wallSprite(painter, tile));
}

static bool isCap(const SceneryPainter *painter, Point tile)
{
    return isWall(painter, tile) && !isFace(painter, tile);
}

/* Walls that were built during the battle, or have art of their own, get no torches or niches. */
static bool isBareWall(const SceneryPainter *painter, Point tile)
{
    return hasNewTerrain(painter->scenery->battle, tile) || wallSprite(painter, tile);
}

static bool hasTorch(const SceneryPainter *painter, Point tile)
{
    /* Only every fourth face of a row may have one, so that torches never crowd together. */
    return (tile.x + tile.y + 2 * (painter->facing % 2 ? tile.x : tile.y)) % 4 == 1 &&
           isRevealed(painter, tile) && isFace(painter, tile) && !isBareWall(painter, tile) &&
           (int)(tileNoise(tile, SALT_TORCH) % 100) < painter->scenery->theme->torchPercent;
}

static void pickBase(const void *context, Point tile, GroundSprite *stamp)
{
    const SceneryPainter *painter = context;
    unsigned variant = tileNoise(tile, SALT_VARIANT);
    if (!isRevealed(painter, tile)) {
        return;
    }
    if (!isWall(painter, tile)) {
        stamp->image = frameOf(painter->floor, variant);
    } else if (isFace(painter, tile)) {
        bool plain = hasTorch(painter, tile) || isBareWall(painter, tile) ||
                     tileNoise(tile, SALT_FEATURE) % 5 < 2;
        stamp->image =
            frameOf(painter->face,
                    plain ? variant % (unsigned)painter->scenery->theme->plainFaces : variant);
        stamp->turns = painter->facing;
    } else if (painter->top) {
        stamp->image = frameOf(painter->top, variant);
    }
}

static void pickDecor(const void *context, Point tile, GroundSprite *stamp)
{
    const SceneryPainter *painter = context;
    unsigned noise = tileNoise(tile, SALT_DECOR);
    if (isRevealed(painter, tile) && !painter->scenery->ownArt &&
        terrainAt(painter->scenery->battle, tile)->style == STYLE_FLOOR &&
        (int)(noise % 100) < painter->scenery->theme->decorPercent) {
        stamp->image = frameOf(painter->decor, noise / 100);
    } else if (noise % 2 && isRevealed(painter, tile) && isCap(painter, tile)) {
        stamp->image = frameOf(painter->rock, tileNoise(tile, SALT_VARIANT));
    }
}

static void pickTrim(const void *context, Point tile, GroundSprite *stamp)
{
    static const int LOOKS_TO[TRIM_COUNT] = {ABOVE, LEFT, RIGHT, ABOVE, LEFT, RIGHT};
    const SceneryPainter *painter = context;
    Point next = beside(painter, tile, LOOKS_TO[painter->trimFrame]);
    /* Above the map's top row there is no cap to carry a rim. */
    bool bare =
        !isWall(painter, next) || (painter->trimFrame == TRIM_COPING && !isRevealed(painter, next));
    bool wanted =
        painter->trimFrame < TRIM_SHADOW_ABOVE
            ? isFace(painter, tile) && bare
            : !isWall(painter, tile) && isWall(painter, next) && isRevealed(painter, next);
    if (wanted && isRevealed(painter, tile)) {
        stamp->image = frameOf(painter->trim, (unsigned)painter->trimFrame);
        stamp->turns = painter->facing;
    }
}

static void pickRim(const void *context, Point cell, GroundSprite *stamp)
{
    const SceneryPainter *painter = context;
    Point tile = {cell.x / 2, cell.y / 2};
    if (!isRevealed(painter, tile) || !isCap(painter, tile)) {
        return;
    }
    Point corner = cornerOfQuarter(cell);
    Point right = mapDirection(painter->facing, RIGHT);
    Point down = mapDirection(painter->facing, BELOW);
    Point onScreen = {corner.x * right.x + corner.y * right.y,
                      corner.x * down.x + corner.y * down.y};
    stamp->image =
        joinQuarter(painter->rim, onScreen,
                    isCap(painter, beside(painter, tile, onScreen.x > 0 ? RIGHT : LEFT)),
                    isCap(painter, beside(painter, tile, onScreen.y > 0 ? BELOW : ABOVE)),
                    isCap(painter, addPoints(tile, corner)));
    stamp->turns = painter->facing;
}

static bool hasTerrain(const SceneryPainter *painter, Point tile, const Terrain *terrain)
{
    return isRevealed(painter, tile) && terrainAt(painter->scenery->battle, tile) == terrain;
}

static void pickPatch(const void *context, Point cell, GroundSprite *stamp)
{
    const SceneryPainter *painter = context;
    Point tile = {cell.x / 2, cell.y / 2};
    const Terrain *terrain = terrainAt(painter->scenery->battle, tile);
    if (terrain->style != STYLE_PATCH || !isRevealed(painter, tile)) {
        return;
    }
    const Sheet *sheet = themedSheet(painter->scenery, terrain->sprite);
    Point corner = cornerOfQuarter(cell);
    if (sheet->rows == 2) {
        stamp->image = joinQuarter(sheet, corner,
                                   hasTerrain(painter, (Point){tile.x + corner.x, tile.y}, terrain),
                                   hasTerrain(painter, (Point){tile.x, tile.y + corner.y}, terrain),
                                   hasTerrain(painter, addPoints(tile, corner), terrain));
    }
}

/* A patch whose sheet is not in quarters has one whole picture for each tile. */
static void pickWholePatch(const void *context, Point tile, GroundSprite *stamp)
{
    const SceneryPainter *painter = context;
    const Terrain *terrain = terrainAt(painter->scenery->battle, tile);
    if (terrain->style == STYLE_PATCH && isRevealed(painter, tile)) {
        const Sheet *sheet = themedSheet(painter->scenery, terrain->sprite);
        stamp->image = sheet->rows == 2 ? NULL : frameForTile(painter->scenery, sheet, tile);
    }
}

static void pickWallSprite(const void *context, Point tile, GroundSprite *stamp)
{
    const SceneryPainter *painter = context;
    const char *sprite = wallSprite(painter, tile);
    if (sprite) {
        stamp->image = frameForTile(painter->scenery, themedSheet(painter->scenery, sprite), tile);
        stamp->turns = painter->facing;
    }
}

void drawTerrainSample(const Scenery *scenery, const View *view, const Terrain *terrain, Point tile,
                       Colour tint)
{
    Canvas *canvas = scenery->art->canvas;
    bool isWallStyle = terrain->style == STYLE_WALL;
    const Sheet *sheet =
        themedSheet(scenery, isWallStyle                     ? scenery->theme->face
                             : terrain->style == STYLE_FLOOR ? scenery->theme->floor
                                                             : terrain->sprite);
    GroundSprite stamp = {sheet->frames, tileRect(tile), isWallStyle ? view->facing : 0, false,
                          tint};
    if (terrain->style == STYLE_PROP) {
        drawUpright(canvas, view, sheet, sheet->frames, tileCentre(tile), 1, false, tint,
                    BLEND_NORMAL);
    } else if (terrain->style == STYLE_PATCH && sheet->rows == 2) {
        const double half = TILE_SIZE / 2.0;
        for (int i = 0; i < 4; i++) {
            Point cell = {2 * tile.x + i % 2, 2 * tile.y + i / 2};
            stamp.image = joinQuarter(sheet, cornerOfQuarter(cell), false, false, false);
            stamp.area = (Rect){cell.x * half, cell.y * half, half, half};
            if (stamp.image) {
                drawGroundSprite(canvas, view, &stamp);
            }
        }
    } else {
        drawGroundSprite(canvas, view, &stamp);
    }
}

/* An unexplored tile's art is left out too, since a tall image would reach over explored ones. */
static bool hidesOwnArt(const void *context, Point tile)
{
    const Battle *battle = context;
    return insideMap(battle->map, tile) &&
           (!isTileKnown(battle, tile) || hasNewTerrain(battle, tile));
}

/* The nearest explored tile that the map made plain floor, which may be the tile itself. */
static bool findFloorNear(const Battle *battle, Point centre, Point *floor)
{
    int least = INT32_MAX;
    Box around = growBox((Box){centre, centre}, GROUND_SEARCH_RADIUS);
    FOR_EACH_TILE (tile, around) {
        const Terrain *first =
            isTileKnown(battle, tile) ? startingTerrainAt(battle->map, tile) : &UNKNOWN_TERRAIN;
        if (first->style == STYLE_FLOOR && !first->blocksMove &&
            squaredDistance(tile, centre) < least) {
            least = squaredDistance(tile, centre);
            *floor = tile;
        }
    }
    return least < INT32_MAX;
}

/* Covers the theme's floor on each changed tile with the map's own, where there is some near. */
static void drawOwnGround(const SceneryPainter *painter, const View *view)
{
    const Scenery *scenery = painter->scenery;
    const Battle *battle = scenery->battle;
    Box screen = visibleCells(view, (Vec2){TILE_SIZE, TILE_SIZE},
                              (Point){battle->map->width, battle->map->height}, 0);
    for (int i = 0; i < battle->changes.count; i++) {
        Point tile = battle->changes.items[i].at;
        Point floor = tile;
        if (!boxContains(screen, tile) || !isRevealed(painter, tile)) {
            continue;
        }
        if (isCap(painter, tile) && !painter->top) {
            Vec2 corners[4];
            screenCorners(view, tileRect(tile), corners);
            fillQuad(scenery->art->canvas, corners, scenery->theme->background);
        } else if (!isWall(painter, tile) && findFloorNear(battle, tile, &floor)) {
            drawGroundOfCell(scenery->ownArt, view, scenery->seconds, floor, tile);
        }
    }
}

static void drawDecals(const Scenery *scenery, const View *view)
{
    for (int i = 0; scenery->decals && i < scenery->decals->count; i++) {
        const Decal *decal = &scenery->decals->items[i];
        const Image *image = frameOf(sheetOf(scenery->art, decal->sprite), decal->frame);
        double width = decal->size * TILE_SIZE * view->scale;
        Rect box = rectAround(worldToScreen(view, decal->at), width,
                              width * image->size.y / image->size.x);
        drawRotated(scenery->art->canvas, image, box, rotateVec(view->turn, decal->angle),
                    decal->colour, BLEND_NORMAL);
    }
}

static void drawThemedGround(const Scenery *scenery, const View *view)
{
    Art *art = scenery->art;
    const Theme *theme = scenery->theme;
    SceneryPainter painter = {.scenery = scenery,
                              .facing = view->facing,
                              .floor = sheetOf(art, theme->floor),
                              .face = sheetOf(art, theme->face),
                              .top = theme->top ? sheetOf(art, theme->top) : NULL,
                              .rim = sheetOf(art, theme->rim),
                              .trim = sheetOf(art, theme->trim),
                              .rock = sheetOf(art, theme->rock),
                              .decor = sheetOf(art, theme->decor)};
    Point size = {scenery->battle->map->width, scenery->battle->map->height};
    const Vec2 whole = {TILE_SIZE, TILE_SIZE};
    const Vec2 half = scaleVec(whole, 0.5);
    Point doubled = addPoints(size, size);

    drawTileLayer(art->canvas, view, &(TileLayer){whole, size, pickBase, &painter});
    if (scenery->ownArt) {
        drawOwnGround(&painter, view);
    }
    drawTileLayer(art->canvas, view, &(TileLayer){whole, size, pickDecor, &painter});
    drawDecals(scenery, view);
    drawTileLayer(art->canvas, view, &(TileLayer){half, doubled, pickPatch, &painter});
    drawTileLayer(art->canvas, view, &(TileLayer){whole, size, pickWholePatch, &painter});
    for (painter.trimFrame = TRIM_COUNT - 1; painter.trimFrame >= 0; painter.trimFrame--) {
        drawTileLayer(art->canvas, view, &(TileLayer){whole, size, pickTrim, &painter});
    }
    drawTileLayer(art->canvas, view, &(TileLayer){half, doubled, pickRim, &painter});
    drawTileLayer(art->canvas, view, &(TileLayer){whole, size, pickWallSprite, &painter});
}

void drawGround(const Scenery *scenery, const View *view)
{
    if (scenery->ownArt) {
        drawTileArtExcept(scenery->ownArt, view, scenery->seconds,
                          (CellFilter){hidesOwnArt, scenery->battle});
    }
    if (!scenery->ownArt || scenery->battle->changes.count > 0) {
        drawThemedGround(scenery, view);
    } else {
        drawDecals(scenery, view);
    }
}

void drawGlow(const Scenery *scenery, const View *view, Vec2 screen, double size, Colour colour)
{
    double pixels = size * TILE_SIZE * view->scale;
    drawImage(scenery->art->canvas, imageOf(scenery->art, scenery->glow),
              rectAround(screen, pixels, pixels), colour, BLEND_ADD);
}

static void findTorches(const void *context, Box tiles, Lights *lights)
{
    const SceneryPainter *painter = context;
    Point down = mapDirection(painter->facing, BELOW);
    FOR_EACH_TILE (tile, tiles) {
        if (hasTorch(painter, tile)) {
            Vec2 at = {tile.x + 0.5 + 0.6 * down.x, tile.y + 0.5 + 0.6 * down.y};
            ARRAY_PUSH(lights, (Light){addPoints(tile, down), at, TORCH_RADIUS,
                                       painter->scenery->theme->torchLight});
        }
    }
}

static Box tilesNear(const Scenery *scenery, const View *view)
{
    const Map *map = scenery->battle->map;
    return visibleCells(view, (Vec2){TILE_SIZE, TILE_SIZE}, (Point){map->width, map->height}, 1);
}

/* Its alpha is 0 unless the tile's terrain glows, and is or is not a prop as asked. */
static Colour terrainGlow(const Scenery *scenery, Point tile, bool prop)
{
    const Terrain *terrain = terrainAt(scenery->battle, tile);
    return (terrain->style == STYLE_PROP) == prop && isThemed(scenery, tile) ? terrain->light
                                                                             : (Colour){0};
}

void drawGroundLight(const DrawContext *draw, const Scenery *scenery, const View *view)
{
    const SceneryPainter painter = {.scenery = scenery, .facing = view->facing};
    DrawCache *cache = draw->cache;
    updateLightMap(&cache->lightMap, &draw->stage, view, (TorchFinder){findTorches, &painter});
    drawLightLayer(&cache->light, &draw->engine->canvas, view, &cache->lightMap.grid);
    Box near = tilesNear(scenery, view);
    for (int y = near.from.y; y <= near.to.y; y++) {
        for (Point tile = {near.from.x, y}; tile.x <= near.to.x; tile.x++) {
            Colour glow = terrainGlow(scenery, tile, false);
            if (glow.a > 0) {
                drawGlow(scenery, view, worldToScreen(view, tileCentre(tile)), 2, glow);
            }
        }
    }
}

static double flicker(const Scenery *scenery, Point tile)
{
    double phase = scenery->seconds + tileNoise(tile, SALT_TORCH) % 100;
    return 0.86 + 0.08 * sin(7.3 * phase) + 0.06 * sin(17.1 * phase);
}

static void drawFlicker(const DrawContext *draw, const SceneryPainter *painter, const View *view,
                        Point tile)
{
    const Scenery *scenery = painter->scenery;
    bool torch = hasTorch(painter, tile);
    Colour glow = torch ? scenery->theme->torchLight : terrainGlow(scenery, tile, true);
    if (glow.a > 0) {
        Vec2 at = worldToScreen(view, tileCentre(tile));
        at.y += torch ? 0.45 * TILE_SIZE * view->scale : 0; /* so that it reaches the floor */
        drawGlow(scenery, view, at, FLICKER_SIZE,
                 fadeColour(glow, flicker(scenery, tile) * (1 - darknessAt(&draw->stage, tile))));
    }
}

static void drawTorch(const DrawContext *draw, const SceneryPainter *painter, const View *view,
                      Point tile)
{
    const Scenery *scenery = painter->scenery;
    if (hasTorch(painter, tile)) {
        const Sheet *torch = sheetOf(scenery->art, scenery->theme->torch);
        unsigned frame =
            (unsigned)fmod(scenery->seconds * torch->fps, 1e6) + tileNoise(tile, SALT_TORCH) % 16;
        double darkness = darknessAt(&draw->stage, tile);
        Colour tint = fadeColour(mixColours(WHITE, BLACK, fmin(darkness, REMEMBERED_DARKNESS)),
                                 (1 - darkness) / (1 - REMEMBERED_DARKNESS));
        drawUpright(scenery->art->canvas, view, torch, frameOf(torch, frame), tileCentre(tile), 1,
                    false, tint, BLEND_NORMAL);
    }
}

/* All the glows are drawn and then all the torches, which makes two batches. */
void drawFlames(const DrawContext *draw, const Scenery *scenery, const View *view)
{
    const SceneryPainter painter = {.scenery = scenery, .facing = view->facing};
    Box near = tilesNear(scenery, view);
    for (int pass = 0; pass < 2; pass++) {
        for (int y = near.from.y; y <= near.to.y; y++) {
            for (int x = near.from.x; x <= near.to.x; x++) {
                (pass == 0 ? drawFlicker : drawTorch)(draw, &painter, view, (Point){x, y});
            }
        }
    }
}
