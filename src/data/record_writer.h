/* Turns a record back into nodes by way of its schema: the reverse of readRecord(). */
#pragma once

#include "data/node_builder.h"
#include "data/schema.h"

/* A map of every field, in the schema's order, with references as ids. A FIELD_NODE becomes null,
 * as does a key that the record's choice has no use for.
 * The map belongs to the arena, does not point into the record, and may be added to. */
Node *recordToNode(Arena *arena, const Schema *schema, const void *record);
