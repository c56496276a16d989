/* cmocka helpers around a World. A helper that cannot do its job fails the test. */
#pragma once

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include "script_world.h"

int setUpWorld(void **state);
int tearDownWorld(void **state);
#define WORLD_TEST(test) cmocka_unit_test_setup_teardown(test, setUpWorld, tearDownWorld)

/* A file whose function `run` has that body, which starts on line 1. */
Line fileWithBody(const char *body);
/* Fails if the script is NULL, with the first diagnostic. */
const Script *need(const World *world, const Script *script);

void expectTrue(World *world, const char *condition);
/* Runs a function with that body, which must succeed. */
void runBody(World *world, const char *body);
/* Runs a script that must fail, list no action, and report one fault that holds `text`. */
void expectFault(World *world, const Script *script, const char *text);
void expectBodyFault(const char *body, const char *text);
/* Fails unless a diagnostic, as printed, holds `text`. Then it empties the list. */
void expectProblem(World *world, const char *text);
