/* Samples from an Ogg Vorbis or WAV file in memory, in the file's own format. Needs no device. */
#pragma once

#include <SDL.h>

#include "data/files/disk.h"

typedef struct SoundFile SoundFile;

typedef struct SoundFormat {
    SDL_AudioFormat sample;
    Uint8 channels;
    int rate;       /* 0 for a chain of Ogg streams, whose formats may differ */
    double seconds; /* the whole file's length */
} SoundFormat;

/* Borrows the bytes. NULL if they are in neither format. */
SoundFile *openSoundFile(Bytes bytes);
/* `sound` may be NULL. */
void closeSoundFile(SoundFile *sound);

SoundFormat soundFormatOf(const SoundFile *sound);
/* Reads whole frames, and returns their size in bytes: 0 at the end. */
int readSoundFile(SoundFile *sound, void *buffer, int size);
void rewindSoundFile(SoundFile *sound);
