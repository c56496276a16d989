/* Mods as folders and zips: what is found in them, what is kept out, and their limits. */
#include <stdlib.h>
#include <string.h>
#include <unistd.h>
#include <zlib.h>

#include "support/fixture.h"
#include "support/system.h"

#define UNITS "data/units.yaml"

typedef ARRAY(char) Buffer;

typedef struct Member {
    const char *name, *text;
    uint32_t claimedSize; /* 0 for its true size */
} Member;

static void addText(Buffer *buffer, const char *text, int times)
{
    for (int i = 0; i < times; i++) {
        for (const char *letter = text; *letter; letter++) {
            ARRAY_PUSH(buffer, *letter);
        }
    }
}

static void addNumber(Buffer *buffer, uint64_t number, int size)
{
    for (int i = 0; i < size; i++, number >>= 8) {
        ARRAY_PUSH(buffer, (char)(number & 0xff));
    }
}

/* The fields that a zip member's local header and its directory entry share. The member is not
 * compressed. */
static void addSharedHeaderFields(Buffer *zip, const Member *member)
{
    uint32_t size = (uint32_t)strlen(member->text);
    addNumber(zip, 0, 10);
    addNumber(zip, crc32(0, (const Bytef *)member->text, size), 4);
    addNumber(zip, size, 4);
    addNumber(zip, member->claimedSize ? member->claimedSize : size, 4);
    addNumber(zip, strlen(member->name), 4);
}

static Line writeZip(const Fixture *f, const char *name, const Member *members, int count)
{
    Buffer zip = {0};
    int *starts = allocate((size_t)count, sizeof *starts);
    for (int i = 0; i < count; i++) {
        starts[i] = zip.count;
        addText(&zip, "PK\3\4", 1);
        addSharedHeaderFields(&zip, &members[i]);
        addText(&zip, members[i].name, 1);
        addText(&zip, members[i].text, 1);
    }
    int list = zip.count;
    for (int i = 0; i < count; i++) {
        addNumber(&zip, 0x02014b50, 6);
        addSharedHeaderFields(&zip, &members[i]);
        addNumber(&zip, 0, 10);
        addNumber(&zip, (uint64_t)starts[i], 4);
        addText(&zip, members[i].name, 1);
    }
    int end = zip.count;
    addNumber(&zip, 0x06054b50, 8);
    addNumber(&zip, (uint64_t)count, 2);
    addNumber(&zip, (uint64_t)count, 2);
    addNumber(&zip, (uint64_t)(end - list), 4);
    addNumber(&zip, (uint64_t)list, 6);
    Line path = writeTestBytes(f, name, zip.items, (size_t)zip.count);
    ARRAY_FREE(&zip);
    free(starts);
    return path;
}

/* Adds one more mod to those that are open, and returns a wisp's hit points, or 0 if the mod is
 * refused. */
static int hpWith(Fixture *f, Line path)
{
    needContent(f);
    Content *content = addMod(&f->files, path.text, &f->diagnostics)
                           ? loadContent(&f->files, &f->diagnostics)
                           : NULL;
    int hp = content ? ((const EntityType *)findData(content, CATALOGUE_UNITS, "wisp"))->hp : 0;
    destroyContent(content);
    return hp;
}

static Line inFolder(const Fixture *f, const char *name)
{
    return formatLine("%s/%s", f->folder.text, name);
}

static void foldersAndZipsLoadWithOrWithoutWrappersAndLaterOnesWin(void **state)
{
    Fixture *f = *state;
    Line plain = writeZip(f, "a.zip", &(Member){UNITS, "wisp: {hp: 41}", 0}, 1);
    const Member fromAMac[] = {{"bog-1.0/bog/" UNITS, "wisp: {hp: 42}", 0},
                               {"bog-1.0/bog/data/.DS_Store", "litter", 0},
                               {"bog-1.0/README.md", "Hello", 0},
                               {"__MACOSX/data/._units.yaml", "litter", 0}};
    writeTestFile(f, "outer/inner/" UNITS, "wisp: {hp: 43}");
    assert_int_equal(hpWith(f, plain), 41);
    assert_int_equal(hpWith(f, writeZip(f, "B.ZIP", fromAMac, COUNT_OF(fromAMac))), 42);
    assert_int_equal(hpWith(f, inFolder(f, "outer/")), 43);
    assert_int_equal(hpWith(f, plain), 41);
    removeNotes(&f->diagnostics); /* of the conflicts */
    assert_int_equal(f->diagnostics.list.count, 0);
}

static void aMistakeInAZipIsNamedByItsWholePath(void **state)
{
    Fixture *f = *state;
    assert_int_equal(hpWith(f, writeZip(f, "a.zip", &(Member){"bog/" UNITS, "wisp: 1", 0}, 1)), 0);
    expectDiagnostic(f, "a.zip/bog/data/units.yaml:1:7: error");
}

static void whatIsNotOneModIsRefused(void **state)
{
    Fixture *f = *state;
    const Member two[] = {{"a/" UNITS, "", 0}, {"b/" UNITS, "", 0}};
    assert_int_equal(hpWith(f, writeZip(f, "two.zip", two, 2)), 0);
    expectDiagnostic(f, "two.zip:1:1: error: this holds several mods");
    assert_int_equal(hpWith(f, writeZip(f, "none.zip", &(Member){"notes.txt", "", 0}, 1)), 0);
    expectDiagnostic(f, "none.zip:1:1: error: this is not a mod");
    assert_int_equal(hpWith(f, writeTestFile(f, "cut.zip", "PK\3\4")), 0);
    expectDiagnostic(f, "cut.zip:1:1: error: this is not a folder or a zip");
    assert_int_equal(hpWith(f, inFolder(f, "absent")), 0);
    expectDiagnostic(f, "absent:1:1: error: there is no such folder or zip");
    assert_int_equal(f->files.layers.count, 2);
}

static void filesThatWouldNeverBeReadAreReported(void **state)
{
    const char *const unusedFiles[][2] = {
        {"data/unit.yaml",
         "error: the game does not read this file; did you mean 'data/units.yaml'?"},
        {"data/rule.yml",
         "error: the game does not read this file; did you mean 'data/rules.yaml'?"},
        {"data/monsters.yaml", "error: the game does not read this file; docs/reference.md"},
        {"data/camera.yaml.txt",
         "error: the game does not read this file; did you mean 'data/camera.yaml'?"},
        {"terrain.yaml",
         "error: the game does not read this file; did you mean 'data/terrain.yaml'?"},
        {"maps/a.yaml",
         "error: the game does not read this file; did you mean 'data/maps/a.yaml'?"},
        {"data/text/fr.yaml",
         "error: the game does not read this file; did you mean 'data/text/fr/fr.yaml'?"},
        {"data/maps/skirmish.yaml", "error: the name 'skirmish' is taken"},
        {"data/notes.txt", "warning: the game does not read this file"}};
    Fixture *f = *state;
    for (int i = 0; i < COUNT_OF(unusedFiles); i++) {
        writeTestFile(f, unusedFiles[i][0], "");
    }
    writeTestFile(f, "README.md", "");
    writeTestFile(f, "data/units.yaml~", "");
    assert_false(tryContent(f));
    for (int i = 0; i < COUNT_OF(unusedFiles); i++) {
        expectDiagnostic(f, formatLine("/%s:1:1: %s", unusedFiles[i][0], unusedFiles[i][1]).text);
    }
    assert_int_equal(f->diagnostics.list.count, COUNT_OF(unusedFiles));
}

static void nothingIsReadThroughALinkOrFromAbove(void **state)
{
    Fixture *f = *state;
    Line secret = writeTestFile(f, "private/secret.yaml", "hush: hush");
    writeTestFile(f, "m/data/objects.yaml", "door: {sprite: art/secret.yaml}");
    makeLink(secret.text, inFolder(f, "m/" UNITS).text);
    makeLink("../private", inFolder(f, "m/art").text);
    assert_int_equal(hpWith(f, inFolder(f, "m")), 0);
    expectDiagnostic(f, "m/data/units.yaml:1:1: error: this is a link");
    expectDiagnostic(f, "there is no file 'art/secret.yaml'");
    assert_int_equal(f->diagnostics.list.count, 2);

    const char *const names[] = {UNITS, "art/secret.yaml", "../private/secret.yaml",
                                 "data/../../private/secret.yaml", secret.text};
    for (int i = 0; i < COUNT_OF(names); i++) {
        assert_false(readLayerFile(&f->files, 2, names[i], MAX_DATA_BYTES, &f->diagnostics.arena,
                                   &(Bytes){0}, &f->diagnostics));
    }
}

static void zipsPastALimitAreRefused(void **state)
{
    Fixture *f = *state;
    enum { TOO_MANY_FILES = 10001 };
    needContent(f);
    Member *members = arenaAllocate(&f->diagnostics.arena, TOO_MANY_FILES, sizeof *members);
    for (int i = 0; i < TOO_MANY_FILES; i++) {
        members[i] = (Member){UNITS, "", 0};
    }
    assert_int_equal(hpWith(f, writeZip(f, "a.zip", members, TOO_MANY_FILES)), 0);
    expectDiagnostic(f, "limit of 10000 files");
    assert_int_equal(hpWith(f, writeZip(f, "b.zip", &(Member){UNITS, "#", 300 << 20}, 1)), 0);
    expectDiagnostic(f, "limit of 256 MB");
    assert_int_equal(hpWith(f, writeZip(f, "c.zip", &(Member){UNITS, "#", 17 << 20}, 1)), 0);
    expectDiagnostic(f, "limit of 16 MB");
}

static Line writeBuffer(const Fixture *f, const char *name, Buffer *buffer)
{
    Line path = writeTestBytes(f, name, buffer->items, (size_t)buffer->count);
    ARRAY_FREE(buffer);
    return path;
}

static void yamlBombsAreRefused(void **state)
{
    Fixture *f = *state;
    Buffer text = {0};
    addText(&text, "a0: &a0 [x, x]\n", 1);
    for (int i = 1; i < 40; i++) {
        Line next = formatLine("a%d: &a%d [*a%d, *a%d, *a%d]\n", i, i, i - 1, i - 1, i - 1);
        addText(&text, next.text, 1);
    }
    writeBuffer(f, UNITS, &text);
    addText(&text, "[", 50000);
    writeBuffer(f, "data/objects.yaml", &text);
    for (int i = 0; i <= 8192; i++) {
        addText(&text, formatLine("s%d: {}\n", i).text, 1);
    }
    writeBuffer(f, "data/statuses.yaml", &text);
    assert_false(tryContent(f));
    expectDiagnostic(f, "limit of 500000 values");
    expectDiagnostic(f, "nested deeper than the limit of 32");
    expectDiagnostic(f, "limit of 8192 entries");
}

static void manyLargeFilesAreRefusedTogether(void **state)
{
    Fixture *f = *state;
    for (int i = 0; i < 4; i++) {
        Line path = writeTestFile(f, CATALOGUE_FILES[i].name, "");
        assert_int_equal(truncate(path.text, MAX_DATA_BYTES), 0);
    }
    assert_false(tryContent(f));
    expectDiagnostic(f, "limit of 40 MB");
}

static const Scenario *tryGrid(Fixture *f, int width, int height, int units)
{
    Buffer text = {0};
    addText(&text, "legend: {A: andy, w: wisp}\ngrid: |", 1);
    for (int i = 0; i < width * height; i++) {
        addText(&text, "\n  ", i % width == 0);
        addText(&text, i == 0 ? "A" : i < units ? "w" : ".", 1);
    }
    Line path = writeBuffer(f, "map.yaml", &text);
    destroyScenario(f->scenario);
    f->scenario = loadScenario(needContent(f), path.text, &f->diagnostics);
    return f->scenario;
}

static void mapsLoadUpToTheLimitsAndNoFurther(void **state)
{
    assert_non_null(tryGrid(*state, 512, 512, 8192));
    assert_null(tryGrid(*state, 513, 1, 2));
    assert_null(tryGrid(*state, 2, 513, 2));
    expectDiagnostic(*state, "limit of 512x512 tiles");
    assert_null(tryGrid(*state, 128, 128, 8193));
    expectDiagnostic(*state, "limit of 8192 units");
}

static void aDataFileMayBeSplitIntoAFolder(void **state)
{
    Fixture *f = *state;
    writeTestFile(f, UNITS, "bat: {extends: big_bat, hp: 4}");
    writeTestFile(f, "data/Units/bats.YML", "big_bat: {extends: wisp, hp: 9}\nandy: {hp: 77}");
    writeTestFile(f, "data/Units/empty.yaml", "");
    const Content *content = needContent(f);
    assert_int_equal(f->diagnostics.list.count, 0);
    assert_int_equal(((const EntityType *)findData(content, CATALOGUE_UNITS, "bat"))->hp, 4);
    assert_int_equal(((const EntityType *)findData(content, CATALOGUE_UNITS, "andy"))->hp, 77);

    writeTestFile(f, "data/Units/more.yaml", "\nBig_Bat: {hp: 1}");
    assert_false(tryContent(f));
    expectDiagnostic(f, "more.yaml:2:1: error: 'Big_Bat' is also in ");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        FIXTURE_TEST(foldersAndZipsLoadWithOrWithoutWrappersAndLaterOnesWin),
        FIXTURE_TEST(aMistakeInAZipIsNamedByItsWholePath),
        FIXTURE_TEST(whatIsNotOneModIsRefused),
        FIXTURE_TEST(aDataFileMayBeSplitIntoAFolder),
        FIXTURE_TEST(filesThatWouldNeverBeReadAreReported),
        FIXTURE_TEST(nothingIsReadThroughALinkOrFromAbove),
        FIXTURE_TEST(zipsPastALimitAreRefused),
        FIXTURE_TEST(yamlBombsAreRefused),
        FIXTURE_TEST(manyLargeFilesAreRefusedTogether),
        FIXTURE_TEST(mapsLoadUpToTheLimitsAndNoFurther)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
