/* The game's files under a temporary mod, into which a fuzzer writes each input. Going through
 * real files tests the same path that a player's mod takes. Any failure to set up aborts. */
#pragma once

#include <stdint.h>

#include "content/load_content.h"
#include "content/load_scenario.h"

typedef struct Harness {
    Line folder;
    Files files;
    Content *content; /* the game's own */
} Harness;

/* Made on the first call, and removed at exit. */
const Harness *theHarness(void);
void writeInput(const char *name, const uint8_t *data, size_t size);
/* Aborts if the input was refused without an error, or accepted with one. Frees the diagnostics. */
void checkErrorsMatchResult(bool accepted, Diagnostics *diagnostics);

/* NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name */
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);
