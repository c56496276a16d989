/* The size of an image from its header alone, since a small file can unpack to gigabytes. */
#pragma once

#include "base/point.h"
#include "data/files/files.h"

enum { LARGEST_IMAGE = 8192 };

/* Zeroes if it is not a PNG or a JPEG. */
Point imageSize(Bytes bytes);

static inline bool isImageSizeAllowed(Point size)
{
    return minInt(size.x, size.y) > 0 && maxInt(size.x, size.y) <= LARGEST_IMAGE;
}
