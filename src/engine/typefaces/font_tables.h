/* Reads from a TrueType or OpenType file which letters it has, and its kerning. SDL_ttf gives the
 * kerning of a modern font only if it was built with HarfBuzz, so text would be laid out
 * differently from one system to another. The file may be damaged: whatever lies outside it reads
 * as zero. */
#pragma once

#include <stdint.h>

#include "data/files/disk.h"

enum { MAX_PAIR_TABLES = 64 };

/* It borrows the file. The numbers are offsets in it, and 0 for a table that is absent. */
typedef struct FontTables {
    Bytes file;
    unsigned unitsPerEm;
    uint32_t characterMap;
    uint32_t oldKerning; /* the `kern` table, which counts only without `pairTables` */
    struct {
        uint32_t at;
        unsigned lookup; /* of the tables of one lookup, the first that has a pair decides */
    } pairTables[MAX_PAIR_TABLES];
    int pairTableCount;
} FontTables;

/* Of a collection, it reads the first font. */
void readFontTables(FontTables *tables, Bytes file);
/* 0 if the font lacks the letter. */
unsigned findGlyph(const FontTables *tables, uint32_t character);
/* What to add to the advance of the left glyph, in units of which `unitsPerEm` make the size. */
int findKerning(const FontTables *tables, unsigned left, unsigned right);
