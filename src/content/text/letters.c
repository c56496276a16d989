/* Line breaking is a small part of Unicode's algorithm (UAX #14). A line breaks after a space, and
 * on either side of a Chinese or Japanese letter, but never parts punctuation from its word. Korean
 * is written with spaces, and breaks only at them. */
#include "content/text/letters.h"

#include <string.h>
#include <utf8proc.h>

enum { ZERO_WIDTH_SPACE = 0x200b, LONGEST_CHARACTER = 4 };
/* A break between ideographs gives way to a space that is at most this many letters before it. */
enum { NEAR_SPACE = 6 };

/* Besides closing brackets and accents, these cannot start a line. */
static const char NOT_FIRST[] = ".,:;!?%…‥·—–›»”’、。，．：；！？％・ー〜～々ゝゞヽヾ"
                                "ぁぃぅぇぉっゃゅょゎァィゥェォッャュョヮヵヶ";
/* Besides opening brackets, these cannot end one. */
static const char NOT_LAST[] = "“‘«";
static const char SIGNS[] = "+−×";

static bool isBetween(uint32_t character, uint32_t first, uint32_t last)
{
    return character >= first && character <= last;
}

static bool isIdeograph(uint32_t character)
{
    return isBetween(character, 0x4e00, 0x9fff);
}

static bool isHangul(uint32_t character)
{
    return isBetween(character, 0xac00, 0xd7a3) || isBetween(character, 0x3131, 0x318e);
}

bool isWideLetter(uint32_t character)
{
    return character >= 0x2e80 &&
           (character <= 0x9fff || isHangul(character) || isBetween(character, 0xf900, 0xfaff) ||
            isBetween(character, 0xfe30, 0xfe4f) || isBetween(character, 0xff01, 0xff9f) ||
            isBetween(character, 0x20000, 0x3ffff));
}

static utf8proc_category_t categoryOf(uint32_t character)
{
    return utf8proc_category((utf8proc_int32_t)character);
}

bool isInvisibleLetter(uint32_t character)
{
    return categoryOf(character) == UTF8PROC_CATEGORY_CF || isBetween(character, 0xfe00, 0xfe0f);
}

static bool isListed(const char *list, uint32_t character)
{
    while (*list) {
        if (nextCharacter(&list) == character) {
            return true;
        }
    }
    return false;
}

static bool breaksOnBothSides(uint32_t character)
{
    return isWideLetter(character) && !isHangul(character);
}

static bool isGlue(uint32_t character)
{
    return character == 0xa0 || character == 0x202f || character == 0x2060;
}

static bool isDigit(uint32_t character)
{
    return isBetween(character, '0', '9');
}

/* A number stays with the letter that names or counts it. */
static bool isNumberAndWord(uint32_t before, uint32_t after)
{
    return (categoryOf(before) == UTF8PROC_CATEGORY_LO &&
            (isDigit(after) || isListed(SIGNS, after))) ||
           (isDigit(before) && categoryOf(after) == UTF8PROC_CATEGORY_LO);
}

static bool canBreakBetween(uint32_t before, uint32_t after)
{
    bool isSpace = before == ' ' || before == ZERO_WIDTH_SPACE;
    /* After a space, any ASCII may follow, as in ".yaml". The rest only saves time. */
    if ((isSpace && (after < 0x80 || categoryOf(after) == UTF8PROC_CATEGORY_LL)) ||
        (isIdeograph(before) && isIdeograph(after))) {
        return true;
    }
    if (!isSpace && !breaksOnBothSides(before) && !breaksOnBothSides(after)) {
        return false;
    }
    return after != ' ' && !isNumberAndWord(before, after) && !isGlue(before) && !isGlue(after) &&
           categoryOf(before) != UTF8PROC_CATEGORY_PS &&
           categoryOf(after) != UTF8PROC_CATEGORY_PE && categoryOf(after) != UTF8PROC_CATEGORY_MN &&
           !isListed(NOT_LAST, before) && !isListed(NOT_FIRST, after);
}

/* True if a break at `text` would leave one letter, and its punctuation, on a last line. */
static bool isLastLetter(const char *text)
{
    nextCharacter(&text);
    while (*text && *text != '\n') {
        uint32_t character = nextCharacter(&text);
        if (!isListed(NOT_FIRST, character) && categoryOf(character) != UTF8PROC_CATEGORY_PE) {
            return false;
        }
    }
    return true;
}

const char *findLineBreak(const char *start, const char *overflow)
{
    const char *best = NULL;
    const char *lastSpace = NULL;
    int sinceSpace = NEAR_SPACE;
    const char *next = start;
    for (uint32_t before = nextCharacter(&next); next <= overflow; sinceSpace++) {
        const char *place = next;
        uint32_t after = nextCharacter(&next);
        const char *rest = next;
        lastSpace = after == ' ' ? place : lastSpace;
        if (after == ' ' && canBreakBetween(' ', nextCharacter(&rest))) {
            best = place;
            sinceSpace = 0;
        } else if (before != ' ' && sinceSpace >= NEAR_SPACE && canBreakBetween(before, after) &&
                   !isLastLetter(place)) {
            best = place;
        }
        before = after;
    }
    return best ? best : lastSpace ? lastSpace : overflow;
}

static int countLetters(const char *text, int forEachWideLetter)
{
    int count = 0;
    while (*text) {
        count += isWideLetter(nextCharacter(&text)) ? forEachWideLetter : 1;
    }
    return count;
}

int readingLength(const char *text)
{
    return countLetters(text, 3);
}

int shownLength(const char *text)
{
    return countLetters(text, 2);
}

Line capitalised(Line line)
{
    const char *rest = line.text;
    utf8proc_int32_t first = *rest ? (utf8proc_int32_t)nextCharacter(&rest) : 0;
    /* Georgian has capitals, but starts no sentence with one. */
    if (utf8proc_totitle(first) == first || isBetween((uint32_t)first, 0x10d0, 0x10ff)) {
        return line;
    }
    utf8proc_uint8_t capital[LONGEST_CHARACTER + 1] = {0};
    utf8proc_encode_char(utf8proc_totitle(first), capital);
    return formatLine("%s%s", (const char *)capital, rest);
}
