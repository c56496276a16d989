/* The fields of data/camera.yaml, and of a map's `camera`. */
#include "camera/camera_settings.h"
#include "content/definitions/fields.h"
#include "rules/state/definitions.h"

const char *const CURVE_NAMES[] = {
    [CURVE_EASE] = "ease",
    [CURVE_CONSTANT] = "constant",
    NULL,
};
_Static_assert(COUNT_OF(CURVE_NAMES) == CURVE_CONSTANT + 1 + 1,
               "one name for each value, and NULL");
const char *const SCROLLING_NAMES[] = {
    [SCROLLING_FOLLOW] = "follow",
    [SCROLLING_ROOMS] = "rooms",
    NULL,
};
_Static_assert(COUNT_OF(SCROLLING_NAMES) == SCROLLING_ROOMS + 1 + 1,
               "one name for each value, and NULL");
static const char *const TRANSITION_NAMES[] = {
    [TRANSITION_EASE] = "ease",
    [TRANSITION_JUMP] = "jump",
    NULL,
};
_Static_assert(COUNT_OF(TRANSITION_NAMES) == TRANSITION_JUMP + 1 + 1,
               "one name for each value, and NULL");

static const Field CAMERA_OPTION_FIELDS[] = {
    FIELD("curve", FIELD_CHOICE, CameraOptions, curve, REQUIRED,
          "How the camera moves to a target: easing in and out, or at a constant speed.",
          .names = CURVE_NAMES),
    FIELD("scrolling", FIELD_CHOICE, CameraOptions, scrolling, REQUIRED,
          "Follow units, or move a room at a time.", .names = SCROLLING_NAMES),
    FIELD("bounded", FIELD_BOOL, CameraOptions, bounded, REQUIRED, "Keep the view on the map."),
    FIELD("edge_scroll", FIELD_BOOL, CameraOptions, edgeScroll, REQUIRED,
          "Pan when the pointer nears the window's edge."),
    FIELD("confine_pointer", FIELD_BOOL, CameraOptions, confinePointer, REQUIRED,
          "Keep the pointer in the window during play."),
    FIELD("reduced_motion", FIELD_BOOL, CameraOptions, reducedMotion, REQUIRED,
          "Fade instead of moving the camera, and never shake it."),
    FIELD("pan_speed", FIELD_NUMBER, CameraOptions, panSpeed, REQUIRED,
          "The speed of panning with keys, in points per second.", BETWEEN(100, 4000)),
    FIELD("smoothness", FIELD_NUMBER, CameraOptions, smoothness, REQUIRED,
          "Seconds by which the camera lags behind a moving unit.", BETWEEN(0, 1)),
    FIELD("shake", FIELD_NUMBER, CameraOptions, shake, REQUIRED, "Scales all shaking.",
          BETWEEN(0, 2)),
};

const Schema CAMERA_OPTIONS_SCHEMA =
    SCHEMA("camera option", CameraOptions, CAMERA_OPTION_FIELDS, NULL);

#define NUMBER(key, member, low, high, text) \
    FIELD(key, FIELD_NUMBER, CameraSettings, member, REQUIRED, text, BETWEEN(low, high))

static const Field CAMERA_FIELDS[] = {
    FIELD("options", FIELD_RECORD, CameraSettings, options, REQUIRED,
          "Defaults for what players can change.", .schema = &CAMERA_OPTIONS_SCHEMA),
    NUMBER("shortest_glide", shortestGlide, 0, 10,
           "The shortest time that an eased camera move takes, in seconds."),
    NUMBER("longest_glide", longestGlide, 0, 10,
           "The longest time that a camera move takes, in seconds."),
    NUMBER("glide_speed", glideSpeed, 50, 20000,
           "The speed of a camera move in points per second. A long move goes faster, to fit "
           "longest_glide."),
    NUMBER("pull_back", pullBack, 0, 0.8,
           "How far the camera zooms out halfway through a long move, as a fraction of the zoom."),
    NUMBER("rest", rest, 0, 5, "Seconds that the camera pauses between one AI unit and the next."),
    NUMBER("margin", margin, 0, 0.5,
           "The border in which a target counts as out of view, as a fraction of the area that the "
           "HUD leaves free."),
    NUMBER("dead_zone", deadZone, 0, 1,
           "The central zone in which a unit can move without the camera following, as a fraction "
           "of the area that the HUD leaves free."),
    NUMBER("look_ahead", lookAhead, 0, 8, "Tiles that the camera looks ahead of a moving unit."),
    NUMBER("inertia", inertia, 0, 1, "Seconds for panning to pick up speed or lose it."),
    NUMBER("edge_width", edgeWidth, 1, 200,
           "The width of the strip at the window's edge in which the pointer pans, in points."),
    NUMBER("edge_speed", edgeSpeed, 0, 10,
           "Speed at the very edge, as a multiple of the keys' speed."),
    NUMBER("edge_dwell", edgeDwell, 0, 2, "Seconds at the edge before panning starts."),
    NUMBER("min_zoom", minZoom, 0.25, 1, "The furthest that a player can zoom out."),
    NUMBER("max_zoom", maxZoom, 1, 8, "The nearest that a player can zoom in."),
    NUMBER("zoom_step", zoomStep, 1.01, 4, "The factor of one key press or wheel notch."),
    NUMBER("zoom_time", zoomTime, 0, 2, "Seconds that a zoom takes to settle."),
    NUMBER("turn_time", turnTime, 0, 5, "Seconds for a quarter turn."),
    NUMBER("spin_speed", spinSpeed, 0, 720, "Degrees a second of free rotation."),
    NUMBER("shake_per_damage", shakePerDamage, 0, 20, "Points of shake for each hit point lost."),
    NUMBER("strongest_shake", strongestShake, 0, 100, "The largest shake, in points."),
    NUMBER("shake_time", shakeTime, 0, 5, "Seconds for a shake to die away."),
    NUMBER("blend_time", blendTime, 0, 5, "Seconds from one camera to another."),
    NUMBER("fade_time", fadeTime, 0, 2, "Seconds for the fade that reduced motion uses."),
};

const Schema CAMERA_SCHEMA = SCHEMA("camera", CameraSettings, CAMERA_FIELDS, NULL);

#define ANY_TILE BETWEEN(0, MAX_MAP_SIZE - 1)

static const Field BOX_FIELDS[] = {
    FIELD("from", FIELD_POINT, Box, from, REQUIRED, "One corner tile.", ANY_TILE),
    FIELD("to", FIELD_POINT, Box, to, REQUIRED, "The opposite corner tile.", ANY_TILE),
};

static void finishBox(Reader *reader, const Node *node, void *record)
{
    (void)reader;
    (void)node;
    Box *box = record;
    *box = (Box){{minInt(box->from.x, box->to.x), minInt(box->from.y, box->to.y)},
                 {maxInt(box->from.x, box->to.x), maxInt(box->from.y, box->to.y)}};
}

const Schema BOX_SCHEMA = SCHEMA("box", Box, BOX_FIELDS, finishBox);

static const Field REGION_FIELDS[] = {
    FIELD("boxes", FIELD_RECORD, Region, boxes, REQUIRED, "The rectangles that make up its shape.",
          .schema = &BOX_SCHEMA, UP_TO(MAX_MAP_SIZE), .needsEntries = true),
    FIELD("zoom", FIELD_NUMBER, Region, zoom, NONE, "The zoom inside it.", BETWEEN(0.25, 8)),
    FIELD("confine", FIELD_BOOL, Region, confine, "true", "Keeps the camera inside it."),
};

static const Schema REGION_SCHEMA = SCHEMA("region", Region, REGION_FIELDS, NULL);

static const Field WAYPOINT_FIELDS[] = {
    FIELD("at", FIELD_POINT, Waypoint, at, REQUIRED, "The tile to look at.", ANY_TILE),
    FIELD("zoom", FIELD_NUMBER, Waypoint, zoom, NONE, "The zoom there.", BETWEEN(0.25, 8)),
    FIELD("hold", FIELD_NUMBER, Waypoint, hold, "0.8", "Seconds to stay.", BETWEEN(0, 30)),
};

static const Schema WAYPOINT_SCHEMA = SCHEMA("waypoint", Waypoint, WAYPOINT_FIELDS, NULL);

static const Field SCRIPT_FIELDS[] = {
    FIELD("zones", FIELD_RECORD, CameraScript, zones, NONE,
          "Each sets the zoom and bounds while the selected unit is in it. If zones overlap, the "
          "first one applies.",
          .schema = &REGION_SCHEMA, UP_TO(256)),
    FIELD("rooms", FIELD_RECORD, CameraScript, rooms, NONE,
          "Rooms for room scrolling. The fixed grid covers whatever they leave out.",
          .schema = &REGION_SCHEMA, UP_TO(256)),
    FIELD("room_size", FIELD_POINT, CameraScript, roomSize, NONE,
          "The fixed grid, in tiles; a screenful if left out.", BETWEEN(2, MAX_MAP_SIZE)),
    FIELD("room_scrolling", FIELD_BOOL, CameraScript, startsInRooms, "false",
          "The map starts in room scrolling, whatever the player's default."),
    FIELD("transition", FIELD_CHOICE, CameraScript, transition, "ease",
          "How the view gets to the next room.", .names = TRANSITION_NAMES),
    FIELD("keep_playing", FIELD_BOOL, CameraScript, keepsPlaying, "false",
          "A moving unit does not wait for the view to reach the next room."),
    FIELD("flyover", FIELD_RECORD, CameraScript, flyover, NONE,
          "Places shown before play starts. Any key skips them.", .schema = &WAYPOINT_SCHEMA,
          UP_TO(64)),
};

const Schema CAMERA_SCRIPT_SCHEMA = SCHEMA("map camera", CameraScript, SCRIPT_FIELDS, NULL);
