/* --check: everything that the game would read, read now. */

#include "cli/tasks.h"
#include "content/campaign.h"
#include "content/fields.h"
#include "content/json.h"
#include "content/strings.h"
#include "system/art.h"
#include "system/audio.h"
#include "system/fonts.h"
#include "system/keymap.h"

typedef struct Inspection {
    const Content *content;
    Diagnostics *diagnostics;
    Table seen;
    Audio audio;
} Inspection;

static void checkAsset(void *context, const Field *field, const char *name)
{
    Inspection *inspection = context;
    if (!tableGet(&inspection->seen, name)) {
        tableSet(&inspection->seen, name, inspection);
        if (field->type == FIELD_SPRITE) {
            checkSprite(inspection->content, name, inspection->diagnostics);
        } else if (field->type == FIELD_SOUND) {
            checkSound(&inspection->audio, name);
        }
    }
}

static void checkAssets(const Content *content, Diagnostics *diagnostics)
{
    Inspection inspection = {.content = content, .diagnostics = diagnostics};
    /* SDL_mixer reads nothing until it has a device, so give it one that is not there. */
    SDL_SetHintWithPriority("SDL_AUDIODRIVER", "dummy", SDL_HINT_OVERRIDE);
    openAudio(&inspection.audio, content->files, false, diagnostics);
    for (int i = 0; i < CATALOGUE_COUNT; i++) {
        const Catalogue *catalogue = &content->catalogues[i];
        for (int j = 0; j < catalogue->records.count; j++) {
            const Record *record = &catalogue->records.items[j];
            visitAssets(catalogue->schema, record->data, checkAsset, &inspection);
            if (i == CATALOGUE_SPRITES) {
                checkAsset(&inspection, &(Field){.type = FIELD_SPRITE}, record->id);
            }
        }
    }
    visitAssets(&STYLE_SCHEMA, &content->style, checkAsset, &inspection);
    freeTable(&inspection.seen);
    closeAudio(&inspection.audio);
    SDL_Quit();

    Fonts fonts;
    openFonts(&fonts, content, NULL, diagnostics);
    closeFonts(&fonts);
    buildKeymap(&(Keymap){0}, &content->controls, diagnostics);
}

static void checkText(const Files *files, Diagnostics *diagnostics)
{
    Arena arena = {0};
    Names languages = {0};
    ARRAY_PUSH(&languages, DEFAULT_LANGUAGE);
    listLanguages(files, &arena, &languages);
    for (int i = 0; i < languages.count; i++) {
        Strings strings;
        loadStrings(&strings, files, languages.items[i], diagnostics);
        freeStrings(&strings);
    }
    ARRAY_FREE(&languages);
    freeArena(&arena);
}

static void checkMaps(const Content *content, Diagnostics *diagnostics)
{
    Arena arena = {0};
    Names maps = {0};
    checkCampaignMaps(content, diagnostics);
    listMaps(content, &arena, &maps);
    for (int i = 0; i < maps.count; i++) {
        destroyScenario(loadScenario(content, maps.items[i], diagnostics));
    }
    ARRAY_FREE(&maps);
    freeArena(&arena);
}

static cJSON *describeContent(const Content *content)
{
    const struct {
        const char *key;
        CatalogueId catalogue;
    } parts[] = {{"units", CATALOGUE_UNITS},         {"objects", CATALOGUE_OBJECTS},
                 {"abilities", CATALOGUE_ABILITIES}, {"statuses", CATALOGUE_STATUSES},
                 {"terrain", CATALOGUE_TERRAIN},     {"temperaments", CATALOGUE_TEMPERAMENTS}};
    cJSON *json = cJSON_CreateObject();
    for (int i = 0; i < COUNT_OF(parts); i++) {
        const Catalogue *catalogue = &content->catalogues[parts[i].catalogue];
        cJSON *records = cJSON_AddObjectToObject(json, parts[i].key);
        for (int j = 0; j < catalogue->records.count; j++) {
            const Record *record = &catalogue->records.items[j];
            cJSON *fields = recordToJson(catalogue->schema, record->data);
            const Node *parent = findValue(record->node, "extends");
            if (parent && parent->kind == NODE_TEXT) {
                cJSON_AddStringToObject(
                    fields, "extends",
                    findRecord(content->catalogues, parts[i].catalogue, parent->text)->id);
            }
            cJSON_AddItemToObject(records, record->id, fields);
        }
    }
    return json;
}

static cJSON *describeMap(const Scenario *scenario)
{
    const Map *map = &scenario->map;
    cJSON *json = cJSON_CreateObject();
    cJSON_AddStringToObject(json, "name", scenario->name ? scenario->name : "");
    cJSON_AddNumberToObject(json, "width", map->width);
    cJSON_AddNumberToObject(json, "height", map->height);
    cJSON *entities = cJSON_AddArrayToObject(json, "entities");
    for (int i = 0; i < map->placements.count; i++) {
        const Placement *placement = &map->placements.items[i];
        cJSON *entity = cJSON_CreateObject();
        cJSON_AddStringToObject(entity, "type", placement->type->id);
        cJSON_AddNumberToObject(entity, "x", placement->at.x);
        cJSON_AddNumberToObject(entity, "y", placement->at.y);
        if (placement->type->kind == KIND_UNIT) {
            cJSON_AddStringToObject(entity, "side", SIDE_NAMES[placement->side]);
            cJSON_AddNumberToObject(entity, "hp", placement->type->hp);
        }
        cJSON_AddItemToArray(entities, entity);
    }
    return json;
}

static cJSON *checkMap(const Options *options, const Content *content, const char *name,
                       Diagnostics *diagnostics)
{
    Setup setup = options->setup;
    setup.map = name;
    Scenario *scenario = makeScenario(content, &setup, NULL, diagnostics);
    cJSON *json = scenario ? describeMap(scenario) : NULL;
    destroyScenario(scenario);
    return json;
}

static void printVerdict(cJSON *json, const Diagnostics *diagnostics)
{
    json = json ? json : cJSON_CreateObject();
    cJSON_AddBoolToObject(json, "ok", diagnostics->errors == 0);
    cJSON *problems = cJSON_AddArrayToObject(json, "problems");
    for (int i = 0; i < diagnostics->list.count; i++) {
        cJSON_AddItemToArray(
            problems, cJSON_CreateString(describeDiagnostic(&diagnostics->list.items[i]).text));
    }
    printJson(json, stdout);
}

int runCheck(const Options *options, const Files *files, const Content *content,
             Diagnostics *diagnostics)
{
    const char *map = options->checkPath && !isModPath(options->checkPath) ? options->checkPath
                                                                           : options->setup.map;
    cJSON *json = NULL;
    if (map && content) {
        json = checkMap(options, content, map, diagnostics);
    } else if (!map) {
        checkText(files, diagnostics);
        if (content) {
            checkAssets(content, diagnostics);
            checkMaps(content, diagnostics);
            json = describeContent(content);
        }
    }
    if (options->json) {
        printVerdict(json, diagnostics);
        return diagnostics->errors > 0 ? EXIT_FAILED : EXIT_DONE;
    }
    cJSON_Delete(json);
    if (diagnostics->errors == 0) {
        printf("%s: no errors\n", options->checkPath ? options->checkPath
                                  : map              ? map
                                                     : "The game's data");
    }
    return diagnostics->errors > 0 ? EXIT_FAILED : EXIT_DONE;
}
