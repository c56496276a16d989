#include "content/mods/mod_info.h"

#include <string.h>

#include "content/definitions/fields.h"
#include "data/yaml_reader.h"

static const Field MOD_INFO_FIELDS[] = {
    FIELD("name", FIELD_TEXT, ModInfo, name, NONE,
          "What the Mods screen calls it, if not by the name of its folder or zip."),
    FIELD("help", FIELD_TEXT, ModInfo, help, NONE, "A line about what it does."),
    FIELD("author", FIELD_TEXT, ModInfo, author, NONE, "Who made it."),
    FIELD("version", FIELD_TEXT, ModInfo, version, NONE, "Any text, such as 1.2."),
};

const Schema MOD_INFO_SCHEMA = SCHEMA("mod", ModInfo, MOD_INFO_FIELDS, NULL);

static const char *nameFromPath(const char *path, Arena *arena)
{
    size_t end = strlen(path) - (endsWithIgnoringCase(path, ".zip") ? strlen(".zip") : 0);
    while (end > 1 && strchr("/\\", path[end - 1])) {
        end--;
    }
    size_t start = end;
    while (start > 0 && !strchr("/\\", path[start - 1])) {
        start--;
    }
    return start < end ? arenaText(arena, path + start, end - start) : arenaString(arena, path);
}

bool readModInfo(const Files *files, int layer, Arena *arena, ModInfo *info,
                 Diagnostics *diagnostics)
{
    int errorsBefore = diagnostics->errors;
    *info = (ModInfo){0};
    const Node *root = layerHas(files, layer, MOD_INFO_FILE)
                           ? parseLayerFile(arena, files, layer, MOD_INFO_FILE, diagnostics)
                           : NULL;
    if (root) {
        Reader reader = {.arena = arena, .diagnostics = diagnostics, .files = files};
        readRecord(&reader, &MOD_INFO_SCHEMA, root, root->place, info);
    }
    if (!info->name || !*info->name) {
        info->name = nameFromPath(files->layers.items[layer].path, arena);
    }
    return diagnostics->errors == errorsBefore;
}
