/* The checks are those of --check, in another order. A message has only a file, a line and a
 * column, so its path is found by parsing that file, and its tile from the path. */
#include "project/problems.h"

#include <stdlib.h>
#include <string.h>

#include "content/checks/map_checks.h"
#include "content/checks/translations.h"
#include "content/mod_order.h"
#include "content/mods/loaded_mods.h"
#include "data/files/file_name.h"
#include "data/yaml_reader.h"
#include "project/draft_parts.h"
#include "project/named_tiles.h"
#include "project/text_rows.h"
#include "run/content_checks.h"

struct ProblemSearch {
    Draft *draft;
    Diagnostics diagnostics;
    MapChecks checks;
    Names otherMaps;
    int step;
};

static void copyDiagnostics(Diagnostics *to, const Diagnostics *from)
{
    for (int i = 0; i < from->list.count; i++) {
        ARRAY_PUSH(&to->list, from->list.items[i]); /* the draft keeps their text */
    }
    to->errors = from->errors;
    to->warnings = from->warnings;
}

static void checkRequiredMods(const Content *content, Diagnostics *diagnostics)
{
    ModSet set = {0};
    for (int i = 1; i < content->mods->infos.count; i++) {
        addToModSet(&set, (Mod){.path = content->files->layers.items[i].path, .required = true});
        set.mods.items[i - 1].info = content->mods->infos.items[i];
    }
    orderMods(&set, diagnostics);
    freeModSet(&set);
}

static void checkOwnMap(ProblemSearch *search)
{
    const Draft *draft = search->draft;
    const Content *content = search->checks.content;
    copyDiagnostics(&search->diagnostics, &draft->parts->written->diagnostics);
    checkRequiredMods(content, &search->diagnostics);
    if (draft->mapName) {
        checkMapByName(&search->checks, draft->mapName);
    }
    listMaps(content, &search->checks.arena, &search->otherMaps);
    for (int i = search->otherMaps.count - 1; draft->mapName && i >= 0; i--) {
        if (sameFileName(search->otherMaps.items[i], draft->mapName)) {
            ARRAY_REMOVE(&search->otherMaps, i, 1);
        }
    }
}

static void checkDraftRules(ProblemSearch *search)
{
    checkContentPlayability(search->checks.content, &search->diagnostics);
}

static void checkDraftRuns(ProblemSearch *search)
{
    checkRunContent(search->checks.content, &search->diagnostics);
}

static void checkDraftTexts(ProblemSearch *search)
{
    const Content *content = search->checks.content;
    bool isErrorFree = search->diagnostics.errors == 0;
    if (isErrorFree) {
        collectContentTexts(&search->checks.texts, content);
    }
    checkTranslations(content->files, isErrorFree ? &search->checks.texts : NULL, NULL, NULL,
                      &search->diagnostics);
}

ProblemSearch *startProblemSearch(Draft *draft)
{
    ProblemSearch *search = allocate(1, sizeof *search);
    search->draft = retainDraft(draft);
    search->checks =
        (MapChecks){.content = &draft->parts->writtenView, .diagnostics = &search->diagnostics};
    return search;
}

bool stepProblemSearch(ProblemSearch *search)
{
    static void (*const FIRST_STEPS[])(ProblemSearch *) = {checkOwnMap, checkDraftRules,
                                                           checkDraftRuns};
    int map = search->step - COUNT_OF(FIRST_STEPS);
    if (map > search->otherMaps.count || hasTooManyErrors(&search->diagnostics)) {
        return true;
    }
    if (map < 0) {
        FIRST_STEPS[search->step](search);
    } else if (map < search->otherMaps.count) {
        checkMapByName(&search->checks, search->otherMaps.items[map]);
    } else {
        checkDraftTexts(search);
    }
    search->step++;
    return map == search->otherMaps.count;
}

void endProblemSearch(ProblemSearch *search)
{
    if (search) {
        ARRAY_FREE(&search->otherMaps);
        freeMapChecks(&search->checks);
        freeDiagnostics(&search->diagnostics);
        releaseDraft(search->draft);
        free(search);
    }
}

/* The file that the last problem was in. Problems come sorted by file. */
typedef struct ProblemFile {
    const char *name;
    const Node *root; /* NULL if it is not valid YAML */
    NamedTiles tiles;
    Diagnostics ignored;
} ProblemFile;

static void closeProblemFile(ProblemFile *file)
{
    ARRAY_FREE(&file->tiles);
    freeDiagnostics(&file->ignored);
    *file = (ProblemFile){0};
}

static void openProblemFile(ProblemFile *file, const LoadedSnapshot *loaded, const char *name)
{
    if (file->name && strcmp(file->name, name) == 0) {
        return;
    }
    closeProblemFile(file);
    file->name = name;
    file->root =
        parseLayerFile(&file->ignored.arena, &loaded->files, loaded->layer, name, &file->ignored);
    Line folded = formatLine("%s", name);
    makeLowerCase(folded.text);
    if (startsWith(folded.text, MAPS_FOLDER "/")) {
        listNamedTiles(file->root, &file->tiles);
    }
}

static TextRows rowsOfMap(const Node *root)
{
    return splitTextRows(findValue(root, "grid"), indexOfKey(findValue(root, "legend"), " ") >= 0);
}

static bool findTileInRows(const Node *root, const Diagnostic *diagnostic, Point *tile)
{
    const Node *block = findValue(root, "grid");
    TextRows rows = rowsOfMap(root);
    int line = diagnostic->line - block->place.line - 1;
    bool found = line >= 0 && line < rows.count && rows.items[line].length > 0;
    if (found) {
        Place place = {block->place.source, diagnostic->line, 1};
        size_t indent = strspn(sourceFrom(place), " ") - strspn(rows.items[line].text, " ");
        int width = measureRows(&rows).x;
        *tile = (Point){clampInt(diagnostic->column - 1 - (int)indent, 0, width - 1), 0};
        for (int i = 0; i < line; i++) {
            tile->y += rows.items[i].length > 0;
        }
    }
    ARRAY_FREE(&rows);
    return found;
}

static bool findFirstUse(const Node *root, const char *wanted, Point *tile)
{
    TextRows rows = rowsOfMap(root);
    bool found = false;
    for (int i = 0, y = 0; i < rows.count && !found; y += rows.items[i++].length > 0) {
        const char *next = rows.items[i].text;
        for (int x = 0; next < rows.items[i].text + rows.items[i].length && !found; x++) {
            char letter[LONGEST_LETTER + 1];
            takeGridLetter(&next, letter);
            found = strcmp(letter, wanted) == 0;
            *tile = (Point){x, y};
        }
    }
    ARRAY_FREE(&rows);
    return found;
}

/* The first tile that the value names, or else that the record around it does. */
static bool findNamedTile(const NamedTiles *tiles, YamlPath path, Point *tile)
{
    for (int level = 0; level < 2 && path.count > level; level++) {
        for (int i = 0; i < tiles->count; i++) {
            if (pathStartsWith(&tiles->items[i].path, &path)) {
                *tile = tiles->items[i].tile;
                return true;
            }
        }
        path = parentPath(path);
    }
    return false;
}

static bool findProblemTile(const ProblemFile *file, const Problem *problem, Point *tile)
{
    const YamlPath *path = &problem->path;
    const char *key = path->count > 0 ? keyOfStep(path, 0) : NULL;
    if (key && sameIgnoringCase(key, "grid")) {
        return findTileInRows(file->root, &problem->diagnostic, tile);
    }
    if (key && sameIgnoringCase(key, "legend") && path->count > 1 && keyOfStep(path, 1)) {
        return findFirstUse(file->root, keyOfStep(path, 1), tile);
    }
    return findNamedTile(&file->tiles, *path, tile);
}

static void locateProblem(Problem *problem, const LoadedSnapshot *loaded, ProblemFile *file,
                          Arena *arena)
{
    const ProjectSnapshot *snapshot = loaded->snapshot;
    const char *prefix = joinPath(arena, snapshot->folder, "");
    const char *path = problem->diagnostic.path;
    if (!startsWith(path, prefix) || !isYamlName(path)) {
        return;
    }
    const char *name = path + strlen(prefix);
    openProblemFile(file, loaded, name);
    problem->isOnMap = snapshot->mapFile && strcmp(name, snapshot->mapFile) == 0;
    problem->document = problem->isOnMap ? arenaString(arena, snapshot->mapDocument) : name;
    if (strcmp(problem->document, name) != 0) {
        problem->diagnostic.path = problem->document; /* an outside document's own path */
    }
    problem->path = pathAtPlace(file->root, problem->diagnostic.line, problem->diagnostic.column);
    problem->hasTile = findProblemTile(file, problem, &problem->tile);
}

Problems problemsFound(const ProblemSearch *search)
{
    Problems problems = {0};
    Arena *arena = &problems.arena;
    ProblemFile file = {0};
    for (int i = 0; i < search->diagnostics.list.count; i++) {
        Problem problem = {.diagnostic = search->diagnostics.list.items[i]};
        Diagnostic *copy = &problem.diagnostic;
        copy->path = arenaString(arena, copy->path);
        copy->message = arenaString(arena, copy->message);
        copy->excerpt = arenaString(arena, copy->excerpt);
        locateProblem(&problem, search->draft->parts->latest, &file, arena);
        bool isError = copy->severity == SEVERITY_ERROR;
        int index = isError ? problems.errors : problems.list.count;
        ARRAY_INSERT(&problems.list, index, problem);
        problems.errors += isError;
        problems.warnings += !isError;
    }
    closeProblemFile(&file);
    return problems;
}

Problems findProblems(Draft *draft)
{
    ProblemSearch *search = startProblemSearch(draft);
    while (!stepProblemSearch(search)) {
    }
    Problems problems = problemsFound(search);
    endProblemSearch(search);
    return problems;
}

void freeProblems(Problems *problems)
{
    ARRAY_FREE(&problems->list);
    freeArena(&problems->arena);
    *problems = (Problems){0};
}
