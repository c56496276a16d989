/* The script's functions share one Generation, which owns all their memory, since an error leaves
 * them by longjmp. Each charges steps in proportion to its work. */
#include "script/map_generator.h"

#include <stdlib.h>
#include <string.h>

#include "rules/state/entity.h"
#include "script/api.h"
#include "script/freeze.h"

enum {
    BASE_STEPS = 5000000,
    STEPS_PER_TILE = 200,
    MAX_LIVE_BYTES = 96 * 1024 * 1024,
    MAX_ADDITIONS = 256,
    MAX_VALUES = 20000, /* in all the additions */
    MAX_DEPTH = 16
};

typedef struct Generation {
    const GeneratorRequest *request;
    Arena *arena;
    Random random;
    GeneratedTile *tiles;
    Table paints; /* of GeneratedTile, by word */
    ARRAY(GeneratedValue) additions;
    int valueCount;
    /* The last flood: the tiles in the order that they were reached, and the steps to each tile of
     * the map, or -1. */
    Route reached;
    int *steps;
} Generation;

static Generation *generationOf(lua_State *lua)
{
    return lua_touserdata(lua, lua_upvalueindex(1));
}

static int callingLine(lua_State *lua)
{
    lua_Debug frame;
    return lua_getstack(lua, 1, &frame) && lua_getinfo(lua, "l", &frame)
               ? maxInt(frame.currentline, 0)
               : 0;
}

/* ---- Random numbers ---- */

static int rollBetween(lua_State *lua)
{
    int low = checkWholeNumber(lua, 1, "the lowest number");
    int high = checkWholeNumber(lua, 2, "the highest number");
    if (low > high) {
        return luaL_error(lua, "there is no number from %d to %d", low, high);
    }
    lua_pushinteger(lua, randomBetween(&generationOf(lua)->random, low, high));
    return 1;
}

static int rollChance(lua_State *lua)
{
    int percent = checkWholeNumber(lua, 1, "the percentage");
    lua_pushboolean(lua, randomBelow(&generationOf(lua)->random, 100) < percent);
    return 1;
}

static int checkList(lua_State *lua)
{
    luaL_checktype(lua, 1, LUA_TTABLE);
    lua_Unsigned length = lua_rawlen(lua, 1);
    return length < MAX_SCRIPT_NUMBER ? (int)length : MAX_SCRIPT_NUMBER;
}

static int pickItem(lua_State *lua)
{
    int length = checkList(lua);
    lua_rawgeti(lua, 1, 1 + randomBelow(&generationOf(lua)->random, maxInt(length, 1)));
    return 1;
}

static int shuffleList(lua_State *lua)
{
    int length = checkList(lua);
    chargeSteps(lua, 2 * (lua_Integer)length);
    for (int last = length; last > 1; last--) {
        int other = 1 + randomBelow(&generationOf(lua)->random, last);
        lua_rawgeti(lua, 1, last);
        lua_rawgeti(lua, 1, other);
        lua_rawseti(lua, 1, last);
        lua_rawseti(lua, 1, other);
    }
    lua_settop(lua, 1);
    return 1;
}

/* ---- Tiles ---- */

static Point checkPoint(lua_State *lua, int index)
{
    int x = checkWholeNumber(lua, index, "x");
    return (Point){x, checkWholeNumber(lua, index + 1, "y")};
}

/* -1 outside the map. */
static int indexOf(const Generation *generation, Point at)
{
    Point size = generation->request->size;
    return at.x >= 0 && at.y >= 0 && at.x < size.x && at.y < size.y ? at.y * size.x + at.x : -1;
}

static Point checkTile(lua_State *lua, int index)
{
    Point at = checkPoint(lua, index);
    Point size = generationOf(lua)->request->size;
    if (indexOf(generationOf(lua), at) < 0) {
        luaL_error(lua, "the tile [%d, %d] is outside the map, which runs from [0, 0] to [%d, %d]",
                   at.x, at.y, size.x - 1, size.y - 1);
    }
    return at;
}

static GeneratedTile checkBrush(lua_State *lua, int index)
{
    Generation *generation = generationOf(lua);
    const char *word = checkText(lua, index, "what to put there");
    GeneratedTile *known = tableGet(&generation->paints, word);
    if (!known) {
        GeneratedTile brush = {0};
        Line problem;
        chargeSteps(lua, 2000);
        if (!generation->request->findPaint(generation->request->context, word, &brush.paint,
                                            &problem)) {
            luaL_error(lua, "%s", problem.text);
        }
        brush.word = arenaString(generation->arena, word);
        known = arenaCopy(generation->arena, &brush, 1, sizeof brush);
        tableSet(&generation->paints, brush.word, known);
    }
    chargeSteps(lua, 10);
    return (GeneratedTile){known->paint, known->word, callingLine(lua)};
}

/* A unit or object keeps the ground that is there, unless nothing can stand on that. */
static void paintTile(Generation *generation, Point at, GeneratedTile brush)
{
    GeneratedTile *tile = &generation->tiles[indexOf(generation, at)];
    const Terrain *old = tile->paint.terrain;
    if (!brush.paint.terrain) {
        brush.paint.terrain = old->blocksMove ? generation->request->floor : old;
    }
    *tile = brush;
}

static int setTile(lua_State *lua)
{
    Point at = checkTile(lua, 1);
    paintTile(generationOf(lua), at, checkBrush(lua, 3));
    return 0;
}

static int fillBox(lua_State *lua)
{
    Point a = checkTile(lua, 1);
    Point b = checkTile(lua, 3);
    GeneratedTile brush = checkBrush(lua, 5);
    chargeSteps(lua, (lua_Integer)(abs(a.x - b.x) + 1) * (abs(a.y - b.y) + 1));
    Box box = {{minInt(a.x, b.x), minInt(a.y, b.y)}, {maxInt(a.x, b.x), maxInt(a.y, b.y)}};
    FOR_EACH_TILE (tile, box) {
        paintTile(generationOf(lua), tile, brush);
    }
    return 0;
}

static int getTile(lua_State *lua)
{
    int index = indexOf(generationOf(lua), checkPoint(lua, 1));
    lua_pushstring(lua, index < 0 ? NULL : generationOf(lua)->tiles[index].word);
    return 1;
}

/* A unit does not close a way, and neither does a door. */
static bool isPassable(const Generation *generation, int index)
{
    const Paint *paint = index < 0 ? NULL : &generation->tiles[index].paint;
    const EntityType *type = paint ? paint->type : NULL;
    return paint && !paint->terrain->blocksMove &&
           !(type && type->kind == KIND_OBJECT && type->blocksMove && !type->openedBy);
}

static int isFree(lua_State *lua)
{
    const Generation *generation = generationOf(lua);
    int index = indexOf(generation, checkPoint(lua, 1));
    lua_pushboolean(lua, isPassable(generation, index) && !generation->tiles[index].paint.type);
    return 1;
}

/* A breadth-first search along rows and columns. Only the tiles that the last one reached are
 * cleared, so many small areas cost no more than one large one. */
static void flood(lua_State *lua, Point start)
{
    Generation *generation = generationOf(lua);
    Route *reached = &generation->reached;
    for (; reached->count > 0; reached->count--) {
        generation->steps[indexOf(generation, reached->items[reached->count - 1])] = -1;
    }
    if (isPassable(generation, indexOf(generation, start))) {
        generation->steps[indexOf(generation, start)] = 0;
        ARRAY_PUSH(reached, start);
    }
    for (int head = 0; head < reached->count; head++) {
        Point from = reached->items[head];
        for (int i = 0; i < STRAIGHT_DIRECTIONS; i++) {
            Point next = addPoints(from, DIRECTIONS[i]);
            int index = indexOf(generation, next);
            if (isPassable(generation, index) && generation->steps[index] < 0) {
                generation->steps[index] = generation->steps[indexOf(generation, from)] + 1;
                ARRAY_PUSH(reached, next);
            }
        }
    }
    chargeSteps(lua, 4 * (lua_Integer)reached->count);
}

static int countSteps(lua_State *lua)
{
    const Generation *generation = generationOf(lua);
    Point from = checkTile(lua, 1);
    int goal = indexOf(generation, checkTile(lua, 3));
    flood(lua, from);
    if (generation->steps[goal] < 0) {
        lua_pushnil(lua);
    } else {
        lua_pushinteger(lua, generation->steps[goal]);
    }
    return 1;
}

static void setNumber(lua_State *lua, const char *key, lua_Integer number)
{
    lua_pushinteger(lua, number);
    lua_setfield(lua, -2, key);
}

static int listReachable(lua_State *lua)
{
    const Generation *generation = generationOf(lua);
    flood(lua, checkTile(lua, 1));
    chargeSteps(lua, 16 * (lua_Integer)generation->reached.count);
    lua_createtable(lua, generation->reached.count, 0);
    for (int i = 0; i < generation->reached.count; i++) {
        Point tile = generation->reached.items[i];
        lua_createtable(lua, 0, 3);
        setNumber(lua, "x", tile.x);
        setNumber(lua, "y", tile.y);
        setNumber(lua, "steps", generation->steps[indexOf(generation, tile)]);
        lua_rawseti(lua, -2, i + 1);
    }
    return 1;
}

/* ---- Additions to the map's lists ---- */

static GeneratedValue takeValue(lua_State *lua, int depth);

static int compareKeys(const void *a, const void *b)
{
    return strcmp(((const GeneratedValue *)a)->key, ((const GeneratedValue *)b)->key);
}

static int countEntries(lua_State *lua)
{
    int count = 0;
    for (lua_pushnil(lua); lua_next(lua, -2); lua_pop(lua, 1)) {
        count++;
    }
    generationOf(lua)->valueCount += count;
    if (generationOf(lua)->valueCount > MAX_VALUES) {
        luaL_error(lua, "add() has been given more than the limit of %d values", MAX_VALUES);
    }
    return count;
}

/* Fills in the entries of the table on top of the stack. */
static void readTable(lua_State *lua, GeneratedValue *table, int depth)
{
    Arena *arena = generationOf(lua)->arena;
    int count = countEntries(lua);
    GeneratedValue *entries = arenaAllocate(arena, (size_t)count, sizeof *entries);
    table->entries.items = entries;
    table->entries.count = count;
    table->isList = lua_rawlen(lua, -1) == (lua_Unsigned)count;
    if (table->isList) {
        for (int i = 0; i < count; i++) {
            lua_rawgeti(lua, -1, i + 1);
            entries[i] = takeValue(lua, depth + 1);
        }
        return;
    }
    lua_pushnil(lua);
    for (int i = 0; lua_next(lua, -2); i++) {
        if (lua_type(lua, -2) != LUA_TSTRING) {
            luaL_error(lua, "a table must be a list with no gaps, or have only words as keys");
        }
        entries[i] = takeValue(lua, depth + 1);
        entries[i].key = arenaString(arena, makePrintable(lua_tostring(lua, -1)).text);
    }
    qsort(entries, (size_t)count, sizeof *entries, compareKeys);
}

/* Pops the value. */
static GeneratedValue takeValue(lua_State *lua, int depth)
{
    Arena *arena = generationOf(lua)->arena;
    GeneratedValue value = {.line = callingLine(lua)};
    luaL_checkstack(lua, 4, NULL);
    if (depth > MAX_DEPTH) {
        luaL_error(lua, "tables are nested more than %d deep; does one contain itself?", MAX_DEPTH);
    } else if (lua_istable(lua, -1)) {
        readTable(lua, &value, depth);
    } else if (lua_isboolean(lua, -1)) {
        value.text = lua_toboolean(lua, -1) ? "true" : "false";
    } else if (lua_type(lua, -1) == LUA_TNUMBER) {
        value.text = arenaFormat(arena, "%d", checkWholeNumber(lua, -1, "a number in a map"));
    } else {
        const char *text = checkText(lua, -1, "a value in a map");
        value.text = arenaString(arena, makePrintable(text).text);
    }
    lua_pop(lua, 1);
    return value;
}

static int addToList(lua_State *lua)
{
    Generation *generation = generationOf(lua);
    const char *const *lists = generation->request->lists;
    int list = indexOfName(lists, checkText(lua, 1, "the name of a list"));
    if (list < 0) {
        return luaL_error(lua, "add() takes %s", listNames(lists).text);
    }
    if (generation->additions.count == MAX_ADDITIONS) {
        return luaL_error(lua, "stopped at the limit of %d calls of add()", MAX_ADDITIONS);
    }
    luaL_checktype(lua, 2, LUA_TTABLE);
    lua_settop(lua, 2);
    GeneratedValue value = takeValue(lua, 0);
    value.key = lists[list];
    ARRAY_PUSH(&generation->additions, value);
    return 0;
}

/* ---- The sandbox ---- */

static const luaL_Reg FUNCTIONS[] = {{"random", rollBetween}, {"chance", rollChance},
                                     {"pick", pickItem},      {"shuffle", shuffleList},
                                     {"get", getTile},        {"set", setTile},
                                     {"fill", fillBox},       {"is_free", isFree},
                                     {"steps", countSteps},   {"reachable", listReachable},
                                     {"add", addToList},      {NULL, NULL}};

static int refuseGlobal(lua_State *lua)
{
    Suggestion suggestion = {.word = checkText(lua, 2, "a name")};
    for (lua_pushnil(lua); lua_next(lua, 1); lua_pop(lua, 1)) {
        considerSuggestion(&suggestion, lua_tostring(lua, -2));
    }
    return luaL_error(lua, "unknown name '%s'%s", suggestion.word, didYouMean(&suggestion).text);
}

static int giveZero(lua_State *lua)
{
    lua_pushinteger(lua, 0);
    return 1;
}

/* Makes the two tables on top of the stack one read-only table, with the upper one's contents. */
static void sealTable(lua_State *lua, lua_CFunction ifMissing)
{
    lua_pushcfunction(lua, ifMissing);
    setFallback(lua);
    showReadOnly(lua, -2);
}

static void installGlobals(Sandbox *sandbox, Generation *generation)
{
    lua_State *lua = sandbox->lua;
    const GeneratorRequest *request = generation->request;
    lua_newtable(lua);
    pushLibraryGlobals(lua);
    lua_pushlightuserdata(lua, generation);
    luaL_setfuncs(lua, FUNCTIONS, 1);
    setNumber(lua, "width", request->size.x);
    setNumber(lua, "height", request->size.y);
    setNumber(lua, "seed", (lua_Integer)(request->seed & INT64_MAX));
    lua_newtable(lua);
    lua_newtable(lua);
    for (int i = 0; i < request->variables.count; i++) {
        setNumber(lua, request->variables.items[i].name, request->variables.items[i].value);
    }
    sealTable(lua, giveZero);
    lua_setfield(lua, -2, "vars");
    sealTable(lua, refuseGlobal);
    sandbox->globals = luaL_ref(lua, LUA_REGISTRYINDEX);
}

static Generation startGeneration(const GeneratorRequest *request, Arena *arena)
{
    size_t count = (size_t)request->size.x * (size_t)request->size.y;
    Generation generation = {.request = request,
                             .arena = arena,
                             .random = seedRandom(request->seed, STREAM_MAP),
                             .tiles = arenaAllocate(arena, count, sizeof(GeneratedTile)),
                             .steps = arenaAllocate(arena, count, sizeof(int))};
    for (size_t i = 0; i < count; i++) {
        generation.tiles[i] = (GeneratedTile){.paint.terrain = request->floor, .word = "."};
        generation.steps[i] = -1;
    }
    return generation;
}

bool runMapGenerator(const GeneratorRequest *request, Arena *arena, GeneratedMap *result,
                     Diagnostics *diagnostics)
{
    Generation generation = startGeneration(request, arena);
    Sandbox *sandbox = newSandbox(NULL);
    installGlobals(sandbox, &generation);
    sandbox->stepLimit = BASE_STEPS + STEPS_PER_TILE * request->size.x * request->size.y;
    sandbox->liveLimit = MAX_LIVE_BYTES;
    lua_gc(sandbox->lua, LUA_GCRESTART);
    ScriptError error;
    bool succeeded =
        compileLua(sandbox, request->source->text, &error) && runMetered(sandbox, &error);
    if (!succeeded) {
        reportError(diagnostics, (Place){request->source, maxInt(error.line, 1), 1}, "%s",
                    makePrintable(error.message.text).text);
    }
    int count = generation.additions.count;
    *result = (GeneratedMap){
        generation.tiles,
        {arenaCopy(arena, generation.additions.items, (size_t)count, sizeof(GeneratedValue)),
         count}};
    freeSandbox(sandbox);
    freeTable(&generation.paints);
    ARRAY_FREE(&generation.additions);
    ARRAY_FREE(&generation.reached);
    return succeeded;
}
