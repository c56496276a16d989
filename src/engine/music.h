/* Looping music that cross-fades. SDL_mixer plays only one piece at a time, so this reads the
 * files itself, as the sound device asks for it. */
#pragma once

#include <SDL.h>

#include "data/files/files.h"

enum { SAMPLE_RATE = 44100, MUSIC_DECKS = 3 };

typedef struct Deck Deck;

/* Shared with the sound device's thread. It must not be moved while it is hooked up. */
typedef struct Music {
    SDL_mutex *lock;
    Deck *decks[MUSIC_DECKS]; /* the first fades in, and the others out; any may be NULL */
    double volume;
} Music;

/* NULL, with the reason reported, if the file cannot be played. */
Deck *openDeck(const Files *files, const char *name, Diagnostics *diagnostics);
void closeDeck(Deck *deck);

void initMusic(Music *music);
void freeMusic(Music *music);
/* Takes the deck, and fades to it. NULL fades to silence. */
void fadeMusicTo(Music *music, Deck *deck);
void setMusicVolume(Music *music, double volume);
/* Adds the music to 16-bit stereo at SAMPLE_RATE. */
void mixMusic(void *music, Uint8 *stream, int bytes);
