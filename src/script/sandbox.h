/* One Lua state, and the limits on what runs in it. Only one thread uses a sandbox at a time.
 *
 * Lua reports errors with longjmp, so a function that Lua calls must not own memory. */
#pragma once

#include <lauxlib.h>
#include <lua.h>

#include "base/table.h"
#include "script/scripts.h"

_Static_assert(LUA_VERSION_NUM == 504, "bytecode.c reads the format of Lua 5.4");

/* For one run of an expression, of a function, or of a file's top level. */
enum {
    MAX_SCRIPT_STEPS =
        20000, /* a step is one instruction, or as much time in a built-in function */
    MAX_SCRIPT_MEMORY = 256 * 1024,
    MAX_SCRIPT_BLOCK = 64 * 1024, /* in one piece: a list of 4,096 values */
    MAX_SCRIPT_STRING = 1000,
    MAX_SCRIPT_ACTIONS = 256,
    MAX_SCRIPT_NUMBER = 1000000 /* that is handed to the rules, of either sign */
};

typedef enum Limit { LIMIT_NONE, LIMIT_STEPS, LIMIT_MEMORY, LIMIT_STRING, LIMIT_ACTIONS } Limit;

/* Something to put in order: by rank, then number, then text. */
typedef struct SortKey {
    int rank;
    lua_Integer integer;
    lua_Number number;
    const char *text;
    size_t length;
    int index; /* for the caller */
} SortKey;

/* Lua registry references, by index. 0 is one that is not loaded yet. */
typedef ARRAY(int) References;

typedef struct Sandbox {
    lua_State *lua;
    const ScriptHost *host;
    int globals; /* a registry reference */
    References chunks, entryPoints;
    ARRAY(SortKey) sortBuffer; /* scratch */

    /* The run under way. */
    ScriptCall *call;      /* NULL while a file's top level runs */
    const Table *literals; /* the strings that are written out in its source */
    int firstAction;       /* how many the call's list held at the start */
    int stepLimit;
    /* If above 0, the collector runs, and this limits the bytes in use instead of the usual limits
     * on memory. The run then depends on the state's history, so it must be the state's only one.
     */
    size_t liveLimit;
    bool isMetered;
    int steps;
    int extraWork; /* costs that differ between a battle and its views, and so count to no limit */
    size_t bytes;
    Limit exceeded;
    int errorLine; /* 0 if it is not known */

    /* For the allocator. */
    size_t garbage;       /* bytes allocated since the last collection */
    size_t lastSize;      /* of the newest block */
    size_t largestString; /* the size of the block for a string of MAX_SCRIPT_STRING */
    void *lastResized;    /* the newest block that replaced another */
    void *stringTable;    /* Lua's table of interned strings */
} Sandbox;

/* Why Lua code failed. */
typedef struct ScriptError {
    int line; /* 0 if it is not known */
    Line message;
} ScriptError;

/* It has no globals yet. */
Sandbox *newSandbox(const ScriptHost *host);
void freeSandbox(Sandbox *sandbox);

static inline Sandbox *sandboxOf(lua_State *lua)
{
    return *(Sandbox **)lua_getextraspace(lua);
}

/* Pushes the text as a function that sees the sandbox's globals. On failure it pushes nothing. */
bool compileLua(Sandbox *sandbox, const char *text, ScriptError *error);
/* Calls the function on top of the stack within the limits, and replaces it with its first result.
 * On failure it only pops the function. */
bool runMetered(Sandbox *sandbox, ScriptError *error);
/* Call this between runs. It collects garbage if there is enough. */
void tidySandbox(Sandbox *sandbox);

/* A script chooses its error's text, which must not send escape sequences to a terminal. */
Line makePrintable(const char *text);

/* The rest is for functions that Lua calls. */

void chargeSteps(lua_State *lua, lua_Integer steps);
/* Ends the run, in a way that pcall() cannot catch. */
int stopAtLimit(lua_State *lua, Limit limit);
/* The call under way. Raises an error if there is none. */
ScriptCall *currentCall(lua_State *lua);
