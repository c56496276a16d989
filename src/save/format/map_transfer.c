#include "save/format/map_transfer.h"

#include <string.h>

#include "content/definitions/fields.h"
#include "data/yaml_reader.h"
#include "data/yaml_writer.h"
#include "save/format/sections.h"

Bytes encodeMapRequest(const Content *content, const Setup *setup, Arena *arena)
{
    Node *mods = makeList(arena);
    for (int i = 1; i < content->files->layers.count; i++) {
        addItem(arena, mods, makeText(arena, content->files->layers.items[i].realPath));
    }
    Node *root = makeMap(arena);
    addNamed(arena, root, "mods", mods);
    addNamed(arena, root, "setup", setupToNode(arena, setup, MAX_SIDES));
    return writeYaml(root, arena);
}

bool decodeMapRequest(Bytes bytes, Files *files, Setup *setup, Arena *arena,
                      Diagnostics *diagnostics)
{
    const Node *root = parseYaml(arena, "map request", bytes, diagnostics);
    const Node *mods = findValue(root, "mods");
    const Node *choices = findValue(root, "setup");
    bool good = mods && choices;
    for (int i = 0; good && i < mods->entries.count; i++) {
        good = addMod(files, mods->entries.items[i].value->text, diagnostics);
    }
    return good &&
           readSetup(&(Reader){.arena = arena, .diagnostics = diagnostics}, choices, arena, setup);
}

Bytes encodeScenario(const Scenario *scenario, Arena *arena)
{
    SaveWriter ground = {0};
    putText(&ground, "ground: |\n");
    putGround(&ground, &scenario->map);
    Node *root = makeMap(arena);
    addNamed(arena, root, "map", mapKeysToNode(arena, scenario));
    if (ground.variations) {
        addNamed(arena, root, "variations", ground.variations);
    }
    const char *text = arenaFormat(arena, "%s%s", writeYaml(root, arena).data, ground.text.items);
    freeSaveWriter(&ground);
    return (Bytes){text, strlen(text)};
}

Scenario *decodeScenario(const Content *content, Bytes bytes, Diagnostics *diagnostics)
{
    Scenario *scenario = allocate(1, sizeof *scenario);
    Reader reader = readerFor(content, &scenario->arena, diagnostics);
    bytes.data = arenaText(reader.arena, bytes.data, bytes.size); /* its nodes point into this */
    const Node *root = parseYaml(reader.arena, "generated map", bytes, diagnostics);
    const Node *keys = findValue(root, "map");
    const Node *ground = findValue(root, "ground");
    SaveReader lines = {.content = content,
                        .diagnostics = diagnostics,
                        .format = SAVE_FORMAT,
                        .textArena = reader.arena};
    bool good = keys && ground && readVariations(&reader, findValue(root, "variations"), &lines) &&
                readScenario(&reader, &lines, keys, ground, scenario);
    freeArena(&lines.arena);
    if (!good) {
        destroyScenario(scenario);
    }
    return good ? scenario : NULL;
}
