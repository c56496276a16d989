/* Each track decodes its file a block at a time into an SDL_AudioStream, which converts it to
 * the device's format, and rewinds at the end to loop. A track has a fade level: that of
 * tracks[0] rises to 1, and the others fall to 0. Starting a track shifts the rest along and
 * closes the oldest. A track's fight layer is decoded even while it is silent, so that it is always
 * on the same beat.
 *
 * Tracks are opened and closed on the main thread, outside the lock, so that the audio thread
 * never waits for a file. */
#include "engine/music.h"

#include <assert.h>

#include "base/geometry.h"
#include "base/point.h"
#include "engine/sound_file.h"

enum { BLOCK_FRAMES = 1024 };

/* The resampler's buffers grow with the ratio of the two rates. */
enum { LOWEST_RATE = 1000, HIGHEST_RATE = 768000 };

#define FADE_SECONDS 1.5
#define FIGHT_RISE_SECONDS 1.5
#define FIGHT_FALL_SECONDS 4.0

struct MusicTrack {
    Arena file;
    SoundFile *sound;
    SDL_AudioStream *converter;
    double level;           /* 0 to 1 */
    MusicTrack *fightLayer; /* may be NULL */
};

/* Decodes until the converter holds that many bytes, rewinding at the end of the file. Returns
 * false if the file gives no samples. */
static bool fillConverter(MusicTrack *track, int bytes)
{
    for (int misses = 0; misses < 2;) {
        if (SDL_AudioStreamAvailable(track->converter) >= bytes) {
            return true;
        }
        Sint32 block[1024];
        int got = readSoundFile(track->sound, block, sizeof block);
        if (got > 0 && SDL_AudioStreamPut(track->converter, block, got) == 0) {
            misses = 0;
        } else {
            rewindSoundFile(track->sound);
            misses++;
        }
    }
    return false;
}

static void closeFile(MusicTrack *track)
{
    if (track) {
        SDL_FreeAudioStream(track->converter);
        closeSoundFile(track->sound);
        freeArena(&track->file);
        free(track);
    }
}

static MusicTrack *openOneFile(const Files *files, const char *name, Diagnostics *diagnostics)
{
    MusicTrack *track = allocate(1, sizeof *track);
    Bytes bytes;
    bool read = readAsset(files, name, &track->file, &bytes, diagnostics);
    track->sound = read ? openSoundFile(bytes) : NULL;
    SoundFormat format = track->sound ? soundFormatOf(track->sound) : (SoundFormat){0};
    if (track->sound && format.rate >= LOWEST_RATE && format.rate <= HIGHEST_RATE) {
        track->converter = SDL_NewAudioStream(format.sample, format.channels, format.rate,
                                              AUDIO_S16SYS, 2, SAMPLE_RATE);
    }
    if (track->sound && track->converter && fillConverter(track, 1)) {
        return track;
    }
    if (read) {
        reportFileError(
            diagnostics, shownPath(files, findFile(files, name), name, &track->file),
            "expected music in Ogg Vorbis or WAV: one stream, not empty, at %d to %d Hz",
            LOWEST_RATE, HIGHEST_RATE);
    }
    closeFile(track);
    return NULL;
}

MusicTrack *openMusicTrack(const Files *files, const char *name, Diagnostics *diagnostics)
{
    MusicTrack *track = openOneFile(files, name, diagnostics);
    Line layer = findVariant(files, name, "fight");
    if (track && *layer.text) {
        track->fightLayer = openOneFile(files, layer.text, diagnostics);
    }
    return track;
}

void closeMusicTrack(MusicTrack *track)
{
    closeFile(track ? track->fightLayer : NULL);
    closeFile(track);
}

/* Returns the number of frames decoded. */
static int decode(MusicTrack *track, Sint16 *samples, int frames)
{
    int bytes = frames * 2 * (int)sizeof *samples;
    fillConverter(track, bytes);
    return maxInt(0, SDL_AudioStreamGet(track->converter, samples, bytes)) / 2 /
           (int)sizeof *samples;
}

/* Fades the layer in or out, and adds it to the sums. */
static void addFightLayer(MusicTrack *layer, bool fighting, double *sums, int frames)
{
    Sint16 samples[2 * BLOCK_FRAMES];
    double step = 1 / (2 * (fighting ? FIGHT_RISE_SECONDS : FIGHT_FALL_SECONDS) * SAMPLE_RATE);
    int count = 2 * decode(layer, samples, frames);
    for (int i = 0; i < count; i++) {
        layer->level = approach(layer->level, fighting, step);
        sums[i] += samples[i] * layer->level;
    }
}

static void mixTrack(const Music *music, MusicTrack *track, Sint16 *out, int frames)
{
    assert(frames <= BLOCK_FRAMES);
    double goal = track == music->tracks[0];
    if (goal == 0 && track->level == 0) {
        return;
    }
    Sint16 samples[2 * BLOCK_FRAMES];
    double layer[2 * BLOCK_FRAMES] = {0};
    int count = 2 * decode(track, samples, frames);
    if (track->fightLayer) {
        addFightLayer(track->fightLayer, music->fighting, layer, frames);
    }
    for (int i = 0; i < count; i++) {
        track->level = approach(track->level, goal, 1 / (2 * FADE_SECONDS * SAMPLE_RATE));
        /* An equal-power cross-fade: the square root keeps the total loudness constant. */
        out[i] = (Sint16)clamp(
            out[i] + (samples[i] + layer[i]) * music->volume * sqrt(track->level), -32768, 32767);
    }
}

void mixMusic(void *music, Uint8 *stream, int bytes)
{
    Music *mix = music;
    int frames = bytes / 2 / (int)sizeof(Sint16);
    SDL_LockMutex(mix->lock);
    for (int i = 0; i < MAX_MUSIC_TRACKS; i++) {
        for (int done = 0; mix->tracks[i] && done < frames; done += BLOCK_FRAMES) {
            mixTrack(mix, mix->tracks[i], (Sint16 *)(void *)stream + 2 * done,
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
    for (int i = 0; i < MAX_MUSIC_TRACKS; i++) {
        closeMusicTrack(music->tracks[i]);
    }
    SDL_DestroyMutex(music->lock);
    *music = (Music){0};
}

void fadeMusicTo(Music *music, MusicTrack *track)
{
    SDL_LockMutex(music->lock);
    MusicTrack *oldest = music->tracks[MAX_MUSIC_TRACKS - 1];
    memmove(music->tracks + 1, music->tracks, (MAX_MUSIC_TRACKS - 1) * sizeof *music->tracks);
    music->tracks[0] = track;
    SDL_UnlockMutex(music->lock);
    closeMusicTrack(oldest);
}

void closeFadedTracks(Music *music)
{
    for (int i = 1; i < MAX_MUSIC_TRACKS; i++) {
        SDL_LockMutex(music->lock);
        MusicTrack *track = music->tracks[i];
        bool faded = track && track->level == 0;
        music->tracks[i] = faded ? NULL : track;
        SDL_UnlockMutex(music->lock);
        closeMusicTrack(faded ? track : NULL);
    }
}

void setMusicVolume(Music *music, double volume)
{
    SDL_LockMutex(music->lock);
    music->volume = volume;
    SDL_UnlockMutex(music->lock);
}

void setMusicFighting(Music *music, bool fighting)
{
    SDL_LockMutex(music->lock);
    music->fighting = fighting;
    SDL_UnlockMutex(music->lock);
}
