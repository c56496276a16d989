/* The input is a mod's data/units.yaml. Only the units are loaded again, which is many times
 * quicker than all the content. Those that load are also turned into nodes, as for --check --json.
 */
#include <string.h>

#include "content/definitions/first_release.h"
#include "data/catalogue.h"
#include "data/record_writer.h"
#include "harness.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const DataFile *file = &CATALOGUE_FILES[CATALOGUE_UNITS];
    writeInput(file->name, data, size);
    Catalogue catalogues[CATALOGUE_COUNT + 1];
    memcpy(catalogues, theHarness()->content->catalogues, sizeof catalogues);
    Catalogue *units = &catalogues[CATALOGUE_UNITS];
    Arena arena = {0};
    Diagnostics diagnostics = {0};
    Reader reader = readerFor(theHarness()->content, &arena, &diagnostics);
    reader.catalogues = catalogues;

    declareCatalogue(&reader, units, &(LayeredFile){file->name, file->schema, .isNew = isNewId});
    fillCatalogue(&reader, units);
    for (int i = 0; i < units->records.count && diagnostics.errors == 0; i++) {
        recordToNode(&arena, file->schema, units->records.items[i].data);
    }
    checkErrorsMatchResult(diagnostics.list.count == 0, &diagnostics);
    freeTable(&units->byId);
    freeArena(&arena);
    return 0;
}
