/* An import takes each of the zip's files in turn. One that the user folder lacks is copied, and
 * one that it has with the same bytes is skipped. For any other, the row of PARTS decides. */
#include "run/storage/data_zip.h"

#include <stdlib.h>
#include <string.h>

#include "base/hash.h"
#include "data/files/zip_writer.h"
#include "data/yaml_reader.h"
#include "run/storage/run_file.h"
#include "run/storage/run_folder.h"
#include "run/storage/unlock_file.h"
#include "save/progress.h"
#include "save/settings.h"

#define MARKER_NAME "sdl2TBS-data.yaml"
#define MARKER_TEXT \
    "# A player's data for Wizards vs Ghosts. Drop the zip on the game.\nformat: 1\n"

enum { DATA_FORMAT = 1, DEEPEST_FOLDER = 16 };

typedef struct Import {
    const char *userFolder;
    const Mount *from;
    Diagnostics *diagnostics;
    int added;
    Names keptMods; /* those that were installed before the import, by name */
    Arena arena;    /* for one file */
} Import;

/* ---- Listing ---- */

/* Backups, locks and temporary files belong to one machine. */
static bool isWorthMoving(const char *name)
{
    static const char *const LOCAL[] = {BACKUP_ENDING, DAMAGED_ENDING, ".lock", ".tmp", NULL};
    return *name != '.' && !hasEnding(name, LOCAL) && !strpbrk(name, ":\\");
}

static void addFilesUnder(const Mount *mount, const char *folder, int depth, Arena *arena,
                          Names *paths)
{
    FolderItems items = {0};
    listMountFolder(mount, folder, arena, &items);
    for (int i = 0; i < items.count; i++) {
        FolderItem item = items.items[i];
        if (item.kind == ENTRY_FILE && isWorthMoving(item.name)) {
            ARRAY_PUSH(paths, joinPath(arena, folder, item.name));
        } else if (item.kind == ENTRY_FOLDER && isWorthMoving(item.name) &&
                   depth < DEEPEST_FOLDER) {
            addFilesUnder(mount, joinPath(arena, folder, item.name), depth + 1, arena, paths);
        }
    }
    ARRAY_FREE(&items);
}

static bool hasTopFile(const Mount *mount, const char *name)
{
    Arena arena = {0};
    FolderItems items = {0};
    listMountFolder(mount, "", &arena, &items);
    bool found = false;
    for (int i = 0; i < items.count; i++) {
        found |= items.items[i].kind == ENTRY_FILE && strcmp(items.items[i].name, name) == 0;
    }
    ARRAY_FREE(&items);
    freeArena(&arena);
    return found;
}

/* ---- One file ---- */

static const char *localPath(Import *import, const char *name)
{
    return joinPath(&import->arena, import->userFolder, name);
}

/* Empty if the file cannot be read. */
static Bytes readLocal(Import *import, const char *name)
{
    Diagnostics ignored = {0};
    Bytes bytes;
    bool read =
        readDiskFile(localPath(import, name), MAX_ASSET_BYTES, &import->arena, &bytes, &ignored);
    freeDiagnostics(&ignored);
    return read ? bytes : (Bytes){"", 0};
}

static bool sameBytes(Bytes a, Bytes b)
{
    return a.size == b.size && memcmp(a.data, b.data, a.size) == 0;
}

static bool writeLocal(Import *import, const char *name, Bytes bytes)
{
    const char *path = localPath(import, name);
    bool written = makeFolder(folderOf(path, &import->arena), import->diagnostics) &&
                   replaceFile(path, bytes, true, import->diagnostics);
    import->added += written;
    return written;
}

/* Returns false if the user folder has a different file of that name. */
static bool addIfAbsent(Import *import, const char *name, Bytes bytes)
{
    if (isAbsent(localPath(import, name))) {
        writeLocal(import, name, bytes);
        return true;
    }
    return sameBytes(readLocal(import, name), bytes);
}

/* "saves/quick.sav" gives "saves/quick-1a2b3c4d.sav", which depends only on the file's text. */
static const char *nameForCopy(Import *import, const char *name, Bytes bytes)
{
    const char *dot = strrchr(baseName(name), '.');
    dot = dot ? dot : name + strlen(name);
    return arenaFormat(&import->arena, "%.*s-%08x%s", (int)(dot - name), name,
                       (unsigned)hashText(0, bytes.data), dot);
}

static void warnOfKept(Import *import, const char *name)
{
    reportWarning(import->diagnostics, (Place){&(Source){.path = localPath(import, name)}, 1, 1},
                  "the zip has another version of this; yours is kept");
}

/* ---- The parts ---- */

static void keepBoth(Import *import, const char *name, Bytes bytes)
{
    /* A thumbnail is copied only if its name is free, and so is never shown for another save. */
    if (endsWithIgnoringCase(name, ".png")) {
        const char *save = arenaFormat(&import->arena, "%.*s" SAVE_ENDING,
                                       (int)(strlen(name) - strlen(".png")), name);
        if (isAbsent(localPath(import, save))) {
            addIfAbsent(import, name, bytes);
        }
    } else if (!addIfAbsent(import, name, bytes)) {
        addIfAbsent(import, nameForCopy(import, name, bytes), bytes);
    }
}

static void keepLocal(Import *import, const char *name, Bytes bytes)
{
    if (!addIfAbsent(import, name, bytes)) {
        warnOfKept(import, name);
    }
}

/* Two versions of a mod that is a folder must not be mixed. */
static void importModFile(Import *import, const char *name, Bytes bytes)
{
    const char *mod =
        arenaText(&import->arena, name, strlen("mods/") + strcspn(name + strlen("mods/"), "/"));
    if (!containsName(import->keptMods.items, import->keptMods.count, mod + strlen("mods/"))) {
        addIfAbsent(import, name, bytes);
    } else if (!sameBytes(readLocal(import, name), bytes)) {
        warnOfKept(import, mod);
    }
}

/* When a run or one of its fights was saved: 0 if it is damaged, and the end of time if a newer
 * release wrote it. */
static int64_t timeOfSave(Import *import, const char *name, Bytes bytes)
{
    Diagnostics ignored = {0};
    RunLabel run = {0};
    SaveLabel fight = {0};
    Stored stored = endsWithIgnoringCase(name, REPLAY_ENDING)
                        ? decodeSaveLabel(name, bytes, &import->arena, &fight, &ignored)
                        : decodeRunLabel(name, bytes, &import->arena, &run, &ignored);
    freeDiagnostics(&ignored);
    return stored == STORED_NEWER  ? INT64_MAX
           : stored == STORED_GOOD ? run.savedAt + fight.savedAt
                                   : 0;
}

static bool isLater(Import *import, const char *name, Bytes bytes, Bytes local)
{
    return timeOfSave(import, name, bytes) > timeOfSave(import, name, local);
}

/* The earlier state goes into the history, under a key of its own. */
static void replaceRun(Import *import, const char *localName, const char *name, Bytes bytes)
{
    Bytes local = readLocal(import, localName);
    const char *past = joinPath(&import->arena, "runs/history", baseName(name));
    if (writeLocal(import, nameForCopy(import, past, local), local) &&
        writeLocal(import, name, bytes) && strcmp(localName, name) != 0) {
        remove(arenaFormat(&import->arena, "%s" BACKUP_ENDING, localPath(import, localName)));
        remove(localPath(import, localName));
    }
}

/* A run may be current on one side and in the history on the other. The later state wins. */
static void importRun(Import *import, const char *name, Bytes bytes)
{
    const char *file = baseName(name);
    const char *current = joinPath(&import->arena, "runs", file);
    const char *past = joinPath(&import->arena, "runs/history", file);
    const char *localName = isAbsent(localPath(import, current)) ? past : current;
    if (isAbsent(localPath(import, localName))) {
        writeLocal(import, name, bytes);
    } else if (isLater(import, name, bytes, readLocal(import, localName))) {
        int lock = -1;
        const char *key = arenaText(&import->arena, file, strcspn(file, "."));
        if (lockRun((RunFolder){import->userFolder, NULL}, key, &lock)) {
            replaceRun(import, localName, name, bytes);
        } else {
            reportFileError(import->diagnostics, localPath(import, localName),
                            "this run is open in another window, so it is not updated");
        }
        unlockFile(lock);
    }
}

/* The earlier state of a fight becomes an ordinary replay. */
static void importRunFile(Import *import, const char *name, Bytes bytes)
{
    if (!startsWith(name, "runs/fights/")) {
        importRun(import, name, bytes);
    } else if (!addIfAbsent(import, name, bytes)) {
        Bytes local = readLocal(import, name);
        const char *replay = joinPath(&import->arena, "replays", baseName(name));
        if (isLater(import, name, bytes, local) &&
            writeLocal(import, nameForCopy(import, replay, local), local)) {
            writeLocal(import, name, bytes);
        }
    }
}

/* These three merge the file of that name in `folder` into the user's own. */

static void mergeProgressIn(Import *import, const char *folder)
{
    Progress local;
    Progress other;
    loadProgress(&other, folder, import->diagnostics);
    loadProgress(&local, import->userFolder, import->diagnostics);
    mergeProgress(&local, &other);
    syncProgress(&local, import->userFolder, import->diagnostics);
    freeProgress(&local);
    freeProgress(&other);
}

static void mergeUnlocksIn(Import *import, const char *folder)
{
    Unlocks unlocks = {0};
    syncUnlocks(&unlocks, folder, import->diagnostics, import->diagnostics);
    unlocks.unsaved = true;
    syncUnlocks(&unlocks, import->userFolder, import->diagnostics, import->diagnostics);
    freeUnlocks(&unlocks);
}

static void mergeSettingsIn(Import *import, const char *folder)
{
    mergeSettings(import->userFolder, folder, import->diagnostics);
}

/* The readers of these files take a folder, so the zip's version is unpacked into one. */
static void mergePart(Import *import, const char *name, Bytes bytes,
                      void (*merge)(Import *import, const char *folder))
{
    if (addIfAbsent(import, name, bytes)) {
        return;
    }
    const char *folder = localPath(import, ".import");
    const char *path = joinPath(&import->arena, folder, name);
    Bytes before = readLocal(import, name);
    if (makeFolder(folder, import->diagnostics) &&
        replaceFile(path, bytes, false, import->diagnostics)) {
        merge(import, folder);
    }
    import->added += !sameBytes(before, readLocal(import, name));
    remove(path);
    remove(folder);
}

/* A part is a folder, whose files go to `importFile`, or one file that is merged. */
static const struct {
    const char *name;
    void (*importFile)(Import *import, const char *name, Bytes bytes);
    void (*merge)(Import *import, const char *folder);
} PARTS[] = {
    {"mods", .importFile = importModFile},     {"maps", .importFile = keepLocal},
    {"saves", .importFile = keepBoth},         {"replays", .importFile = keepBoth},
    {"runs", .importFile = importRunFile},     {"progress.yaml", .merge = mergeProgressIn},
    {"unlocks.yaml", .merge = mergeUnlocksIn}, {"settings.yaml", .merge = mergeSettingsIn},
};

static void listPart(const Mount *mount, int part, Arena *arena, Names *names)
{
    if (PARTS[part].importFile) {
        addFilesUnder(mount, PARTS[part].name, 0, arena, names);
    } else if (hasTopFile(mount, PARTS[part].name)) {
        ARRAY_PUSH(names, PARTS[part].name);
    }
}

/* ---- The whole ---- */

static void importPart(Import *import, int part)
{
    Arena listing = {0};
    Names names = {0};
    listPart(import->from, part, &listing, &names);
    for (int i = 0; i < names.count; i++) {
        Bytes bytes;
        bool read = readMountFile(import->from, names.items[i], MAX_ASSET_BYTES, &import->arena,
                                  &bytes, import->diagnostics);
        if (read && PARTS[part].merge) {
            mergePart(import, names.items[i], bytes, PARTS[part].merge);
        } else if (read) {
            PARTS[part].importFile(import, names.items[i], bytes);
        }
        freeArena(&import->arena);
    }
    ARRAY_FREE(&names);
    freeArena(&listing);
}

static int importMount(const char *userFolder, const Mount *mount, Diagnostics *diagnostics)
{
    Arena arena = {0};
    Import import = {.userFolder = userFolder, .from = mount, .diagnostics = diagnostics};
    listDiskFolder(joinPath(&arena, userFolder, "mods"), &arena, &import.keptMods);
    for (int part = 0; part < COUNT_OF(PARTS); part++) {
        importPart(&import, part);
    }
    ARRAY_FREE(&import.keptMods);
    freeArena(&arena);
    return import.added;
}

static bool checkMarker(const Mount *mount, Diagnostics *diagnostics)
{
    if (!hasTopFile(mount, MARKER_NAME)) {
        reportFileError(diagnostics, mount->path,
                        "this is not a zip of a player's data: it has no " MARKER_NAME);
        return false;
    }
    Arena arena = {0};
    Bytes bytes;
    const Node *root =
        readMountFile(mount, MARKER_NAME, MAX_DATA_BYTES, &arena, &bytes, diagnostics)
            ? parseYaml(&arena, mount->path, bytes, diagnostics)
            : NULL;
    const Node *format = findValue(root, "format");
    bool known = format && strtol(format->text, NULL, 10) == DATA_FORMAT;
    if (root && !known) {
        reportFileError(diagnostics, mount->path,
                        "this data is damaged, or is from a newer version of the game");
    }
    freeArena(&arena);
    return known;
}

bool isDataZip(const char *path)
{
    Diagnostics ignored = {0};
    Mount mount;
    bool isData = openMount(&mount, path, &ignored) && hasTopFile(&mount, MARKER_NAME);
    closeMount(&mount);
    freeDiagnostics(&ignored);
    return isData;
}

int importData(const char *userFolder, const char *path, Diagnostics *diagnostics)
{
    Mount mount;
    int added = openMount(&mount, path, diagnostics) && checkMarker(&mount, diagnostics)
                    ? importMount(userFolder, &mount, diagnostics)
                    : -1;
    closeMount(&mount);
    return added;
}

static void removeTree(const char *path, Arena *arena)
{
    Names names = {0};
    listDiskFolder(path, arena, &names);
    for (int i = 0; i < names.count; i++) {
        removeTree(joinPath(arena, path, names.items[i]), arena);
    }
    ARRAY_FREE(&names);
    remove(path);
}

bool importUnmerged(const char *userFolder, Diagnostics *diagnostics)
{
    Arena arena = {0};
    const char *parent = joinPath(&arena, userFolder, "unmerged");
    Names names = {0};
    listDiskFolder(parent, &arena, &names);
    for (int i = 0; i < names.count; i++) {
        Mount folder = {.path = joinPath(&arena, parent, names.items[i])};
        importMount(userFolder, &folder, diagnostics);
        removeTree(folder.path, &arena);
    }
    bool found = names.count > 0;
    ARRAY_FREE(&names);
    freeArena(&arena);
    return found;
}

bool exportData(const char *userFolder, const char *path, Diagnostics *diagnostics)
{
    Arena arena = {0};
    Mount folder = {.path = userFolder};
    Names names = {0};
    for (int part = 0; part < COUNT_OF(PARTS); part++) {
        listPart(&folder, part, &arena, &names);
    }
    ZipEntries entries = {0};
    ARRAY_PUSH(&entries, (ZipEntry){MARKER_NAME, {MARKER_TEXT, strlen(MARKER_TEXT)}});
    bool good = true;
    for (int i = 0; good && i < names.count; i++) {
        ZipEntry entry = {.name = names.items[i]};
        good =
            readMountFile(&folder, entry.name, MAX_ASSET_BYTES, &arena, &entry.bytes, diagnostics);
        ARRAY_PUSH(&entries, entry);
    }
    Bytes zip;
    good = good && makeZip(&entries, NULL, path, &arena, &zip, diagnostics) &&
           replaceFile(path, zip, false, diagnostics);
    ARRAY_FREE(&entries);
    ARRAY_FREE(&names);
    freeArena(&arena);
    return good;
}
