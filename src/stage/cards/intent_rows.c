#include "stage/cards/intent_rows.h"

#include <string.h>

#include "stage/cards/describe.h"

/* Past these, victims are only counted, and answers are left out. */
enum { MAX_NAMED_VICTIMS = 4, MAX_ANSWERED_INTENTS = 1 };

static const char *const KIND_KEYS[] = {
    [INTENT_LOCKED] = "locked", [INTENT_AIMED] = "aimed", [INTENT_GROUND] = "ground"};

const char *intentIcon(const Style *style, Intent kind)
{
    const char *const icons[] = {[INTENT_LOCKED] = style->icons.locked,
                                 [INTENT_AIMED] = style->icons.aimed,
                                 [INTENT_GROUND] = style->icons.ground};
    return icons[kind];
}

const char *nameIntentKind(const Strings *strings, Intent kind)
{
    return phraseIn(strings, "intent_name", KIND_KEYS[kind]);
}

const char *describeIntentKind(const Strings *strings, Intent kind)
{
    return kind == INTENT_NONE ? "" : phraseIn(strings, "intent_kind", KIND_KEYS[kind]);
}

/* It may also be one that arrives before the intents have all landed. NULL if it is not known. */
static const EntityType *typeOf(const StageView *stage, EntityId id)
{
    const EventList *events = &stage->intents->turn.events;
    for (int i = 0, next = stage->shown->entities.count; i < events->count && next <= id; i++) {
        if (events->items[i].kind == EVENT_SPAWN && next++ == id) {
            return events->items[i].spawn.type;
        }
    }
    return shownTypeOf(stage->shown, id);
}

static const char *nameOf(const StageView *stage, EntityId id)
{
    return typeOf(stage, id) ? translate(&stage->engine->strings, typeOf(stage, id)->name) : "";
}

static bool isKnownUnit(const StageView *stage, EntityId id)
{
    return typeOf(stage, id) && typeOf(stage, id)->kind == KIND_UNIT;
}

/* "Red ghost's Spit". */
static Line nameIntent(const StageView *stage, const ShownIntent *intent)
{
    const Strings *strings = &stage->engine->strings;
    const DelayedCast *cast = &intent->forecast->cast;
    const char *spell = translate(strings, cast->ability->name);
    return hasHiddenCaster(intent) ? formatLine("%s", phrase(strings, "intent.unseen"))
           : shownTypeOf(stage->shown, cast->caster)
               ? SAY(strings, "intent.named", TEXT_ARG("name", nameOf(stage, cast->caster)),
                     TEXT_ARG("spell", spell))
               : formatLine("%s", spell);
}

/* A list that is joined by commas, with "and" before its last item. */
typedef struct WordList {
    const char *comma, *conjunction; /* the keys of their lines */
    Line start, last;
} WordList;

static void addToList(WordList *list, const Strings *strings, Line item)
{
    list->start = joinWith(strings, list->comma, list->start.text, list->last.text);
    list->last = item;
}

static Line joinList(const WordList *list, const Strings *strings)
{
    return joinWith(strings, list->conjunction, list->start.text, list->last.text);
}

/* The units of that type that die, among the first `end` of the forecast. */
static int countKilled(const StageView *stage, const Forecast *effects, const EntityType *type,
                       int end)
{
    int count = 0;
    for (int i = 0; i < end; i++) {
        const EntityType *other = typeOf(stage, effects->units.items[i].entity);
        count +=
            effects->units.items[i].deathOdds > 0 && other && strcmp(other->name, type->name) == 0;
    }
    return count;
}

static void listKilled(WordList *list, const StageView *stage, const Forecast *effects)
{
    const Strings *strings = &stage->engine->strings;
    WordList names = {.comma = "join.list", .conjunction = "join.and"};
    for (int i = 0; i < effects->units.count; i++) {
        EntityId id = effects->units.items[i].entity;
        const EntityType *type = typeOf(stage, id);
        if (effects->units.items[i].deathOdds > 0 && isKnownUnit(stage, id) &&
            countKilled(stage, effects, type, i) == 0) {
            int count = countKilled(stage, effects, type, effects->units.count);
            addToList(&names, strings,
                      SAY(strings, "intent.several", NUMBER_ARG("count", count),
                          TEXT_ARG("name", nameOf(stage, id))));
        }
    }
    if (*names.last.text) {
        addToList(list, strings,
                  SAY(strings, "intent.kills", TEXT_ARG("name", joinList(&names, strings).text)));
    }
}

static bool isWounded(const StageView *stage, const UnitForecast *harm)
{
    return isHarmed(harm) && harm->deathOdds == 0 && isKnownUnit(stage, harm->entity);
}

/* Names those who take the same damage as `harm`, together. Empty unless it is the first of them.
 */
static Line describeHarm(const StageView *stage, const ShownIntent *intent,
                         const UnitForecast *harm)
{
    const Strings *strings = &stage->engine->strings;
    const Forecast *effects = &intent->forecast->effects;
    WordList names = {.comma = "join.list", .conjunction = "join.and"};
    int count = 0;
    for (int i = 0; i < effects->units.count; i++) {
        const UnitForecast *other = &effects->units.items[i];
        if (!isWounded(stage, other) || other->damage.high != harm->damage.high) {
            continue;
        }
        if (other < harm) {
            return (Line){""};
        }
        if (count++ < MAX_NAMED_VICTIMS) {
            addToList(&names, strings, formatLine("%s", nameOf(stage, other->entity)));
        }
    }
    if (count > MAX_NAMED_VICTIMS) {
        addToList(&names, strings,
                  SAY(strings, "intent.others", NUMBER_ARG("count", count - MAX_NAMED_VICTIMS)));
    }
    const char *key = harm->damage.high == 0                       ? "intent.hits_shield"
                      : intent->forecast->result == UNMARK_COVERED ? "intent.grazes"
                                                                   : "intent.hits";
    return SAY(strings, key, TEXT_ARG("name", joinList(&names, strings).text),
               NUMBER_ARG("count", harm->damage.high));
}

static void listVictims(WordList *list, const StageView *stage, const ShownIntent *intent)
{
    const Forecast *effects = &intent->forecast->effects;
    for (int i = 0; i < effects->units.count; i++) {
        const UnitForecast *harm = &effects->units.items[i];
        Line text = isWounded(stage, harm) ? describeHarm(stage, intent, harm) : (Line){""};
        if (*text.text) {
            addToList(list, &stage->engine->strings, text);
        }
    }
}

static void listHealed(WordList *list, const StageView *stage, const Forecast *effects)
{
    const Strings *strings = &stage->engine->strings;
    for (int i = 0, named = 0; i < effects->units.count && named < MAX_NAMED_VICTIMS; i++) {
        const UnitForecast *change = &effects->units.items[i];
        if (change->healing.high > 0 && change->deathOdds == 0 &&
            isKnownUnit(stage, change->entity)) {
            named++;
            addToList(list, strings,
                      SAY(strings, "intent.heals", NUMBER_ARG("count", change->healing.high),
                          TEXT_ARG("name", nameOf(stage, change->entity))));
        }
    }
}

static void listOtherEffects(WordList *list, const StageView *stage, const Forecast *effects)
{
    const Strings *strings = &stage->engine->strings;
    for (int i = 0, named = 0; i < effects->units.count && named < MAX_NAMED_VICTIMS; i++) {
        const UnitForecast *change = &effects->units.items[i];
        const EntityType *type = shownTypeOf(stage->shown, change->entity);
        bool breaks = type && type->kind == KIND_OBJECT && !type->flat && change->deathOdds > 0;
        bool gains = type && change->statusCount > 0 && change->deathOdds == 0;
        if (breaks && countKilled(stage, effects, type, i) > 0) {
            continue;
        }
        int broken = breaks ? countKilled(stage, effects, type, effects->units.count) : 0;
        if (broken > 1) {
            named++;
            addToList(list, strings,
                      SAY(strings, "intent.breaks_several", NUMBER_ARG("count", broken),
                          TEXT_ARG("name", nameOf(stage, change->entity))));
        } else if (breaks || gains) {
            named++;
            addToList(list, strings,
                      SAY(strings, breaks ? "intent.breaks" : "intent.gives",
                          TEXT_ARG("name", nameOf(stage, change->entity)),
                          TEXT_ARG("status",
                                   gains ? translate(strings, change->statuses[0]->name) : "")));
        }
    }
    for (int i = 0; i < minInt(effects->spawns.count, MAX_NAMED_VICTIMS); i++) {
        const SpawnForecast *spawn = &effects->spawns.items[i];
        if (!isOnlyScenery(spawn->type)) {
            addToList(list, strings,
                      SAY(strings,
                          spawn->type->kind == KIND_UNIT ? "intent.brings" : "intent.leaves",
                          NUMBER_ARG("count", spawn->count.high),
                          TEXT_ARG("name", translate(strings, spawn->type->name))));
        }
    }
    if (effects->ground.count > 0) {
        addToList(
            list, strings,
            SAY(strings, "intent.changes_ground", NUMBER_ARG("count", effects->ground.count),
                TEXT_ARG("name", translate(strings, effects->ground.items[0].terrain->name))));
    }
}

/* "hits Andy for 4 and kills Green ghost". */
static Line describeOutcome(const StageView *stage, const ShownIntent *intent)
{
    const Strings *strings = &stage->engine->strings;
    const IntentForecast *forecast = intent->forecast;
    if (isStopped(intent)) {
        bool cancelled = forecast->result == UNMARK_CANCELLED;
        return formatLine("%s", phrase(strings, cancelled ? "intent.cancelled" : "intent.blocked"));
    }
    if (intent->isOverkill) {
        return SAY(strings, "intent.overkill",
                   TEXT_ARG("name", nameOf(stage, forecast->cast.target)));
    }
    if (forecast->order == 0) {
        return SAY(strings, "intent.later",
                   NUMBER_ARG("count", roundsUntil(stage->shown, forecast->cast.turn)));
    }
    WordList list = {.comma = "join.clauses", .conjunction = "join.both"};
    listKilled(&list, stage, &forecast->effects);
    listVictims(&list, stage, intent);
    listHealed(&list, stage, &forecast->effects);
    if (!*list.last.text && findDamage(forecast->cast.ability) &&
        forecast->effects.spawns.count == 0) {
        bool covered = forecast->result == UNMARK_COVERED;
        list.last = formatLine("%s", phrase(strings, covered ? "intent.covered" : "intent.misses"));
    }
    listOtherEffects(&list, stage, &forecast->effects);
    return *list.last.text ? joinList(&list, strings)
                           : formatLine("%s", phrase(strings, "intent.misses"));
}

static bool harmsFriend(const StageView *stage, const ShownIntent *intent)
{
    const Forecast *effects = &intent->forecast->effects;
    bool harms = intent->isOverkill;
    for (int i = 0; i < effects->units.count; i++) {
        const UnitForecast *harm = &effects->units.items[i];
        harms |= isHarmed(harm) && shownTypeOf(stage->shown, harm->entity) &&
                 isAllyOf(stage->shown, entityOf(stage->shown, harm->entity), stage->homeSide);
    }
    return harms;
}

/* `key` joins its name and its outcome. */
static void addOutcomeRow(Card *card, const StageView *stage, const ShownIntent *intent,
                          const char *name, const char *key, Colour harmless)
{
    const Strings *strings = &stage->engine->strings;
    const Palette *colours = paletteOf(stage->engine);
    const IntentForecast *forecast = intent->forecast;
    Line text = SAY(strings, key, TEXT_ARG("intent", name),
                    TEXT_ARG("outcome", describeOutcome(stage, intent).text));
    const char *icon = intentIcon(stage->style, forecast->cast.ability->intent);
    icon = hasHiddenCaster(intent) ? NULL : icon;
    if (forecast->order > 0) {
        text = SAY(strings, "intent.numbered", NUMBER_ARG("order", forecast->order),
                   TEXT_ARG("text", text.text));
    }
    Colour colour = harmsFriend(stage, intent) ? mixColours(colours->bad, WHITE, 0.3) : harmless;
    addCardIconRow(card, icon ? icon : stage->style->icons.alert, colour, text.text, colour);
}

/* One that a unit of the home side has, or NULL. */
static const Ability *findCancellingSpell(const StageView *stage)
{
    for (EntityId id = 0; id < stage->shown->entities.count; id++) {
        const Entity *unit = entityOf(stage->shown, id);
        for (int i = 0; isUnitOf(unit, stage->homeSide) && i < unit->type->abilities.count; i++) {
            if (findEffect(unit->type->abilities.items[i], EFFECT_CANCEL)) {
                return unit->type->abilities.items[i];
            }
        }
    }
    return NULL;
}

/* What can be done to its caster to stop it; empty if nothing can. */
static Line describeStopping(const StageView *stage, const Entity *caster)
{
    const Strings *strings = &stage->engine->strings;
    const Ability *spell = isUnit(caster) ? findCancellingSpell(stage) : NULL;
    bool isMortal = statOf(caster, STAT_HP) > 0 && !hasTrait(caster, TRAIT_INVULNERABLE);
    if (hasTrait(caster, TRAIT_BOSS)) {
        return formatLine("%s", phrase(strings, "answer.boss"));
    }
    return spell ? SAY(strings, isMortal ? "answer.kill_or_cancel" : "answer.cancel",
                       TEXT_ARG("spell", translate(strings, spell->name)))
                 : formatLine("%s", isMortal ? phrase(strings, "answer.kill") : "");
}

static const char *keyOfAnswer(const ShownIntent *intent)
{
    const Ability *ability = intent->forecast->cast.ability;
    if (ability->intent == INTENT_LOCKED) {
        return ability->throughWalls ? "answer.locked_through_walls" : "answer.locked";
    }
    if (ability->intent != INTENT_AIMED) {
        return isWave(intent) ? "answer.wave" : "answer.ground";
    }
    return ability->range > 0      ? "answer.aimed"
           : ability->area <= 1    ? "answer.around"
           : ability->throughWalls ? "answer.in_reach"
                                   : "answer.in_sight";
}

static void addAnswerRow(Card *card, const StageView *stage, const ShownIntent *intent)
{
    const Strings *strings = &stage->engine->strings;
    const DelayedCast *cast = &intent->forecast->cast;
    if (hasHiddenCaster(intent) || isStopped(intent) ||
        (cast->side != SIDE_NONE && areAllied(stage->shown->map, cast->side, stage->homeSide))) {
        return;
    }
    Line text = SAY(strings, keyOfAnswer(intent), NUMBER_ARG("count", cast->ability->area));
    if (shownTypeOf(stage->shown, cast->caster)) {
        Line stopping = describeStopping(stage, entityOf(stage->shown, cast->caster));
        text = joinWith(strings, "join.sentences", text.text, stopping.text);
    }
    addCardRow(card, text.text, paletteOf(stage->engine)->dim);
}

/* What deals the damage, if that is not the intent itself: "Green ghost's Explosion". */
static Line nameCause(const StageView *stage, const DamageEvent *damage)
{
    const Strings *strings = &stage->engine->strings;
    const char *source = nameOf(stage, damage->source);
    const char *means = translate(strings, damage->status    ? damage->status->name
                                           : damage->ability ? damage->ability->name
                                                             : NULL);
    return *source && *means
               ? SAY(strings, "intent.named", TEXT_ARG("name", source), TEXT_ARG("spell", means))
               : formatLine("%s%s", source, means);
}

/* True if the event is an intent's own damage, or follows from one that may not be named. */
static bool isExplained(const ShownIntents *intents, int number)
{
    const DamageEvent *damage = &intents->turn.events.items[number].damage;
    for (int i = 0; i < intents->list.count; i++) {
        const IntentForecast *forecast = intents->list.items[i].forecast;
        if (number >= forecast->firstEvent && number < forecast->endEvent) {
            return damage->source == forecast->cast.caster &&
                   (damage->ability == forecast->cast.ability ||
                    hasHiddenCaster(&intents->list.items[i]));
        }
    }
    return false;
}

/* The damage that is coming to the unit from explosions, triggers and statuses. */
static void addCauseRows(Card *card, const StageView *stage, EntityId unit)
{
    const TurnForecast *turn = &stage->intents->turn;
    for (int i = turn->firstEndEvent; i < turn->events.count; i++) {
        const Event *event = &turn->events.items[i];
        if (event->kind != EVENT_DAMAGE || event->entity != unit ||
            isExplained(stage->intents, i)) {
            continue;
        }
        Line cause = nameCause(stage, &event->damage);
        Colour colour = paletteOf(stage->engine)->warning;
        if (*cause.text) {
            addCardIconRow(card, stage->style->icons.trigger, colour,
                           SAY(&stage->engine->strings, "intent.cause",
                               NUMBER_ARG("count", event->damage.amount),
                               TEXT_ARG("name", cause.text))
                               .text,
                           colour);
        }
    }
}

void addIntentRows(Card *card, const StageView *stage, Point tile)
{
    const ShownIntents *intents = stage->intents;
    EntityId unit = unitAt(stage->shown, tile);
    int count = 0;
    for (int i = 0; i < intents->list.count; i++) {
        count += concernsTile(stage, &intents->list.items[i], tile);
    }
    for (int i = 0; i < intents->list.count; i++) {
        const ShownIntent *intent = &intents->list.items[i];
        if (!concernsTile(stage, intent, tile)) {
            continue;
        }
        addOutcomeRow(card, stage, intent, nameIntent(stage, intent).text, "intent.now",
                      paletteOf(stage->engine)->accent);
        bool onEnemy = unit != NO_ENTITY &&
                       isEnemyOf(stage->shown, entityOf(stage->shown, unit), stage->homeSide);
        if (onEnemy ? intent->forecast->cast.caster == unit : count <= MAX_ANSWERED_INTENTS) {
            addAnswerRow(card, stage, intent);
        }
    }
    if (unit != NO_ENTITY) {
        addCauseRows(card, stage, unit);
    }
}

void summariseIntentRows(Card *card, const StageView *stage, EntityId unit)
{
    const ShownIntents *intents = stage->intents;
    for (int i = 0; i < intents->list.count; i++) {
        const ShownIntent *intent = &intents->list.items[i];
        const DelayedCast *cast = &intent->forecast->cast;
        if (cast->caster == unit && !hasHiddenCaster(intent)) {
            addOutcomeRow(card, stage, intent,
                          translate(&stage->engine->strings, cast->ability->name), "intent.now",
                          paletteOf(stage->engine)->accent);
        }
    }
}

static void addDamageChange(Card *card, const StageView *stage, const ShownIntents *after)
{
    const Palette *colours = paletteOf(stage->engine);
    int now = damageComingTo(&stage->intents->turn, stage->homeSide);
    TurnLoss loss = lossByTurnEnd(stage, after);
    int then = loss.damage;
    if (then != now) {
        Colour colour =
            then < now && loss.falls == 0 && !loss.losesBattle ? colours->good : colours->bad;
        addCardIconRow(card, stage->style->icons.heart, colour,
                       SAY(&stage->engine->strings, "intent.damage_change", NUMBER_ARG("now", now),
                           NUMBER_ARG("count", then))
                           .text,
                       colour);
    }
}

void addIntentChanges(Card *card, const StageView *stage)
{
    const Preview *preview = &stage->player->preview;
    const ShownIntents *after = intentsOnShow(stage);
    StageView previewed = *stage;
    previewed.intents = after;
    bool needsHeading =
        preview->aiming && preview->chance.total < 100 && !landsLater(preview->aim.ability);
    for (int i = 0; i < after->list.count && after != stage->intents; i++) {
        const ShownIntent *intent = &after->list.items[i];
        const ShownIntent *present = intentAsItIs(stage, intent);
        if (!present || (harmsAlike(present, intent) && isStopped(present) == isStopped(intent))) {
            continue;
        }
        if (needsHeading) {
            addCardRow(card, phrase(&stage->engine->strings, "intent.likeliest"),
                       paletteOf(stage->engine)->dim);
            needsHeading = false;
        }
        /* Whether a hidden attacker could still reach its target is not known. */
        bool unsure = hasHiddenCaster(intent) &&
                      intent->forecast->cast.ability->intent == INTENT_LOCKED &&
                      harmsFriend(&previewed, intent);
        addOutcomeRow(card, &previewed, intent, nameIntent(&previewed, intent).text,
                      unsure ? "intent.at_worst" : "intent.then", paletteOf(stage->engine)->good);
    }
    addDamageChange(card, stage, after);
}
