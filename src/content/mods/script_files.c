#include "content/mods/script_files.h"

#include <string.h>

#include "script/scripts.h"

typedef struct ScriptFile {
    const char *name; /* without its folder and ending */
    Source source;
    size_t length;
} ScriptFile;

typedef ARRAY(ScriptFile) ScriptFiles;

static ScriptFiles readScriptFiles(const Files *files, Arena *arena, Diagnostics *diagnostics)
{
    ScriptFiles found = {0};
    Names names = {0};
    listFolder(files, SCRIPTS_FOLDER, arena, &names);
    for (int i = 0; i < names.count && !hasTooManyErrors(diagnostics); i++) {
        const char *name = names.items[i];
        const char *path = arenaFormat(arena, SCRIPTS_FOLDER "/%s", name);
        int layer = endsWithIgnoringCase(name, SCRIPT_ENDING) ? findFile(files, path) : -1;
        Bytes bytes;
        if (layer >= 0 &&
            readLayerFile(files, layer, path, MAX_SCRIPT_FILE_SIZE, arena, &bytes, diagnostics)) {
            ARRAY_PUSH(&found,
                       (ScriptFile){arenaText(arena, name, strlen(name) - strlen(SCRIPT_ENDING)),
                                    {shownPath(files, layer, path, arena), bytes.data},
                                    bytes.size});
        }
    }
    ARRAY_FREE(&names);
    return found;
}

void loadScriptFiles(Content *content, Diagnostics *diagnostics)
{
    Arena arena = {0};
    ScriptFiles found = readScriptFiles(content->files, &arena, diagnostics);
    for (int i = 0; i < found.count; i++) {
        const ScriptFile *file = &found.items[i];
        addScriptFile(content->scripts, file->name, &file->source, file->length, diagnostics);
    }
    ARRAY_FREE(&found);
    freeArena(&arena);
}

void listScriptTexts(const Files *files, Arena *arena, Names *texts)
{
    Diagnostics ignored = {0}; /* loading has reported these */
    ScriptFiles found = readScriptFiles(files, arena, &ignored);
    for (int i = 0; i < found.count; i++) {
        ARRAY_PUSH(texts, found.items[i].source.text);
    }
    ARRAY_FREE(&found);
    freeDiagnostics(&ignored);
}
