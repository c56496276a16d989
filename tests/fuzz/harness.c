#undef _XOPEN_SOURCE      /* NOLINT(*-reserved-*): the flags of SDL2_mixer can set a lower one */
#define _XOPEN_SOURCE 700 /* NOLINT(*-reserved-*): for mkdtemp and nftw */

#include "harness.h"

#include <ftw.h>
#include <stdlib.h>

#include "data/store.h"

static void require(bool good, const Diagnostics *diagnostics)
{
    if (!good) {
        printDiagnostics(diagnostics, stderr);
        abort();
    }
}

static int removeEntry(const char *path, const struct stat *status, int kind, struct FTW *walk)
{
    (void)status;
    (void)kind;
    (void)walk;
    return remove(path);
}

static void removeMod(void)
{
    nftw(theHarness()->folder.text, removeEntry, 16, FTW_DEPTH | FTW_PHYS);
}

const Harness *theHarness(void)
{
    static Harness harness; /* libFuzzer passes no context */
    if (!harness.content) {
        Diagnostics diagnostics = {0};
        const char *temporary = getenv("TMPDIR");
        harness.folder = formatLine("%s/sdl2TBS-fuzz-XXXXXX", temporary ? temporary : "/tmp");
        require(
            mkdtemp(harness.folder.text) &&
                makeFolder(formatLine("%s/data/maps", harness.folder.text).text, &diagnostics) &&
                openFiles(&harness.files, "fuzz", SOURCE_FOLDER, &diagnostics) &&
                addMod(&harness.files, harness.folder.text, &diagnostics),
            &diagnostics);
        harness.content = loadContent(&harness.files, &diagnostics);
        require(harness.content, &diagnostics);
        freeDiagnostics(&diagnostics);
        atexit(removeMod);
    }
    return &harness;
}

void writeInput(const char *name, const uint8_t *data, size_t size)
{
    const Harness *harness = theHarness();
    FILE *file = fopen(formatLine("%s/%s", harness->folder.text, name).text, "wb");
    require(file && fwrite(data, 1, size, file) == size && fclose(file) == 0, &(Diagnostics){0});
    if (!layerHas(&harness->files, 1, name)) { /* adding the mod again lists its folders afresh */
        Diagnostics diagnostics = {0};
        require(addMod((Files *)&harness->files, harness->folder.text, &diagnostics), &diagnostics);
    }
}

void checkErrorsMatchResult(bool accepted, Diagnostics *diagnostics)
{
    require(accepted == (diagnostics->errors == 0), diagnostics);
    freeDiagnostics(diagnostics);
}
