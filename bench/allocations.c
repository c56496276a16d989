/* Counts the game's calls to calloc() and realloc(), which the linker's --wrap option redirects
 * here. */
#include "window.h"

static long addToCount(int calls)
{
    static _Thread_local long count;
    return count += calls;
}

long countAllocations(void)
{
    return addToCount(0);
}

#ifdef WRAPS_ALLOCATION
// NOLINTBEGIN(*-reserved-*, readability-identifier-naming): the linker's names
void *__real_calloc(size_t count, size_t size);
void *__real_realloc(void *memory, size_t size);
void *__wrap_calloc(size_t count, size_t size);
void *__wrap_realloc(void *memory, size_t size);

void *__wrap_calloc(size_t count, size_t size)
{
    addToCount(1);
    return __real_calloc(count, size);
}

void *__wrap_realloc(void *memory, size_t size)
{
    addToCount(1);
    return __real_realloc(memory, size);
}
// NOLINTEND(*-reserved-*, readability-identifier-naming)
#endif
