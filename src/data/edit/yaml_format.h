/* Writes values in the style of the game's own files. Lines end with "\n". */
#pragma once

#include "data/edit/text_buffer.h"
#include "data/node.h"

enum { YAML_INDENT = 2 };

/* Where a value goes in a block list or map: after a dash, or after a key's colon. */
typedef struct BlockSlot {
    int indent;      /* of the key or the dash */
    int column;      /* just after the colon or the dash */
    int innerIndent; /* of the lines below it */
    bool isItem;     /* a map or a list may start on the same line */
    bool prefersBlock;
} BlockSlot;

/* `quote` is the quotation mark to use, or 0 for none unless one is needed. */
void putScalar(TextBuffer *buffer, const Node *value, bool inFlow, char quote);
void putKey(TextBuffer *buffer, const char *key);
/* On one line. */
void putFlow(TextBuffer *buffer, const Node *value, bool inFlow);
/* The entries of a list or a map without the brackets. */
void putFlowEntries(TextBuffer *buffer, const Node *collection, const char *separator);

/* True for a list of records, and for whatever holds one. */
bool holdsRecords(const Node *value);
/* Whether it would take more than the slot's own line. */
bool needsBlock(const Node *value, BlockSlot slot);
/* All that follows the colon or the dash, up to and including the last line end. */
void putInSlot(TextBuffer *buffer, const Node *value, BlockSlot slot);
/* Whole lines. With `prefersBlocks`, a map among the values is a block even if it is short. */
void putBlockEntries(TextBuffer *buffer, const Node *collection, int indent, bool prefersBlocks);
