#include "project/text_rows.h"

#include <string.h>

#include "data/node_builder.h"
#include "rules/state/definitions.h"

TextRows splitTextRows(const Node *block, bool spaceIsLetter)
{
    const char *padding = spaceIsLetter ? "\t" : " \t";
    TextRows rows = {0};
    for (const char *text = block && block->isBlock ? block->text : ""; *text;) {
        TextRow row = {.text = text, .lineLength = strcspn(text, "\n")};
        for (row.length = row.lineLength;
             row.length > 0 && strchr(padding, text[row.length - 1]);) {
            row.length--;
        }
        ARRAY_PUSH(&rows, row);
        text += row.lineLength + (text[row.lineLength] == '\n');
    }
    return rows;
}

Point measureRows(const TextRows *rows)
{
    Point size = {0, 0};
    for (int i = 0; i < rows->count; i++) {
        int width = 0;
        for (size_t j = 0; j < rows->items[i].length; j++) {
            width += (rows->items[i].text[j] & 0xc0) != 0x80;
        }
        size = (Point){maxInt(size.x, width), size.y + (width > 0)};
    }
    return maxInt(size.x, size.y) <= MAX_MAP_SIZE ? size : (Point){0, 0};
}

const Node *makeRowsNode(Arena *arena, const char *text)
{
    Node *node = newText(arena, text, makeMap(arena)->place);
    node->isBlock = true;
    return node;
}

void takeGridLetter(const char **text, char letter[LONGEST_LETTER + 1])
{
    const char *start = *text;
    nextCharacter(text);
    memcpy(letter, start, (size_t)(*text - start));
    letter[*text - start] = '\0';
}

bool isOneLetter(const char *text)
{
    return *text && nextCharacter(&text) && !*text;
}
