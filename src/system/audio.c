#include "system/audio.h"

#include <SDL.h>
#include <SDL_mixer.h>

#include "base/geometry.h"
#include "base/point.h"

enum { CHANNELS = 16, FADE_MILLISECONDS = 700, REPEAT_MILLISECONDS = 45 };

typedef struct Sound {
    Mix_Chunk *chunk; /* NULL if it could not be loaded */
    Uint64 lastPlayed;
} Sound;

void openAudio(Audio *audio, const Files *files, bool mute, Diagnostics *diagnostics)
{
    *audio =
        (Audio){.files = files, .diagnostics = diagnostics, .random = seedRandom(0, STREAM_LOOKS)};
    audio->open = !mute && SDL_InitSubSystem(SDL_INIT_AUDIO) == 0 &&
                  Mix_OpenAudio(44100, MIX_DEFAULT_FORMAT, 2, 1024) == 0;
    if (audio->open) {
        Mix_AllocateChannels(CHANNELS);
    }
}

static void dropMusic(Audio *audio)
{
    Mix_HaltMusic();
    Mix_FreeMusic(audio->music);
    audio->music = NULL;
    freeArena(&audio->musicFile);
}

void closeAudio(Audio *audio)
{
    if (audio->open) {
        dropMusic(audio);
        Mix_HaltChannel(-1);
        for (int i = 0; i < audio->loaded.count; i++) {
            Mix_FreeChunk(audio->loaded.items[i]->chunk);
        }
        Mix_CloseAudio();
        Mix_Quit();
    }
    ARRAY_FREE(&audio->loaded);
    freeTable(&audio->sounds);
    freeArena(&audio->arena);
    audio->open = false;
}

static SDL_RWops *openAsset(Audio *audio, const char *name, Arena *arena)
{
    Bytes bytes;
    bool read = readAsset(audio->files, name, arena, &bytes, audio->diagnostics);
    return read ? SDL_RWFromConstMem(bytes.data, (int)bytes.size) : NULL;
}

static void reportUnplayable(Audio *audio, const char *name)
{
    Arena arena = {0};
    const char *path =
        shownPath(audio->files, maxInt(0, findFile(audio->files, name)), name, &arena);
    reportFileError(audio->diagnostics, path, "expected an OGG or WAV sound: %s", Mix_GetError());
    freeArena(&arena);
}

static Sound *soundOf(Audio *audio, const char *name)
{
    Sound *sound = tableGet(&audio->sounds, name);
    if (!sound) {
        Arena file = {0};
        sound = arenaAllocate(&audio->arena, 1, sizeof *sound);
        sound->chunk = Mix_LoadWAV_RW(openAsset(audio, name, &file), 1);
        if (!sound->chunk) {
            reportUnplayable(audio, name);
        }
        freeArena(&file);
        tableSet(&audio->sounds, arenaString(&audio->arena, name), sound);
        ARRAY_PUSH(&audio->loaded, sound);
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
    double loudness = audio->effectsVolume * lerp(0.8, 1, randomFraction(&audio->random));
    pan = clamp(pan, -1, 1) * 0.7;
    Mix_Volume(channel, (int)lround(MIX_MAX_VOLUME * loudness));
    Mix_SetPanning(channel, (Uint8)(255 * fmin(1, 1 - pan)), (Uint8)(255 * fmin(1, 1 + pan)));
    Mix_PlayChannel(channel, sound->chunk, 0);
}

void checkSound(Audio *audio, const char *name)
{
    Arena file = {0};
    Mix_Music *music = audio->open ? Mix_LoadMUS_RW(openAsset(audio, name, &file), 1) : NULL;
    if (audio->open && !music) {
        reportUnplayable(audio, name);
    }
    Mix_FreeMusic(music);
    freeArena(&file);
}

void playMusic(Audio *audio, const char *name)
{
    audio->wanted = formatLine("%s", name ? name : "");
}

void doAudio(Audio *audio)
{
    if (!audio->open) {
        return;
    }
    if (Mix_FadingMusic() == MIX_NO_FADING) {
        Mix_VolumeMusic((int)lround(MIX_MAX_VOLUME * audio->musicVolume));
    }
    if (strcmp(audio->wanted.text, audio->playing.text) == 0 ||
        Mix_FadingMusic() == MIX_FADING_OUT) {
        return;
    }
    if (Mix_PlayingMusic()) {
        Mix_FadeOutMusic(FADE_MILLISECONDS);
        audio->playing = formatLine("?"); /* so that it starts again even if it is wanted back */
        return;
    }
    dropMusic(audio);
    audio->playing = audio->wanted;
    if (*audio->playing.text) {
        audio->music = Mix_LoadMUS_RW(openAsset(audio, audio->playing.text, &audio->musicFile), 1);
        if (!audio->music || Mix_FadeInMusic(audio->music, -1, FADE_MILLISECONDS) != 0) {
            reportUnplayable(audio, audio->playing.text);
        }
    }
}
