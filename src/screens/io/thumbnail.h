/* Writes the thumbnail of a save: a small PNG file with the same name. */
#pragma once

#include "stage/stage.h"

#define PICTURE_ENDING ".png"

/* False for a battle between two people, because a picture of one side's view would reveal its
 * units to the other player. */
bool mayHaveThumbnail(const Setup *setup);
/* A save does not need its thumbnail, so a failure is not reported. It only deletes the old one. */
void writeThumbnail(Stage *stage, const char *path);
