#include "content/maps/tiled/tiled_scenario.h"

#include <stdlib.h>

#include "content/definitions/fields.h"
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

/* What a tile, a layer or an object says. */
typedef struct Mark {
    Meaning meaning;
    bool isRead;
    bool isOpen; /* it denies that it blocks, whatever its layer says */
} Mark;

typedef struct Standing {
    const EntityType *type;
    Point at;
    Place origin;
    int order;
} Standing;

typedef struct Survey {
    const Content *content;
    TiledLoader *loader;
    TiledMap *map;
    Scenario *scenario;
    Mark *marks;   /* by tile */
    bool *painted; /* by cell */
    ARRAY(Standing) standing;
    AreaLists *areas;
} Survey;

static void warnOfId(Survey *survey, const Node *id, bool isClass)
{
    if (!isNewUnknown(survey->loader, formatLine("id %d %.100s", isClass, id->text))) {
        return;
    }
    Suggestion suggestion = {.word = id->text};
    suggestRecord(survey->content->catalogues, CATALOGUE_TERRAIN, &suggestion);
    if (isClass) {
        suggestRecord(survey->content->catalogues, CATALOGUE_ENTITIES, &suggestion);
        suggestAreaClass(&suggestion);
    }
    noteUnknown(survey->loader, id->place, isClass ? "class" : "terrain", &suggestion);
}

/* NULL, with a warning, if there is no such terrain. */
static const Terrain *terrainNamed(Survey *survey, const Node *id, bool isClass)
{
    const Terrain *terrain = id ? findData(survey->content, CATALOGUE_TERRAIN, id->text) : NULL;
    if (id && !terrain) {
        warnOfId(survey, id, isClass);
    }
    return terrain;
}

static Mark readMark(Survey *survey, const Node *class, const Node *properties)
{
    TiledLoader *loader = survey->loader;
    const EntityType *type =
        class ? findData(survey->content, CATALOGUE_ENTITIES, class->text) : NULL;
    const Schema *schema = !type ? NULL : type->kind == KIND_UNIT ? &UNIT_SCHEMA : &OBJECT_SCHEMA;
    Node *fields = fieldsFrom(loader, properties, schema, GROUND_KEYS);
    Mark mark = {.meaning.type = type, .isRead = true};
    /* A type of its own is dearer than the values that it is written with. */
    if (fields->entries.count > 0 && spend(loader, BUDGET_VALUES, 32, fields->place)) {
        addNamed(loader->arena, fields, "type", class);
        mark.meaning = readMeaning(loader->reader, fields);
    }
    const char *blocks = findValue(properties, "blocks") ? "blocks" : "collides";
    if (textNode(properties, blocks) &&
        truthOf(properties, blocks, true) != truthOf(properties, blocks, false)) {
        noteOnce(loader, placeOfField(properties, blocks),
                 formatLine("'%s' is ignored unless it is true or false", blocks));
    }
    const Terrain *terrain = terrainNamed(survey, textNode(properties, "terrain"), false);
    if (!type) {
        const Terrain *ofClass = terrainNamed(survey, class, true);
        terrain = terrain ? terrain : ofClass;
        terrain = terrain || !truthOf(properties, blocks, false) ? terrain
                                                                 : survey->content->generator.wall;
    }
    mark.meaning.terrain = terrain;
    mark.isOpen = !truthOf(properties, blocks, true);
    return mark;
}

static Meaning meaningWithin(const Mark *mark, Meaning ofLayer)
{
    bool speaks = mark->meaning.type || mark->meaning.terrain || mark->isOpen;
    return speaks ? mark->meaning : ofLayer;
}

static void stand(Survey *survey, const EntityType *type, Point at, Place origin)
{
    /* One past the limit is enough for placeEntity() to report it. */
    if (type && survey->standing.count <= MAX_ENTITIES) {
        Standing standing = {type, at, origin, survey->standing.count};
        ARRAY_PUSH(&survey->standing, standing);
    }
}

static void paint(Survey *survey, const Terrain *terrain, Point at)
{
    Map *map = &survey->scenario->map;
    int index = tileIndex(map, at);
    if (terrain || !survey->painted[index]) {
        map->tiles[index] = terrain ? terrain : survey->content->generator.floor;
    }
    survey->painted[index] = true;
}

static void surveyCells(Survey *survey, TiledLayer *layer, Meaning ofLayer)
{
    const Map *map = &survey->scenario->map;
    Vec2 tileSize = survey->map->tileSize;
    Point shift = {(int)lround(layer->offset.x / tileSize.x),
                   (int)lround(layer->offset.y / tileSize.y)};
    for (int i = 0; i < tileCount(map); i++) {
        int index = cellIndex(layer->cells[i]);
        Point at = addPoints(tileAtIndex(map, i), shift);
        if (index == 0 || !insideMap(map, at)) {
            continue;
        }
        const Tile *tile = &survey->map->tiles.items[index];
        if (!survey->marks[index].isRead) {
            survey->marks[index] = readMark(survey, tile->class, tile->properties);
        }
        Meaning meaning = meaningWithin(&survey->marks[index], ofLayer);
        paint(survey, meaning.terrain, at);
        stand(survey, meaning.type, at, tile->place);
        if (meaning.type && tile->tileset->themed) {
            layer->cells[i] = 0; /* or its stand-in would stay behind when it moves */
        }
    }
}

static void paintObject(Survey *survey, const TiledObject *object, const Terrain *terrain)
{
    Boxes boxes = {0};
    coverObject(survey->map, object, &boxes);
    for (int i = 0; i < boxes.count; i++) {
        for (int y = boxes.items[i].from.y; y <= boxes.items[i].to.y; y++) {
            for (int x = boxes.items[i].from.x; x <= boxes.items[i].to.x; x++) {
                paint(survey, terrain, (Point){x, y});
            }
        }
    }
    ARRAY_FREE(&boxes);
}

static void surveyObject(Survey *survey, TiledObject *object, Meaning ofLayer)
{
    Mark mark = readMark(survey, object->class, object->properties);
    Meaning meaning = meaningWithin(&mark, ofLayer);
    Point at = tileUnder(survey->map, object);
    object->isScenery = !meaning.type;
    if (meaning.type && !insideMap(&survey->scenario->map, at)) {
        reportError(survey->loader->reader->diagnostics, object->place,
                    "this %s is at [%d, %d], outside the map", meaning.type->id, at.x, at.y);
    } else if (meaning.type) {
        paint(survey, meaning.terrain, at);
        stand(survey, meaning.type, at, object->place);
    } else if (meaning.terrain) {
        paintObject(survey, object, meaning.terrain);
    } else if (!object->class && object->name &&
               findData(survey->content, CATALOGUE_ENTITIES, object->name->text)) {
        noteOnce(
            survey->loader, object->place,
            formatLine("this object is named '%s' but has no class; set its class to place one",
                       object->name->text));
    }
}

static void surveyLayer(Survey *survey, TiledLayer *layer)
{
    Meaning ofLayer = readMark(survey, layer->class, layer->properties).meaning;
    if (layer->cells) {
        surveyCells(survey, layer, ofLayer);
    }
    for (int i = 0; i < layer->objects.count && !hasGivenUp(survey->loader); i++) {
        if (!addArea(survey->areas, &layer->objects.items[i])) {
            surveyObject(survey, &layer->objects.items[i], ofLayer);
        }
    }
}

static int compareStanding(const void *left, const void *right)
{
    const Standing *a = left;
    const Standing *b = right;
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

/* The id of what leaves it no room, or NULL. Only two can share a tile. */
static const char *obstacleTo(const Survey *survey, int index)
{
    const Standing *standing = &survey->standing.items[index];
    for (int i = maxInt(0, index - 2); i < index; i++) {
        const Standing *other = &survey->standing.items[i];
        if (samePoint(other->at, standing->at) && !canShare(other->type, standing->type)) {
            return other->type->id;
        }
    }
    const Terrain *terrain = terrainAt(&survey->scenario->map, standing->at);
    return terrain->blocksMove ? terrain->id : NULL;
}

/* In reading order, as on a text map, so that the two give the same battle. */
static void placeAll(Survey *survey)
{
    Reader *reader = survey->loader->reader;
    if (survey->standing.count > 0) {
        qsort(survey->standing.items, (size_t)survey->standing.count, sizeof(Standing),
              compareStanding);
    }
    for (int i = 0; i < survey->standing.count; i++) {
        const Standing *standing = &survey->standing.items[i];
        const char *obstacle = survey->standing.count > MAX_ENTITIES ? NULL : obstacleTo(survey, i);
        if (obstacle) {
            reportError(reader->diagnostics, standing->origin,
                        "the %s at [%d, %d] shares its tile with '%s'; move it to a free one",
                        standing->type->id, standing->at.x, standing->at.y, obstacle);
        }
        placeEntity(reader, survey->scenario, standing->type, standing->at, standing->origin);
    }
}

static void surveyMap(Survey *survey, uint64_t seed)
{
    TiledLoader *loader = survey->loader;
    Scenario *scenario = survey->scenario;
    const Node *root = survey->map->file->root;
    const Node *properties = propertiesOf(loader, survey->map->file, root);
    Node *keys = fieldsFrom(loader, properties, &TEXT_MAP_SCHEMA, MAP_KEYS);
    keys->place = scenario->place = root->place;
    const Terrain *unpainted = terrainNamed(survey, textNode(properties, "unpainted"), false);
    initMap(&scenario->map, survey->map->size.x, survey->map->size.y,
            unpainted ? unpainted : survey->content->generator.floor);
    for (int i = 0; i < survey->map->layers.count && !hasGivenUp(loader); i++) {
        surveyLayer(survey, &survey->map->layers.items[i]);
    }
    placeAll(survey);
    readMapKeys(loader->reader, survey->content, withAreas(survey->areas, keys), scenario);
    if (!hasGivenUp(loader) && hasOwnArt(survey->map)) {
        scenario->art = buildTileArt(survey->map);
    }
    if (!hasFailed(loader)) {
        addSquadsIfNone(survey->content, scenario, survey->painted, seed);
    }
}

void readTiledScenario(Reader *reader, const Content *content, MapPath path, uint64_t seed,
                       Scenario *scenario)
{
    TiledLoader loader = startTiledLoader(reader);
    TiledMap map;
    if (readTiledMap(&loader, path, &map)) {
        Survey survey = {.content = content,
                         .loader = &loader,
                         .map = &map,
                         .scenario = scenario,
                         .marks = allocate((size_t)map.tiles.count, sizeof(Mark)),
                         .painted = allocate((size_t)map.size.x * (size_t)map.size.y, sizeof(bool)),
                         .areas = startAreaLists(&map)};
        surveyMap(&survey, seed);
        free(survey.marks);
        free(survey.painted);
        ARRAY_FREE(&survey.standing);
    }
    freeTiledMap(&map);
    freeTiledLoader(&loader);
}
