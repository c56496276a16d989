/* The globals with which a script reads the battle: `self`, `distance()`, `units{}` and so on. */
#pragma once

#include "script/binding.h"

BindingList battleBindings(void);
/* Pushes the value of the getter with that `detail`. */
void pushBattleValue(lua_State *lua, int detail);

/* True for a function whose argument is a table with the keys below, a list that ends with NULL. */
bool takesFilter(const Binding *binding);
extern const char *const FILTER_KEYS[];
