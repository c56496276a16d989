#include "data/edit/text_buffer.h"

#include <string.h>

void bufferBytes(TextBuffer *buffer, const char *bytes, size_t size)
{
    if (size > 0) {
        ARRAY_RESERVE(buffer, buffer->count + (int)size);
        memcpy(buffer->items + buffer->count, bytes, size);
        buffer->count += (int)size;
    }
}

void bufferText(TextBuffer *buffer, const char *text)
{
    bufferBytes(buffer, text, strlen(text));
}

void bufferSpaces(TextBuffer *buffer, int count)
{
    for (int i = 0; i < count; i++) {
        ARRAY_PUSH(buffer, ' ');
    }
}

Bytes takeBuffer(TextBuffer *buffer, Arena *arena)
{
    size_t size = (size_t)buffer->count;
    Bytes bytes = {arenaText(arena, size > 0 ? buffer->items : "", size), size};
    ARRAY_FREE(buffer);
    return bytes;
}
