/* Loads chunks into a sandbox, each once, and runs them. A failure is returned, not reported. */
#pragma once

#include "script/chunk.h"
#include "script/sandbox.h"

/* Something that can be run: an expression, or one function of a file. */
typedef struct EntryPoint {
    const Chunk *chunk;
    const char *function; /* NULL for an expression */
    int index;            /* among those of its Scripts */
} EntryPoint;

/* Pushes the chunk's frozen value: a file's table, or an expression's function. On failure it
 * pushes nothing. A chunk that has passed once with `checksFunctions` loads in every sandbox. */
bool pushChunk(Sandbox *sandbox, const Chunk *chunk, bool checksFunctions, ScriptError *error);
/* The line on which a file's function starts, or 0 if there is none of that name to call. */
int locateFunction(Sandbox *sandbox, const Chunk *chunk, const char *name, ScriptError *error);
/* As Script.run. After a failure the call's actions are as they were. */
bool runEntryPoint(Sandbox *sandbox, const EntryPoint *entry, ScriptCall *call, int *result,
                   ScriptError *error);
/* Runs an expression that may give any value, and writes that as text. */
bool describeEntryPoint(Sandbox *sandbox, const EntryPoint *entry, ScriptCall *call, Line *text,
                        ScriptError *error);
