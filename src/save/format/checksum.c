/* The first two lines of a save: its format and a CRC-32 of the rest. Every format starts with the
 * same first line, so that any release can tell a newer file from a damaged one. */
#include <stdlib.h>
#include <string.h>
#include <zlib.h>

#include "save/format/sections.h"

/* Ignores carriage returns and trailing white space, which an editor, a mailer or git may
 * change. */
static unsigned long checksumOf(const char *text, const char *end)
{
    while (end > text && end[-1] && strchr(WHITE_SPACE, end[-1])) {
        end--;
    }
    uLong sum = 0;
    while (text < end) {
        const char *stop = memchr(text, '\r', (size_t)(end - text));
        sum = crc32(sum, (const Bytef *)text, (uInt)((stop ? stop : end) - text));
        text = stop ? stop + 1 : end;
    }
    return sum;
}

Bytes addSaveHeader(Bytes body, Arena *arena)
{
    Line header = formatLine("format: %d\nchecksum: %08lx\n", SAVE_FORMAT,
                             checksumOf(body.data, body.data + body.size));
    size_t length = strlen(header.text);
    char *data = arenaAllocate(arena, length + body.size + 1, 1);
    memcpy(data, header.text, length + 1);
    memcpy(data + length, body.data, body.size);
    return (Bytes){data, length + body.size};
}

/* The text after the prefix, or NULL if it does not start with that. */
static const char *skipPrefix(const char *text, const char *start)
{
    return startsWith(text, start) ? text + strlen(start) : NULL;
}

long formatOfSave(Bytes bytes)
{
    const char *unmarked = skipPrefix(bytes.data, BYTE_ORDER_MARK);
    const char *number = skipPrefix(unmarked ? unmarked : bytes.data, "format:");
    return number ? strtol(number, NULL, 10) : 0;
}

bool startsLikeSave(const char *start)
{
    const char *second = strchr(start, '\n');
    return formatOfSave((Bytes){start, 0}) > 0 && second && skipPrefix(second + 1, "checksum:");
}

static bool matchesChecksum(Bytes bytes)
{
    const char *second = strchr(bytes.data, '\n');
    const char *digits = second ? skipPrefix(second + 1, "checksum: ") : NULL;
    const char *body = digits ? strchr(digits, '\n') : NULL;
    return body && strtoul(digits, NULL, 16) == checksumOf(body + 1, bytes.data + bytes.size);
}

Stored checkSaveHeader(const char *path, Bytes bytes, Diagnostics *diagnostics)
{
    long format = formatOfSave(bytes);
    if (format > SAVE_FORMAT) {
        reportFileError(diagnostics, path,
                        "this was written by a newer version of the game (format %ld, not %d); it "
                        "is left untouched",
                        format, SAVE_FORMAT);
        return STORED_NEWER;
    }
    /* A newer game may allow larger files, so this comes second. */
    if (bytes.size > MAX_DATA_BYTES) {
        reportFileError(diagnostics, path, "the file is larger than the limit of %d MB",
                        MAX_DATA_BYTES >> 20);
        return STORED_DAMAGED;
    }
    if (format < 1 || !matchesChecksum(bytes)) {
        reportFileError(diagnostics, path, "the file is damaged%s",
                        format < 1 ? ", or is not a save or a replay: it has no 'format' line"
                                   : ": it has been cut short or altered");
        return STORED_DAMAGED;
    }
    return STORED_GOOD;
}
