/* The music's mixer, with no sound device: fading, cross-fading and looping. */
#include "base/point.h"
#include "engine/music.h"
#include "support/fixture.h"

enum { FRAMES = SAMPLE_RATE / 10 };

/* The loudness of the next tenth of a second. */
static double measureLoudness(Music *music)
{
    Sint16 samples[2 * FRAMES] = {0};
    mixMusic(music, (Uint8 *)samples, (int)sizeof samples);
    double sum = 0;
    for (int i = 0; i < COUNT_OF(samples); i++) {
        assert_true(abs(samples[i]) < INT16_MAX);
        sum += (double)samples[i] * samples[i];
    }
    return sqrt(sum / COUNT_OF(samples));
}

static void start(Fixture *fixture, Music *music, const char *name)
{
    MusicTrack *track = openMusicTrack(needContent(fixture)->files, name, &fixture->diagnostics);
    assert_non_null(track);
    setMusicVolume(music, 1);
    fadeMusicTo(music, track);
}

static void theOldPieceIsHeardUntilTheNewOneHasFadedIn(void **state)
{
    Music crossing;
    Music alone;
    initMusic(&crossing);
    initMusic(&alone);
    start(*state, &crossing, "sound/music/title.ogg");
    for (int i = 0; i < 30; i++) {
        measureLoudness(&crossing);
    }
    start(*state, &crossing, "sound/music/crypt.ogg");
    start(*state, &alone, "sound/music/crypt.ogg");
    for (int tenth = 0; tenth < 25; tenth++) {
        double difference = measureLoudness(&crossing) - measureLoudness(&alone);
        assert_true(tenth == 15 || (difference == 0) == (tenth > 15));
    }
    fadeMusicTo(&crossing, NULL);
    for (int tenth = 0; tenth < 20; tenth++) {
        double loudness = measureLoudness(&crossing);
        assert_true(tenth == 15 || (loudness == 0) == (tenth > 15));
    }
    freeMusic(&crossing);
    freeMusic(&alone);
}

static void aPieceStartsAgainAtItsEnd(void **state)
{
    Music music;
    initMusic(&music);
    start(*state, &music, "sound/music/victory.ogg");
    double loudest = 0;
    for (int tenth = 0; tenth < 300; tenth++) {
        loudest = fmax(tenth == 200 ? 0 : loudest, measureLoudness(&music));
    }
    assert_true(loudest > 1000);
    freeMusic(&music);
}

/* Mixes that many seconds of both. Returns the largest difference between their samples. */
static int mixBoth(Music *first, Music *second, double seconds)
{
    int largest = 0;
    for (int done = 0; done < seconds * SAMPLE_RATE; done += FRAMES / 10) {
        Sint16 samples[2][2 * FRAMES / 10] = {0};
        mixMusic(first, (Uint8 *)samples[0], (int)sizeof samples[0]);
        mixMusic(second, (Uint8 *)samples[1], (int)sizeof samples[1]);
        for (int i = 0; i < COUNT_OF(samples[0]); i++) {
            largest = maxInt(largest, abs(samples[0][i] - samples[1][i]));
        }
    }
    return largest;
}

static void theFightLayerFadesInAndOutOnTheSameBeat(void **state)
{
    Music music;
    Music other;
    initMusic(&music);
    initMusic(&other);
    start(*state, &music, "sound/music/crypt.ogg");
    start(*state, &other, "sound/music/crypt.ogg");
    assert_int_equal(mixBoth(&music, &other, 2), 0);
    setMusicFighting(&music, true);
    assert_true(mixBoth(&music, &other, 0.01) < 100);
    assert_true(mixBoth(&music, &other, 2) > 2000);
    setMusicFighting(&other, true);
    mixBoth(&music, &other, 1.6);
    assert_int_equal(mixBoth(&music, &other, 0.5), 0);
    setMusicFighting(&music, false);
    assert_true(mixBoth(&music, &other, 0.01) < 100);
    assert_true(mixBoth(&music, &other, 4) > 2000);
    setMusicFighting(&other, false);
    mixBoth(&music, &other, 4.1);
    assert_int_equal(mixBoth(&music, &other, 0.5), 0);
    freeMusic(&music);
    freeMusic(&other);
}

static void aFileThatIsNotMusicIsNamed(void **state)
{
    Fixture *fixture = *state;
    writeTestFile(fixture, "sound/hum.ogg", "la la la");
    assert_null(
        openMusicTrack(needContent(fixture)->files, "sound/hum.ogg", &fixture->diagnostics));
    expectDiagnostic(fixture, "hum.ogg:1:1: error: expected music in Ogg Vorbis");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        FIXTURE_TEST(theOldPieceIsHeardUntilTheNewOneHasFadedIn),
        FIXTURE_TEST(aPieceStartsAgainAtItsEnd),
        FIXTURE_TEST(theFightLayerFadesInAndOutOnTheSameBeat),
        FIXTURE_TEST(aFileThatIsNotMusicIsNamed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
