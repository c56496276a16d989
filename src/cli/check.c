/* --check: reads everything that the game would read during play, and reports every error.
 *
 * The content is already parsed. This decodes its images, sounds and fonts, loads each map, and
 * checks playability and translations. Each asset is decoded once, however often it is named. */

#include "cli/language_report.h"
#include "cli/tasks.h"
#include "content/checks/map_checks.h"
#include "content/definitions/fields.h"
#include "content/mods/loaded_mods.h"
#include "data/json.h"
#include "engine/art.h"
#include "engine/audio.h"
#include "engine/keymap.h"
#include "engine/tile_art_painter.h"
#include "run/content_checks.h"

typedef struct CheckContext {
    const Content *content;
    Diagnostics *diagnostics;
    Table seen;
    MapChecks maps;
    Audio audio;
    ImageBudget imageBudget;
    Arena arena;
    Arena *jsonArena; /* the caller's, for the result */
} CheckContext;

/* True only the first time that it is called with this key. */
static bool isFirstVisit(CheckContext *check, const char *key)
{
    if (tableGet(&check->seen, key)) {
        return false;
    }
    tableSet(&check->seen, arenaString(&check->arena, key), check);
    return true;
}

/* When checking a mod, the game's own images are skipped: decoding them would take most of the
 * time. */
static bool isUntouchedByMods(const Content *content, const Record *sprite, const char *name)
{
    const Files *files = content->files;
    const Catalogue *sprites = &content->catalogues[CATALOGUE_SPRITES];
    const char *image = sprite ? ((const Sprite *)sprite->data)->image : name;
    return files->layers.count > 1 && endsWithIgnoringCase(image, ".png") &&
           findFile(files, image) == 0 &&
           (!sprite || sprite->own == findValue(sprites->builtIn, sprite->id));
}

static void checkSoundField(CheckContext *check, const Field *field, const char *name)
{
    /* A theme's music and the style's title are looped. Every other sound is an effect. */
    static const char *const MUSIC_KEYS[] = {"music", "title", NULL};
    SoundUse use = indexOfName(MUSIC_KEYS, field->key) >= 0 ? SOUND_MUSIC : SOUND_EFFECT;
    const Files *files = check->content->files;
    bool untouched =
        files->layers.count > 1 && endsWithIgnoringCase(name, ".ogg") && findFile(files, name) == 0;
    if (!untouched && isFirstVisit(check, formatLine("sound %d %s", (int)use, name).text)) {
        checkSound(&check->audio, name, use);
    }
}

static void checkAsset(void *context, const Field *field, const char *name)
{
    CheckContext *check = context;
    const Content *content = check->content;
    const Record *sprite = findRecord(content->catalogues, CATALOGUE_SPRITES, name);
    if (field->type == FIELD_SOUND) {
        checkSoundField(check, field, name);
    } else if (isFirstVisit(check, formatLine("sprite %s", name).text) &&
               (!sprite || !sprite->hasErrors) && !isUntouchedByMods(content, sprite, name)) {
        checkSpriteAndCloseUp(content, name, &check->imageBudget, check->diagnostics);
    }
}

static void checkAssets(CheckContext *check)
{
    const Content *content = check->content;
    for (int i = 0; i < CATALOGUE_COUNT; i++) {
        const Catalogue *catalogue = &content->catalogues[i];
        for (int j = 0; j < catalogue->records.count; j++) {
            const Record *record = &catalogue->records.items[j];
            visitAssets(catalogue->schema, record->data, checkAsset, check);
            if (i == CATALOGUE_SPRITES) {
                checkAsset(check, &(Field){.type = FIELD_SPRITE}, record->id);
            }
        }
    }
    visitAssets(&STYLE_SCHEMA, &content->style, checkAsset, check);
}

static void checkKeys(const Content *content, Diagnostics *diagnostics)
{
    if (content->controls.node) {
        buildKeymap(&(Keymap){0}, &content->controls, diagnostics);
    }
}

/* A map may bring art of its own, and give it to the units that it places. */
static void checkMapAssets(void *context, const Scenario *scenario)
{
    CheckContext *check = context;
    for (int i = 0; i < scenario->map.placements.count; i++) {
        const EntityType *type = scenario->map.placements.items[i].type;
        visitAssets(type->kind == KIND_UNIT ? &UNIT_SCHEMA : &OBJECT_SCHEMA, type, checkAsset,
                    check);
    }
    if (scenario->art) {
        checkTileArtMemory(scenario->art, check->diagnostics);
    }
    for (int i = 0; scenario->art && i < scenario->art->pictures.count; i++) {
        const ArtFile *file = scenario->art->pictures.items[i].file;
        if (file && isFirstVisit(check, file->path)) {
            SDL_FreeSurface(decodeImage(file->bytes, file->path, check->diagnostics));
        }
    }
}

static void checkMaps(CheckContext *check)
{
    Names maps = {0};
    listMaps(check->content, &check->arena, &maps);
    for (int i = 0; i < maps.count; i++) {
        checkMapByName(&check->maps, maps.items[i]);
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
                 {"relics", CATALOGUE_RELICS},       {"sides", CATALOGUE_SIDES},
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
                addNamed(arena, fields, "extends",
                         makeText(arena, arenaLowerCase(arena, parent->text)));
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
            addNamed(arena, entity, "side", makeText(arena, map->sides[placement->side].id));
            addNamed(
                arena, entity, "hp",
                makeNumber(arena, placement->type->hp + placement->type->features.stats[STAT_HP]));
        }
        addItem(arena, entities, entity);
    }
    return json;
}

static Node *checkMap(CheckContext *check, Setup setup)
{
    const Content *content = check->content;
    Diagnostics *diagnostics = check->diagnostics;
    Scenario *scenario = !content->hasErrors ? makeScenario(content, &setup, NULL, diagnostics)
                         : canReadMaps(content) && !isGeneratedMap(content, setup.map)
                             ? loadScenario(content, setup.map, diagnostics)
                             : NULL;
    if (scenario) {
        checkMapAssets(check, scenario);
        checkMapPlayability(&check->maps.playability, content, scenario, setup.map, diagnostics);
    }
    Node *json = scenario && !content->hasErrors ? describeMap(check->jsonArena, scenario) : NULL;
    destroyScenario(scenario);
    return json;
}

static Node *checkEverything(CheckContext *check)
{
    const Content *content = check->content;
    checkAssets(check);
    checkKeys(content, check->diagnostics);
    checkContentPlayability(content, check->diagnostics);
    checkRunContent(content, check->diagnostics);
    checkMaps(check);
    /* After an error, the list of texts in the data may be incomplete, so do not compare against
     * it. */
    bool errorFree = check->diagnostics->errors == 0;
    if (errorFree) {
        collectContentTexts(&check->maps.texts, content);
    }
    Node *languages = checkFontsAndLanguages(content, errorFree ? &check->maps.texts : NULL,
                                             check->jsonArena, check->diagnostics);
    Node *json = content->hasErrors ? NULL : describeContent(check->jsonArena, content);
    if (json) {
        addNamed(check->jsonArena, json, "languages", languages);
    }
    return json;
}

/* Checks the setup's map or, if it has none, all the content. Returns a description for --json, or
 * NULL. */
static Node *runChecks(const Content *content, Setup setup, Arena *jsonArena,
                       Diagnostics *diagnostics)
{
    CheckContext check = {.content = content, .diagnostics = diagnostics, .jsonArena = jsonArena};
    check.maps = (MapChecks){content, diagnostics, checkMapAssets, .context = &check};
    /* SDL_mixer decodes nothing without an open device, so use the dummy driver. */
    SDL_setenv("SDL_AUDIODRIVER", "dummy", 1); /* the hint of that name needs SDL 2.0.22 */
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    openAudio(&check.audio, content->files, false, diagnostics);
    Node *json = setup.map ? checkMap(&check, setup) : checkEverything(&check);
    closeAudio(&check.audio);
    SDL_Quit();
    freeImageBudget(&check.imageBudget);
    freeTable(&check.seen);
    freeMapChecks(&check.maps);
    freeArena(&check.arena);
    return json;
}

static void addModsToReport(Arena *arena, Node *json, const Content *content)
{
    const LoadedMods *mods = content->mods;
    Node *list = makeList(arena);
    for (int layer = 1; layer < mods->infos.count; layer++) {
        Node *mod = recordToNode(arena, &MOD_INFO_SCHEMA, &mods->infos.items[layer]);
        addNamed(arena, mod, "path", makeText(arena, content->files->layers.items[layer].path));
        addItem(arena, list, mod);
    }
    addNamed(arena, json, "mods", list);
    Node *conflicts = makeList(arena);
    for (int i = 0; i < mods->conflicts.count; i++) {
        const Conflict *conflict = &mods->conflicts.items[i];
        Node *item = makeMap(arena);
        addNamed(arena, item, "kind", makeText(arena, CONFLICT_NAMES[conflict->kind]));
        addNamed(arena, item, "file", makeText(arena, conflict->file));
        addNamed(arena, item, "subject", makeText(arena, conflict->subject));
        addNamed(arena, item, "winner", makeText(arena, mods->infos.items[conflict->winner].name));
        addNamed(arena, item, "loser", makeText(arena, mods->infos.items[conflict->loser].name));
        addNamed(arena, item, "intended", makeBool(arena, isIntended(mods, conflict)));
        addItem(arena, conflicts, item);
    }
    addNamed(arena, json, "conflicts", conflicts);
}

/* The other conflicts are among the warnings. */
static void printIntendedConflicts(const LoadedMods *mods)
{
    for (int i = 0; i < mods->conflicts.count; i++) {
        if (isIntended(mods, &mods->conflicts.items[i])) {
            Line line = printable(describeConflict(mods, &mods->conflicts.items[i]).text);
            printf("As intended, %s\n", line.text);
        }
    }
}

static void printJsonReport(Arena *arena, Node *json, const Content *content,
                            const Diagnostics *diagnostics)
{
    json = json ? json : makeMap(arena);
    if (content) {
        addModsToReport(arena, json, content);
    }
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
    Node *json = content && !hasTooManyErrors(diagnostics)
                     ? runChecks(content, setup, &arena, diagnostics)
                     : NULL;
    if (options->json) {
        printJsonReport(&arena, json, content, diagnostics);
    } else if (content && diagnostics->errors == 0) {
        printIntendedConflicts(content->mods);
        const char *subject = options->checkPath ? options->checkPath : setup.map;
        fputs(subject ? subject : "The game's data", stdout);
        for (int i = 0; i < options->mods.count && !subject; i++) {
            printf("%s%s", i == 0 ? " with " : ", ", options->mods.items[i]);
        }
        puts(": no errors");
        printLanguages(findValue(json, "languages"));
    }
    freeArena(&arena);
    return diagnostics->errors > 0 ? EXIT_FAILED : EXIT_DONE;
}
