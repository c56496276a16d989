/* Sound effects and music. Without a device, or when muted, every call does nothing. */
#pragma once

#include "base/random.h"
#include "base/table.h"
#include "content/files.h"

typedef struct Audio {
    const Files *files;
    Diagnostics *diagnostics;
    bool open;
    double effectsVolume, musicVolume; /* 0 to 1 */
    Random random;

    Table sounds;
    ARRAY(struct Sound *) loaded;
    Arena arena;

    Line wanted; /* the piece that should be playing */
    Line playing;
    struct _Mix_Music *music; /* NOLINT(bugprone-reserved-identifier): SDL_mixer's name */
    Arena musicFile;
} Audio;

void openAudio(Audio *audio, const Files *files, bool mute, Diagnostics *diagnostics);
void closeAudio(Audio *audio);
/* Call at each tick. */
void doAudio(Audio *audio);

/* `name` may be NULL. `pan` runs from -1, left, to 1, right. */
void playSound(Audio *audio, const char *name, double pan);
/* Loops it, once whatever was playing has faded. NULL is silence. */
void playMusic(Audio *audio, const char *name);
/* Reports a file that cannot be played, without playing it. */
void checkSound(Audio *audio, const char *name);
