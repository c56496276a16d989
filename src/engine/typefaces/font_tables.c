/* The layouts are those of the OpenType specification's chapters on `cmap`, `kern` and `GPOS`.
 * Numbers are big-endian, and an offset counts from the start of the table that holds it. */
#include "engine/typefaces/font_tables.h"

#include <string.h>

enum { LOOKUP_PAIRS = 2, LOOKUP_EXTENSION = 9, MAX_LOOKUPS = 1024, MAX_FEATURES = 1024 };
enum { VALUE_X_ADVANCE = 4, VALUE_BITS = 8 };

static unsigned read16(const FontTables *font, uint32_t at)
{
    const unsigned char *bytes = (const unsigned char *)font->file.data;
    return at < font->file.size && font->file.size - at >= 2 ? bytes[at] * 256U + bytes[at + 1] : 0;
}

static int readSigned16(const FontTables *font, uint32_t at)
{
    return (int)(read16(font, at) ^ 0x8000U) - 0x8000;
}

static uint32_t read32(const FontTables *font, uint32_t at)
{
    return read16(font, at) << 16 | read16(font, at + 2);
}

/* Where the 16-bit offset at `field` of a table leads. */
static uint32_t follow(const FontTables *font, uint32_t table, uint32_t field)
{
    return table + read16(font, table + field);
}

static bool hasTag(const FontTables *font, uint32_t at, const char *tag)
{
    return at < font->file.size && font->file.size - at >= 4 &&
           memcmp(font->file.data + at, tag, 4) == 0;
}

/* Records of `size` bytes that are sorted by a key, which is 32 bits long if it is wide. */
typedef struct Records {
    uint32_t firstKey, count, size;
    bool wide;
} Records;

static uint32_t keyOf(const FontTables *font, Records records, uint32_t index)
{
    uint32_t at = records.firstKey + index * records.size;
    return records.wide ? read32(font, at) : read16(font, at);
}

/* The index of the first record whose key is at least `key`, or else the count. */
static uint32_t search(const FontTables *font, Records records, uint32_t key)
{
    uint32_t low = 0;
    for (uint32_t high = records.count; low < high;) {
        uint32_t middle = low + (high - low) / 2;
        if (keyOf(font, records, middle) < key) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

/* Where that very key is, or 0. */
static uint32_t findKey(const FontTables *font, Records records, uint32_t key)
{
    uint32_t index = search(font, records, key);
    bool found = index < records.count && keyOf(font, records, index) == key;
    return found ? records.firstKey + index * records.size : 0;
}

static uint32_t findTable(const FontTables *font, const char *tag)
{
    uint32_t start = hasTag(font, 0, "ttcf") ? read32(font, 12) : 0;
    for (unsigned i = 0; i < read16(font, start + 4); i++) {
        if (hasTag(font, start + 12 + 16 * i, tag)) {
            return read32(font, start + 12 + 16 * i + 8);
        }
    }
    return 0;
}

/* Format 12 reaches all of Unicode, and format 4 its first 65,536 characters. */
static uint32_t findCharacterMap(const FontTables *font)
{
    uint32_t table = findTable(font, "cmap");
    uint32_t best = 0;
    for (unsigned i = 0; table && i < read16(font, table + 2); i++) {
        uint32_t map = table + read32(font, table + 8 + 8 * i);
        if (read16(font, map) == 12 || (read16(font, map) == 4 && !best)) {
            best = map;
        }
    }
    return best;
}

static unsigned findGlyphInGroups(const FontTables *font, uint32_t map, uint32_t character)
{
    Records ends = {map + 20, read32(font, map + 12), 12, true};
    uint32_t index = search(font, ends, character);
    uint32_t group = map + 16 + 12 * index;
    return index < ends.count && read32(font, group) <= character
               ? read32(font, group + 8) + character - read32(font, group)
               : 0;
}

/* The map is four arrays with an entry for each segment: ends, starts, deltas and offsets. */
static unsigned findGlyphInSegments(const FontTables *font, uint32_t map, uint32_t character)
{
    uint32_t arraySize = read16(font, map + 6);
    Records ends = {map + 14, arraySize / 2, 2, false};
    uint32_t index = search(font, ends, character);
    uint32_t start = map + 16 + arraySize + 2 * index;
    if (index == ends.count || character < read16(font, start)) {
        return 0;
    }
    uint32_t offset = start + 2 * arraySize;
    unsigned glyph =
        read16(font, offset) == 0
            ? character
            : read16(font, follow(font, offset, 0) + 2 * (character - read16(font, start)));
    return glyph ? glyph + read16(font, start + arraySize) : 0;
}

unsigned findGlyph(const FontTables *tables, uint32_t character)
{
    uint32_t map = tables->characterMap;
    unsigned glyph = !map                        ? 0
                     : read16(tables, map) == 12 ? findGlyphInGroups(tables, map, character)
                                                 : findGlyphInSegments(tables, map, character);
    return glyph & 0xffffU;
}

static void addPairTables(FontTables *font, uint32_t lookup, unsigned index)
{
    for (unsigned i = 0; i < read16(font, lookup + 4) && i < MAX_PAIR_TABLES; i++) {
        uint32_t table = follow(font, lookup, 6 + 2 * i);
        unsigned type = read16(font, lookup);
        if (type == LOOKUP_EXTENSION) {
            type = read16(font, table + 2);
            table += read32(font, table + 4);
        }
        if (type == LOOKUP_PAIRS && font->pairTableCount < MAX_PAIR_TABLES) {
            font->pairTables[font->pairTableCount].at = table;
            font->pairTables[font->pairTableCount++].lookup = index;
        }
    }
}

/* Takes each lookup that the feature `kern` has in any script. */
static void findPairTables(FontTables *font, uint32_t positioning)
{
    uint32_t features = follow(font, positioning, 6);
    uint32_t lookups = follow(font, positioning, 8);
    bool taken[MAX_LOOKUPS] = {0};
    for (unsigned i = 0; i < read16(font, features) && i < MAX_FEATURES; i++) {
        uint32_t feature = follow(font, features, 6 + 6 * i);
        unsigned count = hasTag(font, features + 2 + 6 * i, "kern") ? read16(font, feature + 2) : 0;
        for (unsigned j = 0; j < count && j < MAX_LOOKUPS; j++) {
            unsigned index = read16(font, feature + 4 + 2 * j);
            if (index < MAX_LOOKUPS && !taken[index]) {
                taken[index] = true;
                addPairTables(font, follow(font, lookups, 2 + 2 * index), index);
            }
        }
    }
}

void readFontTables(FontTables *tables, Bytes file)
{
    *tables = (FontTables){.file = file};
    uint32_t head = findTable(tables, "head");
    uint32_t positioning = findTable(tables, "GPOS");
    tables->unitsPerEm = head ? read16(tables, head + 18) : 0;
    tables->characterMap = findCharacterMap(tables);
    tables->oldKerning = findTable(tables, "kern");
    if (positioning) {
        findPairTables(tables, positioning);
    }
}

/* In a table of ranges, each a first glyph, a last glyph and a value: the glyph's range, or 0. */
static uint32_t findRange(const FontTables *font, uint32_t table, unsigned glyph)
{
    Records lasts = {table + 6, read16(font, table + 2), 6, false};
    uint32_t index = search(font, lasts, glyph);
    uint32_t range = table + 4 + 6 * index;
    return index < lasts.count && read16(font, range) <= glyph ? range : 0;
}

/* False if the coverage table lacks the glyph. */
static bool findCoverageIndex(const FontTables *font, uint32_t table, unsigned glyph,
                              uint32_t *index)
{
    if (read16(font, table) == 1) {
        uint32_t at = findKey(font, (Records){table + 4, read16(font, table + 2), 2, false}, glyph);
        *index = (at - table - 4) / 2;
        return at != 0;
    }
    uint32_t range = findRange(font, table, glyph);
    *index = read16(font, range + 4) + glyph - read16(font, range);
    return range != 0;
}

static unsigned findClass(const FontTables *font, uint32_t table, unsigned glyph)
{
    if (read16(font, table) == 1) {
        unsigned index = glyph - read16(font, table + 2);
        return index < read16(font, table + 4) ? read16(font, table + 6 + 2 * index) : 0;
    }
    uint32_t range = findRange(font, table, glyph);
    return range ? read16(font, range + 4) : 0;
}

/* A value has 16 bits for each bit that is set in its format. */
static uint32_t valueSize(unsigned format)
{
    uint32_t size = 0;
    for (int bit = 0; bit < VALUE_BITS; bit++) {
        size += 2 * (format >> bit & 1U);
    }
    return size;
}

/* Where the left glyph's value is, or 0. Format 1 lists pairs of glyphs, and 2 has a grid of
 * classes. */
static uint32_t findPairValue(const FontTables *font, uint32_t table, unsigned left, unsigned right)
{
    uint32_t index = 0;
    if (!findCoverageIndex(font, follow(font, table, 2), left, &index)) {
        return 0;
    }
    uint32_t size = valueSize(read16(font, table + 4)) + valueSize(read16(font, table + 6));
    if (read16(font, table) == 1) {
        uint32_t set = follow(font, table, 10 + 2 * index);
        uint32_t at = findKey(font, (Records){set + 2, read16(font, set), 2 + size, false}, right);
        return at ? at + 2 : 0;
    }
    unsigned row = findClass(font, follow(font, table, 8), left);
    unsigned column = findClass(font, follow(font, table, 10), right);
    return table + 16 + (row * read16(font, table + 14) + column) * size;
}

static int findOldKerning(const FontTables *font, unsigned left, unsigned right)
{
    uint32_t table = font->oldKerning;
    bool isHorizontalPairs = table && read16(font, table) == 0 && read16(font, table + 8) == 1;
    Records pairs = {table + 18, isHorizontalPairs ? read16(font, table + 10) : 0, 6, true};
    uint32_t at = findKey(font, pairs, left << 16 | right);
    return at ? readSigned16(font, at + 4) : 0;
}

int findKerning(const FontTables *tables, unsigned left, unsigned right)
{
    int kerning = 0;
    unsigned decided = MAX_LOOKUPS;
    for (int i = 0; i < tables->pairTableCount; i++) {
        uint32_t table = tables->pairTables[i].at;
        unsigned lookup = tables->pairTables[i].lookup;
        uint32_t value = lookup == decided ? 0 : findPairValue(tables, table, left, right);
        unsigned format = read16(tables, table + 4);
        if (value && (format & VALUE_X_ADVANCE)) {
            kerning += readSigned16(tables, value + valueSize(format % VALUE_X_ADVANCE));
        }
        decided = value ? lookup : decided;
    }
    return tables->pairTableCount > 0 ? kerning : findOldKerning(tables, left, right);
}
