#include "project/records.h"

#include <string.h>

#define RECORD_ID_LETTERS "abcdefghijklmnopqrstuvwxyz0123456789"

/* The catalogue's own file, and then those in the folder of the same name. The first is NULL if it
 * cannot be opened. The caller frees the list. */
typedef ARRAY(Document *) CatalogueDocuments;

static CatalogueDocuments openCatalogue(Project *project, CatalogueId catalogue,
                                        Diagnostics *diagnostics)
{
    const char *file = CATALOGUE_FILES[catalogue].name;
    CatalogueDocuments documents = {0};
    ARRAY_PUSH(&documents, openDocument(project, file, diagnostics));
    Arena arena = {0};
    Names names = {0};
    listDocuments(project, arenaText(&arena, file, (size_t)(strrchr(file, '.') - file)), &arena,
                  &names);
    for (int i = 0; i < names.count; i++) {
        ARRAY_PUSH(&documents, openDocument(project, names.items[i], diagnostics));
    }
    ARRAY_FREE(&names);
    freeArena(&arena);
    return documents;
}

RecordHome findRecordHome(Project *project, CatalogueId catalogue, const char *id,
                          Diagnostics *diagnostics)
{
    if (catalogue == CATALOGUE_ENTITIES) {
        RecordHome object = findRecordHome(project, CATALOGUE_OBJECTS, id, diagnostics);
        return object.exists ? object : findRecordHome(project, CATALOGUE_UNITS, id, diagnostics);
    }
    CatalogueDocuments documents = openCatalogue(project, catalogue, diagnostics);
    RecordHome home = {documents.items[0], keyPath(ROOT_PATH, id), false};
    for (int i = 0; i < documents.count && !home.exists; i++) {
        const Entry *entry =
            documents.items[i] ? findEntry(documentRoot(documents.items[i]), id) : NULL;
        if (entry) {
            home = (RecordHome){documents.items[i], keyPath(ROOT_PATH, entry->key->text), true};
        }
    }
    ARRAY_FREE(&documents);
    return home;
}

void listOwnRecords(Project *project, CatalogueId catalogue, Arena *arena, Names *ids)
{
    if (catalogue == CATALOGUE_ENTITIES) {
        listOwnRecords(project, CATALOGUE_UNITS, arena, ids);
        listOwnRecords(project, CATALOGUE_OBJECTS, arena, ids);
        return;
    }
    Diagnostics ignored = {0}; /* the draft's problems include a file that cannot be read */
    CatalogueDocuments documents = openCatalogue(project, catalogue, &ignored);
    for (int i = 0; i < documents.count; i++) {
        const Node *root = documents.items[i] ? documentRoot(documents.items[i]) : NULL;
        for (int j = 0; root && root->kind == NODE_MAP && j < root->entries.count; j++) {
            ARRAY_PUSH(ids, arenaLowerCase(arena, root->entries.items[j].key->text));
        }
    }
    ARRAY_FREE(&documents);
    freeDiagnostics(&ignored);
}

bool isGoodRecordId(const char *id)
{
    size_t length = strlen(id);
    return strspn(id, RECORD_ID_LETTERS) > 0 && strspn(id, RECORD_ID_LETTERS "_") == length &&
           length <= LONGEST_FILE_ID && strcmp(id, "null") != 0;
}

/* A legend names units, objects and terrain alike, and a save names statuses and relics alike. */
static CatalogueId idGroupOf(CatalogueId catalogue)
{
    bool isOnMaps = catalogue == CATALOGUE_OBJECTS || catalogue == CATALOGUE_TERRAIN ||
                    catalogue == CATALOGUE_ENTITIES;
    return isOnMaps                        ? CATALOGUE_UNITS
           : catalogue == CATALOGUE_RELICS ? CATALOGUE_STATUSES
                                           : catalogue;
}

static bool isRecordIdTaken(Project *project, const Content *content, CatalogueId catalogue,
                            const char *id)
{
    Diagnostics ignored = {0};
    bool isTaken = !isGoodRecordId(id);
    for (CatalogueId other = 0; other < CATALOGUE_COUNT && !isTaken; other++) {
        isTaken = idGroupOf(other) == idGroupOf(catalogue) &&
                  (findRecord(content->catalogues, other, id) ||
                   findRecordHome(project, other, id, &ignored).exists);
    }
    freeDiagnostics(&ignored);
    return isTaken;
}

Line unusedRecordId(Project *project, const Content *content, CatalogueId catalogue,
                    const char *text)
{
    const char *noun = catalogue == CATALOGUE_ABILITIES ? "spell" : catalogueNoun(catalogue);
    Line base = makeFileId(text, makeFileId(noun, "new").text);
    for (char *dash = base.text; (dash = strchr(dash, '-')) != NULL;) {
        *dash = '_';
    }
    Line id = base;
    for (int number = 2; isRecordIdTaken(project, content, catalogue, id.text); number++) {
        id = formatLine("%s_%d", base.text, number);
    }
    return id;
}
