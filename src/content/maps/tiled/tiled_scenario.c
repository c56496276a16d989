/* Goes through the layers from the bottom up. Each tile or object gives a legend entry, or else
 * takes its layer's. Terrain is painted at once, so higher layers win. Entities are collected, and
 * then sorted and placed in reading order. */
#include "content/maps/tiled/tiled_scenario.h"

#include <stdlib.h>

#include "content/definitions/first_release.h"
#include "content/maps/legend.h"
#include "content/maps/squads.h"
#include "content/maps/text_map.h"
#include "content/maps/tiled/tiled_areas.h"
#include "content/maps/tiled/tiled_art.h"
#include "content/maps/tiled/tiled_objects.h"
#include "content/maps/tiled/tiled_properties.h"
#include "content/maps/tiled/tiled_syntax.h"

static const char *const GROUND_KEYS[] = {"terrain", "blocks", "collides", NULL};
static const char *const MAP_KEYS[] = {"unpainted", NULL};

/* What the class and properties of a tile, a layer or an object mean to the game. */
typedef struct TileRole {
    LegendEntry entry;
    bool isRead;
    bool isOpen; /* it has `blocks: false`, which overrides its layer */
} TileRole;

typedef struct PendingEntity {
    const EntityType *type;
    Point at;
    Place origin;
    int order;
} PendingEntity;

typedef struct ScenarioBuilder {
    const Content *content;
    TiledLoader *loader;
    TiledMap *map;
    Scenario *scenario;
    TileRole *roles; /* by tile */
    bool *painted;   /* by cell */
    ARRAY(PendingEntity) pending;
    AreaLists *areas;
} ScenarioBuilder;

static void reportUnknownId(ScenarioBuilder *builder, const Node *id, bool isClass)
{
    if (!shouldSuggestFor(builder->loader, formatLine("id %d %.100s", isClass, id->text))) {
        return;
    }
    Suggestion suggestion = {.word = id->text};
    suggestRecord(builder->content->catalogues, CATALOGUE_TERRAIN, &suggestion);
    if (isClass) {
        suggestRecord(builder->content->catalogues, CATALOGUE_ENTITIES, &suggestion);
        suggestAreaClass(&suggestion);
    }
    reportUnknownName(builder->loader, id->place, isClass ? "class" : "terrain", &suggestion);
}

/* NULL, with a warning, if there is no such terrain. */
static const Terrain *terrainNamed(ScenarioBuilder *builder, const Node *id, bool isClass)
{
    const Terrain *terrain = id ? findData(builder->content, CATALOGUE_TERRAIN, id->text) : NULL;
    if (id && !terrain) {
        reportUnknownId(builder, id, isClass);
    }
    return terrain;
}

static TileRole readRole(ScenarioBuilder *builder, const Node *class, const Node *properties)
{
    TiledLoader *loader = builder->loader;
    const EntityType *type =
        class ? findData(builder->content, CATALOGUE_ENTITIES, class->text) : NULL;
    Node *fields = changesFrom(loader, properties, type, GROUND_KEYS);
    TileRole role = {.entry.type = type, .isRead = true};
    /* Charge extra, since a derived type costs more to load than its few values suggest. */
    if (fields->entries.count > 0 && spend(loader, BUDGET_VALUES, 32, fields->place)) {
        addNamed(loader->arena, fields, "type", class);
        role.entry = readLegendEntry(loader->reader, fields);
    }
    const char *blocks = findValue(properties, "blocks") ? "blocks" : "collides";
    if (textNode(properties, blocks) &&
        boolOf(properties, blocks, true) != boolOf(properties, blocks, false)) {
        reportIgnored(loader, placeOfField(properties, blocks),
                      formatLine("'%s' is ignored unless it is true or false", blocks));
    }
    const Terrain *terrain = terrainNamed(builder, textNode(properties, "terrain"), false);
    if (!type) {
        const Terrain *ofClass = terrainNamed(builder, class, true);
        /* A map that is older than the terrain may have a class such as `ice` on its walls. */
        bool isOlderWall = ofClass && !ofClass->blocksMove && boolOf(properties, blocks, false) &&
                           isNewToGame(builder->content, CATALOGUE_TERRAIN, ofClass->id);
        terrain = terrain || isOlderWall ? terrain : ofClass;
        terrain = terrain || !boolOf(properties, blocks, false) ? terrain
                                                                : builder->content->generator.wall;
    }
    role.entry.terrain = terrain;
    role.isOpen = !boolOf(properties, blocks, true);
    return role;
}

static LegendEntry entryOrDefault(const TileRole *role, LegendEntry ofLayer)
{
    bool isSet = role->entry.type || role->entry.terrain || role->isOpen;
    return isSet ? role->entry : ofLayer;
}

static void queueEntity(ScenarioBuilder *builder, const EntityType *type, Point at, Place origin)
{
    /* One past the limit is enough for placeEntity() to report it. */
    if (type && builder->pending.count <= MAX_ENTITIES) {
        PendingEntity pending = {type, at, origin, builder->pending.count};
        ARRAY_PUSH(&builder->pending, pending);
    }
}

static void paint(ScenarioBuilder *builder, const Terrain *terrain, Point at)
{
    Map *map = &builder->scenario->map;
    int index = tileIndex(map, at);
    if (terrain || !builder->painted[index]) {
        map->tiles[index] = terrain ? terrain : builder->content->generator.floor;
    }
    builder->painted[index] = true;
}

static void convertCells(ScenarioBuilder *builder, TiledLayer *layer, LegendEntry ofLayer)
{
    const Map *map = &builder->scenario->map;
    Vec2 tileSize = builder->map->tileSize;
    Point shift = {(int)lround(layer->offset.x / tileSize.x),
                   (int)lround(layer->offset.y / tileSize.y)};
    for (int i = 0; i < tileCount(map); i++) {
        int index = cellIndex(layer->cells[i]);
        Point at = addPoints(tileAtIndex(map, i), shift);
        if (index == 0 || !insideMap(map, at)) {
            continue;
        }
        const Tile *tile = &builder->map->tiles.items[index];
        if (!builder->roles[index].isRead) {
            builder->roles[index] = readRole(builder, tile->class, tile->properties);
        }
        LegendEntry entry = entryOrDefault(&builder->roles[index], ofLayer);
        paint(builder, entry.terrain, at);
        queueEntity(builder, entry.type, at, tile->place);
        if (entry.type && tile->tileset->themed) {
            layer->cells[i] = 0; /* or its placeholder tile would remain after it moves */
        }
    }
}

static void paintObject(ScenarioBuilder *builder, const TiledObject *object, const Terrain *terrain)
{
    Boxes boxes = {0};
    coverObject(builder->map, object, &boxes);
    for (int i = 0; i < boxes.count; i++) {
        for (int y = boxes.items[i].from.y; y <= boxes.items[i].to.y; y++) {
            for (int x = boxes.items[i].from.x; x <= boxes.items[i].to.x; x++) {
                paint(builder, terrain, (Point){x, y});
            }
        }
    }
    ARRAY_FREE(&boxes);
}

static void convertObject(ScenarioBuilder *builder, TiledObject *object, LegendEntry ofLayer)
{
    TileRole role = readRole(builder, object->class, object->properties);
    LegendEntry entry = entryOrDefault(&role, ofLayer);
    Point at = cornerUnder(builder->map, object, entry.type ? sizeOf(entry.type) : 1);
    object->isScenery = !entry.type;
    if (entry.type && !insideMap(&builder->scenario->map, at)) {
        reportError(builder->loader->reader->diagnostics, object->place,
                    "this %s is at [%d, %d], outside the map", entry.type->id, at.x, at.y);
    } else if (entry.type) {
        paint(builder, entry.terrain, at);
        queueEntity(builder, entry.type, at, object->place);
    } else if (entry.terrain) {
        paintObject(builder, object, entry.terrain);
    } else if (!object->class && object->name &&
               findData(builder->content, CATALOGUE_ENTITIES, object->name->text)) {
        reportIgnored(
            builder->loader, object->place,
            formatLine("this object is named '%s' but has no class; set its class to place one",
                       object->name->text));
    }
}

static void convertLayer(ScenarioBuilder *builder, TiledLayer *layer)
{
    LegendEntry ofLayer = readRole(builder, layer->class, layer->properties).entry;
    if (layer->cells) {
        convertCells(builder, layer, ofLayer);
    }
    for (int i = 0; i < layer->objects.count && !shouldStopLoading(builder->loader); i++) {
        if (!addArea(builder->areas, &layer->objects.items[i])) {
            convertObject(builder, &layer->objects.items[i], ofLayer);
        }
    }
}

static int comparePending(const void *left, const void *right)
{
    const PendingEntity *a = left;
    const PendingEntity *b = right;
    return a->at.y != b->at.y   ? a->at.y - b->at.y
           : a->at.x != b->at.x ? a->at.x - b->at.x
                                : a->order - b->order;
}

static bool canShare(const EntityType *a, const EntityType *b)
{
    const EntityType *unit = a->kind == KIND_UNIT ? a : b;
    const EntityType *object = a->kind == KIND_UNIT ? b : a;
    return a->kind != b->kind && (!object->blocksMove || (object->crossedBy & unit->traits));
}

/* The id of the entity or terrain that blocks this entity's tile, or NULL. At most two entities can
 * share a tile. */
static const char *obstacleTo(const ScenarioBuilder *builder, int index)
{
    const PendingEntity *pending = &builder->pending.items[index];
    for (int i = maxInt(0, index - 2); i < index; i++) {
        const PendingEntity *other = &builder->pending.items[i];
        if (samePoint(other->at, pending->at) && !canShare(other->type, pending->type)) {
            return other->type->id;
        }
    }
    const Terrain *terrain = startingTerrainAt(&builder->scenario->map, pending->at);
    return terrain->blocksMove ? terrain->id : NULL;
}

/* In reading order, as on a text map, so that the two give the same battle. */
static void placeAll(ScenarioBuilder *builder)
{
    Reader *reader = builder->loader->reader;
    if (builder->pending.count > 0) {
        qsort(builder->pending.items, (size_t)builder->pending.count, sizeof(PendingEntity),
              comparePending);
    }
    for (int i = 0; i < builder->pending.count; i++) {
        const PendingEntity *pending = &builder->pending.items[i];
        const char *obstacle =
            builder->pending.count > MAX_ENTITIES ? NULL : obstacleTo(builder, i);
        if (obstacle) {
            reportError(reader->diagnostics, pending->origin,
                        "the %s at [%d, %d] shares its tile with '%s'; move it to a free one",
                        pending->type->id, pending->at.x, pending->at.y, obstacle);
        }
        placeEntity(reader, builder->scenario, pending->type, pending->at, pending->origin);
    }
}

static void convertMap(ScenarioBuilder *builder, uint64_t seed)
{
    TiledLoader *loader = builder->loader;
    Scenario *scenario = builder->scenario;
    const Node *root = builder->map->file->root;
    const Node *properties = propertiesOf(loader, builder->map->file, root);
    Node *keys = fieldsFrom(loader, properties, &TEXT_MAP_SCHEMA, MAP_KEYS);
    keys->place = scenario->place = root->place;
    builder->areas = startAreaLists(builder->map, findValue(keys, "sides"));
    const Terrain *unpainted = terrainNamed(builder, textNode(properties, "unpainted"), false);
    initMap(&scenario->map, builder->map->size.x, builder->map->size.y,
            unpainted ? unpainted : builder->content->generator.floor);
    for (int i = 0; i < builder->map->layers.count && !shouldStopLoading(loader); i++) {
        convertLayer(builder, &builder->map->layers.items[i]);
    }
    placeAll(builder);
    readMapKeys(loader->reader, builder->content, withAreas(builder->areas, keys), scenario);
    if (!shouldStopLoading(loader) && hasOwnArt(builder->map)) {
        scenario->art = buildTileArt(builder->map);
    }
    if (!hasFailed(loader)) {
        addSquadsIfNone(builder->content, scenario, builder->painted, seed);
    }
}

void readTiledScenario(Reader *reader, const Content *content, MapPath path, uint64_t seed,
                       Scenario *scenario)
{
    TiledLoader loader = startTiledLoader(reader);
    TiledMap map;
    if (readTiledMap(&loader, path, &map)) {
        ScenarioBuilder builder = {
            .content = content,
            .loader = &loader,
            .map = &map,
            .scenario = scenario,
            .roles = allocate((size_t)map.tiles.count, sizeof(TileRole)),
            .painted = allocate((size_t)map.size.x * (size_t)map.size.y, sizeof(bool))};
        convertMap(&builder, seed);
        free(builder.roles);
        free(builder.painted);
        ARRAY_FREE(&builder.pending);
    }
    freeTiledMap(&map);
    freeTiledLoader(&loader);
}
