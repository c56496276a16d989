/* A code is a letter for its version, a string of bits at five to a character, and two characters
 * that check all those before them. The bits are:
 *
 *   the run, the seed's length and the seed, the tier, the ghosts' level,
 *   the number of wizards and each of them, the same for the granted relics,
 *   the number of feats and a bit for each that is locked, and a hash of all the ids named.
 *
 * A record is its place in its catalogue, so the hash tells if that means another record here.
 * Small numbers are in Elias gamma code: n + 1 in binary, after a zero for each digit but one. */
#include "run/storage/seed_code.h"

#include <string.h>

#include "base/hash.h"
#include "content/run/feat_types.h"
#include "run/state/pools.h"
#include "save/format/sections.h"

/* Crockford's base 32, which leaves out I, L, O and U. */
static const char DIGITS[] = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";

enum { VERSION_LETTER = 'R', DIGIT_BITS = 5, GROUP = 4, CHECK_DIGITS = 2 };
enum { MOST_DIGITS = 400, SEED_LENGTH_BITS = 7, ID_HASH_BITS = 10, LONGEST_GAMMA = 20 };

typedef struct Bits {
    unsigned char digits[MOST_DIGITS];
    int count;   /* of digits */
    int next;    /* bit */
    bool failed; /* a read went past the end, or found a value that cannot be used */
    uint64_t idHash;
} Bits;

static void putBits(Bits *bits, uint64_t value, int width)
{
    for (int i = width - 1; i >= 0 && bits->next < (MOST_DIGITS - CHECK_DIGITS) * DIGIT_BITS; i--) {
        bits->count = bits->next / DIGIT_BITS + 1;
        bits->digits[bits->count - 1] |=
            (unsigned char)((value >> i & 1) << bits->next++ % DIGIT_BITS);
    }
}

static uint64_t takeBits(Bits *bits, int width)
{
    uint64_t value = 0;
    bits->failed |= bits->next + width > bits->count * DIGIT_BITS;
    for (int i = 0; i < width && !bits->failed; i++, bits->next++) {
        value = value << 1 | (bits->digits[bits->next / DIGIT_BITS] >> bits->next % DIGIT_BITS & 1);
    }
    return value;
}

static int widthOf(uint64_t value)
{
    return value == 0 ? 0 : 1 + widthOf(value >> 1);
}

static void putSmall(Bits *bits, int number)
{
    uint64_t value = (uint64_t)number + 1;
    putBits(bits, value, 2 * widthOf(value) - 1);
}

static int takeSmall(Bits *bits, int most)
{
    int zeroes = 0;
    while (zeroes < LONGEST_GAMMA && takeBits(bits, 1) == 0) {
        zeroes++;
    }
    int number = (1 << zeroes | (int)takeBits(bits, zeroes)) - 1;
    bits->failed |= number > most;
    return bits->failed ? 0 : number;
}

static void hashId(Bits *bits, const void *record)
{
    bits->idHash = hashText(bits->idHash, *(const char *const *)record);
}

static void putRecord(Bits *bits, const Content *content, CatalogueId catalogue, const void *record)
{
    int index = 0;
    while (dataAt(content, catalogue, index) && dataAt(content, catalogue, index) != record) {
        index++;
    }
    putSmall(bits, index);
    hashId(bits, record);
}

/* NULL only if the bits have failed. */
static const void *takeRecord(Bits *bits, const Content *content, CatalogueId catalogue)
{
    int index = takeSmall(bits, content->catalogues[catalogue].records.count - 1);
    const void *record = bits->failed ? NULL : dataAt(content, catalogue, index);
    if (record) {
        hashId(bits, record);
    }
    return record;
}

static void putLocks(Bits *bits, const Content *content, const RunSetup *setup)
{
    int count = 0; /* up to the last that is locked */
    for (int i = 0; i < content->catalogues[CATALOGUE_FEATS].records.count; i++) {
        const Feat *feat = dataAt(content, CATALOGUE_FEATS, i);
        count = containsName(setup->locked.items, setup->locked.count, feat->id) ? i + 1 : count;
    }
    putSmall(bits, count);
    for (int i = 0; i < count; i++) {
        const Feat *feat = dataAt(content, CATALOGUE_FEATS, i);
        bool isLocked = containsName(setup->locked.items, setup->locked.count, feat->id);
        putBits(bits, isLocked, 1);
        if (isLocked) {
            hashId(bits, feat);
        }
    }
}

static void takeLocks(Bits *bits, const Content *content, RunSetup *setup, Arena *arena)
{
    int count = takeSmall(bits, content->catalogues[CATALOGUE_FEATS].records.count);
    for (int i = 0; i < count; i++) {
        const Feat *feat = dataAt(content, CATALOGUE_FEATS, i);
        if (takeBits(bits, 1)) {
            APPEND(setup->locked, arena, const char *, arenaString(arena, feat->id));
            hashId(bits, feat);
        }
    }
}

static void putSetup(Bits *bits, const Content *content, const RunSetup *setup)
{
    putRecord(bits, content, CATALOGUE_RUNS, setup->definition);
    putBits(bits, (uint64_t)widthOf(setup->seed), SEED_LENGTH_BITS);
    putBits(bits, setup->seed, widthOf(setup->seed));
    putSmall(bits, setup->tier);
    putSmall(bits, (int)setup->ghosts);
    putSmall(bits, setup->squad.count);
    for (int i = 0; i < setup->squad.count; i++) {
        putRecord(bits, content, CATALOGUE_WIZARDS, setup->squad.items[i]);
    }
    putSmall(bits, setup->granted.count);
    for (int i = 0; i < setup->granted.count; i++) {
        putRecord(bits, content, CATALOGUE_RELICS, setup->granted.items[i]);
    }
    putLocks(bits, content, setup);
    putBits(bits, bits->idHash, ID_HASH_BITS);
}

static RunSetup takeSetup(Bits *bits, const Content *content, Arena *arena)
{
    RunSetup setup = {.definition = takeRecord(bits, content, CATALOGUE_RUNS),
                      .wizards = CONTROLLER_HUMAN};
    setup.seed = takeBits(bits, (int)takeBits(bits, SEED_LENGTH_BITS));
    setup.tier = takeSmall(bits, MAX_TIERS);
    setup.ghosts = (Controller)takeSmall(bits, CONTROLLER_HARD);
    for (int i = takeSmall(bits, MAX_SQUAD); i > 0; i--) {
        APPEND(setup.squad, arena, const RunWizard *, takeRecord(bits, content, CATALOGUE_WIZARDS));
    }
    for (int i = takeSmall(bits, MOST_DIGITS); i > 0; i--) {
        APPEND(setup.granted, arena, const Relic *, takeRecord(bits, content, CATALOGUE_RELICS));
    }
    takeLocks(bits, content, &setup, arena);
    uint64_t hash = takeBits(bits, ID_HASH_BITS);
    bits->failed |= hash != bits->idHash % (1U << ID_HASH_BITS);
    return setup;
}

/* Modulo a prime, so that it always finds one wrong digit, or two neighbours that are swapped. */
static int checkOf(const Bits *bits)
{
    enum { PRIME = 1021 };
    int check = 1;
    for (int i = 0; i < bits->count; i++) {
        check = (check + bits->digits[i]) * (1 << DIGIT_BITS) % PRIME;
    }
    return check * (1 << DIGIT_BITS) % PRIME;
}

Line seedCodeOf(const Content *content, const RunSetup *setup)
{
    Bits bits = {0};
    putSetup(&bits, content, setup);
    int check = checkOf(&bits);
    bits.digits[bits.count++] = (unsigned char)(check >> DIGIT_BITS);
    bits.digits[bits.count++] = (unsigned char)(check % (1 << DIGIT_BITS));
    Line code = {{VERSION_LETTER}};
    for (int i = 0; i < bits.count; i++) {
        appendText(&code, (i + 1) % GROUP == 0 ? "-" : "");
        appendBytes(&code, &DIGITS[bits.digits[i]], 1);
    }
    return code;
}

/* In upper case, without white space, or the dashes and invisible marks that chat programs add. */
static Line withoutSeparators(const char *text)
{
    Line bare = {""};
    while (*text) {
        uint32_t c = nextCharacter(&text);
        bool isSeparator =
            c <= ' ' || c == '-' || c == 0xa0 || c == 0xfeff || (c >= 0x2000 && c <= 0x2015);
        char letter = (char)(c >= 0x80 ? '?' : c >= 'a' && c <= 'z' ? c - 'a' + 'A' : c);
        appendBytes(&bare, &letter, !isSeparator);
    }
    return bare;
}

/* Fills in the digits before the check, and returns false if that does not fit them. */
static bool scanDigits(const char *text, Bits *bits)
{
    if (*text++ != VERSION_LETTER || strlen(text) <= CHECK_DIGITS || strlen(text) > MOST_DIGITS) {
        return false;
    }
    for (; *text; text++) {
        const char *digit = strchr(DIGITS, *text == 'O' ? '0' : strchr("IL", *text) ? '1' : *text);
        if (!digit) {
            return false;
        }
        bits->digits[bits->count++] = (unsigned char)(digit - DIGITS);
    }
    bits->count -= CHECK_DIGITS;
    return checkOf(bits) ==
           (bits->digits[bits->count] << DIGIT_BITS | bits->digits[bits->count + 1]);
}

static bool canStart(const Content *content, const RunSetup *setup)
{
    const RunDefinition *definition = setup->definition;
    bool good = isPlayableRun(content, definition) && setup->tier <= definition->tiers.count &&
                setup->squad.count == definition->squadSize;
    for (int i = 0; i < setup->squad.count; i++) {
        good &= isInRun(definition, setup->squad.items[i]->runs);
        for (int j = 0; j < i; j++) {
            good &= setup->squad.items[i] != setup->squad.items[j];
        }
    }
    return good;
}

CodeReading readSeedCode(const Content *content, const char *text, RunSetup *setup, Arena *arena)
{
    Line bare = withoutSeparators(text);
    uint64_t seed = 0;
    if (!strchr(text, '-') && parseBigNumber(bare.text, &seed)) {
        setup->seed = seed;
        return CODE_NUMBER;
    }
    Bits bits = {0};
    if (!scanDigits(bare.text, &bits)) {
        return CODE_MISTYPED;
    }
    RunSetup read = takeSetup(&bits, content, arena);
    if (bits.failed || !read.definition || !canStart(content, &read)) {
        return CODE_OTHER_DATA;
    }
    *setup = read;
    return CODE_GOOD;
}
