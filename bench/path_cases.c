/* Reads Moving AI benchmark files (a .map grid and a .scen list of cases), or generates cases. */
#include "path_cases.h"

#include <stdlib.h>
#include <string.h>

#define SPACE " \t\r\n"

/* A file being read a word at a time. */
typedef struct WordReader {
    Source source;
    Place place; /* of the last word */
    const char *word, *rest;
    Diagnostics *diagnostics;
} WordReader;

static bool openWordReader(WordReader *reader, const char *path, Arena *arena,
                           Diagnostics *diagnostics)
{
    Bytes bytes;
    if (!readDiskFile(path, MAX_DATA_BYTES, arena, &bytes, diagnostics)) {
        return false;
    }
    const char *text = bytes.data + (strncmp(bytes.data, "\xEF\xBB\xBF", 3) == 0 ? 3 : 0);
    *reader = (WordReader){{path, text}, {&reader->source, 1, 1}, text, text, diagnostics};
    return true;
}

/* Moves to the next word and returns its length, which is 0 at the end of the file. */
static int nextWord(WordReader *reader)
{
    for (const char *start = reader->rest + strspn(reader->rest, SPACE); reader->word < start;
         reader->word++) {
        reader->place.line += *reader->word == '\n';
        reader->place.column = *reader->word == '\n' ? 1 : reader->place.column + 1;
    }
    reader->rest = reader->word + strcspn(reader->word, SPACE);
    return (int)(reader->rest - reader->word);
}

static bool expectWord(WordReader *reader, const char *expected)
{
    Line word = {""};
    int length = nextWord(reader);
    appendBytes(&word, reader->word, (size_t)length);
    if (!sameIgnoringCase(word.text, expected)) {
        reportError(reader->diagnostics, reader->place, "expected '%s'", expected);
        return false;
    }
    return true;
}

static bool readInteger(WordReader *reader, const char *what, Range range, int *value)
{
    char *end = NULL;
    long number = nextWord(reader) > 0 ? strtol(reader->word, &end, 10) : 0;
    if (end != reader->rest || number < range.low || number > range.high) {
        reportError(reader->diagnostics, reader->place, "expected %s, from %d to %d", what,
                    range.low, range.high);
        return false;
    }
    *value = (int)number;
    return true;
}

static bool readLength(WordReader *reader, double *length)
{
    char *end = NULL;
    *length = nextWord(reader) > 0 ? strtod(reader->word, &end) : 0;
    if (end != reader->rest) {
        reportError(reader->diagnostics, reader->place, "expected the optimal length");
    }
    return end == reader->rest;
}

static bool readGrid(WordReader *reader, const Generator *generator, Map *map)
{
    const Range sizes = {1, MAX_MAP_SIZE};
    Point size;
    if (!expectWord(reader, "type") || !expectWord(reader, "octile") ||
        !expectWord(reader, "height") || !readInteger(reader, "a height", sizes, &size.y) ||
        !expectWord(reader, "width") || !readInteger(reader, "a width", sizes, &size.x) ||
        !expectWord(reader, "map")) {
        return false;
    }
    initMap(map, size.x, size.y, generator->wall);
    map->fog = FOG_NONE;
    for (Point tile = {0, 0}; tile.y < size.y; tile.y++) {
        if (nextWord(reader) != size.x || (int)strspn(reader->word, ".GS@OTW") != size.x) {
            reportError(reader->diagnostics, reader->place,
                        "expected a row of %d tiles, each open (. G S) or blocked (@ O T W)",
                        size.x);
            return false;
        }
        for (tile.x = 0; tile.x < size.x; tile.x++) {
            bool open = strchr(".GS", reader->word[tile.x]);
            map->tiles[tileIndex(map, tile)] = open ? generator->floor : generator->wall;
        }
    }
    return true;
}

static bool readTile(WordReader *reader, const Map *map, Point *tile)
{
    return readInteger(reader, "a column", (Range){0, map->width - 1}, &tile->x) &&
           readInteger(reader, "a row", (Range){0, map->height - 1}, &tile->y);
}

/* Each line has a bucket number, the map's name, width and height, the start, the goal, and the
 * optimal length. */
static bool readScenario(WordReader *reader, PathCases *cases)
{
    const Range sizes = {1, MAX_MAP_SIZE};
    if (!expectWord(reader, "version")) {
        return false;
    }
    nextWord(reader);
    while (nextWord(reader) > 0) {
        PathCase pathCase;
        Point size;
        nextWord(reader);
        if (!readInteger(reader, "a width", sizes, &size.x) ||
            !readInteger(reader, "a height", sizes, &size.y) ||
            !readTile(reader, &cases->map, &pathCase.from) ||
            !readTile(reader, &cases->map, &pathCase.to) ||
            !readLength(reader, &pathCase.optimum)) {
            return false;
        }
        ARRAY_PUSH(&cases->list, pathCase);
    }
    return true;
}

bool readPathCases(PathCases *cases, const Bench *bench, const char *mapFile,
                   const char *scenarioFile)
{
    *cases = (PathCases){0};
    Arena arena = {0};
    WordReader reader;
    bool read = openWordReader(&reader, mapFile, &arena, bench->diagnostics) &&
                readGrid(&reader, &bench->content->generator, &cases->map) &&
                openWordReader(&reader, scenarioFile, &arena, bench->diagnostics) &&
                readScenario(&reader, cases);
    freeArena(&arena);
    return read;
}

static Point randomFloor(const Map *map, Random *random)
{
    for (;;) {
        Point tile = tileAtIndex(map, randomBelow(random, tileCount(map)));
        if (startsWalkable(map, tile)) {
            return tile;
        }
    }
}

void generatePathCases(PathCases *cases, const Bench *bench, Point size, int count)
{
    *cases = (PathCases){0};
    Generator bare = bench->content->generator;
    bare.scatter.count = 0;
    generateMaze(&cases->map, &bare,
                 &(MapRequest){1, size.x, size.y, .haunting = bench->content->skirmish.haunting});
    cases->map.placements.count = 0;
    cases->map.fog = FOG_NONE;
    Random random = seedRandom(1, STREAM_MAP);
    for (int i = 0; i < count; i++) {
        Point from = randomFloor(&cases->map, &random);
        ARRAY_PUSH(&cases->list, (PathCase){from, randomFloor(&cases->map, &random), -1});
    }
}

void freePathCases(PathCases *cases)
{
    freeMap(&cases->map);
    ARRAY_FREE(&cases->list);
}
