/* WAV music, and what a check says of sounds and fonts that play cannot use. */
#include "support/fixture.h"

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
    checkGlyphs(&fonts, fixture->content, &fixture->diagnostics);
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
        FIXTURE_TEST(aFontWithDamagedGlyphsIsAWarning),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
