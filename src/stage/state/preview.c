#include "stage/state/preview.h"

#include <assert.h>

#include "rules/query/side_view.h"
#include "stage/state/hud_state.h"
#include "stage/state/player_state.h"

static const Point NOWHERE = {-1, -1};

/* The first attack that could be used on the tile, or else the one with the most helpful
 * refusal. */
static const Ability *attackFor(const Battle *view, EntityId caster, Point from, Point at)
{
    return defaultAttack(view, entityOf(view, caster), false, &(Aim){caster, NULL, from, at});
}

static bool isAttackable(const Battle *view, EntityId attacker, Point tile)
{
    const Entity *unit = entityOf(view, attacker);
    EntityId other = unitAt(view, tile);
    if (other != NO_ENTITY) {
        return entityOf(view, other)->side != unit->side;
    }
    EntityId object = objectAt(view, tile);
    return object != NO_ENTITY && entityOf(view, object)->type->hp > 0 &&
           objectBlocks(entityOf(view, object)->type, unit->type);
}

static void findStops(Preview *preview)
{
    for (int done = 0, steps = 0;
         (steps = stepsInOneMove(&preview->paths, &preview->route, done)) > 0;) {
        done += steps;
        ARRAY_PUSH(&preview->stops, preview->route.items[done - 1]);
    }
}

static ClickAction walkAction(Preview *preview, EntityId id, Point tile, bool squad)
{
    const Battle *view = &preview->view;
    const Entity *unit = entityOf(view, id);
    ClickAction click = {CLICK_MOVE, {COMMAND_MOVE, id, tile, NULL}, ALLOWED};
    bool outOfCombat = isOutOfCombat(view);
    click.refusal = checkCommand(view, &preview->paths, &click.command);
    if (click.refusal == ALLOWED && !squad) {
        traceRoute(&preview->paths, tile, &preview->route);
        ARRAY_PUSH(&preview->stops, tile);
        return click;
    }
    if (isExplored(view, unit->side, tile) && !isWalkable(view, tile)) {
        return (ClickAction){.kind = CLICK_NOTHING};
    }
    findTravelRoute(&preview->paths, view, id, tile, &preview->route);
    findStops(preview);
    click.kind = CLICK_TRAVEL;
    bool arrives =
        preview->stops.count > 0 && samePoint(preview->stops.items[preview->stops.count - 1], tile);
    click.refusal = preview->route.count == 0 ? REFUSED_NO_PATH
                    : outOfCombat || (arrives && preview->stops.count <= unit->ap) || squad
                        ? ALLOWED
                    : unit->ap == 0 ? REFUSED_NO_ACTIONS
                                    : REFUSED_TOO_FAR;
    return click;
}

ClickAction clickActionAt(Player *player, Point tile)
{
    Preview *preview = &player->preview;
    const Battle *view = &preview->view;
    preview->route.count = preview->stops.count = 0;
    if (!insideMap(view->map, tile)) {
        return (ClickAction){.kind = CLICK_NOTHING};
    }
    EntityId there = unitAt(view, tile);
    bool ours = there != NO_ENTITY && entityOf(view, there)->side == sideToMove(view);
    const Ability *ability = player->armed;
    if (player->selected == NO_ENTITY || (ours && !ability)) {
        return (ClickAction){ours ? CLICK_SELECT : CLICK_NOTHING, {.unit = there}, ALLOWED};
    }
    if (!ability && !isAttackable(view, player->selected, tile)) {
        return walkAction(preview, player->selected, tile, player->squad);
    }
    ability = ability
                  ? ability
                  : attackFor(view, player->selected, entityOf(view, player->selected)->at, tile);
    ClickAction click = {ability ? CLICK_CAST : CLICK_NOTHING,
                         {COMMAND_CAST, player->selected, tile, ability},
                         ALLOWED};
    click.refusal = ability ? checkCommand(view, &preview->paths, &click.command) : ALLOWED;
    if (ours && click.refusal == REFUSED_WRONG_TARGET) {
        return (ClickAction){CLICK_SELECT, {.unit = there}, ALLOWED};
    }
    return click;
}

static void mark(Preview *preview, Point tile, int bit)
{
    uint8_t *marks = &preview->marks[tileIndex(preview->view.map, tile)];
    if (!*marks) {
        ARRAY_PUSH(&preview->marked, tile);
    }
    *marks |= (uint8_t)bit;
}

static void markRanges(Preview *preview, EntityId id, const Ability *armed)
{
    const Battle *view = &preview->view;
    const Entity *unit = entityOf(view, id);
    findMoves(&preview->paths, view, id, NULL);
    const Ability *ability = armed ? armed : attackFor(view, id, unit->at, NOWHERE);
    int reach = maxInt(moveRange(unit), ability ? ability->range : 0);
    for (int y = -reach; y <= reach; y++) {
        for (int x = -reach; x <= reach; x++) {
            Aim aim = {id, ability, unit->at, addPoints(unit->at, (Point){x, y})};
            if (unit->ap > 0 && costTo(&preview->paths, aim.at) != UNREACHED &&
                isWalkable(view, aim.at)) {
                mark(preview, aim.at, MARK_MOVE);
            }
            if (ability && !isOpaque(view, aim.at) && checkReach(view, &aim) == ALLOWED) {
                mark(preview, aim.at, MARK_RANGE);
            }
        }
    }
}

static void markBlastTile(void *context, Point tile)
{
    mark(context, tile, MARK_BLAST);
}

static void markBlasts(Preview *preview)
{
    for (int i = 0; i < preview->forecast.blasts.count; i++) {
        const Blast *blast = &preview->forecast.blasts.items[i];
        if (blast->ability->area > 0) {
            visitReach(&preview->view, blast->ability, blast->at, blast->ability->area,
                       markBlastTile, preview);
        }
    }
}

static Point tileAfterMove(const Preview *preview, EntityId id)
{
    bool walks = preview->click.kind == CLICK_MOVE && preview->click.refusal == ALLOWED;
    return walks ? preview->click.command.target : entityOf(&preview->view, id)->at;
}

static void updateForecast(Preview *preview, const Player *player)
{
    const ClickAction *click = &preview->click;
    EntityId id = player->selected;
    Point from = tileAfterMove(preview, id);
    /* The cursor takes priority over a chosen target, unless it is on nothing that can be hit. */
    bool atCursor = click->kind == CLICK_CAST && (click->refusal != REFUSED_WRONG_TARGET ||
                                                  (!player->hasTarget && !player->armed));
    preview->aiming = atCursor || player->hasTarget;
    if (!preview->aiming) {
        if (click->kind == CLICK_MOVE) {
            makeForecast(&preview->forecast, &preview->forecaster, &preview->view, &click->command);
        }
        return;
    }
    Point at = atCursor ? click->command.target : player->target;
    preview->aim = (Aim){
        id, player->armed ? player->armed : attackFor(&preview->view, id, from, at), from, at};
    preview->aiming = preview->aim.ability != NULL;
    if (preview->aiming) {
        copyBattle(&preview->afterMove, &preview->view);
        Entity *caster = &preview->afterMove.entities.items[id];
        caster->ap -= !samePoint(caster->at, from);
        caster->at = from;
        preview->aimRefusal =
            makeForecast(&preview->forecast, &preview->forecaster, &preview->afterMove,
                         &(Command){COMMAND_CAST, id, at, preview->aim.ability});
        preview->chance = chanceToHit(&preview->afterMove, &preview->aim);
    }
}

static bool sameKey(const PreviewKey *a, const PreviewKey *b)
{
    return a->revision == b->revision && a->selected == b->selected && a->armed == b->armed &&
           samePoint(a->cursor, b->cursor) && samePoint(a->target, b->target) &&
           a->squad == b->squad;
}

static void clearResults(Preview *preview)
{
    if (!preview->marks) {
        preview->marks = allocate((size_t)tileCount(preview->view.map), 1);
    }
    for (int i = 0; i < preview->marked.count; i++) {
        preview->marks[tileIndex(preview->view.map, preview->marked.items[i])] = 0;
    }
    preview->marked.count = 0;
    clearForecast(&preview->forecast);
    preview->aiming = false;
}

static PreviewKey currentKey(const Player *player, int revision, const Cursor *cursor)
{
    Point pointed = isSelfCastArmed(player)               ? player->target
                    : cursor->shown && !hasOrders(player) ? cursor->tile
                                                          : NOWHERE;
    return (PreviewKey){revision,
                        player->selected,
                        player->armed,
                        pointed,
                        player->hasTarget ? player->target : NOWHERE,
                        player->squad};
}

static void remakePreview(Player *player, const Battle *shown, const PreviewKey *key)
{
    Preview *preview = &player->preview;
    if (key->revision != preview->key.revision) {
        takeView(&preview->view, shown, sideToMove(shown));
        startThreatMap(&preview->threat, &preview->view, sideToMove(shown));
    }
    preview->key = *key;
    clearResults(preview);
    markRanges(preview, key->selected, key->armed);
    preview->click = clickActionAt(player, key->cursor);
    updateForecast(preview, player);
    markBlasts(preview);
}

void refreshPreview(Player *player, const Battle *shown, int revision, const Cursor *cursor)
{
    assert(player->preview.active && player->selected != NO_ENTITY);
    PreviewKey key = currentKey(player, revision, cursor);
    if (!sameKey(&key, &player->preview.key)) {
        remakePreview(player, shown, &key);
    }
    advanceThreatMap(&player->preview.threat);
}

void freePreview(Preview *preview)
{
    freeBattle(&preview->view);
    freeBattle(&preview->afterMove);
    freePaths(&preview->paths);
    freeThreatMap(&preview->threat);
    free(preview->marks);
    ARRAY_FREE(&preview->marked);
    ARRAY_FREE(&preview->route);
    ARRAY_FREE(&preview->stops);
    freeForecaster(&preview->forecaster);
    freeForecast(&preview->forecast);
}

bool isMarked(const Preview *preview, Point tile, int mark)
{
    return preview->active && insideMap(preview->view.map, tile) &&
           (preview->marks[tileIndex(preview->view.map, tile)] & mark);
}

const UnitForecast *previewedForecast(const Preview *preview, EntityId id)
{
    return preview->active ? forecastFor(&preview->forecast, id) : NULL;
}

int previewedChance(const Preview *preview, EntityId enemy)
{
    const Battle *view = &preview->view;
    EntityId id = preview->key.selected;
    Aim aim = {id, preview->key.armed, tileAfterMove(preview, id), entityOf(view, enemy)->at};
    aim.ability = aim.ability ? aim.ability : attackFor(view, id, aim.from, aim.at);
    bool possible = aim.ability && (aim.ability->targets & TARGET_ENEMY) &&
                    withinRange(aim.from, aim.at, aim.ability->range) &&
                    checkReadiness(view, entityOf(view, id), aim.ability) == ALLOWED &&
                    checkAim(view, &aim) == ALLOWED;
    return possible ? chanceToHit(view, &aim).total : -1;
}
