#include "screens/io/file_list.h"

#include <assert.h>
#include <errno.h>

#include "screens/io/thumbnail.h"

/* Newest first: by the time in the label, then by the file's time, then by name. */
static int compareFiles(const void *left, const void *right)
{
    const ListedFile *a = left;
    const ListedFile *b = right;
    int byTime = (b->label.savedAt > a->label.savedAt) - (b->label.savedAt < a->label.savedAt);
    byTime = byTime ? byTime : (b->changedAt > a->changedAt) - (b->changedAt < a->changedAt);
    return byTime ? byTime : strcmp(a->slot, b->slot);
}

static ListedFile readListedFile(Arena *arena, const char *folder, const char *name,
                                 const char *ending)
{
    Diagnostics ignored = {0};
    ListedFile file = {.slot = arenaText(arena, name, strlen(name) - strlen(ending)),
                       .path = arenaFormat(arena, "%s%s", folder, name)};
    file.stored = readSaveLabel(file.path, arena, &file.label, &ignored);
    file.hasBackup = (file.stored == STORED_DAMAGED || file.stored == STORED_ABSENT) &&
                     readSaveLabel(arenaFormat(arena, "%s" BACKUP_ENDING, file.path), arena,
                                   &file.label, &ignored) == STORED_GOOD;
    struct stat status = {0};
    stat(file.path, &status);
    file.changedAt =
        (int64_t)status.st_mtime * 1000000000 + modifiedNanoseconds(file.path, &status);
    if (file.stored != STORED_GOOD && !file.hasBackup) {
        file.label = (SaveLabel){.savedAt = status.st_mtime};
    }
    freeDiagnostics(&ignored);
    return file;
}

/* A backup whose original is missing is listed under the original's name. */
static const char *nameToList(Arena *arena, const Names *names, const char *name)
{
    if (!endsWithIgnoringCase(name, BACKUP_ENDING)) {
        return name;
    }
    const char *original = arenaText(arena, name, strlen(name) - strlen(BACKUP_ENDING));
    return containsName(names->items, names->count, original) ? name : original;
}

void listFiles(FileList *list, const char *folder, const char *start, const char *ending)
{
    freeFileList(list);
    Names names = {0};
    listDiskFolder(folder, &list->arena, &names);
    for (int i = 0; i < names.count; i++) {
        const char *name = nameToList(&list->arena, &names, names.items[i]);
        if (startsWith(name, start) && endsWithIgnoringCase(name, ending)) {
            ListedFile file = readListedFile(&list->arena, folder, name, ending);
            if (file.stored != STORED_ABSENT || file.hasBackup) {
                ARRAY_PUSH(&list->files, file);
            }
        }
    }
    ARRAY_FREE(&names);
    if (list->files.count > 0) {
        qsort(list->files.items, (size_t)list->files.count, sizeof *list->files.items,
              compareFiles);
    }
}

static const char *picturePath(const char *path, Arena *arena)
{
    return arenaFormat(arena, "%.*s" PICTURE_ENDING, (int)(strrchr(path, '.') - path), path);
}

const Image *thumbnailOf(FileList *list, int index, SDL_Renderer *renderer)
{
    assert(index >= 0 && index < list->files.count);
    if (list->thumbnailNumber != index + 1) {
        dropThumbnail(list);
        list->thumbnailNumber = index + 1;
        list->atlas.renderer = renderer;
        Diagnostics ignored = {0};
        Bytes bytes;
        const ListedFile *file = &list->files.items[index];
        const char *path = picturePath(file->path, &ignored.arena);
        /* Release 0.1.0 also wrote thumbnails of two-player battles, which must not be shown. */
        SDL_Surface *surface =
            mayHaveThumbnail(&file->label.setup) &&
                    readDiskFile(path, MAX_DATA_BYTES, &ignored.arena, &bytes, &ignored)
                ? decodeImage(bytes, path, &ignored)
                : NULL;
        if (surface) {
            list->picture =
                addImage(&list->atlas, pixelsOf(surface, (SDL_Rect){0, 0, surface->w, surface->h}),
                         FILTER_SMOOTH);
        }
        SDL_FreeSurface(surface);
        freeDiagnostics(&ignored);
    }
    return list->picture.levelCount > 0 ? &list->picture : NULL;
}

void eraseSave(const char *path, Diagnostics *diagnostics)
{
    Arena arena = {0};
    /* Delete the backup first: if the game stopped halfway, a remaining backup would be listed as
     * the save. */
    remove(arenaFormat(&arena, "%s" BACKUP_ENDING, path));
    remove(picturePath(path, &arena));
    if (remove(path) != 0 && errno != ENOENT) {
        reportFileError(diagnostics, path, "cannot delete the file: %s", strerror(errno));
    }
    freeArena(&arena);
}

void dropThumbnail(FileList *list)
{
    clearAtlas(&list->atlas);
    list->picture = (Image){.size = {1, 1}};
    list->thumbnailNumber = 0;
}

void freeFileList(FileList *list)
{
    dropThumbnail(list);
    ARRAY_FREE(&list->files);
    freeArena(&list->arena);
    *list = (FileList){0};
}
