#include "content/scenario.h"

#include <stdlib.h>
#include <string.h>

#include "content/catalogue.h"
#include "content/text_map.h"
#include "content/winnable.h"
#include "content/yaml.h"

Scenario *generateScenario(const Content *content, const CaveRequest *request)
{
    Scenario *scenario = allocate(1, sizeof *scenario);
    Random random = seedRandom(request->seed, STREAM_LOOKS);
    scenario->theme =
        content->skirmish.themes.items[randomBelow(&random, content->skirmish.themes.count)];
    generateCave(&scenario->map, &content->generator, request);
    return scenario;
}

void listMaps(const Content *content, Arena *arena, Names *names)
{
    Names files = {0};
    listFolder(content->files, "data/maps", arena, &files);
    for (int i = 0; i < files.count; i++) {
        if (endsWithIgnoringCase(files.items[i], ".yaml")) {
            ARRAY_PUSH(names,
                       arenaText(arena, files.items[i], strlen(files.items[i]) - strlen(".yaml")));
        }
    }
    ARRAY_FREE(&files);
}

bool isSkirmish(const char *name)
{
    return sameIgnoringCase(name, SKIRMISH_MAP);
}

static const Node *readNamedMap(const Content *content, Reader *reader, const char *name)
{
    Names maps = {0};
    listMaps(content, reader->arena, &maps);
    ARRAY_PUSH(&maps, SKIRMISH_MAP);
    Suggestion suggestion = {.word = name};
    for (int i = 0; i < maps.count; i++) {
        considerSuggestion(&suggestion, maps.items[i]);
    }
    ARRAY_PUSH(&maps, NULL);
    int found = indexOfName(maps.items, name);
    const Node *root = NULL;
    if (found >= 0) {
        root = readLayeredFile(reader,
                               arenaFormat(reader->arena, "data/maps/%s.yaml", maps.items[found]));
    } else {
        Line hint = suggestion.best ? didYouMean(&suggestion)
                                    : formatLine("; choose %s", listNames(maps.items).text);
        reportFileError(reader->diagnostics, name, "there is no such map or file%s", hint.text);
    }
    ARRAY_FREE(&maps);
    return root;
}

Scenario *loadScenario(const Content *content, const char *name, Diagnostics *diagnostics)
{
    Scenario *scenario = allocate(1, sizeof *scenario);
    Reader reader = readerFor(content, &scenario->arena, diagnostics);
    int errorsBefore = diagnostics->errors;
    bool isPath = strpbrk(name, "/\\") ||
                  (isRegularFile(name) &&
                   findFile(content->files, formatLine("data/maps/%s.yaml", name).text) < 0);
    const Node *root = isPath ? parseOwnFile(reader.arena, name, diagnostics)
                              : readNamedMap(content, &reader, name);
    if (root) {
        readTextMap(&reader, content, root, scenario);
    }
    if (root && diagnostics->errors == errorsBefore) {
        checkWinnable(content, scenario, diagnostics);
    }
    if (diagnostics->errors > errorsBefore) {
        destroyScenario(scenario);
        return NULL;
    }
    return scenario;
}

void destroyScenario(Scenario *scenario)
{
    if (scenario) {
        freeMap(&scenario->map);
        ARRAY_FREE(&scenario->origins);
        freeArena(&scenario->arena);
        free(scenario);
    }
}
