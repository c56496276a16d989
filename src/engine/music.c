#include "engine/music.h"

#include "base/geometry.h"
#include "base/point.h"
#include "engine/sound_file.h"

enum { BLOCK_FRAMES = 1024 };

/* The resampler's buffers grow with the ratio of the two rates. */
enum { LOWEST_RATE = 1000, HIGHEST_RATE = 768000 };

#define FADE_SECONDS 1.5

struct Deck {
    Arena file;
    SoundFile *sound;
    SDL_AudioStream *converter;
    double level; /* 0 to 1 */
};

/* Tops up the converter to that many bytes, going on from the start at the end of the file. Returns
 * false if the file gives nothing. */
static bool fillConverter(Deck *deck, int bytes)
{
    for (int misses = 0; misses < 2;) {
        if (SDL_AudioStreamAvailable(deck->converter) >= bytes) {
            return true;
        }
        Sint32 block[1024];
        int got = readSoundFile(deck->sound, block, sizeof block);
        if (got > 0 && SDL_AudioStreamPut(deck->converter, block, got) == 0) {
            misses = 0;
        } else {
            rewindSoundFile(deck->sound);
            misses++;
        }
    }
    return false;
}

Deck *openDeck(const Files *files, const char *name, Diagnostics *diagnostics)
{
    Deck *deck = allocate(1, sizeof *deck);
    Bytes bytes;
    bool read = readAsset(files, name, &deck->file, &bytes, diagnostics);
    deck->sound = read ? openSoundFile(bytes) : NULL;
    SoundFormat format = deck->sound ? soundFormatOf(deck->sound) : (SoundFormat){0};
    if (format.rate >= LOWEST_RATE && format.rate <= HIGHEST_RATE) {
        deck->converter = SDL_NewAudioStream(format.sample, format.channels, format.rate,
                                             AUDIO_S16SYS, 2, SAMPLE_RATE);
    }
    if (deck->converter && fillConverter(deck, 1)) {
        return deck;
    }
    if (read) {
        reportFileError(
            diagnostics, shownPath(files, findFile(files, name), name, &deck->file),
            "expected music in Ogg Vorbis or WAV: one stream, not empty, at %d to %d Hz",
            LOWEST_RATE, HIGHEST_RATE);
    }
    closeDeck(deck);
    return NULL;
}

void closeDeck(Deck *deck)
{
    if (deck) {
        SDL_FreeAudioStream(deck->converter);
        closeSoundFile(deck->sound);
        freeArena(&deck->file);
        free(deck);
    }
}

/* Returns the frames that it could get. */
static int decode(Deck *deck, Sint16 *samples, int frames)
{
    int bytes = frames * 2 * (int)sizeof *samples;
    fillConverter(deck, bytes);
    return maxInt(0, SDL_AudioStreamGet(deck->converter, samples, bytes)) / 2 /
           (int)sizeof *samples;
}

static void mixDeck(Deck *deck, double goal, double volume, Sint16 *out, int frames)
{
    Sint16 samples[2 * BLOCK_FRAMES];
    int count = goal > 0 || deck->level > 0 ? 2 * decode(deck, samples, frames) : 0;
    for (int i = 0; i < count; i++) {
        deck->level = approach(deck->level, goal, 1 / (2 * FADE_SECONDS * SAMPLE_RATE));
        /* By the root, so that two pieces together are as loud as one. */
        out[i] = (Sint16)clamp(out[i] + samples[i] * volume * sqrt(deck->level), -32768, 32767);
    }
}

void mixMusic(void *music, Uint8 *stream, int bytes)
{
    Music *mix = music;
    int frames = bytes / 2 / (int)sizeof(Sint16);
    SDL_LockMutex(mix->lock);
    for (int i = 0; i < MUSIC_DECKS; i++) {
        for (int done = 0; mix->decks[i] && done < frames; done += BLOCK_FRAMES) {
            mixDeck(mix->decks[i], i == 0, mix->volume, (Sint16 *)(void *)stream + 2 * done,
                    minInt(BLOCK_FRAMES, frames - done));
        }
    }
    SDL_UnlockMutex(mix->lock);
}

void initMusic(Music *music)
{
    *music = (Music){.lock = SDL_CreateMutex()};
}

void freeMusic(Music *music)
{
    for (int i = 0; i < MUSIC_DECKS; i++) {
        closeDeck(music->decks[i]);
    }
    SDL_DestroyMutex(music->lock);
    *music = (Music){0};
}

void fadeMusicTo(Music *music, Deck *deck)
{
    SDL_LockMutex(music->lock);
    Deck *oldest = music->decks[MUSIC_DECKS - 1];
    memmove(music->decks + 1, music->decks, (MUSIC_DECKS - 1) * sizeof *music->decks);
    music->decks[0] = deck;
    SDL_UnlockMutex(music->lock);
    closeDeck(oldest);
}

void setMusicVolume(Music *music, double volume)
{
    SDL_LockMutex(music->lock);
    music->volume = volume;
    SDL_UnlockMutex(music->lock);
}
