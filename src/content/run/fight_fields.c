/* The fields of what a run's fights are made from. */
#include "content/definitions/run_fields.h"
#include "content/run/fight_mission.h"
#include "content/run/room_grid.h"

static const Field GHOST_FIELDS[] = {
    FIELD("unit", FIELD_REF, RunGhost, unit, REQUIRED, "The ghost.", .catalogue = CATALOGUE_UNITS),
    ACTS_FIELD(RunGhost),
    FIELD("weight", FIELD_INT, RunGhost, weight, "10",
          "Its odds of being picked, against the act's other ghosts.", BETWEEN(1, 1000)),
    FIELD("threat", FIELD_INT, RunGhost, threat, "10", "How much of a floor's `threat` it uses up.",
          BETWEEN(1, 1000)),
    FIELD("most", FIELD_INT, RunGhost, most, "2", "The most that a fight starts with.",
          BETWEEN(1, 100)),
    FIELD("elite", FIELD_BOOL, RunGhost, elite, "true", "It can be the elite of an elite fight."),
    FIELD("wave", FIELD_REF, RunGhost, wave, NONE,
          "An intent on the ground that spawns it. Without one, it never comes in a wave.",
          .catalogue = CATALOGUE_ABILITIES),
};

const Schema RUN_GHOST_SCHEMA = SCHEMA("ghost", RunGhost, GHOST_FIELDS, NULL);

static const Field BOSS_FIELDS[] = {
    FIELD("unit", FIELD_REF, Boss, unit, REQUIRED, "The act's map shows its figure, name and help.",
          .catalogue = CATALOGUE_UNITS),
    FIELD("map", FIELD_TEXT, Boss, map, REQUIRED,
          "The name of a map in data/maps. The squad takes the places of its units that have the "
          "tag `wizard`."),
    ACTS_FIELD(Boss),
};

const Schema BOSS_SCHEMA = SCHEMA("boss", Boss, BOSS_FIELDS, NULL);

#define DISTANCE_FIELD(Type) \
    FIELD("distance", FIELD_RANGE, Type, distance, "3-9", \
          "How many steps from the squad's start, or as near to that as the room allows.", \
          BETWEEN(0, 99))

static const Field PROP_FIELDS[] = {
    FIELD("name", FIELD_TEXT, Prop, name, NONE,
          "A name for its tiles. Objectives and triggers can then have `area: $NAME`, or "
          "`at: $NAME` for the first of them.",
          .codec = &WORD_CODEC),
    FIELD("terrain", FIELD_REF, Prop, terrain, NONE, "The ground that it lays.",
          .catalogue = CATALOGUE_TERRAIN),
    FIELD("type", FIELD_REF, Prop, type, NONE, "The unit or object that stands there.",
          .catalogue = CATALOGUE_ENTITIES),
    FIELD("count", FIELD_RANGE, Prop, count, "1", "How many there are. They keep apart.",
          BETWEEN(0, 8)),
    FIELD("tiles", FIELD_INT, Prop, tiles, "1",
          "How many tiles each takes, in one patch. An area that the whole squad must reach has at "
          "least one for each wizard.",
          BETWEEN(1, 16)),
    DISTANCE_FIELD(Prop),
};

static void finishProp(Reader *reader, const Node *node, void *record)
{
    const Prop *prop = record;
    if (prop->type && prop->terrain && prop->terrain->blocksMove) {
        reportError(reader->diagnostics, node->place, "nothing can stand on '%s'",
                    prop->terrain->id);
    }
    if (prop->name && prop->count.low == 0) {
        reportError(reader->diagnostics, placeOfField(node, "count"),
                    "a prop with a name needs a count of at least 1");
    }
}

static const Schema PROP_SCHEMA = SCHEMA("prop", Prop, PROP_FIELDS, finishProp);

#define PROPS_FIELD(Type, member) \
    FIELD("props", FIELD_RECORD, Type, member, NONE, \
          "What the generator finds places for. None of it cuts off a tile.", \
          .schema = &PROP_SCHEMA, UP_TO(MAX_PROPS))

static const Field ROOM_FIELDS[] = {
    FIELD("name", FIELD_TEXT, Room, name, REQUIRED, "What players call it."),
    ACTS_FIELD(Room),
    FIELD("grid", FIELD_NODE, Room, grid, REQUIRED,
          "Rows as in a text map, which the generator flips. The squad starts around one of the "
          "tiles marked @."),
    FIELD("legend", FIELD_NODE, Room, legend, NONE, "What each letter stands for."),
    FIELD("optional", FIELD_TEXT, Room, optional, NONE,
          "Letters of the legend. In half of all fights, every tile with that letter is floor."),
    PROPS_FIELD(Room, props),
    FIELD("ghost_distance", FIELD_RANGE, Room, ghostDistance, "5-8",
          "How many steps from the squad's start the ghosts begin.", BETWEEN(0, 99)),
};

const Schema ROOM_SCHEMA = SCHEMA("room", Room, ROOM_FIELDS, finishRoom);

#define TIMING_FIELDS \
    FIELD("rounds", FIELD_RANGE, Strike, rounds, REQUIRED, \
          "The rounds at whose start its tiles are marked.", BETWEEN(1, LAST_STRIKE_ROUND)), \
        FIELD("every", FIELD_INT, Strike, every, "1", "The number of rounds between repeats.", \
              BETWEEN(1, LAST_STRIKE_ROUND)), \
        FIELD( \
            "at", FIELD_TEXT, Strike, at, NONE, \
            "The name of a prop, on whose tiles it lands in turn. Without it, the tiles are new " \
            "each time.", \
            .codec = &WORD_CODEC), \
        DISTANCE_FIELD(Strike)

static const Field STRIKE_FIELDS[] = {
    FIELD("ability", FIELD_REF, Strike, ability, REQUIRED,
          "What the map casts. An intent lands in the ghosts' next turn, after their own attacks.",
          .catalogue = CATALOGUE_ABILITIES),
    FIELD("count", FIELD_INT, Strike, count, "1", "On how many tiles, each time.",
          BETWEEN(1, MAX_STRIKE_TILES)),
    TIMING_FIELDS,
};

static const Field WAVE_FIELDS[] = {
    FIELD("threat_percent", FIELD_INT, Strike, threatPercent, "20",
          "How much of the floor's `threat` arrives each time.", BETWEEN(1, 200)),
    TIMING_FIELDS,
};

static const Schema STRIKE_SCHEMA = SCHEMA("strike", Strike, STRIKE_FIELDS, NULL);
static const Schema WAVE_SCHEMA = SCHEMA("wave", Strike, WAVE_FIELDS, NULL);

#define PART_FIELDS(Type) \
    FIELD("threat_percent", FIELD_INT, Type, part.threatPercent, "100", \
          "Scales the floor's `threat`, for the ghosts that are there at the start.", \
          BETWEEN(10, 300)), \
        PROPS_FIELD(Type, part.props), \
        FIELD("strikes", FIELD_RECORD, Type, part.strikes, NONE, "What the map casts, and when.", \
              .schema = &STRIKE_SCHEMA, UP_TO(MAX_STRIKES)), \
        FIELD("waves", FIELD_RECORD, Type, part.waves, NONE, "More of the act's ghosts.", \
              .schema = &WAVE_SCHEMA, UP_TO(MAX_STRIKES)), \
        FIELD("objectives", FIELD_NODE, Type, part.objectives, NONE, \
              "Up to 4, as in a map. Their areas may name props."), \
        FIELD("triggers", FIELD_NODE, Type, part.triggers, NONE, \
              "Up to 20, as in a map. Their tiles and areas may name props.")
_Static_assert(MAX_PART_OBJECTIVES == 4 && MAX_PART_TRIGGERS == 20, "they are written out above");

static void finishObjective(Reader *reader, const Node *node, void *record)
{
    finishFightPart(reader, node, &((RunObjective *)record)->part);
}

static void finishHazard(Reader *reader, const Node *node, void *record)
{
    finishFightPart(reader, node, &((Hazard *)record)->part);
}

static const Field OBJECTIVE_FIELDS[] = {
    FIELD("name", FIELD_TEXT, RunObjective, name, REQUIRED, "What players call it."),
    FIELD("help", FIELD_TEXT, RunObjective, help, REQUIRED, "What the squad must do."),
    FIELD("icon", FIELD_SPRITE, RunObjective, icon, NONE, "Shown on the act's map."),
    ACTS_FIELD(RunObjective),
    FIELD("weight", FIELD_INT, RunObjective, weight, "10", "Its odds of being picked.",
          BETWEEN(1, 1000)),
    PART_FIELDS(RunObjective),
};

const Schema RUN_OBJECTIVE_SCHEMA =
    SCHEMA("run objective", RunObjective, OBJECTIVE_FIELDS, finishObjective);

static const Field HAZARD_FIELDS[] = {
    FIELD("name", FIELD_TEXT, Hazard, name, REQUIRED, "What players call it."),
    FIELD("help", FIELD_TEXT, Hazard, help, REQUIRED, "What it does."),
    FIELD("icon", FIELD_SPRITE, Hazard, icon, NONE, "Shown on the act's map."),
    ACTS_FIELD(Hazard),
    PART_FIELDS(Hazard),
};

const Schema HAZARD_SCHEMA = SCHEMA("hazard", Hazard, HAZARD_FIELDS, finishHazard);
