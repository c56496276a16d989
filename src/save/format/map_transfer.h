/* Text with which one copy of the game asks another to generate a map, and gets the map back. It
 * uses the sections of a save, and is never stored. */
#pragma once

#include "content/setup.h"

/* It names the setup and the mods in use. */
Bytes encodeMapRequest(const Content *content, const Setup *setup, Arena *arena);
/* Adds the request's mods to `files`. The setup's text belongs to the arena. Reports a failure. */
bool decodeMapRequest(Bytes bytes, Files *files, Setup *setup, Arena *arena,
                      Diagnostics *diagnostics);

Bytes encodeScenario(const Scenario *scenario, Arena *arena);
/* Reports why, and returns NULL, if it does not suit the content. */
Scenario *decodeScenario(const Content *content, Bytes bytes, Diagnostics *diagnostics);
