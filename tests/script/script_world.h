/* A small battle and a few definitions for scripts to run on, made without loading any content. The
 * tests and the fuzzer share it.
 *
 *     01234567
 *   0 W.....#.    W  `mage`, a wizard with 10 of 12 hit points
 *   1 .I..BB#.    I  `imp`, a ghost with the tag `undead`; the one at 1,1 is `burning`
 *   2 I.~.BB#I    B  `boss`, a ghost of size 2
 *   3 c.....#.    c  `crate`, an object;  ~ `water`, with the tag `wet`;  # `wall`
 *
 * `self` is the mage, and `other` and `target` are the imp at 1,1. */
#pragma once

#include "script/scripts.h"

enum { WORLD_MAGE, WORLD_IMP, WORLD_BOSS, WORLD_NEAR_IMP, WORLD_FAR_IMP, WORLD_CRATE };

typedef struct World {
    Map map;
    Battle battle;
    ActionContext context;
    EntityId target;
    FaultLog *faults;
    Scripts *scripts;
    Diagnostics diagnostics;

    /* Of the last run. */
    ScriptActions actions;
    int result, work;
} World;

World *newWorld(void);
void freeWorld(World *world);
/* Numbers the entities from the other end, and moves the origin, as the AI's local battle might. */
void renumberWorld(World *world);

/* An expression stands on line 7 of units.yaml. Each returns NULL after an error. */
const Script *worldCondition(World *world, const char *text);
const Script *worldAmount(World *world, const char *text);
/* Adds the text as test.lua, and finds its function `run`. */
const Script *worldFunction(World *world, const char *text);
/* Every roll gives its highest result. Only a function may act. */
bool runInWorld(World *world, const Script *script, bool mayAct);
