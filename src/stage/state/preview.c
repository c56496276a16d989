#include "stage/state/preview.h"

#include <assert.h>

#include "rules/query/default_attack.h"
#include "rules/query/hit_chance.h"
#include "rules/query/intents.h"
#include "stage/state/appearance.h"
#include "stage/state/hud_state.h"
#include "stage/state/player_state.h"

static const Point NOWHERE = {-1, -1};

/* The first attack that could be used on the tile, or else the one with the most helpful
 * refusal. */
static const Ability *attackFor(const Battle *view, EntityId caster, Point from, Point at)
{
    return defaultAttack(view, entityOf(view, caster), false, &(Aim){caster, NULL, from, at});
}

static const Battle *battleForAim(const Preview *preview)
{
    return preview->walks ? &preview->afterMove : &preview->view;
}

const Battle *battleForForecast(const Preview *preview)
{
    return preview->aiming || preview->usesObject ? battleForAim(preview) : &preview->view;
}

static bool startsWithMove(const ClickAction *click)
{
    if (click->kind == CLICK_PLACE) {
        return click->refusal == ALLOWED;
    }
    return (click->kind == CLICK_MOVE || click->kind == CLICK_USE) &&
           click->command.kind == COMMAND_MOVE;
}

static void mark(Preview *preview, Point tile, int bit)
{
    uint8_t *marks = &preview->marks[tileIndex(preview->view.map, tile)];
    if (!*marks) {
        ARRAY_PUSH(&preview->marked, tile);
    }
    *marks |= (uint8_t)bit;
}

static void markMoves(Preview *preview, EntityId id, int bit)
{
    const Battle *view = &preview->view;
    const Entity *unit = entityOf(view, id);
    beginSearch(&preview->paths, view,
                &(PathQuery){.walker = id, .from = unit->at, .budget = moveBudget(unit)});
    for (Point place; statOf(unit, STAT_MOVE) > 0 && nextTile(&preview->paths, &place);) {
        Box footprint = footprintAt(place, unit->size);
        FOR_EACH_TILE (tile, footprint) {
            if (isWalkable(view, tile)) {
                mark(preview, tile, bit);
            }
        }
    }
}

static void markLockedReach(Preview *preview, const DelayedCast *cast)
{
    const Battle *view = &preview->view;
    const Entity *caster = entityOf(view, cast->caster);
    Box around = growBox(footprintOf(caster), rangeOf(caster, cast->ability));
    FOR_EACH_TILE (tile, around) {
        if (isTileKnown(view, tile) && !isOpaque(view, tile) &&
            checkReach(view, &(Aim){cast->caster, cast->ability, caster->at, tile}) == ALLOWED) {
            mark(preview, tile, MARK_ENEMY_REACH);
        }
    }
}

static void markEnemyReach(Preview *preview)
{
    const Battle *view = &preview->view;
    EntityId id = unitAt(view, preview->key.cursor);
    bool isEnemy = id != NO_ENTITY && isEnemyOf(view, entityOf(view, id), sideToMove(view));
    preview->pointedEnemy = isEnemy ? id : NO_ENTITY;
    bool hasIntent = false;
    for (int i = 0; i < view->delayedCasts.count && isEnemy; i++) {
        const DelayedCast *cast = &view->delayedCasts.items[i];
        hasIntent |= cast->caster == id;
        if (cast->caster == id && cast->ability->intent == INTENT_LOCKED) {
            markLockedReach(preview, cast);
        }
    }
    if (isEnemy && !hasIntent) {
        markMoves(preview, id, MARK_ENEMY_REACH);
    }
}

static void markRange(Preview *preview, EntityId id, const Ability *armed)
{
    const Battle *view = &preview->view;
    const Entity *unit = entityOf(view, id);
    const Ability *ability = armed ? armed : attackFor(view, id, unit->at, NOWHERE);
    if (!ability) {
        return;
    }
    Box around = growBox(footprintOf(unit), rangeOf(unit, ability));
    FOR_EACH_TILE (tile, around) {
        Aim aim = {id, ability, unit->at, tile};
        /* A wall is in range only of what can be aimed at it. */
        if (isTileKnown(view, tile) &&
            (isOpaque(view, tile) ? checkAim(view, &aim) : checkReach(view, &aim)) == ALLOWED) {
            mark(preview, tile, MARK_RANGE);
        }
    }
}

/* A spell that reaches the whole map has no area worth showing. */
static void markBlasts(Preview *preview)
{
    const Battle *battle = battleForForecast(preview);
    for (int i = 0; i < preview->forecast.blasts.count; i++) {
        const Landing *landing = &preview->forecast.blasts.items[i].landing;
        int area = landing->ability->area;
        if (area > 0 && area < maxInt(battle->map->width, battle->map->height)) {
            findBlastArea(battle, landing, &preview->area);
            for (int j = 0; j < preview->area.count; j++) {
                mark(preview, preview->area.items[j], MARK_BLAST);
            }
        }
    }
}

static void markSpread(Preview *preview)
{
    for (int i = 0; i < preview->forecast.spread.count; i++) {
        mark(preview, preview->forecast.spread.items[i], MARK_BLAST);
    }
}

static void keepLikeliestWalk(void *context, const Battle *after, const EventList *events,
                              int64_t odds)
{
    (void)events;
    Preview *preview = context;
    if (odds > preview->afterMoveOdds &&
        isUnitOf(entityOf(after, preview->key.selected), sideToMove(&preview->view))) {
        copyBattle(&preview->afterMove, after);
        preview->afterMoveOdds = odds;
        preview->walks = true;
    }
}

/* The rules can end a walk early, as when it passes a unit that pins. */
static void cutRouteShort(Preview *preview)
{
    Point end = entityOf(&preview->afterMove, preview->key.selected)->at;
    for (int i = 0; i + 1 < preview->route.count; i++) {
        if (samePoint(preview->route.items[i], end)) {
            preview->route.count = i + 1;
            preview->stops.items[0] = end;
            return;
        }
    }
}

/* The move is played by the rules, so that doors, auras and ground on the way count for the aim. */
static void playWalk(Preview *preview)
{
    preview->walks = false;
    preview->afterMoveOdds = 0;
    if (startsWithMove(&preview->click)) {
        visitOutcomes(&preview->forecaster, &preview->view, &preview->click.command,
                      keepLikeliestWalk, preview);
    }
    if (preview->walks) {
        cutRouteShort(preview);
    }
}

static void forecastAim(Preview *preview, const Player *player, Point at)
{
    const Battle *battle = battleForAim(preview);
    EntityId id = player->selected;
    Point from = entityOf(battle, id)->at;
    const Ability *ability = player->armed ? player->armed : attackFor(battle, id, from, at);
    preview->aim = (Aim){id, ability, from, at};
    preview->aiming = ability != NULL;
    if (ability) {
        preview->aimRefusal = makeForecast(&preview->forecast, &preview->forecaster, battle,
                                           &(Command){COMMAND_CAST, id, at, ability, 0});
        preview->chance = chanceToHit(battle, &preview->aim);
    }
}

/* The moves that a click on a far tile makes in this turn, chosen as they will be in play. */
static bool nextTravelMove(void *context, const Battle *battle, const Event *events, int eventCount,
                           int done, Command *command)
{
    Preview *preview = context;
    if (done == 0) {
        cancelOrders(&preview->travel);
        addOrders(&preview->travel, battle, preview->key.selected, preview->click.command.target,
                  preview->key.squad);
    }
    return !interruptsOrders(events, eventCount) &&
           followOrders(&preview->travel, &preview->forecaster.paths, battle, command);
}

static void updateForecast(Preview *preview, const Player *player)
{
    const ClickAction *click = &preview->click;
    /* The cursor takes priority over a chosen target, unless it is on nothing that can be hit. */
    bool atCursor = click->kind == CLICK_CAST && (click->refusal != REFUSED_WRONG_TARGET ||
                                                  (!player->hasTarget && !player->armed));
    bool diesOnTheWay = startsWithMove(click) && !preview->walks;
    preview->usesObject = click->kind == CLICK_USE && !diesOnTheWay;
    if (preview->usesObject) {
        makeForecast(&preview->forecast, &preview->forecaster, battleForAim(preview),
                     &(Command){COMMAND_USE, player->selected, .target = preview->key.cursor});
    } else if (atCursor || (player->hasTarget && !diesOnTheWay)) {
        forecastAim(preview, player, atCursor ? click->command.target : player->target);
    }
    Forecast *ofWalk =
        preview->aiming || preview->usesObject ? &preview->walkForecast : &preview->forecast;
    if (startsWithMove(click)) {
        makeForecast(ofWalk, &preview->forecaster, &preview->view, &click->command);
    } else if (click->kind == CLICK_TRAVEL && click->refusal == ALLOWED) {
        forecastSequence(ofWalk, &preview->forecaster, &preview->view, nextTravelMove, preview);
    }
}

/* A CommandSource: the previewed move, if there is one, and then the aim or the use. */
static bool nextPreviewedCommand(void *context, const Battle *battle, const Event *events,
                                 int eventCount, int done, Command *command)
{
    Preview *preview = context;
    const ClickAction *click = &preview->click;
    bool acts = preview->aiming || preview->usesObject;
    int moves = startsWithMove(click) ? 1 : 0;
    if (click->kind == CLICK_TRAVEL && click->refusal == ALLOWED && !acts) {
        if (!nextTravelMove(context, battle, events, eventCount, done, command)) {
            return false;
        }
    } else if (done < moves) {
        *command = click->command;
    } else if (done == moves && acts) {
        *command = (Command){preview->aiming ? COMMAND_CAST : COMMAND_USE, preview->key.selected,
                             preview->aiming ? preview->aim.at : preview->key.cursor,
                             preview->aiming ? preview->aim.ability : NULL, 0};
    } else {
        return false;
    }
    return checkCommand(battle, &preview->forecaster.paths, command) == ALLOWED;
}

static void updateIntents(Preview *preview)
{
    Command first;
    preview->hasIntents = !preview->view.exploring &&
                          nextPreviewedCommand(preview, &preview->view, NULL, 0, 0, &first);
    if (preview->hasIntents) {
        previewIntents(&preview->intents, &preview->view, nextPreviewedCommand, preview);
    }
}

static bool sameKey(const PreviewKey *a, const PreviewKey *b)
{
    return a->revision == b->revision && a->selected == b->selected && a->armed == b->armed &&
           samePoint(a->cursor, b->cursor) && samePoint(a->target, b->target) &&
           a->squad == b->squad && a->holding == b->holding;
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
    clearForecast(&preview->walkForecast);
    preview->aiming = false;
}

static PreviewKey currentKey(const Player *player, const Battle *shown, int revision,
                             const Cursor *cursor)
{
    Point pointed = isSelfCastArmed(player)               ? player->target
                    : cursor->shown && !hasOrders(player) ? cursor->tile
                                                          : NOWHERE;
    return (PreviewKey){revision,
                        player->selected,
                        player->armed,
                        pointed,
                        player->hasTarget ? player->target : NOWHERE,
                        sendsSquad(player, shown),
                        player->holding};
}

static void remakePreview(Player *player, const Battle *shown, const PreviewKey *key)
{
    Preview *preview = &player->preview;
    if (key->revision != preview->key.revision) {
        copyBattle(&preview->view, shown);
        startThreatMap(&preview->threat, &preview->view, sideToMove(shown));
    }
    preview->key = *key;
    clearResults(preview);
    if (!preview->view.exploring && !preview->view.placing && previewedMovesLeft(preview) > 0) {
        markMoves(preview, key->selected, MARK_MOVE);
    }
    markEnemyReach(preview);
    markRange(preview, key->selected, key->armed);
    preview->click = clickActionAt(player, key->cursor);
    playWalk(preview);
    updateForecast(preview, player);
    markBlasts(preview);
    markSpread(preview);
    updateIntents(preview);
}

void refreshPreview(Player *player, const Battle *shown, int revision, const Cursor *cursor)
{
    assert(player->preview.active && player->selected != NO_ENTITY);
    PreviewKey key = currentKey(player, shown, revision, cursor);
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
    freeOrders(&preview->travel);
    freeForecaster(&preview->forecaster);
    freeForecast(&preview->forecast);
    freeForecast(&preview->walkForecast);
    ARRAY_FREE(&preview->area);
    freeIntents(&preview->intents);
}

bool isMarked(const Preview *preview, Point tile, int mark)
{
    return preview->active && insideMap(preview->view.map, tile) &&
           (preview->marks[tileIndex(preview->view.map, tile)] & mark);
}

int previewedMovesLeft(const Preview *preview)
{
    const Battle *view = &preview->view;
    const Entity *unit = entityOf(view, preview->key.selected);
    return minInt(unit->ap, movesLeft(view, unit));
}

bool findPreviewedStop(const Preview *preview, Point *stop)
{
    int moves = minInt(preview->stops.count, previewedMovesLeft(preview));
    if (moves <= 0 || preview->click.refusal != ALLOWED) {
        return false;
    }
    *stop = preview->stops.items[moves - 1];
    return true;
}

const UnitForecast *previewedForecast(const Preview *preview, EntityId id)
{
    return preview->active ? forecastFor(&preview->forecast, id) : NULL;
}

bool isHarmUncertain(const Preview *preview, const Forecast *forecast,
                     const UnitForecast *unitForecast)
{
    bool followsShot =
        forecast == &preview->forecast && preview->aiming && !landsLater(preview->aim.ability);
    return !forecast->cutShort && unitForecast->harmOdds > 0 &&
           oddsInPercent(unitForecast->harmOdds) < (followsShot ? preview->chance.total : 100);
}

static int chanceOnTile(const Preview *preview, Point tile)
{
    const Battle *battle = battleForAim(preview);
    EntityId id = preview->key.selected;
    const Entity *unit = entityOf(battle, id);
    Aim aim = {id, preview->key.armed, unit->at, tile};
    aim.ability = aim.ability ? aim.ability : attackFor(battle, id, aim.from, aim.at);
    bool possible =
        aim.ability && !landsLater(aim.ability) && (aim.ability->targets & TARGET_ENEMY) &&
        withinRange(nearestTile(footprintOf(unit), tile), tile,
                    rangeOf(unit, aim.ability) + MAX_UNIT_SIZE) &&
        checkReadiness(battle, unit, aim.ability) == ALLOWED && checkAim(battle, &aim) == ALLOWED;
    return possible ? chanceToHit(battle, &aim).total : -1;
}

int previewedChance(const Preview *preview, EntityId enemy)
{
    int best = -1;
    Box footprint = footprintOf(entityOf(battleForAim(preview), enemy));
    FOR_EACH_TILE (tile, footprint) {
        best = maxInt(best, chanceOnTile(preview, tile));
    }
    return best;
}
