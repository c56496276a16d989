/* Checks that the parts of a run which has been read from a file fit each other and the content.
 * The field tables have checked each part alone. */
#pragma once

#include "run/state/run.h"

/* Reports the first mistake, and then returns false. `path` is only for messages. */
bool checkRun(const Run *run, const char *path, Diagnostics *diagnostics);
/* Cuts wounds and the tier down to what the content allows. The run must have passed checkRun(). */
void fitRunToContent(Run *run);
