#include "stage/preview.h"

#include "rules/query/side_view.h"
#include "stage/stage.h"

static const Point NOWHERE = {-1, -1};

/* The first attack that could be used on the tile, or else the one whose refusal says most. */
static const Ability *plainAttack(const Battle *view, EntityId caster, Point from, Point at)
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

static Intent walkIntent(Preview *preview, EntityId id, Point tile, bool squad)
{
    const Battle *view = &preview->view;
    const Entity *unit = entityOf(view, id);
    Intent intent = {INTENT_MOVE, {COMMAND_MOVE, id, tile, NULL}, ALLOWED};
    bool peaceful = isPeaceful(view);
    intent.refusal = checkCommand(view, &preview->paths, &intent.command);
    if (intent.refusal == ALLOWED && !squad) {
        traceRoute(&preview->paths, tile, &preview->route);
        ARRAY_PUSH(&preview->stops, tile);
        return intent;
    }
    if (isExplored(view, unit->side, tile) && !isWalkable(view->map, tile)) {
        return (Intent){.kind = INTENT_NOTHING};
    }
    findJourney(&preview->paths, view, id, tile, &preview->route);
    findStops(preview);
    intent.kind = INTENT_JOURNEY;
    bool arrives =
        preview->stops.count > 0 && samePoint(preview->stops.items[preview->stops.count - 1], tile);
    intent.refusal = preview->route.count == 0 ? REFUSED_NO_WAY
                     : peaceful || (arrives && preview->stops.count <= unit->ap) || squad ? ALLOWED
                     : unit->ap == 0 ? REFUSED_NO_ACTIONS
                                     : REFUSED_TOO_FAR;
    return intent;
}

Intent intentAt(Stage *stage, Point tile)
{
    const Player *player = &stage->player;
    Preview *preview = &stage->player.preview;
    const Battle *view = &preview->view;
    preview->route.count = preview->stops.count = 0;
    if (!insideMap(view->map, tile)) {
        return (Intent){.kind = INTENT_NOTHING};
    }
    EntityId there = unitAt(view, tile);
    bool ours = there != NO_ENTITY && entityOf(view, there)->side == sideToMove(view);
    const Ability *ability = player->armed;
    if (player->selected == NO_ENTITY || (ours && !ability)) {
        return (Intent){ours ? INTENT_SELECT : INTENT_NOTHING, {.unit = there}, ALLOWED};
    }
    if (!ability && !isAttackable(view, player->selected, tile)) {
        return walkIntent(preview, player->selected, tile, player->squad);
    }
    ability = ability
                  ? ability
                  : plainAttack(view, player->selected, entityOf(view, player->selected)->at, tile);
    Intent intent = {ability ? INTENT_CAST : INTENT_NOTHING,
                     {COMMAND_CAST, player->selected, tile, ability},
                     ALLOWED};
    intent.refusal = ability ? checkCommand(view, &preview->paths, &intent.command) : ALLOWED;
    if (ours && intent.refusal == REFUSED_WRONG_TARGET) {
        return (Intent){INTENT_SELECT, {.unit = there}, ALLOWED};
    }
    return intent;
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
    const Ability *ability = armed ? armed : plainAttack(view, id, unit->at, NOWHERE);
    int reach = maxInt(moveRange(unit), ability ? ability->range : 0);
    for (int y = -reach; y <= reach; y++) {
        for (int x = -reach; x <= reach; x++) {
            Aim aim = {id, ability, unit->at, addPoints(unit->at, (Point){x, y})};
            if (unit->ap > 0 && costTo(&preview->paths, aim.at) != UNREACHED &&
                isWalkable(view->map, aim.at)) {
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

static Point standpoint(const Preview *preview, EntityId id)
{
    bool walks = preview->intent.kind == INTENT_MOVE && preview->intent.refusal == ALLOWED;
    return walks ? preview->intent.command.target : entityOf(&preview->view, id)->at;
}

static void foresee(Preview *preview, const Player *player)
{
    const Intent *intent = &preview->intent;
    EntityId id = player->selected;
    Point from = standpoint(preview, id);
    /* The cursor wins over a chosen target, unless it is on nothing that could be hit. */
    bool atCursor = intent->kind == INTENT_CAST && (intent->refusal != REFUSED_WRONG_TARGET ||
                                                    (!player->hasTarget && !player->armed));
    preview->aiming = atCursor || player->hasTarget;
    if (!preview->aiming) {
        if (intent->kind == INTENT_MOVE) {
            makeForecast(&preview->forecast, &preview->forecaster, &preview->view,
                         &intent->command);
        }
        return;
    }
    Point at = atCursor ? intent->command.target : player->target;
    preview->aim = (Aim){
        id, player->armed ? player->armed : plainAttack(&preview->view, id, from, at), from, at};
    preview->aiming = preview->aim.ability != NULL;
    if (preview->aiming) {
        copyBattle(&preview->supposed, &preview->view);
        Entity *caster = &preview->supposed.entities.items[id];
        caster->ap -= !samePoint(caster->at, from);
        caster->at = from;
        preview->aimRefusal =
            makeForecast(&preview->forecast, &preview->forecaster, &preview->supposed,
                         &(Command){COMMAND_CAST, id, at, preview->aim.ability});
        preview->chance = chanceToHit(&preview->supposed, &preview->aim);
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

static PreviewKey currentKey(const Stage *stage)
{
    const Player *player = &stage->player;
    const Cursor *cursor = &stage->hud.cursor;
    Point pointed = isSelfCastArmed(player)               ? player->target
                    : cursor->shown && !hasOrders(player) ? cursor->tile
                                                          : NOWHERE;
    return (PreviewKey){stage->revision,
                        player->selected,
                        player->armed,
                        pointed,
                        player->hasTarget ? player->target : NOWHERE,
                        player->squad};
}

static void remakePreview(Stage *stage, const PreviewKey *key)
{
    Preview *preview = &stage->player.preview;
    if (key->revision != preview->key.revision) {
        takeView(&preview->view, &stage->shown, sideToMove(&stage->shown));
        startThreat(&preview->threat, &preview->view, sideToMove(&stage->shown));
    }
    preview->key = *key;
    clearResults(preview);
    markRanges(preview, key->selected, key->armed);
    preview->intent = intentAt(stage, key->cursor);
    foresee(preview, &stage->player);
    markBlasts(preview);
}

void updatePreview(Stage *stage)
{
    Preview *preview = &stage->player.preview;
    preview->active = isHumanTurn(stage) && !isPlaying(&stage->playback) &&
                      stage->shown.outcome == OUTCOME_OPEN && !isHudModal(&stage->hud) &&
                      isOurs(stage, stage->player.selected);
    if (!preview->active) {
        return;
    }
    PreviewKey key = currentKey(stage);
    if (!sameKey(&key, &preview->key)) {
        remakePreview(stage, &key);
    }
    advanceThreat(&preview->threat);
}

void freePreview(Preview *preview)
{
    freeBattle(&preview->view);
    freeBattle(&preview->supposed);
    freePaths(&preview->paths);
    freeThreat(&preview->threat);
    free(preview->marks);
    ARRAY_FREE(&preview->marked);
    ARRAY_FREE(&preview->route);
    ARRAY_FREE(&preview->stops);
    freeForecaster(&preview->forecaster);
    freeForecast(&preview->forecast);
}

bool isMarked(const Stage *stage, Point tile, int mark)
{
    const Preview *preview = &stage->player.preview;
    return preview->active && insideMap(stage->shown.map, tile) &&
           (preview->marks[tileIndex(stage->shown.map, tile)] & mark);
}

const UnitForecast *previewedForecast(const Stage *stage, EntityId id)
{
    return stage->player.preview.active ? forecastFor(&stage->player.preview.forecast, id) : NULL;
}

int previewedChance(const Stage *stage, EntityId enemy)
{
    const Preview *preview = &stage->player.preview;
    const Battle *view = &preview->view;
    EntityId id = preview->key.selected;
    Aim aim = {id, preview->key.armed, standpoint(preview, id), entityOf(view, enemy)->at};
    aim.ability = aim.ability ? aim.ability : plainAttack(view, id, aim.from, aim.at);
    bool possible = aim.ability && (aim.ability->targets & TARGET_ENEMY) &&
                    withinRange(aim.from, aim.at, aim.ability->range) &&
                    checkReadiness(view, entityOf(view, id), aim.ability) == ALLOWED &&
                    checkAim(view, &aim) == ALLOWED;
    return possible ? chanceToHit(view, &aim).total : -1;
}
