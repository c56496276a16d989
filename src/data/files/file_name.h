/* Compares the names of files in mods. Mods move between systems that treat letter case and Unicode
 * normalisation differently, so both are ignored, and so is the choice between .yml and .yaml. */
#pragma once

#include "base/text.h"

/* Equal for two names or paths that mean the same file. It is for comparing, not for showing. */
const char *foldFileName(Arena *arena, const char *path);
bool sameFileName(const char *a, const char *b);

bool isYamlName(const char *name);
/* True for hidden files and for those that editors, archivers and file managers leave behind. */
bool isJunkName(const char *name);
