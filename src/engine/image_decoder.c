#include "engine/image_decoder.h"

static int decodeOnThread(void *context)
{
    ImageDecoder *decoder = context;
    decoder->surface = decodeImage(decoder->bytes, decoder->path, &decoder->problems);
    SDL_AtomicSet(&decoder->done, true);
    return 0;
}

void startDecoding(ImageDecoder *decoder, Bytes bytes, const char *path)
{
    *decoder = (ImageDecoder){.bytes = bytes, .path = path};
    decoder->thread = SDL_CreateThread(decodeOnThread, "image", decoder);
    if (!decoder->thread) {
        decodeOnThread(decoder); /* no thread could be started, so decode it here */
    }
}

bool isDecoded(ImageDecoder *decoder)
{
    return SDL_AtomicGet(&decoder->done);
}

SDL_Surface *finishDecoding(ImageDecoder *decoder, Diagnostics *diagnostics)
{
    SDL_WaitThread(decoder->thread, NULL);
    SDL_Surface *surface = decoder->surface;
    moveDiagnostics(diagnostics, &decoder->problems);
    freeDiagnostics(&decoder->problems);
    *decoder = (ImageDecoder){0};
    return surface;
}
