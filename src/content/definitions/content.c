#include "content/definitions/content.h"

#include <stdlib.h>

#include "content/definitions/fields.h"
#include "content/maps/campaign.h"
#include "content/mods/mod_info.h"
#include "content/mods/unused_files.h"
#include "data/catalogue.h"

const DataFile CATALOGUE_FILES[CATALOGUE_COUNT] = {
    [CATALOGUE_SPRITES] = {"data/sprites.yaml", &SPRITE_SCHEMA, 0},
    [CATALOGUE_TERRAIN] = {"data/terrain.yaml", &TERRAIN_SCHEMA, 0},
    [CATALOGUE_STATUSES] = {"data/statuses.yaml", &STATUS_SCHEMA, 0},
    [CATALOGUE_ABILITIES] = {"data/abilities.yaml", &ABILITY_SCHEMA, 0},
    [CATALOGUE_TEMPERAMENTS] = {"data/temperaments.yaml", &TEMPERAMENT_SCHEMA, 0},
    [CATALOGUE_UNITS] = {"data/units.yaml", &UNIT_SCHEMA, 0},
    [CATALOGUE_OBJECTS] = {"data/objects.yaml", &OBJECT_SCHEMA, 0},
    [CATALOGUE_THEMES] = {"data/themes.yaml", &THEME_SCHEMA, 0},
    [CATALOGUE_HAUNTINGS] = {"data/hauntings.yaml", &HAUNTING_SCHEMA, 0},
    [CATALOGUE_SPEAKERS] = {"data/speakers.yaml", &SPEAKER_SCHEMA, 0},
    [CATALOGUE_UPGRADES] = {"data/upgrades.yaml", &UPGRADE_SCHEMA, 0},
    [CATALOGUE_CAMPAIGNS] = {"data/campaigns.yaml", &CAMPAIGN_SCHEMA, 0},
};

const DataFile RECORD_FILES[RECORD_FILE_COUNT] = {
    {"data/rules.yaml", &RULES_SCHEMA, offsetof(Content, rules)},
    {"data/generator.yaml", &GENERATOR_SCHEMA, offsetof(Content, generator)},
    {"data/skirmish.yaml", &SKIRMISH_SCHEMA, offsetof(Content, skirmish)},
    {"data/camera.yaml", &CAMERA_SCHEMA, offsetof(Content, camera)},
    {"data/style.yaml", &STYLE_SCHEMA, offsetof(Content, style)},
    {"data/controls.yaml", &BINDINGS_SCHEMA, offsetof(Content, controls)},
    {"fonts/fonts.yaml", &FONTS_SCHEMA, offsetof(Content, fonts)},
};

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
    Content *content = allocate(1, sizeof *content);
    content->files = files;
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
        const Node *root = readLayeredFile(&reader, RECORD_FILES[i].name);
        if (root) {
            readRecord(&reader, RECORD_FILES[i].schema, root, root->place,
                       (char *)content + RECORD_FILES[i].offset);
        }
    }
    checkCampaignMaps(content, diagnostics);
    content->flawed = diagnostics->errors > errorsBefore || isFull(diagnostics);
    return content;
}

Content *loadContent(const Files *files, Diagnostics *diagnostics)
{
    Content *content = loadDraftContent(files, diagnostics);
    if (content->flawed) {
        destroyContent(content);
        return NULL;
    }
    return content;
}

void destroyContent(Content *content)
{
    if (content) {
        for (int i = 0; i < CATALOGUE_COUNT; i++) {
            freeTable(&content->catalogues[i].byId);
        }
        freeArena(&content->arena);
        free(content);
    }
}

const void *findData(const Content *content, CatalogueId catalogue, const char *id)
{
    const Record *record = findRecord(content->catalogues, catalogue, id);
    return record ? record->data : NULL;
}

Reader readerFor(const Content *content, Arena *arena, Diagnostics *diagnostics)
{
    return (Reader){arena, diagnostics, content->files, content->catalogues, NULL};
}
