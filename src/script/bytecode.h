/* Reads a compiled Lua function, so that it can be checked without being run. The input is only
 * ever what lua_dump() has just written, and is trusted. */
#pragma once

#include <lua.h>
#include <stdbool.h>

#include "base/allocation.h"

/* Those of Lua 5.4's opcodes that the checks tell apart. The numbers are part of its file format.
 */
enum {
    OP_MOVE = 0,
    OP_LOADK = 3,
    OP_LOADNIL = 8,
    OP_GETUPVAL = 9,
    OP_SETUPVAL = 10,
    OP_GETTABUP = 11,
    OP_GETTABLE = 12,
    OP_GETFIELD = 14,
    OP_SETTABUP = 15,
    OP_SETTABLE = 16,
    OP_SETI = 17,
    OP_SETFIELD = 18,
    OP_NEWTABLE = 19,
    OP_SELF = 20,
    OP_DIVK = 27,
    OP_DIV = 39,
    OP_MMBIN = 46,
    OP_MMBINI = 47,
    OP_MMBINK = 48,
    OP_NOT = 51,
    OP_JMP = 56,
    OP_EQ = 57,
    OP_EQK = 60,
    OP_GEI = 65,
    OP_TEST = 66,
    OP_CALL = 68,
    OP_TAILCALL = 69,
    OP_RETURN = 70,
    OP_RETURN1 = 72,
    OP_FORLOOP = 73,
    OP_SETLIST = 78,
    OP_VARARG = 80,
    OP_EXTRAARG = 82
};

enum { MAX_OPERAND = 255 };

/* The operands have the names that Lua gives them. Which of them apply depends on `op`. */
typedef struct Instruction {
    int op;
    int a, b, c, bx;
    int jump; /* from the next instruction */
    bool k;
    int line;
} Instruction;

typedef struct Upvalue {
    const char *name;
    bool isParentsLocal; /* or else it is one of the parent's upvalues */
    int index;
} Upvalue;

typedef struct Constant {
    const char *text; /* NULL if it is not a string */
    size_t length;
} Constant;

typedef struct Prototype {
    int line;
    LIST(Instruction) code;
    LIST(Constant) constants;
    LIST(Upvalue) upvalues;
    LIST(struct Prototype) children;
} Prototype;

/* The Lua function on top of the stack, which stays there. */
const Prototype *readPrototype(lua_State *lua, Arena *arena);
