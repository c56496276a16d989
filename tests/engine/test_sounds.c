/* WAV music, and what a check says of sounds and fonts that play cannot use. */
#include "support/fixture.h"

#include <SDL_mixer.h>

#include "engine/audio.h"
#include "engine/fonts.h"

typedef struct Wave {
    int rate, channels, bits, frames;
} Wave;

/* Every sample is half of full scale. */
static void writeWave(Fixture *fixture, const char *name, Wave wave)
{
    Uint32 sampleSize = (Uint32)wave.bits / 8;
    Uint32 frameSize = sampleSize * (Uint32)wave.channels;
    Uint32 size = frameSize * (Uint32)wave.frames;
    SDL_RWops *file = SDL_RWFromFile(writeTestFile(fixture, name, "").text, "wb");
    SDL_RWwrite(file, "RIFF", 4, 1);
    SDL_WriteLE32(file, 36 + size);
    SDL_RWwrite(file, "WAVEfmt \20\0\0\0\1\0", 14, 1);
    SDL_WriteLE16(file, (Uint16)wave.channels);
    SDL_WriteLE32(file, (Uint32)wave.rate);
    SDL_WriteLE32(file, (Uint32)wave.rate * frameSize);
    SDL_WriteLE16(file, (Uint16)frameSize);
    SDL_WriteLE16(file, (Uint16)wave.bits);
    SDL_RWwrite(file, "data", 4, 1);
    SDL_WriteLE32(file, size);
    for (Uint32 i = 1; i <= size; i++) {
        SDL_WriteU8(file, wave.bits == 8 ? 0xc0 : i % sampleSize == 0 ? 0x40 : 0);
    }
    SDL_RWclose(file);
}

static Bytes gameFile(Fixture *fixture, const char *name, Arena *arena)
{
    Bytes bytes;
    assert_true(readDiskFile(formatLine("%s/%s", SOURCE_FOLDER, name).text, MAX_DATA_BYTES, arena,
                             &bytes, &fixture->diagnostics));
    return bytes;
}

static void wavMusicPlaysAndLoopsInEachFormat(void **state)
{
    Fixture *fixture = *state;
    const Wave waves[] = {{22050, 1, 16, 3001},
                          {44100, 2, 16, 1},
                          {8000, 1, 8, 999},
                          {48000, 2, 24, 5000},
                          {44100, 1, 32, 77}};
    for (int i = 0; i < COUNT_OF(waves); i++) {
        writeWave(fixture, formatLine("sound/%d.wav", i).text, waves[i]);
    }
    for (int i = 0; i < COUNT_OF(waves); i++) {
        Music music;
        initMusic(&music);
        setMusicVolume(&music, 1);
        fadeMusicTo(&music,
                    openMusicTrack(needContent(fixture)->files, formatLine("sound/%d.wav", i).text,
                                   &fixture->diagnostics));
        Sint16 samples[SAMPLE_RATE / 5];
        for (int tenth = 0; tenth < 17; tenth++) {
            memset(samples, 0, sizeof samples);
            mixMusic(&music, (Uint8 *)samples, (int)sizeof samples);
        }
        freeMusic(&music);
        for (int j = 0; j < COUNT_OF(samples); j++) {
            assert_in_range(samples[j], 15000, 18500);
        }
    }
}

/* Returns the number of problems so far. */
static int check(Fixture *fixture, const char *name, SoundUse use)
{
    SDL_setenv("SDL_AUDIODRIVER", "dummy", true);
    Audio audio;
    openAudio(&audio, needContent(fixture)->files, false, &fixture->diagnostics);
    assert_true(audio.open);
    checkSound(&audio, name, use);
    closeAudio(&audio);
    SDL_Quit();
    return fixture->diagnostics.list.count;
}

static void aSoundThatCannotBeMusicIsAWarningAndAnyOtherFileAnError(void **state)
{
    Fixture *fixture = *state;
    writeWave(fixture, "sound/good.wav", (Wave){22050, 1, 16, 3000});
    writeWave(fixture, "sound/slow.wav", (Wave){500, 1, 16, 100});
    writeTestFile(fixture, "sound/text.wav", "RIFF, and then no sound at all");
    assert_int_equal(check(fixture, "sound/good.wav", SOUND_MUSIC), 0);
    assert_int_equal(check(fixture, "sound/good.wav", SOUND_EFFECT), 0);
    assert_int_equal(check(fixture, "sound/slow.wav", SOUND_EFFECT), 0);
    assert_int_equal(check(fixture, "sound/slow.wav", SOUND_MUSIC), 1);
    expectDiagnostic(fixture, "slow.wav:1:1: warning: this will be silent: expected music");
    assert_int_equal(fixture->diagnostics.errors, 0);
    check(fixture, "sound/text.wav", SOUND_MUSIC);
    expectDiagnostic(fixture, "text.wav:1:1: error: expected music");
}

static void anEffectPastTheLimitIsNotDecoded(void **state)
{
    Fixture *fixture = *state;
    writeWave(fixture, "sound/long.wav", (Wave){1, 1, 8, 20 * 60 + 1});
    check(fixture, "sound/long.wav", SOUND_EFFECT);
    expectDiagnostic(fixture, "long.wav:1:1: warning: the sound is not played");
    assert_int_equal(fixture->diagnostics.errors, 0);
}

static void onlyRecentShortEffectsStayDecodedAndNoneIsCutOff(void **state)
{
    enum { COUNT = 10, SECONDS = 3 };
    Fixture *fixture = *state;
    for (int i = 0; i < COUNT; i++) {
        writeWave(fixture, formatLine("sound/%d.wav", i).text, (Wave){4410, 1, 8, SECONDS * 4410});
    }
    SDL_setenv("SDL_AUDIODRIVER", "dummy", true);
    Audio audio;
    openAudio(&audio, needContent(fixture)->files, false, &fixture->diagnostics);
    SDL_Delay(50); /* no sound plays in the first moments of SDL's clock */
    for (int i = 0; i < COUNT; i++) {
        playSound(&audio, formatLine("sound/%d.wav", i).text, 0);
        Mix_Pause(-1);
        assert_int_equal(Mix_Playing(-1), i + 1);
    }
    unloadSounds(&audio);
    for (int i = 0; i <= COUNT; i++) {
        SDL_Delay(i == COUNT ? 50 : 0);
        playSound(&audio, formatLine("sound/%d.wav", i % COUNT).text, 0);
        assert_int_equal(Mix_Playing(-1), 1);
        Mix_HaltChannel(-1);
        assert_true(audio.loadedSeconds < 7.5 * SECONDS);
    }
    closeAudio(&audio);
    SDL_Quit();
}

static void aTrackIsClosedOnceItHasFadedOut(void **state)
{
    Fixture *fixture = *state;
    writeWave(fixture, "sound/a.wav", (Wave){44100, 2, 16, 1000});
    Music music;
    initMusic(&music);
    fadeMusicTo(&music,
                openMusicTrack(needContent(fixture)->files, "sound/a.wav", &fixture->diagnostics));
    Sint16 samples[SAMPLE_RATE / 5] = {0};
    mixMusic(&music, (Uint8 *)samples, (int)sizeof samples);
    fadeMusicTo(&music, NULL);
    closeFadedTracks(&music);
    assert_non_null(music.tracks[1]);
    mixMusic(&music, (Uint8 *)samples, (int)sizeof samples);
    mixMusic(&music, (Uint8 *)samples, (int)sizeof samples);
    closeFadedTracks(&music);
    assert_null(music.tracks[1]);
    freeMusic(&music);
}

static void aFontWithDamagedGlyphsIsAWarning(void **state)
{
    Fixture *fixture = *state;
    Arena arena = {0};
    Bytes font = gameFile(fixture, "fonts/text.ttf", &arena);
    Uint8 *damaged = arenaCopy(&arena, font.data, font.size, 1);
    const Uint8 *table = damaged + 12;
    while (memcmp(table, "glyf", 4) != 0) {
        table += 16;
    }
    Uint32 span[2]; /* the table's offset and length */
    memcpy(span, table + 8, sizeof span);
    memset(damaged + SDL_SwapBE32(span[0]), 0x7f, SDL_SwapBE32(span[1]));
    writeTestBytes(fixture, "fonts/text.ttf", damaged, font.size);
    freeArena(&arena);

    Fonts fonts;
    assert_true(openFonts(&fonts, needContent(fixture), NULL, &fixture->diagnostics));
    checkGlyphs(&fonts);
    closeFonts(&fonts);
    expectDiagnostic(fixture, "text.ttf:1:1: warning: the font cannot draw");
    assert_int_equal(fixture->diagnostics.list.count, 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        FIXTURE_TEST(wavMusicPlaysAndLoopsInEachFormat),
        FIXTURE_TEST(aSoundThatCannotBeMusicIsAWarningAndAnyOtherFileAnError),
        FIXTURE_TEST(anEffectPastTheLimitIsNotDecoded),
        FIXTURE_TEST(onlyRecentShortEffectsStayDecodedAndNoneIsCutOff),
        FIXTURE_TEST(aTrackIsClosedOnceItHasFadedOut),
        FIXTURE_TEST(aFontWithDamagedGlyphsIsAWarning),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
