/* The daily run, which depends only on the date in UTC and on the content. */
#pragma once

#include "run/state/run.h"

/* As 2030-01-31, in UTC. `seconds` are since 1970. */
Line dateOf(int64_t seconds);
/* That date's seed and squad at tier 0, with nothing locked. Its twist is the relic in `granted`,
 * if the run has any that suits the squad. The definition must be playable. The lists belong to
 * the arena. */
RunSetup dailySetup(const Content *content, const RunDefinition *definition, const char *date,
                    Arena *arena);
