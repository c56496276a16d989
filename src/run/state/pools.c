#include "run/state/pools.h"

#include <string.h>

#include "base/hash.h"
#include "content/run/feat_types.h"
#include "run/state/squad.h"

Random rollsFor(const Run *run, Purpose purpose)
{
    int floors = run->route.count;
    Random atFloor = forkRandom(seedRandom(run->setup.seed, STREAM_RUN), (uint64_t)floors);
    return forkRandom(forkRandom(atFloor, floors > 0 ? (uint64_t)run->route.items[floors - 1] : 0),
                      purpose);
}

void considerDraw(Draw *draw, const void *record, int class)
{
    Random own = forkRandom(draw->random, hashText(0, *(const char *const *)record));
    uint64_t rank = nextRandom(&own);
    if (!draw->best || class > draw->bestClass ||
        (class == draw->bestClass && rank > draw->bestRank)) {
        *draw = (Draw){draw->random, record, class, rank};
    }
}

Draw nextDraw(Random *random)
{
    return (Draw){.random = forkRandom(*random, random->drawn++)};
}

bool isInRun(const RunDefinition *definition, RunList runs)
{
    for (int i = 0; i < runs.count; i++) {
        if (runs.items[i] == definition) {
            return true;
        }
    }
    return runs.count == 0 && definition->shares;
}

bool isInAct(const RunDefinition *definition, const Act *act, ActList acts)
{
    for (int i = 0; i < acts.count; i++) {
        if (acts.items[i] == act) {
            return true;
        }
    }
    return acts.count == 0 && definition->shares;
}

void listWizards(const Content *content, const RunDefinition *definition, WizardList *wizards)
{
    FOR_EACH_RECORD (RunWizard, wizard, content, CATALOGUE_WIZARDS) {
        if (isInRun(definition, wizard->runs)) {
            ARRAY_PUSH(wizards, wizard);
        }
    }
}

static bool hasGhosts(const Content *content, const RunDefinition *definition, const Act *act)
{
    FOR_EACH_RECORD (RunGhost, ghost, content, CATALOGUE_GHOSTS) {
        if (isInAct(definition, act, ghost->acts)) {
            return true;
        }
    }
    return false;
}

Line whyUnplayable(const Content *content, const RunDefinition *definition)
{
    WizardList wizards = {0};
    listWizards(content, definition, &wizards);
    int count = wizards.count;
    ARRAY_FREE(&wizards);
    if (count < definition->squadSize) {
        return formatLine("its 'squad_size' is %d, but the number of its wizards is %d",
                          definition->squadSize, count);
    }
    for (int i = 0; i < definition->acts.count; i++) {
        if (!hasGhosts(content, definition, definition->acts.items[i])) {
            return formatLine("data/run/ghosts.yaml has no ghost for its act '%s'",
                              definition->acts.items[i]->id);
        }
    }
    return (Line){""};
}

bool isPlayableRun(const Content *content, const RunDefinition *definition)
{
    return !*whyUnplayable(content, definition).text;
}

const RunDefinition *defaultRun(const Content *content)
{
    FOR_EACH_RECORD (RunDefinition, definition, content, CATALOGUE_RUNS) {
        if (isPlayableRun(content, definition)) {
            return definition;
        }
    }
    return NULL;
}

bool isOnOffer(const Run *run, const void *spellOrRelic)
{
    for (int i = 0; i < run->offers.count; i++) {
        const Offer *offer = &run->offers.items[i];
        if (offer->spell == spellOrRelic || offer->relic == spellOrRelic) {
            return true;
        }
    }
    return false;
}

const RunSpell *drawSpell(const Run *run, const Member *member, const char *family, Random *random)
{
    Draw draw = nextDraw(random);
    FOR_EACH_RECORD (RunSpell, spell, run->content, CATALOGUE_SPELLS) {
        if (spell->wizard == member->wizard && isInRun(run->setup.definition, spell->runs) &&
            findCarried(member, spell) < 0 && !isOnOffer(run, spell)) {
            considerDraw(&draw, spell, family && hasFamily(spell->families, family));
        }
    }
    return draw.best;
}

static bool isLocked(const Run *run, const Feat *feat)
{
    for (int i = 0; feat && i < run->setup.locked.count; i++) {
        if (strcmp(run->setup.locked.items[i], feat->id) == 0) {
            return true;
        }
    }
    return false;
}

static bool canBeFound(const Run *run, const Relic *relic, RelicSource source, RelicList held)
{
    return relic->source == source && isInRun(run->setup.definition, relic->runs) &&
           !isLocked(run, relic->unlock) && findRelic(held, relic) < 0;
}

/* One of the squad's families. Each relic counts for three spells, so that a plan which the player
 * has begun is likely to be offered more. NULL if the squad has none. */
static const char *drawFamily(const Run *run, Random *random)
{
    enum { RELIC_WEIGHT = 3 };
    Names families = {0};
    for (int i = 0; i < run->relics.count * RELIC_WEIGHT; i++) {
        Families own = run->relics.items[i / RELIC_WEIGHT]->families;
        for (int j = 0; j < own.count; j++) {
            ARRAY_PUSH(&families, own.items[j]);
        }
    }
    for (int i = 0; i < run->squad.count; i++) {
        for (int j = 0; j < run->squad.items[i].spells.count; j++) {
            Families own = run->squad.items[i].spells.items[j].spell->families;
            for (int k = 0; k < own.count; k++) {
                ARRAY_PUSH(&families, own.items[k]);
            }
        }
    }
    const char *family =
        families.count > 0 ? families.items[randomBelow(random, families.count)] : NULL;
    ARRAY_FREE(&families);
    return family;
}

const Relic *drawRewardRelic(const Run *run, const char *family, bool suited, Random *random)
{
    Draw draw = nextDraw(random);
    Random forFamily = forkRandom(draw.random, 0);
    family = suited ? drawFamily(run, &forFamily) : family;
    FOR_EACH_RECORD (Relic, relic, run->content, CATALOGUE_RELICS) {
        if (canBeFound(run, relic, RELIC_REWARD, run->relics) && !isOnOffer(run, relic) &&
            (relic->needs.count == 0 || countFamilies(run, relic->needs) > 0)) {
            considerDraw(&draw, relic, family && hasFamily(relic->families, family));
        }
    }
    return draw.best;
}

const Relic *drawRelic(const Run *run, RelicSource source, RelicList held, Random *random)
{
    Draw draw = nextDraw(random);
    FOR_EACH_RECORD (Relic, relic, run->content, CATALOGUE_RELICS) {
        if (canBeFound(run, relic, source, held)) {
            considerDraw(&draw, relic, 0);
        }
    }
    return draw.best;
}

static int timesMet(const Run *run, const RunEvent *event)
{
    int count = 0;
    for (int i = 0; i < run->events.count; i++) {
        count += run->events.items[i] == event;
    }
    return count;
}

const RunEvent *drawEvent(const Run *run, Random *random)
{
    Draw draw = nextDraw(random);
    FOR_EACH_RECORD (RunEvent, event, run->content, CATALOGUE_EVENTS) {
        if (isInAct(run->setup.definition, currentFloor(run)->act, event->acts)) {
            considerDraw(&draw, event, -timesMet(run, event));
        }
    }
    return draw.best;
}
