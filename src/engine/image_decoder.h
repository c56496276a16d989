/* Decodes one image on another thread, so that a large one does not hold up a frame. */
#pragma once

#include "engine/image_file.h"

/* It must not be moved between the start and the finish. */
typedef struct ImageDecoder {
    Bytes bytes;      /* borrowed until the finish */
    const char *path; /* likewise */
    SDL_Thread *thread;
    SDL_atomic_t done;
    SDL_Surface *surface;
    Diagnostics problems;
} ImageDecoder;

void startDecoding(ImageDecoder *decoder, Bytes bytes, const char *path);
bool isDecoded(ImageDecoder *decoder);
/* Waits if it has to, and then gives what decodeImage() would. */
SDL_Surface *finishDecoding(ImageDecoder *decoder, Diagnostics *diagnostics);
