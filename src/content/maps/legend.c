#include "content/maps/legend.h"

#include "content/definitions/fields.h"

static const Field TYPE_FIELD =
    FIELD("type", FIELD_REF, Meaning, type, NONE, "", .catalogue = CATALOGUE_ENTITIES);
static const Field TERRAIN_FIELD =
    FIELD("terrain", FIELD_REF, Meaning, terrain, NONE, "", .catalogue = CATALOGUE_TERRAIN);

static void readId(Reader *reader, const Node *node, Meaning *meaning)
{
    Suggestion terrain = {.word = node->text};
    Suggestion entity = {.word = node->text};
    suggestRecord(reader->catalogues, CATALOGUE_TERRAIN, &terrain);
    if (terrain.best) {
        suggestRecord(reader->catalogues, CATALOGUE_ENTITIES, &entity);
    }
    bool isTerrain = terrain.best && (!entity.best || terrain.distance < entity.distance);
    readField(reader, isTerrain ? &TERRAIN_FIELD : &TYPE_FIELD, node, meaning);
}

const EntityType *deriveType(Reader *reader, const EntityType *base, const Node *changes)
{
    const Record *record = findRecord(reader->catalogues, CATALOGUE_ENTITIES, base->id);
    if (record->flawed) {
        return base;
    }
    const Node *fields =
        overlayNodes(reader->arena, withoutKey(reader->arena, record->node, "extends"), changes);
    EntityType *type = arenaAllocate(reader->arena, 1, sizeof *type);
    type->id = base->id;
    type->variation =
        arenaCopy(reader->arena, &(Variation){.changes = changes}, 1, sizeof(Variation));
    readRecord(reader, base->kind == KIND_UNIT ? &UNIT_SCHEMA : &OBJECT_SCHEMA, fields,
               changes->place, type);
    return type;
}

/* Returns true, having said so, if a key is a misspelling of `meant`. */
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

Meaning readMeaning(Reader *reader, const Node *node)
{
    Meaning meaning = {0};
    if (node->kind != NODE_MAP) {
        readId(reader, node, &meaning);
        return meaning;
    }
    const Node *type = findValue(node, "type");
    const Node *terrain = findValue(node, "terrain");
    const Node *changes =
        withoutKey(reader->arena, withoutKey(reader->arena, node, "type"), "terrain");
    if (reportMisspelling(reader, changes, "type") ||
        reportMisspelling(reader, changes, "terrain")) {
        return meaning;
    }
    if (type) {
        readId(reader, type, &meaning);
    }
    if (terrain) {
        readField(reader, &TERRAIN_FIELD, terrain, &meaning);
    }
    if (meaning.type && changes->entries.count > 0) {
        meaning.type = deriveType(reader, meaning.type, changes);
    } else if ((!type && !terrain) || (meaning.terrain && changes->entries.count > 0)) {
        reportError(reader->diagnostics, node->place,
                    "expected 'type' with the id of a unit or object, as in {type: andy, hp: 5}");
    }
    if (meaning.type && meaning.terrain && meaning.terrain->blocksMove) {
        reportError(reader->diagnostics, node->place, "nothing can stand on '%s'",
                    meaning.terrain->id);
    }
    return meaning;
}

bool placeEntity(Reader *reader, Scenario *scenario, const EntityType *type, Point at, Place origin)
{
    if (scenario->map.placements.count == MAX_ENTITIES) {
        reportError(reader->diagnostics, origin, "more than the limit of %d units, items and pools",
                    MAX_ENTITIES);
        return false;
    }
    ARRAY_PUSH(&scenario->map.placements, (Placement){type, at, type->side});
    ARRAY_PUSH(&scenario->origins, origin);
    return true;
}
