#include "stage/cards/phrases.h"

#include <stdlib.h>
#include <string.h>

#define BARE_DOT NO_BREAK_SPACE "\xc2\xb7"
#define DOT BARE_DOT " "
#define EN_DASH "\xe2\x80\x93"
#define MINUS "\xe2\x88\x92"

void appendPart(Line *line, Line part)
{
    appendText(line, *line->text && *part.text ? DOT : "");
    /* A line should not break between "Range" and its number. */
    const char *space = strrchr(part.text, ' ');
    if (space && strpbrk(part.text, "0123456789")) {
        appendBytes(line, part.text, (size_t)(space - part.text));
        appendText(line, formatLine(NO_BREAK_SPACE "%s", space + 1).text);
    } else {
        appendText(line, part.text);
    }
}

Line takePart(const char **text)
{
    Line part = {""};
    while (**text && !startsWith(*text, BARE_DOT)) {
        const char *start = *text;
        bool isSpace = startsWith(start, NO_BREAK_SPACE);
        nextCharacter(text);
        appendBytes(&part, isSpace ? " " : start, isSpace ? 1 : (size_t)(*text - start));
    }
    *text += **text ? strlen(BARE_DOT) : 0;
    if (**text) {
        nextCharacter(text); /* the space after the dot, which may be of either kind */
    }
    return part;
}

Line signedNumber(int number)
{
    return formatLine("%s%d", number < 0 ? MINUS : "+", abs(number));
}

Line describeRange(Range range)
{
    return range.low == range.high ? formatLine("%d", range.low)
                                   : formatLine("%d" EN_DASH "%d", range.low, range.high);
}

Line describeLoss(Range range)
{
    return formatLine(MINUS "%s", describeRange(range).text);
}

void appendCount(Line *line, const Strings *strings, const char *key, int count)
{
    if (count != 0) {
        appendPart(line, SAY(strings, key, NUMBER_ARG("count", count)));
    }
}

void appendChange(Line *line, const Strings *strings, const char *key, int change)
{
    if (change != 0) {
        appendPart(line, SAY(strings, key, TEXT_ARG("change", signedNumber(change).text)));
    }
}

Line joinWith(const Strings *strings, const char *key, const char *first, const char *second)
{
    return *first && *second
               ? SAY(strings, key, TEXT_ARG("first", first), TEXT_ARG("second", second))
               : formatLine("%s%s", first, second);
}

const char *elementName(const Strings *strings, const char *element)
{
    Line key = formatLine("element.%s", element);
    makeLowerCase(key.text);
    const char *line = tableGet(&strings->lines, key.text);
    return line ? line : translate(strings, element);
}
