/* Looks up what --run, --squad, --tier, --relic and --vars name. Bad usage is reported on standard
 * error. */
#pragma once

#include "cli/options.h"
#include "run/state/run.h"

/* Returns false on bad usage. Nothing is locked, and the squad is empty without --squad. The lists
 * belong to the arena. */
bool readRunOptions(const Options *options, const Content *content, RunSetup *setup, Arena *arena);
/* The same check of --squad, for a battle that is not part of a run. */
bool checkSquadOption(const Options *options, const Content *content);
/* Refuses a name in --vars that neither the map nor any campaign uses. */
bool checkVariablesOption(const Options *options, const Content *content);
