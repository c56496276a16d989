#include "screens/run/run_words.h"

#include <assert.h>

#include "content/definitions/run_fields.h"
#include "run/state/squad.h"
#include "stage/cards/phrases.h"

const char *nameOfWizard(const RunPage *page, const RunWizard *wizard)
{
    return translate(page->strings, wizard->unit->name);
}

Line nameOfFamily(const RunPage *page, const char *family)
{
    Line key = formatLine("run_family.%s", family);
    const char *name = phrase(page->strings, key.text);
    bool isOwn = strcmp(name, key.text) != 0;
    return capitalised(formatLine("%s", isOwn ? name : translate(page->strings, family)));
}

Badge badgeOfAbility(const RunPage *page, const Ability *ability)
{
    return (Badge){ability->icon ? ability->icon : page->style->runSprites.spell,
                   opaque(ability->colour)};
}

Badge badgeOfRelic(const RunPage *page, const Relic *relic)
{
    const RunSprites *sprites = &page->style->runSprites;
    const char *usual = relic->source == RELIC_SCAR ? sprites->scar : sprites->relic;
    return (Badge){relic->status.icon ? relic->status.icon : usual, opaque(relic->status.colour)};
}

Badge badgeOfKind(const RunPage *page, OfferKind kind)
{
    const Style *style = page->style;
    const Badge badges[OFFER_KIND_COUNT] = {
        [OFFER_SPELL] = {style->runSprites.spell, page->colours->wizards},
        [OFFER_IMPROVEMENT] = {style->icons.upgrade, page->colours->good},
        [OFFER_RELIC] = {style->runSprites.relic, page->colours->accent},
        [OFFER_HEALING] = {style->icons.heart, page->colours->good},
        [OFFER_CURE] = {style->runSprites.scar, page->colours->good}};
    return badges[kind];
}

void addBadgeRow(Card *card, Badge badge, const char *text, Colour colour)
{
    addCardIconRow(card, badge.icon, badge.colour, text, colour);
}

void addNamedRow(const RunPage *page, Card *card, Badge badge, const char *name, const char *help)
{
    Line text = joinWith(page->strings, "join.actions", translate(page->strings, name),
                         translate(page->strings, help));
    addBadgeRow(card, badge, text.text, page->colours->text);
}

static Badge coinBadge(const RunPage *page)
{
    return (Badge){page->style->runSprites.coin, WHITE};
}

static Line wordCoins(const RunPage *page, int amount)
{
    return SAY(page->strings, amount < 0 ? "run_effect.lose_coins" : "run_effect.coins",
               NUMBER_ARG("count", abs(amount)));
}

static bool isHarmful(const RunEffect *effect)
{
    RunEffectKind kind = effect->kind;
    return effect->amount < 0 || kind == RUN_HURT || kind == RUN_LOSE_RELIC || kind == RUN_FORGET ||
           kind == RUN_SCAR || kind == RUN_AMBUSH ||
           (kind == RUN_NEXT_FIGHT && effect->relic->aiPick == 0); /* a curse, whoever holds it */
}

static Badge badgeOfEffect(const RunPage *page, const RunEffect *effect, Colour colour)
{
    const RunSprites *sprites = &page->style->runSprites;
    const Icons *icons = &page->style->icons;
    const char *const kinds[RUN_EFFECT_KIND_COUNT] = {
        [RUN_HEAL] = icons->heart,     [RUN_HURT] = icons->heart,      [RUN_LEARN] = sprites->spell,
        [RUN_FORGET] = sprites->spell, [RUN_IMPROVE] = icons->upgrade, [RUN_SCAR] = sprites->scar,
        [RUN_CURE] = sprites->scar,    [RUN_AMBUSH] = icons->skull};
    return effect->kind == RUN_COINS    ? coinBadge(page)
           : effect->relic              ? badgeOfRelic(page, effect->relic)
           : effect->kind == RUN_REWARD ? badgeOfKind(page, effect->reward)
           : kinds[effect->kind]        ? (Badge){kinds[effect->kind], colour}
                                        : (Badge){sprites->relic, colour};
}

/* Each kind's line is named after it, with an ending for the forms that it has. */
static Line wordEffect(const RunPage *page, const RunEffect *effect, const char *chosen)
{
    static const char *const WHO[] = {[WHO_ALL] = "run_who.all",
                                      [WHO_CHOSEN] = "run_who.random",
                                      [WHO_RANDOM] = "run_who.random",
                                      [WHO_WEAKEST] = "run_who.weakest"};
    const Strings *strings = page->strings;
    if (effect->kind == RUN_COINS) {
        return wordCoins(page, effect->amount);
    }
    if (effect->kind == RUN_REWARD) {
        return formatLine("%s", phraseIn(strings, "run_reward", OFFER_NAMES[effect->reward]));
    }
    const char *form = effect->relic    ? "_named"
                       : effect->family ? "_family"
                       : effect->elite  ? "_elite"
                                        : "";
    return SAY(
        strings, formatLine("run_effect.%s%s", RUN_EFFECT_NAMES[effect->kind], form).text,
        TEXT_ARG("who",
                 effect->who == WHO_CHOSEN && chosen ? chosen : phrase(strings, WHO[effect->who])),
        NUMBER_ARG("count", effect->amount),
        TEXT_ARG("name", translate(strings, effect->relic ? effect->relic->status.name : NULL)),
        TEXT_ARG("family", effect->family ? nameOfFamily(page, effect->family).text : ""));
}

static void addEffectRow(const RunPage *page, Card *card, const RunEffect *effect, Line text)
{
    Colour colour = isHarmful(effect) ? page->colours->bad : page->colours->good;
    addBadgeRow(card, badgeOfEffect(page, effect, colour), text.text, colour);
}

void addEffectRows(const RunPage *page, Card *card, RunEffects effects, const char *when)
{
    for (int i = 0; i < effects.count; i++) {
        Line text = wordEffect(page, &effects.items[i], NULL);
        addEffectRow(page, card, &effects.items[i],
                     SAY(page->strings, when, TEXT_ARG("effect", text.text)));
    }
}

void addOptionRows(const RunPage *page, Card *card, const EventOption *option)
{
    assert(option);
    const Strings *strings = page->strings;
    const char *chosen =
        option->wizard ? nameOfWizard(page, option->wizard) : phrase(strings, "run_who.chosen");
    if (option->price > 0) {
        addBadgeRow(card, coinBadge(page),
                    SAY(strings, "run_effect.price", NUMBER_ARG("count", option->price)).text,
                    page->colours->accent);
    }
    int total = 0;
    for (int i = 0; i < option->outcomes.count; i++) {
        total += option->outcomes.items[i].weight;
    }
    for (int i = 0; i < option->outcomes.count; i++) {
        const EventOutcome *outcome = &option->outcomes.items[i];
        if (option->outcomes.count > 1) {
            int percent = clampInt((200 * outcome->weight + total) / (2 * total), 1, 99);
            addCardRow(card, SAY(strings, "menu.percent", NUMBER_ARG("count", percent)).text,
                       page->colours->text);
        }
        for (int j = 0; j < outcome->effects.count; j++) {
            const RunEffect *effect = &outcome->effects.items[j];
            addEffectRow(page, card, effect, wordEffect(page, effect, chosen));
        }
        if (outcome->effects.count == 0) {
            addBadgeRow(card, (Badge){page->style->icons.next, page->colours->dim},
                        phrase(strings, "run_effect.nothing"), page->colours->dim);
        }
    }
}

static void addChangeRow(const RunPage *page, Card *card, const RunChange *change)
{
    static const struct {
        const char *key;
        bool harms;
    } KINDS[CHANGE_KIND_COUNT] = {
        [CHANGE_HEALTH] = {"health", false},     [CHANGE_GAINED_RELIC] = {"gained", false},
        [CHANGE_LOST_RELIC] = {"lost", true},    [CHANGE_LENT_RELIC] = {"lent", false},
        [CHANGE_LEARNT] = {"learnt", false},     [CHANGE_FORGOT] = {"forgot", true},
        [CHANGE_IMPROVED] = {"improved", false}, [CHANGE_SCARRED] = {"scarred", true},
        [CHANGE_CURED] = {"cured", false},       [CHANGE_FELL] = {"fell", true}};
    const Strings *strings = page->strings;
    const Icons *icons = &page->style->icons;
    Colour colour =
        KINDS[change->kind].harms || change->amount < 0 ? page->colours->bad : page->colours->good;
    if (change->kind == CHANGE_COINS) {
        addBadgeRow(card, coinBadge(page), wordCoins(page, change->amount).text, colour);
        return;
    }
    const Ability *ability =
        change->spell ? abilityOf((CarriedSpell){change->spell, change->kind == CHANGE_IMPROVED})
                      : NULL;
    const char *name = ability ? ability->name : change->relic ? change->relic->status.name : NULL;
    Line text =
        SAY(strings, formatLine("run_change.%s", KINDS[change->kind].key).text,
            TEXT_ARG("who", nameOfWizard(page, page->run->squad.items[change->member].wizard)),
            TEXT_ARG("name", translate(strings, name)), NUMBER_ARG("count", change->amount),
            TEXT_ARG("change", signedNumber(change->amount).text));
    addBadgeRow(card,
                ability ? badgeOfAbility(page, ability)
                : change->relic
                    ? badgeOfRelic(page, change->relic)
                    : (Badge){change->kind == CHANGE_FELL ? icons->skull : icons->heart, colour},
                text.text, colour);
}

void addChangeRows(const RunPage *page, Card *card, bool explained)
{
    for (int i = 0; i < page->run->changes.count; i++) {
        const RunChange *change = &page->run->changes.items[i];
        addChangeRow(page, card, change);
        if (explained && change->relic) {
            addCardRow(card, translate(page->strings, change->relic->status.help),
                       page->colours->dim);
        }
    }
}

Line explainRunRefusal(const RunPage *page, RunRefusal refusal, const EventOption *option)
{
    static const char *const KEYS[] = {
        [RUN_NOT_NOW] = "run_refusal.pointless",   [RUN_NO_WAY] = "run_refusal.no_way",
        [RUN_TAKEN] = "run_refusal.taken",         [RUN_TOO_DEAR] = "run_refusal.too_dear",
        [RUN_POINTLESS] = "run_refusal.pointless", [RUN_LACKS_WIZARD] = "run_refusal.wizard",
        [RUN_LACKS_FAMILY] = "run_refusal.family", [RUN_LACKS_RELIC] = "run_refusal.relic",
        [RUN_LACKS_SPELL] = "run_refusal.spell"};
    if (refusal == RUN_ALLOWED) {
        return (Line){""};
    }
    return SAY(page->strings, KEYS[refusal],
               TEXT_ARG("who", option && option->wizard ? nameOfWizard(page, option->wizard) : ""),
               TEXT_ARG("family",
                        option && option->family ? nameOfFamily(page, option->family).text : ""));
}

static bool speaksFor(const Speaker *speaker, const RunWizard *wizard)
{
    bool speaks = speaker->units.count == 0 && strcmp(speaker->id, wizard->unit->id) == 0;
    for (int i = 0; i < speaker->units.count; i++) {
        speaks |= strcmp(speaker->units.items[i], wizard->unit->id) == 0;
    }
    return speaks;
}

static bool isPresent(const Run *run, const Speaker *speaker)
{
    bool isWizard = false;
    FOR_EACH_RECORD (RunWizard, wizard, run->content, CATALOGUE_WIZARDS) {
        if (speaker && speaksFor(speaker, wizard)) {
            if (findInSquad(run, wizard) >= 0) {
                return true;
            }
            isWizard = true;
        }
    }
    return !isWizard;
}

const Speech *spokenLine(const Run *run, Dialogue dialogue, int index)
{
    for (int i = 0; i < dialogue.count; i++) {
        if (isPresent(run, dialogue.items[i].who) && index-- == 0) {
            return &dialogue.items[i];
        }
    }
    return NULL;
}
