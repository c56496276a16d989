#include "data/files/mount.h"

#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "data/files/zip_file.h"

bool openMount(Mount *mount, const char *path, Diagnostics *diagnostics)
{
    *mount = (Mount){.path = path};
    if (isRegularFile(path)) {
        mount->zip = openZipFile(path, diagnostics);
        return mount->zip != NULL;
    }
    DIR *folder = opendir(path);
    if (folder) {
        closedir(folder);
    } else if (errno == ENOENT || errno == ENOTDIR) {
        reportFileError(diagnostics, path, "there is no such folder or zip");
    } else {
        reportFileError(diagnostics, path, "cannot open the folder: %s", strerror(errno));
    }
    return folder != NULL;
}

void closeMount(Mount *mount)
{
    closeZipFile(mount->zip);
    mount->zip = NULL;
}

const char *joinPath(Arena *arena, const char *folder, const char *name)
{
    bool needsSlash = *folder && !endsWithIgnoringCase(folder, "/");
    return arenaFormat(arena, "%s%s%s", folder, needsSlash ? "/" : "", name);
}

static EntryKind kindOnDisk(const Mount *mount, const char *path)
{
    if (isLink(path)) {
        return mount->trustsLinks ? ENTRY_FILE : ENTRY_OTHER;
    }
    return isRegularFile(path) ? ENTRY_FILE : isFolder(path) ? ENTRY_FOLDER : ENTRY_OTHER;
}

static void listRealFolder(const Mount *mount, const char *folder, Arena *arena, FolderItems *items)
{
    Arena scratch = {0};
    const char *path = joinPath(&scratch, mount->path, folder);
    DIR *listing = opendir(path);
    for (const struct dirent *entry; listing && (entry = readdir(listing));) {
        const char *name = entry->d_name;
        if (strcmp(name, ".") != 0 && strcmp(name, "..") != 0) {
            EntryKind kind = kindOnDisk(mount, joinPath(&scratch, path, name));
            ARRAY_PUSH(items, (FolderItem){arenaString(arena, name), kind});
        }
    }
    if (listing) {
        closedir(listing);
    }
    freeArena(&scratch);
}

/* Each takes the place of any item with its name. */
static void listUnsavedFiles(const Mount *mount, const char *folder, Arena *arena,
                             FolderItems *items)
{
    const char *prefix = joinPath(arena, folder, "");
    for (int i = 0; i < mount->unsaved.count; i++) {
        const MemoryFile *file = &mount->unsaved.items[i];
        if (!startsWith(file->path, prefix)) {
            continue;
        }
        const char *rest = file->path + strlen(prefix);
        FolderItem item = {arenaText(arena, rest, strcspn(rest, "/")),
                           strchr(rest, '/') ? ENTRY_FOLDER : ENTRY_FILE};
        for (int j = items->count - 1; j >= 0; j--) {
            if (strcmp(items->items[j].name, item.name) == 0 &&
                (file->bytes.data || item.kind == ENTRY_FILE)) {
                ARRAY_REMOVE(items, j, 1);
            }
        }
        if (file->bytes.data) {
            ARRAY_PUSH(items, item);
        }
    }
}

static int compareItems(const void *a, const void *b)
{
    return strcmp(((const FolderItem *)a)->name, ((const FolderItem *)b)->name);
}

void listMountFolder(const Mount *mount, const char *folder, Arena *arena, FolderItems *items)
{
    if (mount->zip) {
        listZipFolder(mount->zip, folder, items);
    } else {
        listRealFolder(mount, folder, arena, items);
        listUnsavedFiles(mount, folder, arena, items);
    }
    if (items->count > 0) {
        qsort(items->items, (size_t)items->count, sizeof *items->items, compareItems);
    }
}

/* A file or a folder may have been replaced by a link since it was listed. */
static bool passesThroughLink(const Mount *mount, const char *fullPath)
{
    Arena scratch = {0};
    char *path = arenaString(&scratch, fullPath);
    bool linked = isLink(path);
    for (char *slash; !linked && (slash = strrchr(path + strlen(mount->path) + 1, '/'));) {
        *slash = '\0';
        linked = isLink(path);
    }
    freeArena(&scratch);
    return linked;
}

bool readMountFile(const Mount *mount, const char *path, size_t limit, Arena *arena, Bytes *bytes,
                   Diagnostics *diagnostics)
{
    const char *fullPath = joinPath(arena, mount->path, path);
    if (mount->zip) {
        return readZipFile(mount->zip, path, fullPath, limit, arena, bytes, diagnostics);
    }
    for (int i = 0; i < mount->unsaved.count; i++) {
        Bytes unsaved = mount->unsaved.items[i].bytes;
        if (unsaved.data && strcmp(mount->unsaved.items[i].path, path) == 0) {
            *bytes = (Bytes){arenaText(arena, unsaved.data, unsaved.size), unsaved.size};
            return fitsLimit(fullPath, (long long)unsaved.size, limit, diagnostics);
        }
    }
    if (!mount->trustsLinks && passesThroughLink(mount, fullPath)) {
        reportFileError(diagnostics, fullPath, "cannot open the file: it is reached by a link");
        return false;
    }
    return readDiskFile(fullPath, limit, arena, bytes, diagnostics);
}
