/* The map in a save. Its mission and camera script are kept as the keys that its author wrote, and
 * are read again by the code that reads any map. */
#include <stdlib.h>
#include <string.h>

#include "content/maps/mission_fields.h"
#include "content/maps/text_map.h"
#include "data/yaml_writer.h"
#include "save/format/sections.h"

typedef struct GroundLine {
    Point size;
    const Terrain *terrain;
    const char *runs;
} GroundLine;

typedef ARRAY(const Terrain *) TerrainList;

static const Column SIZE_COLUMNS[] = {COLUMN("tiles", COLUMN_POINT, GroundLine, size), {0}};
static const Column TERRAIN_COLUMNS[] = {COLUMN("id", COLUMN_TERRAIN, GroundLine, terrain), {0}};
static const Column ROW_COLUMNS[] = {COLUMN("runs", COLUMN_WORD, GroundLine, runs), {0}};
static const Column PLACEMENT_COLUMNS[] = {
    COLUMN("type", COLUMN_TYPE, Placement, type),
    COLUMN("at", COLUMN_POINT, Placement, at),
    COLUMN("side", COLUMN_SIDE, Placement, side),
    COLUMN("wounds", COLUMN_INT, Placement, wounds, BETWEEN(0, LARGEST_AMOUNT), RARE),
    COLUMN("spent", COLUMN_INT, Placement, spent, BETWEEN(-LARGEST_AMOUNT, LARGEST_AMOUNT), RARE),
    {0}};

/* The keys that affect play, which leaves out the name and the help. */
static Node *gameplayKeysToNode(Arena *arena, const Scenario *scenario)
{
    const char *const excluded[] = {"grid",    "legend",    "name", "help",  "theme", "fog",
                                    "explore", "generator", "size", "sizes", NULL};
    Node *keys = makeMap(arena);
    addNamed(arena, keys, "theme", makeText(arena, scenario->theme->id));
    addNamed(arena, keys, "fog", makeText(arena, FOG_NAMES[scenario->map.fog]));
    if (scenario->map.explores) {
        addNamed(arena, keys, "explore", makeBool(arena, true));
    }
    for (int i = 0; i < TEXT_MAP_SCHEMA.fieldCount; i++) {
        const char *key = TEXT_MAP_SCHEMA.fields[i].key;
        const Node *value = findValue(scenario->keys, key);
        if (value && indexOfName(excluded, key) < 0) {
            addNamed(arena, keys, key, value);
        }
    }
    return keys;
}

const Node *mapKeysToNode(Arena *arena, const Scenario *scenario)
{
    Node *keys = gameplayKeysToNode(arena, scenario);
    if (scenario->name) {
        addNamed(arena, keys, "name", makeText(arena, scenario->name));
    }
    if (scenario->help) {
        addNamed(arena, keys, "help", makeText(arena, scenario->help));
    }
    return keys;
}

/* A terrain is named, and so numbered, just before the first row that has it. */
static int numberOfTerrain(SaveWriter *writer, TerrainList *named, const Terrain *terrain)
{
    for (int i = 0; i < named->count; i++) {
        if (named->items[i] == terrain) {
            return i;
        }
    }
    putLine(writer, "terrain", TERRAIN_COLUMNS, &(GroundLine){.terrain = terrain});
    ARRAY_PUSH(named, terrain);
    return named->count - 1;
}

void putGround(SaveWriter *writer, const Map *map)
{
    putLine(writer, "size", SIZE_COLUMNS, &(GroundLine){.size = {map->width, map->height}});
    writer->map = map;
    putSides(writer, map);
    TerrainList named = {0};
    for (Point tile = {0, 0}; tile.y < map->height; tile.y++) {
        int row[MAX_MAP_SIZE];
        for (tile.x = 0; tile.x < map->width; tile.x++) {
            row[tile.x] = numberOfTerrain(writer, &named, startingTerrainAt(map, tile));
        }
        putLine(writer, "row", ROW_COLUMNS,
                &(GroundLine){.runs = packRuns(writer, row, map->width)});
    }
    ARRAY_FREE(&named);
    for (int i = 0; i < map->placements.count; i++) {
        putLine(writer, "place", PLACEMENT_COLUMNS, &map->placements.items[i]);
    }
}

static void scanRow(SaveReader *lines, TerrainList *named, Map *map, int y)
{
    for (; isAtLine(lines, "terrain"); nextLine(lines)) {
        GroundLine line = {0};
        scanColumns(lines, TERRAIN_COLUMNS, &line);
        reportIfFault(lines, line.terrain ? NULL : "this terrain has no id");
        ARRAY_PUSH(named, line.terrain);
    }
    GroundLine line = {0};
    int row[MAX_MAP_SIZE];
    if (reportIfFault(lines, isAtLine(lines, "row") ? NULL : "the map lacks a row") &&
        scanColumns(lines, ROW_COLUMNS, &line) &&
        scanRuns(lines, line.runs, row, map->width, named->count) && named->items) {
        for (int x = 0; x < map->width; x++) {
            map->tiles[tileIndex(map, (Point){x, y})] = named->items[row[x]];
        }
    }
    nextLine(lines);
}

static bool scanGround(SaveReader *lines, Map *map)
{
    GroundLine line = {0};
    bool sized = isAtLine(lines, "size") && scanColumns(lines, SIZE_COLUMNS, &line) &&
                 line.size.x > 0 && line.size.y > 0;
    if (!reportIfFault(lines, sized ? NULL : "the map has no size")) {
        return false;
    }
    initMap(map, line.size.x, line.size.y, NULL);
    lines->map = map;
    nextLine(lines);
    scanSides(lines, map);
    TerrainList named = {0};
    for (int y = 0; y < map->height; y++) {
        scanRow(lines, &named, map, y);
    }
    ARRAY_FREE(&named);
    for (; isAtLine(lines, "place"); nextLine(lines)) {
        Placement placement = {0};
        if (scanColumns(lines, PLACEMENT_COLUMNS, &placement) &&
            reportIfFault(lines, faultInPlacement(map, &placement))) {
            ARRAY_PUSH(&map->placements, placement);
        }
    }
    return endBlock(lines);
}

bool readScenario(Reader *reader, SaveReader *lines, const Node *keys, const Node *ground,
                  Scenario *scenario)
{
    int errorsBefore = reader->diagnostics->errors;
    scenario->place = keys->place;
    startBlock(lines, ground);
    if (scanGround(lines, &scenario->map)) {
        Map saved = scenario->map;
        readMapKeys(reader, lines->content, withoutMissingScripts(reader, lines->content, keys),
                    scenario);
        scenario->keys = keys; /* whole, in case the scripts come back */
        restoreSides(&saved, &scenario->map);
    }
    if (reader->diagnostics->errors == errorsBefore) {
        checkMission(reader, &scenario->map, keys);
    }
    return reader->diagnostics->errors == errorsBefore;
}

static bool sameTiles(const Map *a, const Map *b)
{
    return a->width == b->width && a->height == b->height &&
           memcmp((const void *)a->tiles, (const void *)b->tiles,
                  (size_t)tileCount(a) * sizeof *a->tiles) == 0;
}

bool restoreArt(const Content *content, const Setup *setup, Scenario *scenario)
{
    if (isGeneratedMap(content, setup->map) || !isTiledMap(content, setup->map)) {
        return false;
    }
    Diagnostics ignored = {0};
    Scenario *original = loadSeededScenario(content, setup->map, setup->seed, &ignored);
    if (original && original->art && sameTiles(&original->map, &scenario->map)) {
        scenario->art = original->art;
        moveArena(&scenario->arena, &original->arena);
    }
    scenario->dependsOnSeed = original && original->dependsOnSeed;
    destroyScenario(original);
    freeDiagnostics(&ignored);
    return scenario->art != NULL;
}

/* The two may have been made with different content, so only their ids can be compared. */
static const char *comparableText(const Scenario *scenario, SaveWriter *writer)
{
    putGround(writer, &scenario->map);
    Node *keys = gameplayKeysToNode(&writer->arena, scenario);
    if (writer->variations) {
        addNamed(&writer->arena, keys, "variations", writer->variations);
    }
    putText(writer, writeYaml(keys, &writer->arena).data);
    return writer->text.items;
}

bool sameScenario(const Scenario *a, const Scenario *b)
{
    SaveWriter first = {0};
    SaveWriter second = {0};
    bool same = strcmp(comparableText(a, &first), comparableText(b, &second)) == 0;
    freeSaveWriter(&first);
    freeSaveWriter(&second);
    return same;
}
