/* The part of Lua's standard library that scripts have. A function is Lua's own only if it is quick
 * and gives the same result on every run. The rest are wrapped, written anew, or left out. */
#pragma once

#include "script/binding.h"

/* The members of KNOWN_GLOBALS, KNOWN_MATH, KNOWN_STRING or KNOWN_TABLE. Others have none. */
BindingList libraryBindings(Known owner);
/* True for the function that pairs() returns, which remembers how far it has got. */
bool isPairsIterator(lua_State *lua, int index);
