#include "content/load_scenario.h"

#include <inttypes.h>
#include <string.h>

#include "content/maps/layered_map.h"
#include "content/maps/legend.h"
#include "content/maps/mission_fields.h"
#include "content/maps/text_map.h"
#include "content/maps/tiled/tiled_art.h"
#include "content/maps/tiled/tiled_scenario.h"
#include "content/maps/winnable.h"
#include "data/files/file_name.h"
#include "data/yaml_reader.h"

/* Reports a file with no grid whose name is that of a map in another folder. */
static bool reportMisplacedPatch(Reader *reader, MapPath path, const Node *root)
{
    if (path.layer <= 0 || givenValue(root, "grid") || givenValue(root, "generator")) {
        return false;
    }
    Names others = {0};
    for (int layer = 0; layer < path.layer; layer++) {
        listLayerMaps(reader->files, layer, reader->arena, &others);
    }
    const char *original = NULL;
    for (int i = 0; i < others.count; i++) {
        if (sameFileName(baseName(others.items[i]), baseName(path.name)) &&
            !sameFileName(others.items[i], path.name)) {
            original = others.items[i];
        }
    }
    if (original) {
        reportError(reader->diagnostics, root->place,
                    "this map has no 'grid'; to change the map of that name, give this file the "
                    "same path as the original: '%.200s'",
                    original);
    }
    ARRAY_FREE(&others);
    return original != NULL;
}

static void readTextFile(Reader *reader, const Content *content, MapPath path,
                         const MapInputs *inputs, Scenario *scenario)
{
    const Node *root = path.layer == DISK_FILE
                           ? parseDiskFile(reader->arena, path.name, reader->diagnostics)
                           : readLayeredMap(reader, path.name, NULL);
    if (root && !reportMisplacedPatch(reader, path, root)) {
        readTextMap(reader, content, root, inputs, scenario);
    }
}

static void checkRegion(Reader *reader, const Map *map, const Region *region, const Node *node)
{
    bool inside = false;
    for (int i = 0; i < region->boxes.count; i++) {
        inside |= insideMap(map, region->boxes.items[i].from);
    }
    if (!inside) {
        reportError(reader->diagnostics, placeOfField(node, "boxes"),
                    "these boxes are outside the map, which has %dx%d tiles", map->width,
                    map->height);
    }
}

static void checkCamera(Reader *reader, const Scenario *scenario)
{
    const Map *map = &scenario->map;
    const CameraScript *script = &scenario->camera;
    const Node *node = findValue(scenario->keys, "camera");
    for (int i = 0; i < script->zones.count; i++) {
        checkRegion(reader, map, &script->zones.items[i], itemOf(findValue(node, "zones"), i));
    }
    for (int i = 0; i < script->rooms.count; i++) {
        checkRegion(reader, map, &script->rooms.items[i], itemOf(findValue(node, "rooms"), i));
    }
    for (int i = 0; i < script->flyover.count; i++) {
        if (!insideMap(map, script->flyover.items[i].at)) {
            reportError(reader->diagnostics,
                        placeOfField(itemOf(findValue(node, "flyover"), i), "at"),
                        "this tile is outside the map, which has %dx%d", map->width, map->height);
        }
    }
}

/* False if the content has errors in something that the map uses, since checking the map would then
 * give misleading messages. */
static bool canCheckMap(const Content *content, const Scenario *scenario)
{
    const Catalogue *catalogues = content->catalogues;
    bool intact = !scenario->dependsOnSeed && !catalogues[CATALOGUE_UNITS].broken &&
                  !catalogues[CATALOGUE_OBJECTS].broken;
    for (int i = 0; i < catalogues[CATALOGUE_TERRAIN].records.count; i++) {
        intact &= !catalogues[CATALOGUE_TERRAIN].records.items[i].hasErrors;
    }
    for (int i = 0; i < scenario->map.placements.count && content->hasErrors; i++) {
        const char *id = scenario->map.placements.items[i].type->id;
        intact &= !findRecord(catalogues, CATALOGUE_ENTITIES, id)->hasErrors;
    }
    return intact || !content->hasErrors;
}

/* A map that was opened by its path most often fails because it needs the mod that it is part
 * of. */
static void suggestLoadingMod(const Files *files, const char *path, Diagnostics *diagnostics)
{
    const char *inMod = NULL;
    for (const char *next = path; (next = strstr(next, "data/")) != NULL; next++) {
        inMod = next == path || next[-1] == '/' ? next : inMod;
    }
    bool isLoadedMap = inMod && strstr(inMod, "/maps/") && findFile(files, inMod) >= 0;
    if (inMod && !isLoadedMap) {
        Line mod =
            inMod == path ? formatLine(".") : formatLine("%.*s", (int)(inMod - path - 1), path);
        reportWarning(diagnostics, (Place){&(Source){.path = path}, 1, 1},
                      "this seems to be part of a mod; name that, as in --mod \"%.150s\" or "
                      "--check \"%.150s\"",
                      mod.text, mod.text);
    }
}

/* A script may fail on only some seeds, so its author needs to know which. */
static void noteInputs(const Scenario *scenario, const MapInputs *inputs, Diagnostics *diagnostics)
{
    Line size = inputs->size.x > 0 ? formatLine(" --size %dx%d", inputs->size.x, inputs->size.y)
                                   : (Line){""};
    reportNote(diagnostics, scenario->place, "this generator fails with --seed %s%s",
               formatLine("%" PRIu64, inputs->seed).text, size.text);
}

Scenario *loadScenarioWith(const Content *content, const char *name, const MapInputs *inputs,
                           Diagnostics *diagnostics)
{
    Scenario *scenario = allocate(1, sizeof *scenario);
    Reader reader = readerFor(content, &scenario->arena, diagnostics);
    int errorsBefore = diagnostics->errors;
    MapPath path = findMap(content->files, name, reader.arena, diagnostics);
    reader.diskFiles = &scenario->diskFiles;
    if (path.name && path.layer == DISK_FILE) {
        ARRAY_PUSH(&scenario->diskFiles, path.name);
    }
    if (isTiledPath(path)) {
        readTiledScenario(&reader, content, path, inputs->seed, scenario);
    } else if (path.name) {
        readTextFile(&reader, content, path, inputs, scenario);
    }
    if (diagnostics->errors == errorsBefore && !hasTooManyErrors(diagnostics) &&
        canCheckMap(content, scenario)) {
        checkMission(&reader, &scenario->map, scenario->keys);
        checkCamera(&reader, scenario);
        if (checkLargeUnits(scenario, diagnostics)) {
            checkWinnable(content, scenario, diagnostics);
        }
    }
    if (diagnostics->errors > errorsBefore || hasTooManyErrors(diagnostics)) {
        if (path.layer == DISK_FILE && isRegularFile(name)) {
            suggestLoadingMod(content->files, name, diagnostics);
        }
        if (scenario->generator) {
            noteInputs(scenario, inputs, diagnostics);
        }
        destroyScenario(scenario);
        return NULL;
    }
    scenario->dependsOnSeed |= scenario->generator != NULL;
    return scenario;
}

Scenario *loadSeededScenario(const Content *content, const char *name, uint64_t seed,
                             Diagnostics *diagnostics)
{
    return loadScenarioWith(content, name, &(MapInputs){.seed = seed}, diagnostics);
}

Scenario *loadScenario(const Content *content, const char *name, Diagnostics *diagnostics)
{
    return loadSeededScenario(content, name, 0, diagnostics);
}

const TileArt *loadTileArt(const Content *content, const char *name, Arena *arena,
                           Diagnostics *diagnostics)
{
    Reader reader = readerFor(content, arena, diagnostics);
    MapPath path = findMap(content->files, name, arena, diagnostics);
    return path.name ? readStillArt(&reader, path) : NULL;
}
