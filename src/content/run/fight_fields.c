/* The fields of what a run's fights are made from. */
#include "content/definitions/run_fields.h"
#include "content/run/fight_types.h"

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

static const Field ROOM_FIELDS[] = {
    FIELD("name", FIELD_TEXT, Room, name, REQUIRED, "What players call it."),
    ACTS_FIELD(Room),
};

const Schema ROOM_SCHEMA = SCHEMA("room", Room, ROOM_FIELDS, NULL);

static const Field OBJECTIVE_FIELDS[] = {
    FIELD("name", FIELD_TEXT, RunObjective, name, REQUIRED, "What players call it."),
    FIELD("help", FIELD_TEXT, RunObjective, help, REQUIRED, "What the squad must do."),
    FIELD("icon", FIELD_SPRITE, RunObjective, icon, NONE, "Shown on the act's map."),
    ACTS_FIELD(RunObjective),
    FIELD("weight", FIELD_INT, RunObjective, weight, "10", "Its odds of being picked.",
          BETWEEN(1, 1000)),
};

const Schema RUN_OBJECTIVE_SCHEMA = SCHEMA("run objective", RunObjective, OBJECTIVE_FIELDS, NULL);

static const Field HAZARD_FIELDS[] = {
    FIELD("name", FIELD_TEXT, Hazard, name, REQUIRED, "What players call it."),
    FIELD("help", FIELD_TEXT, Hazard, help, REQUIRED, "What it does."),
    FIELD("icon", FIELD_SPRITE, Hazard, icon, NONE, "Shown on the act's map."),
    ACTS_FIELD(Hazard),
};

const Schema HAZARD_SCHEMA = SCHEMA("hazard", Hazard, HAZARD_FIELDS, NULL);
