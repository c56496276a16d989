/* Reads the arguments and results that a script hands to the game, and sorts keys. */
#pragma once

#include "script/sandbox.h"

/* A status or a relic. */
#define SCRIPT_ID_ATTACHMENT SCRIPT_ID_KIND_COUNT

/* Reads a whole number within MAX_SCRIPT_NUMBER. For anything else it returns false, and `problem`
 * completes a sentence such as "the amount ...". */
bool toWholeNumber(lua_State *lua, int index, int *number, Line *problem);
/* The host's definition, or NULL with the reason in `problem`. */
const void *findDefinition(const ScriptHost *host, ScriptIdKind kind, const char *id,
                           Line *problem);
/* Returns false, with the reason in `problem`, if a variable cannot have that name. */
bool isVariableName(const char *name, Line *problem);

/* These raise a Lua error, which calls the value `what`. */
int checkWholeNumber(lua_State *lua, int index, const char *what);
const char *checkText(lua_State *lua, int index, const char *what);
const void *checkDefinition(lua_State *lua, int index, ScriptIdKind kind);
Side checkSide(lua_State *lua, int index);
/* Checks that the table has no keys but those in a list that ends with NULL. */
void checkKeys(lua_State *lua, int index, const char *const *keys);

int compareSortKeys(const SortKey *a, const SortKey *b);
/* Sorts the sandbox's `sortBuffer`, in which no two keys may be equal. */
void sortKeys(Sandbox *sandbox);
