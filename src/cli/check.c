/* --check: everything that the game would read, read now. */

#include "cli/tasks.h"
#include "content/checks/playability.h"
#include "content/checks/translations.h"
#include "content/definitions/fields.h"
#include "content/maps/campaign.h"
#include "data/json.h"
#include "engine/art.h"
#include "engine/audio.h"
#include "engine/fonts.h"
#include "engine/keymap.h"
#include "engine/tile_art.h"

typedef struct Inspection {
    const Content *content;
    Diagnostics *diagnostics;
    Table seen;
    Texts texts;
    Playability playability;
    Audio audio;
    ImageBudget imageBudget;
    Arena arena;
    Arena *jsonArena; /* the caller's, for the result */
} Inspection;

/* True only the first time that it is asked. */
static bool isNew(Inspection *inspection, const char *key)
{
    if (tableGet(&inspection->seen, key)) {
        return false;
    }
    tableSet(&inspection->seen, arenaString(&inspection->arena, key), inspection);
    return true;
}

/* Decoding the game's own pictures is most of the time that checking a mod would take. */
static bool isUntouchedByMods(const Files *files, const Record *sprite, const char *name)
{
    const char *image = sprite ? ((const Sprite *)sprite->data)->image : name;
    return files->layers.count > 1 && endsWithIgnoringCase(image, ".png") &&
           findFile(files, image) == 0 &&
           (!sprite || findFile(files, CATALOGUE_FILES[CATALOGUE_SPRITES].name) == 0);
}

static void checkSoundField(Inspection *inspection, const Field *field, const char *name)
{
    /* A theme's music and the style's title are looped. Every other sound is an effect. */
    static const char *const MUSIC_KEYS[] = {"music", "title", NULL};
    SoundUse use = indexOfName(MUSIC_KEYS, field->key) >= 0 ? SOUND_MUSIC : SOUND_EFFECT;
    const Files *files = inspection->content->files;
    bool untouched =
        files->layers.count > 1 && endsWithIgnoringCase(name, ".ogg") && findFile(files, name) == 0;
    if (!untouched && isNew(inspection, formatLine("sound %d %s", (int)use, name).text)) {
        checkSound(&inspection->audio, name, use);
    }
}

static void checkAsset(void *context, const Field *field, const char *name)
{
    Inspection *inspection = context;
    const Content *content = inspection->content;
    const Record *sprite = findRecord(content->catalogues, CATALOGUE_SPRITES, name);
    if (field->type == FIELD_SOUND) {
        checkSoundField(inspection, field, name);
    } else if (isNew(inspection, formatLine("sprite %s", name).text) &&
               (!sprite || !sprite->flawed) && !isUntouchedByMods(content->files, sprite, name)) {
        checkSpriteAndCloseUp(content, name, &inspection->imageBudget, inspection->diagnostics);
    }
}

static void checkAssets(Inspection *inspection)
{
    const Content *content = inspection->content;
    for (int i = 0; i < CATALOGUE_COUNT; i++) {
        const Catalogue *catalogue = &content->catalogues[i];
        for (int j = 0; j < catalogue->records.count; j++) {
            const Record *record = &catalogue->records.items[j];
            visitAssets(catalogue->schema, record->data, checkAsset, inspection);
            if (i == CATALOGUE_SPRITES) {
                checkAsset(inspection, &(Field){.type = FIELD_SPRITE}, record->id);
            }
        }
    }
    visitAssets(&STYLE_SCHEMA, &content->style, checkAsset, inspection);
}

static void checkFontsAndKeys(const Content *content, Diagnostics *diagnostics)
{
    const char *const *faces = content->fonts.files;
    if (faces[FONT_TEXT] && faces[FONT_BOLD] && faces[FONT_HEADING]) {
        Fonts fonts;
        if (openFonts(&fonts, content, NULL, diagnostics)) {
            checkGlyphs(&fonts, content, diagnostics);
        }
        closeFonts(&fonts);
    }
    if (content->controls.node) {
        buildKeymap(&(Keymap){0}, &content->controls, diagnostics);
    }
}

/* A map may bring art of its own, and give it to the units that it places. */
static void checkMapAssets(Inspection *inspection, const Scenario *scenario)
{
    for (int i = 0; i < scenario->map.placements.count; i++) {
        const EntityType *type = scenario->map.placements.items[i].type;
        visitAssets(type->kind == KIND_UNIT ? &UNIT_SCHEMA : &OBJECT_SCHEMA, type, checkAsset,
                    inspection);
    }
    if (scenario->art) {
        checkTileArtMemory(scenario->art, inspection->diagnostics);
    }
    for (int i = 0; scenario->art && i < scenario->art->pictures.count; i++) {
        const ArtFile *file = scenario->art->pictures.items[i].file;
        if (file && isNew(inspection, file->path)) {
            SDL_FreeSurface(decodeImage(file->bytes, file->path, inspection->diagnostics));
        }
    }
}

static void checkListedMap(Inspection *inspection, const char *name, Diagnostics *diagnostics)
{
    Scenario *scenario = loadScenario(inspection->content, name, diagnostics);
    if (scenario) {
        checkMapAssets(inspection, scenario);
        checkMapPlayability(&inspection->playability, inspection->content, scenario, name,
                            diagnostics);
        collectMapTexts(&inspection->texts, scenario);
    }
    destroyScenario(scenario);
}

/* A mod that removes a unit cannot be asked to redraw every map of the game that has one. */
static void checkGameMapUnderMods(Inspection *inspection, const char *name)
{
    Diagnostics faults = {0};
    checkListedMap(inspection, name, &faults);
    for (int i = 0; i < faults.list.count; i++) {
        const Diagnostic *fault = &faults.list.items[i];
        if (fault->severity == SEVERITY_ERROR) {
            reportWarning(inspection->diagnostics,
                          (Place){&(Source){.path = fault->path}, fault->line, fault->column},
                          "this map cannot be played with the mod: %s", fault->message);
            break;
        }
    }
    freeDiagnostics(&faults);
}

static void checkMaps(Inspection *inspection)
{
    const Content *content = inspection->content;
    Diagnostics *diagnostics = inspection->diagnostics;
    Names maps = {0};
    listMaps(content, &inspection->arena, &maps);
    for (int i = 0; i < maps.count && canReadMaps(content) && !isFull(diagnostics); i++) {
        Arena arena = {0};
        if (content->files->layers.count == 1 ||
            findMap(content->files, maps.items[i], &arena, diagnostics).layer > 0) {
            checkListedMap(inspection, maps.items[i], diagnostics);
        } else if (!content->flawed) {
            checkGameMapUnderMods(inspection, maps.items[i]);
        }
        freeArena(&arena);
    }
    ARRAY_FREE(&maps);
}

static Node *describeContent(Arena *arena, const Content *content)
{
    const struct {
        const char *key;
        CatalogueId catalogue;
    } parts[] = {{"units", CATALOGUE_UNITS},         {"objects", CATALOGUE_OBJECTS},
                 {"abilities", CATALOGUE_ABILITIES}, {"statuses", CATALOGUE_STATUSES},
                 {"terrain", CATALOGUE_TERRAIN},     {"temperaments", CATALOGUE_TEMPERAMENTS}};
    Node *json = makeMap(arena);
    for (int i = 0; i < COUNT_OF(parts); i++) {
        const Catalogue *catalogue = &content->catalogues[parts[i].catalogue];
        Node *records = makeMap(arena);
        addNamed(arena, json, parts[i].key, records);
        for (int j = 0; j < catalogue->records.count; j++) {
            const Record *record = &catalogue->records.items[j];
            Node *fields = recordToNode(arena, catalogue->schema, record->data);
            const Node *parent = findValue(record->node, "extends");
            if (parent && parent->kind == NODE_TEXT) {
                addNamed(
                    arena, fields, "extends",
                    makeText(
                        arena,
                        findRecord(content->catalogues, parts[i].catalogue, parent->text)->id));
            }
            addNamed(arena, records, record->id, fields);
        }
    }
    return json;
}

static Node *describeMap(Arena *arena, const Scenario *scenario)
{
    const Map *map = &scenario->map;
    Node *json = makeMap(arena);
    addNamed(arena, json, "name", makeText(arena, scenario->name ? scenario->name : ""));
    addNamed(arena, json, "width", makeNumber(arena, map->width));
    addNamed(arena, json, "height", makeNumber(arena, map->height));
    Node *entities = makeList(arena);
    addNamed(arena, json, "entities", entities);
    for (int i = 0; i < map->placements.count; i++) {
        const Placement *placement = &map->placements.items[i];
        Node *entity = makeMap(arena);
        addNamed(arena, entity, "type", makeText(arena, placement->type->id));
        addNamed(arena, entity, "x", makeNumber(arena, placement->at.x));
        addNamed(arena, entity, "y", makeNumber(arena, placement->at.y));
        if (placement->type->kind == KIND_UNIT) {
            addNamed(arena, entity, "side", makeText(arena, SIDE_NAMES[placement->side]));
            addNamed(arena, entity, "hp", makeNumber(arena, placement->type->hp));
        }
        addItem(arena, entities, entity);
    }
    return json;
}

static Node *checkMap(Inspection *inspection, Setup setup)
{
    const Content *content = inspection->content;
    Diagnostics *diagnostics = inspection->diagnostics;
    Scenario *scenario = !content->flawed ? makeScenario(content, &setup, NULL, diagnostics)
                         : canReadMaps(content) && !isSkirmish(setup.map)
                             ? loadScenario(content, setup.map, diagnostics)
                             : NULL;
    if (scenario) {
        checkMapAssets(inspection, scenario);
        checkMapPlayability(&inspection->playability, content, scenario, setup.map, diagnostics);
    }
    Node *json = scenario && !content->flawed ? describeMap(inspection->jsonArena, scenario) : NULL;
    destroyScenario(scenario);
    return json;
}

static Node *checkEverything(Inspection *inspection)
{
    const Content *content = inspection->content;
    checkAssets(inspection);
    checkFontsAndKeys(content, inspection->diagnostics);
    checkContentPlayability(content, inspection->diagnostics);
    checkMaps(inspection);
    /* After a mistake, some of what the data says is not known. */
    bool sound = inspection->diagnostics->errors == 0;
    if (sound) {
        collectContentTexts(&inspection->texts, content);
    }
    checkTranslations(content->files, sound ? &inspection->texts : NULL, inspection->diagnostics);
    return content->flawed ? NULL : describeContent(inspection->jsonArena, content);
}

/* Returns what --json says of it, or NULL. */
static Node *inspect(const Content *content, Setup setup, Arena *jsonArena,
                     Diagnostics *diagnostics)
{
    Inspection inspection = {
        .content = content, .diagnostics = diagnostics, .jsonArena = jsonArena};
    /* SDL_mixer reads nothing until it has a device, so give it one that is not there. */
    SDL_setenv("SDL_AUDIODRIVER", "dummy", 1); /* the hint of that name needs SDL 2.0.22 */
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    openAudio(&inspection.audio, content->files, false, diagnostics);
    Node *json = setup.map ? checkMap(&inspection, setup) : checkEverything(&inspection);
    closeAudio(&inspection.audio);
    SDL_Quit();
    freeImageBudget(&inspection.imageBudget);
    freeTable(&inspection.seen);
    freeTexts(&inspection.texts);
    freePlayability(&inspection.playability);
    freeArena(&inspection.arena);
    return json;
}

static void printVerdict(Arena *arena, Node *json, const Diagnostics *diagnostics)
{
    json = json ? json : makeMap(arena);
    addNamed(arena, json, "ok", makeBool(arena, diagnostics->errors == 0));
    Node *problems = makeList(arena);
    addNamed(arena, json, "problems", problems);
    for (int i = 0; i < diagnostics->list.count; i++) {
        addItem(arena, problems,
                makeText(arena, describeDiagnostic(&diagnostics->list.items[i]).text));
    }
    printNodeAsJson(json, stdout);
}

int runCheck(const Options *options, const Content *content, Diagnostics *diagnostics)
{
    Setup setup = options->setup;
    if (options->checkPath && !isModPath(options->checkPath)) {
        setup.map = options->checkPath;
    }
    Arena arena = {0};
    Node *json =
        content && !isFull(diagnostics) ? inspect(content, setup, &arena, diagnostics) : NULL;
    if (options->json) {
        printVerdict(&arena, json, diagnostics);
    } else if (diagnostics->errors == 0) {
        printf("%s: no errors\n", options->checkPath ? options->checkPath
                                  : setup.map        ? setup.map
                                                     : "The game's data");
    }
    freeArena(&arena);
    return diagnostics->errors > 0 ? EXIT_FAILED : EXIT_DONE;
}
