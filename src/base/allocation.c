/* An arena is a linked list of zeroed blocks. It allocates from the end of the newest block, and
 * starts another when that has no room. Blocks never move, so pointers last until freeArena(). */
#include "base/allocation.h"

#include <assert.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { ARENA_BLOCK_SIZE = 32 * 1024, FIRST_CAPACITY = 16 };

typedef struct ArenaBlock {
    struct ArenaBlock *older;
    size_t used;
    size_t size;
    max_align_t data[];
} ArenaBlock;

static void *orAbort(void *memory)
{
    if (!memory) {
        fputs("sdl2TBS: out of memory\n", stderr);
        abort();
    }
    return memory;
}

void *allocate(size_t count, size_t size)
{
    return orAbort(calloc(count ? count : 1, size));
}

void *reallocate(void *memory, size_t size)
{
    return orAbort(realloc(memory, size));
}

void *growItems(void *items, int *capacity, int wanted, size_t size)
{
    if (items && wanted <= *capacity) {
        return items;
    }
    int grown = *capacity > 0 ? *capacity * 2 : FIRST_CAPACITY;
    *capacity = grown > wanted ? grown : wanted;
    return orAbort(realloc(items, (size_t)*capacity * size));
}

void moveItems(void *items, int from, int to, int *count, size_t size)
{
    if (from != to) {
        memmove((char *)items + (size_t)to * size, (char *)items + (size_t)from * size,
                (size_t)(*count - from) * size);
        *count += to - from;
    }
}

void releaseItems(void *items)
{
    free(items);
}

void *arenaAllocate(Arena *arena, size_t count, size_t size)
{
    const size_t alignment = _Alignof(max_align_t);
    size_t bytes = (count * size + alignment - 1) / alignment * alignment;
    ArenaBlock *block = arena->newest;
    if (!block || block->size - block->used < bytes) {
        size_t blockSize = bytes > ARENA_BLOCK_SIZE ? bytes : ARENA_BLOCK_SIZE;
        block = allocate(1, sizeof *block + blockSize);
        block->older = arena->newest;
        block->size = blockSize;
        arena->newest = block;
    }
    void *memory = (char *)block->data + block->used;
    block->used += bytes;
    assert(block->used <= block->size);
    return memory;
}

void *arenaCopy(Arena *arena, const void *items, size_t count, size_t size)
{
    void *copy = arenaAllocate(arena, count, size);
    return count ? memcpy(copy, items, count * size) : copy;
}

char *arenaText(Arena *arena, const char *text, size_t length)
{
    return memcpy(arenaAllocate(arena, length + 1, 1), text, length);
}

char *arenaString(Arena *arena, const char *text)
{
    return arenaText(arena, text, strlen(text));
}

void moveArena(Arena *to, Arena *from)
{
    assert(to != from);
    ArenaBlock **end = &to->newest;
    while (*end) {
        end = &(*end)->older;
    }
    *end = from->newest;
    from->newest = NULL;
}

size_t arenaSize(const Arena *arena)
{
    size_t size = 0;
    for (const ArenaBlock *block = arena->newest; block; block = block->older) {
        size += block->size;
    }
    return size;
}

void freeArena(Arena *arena)
{
    while (arena->newest) {
        ArenaBlock *older = arena->newest->older;
        free(arena->newest);
        arena->newest = older;
    }
}
