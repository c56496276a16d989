#include "content/image_size.h"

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

Point imageSize(Bytes bytes)
{
    const unsigned char *data = (const unsigned char *)bytes.data;
    if (bytes.size >= 24 && memcmp(data, "\x89PNG", 4) == 0) {
        return (Point){bigEndian(data + 16, 4), bigEndian(data + 20, 4)};
    }
    for (size_t at = 2; at + 9 <= bytes.size && data[0] == 0xff && data[at] == 0xff;
         at += 2 + (size_t)bigEndian(data + at + 2, 2)) {
        bool startsFrame = data[at + 1] >= 0xc0 && data[at + 1] <= 0xc2;
        if (startsFrame) {
            return (Point){bigEndian(data + at + 7, 2), bigEndian(data + at + 5, 2)};
        }
    }
    return (Point){0, 0};
}
