/* Only the loader knows which values are references, so a record is read once as a trial, and the
 * places of its errors show what must go. Leaving out one record may break another, so this is
 * repeated until nothing changes. */
#include "content/mods/older_mods.h"

#include <string.h>

#include "content/definitions/first_release.h"
#include "content/mods/script_files.h"
#include "data/catalogue.h"
#include "data/node_builder.h"

/* A record of a catalogue, or a file that holds one record. */
typedef struct Owner {
    const DataFile *file;
    const char *id;
    const void *data; /* as it is before it is filled */
} Owner;

/* Returns false if reading the node lists no error. The caller frees `found`. */
static bool readsWithErrors(const Content *content, Owner owner, const Node *node,
                            Diagnostics *found)
{
    if (node && node->kind == NODE_MAP) {
        Reader trial = readerFor(content, &found->arena, found);
        const Schema *schema = owner.file->schema;
        readRecord(&trial, schema, withoutKey(trial.arena, node, "extends"), node->place,
                   arenaCopy(trial.arena, owner.data, 1, schema->size));
    }
    /* An id that is missing from a broken file is counted as an error, but is not listed. */
    return found->list.count > found->warnings;
}

static Owner ownerOf(CatalogueId catalogue, const Record *record)
{
    return (Owner){&CATALOGUE_FILES[catalogue], record->id, record->data};
}

/* True for a record that the game has added, and that no mod has written to. */
static bool isNewAndUnchanged(const Content *content, CatalogueId id, const Record *record)
{
    return isNewToGame(content, id, record->id) &&
           record->own == findValue(content->catalogues[id].builtIn, record->id);
}

/* A legend names units, objects and terrain alike, and a save names statuses and relics alike. New
 * terrain may keep its id, as a legend then means the mod's unit or object. */
static bool sharesIdWithMod(const Content *content, CatalogueId id, const char *name)
{
    static const CatalogueId RIVALS[][2] = {
        {CATALOGUE_UNITS, CATALOGUE_OBJECTS},   {CATALOGUE_UNITS, CATALOGUE_TERRAIN},
        {CATALOGUE_OBJECTS, CATALOGUE_UNITS},   {CATALOGUE_OBJECTS, CATALOGUE_TERRAIN},
        {CATALOGUE_STATUSES, CATALOGUE_RELICS}, {CATALOGUE_RELICS, CATALOGUE_STATUSES}};
    for (int i = 0; i < COUNT_OF(RIVALS); i++) {
        if (RIVALS[i][0] == id && findRecord(content->catalogues, RIVALS[i][1], name)) {
            return true;
        }
    }
    return false;
}

/* Its errors are then reported for the parent, and there is nothing to gain by leaving it out. */
static bool hasBrokenParent(const Content *content, CatalogueId id, const Record *record)
{
    const Node *name = givenValue(record->own, "extends");
    const Record *parent = name ? findRecord(content->catalogues, id, name->text) : NULL;
    Diagnostics found = {0};
    bool isBroken = parent && readsWithErrors(content, ownerOf(id, parent), parent->node, &found);
    freeDiagnostics(&found);
    return isBroken;
}

static bool inheritsFromMod(const Content *content, CatalogueId id, const Record *record)
{
    /* A record has a node only if its chain of parents ends. */
    for (const Record *ancestor = record; record->node && ancestor;) {
        if (ancestor->own != findValue(content->catalogues[id].builtIn, ancestor->id)) {
            return true;
        }
        const Node *name = givenValue(ancestor->own, "extends");
        ancestor = name ? findRecord(content->catalogues, id, name->text) : NULL;
    }
    return false;
}

static bool lacksBuiltInRecord(const Content *content)
{
    for (CatalogueId id = 0; id < CATALOGUE_COUNT; id++) {
        const Node *builtIn = content->catalogues[id].builtIn;
        for (int i = 0; builtIn && i < builtIn->entries.count; i++) {
            if (!findRecord(content->catalogues, id, builtIn->entries.items[i].key->text)) {
                return true;
            }
        }
    }
    return false;
}

/* Empty if the record can stay. A trial is slow, and can fail only after a removal or through a
 * parent. */
static Line whyLeftOut(const Content *content, CatalogueId id, const Record *record,
                       bool hasRemovals)
{
    Line reason = {""};
    if (!isNewAndUnchanged(content, id, record)) {
        return reason;
    }
    Diagnostics found = {0};
    if (sharesIdWithMod(content, id, record->id)) {
        reason = formatLine("a mod uses its id for something else");
    } else if ((hasRemovals || inheritsFromMod(content, id, record)) &&
               readsWithErrors(content, ownerOf(id, record), record->node, &found) &&
               !hasBrokenParent(content, id, record)) {
        reason = formatLine("a mod removes or changes something that it needs: %.300s",
                            found.list.items[0].message);
    }
    freeDiagnostics(&found);
    return reason;
}

static bool leaveOutRecords(Content *content, CatalogueId id, bool hasRemovals,
                            Diagnostics *diagnostics)
{
    Catalogue *catalogue = &content->catalogues[id];
    int countBefore = catalogue->records.count;
    for (int i = 0; i < catalogue->records.count;) {
        const Record *record = &catalogue->records.items[i];
        Line reason = whyLeftOut(content, id, record, hasRemovals);
        if (*reason.text) {
            reportNote(diagnostics, record->place, "the %s '%s' is left out, as %s",
                       catalogue->noun, record->id, reason.text);
            removeRecord(catalogue, i);
        } else {
            i++;
        }
    }
    return catalogue->records.count < countBefore;
}

/* Adds the game's ids that their catalogues no longer hold. */
static void listRemovedIds(const Content *content, Table *removed)
{
    for (int i = 0; i < CATALOGUE_COUNT; i++) {
        const Node *builtIn = content->catalogues[i].builtIn;
        for (int j = 0; builtIn && i != CATALOGUE_SPRITES && j < builtIn->entries.count; j++) {
            const char *id = builtIn->entries.items[j].key->text;
            if (!findRecord(content->catalogues, (CatalogueId)i, id)) {
                tableSet(removed, id, removed);
            }
        }
    }
}

typedef struct Pruning {
    Owner owner;
    const Table *removed;
    const char *gamePath; /* of the owner's file */
    const char *key;      /* of the owner's field that is being pruned */
    Diagnostics found;    /* by the trial */
    Arena *arena;
    Diagnostics *diagnostics;
} Pruning;

static bool mayBeLostReference(const Pruning *pruning, const Node *node)
{
    return node->kind == NODE_TEXT && tableGet(pruning->removed, node->text) &&
           strcmp(node->place.source->path, pruning->gamePath) == 0;
}

static bool mayHoldLostReference(const Pruning *pruning, const Node *node)
{
    bool found = mayBeLostReference(pruning, node);
    for (int i = 0; i < node->entries.count && !found; i++) {
        found = mayHoldLostReference(pruning, node->entries.items[i].value);
    }
    return found;
}

static bool isLostReference(const Pruning *pruning, const Node *node)
{
    for (int i = 0; i < pruning->found.list.count && mayBeLostReference(pruning, node); i++) {
        const Diagnostic *error = &pruning->found.list.items[i];
        if (error->line == node->place.line && error->column == node->place.column) {
            return isNewReference(pruning->owner.id, pruning->key, node->text);
        }
    }
    return false;
}

/* NULL if the whole node must go: it is such a reference, a map below the top that holds one, or a
 * list of nothing else. */
static const Node *prune(Pruning *pruning, const Node *node, bool isTop)
{
    if (isLostReference(pruning, node)) {
        reportNote(pruning->diagnostics, node->place, "'%s' does without '%s', which is gone",
                   pruning->owner.id, node->text);
        return NULL;
    }
    if (node->entries.count == 0) {
        return node;
    }
    Node *copy = newNode(pruning->arena, node->kind, node->place);
    for (int i = 0; i < node->entries.count; i++) {
        pruning->key = isTop ? node->entries.items[i].key->text : pruning->key;
        const Node *value = prune(pruning, node->entries.items[i].value, false);
        if (value) {
            addNode(pruning->arena, copy, node->entries.items[i].key, value);
        }
    }
    int needed = node->kind == NODE_MAP ? node->entries.count : 1;
    return isTop || copy->entries.count >= needed ? copy : NULL;
}

static const Node *pruneOwner(Content *content, Owner owner, const Node *node, const Table *removed,
                              Diagnostics *diagnostics)
{
    Pruning pruning = {
        .owner = owner, .removed = removed, .arena = &content->arena, .diagnostics = diagnostics};
    pruning.gamePath = shownPath(content->files, 0, owner.file->name, &pruning.found.arena);
    if (node && mayHoldLostReference(&pruning, node) &&
        readsWithErrors(content, owner, node, &pruning.found)) {
        node = prune(&pruning, node, true);
    }
    freeDiagnostics(&pruning.found);
    return node;
}

/* A new record is not pruned, but left out whole. A run is worth keeping without one of its tiers
 * or acts. */
static void pruneRecords(Content *content, Diagnostics *diagnostics)
{
    Table removed = {0};
    listRemovedIds(content, &removed);
    for (CatalogueId id = 0; id < CATALOGUE_COUNT && removed.count > 0; id++) {
        for (int i = 0; i < content->catalogues[id].records.count; i++) {
            Record *record = &content->catalogues[id].records.items[i];
            if (id == CATALOGUE_RUNS || !isNewAndUnchanged(content, id, record)) {
                record->node =
                    pruneOwner(content, ownerOf(id, record), record->node, &removed, diagnostics);
            }
        }
    }
    freeTable(&removed);
}

void giveWayToMods(Content *content, Diagnostics *diagnostics)
{
    for (bool changed = content->files->layers.count > 1; changed;) {
        changed = false;
        /* A trial needs the scripts that its record calls. A script that names what has just been
         * left out no longer loads, and then its callers go too. */
        Diagnostics ignored = {0}; /* they are loaded again, and reported, once this is done */
        loadScriptFiles(content, &ignored);
        freeDiagnostics(&ignored);
        pruneRecords(content, diagnostics);
        bool hasRemovals = lacksBuiltInRecord(content);
        for (CatalogueId id = 0; id < CATALOGUE_COUNT; id++) {
            if (id != CATALOGUE_RUNS) {
                changed |= leaveOutRecords(content, id, hasRemovals, diagnostics);
            }
        }
        /* A run is judged only once it has been pruned of everything else that went. */
        changed = changed || leaveOutRecords(content, CATALOGUE_RUNS, hasRemovals, diagnostics);
    }
}

const Node *dropNewReferences(Content *content, const DataFile *file, const Node *root,
                              Diagnostics *diagnostics)
{
    const char *name = baseName(file->name);
    Line id = formatLine("%.*s", (int)strcspn(name, "."), name);
    Table removed = {0};
    listRemovedIds(content, &removed);
    root = pruneOwner(content, (Owner){file, id.text, (const char *)content + file->offset}, root,
                      &removed, diagnostics);
    freeTable(&removed);
    return root;
}
