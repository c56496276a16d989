/* Chooses among the game's translations by the languages that the desktop prefers. */
#pragma once

#include "data/files/files.h"

/* A folder name in data/text: the best match for the first preferred language that has one, or
 * else English. */
Line findSystemLanguage(const Files *files);
