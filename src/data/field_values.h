/* Converts the text of one value to the C type of its field. data/schema.h calls this for each
 * field of a record. */
#pragma once

#include "data/schema.h"

enum { MOST_FLAGS = 32 };

/* The words of a FIELD_BOOL: false at even indices, true at odd ones. Ends with NULL. */
extern const char *const TRUTHS[];

/* Reports a wrong value, and then leaves `member` alone. */
void readValue(Reader *reader, const Field *field, const Node *node, void *member);
/* For a codec: reads the value as another field would, under its own key and with no codec. */
bool readValueAs(const ValueRead *value, Field field, void *member);
/* For a codec: unless `good`, reports what the field accepts. Returns `good`. */
bool expectValue(const ValueRead *value, bool good);
/* What the field accepts, as in "a whole number from 1 to 99". `recordNoun` is used only for a
 * FIELD_REF, and names what it refers to. */
Line describeField(const Field *field, const char *recordNoun);
