#include "run/state/squad.h"

#include <assert.h>

static bool isSpellOf(const Content *content, const RunWizard *wizard, const Ability *ability)
{
    const Catalogue *spells = &content->catalogues[CATALOGUE_SPELLS];
    for (int i = 0; i < spells->records.count; i++) {
        const RunSpell *spell = spells->records.items[i].data;
        if (spell->wizard == wizard && (spell->ability == ability || spell->improved == ability ||
                                        spell->replaces == ability)) {
            return true;
        }
    }
    return false;
}

AbilitySet basicsOf(const Content *content, const RunWizard *wizard)
{
    AbilitySet basics = {0};
    for (int i = 0; i < wizard->unit->abilities.count; i++) {
        if (!isSpellOf(content, wizard, wizard->unit->abilities.items[i])) {
            basics.items[basics.count++] = wizard->unit->abilities.items[i];
        }
    }
    return basics;
}

const Ability *abilityOf(CarriedSpell carried)
{
    return carried.improved && carried.spell->improved ? carried.spell->improved
                                                       : carried.spell->ability;
}

bool canImprove(CarriedSpell carried)
{
    return !carried.improved && carried.spell->improved;
}

/* Two spells may share an ability, and a change of mods may leave a wizard with too many. */
static void addAbility(AbilitySet *set, const Ability *ability)
{
    for (int i = 0; i < set->count; i++) {
        if (set->items[i] == ability) {
            return;
        }
    }
    if (set->count < MAX_ABILITIES) {
        set->items[set->count++] = ability;
    }
}

AbilitySet abilitiesOf(const Run *run, const Member *member)
{
    AbilitySet basics = basicsOf(run->content, member->wizard);
    AbilitySet all = {.items = {basics.items[0]}, .count = minInt(basics.count, 1)};
    for (int i = 0; i < member->spells.count; i++) {
        addAbility(&all, abilityOf(member->spells.items[i]));
    }
    for (int i = 1; i < basics.count; i++) {
        addAbility(&all, basics.items[i]);
    }
    return all;
}

int spellSlotsOf(const Run *run, const Member *member)
{
    return minInt(run->setup.definition->spellSlots,
                  MAX_ABILITIES - basicsOf(run->content, member->wizard).count);
}

int findCarried(const Member *member, const RunSpell *spell)
{
    for (int i = 0; i < member->spells.count; i++) {
        if (member->spells.items[i].spell == spell) {
            return i;
        }
    }
    return -1;
}

int findInSquad(const Run *run, const RunWizard *wizard)
{
    for (int i = 0; i < run->squad.count; i++) {
        if (run->squad.items[i].wizard == wizard) {
            return i;
        }
    }
    return -1;
}

static int healthFromSquadRelics(RelicList relics)
{
    int health = 0;
    for (int i = 0; i < relics.count; i++) {
        health += relics.items[i]->holder == HELD_BY_GHOSTS
                      ? 0
                      : relics.items[i]->status.features.stats[STAT_HP];
    }
    return health;
}

int fullHealthOf(const Run *run, const Member *member)
{
    const EntityType *unit = member->wizard->unit;
    int health = unit->hp + unit->features.stats[STAT_HP] + healthFromSquadRelics(run->relics);
    for (int i = 0; i < unit->relics.count; i++) {
        health += unit->relics.items[i]->features.stats[STAT_HP];
    }
    for (int i = 0; i < member->scars.count; i++) {
        health += member->scars.items[i]->status.features.stats[STAT_HP];
    }
    for (int i = 0; i < tierCount(run); i++) {
        health += healthFromSquadRelics(run->setup.definition->tiers.items[i]->relics);
    }
    return maxInt(health, 1);
}

int healthOf(const Run *run, const Member *member)
{
    return maxInt(fullHealthOf(run, member) - member->wounds, 1);
}

int healingOf(const Run *run, const Member *member, int percent)
{
    return (fullHealthOf(run, member) * percent + 99) / 100;
}

int findRelic(RelicList relics, const Relic *relic)
{
    for (int i = 0; i < relics.count; i++) {
        if (relics.items[i] == relic) {
            return i;
        }
    }
    return -1;
}

bool hasFamily(Families families, const char *family)
{
    for (int i = 0; i < families.count; i++) {
        if (sameIgnoringCase(families.items[i], family)) {
            return true;
        }
    }
    return false;
}

int countFamily(const Run *run, const char *family)
{
    int count = 0;
    for (int i = 0; i < run->squad.count; i++) {
        const Member *member = &run->squad.items[i];
        count += hasFamily(member->wizard->families, family);
        for (int j = 0; j < member->spells.count; j++) {
            count += hasFamily(member->spells.items[j].spell->families, family);
        }
    }
    for (int i = 0; i < run->relics.count; i++) {
        count += hasFamily(run->relics.items[i]->families, family);
    }
    return count;
}

int countFamilies(const Run *run, Families families)
{
    int count = 0;
    for (int i = 0; i < families.count; i++) {
        count += countFamily(run, families.items[i]);
    }
    return count;
}

void noteChange(Run *run, RunChange change)
{
    APPEND(run->changes, &run->arena, RunChange, change);
}

void changeCoins(Run *run, int amount)
{
    amount = clampInt(run->coins + amount, 0, MAX_COINS) - run->coins;
    run->coins += amount;
    if (amount != 0) {
        noteChange(run, (RunChange){.kind = CHANGE_COINS, .amount = amount});
    }
}

void changeHealth(Run *run, int member, int amount)
{
    assert(member >= 0 && member < run->squad.count);
    Member *wizard = &run->squad.items[member];
    int full = fullHealthOf(run, wizard);
    int before = healthOf(run, wizard);
    int after = clampInt(before + amount, 1, full);
    wizard->wounds = full - after;
    if (after != before) {
        noteChange(run,
                   (RunChange){.kind = CHANGE_HEALTH, .member = member, .amount = after - before});
    }
}

void healSquad(Run *run, int percent)
{
    for (int i = 0; i < run->squad.count; i++) {
        changeHealth(run, i, healingOf(run, &run->squad.items[i], percent));
    }
}

void learnSpell(Run *run, int member, const RunSpell *spell, int slot)
{
    Member *wizard = &run->squad.items[member];
    if (slot >= 0) {
        noteChange(run, (RunChange){.kind = CHANGE_FORGOT,
                                    .member = member,
                                    .spell = wizard->spells.items[slot].spell});
        wizard->spells.items[slot] = (CarriedSpell){.spell = spell};
    } else {
        APPEND(wizard->spells, &run->arena, CarriedSpell, (CarriedSpell){.spell = spell});
    }
    noteChange(run, (RunChange){.kind = CHANGE_LEARNT, .member = member, .spell = spell});
}

void forgetSpell(Run *run, int member, int slot)
{
    Member *wizard = &run->squad.items[member];
    noteChange(run, (RunChange){.kind = CHANGE_FORGOT,
                                .member = member,
                                .spell = wizard->spells.items[slot].spell});
    REMOVE(wizard->spells, &run->arena, slot);
}

void improveSpell(Run *run, int member, int slot)
{
    CarriedSpell *carried = &run->squad.items[member].spells.items[slot];
    carried->improved = true;
    noteChange(run,
               (RunChange){.kind = CHANGE_IMPROVED, .member = member, .spell = carried->spell});
}

/* After full health may have fallen. */
static void limitWounds(Run *run)
{
    for (int i = 0; i < run->squad.count; i++) {
        changeHealth(run, i, 0);
    }
}

void addScar(Run *run, int member, const Relic *scar)
{
    APPEND(run->squad.items[member].scars, &run->arena, const Relic *, scar);
    noteChange(run, (RunChange){.kind = CHANGE_SCARRED, .member = member, .relic = scar});
    limitWounds(run);
}

void cureScar(Run *run, int member, int index)
{
    Member *wizard = &run->squad.items[member];
    noteChange(
        run,
        (RunChange){.kind = CHANGE_CURED, .member = member, .relic = wizard->scars.items[index]});
    REMOVE(wizard->scars, &run->arena, index);
    limitWounds(run);
}

void addRelic(Run *run, const Relic *relic)
{
    APPEND(run->relics, &run->arena, const Relic *, relic);
    noteChange(run, (RunChange){.kind = CHANGE_GAINED_RELIC, .relic = relic});
    limitWounds(run);
}

void removeRelic(Run *run, int index)
{
    noteChange(run, (RunChange){.kind = CHANGE_LOST_RELIC, .relic = run->relics.items[index]});
    REMOVE(run->relics, &run->arena, index);
    limitWounds(run);
}
