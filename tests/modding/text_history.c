/* Keeps the game's own translations up to date. data/text_history/unreleased.yaml holds the English
 * that is new or changed since the last release, and that those translations have been checked
 * against. `text_history write` rewrites it, and lists the changed lines for a last look;
 * `text_history check` fails if it would change. Both fail if a language lacks a line, or has one
 * for English that is gone. */
#include <stdlib.h>
#include <string.h>

#include "content/checks/data_texts.h"
#include "content/load_content.h"
#include "content/load_scenario.h"
#include "content/maps/map_files.h"
#include "content/text/string_table.h"
#include "content/text/text_history.h"
#include "data/node_builder.h"
#include "data/store.h"
#include "data/yaml_reader.h"
#include "data/yaml_writer.h"

#define UNRELEASED "unreleased.yaml"
#define UNRELEASED_PATH SOURCE_FOLDER "/" TEXT_HISTORY_FOLDER "/" UNRELEASED

typedef struct GameTexts {
    Files files;
    TranslatableTexts texts;
    Strings english;
    TextHistory released, recorded; /* without the unreleased file, and with it */
    Diagnostics diagnostics;
    Arena arena;
} GameTexts;

static void loadGameTexts(GameTexts *game)
{
    Diagnostics *diagnostics = &game->diagnostics;
    Content *content = openFiles(&game->files, "", SOURCE_FOLDER, diagnostics)
                           ? loadContent(&game->files, diagnostics)
                           : NULL;
    if (!content) {
        return;
    }
    collectContentTexts(&game->texts, content);
    Names maps = {0};
    listMaps(content, &game->arena, &maps);
    for (int i = 0; i < maps.count; i++) {
        Scenario *scenario = loadScenario(content, maps.items[i], diagnostics);
        if (scenario) {
            collectMapTexts(&game->texts, scenario, maps.items[i]);
        }
        destroyScenario(scenario);
    }
    ARRAY_FREE(&maps);
    destroyContent(content);
    loadStrings(&game->english, &game->files, DEFAULT_LANGUAGE, diagnostics);
    loadTextHistory(&game->released, &game->files, UNRELEASED, diagnostics);
    loadTextHistory(&game->recorded, &game->files, NULL, diagnostics);
}

static void freeGameTexts(GameTexts *game)
{
    freeTextHistory(&game->released);
    freeTextHistory(&game->recorded);
    freeStrings(&game->english);
    freeTexts(&game->texts);
    closeFiles(&game->files);
    freeDiagnostics(&game->diagnostics);
    freeArena(&game->arena);
}

static const Node *listUnreleasedLines(GameTexts *game)
{
    Node *lines = makeMap(&game->arena);
    for (int i = 0; i < game->english.keys.count; i++) {
        const char *key = game->english.keys.items[i];
        const char *released = tableGet(&game->released.lines, key);
        const char *now = tableGet(&game->english.originals, key);
        if (!released || !sameWording(released, now)) {
            addNamed(&game->arena, lines, key, makeText(&game->arena, now));
        }
    }
    return lines;
}

/* A text that several records share is listed at its first place. */
static const Node *listUnreleasedNames(GameTexts *game)
{
    Node *places = makeMap(&game->arena);
    Table listed = {0};
    for (int i = 0; i < game->texts.shown.count; i++) {
        const ShownText *shown = &game->texts.shown.items[i];
        if (tableGet(&game->released.places, shown->text) || tableGet(&listed, shown->text)) {
            continue;
        }
        tableSet(&listed, shown->text, game);
        Node *list = (Node *)findValue(places, shown->place);
        if (!list) {
            list = makeList(&game->arena);
            addNamed(&game->arena, places, shown->place, list);
        }
        addItem(&game->arena, list, makeText(&game->arena, shown->text));
    }
    freeTable(&listed);
    return places;
}

static void updateUnreleased(GameTexts *game, bool writes)
{
    Node *root = makeMap(&game->arena);
    addNamed(&game->arena, root, "lines", listUnreleasedLines(game));
    addNamed(&game->arena, root, "names", listUnreleasedNames(game));
    if (writes) {
        replaceFile(UNRELEASED_PATH, writeYaml(root, &game->arena), false, &game->diagnostics);
    } else if (!sameNode(root, parseDiskFile(&game->arena, UNRELEASED_PATH, &game->diagnostics))) {
        reportFileError(&game->diagnostics, UNRELEASED_PATH,
                        "the English has changed; update the translations, and then run: "
                        "cmake --build build-test --target text_history");
    }
}

static void checkLines(GameTexts *game, const Strings *strings, const char *language)
{
    for (int i = 0; i < game->english.keys.count; i++) {
        const char *key = game->english.keys.items[i];
        const char *before = tableGet(&game->recorded.lines, key);
        const char *now = tableGet(&game->english.originals, key);
        const char *translated = tableGet(&strings->lines, lineKeyOf(strings, key).text);
        if (!translated) {
            reportFileError(&game->diagnostics, language, "'%s' is not translated", key);
        } else if (before && !sameWording(before, now)) {
            printf("%s\n  was: %s\n  now: %s\n  %s: %s\n", key, before, now, language, translated);
        }
    }
}

static void checkNames(GameTexts *game, const Strings *strings, const char *language)
{
    Table reported = {0};
    for (int i = 0; i < game->texts.shown.count; i++) {
        const ShownText *shown = &game->texts.shown.items[i];
        if (!tableGet(&strings->names, shown->text) && !tableGet(&reported, shown->text)) {
            tableSet(&reported, shown->text, game);
            reportFileError(&game->diagnostics, language, "%s is not translated: %s", shown->place,
                            shown->text);
        }
    }
    freeTable(&reported);
    for (int i = 0; i < strings->nameKeys.count; i++) {
        const Node *name = strings->nameKeys.items[i];
        if (!tableGet(&game->texts.set, name->text)) {
            reportError(&game->diagnostics, name->place, "nothing in the data says this now");
        }
    }
}

static void checkLanguage(const Strings *strings, void *context, Diagnostics *diagnostics)
{
    (void)diagnostics;
    GameTexts *game = context;
    if (strcmp(phrase(strings, "language"), phrase(&game->english, "language")) != 0) {
        checkLines(game, strings, phrase(strings, "language"));
        checkNames(game, strings, phrase(strings, "language"));
    }
}

int main(int argc, char **argv)
{
    GameTexts game = {0};
    loadGameTexts(&game);
    if (game.diagnostics.errors == 0) {
        updateUnreleased(&game, argc > 1 && strcmp(argv[1], "write") == 0);
        checkLanguages(&game.files, ALL_LANGUAGES, checkLanguage, &game, &game.diagnostics);
    }
    printDiagnostics(&game.diagnostics, stderr);
    int status = game.diagnostics.errors > 0 ? EXIT_FAILURE : EXIT_SUCCESS;
    freeGameTexts(&game);
    return status;
}
