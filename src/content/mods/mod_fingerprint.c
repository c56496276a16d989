#include "content/mods/mod_fingerprint.h"

#include <string.h>

#include "base/hash.h"
#include "content/mods/script_files.h"

uint64_t fingerprintMod(const Files *files, int layer)
{
    static const char *const FOLDERS[] = {"data", "fonts", "gfx", "sound"};
    Diagnostics ignored = {0};
    Names paths = {0};
    for (int i = 0; i < COUNT_OF(FOLDERS); i++) {
        listLayerFiles(files, layer, FOLDERS[i], &ignored.arena, &paths);
    }
    uint64_t hash = 0;
    for (int i = 0; i < paths.count; i++) {
        const char *path = paths.items[i];
        hash = hashText(hash, path);
        /* Maps and art can be large and many, so only scripts and the files directly in data/ are
         * read. */
        Arena arena = {0};
        Bytes bytes;
        bool isData = startsWith(path, "data/") && baseName(path) == path + strlen("data/");
        if ((isData || endsWithIgnoringCase(path, SCRIPT_ENDING)) &&
            readLayerFile(files, layer, path, MAX_DATA_BYTES, &arena, &bytes, &ignored)) {
            hash = hashText(hash, bytes.data);
        }
        freeArena(&arena);
    }
    ARRAY_FREE(&paths);
    freeDiagnostics(&ignored);
    return hash | 1;
}

bool canChangeBattles(const Files *files, int layer)
{
    static const char *const PRESENTATION[] = {"text",    "style",  "controls",
                                               "sprites", "camera", NULL};
    Arena arena = {0};
    Names names = {0};
    listLayerFolder(files, layer, "data", &arena, &names);
    bool changes = false;
    for (int i = 0; i < names.count; i++) {
        const char *stem = arenaText(&arena, names.items[i], strcspn(names.items[i], "."));
        changes |= indexOfName(PRESENTATION, stem) < 0;
    }
    ARRAY_FREE(&names);
    freeArena(&arena);
    return changes;
}
