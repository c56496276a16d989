/* Writes a save: the header, the YAML sections, and then the blocks of lines. The blocks are built
 * first, since that collects the variations which the YAML part lists. */
#include "data/yaml_writer.h"
#include "save/format/sections.h"

/* The sections that are ordinary YAML. `variations` may be NULL. */
static const Node *sectionsToNode(Arena *arena, const SavedGame *game, const Node *variations)
{
    Node *root = makeMap(arena);
    addNamed(arena, root, "label", labelToNode(arena, game));
    int sideCount = game->scenario->map.sideCount;
    addNamed(arena, root, "setup", setupToNode(arena, &game->setup, sideCount));
    Node *rewinds = makeList(arena);
    for (Side side = 0; side < sideCount; side++) {
        addItem(arena, rewinds, makeNumber(arena, game->rewinds[side]));
    }
    addNamed(arena, root, "rewinds", rewinds);
    addNamed(arena, root, "ticks", makeNumber(arena, (double)game->ticks));
    addNamed(arena, root, "map", mapKeysToNode(arena, game->scenario));
    if (game->scenario->art) {
        addNamed(arena, root, "own_art", makeBool(arena, true));
    }
    if (variations) {
        addNamed(arena, root, "variations", variations);
    }
    return root;
}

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
    if (game->previousTurn.map) {
        putText(&blocks, "previous_turn: |\n");
        putSnapshot(&blocks, &game->previousTurn, &game->battle);
    }
    if (game->recording.entries.count > 0) {
        putText(&blocks, "recording: |\n");
        putRecording(&blocks, &game->recording);
    }
    SaveWriter whole = {0};
    putText(&whole,
            writeYaml(sectionsToNode(&whole.arena, game, blocks.variations), &whole.arena).data);
    putText(&whole, blocks.text.items);
    Bytes bytes = addSaveHeader((Bytes){whole.text.items, (size_t)whole.text.count}, arena);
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
    Stored stored = !readDiskFile(path, MAX_ASSET_BYTES, &arena, &bytes, &found) ? STORED_DAMAGED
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
