#include "content/maps/tiled/tiled_areas.h"

#include <string.h>

#include "content/definitions/codecs.h"
#include "content/maps/text_map.h"
#include "content/maps/tiled/tiled_objects.h"
#include "content/maps/tiled/tiled_properties.h"
#include "content/maps/tiled/tiled_syntax.h"

typedef struct AreaClass {
    const char *name;
    const char *group; /* the map's key that holds the list; NULL if the map itself does */
    const char *list;
    const char *shape; /* the field that takes the shape; its type decides the form */
} AreaClass;

/* To let objects in Tiled fill another list of TEXT_MAP_SCHEMA, add a row here. */
static const AreaClass AREA_CLASSES[] = {
    {"zone", "camera", "zones", "boxes"},    {"room", "camera", "rooms", "boxes"},
    {"waypoint", "camera", "flyover", "at"}, {"objective", NULL, "objectives", "area"},
    {"trigger", NULL, "triggers", "area"},
};

struct AreaLists {
    const TiledMap *map;
    const Node *sides;
    Node *entries[COUNT_OF(AREA_CLASSES)];
};

AreaLists *startAreaLists(const TiledMap *map, const Node *sides)
{
    return arenaCopy(map->loader->arena, &(AreaLists){.map = map, .sides = sides}, 1,
                     sizeof(AreaLists));
}

void suggestAreaClass(Suggestion *suggestion)
{
    for (int i = 0; i < COUNT_OF(AREA_CLASSES); i++) {
        considerSuggestion(suggestion, AREA_CLASSES[i].name);
    }
}

static const Node *pointNode(TiledLoader *loader, Point point, Place place)
{
    Arena *arena = loader->arena;
    Node *pair = newNode(loader->arena, NODE_LIST, place);
    addNode(loader->arena, pair, NULL,
            newText(loader->arena, arenaFormat(arena, "%d", point.x), place));
    addNode(loader->arena, pair, NULL,
            newText(loader->arena, arenaFormat(arena, "%d", point.y), place));
    return pair;
}

static const Node *boxNode(TiledLoader *loader, Box box, Place place)
{
    Node *node = newNode(loader->arena, NODE_MAP, place);
    addNamed(loader->arena, node, "from", pointNode(loader, box.from, place));
    addNamed(loader->arena, node, "to", pointNode(loader, box.to, place));
    spendOnCopy(loader, node, place);
    return node;
}

static Box boundsOfBoxes(const Boxes *boxes)
{
    Box whole = boxes->items[0];
    for (int i = 1; i < boxes->count; i++) {
        Box box = boxes->items[i];
        whole = (Box){{minInt(whole.from.x, box.from.x), minInt(whole.from.y, box.from.y)},
                      {maxInt(whole.to.x, box.to.x), maxInt(whole.to.y, box.to.y)}};
    }
    return whole;
}

/* A point, a list of boxes, one box, or a record with `boxes`: whichever the field wants. */
static const Node *shapeNode(const TiledMap *map, const TiledObject *object, const Boxes *boxes,
                             const Field *field)
{
    TiledLoader *loader = map->loader;
    if (field->type == FIELD_POINT) {
        return pointNode(loader, tileUnder(map, object), object->place);
    }
    const Field *inner = findField(field->schema, "boxes");
    if (!inner && !field->isList) {
        return boxNode(loader, boundsOfBoxes(boxes), object->place);
    }
    Node *node = newNode(loader->arena, inner ? NODE_MAP : NODE_LIST, object->place);
    if (inner) {
        addNamed(loader->arena, node, inner->key, shapeNode(map, object, boxes, inner));
    }
    for (int i = 0; !inner && i < boxes->count && !shouldStopLoading(loader); i++) {
        addNode(loader->arena, node, NULL, boxNode(loader, boxes->items[i], object->place));
    }
    return node;
}

static bool isSideOfMap(const AreaLists *lists, const char *id)
{
    const Node *sides = lists->sides;
    int count = !sides ? 0 : sides->kind == NODE_TEXT ? 1 : sides->entries.count;
    for (int i = 0; i < count; i++) {
        const Node *name = sides->kind == NODE_MAP ? sides->entries.items[i].key : itemOf(sides, i);
        if (sameIgnoringCase(name->text, id)) {
            return true;
        }
    }
    return findRecord(lists->map->loader->reader->catalogues, CATALOGUE_SIDES, id) != NULL;
}

/* A map from before there were sides may mean something else by the word, such as `left`. */
static const Node *withoutUnknownSide(const AreaLists *lists, const Node *entry)
{
    TiledLoader *loader = lists->map->loader;
    const Node *side = givenValue(entry, "side");
    if (!side) {
        return entry;
    }
    const char *id = arenaLowerCase(loader->arena, side->text + strspn(side->text, WHITE_SPACE));
    id = arenaText(loader->arena, id, trimmedLength(id));
    if (isSideOfMap(lists, id) || (strcmp(id, ANY_SIDE_ID) == 0 && findValue(entry, "when"))) {
        return entry;
    }
    reportIgnored(loader, side->place,
                  formatLine("this property is ignored: there is no side '%.60s'", id));
    return withoutKey(loader->arena, entry, "side");
}

static const Node *entryFor(const TiledMap *map, const AreaClass *class, const TiledObject *object,
                            const Boxes *boxes)
{
    TiledLoader *loader = map->loader;
    const Schema *owner =
        class->group ? findField(&TEXT_MAP_SCHEMA, class->group)->schema : &TEXT_MAP_SCHEMA;
    const Schema *schema = findField(owner, class->list)->schema;
    Node *entry = fieldsFrom(loader, object->properties, schema, NULL);
    entry->place = object->place;
    if (!findValue(entry, class->shape)) {
        addNamed(loader->arena, entry, class->shape,
                 shapeNode(map, object, boxes, findField(schema, class->shape)));
    }
    const char *nameKey = findField(schema, "id") ? "id" : "name";
    const Field *name = findField(schema, nameKey);
    /* A trigger's `name` is that of a variable, and not its own. */
    if (object->name && name && name->codec != &VARIABLE_CODEC && !findValue(entry, nameKey)) {
        addNamed(loader->arena, entry, nameKey, object->name);
    }
    return entry;
}

bool addArea(AreaLists *lists, const TiledObject *object)
{
    int index = COUNT_OF(AREA_CLASSES) - 1;
    while (index >= 0 &&
           !(object->class && sameIgnoringCase(object->class->text, AREA_CLASSES[index].name))) {
        index--;
    }
    if (index < 0) {
        return false;
    }
    TiledLoader *loader = lists->map->loader;
    Boxes boxes = {0};
    coverObject(lists->map, object, &boxes);
    if (!lists->entries[index]) {
        lists->entries[index] = newNode(loader->arena, NODE_LIST, object->place);
    }
    if (boxes.count > 0) {
        addNode(
            loader->arena, lists->entries[index], NULL,
            withoutUnknownSide(lists, entryFor(lists->map, &AREA_CLASSES[index], object, &boxes)));
    } else if (!shouldStopLoading(loader)) {
        reportError(loader->reader->diagnostics, object->place, "this %s is outside the map",
                    AREA_CLASSES[index].name);
    }
    ARRAY_FREE(&boxes);
    return true;
}

static void appendEntries(TiledLoader *loader, Node *list, const Node *more)
{
    if (more && more->kind == NODE_MAP) {
        addNode(loader->arena, list, NULL, more); /* a list of one, without its brackets */
    }
    for (int i = 0; more && more->kind == NODE_LIST && i < more->entries.count; i++) {
        addNode(loader->arena, list, NULL, more->entries.items[i].value);
    }
}

static const Node *mapWithKey(TiledLoader *loader, const char *key, const Node *value, Place place)
{
    Node *node = newNode(loader->arena, NODE_MAP, place);
    addNamed(loader->arena, node, key, value);
    return node;
}

const Node *withAreas(const AreaLists *lists, const Node *keys)
{
    TiledLoader *loader = lists->map->loader;
    for (int i = 0; i < COUNT_OF(AREA_CLASSES); i++) {
        const AreaClass *class = &AREA_CLASSES[i];
        if (!lists->entries[i]) {
            continue;
        }
        const Node *owner = class->group ? findValue(keys, class->group) : keys;
        Node *list = newNode(loader->arena, NODE_LIST, lists->entries[i]->place);
        appendEntries(loader, list, findValue(owner, class->list));
        appendEntries(loader, list, lists->entries[i]);
        const Node *patch = mapWithKey(loader, class->list, list, keys->place);
        patch = class->group ? mapWithKey(loader, class->group, patch, keys->place) : patch;
        keys = overlayNodes(loader->arena, keys, patch);
    }
    return keys;
}
