#include "engine/audio.h"

#include <SDL_mixer.h>

#include "base/geometry.h"
#include "base/point.h"
#include "engine/host/host.h"
#include "engine/sound_file.h"

enum { REPEAT_MILLISECONDS = 45, FRAME_BYTES = 4 };

/* Effects are kept decoded, at 10 MB a minute. */
enum { MAX_EFFECT_MINUTES = 20 };

/* A short effect is quick to decode again, so only those that were played last are kept. */
enum { SHORT_EFFECT_BYTES = 4 * SAMPLE_RATE * FRAME_BYTES, KEPT_SHORT_BYTES = 2 << 20 };

/* A short sound is played at a slightly random pitch, so that it sounds less repetitive. A long
 * one is probably a tune, and keeps its pitch. */
#define PITCH_SPREAD 0.045
#define LONGEST_VARIED_SECONDS 1.5

typedef struct Sound {
    Mix_Chunk *chunk; /* NULL if it could not be loaded, or is not loaded */
    bool loaded;
    double seconds; /* its part of Audio.loadedSeconds */
    Uint64 lastPlayed;
} Sound;

void openAudio(Audio *audio, const Files *files, bool mute, Diagnostics *diagnostics)
{
    *audio = (Audio){
        .files = files, .diagnostics = diagnostics, .random = seedRandom(0, STREAM_COSMETIC)};
    /* A browser mixes between frames, so its buffer must outlast a slow one. */
    int bufferFrames = isInBrowser() ? 2048 : 1024;
    audio->open = !mute && SDL_InitSubSystem(SDL_INIT_AUDIO) == 0 &&
                  Mix_OpenAudioDevice(SAMPLE_RATE, AUDIO_S16SYS, 2, bufferFrames, NULL, 0) == 0;
    audio->deviceMissing = !mute && !audio->open;
    if (audio->open) {
        Mix_AllocateChannels(SOUND_CHANNELS);
        initMusic(&audio->music);
        Mix_HookMusic(mixMusic, &audio->music);
    }
}

void unloadSounds(Audio *audio)
{
    for (int i = 0; i < audio->loaded.count; i++) {
        Mix_FreeChunk(audio->loaded.items[i]->chunk);
    }
    for (int channel = 0; channel < SOUND_CHANNELS; channel++) {
        Mix_FreeChunk(audio->pitchedChunks[channel]);
        audio->pitchedChunks[channel] = NULL;
    }
    ARRAY_FREE(&audio->loaded);
    audio->loadedSeconds = 0;
    freeTable(&audio->sounds);
    freeArena(&audio->arena);
}

void closeAudio(Audio *audio)
{
    unloadSounds(audio);
    if (audio->open) {
        Mix_HookMusic(NULL, NULL);
        freeMusic(&audio->music);
        Mix_CloseAudio();
        Mix_Quit();
    }
    audio->open = false;
}

/* Counts the sound against the limit on decoded effects. It uses the length in the header, since
 * a small file can decode to gigabytes. */
static bool reserveEffectTime(Audio *audio, Bytes bytes, const char *path, Diagnostics *diagnostics)
{
    SoundFile *sound = openSoundFile(bytes);
    double seconds = audio->loadedSeconds + (sound ? soundFormatOf(sound).seconds : 0);
    closeSoundFile(sound);
    if (seconds > 60 * MAX_EFFECT_MINUTES) {
        reportWarning(diagnostics, (Place){&(Source){.path = path}, 1, 1},
                      "the sound is not played: effects would pass the limit of %d minutes in all",
                      MAX_EFFECT_MINUTES);
        return false;
    }
    audio->loadedSeconds = seconds;
    return true;
}

static Mix_Chunk *decodeEffect(Bytes bytes, const char *path, Diagnostics *diagnostics)
{
    /* Closed here, since SDL_mixer forgets to when the file is very short. */
    SDL_RWops *stream = SDL_RWFromConstMem(bytes.data, (int)bytes.size);
    Mix_Chunk *chunk = Mix_LoadWAV_RW(stream, 0);
    if (stream) {
        SDL_RWclose(stream);
    }
    if (!chunk) {
        reportFileError(diagnostics, path, "expected an OGG or WAV sound: %s", Mix_GetError());
    }
    return chunk;
}

static Mix_Chunk *loadChunk(Audio *audio, const char *name, Diagnostics *diagnostics)
{
    Arena file = {0};
    Bytes bytes;
    Mix_Chunk *chunk = NULL;
    if (readAsset(audio->files, name, &file, &bytes, diagnostics)) {
        const char *path = shownPath(audio->files, findFile(audio->files, name), name, &file);
        if (reserveEffectTime(audio, bytes, path, diagnostics)) {
            chunk = decodeEffect(bytes, path, diagnostics);
        }
    }
    freeArena(&file);
    return chunk;
}

/* A copy resampled to the new pitch by linear interpolation. NULL if there is no memory for it. */
static Mix_Chunk *repitch(const Mix_Chunk *chunk, double pitch)
{
    const Sint16 *from = (const Sint16 *)(const void *)chunk->abuf;
    int last = (int)(chunk->alen / FRAME_BYTES) - 1;
    int frames = (int)(last / pitch);
    Mix_Chunk *pitched = Mix_QuickLoad_RAW(NULL, (Uint32)frames * FRAME_BYTES);
    Sint16 *to = pitched ? SDL_malloc(pitched->alen) : NULL;
    if (!to) {
        Mix_FreeChunk(pitched);
        return NULL;
    }
    pitched->abuf = (Uint8 *)to;
    pitched->allocated = true; /* so that Mix_FreeChunk() frees the samples too */
    for (int frame = 0; frame < frames; frame++) {
        int before = (int)(frame * pitch);
        for (int side = 0; side < 2; side++) {
            to[2 * frame + side] = (Sint16)lerp(
                from[2 * before + side], from[2 * before + 2 + side], frame * pitch - before);
        }
    }
    return pitched;
}

static void freeFinishedPitchedChunks(Audio *audio)
{
    for (int channel = 0; channel < SOUND_CHANNELS; channel++) {
        if (audio->pitchedChunks[channel] && !Mix_Playing(channel)) {
            Mix_FreeChunk(audio->pitchedChunks[channel]);
            audio->pitchedChunks[channel] = NULL;
        }
    }
}

/* The channel must be free. */
static Mix_Chunk *varyPitch(Audio *audio, Mix_Chunk *chunk, int channel)
{
    if (chunk->alen <= 16 * FRAME_BYTES ||
        chunk->alen >= LONGEST_VARIED_SECONDS * SAMPLE_RATE * FRAME_BYTES) {
        return chunk;
    }
    freeFinishedPitchedChunks(audio);
    audio->pitchedChunks[channel] =
        repitch(chunk, 1 + PITCH_SPREAD * (2 * randomFraction(&audio->random) - 1));
    return audio->pitchedChunks[channel];
}

static bool isPlaying(const Mix_Chunk *chunk)
{
    for (int channel = 0; channel < SOUND_CHANNELS; channel++) {
        if (Mix_Playing(channel) && Mix_GetChunk(channel) == chunk) {
            return true;
        }
    }
    return false;
}

/* Returns false if there is no need, or all of them are playing. */
static bool unloadOldestShortSound(Audio *audio)
{
    Sound *oldest = NULL;
    size_t bytes = 0;
    for (int i = 0; i < audio->loaded.count; i++) {
        Sound *sound = audio->loaded.items[i];
        if (sound->chunk && sound->chunk->alen <= SHORT_EFFECT_BYTES) {
            bytes += sound->chunk->alen;
            if ((!oldest || sound->lastPlayed < oldest->lastPlayed) && !isPlaying(sound->chunk)) {
                oldest = sound;
            }
        }
    }
    if (!oldest || bytes <= KEPT_SHORT_BYTES) {
        return false;
    }
    Mix_FreeChunk(oldest->chunk);
    audio->loadedSeconds -= oldest->seconds;
    *oldest = (Sound){.lastPlayed = oldest->lastPlayed};
    return true;
}

static Sound *soundOf(Audio *audio, const char *name)
{
    Sound *sound = tableGet(&audio->sounds, name);
    if (!sound) {
        sound = arenaAllocate(&audio->arena, 1, sizeof *sound);
        tableSet(&audio->sounds, arenaString(&audio->arena, name), sound);
        ARRAY_PUSH(&audio->loaded, sound);
    }
    if (!sound->loaded && hasArrived(audio->files, name)) {
        while (unloadOldestShortSound(audio)) {
        }
        double before = audio->loadedSeconds;
        sound->chunk = loadChunk(audio, name, audio->diagnostics);
        sound->seconds = audio->loadedSeconds - before;
        sound->loaded = true;
    }
    return sound;
}

void playSound(Audio *audio, const char *name, double pan)
{
    Sound *sound = audio->open && name ? soundOf(audio, name) : NULL;
    int channel = sound ? Mix_GroupAvailable(-1) : -1;
    /* Copies that start together add up, and would clip. */
    if (channel < 0 || !sound->chunk ||
        SDL_GetTicks64() < sound->lastPlayed + REPEAT_MILLISECONDS) {
        return;
    }
    sound->lastPlayed = SDL_GetTicks64();
    /* Different sounds add up too, so play more quietly when many are playing. */
    double loudness = audio->effectsVolume * lerp(0.8, 1, randomFraction(&audio->random)) /
                      sqrt(1 + 0.5 * Mix_Playing(-1));
    pan = clamp(pan, -1, 1) * 0.7;
    Mix_Volume(channel, (int)lround(MIX_MAX_VOLUME * loudness));
    Mix_SetPanning(channel, (Uint8)(255 * fmin(1, 1 - pan)), (Uint8)(255 * fmin(1, 1 + pan)));
    Mix_PlayChannel(channel, varyPitch(audio, sound->chunk, channel), 0);
}

/* True for a sound in any format that SDL_mixer knows, even one that the game cannot play. */
static bool isSoundFile(const Files *files, const char *name)
{
    Diagnostics ignored = {0};
    Bytes bytes;
    Mix_Music *stream = readAsset(files, name, &ignored.arena, &bytes, &ignored)
                            ? Mix_LoadMUS_RW(SDL_RWFromConstMem(bytes.data, (int)bytes.size), 1)
                            : NULL;
    bool known = stream != NULL;
    Mix_FreeMusic(stream);
    freeDiagnostics(&ignored);
    return known;
}

void checkSound(Audio *audio, const char *name, SoundUse use)
{
    if (!audio->open || !hasArrived(audio->files, name)) {
        return;
    }
    Diagnostics problems = {0};
    if (use == SOUND_MUSIC) {
        closeMusicTrack(openMusicTrack(audio->files, name, &problems));
    } else {
        Mix_FreeChunk(loadChunk(audio, name, &problems));
    }
    if (problems.errors > 0 && isSoundFile(audio->files, name)) {
        const Diagnostic *problem = &problems.list.items[0];
        reportWarning(audio->diagnostics, (Place){&(Source){.path = problem->path}, 1, 1},
                      "this will be silent: %s", problem->message);
        freeDiagnostics(&problems);
    }
    moveDiagnostics(audio->diagnostics, &problems);
}

/* Asks for both of its files at once. */
static bool hasMusicArrived(const Files *files, const char *name)
{
    Line layer = findVariant(files, name, "fight");
    bool hasLayer = !*layer.text || hasArrived(files, layer.text);
    return hasArrived(files, name) && hasLayer;
}

void playMusic(Audio *audio, MusicChoice choice)
{
    if (!audio->open) {
        return;
    }
    const char *name = choice.name;
    setMusicVolume(&audio->music, audio->musicVolume);
    setMusicFighting(&audio->music, choice.fighting);
    closeFadedTracks(&audio->music);
    if (strcmp(audio->playing.text, name ? name : "") != 0 &&
        (!name || hasMusicArrived(audio->files, name))) {
        audio->playing = formatLine("%s", name ? name : "");
        fadeMusicTo(&audio->music,
                    name ? openMusicTrack(audio->files, name, audio->diagnostics) : NULL);
    }
}
