/* Maps from other projects, against Tiled's own pictures of them. They are not ours to ship, so
 * SDL2TBS_CORPUS names a folder that holds tiled/cases.tsv. */
#include "cli/options.h"
#include "cli/render_map.h"
#include "engine/art.h"
#include "support/tiled_maps.h"

enum { SKIPPED = 77, TOLERANCE = 2 };

static Line inCorpus(const char *name)
{
    return formatLine("%s/tiled/%s", getenv("SDL2TBS_CORPUS"), name);
}

static SDL_Surface *needPicture(Fixture *fixture, const char *path)
{
    Arena arena = {0};
    Bytes bytes;
    assert_true(readDiskFile(path, MAX_ASSET_BYTES, &arena, &bytes, &fixture->diagnostics));
    SDL_Surface *surface = decodeImage(bytes, path, &fixture->diagnostics);
    freeArena(&arena);
    assert_non_null(surface);
    return surface;
}

/* With colours multiplied by alpha, since the colour of a clear pixel means nothing. */
static bool isClose(Colour a, Colour b)
{
    int most = TOLERANCE * 255;
    return abs(a.r * a.a - b.r * b.a) <= most && abs(a.g * a.a - b.g * b.a) <= most &&
           abs(a.b * a.a - b.b * b.a) <= most && abs(a.a - b.a) <= TOLERANCE;
}

static void expectPicture(Fixture *fixture, const char *name, const char *path)
{
    SDL_Surface *drawn = needPicture(fixture, path);
    SDL_Surface *expected =
        needPicture(fixture, inCorpus(formatLine("%s/expected.png", name).text).text);
    assert_int_equal(drawn->w, expected->w);
    assert_int_equal(drawn->h, expected->h);
    for (int i = 0; i < drawn->w * drawn->h; i++) {
        if (!isClose(((Colour *)drawn->pixels)[i], ((Colour *)expected->pixels)[i])) {
            fail_msg("%s differs at %d, %d", name, i % drawn->w, i / drawn->w);
        }
    }
    SDL_FreeSurface(drawn);
    SDL_FreeSurface(expected);
}

/* The pictures are from Tiled 1.8, which does not read `repeatx` or `repeaty` from JSON. So such a
 * map is compared as a copy in which those keys are spelt otherwise. Returns the copy's path. */
static Line copyWithoutRepeats(Fixture *fixture, const char *name, const char *map)
{
    const char *folder = fixture->folder.text;
    Line copy =
        formatLine("cp -R '%s' '%s' && chmod -R u+w '%s'", inCorpus(name).text, folder, folder);
    assert_int_equal(system(copy.text), 0); /* NOLINT(cert-env33-c) */
    Bytes bytes;
    Arena *arena = &fixture->diagnostics.arena;
    assert_true(
        readDiskFile(inCorpus(map).text, MAX_DATA_BYTES, arena, &bytes, &fixture->diagnostics));
    char *text = arenaString(arena, bytes.data);
    for (char *key = strstr(text, "\"repeat"); key; key = strstr(key, "\"repeat")) {
        key[1] = '_';
    }
    return writeTestFile(fixture, map, text);
}

static void checkCase(Fixture *fixture, const char *row)
{
    Line name;
    Line map;
    Line verdict;
    Line features;
    assert_int_equal(sscanf(row, "%511[^\t]\t%511[^\t]\t%511[^\t]\t%511[^\t]", name.text, map.text,
                            verdict.text, features.text),
                     4);
    Line output = formatLine("%s/out.png", fixture->folder.text);
    freeDiagnostics(&fixture->diagnostics);
    const Content *content = needContent(fixture);
    bool losesRepeats = startsWith(features.text, "json") && strstr(features.text, ",repeat");
    Line path =
        losesRepeats ? copyWithoutRepeats(fixture, name.text, map.text) : inCorpus(map.text);
    int status = renderTiledMap(content, path.text, output.text, &fixture->diagnostics);
    if (strcmp(verdict.text, "refuse") == 0) {
        assert_int_equal(status, EXIT_FAILED);
        expectDiagnostic(fixture,
                         formatLine("the map is %s", strrchr(features.text, ',') + 1).text);
    } else {
        printDiagnostics(&fixture->diagnostics, stderr);
        assert_int_equal(status, EXIT_DONE);
        expectPicture(fixture, name.text, output.text);
    }
}

static void everyCaseIsDrawnOrRefusedAsListed(void **state)
{
    FILE *cases = fopen(inCorpus("cases.tsv").text, "r");
    assert_non_null(cases);
    char row[2048];
    int rows = 0;
    for (; fgets(row, sizeof row, cases); rows++) {
        if (rows > 0) {
            checkCase(*state, row);
        }
    }
    fclose(cases);
    assert_true(rows > 1);
}

int main(void)
{
    if (!getenv("SDL2TBS_CORPUS") || !isRegularFile(inCorpus("cases.tsv").text)) {
        puts("skipped: SDL2TBS_CORPUS does not name the corpus");
        return SKIPPED;
    }
    const struct CMUnitTest tests[] = {FIXTURE_TEST(everyCaseIsDrawnOrRefusedAsListed)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
