/* The program's entry point, and one function for each task of the command line. Each borrows its
 * arguments, returns an exit status, and adds any errors to the diagnostics for the caller to
 * print. */
#pragma once

#include "cli/options.h"
#include "save/mod_manager.h"

int runGame(const Options *options, ModManager *modManager, Diagnostics *diagnostics);
int runVerify(const Options *options, ModManager *modManager, Diagnostics *diagnostics);
/* `compared` is the content with the mod of --compare, or NULL. */
int runSimulation(const Options *options, const Content *content, const Content *compared,
                  Diagnostics *diagnostics);
int runRenderMap(const Options *options, const Content *content, Diagnostics *diagnostics);
int runNewMod(const Options *options, const Content *content, Diagnostics *diagnostics);
/* The mod is the one at `checkPath`. */
int runPackMod(const Options *options, const Content *content, Diagnostics *diagnostics);
int runDataTransfer(const Options *options, const char *userFolder, Diagnostics *diagnostics);
/* `content` may contain errors, and is NULL if a mod could not be opened. */
int runCheck(const Options *options, const Content *content, Diagnostics *diagnostics);

/* The text with its control characters as spaces, so that a mod cannot control the terminal. */
Line printable(const char *text);

/* Parses the arguments, runs the task and prints its errors. Returns the exit status. */
int runCommandLine(int argc, char **argv);
