/* A table is frozen in place, so that everything that refers to it is covered: its contents move to
 * a hidden table, which its new metatable reads from. An upvalue cannot be frozen, so a function
 * whose bytecode assigns to one is refused instead. */
#include "script/freeze.h"

#include "script/bytecode.h"
#include "script/library.h"

/* Bounds the time that the checks take. */
enum { MAX_KEPT_FUNCTIONS = 1000 };

static int refuseChange(lua_State *lua)
{
    const char *key = lua_type(lua, 2) == LUA_TSTRING ? lua_tostring(lua, 2) : "an item";
    return luaL_error(lua,
                      "cannot change '%s': globals and a file's own tables are read-only; use a "
                      "local, or keep the number in vars",
                      key);
}

static int lengthOfContents(lua_State *lua)
{
    unwrapReadOnly(lua, 1);
    lua_pushinteger(lua, (lua_Integer)lua_rawlen(lua, 1));
    return 1;
}

void showReadOnly(lua_State *lua, int index)
{
    index = lua_absindex(lua, index);
    lua_createtable(lua, 0, 3);
    lua_insert(lua, -2);
    lua_setfield(lua, -2, "__index");
    lua_pushcfunction(lua, refuseChange);
    lua_setfield(lua, -2, "__newindex");
    lua_pushcfunction(lua, lengthOfContents);
    lua_setfield(lua, -2, "__len");
    lua_setmetatable(lua, index);
}

void unwrapReadOnly(lua_State *lua, int index)
{
    index = lua_absindex(lua, index);
    if (luaL_getmetafield(lua, index, "__index") != LUA_TNIL) {
        lua_replace(lua, index);
    }
}

/* The tables and functions that have been found. The two members are places on the stack. */
typedef struct Walk {
    int queue; /* a list */
    int seen;  /* a set */
    int count;
} Walk;

/* Pops a value, and queues it if it is new and can refer to others. */
static void visit(lua_State *lua, Walk *walk)
{
    if (lua_istable(lua, -1) || lua_isfunction(lua, -1)) {
        lua_pushvalue(lua, -1);
        bool isNew = lua_rawget(lua, walk->seen) == LUA_TNIL;
        lua_pop(lua, 1);
        if (isNew) {
            lua_pushvalue(lua, -1);
            lua_rawseti(lua, walk->queue, ++walk->count);
            lua_pushboolean(lua, true);
            lua_rawset(lua, walk->seen);
            return;
        }
    }
    lua_pop(lua, 1);
}

static void freezeTable(lua_State *lua, Walk *walk)
{
    int table = lua_gettop(lua);
    if (lua_getmetatable(lua, table)) {
        lua_pop(lua, 1);
        return;
    }
    lua_newtable(lua);
    for (lua_pushnil(lua); lua_next(lua, table);) {
        lua_pushvalue(lua, -2);
        lua_pushvalue(lua, -2);
        lua_rawset(lua, table + 1);
        visit(lua, walk);
        lua_pushvalue(lua, -1);
        visit(lua, walk);
        lua_pushvalue(lua, -1);
        lua_pushnil(lua);
        lua_rawset(lua, table);
    }
    showReadOnly(lua, table);
}

/* Looks in a function, and in those nested in it, for an assignment to an upvalue that is marked in
 * `isKept`. NULL marks them all. */
static bool findKeptAssignment(const Prototype *function, const bool *isKept, ScriptError *error)
{
    for (int pc = 0; pc < function->code.count; pc++) {
        const Instruction *instruction = &function->code.items[pc];
        if (instruction->op == OP_SETUPVAL && (!isKept || isKept[instruction->b])) {
            *error = (ScriptError){
                instruction->line,
                formatLine("cannot change '%.60s', since it would last from one call to the next; "
                           "keep the number in vars",
                           function->upvalues.items[instruction->b].name)};
            return true;
        }
    }
    for (int i = 0; i < function->children.count; i++) {
        const Prototype *child = &function->children.items[i];
        bool isKeptInChild[MAX_OPERAND + 1] = {0};
        for (int j = 0; j < child->upvalues.count; j++) {
            const Upvalue *upvalue = &child->upvalues.items[j];
            isKeptInChild[j] = !upvalue->isParentsLocal && (!isKept || isKept[upvalue->index]);
        }
        if (findKeptAssignment(child, isKeptInChild, error)) {
            return true;
        }
    }
    return false;
}

static bool isStateless(lua_State *lua, ScriptError *error)
{
    if (lua_iscfunction(lua, -1)) {
        *error = (ScriptError){0, formatLine("the result of pairs() cannot be kept between calls")};
        return !isPairsIterator(lua, -1);
    }
    Arena arena = {0};
    bool found = findKeptAssignment(readPrototype(lua, &arena), NULL, error);
    freeArena(&arena);
    return !found;
}

bool freezeValue(lua_State *lua, bool checksFunctions, ScriptError *error)
{
    int top = lua_gettop(lua);
    Walk walk = {.queue = top + 1, .seen = top + 2};
    lua_newtable(lua);
    lua_newtable(lua);
    lua_pushvalue(lua, top);
    visit(lua, &walk);

    bool isValid = true;
    int functions = 0;
    for (int i = 1; i <= walk.count && isValid; i++) {
        if (lua_rawgeti(lua, walk.queue, i) == LUA_TTABLE) {
            freezeTable(lua, &walk);
        } else if (++functions > MAX_KEPT_FUNCTIONS) {
            *error = (ScriptError){
                0, formatLine("the file is over the limit of %d functions", MAX_KEPT_FUNCTIONS)};
            isValid = false;
        } else {
            isValid = !checksFunctions || isStateless(lua, error);
            for (int n = 1; !lua_iscfunction(lua, -1) && lua_getupvalue(lua, -1, n); n++) {
                visit(lua, &walk);
            }
        }
        lua_pop(lua, 1);
    }
    lua_settop(lua, top);
    return isValid;
}
