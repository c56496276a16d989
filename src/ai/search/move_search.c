/* A path search gives the tiles in walking range, one for each step. Then each teleport spell is
 * tried on each tile in its range that one move cannot reach. An option's score is its gain over
 * the unit's own tile, with what that changes for pending attacks, less the cost of getting there.
 * The unit's own tile is always option 0.
 *
 * The cost of a walk is estimated, unless it is one move that may set off a trigger. Then the real
 * rules are run, as they are for using an object. */
#include "ai/search/move_search.h"

#include <assert.h>

#include "ai/context/base_values.h"
#include "ai/context/ground_values.h"
#include "rules/query/aiming.h"
#include "rules/query/side_view.h"

enum {
    POINTS_PER_MOVE = 10, /* a cost, so that a tie never causes a move */
    FULLY_SEARCHED_OPTIONS = 4
};

static const Entity *walkerOf(const MoveSearch *search)
{
    return entityOf(search->danger->battle, search->field->unit);
}

/* Sets `inBlast`, and returns the value of any pickup on the option's tiles. */
static Score checkBlastsAndPickups(const MoveSearch *search, const AiContext *ai,
                                   MoveOption *option)
{
    const Battle *battle = search->danger->battle;
    Box box = footprintAt(option->at, walkerOf(search)->size);
    Score pickups = {0};
    for (int i = 0; i < search->blastsAndPickups.count; i++) {
        const Entity *other = entityOf(battle, search->blastsAndPickups.items[i]);
        const Ability *blast = other->type->onDeath;
        option->inBlast |=
            blast && withinRange(other->at, nearestTile(box, other->at), blast->area);
        if (option->stepCount > 0 && boxContains(box, other->at) && isPickup(other->type)) {
            addTerm(&pickups, (Reason){REASON_PICKS_UP, other->type, NULL},
                    pickupValue(&ai->summary, battle, search->field->unit, other));
        }
    }
    return pickups;
}

static void addPendingChange(MoveSearch *search, AiContext *ai, MoveOption *option, Point endsAt)
{
    if (!search->heedsPending && search->options.count > 0 && !search->announces) {
        option->pending = search->options.items[0].pending;
        return;
    }
    option->pending = pendingValueAt(&search->pending, ai, endsAt);
    if (search->heedsPending && search->options.count > 0) {
        const PendingValue *from = &search->options.items[0].pending;
        const PendingValue *to = &option->pending;
        bool shields = from->worstHitFriend != walkerOf(search)->type;
        addTerm(&option->score,
                (Reason){shields ? REASON_SAVES : REASON_DODGES, from->worstHitFriend, NULL},
                to->friends - from->friends);
        addTerm(&option->score, (Reason){REASON_REDIRECTS, to->worstHitEnemy, NULL},
                to->enemies - from->enemies);
        addTerm(&option->score, (Reason){.kind = REASON_BLOCKS}, to->rest - from->rest);
    }
}

static void addOption(MoveSearch *search, AiContext *ai, MoveOption *option, Point endsAt)
{
    TileScore tileScore = scoreTile(ai, search->field, search->danger, endsAt);
    addTileScoreChange(&option->score, search->field, &search->startScore, &tileScore);
    addPendingChange(search, ai, option, endsAt);
    ARRAY_PUSH(&search->options, *option);
    ai->work += 2 * WORK_STEP;
}

static void addEstimatedOption(MoveSearch *search, AiContext *ai, MoveOption *option)
{
    Score pickups = checkBlastsAndPickups(search, ai, option);
    addScore(&option->score, &pickups);
    addOption(search, ai, option, option->at);
}

static bool hasTriggerOn(const MoveSearch *search, Box box)
{
    FOR_EACH_TILE (tile, box) {
        if (terrainAt(search->danger->battle, tile)->features.triggers.count > 0) {
            return true;
        }
    }
    for (int i = 0; i < search->triggerTiles.count; i++) {
        if (boxContains(box, search->triggerTiles.items[i])) {
            return true;
        }
    }
    return false;
}

static bool maySetOffTriggers(const MoveSearch *search, const Route *route)
{
    bool found = search->anyStepTriggers;
    for (int i = 0; i < route->count && !found; i++) {
        found = hasTriggerOn(search, footprintAt(route->items[i], walkerOf(search)->size));
    }
    return found;
}

/* A trigger may stop the unit short, or send it elsewhere. It then plans again from there. */
static void addTriedWalk(MoveSearch *search, AiContext *ai, MoveOption *option, int estimate)
{
    CommandValue value =
        evaluateCommand(ai, search->field, search->danger->battle, &option->steps[0], NULL);
    if (value.allowed) {
        checkBlastsAndPickups(search, ai, option);
        addScore(&option->score, &value.gain);
        bool arrives = samePoint(value.endsAt, option->at);
        option->ap = arrives ? option->ap : 0;
        option->surprise = arrives ? value.gain.total - estimate : -MAX_POINTS;
        addOption(search, ai, option, value.endsAt);
    }
}

static int surpriseAt(const MoveSearch *search, Point stop)
{
    for (int i = 0; i < search->options.count && search->anySurprises; i++) {
        if (samePoint(search->options.items[i].at, stop)) {
            return minInt(0, search->options.items[i].surprise);
        }
    }
    return 0;
}

/* Where to split a walk that is too long for one move. False if two moves are not enough. */
static bool findIntermediateStop(const MoveSearch *search, const Route *route, Point *stop)
{
    int budget = moveBudget(walkerOf(search));
    assert(route->count > 0);
    int whole = costTo(&search->paths, route->items[route->count - 1]);
    for (int i = route->count - 2; i >= 0; i--) {
        int cost = costTo(&search->paths, route->items[i]);
        if (cost <= budget && canStopAt(&search->paths, route->items[i])) {
            *stop = route->items[i];
            return whole - cost <= budget;
        }
    }
    return false;
}

static void addWalk(MoveSearch *search, AiContext *ai, Point tile)
{
    EntityId unit = search->field->unit;
    MoveOption option = {.at = tile};
    traceRoute(&search->paths, tile, &ai->route);
    if (costTo(&search->paths, tile) > moveBudget(walkerOf(search))) {
        Point stop;
        if (!findIntermediateStop(search, &ai->route, &stop)) {
            return;
        }
        option.steps[option.stepCount++] = (Command){COMMAND_MOVE, unit, stop, .ability = NULL};
        adjustScore(&option.score, surpriseAt(search, stop));
    }
    option.steps[option.stepCount++] = (Command){COMMAND_MOVE, unit, tile, .ability = NULL};
    option.ap =
        ai->skill->plansAhead || search->announces ? walkerOf(search)->ap - option.stepCount : 0;
    adjustScore(&option.score, -POINTS_PER_MOVE * option.stepCount);
    int damage = damageOnRoute(search->danger, ai, &ai->route);
    if (option.stepCount == 1 && !isSavingWork(ai) && maySetOffTriggers(search, &ai->route)) {
        search->anySurprises = true;
        addTriedWalk(search, ai, &option, -damage);
    } else {
        adjustScore(&option.score, -damage);
        addEstimatedOption(search, ai, &option);
    }
}

static void addTeleport(MoveSearch *search, AiContext *ai, const Ability *ability, Point tile)
{
    const Battle *battle = search->danger->battle;
    const Entity *unit = walkerOf(search);
    Aim aim = {search->field->unit, ability, unit->at, tile};
    if (costTo(&search->paths, tile) <= moveBudget(unit) || !isWalkable(battle, tile) ||
        checkReach(battle, &aim) != ALLOWED || checkAim(battle, &aim) != ALLOWED ||
        !hasRoomFor(battle, unit, tile)) {
        return;
    }
    MoveOption option = {.at = tile, .stepCount = 1};
    option.steps[0] = (Command){COMMAND_CAST, aim.caster, tile, .ability = ability};
    option.ap = ability->endsTurn || !ai->skill->plansAhead ? 0 : unit->ap - ability->cost;
    adjustScore(&option.score, -castCost(unit, ability) +
                                   minInt(0, enteringValue((Subject){battle, aim.caster}, tile)));
    addEstimatedOption(search, ai, &option);
}

/* Teleports are saved for fights, or for when the way is blocked. */
static bool mayTeleport(const MoveSearch *search, const Ability *ability)
{
    const Battle *battle = search->danger->battle;
    const Entity *unit = walkerOf(search);
    return isTeleportOnly(ability) && !battle->opening && unit->ap >= ability->cost &&
           checkReadiness(battle, unit, ability) == ALLOWED &&
           (search->field->obstructed || seesEnemy(battle, unit->side));
}

/* Tries one tile of the square around the unit. */
static void advanceTeleports(MoveSearch *search, AiContext *ai)
{
    const Entity *unit = walkerOf(search);
    const Ability *ability = unit->type->abilities.items[search->teleportSlot];
    int range = rangeOf(unit, ability);
    int side = 2 * range + 1;
    if (search->teleportTile == side * side ||
        (search->teleportTile == 0 && !mayTeleport(search, ability))) {
        search->teleportSlot++;
        search->teleportTile = 0;
        return;
    }
    Point offset = {search->teleportTile % side - range, search->teleportTile / side - range};
    search->teleportTile++;
    addTeleport(search, ai, ability, addPoints(unit->at, offset));
}

/* The best place to use the object from, with at most one step to get there. NULL if there is none.
 */
static const MoveOption *placeToUse(const MoveSearch *search, const Entity *object)
{
    const MoveOption *best = NULL;
    for (int i = 0; i < search->options.count; i++) {
        const MoveOption *option = &search->options.items[i];
        if (option->stepCount <= 1 && option->steps[0].kind != COMMAND_USE &&
            option->ap >= maxInt(1, object->type->useCost) &&
            (!best || option->score.total > best->score.total) &&
            checkUsing(search->danger->battle, walkerOf(search), option->at, object->at) ==
                ALLOWED) {
            best = option;
        }
    }
    return best;
}

static void addUse(MoveSearch *search, AiContext *ai, EntityId id)
{
    const Entity *object = entityOf(search->danger->battle, id);
    const MoveOption *place = placeToUse(search, object);
    ai->work += search->options.count / 2;
    if (!place) {
        return;
    }
    MoveOption option = *place;
    Command command = {COMMAND_USE, search->field->unit, .target = object->at};
    copyBattle(&ai->scratchBattle, search->danger->battle);
    placeUnit(&ai->scratchBattle, command.unit, option.at);
    CommandValue value = evaluateCommand(ai, search->field, &ai->scratchBattle, &command,
                                         search->heedsPending ? &option.pending : NULL);
    int gain = value.gain.total - POINTS_PER_MOVE;
    if (value.allowed && gain > 0) {
        addTerm(&option.score, (Reason){REASON_USES, object->type, NULL}, gain);
        option.steps[option.stepCount++] = command;
        option.ap = 0; /* it plans again once it has seen the result */
        option.searchFully = false;
        ARRAY_PUSH(&search->options, option);
    }
}

static bool advanceUses(MoveSearch *search, AiContext *ai)
{
    const Battle *battle = search->danger->battle;
    while (search->nextObject < battle->entities.count) {
        const Entity *object = entityOf(battle, search->nextObject++);
        if (isObject(object) && isUsable(object->type)) {
            addUse(search, ai, search->nextObject - 1);
            return true;
        }
    }
    return false;
}

static bool hasOwnTrigger(const Battle *battle, EntityId id, unsigned kinds)
{
    const Entity *entity = entityOf(battle, id);
    if (entity->gone || !(entity->triggerKinds & kinds)) {
        return false;
    }
    unsigned own = triggerKindsOf(&entity->type->features);
    AttachmentList attachments = attachmentsOf(battle, id);
    for (int i = 0; i < attachments.count; i++) {
        own |= triggerKindsOf(&attachments.items[i].status->features);
    }
    return own & kinds;
}

/* Overwatch and `on_pickup` are left out, as their estimates are good enough. */
static void listStepTriggers(MoveSearch *search)
{
    const Battle *battle = search->danger->battle;
    search->anySurprises = false;
    search->anyStepTriggers =
        hasOwnTrigger(battle, search->field->unit, 1 << WHEN_ENTER | 1 << WHEN_MOVE);
    search->triggerTiles.count = 0;
    for (EntityId id = 0; id < battle->entities.count; id++) {
        const Entity *other = entityOf(battle, id);
        if (isEnemyOf(battle, other, walkerOf(search)->side)) {
            search->anyStepTriggers |= hasOwnTrigger(battle, id, 1 << WHEN_ENEMY_MOVE);
        } else if (isObject(other) &&
                   hasOwnTrigger(battle, id, 1 << WHEN_ENTER | 1 << WHEN_PICKUP)) {
            ARRAY_PUSH(&search->triggerTiles, other->at);
        }
    }
}

static void listBlastsAndPickups(MoveSearch *search)
{
    const Battle *battle = search->danger->battle;
    search->blastsAndPickups.count = 0;
    for (EntityId id = 0; id < battle->entities.count; id++) {
        const Entity *other = entityOf(battle, id);
        if (!other->gone && id != search->field->unit &&
            (other->type->onDeath || isPickup(other->type))) {
            ARRAY_PUSH(&search->blastsAndPickups, id);
        }
    }
}

static void markBestForFullSearch(MoveOptions *options)
{
    for (int round = 0; round < FULLY_SEARCHED_OPTIONS; round++) {
        MoveOption *best = NULL;
        for (MoveOption *option = options->items; option < options->items + options->count;
             option++) {
            if (!option->searchFully && option->ap > 0 &&
                (!best || option->score.total > best->score.total)) {
                best = option;
            }
        }
        if (best) {
            best->searchFully = true;
        }
    }
}

/* A careless unit overlooks pending attacks for a whole turn at a time. */
static bool heedsPending(const AiContext *ai, EntityId unit)
{
    Random rng = stableRandom(ai, unit, toLocalTile(&ai->local, (Point){0, 0}));
    return randomBelow(&rng, 100) < ai->skill->heedPercent;
}

void startMoveSearch(MoveSearch *search, AiContext *ai, const GoalField *field,
                     const Danger *danger, int maxMoves)
{
    search->field = field;
    search->danger = danger;
    const Entity *unit = walkerOf(search);
    search->startScore = scoreTile(ai, field, danger, unit->at);
    search->options.count = 0;
    search->heedsPending = heedsPending(ai, field->unit);
    search->announces = hasAbilityThatLandsLater(unit);
    startPendingMap(&search->pending, ai, field, danger->battle);
    listStepTriggers(search);
    listBlastsAndPickups(search);
    addEstimatedOption(search, ai,
                       &(MoveOption){.at = unit->at, .ap = unit->ap, .searchFully = true});

    int moves = minInt(movesToPlan(danger->battle, unit), maxMoves);
    PathQuery query = {field->unit, unit->at, .budget = moves * moveBudget(unit)};
    beginSearch(&search->paths, danger->battle, &query);
    search->walking = true;
    search->teleportSlot = search->teleportTile = search->nextObject = 0;
}

bool advanceMoveSearch(MoveSearch *search, AiContext *ai)
{
    ai->work += WORK_PATH_TILE;
    if (search->walking) {
        Point tile;
        search->walking = nextTile(&search->paths, &tile);
        if (search->walking && canStopAt(&search->paths, tile) &&
            !samePoint(tile, walkerOf(search)->at)) {
            addWalk(search, ai, tile);
        }
        return true;
    }
    if (search->teleportSlot < walkerOf(search)->type->abilities.count) {
        advanceTeleports(search, ai);
        return true;
    }
    if (advanceUses(search, ai)) {
        return true;
    }
    markBestForFullSearch(&search->options);
    return false;
}

void freeMoveSearch(MoveSearch *search)
{
    freePaths(&search->paths);
    freeBattle(&search->pending.battle);
    ARRAY_FREE(&search->options);
    ARRAY_FREE(&search->triggerTiles);
    ARRAY_FREE(&search->blastsAndPickups);
}
