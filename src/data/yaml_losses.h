/* Finds text that is valid YAML but does not reach the game, though its author probably meant it
 * to: a tag, what follows a NUL, and a '#2' that is taken for a comment. Only yaml_reader.c uses
 * this. */
#pragma once

#include <yaml.h>

#include "data/node.h"

/* A position in the source that only moves forwards, so that a whole file is walked once. */
typedef struct TextCursor {
    const char *next; /* NULL if the source has no text */
    size_t line, column;
} TextCursor;

TextCursor startCursor(const Source *source);
/* Whether the scalar is unquoted and followed by '#' and a digit. Events must come in order. */
bool endsAtNumberSign(TextCursor *cursor, const yaml_event_t *scalar);
/* `event` starts `node`. If that is a scalar, its kind and text must be set. */
void warnOfLostText(const yaml_event_t *event, const Node *node, Diagnostics *diagnostics);
