#include "script/execution.h"

#include "base/number.h"
#include "script/arguments.h"
#include "script/freeze.h"
#include "script/handles.h"

/* In the units of ScriptCall.work, of which a step is one. Loading is never counted, since whether
 * it is needed depends on the thread. */
enum { WORK_PER_RUN = 30, WORK_PER_FAILURE = 500 };

/* The reference at that index, which starts as 0. */
static int *referenceAt(References *references, int index)
{
    while (references->count <= index) {
        ARRAY_PUSH(references, 0);
    }
    return &references->items[index];
}

static int keepTop(lua_State *lua)
{
    lua_pushvalue(lua, -1);
    return luaL_ref(lua, LUA_REGISTRYINDEX);
}

/* Replaces a file's compiled code with the table that it returns. */
static bool runTopLevel(Sandbox *sandbox, ScriptError *error)
{
    sandbox->call = NULL;
    if (!runMetered(sandbox, error)) {
        return false;
    }
    if (!lua_istable(sandbox->lua, -1)) {
        lua_pop(sandbox->lua, 1);
        *error = (ScriptError){0, formatLine("a script must end by returning a table of functions, "
                                             "as in: return {bite = function() ... end}")};
        return false;
    }
    return true;
}

bool pushChunk(Sandbox *sandbox, const Chunk *chunk, bool checksFunctions, ScriptError *error)
{
    int *reference = referenceAt(&sandbox->chunks, chunk->index);
    if (*reference != 0) {
        lua_rawgeti(sandbox->lua, LUA_REGISTRYINDEX, *reference);
        return true;
    }
    if (!compileLua(sandbox, chunk->code, error) ||
        (chunk->kind == CHUNK_FILE && !runTopLevel(sandbox, error))) {
        return false;
    }
    if (!freezeValue(sandbox->lua, checksFunctions, error)) {
        lua_pop(sandbox->lua, 1);
        return false;
    }
    *reference = keepTop(sandbox->lua);
    return true;
}

/* Of the functions in the table on top of the stack. */
static Line suggestFunction(lua_State *lua, const char *name)
{
    Suggestion suggestion = {.word = name};
    for (lua_pushnil(lua); lua_next(lua, -2); lua_pop(lua, 1)) {
        if (lua_type(lua, -2) == LUA_TSTRING && lua_isfunction(lua, -1)) {
            considerSuggestion(&suggestion, lua_tostring(lua, -2));
        }
    }
    return didYouMean(&suggestion);
}

int locateFunction(Sandbox *sandbox, const Chunk *chunk, const char *name, ScriptError *error)
{
    lua_State *lua = sandbox->lua;
    if (!pushChunk(sandbox, chunk, false, error)) {
        return 0;
    }
    unwrapReadOnly(lua, -1);
    lua_Debug function = {0};
    lua_pushstring(lua, name);
    if (lua_rawget(lua, -2) == LUA_TFUNCTION) {
        lua_getinfo(lua, ">Su", &function);
    } else {
        lua_pop(lua, 1);
    }
    if (function.linedefined <= 0) {
        error->message = formatLine("%s returns no function '%.60s'%s", chunk->source.path, name,
                                    suggestFunction(lua, name).text);
    } else if (function.nparams > 0) {
        error->message = formatLine("'%.60s' must have no parameters: it finds self, other, amount "
                                    "and the rest as globals",
                                    name);
    }
    lua_pop(lua, 1);
    return function.linedefined > 0 && function.nparams == 0 ? function.linedefined : 0;
}

static bool pushEntryPoint(Sandbox *sandbox, const EntryPoint *entry, ScriptError *error)
{
    lua_State *lua = sandbox->lua;
    int *reference = referenceAt(&sandbox->entryPoints, entry->index);
    if (*reference != 0) {
        lua_rawgeti(lua, LUA_REGISTRYINDEX, *reference);
        return true;
    }
    if (!pushChunk(sandbox, entry->chunk, false, error)) {
        return false;
    }
    if (entry->function) {
        lua_getfield(lua, -1, entry->function);
        lua_remove(lua, -2);
    }
    *reference = keepTop(lua);
    return true;
}

/* Pops what the run returned. */
static bool takeResult(lua_State *lua, ChunkKind kind, int *result, ScriptError *error)
{
    bool isValid = true;
    Line problem;
    if (kind == CHUNK_CONDITION) {
        /* Unlike in Lua, 0 is false, so that `if: vars.open` does what it seems to. */
        *result =
            lua_type(lua, -1) == LUA_TNUMBER ? lua_tonumber(lua, -1) != 0 : lua_toboolean(lua, -1);
    } else if (kind == CHUNK_AMOUNT && !toWholeNumber(lua, -1, result, &problem)) {
        *error = (ScriptError){0, formatLine("the amount %s", problem.text)};
        *result = 0;
        isValid = false;
    }
    lua_pop(lua, 1);
    return isValid;
}

bool runEntryPoint(Sandbox *sandbox, const EntryPoint *entry, ScriptCall *call, int *result,
                   ScriptError *error)
{
    *result = 0;
    call->work = WORK_PER_RUN;
    if (!pushEntryPoint(sandbox, entry, error)) {
        return false;
    }
    sandbox->call = call;
    sandbox->literals = &entry->chunk->literals;
    sandbox->firstAction = call->actions ? call->actions->count : 0;
    bool succeeded =
        runMetered(sandbox, error) && takeResult(sandbox->lua, entry->chunk->kind, result, error);
    sandbox->call = NULL;
    call->work += sandbox->steps + sandbox->extraWork + (succeeded ? 0 : WORK_PER_FAILURE);
    if (!succeeded && call->actions) {
        call->actions->count = sandbox->firstAction;
    }
    return succeeded;
}

/* The value on top of the stack. It runs no Lua code, and so cannot raise an error. */
static Line describeScalar(lua_State *lua, const ScriptCall *call)
{
    switch (lua_type(lua, -1)) {
    case LUA_TBOOLEAN:
        return formatLine("%s", lua_toboolean(lua, -1) ? "true" : "false");
    case LUA_TNUMBER:
        return formatNumber(lua_tonumber(lua, -1), 14);
    case LUA_TSTRING:
        return formatLine("\"%s\"", lua_tostring(lua, -1));
    case LUA_TLIGHTUSERDATA:
        return describeHandle(call, toHandle(lua, -1));
    default:
        return formatLine("%s", luaL_typename(lua, -1));
    }
}

/* The list part of the table on top of the stack. */
static Line describeList(lua_State *lua, const ScriptCall *call)
{
    enum { MOST_ITEMS = 12 };
    Line text = {"{"};
    int count = (int)lua_rawlen(lua, -1);
    for (int i = 1; i <= minInt(count, MOST_ITEMS); i++) {
        lua_rawgeti(lua, -1, i);
        appendText(&text, i > 1 ? ", " : "");
        appendText(&text, describeScalar(lua, call).text);
        lua_pop(lua, 1);
    }
    appendText(&text, count > MOST_ITEMS ? ", ...}" : "}");
    return text;
}

bool describeEntryPoint(Sandbox *sandbox, const EntryPoint *entry, ScriptCall *call, Line *text,
                        ScriptError *error)
{
    if (!pushEntryPoint(sandbox, entry, error)) {
        return false;
    }
    sandbox->call = call;
    sandbox->literals = &entry->chunk->literals;
    sandbox->firstAction = 0;
    bool succeeded = runMetered(sandbox, error);
    sandbox->call = NULL;
    if (succeeded) {
        lua_State *lua = sandbox->lua;
        *text = lua_istable(lua, -1) ? describeList(lua, call) : describeScalar(lua, call);
        lua_pop(lua, 1);
    }
    return succeeded;
}
