/* Codecs for the kinds of value that several field tables share. Those for Lua need the reader's
 * context to be the Content's Scripts, as readerFor() makes it. */
#pragma once

#include "content/definitions/fields.h"

/* const char *: a tag, an element or the id of a side. It is stored in lower case. */
extern const Codec WORD_CODEC;
/* const char *: the name of a variable. */
extern const Codec VARIABLE_CODEC;
/* const Script *: a condition, a whole number or an expression that gives one, and FILE.FUNCTION.
 */
extern const Codec CONDITION_CODEC, FORMULA_CODEC, CALL_CODEC;
/* Effect.amount or Effect.formula. The field's member is `amount`. */
extern const Codec AMOUNT_CODEC;
/* A Box, as one entry of an Area. */
extern const Codec BOX_CODEC;

/* Writes a member that is a string, which may be NULL. */
const Node *writeWord(Arena *arena, const Field *field, const void *member);

#define AREA_LIST .schema = &BOX_SCHEMA, .codec = &BOX_CODEC, UP_TO(MAX_MAP_SIZE)
