/* Opens documents, keeps their text and tree, and edits them. */
#include <stdlib.h>
#include <string.h>

#include "data/files/file_name.h"
#include "data/node_builder.h"
#include "data/yaml_reader.h"
#include "project/project_maps.h"
#include "project/project_state.h"

/* Past this, earlier texts are freed without waiting for a tick. */
enum { MOST_RETIRED_BYTES = 32 * 1024 * 1024, DEEPEST_DOCUMENT = 8 };

void setVersion(FileVersion *version, Bytes text, bool exists)
{
    FileVersion copy = {.exists = exists};
    size_t size = exists ? text.size : 0;
    copy.text = (Bytes){arenaText(&copy.arena, size > 0 ? text.data : "", size), size};
    freeArena(&version->arena);
    *version = copy;
}

bool sameVersion(const FileVersion *a, const FileVersion *b)
{
    return a->exists == b->exists && a->text.size == b->text.size &&
           memcmp(a->text.data, b->text.data, a->text.size) == 0;
}

const char *pathOfDocument(const Document *document, Arena *arena)
{
    return document->isOutside ? document->name
                               : joinPath(arena, document->project->folder, document->name);
}

/* A link could lead out of the mod, and the game reads nothing through one. */
static bool isReachedByLink(const Document *document, Arena *arena)
{
    bool isLinked = false;
    for (const char *name = document->name; !document->isOutside && strcmp(name, ".") != 0;
         name = folderOf(name, arena)) {
        isLinked |= isLink(joinPath(arena, document->project->folder, name));
    }
    return isLinked;
}

bool readVersion(const Document *document, FileVersion *version, Diagnostics *diagnostics)
{
    Arena arena = {0};
    const char *path = pathOfDocument(document, &arena);
    Bytes text = {0};
    bool exists = !isAbsent(path);
    bool good = !isReachedByLink(document, &arena);
    if (!good) {
        reportFileError(diagnostics, path, "cannot open the file: it is reached by a link");
    }
    good = good && (!exists || readDiskFile(path, MAX_DATA_BYTES, &arena, &text, diagnostics));
    if (good) {
        setVersion(version, text, exists);
    }
    freeArena(&arena);
    return good;
}

const char *pathWithin(const char *folder, const char *path, Arena *arena)
{
    const char *prefix = joinPath(arena, absolutePath(folder, arena), "");
    const char *real = absolutePath(path, arena);
    return startsWith(real, prefix) ? real + strlen(prefix) : NULL;
}

static bool isUnderGame(const Project *project, const char *path, Arena *arena)
{
    bool holdsUser = pathWithin(project->gameFolder, project->userFolder, arena) != NULL;
    const char *mods = joinPath(arena, project->userFolder, "mods");
    bool isUsers = holdsUser && pathWithin(project->userFolder, path, arena);
    bool isPortable = isSameFile(project->gameFolder, project->userFolder);
    return isSameFile(project->gameFolder, path) ||
           (pathWithin(project->gameFolder, path, arena) && !isUsers &&
            !(isPortable && pathWithin(mods, path, arena)));
}

bool isGamesOwnFile(const Project *project, const char *path)
{
    Arena arena = {0};
    /* A package may make the game's files links to somewhere else. */
    bool isGames = isUnderGame(project, path, &arena) ||
                   (isRegularFile(path) && isUnderGame(project, folderOf(path, &arena), &arena));
    freeArena(&arena);
    return isGames;
}

void freeDocument(Document *document)
{
    freeMapGrid(document->grid);
    freeArena(&document->now.arena);
    freeArena(&document->saved.arena);
    freeArena(&document->theirs.arena);
    free(document);
}

static Document *addDocument(Project *project, const char *name, bool isOutside,
                             Diagnostics *diagnostics)
{
    Document *document = allocate(1, sizeof *document);
    *document = (Document){.project = project, .name = name, .isOutside = isOutside};
    if (!readVersion(document, &document->saved, diagnostics)) {
        freeDocument(document);
        return NULL;
    }
    document->name = arenaString(&project->arena, name);
    setVersion(&document->now, document->saved.text, document->saved.exists);
    ARRAY_PUSH(&project->documents, document);
    return document;
}

static bool isGoodDocumentName(const char *name)
{
    bool good = isYamlName(name) && !strpbrk(name, "\\:");
    for (const char *part = name; good && part; part = strchr(part, '/')) {
        part += part > name;
        good = !strchr("/.", *part);
    }
    return good;
}

/* Each part of the name as the disk spells it, since the game ignores letter case. */
static const char *spellAsOnDisk(const Project *project, const char *name, Arena *arena)
{
    const char *spelt = "";
    while (*name) {
        const char *wanted = arenaText(arena, name, strcspn(name, "/"));
        const char *part = wanted;
        name += strlen(wanted) + (name[strlen(wanted)] == '/');
        Names names = {0};
        listDiskFolder(joinPath(arena, project->folder, spelt), arena, &names);
        bool isExact = containsName(names.items, names.count, wanted);
        for (int i = names.count - 1; i >= 0 && !isExact; i--) {
            part = sameFileName(names.items[i], wanted) ? names.items[i] : part;
        }
        ARRAY_FREE(&names);
        spelt = joinPath(arena, spelt, part);
    }
    return spelt;
}

Document *findDocument(const Project *project, const char *name)
{
    for (int i = 0; i < project->documents.count; i++) {
        if (strcmp(project->documents.items[i]->name, name) == 0) {
            return project->documents.items[i];
        }
    }
    for (int i = 0; i < project->documents.count; i++) {
        Document *document = project->documents.items[i];
        if (!document->isOutside && sameFileName(document->name, name)) {
            return document;
        }
    }
    return NULL;
}

Document *openDocument(Project *project, const char *name, Diagnostics *diagnostics)
{
    Document *document = findDocument(project, name);
    if (document) {
        return document;
    }
    if (!isGoodDocumentName(name)) {
        reportFileError(diagnostics, name, "this is not the name of a YAML file inside a mod");
        return NULL;
    }
    Arena arena = {0};
    document = addDocument(project, spellAsOnDisk(project, name, &arena), false, diagnostics);
    freeArena(&arena);
    return document;
}

Document *openOutsideDocument(Project *project, const char *path, Diagnostics *diagnostics)
{
    Arena arena = {0};
    const char *inside = pathWithin(project->folder, path, &arena);
    const char *real = absolutePath(path, &arena);
    Document *document = findDocument(project, real);
    if (isGamesOwnFile(project, path)) {
        reportFileError(diagnostics, path, "this is the game's own file, which is never changed");
    } else if (inside) {
        document = openDocument(project, inside, diagnostics);
    } else if (!document) {
        document = addDocument(project, real, true, diagnostics);
    }
    freeArena(&arena);
    return document;
}

Document *documentAt(const Project *project, int index)
{
    return index < project->documents.count ? project->documents.items[index] : NULL;
}

static void listSavedDocuments(const Project *project, const char *folder, int depth, Arena *arena,
                               Names *names)
{
    FolderItems items = {0};
    listMountFolder(&(Mount){.path = project->folder}, folder, arena, &items);
    for (int i = 0; i < items.count; i++) {
        const char *name = joinPath(arena, folder, items.items[i].name);
        EntryKind kind = isJunkName(items.items[i].name) ? ENTRY_NONE : items.items[i].kind;
        if (kind == ENTRY_FOLDER && depth < DEEPEST_DOCUMENT) {
            listSavedDocuments(project, name, depth + 1, arena, names);
        } else if (kind == ENTRY_FILE && isYamlName(name) && !findDocument(project, name)) {
            ARRAY_PUSH(names, name);
        }
    }
    ARRAY_FREE(&items);
}

void listDocuments(const Project *project, const char *folder, Arena *arena, Names *names)
{
    Names found = {0};
    listSavedDocuments(project, spellAsOnDisk(project, folder, arena), 0, arena, &found);
    const char *prefix = foldFileName(arena, joinPath(arena, folder, ""));
    for (int i = 0; i < project->documents.count; i++) {
        const Document *document = project->documents.items[i];
        if (document->now.exists && !document->isOutside &&
            startsWith(foldFileName(arena, document->name), prefix)) {
            ARRAY_PUSH(&found, arenaString(arena, document->name));
        }
    }
    sortNames(&found);
    for (int i = 0; i < found.count; i++) {
        ARRAY_PUSH(names, found.items[i]);
    }
    ARRAY_FREE(&found);
}

const char *documentName(const Document *document)
{
    return document->name;
}

bool documentExists(const Document *document)
{
    return document->now.exists;
}

bool isOutsideDocument(const Document *document)
{
    return document->isOutside;
}

Bytes documentText(const Document *document)
{
    return document->now.text;
}

uint64_t documentRevision(const Document *document)
{
    return document->revision;
}

const Node *documentRoot(Document *document)
{
    if (document->isParsed) {
        return document->root;
    }
    Diagnostics problems = {0};
    Arena *arena = &document->now.arena;
    const Node *root = parseYaml(arena, document->name, document->now.text, &problems);
    document->isParsed = true;
    document->root = problems.errors == 0 ? root : NULL;
    document->fault = NULL;
    for (int i = problems.list.count - 1; i >= 0; i--) {
        if (problems.list.items[i].severity == SEVERITY_ERROR) {
            document->fault = arenaString(arena, describeDiagnostic(&problems.list.items[i]).text);
        }
    }
    freeDiagnostics(&problems);
    return document->root;
}

const char *documentFault(Document *document)
{
    documentRoot(document);
    return document->fault;
}

void compareWithSaved(Document *document)
{
    document->isUnsaved = !sameVersion(&document->now, &document->saved);
    document->project->recovery.isStale = true;
}

void putDocumentText(Document *document, Bytes text, bool exists)
{
    Project *project = document->project;
    document->revision = ++project->revision;
    if (exists != document->now.exists || !isMapDocument(document)) {
        project->contentRevision = project->revision;
    }
    Arena earlier = document->now.arena;
    document->now.arena = (Arena){0};
    setVersion(&document->now, text, exists);
    if (arenaSize(&project->retired) > MOST_RETIRED_BYTES) {
        freeArena(&project->retired);
    }
    moveArena(&project->retired, &earlier);
    document->isParsed = false;
    compareWithSaved(document);
}

bool editDocument(Document *document, const YamlEdit *edit, Diagnostics *diagnostics)
{
    endStrokes(document->project);
    Arena arena = {0};
    Bytes text = document->now.text;
    bool good = editYaml(document->name, document->now.text, edit, &arena, &text, diagnostics);
    changeDocument(document, text, document->now.exists || text.size > 0);
    freeArena(&arena);
    return good;
}

bool setValue(Document *document, YamlPath path, const Node *value, Diagnostics *diagnostics)
{
    return editDocument(document, &(YamlEdit){YAML_SET, path, .value = value}, diagnostics);
}

bool setTextValue(Document *document, YamlPath path, const char *text, Diagnostics *diagnostics)
{
    Arena arena = {0};
    bool good = setValue(document, path, makeText(&arena, text), diagnostics);
    freeArena(&arena);
    return good;
}

bool removeValue(Document *document, YamlPath path, Diagnostics *diagnostics)
{
    return editDocument(document, &(YamlEdit){.kind = YAML_REMOVE, .path = path}, diagnostics);
}

bool insertValue(Document *document, YamlPath path, const Node *value, Diagnostics *diagnostics)
{
    return editDocument(document, &(YamlEdit){YAML_INSERT, path, .value = value}, diagnostics);
}

bool moveValue(Document *document, YamlPath path, int to, Diagnostics *diagnostics)
{
    return editDocument(document, &(YamlEdit){YAML_MOVE, path, .to = to}, diagnostics);
}

bool renameKey(Document *document, YamlPath path, const char *key, Diagnostics *diagnostics)
{
    return editDocument(document, &(YamlEdit){YAML_RENAME, path, .key = key}, diagnostics);
}

void replaceDocumentText(Document *document, Bytes text)
{
    endStrokes(document->project);
    changeDocument(document, text, true);
}

void removeDocument(Document *document)
{
    endStrokes(document->project);
    changeDocument(document, (Bytes){"", 0}, false);
}
