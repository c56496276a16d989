#include "content/checks/translations.h"

#include <string.h>

#include "content/mods/mod_info.h"
#include "content/text/string_table.h"

static void addText(TranslatableTexts *texts, const char *text)
{
    if (text && !tableGet(&texts->set, text)) {
        /* Trim it as the loader does, or a paragraph would keep its last line break. */
        char *copy = arenaText(&texts->arena, text, trimmedLength(text));
        tableSet(&texts->set, copy, copy);
    }
}

static void addTree(TranslatableTexts *texts, const Node *node)
{
    addText(texts, node ? node->text : NULL);
    for (int i = 0; node && i < node->entries.count; i++) {
        addTree(texts, node->entries.items[i].value);
    }
}

void collectContentTexts(TranslatableTexts *texts, const Content *content)
{
    for (int i = 0; i < CATALOGUE_COUNT; i++) {
        for (int j = 0; j < content->catalogues[i].records.count; j++) {
            addTree(texts, content->catalogues[i].records.items[j].node);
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

void collectMapTexts(TranslatableTexts *texts, const Scenario *scenario)
{
    addTree(texts, scenario->keys);
    for (int i = 0; i < scenario->map.placements.count; i++) {
        addText(texts, scenario->map.placements.items[i].type->name);
        addText(texts, scenario->map.placements.items[i].type->help);
    }
}

void freeTexts(TranslatableTexts *texts)
{
    freeTable(&texts->set);
    freeArena(&texts->arena);
}

static void checkNames(const Strings *strings, const void *context, Diagnostics *diagnostics)
{
    const TranslatableTexts *texts = context;
    for (int i = 0; i < strings->modNames.count; i++) {
        const Node *name = strings->modNames.items[i];
        if (!tableGet(&texts->set, name->text)) {
            reportWarning(diagnostics, name->place,
                          "nothing in the data says '%.100s'; copy the English exactly",
                          name->text);
        }
    }
}

void checkTranslations(const Files *files, const TranslatableTexts *texts, Diagnostics *diagnostics)
{
    checkLanguages(files, texts ? checkNames : NULL, texts, diagnostics);
}
