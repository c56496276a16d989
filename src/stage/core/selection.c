#include "stage/core/selection.h"

#include <assert.h>

#include "stage/cards/describe.h"
#include "stage/core/announcements.h"

void moveCursorTo(Stage *stage, Point tile)
{
    if (stage->hud.cursor.byKeys) {
        stage->hud.cursor = (Cursor){true, true, .tile = tile};
    }
}

void makeRequest(Stage *stage, Request request)
{
    if (hasOrders(&stage->player)) {
        cancelChoice(&stage->player);
    } else if (isHumanTurn(stage) && !isPlaying(&stage->playback)) {
        stage->player.request = request;
    }
}

bool isOurs(const Stage *stage, EntityId id)
{
    return id != NO_ENTITY && id < stage->shown.entities.count &&
           isUnitOf(entityOf(&stage->shown, id), sideToMove(&stage->shown));
}

EntityId nextUnit(const Stage *stage, int step)
{
    int count = stage->shown.entities.count;
    int start = stage->player.selected != NO_ENTITY ? stage->player.selected : step > 0 ? -1 : 0;
    bool anyReady = hasActionsLeft(&stage->shown);
    for (int i = 1; i <= count; i++) {
        EntityId id = ((start + i * step) % count + count) % count;
        if (isOurs(stage, id) && (!anyReady || entityOf(&stage->shown, id)->ap > 0)) {
            return id;
        }
    }
    return NO_ENTITY;
}

void selectUnit(Stage *stage, EntityId id)
{
    Player *player = &stage->player;
    player->selected = id;
    player->armed = NULL;
    player->hasTarget = false;
    if (id != NO_ENTITY) {
        reclaimCamera(&stage->camera);
        enterZoneAt(&stage->camera, placeOf(stage, id));
        moveCursorTo(stage, entityOf(&stage->shown, id)->at);
    }
}

static void refuseWith(Stage *stage, const char *reason)
{
    showNotice(&stage->hud, reason);
    playSound(&stage->engine->audio, styleOf(stage)->sounds.refuse, 0);
}

void showRefusal(Stage *stage, Refusal refusal)
{
    refuseWith(stage, explainRefusal(&stage->engine->strings, refusal));
}

void aimAt(Stage *stage, Point tile)
{
    stage->player.hasTarget = true;
    stage->player.target = tile;
    playSound(&stage->engine->audio, styleOf(stage)->sounds.target, 0);
}

bool isOffered(const Stage *stage, const Ability *ability)
{
    if (!ability->situational) {
        return true;
    }
    EntityId id = stage->player.selected;
    const Entity *unit = entityOf(&stage->shown, id);
    Box around = growBox(footprintOf(unit), rangeOf(unit, ability));
    FOR_EACH_TILE (tile, around) {
        if (isTileKnown(&stage->shown, tile) &&
            checkAim(&stage->shown, &(Aim){id, ability, unit->at, tile}) == ALLOWED) {
            return true;
        }
    }
    return false;
}

static Refusal checkArming(const Stage *stage, const Ability *ability)
{
    const Entity *unit = entityOf(&stage->shown, stage->player.selected);
    Refusal refusal =
        stage->shown.placing ? REFUSED_PLACING : checkReadiness(&stage->shown, unit, ability);
    return refusal == ALLOWED && unit->ap < ability->cost ? REFUSED_NO_ACTIONS : refusal;
}

void armAbility(Stage *stage, const Ability *ability)
{
    Player *player = &stage->player;
    assert(player->selected != NO_ENTITY);
    Point own = entityOf(&stage->shown, player->selected)->at;
    bool again = player->armed && player->armed == ability;
    if (again && ability->range == 0) {
        player->request = (Request){REQUEST_TILE, .tile = own};
        return;
    }
    cancelChoice(player);
    if (checkArming(stage, ability) != ALLOWED) {
        showRefusal(stage, checkArming(stage, ability));
    } else if (!isOffered(stage, ability)) {
        refuseWith(stage, phrase(&stage->engine->strings, "hud.no_target"));
    } else if (!again) {
        player->armed = ability;
        if (ability->range == 0) {
            aimAt(stage, own);
            moveCursorTo(stage, own);
        }
    }
}

const Ability *findNextAbility(const Stage *stage)
{
    const Entity *unit = entityOf(&stage->shown, stage->player.selected);
    int slot = abilitySlot(unit, stage->player.armed) + 1;
    for (; slot < unit->type->abilities.count; slot++) {
        const Ability *ability = unit->type->abilities.items[slot];
        if (checkArming(stage, ability) == ALLOWED && isOffered(stage, ability)) {
            return ability;
        }
    }
    return NULL;
}

void armNextAbility(Stage *stage)
{
    const Ability *ability = findNextAbility(stage);
    cancelChoice(&stage->player);
    if (ability) {
        armAbility(stage, ability);
    }
}

/* True if the key for the next target should consider the entity. */
static bool isLikelyTarget(const Player *player, const Entity *entity)
{
    const Battle *view = &player->preview.view;
    if (isObject(entity)) {
        return !player->armed && isUsable(entity->type);
    }
    return isEnemyOf(view, entity, sideToMove(view)) ||
           (isUnit(entity) && player->armed && !(player->armed->targets & TARGET_TILE));
}

bool aimAtNext(Stage *stage)
{
    Player *player = &stage->player;
    const Battle *view = &player->preview.view;
    EntityId start = player->hasTarget ? unitAt(view, player->target)
                     : view->placing   ? unitAt(view, stage->hud.cursor.tile)
                                       : objectAt(view, stage->hud.cursor.tile);
    for (int i = 1; i <= view->entities.count; i++) {
        const Entity *entity = entityOf(view, (start + i) % view->entities.count);
        if (!isLikelyTarget(player, entity)) {
            continue;
        }
        ClickAction click = clickActionAt(player, entity->at);
        if ((click.kind == CLICK_CAST || click.kind == CLICK_USE || view->placing) &&
            click.refusal == ALLOWED) {
            player->hasTarget = false;
            if (click.kind == CLICK_CAST) {
                aimAt(stage, click.command.target);
            }
            moveCursorTo(stage, player->hasTarget ? player->target : entity->at);
            reclaimCamera(&stage->camera);
            frameTogether(&stage->camera, placeOf(stage, player->selected), entityCentre(entity));
            return true;
        }
    }
    return false;
}

void updatePreview(Stage *stage)
{
    Player *player = &stage->player;
    player->preview.active = isHumanTurn(stage) && !isPlaying(&stage->playback) &&
                             stage->shown.outcome == OUTCOME_OPEN && !isHudModal(&stage->hud) &&
                             !openChoice(&stage->shown) && isOurs(stage, player->selected);
    if (player->preview.active) {
        refreshPreview(player, &stage->shown, stage->revision, &stage->hud.cursor);
    }
}
