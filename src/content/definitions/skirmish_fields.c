/* The fields that shape generated maps, and the demo's choice of them. */
#include "content/definitions/campaign_types.h"
#include "content/definitions/content.h"
#include "content/definitions/fields.h"
#include "content/definitions/run_types.h"

static const Field SCATTER_FIELDS[] = {
    FIELD("terrain", FIELD_REF, Scatter, terrain, REQUIRED, "The terrain to scatter.",
          .catalogue = CATALOGUE_TERRAIN),
    FIELD("per_thousand", FIELD_INT, Scatter, perThousand, REQUIRED,
          "Attempts to place a patch, per thousand tiles.", BETWEEN(0, 1000)),
    FIELD("size", FIELD_INT, Scatter, size, "1", "The most tiles in a patch.", BETWEEN(1, 50)),
};

static const Schema SCATTER_SCHEMA = SCHEMA("scatter", Scatter, SCATTER_FIELDS, NULL);

static const Field GENERATOR_FIELDS[] = {
    FIELD("floor", FIELD_REF, Generator, floor, REQUIRED,
          "Open ground, and what '.' means in a text map.", .catalogue = CATALOGUE_TERRAIN),
    FIELD("wall", FIELD_REF, Generator, wall, REQUIRED,
          "Solid rock, and what '#' means in a text map.", .catalogue = CATALOGUE_TERRAIN),
    FIELD("cell", FIELD_INT, Generator, cell, REQUIRED,
          "Tiles from one cave of the maze to the next.", BETWEEN(5, 64)),
    FIELD("room_percent", FIELD_INT, Generator, roomPercent, REQUIRED,
          "Cells that hold a cave and not just a junction.", BETWEEN(0, 100)),
    FIELD("loop_percent", FIELD_INT, Generator, loopPercent, REQUIRED,
          "Walls of the maze that get an extra passage.", BETWEEN(0, 100)),
    FIELD("narrow_percent", FIELD_INT, Generator, narrowPercent, REQUIRED,
          "Passages that are one tile wide.", BETWEEN(0, 100)),
    FIELD("door", FIELD_REF, Generator, door, NONE, "The door that is placed in narrow passages.",
          .catalogue = CATALOGUE_OBJECTS),
    FIELD("scatter", FIELD_RECORD, Generator, scatter, NONE,
          "Other terrain, placed only where it blocks no route.", .schema = &SCATTER_SCHEMA,
          UP_TO(16)),
    FIELD("squad", FIELD_REF, Generator, squad, REQUIRED, "The units on the wizards' side.",
          .catalogue = CATALOGUE_UNITS, UP_TO(12), .needsEntries = true),
    FIELD("escort", FIELD_REF, Generator, escort, NONE,
          "One more unit for the wizards in a maze. It is left out if a person plays the ghosts, "
          "as the squad then does not explore.",
          .catalogue = CATALOGUE_UNITS),
    FIELD("ghost_density", FIELD_INT, Generator, ghostDensity, REQUIRED,
          "Ghosts, as a percentage of the square root of the open area.", BETWEEN(1, 1000)),
    FIELD("pack", FIELD_RANGE, Generator, pack, REQUIRED,
          "The number of ghosts in each starting group.", BETWEEN(1, 50)),
    FIELD("safe_distance", FIELD_INT, Generator, safeDistance, REQUIRED,
          "The minimum distance from the squad to a group of ghosts.", BETWEEN(0, 100)),
    FIELD("pickup_percent", FIELD_INT, Generator, pickupPercent, REQUIRED,
          "Objects placed, as a percentage of the ghosts.", BETWEEN(0, 1000)),
};

/* Checks the terrain, and lists the types that generated maps may place. Catalogues are filled
 * before this file is read, so their records can be used here. */
static void finishGenerator(Reader *reader, const Node *node, void *record)
{
    Generator *generator = record;
    if (generator->floor->blocksMove) {
        reportError(reader->diagnostics, placeOfField(node, "floor"),
                    "the floor must not block movement");
    }
    if (!generator->wall->blocksMove) {
        reportError(reader->diagnostics, placeOfField(node, "wall"),
                    "the wall must block movement");
    }
    const Catalogue *units = &reader->catalogues[CATALOGUE_UNITS];
    const Catalogue *objects = &reader->catalogues[CATALOGUE_OBJECTS];
    int count = units->records.count + objects->records.count;
    generator->spawnable.items = arenaAllocate(reader->arena, (size_t)count, sizeof(EntityType *));
    bool hasGhosts = units->broken;
    for (int i = 0; i < count; i++) {
        int object = i - units->records.count;
        const EntityType *type =
            (object < 0 ? units->records.items[i] : objects->records.items[object]).data;
        if (type->spawnWeight > 0) {
            generator->spawnable.items[generator->spawnable.count++] = type;
        }
        hasGhosts |= object < 0 && (type->spawnWeight > 0 || units->records.items[i].hasErrors);
    }
    if (!hasGhosts) {
        reportError(reader->diagnostics, placeOfField(node, "ghost_density"),
                    "generated maps would have no ghosts; give some unit a 'spawn_weight'");
    }
}

const Schema GENERATOR_SCHEMA = SCHEMA("generator", Generator, GENERATOR_FIELDS, finishGenerator);

static const Field HAUNTING_FIELDS[] = {
    FIELD("name", FIELD_TEXT, Haunting, name, REQUIRED, "What the skirmish screen calls it."),
    FIELD("percent", FIELD_INT, Haunting, percent, "100", "Scales the number of ghosts.",
          BETWEEN(1, 1000)),
    FIELD("leader", FIELD_REF, Haunting, leader, NONE,
          "A boss that starts at the far end of the map.", .catalogue = CATALOGUE_UNITS),
};

const Schema HAUNTING_SCHEMA = SCHEMA("haunting", Haunting, HAUNTING_FIELDS, NULL);

static const Field SKIRMISH_FIELDS[] = {
    FIELD("size", FIELD_POINT, Skirmish, size, REQUIRED, "The default width and height.",
          BETWEEN(MIN_MAZE_SIZE, MAX_MAP_SIZE)),
    FIELD("sizes", FIELD_POINT, Skirmish, sizes, REQUIRED,
          "The sizes that the skirmish screen offers.", BETWEEN(MIN_MAZE_SIZE, MAX_MAP_SIZE),
          UP_TO(32)),
    FIELD("haunting", FIELD_REF, Skirmish, haunting, REQUIRED, "The default ghosts.",
          .catalogue = CATALOGUE_HAUNTINGS),
    FIELD("themes", FIELD_REF, Skirmish, themes, REQUIRED,
          "The seed picks one. Maps that name no theme get the first.",
          .catalogue = CATALOGUE_THEMES, UP_TO(32), .needsEntries = true),
    FIELD("rewinds_easy", FIELD_INT, Skirmish, rewinds[0], REQUIRED,
          "Rewinds in a battle against the easy AI.", BETWEEN(0, 99)),
    FIELD("rewinds_normal", FIELD_INT, Skirmish, rewinds[1], REQUIRED,
          "Rewinds against the normal AI.", BETWEEN(0, 99)),
    FIELD("rewinds_hard", FIELD_INT, Skirmish, rewinds[2], REQUIRED, "Rewinds against the hard AI.",
          BETWEEN(0, 99)),
};

const Schema SKIRMISH_SCHEMA = SCHEMA("skirmish", Skirmish, SKIRMISH_FIELDS, NULL);

static const Field DEMO_BATTLE_FIELDS[] = {
    FIELD("map", FIELD_TEXT, DemoBattle, map, "arena",
          "The name of a map in data/maps, or 'arena' or 'skirmish' for a generated one."),
    FIELD("size", FIELD_POINT, DemoBattle, size, NONE, "The width and height of a generated map.",
          BETWEEN(MIN_MAZE_SIZE, MAX_MAP_SIZE)),
    FIELD("haunting", FIELD_REF, DemoBattle, haunting, NONE, "The ghosts of a generated map.",
          .catalogue = CATALOGUE_HAUNTINGS),
    FIELD("squad", FIELD_REF, DemoBattle, squad, NONE,
          "Wizards of data/run/wizards, in place of the map's own.", .catalogue = CATALOGUE_WIZARDS,
          UP_TO(MAX_SQUAD)),
    FIELD("upgrades", FIELD_REF, DemoBattle, upgrades, NONE,
          "Given to the squad. Without any, a mission's squad has the typical ones.",
          .catalogue = CATALOGUE_UPGRADES, UP_TO(MAX_CHAPTERS)),
    FIELD("rounds", FIELD_INT, DemoBattle, rounds, "12",
          "The demo moves on if the battle lasts longer than this.", BETWEEN(1, 299)),
};

const Schema DEMO_BATTLE_SCHEMA = SCHEMA("demo_battle", DemoBattle, DEMO_BATTLE_FIELDS, NULL);
