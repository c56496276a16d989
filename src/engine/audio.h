/* Sound effects and music. Without a device, or when muted, every call does nothing. */
#pragma once

#include "base/random.h"
#include "base/table.h"
#include "engine/music.h"

enum { CHANNELS = 16 };

typedef enum SoundUse { SOUND_EFFECT, SOUND_MUSIC } SoundUse;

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
    struct Mix_Chunk *takes[CHANNELS]; /* what each channel last played at a pitch of its own */
    Arena arena;

    Music music;
    Line playing;
} Audio;

void openAudio(Audio *audio, const Files *files, bool mute, Diagnostics *diagnostics);
void closeAudio(Audio *audio);
/* Effects are read again when they are next played. */
void forgetSounds(Audio *audio);

/* `name` may be NULL. `pan` runs from -1, left, to 1, right. */
void playSound(Audio *audio, const char *name, double pan);
/* Call at each tick with the piece that should be looping. NULL is silence. */
void playMusic(Audio *audio, const char *name);
/* Loads the file as play would, without playing it. One that is no sound at all is an error; a
 * sound that cannot be used in this way, such as MP3 music, is a warning. */
void checkSound(Audio *audio, const char *name, SoundUse use);
