#include "system/music.h"

#define OV_EXCLUDE_STATIC_CALLBACKS
#include <vorbis/vorbisfile.h>

#include "base/geometry.h"
#include "base/point.h"

enum { BLOCK_FRAMES = 1024 };

#define FADE_SECONDS 1.5

struct Deck {
    Arena file;
    SDL_RWops *source;
    OggVorbis_File vorbis;
    SDL_AudioStream *converter;
    double level; /* 0 to 1 */
};

static size_t readSource(void *into, size_t size, size_t count, void *source)
{
    return SDL_RWread(source, into, size, count);
}

static int seekSource(void *source, ogg_int64_t offset, int whence)
{
    return SDL_RWseek(source, offset, whence) < 0 ? -1 : 0;
}

static long tellSource(void *source)
{
    return (long)SDL_RWtell(source);
}

Deck *openDeck(const Files *files, const char *name, Diagnostics *diagnostics)
{
    Deck *deck = allocate(1, sizeof *deck);
    Bytes bytes;
    bool read = readAsset(files, name, &deck->file, &bytes, diagnostics);
    deck->source = read ? SDL_RWFromConstMem(bytes.data, (int)bytes.size) : NULL;
    ov_callbacks callbacks = {readSource, seekSource, NULL, tellSource};
    if (deck->source && ov_open_callbacks(deck->source, &deck->vorbis, NULL, 0, callbacks) == 0 &&
        ov_streams(&deck->vorbis) == 1) {
        const vorbis_info *info = ov_info(&deck->vorbis, 0);
        deck->converter = SDL_NewAudioStream(AUDIO_S16SYS, (Uint8)info->channels, (int)info->rate,
                                             AUDIO_S16SYS, 2, SAMPLE_RATE);
    }
    if (deck->converter) {
        return deck;
    }
    if (read) {
        reportFileError(diagnostics, shownPath(files, findFile(files, name), name, &deck->file),
                        "expected music in Ogg Vorbis");
    }
    closeDeck(deck);
    return NULL;
}

void closeDeck(Deck *deck)
{
    if (deck) {
        SDL_FreeAudioStream(deck->converter);
        ov_clear(&deck->vorbis);
        if (deck->source) {
            SDL_RWclose(deck->source);
        }
        freeArena(&deck->file);
        free(deck);
    }
}

/* At the end it goes straight on from the start. Returns the frames that it could get. */
static int decode(Deck *deck, Sint16 *samples, int frames)
{
    int bytes = frames * 2 * (int)sizeof *samples;
    for (int misses = 0; SDL_AudioStreamAvailable(deck->converter) < bytes && misses < 2;) {
        char block[4096];
        long got = ov_read(&deck->vorbis, block, sizeof block, SDL_BYTEORDER == SDL_BIG_ENDIAN, 2,
                           1, NULL);
        if (got > 0 && SDL_AudioStreamPut(deck->converter, block, (int)got) == 0) {
            misses = 0;
        } else {
            ov_pcm_seek(&deck->vorbis, 0);
            misses++;
        }
    }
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
