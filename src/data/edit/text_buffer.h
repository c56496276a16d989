/* Text that grows at its end. All zeroes is empty. */
#pragma once

#include "data/files/disk.h"

typedef ARRAY(char) TextBuffer;

void putBytes(TextBuffer *buffer, const char *bytes, size_t size);
void putText(TextBuffer *buffer, const char *text);
void putSpaces(TextBuffer *buffer, int count);
/* Moves the text into the arena, and leaves the buffer empty. */
Bytes takeBuffer(TextBuffer *buffer, Arena *arena);
