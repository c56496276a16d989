/* The legend is read into a table by letter. The grid is then split into rows, which keep their
 * line numbers so that a message can point at a single tile. A letter is one UTF-8 character. */
#include "content/maps/text_map.h"

#include <string.h>

#include "base/number.h"
#include "content/definitions/codecs.h"
#include "content/definitions/trigger_fields.h"
#include "content/maps/map_sides.h"
#include "content/maps/mission_fields.h"
#include "content/maps/scripted_map.h"

typedef struct TextMap {
    const char *name, *help;
    const Node *grid, *legend, *sides;
    const char *generator;
    Point size;
    Sizes sizes;
    const Theme *theme;
    FogRule fog;
    bool explores;
    Area deployment;
    CameraScript camera;
    Mission mission;
} TextMap;

const char *const FOG_NAMES[] = {
    [FOG_FULL] = "full",
    [FOG_MAPPED] = "mapped",
    [FOG_NONE] = "none",
    NULL,
};
_Static_assert(COUNT_OF(FOG_NAMES) == FOG_NONE + 1 + 1, "one name for each value, and NULL");

static const Field TEXT_MAP_FIELDS[] = {
    FIELD("name", FIELD_TEXT, TextMap, name, NONE, "What players call it."),
    FIELD("help", FIELD_TEXT, TextMap, help, NONE, "A line about it for the skirmish screen."),
    FIELD("grid", FIELD_NODE, TextMap, grid, NONE,
          "Rows of equal length, after a '|'. A map needs this or `generator`."),
    FIELD("generator", FIELD_TEXT, TextMap, generator, NONE,
          "The script that makes its grid: `caves` is `data/generators/caves.lua`."),
    FIELD("size", FIELD_POINT, TextMap, size, NONE,
          "A generator needs this: the size of the map, unless the player or a campaign chooses "
          "another.",
          BETWEEN(MIN_MAZE_SIZE, MAX_MAP_SIZE)),
    FIELD("sizes", FIELD_POINT, TextMap, sizes, NONE,
          "The sizes that the skirmish screen offers for a generator.",
          BETWEEN(MIN_MAZE_SIZE, MAX_MAP_SIZE), UP_TO(MAX_OFFERED_SIZES)),
    FIELD("legend", FIELD_NODE, TextMap, legend, NONE, "What each letter stands for."),
    FIELD("theme", FIELD_REF, TextMap, theme, NONE, "Its art and music.",
          .catalogue = CATALOGUE_THEMES),
    FIELD("fog", FIELD_CHOICE, TextMap, fog, "full", "With mapped, only units are hidden.",
          .names = FOG_NAMES),
    FIELD("explore", FIELD_BOOL, TextMap, explores, "false",
          "Between fights the squad walks together and spends no turns, unless a person plays an "
          "enemy."),
    FIELD("deployment", FIELD_RECORD, TextMap, deployment, NONE,
          "Where the wizards may be placed before the battle begins. The nearest enemies may then "
          "move once before they announce.",
          AREA_LIST),
    FIELD("camera", FIELD_RECORD, TextMap, camera, NONE, "Zones, rooms and a fly-over.",
          .schema = &CAMERA_SCRIPT_SCHEMA),
    FIELD(
        "sides", FIELD_NODE, TextMap, sides, NONE,
        "Sides of its own, and changes to those in data/sides.yaml, by id. They move in this "
        "order, after the wizards and the ghosts. Any other side that the map uses is added last.",
        .schema = &SIDE_SCHEMA),
    FIELD("objectives", FIELD_RECORD, TextMap, mission.objectives, NONE,
          "What the wizards must do, if not just banish every ghost.", .schema = &OBJECTIVE_SCHEMA,
          UP_TO(MAX_OBJECTIVES)),
    FIELD("triggers", FIELD_RECORD, TextMap, mission.triggers, NONE, "What happens along the way.",
          .schema = &TRIGGER_SCHEMA, UP_TO(MAX_TRIGGERS)),
    FIELD("orders", FIELD_RECORD, TextMap, mission.orders, NONE,
          "Patrols, guard posts and targets for units that the AI plays.", .schema = &ORDERS_SCHEMA,
          UP_TO(MAX_ORDERS)),
};

const Schema TEXT_MAP_SCHEMA = SCHEMA("map", TextMap, TEXT_MAP_FIELDS, NULL);

enum { LETTER_BYTES = 8 };

typedef struct Row {
    const char *text;
    size_t length; /* in bytes */
    int width;     /* in characters */
    int line;
} Row;

typedef struct Grid {
    Reader *reader;
    Scenario *scenario;
    Table legend; /* of Meaning */
    ARRAY(Row) rows;
    Place corner; /* of the first row */
} Grid;

static int countCharacters(const char *text, size_t length)
{
    int count = 0;
    for (const char *end = text + length; text < end; count++) {
        nextCharacter(&text);
    }
    return count;
}

/* Copies the character at *text, and steps past it. */
static void takeLetter(const char **text, char letter[LETTER_BYTES])
{
    const char *start = *text;
    nextCharacter(text);
    memset(letter, 0, LETTER_BYTES);
    memcpy(letter, start, (size_t)(*text - start));
}

static void defineLetter(Grid *grid, const char *letter, LegendEntry legendEntry)
{
    tableSet(&grid->legend, letter,
             arenaCopy(grid->reader->arena, &legendEntry, 1, sizeof legendEntry));
}

static void readLegend(Grid *grid, const Node *legend)
{
    Diagnostics *diagnostics = grid->reader->diagnostics;
    if (legend->kind != NODE_MAP) {
        reportError(diagnostics, legend->place, "expected lines such as 'A: andy', not %s",
                    describeNode(legend).text);
        return;
    }
    for (int i = 0; i < legend->entries.count && !hasTooManyErrors(diagnostics); i++) {
        const Entry *entry = &legend->entries.items[i];
        if (countCharacters(entry->key->text, strlen(entry->key->text)) != 1) {
            reportError(diagnostics, entry->key->place,
                        "a legend key is one character, not '%.60s'; put quotes round a symbol",
                        entry->key->text);
        } else if (!isRemoval(entry->value)) {
            defineLetter(grid, entry->key->text, readLegendEntry(grid->reader, entry->value));
        }
    }
}

/* Blank lines, and spaces after a row, mean nothing unless the legend gives the space a meaning. */
static void splitRows(Grid *grid, const Node *block)
{
    const char *padding = tableGet(&grid->legend, " ") ? "\t" : " \t";
    int line = block->place.line + 1;
    for (const char *text = block->text; *text && grid->rows.count <= MAX_MAP_SIZE; line++) {
        size_t whole = strcspn(text, "\n");
        size_t length = whole;
        while (length > 0 && strchr(padding, text[length - 1])) {
            length--;
        }
        if (length > 0) {
            ARRAY_PUSH(&grid->rows, (Row){text, length, countCharacters(text, length), line});
        }
        text += whole + (text[whole] == '\n');
    }
    grid->corner = block->place;
    if (grid->rows.count > 0) {
        grid->corner.line = grid->rows.items[0].line;
        size_t indent = strspn(sourceLine(grid->corner).text, " ");
        grid->corner.column =
            maxInt(1, (int)indent - (int)strspn(grid->rows.items[0].text, " ") + 1);
    }
}

static Place placeOfTile(const Grid *grid, Point tile)
{
    return (Place){grid->corner.source, grid->rows.items[tile.y].line,
                   grid->corner.column + tile.x};
}

static bool checkShape(const Grid *grid)
{
    Diagnostics *diagnostics = grid->reader->diagnostics;
    if (grid->rows.count == 0) {
        reportError(diagnostics, grid->corner, "the grid has no rows; indent them under 'grid: |'");
        return false;
    }
    int width = grid->rows.items[0].width;
    if (width > MAX_MAP_SIZE || grid->rows.count > MAX_MAP_SIZE) {
        reportError(diagnostics, grid->corner, "the map is larger than the limit of %dx%d tiles",
                    MAX_MAP_SIZE, MAX_MAP_SIZE);
        return false;
    }
    bool even = true;
    for (int y = 1; y < grid->rows.count; y++) {
        const Row *row = &grid->rows.items[y];
        if (row->width != width) {
            reportError(diagnostics, placeOfTile(grid, (Point){minInt(row->width, width), y}),
                        "this row has %s, but the first has %d; %s",
                        counted(row->width, "tile").text, width,
                        row->text[0] == ' ' ? "indent every row alike"
                                            : "make them the same length");
            even = false;
        }
    }
    return even;
}

static bool looksLikeRow(const Grid *grid, const char *line)
{
    const char *end = line + strcspn(line, "\r\n");
    while (end > line && strchr(" \t", end[-1])) {
        end--;
    }
    int width = 0;
    for (; line < end; width++) {
        char letter[LETTER_BYTES];
        takeLetter(&line, letter);
        if (!tableGet(&grid->legend, letter)) {
            return false;
        }
    }
    return width == grid->rows.items[0].width;
}

/* A row that is indented less than the first ends the block. If it starts with a wall, YAML then
 * takes it and the rows below for comments, so they can only be found in the file's own text. */
static void warnOfLostRows(const Grid *grid)
{
    Place place = {grid->corner.source, grid->rows.items[grid->rows.count - 1].line + 1, 1};
    for (const char *line = sourceFrom(place); *line; line = skipSourceLine(line), place.line++) {
        size_t indent = strspn(line, " \t");
        if (!strchr("#\r\n", line[indent])) {
            return;
        }
        if (looksLikeRow(grid, line + indent)) {
            place.column = (int)indent + 1;
            reportWarning(grid->reader->diagnostics, place,
                          "the grid ends above this row, which is read as a comment; indent every "
                          "line of the grid like its first row");
            return;
        }
    }
}

/* An unknown letter is reported, and then defined as empty so that it is reported only once. */
static const LegendEntry *lookUpLetter(Grid *grid, const char *letter, Point tile)
{
    if (!tableGet(&grid->legend, letter)) {
        reportError(grid->reader->diagnostics, placeOfTile(grid, tile),
                    "'%s' is not in the legend; add a line such as \"%s\": red_ghost", letter,
                    letter);
        defineLetter(grid, arenaString(grid->reader->arena, letter), (LegendEntry){0});
    }
    return tableGet(&grid->legend, letter);
}

static bool readRow(Grid *grid, int y)
{
    Map *map = &grid->scenario->map;
    const char *text = grid->rows.items[y].text;
    for (Point tile = {0, y}; tile.x < map->width; tile.x++) {
        char letter[LETTER_BYTES];
        takeLetter(&text, letter);
        const LegendEntry *legendEntry = lookUpLetter(grid, letter, tile);
        if (legendEntry->terrain) {
            map->tiles[tileIndex(map, tile)] = legendEntry->terrain;
        }
        if (legendEntry->type && !placeEntity(grid->reader, grid->scenario, legendEntry->type, tile,
                                              placeOfTile(grid, tile))) {
            return false;
        }
    }
    return true;
}

/* Returns false if the rows do not make a rectangle. */
static bool readRows(Grid *grid, const Node *block)
{
    if (!block->isBlock) {
        reportError(grid->reader->diagnostics, block->place,
                    "write 'grid: |' and then the rows, indented, each on its own line");
        return false;
    }
    splitRows(grid, block);
    if (!checkShape(grid)) {
        return false;
    }
    warnOfLostRows(grid);
    return true;
}

static void readGrid(Grid *grid, const Node *block, const Terrain *floor)
{
    if (readRows(grid, block)) {
        initMap(&grid->scenario->map, grid->rows.items[0].width, grid->rows.count, floor);
        for (int y = 0; y < grid->rows.count && readRow(grid, y); y++) {
        }
    }
}

LegendGrid readLegendGrid(Reader *reader, const Node *block, const Node *legend, Table *letters)
{
    Grid grid = {.reader = reader, .legend = *letters};
    LegendGrid result = {0};
    if (legend) {
        readLegend(&grid, legend);
    }
    if (readRows(&grid, block)) {
        result.size = (Point){grid.rows.items[0].width, grid.rows.count};
        result.entries = arenaAllocate(reader->arena, (size_t)result.size.x * (size_t)result.size.y,
                                       sizeof *result.entries);
    }
    for (int y = 0; y < result.size.y; y++) {
        const char *text = grid.rows.items[y].text;
        for (int x = 0; x < result.size.x; x++) {
            char letter[LETTER_BYTES];
            takeLetter(&text, letter);
            result.entries[y * result.size.x + x] = lookUpLetter(&grid, letter, (Point){x, y});
        }
    }
    *letters = grid.legend;
    ARRAY_FREE(&grid.rows);
    return result;
}

/* Used for text maps and Tiled maps alike, after the terrain and placements have been read. */
static void applyKeys(Reader *reader, const TextMap *text, const Node *keys, const Content *content,
                      Scenario *scenario)
{
    for (int i = 0; i < text->mission.triggers.count; i++) {
        Trigger *trigger = (Trigger *)&text->mission.triggers.items[i];
        finishTrigger(reader, trigger, itemOf(findValue(keys, "triggers"), i), BY_MAP);
        trigger->id = arenaFormat(reader->arena, "map.%d", i + 1);
    }
    scenario->name = text->name;
    scenario->help = text->help;
    scenario->theme = text->theme ? text->theme : content->skirmish.themes.items[0];
    scenario->camera = text->camera;
    scenario->map.fog = text->fog;
    scenario->map.explores = text->explores;
    scenario->map.deployment = text->deployment;
    scenario->map.mission = text->mission;
    scenario->keys = keys;
    if (scenario->map.tiles) {
        readMapSides(reader, text->sides, &scenario->map);
        completeSides(content, scenario, reader->diagnostics);
    }
}

void readMapKeys(Reader *reader, const Content *content, const Node *keys, Scenario *scenario)
{
    TextMap text = {0};
    readRecord(reader, &TEXT_MAP_SCHEMA, keys, keys->place, &text);
    applyKeys(reader, &text, keys, content, scenario);
}

static void checkSourceOfGrid(Reader *reader, const Node *root)
{
    bool isScripted = givenValue(root, "generator") != NULL;
    const char *size = givenValue(root, "size") ? "size" : "sizes";
    if (root->kind == NODE_MAP && !isScripted && !givenValue(root, "grid")) {
        reportError(reader->diagnostics, root->place, "this map needs 'grid', or else 'generator'");
    } else if (isScripted && givenValue(root, "grid")) {
        reportError(reader->diagnostics, placeOfField(root, "generator"),
                    "give 'grid' or 'generator', but not both");
    } else if (isScripted && !givenValue(root, "size")) {
        reportError(reader->diagnostics, placeOfField(root, "generator"),
                    "'generator' needs 'size', such as [24, 16]");
    } else if (!isScripted && givenValue(root, size)) {
        reportError(reader->diagnostics, placeOfField(root, size),
                    "'%s' needs 'generator'; a grid has the size of its rows", size);
    }
}

/* The keys are read again, with what the script has added to them. */
static void readScriptedMap(Grid *grid, const Content *content, const TextMap *text,
                            const Node *root, const MapInputs *inputs)
{
    ScriptedGrid scripted = {text->generator,
                             root,
                             &grid->legend,
                             inputs->seed,
                             inputs->size.x > 0 ? inputs->size : text->size,
                             inputs->variables};
    const Node *keys = generateGrid(grid->reader, content, &scripted, grid->scenario);
    if (keys) {
        readMapKeys(grid->reader, content, keys, grid->scenario);
    }
}

Sizes sizesOffered(const Content *content, const Scenario *scenario, Arena *arena)
{
    Diagnostics ignored = {0}; /* loading the map has reported these */
    Reader reader = readerFor(content, arena, &ignored);
    TextMap text = {0};
    if (scenario->generator) {
        readRecord(&reader, &TEXT_MAP_SCHEMA, scenario->keys, scenario->place, &text);
    }
    freeDiagnostics(&ignored);
    return text.sizes;
}

void readTextMap(Reader *reader, const Content *content, const Node *root, const MapInputs *inputs,
                 Scenario *scenario)
{
    int errorsBefore = reader->diagnostics->errors;
    TextMap text = {0};
    readRecord(reader, &TEXT_MAP_SCHEMA, root, root->place, &text);
    Grid grid = {.reader = reader, .scenario = scenario};
    defineLetter(&grid, "#", (LegendEntry){.terrain = content->generator.wall});
    defineLetter(&grid, ".", (LegendEntry){.terrain = content->generator.floor});
    if (text.legend) {
        readLegend(&grid, text.legend);
    }
    checkSourceOfGrid(reader, root);
    if (text.grid) {
        readGrid(&grid, text.grid, content->generator.floor);
        scenario->place = text.grid->place;
    }
    if (text.generator && reader->diagnostics->errors == errorsBefore) {
        readScriptedMap(&grid, content, &text, root, inputs);
    } else {
        applyKeys(reader, &text, root, content, scenario);
    }
    freeTable(&grid.legend);
    ARRAY_FREE(&grid.rows);
}
