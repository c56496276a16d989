/* Turns a path into a URL that the system can open. */
#pragma once

#include "base/allocation.h"

/* `path` is absolute: /a/b, C:/a/b or //server/share. The result belongs to the arena. */
const char *fileUrl(const char *path, Arena *arena);
