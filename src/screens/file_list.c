#include "screens/file_list.h"

#include <errno.h>

#include "screens/saving.h"

static int compareFiles(const void *left, const void *right)
{
    const ListedFile *a = left;
    const ListedFile *b = right;
    int byTime = (b->label.savedAt > a->label.savedAt) - (b->label.savedAt < a->label.savedAt);
    return byTime ? byTime : strcmp(a->slot, b->slot);
}

static ListedFile readListedFile(Arena *arena, const char *folder, const char *name,
                                 const char *ending)
{
    Diagnostics ignored = {0};
    ListedFile file = {.slot = arenaText(arena, name, strlen(name) - strlen(ending)),
                       .path = arenaFormat(arena, "%s%s", folder, name)};
    file.stored = readSaveLabel(file.path, arena, &file.label, &ignored);
    file.hasBackup = file.stored == STORED_DAMAGED &&
                     readSaveLabel(arenaFormat(arena, "%s" BACKUP_ENDING, file.path), arena,
                                   &file.label, &ignored) == STORED_GOOD;
    if (file.stored != STORED_GOOD && !file.hasBackup) {
        file.label = (SaveLabel){0};
    }
    freeDiagnostics(&ignored);
    return file;
}

void listFiles(FileList *list, const char *folder, const char *ending)
{
    freeFileList(list);
    Names names = {0};
    listOwnFolder(folder, &list->arena, &names);
    for (int i = 0; i < names.count; i++) {
        if (endsWithIgnoringCase(names.items[i], ending)) {
            ARRAY_PUSH(&list->files, readListedFile(&list->arena, folder, names.items[i], ending));
        }
    }
    ARRAY_FREE(&names);
    if (list->files.count > 0) {
        qsort(list->files.items, (size_t)list->files.count, sizeof *list->files.items,
              compareFiles);
    }
}

static const char *picturePath(const ListedFile *file, Arena *arena)
{
    return arenaFormat(arena, "%.*s" PICTURE_ENDING, (int)(strrchr(file->path, '.') - file->path),
                       file->path);
}

const Image *thumbnailOf(FileList *list, int index, SDL_Renderer *renderer)
{
    if (list->pictured != index + 1) {
        dropThumbnail(list);
        list->pictured = index + 1;
        list->atlas.renderer = renderer;
        Diagnostics ignored = {0};
        Bytes bytes;
        const char *path = picturePath(&list->files.items[index], &ignored.arena);
        SDL_Surface *surface = readOwnFile(path, MAX_DATA_BYTES, &ignored.arena, &bytes, &ignored)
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

void eraseListedFile(const ListedFile *file, Diagnostics *diagnostics)
{
    Arena arena = {0};
    if (remove(file->path) == 0) {
        remove(arenaFormat(&arena, "%s" BACKUP_ENDING, file->path));
        remove(picturePath(file, &arena));
    } else {
        reportFileError(diagnostics, file->path, "cannot delete the file: %s", strerror(errno));
    }
    freeArena(&arena);
}

void dropThumbnail(FileList *list)
{
    clearAtlas(&list->atlas);
    list->picture = (Image){.size = {1, 1}};
    list->pictured = 0;
}

void freeFileList(FileList *list)
{
    dropThumbnail(list);
    ARRAY_FREE(&list->files);
    freeArena(&list->arena);
    *list = (FileList){0};
}
