#include "data/files/image_size.h"

#include <limits.h>
#include <string.h>

static int bigEndian(const unsigned char *bytes, int count)
{
    unsigned value = 0;
    for (int i = 0; i < count; i++) {
        value = value << 8 | bytes[i];
    }
    return value > INT_MAX ? INT_MAX : (int)value;
}

/* Any number of 0xff bytes may pad a marker, and some markers have no length or data. */
static size_t jpegSegmentLength(const unsigned char *marker)
{
    if (marker[1] == 0xff) {
        return 1;
    }
    bool standsAlone = marker[1] <= 0x01 || (marker[1] >= 0xd0 && marker[1] <= 0xd9);
    return standsAlone ? 2 : 2 + (size_t)bigEndian(marker + 2, 2);
}

Point imageSize(Bytes bytes)
{
    const unsigned char *data = (const unsigned char *)bytes.data;
    if (bytes.size >= 24 && memcmp(data, "\x89PNG", 4) == 0) {
        return (Point){bigEndian(data + 16, 4), bigEndian(data + 20, 4)};
    }
    for (size_t at = 2; at + 9 <= bytes.size && data[0] == 0xff && data[at] == 0xff;
         at += jpegSegmentLength(data + at)) {
        bool startsFrame = data[at + 1] >= 0xc0 && data[at + 1] <= 0xc2;
        if (startsFrame) {
            return (Point){bigEndian(data + at + 7, 2), bigEndian(data + at + 5, 2)};
        }
    }
    return (Point){0, 0};
}
