#include "content/maps/tiled/tiled_cells.h"

#define ZLIB_CONST
#include <assert.h>
#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <zlib.h>
#include <zstd.h>
#include <zstd_errors.h>

#include "base/number.h"
#include "content/maps/tiled/tiled_syntax.h"

/* Each decoder returns the number of cells or bytes that it decoded, or one of these. */
enum { DAMAGED = -1, TOO_LONG = -2 };

enum { CELL_BYTES = 4 };

static long readNumbers(const char *text, uint32_t *cells, int count)
{
    long found = 0;
    for (text += strspn(text, ", \t\r\n"); *text; text += strspn(text, ", \t\r\n")) {
        uint64_t number = 0;
        const char *start = text;
        for (; isdigit((unsigned char)*text) && number <= UINT32_MAX; text++) {
            number = number * 10 + (uint64_t)(*text - '0');
        }
        if (text == start || number > UINT32_MAX) {
            return DAMAGED;
        }
        if (found == count) {
            return TOO_LONG;
        }
        /* Scripts may write whole numbers as 1.0. */
        text += *text == '.' ? 1 + strspn(text + 1, "0") : 0;
        if (*text && !strchr(", \t\r\n", *text)) {
            return DAMAGED;
        }
        cells[found++] = (uint32_t)number;
    }
    return found;
}

static long decodeBase64(const char *text, uint8_t *bytes)
{
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    long size = 0;
    unsigned bits = 0;
    int held = 0;
    for (; *text; text++) {
        const char *digit = strchr(digits, *text);
        if (digit) {
            bits = bits << 6 | (unsigned)(digit - digits);
            held += 6;
        } else if (!strchr("= \t\r\n", *text)) {
            return DAMAGED;
        }
        if (held >= 8) {
            held -= 8;
            bytes[size++] = (uint8_t)(bits >> held);
        }
    }
    return size;
}

static long copyPlain(const uint8_t *packed, size_t size, void *out, size_t capacity)
{
    if (size > capacity) {
        return TOO_LONG;
    }
    memcpy(out, packed, size);
    return (long)size;
}

static long unpackZlib(const uint8_t *packed, size_t size, void *out, size_t capacity)
{
    const int eitherHeader = MAX_WBITS + 32;
    z_stream stream = {
        .next_in = packed, .avail_in = (uInt)size, .next_out = out, .avail_out = (uInt)capacity};
    if (inflateInit2(&stream, eitherHeader) != Z_OK) {
        return DAMAGED;
    }
    int status = inflate(&stream, Z_FINISH);
    inflateEnd(&stream);
    if (status == Z_STREAM_END) {
        return (long)stream.total_out;
    }
    return status == Z_BUF_ERROR && stream.avail_in > 0 ? TOO_LONG : DAMAGED;
}

static long unpackZstd(const uint8_t *packed, size_t size, void *out, size_t capacity)
{
    size_t result = ZSTD_decompress(out, capacity, packed, size);
    if (!ZSTD_isError(result)) {
        return (long)result;
    }
    return ZSTD_getErrorCode(result) == ZSTD_error_dstSize_tooSmall ? TOO_LONG : DAMAGED;
}

typedef long Unpack(const uint8_t *packed, size_t size, void *out, size_t capacity);

static const char *const COMPRESSIONS[] = {"", "zlib", "gzip", "zstd", NULL};
static Unpack *const UNPACKERS[] = {copyPlain, unpackZlib, unpackZlib, unpackZstd};

static long readPacked(const char *text, Unpack *unpack, uint32_t *cells, int count)
{
    uint8_t *packed = allocate(strlen(text), 1);
    long size = decodeBase64(text, packed);
    size = size < 0 ? size : unpack(packed, (size_t)size, cells, (size_t)count * CELL_BYTES);
    free(packed);
    for (long i = 0; i < size / CELL_BYTES; i++) {
        const uint8_t *bytes = (const uint8_t *)&cells[i];
        cells[i] = bytes[0] | (uint32_t)bytes[1] << 8 | (uint32_t)bytes[2] << 16 |
                   (uint32_t)bytes[3] << 24;
    }
    return size < 0 ? size : size / CELL_BYTES;
}

/* The line of the first character that has no place in a list of numbers, or else the start. */
static Place placeOfDamage(const Node *data)
{
    size_t good = strspn(data->text, "0123456789., \t\r\n");
    Place place = data->place;
    for (size_t i = 0; i < good && data->text[good]; i++) {
        place = data->text[i] == '\n' ? (Place){place.source, place.line + 1, 1} : place;
    }
    return place;
}

bool decodeCells(TiledLoader *loader, const Node *layer, const Node *data, uint32_t *cells,
                 int count)
{
    assert(count >= 0);
    static const char *const encodings[] = {"", "csv", "base64", NULL};
    Diagnostics *diagnostics = loader->reader->diagnostics;
    int compression = indexOfName(COMPRESSIONS, textOf(layer, "compression"));
    if (compression < 0 || indexOfName(encodings, textOf(layer, "encoding")) < 0) {
        const char *key = compression < 0 ? "compression" : "encoding";
        reportError(diagnostics, placeOfField(layer, key), "'%s' must be %s, not '%.60s'", key,
                    listNames((compression < 0 ? COMPRESSIONS : encodings) + 1).text,
                    textOf(layer, key));
        return false;
    }
    long found = data->kind != NODE_TEXT ? DAMAGED
                 : hasText(layer, "encoding", "base64")
                     ? readPacked(data->text, UNPACKERS[compression], cells, count)
                     : readNumbers(data->text, cells, count);
    if (found == DAMAGED) {
        reportError(diagnostics, placeOfDamage(data),
                    "the layer's tiles are damaged; save the map again from Tiled");
    } else if (found == TOO_LONG) {
        reportError(diagnostics, data->place,
                    "the layer holds more than the limit of %d tiles that its size sets", count);
    } else if (found != count) {
        reportError(diagnostics, data->place, "the layer holds %s, but its size needs %d",
                    counted(found, "tile").text, count);
    }
    return found == count;
}
