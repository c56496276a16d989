#include "simulation/unused.h"

#include <string.h>

#include "content/definitions/rule_sites.h"

const UnusedKindInfo UNUSED_KINDS[UNUSED_KIND_COUNT] = {
    [UNUSED_SPELLS] = {"never_cast", "Spells that never went off"},
    [UNUSED_TRIGGERS] = {"never_triggered", "Triggers that never went off"}};

static const struct {
    const char *reason, *phrase;
} REASONS[] = {
    {"not_in_play", "nothing in these battles had it"},
    {"not_used", "it was in play, but was never used"},
    {"not_set_off", "nothing set it off"},
    {"not_due", "it was never due"},
    {"other_side", "only another side set it off; see its 'side'"},
    {"filtered", "a filter did not match"},
    {"was_inside", "the unit was in its area already"},
    {"bearer_gone", "its bearer had gone, or had lost the status"},
    {"at_limit", "the chain of triggers was at its limit"},
    {"condition", "its 'if' was never true"},
    {"chance", "its 'chance' never came up"},
};

Line explainUnused(const Unused *unused)
{
    const char *phrase = unused->reason;
    for (int i = 0; i < COUNT_OF(REASONS); i++) {
        phrase = strcmp(REASONS[i].reason, unused->reason) == 0 ? REASONS[i].phrase : phrase;
    }
    return unused->key ? formatLine("%s: '%s'", phrase, unused->key) : formatLine("%s", phrase);
}

static bool isFromMod(const Content *content, CatalogueId catalogue, const char *id)
{
    return !findValue(content->catalogues[catalogue].builtIn, id);
}

static UnusedList listUnusedSpells(const SimulationStats *stats)
{
    UnusedList list = {0};
    for (int i = 0; i < stats->tables[STATS_ABILITIES].count; i++) {
        const UsageStats *usage = &stats->tables[STATS_ABILITIES].items[i];
        if (usage->use == ABILITY_HELD) {
            ARRAY_PUSH(&list, (Unused){usage->id, .reason = "not_used"});
        } else if (usage->use == ABILITY_ABSENT &&
                   isFromMod(stats->content, CATALOGUE_ABILITIES, usage->id)) {
            ARRAY_PUSH(&list, (Unused){usage->id, .reason = "not_in_play"});
        }
    }
    return list;
}

static bool isSiteOfMod(const Content *content, const Site *site)
{
    if (site->type) {
        return isFromMod(content, site->bearer == BY_UNIT ? CATALOGUE_UNITS : CATALOGUE_OBJECTS,
                         site->type->id);
    }
    if (site->status) {
        return isFromMod(content, site->status->isRelic ? CATALOGUE_RELICS : CATALOGUE_STATUSES,
                         site->status->id);
    }
    return site->terrain && isFromMod(content, CATALOGUE_TERRAIN, site->terrain->id);
}

typedef struct TriggerSearch {
    const SimulationStats *stats;
    UnusedList list;
} TriggerSearch;

static void addIfNeverInPlay(void *context, const Site *site)
{
    TriggerSearch *search = context;
    if (site->trigger && !site->effect && isSiteOfMod(search->stats->content, site) &&
        !findTriggerRow(&search->stats->triggers, site->trigger->id)) {
        ARRAY_PUSH(&search->list, (Unused){site->trigger->id, .reason = "not_in_play"});
    }
}

static UnusedList listUnusedTriggers(const SimulationStats *stats)
{
    TriggerSearch search = {.stats = stats};
    for (int i = 0; i < stats->triggers.rows.count; i++) {
        const TriggerRow *row = &stats->triggers.rows.items[i];
        if (row->runs == 0) {
            const char *reason = row->wasSetOff ? verdictWord(row->furthest) : "not_set_off";
            ARRAY_PUSH(&search.list, (Unused){row->id, reason, row->key});
        }
    }
    visitContent(stats->content, addIfNeverInPlay, &search);
    return search.list;
}

UnusedList listUnused(const SimulationStats *stats, UnusedKind kind)
{
    return kind == UNUSED_SPELLS ? listUnusedSpells(stats) : listUnusedTriggers(stats);
}
