/* Everything that is checked when a chunk is first given: its syntax, its names, that a file loads,
 * and that it keeps no state. */
#pragma once

#include "script/name_checks.h"
#include "script/sandbox.h"

/* Returns false after reporting an error. Otherwise the chunk is now loaded in that sandbox. */
bool checkInSandbox(const NameCheck *check, Sandbox *sandbox);
