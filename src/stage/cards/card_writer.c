#include "stage/cards/card_writer.h"

#include "rules/state/script.h"
#include "stage/cards/intent_rows.h"

/* A row is continued on another past this many bytes, well before a Line would cut it short. */
enum { LONGEST_ROW = 400 };

static void addStatusRules(CardWriter *writer, const Status *status);

CardWriter startCard(Card *card, const Engine *engine, const Map *map, const char *name,
                     const char *help, Colour border)
{
    const Strings *strings = &engine->strings;
    beginCard(card, translate(strings, name), border);
    addCardRow(card, translate(strings, help), paletteOf(engine)->text);
    return (CardWriter){card, strings, paletteOf(engine), &engine->content->style.icons,
                        .wording = {strings, engine->content, map}};
}

Line joinName(const CardWriter *writer, const char *name, const char *details)
{
    return *name && *details ? SAY(writer->strings, "stat.named", TEXT_ARG("name", name),
                                   TEXT_ARG("details", details))
                             : formatLine("%s%s", name, details);
}

static bool isTooLongWith(const Line *row, const Line *more)
{
    return strlen(row->text) + strlen(more->text) > LONGEST_ROW;
}

/* Explains the statuses and relics that the effects give. */
static void addGivenStatusRules(CardWriter *writer, EffectList effects)
{
    for (int i = 0; i < effects.count; i++) {
        if (effects.items[i].status && effects.items[i].kind != EFFECT_DISPEL) {
            addStatusRules(writer, effects.items[i].status);
        }
    }
}

static Line withRowName(CardWriter *writer, Line text)
{
    Line row = formatLine("%s", writer->rowName ? writer->rowName : "");
    writer->rowName = NULL;
    appendPart(&row, text);
    return row;
}

/* `status` is the one that carries it, or NULL. */
static void addTriggerRows(CardWriter *writer, const Trigger *trigger, Carrier carrier,
                           const Status *status, bool hasHelp)
{
    if (hasHelp && !isPlainTrigger(&writer->wording, trigger)) {
        return;
    }
    const char *joint = "join.actions";
    const char *icon = status && status->icon ? status->icon : writer->icons->trigger;
    Colour tint = status ? status->colour : writer->colours->accent;
    Line row = withRowName(writer, describeOccurrence(&writer->wording, trigger, carrier));
    for (int i = 0; i < trigger->actions.count; i++) {
        if (hasHelp && !isPlainEffect(&writer->wording, &trigger->actions.items[i], false)) {
            continue;
        }
        Line action =
            describeAction(&writer->wording, trigger, carrier, &trigger->actions.items[i]);
        if (isTooLongWith(&row, &action)) {
            addCardIconRow(writer->card, icon, tint, row.text, writer->colours->text);
            row = SAY(writer->strings, "card.continued", TEXT_ARG("text", action.text));
        } else {
            row = joinWith(writer->strings, joint, row.text, action.text);
        }
        joint = "join.then";
    }
    addCardIconRow(writer->card, icon, tint,
                   SAY(writer->strings, "card.sentence", TEXT_ARG("text", row.text)).text,
                   writer->colours->text);
}

void addRuleRows(CardWriter *writer, const Features *features, Carrier carrier,
                 const Status *status, const char *help)
{
    if (help && writer->isShort) {
        return;
    }
    for (int i = 0; i < features->triggers.count; i++) {
        addTriggerRows(writer, &features->triggers.items[i], carrier, status, help);
    }
    for (int i = 0; i < features->auras.count; i++) {
        const Aura *aura = &features->auras.items[i];
        addCardIconRow(writer->card, writer->icons->aura, aura->status->colour,
                       withRowName(writer, describeAura(&writer->wording, aura, carrier)).text,
                       writer->colours->text);
    }
    for (int i = 0; i < features->triggers.count; i++) {
        addGivenStatusRules(writer, features->triggers.items[i].actions);
    }
    for (int i = 0; i < features->auras.count; i++) {
        addStatusRules(writer, features->auras.items[i].status);
    }
}

bool noteExplained(CardWriter *writer, const Status *status)
{
    for (int i = 0; i < writer->explainedCount; i++) {
        if (writer->explained[i] == status) {
            return false;
        }
    }
    if (writer->explainedCount == COUNT_OF(writer->explained)) {
        return false;
    }
    writer->explained[writer->explainedCount++] = status;
    return true;
}

bool hasRules(const Features *features)
{
    return features->triggers.count + features->auras.count > 0;
}

/* For a status that the card has mentioned, and that has triggers or auras: its help, or else
 * those, after its name. */
static void addStatusRules(CardWriter *writer, const Status *status)
{
    if (!hasRules(&status->features) || !noteExplained(writer, status)) {
        return;
    }
    const char *name = translate(writer->strings, status->name);
    if (status->help) {
        addCardIconRow(writer->card, status->icon ? status->icon : writer->icons->trigger,
                       status->colour,
                       joinName(writer, name, translate(writer->strings, status->help)).text,
                       writer->colours->text);
    } else {
        writer->rowName = name;
        addRuleRows(writer, &status->features, CARRIER_STATUS, status, NULL);
    }
}

/* True for a status that has no numbers and is gone within the round. It only carries out the rest
 * of the spell that gives it. */
static bool isPassingStatus(const CardWriter *writer, const Effect *effect)
{
    const Status *status = effect->kind == EFFECT_STATUS ? effect->status : NULL;
    return status && status->help && status->features.triggers.count > 0 && effect->rounds <= 1 &&
           status->rounds == 1 && status->features.triggers.items[0].times == 1 &&
           !*describeStatusDetails(&writer->wording, status, status->absorb, 0).text;
}

/* A spell that is named after a harmful status is described by its own help and that damage. */
static bool isNamesake(const Ability *ability, const Status *status)
{
    return status && status->help && status->damage > 0 && strcmp(status->name, ability->name) == 0;
}

void addSpellStatusRules(CardWriter *writer, const Ability *ability)
{
    for (int i = 0; i < ability->effects.count; i++) {
        const Effect *effect = &ability->effects.items[i];
        bool isInHelp = ability->help &&
                        (isPassingStatus(writer, effect) || isNamesake(ability, effect->status));
        if (!isInHelp) {
            addGivenStatusRules(writer,
                                (EffectList){.items = &ability->effects.items[i], .count = 1});
        }
    }
}

/* The index from which two or more effects, up to the last, have the same condition; otherwise the
 * number of effects. */
static int findSharedCondition(EffectList effects)
{
    int first = effects.count;
    const Script *last = first > 0 ? effects.items[first - 1].condition : NULL;
    while (last && first > 0 && effects.items[first - 1].condition &&
           strcmp(effects.items[first - 1].condition->source, last->source) == 0) {
        first--;
    }
    return effects.count - first >= 2 ? first : effects.count;
}

static bool isWorthListing(const CardWriter *writer, const Ability *ability, const Effect *effect)
{
    /* The player knows a spell that another casts only by what it does, which the help says. */
    bool namesPart = effect->kind == EFFECT_CAST || effect->kind == EFFECT_CARRY ||
                     isPassingStatus(writer, effect);
    return !ability->help || (!namesPart && isPlainEffect(&writer->wording, effect, true));
}

Line listSpellEffects(CardWriter *writer, const Ability *ability, const char *name,
                      const char *icon)
{
    Line details = {""};
    int shared = findSharedCondition(ability->effects);
    bool hasSaidCondition = false;
    for (int i = 0; i < ability->effects.count; i++) {
        Effect effect = ability->effects.items[i];
        if (!isWorthListing(writer, ability, &effect)) {
            continue;
        }
        Line condition = i >= shared && !hasSaidCondition
                             ? describeSpellCondition(&writer->wording, &effect)
                             : (Line){""};
        hasSaidCondition = i >= shared;
        effect.condition = i >= shared ? NULL : effect.condition;
        Line part = joinName(writer, condition.text,
                             describeSpellEffect(&writer->wording, ability, &effect).text);
        if (*details.text && isTooLongWith(&details, &part)) {
            addCardIconRow(writer->card, icon, ability->colour,
                           joinName(writer, name, details.text).text, writer->colours->text);
            details = (Line){""};
        }
        appendPart(&details, part);
    }
    return details;
}

void addAbilityRow(CardWriter *writer, const Ability *ability, const char *name, int range)
{
    Line details = listSpellEffects(writer, ability, name, ability->icon);
    appendPart(&details, describeReach(writer->strings, ability, range));
    if (ability->intent != INTENT_NONE) {
        appendPart(&details, formatLine("%s", nameIntentKind(writer->strings, ability->intent)));
    }
    addCardIconRow(writer->card, ability->icon, ability->colour,
                   joinName(writer, name, details.text).text, writer->colours->text);
}

void appendTags(Line *line, const Strings *strings, const Features *features)
{
    for (int i = 0; i < features->tags.count; i++) {
        appendPart(line,
                   capitalised(formatLine("%s", translate(strings, features->tags.items[i]))));
    }
}

void addDefenceRow(CardWriter *writer, const Features *features)
{
    Line defences = {""};
    appendDefences(&defences, &writer->wording, features);
    addCardIconRow(writer->card, writer->icons->cover, writer->colours->ammo, defences.text,
                   writer->colours->text);
}

Line describeGround(const Strings *strings, const Battle *battle, Point tile)
{
    Ground ground = groundAt(battle, tile);
    const Terrain *terrain = ground.terrain;
    Line numbers = {""};
    appendChange(&numbers, strings, "stat.cover", -terrain->cover);
    appendCount(&numbers, strings, "stat.cost",
                terrain->cost == STRAIGHT_COST || terrain->blocksMove ? 0 : terrain->cost);
    if (terrain->element && terrain->damage != 0) {
        appendPart(&numbers,
                   SAY(strings, "stat.scorch_element", NUMBER_ARG("count", terrain->damage),
                       TEXT_ARG("element", elementName(strings, terrain->element))));
    } else {
        appendCount(&numbers, strings, "stat.scorch", terrain->damage);
    }
    appendCount(&numbers, strings, "stat.swallows", terrain->swallows && !terrain->help);
    appendCount(&numbers, strings, "stat.slippery", terrain->slippery && !terrain->help);
    /* Ground that is only remembered may be past its time. */
    appendCount(&numbers, strings, "stat.rounds_left",
                ground.until > battle->turn ? roundsUntil(battle, ground.until) : 0);
    return numbers;
}
