/* PhysicsFS indexes a whole zip as it mounts it, in a time that grows with the square of its files
 * and folders. So a zip's own list of them is weighed first. */
#pragma once

#include "base/diagnostics.h"

/* Reports, and returns false for, a file that is not a zip or is past a limit. */
bool checkZipLimits(const char *path, Diagnostics *diagnostics);
