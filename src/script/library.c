#include "script/library.h"

#include "script/freeze.h"
#include "script/handles.h"

/* Building an error's message and unwinding cost about this much. */
enum { CAUGHT_ERROR_STEPS = 500 };

/* Calls Lua's own function of this name with the arguments as they now stand. */
static int callStock(lua_State *lua)
{
    return lua_tocfunction(lua, STOCK_UPVALUE)(lua);
}

/* ---- Basic functions ---- */

static int protectedCall(lua_State *lua)
{
    luaL_checkany(lua, 1);
    chargeSteps(lua, 10);
    bool succeeded = lua_pcall(lua, lua_gettop(lua) - 1, LUA_MULTRET, 0) == LUA_OK;
    /* If a limit has been passed, this raises its error again. */
    chargeSteps(lua, succeeded ? 0 : CAUGHT_ERROR_STEPS);
    luaL_checkstack(lua, 1, NULL);
    lua_pushboolean(lua, succeeded);
    lua_insert(lua, 1);
    return lua_gettop(lua);
}

/* Lua's own shows addresses. */
static int convertToString(lua_State *lua)
{
    luaL_checkany(lua, 1);
    chargeSteps(lua, 20);
    if (lua_islightuserdata(lua, 1)) {
        lua_pushfstring(lua, "%s", describeHandle(currentCall(lua), toHandle(lua, 1)).text);
    } else if (lua_istable(lua, 1) || lua_isfunction(lua, 1)) {
        lua_pushstring(lua, luaL_typename(lua, 1));
    } else {
        luaL_tolstring(lua, 1, NULL);
    }
    return 1;
}

/* The key on top of the stack. Numbers come first, then strings, booleans and places. */
static SortKey sortKeyOf(lua_State *lua)
{
    SortKey key = {0};
    Handle handle = toHandle(lua, -1);
    if (lua_type(lua, -1) == LUA_TNUMBER) {
        key = (SortKey){0, .number = lua_tonumber(lua, -1), .integer = lua_tointeger(lua, -1)};
    } else if (lua_type(lua, -1) == LUA_TSTRING) {
        key.rank = 1;
        key.text = lua_tolstring(lua, -1, &key.length);
    } else if (lua_isboolean(lua, -1)) {
        key = (SortKey){2, .integer = lua_toboolean(lua, -1)};
    } else if (handle.kind == HANDLE_ENTITY || handle.kind == HANDLE_TILE) {
        key = (SortKey){3, .integer = orderOfHandle(currentCall(lua), handle)};
    } else {
        luaL_error(lua, "keys that are tables, functions or vars have no order to go through");
    }
    return key;
}

static int countKeys(lua_State *lua, int table)
{
    int count = 0;
    for (lua_pushnil(lua); lua_next(lua, table); lua_pop(lua, 1)) {
        count++;
    }
    return count;
}

/* Pushes a list of the keys of the table in argument 1, and leaves their order in `sortBuffer`. */
static void pushUnsortedKeys(lua_State *lua)
{
    Sandbox *sandbox = sandboxOf(lua);
    luaL_checktype(lua, 1, LUA_TTABLE);
    unwrapReadOnly(lua, 1);
    int count = countKeys(lua, 1);
    chargeSteps(lua, 10 + 8 * count);
    lua_createtable(lua, count, 0);
    sandbox->sortBuffer.count = 0;
    for (lua_pushnil(lua); lua_next(lua, 1);) {
        lua_pop(lua, 1);
        SortKey key = sortKeyOf(lua);
        key.index = sandbox->sortBuffer.count + 1;
        ARRAY_PUSH(&sandbox->sortBuffer, key);
        lua_pushvalue(lua, -1);
        lua_rawseti(lua, -3, key.index);
    }
    sortKeys(sandbox);
}

static int nextKey(lua_State *lua)
{
    const Sandbox *sandbox = sandboxOf(lua);
    lua_settop(lua, 2);
    bool isFirst = lua_isnil(lua, 2);
    SortKey last = isFirst ? (SortKey){0} : sortKeyOf(lua);
    pushUnsortedKeys(lua);
    for (int i = 0; i < sandbox->sortBuffer.count; i++) {
        if (isFirst || compareSortKeys(&sandbox->sortBuffer.items[i], &last) > 0) {
            lua_rawgeti(lua, 3, sandbox->sortBuffer.items[i].index);
            lua_pushvalue(lua, -1);
            lua_rawget(lua, 1);
            return 2;
        }
    }
    lua_pushnil(lua);
    return 1;
}

/* Its upvalues are the table, its sorted keys, and how many of those it has given. */
static int iteratePairs(lua_State *lua)
{
    lua_Integer done = lua_tointeger(lua, lua_upvalueindex(3));
    while (lua_rawgeti(lua, lua_upvalueindex(2), ++done) != LUA_TNIL) {
        lua_pushinteger(lua, done);
        lua_replace(lua, lua_upvalueindex(3));
        lua_pushvalue(lua, -1);
        if (lua_rawget(lua, lua_upvalueindex(1)) != LUA_TNIL) {
            return 2;
        }
        lua_pop(lua, 2); /* the loop has removed this key */
    }
    return 1;
}

static int sortedPairs(lua_State *lua)
{
    const Sandbox *sandbox = sandboxOf(lua);
    lua_settop(lua, 1);
    pushUnsortedKeys(lua);
    lua_createtable(lua, sandbox->sortBuffer.count, 0);
    for (int i = 0; i < sandbox->sortBuffer.count; i++) {
        lua_rawgeti(lua, 2, sandbox->sortBuffer.items[i].index);
        lua_rawseti(lua, 3, i + 1);
    }
    lua_remove(lua, 2);
    lua_pushinteger(lua, 0);
    lua_pushcclosure(lua, iteratePairs, 3);
    return 1;
}

bool isPairsIterator(lua_State *lua, int index)
{
    return lua_tocfunction(lua, index) == iteratePairs;
}

/* ---- Strings ---- */

/* For a function whose time grows with the length of its first argument. */
static int callOnString(lua_State *lua)
{
    chargeSteps(lua, 5 + (lua_type(lua, 1) == LUA_TSTRING ? (int)lua_rawlen(lua, 1) / 8 : 0));
    return callStock(lua);
}

static int repeatString(lua_State *lua)
{
    chargeSteps(lua, luaL_checkinteger(lua, 2));
    return callOnString(lua);
}

/* Always plain text: matching a pattern can take exponential time, and no hook interrupts it. */
static int findInString(lua_State *lua)
{
    size_t length;
    luaL_checklstring(lua, 1, &length);
    chargeSteps(lua, (lua_Integer)length);
    lua_settop(lua, 3);
    lua_pushboolean(lua, true);
    return callOnString(lua);
}

/* ---- Tables ---- */

static lua_Integer checkLength(lua_State *lua)
{
    luaL_checktype(lua, 1, LUA_TTABLE);
    return luaL_len(lua, 1);
}

/* The `detail` is how many arguments it may have, since a range could be far longer than the list.
 */
static int callOnList(lua_State *lua)
{
    if (lua_gettop(lua) > lua_tointeger(lua, DETAIL_UPVALUE)) {
        return luaL_error(lua, "too many arguments: this works on a whole list");
    }
    chargeSteps(lua, checkLength(lua));
    return callStock(lua);
}

/* The `detail` is how many arguments it has when it works on the end, and so shifts nothing. */
static int callShifting(lua_State *lua)
{
    lua_Integer length = checkLength(lua);
    chargeSteps(lua, lua_gettop(lua) > lua_tointeger(lua, DETAIL_UPVALUE) ? length : 2);
    return callStock(lua);
}

/* True if the value at index 3 belongs before that item of the list. */
static bool comesBefore(lua_State *lua, lua_Integer item)
{
    chargeSteps(lua, 4);
    bool hasComparison = !lua_isnil(lua, 2);
    lua_pushvalue(lua, 2);
    lua_pushvalue(lua, 3);
    lua_geti(lua, 1, item);
    if (hasComparison) {
        lua_call(lua, 2, 1);
    }
    bool result = hasComparison ? lua_toboolean(lua, -1) : lua_compare(lua, -2, -1, LUA_OPLT);
    lua_settop(lua, 3);
    return result;
}

/* A binary insertion sort, which is stable. Lua's own takes pivots from the clock. */
static int sortList(lua_State *lua)
{
    lua_Integer length = checkLength(lua);
    for (lua_Integer next = 2; next <= length; next++) {
        lua_settop(lua, 2);
        lua_geti(lua, 1, next);
        lua_Integer low = 1;
        for (lua_Integer high = next; low < high;) {
            lua_Integer middle = (low + high) / 2;
            if (comesBefore(lua, middle)) {
                high = middle;
            } else {
                low = middle + 1;
            }
        }
        chargeSteps(lua, (next - low) / 2);
        for (lua_Integer i = next; i > low; i--) {
            lua_geti(lua, 1, i - 1);
            lua_seti(lua, 1, i);
        }
        lua_seti(lua, 1, low);
    }
    return 0;
}

#define STOCK(name) \
    { \
        name, .form = FORM_STOCK \
    }

static const Binding GLOBAL_ROWS[] = {
    STOCK("assert"),
    STOCK("error"),
    STOCK("ipairs"),
    STOCK("select"),
    STOCK("type"),
    {"next", FORM_FUNCTION, .function = nextKey},
    {"pairs", FORM_FUNCTION, .function = sortedPairs},
    {"pcall", FORM_FUNCTION, .function = protectedCall},
    {"tonumber", FORM_FUNCTION, .function = callOnString},
    {"tostring", FORM_FUNCTION, .function = convertToString},
    {"math", FORM_LIBRARY, .known = KNOWN_MATH},
    {"string", FORM_LIBRARY, .known = KNOWN_STRING},
    {"table", FORM_LIBRARY, .known = KNOWN_TABLE},
};

/* Not sin(), exp() and the like, whose last digit depends on the C library. */
static const Binding MATH_ROWS[] = {STOCK("abs"), STOCK("ceil"), STOCK("floor"), STOCK("huge"),
                                    STOCK("max"), STOCK("min"),  STOCK("sqrt")};

static const Binding STRING_ROWS[] = {
    STOCK("len"),
    {"find", FORM_FUNCTION, .function = findInString},
    {"lower", FORM_FUNCTION, .function = callOnString},
    {"rep", FORM_FUNCTION, .function = repeatString},
    {"sub", FORM_FUNCTION, .function = callOnString},
    {"upper", FORM_FUNCTION, .function = callOnString},
};

static const Binding TABLE_ROWS[] = {
    {"concat", FORM_FUNCTION, .function = callOnList, .detail = 2},
    {"unpack", FORM_FUNCTION, .function = callOnList, .detail = 1},
    {"insert", FORM_FUNCTION, .function = callShifting, .detail = 2},
    {"remove", FORM_FUNCTION, .function = callShifting, .detail = 1},
    {"sort", FORM_FUNCTION, .function = sortList},
};

BindingList libraryBindings(Known owner)
{
    switch (owner) {
    case KNOWN_GLOBALS:
        return BINDINGS_OF(GLOBAL_ROWS);
    case KNOWN_MATH:
        return BINDINGS_OF(MATH_ROWS);
    case KNOWN_STRING:
        return BINDINGS_OF(STRING_ROWS);
    case KNOWN_TABLE:
        return BINDINGS_OF(TABLE_ROWS);
    default:
        return (BindingList){0};
    }
}
