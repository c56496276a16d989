/* Finds where a project keeps a record, such as a unit or a campaign. */
#pragma once

#include "content/definitions/content.h"
#include "project/project.h"

typedef struct RecordHome {
    Document *document; /* NULL if the file cannot be opened */
    YamlPath path;
    bool exists; /* the mod has the record, or a patch of it, there already */
} RecordHome;

/* Where the mod has the record; or else where a new one, or a patch of a lower layer's, should go.
 * Setting a field below that path makes the record. */
RecordHome findRecordHome(Project *project, CatalogueId catalogue, const char *id,
                          Diagnostics *diagnostics);
/* Adds the ids that the mod defines or patches, in the order of its files. */
void listOwnRecords(Project *project, CatalogueId catalogue, Arena *arena, Names *ids);

/* Whether a name that the user typed can be an id: lower-case letters, digits and '_'. */
bool isGoodRecordId(const char *id);
/* An id from any text, such as "Bog Ghost", with a number after it if the content or the project
 * has that id in this catalogue or in one that shares its ids. */
Line unusedRecordId(Project *project, const Content *content, CatalogueId catalogue,
                    const char *text);
