#include "project/project_maps.h"

#include <string.h>

#include "content/maps/layered_map.h"
#include "content/maps/text_map.h"
#include "content/setup.h"
#include "data/files/file_name.h"
#include "data/node_builder.h"
#include "data/yaml_reader.h"
#include "project/grid_state.h"
#include "rules/state/entity.h"

enum { SMALLEST_NEW_MAP = 4 };

static Line stemOfPath(const char *path)
{
    const char *file = baseName(path);
    const char *dot = strrchr(file, '.');
    return formatLine("%.*s", (int)(dot ? (size_t)(dot - file) : strlen(file)), file);
}

Line mapIdOf(const Document *map)
{
    return stemOfPath(map->name);
}

bool isMapDocument(const Document *document)
{
    Line name = formatLine("%s", document->name);
    makeLowerCase(name.text);
    return document->isOutside || startsWith(name.text, MAPS_FOLDER "/");
}

/* The name of the project's text map with that id or name, or NULL. */
static const char *findOwnMap(const Project *project, const char *name, Arena *arena)
{
    const char *inside = isRegularFile(name) ? pathWithin(project->folder, name, arena) : NULL;
    Names maps = {0};
    listDocuments(project, MAPS_FOLDER, arena, &maps);
    const char *found = NULL;
    for (int i = 0; i < maps.count && !found; i++) {
        bool matches = sameFileName(maps.items[i], inside ? inside : name) ||
                       sameFileName(stemOfPath(maps.items[i]).text, name);
        found = matches ? maps.items[i] : NULL;
    }
    ARRAY_FREE(&maps);
    return found;
}

static MapPath findMapQuietly(const Files *files, const char *name, Arena *arena)
{
    Diagnostics ignored = {0};
    MapPath path = findMap(files, name, arena, &ignored);
    freeDiagnostics(&ignored);
    return path;
}

/* A text map as its layers give it; or NULL. */
static const Node *readMapRoot(const Content *content, MapPath path, Arena *arena,
                               Diagnostics *diagnostics)
{
    Reader reader = readerFor(content, arena, diagnostics);
    return path.layer == DISK_FILE ? parseDiskFile(arena, path.name, diagnostics)
                                   : readLayeredMap(&reader, path.name, NULL);
}

static MapSource sourceOfPath(const Project *project, const Content *content, MapPath path)
{
    if (!path.name || (path.layer == DISK_FILE && !isRegularFile(path.name))) {
        return MAP_MISSING;
    }
    if (isTiledPath(path)) {
        return MAP_TILED;
    }
    if (path.layer == DISK_FILE && !isGamesOwnFile(project, path.name)) {
        return MAP_OUTSIDE;
    }
    Diagnostics ignored = {0};
    const Node *root = readMapRoot(content, path, &ignored.arena, &ignored);
    bool isScripted = findValue(root, "generator") != NULL;
    freeDiagnostics(&ignored);
    return isScripted ? MAP_GENERATED : MAP_FOREIGN;
}

MapSource sourceOfMap(const Project *project, const Content *content, const char *name)
{
    Arena arena = {0};
    const Document *open = name ? findDocument(project, name) : NULL;
    MapSource source = MAP_GENERATED;
    if (open && open->isOutside) {
        source = MAP_OUTSIDE;
    } else if (name && findOwnMap(project, name, &arena)) {
        source = MAP_OWN;
    } else if (!isGeneratedMap(content, name)) {
        source = sourceOfPath(project, content, findMapQuietly(content->files, name, &arena));
    }
    freeArena(&arena);
    return source;
}

Line projectOfMap(const Files *files, const char *userFolder, const char *name)
{
    Line id = {""};
    Arena arena = {0};
    MapPath path = name && userFolder ? findMapQuietly(files, name, &arena) : (MapPath){0};
    const char *file = !path.name || path.layer == DISK_FILE
                           ? path.name
                           : shownPath(files, path.layer, path.name, &arena);
    Names ids = {0};
    if (file && isRegularFile(file)) {
        listProjects(userFolder, &arena, &ids);
    }
    for (int i = 0; i < ids.count; i++) {
        if (pathWithin(arenaFormat(&arena, "%s/mods/%s", userFolder, ids.items[i]), file, &arena)) {
            id = formatLine("%s", ids.items[i]);
        }
    }
    ARRAY_FREE(&ids);
    freeArena(&arena);
    return id;
}

/* A mod's map with the name of another would be merged with it, and take its place. */
bool isMapIdTaken(const Project *project, const Content *content, const char *id)
{
    Arena arena = {0};
    bool isOwn = findOwnMap(project, id, &arena) != NULL;
    freeArena(&arena);
    return isOwn || hasMap(content->files, id) || isGeneratedMap(content, id);
}

static Document *openNewMap(Project *project, const Content *content, const char *wanted,
                            Diagnostics *diagnostics)
{
    Line base = makeFileId(wanted ? wanted : "", "new-map");
    Line id = base;
    for (int number = 2; isMapIdTaken(project, content, id.text); number++) {
        id = formatLine("%s-%d", base.text, number);
    }
    endStrokes(project);
    return openDocument(project, formatLine(MAPS_FOLDER "/%s.yaml", id.text).text, diagnostics);
}

static Document *addMapWithText(Project *project, const Content *content, const char *wanted,
                                Bytes text, Diagnostics *diagnostics)
{
    Document *map = openNewMap(project, content, wanted, diagnostics);
    if (map) {
        replaceDocumentText(map, text);
    }
    return map;
}

Document *duplicateMap(Project *project, const Content *content, Document *map, const char *wanted,
                       Diagnostics *diagnostics)
{
    endStrokes(project);
    return addMapWithText(project, content, wanted, map->now.text, diagnostics);
}

/* The copy has the file's own text, unless that is only a patch of the map below it. */
static Document *copyTextMap(Project *project, const Content *content, MapPath path,
                             Diagnostics *diagnostics)
{
    Diagnostics ignored = {0};
    Arena *arena = &ignored.arena;
    Bytes text;
    bool isRead = path.layer == DISK_FILE
                      ? readDiskFile(path.name, MAX_DATA_BYTES, arena, &text, diagnostics)
                      : readLayerFile(content->files, path.layer, path.name, MAX_DATA_BYTES, arena,
                                      &text, diagnostics);
    const Node *own = isRead ? parseYaml(arena, path.name, text, &ignored) : NULL;
    const Node *whole = own ? readMapRoot(content, path, arena, &ignored) : NULL;
    if (whole && !sameValues(own, whole)) {
        text = formatYaml(arena, whole);
    }
    Document *map =
        isRead ? addMapWithText(project, content, stemOfPath(path.name).text, text, diagnostics)
               : NULL;
    freeDiagnostics(&ignored);
    return map;
}

static void addKeyIfMissing(Arena *arena, Node *root, const char *key, const Node *value)
{
    if (value && value->kind != NODE_NULL && !findValue(root, key)) {
        addNamed(arena, root, key, value);
    }
}

static const Node *makeFloorRows(const Map *map, Arena *arena)
{
    size_t stride = (size_t)map->width + 1;
    char *text = arenaAllocate(arena, stride * (size_t)map->height + 1, 1);
    memset(text, '.', stride * (size_t)map->height);
    for (size_t y = 1; y <= (size_t)map->height; y++) {
        text[y * stride - 1] = '\n';
    }
    return makeRowsNode(arena, text);
}

/* The scenario's keys, with rows of floor and an empty legend for the grid to fill. */
static Bytes formatMapKeys(const Scenario *scenario, Arena *arena)
{
    static const char *const GROUND_KEYS[] = {"generator", "size", "sizes", NULL};
    Node *root = makeMap(arena);
    addKeyIfMissing(arena, root, "name", makeText(arena, scenario->name));
    addKeyIfMissing(arena, root, "help", makeText(arena, scenario->help));
    addKeyIfMissing(arena, root, "theme", makeText(arena, scenario->theme->id));
    addKeyIfMissing(arena, root, "fog", makeText(arena, FOG_NAMES[scenario->map.fog]));
    addKeyIfMissing(arena, root, "explore", scenario->map.explores ? makeBool(arena, true) : NULL);
    addNamed(arena, root, "grid", makeFloorRows(&scenario->map, arena));
    addNamed(arena, root, "legend", makeMap(arena));
    for (int i = 0; scenario->keys && i < scenario->keys->entries.count; i++) {
        const Entry *entry = &scenario->keys->entries.items[i];
        if (indexOfName(GROUND_KEYS, entry->key->text) < 0) {
            addKeyIfMissing(arena, root, entry->key->text, entry->value);
        }
    }
    return formatYaml(arena, root);
}

/* Upgrades are left out: a campaign gives those. */
static const Node *changesOfVariation(const Variation *variation, Arena *arena)
{
    return variation ? overlayNodes(arena, changesOfVariation(variation->earlier, arena),
                                    variation->changes)
                     : NULL;
}

static Brush brushForPlacement(const Map *map, const Placement *placement, Arena *arena)
{
    const EntityType *type = placement->type;
    const Node *changes = changesOfVariation(type->variation, arena);
    if (type->kind == KIND_UNIT && placement->side != SIDE_NONE &&
        placement->side != findSide(map, type->faction)) {
        Node *side = makeMap(arena);
        addNamed(arena, side, "side", makeText(arena, map->sides[placement->side].id));
        changes = overlayNodes(arena, changes, side);
    }
    return (Brush){{.type = type->id, .changes = changes}, TILE_ENTITY};
}

/* A letter holds one entity, so a unit takes the place of an object under it. */
static void paintPlacements(MapGrid *grid, const Document *document, const Map *map,
                            Diagnostics *diagnostics)
{
    Arena arena = {0};
    for (int pass = 0; pass < 2; pass++) {
        for (int i = 0; i < map->placements.count; i++) {
            const Placement *placement = &map->placements.items[i];
            const char *there = gridTile(grid, placement->at).type;
            if ((placement->type->kind == KIND_UNIT) != (pass == 0)) {
                continue;
            }
            if (there) {
                reportWarning(diagnostics, (Place){&(Source){.path = document->name}, 1, 1},
                              "the %s at [%d, %d] is left out: a text map cannot have it on the "
                              "same tile as the %s",
                              placement->type->id, placement->at.x, placement->at.y, there);
                continue;
            }
            Brush brush = brushForPlacement(map, placement, &arena);
            paintTile(grid, placement->at, &brush);
        }
    }
    freeArena(&arena);
}

/* In runs of the same terrain, which is quicker than tile by tile. */
static void paintTerrain(MapGrid *grid, const Map *map)
{
    for (int y = 0; y < map->height; y++) {
        for (int x = 0, first = 0; x < map->width; x++) {
            const Terrain *terrain = startingTerrainAt(map, (Point){x, y});
            if (x + 1 == map->width || startingTerrainAt(map, (Point){x + 1, y}) != terrain) {
                paintLine(grid, (Point){first, y}, (Point){x, y},
                          &(Brush){{.terrain = terrain->id}, TILE_TERRAIN});
                first = x + 1;
            }
        }
    }
}

static bool paintScenario(Document *document, const Content *content, const Map *map,
                          Diagnostics *diagnostics)
{
    MapGrid *grid = gridOf(document, content);
    if (!grid) {
        reportFileError(diagnostics, document->name, "this map cannot be written as text");
        return false;
    }
    paintTerrain(grid, map);
    paintPlacements(grid, document, map, diagnostics);
    return endStroke(grid, diagnostics);
}

Document *createMapFrom(Project *project, const Content *content, const Scenario *scenario,
                        const char *wanted, Diagnostics *diagnostics)
{
    Arena arena = {0};
    endStrokes(project);
    beginChanges(project);
    Document *map =
        addMapWithText(project, content, wanted, formatMapKeys(scenario, &arena), diagnostics);
    bool good = map && paintScenario(map, content, &scenario->map, diagnostics);
    (good ? endChanges : cancelChanges)(project);
    if (good && scenario->art) {
        reportWarning(diagnostics, (Place){&(Source){.path = map->name}, 1, 1},
                      "the map's own tile art is left out: the theme draws a text map");
    }
    if (good && scenario->dependsOnSeed) {
        reportWarning(diagnostics, (Place){&(Source){.path = map->name}, 1, 1},
                      "the units, which the game placed anew for each battle, now stay put");
    }
    freeArena(&arena);
    return good ? map : NULL;
}

static const EntityType *firstUnitAgainst(const Content *content, const EntityType *wizard)
{
    FOR_EACH_RECORD (EntityType, unit, content, CATALOGUE_UNITS) {
        if (unit->faction && strcmp(unit->faction, GHOSTS_ID) == 0 && unit != wizard &&
            sizeOf(unit) == 1) {
            return unit;
        }
    }
    return NULL;
}

Document *createMap(Project *project, const Content *content, const char *wanted, Point size,
                    Diagnostics *diagnostics)
{
    if (minInt(size.x, size.y) < SMALLEST_NEW_MAP || maxInt(size.x, size.y) > MAX_MAP_SIZE) {
        reportFileError(diagnostics, wanted ? wanted : "",
                        "a new map has from %dx%d to %dx%d tiles", SMALLEST_NEW_MAP,
                        SMALLEST_NEW_MAP, MAX_MAP_SIZE, MAX_MAP_SIZE);
        return NULL;
    }
    Scenario blank = {.name = wanted && *wanted ? wanted : NULL,
                      .theme = content->skirmish.themes.items[0]};
    initMap(&blank.map, size.x, size.y, content->generator.wall);
    blank.map.fog = FOG_NONE;
    Box inside = {{1, 1}, {size.x - 2, size.y - 2}};
    FOR_EACH_TILE (tile, inside) {
        blank.map.tiles[tileIndex(&blank.map, tile)] = content->generator.floor;
    }
    const EntityType *wizard = content->generator.squad.items[0];
    const EntityType *const units[] = {wizard, firstUnitAgainst(content, wizard)};
    int gap = clampInt(size.x / 4, 1, 4);
    const int columns[] = {size.x / 2 - gap, minInt(size.x / 2 + gap, size.x - 2)};
    for (int i = 0; i < COUNT_OF(units) && units[i]; i++) {
        Placement unit = {.type = units[i], .at = {columns[i], size.y / 2}, .side = SIDE_NONE};
        ARRAY_PUSH(&blank.map.placements, unit);
    }
    Document *map = createMapFrom(project, content, &blank, wanted, diagnostics);
    freeMap(&blank.map);
    return map;
}

static Document *convertMap(Project *project, const Content *content, const char *name,
                            Diagnostics *diagnostics)
{
    Scenario *scenario = isGeneratedMap(content, name)
                             ? makeScenario(content, &(Setup){.map = name}, NULL, diagnostics)
                             : loadScenario(content, name, diagnostics);
    Document *map = scenario ? createMapFrom(project, content, scenario,
                                             stemOfPath(name ? name : "").text, diagnostics)
                             : NULL;
    destroyScenario(scenario);
    return map;
}

Document *openMap(Project *project, const Content *content, const char *name,
                  Diagnostics *diagnostics)
{
    Arena arena = {0};
    Document *map = NULL;
    switch (sourceOfMap(project, content, name)) {
    case MAP_OWN:
        map = openDocument(project, findOwnMap(project, name, &arena), diagnostics);
        break;
    case MAP_OUTSIDE:
        map = openOutsideDocument(project, name, diagnostics);
        break;
    case MAP_FOREIGN:
        map = copyTextMap(project, content, findMapQuietly(content->files, name, &arena),
                          diagnostics);
        break;
    case MAP_TILED:
    case MAP_GENERATED:
    case MAP_MISSING: /* loading it says so, and suggests a name */
        map = convertMap(project, content, name, diagnostics);
        break;
    }
    freeArena(&arena);
    return map;
}
