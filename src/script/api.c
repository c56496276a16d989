/* A script's globals are an empty table. Reading falls through to a table of the functions and
 * libraries, and from there to getGlobal() for the names that depend on the battle. */
#include "script/api.h"

#include <lualib.h>
#include <string.h>

#include "script/actions.h"
#include "script/freeze.h"
#include "script/handles.h"
#include "script/library.h"
#include "script/queries.h"

static const Binding *rowOf(BindingList first, BindingList second, int index)
{
    return index < first.count                  ? &first.items[index]
           : index - first.count < second.count ? &second.items[index - first.count]
                                                : NULL;
}

const Binding *memberAt(Known owner, int index)
{
    const BindingList none = {0};
    switch (owner) {
    case KNOWN_GLOBALS:
        return rowOf(battleBindings(), libraryBindings(owner), index);
    case KNOWN_ENTITY:
        return rowOf(entityBindings(), none, index);
    case KNOWN_TILE:
        return rowOf(tileBindings(), none, index);
    case KNOWN_PLACE:
        return rowOf(entityBindings(), tileBindings(), index);
    case KNOWN_ACT:
        return rowOf(actionBindings(), none, index);
    default:
        return rowOf(libraryBindings(owner), none, index);
    }
}

const Binding *findMember(Known owner, const char *name)
{
    const Binding *member;
    for (int i = 0; (member = memberAt(owner, i)); i++) {
        if (member->name && strcmp(member->name, name) == 0) {
            break;
        }
    }
    return member;
}

static const char *describeOwner(Known owner)
{
    static const char *const NAMES[] = {
        [KNOWN_ENTITY] = "an entity",         [KNOWN_TILE] = "a tile",   [KNOWN_MATH] = "'math'",
        [KNOWN_STRING] = "'string'",          [KNOWN_TABLE] = "'table'", [KNOWN_ACT] = "'act'",
        [KNOWN_PLACE] = "an entity or a tile"};
    return NAMES[owner];
}

Line describeUnknownMember(Known owner, const char *name)
{
    Suggestion suggestion = {.word = name};
    const Binding *member;
    for (int i = 0; (member = memberAt(owner, i)); i++) {
        if (member->name) {
            considerSuggestion(&suggestion, member->name);
        }
    }
    Line hint = didYouMean(&suggestion);
    if (owner == KNOWN_MATH && strcmp(name, "random") == 0) {
        hint = formatLine("; use roll(low, high)");
    }
    if (owner != KNOWN_GLOBALS) {
        return formatLine("%s has no '%.60s'%s", describeOwner(owner), name, hint.text);
    }
    if ((member = findMember(KNOWN_ENTITY, name))) {
        hint = formatLine("; did you mean 'self%c%s'?", member->function ? ':' : '.', name);
    } else if (findMember(KNOWN_ACT, name)) {
        hint = formatLine("; did you mean 'act.%s'?", name);
    }
    return formatLine("unknown name '%.60s'%s", name, hint.text);
}

/* ---- Filling a sandbox ---- */

static void pushMembers(lua_State *lua, Known owner, bool wantsGetters, bool wantsOthers);

/* Pushes Lua's own table for that library, or an empty one. Scripts never see these. */
static void pushStockLibrary(lua_State *lua, Known owner)
{
    lua_CFunction open = owner == KNOWN_GLOBALS  ? luaopen_base
                         : owner == KNOWN_MATH   ? luaopen_math
                         : owner == KNOWN_STRING ? luaopen_string
                         : owner == KNOWN_TABLE  ? luaopen_table
                                                 : NULL;
    if (open) {
        lua_pushcfunction(lua, open);
        lua_call(lua, 0, 1);
    } else {
        lua_newtable(lua);
    }
}

static int refuseMember(lua_State *lua)
{
    Known owner = (Known)lua_tointeger(lua, lua_upvalueindex(1));
    return luaL_error(lua, "%s", describeUnknownMember(owner, checkText(lua, 2, "a name")).text);
}

void setFallback(lua_State *lua)
{
    lua_newtable(lua);
    lua_insert(lua, -2);
    lua_setfield(lua, -2, "__index");
    lua_setmetatable(lua, -2);
}

static void pushLibrary(lua_State *lua, Known owner)
{
    lua_newtable(lua);
    pushMembers(lua, owner, false, true);
    lua_pushinteger(lua, owner);
    lua_pushcclosure(lua, refuseMember, 1);
    setFallback(lua);
    showReadOnly(lua, -2);
}

static void pushBinding(lua_State *lua, const Binding *binding, int stock)
{
    switch (binding->form) {
    case FORM_GETTER:
        lua_pushinteger(lua, binding->detail);
        break;
    case FORM_FUNCTION:
        lua_pushinteger(lua, binding->detail);
        lua_getfield(lua, stock, binding->name);
        lua_pushcclosure(lua, binding->function, 2);
        break;
    case FORM_STOCK:
        lua_getfield(lua, stock, binding->name);
        break;
    case FORM_LIBRARY:
        pushLibrary(lua, binding->known);
        break;
    }
}

/* Pushes a table of the members by name. A getter's entry is its `detail`. */
static void pushMembers(lua_State *lua, Known owner, bool wantsGetters, bool wantsOthers)
{
    pushStockLibrary(lua, owner);
    int stock = lua_gettop(lua);
    lua_newtable(lua);
    const Binding *member;
    for (int i = 0; (member = memberAt(owner, i)); i++) {
        if (member->name && (member->form == FORM_GETTER ? wantsGetters : wantsOthers)) {
            pushBinding(lua, member, stock);
            lua_setfield(lua, -2, member->name);
        }
    }
    lua_remove(lua, stock);
}

/* Its upvalue is the table of getters. */
static int getGlobal(lua_State *lua)
{
    lua_pushvalue(lua, 2);
    if (lua_rawget(lua, lua_upvalueindex(1)) == LUA_TNIL) {
        const char *name = checkText(lua, 2, "a name");
        return luaL_error(lua, "%s", describeUnknownMember(KNOWN_GLOBALS, name).text);
    }
    pushBattleValue(lua, (int)lua_tointeger(lua, -1));
    return 1;
}

/* Its upvalues are the members of an entity and of a tile. */
static int getMember(lua_State *lua)
{
    Handle handle = toHandle(lua, 1);
    if (handle.kind == HANDLE_VARS) {
        lua_pushinteger(lua, readVariable(lua, handle.id, checkText(lua, 2, "a variable's name")));
        return 1;
    }
    bool isEntity = handle.kind == HANDLE_ENTITY;
    lua_pushvalue(lua, 2);
    int type = lua_rawget(lua, lua_upvalueindex(isEntity ? 1 : 2));
    if (type == LUA_TNIL) {
        Known owner = isEntity ? KNOWN_ENTITY : KNOWN_TILE;
        const char *name = checkText(lua, 2, "a name");
        return luaL_error(lua, "%s", describeUnknownMember(owner, name).text);
    }
    if (type == LUA_TNUMBER) {
        pushHandleMember(lua, handle, (int)lua_tointeger(lua, -1));
    }
    return 1;
}

/* Every light userdata shares one metatable. */
static void installHandles(lua_State *lua)
{
    lua_pushlightuserdata(lua, NULL);
    pushMembers(lua, KNOWN_ENTITY, true, true);
    pushMembers(lua, KNOWN_TILE, true, true);
    lua_pushcclosure(lua, getMember, 2);
    setFallback(lua);
    lua_getmetatable(lua, -1);
    lua_pushcfunction(lua, assignToHandle);
    lua_setfield(lua, -2, "__newindex");
    lua_pop(lua, 2);
}

/* luaopen_string() made all of Lua's string functions into methods. This leaves only those in the
 * table of globals that is on top of the stack. */
static void limitStringMethods(lua_State *lua)
{
    lua_pushliteral(lua, "");
    lua_getfield(lua, -2, "string");
    setFallback(lua);
    lua_pop(lua, 1);
}

void pushLibraryGlobals(lua_State *lua)
{
    pushStockLibrary(lua, KNOWN_GLOBALS);
    int stock = lua_gettop(lua);
    lua_newtable(lua);
    BindingList bindings = libraryBindings(KNOWN_GLOBALS);
    for (int i = 0; i < bindings.count; i++) {
        pushBinding(lua, &bindings.items[i], stock);
        lua_setfield(lua, -2, bindings.items[i].name);
    }
    lua_remove(lua, stock);
    limitStringMethods(lua);
}

void installBindings(Sandbox *sandbox)
{
    lua_State *lua = sandbox->lua;
    lua_newtable(lua);
    pushMembers(lua, KNOWN_GLOBALS, false, true);
    limitStringMethods(lua);
    pushMembers(lua, KNOWN_GLOBALS, true, false);
    lua_pushcclosure(lua, getGlobal, 1);
    setFallback(lua);
    showReadOnly(lua, -2);
    sandbox->globals = luaL_ref(lua, LUA_REGISTRYINDEX);
    installHandles(lua);
}
