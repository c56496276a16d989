/* Cards about what is going to happen: the player's forecast, and the AI's reasoning. */
#include "rules/query/default_attack.h"
#include "stage/cards/describe.h"
#include "stage/cards/intent_rows.h"
#include "stage/cards/rule_words.h"

static const char *nameIn(const StageView *stage, const Battle *battle, EntityId id)
{
    return translate(&stage->engine->strings, entityOf(battle, id)->type->name);
}

static Line describeChance(const Strings *strings, const Chance *chance)
{
    if (chance->sure) {
        return formatLine("%s", chance->flanked ? phrase(strings, "forecast.sure_flanked") : "");
    }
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

/* Adds the odds in brackets, unless it is certain. */
static Line withOdds(const Strings *strings, const Forecast *forecast, const char *text,
                     int64_t odds)
{
    Line note = forecast->cutShort ? formatLine("%s", phrase(strings, "forecast.perhaps"))
                : oddsInPercent(odds) < 100
                    ? SAY(strings, "note.chance", NUMBER_ARG("count", oddsInPercent(odds)))
                    : (Line){""};
    return joinWith(strings, "join.note", text, note.text);
}

/* True if the preview pushes or pulls the entity on from slippery ground. */
static bool slides(const Preview *preview, EntityId id)
{
    const TurnForecast *turn = &preview->intents.turn;
    for (int i = 0; preview->hasIntents && i < turn->firstEndEvent; i++) {
        const Event *event = &turn->events.items[i];
        if (event->kind == EVENT_PUSH && event->entity == id &&
            terrainAt(&turn->beforeEnd, event->step.from)->slippery) {
            return true;
        }
    }
    return false;
}

/* Names the first that it loses in the likeliest outcome, if it loses one in that. */
static Line describeLostStatus(const StageView *stage, EntityId id)
{
    const Preview *preview = &stage->player->preview;
    const Strings *strings = &stage->engine->strings;
    const TurnForecast *turn = &preview->intents.turn;
    for (int i = 0; preview->hasIntents && i < turn->firstEndEvent; i++) {
        const Event *event = &turn->events.items[i];
        if (event->kind == EVENT_STATUS_OFF && event->entity == id) {
            return SAY(strings, "forecast.loses_named",
                       TEXT_ARG("name", translate(strings, event->status.status->name)));
        }
    }
    return formatLine("%s", phrase(strings, "forecast.loses_status"));
}

static Line describeUnitForecast(const StageView *stage, const Forecast *forecast,
                                 const UnitForecast *unitForecast, bool isAboutUnit)
{
    const Strings *strings = &stage->engine->strings;
    Line line = {""};
    if (!isAboutUnit && unitForecast->deathOdds > 0) {
        return formatLine("%s", phrase(strings, "forecast.cleared"));
    }
    appendRange(&line, strings, "effect.damage", unitForecast->damage);
    appendRange(&line, strings, "forecast.absorbed", unitForecast->absorbed);
    if (isHarmUncertain(&stage->player->preview, forecast, unitForecast)) {
        line = withOdds(strings, forecast, line.text, unitForecast->harmOdds);
    }
    appendCount(&line, strings, "forecast.resists",
                unitForecast->resists && unitForecast->harmOdds == 0);
    if (forecast->cutShort) {
        appendPart(&line, formatLine("%s", unitForecast->deathOdds > 0
                                               ? phrase(strings, "forecast.may_kill")
                                               : ""));
    } else if (oddsInPercent(unitForecast->deathOdds) == 100) {
        appendPart(&line, formatLine("%s", phrase(strings, "forecast.kills_surely")));
    } else if (unitForecast->deathOdds > 0) {
        appendPart(&line, SAY(strings, "forecast.kills",
                              NUMBER_ARG("count", oddsInPercent(unitForecast->deathOdds))));
    }
    appendRange(&line, strings, "effect.heal", unitForecast->healing);
    appendRange(&line, strings, "effect.refill", unitForecast->ammo);
    appendRange(&line, strings, "effect.actions", unitForecast->actionsGained);
    appendRange(&line, strings, "effect.actions_less", unitForecast->actionsLost);
    bool slid = unitForecast->moved && slides(&stage->player->preview, unitForecast->entity);
    appendCount(&line, strings, "forecast.slides", slid);
    appendCount(&line, strings, "forecast.collides", unitForecast->bumps);
    bool falls = unitForecast->moved && unitForecast->deathOdds > 0 &&
                 terrainAt(stage->shown, unitForecast->endsAt)->swallows;
    appendCount(&line, strings, falls ? "forecast.swallowed" : "forecast.moved",
                unitForecast->moved && !slid && !unitForecast->bumps);
    for (int i = 0; i < unitForecast->statusCount; i++) {
        appendPart(&line, formatLine("%s", translate(strings, unitForecast->statuses[i]->name)));
    }
    if (unitForecast->losesStatus) {
        appendPart(&line, describeLostStatus(stage, unitForecast->entity));
    }
    if (unitForecast->newType) {
        appendPart(&line, SAY(strings, "forecast.becomes",
                              TEXT_ARG("name", translate(strings, unitForecast->newType->name))));
    }
    appendCount(&line, strings, "forecast.changes_side", unitForecast->changesSide);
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
    return SAY(strings, attack->sureHit ? "forecast.reaction_sure" : "forecast.reaction",
               TEXT_ARG("spell", translate(strings, attack->name)),
               NUMBER_ARG("count", attack->accuracy));
}

/* What stands between the aimed ability's damage and the victim; empty if nothing does. */
static Line describeDefences(const StageView *stage, EntityId victim)
{
    const Preview *preview = &stage->player->preview;
    const Battle *battle = battleForForecast(preview);
    const Strings *strings = &stage->engine->strings;
    const Ability *ability = preview->aim.ability;
    Line line = {""};
    if (!preview->aiming || !findDamage(ability) || victim == preview->aim.caster) {
        return line;
    }
    appendChange(&line, strings, "forecast.armour", -statOf(entityOf(battle, victim), STAT_ARMOUR));
    const char *previous = "";
    for (int i = 0; i < ability->effects.count; i++) {
        const Effect *effect = &ability->effects.items[i];
        int percent = effectHas(effect, DEALS_DAMAGE) && effect->to != TO_SELF
                          ? resistanceOf(battle, victim, effect->element)
                          : 0;
        if (percent != 0 && !sameIgnoringCase(effect->element, previous)) {
            appendPart(&line, describeResistance(strings, effect->element, percent));
            previous = effect->element;
        }
    }
    return line;
}

static void addDefences(Card *card, const StageView *stage, EntityId victim)
{
    const Palette *colours = paletteOf(stage->engine);
    addCardIconRow(card, stage->style->icons.cover, colours->ammo,
                   describeDefences(stage, victim).text, colours->ammo);
}

static void addUnitRow(Card *card, const StageView *stage, const Battle *battle,
                       const Forecast *forecast, const UnitForecast *unitForecast)
{
    const Strings *strings = &stage->engine->strings;
    const Palette *colours = paletteOf(stage->engine);
    const Entity *entity = entityOf(battle, unitForecast->entity);
    bool hurtsFriend = isAllyOf(battle, entity, stage->homeSide) &&
                       (unitForecast->harmOdds > 0 || unitForecast->deathOdds > 0);
    Line details = describeUnitForecast(stage, forecast, unitForecast, true);
    if (!*details.text) {
        return;
    }
    Line line =
        SAY(strings, "stat.named", TEXT_ARG("name", nameIn(stage, battle, unitForecast->entity)),
            TEXT_ARG("details", details.text));
    addCardIconRow(card, hurtsFriend ? stage->style->icons.alert : NULL, colours->bad, line.text,
                   hurtsFriend ? colours->bad : colours->text);
    if (goesOnOverwatch(unitForecast)) {
        addCardRow(card, describeReaction(strings, battle, entity).text, colours->dim);
    }
}

/* The rows about one unit, and how many units they stand for. */
typedef struct UnitRows {
    int first, count, units;
} UnitRows;

static bool readAlike(const Card *card, UnitRows a, UnitRows b)
{
    bool alike = a.count == b.count;
    for (int i = 0; i < a.count && alike; i++) {
        const CardRow *one = &card->rows[a.first + i];
        const CardRow *other = &card->rows[b.first + i];
        alike = one->icon == other->icon && strcmp(one->text.text, other->text.text) == 0;
    }
    return alike;
}

/* Makes a group of the rows from `first` on or, if an earlier group reads the same, removes them
 * and counts them there. Returns the new number of groups. */
static int groupUnitRows(Card *card, int first, UnitRows *groups, int count)
{
    UnitRows added = {first, card->rowCount - first, 1};
    if (added.count == 0) {
        return count;
    }
    for (int i = 0; i < count; i++) {
        if (readAlike(card, groups[i], added)) {
            groups[i].units++;
            card->rowCount = first;
            return count;
        }
    }
    groups[count] = added;
    return count + 1;
}

static void addUnitCounts(Card *card, const UnitRows *groups, int count)
{
    for (int i = 0; i < count; i++) {
        Line *text = &card->rows[groups[i].first].text;
        if (groups[i].units > 1) {
            *text = formatLine("%d × %s", groups[i].units, text->text);
        }
    }
}

static bool isSameChange(const GroundForecast *a, const GroundForecast *b)
{
    return a->terrain == b->terrain && a->rounds == b->rounds;
}

/* A row for each kind of terrain and duration, with its number of tiles. */
static void addGroundRows(Card *card, const StageView *stage, const Forecast *forecast)
{
    const Strings *strings = &stage->engine->strings;
    const GroundForecast *ground = forecast->ground.items;
    for (int i = 0; i < forecast->ground.count; i++) {
        int first = 0;
        while (!isSameChange(&ground[first], &ground[i])) {
            first++;
        }
        int count = 0;
        for (int j = i; j < forecast->ground.count && first == i; j++) {
            count += isSameChange(&ground[j], &ground[i]);
        }
        if (count > 0) {
            Line line = SAY(strings, "forecast.ground", NUMBER_ARG("count", count),
                            TEXT_ARG("name", translate(strings, ground[i].terrain->name)));
            appendCount(&line, strings, "stat.rounds", ground[i].rounds);
            addCardRow(card, line.text, paletteOf(stage->engine)->text);
        }
    }
}

static void addSpawnRows(Card *card, const StageView *stage, const Forecast *forecast)
{
    const Strings *strings = &stage->engine->strings;
    for (int i = 0; i < forecast->spawns.count; i++) {
        const SpawnForecast *spawn = &forecast->spawns.items[i];
        if (isOnlyScenery(spawn->type)) {
            continue;
        }
        Line count = describeRange(spawn->count);
        Line line =
            SAY(strings, "forecast.appears", ((Argument){"count", count.text, spawn->count.high}),
                TEXT_ARG("name", translate(strings, spawn->type->name)));
        if (spawn->type->kind == KIND_UNIT && spawn->side != SIDE_NONE &&
            spawn->side != stage->homeSide) {
            appendPart(&line,
                       SAY(strings, "note.side",
                           TEXT_ARG("name", sideName(strings, stage->shown->map, spawn->side))));
        }
        addCardRow(card, withOdds(strings, forecast, line.text, spawn->odds).text,
                   paletteOf(stage->engine)->text);
    }
}

static void addRelicRow(Card *card, const StageView *stage, const Forecast *forecast)
{
    Line names = {""};
    for (int i = 0; i < forecast->relics.count; i++) {
        appendPart(&names, formatLine("%s", translate(&stage->engine->strings,
                                                      forecast->relics.items[i]->name)));
    }
    if (forecast->relics.count > 0) {
        const Status *first = forecast->relics.items[0];
        addCardIconRow(card, statusIcon(stage->style, first), first->colour, names.text,
                       paletteOf(stage->engine)->accent);
    }
}

static void addEndRow(Card *card, const StageView *stage, const Forecast *forecast, bool wins)
{
    const Strings *strings = &stage->engine->strings;
    int64_t odds = wins ? forecast->winOdds : forecast->lossOdds;
    Colour colour = wins ? paletteOf(stage->engine)->good : paletteOf(stage->engine)->bad;
    if (odds > 0) {
        addCardIconRow(
            card, stage->style->icons.alert, colour,
            withOdds(strings, forecast, phrase(strings, wins ? "effect.win" : "effect.lose"), odds)
                .text,
            colour);
    }
}

/* All that the forecast holds, except for one entity, which may be NO_ENTITY. */
static void addResults(Card *card, const StageView *stage, const Forecast *forecast,
                       EntityId leftOut)
{
    const Preview *preview = &stage->player->preview;
    bool isMain = forecast == &preview->forecast;
    const Battle *battle = isMain ? battleForForecast(preview) : &preview->view;
    int cleared = 0;
    UnitRows groups[MAX_CARD_ROWS];
    int groupCount = 0;
    for (int i = 0; i < forecast->units.count; i++) {
        const UnitForecast *unitForecast = &forecast->units.items[i];
        EntityId id = unitForecast->entity;
        if (id == leftOut || id >= battle->entities.count || entityOf(battle, id)->gone) {
            continue;
        }
        if (!isUnit(entityOf(battle, id)) && unitForecast->deathOdds > 0) {
            cleared++;
            continue;
        }
        int first = card->rowCount;
        addUnitRow(card, stage, battle, forecast, unitForecast);
        if (isMain && (unitForecast->harmOdds > 0 || unitForecast->resists)) {
            addDefences(card, stage, id);
        }
        groupCount = groupUnitRows(card, first, groups, groupCount);
    }
    addUnitCounts(card, groups, groupCount);
    if (cleared > 0) {
        addCardRow(
            card,
            SAY(&stage->engine->strings, "forecast.clears", NUMBER_ARG("count", cleared)).text,
            paletteOf(stage->engine)->text);
    }
    addGroundRows(card, stage, forecast);
    addSpawnRows(card, stage, forecast);
    addRelicRow(card, stage, forecast);
    addEndRow(card, stage, forecast, true);
    addEndRow(card, stage, forecast, false);
}

static bool isEmpty(const Forecast *forecast)
{
    return forecast->units.count == 0 && forecast->ground.count == 0 &&
           forecast->spawns.count == 0 && forecast->winOdds + forecast->lossOdds == 0;
}

static void addWalkResults(Card *card, const StageView *stage)
{
    const Forecast *forecast = &stage->player->preview.walkForecast;
    if (!isEmpty(forecast)) {
        addCardRow(card, phrase(&stage->engine->strings, "forecast.on_the_way"),
                   paletteOf(stage->engine)->dim);
        addResults(card, stage, forecast, NO_ENTITY);
    }
}

/* True if the ability can do something that a forecast does not list. */
static bool hasUnlistedEffect(const Ability *ability)
{
    static const EffectKind UNLISTED[] = {EFFECT_SPAWN, EFFECT_SET, EFFECT_SCRIPT, EFFECT_CAST,
                                          EFFECT_LOSE,  EFFECT_SAY, EFFECT_HINT};
    for (int i = 0; i < COUNT_OF(UNLISTED); i++) {
        if (findEffect(ability, UNLISTED[i])) {
            return true;
        }
    }
    return landsLater(ability);
}

/* True if the card shows a chance to hit. On a delayed or friendly spell, a percentage would be
 * mistaken for the chance of its later effects. */
static bool hasChanceToHit(const Preview *preview)
{
    const Ability *ability = preview->aim.ability;
    return !landsLater(ability) && ability->accuracy > 0 &&
           (ability->targets & (TARGET_ENEMY | TARGET_OBSTACLE | TARGET_TILE));
}

static void addNextStep(Card *card, const StageView *stage)
{
    const Player *player = stage->player;
    const Aim *aim = &player->preview.aim;
    const Cursor *cursor = &stage->hud->cursor;
    const Strings *strings = &stage->engine->strings;
    const Palette *colours = paletteOf(stage->engine);
    bool aimed = player->hasTarget && samePoint(player->target, aim->at) &&
                 (cursor->tapped || !isUsingTouch(stage->engine) || isSelfCastArmed(player));
    const ClickAction *click = &player->preview.click;
    bool clicksTarget = click->kind == CLICK_CAST && samePoint(click->command.target, aim->at);
    bool pointsThere = isSelfCastArmed(player) || (cursor->shown ? clicksTarget : cursor->byKeys);
    const char *key = !pointsThere     ? "forecast.point_at_target"
                      : cursor->byKeys ? (aimed ? "forecast.press_again" : "forecast.press")
                      : aimed          ? "forecast.click_again"
                                       : "forecast.click";
    addCardIconRow(card, aim->ability->icon, aim->ability->colour,
                   SAY(strings, keyForDevice(stage->engine, key).text,
                       TEXT_ARG("spell", translate(strings, aim->ability->name)),
                       TEXT_ARG("confirm", promptFor(stage->engine, ACTION_CONFIRM).text))
                       .text,
                   aimed ? colours->accent : colours->dim);
}

static void addAimResults(Card *card, const StageView *stage, EntityId target)
{
    const Preview *preview = &stage->player->preview;
    const Battle *battle = battleForForecast(preview);
    const Ability *ability = preview->aim.ability;
    const Strings *strings = &stage->engine->strings;
    const Palette *colours = paletteOf(stage->engine);
    if (landsLater(ability) && preview->forecast.units.count > 0) {
        addCardRow(card, phrase(strings, "forecast.if_nobody_moves"), colours->dim);
    }
    const UnitForecast *aimedAt = forecastFor(&preview->forecast, target);
    bool isInTitle = aimedAt && !stage->player->armed;
    if (isInTitle) {
        addCardRow(card,
                   describeUnitForecast(stage, &preview->forecast, aimedAt,
                                        isUnit(entityOf(battle, target)))
                       .text,
                   colours->text);
        addDefences(card, stage, target);
    }
    addResults(card, stage, &preview->forecast, isInTitle ? target : NO_ENTITY);
    int rowsBefore = card->rowCount;
    addIntentChanges(card, stage);
    if (isEmpty(&preview->forecast) && !hasUnlistedEffect(ability) &&
        card->rowCount == rowsBefore) {
        addCardRow(card, phrase(strings, "forecast.nothing"), colours->warning);
    }
    Line sums = preview->chance.aimed && !landsLater(ability)
                    ? describeChance(strings, &preview->chance)
                    : (Line){""};
    if (findDamage(ability)) {
        appendChange(&sums, strings, "stat.power_change",
                     statOf(entityOf(battle, preview->aim.caster), STAT_POWER));
    }
    addCardRow(card, sums.text, colours->dim);
}

static void addChanceToHit(Card *card, const StageView *stage, EntityId target)
{
    const Preview *preview = &stage->player->preview;
    const Battle *battle = battleForForecast(preview);
    const Strings *strings = &stage->engine->strings;
    const Ability *ability = preview->aim.ability;
    int percent = preview->chance.total;
    card->aside = percent == 100 ? formatLine("%s", phrase(strings, "forecast.sure_hit"))
                                 : SAY(strings, "menu.percent", NUMBER_ARG("count", percent));
    card->asideColour = paletteOf(stage->engine)->accent;
    if (percent < 100 && ability->graze > 0 && target != NO_ENTITY) {
        const Effect *damage = findDamage(ability);
        int graze = damageAfterDefences(battle, preview->aim.caster, target, ability->graze,
                                        damage ? damage->element : NULL, true);
        addCardRow(card,
                   SAY(strings, "forecast.graze", NUMBER_ARG("percent", percent),
                       NUMBER_ARG("count", graze))
                       .text,
                   card->asideColour);
    }
}

static void describeAim(Card *card, const StageView *stage)
{
    const Player *player = stage->player;
    const Preview *preview = &player->preview;
    const Battle *battle = battleForForecast(preview);
    const Aim *aim = &preview->aim;
    const Strings *strings = &stage->engine->strings;
    const Palette *colours = paletteOf(stage->engine);
    EntityId target = shownEntityAt(battle, aim->at);
    bool namesTarget = target != NO_ENTITY && !player->armed;
    bool afterMoving = !samePoint(aim->from, entityOf(&preview->view, aim->caster)->at);

    beginCard(card,
              namesTarget ? nameIn(stage, battle, target) : translate(strings, aim->ability->name),
              player->armed ? aim->ability->colour
              : namesTarget && isUnit(entityOf(battle, target))
                  ? sideColour(colours, battle->map, entityOf(battle, target)->side)
                  : colours->ghosts);
    addWalkResults(card, stage);
    addCardRow(card, afterMoving ? phrase(strings, "forecast.from_there") : "", colours->dim);
    if (preview->aimRefusal != ALLOWED) {
        addCardRow(card, explainRefusal(strings, preview->aimRefusal), colours->warning);
        return;
    }
    if (hasChanceToHit(preview)) {
        addChanceToHit(card, stage, target);
    }
    addAimResults(card, stage, target);
    if (!afterMoving) {
        addNextStep(card, stage);
    }
}

static void describeUse(Card *card, const StageView *stage)
{
    const Preview *preview = &stage->player->preview;
    const Strings *strings = &stage->engine->strings;
    const Palette *colours = paletteOf(stage->engine);
    beginCard(card, nameIn(stage, &preview->view, objectAt(&preview->view, preview->key.cursor)),
              colours->accent);
    if (preview->click.refusal != ALLOWED) {
        addCardRow(card, explainRefusal(strings, preview->click.refusal), colours->warning);
        return;
    }
    addWalkResults(card, stage);
    if (!isEmpty(&preview->walkForecast) && !isEmpty(&preview->forecast)) {
        addCardRow(card, phrase(strings, "forecast.then"), colours->dim);
    }
    addResults(card, stage, &preview->forecast, NO_ENTITY);
    addIntentChanges(card, stage);
    addCardIconRow(card, stage->style->icons.use, colours->accent,
                   SAY(strings,
                       stage->hud->cursor.byKeys ? "forecast.press_use"
                       : stage->hud->cursor.tapped
                           ? "touch.use_again"
                           : keyForDevice(stage->engine, "forecast.click_use").text,
                       TEXT_ARG("confirm", promptFor(stage->engine, ACTION_CONFIRM).text))
                       .text,
                   colours->accent);
}

void describeForecast(Card *card, const StageView *stage)
{
    const Preview *preview = &stage->player->preview;
    if (preview->aiming) {
        describeAim(card, stage);
    } else if (preview->usesObject) {
        describeUse(card, stage);
    } else {
        beginCard(card, phrase(&stage->engine->strings, "forecast.move"),
                  paletteOf(stage->engine)->move);
        bool goesOn = preview->stops.count > previewedMovesLeft(preview);
        addResults(card, stage, &preview->forecast, NO_ENTITY);
        addIntentChanges(card, stage);
        if (goesOn && card->rowCount > 0) {
            addCardRow(card, phrase(&stage->engine->strings, "forecast.this_turn"),
                       paletteOf(stage->engine)->dim);
        }
        card->title = card->rowCount > 0 ? card->title : (Line){""};
    }
}

static Line describeReasons(const Strings *strings, const Plan *plan)
{
    Line line = {""};
    for (int i = 0; i < plan->reasonCount; i++) {
        const Reason *reason = &plan->reasons[i];
        line = joinWith(
            strings, "join.clauses", line.text,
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
        line =
            joinWith(strings, "join.list", line.text,
                     step->kind == COMMAND_CAST
                         ? translate(strings, step->ability->name)
                         : phrase(strings, step->kind == COMMAND_MOVE || step->kind == COMMAND_PLACE
                                               ? "thinking.move"
                                           : step->kind == COMMAND_USE ? "plan.use"
                                                                       : "thinking.wait"));
    }
    return line;
}

void describeThinking(Card *card, const StageView *stage)
{
    const Decision *decision = stage->decision;
    const Strings *strings = &stage->engine->strings;
    const Palette *colours = paletteOf(stage->engine);
    beginCard(card, nameIn(stage, stage->shown, stage->activeUnit), colours->accent);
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
