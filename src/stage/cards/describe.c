#include "stage/cards/describe.h"

#include <assert.h>

#define DOT NO_BREAK_SPACE "\xc2\xb7 "
#define EN_DASH "\xe2\x80\x93"
#define MINUS "\xe2\x88\x92"

#define X(kind, name, ...) [kind] = "effect." name,
static const char *const EFFECT_LINES[] = {EFFECT_KINDS(X)};
#undef X

enum { PERMANENT_ROUNDS = 30 }; /* rounds */

void appendPart(Line *line, Line part)
{
    appendText(line, *line->text && *part.text ? DOT : "");
    /* A line should not break between "Range" and its number. */
    const char *space = strrchr(part.text, ' ');
    if (space && strpbrk(part.text, "0123456789")) {
        appendBytes(line, part.text, (size_t)(space - part.text));
        appendText(line, formatLine(NO_BREAK_SPACE "%s", space + 1).text);
    } else {
        appendText(line, part.text);
    }
}

Line signedNumber(int number)
{
    return formatLine("%s%d", number < 0 ? MINUS : "+", abs(number));
}

Line describeRange(Range range)
{
    return range.low == range.high ? formatLine("%d", range.low)
                                   : formatLine("%d" EN_DASH "%d", range.low, range.high);
}

/* Each of these adds nothing for 0. */
static void appendCount(Line *line, const Strings *strings, const char *key, int count)
{
    if (count != 0) {
        appendPart(line, SAY(strings, key, NUMBER_ARG("count", count)));
    }
}

static void appendChange(Line *line, const Strings *strings, const char *key, int change)
{
    if (change != 0) {
        appendPart(line, SAY(strings, key, TEXT_ARG("change", signedNumber(change).text)));
    }
}

static Line describeStatus(const Strings *strings, const Status *status, int absorb, int rounds)
{
    Line parts = {""};
    appendCount(&parts, strings, "stat.burn", status->damage);
    appendCount(&parts, strings, "stat.absorb", absorb);
    appendChange(&parts, strings, "stat.ap_change", status->ap);
    appendChange(&parts, strings, "stat.move_change", status->move);
    appendChange(&parts, strings, "stat.accuracy_change", status->accuracy);
    appendChange(&parts, strings, "stat.defence_change", status->defence);
    appendCount(&parts, strings, "stat.rounds", rounds < PERMANENT_ROUNDS ? rounds : 0);
    return SAY(strings, *parts.text ? "stat.named" : "effect.status",
               TEXT_ARG("name", translate(strings, status->name)), TEXT_ARG("details", parts.text));
}

static Line describeEffects(const Strings *strings, const Ability *ability)
{
    Line line = {""};
    for (int i = 0; i < ability->effects.count; i++) {
        const Effect *effect = &ability->effects.items[i];
        const Status *status = effect->status;
        Line name =
            status ? describeStatus(strings, status, status->absorb, status->rounds)
                   : formatLine("%s", translate(strings, effect->type ? effect->type->name : NULL));
        appendPart(&line, SAY(strings, EFFECT_LINES[effect->kind],
                              TEXT_ARG("amount", describeRange(effect->amount).text),
                              TEXT_ARG("name", name.text)));
    }
    return line;
}

static Line describeReach(const Strings *strings, const Ability *ability)
{
    Line line = {""};
    if (ability->range > 0) {
        Range range = {ability->minRange > 1 ? ability->minRange : ability->range, ability->range};
        appendPart(&line,
                   SAY(strings, "stat.range", TEXT_ARG("amount", describeRange(range).text)));
    }
    appendCount(&line, strings, "stat.area", ability->area);
    appendCount(&line, strings, "stat.delay", ability->delay);
    return line;
}

void describeAbility(Card *card, const Engine *engine, const Ability *ability)
{
    const Strings *strings = &engine->strings;
    const Palette *colours = paletteOf(engine);
    beginCard(card, translate(strings, ability->name), ability->colour);
    addCardRow(card, translate(strings, ability->help), colours->dim);
    addCardRow(card, describeEffects(strings, ability).text, colours->text);

    Line aim = describeReach(strings, ability);
    appendCount(&aim, strings, "stat.accuracy", ability->accuracy);
    appendCount(&aim, strings, "stat.falloff", ability->accuracy > 0 ? ability->falloff : 0);
    addCardRow(card, aim.text, colours->text);

    Line cost = {""};
    appendCount(&cost, strings, ability->endsTurn ? "stat.all_actions" : "stat.actions",
                ability->cost);
    appendCount(&cost, strings, "stat.ammo", ability->ammo);
    appendCount(&cost, strings, "stat.cooldown", ability->cooldown);
    addCardRow(card, cost.text, colours->accent);
}

void describeTerrain(Card *card, const Engine *engine, const Terrain *terrain)
{
    const Strings *strings = &engine->strings;
    const Palette *colours = paletteOf(engine);
    beginCard(card, translate(strings, terrain->name), colours->border);
    addCardRow(card, translate(strings, terrain->help), colours->dim);
    Line numbers = {""};
    appendChange(&numbers, strings, "stat.cover", -terrain->cover);
    appendCount(&numbers, strings, "stat.cost", terrain->cost == STRAIGHT_COST ? 0 : terrain->cost);
    appendCount(&numbers, strings, "stat.scorch", terrain->damage);
    addCardRow(card, numbers.text, colours->text);
}

bool usesAmmo(const EntityType *type)
{
    for (int i = 0; i < type->abilities.count; i++) {
        if (type->abilities.items[i]->ammo > 0) {
            return true;
        }
    }
    return false;
}

static void addAbilityRow(Card *card, const Engine *engine, const Ability *ability,
                          const char *name)
{
    const Strings *strings = &engine->strings;
    Line details = describeEffects(strings, ability);
    appendPart(&details, describeReach(strings, ability));
    addCardIconRow(
        card, ability->icon, ability->colour,
        SAY(strings, "stat.named", TEXT_ARG("name", name), TEXT_ARG("details", details.text)).text,
        paletteOf(engine)->text);
}

static void addAbilityRows(Card *card, const Engine *engine, const EntityType *type)
{
    const Strings *strings = &engine->strings;
    if (type->onDeath) {
        addAbilityRow(card, engine, type->onDeath, phrase(strings, "stat.on_death"));
    }
    if (type->onPickup) {
        addCardRow(card, describeEffects(strings, type->onPickup).text, paletteOf(engine)->good);
    }
    for (int i = 0; i < type->abilities.count; i++) {
        addAbilityRow(card, engine, type->abilities.items[i],
                      translate(strings, type->abilities.items[i]->name));
    }
}

static void addBasics(Card *card, const Engine *engine, const EntityType *type, const Entity *unit,
                      bool inSight)
{
    const Strings *strings = &engine->strings;
    const Palette *colours = paletteOf(engine);
    Colour side = unit->side == SIDE_WIZARDS  ? colours->wizards
                  : unit->side == SIDE_GHOSTS ? colours->ghosts
                                              : colours->border;
    beginCard(card, translate(strings, type->name), side);
    addCardRow(card, translate(strings, type->help), colours->dim);
    Line numbers = {""};
    if (inSight && (type->kind == KIND_UNIT || type->hp > 1)) {
        numbers =
            SAY(strings, "stat.hp", NUMBER_ARG("count", unit->hp), NUMBER_ARG("most", type->hp));
    }
    if (type->kind == KIND_UNIT) {
        appendCount(&numbers, strings, "stat.actions", actionsPerTurn(unit));
        appendCount(&numbers, strings, "stat.move", moveRange(unit));
        appendCount(&numbers, strings, "stat.ammo", usesAmmo(type) ? unit->ammo : 0);
    }
    addCardRow(card, numbers.text, colours->accent);
}

void describeType(Card *card, const Engine *engine, const EntityType *type)
{
    Entity fresh = newEntity(type, (Point){0, 0}, type->side);
    addBasics(card, engine, type, &fresh, true);
    addAbilityRows(card, engine, type);
}

void describeEntity(Card *card, const StageView *stage, EntityId id)
{
    const Entity *entity = entityOf(stage->shown, id);
    const EntityType *type = typeKnownTo(stage->shown, stage->viewer, id);
    assert(type);
    addBasics(card, stage->engine, type, entity, isEntitySeenBy(stage->shown, stage->viewer, id));
    for (int i = 0; i < MAX_STATUSES; i++) {
        const ActiveStatus *active = &entity->statuses[i];
        if (active->status) {
            Line line = describeStatus(&stage->engine->strings, active->status, active->absorb,
                                       roundsUntil(stage->shown, active->until));
            addCardIconRow(card, active->status->icon, active->status->colour, line.text,
                           active->status->colour);
        }
    }
    addAbilityRows(card, stage->engine, type);
}

static const char *const REFUSAL_NAMES[] = {
    [ALLOWED] = "none",
    [REFUSED_BATTLE_OVER] = "over",
    [REFUSED_NOT_YOURS] = "not_yours",
    [REFUSED_NO_ACTIONS] = "no_actions",
    [REFUSED_NO_PATH] = "no_way",
    [REFUSED_UNKNOWN_ABILITY] = "unknown",
    [REFUSED_NO_AMMO] = "no_ammo",
    [REFUSED_ON_COOLDOWN] = "cooling",
    [REFUSED_AT_LIMIT] = "at_limit",
    [REFUSED_WRONG_TARGET] = "wrong_target",
    [REFUSED_TOO_FAR] = "too_far",
    [REFUSED_TOO_CLOSE] = "too_close",
    [REFUSED_NO_LINE] = "no_line",
    [REFUSED_IMMOVABLE] = "immovable",
};
_Static_assert(COUNT_OF(REFUSAL_NAMES) == REFUSAL_COUNT, "each refusal needs a name");

const char *explainRefusal(const Strings *strings, Refusal refusal)
{
    return phraseIn(strings, "refusal", REFUSAL_NAMES[refusal]);
}
