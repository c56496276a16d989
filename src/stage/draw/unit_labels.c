/* The label under each figure: the order of its intent, its hit points, and what it is about to
 * lose or regain. Its statuses go in a second label, wherever there is room. */
#include "stage/cards/phrases.h"
#include "stage/draw/figures.h"
#include "stage/draw/intent_marks.h"
#include "stage/draw/overlays.h"

/* Any more statuses than this are only counted. */
enum { MAX_STATUS_ICONS = 3 };
enum { MAX_BADGES = 3 };
/* How far below the middle of a figure's lowest tile its feet end, in tiles. */
#define FOOT_LINE 0.38

static bool isFriend(const DrawContext *draw, const Entity *entity)
{
    return isUnit(entity) && isAllyOf(draw->stage.shown, entity, draw->stage.homeSide);
}

static bool surelyDies(const Forecast *forecast, const UnitForecast *unitForecast)
{
    return unitForecast && !forecast->cutShort && oddsInPercent(unitForecast->deathOdds) == 100;
}

static void addLoss(Label *label, const DrawContext *draw, const Forecast *forecast, EntityId id,
                    bool isUncertain)
{
    const UnitForecast *unitForecast = forecastFor(forecast, id);
    const Palette *colours = paletteOf(draw->engine);
    const char *skull = draw->stage.style->icons.skull;
    Colour colour =
        isFriend(draw, entityOf(draw->stage.shown, id)) ? colours->bad : colours->accent;
    if (surelyDies(forecast, unitForecast)) {
        addLabelPart(label, skull, "", colour);
        return;
    }
    if (unitForecast->harmOdds > 0 || unitForecast->resists) {
        Line loss = describeLoss(unitForecast->damage);
        addLabelPart(label, NULL, formatLine("%s%s", loss.text, isUncertain ? "?" : "").text,
                     unitForecast->damage.high > 0 ? colour : colours->ammo);
    }
    if (unitForecast->deathOdds > 0) {
        Line odds = SAY(&draw->engine->strings, "menu.percent",
                        NUMBER_ARG("count", oddsInPercent(unitForecast->deathOdds)));
        addLabelPart(label, skull, forecast->cutShort ? "?" : odds.text, colour);
    }
}

static void addHealing(Label *label, const DrawContext *draw, const UnitForecast *unitForecast)
{
    if (unitForecast->healing.high > 0) {
        addLabelPart(label, NULL, formatLine("+%s", describeRange(unitForecast->healing).text).text,
                     paletteOf(draw->engine)->good);
    }
}

/* What the previewed command does at once. Returns false if the entity will not outlive it. */
static bool addPreviewedChanges(Label *label, const DrawContext *draw, EntityId id)
{
    const Preview *preview = &draw->stage.player->preview;
    const UnitForecast *unitForecast = previewedForecast(preview, id);
    /* A cast that lands later is shown with the other intents. */
    if (!unitForecast || !isPreviewShown(draw->stage.player) ||
        (preview->aiming && landsLater(preview->aim.ability) && preview->aim.ability->delay <= 1)) {
        return true;
    }
    addLoss(label, draw, &preview->forecast, id,
            isHarmUncertain(preview, &preview->forecast, unitForecast));
    addHealing(label, draw, unitForecast);
    return !surelyDies(&preview->forecast, unitForecast);
}

static void addComingLoss(Label *label, const DrawContext *draw, EntityId id)
{
    const Forecast *now = &draw->stage.intents->turn.totals;
    const Forecast *next = &intentsOnShow(&draw->stage)->turn.totals;
    const UnitForecast *unitForecast = forecastFor(next, id);
    if (isHarmed(unitForecast)) {
        addLoss(label, draw, next, id,
                unitForecast->harmOdds > 0 && oddsInPercent(unitForecast->harmOdds) < 100);
    } else if (isHarmed(forecastFor(now, id)) && isFriend(draw, entityOf(draw->stage.shown, id))) {
        addLabelPart(label, NULL, phrase(&draw->engine->strings, "intent.safe"),
                     paletteOf(draw->engine)->good);
    }
    if (unitForecast && !surelyDies(next, unitForecast)) {
        addHealing(label, draw, unitForecast);
    }
}

static void addOrderBadges(Label *label, const DrawContext *draw, EntityId id)
{
    const ShownIntents *intents = intentsOnShow(&draw->stage);
    for (int i = 0; i < intents->list.count && label->count < MAX_BADGES; i++) {
        const ShownIntent *intent = &intents->list.items[i];
        if (intent->forecast->cast.caster == id && intent->forecast->order > 0) {
            addLabelBadge(label, intent->forecast->order, badgeColour(draw, intent));
        }
    }
}

static Label startHealthLabel(const DrawContext *draw, EntityId id)
{
    const Entity *entity = entityOf(draw->stage.shown, id);
    const Actor *actor = &draw->stage.actors->items[id];
    const Palette *colours = paletteOf(draw->engine);
    const Map *map = draw->stage.shown->map;
    bool showsHealth = isUnit(entity) && !areHostile(map, entity->side, SIDE_WIZARDS);
    Label label = {showsHealth      ? healthColour(colours, entity)
                   : isUnit(entity) ? sideColour(colours, map, entity->side)
                                    : colours->dim,
                   .opacity = actor->opacity};
    Colour digits = showsHealth ? label.border : colours->text;
    const Cursor *cursor = &draw->stage.hud->cursor;
    label.border = cursor->shown && occupies(entity, cursor->tile) ? colours->text : label.border;
    addOrderBadges(&label, draw, id);
    if (needsSideMarker(map, entity)) {
        Allegiance allegiance = allegianceOf(map, entity->side, draw->stage.homeSide);
        addLabelPart(&label, allegianceIcon(draw->stage.style, allegiance), "",
                     sideColour(colours, map, entity->side));
    }
    addLabelPart(&label, NULL, formatLine("%ld", lround(actor->health)).text, digits);
    int shield = absorbOf(draw->stage.shown, id);
    if (shield > 0 || hasTrait(entity, TRAIT_INVULNERABLE)) {
        addLabelPart(&label, draw->stage.style->icons.cover,
                     shield > 0 ? formatLine("%d", shield).text : "", colours->ammo);
    }
    return label;
}

/* From the tile pointed at: the chance to hit the enemy, and whether it could strike at once. */
static void addHitChance(Label *label, const DrawContext *draw, EntityId enemy)
{
    const Preview *preview = &draw->stage.player->preview;
    const Palette *colours = paletteOf(draw->engine);
    const Icons *icons = &draw->stage.style->icons;
    const Entity *unit = entityOf(&preview->view, preview->key.selected);
    Point stop;
    bool walks = findPreviewedStop(preview, &stop);
    bool chooses = walks ? preview->click.kind != CLICK_TRAVEL
                         : preview->key.armed && preview->key.armed->accuracy > 0;
    int chance = chooses && unit->ap > 0 ? previewedChance(preview, enemy) : -1;
    if (chance >= 0) {
        Line odds = SAY(&draw->engine->strings, "menu.percent", NUMBER_ARG("count", chance));
        addLabelPart(label, icons->attack, chance < 100 ? odds.text : "",
                     chance < 100 ? colours->warning : colours->good);
    }
    if (walks && threatensBox(&preview->threat, draw->stage.shown->map, enemy,
                              footprintAt(stop, unit->size))) {
        addLabelPart(label, icons->threat, "", colours->threat);
    }
}

/* Under the feet or, if something is in the way there, a little to one side, or beside them. */
static Rect drawUnderFeet(LabelLayout *layout, Label *label, Vec2 world, int size)
{
    double tile = TILE_SIZE * layout->view->scale;
    double width = labelWidth(layout, label);
    double height = layout->height;
    Vec2 feet = worldToScreen(layout->view, world);
    label->owner = rectAround(feet, (size - 0.45) * tile, (size - 0.3) * tile);
    feet.y += ((size - 1) / 2.0 + FOOT_LINE) * tile;
    double below = feet.y + height / 2;
    double waist = feet.y - FOOT_LINE * tile;
    double nudge = fmax(0.15 * tile, (width - tile) / 2 + 3);
    double beside = (size / 2.0 - 0.1) * tile + width / 2;
    const Vec2 places[] = {{feet.x, below},
                           {feet.x + nudge, below},
                           {feet.x - nudge, below},
                           {feet.x, feet.y},
                           {feet.x - beside, waist},
                           {feet.x + beside, waist},
                           {feet.x, below + height + 1},
                           {feet.x, feet.y - height / 2}};
    return drawLabel(layout, label, places, COUNT_OF(places));
}

/* An object shows its hit points only when they matter. */
static bool hasHealthLabel(const DrawContext *draw, EntityId id)
{
    const Entity *entity = entityOf(draw->stage.shown, id);
    if (isUnit(entity)) {
        return true;
    }
    int full = statOf(entity, STAT_HP);
    return full > 0 && (full > 1 || !entity->type->flat) &&
           darknessAt(&draw->stage, entity->at) < REMEMBERED_DARKNESS &&
           (entity->hp < full || isHarmed(previewedForecast(&draw->stage.player->preview, id)) ||
            isHarmed(forecastFor(&intentsOnShow(&draw->stage)->turn.totals, id)));
}

/* A unit that is about to walk has a second label where it would stop, with all that changes. */
static Rect drawHealthLabel(LabelLayout *layout, EntityId id, Vec2 world)
{
    const DrawContext *draw = layout->draw;
    const Player *player = draw->stage.player;
    int size = entityOf(draw->stage.shown, id)->size;
    Label plain = startHealthLabel(draw, id);
    Label label = plain;
    if (addPreviewedChanges(&label, draw, id)) {
        addComingLoss(&label, draw, id);
    }
    if (isPreviewShown(player) && !previewedForecast(&player->preview, id) &&
        isEnemyOf(draw->stage.shown, entityOf(draw->stage.shown, id), draw->stage.homeSide)) {
        addHitChance(&label, draw, id);
    }
    Point stop;
    if (id == player->selected && isPreviewShown(player) && label.count > plain.count &&
        findPreviewedStop(&player->preview, &stop)) {
        drawUnderFeet(layout, &label, footprintCentre(stop, size), size);
        label = plain;
    }
    return drawUnderFeet(layout, &label, world, size);
}

/* That a unit is alerted is no news once attacks are announced, and would crowd their labels. */
static bool needsIcon(const DrawContext *draw, const Status *status)
{
    return (!status->alerts || draw->stage.intents->list.count == 0) &&
           !isSharedRelic(draw->stage.shown->map, status);
}

/* Newest first, so that relics, which come with the unit, give way to what has just happened. */
static void addStatusIcons(Label *label, const DrawContext *draw, EntityId id)
{
    AttachmentList attachments = attachmentsOf(draw->stage.shown, id);
    int count = 0;
    for (int i = attachments.count - 1; i >= 0; i--) {
        const Status *status = attachments.items[i].status;
        if (needsIcon(draw, status) && count++ < MAX_STATUS_ICONS) {
            addLabelPart(label, statusIcon(draw->stage.style, status), "", status->colour);
        }
    }
    if (count > MAX_STATUS_ICONS) {
        addLabelPart(label, NULL, formatLine("+%d", count - MAX_STATUS_ICONS).text,
                     paletteOf(draw->engine)->text);
    }
}

static void addPreviewedDetails(Label *label, const DrawContext *draw, EntityId id)
{
    const Preview *preview = &draw->stage.player->preview;
    const UnitForecast *unitForecast = previewedForecast(preview, id);
    const Strings *strings = &draw->engine->strings;
    Colour colour = paletteOf(draw->engine)->text;
    if (unitForecast && unitForecast->newType && isUnit(entityOf(&preview->view, id))) {
        addLabelPart(label, draw->stage.style->icons.rotate,
                     translate(strings, unitForecast->newType->name), colour);
    }
    if (unitForecast && unitForecast->changesSide) {
        addLabelPart(label, draw->stage.style->icons.ally, phrase(strings, "forecast.changes_side"),
                     colour);
    }
}

static void drawDetailLabel(LabelLayout *layout, EntityId id, Vec2 world, Rect health)
{
    const DrawContext *draw = layout->draw;
    Label label = {paletteOf(draw->engine)->border,
                   .opacity = draw->stage.actors->items[id].opacity, .isSmall = true};
    if (isPreviewShown(draw->stage.player)) {
        addPreviewedDetails(&label, draw, id);
    }
    addStatusIcons(&label, draw, id);
    if (label.count == 0) {
        return;
    }
    Rect figure = figureBox(draw, layout->view, entityOf(draw->stage.shown, id)->type, world);
    Vec2 middle = rectCentre(health);
    double half = labelWidth(layout, &label) / 2 + 1;
    double height = layout->height + 1;
    const Vec2 places[] = {{health.x + health.w + half - 2, middle.y},
                           {figure.x + 0.85 * figure.w + half / 2, middle.y - height},
                           {middle.x, middle.y + height},
                           {health.x - half, middle.y},
                           {figure.x + 0.15 * figure.w - half / 2, middle.y - height},
                           {rectCentre(figure).x, figure.y - height / 2}};
    drawLabel(layout, &label, places, COUNT_OF(places));
}

/* A hand, which lights up when the selected unit is near enough. */
static void drawUseLabel(LabelLayout *layout, const Entity *object, Vec2 world)
{
    const DrawContext *draw = layout->draw;
    const Preview *preview = &draw->stage.player->preview;
    const Palette *colours = paletteOf(draw->engine);
    const Entity *unit = preview->active ? entityOf(&preview->view, preview->key.selected) : NULL;
    bool inReach = unit && checkUsing(&preview->view, unit, unit->at, object->at) == ALLOWED;
    Label label = {inReach ? colours->accent : colours->border, .opacity = 1};
    addLabelPart(&label, draw->stage.style->icons.use, "",
                 inReach ? colours->accent : colours->text);
    drawUnderFeet(layout, &label, world, object->size);
}

void drawUnitLabels(LabelLayout *layout, double between)
{
    const DrawContext *draw = layout->draw;
    struct {
        EntityId id;
        Rect box;
    } labelled[MAX_OBSTACLES];
    int count = 0;
    if (!hasRoomForLabels(layout)) {
        return;
    }
    for (EntityId id = 0; id < draw->stage.actors->count; id++) {
        if (!typeInView(draw, layout->view, id)) {
            continue;
        }
        const Entity *entity = entityOf(draw->stage.shown, id);
        if (hasHealthLabel(draw, id)) {
            Rect box = drawHealthLabel(layout, id, drawnPlace(draw, id, between));
            if (count < COUNT_OF(labelled)) {
                labelled[count].id = id;
                labelled[count++].box = box;
            }
        }
        if (isObject(entity) && isUsable(entity->type)) {
            drawUseLabel(layout, entity, drawnPlace(draw, id, between));
        }
    }
    for (int i = 0; i < count; i++) {
        drawDetailLabel(layout, labelled[i].id, drawnPlace(draw, labelled[i].id, between),
                        labelled[i].box);
    }
}
