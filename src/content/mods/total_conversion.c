/* Works like a garbage collector: it marks what can be reached from the mods' records and from the
 * files of one record, and removes the rest. References are found with the schemas. Where a schema
 * cannot tell, as in a Lua expression or a legend, every word counts as a possible id. */
#include "content/mods/total_conversion.h"

#include <string.h>

#include "content/definitions/fields.h"
#include "content/mods/loaded_mods.h"
#include "data/catalogue.h"
#include "data/node_builder.h"

enum { DEFAULT_SQUAD_SIZE = 3 };

/* A record whose references have yet to be marked. */
typedef struct Pending {
    const Schema *schema;
    const Node *node; /* may be NULL */
} Pending;

typedef struct Marking {
    Content *content;
    bool *isUsed[CATALOGUE_COUNT]; /* by the index of each record */
    ARRAY(Pending) pending;
    Arena arena;
} Marking;

bool hasTotalConversion(const Content *content)
{
    for (int layer = 1; layer < content->mods->infos.count; layer++) {
        if (content->mods->infos.items[layer].isTotalConversion) {
            return true;
        }
    }
    return false;
}

/* Units, objects and terrain share their ids, and the mod's record is the one that is meant. */
static bool isHiddenByMod(const Content *content, CatalogueId id, const Record *record)
{
    static const CatalogueId PLACEABLE[] = {CATALOGUE_UNITS, CATALOGUE_OBJECTS, CATALOGUE_TERRAIN};
    bool isHidden = false;
    for (int i = 0; i < COUNT_OF(PLACEABLE); i++) {
        const Record *rival = findRecord(content->catalogues, PLACEABLE[i], record->id);
        isHidden |= rival && originOf(rival) > 0;
    }
    return isHidden && originOf(record) == 0 && (id == CATALOGUE_UNITS || id == CATALOGUE_OBJECTS);
}

static void markRecord(Marking *marking, CatalogueId id, const char *name)
{
    const Catalogue *catalogue = &marking->content->catalogues[id];
    for (int i = 0; i < catalogue->members.count; i++) {
        markRecord(marking, catalogue->members.items[i], name);
    }
    const Record *record =
        id < CATALOGUE_COUNT ? findRecord(marking->content->catalogues, id, name) : NULL;
    bool *isUsed = record ? &marking->isUsed[id][record - catalogue->records.items] : NULL;
    if (isUsed && !*isUsed && !isHiddenByMod(marking->content, id, record)) {
        *isUsed = true;
        ARRAY_PUSH(&marking->pending, (Pending){catalogue->schema, record->node});
    }
}

static void markWords(Marking *marking, const char *text)
{
    static const CatalogueId NAMED[] = {CATALOGUE_ENTITIES, CATALOGUE_TERRAIN, CATALOGUE_STATUSES,
                                        CATALOGUE_ABILITIES, CATALOGUE_SPEAKERS};
    const char *const separators = " \t\n\"'(),";
    for (text += strspn(text, separators); *text; text += strspn(text, separators)) {
        Line word = {""};
        appendBytes(&word, text, strcspn(text, separators));
        text += strcspn(text, separators);
        for (int i = 0; i < COUNT_OF(NAMED); i++) {
            markRecord(marking, NAMED[i], word.text);
        }
    }
}

/* A lone word, such as a tag, is no reference. The ids in an expression are in quotes. */
static void markValue(Marking *marking, const Field *field, const Node *node)
{
    bool isUntyped = field->type == FIELD_NODE && !field->codec;
    if (field->type == FIELD_RECORD && node->kind == NODE_MAP) {
        ARRAY_PUSH(&marking->pending, (Pending){field->schema, node});
    } else if (node->kind != NODE_TEXT) {
        for (int i = 0; i < node->entries.count; i++) {
            markValue(marking, field, node->entries.items[i].value);
        }
    } else if (field->type == FIELD_REF) {
        markRecord(marking, field->catalogue, node->text);
        if (field->codec) { /* an effect's `type` may be terrain */
            markRecord(marking, CATALOGUE_TERRAIN, node->text);
        }
    } else if (strpbrk(node->text, "\"'") ? field->codec || isUntyped
                                          : isUntyped && !strchr(node->text, ' ')) {
        markWords(marking, node->text);
    }
}

static void markPending(Marking *marking)
{
    while (marking->pending.count > 0) {
        Pending next = marking->pending.items[--marking->pending.count];
        for (int i = 0; i < next.schema->fieldCount; i++) {
            const Node *value = findValue(next.node, next.schema->fields[i].key);
            if (value) {
                markValue(marking, &next.schema->fields[i], value);
            }
        }
    }
}

static bool isNamedByConversion(const Content *content, const Record *record)
{
    bool isNamed = false;
    for (const RecordLayer *at = record->layers; at; at = at->below) {
        isNamed |= content->mods->infos.items[at->layer].isTotalConversion;
    }
    return isNamed;
}

/* An ordinary mod's change to one of the game's records does not bring it back. */
static bool isRoot(const Content *content, CatalogueId id, const Record *record)
{
    bool isNamed = originOf(record) > 0 || isNamedByConversion(content, record);
    return isNamed || id == CATALOGUE_SPRITES || id == CATALOGUE_THEMES || id == CATALOGUE_SIDES ||
           id == CATALOGUE_TEMPERAMENTS || id == CATALOGUE_DEATH_SCENES;
}

/* What stays only because a record refers to it is not placed on generated maps. */
static void sweep(Marking *marking, CatalogueId id)
{
    Content *content = marking->content;
    Catalogue *catalogue = &content->catalogues[id];
    for (int i = catalogue->records.count - 1; i >= 0; i--) {
        Record *record = &catalogue->records.items[i];
        if (!marking->isUsed[id][i]) {
            removeRecord(catalogue, i);
        } else if (!isRoot(content, id, record) && findValue(record->node, "spawn_weight")) {
            record->node = withoutKey(&content->arena, record->node, "spawn_weight");
        }
    }
}

static bool isFromGame(Content *content, const Node *node, const char *file)
{
    return strcmp(node->place.source->path, shownPath(content->files, 0, file, &content->arena)) ==
           0;
}

static void addFirstWizards(Content *content, Node *squad, bool ofAnyMod)
{
    const Catalogue *units = &content->catalogues[CATALOGUE_UNITS];
    for (int i = 0; i < units->records.count && squad->entries.count < DEFAULT_SQUAD_SIZE; i++) {
        const Record *unit = &units->records.items[i];
        const Node *side = findValue(unit->node, "side");
        if (side && sameIgnoringCase(side->text, WIZARDS_ID) &&
            (ofAnyMod ? originOf(unit) > 0 : isNamedByConversion(content, unit))) {
            addItem(&content->arena, squad, newText(&content->arena, unit->id, unit->place));
        }
    }
}

const Node *conversionDefaults(Content *content, const Schema *schema)
{
    if (schema != &GENERATOR_SCHEMA) {
        return NULL;
    }
    Node *squad = makeList(&content->arena);
    addFirstWizards(content, squad, false);
    if (squad->entries.count == 0) {
        addFirstWizards(content, squad, true);
    }
    if (squad->entries.count == 0) {
        return NULL;
    }
    squad->place = itemOf(squad, 0)->place;
    Node *defaults = newNode(&content->arena, NODE_MAP, squad->place);
    addNode(&content->arena, defaults, newText(&content->arena, "squad", squad->place), squad);
    return defaults;
}

/* Takes out the squad and the escort that the game's own file gives. NULL if that leaves nobody. */
static const Node *withOwnSquad(Content *content, const char *file, const Node *generator)
{
    Arena *arena = &content->arena;
    const Node *escort = findValue(generator, "escort");
    const Node *old = findValue(generator, "squad");
    Node *squad = newNode(arena, NODE_LIST, old ? old->place : generator->place);
    for (int i = 0; old && i < (old->kind == NODE_LIST ? old->entries.count : 1); i++) {
        if (!isFromGame(content, itemOf(old, i), file)) {
            addItem(arena, squad, itemOf(old, i));
        }
    }
    Node *changes = newNode(arena, NODE_MAP, generator->place);
    addNamed(arena, changes, "squad", squad);
    if (escort && isFromGame(content, escort, file)) {
        generator = withoutKey(arena, generator, "escort");
    }
    return squad->entries.count > 0 ? overlayNodes(arena, generator, changes) : NULL;
}

static void reportNoSquad(const Content *content, Diagnostics *diagnostics)
{
    for (int layer = 1; layer < content->mods->infos.count; layer++) {
        const ModInfo *info = &content->mods->infos.items[layer];
        if (info->isTotalConversion) {
            reportError(diagnostics, placeOfField(info->node, "total_conversion"),
                        "a total conversion needs a squad; give some unit 'side: wizards'");
        }
    }
}

void leaveOutGameContent(Content *content, const Node **roots, Diagnostics *diagnostics)
{
    Marking marking = {.content = content};
    for (int i = 0; i < RECORD_FILE_COUNT; i++) {
        if (roots[i] && RECORD_FILES[i].schema == &GENERATOR_SCHEMA) {
            const Node *generator = withOwnSquad(content, RECORD_FILES[i].name, roots[i]);
            roots[i] = generator ? generator : roots[i];
            if (!generator && !content->catalogues[CATALOGUE_UNITS].broken) {
                reportNoSquad(content, diagnostics);
            }
        }
        ARRAY_PUSH(&marking.pending, (Pending){RECORD_FILES[i].schema, roots[i]});
    }
    for (CatalogueId id = 0; id < CATALOGUE_COUNT; id++) {
        const Catalogue *catalogue = &content->catalogues[id];
        marking.isUsed[id] =
            arenaAllocate(&marking.arena, (size_t)catalogue->records.count, sizeof(bool));
        for (int i = 0; i < catalogue->records.count; i++) {
            if (isRoot(content, id, &catalogue->records.items[i])) {
                markRecord(&marking, id, catalogue->records.items[i].id);
            }
        }
    }
    markPending(&marking);
    for (CatalogueId id = 0; id < CATALOGUE_COUNT; id++) {
        sweep(&marking, id);
    }
    ARRAY_FREE(&marking.pending);
    freeArena(&marking.arena);
}
