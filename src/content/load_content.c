/* Every catalogue is declared before any is filled, so that records can refer to one another in any
 * order. The files that hold one record are read last, and may look inside the catalogues. */
#include "content/load_content.h"

#include "content/maps/campaign.h"
#include "content/mods/mod_info.h"
#include "content/mods/unused_files.h"
#include "data/catalogue.h"

/* A map's legend names units, objects and terrain alike, so no two may share an id. */
static void checkSharedIds(const Content *content, CatalogueId first, CatalogueId second,
                           Diagnostics *diagnostics)
{
    const Catalogue *catalogue = &content->catalogues[first];
    for (int i = 0; i < catalogue->records.count; i++) {
        const Record *record = &catalogue->records.items[i];
        if (findRecord(content->catalogues, second, record->id)) {
            reportError(diagnostics, record->place,
                        "'%s' is already an id in %s; change it there, or choose another id",
                        record->id, CATALOGUE_FILES[second].name);
        }
    }
}

Content *loadDraftContent(const Files *files, Diagnostics *diagnostics)
{
    Content *content = createContent(files);
    Reader reader = readerFor(content, &content->arena, diagnostics);
    int errorsBefore = diagnostics->errors;

    for (int layer = 1; layer < files->layers.count; layer++) {
        readModInfo(files, layer, reader.arena, &(ModInfo){0}, diagnostics);
        checkUnusedFiles(files, layer, diagnostics);
    }
    for (int i = 0; i < CATALOGUE_COUNT; i++) {
        declareCatalogue(&reader, &content->catalogues[i], CATALOGUE_FILES[i].schema,
                         CATALOGUE_FILES[i].name);
    }
    checkSharedIds(content, CATALOGUE_UNITS, CATALOGUE_OBJECTS, diagnostics);
    checkSharedIds(content, CATALOGUE_UNITS, CATALOGUE_TERRAIN, diagnostics);
    checkSharedIds(content, CATALOGUE_OBJECTS, CATALOGUE_TERRAIN, diagnostics);
    for (int i = 0; i < CATALOGUE_COUNT; i++) {
        fillCatalogue(&reader, &content->catalogues[i]);
    }
    for (int i = 0; i < RECORD_FILE_COUNT; i++) {
        const Node *root = readLayeredFile(&reader, RECORD_FILES[i].name, NULL);
        if (root) {
            readRecord(&reader, RECORD_FILES[i].schema, root, root->place,
                       (char *)content + RECORD_FILES[i].offset);
        }
    }
    checkCampaignMaps(content, diagnostics);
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
