#include "content/maps/scripted_map.h"

#include <string.h>

#include "content/maps/layered_map.h"
#include "data/catalogue.h"
#include "data/node_builder.h"
#include "data/yaml_reader.h"
#include "script/map_generator.h"
#include "script/scripts.h"

#define LUA_ENDING ".lua"

static const char *const LISTS[] = {"objectives", "triggers", "orders", "deployment", NULL};

typedef struct Brushes {
    const Content *content;
    const Table *legend;
} Brushes;

static bool findPaint(void *context, const char *word, Paint *paint, Line *problem)
{
    const Brushes *brushes = context;
    const LegendEntry *letter = tableGet(brushes->legend, word);
    if (letter) {
        *paint = (Paint){letter->terrain, letter->type};
        return true;
    }
    paint->terrain = findData(brushes->content, CATALOGUE_TERRAIN, word);
    paint->type = paint->terrain ? NULL : findData(brushes->content, CATALOGUE_ENTITIES, word);
    if (!paint->terrain && !paint->type) {
        Suggestion suggestion = {.word = word};
        suggestRecord(brushes->content->catalogues, CATALOGUE_TERRAIN, &suggestion);
        suggestRecord(brushes->content->catalogues, CATALOGUE_ENTITIES, &suggestion);
        const Content *content = brushes->content;
        Line hint = explainLeftOut(content->files, content->catalogues, CATALOGUE_ENTITIES, word);
        if (!*hint.text) {
            hint = explainLeftOut(content->files, content->catalogues, CATALOGUE_TERRAIN, word);
        }
        *problem = formatLine("'%.60s' is not in the legend, and is no terrain, unit or object%s",
                              word, *hint.text ? hint.text : didYouMean(&suggestion).text);
    }
    return paint->terrain || paint->type;
}

static void reportMissingScript(Reader *reader, const char *name, Place place)
{
    Names names = {0};
    listFolder(reader->files, GENERATORS_FOLDER, reader->arena, &names);
    Suggestion suggestion = {.word = name};
    for (int i = 0; i < names.count; i++) {
        considerSuggestion(&suggestion,
                           arenaText(reader->arena, names.items[i], strcspn(names.items[i], ".")));
    }
    reportError(reader->diagnostics, place, "there is no file " GENERATORS_FOLDER "/%.60s.lua%s",
                name, didYouMean(&suggestion).text);
    ARRAY_FREE(&names);
}

/* NULL after reporting an error. */
static const Source *readScript(Reader *reader, const char *name, Place place)
{
    const char *path = arenaFormat(reader->arena, GENERATORS_FOLDER "/%s%s", name,
                                   endsWithIgnoringCase(name, LUA_ENDING) ? "" : LUA_ENDING);
    int layer = findFile(reader->files, path);
    Bytes bytes;
    if (layer < 0) {
        reportMissingScript(reader, name, place);
        return NULL;
    }
    if (!readLayerFile(reader->files, layer, path, MAX_SCRIPT_FILE_SIZE, reader->arena, &bytes,
                       reader->diagnostics)) {
        return NULL;
    }
    Source source = {shownPath(reader->files, layer, path, reader->arena), bytes.data};
    if (strlen(source.text) != bytes.size) {
        reportFileError(reader->diagnostics, source.path,
                        "this is not UTF-8 text; save it as UTF-8");
        return NULL;
    }
    source.text += startsWith(source.text, BYTE_ORDER_MARK) ? strlen(BYTE_ORDER_MARK) : 0;
    return arenaCopy(reader->arena, &source, 1, sizeof source);
}

static const Node *valueToNode(Arena *arena, const Source *script, const GeneratedValue *value)
{
    Place place = {script, maxInt(value->line, 1), 1};
    if (value->text) {
        return newText(arena, arenaString(arena, value->text), place);
    }
    Node *node = newNode(arena, value->isList ? NODE_LIST : NODE_MAP, place);
    for (int i = 0; i < value->entries.count; i++) {
        const GeneratedValue *entry = &value->entries.items[i];
        addNode(arena, node,
                entry->key ? newText(arena, arenaString(arena, entry->key), place) : NULL,
                valueToNode(arena, script, entry));
    }
    return node;
}

/* The file's own entries come first. A list of one may be written without its brackets. */
static Node *copyList(Arena *arena, const Node *written, Place place)
{
    Node *list = newNode(arena, NODE_LIST, written ? written->place : place);
    int count = !written ? 0 : written->kind == NODE_LIST ? written->entries.count : 1;
    for (int i = 0; i < count; i++) {
        addItem(arena, list, itemOf(written, i));
    }
    return list;
}

static const Node *withAdditions(Arena *arena, const Node *keys, const Source *script,
                                 const GeneratedMap *generated)
{
    Node *longer = newNode(arena, NODE_MAP, keys->place);
    for (const char *const *key = LISTS; *key; key++) {
        Node *list = NULL;
        for (int i = 0; i < generated->additions.count; i++) {
            if (strcmp(generated->additions.items[i].key, *key) == 0) {
                const Node *entry = valueToNode(arena, script, &generated->additions.items[i]);
                list = list ? list : copyList(arena, givenValue(keys, *key), entry->place);
                addItem(arena, list, entry);
            }
        }
        if (list) {
            addNode(arena, longer, newText(arena, *key, list->place), list);
        }
    }
    return overlayNodes(arena, keys, longer);
}

static bool copyTiles(Reader *reader, const Source *script, const GeneratedTile *tiles,
                      Scenario *scenario)
{
    Map *map = &scenario->map;
    for (int i = 0; i < tileCount(map); i++) {
        map->tiles[i] = tiles[i].paint.terrain;
        if (tiles[i].paint.type &&
            !placeEntity(reader, scenario, tiles[i].paint.type, tileAtIndex(map, i),
                         (Place){script, maxInt(tiles[i].line, 1), 1})) {
            return false;
        }
    }
    return true;
}

const Node *generateGrid(Reader *reader, const Content *content, const ScriptedGrid *grid,
                         Scenario *scenario)
{
    const Source *script =
        readScript(reader, grid->generator, placeOfField(grid->keys, "generator"));
    if (!script) {
        return NULL;
    }
    Brushes brushes = {content, grid->legend};
    GeneratorRequest request = {
        script, grid->seed, grid->size, grid->variables, content->generator.floor,
        LISTS,  findPaint,  &brushes};
    Arena scratch = {0};
    GeneratedMap generated;
    const Node *keys = NULL;
    scenario->generator = grid->generator;
    scenario->place = (Place){script, 1, 1};
    if (runMapGenerator(&request, &scratch, &generated, reader->diagnostics)) {
        initMap(&scenario->map, grid->size.x, grid->size.y, request.floor);
        if (copyTiles(reader, script, generated.tiles, scenario)) {
            keys = withAdditions(reader->arena, grid->keys, script, &generated);
        }
    }
    freeArena(&scratch);
    return keys;
}

bool isScriptedMap(const Content *content, const char *name)
{
    Diagnostics ignored = {0};
    Reader reader = readerFor(content, &ignored.arena, &ignored);
    MapPath path = findMap(content->files, name, reader.arena, &ignored);
    const Node *root = !path.name || isTiledPath(path) ? NULL
                       : path.layer == DISK_FILE ? parseDiskFile(reader.arena, path.name, &ignored)
                                                 : readLayeredMap(&reader, path.name, NULL);
    bool isScripted = findValue(root, "generator") != NULL;
    freeDiagnostics(&ignored);
    return isScripted;
}
