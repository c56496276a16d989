/* `reference write` rewrites docs/reference.md and schemas/; `reference check` fails if it would
 * change them. */
#define _POSIX_C_SOURCE 200809L /* NOLINT(*-reserved-*): for open_memstream */

#include "reference.h"

#include <stdlib.h>
#include <string.h>

#include "content/maps/text_map.h"
#include "content/mods/mod_info.h"
#include "data/json.h"
#include "data/store.h"

/* The files that modders use most are listed first. */
static const CatalogueId LEADING[] = {CATALOGUE_UNITS, CATALOGUE_ABILITIES, CATALOGUE_OBJECTS};

static void addKind(FileKinds *kinds, const DataFile *file, bool holdsIds, Arena *arena)
{
    for (int i = 0; i < kinds->count; i++) {
        if (kinds->items[i].schema == file->schema) {
            return;
        }
    }
    const char *name = strrchr(file->name, '/') + 1;
    ARRAY_PUSH(kinds, (FileKind){file->name, arenaText(arena, name, strcspn(name, ".")),
                                 file->schema, holdsIds});
}

static FileKinds listKinds(Arena *arena)
{
    FileKinds kinds = {0};
    for (int i = 0; i < COUNT_OF(LEADING); i++) {
        addKind(&kinds, &CATALOGUE_FILES[LEADING[i]], true, arena);
    }
    ARRAY_PUSH(&kinds, (FileKind){"data/maps/NAME.yaml", "map", &TEXT_MAP_SCHEMA, false});
    for (int i = 0; i < CATALOGUE_COUNT; i++) {
        addKind(&kinds, &CATALOGUE_FILES[i], true, arena);
    }
    for (int i = 0; i < RECORD_FILE_COUNT; i++) {
        addKind(&kinds, &RECORD_FILES[i], false, arena);
    }
    ARRAY_PUSH(&kinds, (FileKind){MOD_INFO_FILE, "mod", &MOD_INFO_SCHEMA, false});
    return kinds;
}

/* The page if `kind` is NULL, and otherwise its schema. */
static void writeOrCheck(const FileKinds *kinds, const FileKind *kind, bool writes,
                         Diagnostics *diagnostics)
{
    Line path = kind ? formatLine("%s/schemas/%s.schema.json", SOURCE_FOLDER, kind->stem)
                     : formatLine("%s/docs/reference.md", SOURCE_FOLDER);
    char *text = NULL;
    size_t size = 0;
    FILE *stream = open_memstream(&text, &size);
    if (kind) {
        printJson(makeJsonSchema(kind), stream);
    } else {
        writeReference(kinds, stream);
    }
    fclose(stream);
    Bytes kept;
    if (writes) {
        replaceFile(path.text, (Bytes){text, size}, false, diagnostics);
    } else if (readDiskFile(path.text, MAX_DATA_BYTES, &diagnostics->arena, &kept, diagnostics) &&
               strcmp(kept.data, text) != 0) {
        reportFileError(
            diagnostics, path.text,
            "the fields have changed; run: cmake --build build-test --target reference");
    }
    free(text);
}

int main(int argc, char **argv)
{
    bool writes = argc > 1 && strcmp(argv[1], "write") == 0;
    Diagnostics diagnostics = {0};
    FileKinds kinds = listKinds(&diagnostics.arena);
    writeOrCheck(&kinds, NULL, writes, &diagnostics);
    for (int i = 0; i < kinds.count; i++) {
        writeOrCheck(&kinds, &kinds.items[i], writes, &diagnostics);
    }
    printDiagnostics(&diagnostics, stderr);
    int status = diagnostics.errors > 0 ? EXIT_FAILURE : EXIT_SUCCESS;
    ARRAY_FREE(&kinds);
    freeDiagnostics(&diagnostics);
    return status;
}
