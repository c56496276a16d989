#include "ui/text_edit.h"

#include <string.h>
#include <utf8proc.h>

#include "base/point.h"

static int characterAfter(const char *text, int at)
{
    const char *end = text + at;
    uint32_t last = *end ? nextCharacter(&end) : 0;
    while (*end) {
        const char *after = end;
        uint32_t next = nextCharacter(&after);
        if (utf8proc_grapheme_break((utf8proc_int32_t)last, (utf8proc_int32_t)next)) {
            break;
        }
        last = next;
        end = after;
    }
    return (int)(end - text);
}

int stepCharacter(const char *text, int at, int step)
{
    if (step > 0) {
        return characterAfter(text, at);
    }
    int before = 0;
    for (int next = 0; next < at && text[next]; next = characterAfter(text, next)) {
        before = next;
    }
    return before;
}

int stepWord(const char *text, int at, int step)
{
    bool passedWord = false;
    while (step > 0 ? text[at] != '\0' : at > 0) {
        bool isSpace = text[step > 0 ? at : at - 1] == ' ';
        if (isSpace && passedWord) {
            break;
        }
        passedWord |= !isSpace;
        at += step;
    }
    return at;
}

Line selectedText(const Line *text, Caret caret)
{
    int start = minInt(caret.at, caret.anchor);
    return formatLine("%.*s", maxInt(caret.at, caret.anchor) - start, text->text + start);
}

static bool isAllowed(uint32_t character, const char *allowed)
{
    if (character < ' ' || (character >= 0x7f && character < 0xa0) || character == 0xfffd ||
        character == 0xfeff) {
        return false;
    }
    return !allowed || (character < 0x80 && strchr(allowed, (int)character));
}

/* As much of the text as is allowed and fits in `room` bytes. */
static Line filterText(const char *text, size_t room, const char *allowed)
{
    Line kept = {""};
    while (*text) {
        size_t gap = strspn(text, "\t\r\n");
        const char *start = gap > 0 ? " " : text;
        text += gap;
        uint32_t character = gap > 0 ? ' ' : nextCharacter(&text);
        size_t length = gap > 0 ? 1 : (size_t)(text - start);
        if (!isAllowed(character, allowed) || (gap > 0 && (!*text || !*kept.text))) {
            continue;
        }
        if (strlen(kept.text) + length > room) {
            break;
        }
        appendBytes(&kept, start, length);
    }
    return kept;
}

void replaceSelection(Line *text, Caret *caret, const char *addition, TextLimits limits)
{
    Line result = formatLine("%.*s", minInt(caret->at, caret->anchor), text->text);
    const char *rest = text->text + maxInt(caret->at, caret->anchor);
    size_t used = strlen(result.text) + strlen(rest);
    size_t longest = limits.longest < sizeof text->text ? limits.longest : sizeof text->text - 1;
    Line added = filterText(addition, used < longest ? longest - used : 0, limits.allowed);
    if (*added.text || !*addition) {
        appendText(&result, added.text);
        caret->at = caret->anchor = (int)strlen(result.text);
        appendText(&result, rest);
        *text = result;
    }
}
