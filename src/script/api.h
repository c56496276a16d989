/* Every name that a script can use. The same tables fill a sandbox and drive the checks at load
 * time, and a test compares them with schemas/sdl2TBS.lua. */
#pragma once

#include "script/binding.h"

/* The member at that index, or NULL past the last. Some have no name. */
const Binding *memberAt(Known owner, int index);
/* NULL if there is none. */
const Binding *findMember(Known owner, const char *name);
/* A whole message about a name that findMember() did not find. */
Line describeUnknownMember(Known owner, const char *name);

/* Pops a value, and makes it the __index of the table beneath. */
void setFallback(lua_State *lua);
/* Pushes a table of the globals that need no battle: the part of Lua's library that scripts have.
 */
void pushLibraryGlobals(lua_State *lua);
/* Gives a new sandbox its globals. */
void installBindings(Sandbox *sandbox);
