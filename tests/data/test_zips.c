/* Zips as different archivers write them, and damaged ones. */
#include <pthread.h>
#include <string.h>
#include <zip.h>

#include "content/mods/unused_files.h"
#include "data/files/windows_names.h"
#include "support/fixture.h"

#define UNITS "data/units.yaml"
#define TEXT "wisp: {hp: 14}"

typedef struct Member {
    const char *name, *text;
    zip_int32_t method; /* 0 is stored */
    bool isLink;
    const char *password;
} Member;

static Line writeZip(const Fixture *f, const Member *members, int count)
{
    Line path = formatLine("%s/m.zip", f->folder.text);
    zip_t *zip = zip_open(path.text, ZIP_CREATE | ZIP_TRUNCATE, NULL);
    for (int i = 0; i < count; i++) {
        const Member *member = &members[i];
        zip_source_t *source = zip_source_buffer(zip, member->text, strlen(member->text), 0);
        zip_uint64_t index = (zip_uint64_t)zip_file_add(zip, member->name, source, 0);
        assert_int_equal(zip_set_file_compression(zip, index, member->method, 0), 0);
        if (member->isLink) {
            zip_file_set_external_attributes(zip, index, 0, ZIP_OPSYS_UNIX, 0120777U << 16);
        }
        if (member->password) {
            zip_file_set_encryption(zip, index, ZIP_EM_TRAD_PKWARE, member->password);
        }
    }
    assert_int_equal(zip_close(zip), 0);
    return path;
}

static Line writeOne(const Fixture *f, const char *name)
{
    return writeZip(f, &(Member){.name = name, .text = TEXT}, 1);
}

static Bytes readBack(Fixture *f, Line path)
{
    Bytes bytes;
    assert_true(
        readDiskFile(path.text, MAX_DATA_BYTES, &f->diagnostics.arena, &bytes, &f->diagnostics));
    return bytes;
}

/* Overwrites the bytes that lie `offset` after each occurrence of `mark`. */
static Line patch(Fixture *f, Line path, const char *mark, size_t offset, const char *with)
{
    Bytes bytes = readBack(f, path);
    for (size_t i = 0; i + offset + strlen(with) <= bytes.size; i++) {
        if (startsWith(bytes.data + i, mark)) {
            memmove((char *)bytes.data + i + offset, with, strlen(with));
        }
    }
    return writeTestBytes(f, "m.zip", bytes.data, bytes.size);
}

/* The text of a file in the zip, or "refused". Each call has a Files of its own. */
static const char *textOf(Fixture *f, Line zip, const char *name)
{
    Files files;
    Bytes bytes;
    bool read = openFiles(&files, "test", f->gameFolder, &f->diagnostics) &&
                addMod(&files, zip.text, &f->diagnostics) &&
                readLayerFile(&files, 1, name, MAX_DATA_BYTES, &f->diagnostics.arena, &bytes,
                              &f->diagnostics);
    closeFiles(&files);
    return read ? bytes.data : "refused";
}

static void pathsMayBeSpeltInManyWays(void **state)
{
    const char *const names[] = {"./" UNITS,    "data\\units.yaml", ".\\bog\\data\\units.yaml",
                                 "/" UNITS,     "data//units.yaml", "Bog: part 2/" UNITS,
                                 "#1/" UNITS,   ".bog/" UNITS,      "sound/" UNITS,
                                 "data/" UNITS, "\x82t\x82/" UNITS, "a/b/c/DATA/Units.YML"};
    for (int i = 0; i < COUNT_OF(names); i++) {
        assert_string_equal(textOf(*state, writeOne(*state, names[i]), UNITS), TEXT);
    }
}

/* A zip is never unpacked, so no name in one can reach a device, a drive or a stream. */
static void namesThatWindowsForbidsAreReadWithAWarning(void **state)
{
    Fixture *f = *state;
    const char *const names[] = {"gfx/CON",      "gfx/aux .png", "gfx/com1/a.png",
                                 "gfx/a./b.png", "gfx/C:/a.png", "gfx/a.png:b.png",
                                 "gfx/why?.png"};
    for (int i = 0; i < COUNT_OF(names); i++) {
        assert_false(isValidOnWindows(names[i]));
        assert_string_equal(textOf(f, writeOne(f, names[i]), names[i]), TEXT);
    }
    assert_true(isValidOnWindows("gfx/console/com10/a.aux.png"));
    assert_true(openFiles(&f->files, "test", f->gameFolder, &f->diagnostics));
    assert_true(addMod(&f->files, writeOne(f, "gfx/aux.png").text, &f->diagnostics));
    checkUnusedFiles(&f->files, 1, &f->diagnostics);
    expectDiagnostic(f, "aux.png:1:1: warning: Windows does not allow this name");
}

static void aNameInTheOldDosEncodingIsFound(void **state)
{
    assert_string_equal(textOf(*state, writeOne(*state, "gfx/fant\x93me.png"), "gfx/fantôme.png"),
                        TEXT);
}

static void compressedFilesAreRead(void **state)
{
    const zip_int32_t methods[] = {ZIP_CM_DEFLATE, ZIP_CM_BZIP2};
    for (int i = 0; i < COUNT_OF(methods); i++) {
        Line zip =
            writeZip(*state, &(Member){.name = UNITS, .text = TEXT, .method = methods[i]}, 1);
        assert_string_equal(textOf(*state, zip, UNITS), TEXT);
    }
}

static void putNumber(FILE *file, uint64_t number, int size)
{
    for (int i = 0; i < size; i++, number >>= 8) {
        fputc((int)(number & 0xff), file);
    }
}

static void scriptsInAZipAreLoaded(void **state)
{
    Fixture *f = *state;
    const Member members[] = {
        {.name = "m/data/scripts/drain.lua", .text = "return {bite = function() end}"},
        {.name = "m/data/abilities.yaml",
         .text = "nip: {effects: {do: script, call: drain.bite}}"}};
    Files files;
    assert_true(openFiles(&files, "test", f->gameFolder, &f->diagnostics));
    assert_true(addMod(&files, writeZip(f, members, COUNT_OF(members)).text, &f->diagnostics));
    Content *content = loadContent(&files, &f->diagnostics);
    assert_non_null(content);
    const Ability *nip = findData(content, CATALOGUE_ABILITIES, "nip");
    assert_non_null(nip->effects.items[0].script);
    destroyContent(content);
    closeFiles(&files);
}

static void aZip64IsRead(void **state)
{
    Line path = writeOne(*state, UNITS);
    Bytes zip = readBack(*state, path);
    size_t end = zip.size - 22;
    const unsigned char *record = (const unsigned char *)zip.data + end;
    /* Values and their sizes: the Zip64 end record, its locator, and a classic end record that
     * points to them. */
    const uint64_t fields[][2] = {{0x06064b50, 4}, {44, 8},         {45, 2},        {45, 2},
                                  {0, 8},          {1, 8},          {1, 8},         {record[12], 8},
                                  {record[16], 8}, {0x07064b50, 8}, {end, 8},       {1, 4},
                                  {0x06054b50, 8}, {UINT64_MAX, 8}, {UINT32_MAX, 6}};
    FILE *file = fopen(path.text, "wb");
    fwrite(zip.data, 1, end, file);
    for (int i = 0; i < COUNT_OF(fields); i++) {
        putNumber(file, fields[i][0], (int)fields[i][1]);
    }
    fclose(file);
    assert_string_equal(textOf(*state, path, UNITS), TEXT);
}

static void aZipAppendedToAnotherFileIsRead(void **state)
{
    Bytes zip = readBack(*state, writeOne(*state, UNITS));
    Line path = writeTestFile(*state, "m.zip", "A program that unpacks what follows");
    FILE *file = fopen(path.text, "ab");
    fwrite(zip.data, 1, zip.size, file);
    fclose(file);
    assert_string_equal(textOf(*state, path, UNITS), TEXT);
}

static void expectRefusal(Fixture *f, Line zip, const char *cause)
{
    assert_string_equal(textOf(f, zip, UNITS), "refused");
    expectDiagnostic(f, cause);
    freeDiagnostics(&f->diagnostics);
}

static void anUnreadableFileIsReportedWithItsCause(void **state)
{
    Fixture *f = *state;
    enum { METHOD_AT = 10, SIZE_AT = 24 }; /* in a directory entry */
    expectRefusal(f, patch(f, writeOne(f, UNITS), "hp: 14", 0, "hp: 94"),
                  "m.zip/data/units.yaml:1:1: error: cannot read the file: the zip is damaged");
    expectRefusal(f, patch(f, writeOne(f, UNITS), "PK\1\2", SIZE_AT, "\3"), "the zip is damaged");
    expectRefusal(f, patch(f, writeOne(f, UNITS), "PK\1\2", SIZE_AT, "\77"), "the zip is damaged");
    expectRefusal(f, patch(f, writeOne(f, UNITS), "PK\1\2", METHOD_AT, "\6"),
                  "compression method 6");
    expectRefusal(f, writeZip(f, &(Member){.name = UNITS, .text = TEXT, .password = "boo"}, 1),
                  "it has a password");
    expectRefusal(f, writeTestFile(f, "m.zip", ""), "the zip is damaged");
}

static void ofTwoFilesWithOnePathTheExactOneWins(void **state)
{
    Fixture *f = *state;
    const Member two[] = {{.name = "./" UNITS, .text = "other"}, {.name = UNITS, .text = TEXT}};
    assert_string_equal(textOf(f, writeZip(f, two, 2), UNITS), TEXT);
    const Member twins[] = {{.name = "data/unitz.yaml", .text = "other"}, two[1]};
    expectRefusal(f, patch(f, writeZip(f, twins, 2), "unitz", 0, "units"), "several files");
}

static void linksAndPathsThatClimbAreNotRead(void **state)
{
    Fixture *f = *state;
    const Member members[] = {{.name = UNITS, .text = "../secret.yaml", .isLink = true},
                              {.name = "secret.yaml", .text = TEXT},
                              {.name = "data/../up.yaml", .text = TEXT},
                              {.name = "art", .text = "/", .isLink = true},
                              {.name = "art/a.png", .text = TEXT}};
    Line zip = writeZip(f, members, COUNT_OF(members));
    const char *const names[] = {UNITS, "data/../up.yaml", "up.yaml", "art/a.png"};
    for (int i = 0; i < COUNT_OF(names); i++) {
        assert_string_equal(textOf(f, zip, names[i]), "refused");
    }
    assert_string_equal(textOf(f, zip, "secret.yaml"), TEXT);
}

static void aLongPathIsRefused(void **state)
{
    Line name = formatLine("data/%0396d", 0);
    expectRefusal(*state, writeOne(*state, name.text), "400 bytes in one path");
}

enum { SHARED_FILES = 200, READERS = 4 };

/* Each file holds its own name. Returns NULL if one is misread. */
static void *readAll(void *files)
{
    Diagnostics diagnostics = {0};
    bool good = true;
    for (int i = 0; i < SHARED_FILES && good; i++) {
        Line name = formatLine("gfx/%d/a.png", i);
        Bytes bytes;
        good = readAsset(files, name.text, &diagnostics.arena, &bytes, &diagnostics) &&
               strcmp(bytes.data, name.text) == 0;
    }
    freeDiagnostics(&diagnostics);
    return good ? files : NULL;
}

static void severalThreadsMayReadAtOnce(void **state)
{
    Fixture *f = *state;
    assert_true(openFiles(&f->files, "test", f->gameFolder, &f->diagnostics));
    Member members[SHARED_FILES];
    for (int i = 0; i < SHARED_FILES; i++) {
        const char *name = arenaFormat(&f->diagnostics.arena, "gfx/%d/a.png", i);
        members[i] = (Member){.name = name, .text = name, .method = ZIP_CM_DEFLATE};
    }
    assert_true(addMod(&f->files, writeZip(f, members, SHARED_FILES).text, &f->diagnostics));
    pthread_t threads[READERS];
    for (int i = 0; i < READERS; i++) {
        assert_int_equal(pthread_create(&threads[i], NULL, readAll, &f->files), 0);
    }
    int good = 0;
    for (int i = 0; i < READERS; i++) {
        void *result = NULL;
        pthread_join(threads[i], &result);
        good += result != NULL;
    }
    assert_int_equal(good, READERS);
}

int main(void)
{
    const struct CMUnitTest tests[] = {FIXTURE_TEST(pathsMayBeSpeltInManyWays),
                                       FIXTURE_TEST(namesThatWindowsForbidsAreReadWithAWarning),
                                       FIXTURE_TEST(aNameInTheOldDosEncodingIsFound),
                                       FIXTURE_TEST(compressedFilesAreRead),
                                       FIXTURE_TEST(aZip64IsRead),
                                       FIXTURE_TEST(scriptsInAZipAreLoaded),
                                       FIXTURE_TEST(aZipAppendedToAnotherFileIsRead),
                                       FIXTURE_TEST(anUnreadableFileIsReportedWithItsCause),
                                       FIXTURE_TEST(ofTwoFilesWithOnePathTheExactOneWins),
                                       FIXTURE_TEST(linksAndPathsThatClimbAreNotRead),
                                       FIXTURE_TEST(aLongPathIsRefused),
                                       FIXTURE_TEST(severalThreadsMayReadAtOnce)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
