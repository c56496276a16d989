/* The saves or replays in the user's folder, as the screens that list them need them. */
#pragma once

#include "engine/art.h"
#include "save/save.h"

typedef struct ListedFile {
    const char *slot; /* its name, without folder or ending */
    const char *path;
    Stored stored;
    SaveLabel label;   /* the backup's, if the file is damaged or missing and that is good */
    int64_t changedAt; /* the file's own time, in nanoseconds */
    bool hasBackup;
} ListedFile;

/* All zeroes is empty. */
typedef struct FileList {
    ARRAY(ListedFile) files; /* newest first */
    Arena arena;

    Line name;    /* being typed, for a new save */
    bool erasing; /* the chosen file goes if that is asked once more */
    bool replacing;

    int pictured; /* 1 + the index of the file whose thumbnail is loaded */
    Atlas atlas;
    Image picture;
} FileList;

/* Those whose names have that start and that ending. */
void listFiles(FileList *list, const char *folder, const char *start, const char *ending);
/* Of a listed save; NULL if it has none. Good until the next call. */
const Image *thumbnailOf(FileList *list, int index, SDL_Renderer *renderer);
/* A save or a replay, with its backup and thumbnail. */
void eraseSave(const char *path, Diagnostics *diagnostics);
/* Call before the renderer's textures are lost. */
void dropThumbnail(FileList *list);
void freeFileList(FileList *list);
