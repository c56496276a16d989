/* Text that grows at its end. All zeroes is empty. */
#pragma once

#include "data/files/disk.h"

typedef ARRAY(char) TextBuffer;

void bufferBytes(TextBuffer *buffer, const char *bytes, size_t size);
void bufferText(TextBuffer *buffer, const char *text);
void bufferSpaces(TextBuffer *buffer, int count);
/* Moves the text into the arena, and leaves the buffer empty. */
Bytes takeBuffer(TextBuffer *buffer, Arena *arena);
