/* Puts the parts of a save together, and writes it. */
#include "data/yaml_writer.h"
#include "save/format/sections.h"

Bytes encodeGame(const SavedGame *game, Arena *arena)
{
    SaveWriter blocks = {0};
    putText(&blocks, "ground: |\n");
    putGround(&blocks, &game->scenario->map);
    putText(&blocks, "battle: |\n");
    putSnapshot(&blocks, &game->battle, NULL);
    if (game->turnStart.map) {
        putText(&blocks, "turn_start: |\n");
        putSnapshot(&blocks, &game->turnStart, &game->battle);
    }
    if (game->recording.entries.count > 0) {
        putText(&blocks, "recording: |\n");
        putRecording(&blocks, &game->recording);
    }
    cJSON *root = cJSON_CreateObject();
    addSaveLabel(root, game);
    addSetup(root, &game->setup);
    const int rewinds[] = {game->rewinds[SIDE_WIZARDS], game->rewinds[SIDE_GHOSTS]};
    cJSON_AddItemToObject(root, "rewinds", cJSON_CreateIntArray(rewinds, COUNT_OF(rewinds)));
    cJSON_AddNumberToObject(root, "ticks", (double)game->ticks);
    cJSON_AddItemToObject(root, "map", mapKeysToJson(game->scenario));
    if (game->scenario->art) {
        cJSON_AddTrueToObject(root, "own_art");
    }
    cJSON_AddItemReferenceToObject(root, "variations", blocks.variations);
    SaveWriter whole = {0};
    putText(&whole, writeYaml(root, &whole.arena).data);
    putText(&whole, blocks.text.items);
    Bytes bytes = addSaveHeader((Bytes){whole.text.items, (size_t)whole.text.count}, arena);
    cJSON_Delete(root);
    freeSaveWriter(&whole);
    freeSaveWriter(&blocks);
    return bytes;
}

/* A newer game may allow larger files, so this has a higher limit than a load has. */
static Stored stateOfFile(const char *path, Diagnostics *diagnostics)
{
    Diagnostics found = {0};
    Arena arena = {0};
    Bytes bytes;
    Stored stored = !readOwnFile(path, MAX_ASSET_BYTES, &arena, &bytes, &found) ? STORED_DAMAGED
                    : bytes.size > 0 ? checkSaveHeader(path, bytes, &found)
                                     : STORED_ABSENT;
    if (stored == STORED_NEWER) {
        moveDiagnostics(diagnostics, &found);
    }
    freeDiagnostics(&found);
    freeArena(&arena);
    return stored;
}

bool writeEncodedGame(Bytes bytes, const char *path, Diagnostics *diagnostics)
{
    if (bytes.size > MAX_DATA_BYTES) {
        reportFileError(diagnostics, path,
                        "cannot write the file: it would pass the limit of %d MB",
                        MAX_DATA_BYTES >> 20);
        return false;
    }
    Stored old = stateOfFile(path, diagnostics);
    return old != STORED_NEWER && replaceStored(path, bytes, old, diagnostics);
}
