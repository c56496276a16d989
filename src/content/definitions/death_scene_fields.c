/* The fields of death scenes. */
#include "content/definitions/death_scene.h"
#include "content/definitions/fields.h"

#define LONGEST_SCENE 10

static const char *const MOTION_NAMES[] = {
    [MOTION_STILL] = "still", [MOTION_SHUDDER] = "shudder", [MOTION_RISE] = "rise",
    [MOTION_SWAY] = "sway",   [MOTION_SPIN] = "spin",       NULL};

static const Field BEAT_FIELDS[] = {
    FIELD("at", FIELD_NUMBER, SceneBeat, at, "0", "Seconds from the start of the scene.",
          BETWEEN(0, LONGEST_SCENE)),
    FIELD("times", FIELD_INT, SceneBeat, times, "1", "How often it happens.", BETWEEN(1, 32)),
    FIELD("every", FIELD_NUMBER, SceneBeat, every, "0.25", "Seconds from one time to the next.",
          BETWEEN(0.05, LONGEST_SCENE)),
    FIELD("colour", FIELD_COLOUR, SceneBeat, colour, "#ffffff", "Tints all that it shows."),
    FIELD("sound", FIELD_SOUND, SceneBeat, sound, NONE, "Played each time."),
    FIELD("shake", FIELD_INT, SceneBeat, shake, "0", "Shakes the screen as this much damage would.",
          BETWEEN(0, 100)),
    FIELD("ring", FIELD_NUMBER, SceneBeat, ring, "0", "The width of a growing ring, in tiles.",
          BETWEEN(0, 9)),
    FIELD("light", FIELD_NUMBER, SceneBeat, light, "0", "The width of a flash on the ground.",
          BETWEEN(0, 20)),
    FIELD("ray", FIELD_NUMBER, SceneBeat, ray, "0",
          "The length of a ray of light, which stays until the figure dissolves. Repeated rays go "
          "round clockwise.",
          BETWEEN(0, 8)),
    FIELD("emblem", FIELD_SPRITE, SceneBeat, emblem, NONE, "Shown briefly over the figure."),
    FIELD("emblem_size", FIELD_NUMBER, SceneBeat, emblemSize, "2", "Its width in tiles.",
          BETWEEN(0.1, 8)),
    FIELD("particle", FIELD_SPRITE, SceneBeat, particle, NONE, "Given off by the figure."),
    FIELD("count", FIELD_INT, SceneBeat, count, "8", "How many particles.", BETWEEN(1, 64)),
    FIELD("size", FIELD_NUMBER, SceneBeat, size, "0.35", "Their width in tiles.", BETWEEN(0.05, 2)),
    FIELD("spray", FIELD_CHOICE, SceneBeat, spray, "burst", "How they move.", .names = SPRAY_NAMES),
    FIELD("thrown", FIELD_BOOL, SceneBeat, thrown, "false",
          "They tumble through the air and bounce on the floor, in place of `spray`."),
};

static const Schema BEAT_SCHEMA = SCHEMA("beat", SceneBeat, BEAT_FIELDS, NULL);

static const Field SCENE_FIELDS[] = {
    FIELD("seconds", FIELD_NUMBER, DeathScene, seconds, "3", "How long it all takes.",
          BETWEEN(0.1, LONGEST_SCENE)),
    FIELD("motion", FIELD_CHOICE, DeathScene, motion, "shudder",
          "What the figure does, in its hurt pose, until it dissolves.", .names = MOTION_NAMES),
    FIELD("dissolves_at", FIELD_NUMBER, DeathScene, dissolvesAt, "2",
          "When the figure starts on the death row of its sheet.", BETWEEN(0, LONGEST_SCENE)),
    FIELD("zoom", FIELD_NUMBER, DeathScene, zoom, "1.8",
          "The zoom that the camera closes in to, unless it is already closer.", BETWEEN(0.1, 4)),
    FIELD("mark", FIELD_SPRITE, DeathScene, mark, NONE, "What stays on the floor."),
    FIELD("mark_size", FIELD_NUMBER, DeathScene, markSize, "1.5", "Its width in tiles.",
          BETWEEN(0.1, 6)),
    FIELD("beats", FIELD_RECORD, DeathScene, beats, NONE, "Its sounds and effects.",
          .schema = &BEAT_SCHEMA, UP_TO(32)),
};

const Schema DEATH_SCENE_SCHEMA = SCHEMA("death scene", DeathScene, SCENE_FIELDS, NULL);
