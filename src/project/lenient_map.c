/* Reads a text map that has mistakes, for drawing. A record that was read with errors is not safe
 * to use, so the tree is mended first, and whatever is still wrong is left out and the rest read
 * again.
 */
#include <stdlib.h>

#include "content/maps/layered_map.h"
#include "data/edit/text_buffer.h"
#include "data/node_builder.h"
#include "project/draft_parts.h"
#include "project/text_rows.h"
#include "rules/state/entity.h"

static bool isGoodLegendValue(const Content *content, const Node *value)
{
    Diagnostics problems = {0};
    Reader reader = readerFor(content, &problems.arena, &problems);
    readLegendEntry(&reader, value);
    bool good = problems.errors == 0;
    freeDiagnostics(&problems);
    return good;
}

/* The entry itself, or else as much of it as is right; or NULL. */
static const Node *mendLegendValue(const Content *content, const Node *value, bool isPlain)
{
    const Node *const choices[] = {isPlain && value->kind == NODE_MAP ? NULL : value,
                                   findValue(value, "type"), findValue(value, "terrain")};
    for (int i = 0; i < COUNT_OF(choices); i++) {
        if (choices[i] && isGoodLegendValue(content, choices[i])) {
            return choices[i];
        }
    }
    return NULL;
}

/* A plain legend has only ids. */
static const Node *mendLegend(const Content *content, const Node *legend, bool isPlain,
                              Arena *arena)
{
    Node *mended = makeMap(arena);
    for (int i = 0; legend && legend->kind == NODE_MAP && i < legend->entries.count; i++) {
        const Entry *entry = &legend->entries.items[i];
        const Node *value = mendLegendValue(content, entry->value, isPlain);
        if (value && isOneLetter(entry->key->text)) {
            addNode(arena, mended, entry->key, value);
        }
    }
    return mended;
}

/* As the editor's grid shows them: a letter with no meaning is floor, and a short row ends in
 * wall. */
static const Node *mendRows(const Node *block, const Node *legend, Arena *arena)
{
    Table known = {0};
    for (int i = 0; i < legend->entries.count; i++) {
        tableSet(&known, legend->entries.items[i].key->text, &known);
    }
    tableSet(&known, "#", &known);
    TextRows rows = splitTextRows(block, tableGet(&known, " ") != NULL);
    Point size = measureRows(&rows);
    TextBuffer text = {0};
    for (int i = 0; i < rows.count && size.x > 0; i++) {
        const char *next = rows.items[i].text;
        const char *end = next + rows.items[i].length;
        for (int x = 0; end > rows.items[i].text && x < size.x; x++) {
            char letter[LONGEST_LETTER + 1] = "#";
            if (next < end) {
                takeGridLetter(&next, letter);
            }
            bufferText(&text, tableGet(&known, letter) ? letter : ".");
        }
        bufferText(&text, "\n");
    }
    ARRAY_FREE(&rows);
    freeTable(&known);
    return makeRowsNode(arena, takeBuffer(&text, arena).data);
}

/* The root without each key that an error is under. */
static const Node *withoutWrongKeys(const Node *root, const Node *written,
                                    const Diagnostics *problems, Arena *arena)
{
    for (int i = 0; i < problems->list.count; i++) {
        const Diagnostic *problem = &problems->list.items[i];
        YamlPath path = pathAtPlace(written, problem->line, problem->column);
        const char *key = path.count > 0 ? keyOfStep(&path, 0) : NULL;
        if (problem->severity == SEVERITY_ERROR && key) {
            root = withoutKey(arena, root, key);
        }
    }
    return root;
}

static Scenario *readMendedMap(const Content *content, const Node *root, Diagnostics *problems)
{
    Scenario *scenario = allocate(1, sizeof *scenario);
    Reader reader = readerFor(content, &scenario->arena, problems);
    readTextMap(&reader, content, root, &(MapInputs){0}, scenario);
    return scenario;
}

static void removeUnitsOverTheEdge(Scenario *scenario)
{
    Map *map = &scenario->map;
    for (int i = map->placements.count - 1; i >= 0; i--) {
        const Placement *placement = &map->placements.items[i];
        if (!insideMap(map, footprintAt(placement->at, sizeOf(placement->type)).to)) {
            ARRAY_REMOVE(&map->placements, i, 1);
            ARRAY_REMOVE(&scenario->origins, i, 1);
        }
    }
}

static Node *mendGround(const Content *content, const Node *written, bool isPlain, Arena *arena)
{
    const Node *legend = mendLegend(content, findValue(written, "legend"), isPlain, arena);
    Node *ground = makeMap(arena);
    addNamed(arena, ground, "grid", mendRows(findValue(written, "grid"), legend, arena));
    addNamed(arena, ground, "legend", legend);
    return ground;
}

Scenario *loadLenientMap(const Content *content, const char *path)
{
    enum { WHOLE, WITHOUT_WRONG_KEYS, WITH_PLAIN_LEGEND, GROUND_ONLY };
    Arena arena = {0};
    Diagnostics problems = {0};
    Reader reader = readerFor(content, &arena, &problems);
    const Node *written = readLayeredMap(&reader, path, NULL);
    const Node *keys = written;
    Scenario *scenario = NULL;
    for (int attempt = WHOLE; findValue(written, "grid") && attempt <= GROUND_ONLY; attempt++) {
        const Node *ground = mendGround(content, written, attempt >= WITH_PLAIN_LEGEND, &arena);
        keys = attempt == GROUND_ONLY ? NULL : withoutKey(&arena, keys, "legend");
        freeDiagnostics(&problems);
        destroyScenario(scenario);
        scenario = readMendedMap(content, overlayNodes(&arena, keys, ground), &problems);
        if (problems.errors == 0 || !keys) {
            break;
        }
        keys = withoutWrongKeys(keys, written, &problems, &arena);
    }
    freeDiagnostics(&problems);
    if (!scenario || !scenario->map.tiles) {
        destroyScenario(scenario);
        freeArena(&arena);
        return NULL;
    }
    removeUnitsOverTheEdge(scenario);
    moveArena(&scenario->arena, &arena);
    return scenario;
}
