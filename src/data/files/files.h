/* The virtual file system: the game's own folder, with each mod as a layer over it. Nothing outside
 * them can be read through here, and nothing through a link in a mod.
 *
 * Names match whatever their letter case or Unicode form (data/files/file_name.h). If several files
 * of one layer match, the exact name wins; without one, reading is an error.
 *
 * A folder is listed once, so open the Files again to see a file that has been added since. Any
 * thread may call the functions that take a const Files. */
#pragma once

#include "data/files/mount.h"

enum { MAX_DATA_BYTES = 16 * 1024 * 1024, MAX_ASSET_BYTES = 128 * 1024 * 1024 };

typedef struct Layer {
    const char *path;     /* as the user named it */
    const char *realPath; /* absolute, with links resolved */
    const char *wrapper;  /* the folders between that and the mod itself, such as "bog/"; or "" */
    Mount mount;
} Layer;

typedef struct Files {
    ARRAY(Layer) layers; /* the game first; later ones win */
    bool hidesGameMaps;  /* set by whoever adds a total conversion */
    struct FileIndex *index;
    Arena arena;
} Files;

/* `program` is argv[0]. The game's folder is found from where the program lives, unless
 * `gameFolder` names it. Call closeFiles() even if this fails. */
bool openFiles(Files *files, const char *program, const char *gameFolder, Diagnostics *diagnostics);
/* A folder or a zip, which becomes the last layer, even if it was an earlier one. A failure leaves
 * the layers as they were. */
bool addMod(Files *files, const char *path, Diagnostics *diagnostics);
/* A mod's own folder, which need not exist, with files in memory over it. Those must outlive the
 * Files. */
void addUnsavedMod(Files *files, const char *folder, MemoryFiles unsaved);
void closeFiles(Files *files);

/* A link in a mod is ENTRY_OTHER, and all that lies through one is ENTRY_NONE. */
EntryKind kindOfEntry(const Files *files, int layer, const char *name);
bool layerHas(const Files *files, int layer, const char *name);
/* The last layer that has the file, or -1. */
int findFile(const Files *files, const char *name);
/* For "a/b.png" and "happy", gives "a/b@happy.png" if that comes from the same layer as "a/b.png".
 * Otherwise it is empty, so a mod's file is never paired with a variant of the one it replaces. */
Line findVariant(const Files *files, const char *name, const char *variant);
/* The first layer from `first` on that has the file, or -1. */
int findFileFrom(const Files *files, int first, const char *name);
/* The name as that layer spells it, or NULL if it has no such file. It belongs to the Files. */
const char *spellingInLayer(const Files *files, int layer, const char *name);
/* The path by which the user knows the file. */
const char *shownPath(const Files *files, int layer, const char *name, Arena *arena);
/* Listings are sorted, and leave out hidden files and those left by editors and archivers. */
void listLayerFolder(const Files *files, int layer, const char *folder, Arena *arena, Names *names);
/* Adds the names in that folder of every layer, each once, in the spelling of its first layer. */
void listFolder(const Files *files, const char *folder, Arena *arena, Names *names);
/* Adds the paths of the folders under that one, at any depth and in any layer, the shallowest
 * first. It stops once `paths` has `most`. The paths belong to the Files. */
void listSubfolders(const Files *files, const char *folder, int most, Names *paths);
/* Adds `path` if it is not a folder, and otherwise all such paths under it. */
void listLayerFiles(const Files *files, int layer, const char *path, Arena *arena, Names *paths);

/* These report why they fail. The bytes belong to the arena. */
bool readLayerFile(const Files *files, int layer, const char *name, size_t limit, Arena *arena,
                   Bytes *bytes, Diagnostics *diagnostics);
/* Reads the file from the last layer that has it. */
bool readAsset(const Files *files, const char *name, Arena *arena, Bytes *bytes,
               Diagnostics *diagnostics);

/* True for a folder or a zip, as opposed to a map. */
bool isModPath(const char *path);
