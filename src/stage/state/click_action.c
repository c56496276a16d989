#include "stage/state/click_action.h"

#include "rules/query/default_attack.h"
#include "rules/query/hit_chance.h"
#include "stage/state/player_state.h"

static const ClickAction NO_CLICK_ACTION = {.kind = CLICK_NOTHING};

/* True if a plain click on the tile means an attack. */
static bool isAttackable(const Battle *view, const Entity *unit, Point tile)
{
    EntityId other = unitAt(view, tile);
    if (other != NO_ENTITY) {
        return isEnemyOf(view, entityOf(view, other), unit->side);
    }
    EntityId object = objectAt(view, tile);
    if (object != NO_ENTITY) {
        const EntityType *type = entityOf(view, object)->type;
        return statOf(entityOf(view, object), STAT_HP) > 0 && objectBlocks(type, unit->traits);
    }
    const Terrain *terrain = terrainAt(view, tile);
    return terrain->blocksMove && (triggerKindsOf(&terrain->features) & (1U << WHEN_HURT));
}

static void findStops(Preview *preview)
{
    for (int done = 0, steps = 0;
         (steps = stepsInOneMove(&preview->paths, &preview->route, done)) > 0;) {
        done += steps;
        ARRAY_PUSH(&preview->stops, preview->route.items[done - 1]);
    }
}

/* The top left tile that makes the unit cover the clicked one. It prefers a place within one move,
 * and then the nearest. */
static Point placeToCover(Preview *preview, EntityId id, Point tile)
{
    const Battle *view = &preview->view;
    const Entity *unit = entityOf(view, id);
    if (unit->size == 1) {
        return tile;
    }
    findMoves(&preview->paths, view, id, NULL);
    Box places = {{tile.x - unit->size + 1, tile.y - unit->size + 1}, tile};
    Point best = tile;
    int64_t lowest = INT64_MAX;
    FOR_EACH_TILE (place, places) {
        if (!insideMap(view->map, place) || !hasRoomFor(view, unit, place)) {
            continue;
        }
        int64_t cost = (int64_t)costTo(&preview->paths, place) + squaredDistance(unit->at, place);
        if (cost < lowest) {
            lowest = cost;
            best = place;
        }
    }
    return best;
}

/* The whole of the route is one walk. */
static ClickAction exploreAction(Preview *preview, EntityId id, Point tile)
{
    const Route *route = &preview->route;
    if (findWalk(&preview->paths, &preview->view, id, tile) && canStopAt(&preview->paths, tile)) {
        traceRoute(&preview->paths, tile, &preview->route);
    } else {
        findTravelRoute(&preview->paths, &preview->view, id, tile, &preview->route);
    }
    if (route->count > 0) {
        ARRAY_PUSH(&preview->stops, route->items[route->count - 1]);
    }
    return (ClickAction){CLICK_TRAVEL,
                         {COMMAND_EXPLORE, id, .target = tile},
                         .refusal = route->count > 0 ? ALLOWED : REFUSED_NO_PATH};
}

/* For the route and the stops that have just been found. */
static Refusal checkTravel(const Preview *preview, const Entity *unit, Point tile, bool squad)
{
    const Battle *view = &preview->view;
    const Route *stops = &preview->stops;
    bool arrives = stops->count > 0 && samePoint(stops->items[stops->count - 1], tile);
    if (preview->route.count == 0) {
        return REFUSED_NO_PATH;
    }
    if (squad || isOutOfCombat(view) || (arrives && stops->count <= affordableMoves(view, unit))) {
        return ALLOWED;
    }
    if (unit->ap == 0) {
        return REFUSED_NO_ACTIONS;
    }
    return affordableMoves(view, unit) == 0 || (arrives && stops->count <= unit->ap)
               ? REFUSED_MOVED
               : REFUSED_TOO_FAR;
}

/* `tile` is where the unit's top left tile should end up. */
static ClickAction walkAction(Preview *preview, EntityId id, Point clicked, Point tile, bool squad)
{
    const Battle *view = &preview->view;
    const Entity *unit = entityOf(view, id);
    ClickAction click = {CLICK_MOVE, {COMMAND_MOVE, id, .target = tile}, .refusal = ALLOWED};
    click.refusal = checkCommand(view, &preview->paths, &click.command);
    if (click.refusal == ALLOWED && !squad) {
        traceRoute(&preview->paths, tile, &preview->route);
        ARRAY_PUSH(&preview->stops, tile);
        return click;
    }
    if (isExplored(view, unit->side, clicked) && !isWalkable(view, clicked)) {
        return NO_CLICK_ACTION;
    }
    if (click.refusal == REFUSED_OPENING || (click.refusal == REFUSED_PINNED && !squad)) {
        return click;
    }
    if (squad && view->exploring) {
        return exploreAction(preview, id, tile);
    }
    findTravelRoute(&preview->paths, view, id, tile, &preview->route);
    findStops(preview);
    click.kind = CLICK_TRAVEL;
    click.refusal = checkTravel(preview, unit, tile, squad);
    return click;
}

/* Finds the nearest place within one move from which the unit could use the object. */
static bool findPlaceToUse(Preview *preview, EntityId id, Point object, Point *place)
{
    const Battle *view = &preview->view;
    Route reached = {0};
    findMoves(&preview->paths, view, id, &reached);
    bool found = false;
    for (int i = 1; i < reached.count && !found; i++) {
        *place = reached.items[i];
        found = checkUsing(view, entityOf(view, id), *place, object) == ALLOWED;
    }
    ARRAY_FREE(&reached);
    return found;
}

/* Travels to a place from which the unit could use the object, or else as near as it can. */
static ClickAction travelToUse(Preview *preview, EntityId id, Point object)
{
    const Battle *view = &preview->view;
    const Entity *unit = entityOf(view, id);
    beginSearch(&preview->paths, view,
                &(PathQuery){id, unit->at, UNREACHED / 2, false, .goal = &object});
    for (Point place; nextTile(&preview->paths, &place);) {
        if (canStopAt(&preview->paths, place) && checkUsing(view, unit, place, object) == ALLOWED) {
            ClickAction click = walkAction(preview, id, place, place, view->exploring);
            click.usesOnArrival = true;
            return click;
        }
    }
    return walkAction(preview, id, object, placeToCover(preview, id, object), view->exploring);
}

/* Uses the object now, or after a walk if an action is left. */
static ClickAction useAction(Preview *preview, EntityId id, Point tile)
{
    const Battle *view = &preview->view;
    const Entity *unit = entityOf(view, id);
    ClickAction click = {CLICK_USE, {COMMAND_USE, id, .target = tile}, .refusal = ALLOWED};
    click.refusal = checkCommand(view, &preview->paths, &click.command);
    if (checkUsing(view, unit, unit->at, tile) == ALLOWED) {
        return click;
    }
    Point place;
    if (affordableMoves(view, unit) == 0 || !findPlaceToUse(preview, id, tile, &place)) {
        return travelToUse(preview, id, tile);
    }
    traceRoute(&preview->paths, place, &preview->route);
    ARRAY_PUSH(&preview->stops, place);
    int cost = maxInt(1, entityOf(view, objectAt(view, tile))->type->useCost);
    bool hasTime = view->exploring || unit->ap > cost;
    return (ClickAction){
        hasTime ? CLICK_USE : CLICK_MOVE, {COMMAND_MOVE, id, .target = place}, ALLOWED, hasTime};
}

static ClickAction castAt(Preview *preview, EntityId id, const Ability *armed, Point tile)
{
    const Battle *view = &preview->view;
    const Entity *unit = entityOf(view, id);
    const Ability *ability =
        armed ? armed : defaultAttack(view, unit, false, &(Aim){id, NULL, unit->at, tile});
    if (!ability) {
        return NO_CLICK_ACTION;
    }
    ClickAction click = {
        CLICK_CAST, {COMMAND_CAST, id, tile, .ability = ability}, .refusal = ALLOWED};
    click.refusal = checkCommand(view, &preview->paths, &click.command);
    return click;
}

/* -1 if it is refused. */
static int chanceOf(const Battle *view, const ClickAction *click)
{
    const Command *cast = &click->command;
    Aim aim = {cast->unit, cast->ability, entityOf(view, cast->unit)->at, cast->target};
    return click->kind == CLICK_CAST && click->refusal == ALLOWED ? chanceToHit(view, &aim).total
                                                                  : -1;
}

/* Any tile of a large unit stands for the one that is best to aim at. With an area the tile
 * matters, so the clicked one is kept if it is allowed. */
static ClickAction castAction(Preview *preview, EntityId id, const Ability *armed, Point clicked)
{
    const Battle *view = &preview->view;
    ClickAction best = castAt(preview, id, armed, clicked);
    EntityId target = unitAt(view, clicked);
    if (target == NO_ENTITY || entityOf(view, target)->size == 1 ||
        (chanceOf(view, &best) >= 0 && !isAimedAtUnit(best.command.ability))) {
        return best;
    }
    int highest = -1;
    FOR_EACH_TILE (tile, footprintOf(entityOf(view, target))) {
        ClickAction click = castAt(preview, id, armed, tile);
        if (chanceOf(view, &click) > highest) {
            highest = chanceOf(view, &click);
            best = click;
        }
    }
    return best;
}

static ClickAction placeAction(Preview *preview, EntityId id, Point tile)
{
    ClickAction click = {CLICK_PLACE, {COMMAND_PLACE, id, .target = tile}, .refusal = ALLOWED};
    click.refusal = checkCommand(&preview->view, &preview->paths, &click.command);
    if (click.refusal == ALLOWED) {
        ARRAY_PUSH(&preview->stops, tile);
    }
    return click;
}

static bool isUsableAt(const Battle *view, EntityId user, Point tile)
{
    EntityId object = objectAt(view, tile);
    EntityId unit = unitAt(view, tile);
    return object != NO_ENTITY && isUsable(entityOf(view, object)->type) &&
           (unit == NO_ENTITY || unit == user);
}

ClickAction clickActionAt(Player *player, Point tile)
{
    Preview *preview = &player->preview;
    const Battle *view = &preview->view;
    preview->route.count = preview->stops.count = 0;
    if (!insideMap(view->map, tile)) {
        return NO_CLICK_ACTION;
    }
    EntityId id = player->selected;
    EntityId there = unitAt(view, tile);
    bool ours = there != NO_ENTITY && entityOf(view, there)->side == sideToMove(view);
    ClickAction select = {ours ? CLICK_SELECT : CLICK_NOTHING, {.unit = there}, .refusal = ALLOWED};
    if (id == NO_ENTITY) {
        return select;
    }
    if (view->placing) {
        bool swaps = ours && player->holding && there != id;
        return there == NO_ENTITY || swaps ? placeAction(preview, id, tile) : select;
    }
    if (player->armed) {
        ClickAction click = castAction(preview, id, player->armed, tile);
        return ours && click.refusal == REFUSED_WRONG_TARGET ? select : click;
    }
    if (isUsableAt(view, id, tile) && (!player->squad || view->exploring)) {
        return useAction(preview, id, tile);
    }
    if (ours) {
        return select;
    }
    return isAttackable(view, entityOf(view, id), tile)
               ? castAction(preview, id, NULL, tile)
               : walkAction(preview, id, tile, placeToCover(preview, id, tile),
                            sendsSquad(player, view));
}
