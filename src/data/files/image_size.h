/* Reads an image's size from its header, so that it can be checked before decoding: a small file
 * can unpack to gigabytes. */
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
