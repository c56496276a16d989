/* A piece of Lua source, which is a file or an expression, and what checking it has found. It never
 * changes once it has been checked, and lives in the arena of its Scripts. */
#pragma once

#include "base/table.h"
#include "script/scripts.h"

typedef enum ChunkKind { CHUNK_FILE, CHUNK_CONDITION, CHUNK_AMOUNT, CHUNK_VALUE } ChunkKind;

typedef struct Chunk {
    ChunkKind kind;
    int index;        /* among those of its Scripts */
    const char *code; /* as Lua compiles it */
    Source source;    /* for an expression, the YAML file, without its text */
    Place place;      /* where it starts */
    Table literals;   /* each string that it holds, to a lasting copy */
    Table assigned;   /* the names of the variables that it might set */
    ARRAY(VariableRead) reads;
    ARRAY(WordUse) words;
} Chunk;

/* The place to blame for a line of the code, or for the whole of it if the line is 0. `start` is
 * the chunk's place, or the same place in a Source that has the text. */
static inline Place placeInChunk(const Chunk *chunk, Place start, int line)
{
    return chunk->kind == CHUNK_FILE && line > 0 ? (Place){start.source, line, 1} : start;
}
