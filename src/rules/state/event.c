/* How each kind of event changes a battle. These functions decide nothing and roll no dice, so
 * the same events always produce the same battle. Replays depend on that.
 *
 * A team that is watching learns of a spawn, a death, or a change to an object or to the terrain as
 * it happens. What comes into or goes out of sight is told by NOTICE and LOOK. */
#include "rules/state/event.h"

#include <string.h>

#include "rules/state/delayed_casts.h"
#include "rules/state/sight.h"
#include "rules/state/view_events.h"

static Entity *eventEntity(Battle *battle, const Event *event)
{
    return &battle->entities.items[event->entity];
}

/* A view keeps only its own team's statistics. */
static bool keepsStats(const Battle *battle, Side side)
{
    return side != SIDE_NONE && (!battle->isView || areAllied(battle->map, side, battle->viewer));
}

/* Each team that has the entity in sight learns how it is now. */
static void showToWatchers(Battle *battle, EntityId id, bool isNew)
{
    const Entity *entity = entityOf(battle, id);
    EntityKind kind = entity->type->kind;
    for (Team team = 0; team < battle->map->sideCount && !battle->isView; team++) {
        if (battle->map->teams[team] == team &&
            (areAllied(battle->map, team, entity->side) ||
             (kind == KIND_UNIT && !isNew
                  ? beliefOf(battle, team, id)->known
                  : sideSeesBox(battle, team, footprintOf(entity), kind)))) {
            learnEntity(battle, team, id);
        }
    }
}

static void objectChanged(Battle *battle, EntityId id)
{
    refreshOpacity(battle, entityOf(battle, id)->at);
    showToWatchers(battle, id, false);
}

static void applyNothing(Battle *battle, const Event *event)
{
    (void)battle;
    (void)event;
}

static void applyTurn(Battle *battle, const Event *event)
{
    for (EntityId id = 0; id < battle->entities.count; id++) {
        if (battle->entities.items[id].side != event->turn.side) {
            battle->entities.items[id].ap = 0;
        }
    }
    for (int i = 0; i < battle->attachments.count; i++) {
        Attachment *attachment = &battle->attachments.items[i];
        attachment->turns -=
            attachment->turns > 0 && entityOf(battle, attachment->owner)->side == event->turn.side;
    }
    battle->opening = battle->walks = 0;
    battle->exploring = battle->afterSighting = battle->placing = battle->afterPlacing = false;
    battle->turn++;
    battle->turn = comingTurnOf(battle, event->turn.side);
}

static void applyOpening(Battle *battle, const Event *event)
{
    for (EntityId id = 0; id < battle->entities.count && battle->opening != 0; id++) {
        if (battle->entities.items[id].side == battle->opening) {
            battle->entities.items[id].ap = 0;
        }
    }
    battle->opening = event->turn.side;
    battle->afterSighting = event->turn.afterSighting;
    battle->afterPlacing = event->turn.afterPlacing;
}

static void applyPlacing(Battle *battle, const Event *event)
{
    battle->placing = event->placing;
}

static void applyExplore(Battle *battle, const Event *event)
{
    battle->exploring = event->exploring;
}

static void applyArrive(Battle *battle, const Event *event)
{
    eventEntity(battle, event)->ap = event->actions;
    eventEntity(battle, event)->arrived = true;
}

static void applyRecharge(Battle *battle, const Event *event)
{
    Entity *unit = eventEntity(battle, event);
    memset(unit->readyAt, 0, sizeof unit->readyAt);
}

static void applyReady(Battle *battle, const Event *event)
{
    eventEntity(battle, event)->moves = 0;
    eventEntity(battle, event)->arrived = false;
    eventEntity(battle, event)->ap = event->actions;
    eventEntity(battle, event)->interrupted = false;
    eventEntity(battle, event)->extraActions = 0;
}

static void countExtraActions(Entity *unit, int actions)
{
    unit->extraActions =
        minInt(unit->extraActions + clampInt(actions, 0, MAX_EXTRA_ACTIONS), MAX_EXTRA_ACTIONS);
}

static void applyActions(Battle *battle, const Event *event)
{
    eventEntity(battle, event)->ap += event->actions;
    countExtraActions(eventEntity(battle, event), event->actions);
}

static void applyWait(Battle *battle, const Event *event)
{
    eventEntity(battle, event)->ap = 0;
}

static void applyMove(Battle *battle, const Event *event)
{
    Entity *unit = eventEntity(battle, event);
    unit->ap -= event->actions;
    unit->moves +=
        battle->opening != 0 || (unit->type->fightMoves > 0 && isUnderFire(battle, unit->side));
    battle->walks += battle->exploring;
    battle->stats[unit->side].moves += keepsStats(battle, unit->side);
}

static void placeUnit(Battle *battle, EntityId id, Point to)
{
    Point from = entityOf(battle, id)->at;
    battle->entities.items[id].at = to;
    moveIntentsWith(battle, id, from);
}

static void applyStep(Battle *battle, const Event *event)
{
    placeUnit(battle, event->entity, event->step.to);
}

static void applyInterrupt(Battle *battle, const Event *event)
{
    Entity *unit = eventEntity(battle, event);
    unit->ap += event->actions;
    unit->moves -= unit->moves > 0 && event->actions > 0;
    unit->interrupted = true;
}

static void applyTeleport(Battle *battle, const Event *event)
{
    placeUnit(battle, event->entity, event->step.to);
    if (event->step.partner != NO_ENTITY) {
        placeUnit(battle, event->step.partner, event->step.from);
    }
}

static void applyCast(Battle *battle, const Event *event)
{
    Entity *unit = eventEntity(battle, event);
    unit->ap -= event->cast.actions;
    unit->ammo -= event->cast.ability->ammo;
    int slot = abilitySlot(unit, event->cast.ability);
    if (slot >= 0 && event->cast.ability->cooldown > 0) {
        unit->readyAt[slot] = turnAfterRounds(battle, event->cast.ability->cooldown);
    }
    battle->stats[unit->side].casts += keepsStats(battle, unit->side);
}

static void applyRoll(Battle *battle, const Event *event)
{
    int *rolls = event->entity == NO_ENTITY ? &battle->rolls : &eventEntity(battle, event)->rolls;
    (*rolls)++;
}

static Side sideOfEvent(const Battle *battle, const Event *event)
{
    return event->entity == NO_ENTITY ? SIDE_NONE : entityOf(battle, event->entity)->side;
}

static void applyMiss(Battle *battle, const Event *event)
{
    Side side = sideOfEvent(battle, event);
    if (keepsStats(battle, side)) {
        battle->stats[side].shots++;
    }
}

static void applyImpact(Battle *battle, const Event *event)
{
    if (event->cast.isShot && keepsStats(battle, event->cast.side)) {
        battle->stats[event->cast.side].shots++;
        battle->stats[event->cast.side].hits++;
    }
}

static void applyMark(Battle *battle, const Event *event)
{
    const CastEvent *cast = &event->cast;
    ARRAY_PUSH(&battle->delayedCasts,
               (DelayedCast){.ability = cast->ability,
                             .caster = event->entity,
                             .side = cast->side,
                             .from = keepsDirection(cast->ability) ? cast->from : cast->at,
                             .at = cast->at,
                             .turn = cast->landingTurn,
                             .target = cast->target});
}

static void applyUnmark(Battle *battle, const Event *event)
{
    const DelayedCast *cast = &battle->delayedCasts.items[event->unmark.index];
    UnmarkReason reason = event->unmark.reason;
    if (keepsStats(battle, cast->side) && isAnnouncedAttack(cast->ability)) {
        battle->stats[cast->side].shots +=
            reason == UNMARK_HITS || reason == UNMARK_MISSES || reason == UNMARK_BLOCKED;
        battle->stats[cast->side].hits += reason == UNMARK_HITS;
    }
    ARRAY_REMOVE(&battle->delayedCasts, event->unmark.index, 1);
}

static void applyWatch(Battle *battle, const Event *event)
{
    eventEntity(battle, event)->watchAt = event->watch.at;
    eventEntity(battle, event)->watchRadius = event->watch.radius;
}

static void applyAbsorb(Battle *battle, const Event *event)
{
    const Attachment *shield = findAttachment(battle, event->entity, event->status.status);
    battle->attachments.items[shield - battle->attachments.items].absorb -= event->status.absorbed;
}

static void applyDamage(Battle *battle, const Event *event)
{
    Entity *victim = eventEntity(battle, event);
    victim->hp = maxInt(0, victim->hp - event->damage.amount);
    if (victim->type->kind == KIND_OBJECT) {
        showToWatchers(battle, event->entity, false);
        return;
    }
    for (Team team = 0; team < battle->map->sideCount; team++) {
        if (battle->map->teams[team] == team && keepsStats(battle, team) &&
            typeKnownBy(battle, team, event->entity) &&
            (event->damage.ability || areHostile(battle->map, team, victim->side))) {
            battle->teams[team].lastHitTurn = battle->turn;
        }
    }
}

static void applyHeal(Battle *battle, const Event *event)
{
    eventEntity(battle, event)->hp += event->gained;
}

static void applyRefill(Battle *battle, const Event *event)
{
    eventEntity(battle, event)->ammo += event->gained;
}

/* A bonus to full health brings its hit points with it, and takes them away again, though never the
 * last. A penalty only caps them, so that its end heals nothing. */
static void followStats(Entity *unit, const Entity *before, const Status *status)
{
    int gained = statOf(unit, STAT_HP) - statOf(before, STAT_HP);
    if (status->features.stats[STAT_HP] > 0 && unit->hp > 0) {
        unit->hp = maxInt(1, unit->hp + gained);
    }
    unit->hp = minInt(unit->hp, statOf(unit, STAT_HP));
    if (statOf(unit, STAT_MAX_AMMO) < statOf(before, STAT_MAX_AMMO)) {
        unit->ammo = minInt(unit->ammo, statOf(unit, STAT_MAX_AMMO));
    }
}

static void applyStatusOn(Battle *battle, const Event *event)
{
    const StatusEvent *given = &event->status;
    Entity before = *eventEntity(battle, event);
    putAttachment(battle, &(Attachment){given->status, event->entity, given->turns,
                                        given->endsAtTurnStart, given->status->absorb});
    followStats(eventEntity(battle, event), &before, event->status.status);
}

static void applyStatusOff(Battle *battle, const Event *event)
{
    Entity before = *eventEntity(battle, event);
    removeAttachment(battle, event->entity, event->status.status);
    if (event->status.status->reacts) {
        applyWatch(battle, &(Event){.entity = event->entity, .watch = {{0, 0}, 0}});
    }
    followStats(eventEntity(battle, event), &before, event->status.status);
}

static void applyDeath(Battle *battle, const Event *event)
{
    Entity *victim = eventEntity(battle, event);
    victim->gone = true;
    victim->hp = victim->ap = 0;
    clearEntity(battle, event->entity);
    if (victim->type->kind == KIND_OBJECT) {
        refreshOpacity(battle, victim->at);
    }
    showToWatchers(battle, event->entity, false);
}

static void applySpawn(Battle *battle, const Event *event)
{
    const Spawn *spawn = &event->spawn;
    replaceEntity(battle, event->entity, newEntity(spawn->type, spawn->at, spawn->side));
    if (!battle->isView) {
        battle->pickupTotal += isPickup(spawn->type);
        resetBeliefs(battle, event->entity);
        showToWatchers(battle, event->entity, true);
    }
}

static void applyQueue(Battle *battle, const Event *event)
{
    ARRAY_PUSH(&battle->waiting, event->spawn);
}

static void applyUnqueue(Battle *battle, const Event *event)
{
    ARRAY_REMOVE(&battle->waiting, event->index, 1);
}

static void applyPickup(Battle *battle, const Event *event)
{
    Side side = eventEntity(battle, event)->side;
    battle->stats[side].pickups += keepsStats(battle, side);
    battle->entities.items[event->use.item].gone = true;
    clearEntity(battle, event->use.item);
    objectChanged(battle, event->use.item);
}

static void applyUse(Battle *battle, const Event *event)
{
    Entity *unit = eventEntity(battle, event);
    unit->ap -= event->use.actions;
    countExtraActions(eventEntity(battle, event), event->use.actions == 0);
}

static void applyTransform(Battle *battle, const Event *event)
{
    Entity *entity = eventEntity(battle, event);
    const EntityType *first = entity->firstType ? entity->firstType : entity->type;
    entity->type = event->newType;
    refreshEntity(battle, event->entity);
    if (entity->type->kind == KIND_OBJECT) {
        entity->hp = statOf(entity, STAT_HP);
        objectChanged(battle, event->entity);
        return;
    }
    entity->firstType = first == entity->type ? NULL : first;
    entity->hp = minInt(entity->hp, statOf(entity, STAT_HP));
    memset(entity->readyAt, 0, sizeof entity->readyAt);
    showToWatchers(battle, event->entity, false);
}

static void applySide(Battle *battle, const Event *event)
{
    Entity *unit = eventEntity(battle, event);
    Side first = unit->firstSide != SIDE_NONE ? unit->firstSide : unit->side;
    unit->side = event->newSide;
    unit->firstSide = first == unit->side ? SIDE_NONE : first;
    unit->ap = 0;
    showToWatchers(battle, event->entity, false);
}

static void applyTerrain(Battle *battle, const Event *event)
{
    Point at = event->terrain.at;
    if (battle->isView) {
        setGroundInView(battle, at, event->terrain.ground);
    } else {
        TerrainChange *change = editTerrain(battle, at);
        change->now = event->terrain.ground;
        change->beneath = change->now.until == 0 ? change->now.terrain : change->beneath;
        for (Team team = 0; team < battle->map->sideCount; team++) {
            if (battle->map->teams[team] == team && sideSees(battle, team, at)) {
                change->known[team] = change->now;
            }
        }
    }
    refreshOpacity(battle, at);
}

static void applySet(Battle *battle, const Event *event)
{
    putVariable(battle, event->entity, event->set.name, event->set.value);
}

typedef struct Explorer {
    Battle *battle;
    Team team;
    TileBits sides; /* a bit for each side in the team */
} Explorer;

static void exploreTile(void *context, Point tile)
{
    const Explorer *explorer = context;
    Battle *battle = explorer->battle;
    TileBits *bits = &battle->tiles.items[tileIndex(battle->map, tile)];
    battle->teams[explorer->team].explored += !(*bits & explorer->sides);
    *bits |= explorer->sides;
    if (*bits & TILE_CHANGED) {
        TerrainChange *change = editTerrain(battle, tile);
        change->known[explorer->team] = change->now;
    }
}

static void applyLook(Battle *battle, const Event *event)
{
    const Entity *unit = eventEntity(battle, event);
    Explorer explorer = {.battle = battle, .team = battle->map->teams[unit->side]};
    for (Side side = 0; side < battle->map->sideCount; side++) {
        explorer.sides |= (TileBits)(areAllied(battle->map, side, unit->side) << side);
    }
    visitSurroundings(battle, unit, exploreTile, &explorer);
}

static void applyNotice(Battle *battle, const Event *event)
{
    const NoticeEvent *notice = &event->notice;
    Belief *belief = editBelief(battle, notice->side, event->entity);
    if (notice->type || eventEntity(battle, event)->type->kind == KIND_OBJECT) {
        learnEntity(battle, notice->side, event->entity);
    } else if (belief->known) {
        belief->known = false;
        belief->lastKnown =
            (LastKnownPosition){.active = true, .at = notice->at, .turn = battle->turn};
    }
}

static void applyLastKnown(Battle *battle, const Event *event)
{
    const LastKnownEvent *news = &event->lastKnown;
    Belief *belief = editBelief(battle, news->side, event->entity);
    belief->lastKnown = (LastKnownPosition){0};
    if (news->heard && !belief->known) {
        assignViewId(battle, news->side, event->entity);
        belief->type = belief->type ? belief->type : eventEntity(battle, event)->type;
        belief->side = eventEntity(battle, event)->side;
        belief->counted = true;
        belief->lastKnown = (LastKnownPosition){
            .active = true, .heard = true, .at = news->at, .turn = battle->turn};
    }
}

static void applyObjective(Battle *battle, const Event *event)
{
    battle->objectives[event->objective.index] = (uint8_t)event->objective.state;
}

static void applyTrigger(Battle *battle, const Event *event)
{
    battle->fired[event->index] = (uint16_t)minInt(battle->fired[event->index] + 1, UINT16_MAX);
}

static void applyAsk(Battle *battle, const Event *event)
{
    battle->choices[battle->choiceCount++] = event->choice;
}

static void applyAnswer(Battle *battle, const Event *event)
{
    (void)event;
    int index = (int)(openChoice(battle) - battle->choices);
    battle->choiceCount--;
    memmove(&battle->choices[index], &battle->choices[index] + 1,
            (size_t)(battle->choiceCount - index) * sizeof(Choice));
}

static void applyEnd(Battle *battle, const Event *event)
{
    battle->outcome = event->end.outcome;
    battle->winner = event->end.winner;
}

static const struct {
    void (*apply)(Battle *battle, const Event *event);
    unsigned traits;
} KINDS[EVENT_KIND_COUNT] = {
#define X(kind, apply, fits, show, traits, ...) [kind] = {apply, traits},
    EVENT_KINDS(X)
#undef X
};

void applyEvent(Battle *battle, const Event *event)
{
    KINDS[event->kind].apply(battle, event);
}

bool eventHas(const Event *event, unsigned traits)
{
    return KINDS[event->kind].traits & traits;
}
