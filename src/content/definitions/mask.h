/* Reads and writes an ability's `mask`: a shape drawn as rows of text. */
#pragma once

#include "data/schema.h"

/* For a LIST of Points, which are offsets from the target in reading order. */
extern const Codec MASK_CODEC;
