#include "run/content_checks.h"

#include "base/number.h"
#include "content/run/fight_types.h"
#include "run/state/pools.h"
#include "run/state/squad.h"

typedef struct RunCheck {
    const Content *content;
    Diagnostics *diagnostics;
    Names families; /* of every wizard, spell and relic */
} RunCheck;

static bool hasEvents(const Content *content, const RunDefinition *definition, const Act *act)
{
    FOR_EACH_RECORD (RunEvent, event, content, CATALOGUE_EVENTS) {
        if (isInAct(definition, act, event->acts)) {
            return true;
        }
    }
    return false;
}

static bool hasEventStop(const Act *act)
{
    for (int i = 0; i < act->floors.count; i++) {
        for (int j = 0; j < act->floors.items[i].stops.count; j++) {
            if (act->floors.items[i].stops.items[j] == STOP_EVENT) {
                return true;
            }
        }
    }
    return false;
}

static int countUnlockedWizards(const Content *content, const RunDefinition *definition)
{
    int count = 0;
    FOR_EACH_RECORD (RunWizard, wizard, content, CATALOGUE_WIZARDS) {
        count += !wizard->unlock && isInRun(definition, wizard->runs);
    }
    return count;
}

static void checkRun(const RunCheck *check, const Record *record)
{
    const RunDefinition *definition = record->data;
    Line reason = whyUnplayable(check->content, definition);
    if (*reason.text) {
        reportWarning(check->diagnostics, record->place, "the run '%s' cannot be played: %s",
                      record->id, reason.text);
        return;
    }
    int unlocked = countUnlockedWizards(check->content, definition);
    if (unlocked < definition->squadSize) {
        reportWarning(check->diagnostics, record->place,
                      "a new player cannot start the run '%s': its 'squad_size' is %d, but the "
                      "number of its wizards with no 'unlock' is %d",
                      record->id, definition->squadSize, unlocked);
    }
    for (int i = 0; i < definition->acts.count; i++) {
        const Act *act = definition->acts.items[i];
        if (hasEventStop(act) && !hasEvents(check->content, definition, act)) {
            reportWarning(check->diagnostics, placeOfField(record->node, "acts"),
                          "the act '%s' has no events in this run, so its event stops are rests",
                          act->id);
        }
    }
}

/* A mod may well take one of the game's own records out of use. */
static bool isFromMod(const RunCheck *check, CatalogueId catalogue, const Record *record)
{
    return !findEntry(check->content->catalogues[catalogue].builtIn, record->id);
}

static void checkAct(const RunCheck *check, const Record *record)
{
    bool isListed = false;
    FOR_EACH_RECORD (RunDefinition, definition, check->content, CATALOGUE_RUNS) {
        for (int i = 0; i < definition->acts.count; i++) {
            isListed |= definition->acts.items[i] == record->data;
        }
    }
    if (!isListed && isFromMod(check, CATALOGUE_ACTS, record)) {
        reportWarning(check->diagnostics, record->place,
                      "no run has the act '%s'; add it to a run's 'acts'", record->id);
    }
}

static void checkTier(const RunCheck *check, const Record *record)
{
    bool isListed = false;
    FOR_EACH_RECORD (RunDefinition, definition, check->content, CATALOGUE_RUNS) {
        for (int i = 0; i < definition->tiers.count; i++) {
            isListed |= definition->tiers.items[i] == record->data;
        }
    }
    if (!isListed && isFromMod(check, CATALOGUE_TIERS, record)) {
        reportWarning(check->diagnostics, record->place,
                      "no run has the tier '%s'; add it to a run's 'tiers'", record->id);
    }
}

static void checkWizard(const RunCheck *check, const Record *record)
{
    const RunWizard *wizard = record->data;
    const EntityType *unit = wizard->unit;
    Place place = placeOfField(record->node, "unit");
    if (!featuresHaveTag(&unit->features, unit->id, "wizard")) {
        reportWarning(check->diagnostics, place,
                      "the unit '%s' lacks the tag 'wizard', so rules about wizards pass it by",
                      unit->id);
    }
    int spells = 0;
    int starting = 0;
    FOR_EACH_RECORD (RunSpell, spell, check->content, CATALOGUE_SPELLS) {
        spells += spell->wizard == wizard;
        starting += spell->wizard == wizard && spell->starting;
    }
    int basics = basicsOf(check->content, wizard).count;
    if (spells > 0 && basics + maxInt(starting, 1) > MAX_ABILITIES) {
        reportWarning(check->diagnostics, place,
                      "'%s' keeps %s of the %d that a unit can have, which leaves too "
                      "little room for its spells",
                      unit->id, counted(basics, "ability").text, MAX_ABILITIES);
    }
}

/* True if some run has both spells and their wizard. */
static bool shareARun(const Content *content, const RunSpell *spell, const RunSpell *other)
{
    FOR_EACH_RECORD (RunDefinition, definition, content, CATALOGUE_RUNS) {
        if (isInRun(definition, spell->wizard->runs) && isInRun(definition, spell->runs) &&
            isInRun(definition, other->runs)) {
            return true;
        }
    }
    return false;
}

static void checkSpell(const RunCheck *check, const Record *record)
{
    const RunSpell *spell = record->data;
    if (isFromMod(check, CATALOGUE_SPELLS, record) && !shareARun(check->content, spell, spell)) {
        reportWarning(check->diagnostics, record->place,
                      "no run has both the spell '%s' and its wizard; give them the same 'runs'",
                      spell->id);
    }
    FOR_EACH_RECORD (RunSpell, earlier, check->content, CATALOGUE_SPELLS) {
        if (earlier == spell) {
            return;
        }
        if (earlier->wizard == spell->wizard && earlier->ability == spell->ability &&
            shareARun(check->content, spell, earlier)) {
            reportWarning(check->diagnostics, placeOfField(record->node, "ability"),
                          "'%s' already learns this ability as the spell '%s'", spell->wizard->id,
                          earlier->id);
            return;
        }
    }
}

/* `family` may be NULL. */
static void needFamily(const RunCheck *check, const char *family, Place place)
{
    if (!family || hasFamily((Families){check->families.items, check->families.count}, family)) {
        return;
    }
    Suggestion suggestion = {.word = family};
    for (int i = 0; i < check->families.count; i++) {
        considerSuggestion(&suggestion, check->families.items[i]);
    }
    reportWarning(check->diagnostics, place, "no wizard, spell or relic has the family '%s'%s",
                  family, didYouMean(&suggestion).text);
}

static void checkRelic(const RunCheck *check, const Record *record)
{
    const Relic *relic = record->data;
    for (int i = 0; i < relic->needs.count; i++) {
        needFamily(check, relic->needs.items[i], placeOfField(record->node, "needs"));
    }
}

static void checkEvent(const RunCheck *check, const Record *record)
{
    const RunEvent *event = record->data;
    bool hasFreeOption = false;
    for (int i = 0; i < event->options.count; i++) {
        const EventOption *option = &event->options.items[i];
        needFamily(check, option->family,
                   placeOfField(itemOf(findValue(record->node, "options"), i), "family"));
        hasFreeOption |= option->price == 0 && !option->wizard && !option->family;
    }
    if (!hasFreeOption) {
        reportWarning(check->diagnostics, record->place,
                      "every option of '%s' needs coins, a wizard or a family, so a squad may be "
                      "able to take none; add one that needs nothing",
                      event->id);
    }
}

static void addFamilies(Names *all, Families families)
{
    for (int i = 0; i < families.count; i++) {
        ARRAY_PUSH(all, families.items[i]);
    }
}

/* The caller frees it. */
static Names listFamilies(const Content *content)
{
    Names all = {0};
    FOR_EACH_RECORD (RunWizard, wizard, content, CATALOGUE_WIZARDS) {
        addFamilies(&all, wizard->families);
    }
    FOR_EACH_RECORD (RunSpell, spell, content, CATALOGUE_SPELLS) {
        addFamilies(&all, spell->families);
    }
    FOR_EACH_RECORD (Relic, relic, content, CATALOGUE_RELICS) {
        addFamilies(&all, relic->families);
    }
    return all;
}

void checkRunContent(const Content *content, Diagnostics *diagnostics)
{
    static const struct {
        CatalogueId catalogue;
        void (*check)(const RunCheck *check, const Record *record);
    } CHECKS[] = {{CATALOGUE_RUNS, checkRun},     {CATALOGUE_ACTS, checkAct},
                  {CATALOGUE_TIERS, checkTier},   {CATALOGUE_WIZARDS, checkWizard},
                  {CATALOGUE_SPELLS, checkSpell}, {CATALOGUE_RELICS, checkRelic},
                  {CATALOGUE_EVENTS, checkEvent}};
    if (content->hasErrors) {
        return;
    }
    RunCheck check = {content, diagnostics, listFamilies(content)};
    for (int i = 0; i < COUNT_OF(CHECKS); i++) {
        const Catalogue *catalogue = &content->catalogues[CHECKS[i].catalogue];
        for (int j = 0; j < catalogue->records.count; j++) {
            CHECKS[i].check(&check, &catalogue->records.items[j]);
        }
    }
    ARRAY_FREE(&check.families);
}
