/* Small Tiled maps, written into the fixture's mod and loaded by name. Quotes in them are written
 * as ', which JSON does not allow, so writeQuoted() swaps them. */
#pragma once

#include <stdlib.h>
#include <string.h>

#include "support/fixture.h"

/* The kit's tiles: 1 floor, 2 wall, 3 cover, 4 water and 5 embers; 49 Andy and 55 a red ghost. */
#define KIT \
    "<tileset firstgid='1' source='../../tiled/terrain.tsx'/>" \
    "<tileset firstgid='49' source='../../tiled/units.tsx'/>"
#define LAYER(numbers) "<layer><data encoding='csv'>" numbers "</data></layer>"
#define OBJECTS(objects) "<objectgroup>" objects "</objectgroup>"
#define PROPERTY(name, value) "<property name='" name "' value='" value "'/>"
#define PROPERTIES(properties) "<properties>" properties "</properties>"
/* A wizard and a ghost on the first two tiles, which makes any map winnable. */
#define RIVALS OBJECTS("<object type='andy' x='16' y='16'/><object type='wisp' x='48' y='16'/>")

static inline Line writeQuoted(const Fixture *fixture, const char *name, const char *text)
{
    Arena arena = {0};
    char *copy = arenaString(&arena, text);
    for (char *letter = copy; *letter; letter++) {
        *letter = *letter == '\'' ? '"' : *letter;
    }
    Line path = writeTestFile(fixture, name, copy);
    freeArena(&arena);
    return path;
}

/* Forgets the last map and its diagnostics. NULL if it is refused. */
static inline const Scenario *tryMap(Fixture *fixture, const char *name)
{
    const Content *content = needContent(fixture);
    destroyScenario(fixture->scenario);
    freeDiagnostics(&fixture->diagnostics);
    fixture->scenario = loadScenario(content, name, &fixture->diagnostics);
    return fixture->scenario;
}

static inline const Scenario *needMap(Fixture *fixture, const char *name)
{
    if (!tryMap(fixture, name)) {
        printDiagnostics(&fixture->diagnostics, stderr);
        fail_msg("the map %s was refused", name);
        abort(); /* cmocka does not tell the analyser that a failure never returns */
    }
    return fixture->scenario;
}

/* The map "xml", of 32-pixel tiles. Its body starts on line 2. */
static inline Line writeTmx(const Fixture *fixture, int width, int height, const char *body)
{
    Arena arena = {0};
    Line path = writeQuoted(fixture, "data/maps/xml.tmx",
                            arenaFormat(&arena,
                                        "<map orientation='orthogonal' width='%d' height='%d' "
                                        "tilewidth='32' tileheight='32'>\n%s</map>",
                                        width, height, body));
    freeArena(&arena);
    return path;
}

static inline const Scenario *needTmx(Fixture *fixture, int width, int height, const char *body)
{
    writeTmx(fixture, width, height, body);
    return needMap(fixture, "xml");
}

static inline void expectRefusal(Fixture *fixture, const char *name, const char *text)
{
    assert_null(tryMap(fixture, name));
    expectDiagnostic(fixture, text);
}

/* Rows joined by spaces, with the first letter of each terrain's id, and # for a wall. */
static inline void expectGround(const Scenario *scenario, const char *rows)
{
    const Map *map = &scenario->map;
    Line found = {""};
    for (int i = 0; i < tileCount(map); i++) {
        const char *id = map->tiles[i]->id;
        appendText(&found, i > 0 && i % map->width == 0 ? " " : "");
        appendBytes(&found, strcmp(id, "wall") == 0 ? "#" : strcmp(id, "floor") == 0 ? "." : id, 1);
    }
    assert_string_equal(found.text, rows);
}

/* The first of that type; there must be one. */
static inline const Placement *placed(const Scenario *scenario, const char *id)
{
    for (int i = 0; i < scenario->map.placements.count; i++) {
        if (strcmp(scenario->map.placements.items[i].type->id, id) == 0) {
            return &scenario->map.placements.items[i];
        }
    }
    fail_msg("no %s is placed", id);
    abort();
}
