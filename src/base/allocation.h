/* Allocation, growable arrays and arenas. Running out of memory aborts the program, so no
 * function here returns NULL. Every input has a size limit, so a caller could do nothing useful
 * about it. */
#pragma once

#include <stddef.h>

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))

/* Zeroed. Release with free(). */
void *allocate(size_t count, size_t size);
/* As realloc(), for a size that is not 0. */
void *reallocate(void *memory, size_t size);

/* A growable array that owns its items. All zeroes is an empty one. */
#define ARRAY(Type) \
    struct { \
        Type *items; /* NOLINT(bugprone-macro-parentheses): a type */ \
        int count; \
        int capacity; \
    }

/* A fixed list whose items belong to someone else, usually an arena. */
#define LIST(Type) \
    struct { \
        Type *items; /* NOLINT(bugprone-macro-parentheses): a type */ \
        int count; \
    }

#define ARRAY_RESERVE(array, wanted) \
    ((array)->items = growItems((array)->items, &(array)->capacity, wanted, sizeof *(array)->items))

/* May move the items, which invalidates pointers into the array. The new item must therefore not
 * be read through such a pointer. */
#define ARRAY_PUSH(array, ...) \
    do { \
        ARRAY_RESERVE(array, (array)->count + 1); \
        (array)->items[(array)->count] = __VA_ARGS__; \
        (array)->count++; \
    } while (0)

/* As ARRAY_PUSH, but the item goes at `index`, and those from there on move up. */
#define ARRAY_INSERT(array, index, ...) \
    do { \
        ARRAY_RESERVE(array, (array)->count + 1); \
        moveItems((array)->items, index, (index) + 1, &(array)->count, sizeof *(array)->items); \
        (array)->items[index] = __VA_ARGS__; \
    } while (0)

/* Removes `length` items, and keeps the order of the rest. */
#define ARRAY_REMOVE(array, index, length) \
    moveItems((array)->items, (index) + (length), index, &(array)->count, sizeof *(array)->items)

#define ARRAY_FREE(array) \
    (releaseItems((array)->items), (array)->items = NULL, (array)->count = (array)->capacity = 0)

/* Used by the macros above; do not call these directly. */
void *growItems(void *items, int *capacity, int wanted, size_t size);
void moveItems(void *items, int from, int to, int *count, size_t size);
void releaseItems(void *items);

/* Many allocations with one lifetime. All zeroes is an empty one. */
typedef struct Arena {
    struct ArenaBlock *newest;
} Arena;

/* Zeroed, and aligned for any type. */
void *arenaAllocate(Arena *arena, size_t count, size_t size);
void *arenaCopy(Arena *arena, const void *items, size_t count, size_t size);
/* Copies `length` bytes and ends them with a NUL. */
char *arenaText(Arena *arena, const char *text, size_t length);
char *arenaString(Arena *arena, const char *text);
/* Transfers all of `from`'s memory to `to`, and leaves `from` empty. Pointers stay valid. */
void moveArena(Arena *to, Arena *from);
/* The total size of its blocks, in bytes. */
size_t arenaSize(const Arena *arena);
void freeArena(Arena *arena);
