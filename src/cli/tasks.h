/* What the command line can ask for. Each returns an exit status, and leaves what went wrong in
 * the diagnostics. */
#pragma once

#include "cli/options.h"
#include "save/mod_manager.h"

int runGame(const Options *options, ModManager *modManager, Diagnostics *diagnostics);
int runVerify(const Options *options, ModManager *modManager, Diagnostics *diagnostics);
int runSimulation(const Options *options, const Content *content, Diagnostics *diagnostics);
int runRenderMap(const Options *options, const Content *content, Diagnostics *diagnostics);
int runNewMod(const Options *options, const Content *content, Diagnostics *diagnostics);
/* `content` is a draft, or NULL if a mod could not be opened. */
int runCheck(const Options *options, const Content *content, Diagnostics *diagnostics);

/* The whole program. */
int runCommandLine(int argc, char **argv);
