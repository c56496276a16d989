/* One row of the tables of names that a script can use. api.h gathers the tables. */
#pragma once

#include "script/arguments.h"

/* What a value is known to be without running anything. The first few have named members. */
typedef enum Known {
    KNOWN_NOTHING,
    KNOWN_GLOBALS,
    KNOWN_ENTITY,
    KNOWN_TILE,
    KNOWN_MATH,
    KNOWN_STRING,
    KNOWN_TABLE,
    KNOWN_ACT,
    KNOWN_PLACE, /* an entity or a tile */
    KNOWN_VARS,
    KNOWN_ID, /* of a definition, of the binding's `idKind` */
    KNOWN_VARIABLE,
    KNOWN_LITERAL,
    KNOWN_QUOTIENT, /* the result of `/` */
    KNOWN_FUNCTION
} Known;

typedef enum BindingForm {
    FORM_GETTER,   /* a value that is read from the battle */
    FORM_FUNCTION, /* `function`, with the upvalues below */
    FORM_STOCK,    /* Lua's own function or constant of that name */
    FORM_LIBRARY   /* a table, whose members `known` gives */
} BindingForm;

/* The upvalues of a FORM_FUNCTION: its `detail`, and Lua's own function of that name or nil. */
#define DETAIL_UPVALUE lua_upvalueindex(1)
#define STOCK_UPVALUE lua_upvalueindex(2)

typedef struct Binding {
    const char *name; /* NULL for a row that is to be skipped */
    BindingForm form;
    Known known; /* the value, or what the function returns */
    lua_CFunction function;
    int detail;   /* tells apart the rows that share code */
    bool takesId; /* the function's one argument is an id */
    ScriptIdKind idKind;
} Binding;

typedef LIST(const Binding) BindingList;

#define BINDINGS_OF(array) ((BindingList){array, COUNT_OF(array)})
