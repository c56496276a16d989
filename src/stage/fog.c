#include "stage/fog.h"

#include "engine/layers.h"
#include "rules/state/sight.h"
#include "stage/stage.h"

enum { FADE_TICKS = 14 };

#define REMEMBERED 0.55

typedef struct FogTile {
    int64_t changed; /* the tick; 0 for long ago */
    int seen;        /* the revision when it was last in sight */
    uint8_t from;    /* darkness when it changed, in 255ths */
    bool lit, unveiled;
} FogTile;

static bool hasFog(const Stage *stage)
{
    return stage->viewer != SIDE_NONE && stage->shown.map->fog != FOG_NONE;
}

static FogTile *fogTile(const Stage *stage, Point tile)
{
    return &stage->fog.tiles[tileIndex(stage->shown.map, tile)];
}

double darknessAt(const Stage *stage, Point tile)
{
    if (!isKnownGround(stage, tile)) {
        return 1;
    }
    if (!hasFog(stage)) {
        return 0;
    }
    const FogTile *fog = fogTile(stage, tile);
    double goal = fog->lit ? 0 : REMEMBERED;
    int64_t age = stage->ticks - fog->changed;
    return fog->changed == 0 || age >= FADE_TICKS
               ? goal
               : lerp(fog->from / 255.0, goal, (double)age / FADE_TICKS);
}

static void setLit(Stage *stage, Point tile, bool lit)
{
    FogTile *fog = fogTile(stage, tile);
    if (fog->lit != lit) {
        fog->from = (uint8_t)lround(255 * (fog->unveiled ? darknessAt(stage, tile) : 1));
        fog->changed = stage->ticks;
        fog->lit = lit;
        fog->unveiled = true;
    }
}

static void lightTile(void *context, Point tile)
{
    Stage *stage = context;
    if (fogTile(stage, tile)->seen != stage->revision) {
        fogTile(stage, tile)->seen = stage->revision;
        ARRAY_PUSH(&stage->fog.lit, tile);
        setLit(stage, tile, true);
    }
}

void doFog(Stage *stage)
{
    Fog *fog = &stage->fog;
    if (!hasFog(stage) || fog->revision == stage->revision) {
        return;
    }
    fog->revision = stage->revision;
    Route spare = fog->wasLit;
    fog->wasLit = fog->lit;
    fog->lit = spare;
    fog->lit.count = 0;
    for (EntityId id = 0; id < stage->shown.entities.count; id++) {
        if (isUnitOf(entityOf(&stage->shown, id), stage->viewer)) {
            visitSurroundings(&stage->shown, entityOf(&stage->shown, id), lightTile, stage);
        }
    }
    for (int i = 0; i < fog->wasLit.count; i++) {
        setLit(stage, fog->wasLit.items[i],
               fogTile(stage, fog->wasLit.items[i])->seen == stage->revision);
    }
}

void resetFog(Stage *stage)
{
    const Map *map = stage->shown.map;
    freeFog(&stage->fog);
    stage->fog.tiles = allocate((size_t)tileCount(map), sizeof(FogTile));
    doFog(stage);
    for (int i = 0; i < tileCount(map) && hasFog(stage); i++) {
        stage->fog.tiles[i].changed = 0;
        stage->fog.tiles[i].unveiled = stage->shown.tiles.items[i] & (1 << stage->viewer);
    }
}

void freeFog(Fog *fog)
{
    free(fog->tiles);
    ARRAY_FREE(&fog->lit);
    ARRAY_FREE(&fog->wasLit);
    *fog = (Fog){0};
}

/* Where tiles meet, the shade is their average; but beside the unexplored it is full, so that
 * nothing of it shows. Beyond the map there is nothing to hide. */
static double blendAround(double around[3][3], int fromX, int toX, int fromY, int toY)
{
    double sum = 0;
    for (int y = fromY; y <= toY; y++) {
        for (int x = fromX; x <= toX; x++) {
            if (around[y][x] == 1) {
                return 1;
            }
            sum += around[y][x];
        }
    }
    return sum / ((toX - fromX + 1) * (toY - fromY + 1));
}

/* Even tiles and the edges between them are drawn apart, which makes one batch of each. */
static void drawFogTile(const Stage *stage, const View *view, Point tile, bool edges)
{
    Canvas *canvas = &stage->engine->canvas;
    Colour colour = stage->scenario->theme->background;
    double own = darknessAt(stage, tile);
    double around[3][3];
    bool even = true;
    for (int i = 0; i < 9; i++) {
        Point next = {tile.x + i % 3 - 1, tile.y + i / 3 - 1};
        around[i / 3][i % 3] =
            own == 1 || !insideMap(stage->shown.map, next) ? own : darknessAt(stage, next);
        even &= around[i / 3][i % 3] == own;
    }
    Vec2 corners[4];
    if (even && !edges) {
        screenCorners(view, tileRect(tile), corners);
        if (own == 1 || own == REMEMBERED) {
            washQuad(canvas, corners, fadeColour(colour, own));
        } else {
            fillQuad(canvas, corners, fadeColour(colour, own));
        }
    }
    for (int quarter = 0; quarter < 4 && edges && !even; quarter++) {
        Colour shades[4];
        for (int i = 0; i < 4; i++) {
            Vec2 node = rectCorner((Rect){quarter % 2, quarter > 1, 1, 1}, i);
            int x = (int)node.x;
            int y = (int)node.y;
            shades[i] = fadeColour(colour, blendAround(around, minInt(x, 1), maxInt(x, 1),
                                                       minInt(y, 1), maxInt(y, 1)));
        }
        const double half = TILE_SIZE / 2.0;
        screenCorners(view,
                      (Rect){(2 * tile.x + quarter % 2) * half, (2 * tile.y + (quarter > 1)) * half,
                             half, half},
                      corners);
        shadeQuad(canvas, corners, shades);
    }
}

void drawFog(const Stage *stage, const View *view)
{
    const Map *map = stage->shown.map;
    Box cells =
        visibleCells(view, (Vec2){TILE_SIZE, TILE_SIZE}, (Point){map->width, map->height}, 0);
    for (int pass = 0; pass < 2 && hasFog(stage); pass++) {
        for (int y = cells.from.y; y <= cells.to.y; y++) {
            for (int x = cells.from.x; x <= cells.to.x; x++) {
                drawFogTile(stage, view, (Point){x, y}, pass == 1);
            }
        }
    }
}
