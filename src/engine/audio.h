/* Sound effects and music. Effects are decoded on first use, and recent ones are cached; music is
 * streamed (music.h). A file that cannot be played is reported and stays silent. Without a device,
 * or when muted, every call does nothing. */
#pragma once

#include "base/random.h"
#include "base/table.h"
#include "engine/music.h"

enum { SOUND_CHANNELS = 16 };

typedef enum SoundUse { SOUND_EFFECT, SOUND_MUSIC } SoundUse;

typedef struct MusicChoice {
    const char *name; /* NULL is silence */
    bool fighting;    /* with its fight layer */
} MusicChoice;

typedef struct Audio {
    const Files *files;
    Diagnostics *diagnostics;
    bool open;
    bool deviceMissing;                /* sound was wanted, but no device would open */
    double effectsVolume, musicVolume; /* 0 to 1 */
    Random random;

    Table sounds;
    ARRAY(struct Sound *) loaded;
    double loadedSeconds;
    struct Mix_Chunk
        *pitchedChunks[SOUND_CHANNELS]; /* each channel's last pitch-shifted copy of a sound */
    Arena arena;

    Music music;
    Line playing;
} Audio;

void openAudio(Audio *audio, const Files *files, bool mute, Diagnostics *diagnostics);
void closeAudio(Audio *audio);
/* Empties the cache, so that effects are loaded again when they are next played. */
void unloadSounds(Audio *audio);

/* `name` may be NULL. `pan` runs from -1, left, to 1, right. */
void playSound(Audio *audio, const char *name, double pan);
/* Call at each tick with the music that should be looping. */
void playMusic(Audio *audio, MusicChoice choice);
/* Loads the file as the game would, without playing it. A file that is not audio is an error;
 * audio that cannot be used in this way, such as MP3 music, is a warning. */
void checkSound(Audio *audio, const char *name, SoundUse use);
