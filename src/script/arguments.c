#include "script/arguments.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static const char *const ID_NOUNS[] = {[SCRIPT_ID_STATUS] = "status",
                                       [SCRIPT_ID_RELIC] = "relic",
                                       [SCRIPT_ID_TYPE] = "unit or object",
                                       [SCRIPT_ID_TERRAIN] = "terrain",
                                       [SCRIPT_ID_ABILITY] = "ability",
                                       [SCRIPT_ID_SPEAKER] = "speaker",
                                       [SCRIPT_ID_ATTACHMENT] = "status or relic"};
_Static_assert(COUNT_OF(ID_NOUNS) == SCRIPT_ID_ATTACHMENT + 1, "a noun for each kind");

static const char *describeType(lua_State *lua, int index)
{
    return lua_islightuserdata(lua, index) ? "an entity or a tile"
           : lua_isnone(lua, index)        ? "nil"
                                           : luaL_typename(lua, index);
}

bool toWholeNumber(lua_State *lua, int index, int *number, Line *problem)
{
    if (lua_type(lua, index) != LUA_TNUMBER) {
        *problem = formatLine("must be a number, not %s", describeType(lua, index));
        return false;
    }
    lua_Number value = lua_tonumber(lua, index);
    if (!(fabs(value) <= MAX_SCRIPT_NUMBER)) {
        *problem = formatLine("is past the limit of %d", MAX_SCRIPT_NUMBER);
        return false;
    }
    *number = (int)value;
    if (*number != value) {
        *problem = formatLine("must be a whole number; divide with // or round with math.floor()");
        return false;
    }
    return true;
}

const void *findDefinition(const ScriptHost *host, ScriptIdKind kind, const char *id, Line *problem)
{
    Suggestion suggestion = {.word = id};
    bool isEither = kind == SCRIPT_ID_ATTACHMENT;
    const void *found =
        host->find(host->context, isEither ? SCRIPT_ID_STATUS : kind, id, &suggestion);
    if (!found && isEither) {
        found = host->find(host->context, SCRIPT_ID_RELIC, id, &suggestion);
    }
    if (!found) {
        *problem = formatLine("there is no %s with the id '%.60s'%s", ID_NOUNS[kind], id,
                              didYouMean(&suggestion).text);
    }
    return found;
}

bool isVariableName(const char *name, Line *problem)
{
    size_t length = strspn(name, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_");
    if (length > 0 && length < NAME_SIZE && !name[length]) {
        return true;
    }
    *problem = formatLine("a variable's name must be 1 to %d letters, digits or '_', not '%.60s'",
                          NAME_SIZE - 1, name);
    return false;
}

int checkWholeNumber(lua_State *lua, int index, const char *what)
{
    int number = 0;
    Line problem;
    if (!toWholeNumber(lua, index, &number, &problem)) {
        luaL_error(lua, "%s %s", what, problem.text);
    }
    return number;
}

const char *checkText(lua_State *lua, int index, const char *what)
{
    if (lua_type(lua, index) != LUA_TSTRING) {
        luaL_error(lua, "%s must be a string, not %s", what, describeType(lua, index));
    }
    return lua_tostring(lua, index);
}

const void *checkDefinition(lua_State *lua, int index, ScriptIdKind kind)
{
    Line problem;
    const char *id = checkText(lua, index, "an id");
    const void *found = findDefinition(sandboxOf(lua)->host, kind, id, &problem);
    if (!found) {
        luaL_error(lua, "%s", problem.text);
    }
    return found;
}

Side checkSide(lua_State *lua, int index)
{
    const Map *map = currentCall(lua)->battle->map;
    Suggestion suggestion = {.word = checkText(lua, index, "a side")};
    Side side = findSide(map, suggestion.word);
    if (side == SIDE_NONE) {
        for (int i = 0; i < map->sideCount; i++) {
            considerSuggestion(&suggestion, map->sides[i].id);
        }
        luaL_error(lua, "this map has no side '%s'%s", suggestion.word,
                   suggestion.best ? didYouMean(&suggestion).text
                                   : "; list it under the map's 'sides'");
    }
    return side;
}

static bool isListed(const char *const *keys, const char *key)
{
    while (*keys && strcmp(*keys, key) != 0) {
        keys++;
    }
    return *keys != NULL;
}

void checkKeys(lua_State *lua, int index, const char *const *keys)
{
    /* lua_next() has no fixed order, so of several unknown keys name the first in the alphabet. */
    const char *unknown = NULL;
    for (lua_pushnil(lua); lua_next(lua, index); lua_pop(lua, 1)) {
        const char *key = lua_type(lua, -2) == LUA_TSTRING ? lua_tostring(lua, -2) : "";
        if (!isListed(keys, key) && (!unknown || strcmp(key, unknown) < 0)) {
            unknown = key;
        }
    }
    if (unknown) {
        luaL_error(lua, "unknown key '%s'; the keys here are %s", unknown, listNames(keys).text);
    }
}

int compareSortKeys(const SortKey *a, const SortKey *b)
{
    if (a->rank != b->rank) {
        return a->rank < b->rank ? -1 : 1;
    }
    if (a->number != b->number) {
        return a->number < b->number ? -1 : 1;
    }
    if (a->integer != b->integer) {
        return a->integer < b->integer ? -1 : 1;
    }
    size_t shared = a->length < b->length ? a->length : b->length;
    int order = shared > 0 ? memcmp(a->text, b->text, shared) : 0;
    return order != 0 ? order : (a->length > b->length) - (a->length < b->length);
}

static int compareForQsort(const void *a, const void *b)
{
    return compareSortKeys(a, b);
}

void sortKeys(Sandbox *sandbox)
{
    if (sandbox->sortBuffer.count > 1) {
        qsort(sandbox->sortBuffer.items, (size_t)sandbox->sortBuffer.count, sizeof(SortKey),
              compareForQsort);
    }
}
