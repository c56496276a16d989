/* The small picture that stands beside a save in the list. */
#pragma once

#include "stage/stage.h"

#define PICTURE_ENDING ".png"

/* False for a battle between two people: a picture of one side's view would show the other its
 * units. */
bool mayHaveThumbnail(const Setup *setup);
/* A save is whole without its picture, so a failure only removes the old one. */
void writeThumbnail(Stage *stage, const char *path);
