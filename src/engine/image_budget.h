/* The limit on the memory of decoded images. An image is counted ("charged") from the size in
 * its header, before it is decoded, so one that is past the limit costs no time. The sprites
 * have one budget, and a Tiled map has another. */
#pragma once

#include <stdint.h>

#include "base/diagnostics.h"
#include "base/point.h"
#include "base/table.h"

/* At four bytes a pixel, two images of the largest size. */
enum { IMAGE_BUDGET_MB = 512 };

/* All zeroes is an empty budget, with nothing charged. */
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
/* Resets it to nothing charged. */
void freeImageBudget(ImageBudget *budget);
