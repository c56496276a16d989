#include "editor/forms/field_options.h"

#include "content/definitions/campaign_types.h"
#include "content/definitions/codecs.h"
#include "data/field_values.h"
#include "editor/forms/field_kinds.h"
#include "editor/forms/form_values.h"
#include "project/project_maps.h"
#include "ui/dialogue.h"

/* The member that the record's field with that key and type fills, or NULL. */
static const void *memberWithKey(const Schema *schema, const void *data, const char *key,
                                 FieldType type)
{
    const Field *field = findSchemaField(schema, key);
    return field && field->type == type && !field->isList && !field->codec
               ? (const char *)data + field->offset
               : NULL;
}

static const char *textWithKey(const Schema *schema, const void *data, const char *key,
                               FieldType type)
{
    const char *const *text = (const char *const *)memberWithKey(schema, data, key, type);
    return text ? *text : NULL;
}

ChooserOption optionOfRecord(const Editor *editor, CatalogueIndex catalogue, const char *id)
{
    static const char *const PICTURE_KEYS[] = {"icon", "portrait", "sprite", "picture"};
    const Catalogue *catalogues = editor->draft->content->catalogues;
    if (catalogue == CATALOGUE_ENTITIES) {
        catalogue = findRecord(catalogues, CATALOGUE_UNITS, id)     ? CATALOGUE_UNITS
                    : findRecord(catalogues, CATALOGUE_OBJECTS, id) ? CATALOGUE_OBJECTS
                                                                    : CATALOGUE_TERRAIN;
    }
    ChooserOption option = {.value = id};
    const Record *record = findRecord(catalogues, catalogue, id);
    if (!record) {
        return option;
    }
    const Schema *schema = catalogues[catalogue].schema;
    const char *name = textWithKey(schema, record->data, "name", FIELD_TEXT);
    const char *help = textWithKey(schema, record->data, "help", FIELD_TEXT);
    option.label = name ? translate(&editor->engine->strings, name) : NULL;
    option.help = help ? translate(&editor->engine->strings, help) : NULL;
    option.icon = catalogue == CATALOGUE_SPRITES ? id : NULL;
    for (int i = 0; i < COUNT_OF(PICTURE_KEYS) && !option.icon; i++) {
        option.icon = textWithKey(schema, record->data, PICTURE_KEYS[i], FIELD_SPRITE);
    }
    const Colour *tint = memberWithKey(schema, record->data, "tint", FIELD_COLOUR);
    if (!tint && findSchemaField(schema, "icon")) {
        tint = memberWithKey(schema, record->data, "colour", FIELD_COLOUR);
    }
    option.tint = tint && option.icon ? *tint : (Colour){0};
    return option;
}

ChooserOption optionOfValue(const Editor *editor, const Field *field, const char *value)
{
    if (field->type == FIELD_REF) {
        return optionOfRecord(editor, field->catalogue, value);
    }
    const Content *content = editor->draft->content;
    int choice = field->names && field->helpByChoice ? indexOfName(field->names, value) : -1;
    bool isPicture = field->type == FIELD_SPRITE && *value &&
                     (findRecord(content->catalogues, CATALOGUE_SPRITES, value) ||
                      findFile(content->files, value) >= 0);
    return (ChooserOption){value, .help = choice < 0 ? NULL : field->helpByChoice[choice],
                           .icon = isPicture ? value : NULL};
}

void addRecordOptions(Chooser *chooser, const Editor *editor, CatalogueIndex catalogue)
{
    const Catalogue *records = &editor->draft->written->catalogues[catalogue];
    for (int i = 0; i < records->members.count; i++) {
        addRecordOptions(chooser, editor, records->members.items[i]);
    }
    for (int i = 0; i < records->records.count; i++) {
        addChooserOption(chooser, optionOfRecord(editor, catalogue, records->records.items[i].id));
    }
}

/* Variants, such as NAME@2x.png, are left out. The mods' files come first. */
static void addFileOptions(const FormView *view, const char *folder, const char *const *endings,
                           bool arePictures)
{
    const Files *files = view->editor->draft->written->files;
    Names paths = {0};
    for (int layer = files->layers.count - 1; layer >= 0; layer--) {
        listLayerFiles(files, layer, folder, view->arena, &paths);
    }
    for (int i = 0; i < paths.count; i++) {
        const char *path = paths.items[i];
        if (hasEnding(path, endings) && !strchr(path, '@')) {
            addChooserOption(view->chooser,
                             (ChooserOption){path, .icon = arePictures ? path : NULL});
        }
    }
    ARRAY_FREE(&paths);
    view->chooser->acceptsTyped = true;
}

static void addColourOptions(Chooser *chooser, const Palette *colours)
{
#define X(name) colours->name,
    const Colour all[] = {WHITE, PALETTE(X)};
#undef X
    for (int i = 0; i < COUNT_OF(all); i++) {
        Line code = formatLine("#%02x%02x%02x", all[i].r, all[i].g, all[i].b);
        addChooserOption(chooser, (ChooserOption){code.text, .tint = opaque(all[i])});
    }
}

/* Each item's value for the key `id`, or else for `otherKey`. */
static void addListedIds(Chooser *chooser, const Node *list, const char *otherKey)
{
    for (int i = 0; i < countFormItems(list); i++) {
        const Node *id = findValue(itemOf(list, i), "id");
        id = id ? id : findValue(itemOf(list, i), otherKey);
        if (id) {
            addChooserOption(chooser, (ChooserOption){.value = id->text});
        }
    }
}

static const Node *keyOfOpenMap(const FormView *view, const char *key)
{
    return findValue(documentRoot(view->editor->map), key);
}

static void suggestMaps(const FormView *view, const Node *record)
{
    (void)record;
    Names names = {0};
    listDocuments(view->editor->project, "data/maps", view->arena, &names);
    for (int i = 0; i < names.count; i++) {
        Document *map =
            openDocument(view->editor->project, names.items[i], &view->editor->failures);
        const Node *name = map ? findValue(documentRoot(map), "name") : NULL;
        if (map) {
            addChooserOption(view->chooser,
                             (ChooserOption){mapIdOf(map).text, .label = name ? name->text : NULL});
        }
    }
    names.count = 0;
    listMaps(view->editor->draft->written, view->arena, &names);
    for (int i = 0; i < names.count; i++) {
        addChooserOption(view->chooser, (ChooserOption){.value = names.items[i]});
    }
    ARRAY_FREE(&names);
}

/* The variants of the speaker's portrait. */
static void suggestMoods(const FormView *view, const Node *record)
{
    const Content *content = view->editor->draft->content;
    const Node *who = findValue(record, "who");
    const Speaker *speaker = who ? findData(content, CATALOGUE_SPEAKERS, who->text) : NULL;
    const char *portrait = speaker && speaker->portrait ? speaker->portrait : "";
    int layer = *portrait ? findFile(content->files, portrait) : -1;
    Names paths = {0};
    if (layer >= 0) {
        listLayerFiles(content->files, layer, "gfx", view->arena, &paths);
    }
    Line start = formatLine("%.*s@", (int)strcspn(portrait, "."), portrait);
    for (int i = 0; i < paths.count; i++) {
        const char *path = paths.items[i];
        const char *rest = startsWith(path, start.text) ? path + strlen(start.text) : "";
        Line mood = formatLine("%.*s", (int)strcspn(rest, ".@"), rest);
        if (strcmp(rest + strlen(mood.text), ".png") == 0 && strcmp(mood.text, "2x") != 0) {
            addChooserOption(view->chooser, (ChooserOption){mood.text, .icon = path});
        }
    }
    ARRAY_FREE(&paths);
}

static void suggestSides(const FormView *view, const Node *record)
{
    (void)record;
    addRecordOptions(view->chooser, view->editor, CATALOGUE_SIDES);
    const Node *sides = keyOfOpenMap(view, "sides");
    for (int i = 0; sides && sides->kind == NODE_MAP && i < sides->entries.count; i++) {
        addChooserOption(view->chooser,
                         (ChooserOption){.value = sides->entries.items[i].key->text});
    }
}

static void suggestObjectives(const FormView *view, const Node *record)
{
    (void)record;
    addListedIds(view->chooser, keyOfOpenMap(view, "objectives"), "id");
}

static void suggestOrders(const FormView *view, const Node *record)
{
    (void)record;
    addListedIds(view->chooser, keyOfOpenMap(view, "orders"), "id");
}

static void suggestMissions(const FormView *view, const Node *record)
{
    (void)record;
    addListedIds(view->chooser, shownFormValue(view, pathOf("missions")), "map");
}

static const struct Suggester {
    const char *key;
    void (*suggest)(const FormView *view, const Node *record);
} SUGGESTERS[] = {
    {"map", suggestMaps},      {"mood", suggestMoods},           {"side", suggestSides},
    {"sides", suggestSides},   {"objective", suggestObjectives}, {"orders", suggestOrders},
    {"next", suggestMissions},
};

static const struct Suggester *suggesterOf(const Field *field)
{
    bool isUntyped = field->type == FIELD_TEXT || field->type == FIELD_NODE;
    for (int i = 0; isUntyped && i < COUNT_OF(SUGGESTERS); i++) {
        if (strcmp(SUGGESTERS[i].key, field->key) == 0) {
            return &SUGGESTERS[i];
        }
    }
    return NULL;
}

bool hasSuggestions(const Field *field)
{
    return suggesterOf(field) != NULL;
}

void chooseForField(const FormView *view, const char *owner, const Field *field, const Node *record)
{
    Chooser *chooser = view->chooser;
    openChooser(chooser, owner, field->key);
    for (int i = 0; field->names && field->names[i]; i++) {
        addChooserOption(chooser, optionOfValue(view->editor, field, field->names[i]));
    }
    if (field->type == FIELD_REF) {
        addRecordOptions(chooser, view->editor, field->catalogue);
        if (field->catalogue == CATALOGUE_ENTITIES && field->codec) {
            addRecordOptions(chooser, view->editor, CATALOGUE_TERRAIN);
        }
    } else if (field->type == FIELD_SPRITE) {
        addRecordOptions(chooser, view->editor, CATALOGUE_SPRITES);
        addFileOptions(view, "gfx", (const char *const[]){".png", NULL}, true);
    } else if (field->type == FIELD_SOUND) {
        addFileOptions(view, "sound", (const char *const[]){".ogg", ".wav", NULL}, false);
        chooser->playsSounds = true;
    } else if (field->type == FIELD_FILE) {
        addFileOptions(view, "gfx", (const char *const[]){".png", NULL}, true);
        addFileOptions(view, "fonts", (const char *const[]){".ttf", ".otf", NULL}, false);
    } else if (field->type == FIELD_COLOUR) {
        addColourOptions(chooser, view->ui->colours);
    } else if (hasSuggestions(field)) {
        suggesterOf(field)->suggest(view, record);
    }
    chooser->acceptsTyped |= !field->names && field->type != FIELD_REF;
}
