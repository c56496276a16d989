/* The input is Lua, which is tried as an expression and as a script on a small battle. */
#include <stdlib.h>

#include "../script/script_properties.h"
#include "harness.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Arena arena = {0};
    const char *broken = checkScriptProperties(arenaText(&arena, (const char *)data, size)).broken;
    if (broken) {
        fprintf(stderr, "This does not hold: %s\n", broken);
        abort();
    }
    freeArena(&arena);
    return 0;
}
