/* Cards about what is going to happen: the player's forecast, and the AI's reasoning. */
#include <assert.h>

#include "stage/cards/describe.h"

static const char *nameIn(const StageView *stage, const Battle *battle, EntityId id)
{
    return translate(&stage->engine->strings, entityOf(battle, id)->type->name);
}

static Line describeChance(const Strings *strings, const Chance *chance)
{
    Line line = SAY(strings, "forecast.aim", NUMBER_ARG("count", chance->accuracy));
    const struct {
        const char *key;
        int change;
    } parts[] = {{"forecast.distance", chance->distance},
                 {"forecast.cover", chance->cover},
                 {"forecast.statuses", chance->statuses}};
    for (int i = 0; i < COUNT_OF(parts); i++) {
        if (parts[i].change != 0) {
            appendPart(&line, SAY(strings, parts[i].key,
                                  TEXT_ARG("change", signedNumber(parts[i].change).text)));
        }
    }
    appendPart(&line, formatLine("%s", chance->flanked ? phrase(strings, "forecast.flanked") : ""));
    return line;
}

static void appendRange(Line *line, const Strings *strings, const char *key, Range range)
{
    if (range.high > 0) {
        appendPart(line, SAY(strings, key, TEXT_ARG("amount", describeRange(range).text)));
    }
}

static Line describeUnitForecast(const StageView *stage, const UnitForecast *unitForecast,
                                 bool isAboutUnit)
{
    const Strings *strings = &stage->engine->strings;
    Line line = {""};
    if (!isAboutUnit && unitForecast->deathOdds > 0) {
        return formatLine("%s", phrase(strings, "forecast.cleared"));
    }
    appendRange(&line, strings, "effect.damage", unitForecast->damage);
    appendRange(&line, strings, "forecast.absorbed", unitForecast->absorbed);
    if (stage->player->preview.forecast.cutShort) {
        appendPart(&line, formatLine("%s", unitForecast->deathOdds > 0
                                               ? phrase(strings, "forecast.may_kill")
                                               : ""));
    } else if (unitForecast->damage.high > 0) {
        appendPart(&line, SAY(strings, "forecast.kills",
                              NUMBER_ARG("count", oddsInPercent(unitForecast->deathOdds))));
    }
    appendRange(&line, strings, "effect.heal", unitForecast->healing);
    appendRange(&line, strings, "effect.refill", unitForecast->ammo);
    appendPart(&line, formatLine("%s", unitForecast->bumps   ? phrase(strings, "forecast.collides")
                                       : unitForecast->moved ? phrase(strings, "forecast.moved")
                                                             : ""));
    for (int i = 0; i < unitForecast->statusCount; i++) {
        appendPart(&line, formatLine("%s", translate(strings, unitForecast->statuses[i]->name)));
    }
    return line;
}

static bool goesOnOverwatch(const UnitForecast *unitForecast)
{
    for (int i = 0; i < unitForecast->statusCount; i++) {
        if (unitForecast->statuses[i]->reacts) {
            return true;
        }
    }
    return false;
}

/* Going on overwatch is certain, but the shot that follows has the usual chance. */
static Line describeReaction(const Strings *strings, const Battle *view, const Entity *unit)
{
    const Ability *attack = defaultAttack(view, unit, false, NULL);
    if (!attack || attack->accuracy == 0) {
        return (Line){""};
    }
    return SAY(strings, "forecast.reaction", TEXT_ARG("spell", translate(strings, attack->name)),
               NUMBER_ARG("count", attack->accuracy));
}

static void addOthersAffected(Card *card, const StageView *stage, EntityId target)
{
    const Preview *preview = &stage->player->preview;
    const Strings *strings = &stage->engine->strings;
    const Palette *colours = paletteOf(stage->engine);
    int pools = 0;
    for (int i = 0; i < preview->forecast.units.count && card->rowCount < MAX_CARD_ROWS; i++) {
        const UnitForecast *unitForecast = &preview->forecast.units.items[i];
        if (unitForecast->entity == target ||
            unitForecast->entity >= preview->view.entities.count ||
            entityOf(&preview->view, unitForecast->entity)->gone) {
            continue;
        }
        const Entity *entity = entityOf(&preview->view, unitForecast->entity);
        if (!isUnit(entity) && unitForecast->deathOdds > 0) {
            pools++;
            continue;
        }
        bool hurtsFriend = entity->side == stage->homeSide && unitForecast->harmOdds > 0;
        Line line = SAY(strings, "stat.named",
                        TEXT_ARG("name", nameIn(stage, &preview->view, unitForecast->entity)),
                        TEXT_ARG("details", describeUnitForecast(stage, unitForecast, true).text));
        addCardIconRow(card, hurtsFriend ? stage->style->icons.alert : NULL, colours->bad,
                       line.text, hurtsFriend ? colours->bad : colours->text);
        if (goesOnOverwatch(unitForecast)) {
            addCardRow(card, describeReaction(strings, &preview->view, entity).text, colours->dim);
        }
    }
    if (pools > 0) {
        addCardRow(card, SAY(strings, "forecast.clears", NUMBER_ARG("count", pools)).text,
                   colours->text);
    }
}

/* True if the card shows a chance to hit. On a delayed or friendly spell, a percentage would be
 * mistaken for the chance of its later effects. */
static bool hasChanceToHit(const Preview *preview)
{
    const Ability *ability = preview->aim.ability;
    return ability->delay == 0 &&
           (ability->targets & (TARGET_ENEMY | TARGET_OBSTACLE | TARGET_TILE));
}

static void addNextStep(Card *card, const StageView *stage)
{
    const Player *player = stage->player;
    const Aim *aim = &player->preview.aim;
    const Cursor *cursor = &stage->hud->cursor;
    const Strings *strings = &stage->engine->strings;
    const Palette *colours = paletteOf(stage->engine);
    bool aimed = player->hasTarget && samePoint(player->target, aim->at);
    bool pointsThere = isSelfCastArmed(player) ||
                       (cursor->shown ? samePoint(cursor->tile, aim->at) : cursor->byKeys);
    const char *key = !pointsThere     ? "forecast.point_at_target"
                      : cursor->byKeys ? (aimed ? "forecast.press_again" : "forecast.press")
                      : aimed          ? "forecast.click_again"
                                       : "forecast.click";
    addCardIconRow(card, aim->ability->icon, aim->ability->colour,
                   SAY(strings, key, TEXT_ARG("spell", translate(strings, aim->ability->name)),
                       TEXT_ARG("confirm", promptFor(stage->engine, ACTION_CONFIRM).text))
                       .text,
                   aimed ? colours->accent : colours->dim);
}

void describeForecast(Card *card, const StageView *stage)
{
    const Player *player = stage->player;
    const Preview *preview = &player->preview;
    const Aim *aim = &preview->aim;
    const Strings *strings = &stage->engine->strings;
    const Palette *colours = paletteOf(stage->engine);
    EntityId target =
        aim->ability->area == 0 ? entityKnownAt(stage->shown, stage->viewer, aim->at) : NO_ENTITY;
    assert(preview->aiming);
    const char *spell = translate(strings, aim->ability->name);
    bool afterMoving = !samePoint(aim->from, entityOf(&preview->view, aim->caster)->at);

    beginCard(card,
              target != NO_ENTITY && !player->armed
                  ? translate(strings, typeKnownTo(stage->shown, stage->viewer, target)->name)
                  : spell,
              player->armed ? aim->ability->colour : colours->ghosts);
    addCardRow(card, afterMoving ? phrase(strings, "forecast.from_there") : "", colours->dim);
    if (preview->aimRefusal != ALLOWED) {
        addCardRow(card, explainRefusal(&stage->engine->strings, preview->aimRefusal),
                   colours->warning);
        return;
    }
    if (hasChanceToHit(preview)) {
        card->aside = SAY(strings, "menu.percent", NUMBER_ARG("count", preview->chance.total));
        card->asideColour = colours->accent;
    }
    if (aim->ability->delay > 0 && preview->forecast.units.count > 0) {
        addCardRow(card, phrase(strings, "forecast.if_nobody_moves"), colours->dim);
    }
    const UnitForecast *unitForecast =
        target != NO_ENTITY && !player->armed ? forecastFor(&preview->forecast, target) : NULL;
    if (unitForecast) {
        addCardRow(card,
                   describeUnitForecast(stage, unitForecast,
                                        typeKnownTo(stage->shown, stage->viewer, target)->kind ==
                                            KIND_UNIT)
                       .text,
                   colours->text);
    }
    addOthersAffected(card, stage, unitForecast ? target : NO_ENTITY);
    if (preview->forecast.units.count == 0 && aim->ability->delay == 0 &&
        !findEffect(aim->ability, EFFECT_SPAWN) && !findEffect(aim->ability, EFFECT_TRANSFORM)) {
        addCardRow(card, phrase(strings, "forecast.nothing"), colours->warning);
    }
    if (preview->chance.aimed && aim->ability->delay == 0) {
        addCardRow(card, describeChance(strings, &preview->chance).text, colours->dim);
    }
    if (!afterMoving) {
        addNextStep(card, stage);
    }
}

static Line describeReasons(const Strings *strings, const Plan *plan)
{
    Line line = {""};
    for (int i = 0; i < plan->reasonCount; i++) {
        const Reason *reason = &plan->reasons[i];
        appendText(&line, i > 0 ? ", " : "");
        appendText(&line,
                   SAY(strings, formatLine("why.%s", REASON_NAMES[reason->kind]).text,
                       TEXT_ARG("name",
                                translate(strings, reason->subject ? reason->subject->name : NULL)),
                       TEXT_ARG("spell",
                                translate(strings, reason->ability ? reason->ability->name : NULL)))
                       .text);
    }
    return line;
}

static Line describeSteps(const Strings *strings, const Plan *plan)
{
    Line line = {""};
    for (int i = 0; i < plan->stepCount; i++) {
        const Command *step = &plan->steps[i];
        appendText(&line, i > 0 ? ", " : "");
        appendText(&line, step->kind == COMMAND_CAST
                              ? translate(strings, step->ability->name)
                              : phrase(strings, step->kind == COMMAND_MOVE ? "thinking.move"
                                                                           : "thinking.wait"));
    }
    return line;
}

void describeThinking(Card *card, const StageView *stage)
{
    const Decision *decision = stage->decision;
    const Strings *strings = &stage->engine->strings;
    const Palette *colours = paletteOf(stage->engine);
    beginCard(card, nameIn(stage, stage->shown, decision->command.unit), colours->accent);
    addCardIconRow(card, stage->style->icons.thinking, colours->accent,
                   describeReasons(strings, &decision->plans[0]).text, colours->accent);
    for (int i = 0; i < decision->planCount; i++) {
        const Plan *plan = &decision->plans[i];
        addCardRow(card,
                   SAY(strings, "thinking.plan", NUMBER_ARG("rank", i + 1),
                       TEXT_ARG("steps", describeSteps(strings, plan).text),
                       TEXT_ARG("score", signedNumber(plan->score).text))
                       .text,
                   i == 0 ? colours->text : colours->dim);
    }
    addCardRow(card,
               SAY(strings, "thinking.weighed", NUMBER_ARG("count", decision->tiles.count)).text,
               colours->dim);
}
