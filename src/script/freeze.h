/* Makes what a file returns unchangeable, so that no run can leave anything for the next. */
#pragma once

#include "script/sandbox.h"

/* Pops a table of contents, and makes the empty table at `index` a read-only view of it. Scripts
 * cannot set metatables, so every table that has one is such a view. */
void showReadOnly(lua_State *lua, int index);
/* If the table at `index` is such a view, replaces it on the stack with its contents. The caller
 * must neither change those nor let a script have them. */
void unwrapReadOnly(lua_State *lua, int index);

/* Freezes each table that can be reached from the value on top of the stack, through other tables
 * and through upvalues. With `checksFunctions`, it fails if a function that can be reached keeps
 * state. The stack stays as it is. */
bool freezeValue(lua_State *lua, bool checksFunctions, ScriptError *error);
