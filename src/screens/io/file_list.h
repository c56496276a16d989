/* A listing of the saves or replays in a folder, with their labels and one thumbnail at a time. The
 * list owns its strings and its texture. Listing cannot fail: a file that cannot be read is listed
 * with that state. */
#pragma once

#include "engine/art.h"
#include "save/save.h"

typedef struct ListedFile {
    const char *slot; /* the file's name, without folder or extension */
    const char *path;
    Stored stored;
    SaveLabel label;   /* from the backup, if `hasBackup` */
    int64_t changedAt; /* the file's modification time, in nanoseconds */
    bool hasBackup;    /* the file is damaged or missing, and its backup can be read */
} ListedFile;

/* All zeroes is empty. */
typedef struct FileList {
    ARRAY(ListedFile) files; /* newest first */
    Arena arena;

    Line name;      /* the name being typed for a new save */
    bool erasing;   /* Erase was pressed once, and awaits confirmation */
    bool replacing; /* the same for Replace */

    int thumbnailNumber; /* 1 + the index of the file whose thumbnail is loaded; 0 for none */
    Atlas atlas;
    Image picture;
} FileList;

/* Replaces the list with the files whose names have that start and ending. `folder` ends in a
 * slash. */
void listFiles(FileList *list, const char *folder, const char *start, const char *ending);
/* The thumbnail of a listed save, or NULL if it has none. Valid until the next call. */
const Image *thumbnailOf(FileList *list, int index, SDL_Renderer *renderer);
/* Deletes a save or a replay, with its backup and thumbnail. */
void eraseSave(const char *path, Diagnostics *diagnostics);
/* Frees the loaded thumbnail. Call when the renderer's textures are lost. */
void dropThumbnail(FileList *list);
void freeFileList(FileList *list);
