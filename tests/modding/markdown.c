/* A section for each file, and under it a table for each kind of record that is new there. */
#include <ctype.h>
#include <string.h>

#include "content/definitions/trigger_fields.h"
#include "data/field_values.h"
#include "reference.h"

static const char OPENING[] =
    "# Reference\n\n"
    "Every file that the game reads from a mod, and every field in it. [modding.md](modding.md) "
    "shows how they are used.\n\n"
    "This page and `schemas/` are made from the loader's tables in `src/content/`. After changing "
    "one, run\n`cmake --build build-test --target reference`; `scripts/test` makes that folder, "
    "and "
    "fails if they are out of date.\n\n"
    "A mod that changes a record need not repeat its required fields. A list of one needs no "
    "brackets. Paths start at the\ntop of the mod. Tiles count from `[0, 0]` at the top left.\n\n"
    "If a mod gives a whole record, with its required fields or `extends`, for an id that the game "
    "has added since 0.1.0,\nthe mod's record replaces the game's. To change the game's instead, "
    "give only the other fields, or `extends` its own id.\n\n"
    "Any list also takes `{add: [...], remove: [...], change: ...}`, and any number, range or pair "
    "takes\n`{times: 1.5, add: 2}`. These change the value that the field would otherwise have: "
    "see "
    "[Combining mods](combining-mods.md).\n\n"
    "| File | Holds | JSON Schema |\n|---|---|---|\n";

static const char OTHER_FILES[] =
    "| `data/maps/NAME.tmx`, `.tmj`, `.json` | a [Tiled map](tiled.md) | |\n"
    "| `data/scripts/NAME.lua` | a [script](scripting.md) | |\n"
    "| `data/text/LANGUAGE/NAME.yaml` | [text](translating.md) | |\n"
    "| `gfx/`, `sound/`, `fonts/` | what the data names, or replacements for the game's files | "
    "|\n";

typedef struct Page {
    FILE *stream;
    Table described; /* by noun */
} Page;

/* As GitHub makes one from a heading. */
static Line anchorOf(const char *heading)
{
    Line anchor = {"#"};
    for (; *heading; heading++) {
        char letter = (char)(*heading == ' ' ? '-' : tolower((unsigned char)*heading));
        appendBytes(&anchor, &letter, !strchr("/.", letter));
    }
    return anchor;
}

static Line describeValue(const Field *field)
{
    Line one = describeField(field, catalogueNoun((CatalogueId)field->catalogue));
    if (field->type == FIELD_RECORD && field->schema->fieldCount > 0) {
        one = formatLine("[%s](%s)", field->schema->noun, anchorOf(field->schema->noun).text);
    } else if (field->type == FIELD_NODE && field->schema) {
        one = formatLine("[%s](%s) records, by id", field->schema->noun,
                         anchorOf(field->schema->noun).text);
    } else if (field->type == FIELD_NODE && !field->codec) {
        one = formatLine("see [text maps](modding.md#text-maps)");
    }
    return field->isList ? formatLine("a list of up to %d, each %s", field->longest, one.text)
                         : one;
}

static void writeRow(FILE *stream, const Field *field)
{
    fprintf(stream, " | %s | ", describeValue(field).text);
    const char *quote = field->fallback && *field->fallback ? "`" : "";
    fprintf(stream, "%s%s%s", quote, field->fallback ? field->fallback : "required", quote);
    fputs(" | ", stream);
    for (const char *letter = field->help; *letter; letter++) {
        fputs(*letter == '|' ? "\\" : "", stream);
        fputc(*letter, stream);
    }
    fputs(" |\n", stream);
}

static bool shareRow(const Field *a, const Field *b)
{
    return strcmp(a->help, b->help) == 0 &&
           strcmp(describeValue(a).text, describeValue(b).text) == 0 &&
           (a->fallback && b->fallback ? strcmp(a->fallback, b->fallback) == 0
                                       : a->fallback == b->fallback);
}

static Line keysOfChoice(const Schema *schema, const Field *selector, int choice)
{
    Line keys = {""};
    for (int i = 0; i < schema->fieldCount; i++) {
        const char *key = schema->fields[i].key;
        KeyNeed need = needFor(selector, choice, key);
        if (need == NEED_OPTIONAL || need == NEED_REQUIRED) {
            const char *bold = need == NEED_REQUIRED ? "**" : "";
            appendText(&keys,
                       formatLine("%s%s`%s`%s", *keys.text ? ", " : "", bold, key, bold).text);
        }
    }
    return keys;
}

static Line bearersOf(TriggerKind kind)
{
    static const char *const NAMES[] = {"unit", "object", "terrain", "map"};
    Line bearers = {""};
    for (int bit = 0; bit < COUNT_OF(NAMES); bit++) {
        if (TRIGGER_BEARERS[kind] & (1U << bit)) {
            appendText(&bearers, formatLine("%s%s", *bearers.text ? ", " : "", NAMES[bit]).text);
        }
    }
    return bearers;
}

/* A row for each value of a field that explains its values. */
static void writeChoices(FILE *stream, const Schema *schema, const Field *field)
{
    bool hasBearers = schema == &TRIGGER_SCHEMA;
    if (field->keysByChoice) {
        fprintf(stream, "\nEach `%s` takes its own keys, of which those in bold are required.%s\n",
                field->key,
                hasBearers
                    ? " A status, relic or upgrade can have the triggers of a unit. On a\nmap, "
                      "self is the unit or object that would have carried the trigger."
                    : "");
    }
    fprintf(stream, "\n| `%s` | Meaning |%s%s\n|---|---|%s%s\n", field->key,
            field->keysByChoice ? " Keys |" : "", hasBearers ? " Who can have it |" : "",
            field->keysByChoice ? "---|" : "", hasBearers ? "---|" : "");
    for (int i = 0; field->names[i]; i++) {
        fprintf(stream, "| `%s` | %s |", field->names[i], field->helpByChoice[i]);
        if (field->keysByChoice) {
            fprintf(stream, " %s |", keysOfChoice(schema, field, i).text);
        }
        if (hasBearers) {
            fprintf(stream, " %s |", bearersOf((TriggerKind)i).text);
        }
        fputc('\n', stream);
    }
}

static void writeTables(Page *page, const Schema *schema)
{
    fputs("| Key | Value | Default | Meaning |\n|---|---|---|---|\n", page->stream);
    for (int i = 0; i < schema->fieldCount; i++) {
        const Field *field = &schema->fields[i];
        fprintf(page->stream, "%s`%s`", i > 0 && shareRow(field - 1, field) ? ", " : "| ",
                field->key);
        if (i + 1 == schema->fieldCount || !shareRow(field, field + 1)) {
            writeRow(page->stream, field);
        }
    }
    for (int i = 0; i < schema->fieldCount; i++) {
        if (schema->fields[i].helpByChoice) {
            writeChoices(page->stream, schema, &schema->fields[i]);
        }
    }
    for (int i = 0; i < schema->fieldCount; i++) {
        const Schema *inner = schema->fields[i].schema;
        if (inner && inner->fieldCount > 0 && !tableGet(&page->described, inner->noun)) {
            tableSet(&page->described, inner->noun, page);
            fprintf(page->stream, "\n### %c%s\n\n", toupper((unsigned char)inner->noun[0]),
                    inner->noun + 1);
            writeTables(page, inner);
        }
    }
}

void writeReference(const FileKinds *kinds, FILE *stream)
{
    fputs(OPENING, stream);
    for (int i = 0; i < kinds->count; i++) {
        const FileKind *kind = &kinds->items[i];
        fprintf(stream, "| [`%s`](%s) | %s %s | `schemas/%s.schema.json` |\n", kind->path,
                anchorOf(kind->path).text, kind->schema->noun,
                kind->holdsIds ? "records, by id" : "fields", kind->stem);
    }
    fputs(OTHER_FILES, stream);
    Page page = {.stream = stream};
    for (int i = 0; i < kinds->count; i++) {
        const FileKind *kind = &kinds->items[i];
        fprintf(stream, "\n## %s\n\n", kind->path);
        if (kind->holdsIds) {
            fprintf(stream,
                    "Each key is the id of one %s, with these fields. `extends: ID` starts it from "
                    "another's.\n\n",
                    kind->schema->noun);
        }
        writeTables(&page, kind->schema);
    }
    freeTable(&page.described);
}
