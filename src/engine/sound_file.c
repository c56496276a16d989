/* Vorbis is decoded as it is read. A WAV is decoded whole when it is opened. */
#include "engine/sound_file.h"

#define OV_EXCLUDE_STATIC_CALLBACKS
#include <vorbis/vorbisfile.h>

#include "base/geometry.h"
#include "base/point.h"

struct SoundFile {
    SoundFormat format;
    SDL_RWops *source;
    OggVorbis_File vorbis;
    Uint8 *wave; /* NULL for Vorbis */
    int waveSize, wavePosition;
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

static int frameSize(SoundFormat format)
{
    return SDL_AUDIO_BITSIZE(format.sample) / 8 * format.channels;
}

static bool openVorbis(SoundFile *sound)
{
    ov_callbacks callbacks = {readSource, seekSource, NULL, tellSource};
    if (ov_open_callbacks(sound->source, &sound->vorbis, NULL, 0, callbacks) != 0) {
        return false;
    }
    const vorbis_info *info = ov_info(&sound->vorbis, 0);
    sound->format = (SoundFormat){AUDIO_S16SYS, (Uint8)info->channels,
                                  ov_streams(&sound->vorbis) == 1 ? (int)info->rate : 0,
                                  fmax(0, ov_time_total(&sound->vorbis, -1))};
    return true;
}

static bool openWave(SoundFile *sound)
{
    SDL_AudioSpec spec;
    Uint32 size = 0;
    if (!SDL_LoadWAV_RW(sound->source, 0, &spec, &sound->wave, &size) || size == 0) {
        return false;
    }
    sound->waveSize = (int)size;
    sound->format =
        (SoundFormat){.sample = spec.format, .channels = spec.channels, .rate = spec.freq};
    sound->format.seconds = (double)size / frameSize(sound->format) / spec.freq;
    return true;
}

SoundFile *openSoundFile(Bytes bytes)
{
    SoundFile *sound = allocate(1, sizeof *sound);
    sound->source = SDL_RWFromConstMem(bytes.data, (int)bytes.size);
    bool isWave = bytes.size >= 4 && memcmp(bytes.data, "RIFF", 4) == 0;
    if (sound->source && (isWave ? openWave(sound) : openVorbis(sound))) {
        return sound;
    }
    closeSoundFile(sound);
    return NULL;
}

void closeSoundFile(SoundFile *sound)
{
    if (sound) {
        SDL_FreeWAV(sound->wave);
        ov_clear(&sound->vorbis);
        if (sound->source) {
            SDL_RWclose(sound->source);
        }
        free(sound);
    }
}

SoundFormat soundFormatOf(const SoundFile *sound)
{
    return sound->format;
}

static int readWave(SoundFile *sound, void *buffer, int size)
{
    size = minInt(size, sound->waveSize - sound->wavePosition);
    size -= size % frameSize(sound->format);
    memcpy(buffer, sound->wave + sound->wavePosition, (size_t)size);
    sound->wavePosition += size;
    return size;
}

static int readVorbis(SoundFile *sound, void *buffer, int size)
{
    long got = OV_HOLE; /* a damaged page, which the next read steps over */
    while (got == OV_HOLE) {
        got = ov_read(&sound->vorbis, buffer, size, SDL_BYTEORDER == SDL_BIG_ENDIAN, 2, 1, NULL);
    }
    return maxInt(0, (int)got);
}

int readSoundFile(SoundFile *sound, void *buffer, int size)
{
    return sound->wave ? readWave(sound, buffer, size) : readVorbis(sound, buffer, size);
}

void rewindSoundFile(SoundFile *sound)
{
    if (sound->wave) {
        sound->wavePosition = 0;
    } else {
        ov_pcm_seek(&sound->vorbis, 0);
    }
}
