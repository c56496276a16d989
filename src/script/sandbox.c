/* A run must stop at the same point whatever ran before it, or a preview, a replay and the battle
 * could disagree. Steps are counted by a hook that each run resets. Memory is counted as it is
 * allocated, with the collector stopped and nothing given back, and leaves out all that depends on
 * the state's history:
 *
 *   - Small blocks, since Lua reuses short strings and call frames. The step limit bounds them.
 *   - The table of interned strings.
 *   - The stack. It is made so large at the start that growing it would break MAX_SCRIPT_BLOCK. */
#include "script/sandbox.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

enum {
    HOOK_INTERVAL = 40,
    SMALL_BLOCK = 128,
    STACK_SLOTS = 4096,
    GARBAGE_BETWEEN_COLLECTIONS = 512 * 1024,
    MESSAGE_HANDLER = 1 /* its place on the stack, for the sandbox's whole life */
};

/* Lua starts a message with this name and a line number. */
#define CHUNK_NAME "script"

/* ---- Limits ---- */

static int currentLine(lua_State *lua)
{
    lua_Debug frame;
    for (int level = 0; lua_getstack(lua, level, &frame); level++) {
        if (lua_getinfo(lua, "l", &frame) && frame.currentline > 0) {
            return frame.currentline;
        }
    }
    return 0;
}

int stopAtLimit(lua_State *lua, Limit limit)
{
    Sandbox *sandbox = sandboxOf(lua);
    if (sandbox->exceeded == LIMIT_NONE) {
        sandbox->exceeded = limit;
    }
    if (sandbox->errorLine == 0) {
        sandbox->errorLine = currentLine(lua);
    }
    luaL_checkstack(lua, 1, NULL);
    lua_pushnil(lua);
    return lua_error(lua);
}

void chargeSteps(lua_State *lua, lua_Integer steps)
{
    Sandbox *sandbox = sandboxOf(lua);
    int limit = sandbox->stepLimit;
    sandbox->steps += steps > limit ? limit + 1 : steps > 0 ? (int)steps : 0;
    sandbox->steps = minInt(sandbox->steps, limit + 1);
    if (sandbox->steps > limit || sandbox->exceeded != LIMIT_NONE) {
        stopAtLimit(lua, LIMIT_STEPS);
    }
}

static void countInstructions(lua_State *lua, lua_Debug *frame)
{
    (void)frame;
    chargeSteps(lua, HOOK_INTERVAL);
}

/* Returns false if the block must be refused. Past any other limit the block is granted, and the
 * hook stops the run at its next instruction. */
static bool chargeMemory(Sandbox *sandbox, size_t size, bool isString)
{
    sandbox->bytes += size;
    Limit limit = isString && size > sandbox->largestString                       ? LIMIT_STRING
                  : size > MAX_SCRIPT_BLOCK || sandbox->bytes > MAX_SCRIPT_MEMORY ? LIMIT_MEMORY
                                                                                  : LIMIT_NONE;
    if (limit != LIMIT_NONE && sandbox->exceeded == LIMIT_NONE) {
        sandbox->exceeded = limit;
        /* A block that is too large may be the stack, which cannot be read while it moves. */
        sandbox->errorLine = size <= MAX_SCRIPT_BLOCK ? currentLine(sandbox->lua) : 0;
        lua_sethook(sandbox->lua, countInstructions, LUA_MASKCOUNT, 1);
    }
    return size <= MAX_SCRIPT_BLOCK;
}

/* The same for a sandbox with a `liveLimit`. Any block may be the stack, so the hook finds the
 * line. */
static bool chargeLiveMemory(Sandbox *sandbox, size_t freed, size_t size, bool isString)
{
    bool fits = size <= sandbox->liveLimit;
    if (fits) {
        sandbox->bytes += size;
        sandbox->bytes -= freed < sandbox->bytes ? freed : sandbox->bytes;
    }
    Limit limit = isString && size > sandbox->largestString      ? LIMIT_STRING
                  : !fits || sandbox->bytes > sandbox->liveLimit ? LIMIT_MEMORY
                                                                 : LIMIT_NONE;
    if (limit != LIMIT_NONE && sandbox->exceeded == LIMIT_NONE) {
        sandbox->exceeded = limit;
        lua_sethook(sandbox->lua, countInstructions, LUA_MASKCOUNT, 1);
    }
    return fits;
}

/* For a new block, `oldSize` is the type of the object. */
static void *allocateForLua(void *context, void *block, size_t oldSize, size_t size)
{
    Sandbox *sandbox = context;
    bool isString = !block && oldSize == LUA_TSTRING;
    bool countsLive = sandbox->liveLimit > 0;
    if (sandbox->isMetered && countsLive &&
        !chargeLiveMemory(sandbox, block ? oldSize : 0, size, isString)) {
        return NULL;
    }
    if (size == 0) {
        free(block);
        return NULL;
    }
    bool isStringTable = block && block == sandbox->stringTable;
    if (sandbox->isMetered && !countsLive && size > SMALL_BLOCK && !isStringTable &&
        !chargeMemory(sandbox, size, isString)) {
        return NULL;
    }
    bool isResize = block != NULL;
    void *result = reallocate(block, size);
    sandbox->garbage += size;
    sandbox->lastSize = size;
    sandbox->lastResized = isResize ? result : sandbox->lastResized;
    sandbox->stringTable = isStringTable ? result : sandbox->stringTable;
    return result;
}

/* Lua's interface tells neither of these, so watch what it allocates. */
static void measureStrings(Sandbox *sandbox)
{
    sandbox->lastResized = NULL;
    for (int i = 0; !sandbox->lastResized; i++) {
        lua_pushfstring(sandbox->lua, "%d", i);
        lua_pop(sandbox->lua, 1);
    }
    sandbox->stringTable = sandbox->lastResized;

    const char longest[MAX_SCRIPT_STRING] = "";
    lua_pushlstring(sandbox->lua, longest, sizeof longest);
    lua_pop(sandbox->lua, 1);
    sandbox->largestString = sandbox->lastSize;
}

/* ---- Running ---- */

static int noteErrorLine(lua_State *lua)
{
    Sandbox *sandbox = sandboxOf(lua);
    if (sandbox->errorLine == 0) {
        sandbox->errorLine = currentLine(lua);
    }
    return 1;
}

Sandbox *newSandbox(const ScriptHost *host)
{
    Sandbox *sandbox = allocate(1, sizeof *sandbox);
    sandbox->host = host;
    sandbox->stepLimit = MAX_SCRIPT_STEPS;
    lua_State *lua = sandbox->lua = lua_newstate(allocateForLua, sandbox);
    *(Sandbox **)lua_getextraspace(lua) = sandbox;
    lua_gc(lua, LUA_GCSTOP);
    /* Room that the outermost frame has asked for is never taken back. */
    lua_checkstack(lua, STACK_SLOTS);
    measureStrings(sandbox);
    lua_pushcfunction(lua, noteErrorLine);
    return sandbox;
}

void freeSandbox(Sandbox *sandbox)
{
    if (sandbox) {
        lua_close(sandbox->lua);
        ARRAY_FREE(&sandbox->chunks);
        ARRAY_FREE(&sandbox->entryPoints);
        ARRAY_FREE(&sandbox->sortBuffer);
        free(sandbox);
    }
}

void tidySandbox(Sandbox *sandbox)
{
    assert(lua_gettop(sandbox->lua) == MESSAGE_HANDLER);
    if (sandbox->garbage > GARBAGE_BETWEEN_COLLECTIONS) {
        lua_gc(sandbox->lua, LUA_GCCOLLECT);
        sandbox->garbage = 0;
    }
}

static Line describeLimit(const Sandbox *sandbox)
{
    switch (sandbox->exceeded) {
    case LIMIT_STEPS:
        return formatLine("stopped at the limit of %d steps; is there an endless loop?",
                          sandbox->stepLimit);
    case LIMIT_MEMORY:
        return formatLine("stopped at the memory limit; is a table too large, or does a function "
                          "call itself without end?");
    case LIMIT_STRING:
        return formatLine("a string is over the limit of %d bytes", MAX_SCRIPT_STRING);
    case LIMIT_ACTIONS:
        return formatLine("stopped at the limit of %d actions", MAX_SCRIPT_ACTIONS);
    case LIMIT_NONE:
        break;
    }
    return (Line){""};
}

/* Pops Lua's error value. */
static ScriptError takeError(lua_State *lua, int line)
{
    const char *text = lua_isstring(lua, -1) ? lua_tostring(lua, -1) : "an error with no message";
    if (startsWith(text, CHUNK_NAME ":")) {
        char *end;
        long named = strtol(text + strlen(CHUNK_NAME ":"), &end, 10);
        if (startsWith(end, ": ") && named > 0 && named <= MAX_SCRIPT_FILE_SIZE) {
            line = (int)named;
            text = end + 2;
        }
    }
    ScriptError error = {line, formatLine("%s", text)};
    lua_pop(lua, 1);
    return error;
}

bool compileLua(Sandbox *sandbox, const char *text, ScriptError *error)
{
    lua_State *lua = sandbox->lua;
    if (luaL_loadbufferx(lua, text, strlen(text), "=" CHUNK_NAME, "t") != LUA_OK) {
        *error = takeError(lua, 0);
        return false;
    }
    lua_rawgeti(lua, LUA_REGISTRYINDEX, sandbox->globals);
    lua_setupvalue(lua, -2, 1);
    return true;
}

bool runMetered(Sandbox *sandbox, ScriptError *error)
{
    lua_State *lua = sandbox->lua;
    /* A run that started higher would have less of the stack. */
    assert(lua_gettop(lua) == MESSAGE_HANDLER + 1);
    sandbox->steps = sandbox->extraWork = sandbox->errorLine = 0;
    sandbox->bytes = 0;
    sandbox->exceeded = LIMIT_NONE;
    sandbox->isMetered = true;
    lua_sethook(lua, countInstructions, LUA_MASKCOUNT, HOOK_INTERVAL);
    int status = lua_pcall(lua, 0, 1, MESSAGE_HANDLER);
    sandbox->isMetered = false;
    if (sandbox->exceeded != LIMIT_NONE) {
        *error = (ScriptError){sandbox->errorLine, describeLimit(sandbox)};
        sandbox->steps = sandbox->stepLimit;
        lua_pop(lua, 1);
        return false;
    }
    if (status != LUA_OK) {
        *error = takeError(lua, sandbox->errorLine);
    }
    return status == LUA_OK;
}

Line makePrintable(const char *text)
{
    Line printable = {""};
    while (*text) {
        const char *start = text;
        uint32_t character = nextCharacter(&text);
        bool isControl = character < ' ' || (character >= 0x7f && character < 0xa0);
        if (isControl || character == 0xfffd) {
            appendText(&printable, "?");
        } else {
            appendBytes(&printable, start, (size_t)(text - start));
        }
    }
    return printable;
}

ScriptCall *currentCall(lua_State *lua)
{
    ScriptCall *call = sandboxOf(lua)->call;
    if (!call) {
        luaL_error(lua, "there is no battle while a file loads; move this into a function");
    }
    return call;
}
