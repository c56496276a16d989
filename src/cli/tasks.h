/* What the command line can ask for. Each returns an exit status, and leaves what went wrong in
 * the diagnostics. */
#pragma once

#include "cli/options.h"

int runCheck(const Options *options, Files *files, Diagnostics *diagnostics);
int runSimulation(const Options *options, const Content *content, Diagnostics *diagnostics);

/* The whole program. */
int runCommandLine(int argc, char **argv);
