/* Reads a room's grid and legend. */
#pragma once

#include "data/schema.h"

/* The `finish` of a Room: fills its layout, and reports every mistake. */
void finishRoom(Reader *reader, const Node *node, void *record);
