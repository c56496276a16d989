/* The grid has a point at each corner, edge and middle of a tile. A point's value comes from the
 * tiles that it touches:
 *
 * - Ambient light depends on a tile's openness, which is the weighted share of open tiles near it.
 * - A light adds to the points within its radius, by the share of their tiles that it can see.
 * - The theme's pools come last, and give way to other light, so that warm and cold do not add up
 * to white.
 * - Deep in the rock the gain is 1, so the background keeps its colour.
 *
 * A point depends only on what is near it, so it is the same whichever tiles the grid covers. */
#include "stage/ground/light_map.h"

#include <assert.h>

#include "base/hash.h"
#include "stage/state/appearance.h"

enum {
    POINTS_PER_TILE = 2,
    OPENNESS_REACH = 2,
    SPARE_TILES = 6,  /* around the view, so that panning seldom needs a new grid */
    POOL_SPACING = 5, /* each square of this many tiles has one of the theme's pools */
    POOL_TRIES = 6,
    MARGIN = 2 * LIGHT_REACH + 2 /* of `shades`: a light out of the grid still needs its walls */
};

/* The gain at the middle of an opaque white light. */
#define FULL_GAIN 3.0F
#define POOL_RADIUS 3.1
#define OBJECT_RADIUS 2.6
#define TERRAIN_RADIUS 2.0
/* Pools of slime and fields of embers are many lights side by side. */
#define CROWDED_STRENGTH 0.5
/* A map with its own art may have light and shade painted in. */
#define OWN_ART_STRENGTH 0.4F
/* Water, oil and ice are told apart by their colours, so they keep most of them. */
#define PATCH_STRENGTH 0.35F

typedef struct LitTile {
    bool open;
    bool patch;
    bool nearOpen;  /* it or a neighbour is open */
    float openness; /* 0 to 1 */
} LitTile;

static bool isOpenTile(const Battle *battle, Point tile)
{
    if (!isTileKnown(battle, tile)) {
        return false;
    }
    const Terrain *terrain = terrainAt(battle, tile);
    return terrain->style != STYLE_WALL && !(terrain->blocksSight && terrain->blocksMove);
}

static Vec2 middleOf(Point tile)
{
    return (Vec2){tile.x + 0.5, tile.y + 0.5};
}

static Box clipToMap(Box box, const Map *map)
{
    return (Box){{maxInt(box.from.x, 0), maxInt(box.from.y, 0)},
                 {minInt(box.to.x, map->width - 1), minInt(box.to.y, map->height - 1)}};
}

/* Returns a hash of which tiles are open, and which have patches. */
static uint64_t findOpenTiles(LightMap *map, const Battle *battle)
{
    uint64_t hash = 0;
    Box box = growBox(map->tiles, MARGIN);
    map->shades.count = 0;
    FOR_EACH_TILE (tile, box) {
        bool open = isOpenTile(battle, tile);
        bool patch = open && terrainAt(battle, tile)->style == STYLE_PATCH;
        ARRAY_PUSH(&map->shades, (LitTile){.open = open, .patch = patch});
        hash = hashNumber(hash, (uint64_t)open + patch);
    }
    return hash;
}

static LitTile *shadeAt(const LightMap *map, Point tile)
{
    Box box = growBox(map->tiles, MARGIN);
    assert(boxContains(box, tile));
    return &map->shades
                .items[(tile.y - box.from.y) * (box.to.x - box.from.x + 1) + tile.x - box.from.x];
}

static void measureOpenness(const LightMap *map, Point centre)
{
    static const int WEIGHTS[2 * OPENNESS_REACH + 1] = {2, 3, 4, 3, 2};
    const float total = 14 * 14;
    LitTile *shade = shadeAt(map, centre);
    int sum = 0;
    for (int y = -OPENNESS_REACH; y <= OPENNESS_REACH; y++) {
        const LitTile *row = shadeAt(map, (Point){centre.x, centre.y + y});
        for (int x = -OPENNESS_REACH; x <= OPENNESS_REACH; x++) {
            sum += row[x].open * WEIGHTS[x + OPENNESS_REACH] * WEIGHTS[y + OPENNESS_REACH];
            shade->nearOpen |= row[x].open && abs(x) <= 1 && abs(y) <= 1;
        }
    }
    shade->openness = (float)sum / total;
}

static void findGlowingThings(LightMap *map, const Battle *battle, Box box)
{
    FOR_EACH_TILE (tile, box) {
        Colour light = isTileKnown(battle, tile) ? terrainAt(battle, tile)->light : (Colour){0};
        if (light.a > 0) {
            ARRAY_PUSH(&map->lights, (Light){tile, middleOf(tile), TERRAIN_RADIUS,
                                             fadeColour(light, CROWDED_STRENGTH)});
        }
    }
    for (EntityId id = 0; id < battle->entities.count; id++) {
        const Entity *entity = entityOf(battle, id);
        const EntityType *type = entity->type;
        if (!entity->gone && type->kind == KIND_OBJECT && type->light.a > 0 &&
            boxContains(box, entity->at) && isTileKnown(battle, entity->at)) {
            ARRAY_PUSH(&map->lights,
                       (Light){entity->at, middleOf(entity->at),
                               type->flat ? TERRAIN_RADIUS : OBJECT_RADIUS,
                               fadeColour(type->light, type->flat ? CROWDED_STRENGTH : 1)});
        }
    }
}

/* The first of a few tiles in the square that is not known to be a wall. Exploring can make a pool
 * appear, but never moves one. */
static void findPool(LightMap *map, const StageView *stage, Point square, Box box)
{
    const Battle *battle = stage->shown;
    const Theme *theme = stage->scenario->theme;
    uint64_t noise = hashNumber(hashNumber((uint64_t)tileCount(battle->map), (uint64_t)square.x),
                                (uint64_t)square.y);
    for (int i = 0; i < POOL_TRIES; i++, noise = hashNumber(noise, 1)) {
        Point tile = {square.x * POOL_SPACING + 1 + (int)(noise % (POOL_SPACING - 1)),
                      square.y * POOL_SPACING + 1 + (int)((noise >> 16) % (POOL_SPACING - 1))};
        if (!insideMap(battle->map, tile)) {
            continue;
        }
        if (!isTileKnown(battle, tile)) {
            return;
        }
        if (startingTerrainAt(battle->map, tile)->style != STYLE_WALL) {
            int kind = (square.x + square.y) % theme->lightPools.count;
            if (boxContains(box, tile)) {
                ARRAY_PUSH(&map->lights, (Light){tile, middleOf(tile), POOL_RADIUS,
                                                 theme->lightPools.items[kind]});
            }
            return;
        }
    }
}

static void findPools(LightMap *map, const StageView *stage, Box box)
{
    Box squares = {{box.from.x / POOL_SPACING, box.from.y / POOL_SPACING},
                   {box.to.x / POOL_SPACING, box.to.y / POOL_SPACING}};
    if (stage->scenario->theme->lightPools.count > 0) {
        FOR_EACH_TILE (square, squares) {
            findPool(map, stage, square, box);
        }
    }
}

/* True if no wall lies between the two tiles. */
static bool reaches(const LightMap *map, Point from, Point to)
{
    Point gap = subtractPoints(to, from);
    int steps = maxInt(abs(gap.x), abs(gap.y));
    for (int i = 1; i < steps; i++) {
        /* A line that passes between two tiles is blocked only by both. */
        Point low = {(2 * i * abs(gap.x) + steps - 1) / (2 * steps),
                     (2 * i * abs(gap.y) + steps - 1) / (2 * steps)};
        Point high = {(2 * i * abs(gap.x) + steps) / (2 * steps),
                      (2 * i * abs(gap.y) + steps) / (2 * steps)};
        Point sign = {signOf(gap.x), signOf(gap.y)};
        if (!shadeAt(map, (Point){from.x + sign.x * low.x, from.y + sign.y * low.y})->open &&
            !shadeAt(map, (Point){from.x + sign.x * high.x, from.y + sign.y * high.y})->open) {
            return false;
        }
    }
    return true;
}

/* The tiles that touch a point of the grid: one, two or four. */
static Box tilesAtPoint(Point point)
{
    const int bias = 2 * MARGIN; /* so that the division rounds down */
    return (Box){{(point.x + bias - 1) / 2 - MARGIN, (point.y + bias - 1) / 2 - MARGIN},
                 {(point.x + bias) / 2 - MARGIN, (point.y + bias) / 2 - MARGIN}};
}

static Box pointsOf(Box tiles)
{
    return (Box){{POINTS_PER_TILE * tiles.from.x, POINTS_PER_TILE * tiles.from.y},
                 {POINTS_PER_TILE * (tiles.to.x + 1), POINTS_PER_TILE * (tiles.to.y + 1)}};
}

static int pointIndex(const LightGrid *grid, Point point)
{
    return (point.y - grid->first.y) * grid->size.x + point.x - grid->first.x;
}

static void addGain(Gain *sum, Colour colour, double share, bool givesWay)
{
    double room = givesWay ? 1 - smoothStep(fmaxf(sum->r, fmaxf(sum->g, sum->b)) / 0.7) : 1;
    float amount = FULL_GAIN * (float)(share * room * colour.a / (255 * 255));
    sum->r += amount * (float)colour.r;
    sum->g += amount * (float)colour.g;
    sum->b += amount * (float)colour.b;
}

static void addLight(LightMap *map, const Light *light, bool givesWay)
{
    enum { SIDE = 2 * LIGHT_REACH + 1 };
    bool lit[SIDE][SIDE] = {0};
    Point corner = boxAround(light->tile, LIGHT_REACH).from;
    Box near = boxAround(light->tile, minInt(LIGHT_REACH, (int)ceil(light->radius)));
    FOR_EACH_TILE (tile, near) {
        lit[tile.y - corner.y][tile.x - corner.x] = reaches(map, light->tile, tile);
    }
    Box points = growBox(pointsOf(near), -1);
    Box covered = pointsOf(map->tiles);
    FOR_EACH_TILE (point, points) {
        Vec2 at = scaleVec((Vec2){point.x, point.y}, 1.0 / POINTS_PER_TILE);
        double distance = vecDistance(at, light->at) / light->radius;
        if (distance < 1 && boxContains(covered, point)) {
            Box tiles = tilesAtPoint(point);
            Point from = subtractPoints(tiles.from, corner);
            Point to = subtractPoints(tiles.to, corner);
            int seen =
                lit[from.y][from.x] + lit[from.y][to.x] + lit[to.y][from.x] + lit[to.y][to.x];
            addGain(&map->sums.items[pointIndex(&map->grid, point)], light->colour,
                    smoothStep(1 - distance) * seen / 4, givesWay);
        }
    }
}

/* Many lights together approach a limit, and keep their hue. Strong light also displaces some of
 * the ambient light, or it could not make a blue floor look warm. */
static Gain addToAmbient(Gain sum, Colour ambient)
{
    float most = fmaxf(sum.r, fmaxf(sum.g, sum.b));
    float factor = 1 / sqrtf(1 + most * most / 2.5F);
    float rest = (1 - 0.35F * most * factor) / 255;
    return (Gain){sum.r * factor + rest * (float)ambient.r,
                  sum.g * factor + rest * (float)ambient.g,
                  sum.b * factor + rest * (float)ambient.b};
}

static Uint32 finishPoint(const LightMap *map, const Scenario *scenario, Point point)
{
    Box tiles = tilesAtPoint(point);
    float openness = 0;
    float presence = 0;
    for (int i = 0; i < 4; i++) {
        const LitTile *shade = shadeAt(
            map, (Point){i % 2 ? tiles.to.x : tiles.from.x, i / 2 ? tiles.to.y : tiles.from.y});
        openness += shade->openness / 4;
        presence += (shade->patch ? PATCH_STRENGTH : (float)shade->nearOpen) / 4;
    }
    const Theme *theme = scenario->theme;
    Colour ambient =
        mixColours(theme->cornerLight, theme->ambientLight, smoothStep((openness - 0.3) / 0.7));
    Gain gain = addToAmbient(map->sums.items[pointIndex(&map->grid, point)], ambient);
    presence *= scenario->art ? OWN_ART_STRENGTH : 1;
    return packGain((Gain){1 + presence * (gain.r - 1), 1 + presence * (gain.g - 1),
                           1 + presence * (gain.b - 1)});
}

/* The lights from `firstPool` on are the theme's pools. */
static void fillGrid(LightMap *map, const Scenario *scenario, int firstPool)
{
    LightGrid *grid = &map->grid;
    Box points = pointsOf(map->tiles);
    grid->spacing = (double)TILE_SIZE / POINTS_PER_TILE;
    grid->first = points.from;
    grid->size = addPoints(subtractPoints(points.to, points.from), (Point){1, 1});
    grid->revision++;
    Box measured = growBox(map->tiles, 1);
    FOR_EACH_TILE (tile, measured) {
        measureOpenness(map, tile);
    }
    map->sums.count = grid->points.count = 0;
    for (int i = 0; i < grid->size.x * grid->size.y; i++) {
        ARRAY_PUSH(&map->sums, (Gain){0});
    }
    for (int i = 0; i < map->lights.count; i++) {
        addLight(map, &map->lights.items[i], i >= firstPool);
    }
    FOR_EACH_TILE (point, points) {
        ARRAY_PUSH(&grid->points, finishPoint(map, scenario, point));
    }
}

static uint64_t hashPoint(uint64_t hash, Point point)
{
    return hashNumber(hash, (uint64_t)(uint32_t)point.x << 32 | (uint32_t)point.y);
}

static uint64_t hashLights(uint64_t hash, const Lights *lights)
{
    for (int i = 0; i < lights->count; i++) {
        const Light *light = &lights->items[i];
        hash = hashPoint(hash + packColour(light->colour) + (uint64_t)(light->radius * 16),
                         (Point){(int)(light->at.x * 16), (int)(light->at.y * 16)});
    }
    return hash;
}

/* It includes the tiles just beyond the map, where light fades out, and is never empty. */
static Box tilesInView(const View *view, const Map *map, int spare)
{
    const int beyond = 2;
    Rect world = visibleWorld(view);
    Box box = growBox((Box){tileAt(rectCorner(world, 0)), tileAt(rectCorner(world, 2))}, spare);
    return (Box){{clampInt(box.from.x, -beyond, map->width - 1),
                  clampInt(box.from.y, -beyond, map->height - 1)},
                 {clampInt(box.to.x, 0, map->width - 1 + beyond),
                  clampInt(box.to.y, 0, map->height - 1 + beyond)}};
}

void updateLightMap(LightMap *map, const StageView *stage, const View *view, TorchFinder torches)
{
    const Battle *battle = stage->shown;
    Box needed = tilesInView(view, battle->map, 0);
    bool covers = map->grid.revision > 0 && boxContains(map->tiles, needed.from) &&
                  boxContains(map->tiles, needed.to);
    if (covers && map->revision == stage->revision && map->facing == view->facing) {
        return;
    }
    map->revision = stage->revision;
    map->facing = view->facing;
    Box widest = tilesInView(view, battle->map, 3 * SPARE_TILES);
    if (!covers || !boxContains(widest, map->tiles.from) || !boxContains(widest, map->tiles.to)) {
        map->tiles = tilesInView(view, battle->map, SPARE_TILES);
    }
    Box sources = clipToMap(growBox(map->tiles, LIGHT_REACH), battle->map);
    map->lights.count = 0;
    torches.find(torches.context, sources, &map->lights);
    findGlowingThings(map, battle, sources);
    int firstPool = map->lights.count;
    findPools(map, stage, sources);
    uint64_t hash =
        hashPoint(hashPoint(findOpenTiles(map, battle), map->tiles.from), map->tiles.to);
    hash = hashLights(hash, &map->lights);
    if (hash != map->hash) {
        map->hash = hash;
        fillGrid(map, stage->scenario, firstPool);
    }
}

void freeLightMap(LightMap *map)
{
    ARRAY_FREE(&map->grid.points);
    ARRAY_FREE(&map->lights);
    ARRAY_FREE(&map->shades);
    ARRAY_FREE(&map->sums);
    *map = (LightMap){0};
}
