/* Names and paths that mean something special on Windows. Mods and saves move between systems, so
 * these rules apply on all of them. */
#pragma once

#include <stdbool.h>

/* False if some part of a relative path is a device's name such as "aux.png", ends in a dot or a
 * space, or has a character that Windows forbids. ':' would name a drive or a stream. */
bool isValidOnWindows(const char *path);
/* For a path that a stranger may have written. Windows signs in to any server that a path names, so
 * such a path is cut down to its last part, as is one to a device. Any other is returned whole. */
const char *withoutServer(const char *path);
