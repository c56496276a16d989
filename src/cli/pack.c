/* --pack-mod: writes a mod that has passed --check as a zip. */
#include "base/number.h"
#include "cli/tasks.h"
#include "content/mods/loaded_mods.h"
#include "content/mods/pack_mod.h"

int runPackMod(const Options *options, const Content *content, Diagnostics *diagnostics)
{
    const Files *files = content->files;
    int layer = files->layers.count - 1;
    while (layer > 1 && !isSameFile(files->layers.items[layer].path, options->checkPath)) {
        layer--;
    }
    const ModInfo *info = &content->mods->infos.items[layer];
    Line usual = zipNameOf(files, layer, info);
    const char *path = options->output ? options->output : usual.text;
    Arena arena = {0};
    PackedMod packed;
    bool good = packMod(files, layer, info, path, &arena, &packed, diagnostics);
    for (int i = 0; good && i < packed.leftOut.count; i++) {
        printf("Left out %s\n", printable(packed.leftOut.items[i]).text);
    }
    if (good) {
        printf("Wrote %s, with %s\n", path, counted(packed.fileCount, "file").text);
    }
    ARRAY_FREE(&packed.leftOut);
    freeArena(&arena);
    return good ? EXIT_DONE : EXIT_FAILED;
}
