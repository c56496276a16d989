/* Questions about a run's squad, and the small changes that choices and effects are made of. Each
 * change adds what it did to `run->changes`. */
#pragma once

#include "run/state/run.h"

typedef struct AbilitySet {
    const Ability *items[MAX_ABILITIES];
    int count;
} AbilitySet;

/* The unit's abilities that are not among the wizard's spells, such as its bolt. */
AbilitySet basicsOf(const Content *content, const RunWizard *wizard);
/* Its first basic ability, its spells, and then its other basics. */
AbilitySet abilitiesOf(const Run *run, const Member *member);
const Ability *abilityOf(CarriedSpell carried);
bool canImprove(CarriedSpell carried);
int spellSlotsOf(const Run *run, const Member *member);
/* Its slot, or -1. */
int findCarried(const Member *member, const RunSpell *spell);
/* Its place in the squad, or -1. */
int findInSquad(const Run *run, const RunWizard *wizard);
/* With its scars and the relics that it will carry into every fight. */
int fullHealthOf(const Run *run, const Member *member);
int healthOf(const Run *run, const Member *member);

/* That share of its full health, rounded up. */
int healingOf(const Run *run, const Member *member, int percent);

/* Its index, or -1. */
int findRelic(RelicList relics, const Relic *relic);
bool hasFamily(Families families, const char *family);
/* How many of the squad's wizards, spells and relics are of the family. */
int countFamily(const Run *run, const char *family);
/* The same, summed over the families. */
int countFamilies(const Run *run, Families families);

void noteChange(Run *run, RunChange change);
void changeCoins(Run *run, int amount);
/* It keeps at least one hit point. */
void changeHealth(Run *run, int member, int amount);
/* Heals everyone by that share of their full health. */
void healSquad(Run *run, int percent);
/* The spell takes the place of the one in `slot`, or is added if that is -1. */
void learnSpell(Run *run, int member, const RunSpell *spell, int slot);
void forgetSpell(Run *run, int member, int slot);
void improveSpell(Run *run, int member, int slot);
void addScar(Run *run, int member, const Relic *scar);
void cureScar(Run *run, int member, int index);
/* Without its `on_gain`; see gainRelic(). */
void addRelic(Run *run, const Relic *relic);
void removeRelic(Run *run, int index);
