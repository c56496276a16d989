/* The limit on decoded image memory. An image is charged from its header, before it is decoded, so
 * one that is past the limit costs no time. The sprites have one budget, and a Tiled map another.
 */
#pragma once

#include <stdint.h>

#include "base/diagnostics.h"
#include "base/point.h"
#include "base/table.h"

/* At four bytes a pixel, two images of the largest size. */
enum { IMAGE_BUDGET_MB = 512 };

/* All zeroes is unspent. */
typedef struct ImageBudget {
    int64_t bytes;
    Table gameFiles; /* those of the game's own that have been loaded */
    Arena arena;
} ImageBudget;

/* False, with a warning about `path`, if there is no room for an image of that size. */
bool chargeImage(ImageBudget *budget, Point size, const char *path, Diagnostics *diagnostics);
/* The same for one of the game's own files, whose first use is free, so that a mod cannot crowd out
 * the game's art. */
bool chargeGameImage(ImageBudget *budget, Point size, const char *path, Diagnostics *diagnostics);
/* Leaves it unspent. */
void freeImageBudget(ImageBudget *budget);
