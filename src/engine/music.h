/* Looping music with cross-fades. SDL_mixer plays only one track at a time, so this module
 * decodes and mixes the tracks itself, in a callback on the audio thread. */
#pragma once

#include <SDL.h>

#include "data/files/files.h"

enum { SAMPLE_RATE = 44100, MAX_MUSIC_TRACKS = 3 };

typedef struct MusicTrack MusicTrack;

/* Shared with the audio thread, under `lock`. It must not be moved while mixMusic() is installed
 * as the callback. */
typedef struct Music {
    SDL_mutex *lock;
    MusicTrack
        *tracks[MAX_MUSIC_TRACKS]; /* the first fades in, and the others out; any may be NULL */
    double volume;
    bool fighting; /* the tracks' fight layers fade in while it is set */
} Music;

/* NULL, with the reason reported, if the file cannot be played. Its variant "fight" (see
 * findVariant()), if it has one, is a layer that plays in step with it. */
MusicTrack *openMusicTrack(const Files *files, const char *name, Diagnostics *diagnostics);
void closeMusicTrack(MusicTrack *track);

void initMusic(Music *music);
void freeMusic(Music *music);
/* Takes ownership of the track, and fades to it. NULL fades to silence. */
void fadeMusicTo(Music *music, MusicTrack *track);
/* Frees the tracks that have faded out. */
void closeFadedTracks(Music *music);
void setMusicVolume(Music *music, double volume);
void setMusicFighting(Music *music, bool fighting);
/* Adds the music to 16-bit stereo at SAMPLE_RATE. */
void mixMusic(void *music, Uint8 *stream, int bytes);
