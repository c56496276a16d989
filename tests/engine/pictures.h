/* PNG and JPEG files built byte by byte, in the kinds that SDL_image cannot write. */
#pragma once

#include <zlib.h>

#include "engine/image_file.h"
#include "support/fixture.h"

typedef struct FileBuilder {
    Uint8 data[1024];
    size_t size;
} FileBuilder;

/* A string literal's bytes, NULs included. */
#define BYTES(literal) \
    { \
        literal, sizeof(literal) - 1 \
    }

static inline void putBytes(FileBuilder *file, const void *bytes, size_t size)
{
    assert_true(file->size + size <= sizeof file->data);
    memcpy(file->data + file->size, bytes, size);
    file->size += size;
}

static inline void putNumber(FileBuilder *file, Uint32 value, int size)
{
    value = SDL_SwapBE32(value);
    putBytes(file, (const Uint8 *)&value + 4 - size, (size_t)size);
}

static inline Bytes bytesOf(const FileBuilder *file)
{
    return (Bytes){(const char *)file->data, file->size};
}

static inline void putChunk(FileBuilder *file, const char *type, Bytes bytes)
{
    putNumber(file, (Uint32)bytes.size, 4);
    const Uint8 *start = file->data + file->size;
    putBytes(file, type, 4);
    putBytes(file, bytes.data, bytes.size);
    putNumber(file, (Uint32)crc32(0, start, (uInt)bytes.size + 4), 4);
}

typedef struct PngParts {
    Uint8 type, depth;
    Bytes rows; /* each starts with its filter byte */
    Bytes transparency, palette;
    bool interlaced;
} PngParts;

static inline FileBuilder buildPng(Point size, const PngParts *parts)
{
    FileBuilder header = {0};
    putNumber(&header, (Uint32)size.x, 4);
    putNumber(&header, (Uint32)size.y, 4);
    putBytes(&header, (Uint8[]){parts->depth, parts->type, 0, 0, parts->interlaced}, 5);
    FileBuilder file = {"\x89PNG\r\n\x1a\n", 8};
    putChunk(&file, "IHDR", bytesOf(&header));
    if (parts->palette.size > 0) {
        putChunk(&file, "PLTE", parts->palette);
    }
    if (parts->transparency.size > 0) {
        putChunk(&file, "tRNS", parts->transparency);
    }
    Uint8 packed[256];
    uLongf packedSize = sizeof packed;
    assert_int_equal(
        compress(packed, &packedSize, (const Uint8 *)parts->rows.data, parts->rows.size), Z_OK);
    putChunk(&file, "IDAT", (Bytes){(const char *)packed, packedSize});
    putChunk(&file, "IEND", (Bytes)BYTES(""));
    return file;
}

static inline void putSegment(FileBuilder *file, Uint8 marker, const Uint8 *data, size_t size)
{
    putNumber(file, 0xff00U | marker, 2);
    putNumber(file, (Uint32)size + 2, 2);
    putBytes(file, data, size);
}

/* One flat 8x8 block. A sample must be 64 to 127 away from 128, so that its code is the two bytes
 * 0, seven bits of value, and 00000000 for the end of the block. `transform` is Adobe's. */
static inline FileBuilder buildJpeg(Bytes samples, Uint8 transform)
{
    FileBuilder file = {"\xff\xd8", 2};
    Uint8 count = (Uint8)samples.size;
    Uint8 quantisers[65] = {0};
    memset(quantisers + 1, 8, 64);
    putSegment(&file, 0xee, (Uint8[]){'A', 'd', 'o', 'b', 'e', 0, 100, 0, 0, 0, 0, transform}, 12);
    putSegment(&file, 0xdb, quantisers, sizeof quantisers);
    putNumber(&file, 0xff, 1); /* padding, which is allowed before any marker */
    putSegment(&file, 0xc0,
               (Uint8[]){8, 0, 8, 0, 8, count, 1, 0x11, 0, 2, 0x11, 0, 3, 0x11, 0, 4, 0x11, 0},
               6 + 3 * samples.size);
    putSegment(&file, 0xc4, (Uint8[]){[0] = 0x00, [1] = 1, [17] = 7}, 18);
    putSegment(&file, 0xc4, (Uint8[]){[0] = 0x10, [8] = 1, [17] = 0}, 18);
    Uint8 scan[12] = {count};
    for (Uint8 i = 0; i < count; i++) {
        scan[1 + 2 * i] = (Uint8)(i + 1);
    }
    scan[2 + 2 * count] = 63;
    putSegment(&file, 0xda, scan, 4 + 2 * samples.size);
    for (int i = 0; i < count; i++) {
        int offset = (Uint8)samples.data[i] - 128;
        putNumber(&file, (Uint32)(offset > 0 ? offset : offset + 127) << 8, 2);
    }
    putNumber(&file, 0xffd9, 2);
    return file;
}

/* Writes a picture of one colour into the fixture's mod. */
static inline void writePicture(Fixture *fixture, const char *name, int width, int height)
{
    SDL_Surface *surface =
        SDL_CreateRGBSurfaceWithFormat(0, width, height, 32, SDL_PIXELFORMAT_RGBA32);
    SDL_FillRect(surface, NULL, 0xffffffff);
    assert_true(savePng(surface, writeTestFile(fixture, name, "").text, &fixture->diagnostics));
    SDL_FreeSurface(surface);
}
