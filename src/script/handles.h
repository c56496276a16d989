/* How a script refers to an entity, a tile or a set of variables. A handle is a light userdata
 * whose bits say which, so it costs no allocation and `==` works on it. A script cannot see those
 * bits: ids and coordinates differ between a battle, its views and the AI's local battles. */
#pragma once

#include "script/binding.h"

typedef enum HandleKind { HANDLE_NONE, HANDLE_ENTITY, HANDLE_TILE, HANDLE_VARS } HandleKind;

typedef struct Handle {
    HandleKind kind;
    EntityId id; /* the entity, or the variables' owner */
    Point tile;  /* in the battle's own coordinates */
} Handle;

/* A tile may be this far outside the map. */
enum { MAX_COORDINATE = 2000 };

/* Pushes nil for NO_ENTITY, and for an entity that is hidden. */
void pushEntity(lua_State *lua, EntityId id);
void pushTile(lua_State *lua, Point tile);
void pushVariables(lua_State *lua, EntityId owner);

/* HANDLE_NONE for any other value. */
Handle toHandle(lua_State *lua, int index);
/* These raise an error for any other value. A place is an entity or a tile, and gives its tiles. */
EntityId checkEntity(lua_State *lua, int index, const char *what);
Box checkPlace(lua_State *lua, int index, const char *what);

/* Puts entities and tiles in reading order, which is the same in every view. */
lua_Integer orderOfHandle(const ScriptCall *call, Handle handle);
/* For tostring(). */
Line describeHandle(const ScriptCall *call, Handle handle);

BindingList entityBindings(void);
BindingList tileBindings(void);
/* Pushes the value of the getter with that `detail`. */
void pushHandleMember(lua_State *lua, Handle handle, int detail);
