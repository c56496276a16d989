/* The game's own folder and the mods laid over it. Nothing outside them can be read through here.
 * PhysicsFS keeps one state for the whole process, so only one Files may be open at a time. */
#pragma once

#include "content/disk.h"

enum { MAX_DATA_BYTES = 16 * 1024 * 1024, MAX_ASSET_BYTES = 128 * 1024 * 1024 };

typedef struct Layer {
    const char *path;    /* as the user named it */
    const char *wrapper; /* the folders between that and the mod itself, such as "bog/"; or "" */
    const char *mount;   /* its folder in the virtual file system */
} Layer;

typedef struct Files {
    ARRAY(Layer) layers; /* the game first; later ones win */
    int mounts;
    Arena arena;
} Files;

/* A link in a mod is ENTRY_OTHER, and all that lies through one is ENTRY_NONE. */
typedef enum EntryKind { ENTRY_NONE, ENTRY_FILE, ENTRY_FOLDER, ENTRY_OTHER } EntryKind;

/* `program` is argv[0]. The game's folder is found from where the program lives, unless
 * `gameFolder` names it. Call closeFiles() even if this fails. */
bool openFiles(Files *files, const char *program, const char *gameFolder, Diagnostics *diagnostics);
/* A folder or a zip, which becomes the last layer, even if it was an earlier one. A failure leaves
 * the layers as they were. */
bool addMod(Files *files, const char *path, Diagnostics *diagnostics);
void closeFiles(Files *files);

EntryKind kindOfEntry(const Files *files, int layer, const char *name);
bool layerHas(const Files *files, int layer, const char *name);
/* The last layer that has the file, or -1. */
int findFile(const Files *files, const char *name);
/* The path by which the user knows the file. */
const char *shownPath(const Files *files, int layer, const char *name, Arena *arena);
/* Listings are sorted, and leave out hidden files and the litter of editors and archivers. */
void listLayerFolder(const Files *files, int layer, const char *folder, Arena *arena, Names *names);
/* Adds the names in that folder of every layer, each once. */
void listFolder(const Files *files, const char *folder, Arena *arena, Names *names);
/* Adds `path` if it is not a folder, and otherwise all such paths under it. */
void listLayerFiles(const Files *files, int layer, const char *path, Arena *arena, Names *paths);

/* These report why they fail. The bytes belong to the arena. */
bool readLayerFile(const Files *files, int layer, const char *name, size_t limit, Arena *arena,
                   Bytes *bytes, Diagnostics *diagnostics);
/* From the last layer that has it. */
bool readAsset(const Files *files, const char *name, Arena *arena, Bytes *bytes,
               Diagnostics *diagnostics);

/* True for a folder or a zip, as opposed to a map. */
bool isModPath(const char *path);
