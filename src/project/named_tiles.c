#include "project/named_tiles.h"

#include "base/number.h"
#include "content/definitions/fields.h"
#include "content/maps/text_map.h"
#include "data/edits.h"

/* A size is a point too, but never one that can be 0. */
static bool holdsTile(const Field *field)
{
    return field->type == FIELD_POINT && field->min == 0 && field->max == MAX_MAP_SIZE - 1;
}

static bool readCoordinate(const Node *node, int *number)
{
    const char *end = NULL;
    double value = parseNumber(node->text, &end);
    bool isNear = value > -MAX_ENTITIES && value < MAX_ENTITIES;
    *number = isNear ? (int)value : 0;
    return end > node->text && !*end && *number == value;
}

static const Field *fieldWithKey(const Schema *schema, const char *key)
{
    for (int i = 0; i < schema->fieldCount; i++) {
        if (sameIgnoringCase(schema->fields[i].key, key)) {
            return &schema->fields[i];
        }
    }
    return NULL;
}

static void searchRecord(const Schema *schema, const Node *node, const YamlPath *path,
                         NamedTiles *tiles);

static void searchValue(const Field *field, const Node *node, const YamlPath *path,
                        NamedTiles *tiles)
{
    NamedTile named = {*path, {0, 0}};
    if (holdsTile(field) && node->kind == NODE_LIST && node->entries.count == 2 &&
        readCoordinate(itemOf(node, 0), &named.tile.x) &&
        readCoordinate(itemOf(node, 1), &named.tile.y)) {
        ARRAY_PUSH(tiles, named);
    } else if (field->schema) {
        searchRecord(field->schema, node, path, tiles);
    }
}

static void searchField(const Field *field, const Node *node, YamlPath path, NamedTiles *tiles)
{
    /* A list may be given as what to add to the one below it (data/edits.h). */
    if (field->isList && findValue(node, "add") && looksLikeEdit(node)) {
        node = findValue(node, "add");
        path = keyPath(path, "add");
    }
    if (!field->isList || node->kind != NODE_LIST) {
        searchValue(field, node, &path, tiles);
        return;
    }
    for (int i = 0; i < node->entries.count; i++) {
        YamlPath item = itemPath(path, i);
        searchValue(field, itemOf(node, i), &item, tiles);
    }
}

/* A legend's entry has the fields of a unit or of an object. */
static void searchLegend(const Node *legend, YamlPath path, NamedTiles *tiles)
{
    for (int i = 0; legend->kind == NODE_MAP && i < legend->entries.count; i++) {
        const Node *changes = legend->entries.items[i].value;
        YamlPath letter = keyPath(path, legend->entries.items[i].key->text);
        for (int j = 0; changes->kind == NODE_MAP && j < changes->entries.count; j++) {
            const Entry *entry = &changes->entries.items[j];
            const Field *field = fieldWithKey(&UNIT_SCHEMA, entry->key->text);
            field = field ? field : fieldWithKey(&OBJECT_SCHEMA, entry->key->text);
            if (field) {
                searchField(field, entry->value, keyPath(letter, entry->key->text), tiles);
            }
        }
    }
}

static void searchRecord(const Schema *schema, const Node *node, const YamlPath *path,
                         NamedTiles *tiles)
{
    for (int i = 0; node && node->kind == NODE_MAP && i < node->entries.count; i++) {
        const Entry *entry = &node->entries.items[i];
        const Field *field = fieldWithKey(schema, entry->key->text);
        if (schema == &TEXT_MAP_SCHEMA && sameIgnoringCase(entry->key->text, "legend")) {
            searchLegend(entry->value, keyPath(*path, entry->key->text), tiles);
        } else if (field && (field->schema || holdsTile(field))) {
            searchField(field, entry->value, keyPath(*path, entry->key->text), tiles);
        }
    }
}

void listNamedTiles(const Node *mapRoot, NamedTiles *tiles)
{
    searchRecord(&TEXT_MAP_SCHEMA, mapRoot, &ROOT_PATH, tiles);
}
