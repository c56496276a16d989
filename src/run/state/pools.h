/* Which records a run can draw, and the rolls that draw them.
 *
 * A draw gives each candidate a rank from its id and takes the highest. So a record that is locked,
 * or that a mod adds, changes only the draws that it would have won. */
#pragma once

#include "run/state/run.h"

typedef enum Purpose {
    FOR_HOUSE,
    FOR_FIGHT,
    FOR_AMBUSH,
    FOR_EVENT,
    FOR_EFFECTS,
    FOR_OFFERS,
    FOR_SCAR,
    FOR_AI
} Purpose;

/* The rolls for one purpose at the run's current stop. */
Random rollsFor(const Run *run, Purpose purpose);

/* The best candidate so far. Set `random` and leave the rest as zeroes. */
typedef struct Draw {
    Random random;
    const void *best;
    int bestClass;
    uint64_t bestRank;
} Draw;

/* `record` starts with its id. Any candidate of a higher class beats all those of a lower one. */
void considerDraw(Draw *draw, const void *record, int class);
/* A draw that differs from the last one made from `random`. */
Draw nextDraw(Random *random);

bool isInRun(const RunDefinition *definition, RunList runs);
bool isInAct(const RunDefinition *definition, const Act *act, ActList acts);

typedef ARRAY(const RunWizard *) WizardList;

/* Adds the wizards that the run has, locked or not. */
void listWizards(const Content *content, const RunDefinition *definition, WizardList *wizards);
/* Empty unless mods have left it with too few wizards, or with an act that has no ghosts. */
Line whyUnplayable(const Content *content, const RunDefinition *definition);
bool isPlayableRun(const Content *content, const RunDefinition *definition);
/* The first that is playable, or NULL. */
const RunDefinition *defaultRun(const Content *content);

bool isOnOffer(const Run *run, const void *spellOrRelic);
/* Each gives NULL if nothing is left to draw. `family` is preferred, and may be NULL. */
const RunSpell *drawSpell(const Run *run, const Member *member, const char *family, Random *random);
/* With `suited`, it prefers one of the families that the squad has most of. It leaves out those
 * among the run's offers, as drawSpell() does. */
const Relic *drawRewardRelic(const Run *run, const char *family, bool suited, Random *random);
/* One that is found in that way, and is not in `held`. */
const Relic *drawRelic(const Run *run, RelicSource source, RelicList held, Random *random);
/* It prefers one that the run has not met. */
const RunEvent *drawEvent(const Run *run, Random *random);
