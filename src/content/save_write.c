/* Puts the parts of a save together, and writes it. */
#include "content/save_parts.h"
#include "content/yaml_writer.h"

/* Still within the limit if each line gains a carriage return. */
enum { ROOMY_SIZE = MAX_DATA_BYTES / 8 * 7 };

/* Everything but the recording's oldest `first` moments. Empty if its snapshots are too many. */
static Bytes encodeFrom(const SavedGame *game, int first, Arena *arena)
{
    Scribe blocks = {0};
    putText(&blocks, "ground: |\n");
    putGround(&blocks, &game->scenario->map);
    putText(&blocks, "battle: |\n");
    putSnapshot(&blocks, &game->battle, NULL);
    if (game->turnStart.map) {
        putText(&blocks, "turn_start: |\n");
        putSnapshot(&blocks, &game->turnStart, &game->battle);
    }
    bool fits = true;
    if (first < game->recording.moments.count) {
        putText(&blocks, "recording: |\n");
        fits = putRecording(&blocks, &game->recording, first);
    }

    cJSON *root = cJSON_CreateObject();
    addSaveLabel(root, game);
    addSetup(root, &game->setup);
    const int rewinds[] = {game->rewinds[SIDE_WIZARDS], game->rewinds[SIDE_GHOSTS]};
    cJSON_AddItemToObject(root, "rewinds", cJSON_CreateIntArray(rewinds, COUNT_OF(rewinds)));
    cJSON_AddNumberToObject(root, "ticks", (double)game->ticks);
    cJSON_AddItemToObject(root, "map", mapKeysToJson(game->scenario));
    cJSON_AddItemReferenceToObject(root, "variations", blocks.variations);
    Scribe whole = {0};
    putText(&whole, writeYaml(root, &whole.arena).data);
    putText(&whole, blocks.text.items);
    Bytes bytes =
        fits ? sealSave((Bytes){whole.text.items, (size_t)whole.text.count}, arena) : (Bytes){0};
    cJSON_Delete(root);
    freeScribe(&whole);
    freeScribe(&blocks);
    return bytes;
}

/* A file that could not be read again would be no save, so a vast recording loses its start. */
Bytes encodeGame(const SavedGame *game, Arena *arena)
{
    int count = game->recording.moments.count;
    for (int kept = count;; kept /= 2) {
        Arena attempt = {0};
        Bytes bytes = encodeFrom(game, count - kept, &attempt);
        if (kept == 0 || (bytes.data && bytes.size <= ROOMY_SIZE)) {
            moveArena(arena, &attempt);
            return bytes;
        }
        freeArena(&attempt);
    }
}

/* A file that never was a save counts as absent. A newer game may allow larger files, so this has
 * a higher limit than a load has. */
static Stored stateOfFile(const char *path, Diagnostics *diagnostics)
{
    Diagnostics found = {0};
    Arena arena = {0};
    Bytes bytes;
    Stored stored = !readOwnFile(path, MAX_ASSET_BYTES, &arena, &bytes, &found) ? STORED_DAMAGED
                    : formatOfSave(bytes) > 0 ? checkSeal(path, bytes, &found)
                                              : STORED_ABSENT;
    if (stored == STORED_NEWER) {
        moveDiagnostics(diagnostics, &found);
    }
    freeDiagnostics(&found);
    freeArena(&arena);
    return stored;
}

bool writeGame(const SavedGame *game, const char *path, Diagnostics *diagnostics)
{
    Stored old = stateOfFile(path, diagnostics);
    if (old == STORED_NEWER) {
        return false;
    }
    Arena arena = {0};
    Bytes bytes = encodeGame(game, &arena);
    bool fits = bytes.size <= MAX_DATA_BYTES;
    if (!fits) {
        reportFileError(diagnostics, path,
                        "cannot write the file: it would pass the limit of %d MB",
                        MAX_DATA_BYTES >> 20);
    }
    bool written = fits && replaceStored(path, bytes, old, diagnostics);
    freeArena(&arena);
    return written;
}
