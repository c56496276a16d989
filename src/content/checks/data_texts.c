#include "content/checks/data_texts.h"

#include <string.h>

#include "content/mods/mod_info.h"

static const char *const SHOWN_KEYS[] = {".name", ".help", ".text", ".credits[]", NULL};

static const char *addText(TranslatableTexts *texts, const char *text)
{
    char *copy = text ? tableGet(&texts->set, text) : NULL;
    if (text && !copy) {
        /* Trim it as the loader does, or a paragraph would keep its last line break. */
        copy = arenaText(&texts->arena, text, trimmedLength(text));
        tableSet(&texts->set, copy, copy);
    }
    return copy;
}

/* Variables have a `name` too, but theirs is an id. */
static bool looksLikeId(const char *text)
{
    return !text[strspn(text, "abcdefghijklmnopqrstuvwxyz0123456789_-")];
}

/* A map is freed once its texts are collected. */
static Place copyPlace(Arena *arena, Place place)
{
    Source source = {.path = arenaString(arena, place.source ? place.source->path : "")};
    place.source = arenaCopy(arena, &source, 1, sizeof source);
    return place;
}

static void addTree(TranslatableTexts *texts, const Node *node, const char *place)
{
    const char *text = addText(texts, node ? node->text : NULL);
    if (node && text && hasEnding(place, SHOWN_KEYS) && !looksLikeId(text)) {
        ARRAY_PUSH(&texts->shown, (ShownText){text, arenaString(&texts->arena, place),
                                              copyPlace(&texts->arena, node->place)});
    }
    for (int i = 0; node && i < node->entries.count; i++) {
        const Entry *entry = &node->entries.items[i];
        Line inner =
            entry->key ? formatLine("%s.%s", place, entry->key->text) : formatLine("%s[]", place);
        addTree(texts, entry->value, inner.text);
    }
}

void collectContentTexts(TranslatableTexts *texts, const Content *content)
{
    for (int i = 0; i < CATALOGUE_COUNT; i++) {
        const char *file = baseName(CATALOGUE_FILES[i].name);
        for (int j = 0; j < content->catalogues[i].records.count; j++) {
            const Record *record = &content->catalogues[i].records.items[j];
            addTree(texts, record->node,
                    formatLine("%.*s.%s", (int)strcspn(file, "."), file, record->id).text);
        }
    }
    for (int layer = 1; layer < content->files->layers.count; layer++) {
        Diagnostics ignored = {0}; /* loading the content has reported these */
        ModInfo info;
        readModInfo(content->files, layer, &ignored.arena, &info, &ignored);
        addText(texts, info.name);
        addText(texts, info.help);
        freeDiagnostics(&ignored);
    }
}

void collectMapTexts(TranslatableTexts *texts, const Scenario *scenario, const char *name)
{
    addTree(texts, scenario->keys, formatLine("maps.%s", name).text);
    for (int i = 0; i < scenario->map.placements.count; i++) {
        addText(texts, scenario->map.placements.items[i].type->name);
        addText(texts, scenario->map.placements.items[i].type->help);
    }
}

void freeTexts(TranslatableTexts *texts)
{
    freeTable(&texts->set);
    ARRAY_FREE(&texts->shown);
    freeArena(&texts->arena);
}
