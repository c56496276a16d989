#include "content/maps/legend.h"

#include <stdlib.h>

#include "content/definitions/fields.h"
#include "data/catalogue.h"
#include "data/edits.h"
#include "rules/state/entity.h"

static const Field TYPE_FIELD =
    FIELD("type", FIELD_REF, LegendEntry, type, NONE, "", .catalogue = CATALOGUE_ENTITIES);
static const Field TERRAIN_FIELD =
    FIELD("terrain", FIELD_REF, LegendEntry, terrain, NONE, "", .catalogue = CATALOGUE_TERRAIN);

/* The id may name a terrain or an entity. A misspelt one is reported as whichever kind has the
 * closer id. */
static void readId(Reader *reader, const Node *node, LegendEntry *result)
{
    Suggestion terrain = {.word = node->text};
    Suggestion entity = {.word = node->text};
    suggestRecord(reader->catalogues, CATALOGUE_TERRAIN, &terrain);
    if (terrain.best) {
        suggestRecord(reader->catalogues, CATALOGUE_ENTITIES, &entity);
    }
    bool isTerrain = terrain.best && (!entity.best || terrain.distance < entity.distance);
    isTerrain |=
        !findRecord(reader->catalogues, CATALOGUE_ENTITIES, node->text) &&
        *explainLeftOut(reader->files, reader->catalogues, CATALOGUE_TERRAIN, node->text).text;
    readField(reader, isTerrain ? &TERRAIN_FIELD : &TYPE_FIELD, node, result);
}

const EntityType *deriveType(Reader *reader, const EntityType *base, const Node *changes)
{
    const Record *record = findRecord(reader->catalogues, CATALOGUE_ENTITIES, base->id);
    if (record->hasErrors) {
        return base;
    }
    const Schema *schema = base->kind == KIND_UNIT ? &UNIT_SCHEMA : &OBJECT_SCHEMA;
    const Node *fields =
        patchFields(reader, schema, withoutKey(reader->arena, record->node, "extends"), changes);
    EntityType *type = arenaAllocate(reader->arena, 1, sizeof *type);
    type->id = base->id;
    type->variation =
        arenaCopy(reader->arena, &(Variation){.changes = changes}, 1, sizeof(Variation));
    readRecord(reader, schema, fields, changes->place, type);
    return type;
}

/* Reports an error, and returns true, if a key is a misspelling of `meant`. */
static bool reportMisspelling(Reader *reader, const Node *entry, const char *meant)
{
    for (int i = 0; i < entry->entries.count; i++) {
        const Node *key = entry->entries.items[i].key;
        Suggestion suggestion = {.word = key->text};
        considerSuggestion(&suggestion, meant);
        if (suggestion.best) {
            reportError(reader->diagnostics, key->place, "unknown legend key '%.60s'%s", key->text,
                        didYouMean(&suggestion).text);
            return true;
        }
    }
    return false;
}

LegendEntry readLegendEntry(Reader *reader, const Node *node)
{
    LegendEntry result = {0};
    if (node->kind != NODE_MAP) {
        readId(reader, node, &result);
        return result;
    }
    const Node *type = findValue(node, "type");
    const Node *terrain = findValue(node, "terrain");
    const Node *changes =
        withoutKey(reader->arena, withoutKey(reader->arena, node, "type"), "terrain");
    if (reportMisspelling(reader, changes, "type") ||
        reportMisspelling(reader, changes, "terrain")) {
        return result;
    }
    if (type) {
        readId(reader, type, &result);
    }
    if (terrain) {
        readField(reader, &TERRAIN_FIELD, terrain, &result);
    }
    if (result.type && changes->entries.count > 0) {
        result.type = deriveType(reader, result.type, changes);
    } else if ((!type && !terrain) || (result.terrain && changes->entries.count > 0)) {
        reportError(reader->diagnostics, node->place,
                    "expected 'type' with the id of a unit or object, as in {type: andy, hp: 5}");
    }
    if (result.type && result.terrain && result.terrain->blocksMove) {
        reportError(reader->diagnostics, node->place, "nothing can stand on '%s'",
                    result.terrain->id);
    }
    return result;
}

bool placeEntity(Reader *reader, Scenario *scenario, const EntityType *type, Point at, Place origin)
{
    if (scenario->map.placements.count == MAX_ENTITIES) {
        reportError(reader->diagnostics, origin, "more than the limit of %d units, items and pools",
                    MAX_ENTITIES);
        return false;
    }
    ARRAY_PUSH(&scenario->map.placements, (Placement){.type = type, .at = at, .side = SIDE_NONE});
    ARRAY_PUSH(&scenario->origins, origin);
    return true;
}

void visitVariations(const Map *map, SiteVisitor visit, void *context)
{
    Arena keys = {0};
    Table seen = {0};
    for (int i = 0; i < map->placements.count; i++) {
        const EntityType *type = map->placements.items[i].type;
        const char *key = type->variation ? arenaFormat(&keys, "%p", (const void *)type) : NULL;
        if (key && !tableGet(&seen, key)) {
            tableSet(&seen, key, &seen);
            visitType(type, type->variation->changes, visit, context);
        }
    }
    freeTable(&seen);
    freeArena(&keys);
}

/* What keeps the unit off one of its tiles, or NULL. `others` has two slots for each tile, by
 * EntityKind. */
static const char *obstacleAt(const Map *map, const Placement *const *others, const Placement *unit,
                              Point tile)
{
    if (!startsWalkable(map, tile)) {
        return insideMap(map, tile) ? startingTerrainAt(map, tile)->id : "the edge of the map";
    }
    const Placement *other = others[2 * tileIndex(map, tile) + KIND_UNIT];
    const Placement *object = others[2 * tileIndex(map, tile) + KIND_OBJECT];
    return other && other != unit                                     ? other->type->id
           : object && objectBlocks(object->type, unit->type->traits) ? object->type->id
                                                                      : NULL;
}

bool checkLargeUnits(const Scenario *scenario, Diagnostics *diagnostics)
{
    int errorsBefore = diagnostics->errors;
    const Map *map = &scenario->map;
    const Placement **others = allocate(2 * (size_t)tileCount(map), sizeof *others);
    for (int i = 0; i < map->placements.count; i++) {
        const Placement *placement = &map->placements.items[i];
        others[2 * tileIndex(map, placement->at) + (int)placement->type->kind] = placement;
    }
    for (int i = 0; i < map->placements.count; i++) {
        const Placement *unit = &map->placements.items[i];
        int size = sizeOf(unit->type);
        Box footprint = footprintAt(unit->at, size);
        FOR_EACH_TILE (tile, footprint) {
            const char *obstacle = size > 1 ? obstacleAt(map, others, unit, tile) : NULL;
            if (obstacle) {
                reportError(diagnostics, scenario->origins.items[i],
                            "'%s' takes %dx%d tiles, but meets %s at [%d, %d]; place it once, by "
                            "its top left tile, and leave the others free",
                            unit->type->id, size, size, obstacle, tile.x, tile.y);
                break;
            }
            others[2 * tileIndex(map, tile) + (int)unit->type->kind] = unit;
        }
    }
    free((void *)others);
    return diagnostics->errors == errorsBefore;
}
