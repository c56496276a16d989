/* A section for each file, and under it a table for each kind of record that is new there. */
#include <ctype.h>
#include <string.h>

#include "content/definitions/catalogues.h"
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
    "| File | Holds | JSON Schema |\n|---|---|---|\n";

static const char OTHER_FILES[] =
    "| `data/maps/NAME.tmx`, `.tmj`, `.json` | a [Tiled map](tiled.md) | |\n"
    "| `data/text/LANGUAGE/NAME.yaml` | [text](modding.md#text-and-translations) | |\n"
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
    if (field->type == FIELD_RECORD) {
        one = formatLine("[%s](%s)", field->schema->noun, anchorOf(field->schema->noun).text);
    } else if (field->type == FIELD_NODE) {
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
        const Schema *inner = schema->fields[i].schema;
        if (inner && !tableGet(&page->described, inner->noun)) {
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
