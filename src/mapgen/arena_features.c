/* Places an arena's hazards, cover and props. Each feature is a small pattern, which is flipped and
 * turned at random and centred on a spot that is chosen in relation to the units, such as the tile
 * that a push would send a ghost to. An attempt is kept only if the pattern lies on free floor,
 * keeps its terrain apart from that of other features, leaves the first shot clear, and cuts no
 * safe tile off from the rest. */
#include <limits.h>
#include <string.h>

#include "mapgen/arena_builder.h"
#include "mapgen/population.h"
#include "rules/state/entity.h"

enum { FEATURE_ATTEMPTS = 40 };

typedef ARRAY(const ArenaFeature *) ArenaFeatures;

/* One attempt at placing a feature. */
typedef struct FeatureAttempt {
    const ArenaFeature *feature;
    TilePattern pattern;
    int flips;
    bool transposed;
    Box box;
} FeatureAttempt;

/* The step from `tile` toward the nearest of the units, times `tiles`, added to `tile`. */
static Point stepToward(Point tile, const Route *units, int tiles)
{
    Point nearest = units->items[0];
    for (int i = 1; i < units->count; i++) {
        if (squaredDistance(tile, units->items[i]) < squaredDistance(tile, nearest)) {
            nearest = units->items[i];
        }
    }
    Point step = directionOf(subtractPoints(nearest, tile));
    return (Point){tile.x + step.x * tiles, tile.y + step.y * tiles};
}

static Point chooseSpot(ArenaBuilder *builder, FeatureSpot spot)
{
    Point wizard = pickTile(builder, &builder->wizards);
    /* The first half holds the attackers, so a feature near one of them matters at once. */
    Point ghost =
        builder->ghosts.items[randomBelow(&builder->random, (builder->ghosts.count + 1) / 2)];
    Point nudge = DIRECTIONS[randomBelow(&builder->random, DIRECTION_COUNT)];
    switch (spot) {
    case SPOT_MIDDLE:
        return addPoints((Point){(wizard.x + ghost.x) / 2, (wizard.y + ghost.y) / 2}, nudge);
    case SPOT_BEFORE_WIZARD:
        return stepToward(wizard, &builder->ghosts, randomBetween(&builder->random, 1, 2));
    case SPOT_BEFORE_GHOST:
        return stepToward(ghost, &builder->wizards, 1);
    case SPOT_BESIDE_GHOST:
        return addPoints(ghost, nudge);
    case SPOT_BEHIND_GHOST:
        return stepToward(ghost, &builder->wizards, -randomBetween(&builder->random, 1, 2));
    case SPOT_BEHIND_WIZARD:
        wizard.x += randomBetween(&builder->random, 1, 4) *
                    signOf(2 * builder->wizards.items[0].x - builder->map->width);
        return addPoints(wizard, nudge);
    case SPOT_ANYWHERE:
    case SPOT_COUNT:
        break;
    }
    return pickTile(builder, &builder->room);
}

static FeatureAttempt rollAttempt(ArenaBuilder *builder, const ArenaFeature *feature,
                                  FeatureSpot spot)
{
    Random *random = &builder->random;
    FeatureAttempt attempt = {.feature = feature};
    attempt.pattern = parsePattern(
        feature->patterns.items[randomBelow(random, feature->patterns.count)], FEATURE_LETTERS);
    attempt.flips = randomBelow(random, 4);
    attempt.transposed = randomBelow(random, 2);
    Point size = attempt.transposed ? (Point){attempt.pattern.size.y, attempt.pattern.size.x}
                                    : attempt.pattern.size;
    attempt.box.from = subtractPoints(chooseSpot(builder, spot), (Point){size.x / 2, size.y / 2});
    attempt.box.to = addPoints(attempt.box.from, (Point){size.x - 1, size.y - 1});
    return attempt;
}

static char letterAt(const FeatureAttempt *attempt, Point tile)
{
    Point cell = subtractPoints(tile, attempt->box.from);
    return patternAt(attempt->pattern, attempt->transposed ? (Point){cell.y, cell.x} : cell,
                     attempt->flips);
}

/* What stands on each 'o'. */
static const EntityType *entityTypeOf(const ArenaFeature *feature)
{
    return feature->unit ? feature->unit : feature->object;
}

/* True if a wizard could not simply walk over what the letter places. */
static bool isObstacle(const ArenaFeature *feature, char letter)
{
    const Terrain *terrain = feature->terrain;
    return letter != '.' && ((terrain && (terrain->blocksMove || terrain->damage > 0)) ||
                             (letter == 'o' && (feature->unit || feature->object->blocksMove)));
}

static bool blocksSight(const ArenaFeature *feature, char letter)
{
    return (feature->terrain && feature->terrain->blocksSight) ||
           (letter == 'o' && entityTypeOf(feature)->blocksSight);
}

static bool touchesOtherTerrain(const ArenaBuilder *builder, Point tile)
{
    for (int i = 0; i < STRAIGHT_DIRECTIONS; i++) {
        if (builder->uses[tileIndex(builder->map, addPoints(tile, DIRECTIONS[i]))] ==
            TILE_TERRAIN) {
            return true;
        }
    }
    return false;
}

/* Terrain that can be walked on safely may run under units and up to walls. */
static bool isSkipped(const ArenaBuilder *builder, const FeatureAttempt *attempt, Point tile)
{
    char letter = letterAt(attempt, tile);
    return letter == '.' || (letter == 'x' && !isObstacle(attempt->feature, letter) &&
                             !startsWalkable(builder->map, tile));
}

/* One blow should not hit both a wizard and a unit that the squad must protect. */
static bool isBesideWizard(const ArenaBuilder *builder, Point tile)
{
    for (int i = 0; i < builder->wizards.count; i++) {
        if (withinRange(builder->wizards.items[i], tile, 1)) {
            return true;
        }
    }
    return false;
}

static bool fits(const ArenaBuilder *builder, const FeatureAttempt *attempt)
{
    if (attempt->feature->unit && sizeOf(attempt->feature->unit) > 1) {
        return false;
    }
    FOR_EACH_TILE (tile, attempt->box) {
        if (isSkipped(builder, attempt, tile)) {
            continue;
        }
        char letter = letterAt(attempt, tile);
        bool goesUnderUnit = letter == 'x' && !isObstacle(attempt->feature, letter) &&
                             !blocksSight(attempt->feature, letter) &&
                             builder->uses[tileIndex(builder->map, tile)] == TILE_ENTITY;
        if (!(goesUnderUnit || isFreeTile(builder, tile)) ||
            (attempt->feature->unit && isBesideWizard(builder, tile)) ||
            (attempt->feature->terrain && touchesOtherTerrain(builder, tile)) ||
            (blocksSight(attempt->feature, letter) && boxContains(builder->firstShot, tile))) {
            return false;
        }
    }
    return true;
}

/* `safe` is the map with a wall for each obstacle so far. Adds the attempt's obstacles to it, and
 * returns true, if its floor then stays connected. */
static bool addObstacles(const ArenaBuilder *builder, const FeatureAttempt *attempt, Map *safe)
{
    Map trial = {0};
    copyMap(&trial, safe);
    FOR_EACH_TILE (tile, attempt->box) {
        if (isObstacle(attempt->feature, letterAt(attempt, tile))) {
            trial.tiles[tileIndex(&trial, tile)] = builder->generator->wall;
        }
    }
    Route connected = {0};
    findConnected(&trial, builder->wizards.items[0], INT_MAX, &connected);
    int open = 0;
    for (int i = 0; i < tileCount(&trial); i++) {
        open += !trial.tiles[i]->blocksMove;
    }
    bool isConnected = connected.count == open;
    ARRAY_FREE(&connected);
    freeMap(isConnected ? safe : &trial);
    if (isConnected) {
        *safe = trial;
    }
    return isConnected;
}

static void applyAttempt(ArenaBuilder *builder, const FeatureAttempt *attempt)
{
    Map *map = builder->map;
    FOR_EACH_TILE (tile, attempt->box) {
        if (isSkipped(builder, attempt, tile)) {
            continue;
        }
        builder->uses[tileIndex(map, tile)] =
            attempt->feature->terrain ? TILE_TERRAIN : TILE_ENTITY;
        if (attempt->feature->terrain) {
            map->tiles[tileIndex(map, tile)] = attempt->feature->terrain;
        }
        if (letterAt(attempt, tile) == 'o' && map->placements.count < MAX_ENTITIES) {
            const ArenaFeature *feature = attempt->feature;
            Side side = feature->unit ? usualSideOf(map, feature->unit) : SIDE_NONE;
            ARRAY_PUSH(&map->placements,
                       (Placement){.type = entityTypeOf(feature), .at = tile, .side = side});
        }
    }
}

static void placeFeature(ArenaBuilder *builder, const ArenaFeature *feature, Map *safe)
{
    for (int i = 0; i < FEATURE_ATTEMPTS; i++) {
        /* A unit changes what the fight is about, so it goes elsewhere if its spot is full. */
        bool isLastResort = feature->unit && i >= FEATURE_ATTEMPTS / 2;
        FeatureAttempt attempt =
            rollAttempt(builder, feature, isLastResort ? SPOT_ANYWHERE : feature->spot);
        if (fits(builder, &attempt) && addObstacles(builder, &attempt, safe)) {
            applyAttempt(builder, &attempt);
            return;
        }
    }
}

static bool isGroupTaken(const ArenaFeatures *chosen, const char *group)
{
    for (int i = 0; group && i < chosen->count; i++) {
        if (chosen->items[i]->group && strcmp(chosen->items[i]->group, group) == 0) {
            return true;
        }
    }
    return false;
}

void placeArenaFeatures(ArenaBuilder *builder)
{
    const ArenaSettings *settings = builder->settings;
    int usualArea = settings->size.x * settings->size.y;
    ArenaFeatures chosen = {0};
    Map safe = {0};
    copyMap(&safe, builder->map);
    for (int i = 0; i < settings->features.count; i++) {
        const ArenaFeature *feature = settings->features.items[i];
        if (randomBelow(&builder->random, 100) >= feature->percent ||
            isGroupTaken(&chosen, feature->group)) {
            continue;
        }
        ARRAY_PUSH(&chosen, feature);
        int count = randomBetween(&builder->random, feature->count.low, feature->count.high);
        int area = feature->scales ? tileCount(&safe) : usualArea;
        for (count = (count * area + usualArea / 2) / usualArea; count > 0; count--) {
            placeFeature(builder, feature, &safe);
        }
    }
    ARRAY_FREE(&chosen);
    freeMap(&safe);
}
