/* --verify: runs a replay's commands again, and names the first that differs. */
#pragma once

#include "content/content.h"

/* Returns an exit status. Agreement is printed, and a difference is left in the diagnostics. */
int runVerify(const char *path, const Content *content, Diagnostics *diagnostics);
