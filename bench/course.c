#include "course.h"

#include <stdlib.h>
#include <string.h>

#define SPACE " \t\r\n"

/* A file being read a word at a time. */
typedef struct Scanner {
    Source source;
    Place place; /* of the last word */
    const char *word, *rest;
    Diagnostics *diagnostics;
} Scanner;

static bool openScanner(Scanner *scanner, const char *path, Arena *arena, Diagnostics *diagnostics)
{
    Bytes bytes;
    if (!readOwnFile(path, MAX_DATA_BYTES, arena, &bytes, diagnostics)) {
        return false;
    }
    const char *text = bytes.data + (strncmp(bytes.data, "\xEF\xBB\xBF", 3) == 0 ? 3 : 0);
    *scanner = (Scanner){{path, text}, {&scanner->source, 1, 1}, text, text, diagnostics};
    return true;
}

/* Returns its length, which is 0 at the end of the file. */
static int nextWord(Scanner *scanner)
{
    for (const char *start = scanner->rest + strspn(scanner->rest, SPACE); scanner->word < start;
         scanner->word++) {
        scanner->place.line += *scanner->word == '\n';
        scanner->place.column = *scanner->word == '\n' ? 1 : scanner->place.column + 1;
    }
    scanner->rest = scanner->word + strcspn(scanner->word, SPACE);
    return (int)(scanner->rest - scanner->word);
}

static bool expectWord(Scanner *scanner, const char *expected)
{
    Line word = {""};
    int length = nextWord(scanner);
    appendBytes(&word, scanner->word, (size_t)length);
    if (!sameIgnoringCase(word.text, expected)) {
        reportError(scanner->diagnostics, scanner->place, "expected '%s'", expected);
        return false;
    }
    return true;
}

static bool readWhole(Scanner *scanner, const char *what, Range range, int *value)
{
    char *end = NULL;
    long number = nextWord(scanner) > 0 ? strtol(scanner->word, &end, 10) : 0;
    if (end != scanner->rest || number < range.low || number > range.high) {
        reportError(scanner->diagnostics, scanner->place, "expected %s, from %d to %d", what,
                    range.low, range.high);
        return false;
    }
    *value = (int)number;
    return true;
}

static bool readLength(Scanner *scanner, double *length)
{
    char *end = NULL;
    *length = nextWord(scanner) > 0 ? strtod(scanner->word, &end) : 0;
    if (end != scanner->rest) {
        reportError(scanner->diagnostics, scanner->place, "expected the optimal length");
    }
    return end == scanner->rest;
}

static bool readGrid(Scanner *scanner, const Generator *generator, Map *map)
{
    const Range sizes = {1, MAX_MAP_SIZE};
    Point size;
    if (!expectWord(scanner, "type") || !expectWord(scanner, "octile") ||
        !expectWord(scanner, "height") || !readWhole(scanner, "a height", sizes, &size.y) ||
        !expectWord(scanner, "width") || !readWhole(scanner, "a width", sizes, &size.x) ||
        !expectWord(scanner, "map")) {
        return false;
    }
    initMap(map, size.x, size.y, generator->wall);
    map->fog = FOG_NONE;
    for (Point tile = {0, 0}; tile.y < size.y; tile.y++) {
        if (nextWord(scanner) != size.x || (int)strspn(scanner->word, ".GS@OTW") != size.x) {
            reportError(scanner->diagnostics, scanner->place,
                        "expected a row of %d tiles, each open (. G S) or blocked (@ O T W)",
                        size.x);
            return false;
        }
        for (tile.x = 0; tile.x < size.x; tile.x++) {
            bool open = strchr(".GS", scanner->word[tile.x]);
            map->tiles[tileIndex(map, tile)] = open ? generator->floor : generator->wall;
        }
    }
    return true;
}

static bool readTile(Scanner *scanner, const Map *map, Point *tile)
{
    return readWhole(scanner, "a column", (Range){0, map->width - 1}, &tile->x) &&
           readWhole(scanner, "a row", (Range){0, map->height - 1}, &tile->y);
}

/* A problem is a bucket, the map's name, width and height, the two ends, and the optimum. */
static bool readProblems(Scanner *scanner, Course *course)
{
    const Range sizes = {1, MAX_MAP_SIZE};
    if (!expectWord(scanner, "version")) {
        return false;
    }
    nextWord(scanner);
    while (nextWord(scanner) > 0) {
        Problem problem;
        Point size;
        nextWord(scanner);
        if (!readWhole(scanner, "a width", sizes, &size.x) ||
            !readWhole(scanner, "a height", sizes, &size.y) ||
            !readTile(scanner, &course->map, &problem.from) ||
            !readTile(scanner, &course->map, &problem.to) ||
            !readLength(scanner, &problem.optimum)) {
            return false;
        }
        ARRAY_PUSH(&course->problems, problem);
    }
    return true;
}

bool readCourse(Course *course, const Bench *bench, const char *mapFile, const char *scenarioFile)
{
    *course = (Course){0};
    Arena arena = {0};
    Scanner scanner;
    bool read = openScanner(&scanner, mapFile, &arena, bench->diagnostics) &&
                readGrid(&scanner, &bench->content->generator, &course->map) &&
                openScanner(&scanner, scenarioFile, &arena, bench->diagnostics) &&
                readProblems(&scanner, course);
    freeArena(&arena);
    return read;
}

static Point randomFloor(const Map *map, Random *random)
{
    for (;;) {
        Point tile = tileAtIndex(map, randomBelow(random, tileCount(map)));
        if (isWalkable(map, tile)) {
            return tile;
        }
    }
}

void generateCourse(Course *course, const Bench *bench, Point size, int problems)
{
    *course = (Course){0};
    Generator bare = bench->content->generator;
    bare.scatter.count = 0;
    generateMaze(&course->map, &bare,
                 &(MazeRequest){1, size.x, size.y, .haunting = bench->content->skirmish.haunting});
    course->map.placements.count = 0;
    course->map.fog = FOG_NONE;
    Random random = seedRandom(1, STREAM_MAP);
    for (int i = 0; i < problems; i++) {
        Point from = randomFloor(&course->map, &random);
        ARRAY_PUSH(&course->problems, (Problem){from, randomFloor(&course->map, &random), -1});
    }
}

void freeCourse(Course *course)
{
    freeMap(&course->map);
    ARRAY_FREE(&course->problems);
}
