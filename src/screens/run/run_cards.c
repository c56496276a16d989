#include "screens/run/run_cards.h"

#include <ctype.h>

#include "content/definitions/run_fields.h"
#include "content/run/feat_types.h"
#include "run/state/squad.h"
#include "stage/cards/describe.h"
#include "stage/cards/rule_words.h"

Line describeFamilies(const RunPage *page, Families families)
{
    Line all = {""};
    for (int i = 0; i < families.count; i++) {
        Line name = nameOfFamily(page, families.items[i]);
        int count = page->run ? countFamily(page->run, families.items[i]) : 0;
        appendPart(&all, count > 0 ? SAY(page->strings, "run.family_count",
                                         TEXT_ARG("family", name.text), NUMBER_ARG("count", count))
                                   : name);
    }
    return all;
}

static void addRelicEffectRows(const RunPage *page, Card *card, const Relic *relic)
{
    addEffectRows(page, card, relic->onGain, "run_effect.on_gain");
    addEffectRows(page, card, relic->afterFight, "run_effect.after_fight");
}

void describeRelic(const RunPage *page, Card *card, const Relic *relic)
{
    describeStatus(card, &page->app->engine, &relic->status);
    addRelicEffectRows(page, card, relic);
    addCardRow(card, describeFamilies(page, relic->families).text, page->colours->wizards);
}

void describeSpell(const RunPage *page, Card *card, CarriedSpell carried)
{
    describeAbility(card, &page->app->engine, abilityOf(carried));
    addCardRow(card, describeFamilies(page, carried.spell->families).text, page->colours->wizards);
}

/* Makes a card with one row for each of the ability's facts, such as "Range 5". */
static void listFacts(const RunPage *page, Card *facts, const Ability *ability)
{
    Card whole;
    describeAbility(&whole, &page->app->engine, ability);
    beginCard(facts, "", whole.border);
    for (int i = *translate(page->strings, ability->help) ? 1 : 0; i < whole.rowCount; i++) {
        for (const char *rest = whole.rows[i].text.text; *rest;) {
            addCardRow(facts, takePart(&rest).text, whole.rows[i].colour);
        }
    }
}

/* The text from its first digit to its last goes into `numbers`, and the result is the rest. */
static Line splitNumbers(const char *text, Line *numbers)
{
    size_t first = strcspn(text, "0123456789");
    size_t end = strlen(text);
    while (end > first && !isdigit((unsigned char)text[end - 1])) {
        end--;
    }
    Line words = formatLine("%.*s%s", (int)first, text, text + end);
    *numbers = (Line){""};
    appendBytes(numbers, text + first, end - first);
    return words;
}

/* Empties each old fact that still holds, and the new one too unless it has gained a note, such as
 * "(enemies only)". A note that several have gained is kept on the first. */
static void dropSharedFacts(Card *before, Card *after)
{
    Line keptNote = {""};
    for (int j = 0; j < after->rowCount; j++) {
        Line *fact = &after->rows[j].text;
        for (int i = 0; i < before->rowCount; i++) {
            Line *old = &before->rows[i].text;
            if (!*old->text || !startsWith(fact->text, old->text)) {
                continue;
            }
            Line note = formatLine("%s", fact->text + strlen(old->text));
            if (!*note.text || startsWith(note.text, " (") || startsWith(note.text, "（")) {
                *old = (Line){""};
                *fact = !*note.text || strcmp(note.text, keptNote.text) == 0 ? (Line){""} : *fact;
                keptNote = *note.text ? note : keptNote;
                break;
            }
        }
    }
}

/* If one of the old facts differs from `fact` only in its numbers, empties it and returns those. */
static Line takeOldNumbers(Card *before, const char *fact)
{
    Line numbers;
    Line words = splitNumbers(fact, &numbers);
    for (int i = 0; i < before->rowCount; i++) {
        if (strcmp(splitNumbers(before->rows[i].text.text, &numbers).text, words.text) == 0) {
            before->rows[i].text = (Line){""};
            return numbers;
        }
    }
    return (Line){""};
}

static void addFactsRow(const RunPage *page, Card *card, const char *key, Line facts, Colour colour)
{
    if (*facts.text) {
        addCardRow(card, SAY(page->strings, key, TEXT_ARG("fact", facts.text)).text, colour);
    }
}

void addImprovementRows(const RunPage *page, Card *card, const RunSpell *spell)
{
    Card before;
    Card after;
    listFacts(page, &before, spell->ability);
    listFacts(page, &after, spell->improved);
    dropSharedFacts(&before, &after);
    Line added = {""};
    for (int i = 0; i < after.rowCount; i++) {
        Line fact = after.rows[i].text;
        Line old = *fact.text ? takeOldNumbers(&before, fact.text) : fact;
        if (*old.text) {
            Line text = SAY(page->strings, "run_offer.changed", TEXT_ARG("fact", fact.text),
                            TEXT_ARG("old", old.text));
            addCardRow(card, text.text, page->colours->good);
        } else {
            appendPart(&added, fact);
        }
    }
    Line gone = {""};
    for (int i = 0; i < before.rowCount; i++) {
        appendPart(&gone, before.rows[i].text);
    }
    addFactsRow(page, card, "run_offer.added", added, page->colours->good);
    addFactsRow(page, card, "run_offer.removed", gone, page->colours->dim);
}

static CarriedSpell spellOfOffer(const Offer *offer)
{
    return (CarriedSpell){offer->spell, offer->kind == OFFER_IMPROVEMENT};
}

static void describeHealing(const RunPage *page, Card *card, int percent)
{
    const Run *run = page->run;
    beginCard(card, phrase(page->strings, "run_offer.healing_name"), page->colours->good);
    addCardRow(card,
               SAY(page->strings, "run_offer.healing_help", NUMBER_ARG("count", percent)).text,
               page->colours->text);
    for (int i = 0; i < run->squad.count; i++) {
        const Member *member = &run->squad.items[i];
        int gain = minInt(healingOf(run, member, percent), member->wounds);
        Line text = SAY(page->strings, "run_change.health",
                        TEXT_ARG("who", nameOfWizard(page, member->wizard)),
                        TEXT_ARG("change", signedNumber(gain).text));
        addCardRow(card, text.text, gain > 0 ? page->colours->good : page->colours->dim);
    }
}

void describeOffer(const RunPage *page, Card *card, const Offer *offer)
{
    if (offer->spell) {
        describeSpell(page, card, spellOfOffer(offer));
    } else if (offer->relic) {
        describeRelic(page, card, offer->relic);
    } else {
        describeHealing(page, card, offer->percent);
    }
}

static void beginWithHelp(const RunPage *page, Card *card, const char *name, const char *help)
{
    beginCard(card, translate(page->strings, name), page->colours->border);
    addCardRow(card, translate(page->strings, help), page->colours->text);
}

/* The numbers of a status that does nothing else, which a relic's help may only name. */
static void addStatusRow(const RunPage *page, Card *card, const Status *status)
{
    Wording wording = {page->strings, page->app->engine.content, NULL};
    Line details = describeStatusDetails(&wording, status, status->absorb, 0);
    Line row =
        SAY(page->strings, "stat.named", TEXT_ARG("name", translate(page->strings, status->name)),
            TEXT_ARG("details", details.text));
    for (int i = 0; i < card->rowCount; i++) {
        if (strcmp(card->rows[i].text.text, row.text) == 0) {
            return;
        }
    }
    addCardRow(card, *details.text && !status->help ? row.text : "", page->colours->dim);
}

static void addGivenStatusRows(const RunPage *page, Card *card, const Features *features)
{
    for (int i = 0; i < features->triggers.count; i++) {
        EffectList actions = features->triggers.items[i].actions;
        for (int j = 0; j < actions.count; j++) {
            if (actions.items[j].kind == EFFECT_STATUS) {
                addStatusRow(page, card, actions.items[j].status);
            }
        }
    }
}

static bool sharesFamily(Families some, Families others)
{
    for (int i = 0; i < some.count; i++) {
        if (hasFamily(others, some.items[i])) {
            return true;
        }
    }
    return false;
}

/* Names the first few relics, spells and wizards of the squad that are in one of the families. */
static void addMatchesRow(const RunPage *page, Card *card, Families families)
{
    enum { MOST_NAMED = 4 };
    const Run *run = page->run;
    Line names = {""};
    int count = 0;
    for (int i = 0; i < run->relics.count; i++) {
        const Relic *relic = run->relics.items[i];
        if (sharesFamily(families, relic->families) && count++ < MOST_NAMED) {
            appendPart(&names, formatLine("%s", translate(page->strings, relic->status.name)));
        }
    }
    for (int i = 0; i < run->squad.count; i++) {
        const Member *member = &run->squad.items[i];
        for (int j = 0; j < member->spells.count; j++) {
            CarriedSpell carried = member->spells.items[j];
            if (sharesFamily(families, carried.spell->families) && count++ < MOST_NAMED) {
                appendPart(&names,
                           formatLine("%s", translate(page->strings, abilityOf(carried)->name)));
            }
        }
    }
    for (int i = 0; i < run->squad.count; i++) {
        const RunWizard *wizard = run->squad.items[i].wizard;
        if (sharesFamily(families, wizard->families) && count++ < MOST_NAMED) {
            appendPart(&names, formatLine("%s", nameOfWizard(page, wizard)));
        }
    }
    appendPart(&names, formatLine("%s", count > MOST_NAMED ? "…" : ""));
    addFactsRow(page, card, "run_offer.goes_with", names, page->colours->wizards);
}

void summariseOffer(const RunPage *page, Card *card, const Offer *offer)
{
    if (offer->kind == OFFER_IMPROVEMENT) {
        const Ability *improved = offer->spell->improved;
        beginWithHelp(page, card, improved->name, improved->help);
        addImprovementRows(page, card, offer->spell);
    } else if (offer->kind == OFFER_SPELL) {
        /* The help comes first here, and the numbers second. */
        describeAbility(card, &page->app->engine, offer->spell->ability);
        for (int i = 0; i < card->rowCount && offer->spell->ability->help; i++) {
            card->rows[i].colour = i == 0 ? page->colours->text : page->colours->dim;
        }
    } else if (offer->relic && offer->relic->status.help) {
        beginWithHelp(page, card, offer->relic->status.name, offer->relic->status.help);
        addGivenStatusRows(page, card, &offer->relic->status.features);
        addMatchesRow(page, card, offer->taken ? (Families){0} : offer->relic->families);
    } else {
        describeOffer(page, card, offer);
    }
}

Badge badgeOfOffer(const RunPage *page, const Offer *offer)
{
    return offer->spell   ? badgeOfAbility(page, abilityOf(spellOfOffer(offer)))
           : offer->relic ? badgeOfRelic(page, offer->relic)
                          : badgeOfKind(page, offer->kind);
}

Badge badgeOfStop(const RunPage *page, StopKind kind)
{
    const RunSprites *sprites = &page->style->runSprites;
    const Palette *colours = page->colours;
    const Badge badges[STOP_KIND_COUNT] = {[STOP_FIGHT] = {sprites->fight, colours->dim},
                                           [STOP_ELITE] = {sprites->elite, colours->ghosts},
                                           [STOP_EVENT] = {sprites->event, colours->ammo},
                                           [STOP_SHOP] = {sprites->shop, colours->accent},
                                           [STOP_REST] = {sprites->rest, colours->good},
                                           [STOP_BOSS] = {sprites->boss, colours->ghosts}};
    return badges[kind];
}

static void addFoeRows(const RunPage *page, Card *card, const Stop *stop)
{
    const Palette *colours = page->colours;
    const Icons *icons = &page->style->icons;
    if (stop->boss) {
        addCardRow(card, translate(page->strings, stop->boss->unit->help), colours->text);
    }
    if (stop->elite) {
        addNamedRow(page, card, (Badge){icons->skull, colours->ghosts}, stop->elite->unit->name,
                    stop->elite->unit->help);
    }
    for (int i = 0; i < stop->modifiers.count; i++) {
        const Relic *modifier = stop->modifiers.items[i];
        addNamedRow(page, card, badgeOfRelic(page, modifier), modifier->status.name,
                    modifier->status.help);
    }
    const RunObjective *objective = stop->objective;
    if (objective) {
        addNamedRow(page, card,
                    (Badge){objective->icon ? objective->icon : icons->flag, colours->text},
                    objective->name, objective->help);
    }
    const Hazard *hazard = stop->hazard;
    if (hazard) {
        addNamedRow(page, card,
                    (Badge){hazard->icon ? hazard->icon : icons->alert, colours->warning},
                    hazard->name, hazard->help);
    }
}

void describeStop(const RunPage *page, Card *card, const Stop *stop)
{
    const Strings *strings = page->strings;
    const char *kind = STOP_NAMES[stop->kind];
    beginCard(card,
              stop->boss ? translate(strings, stop->boss->unit->name)
                         : phraseIn(strings, "run_stop", kind),
              badgeOfStop(page, stop->kind).colour);
    if (!isFightStop(stop->kind)) {
        addCardRow(card, phraseIn(strings, "run_stop_help", kind), page->colours->text);
        return;
    }
    addCardRow(card, translate(strings, stop->room ? stop->room->name : NULL), page->colours->dim);
    addFoeRows(page, card, stop);
    if (stop->exits == 0) {
        addCardRow(card, phrase(strings, "run.last_stop"), page->colours->accent);
        return;
    }
    for (int i = 0; i < stop->rewards.count; i++) {
        addBadgeRow(card, badgeOfKind(page, stop->rewards.items[i]),
                    phraseIn(strings, "run_reward", OFFER_NAMES[stop->rewards.items[i]]),
                    page->colours->accent);
    }
    if (stop->coins > 0) {
        addCardIconRow(card, page->style->runSprites.coin, WHITE,
                       SAY(strings, "run_effect.coins", NUMBER_ARG("count", stop->coins)).text,
                       page->colours->accent);
    }
}

static void addUnlockRow(const RunPage *page, Card *card, Badge badge, const char *name)
{
    addBadgeRow(card, badge, SAY(page->strings, "run_feats.unlocks", TEXT_ARG("name", name)).text,
                page->colours->text);
}

void addFeatRows(const RunPage *page, Card *card, const Feat *feat, bool explained)
{
    const Strings *strings = page->strings;
    const Content *content = page->app->engine.content;
    addCardIconRow(
        card, page->style->icons.medal, page->colours->accent,
        SAY(strings, "run.feat_earned", TEXT_ARG("name", translate(strings, feat->name))).text,
        page->colours->accent);
    addCardRow(card, explained ? translate(strings, feat->help) : "", page->colours->dim);
    FOR_EACH_RECORD (RunWizard, wizard, content, CATALOGUE_WIZARDS) {
        if (wizard->unlock == feat) {
            addUnlockRow(page, card, (Badge){wizard->unit->sprite, wizard->unit->tint},
                         nameOfWizard(page, wizard));
        }
    }
    FOR_EACH_RECORD (Relic, relic, content, CATALOGUE_RELICS) {
        if (relic->unlock == feat && explained) {
            addUnlockRow(page, card, badgeOfRelic(page, relic),
                         translate(strings, relic->status.name));
        }
    }
}

void describeTier(const RunPage *page, Card *card, const RunDefinition *definition, int tier)
{
    beginCard(card, SAY(page->strings, "run.tier", NUMBER_ARG("number", tier)).text,
              page->colours->warning);
    addCardRow(card, tier == 0 ? phrase(page->strings, "run.no_rules") : "", page->colours->dim);
    for (int i = 0; i < minInt(tier, definition->tiers.count); i++) {
        const Tier *rule = definition->tiers.items[i];
        addNamedRow(
            page, card,
            (Badge){rule->icon ? rule->icon : page->style->icons.alert, page->colours->warning},
            rule->name, rule->help);
    }
}
