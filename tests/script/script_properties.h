/* What must hold for any Lua text at all. The fuzzer and a seeded test both check it. */
#pragma once

#include <stdbool.h>

typedef struct PropertyResult {
    const char *broken; /* the property that does not hold, or NULL */
    bool hasRun;        /* it loaded in some form, and ran without error */
} PropertyResult;

/* Tries the text as a condition, an amount, a function's body and a whole file. */
PropertyResult checkScriptProperties(const char *text);
