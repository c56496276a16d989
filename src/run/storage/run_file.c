#include "run/storage/run_file.h"

#include <string.h>

#include "data/record_writer.h"
#include "data/yaml_reader.h"
#include "data/yaml_writer.h"
#include "run/storage/run_checks.h"
#include "run/storage/run_schemas.h"
#include "run/storage/seed_code.h"
#include "save/format/sections.h"

static RunResult resultOf(const Run *run, const RunNotes *notes)
{
    return run->phase == PHASE_WON ? RESULT_WON
           : !isRunOver(run)       ? RESULT_UNFINISHED
           : notes->abandoned      ? RESULT_ABANDONED
                                   : RESULT_LOST;
}

static RunLabel labelOf(const Run *run, const RunNotes *notes, Arena *arena)
{
    RunLabel label = {.name = run->setup.definition->name,
                      .act = currentAct(run)->name,
                      .code = arenaString(arena, seedCodeOf(run->content, &run->setup).text),
                      .daily = run->setup.daily,
                      .tier = run->setup.tier,
                      .floor = run->route.count,
                      .floors = run->floors.count,
                      .result = resultOf(run, notes),
                      .fights = {run->fights.items, run->fights.count},
                      .notes = *notes};
    for (int i = 0; i < run->squad.count; i++) {
        const RunWizard *wizard = run->squad.items[i].wizard;
        APPEND(label.wizards, arena, const char *, wizard->unit->name);
        APPEND(label.wizardIds, arena, const char *, wizard->id);
    }
    for (int i = 0; i < run->relics.count; i++) {
        APPEND(label.relics, arena, const char *, run->relics.items[i]->status.name);
    }
    return label;
}

Bytes encodeRun(const Run *run, const RunNotes *notes, SavedMods mods, int64_t savedAt,
                Arena *arena)
{
    Arena scratch = {0};
    RunLabel label = labelOf(run, notes, &scratch);
    label.savedAt = savedAt;
    Node *root = makeMap(&scratch);
    addNamed(&scratch, root, "label", recordToNode(&scratch, &RUN_LABEL_SCHEMA, &label));
    addNamed(&scratch, root, "mods", modsToNode(&scratch, mods));
    addNamed(&scratch, root, "run", recordToNode(&scratch, &SAVED_RUN_SCHEMA, run));
    Bytes bytes = addSaveHeader(writeYaml(root, &scratch), arena);
    freeArena(&scratch);
    return bytes;
}

static void readSection(Reader *reader, const Node *root, const char *key, const Schema *schema,
                        void *record)
{
    const Node *node = findValue(root, key);
    if (node) {
        readRecord(reader, schema, node, node->place, record);
    } else {
        reportError(reader->diagnostics, root->place, "the file is damaged: it has no '%s'", key);
    }
}

/* Returns the root of the file's tree, or NULL if it has errors. */
static const Node *parseWithLabel(Reader *reader, const char *path, Bytes bytes, RunLabel *label)
{
    int errorsBefore = reader->diagnostics->errors;
    const Node *root = parseYaml(reader->arena, path, bytes, reader->diagnostics);
    if (root) {
        readSection(reader, root, "label", &RUN_LABEL_SCHEMA, label);
        label->mods = readMods(reader, findValue(root, "mods"), reader->arena);
    }
    return reader->diagnostics->errors == errorsBefore ? root : NULL;
}

Stored decodeRunLabel(const char *path, Bytes bytes, Arena *arena, RunLabel *label,
                      Diagnostics *diagnostics)
{
    *label = (RunLabel){.stored = checkSaveHeader(path, bytes, diagnostics)};
    const char *end = strstr(bytes.data, "\nrun:");
    bytes.size = end ? (size_t)(end - bytes.data) : bytes.size;
    if (label->stored == STORED_GOOD &&
        !parseWithLabel(&(Reader){.arena = arena, .diagnostics = diagnostics}, path, bytes,
                        label)) {
        *label = (RunLabel){.stored = STORED_DAMAGED};
    }
    return label->stored;
}

Stored decodeRun(const Content *content, const char *path, Bytes bytes, Run *run, RunNotes *notes,
                 Diagnostics *diagnostics)
{
    *run = (Run){0};
    *notes = (RunNotes){0};
    Stored stored = checkSaveHeader(path, bytes, diagnostics);
    if (stored != STORED_GOOD) {
        return stored;
    }
    int errorsBefore = diagnostics->errors;
    Reader reader = readerFor(content, &run->arena, diagnostics);
    RunLabel label = {0};
    const Node *root = parseWithLabel(&reader, path, bytes, &label);
    if (root) {
        readSection(&reader, root, "run", &SAVED_RUN_SCHEMA, run);
    }
    run->content = content;
    run->fights.items = label.fights.items;
    run->fights.count = label.fights.count;
    if (!root || diagnostics->errors > errorsBefore || !checkRun(run, path, diagnostics)) {
        freeRun(run);
        return STORED_DAMAGED;
    }
    fitRunToContent(run);
    *notes = label.notes;
    return STORED_GOOD;
}
