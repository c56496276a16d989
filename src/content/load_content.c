/* Every catalogue is declared before any is filled, so that records can refer to one another in any
 * order. The files that hold one record are read last, and may look inside the catalogues. */
#include "content/load_content.h"

#include <string.h>

#include "content/campaign/story_sites.h"
#include "content/definitions/first_release.h"
#include "content/demo_list.h"
#include "content/maps/campaign.h"
#include "content/maps/map_sides.h"
#include "content/mods/loaded_mods.h"
#include "content/mods/older_mods.h"
#include "content/mods/script_files.h"
#include "content/mods/total_conversion.h"
#include "content/mods/unused_files.h"
#include "data/catalogue.h"

/* A map's legend names units, objects and terrain alike, and a save names statuses and relics
 * alike, so no two may share an id. But an older mod's unit or object may have the id of terrain
 * that the game has added since, and a legend then means the mod's. */
static void checkSharedIds(const Content *content, CatalogueId first, CatalogueId second,
                           Diagnostics *diagnostics)
{
    const Catalogue *catalogue = &content->catalogues[first];
    for (int i = 0; i < catalogue->records.count; i++) {
        const Record *record = &catalogue->records.items[i];
        if (findRecord(content->catalogues, second, record->id) &&
            !(second == CATALOGUE_TERRAIN && isNewToGame(content, second, record->id))) {
            reportError(diagnostics, record->place,
                        "'%s' is already an id in %s; change it there, or choose another id",
                        record->id, CATALOGUE_FILES[second].name);
        }
    }
}

/* No mod had arena features, death scenes, demo battles or runs before the game did, so one that
 * names the game's means to change it. */
static bool mayClashWithMod(const char *fileName, const char *id)
{
    return strcmp(fileName, CATALOGUE_FILES[CATALOGUE_ARENA_FEATURES].name) != 0 &&
           strcmp(fileName, CATALOGUE_FILES[CATALOGUE_DEATH_SCENES].name) != 0 &&
           strcmp(fileName, CATALOGUE_FILES[CATALOGUE_DEMO_BATTLES].name) != 0 &&
           !startsWith(fileName, "data/run/") && isNewId(fileName, id);
}

/* The records of a total conversion are never meant to be blended with the game's. */
static bool alwaysClashes(const char *fileName, const char *id)
{
    (void)fileName;
    (void)id;
    return true;
}

/* Merges the layers of every file. `roots` gets the node of each of RECORD_FILES, or NULL. */
static void mergeFiles(Content *content, Reader *reader, const Node **roots)
{
    Conflicts conflicts = {0};
    bool isConversion = hasTotalConversion(content);
    for (int i = 0; i < CATALOGUE_COUNT; i++) {
        declareCatalogue(reader, &content->catalogues[i],
                         &(LayeredFile){CATALOGUE_FILES[i].name, CATALOGUE_FILES[i].schema,
                                        &conflicts,
                                        .isNew = isConversion ? alwaysClashes : mayClashWithMod});
    }
    for (int i = 0; i < RECORD_FILE_COUNT; i++) {
        const Node *defaults =
            isConversion ? conversionDefaults(content, RECORD_FILES[i].schema) : NULL;
        roots[i] = readLayeredFile(reader, &(LayeredFile){.name = RECORD_FILES[i].name,
                                                          .schema = RECORD_FILES[i].schema,
                                                          .conflicts = &conflicts,
                                                          .defaults = defaults});
    }
    finishConflicts(content, &conflicts, reader->diagnostics);
    if (isConversion) {
        leaveOutGameContent(content, roots, reader->diagnostics);
    }
}

Content *loadDraftContent(const Files *files, Diagnostics *diagnostics)
{
    Content *content = createContent(files);
    Reader reader = readerFor(content, &content->arena, diagnostics);
    int errorsBefore = diagnostics->errors;

    readLoadedMods(content, diagnostics);
    for (int layer = 1; layer < files->layers.count; layer++) {
        checkUnusedFiles(files, layer, diagnostics);
    }
    const Node *roots[RECORD_FILE_COUNT];
    mergeFiles(content, &reader, roots);
    giveWayToMods(content, diagnostics);
    checkSharedIds(content, CATALOGUE_UNITS, CATALOGUE_OBJECTS, diagnostics);
    checkSharedIds(content, CATALOGUE_UNITS, CATALOGUE_TERRAIN, diagnostics);
    checkSharedIds(content, CATALOGUE_OBJECTS, CATALOGUE_TERRAIN, diagnostics);
    checkSharedIds(content, CATALOGUE_RELICS, CATALOGUE_STATUSES, diagnostics);
    Diagnostics inScripts = {0};
    loadScriptFiles(content, &inScripts);
    for (int i = 0; i < CATALOGUE_COUNT; i++) {
        fillCatalogue(&reader, &content->catalogues[i]);
    }
    for (int i = 0; i < RECORD_FILE_COUNT; i++) {
        if (roots[i]) {
            const Node *root = dropNewReferences(content, &RECORD_FILES[i], roots[i], diagnostics);
            readRecord(&reader, RECORD_FILES[i].schema, root, root->place,
                       (char *)content + RECORD_FILES[i].offset);
        }
    }
    checkSidesOfContent(content, diagnostics);
    checkCampaignMaps(content, diagnostics);
    checkCampaignIds(content, diagnostics);
    checkDemoMaps(content, diagnostics);
    /* A call of a broken script is an error of its own. One that nothing calls harms nothing. */
    (diagnostics->errors > errorsBefore ? moveDiagnostics : moveAsWarnings)(diagnostics,
                                                                            &inScripts);
    content->hasErrors = diagnostics->errors > errorsBefore || hasTooManyErrors(diagnostics);
    return content;
}

Content *loadContent(const Files *files, Diagnostics *diagnostics)
{
    Content *content = loadDraftContent(files, diagnostics);
    if (content->hasErrors) {
        destroyContent(content);
        return NULL;
    }
    return content;
}
