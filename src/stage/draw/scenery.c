/* The ground is drawn as several layers, each with a function that picks the picture for a cell.
 * A wall tile with floor below it on screen is a "face", seen from the front; any other wall
 * tile is a "cap", seen from above. The rims of caps and patches of terrain are picked for each
 * quarter of a tile, from its neighbours. Variation comes from a hash of the position, so
 * nothing is stored. */
#include "stage/draw/scenery.h"

#include "base/hash.h"
#include "engine/tile_layer.h"
#include "stage/draw/figures.h"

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

/* The tiles of a sheet of quarters, named for how a quarter joins its neighbours. */
enum { JOIN_OUTER_CORNER, JOIN_SIDE_EDGE, JOIN_END_EDGE, JOIN_INNER_CORNER, JOIN_INSIDE };

/* Cosmetic choices, each with its own noise. */
enum { SALT_VARIANT, SALT_DECOR, SALT_FEATURE, SALT_TORCH };

typedef struct SceneryPainter {
    const Scenery *scenery;
    int facing;
    const Sheet *floor, *face, *rim, *trim, *rock, *decor;
    int trimFrame;
} SceneryPainter;

unsigned tileNoise(Point tile, unsigned salt)
{
    return (unsigned)hashNumber(salt, (uint64_t)tile.x * (UINT64_C(1) << 32) | (uint32_t)tile.y);
}

static bool isRevealed(const SceneryPainter *painter, Point tile)
{
    const Scenery *scenery = painter->scenery;
    return scenery->battle && scenery->viewer != SIDE_NONE
               ? isExplored(scenery->battle, scenery->viewer, tile)
               : insideMap(scenery->map, tile);
}

/* An unexplored tile counts as wall, so that a wall's shape does not reveal what is behind it. */
static bool isWall(const SceneryPainter *painter, Point tile)
{
    return !isRevealed(painter, tile) ||
           startingTerrainAt(painter->scenery->map, tile)->style == STYLE_WALL;
}

static Point beside(const SceneryPainter *painter, Point tile, int direction)
{
    return addPoints(tile, mapDirection(painter->facing, direction));
}

static bool isFace(const SceneryPainter *painter, Point tile)
{
    return isWall(painter, tile) && !isWall(painter, beside(painter, tile, BELOW));
}

static bool isCap(const SceneryPainter *painter, Point tile)
{
    return isWall(painter, tile) && isWall(painter, beside(painter, tile, BELOW));
}

static bool hasTorch(const SceneryPainter *painter, Point tile)
{
    /* Only every fourth face of a row may have one, so that torches never crowd together. */
    return (tile.x + tile.y + 2 * (painter->facing % 2 ? tile.x : tile.y)) % 4 == 1 &&
           isRevealed(painter, tile) && isFace(painter, tile) &&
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
        bool plain = hasTorch(painter, tile) || tileNoise(tile, SALT_FEATURE) % 5 < 2;
        stamp->image =
            frameOf(painter->face,
                    plain ? variant % (unsigned)painter->scenery->theme->plainFaces : variant);
        stamp->turns = painter->facing;
    }
}

static void pickDecor(const void *context, Point tile, GroundSprite *stamp)
{
    const SceneryPainter *painter = context;
    unsigned noise = tileNoise(tile, SALT_DECOR);
    if (isRevealed(painter, tile) && startingTerrainAt(painter->scenery->map, tile)->style == STYLE_FLOOR &&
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

/* Each quarter of a tile takes its picture from the three neighbours that touch its corner. */
static const Image *joinQuarter(const Sheet *sheet, Point corner, bool side, bool end,
                                bool diagonal)
{
    int join = !side && !end ? JOIN_OUTER_CORNER
               : !side       ? JOIN_SIDE_EDGE
               : !end        ? JOIN_END_EDGE
               : !diagonal   ? JOIN_INNER_CORNER
                             : JOIN_INSIDE;
    int column = 2 * join + (corner.x > 0);
    return column < sheet->columns
               ? frameOf(sheet, (unsigned)((corner.y > 0) * sheet->columns + column))
               : NULL;
}

static Point cornerOfQuarter(Point cell)
{
    return (Point){cell.x % 2 ? 1 : -1, cell.y % 2 ? 1 : -1};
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
    return isRevealed(painter, tile) && startingTerrainAt(painter->scenery->map, tile) == terrain;
}

static void pickPatch(const void *context, Point cell, GroundSprite *stamp)
{
    const SceneryPainter *painter = context;
    Point tile = {cell.x / 2, cell.y / 2};
    const Terrain *terrain = startingTerrainAt(painter->scenery->map, tile);
    if (terrain->style != STYLE_PATCH || !isRevealed(painter, tile)) {
        return;
    }
    const Sheet *sheet =
        sheetOf(painter->scenery->art, themedSprite(painter->scenery->theme, terrain->sprite));
    Point corner = cornerOfQuarter(cell);
    if (sheet->rows == 2) {
        stamp->image = joinQuarter(sheet, corner,
                                   hasTerrain(painter, (Point){tile.x + corner.x, tile.y}, terrain),
                                   hasTerrain(painter, (Point){tile.x, tile.y + corner.y}, terrain),
                                   hasTerrain(painter, addPoints(tile, corner), terrain));
    } else if (corner.x < 0 && corner.y < 0) {
        stamp->image = frameOf(sheet, tileNoise(tile, SALT_VARIANT));
        stamp->area = tileRect(tile);
    }
}

void drawGround(const Scenery *scenery, const View *view)
{
    Art *art = scenery->art;
    const Theme *theme = scenery->theme;
    SceneryPainter painter = {.scenery = scenery,
                              .facing = view->facing,
                              .floor = sheetOf(art, theme->floor),
                              .face = sheetOf(art, theme->face),
                              .rim = sheetOf(art, theme->rim),
                              .trim = sheetOf(art, theme->trim),
                              .rock = sheetOf(art, theme->rock),
                              .decor = sheetOf(art, theme->decor)};
    Point size = {scenery->map->width, scenery->map->height};
    const Vec2 whole = {TILE_SIZE, TILE_SIZE};
    const Vec2 half = scaleVec(whole, 0.5);
    Point doubled = addPoints(size, size);

    drawTileLayer(art->canvas, view, &(TileLayer){whole, size, pickBase, &painter});
    drawTileLayer(art->canvas, view, &(TileLayer){whole, size, pickDecor, &painter});
    drawTileLayer(art->canvas, view, &(TileLayer){half, doubled, pickPatch, &painter});
    for (painter.trimFrame = TRIM_COUNT - 1; painter.trimFrame >= 0; painter.trimFrame--) {
        drawTileLayer(art->canvas, view, &(TileLayer){whole, size, pickTrim, &painter});
    }
    drawTileLayer(art->canvas, view, &(TileLayer){half, doubled, pickRim, &painter});
}

void drawGlow(const Scenery *scenery, const View *view, Vec2 screen, double size, Colour colour)
{
    double pixels = size * TILE_SIZE * view->scale;
    drawImage(scenery->art->canvas, imageOf(scenery->art, scenery->glow),
              rectAround(screen, pixels, pixels), colour, BLEND_ADD);
}

static double flicker(const Scenery *scenery, Point tile)
{
    double phase = scenery->seconds + tileNoise(tile, SALT_TORCH) % 100;
    return 0.86 + 0.08 * sin(7.3 * phase) + 0.06 * sin(17.1 * phase);
}

static void drawLightOf(const SceneryPainter *painter, const View *view, Point tile)
{
    const Scenery *scenery = painter->scenery;
    Colour light = startingTerrainAt(scenery->map, tile)->light;
    Vec2 at = worldToScreen(view, tileCentre(tile));
    if (light.a > 0 && isRevealed(painter, tile)) {
        drawGlow(scenery, view, at, 2, fadeColour(light, flicker(scenery, tile)));
    } else if (hasTorch(painter, tile)) {
        drawGlow(scenery, view, (Vec2){at.x, at.y + TILE_SIZE * view->scale / 3}, 5,
                 fadeColour(scenery->theme->torchLight, flicker(scenery, tile)));
    }
}

static void drawTorchOf(const SceneryPainter *painter, const View *view, Point tile)
{
    const Scenery *scenery = painter->scenery;
    if (hasTorch(painter, tile)) {
        const Sheet *torch = sheetOf(scenery->art, scenery->theme->torch);
        unsigned frame =
            (unsigned)fmod(scenery->seconds * torch->fps, 1e6) + tileNoise(tile, SALT_TORCH) % 16;
        drawUpright(scenery->art->canvas, view, torch, frameOf(torch, frame), tileCentre(tile),
                    false, WHITE, BLEND_NORMAL);
    }
}

static void drawNearTiles(const SceneryPainter *painter, const View *view,
                          void (*draw)(const SceneryPainter *painter, const View *view, Point tile))
{
    const Map *map = painter->scenery->map;
    Box cells =
        visibleCells(view, (Vec2){TILE_SIZE, TILE_SIZE}, (Point){map->width, map->height}, 3);
    for (int y = cells.from.y; y <= cells.to.y; y++) {
        for (int x = cells.from.x; x <= cells.to.x; x++) {
            draw(painter, view, (Point){x, y});
        }
    }
}

/* All the lights are drawn and then all the torches, which makes two batches. */
void drawSceneryLights(const Scenery *scenery, const View *view)
{
    const SceneryPainter painter = {.scenery = scenery, .facing = view->facing};
    drawNearTiles(&painter, view, drawLightOf);
    drawNearTiles(&painter, view, drawTorchOf);
}
