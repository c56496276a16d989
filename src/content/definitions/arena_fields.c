/* The fields that shape generated arenas. data/arena.yaml names no record, and a feature is a
 * record of its own, so a mod that removes some terrain or object loses only the features that use
 * it. */
#include <string.h>

#include "content/definitions/content.h"
#include "content/definitions/fields.h"

static const char *const SPOT_NAMES[] = {
    [SPOT_ANYWHERE] = "anywhere",           [SPOT_MIDDLE] = "middle",
    [SPOT_BEFORE_WIZARD] = "before_wizard", [SPOT_BEFORE_GHOST] = "before_ghost",
    [SPOT_BESIDE_GHOST] = "beside_ghost",   [SPOT_BEHIND_GHOST] = "behind_ghost",
    [SPOT_BEHIND_WIZARD] = "behind_wizard", NULL};
_Static_assert(COUNT_OF(SPOT_NAMES) == SPOT_COUNT + 1, "one name for each value, and NULL");

static void checkPattern(Reader *reader, Place place, const char *text, const char *letters)
{
    if (parsePattern(text, letters).size.x == 0) {
        reportError(reader->diagnostics, place,
                    "'%.60s' must be rows of equal length with '/' between them, at most %dx%d, "
                    "of the characters \"%s\"",
                    text, MAX_PATTERN_SIZE, MAX_PATTERN_SIZE, letters);
    }
}

static const Field FEATURE_FIELDS[] = {
    FIELD("terrain", FIELD_REF, ArenaFeature, terrain, NONE,
          "The ground at each 'x' and 'o' of a pattern.", .catalogue = CATALOGUE_TERRAIN),
    FIELD("object", FIELD_REF, ArenaFeature, object, NONE, "What stands on each 'o'.",
          .catalogue = CATALOGUE_OBJECTS),
    FIELD("unit", FIELD_REF, ArenaFeature, unit, NONE,
          "A unit that stands on each 'o' instead, on its usual side. A large one is left out.",
          .catalogue = CATALOGUE_UNITS),
    FIELD("patterns", FIELD_TEXT, ArenaFeature, patterns, REQUIRED,
          "Its shapes, such as xx./xox: rows of 'x', 'o' and '.' with '/' between them. One is "
          "picked, and flipped and turned at random.",
          UP_TO(32), .needsEntries = true),
    FIELD("spot", FIELD_CHOICE, ArenaFeature, spot, "anywhere",
          "Where it is centred. 'middle' is between the sides, 'before' is toward the nearest "
          "enemy, and 'behind' is where that enemy's push would send the ghost. "
          "'behind_wizard' is toward the squad's end of the room.",
          .names = SPOT_NAMES),
    FIELD("group", FIELD_TEXT, ArenaFeature, group, NONE,
          "A word of your own. An arena has only one kind of feature from each group."),
    FIELD("percent", FIELD_INT, ArenaFeature, percent, "100",
          "The share of arenas that have it, of those that have no earlier feature of its group.",
          BETWEEN(0, 100)),
    FIELD("count", FIELD_RANGE, ArenaFeature, count, "1",
          "How many such an arena has at the default size. Those that do not fit are left out.",
          BETWEEN(0, 20)),
    FIELD("scales", FIELD_BOOL, ArenaFeature, scales, "true",
          "The count scales with the arena's area."),
};

static void finishFeature(Reader *reader, const Node *node, void *record)
{
    const ArenaFeature *feature = record;
    Place place = placeOfField(node, "patterns");
    for (int i = 0; i < feature->patterns.count; i++) {
        const char *text = feature->patterns.items[i];
        checkPattern(reader, place, text, FEATURE_LETTERS);
        if (strchr(text, 'x') && !feature->terrain) {
            reportError(reader->diagnostics, place, "a pattern with an 'x' needs a 'terrain'");
        } else if (strchr(text, 'o') && !feature->object == !feature->unit) {
            reportError(reader->diagnostics, place,
                        "a pattern with an 'o' needs an 'object' or a 'unit', but not both");
        }
    }
}

const Schema ARENA_FEATURE_SCHEMA =
    SCHEMA("arena feature", ArenaFeature, FEATURE_FIELDS, finishFeature);

static const Field ARENA_FIELDS[] = {
    FIELD("size", FIELD_POINT, ArenaSettings, size, REQUIRED,
          "The default width and height, with the outer wall.",
          BETWEEN(MIN_ARENA_SIZE, MAX_ARENA_SIZE)),
    FIELD("sizes", FIELD_POINT, ArenaSettings, sizes, REQUIRED,
          "The sizes that the skirmish screen offers.", BETWEEN(MIN_ARENA_SIZE, MAX_ARENA_SIZE),
          UP_TO(32)),
    FIELD("zoom", FIELD_NUMBER, ArenaSettings, zoom, REQUIRED,
          "The largest zoom at the start. The camera zooms out further to show the whole arena.",
          BETWEEN(0.25, 8)),
    FIELD("rooms", FIELD_TEXT, ArenaSettings, rooms, REQUIRED,
          "Room shapes: rows of '#' and '.' with '/' between them. One is picked, flipped at "
          "random and stretched over the map. Only its largest open part is kept, and a plain "
          "room is used if that is under half of it.",
          UP_TO(64), .needsEntries = true),
    FIELD("ghosts", FIELD_RANGE, ArenaSettings, ghosts, REQUIRED,
          "The number of ghosts at the default size. It scales with the haunting, and with the "
          "square root of the area. They take at most a quarter of the floor.",
          BETWEEN(1, 100)),
    FIELD("attackers", FIELD_RANGE, ArenaSettings, attackers, "0",
          "How many of the ghosts start where they can announce an attack on a wizard, even if "
          "that is nearer than `distance`. The others start where they cannot, if there is room.",
          BETWEEN(0, 100)),
    FIELD("pack", FIELD_RANGE, ArenaSettings, pack, REQUIRED, "The number of ghosts in each group.",
          BETWEEN(1, 50)),
    FIELD("distance", FIELD_RANGE, ArenaSettings, distance, REQUIRED,
          "Tiles from the squad to each group, where the room allows.", BETWEEN(1, MAX_ARENA_SIZE)),
    FIELD("pickups", FIELD_RANGE, ArenaSettings, pickups, REQUIRED,
          "The number of objects that are picked by spawn weight.", BETWEEN(0, 50)),
};

static void finishArena(Reader *reader, const Node *node, void *record)
{
    ArenaSettings *settings = record;
    for (int i = 0; i < settings->rooms.count; i++) {
        checkPattern(reader, placeOfField(node, "rooms"), settings->rooms.items[i], ROOM_LETTERS);
    }
    const Catalogue *features = &reader->catalogues[CATALOGUE_ARENA_FEATURES];
    settings->features.count = features->records.count;
    settings->features.items =
        arenaAllocate(reader->arena, (size_t)features->records.count, sizeof(ArenaFeature *));
    for (int i = 0; i < features->records.count; i++) {
        settings->features.items[i] = features->records.items[i].data;
    }
}

const Schema ARENA_SCHEMA = SCHEMA("arena", ArenaSettings, ARENA_FIELDS, finishArena);
