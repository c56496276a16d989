#include "save/format/format_1.h"

#include "content/definitions/fields.h"

enum { SIDES = 2 };

static Side enemyOf(Side side)
{
    return side == SIDE_WIZARDS ? SIDE_GHOSTS : SIDE_WIZARDS;
}

static Team winnerOf(Outcome outcome)
{
    return outcome == OUTCOME_WIZARDS  ? SIDE_WIZARDS
           : outcome == OUTCOME_GHOSTS ? SIDE_GHOSTS
                                       : SIDE_NONE;
}

static bool actsAtTurnStart(const Status *status)
{
    return status->damage != 0 || status->features.stats[STAT_AP] != 0;
}

/* A status worked on each turn of its bearer before `until`. If `until` is the enemy's turn, it
 * ends with the last of those, as it does now. Otherwise it ended as the bearer's next turn began,
 * but before it could act, whereas one that ends at that time now acts first. So one that does act
 * then keeps its number of turns, and any other keeps its time of ending. */
bool migrateAttachment(const Battle *battle, Attachment *attachment, int until)
{
    const Entity *bearer = entityOf(battle, attachment->owner);
    int nextTurn = battle->turn + (sideToMove(battle) == bearer->side ? SIDES : 1);
    attachment->turns = maxInt(0, until - nextTurn + 1) / SIDES;
    attachment->endsAtTurnStart =
        until % SIDES == bearer->side && !actsAtTurnStart(attachment->status);
    attachment->turns += attachment->endsAtTurnStart;
    return !bearer->gone;
}

/* A spawn may have taken the id of something that the map placed. */
static bool isAsPlaced(const Battle *battle, EntityId id)
{
    const Entity *entity = entityOf(battle, id);
    const Map *map = battle->map;
    return id < map->placements.count && map->placements.items[id].side == entity->side &&
           countsAs(entity->type, map->placements.items[id].type);
}

void migrateEntityBeliefs(Battle *battle, EntityId id, LastKnownPosition lastKnown)
{
    const Entity *entity = entityOf(battle, id);
    for (Team team = 0; team < SIDES; team++) {
        Belief *belief = editBelief(battle, team, id);
        if (!belief->known && !isAsPlaced(battle, id)) {
            *belief = (Belief){.side = SIDE_NONE};
        }
        if (lastKnown.active && team == enemyOf(entity->side)) {
            belief->type = entity->type;
            belief->side = entity->side;
            belief->counted = true;
            belief->lastKnown = lastKnown;
        }
    }
}

void migrateSnapshot(Battle *battle, int lastHitTurn)
{
    battle->winner = winnerOf(battle->outcome);
    int placed = battle->map->placements.count;
    for (Team team = 0; team < SIDES; team++) {
        battle->teams[team] = (TeamState){.lastHitTurn = lastHitTurn, .viewIds = placed};
        for (EntityId id = 0; id < battle->entities.count; id++) {
            Belief *belief = editBelief(battle, team, id);
            belief->viewId = !belief->type ? NO_ENTITY
                             : id < placed ? id
                                           : battle->teams[team].viewIds++;
        }
    }
}

/* The two events that had other columns. */
typedef struct OldEvent {
    EntityId entity;
    const Status *status;
    int until;
    int trigger, action;
} OldEvent;

static const Column STATUS_ON_COLUMNS[] = {
    COLUMN("id", COLUMN_INT, OldEvent, entity, ENTITY_OR_NONE),
    COLUMN("status", COLUMN_STATUS, OldEvent, status),
    COLUMN("until", COLUMN_INT, OldEvent, until, BETWEEN(0, LARGEST_AMOUNT)),
    {0}};

static const Column CUE_COLUMNS[] = {
    COLUMN("trigger", COLUMN_INT, OldEvent, trigger, BETWEEN(0, MAX_TRIGGERS - 1)),
    COLUMN("action", COLUMN_INT, OldEvent, action, BETWEEN(0, LARGEST_AMOUNT)),
    {0}};

/* SIDE_NONE if there is no such unit, which leaves the event for validation to refuse. */
static Side sideOfUnit(const Battle *battle, EntityId id)
{
    return id >= 0 && id < battle->entities.count ? entityOf(battle, id)->side : SIDE_NONE;
}

static bool scanStatusOn(SaveReader *lines, const Battle *battle, Event *event)
{
    OldEvent old = {0};
    scanColumns(lines, STATUS_ON_COLUMNS, &old);
    Attachment attachment = {.status = old.status, .owner = old.entity};
    if (old.status && sideOfUnit(battle, old.entity) != SIDE_NONE) {
        migrateAttachment(battle, &attachment, old.until);
    }
    *event = (Event){.kind = EVENT_STATUS_ON,
                     .entity = old.entity,
                     .status = {old.status, attachment.turns, attachment.endsAtTurnStart, 0}};
    return !lines->failed;
}

/* Format 1 pointed to the action in the map, where a cue now has the text itself. */
static bool scanCue(SaveReader *lines, const Mission *mission, Event *event)
{
    OldEvent old = {0};
    scanColumns(lines, CUE_COLUMNS, &old);
    const EffectList *actions = old.trigger < mission->triggers.count
                                    ? &mission->triggers.items[old.trigger].actions
                                    : NULL;
    const Effect *action =
        actions && old.action < actions->count ? &actions->items[old.action] : NULL;
    if (!action || (action->kind != EFFECT_SAY && action->kind != EFFECT_HINT &&
                    action->kind != EFFECT_LOOK)) {
        return reportIfFault(lines, "the map has no such line of dialogue");
    }
    CueKind kind = action->kind == EFFECT_SAY    ? CUE_SAY
                   : action->kind == EFFECT_HINT ? CUE_HINT
                                                 : CUE_LOOK;
    *event = (Event){
        .kind = EVENT_CUE,
        .entity = NO_ENTITY,
        .cue = {kind, old.trigger, action->who, action->text, action->at, action->mood, false}};
    return !lines->failed;
}

static void addMissingColumns(const Battle *battle, Event *event)
{
    Side side = sideOfUnit(battle, event->entity);
    if (event->kind == EVENT_LAST_KNOWN) {
        event->lastKnown.side = enemyOf(side);
    } else if (event->kind == EVENT_MARK) {
        event->cast.side = side;
    } else if (event->kind == EVENT_END) {
        event->end.winner = winnerOf(event->end.outcome);
    }
}

bool scanFormat1Event(SaveReader *lines, const Battle *battle, Event *event)
{
    if (isAtLine(lines, "status_on")) {
        return scanStatusOn(lines, battle, event);
    }
    if (isAtLine(lines, "cue")) {
        return scanCue(lines, &battle->map->mission, event);
    }
    if (!scanEvent(lines, event)) {
        return false;
    }
    addMissingColumns(battle, event);
    return true;
}

/* Format 1 forgot the last known position of a unit that died, even unseen. */
static bool sameSighting(const Belief *a, const Belief *b, bool gone)
{
    return a->known == b->known && (!a->known || a->type == b->type) &&
           (gone || a->lastKnown.active == b->lastKnown.active);
}

static bool sameEntities(const Battle *a, const Battle *b)
{
    bool same = a->entities.count == b->entities.count;
    for (EntityId id = 0; id < a->entities.count && same; id++) {
        const Entity *first = entityOf(a, id);
        const Entity *second = entityOf(b, id);
        same = first->type == second->type && first->side == second->side &&
               first->gone == second->gone && samePoint(first->at, second->at);
        for (Team team = 0; team < SIDES; team++) {
            same &= sameSighting(beliefOf(a, team, id), beliefOf(b, team, id), first->gone);
        }
    }
    return same;
}

void takeReplayedBeliefs(Battle *saved, const Battle *replayed)
{
    if (!sameEntities(saved, replayed)) {
        return;
    }
    for (Team team = 0; team < SIDES; team++) {
        saved->teams[team].viewIds = replayed->teams[team].viewIds;
        saved->teams[team].lastHitTurn = replayed->teams[team].lastHitTurn;
        for (EntityId id = 0; id < saved->entities.count; id++) {
            *editBelief(saved, team, id) = *beliefOf(replayed, team, id);
        }
    }
    for (EntityId id = 0; id < saved->entities.count; id++) {
        saved->entities.items[id].firstType = entityOf(replayed, id)->firstType;
    }
}
