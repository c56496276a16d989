/* The fields of objectives, triggers and their actions. */
#include "content/maps/mission_fields.h"

#include <stdlib.h>

#include "content/maps/tile_sums.h"

const char *const GOAL_NAMES[] = {
    [GOAL_BANISH] = "banish",   [GOAL_REACH] = "reach",     [GOAL_SURVIVE] = "survive",
    [GOAL_COLLECT] = "collect", [GOAL_PROTECT] = "protect", [GOAL_TIME_LIMIT] = "hurry",
    [GOAL_COUNT] = NULL};
static const char *const TRIGGER_ACTION_NAMES[] = {[EFFECT_SAY] = "say",
                                                   [EFFECT_HINT] = "hint",
                                                   [EFFECT_LOOK] = "look",
                                                   [EFFECT_SPAWN] = "spawn",
                                                   [EFFECT_DOOR] = "door",
                                                   [EFFECT_STATUS] = "status",
                                                   [EFFECT_OBJECTIVE] = "objective",
                                                   [TRIGGER_ACTION_KIND_COUNT] = NULL};
static const char *const TRIGGER_NAMES[] = {
    [WHEN_ROUND] = "round",     [WHEN_ENTER] = "enter", [WHEN_DEATH] = "death",
    [WHEN_SIGHT] = "sight",     [WHEN_HURT] = "hurt",   [WHEN_MOVE] = "move",
    [WHEN_CAST] = "cast",       [WHEN_SPENT] = "spent", [WHEN_OBJECTIVE] = "objective",
    [TRIGGER_KIND_COUNT] = NULL};

/* Which keys each kind takes: a needed one is marked with '!'. */
static const char *const GOAL_KEYS[GOAL_COUNT] = {
    [GOAL_BANISH] = "type",  [GOAL_REACH] = "type area!", [GOAL_SURVIVE] = "rounds!",
    [GOAL_COLLECT] = "type", [GOAL_PROTECT] = "type",     [GOAL_TIME_LIMIT] = "rounds!",
};
static const char *const TRIGGER_ACTION_KEYS[TRIGGER_ACTION_KIND_COUNT] = {
    [EFFECT_SAY] = "who! text!",         [EFFECT_HINT] = "text",     [EFFECT_LOOK] = "at!",
    [EFFECT_SPAWN] = "type! at! status", [EFFECT_DOOR] = "at! type", [EFFECT_STATUS] = "status! type area",
    [EFFECT_OBJECTIVE] = "objective!",
};
static const char *const TRIGGER_KEYS[TRIGGER_KIND_COUNT] = {
    [WHEN_ROUND] = "round every", [WHEN_ENTER] = "area! type", [WHEN_DEATH] = "type",
    [WHEN_SIGHT] = "type",        [WHEN_HURT] = "type",        [WHEN_MOVE] = "type",
    [WHEN_CAST] = "ability type", [WHEN_SPENT] = "",           [WHEN_OBJECTIVE] = "objective!",
};

#define AREA .schema = &BOX_SCHEMA, UP_TO(MAX_MAP_SIZE)

static const Field OBJECTIVE_FIELDS[] = {
    FIELD("goal", FIELD_CHOICE, Objective, goal, REQUIRED,
          "What the wizards must do. The goals protect and hurry (a time limit) count as met until "
          "they fail.",
          .names = GOAL_NAMES, .keysByChoice = GOAL_KEYS),
    FIELD("text", FIELD_TEXT, Objective, text, REQUIRED, "Its description in the HUD."),
    FIELD("id", FIELD_TEXT, Objective, id, NONE, "A name for triggers to use."),
    FIELD("type", FIELD_REF, Objective, type, NONE,
          "What to banish, collect or protect, or who must reach the area. The default is "
          "everything that the goal can apply to.",
          .catalogue = CATALOGUE_ENTITIES),
    FIELD("area", FIELD_RECORD, Objective, area, NONE,
          "For reach: where they must all stand at once.", AREA),
    FIELD("rounds", FIELD_INT, Objective, rounds, NONE, "For survive and hurry: the last round.",
          BETWEEN(1, 299)),
    FIELD("optional", FIELD_BOOL, Objective, optional, "false",
          "It earns the medal, and is not needed to win."),
    FIELD("hidden", FIELD_BOOL, Objective, hidden, "false",
          "It does not count until a trigger reveals it."),
};

static void finishObjective(Reader *reader, const Node *node, void *record)
{
    const Objective *objective = record;
    const EntityType *type = objective->type;
    bool fits = !type || (objective->goal == GOAL_COLLECT  ? type->onPickup != NULL
                          : objective->goal == GOAL_BANISH ? type->hp > 0
                                                           : type->kind == KIND_UNIT);
    if (!fits) {
        reportError(reader->diagnostics, placeOfField(node, "type"),
                    "'%s' is not something that this goal can be about", type->id);
    }
}

const Schema OBJECTIVE_SCHEMA = SCHEMA("objective", Objective, OBJECTIVE_FIELDS, finishObjective);

static const Field TRIGGER_ACTION_FIELDS[] = {
    FIELD("do", FIELD_CHOICE, Effect, kind, REQUIRED,
          "Show a line of dialogue, show a hint, move the camera, spawn a unit or object, open or "
          "close a door, give a status, or reveal an objective.",
          .names = TRIGGER_ACTION_NAMES, .keysByChoice = TRIGGER_ACTION_KEYS),
    FIELD("who", FIELD_REF, Effect, who, NONE, "For say: the speaker.",
          .catalogue = CATALOGUE_SPEAKERS),
    FIELD("text", FIELD_TEXT, Effect, text, NONE,
          "For say and hint. An input action's name in braces, such as {end_turn}, is replaced by "
          "its key. A hint without text removes the current hint."),
    FIELD("at", FIELD_POINT, Effect, at, NONE,
          "For look, spawn and door: the tile. A spawn takes the nearest free one.",
          BETWEEN(0, MAX_MAP_SIZE - 1)),
    FIELD("type", FIELD_REF, Effect, type, NONE,
          "For spawn: what appears. For door: what it turns into, by default its own 'becomes'. "
          "For status: who gets it, by default all ghosts.",
          .catalogue = CATALOGUE_ENTITIES),
    FIELD("status", FIELD_REF, Effect, status, NONE,
          "For status: which one. For spawn: a status that the new unit starts with.",
          .catalogue = CATALOGUE_STATUSES),
    FIELD("area", FIELD_RECORD, Effect, area, NONE,
          "For status: only units in this area get it.", AREA),
    FIELD("objective", FIELD_TEXT, Effect, objective, NONE,
          "For objective: the id of a hidden one."),
};

static void finishTriggerAction(Reader *reader, const Node *node, void *record)
{
    const Effect *action = record;
    if (action->kind == EFFECT_DOOR && action->type && action->type->kind != KIND_OBJECT) {
        reportError(reader->diagnostics, placeOfField(node, "type"),
                    "a door can only become an object");
    }
}

static const Schema TRIGGER_ACTION_SCHEMA =
    SCHEMA("action", Effect, TRIGGER_ACTION_FIELDS, finishTriggerAction);

static const Field TRIGGER_FIELDS[] = {
    FIELD("when", FIELD_CHOICE, Trigger, when, REQUIRED,
          "A round starts; a wizard enters an area; a ghost dies or is seen; a wizard is hurt, "
          "moves or casts; no wizard has an action left; an objective is done.",
          .names = TRIGGER_NAMES, .keysByChoice = TRIGGER_KEYS),
    FIELD("actions", FIELD_RECORD, Trigger, actions, REQUIRED, "What happens, in order.",
          .schema = &TRIGGER_ACTION_SCHEMA, UP_TO(64)),
    FIELD("round", FIELD_INT, Trigger, round, NONE, "For round: which one; the first, if left out.",
          BETWEEN(1, 999)),
    FIELD("every", FIELD_INT, Trigger, every, NONE,
          "For round, together with times: the number of rounds between repeats.", BETWEEN(1, 999)),
    FIELD("times", FIELD_INT, Trigger, times, "1", "How many times it can fire.", BETWEEN(1, 999)),
    FIELD("area", FIELD_RECORD, Trigger, area, NONE, "For enter: where.", AREA),
    FIELD("type", FIELD_REF, Trigger, type, NONE, "Only this kind of unit or object counts.",
          .catalogue = CATALOGUE_ENTITIES),
    FIELD("ability", FIELD_REF, Trigger, ability, NONE,
          "For cast: only this one counts, whoever casts it.", .catalogue = CATALOGUE_ABILITIES),
    FIELD("objective", FIELD_TEXT, Trigger, objective, NONE, "For objective: its id."),
};

static void finishTrigger(Reader *reader, const Node *node, void *record)
{
    const Trigger *trigger = record;
    if (trigger->when == WHEN_ROUND && (trigger->every > 0) != (trigger->times > 1)) {
        reportError(reader->diagnostics, node->place,
                    "to repeat, a round trigger needs both 'every' and 'times'");
    }
    ((Trigger *)record)->round = trigger->when == WHEN_ROUND ? maxInt(1, trigger->round) : 0;
}

const Schema TRIGGER_SCHEMA = SCHEMA("trigger", Trigger, TRIGGER_FIELDS, finishTrigger);

static void checkObjectiveId(Reader *reader, const Mission *mission, const Node *node,
                             const char *id)
{
    if (!id || findObjective(mission, id) >= 0) {
        return;
    }
    Suggestion suggestion = {.word = id};
    for (int i = 0; i < mission->objectives.count; i++) {
        considerSuggestion(&suggestion,
                           mission->objectives.items[i].id ? mission->objectives.items[i].id : "");
    }
    reportError(reader->diagnostics, placeOfField(node, "objective"),
                "the map has no objective with the id '%.60s'%s", id, didYouMean(&suggestion).text);
}

static void checkArea(Reader *reader, const TileSums *open, const Node *node, const Area *area)
{
    if (area->count > 0 && !areaHoldsAny(open, area)) {
        reportError(reader->diagnostics, placeOfField(node, "area"),
                    "this area has no tile of the map that can be stood on");
    }
}

static bool hasObjectAt(const Map *map, Point tile)
{
    for (int i = 0; i < map->placements.count; i++) {
        if (samePoint(map->placements.items[i].at, tile) &&
            map->placements.items[i].type->kind == KIND_OBJECT) {
            return true;
        }
    }
    return false;
}

static void checkTriggerAction(Reader *reader, const Map *map, const Node *node,
                               const Effect *action)
{
    checkObjectiveId(reader, &map->mission, node, action->objective);
    const char *fault = !insideMap(map, action->at) ? "is outside the map"
                        : action->kind == EFFECT_SPAWN && !isWalkable(map, action->at)
                            ? "cannot be stood on"
                        : action->kind == EFFECT_DOOR && !hasObjectAt(map, action->at) ? "has no door"
                                                                                   : NULL;
    if (fault) {
        reportError(reader->diagnostics, placeOfField(node, "at"),
                    "the tile [%d, %d] %s; tiles count from [0, 0] at the top left", action->at.x,
                    action->at.y, fault);
    }
}

void checkMission(Reader *reader, const Map *map, const Node *root)
{
    const Mission *mission = &map->mission;
    TileSums open = sumTiles(map, NULL);
    for (int i = 0; i < mission->objectives.count; i++) {
        const Objective *objective = &mission->objectives.items[i];
        const Node *node = itemOf(findValue(root, "objectives"), i);
        checkArea(reader, &open, node, &objective->area);
        if (objective->id && findObjective(mission, objective->id) != i) {
            reportError(reader->diagnostics, placeOfField(node, "id"),
                        "another objective already has the id '%.60s'", objective->id);
        }
    }
    for (int i = 0; i < mission->triggers.count; i++) {
        const Trigger *trigger = &mission->triggers.items[i];
        const Node *node = itemOf(findValue(root, "triggers"), i);
        checkObjectiveId(reader, mission, node, trigger->objective);
        checkArea(reader, &open, node, &trigger->area);
        for (int j = 0; j < trigger->actions.count; j++) {
            const Node *action = itemOf(findValue(node, "actions"), j);
            checkArea(reader, &open, action, &trigger->actions.items[j].area);
            checkTriggerAction(reader, map, action, &trigger->actions.items[j]);
        }
    }
    free(open.sums);
}
