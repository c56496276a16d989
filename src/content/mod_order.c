#include "content/mod_order.h"

#include <string.h>

typedef struct Ordering {
    ModSet *set;
    Diagnostics *diagnostics;
    bool isGood;
} Ordering;

static bool hasId(const Mod *mod, const char *id)
{
    return id && mod->info.id && strcmp(mod->info.id, id) == 0;
}

/* Returns true if the mod is now left out. */
static bool refuseMod(Ordering *ordering, Mod *mod, Place place, ModObstacle obstacle, Line why)
{
    if (mod->required) {
        reportError(ordering->diagnostics, place, "%s", why.text);
        ordering->isGood = false;
        return false;
    }
    reportWarning(ordering->diagnostics, place, "%s, so it is skipped", why.text);
    mod->state = MOD_BROKEN;
    mod->fault = arenaString(&ordering->set->arena, why.text);
    mod->obstacle = obstacle;
    mod->obstacle.other = arenaString(&ordering->set->arena, obstacle.other);
    return true;
}

/* Of two mods with one id, the later is used, so a copy given with --mod hides an installed one. */
static void skipSharedIds(Ordering *ordering)
{
    Mod *mods = ordering->set->mods.items;
    for (int i = 0; i < ordering->set->mods.count; i++) {
        for (int j = ordering->set->mods.count - 1; j > i && mods[i].state == MOD_ON; j--) {
            if (mods[j].state != MOD_ON || !hasId(&mods[j], mods[i].info.id) ||
                isSameFile(mods[i].path, mods[j].path)) {
                continue;
            }
            Mod *loser = mods[i].required ? &mods[j] : &mods[i];
            const Mod *kept = mods[i].required ? &mods[i] : &mods[j];
            refuseMod(
                ordering, loser, placeOfField(loser->info.node, "id"),
                (ModObstacle){.kind = OBSTACLE_SAME_ID,
                              .other = kept->installed ? kept->installed : kept->path},
                formatLine("this mod has the id '%s', and so has %.200s; only one of them can "
                           "be on",
                           loser->info.id, kept->path));
        }
    }
}

/* One that is on, if there is a choice. */
static const Mod *findById(const ModSet *set, const char *id)
{
    const Mod *found = NULL;
    for (int i = 0; i < set->mods.count && !(found && found->state == MOD_ON); i++) {
        found = hasId(&set->mods.items[i], id) ? &set->mods.items[i] : found;
    }
    return found;
}

/* "; did you mean 'x'?" with the id of another mod, or nothing. */
static Line suggestOtherMod(const ModSet *set, const Mod *mod, const char *id)
{
    Suggestion suggestion = {.word = id};
    for (int i = 0; i < set->mods.count; i++) {
        if (&set->mods.items[i] != mod && set->mods.items[i].info.id) {
            considerSuggestion(&suggestion, set->mods.items[i].info.id);
        }
    }
    return didYouMean(&suggestion);
}

/* `after` may name a mod that is absent, so only a near miss is worth a note. */
static void noteMisspeltAfter(const Ordering *ordering, const Mod *mod)
{
    for (int i = 0; i < mod->info.after.count && mod->state == MOD_ON; i++) {
        const char *id = mod->info.after.items[i];
        Line hint =
            findById(ordering->set, id) ? (Line){""} : suggestOtherMod(ordering->set, mod, id);
        if (*hint.text) {
            reportNote(ordering->diagnostics, itemOf(findValue(mod->info.node, "after"), i)->place,
                       "there is no mod '%s' to load after%s", id, hint.text);
        }
    }
}

static bool checkRequirement(Ordering *ordering, Mod *mod, const Requirement *needed)
{
    const Mod *other = findById(ordering->set, needed->id);
    ModObstacle obstacle = {.other = other ? other->info.name : needed->id};
    Line state;
    if (!other) {
        obstacle.kind = OBSTACLE_MISSING;
        state = formatLine("is missing");
    } else if (other->state != MOD_ON) {
        obstacle.kind = other->state == MOD_OFF ? OBSTACLE_OFF : OBSTACLE_BROKEN;
        state = formatLine("%s", other->state == MOD_OFF ? "is switched off" : "cannot be loaded");
    } else if (isOlderVersion(other->info.version, needed->version)) {
        obstacle = (ModObstacle){OBSTACLE_TOO_OLD, other->info.name, needed->version};
        state = formatLine("is older than version %.40s", needed->version);
    } else {
        return false;
    }
    Line hint = {""};
    if (!other && mod->required) {
        hint = formatLine("; add it with --mod%s",
                          suggestOtherMod(ordering->set, mod, needed->id).text);
    }
    return refuseMod(ordering, mod, needed->place, obstacle,
                     formatLine("the mod '%.60s' needs the mod '%s', which %s%s", mod->info.name,
                                needed->id, state.text, hint.text));
}

/* Returns true if it left out any mod, which others may require in turn. */
static bool skipUnmetRequirements(Ordering *ordering)
{
    bool skipped = false;
    for (int i = 0; i < ordering->set->mods.count; i++) {
        Mod *mod = &ordering->set->mods.items[i];
        for (int j = 0; j < mod->info.required.count && mod->state == MOD_ON; j++) {
            skipped |= checkRequirement(ordering, mod, &mod->info.required.items[j]);
        }
    }
    return skipped;
}

/* The first mod from `first` on that must load before this one, or -1. */
static int findAwaited(const ModSet *set, int first, int index)
{
    const Mod *mods = set->mods.items;
    for (int i = first; i < set->mods.count && mods[index].state == MOD_ON; i++) {
        if (mods[i].state == MOD_ON && loadsAfter(&mods[index].info, &mods[i].info)) {
            return i;
        }
    }
    return -1;
}

/* Every mod from `first` on waits for another, so following them for long enough ends in a cycle.
 */
static bool skipCycle(Ordering *ordering, int first)
{
    ModSet *set = ordering->set;
    int start = first;
    for (int i = first; i < set->mods.count; i++) {
        start = findAwaited(set, first, start);
    }
    ARRAY(int) cycle = {0};
    Line names = {""};
    for (int i = start; cycle.count == 0 || i != start; i = findAwaited(set, first, i)) {
        ARRAY_PUSH(&cycle, i);
        appendText(&names, formatLine("'%s' loads after ", set->mods.items[i].info.id).text);
        appendText(&names,
                   formatLine("'%s', ", set->mods.items[findAwaited(set, first, i)].info.id).text);
    }
    bool skipped = false;
    for (int i = 0; i < cycle.count; i++) {
        Mod *mod = &set->mods.items[cycle.items[i]];
        const Mod *next = &set->mods.items[cycle.items[(i + 1) % cycle.count]];
        const char *key = findValue(mod->info.node, "requires") ? "requires" : "after";
        skipped |= refuseMod(
            ordering, mod, placeOfField(mod->info.node, key),
            (ModObstacle){.kind = OBSTACLE_CYCLE, .other = next->info.name},
            formatLine("this mod is in a cycle: %.400sand none can load first", names.text));
    }
    ARRAY_FREE(&cycle);
    return skipped;
}

/* Moves the first mod that waits for no other to each place in turn. Returns true if it left out
 * the mods of a cycle. */
static bool sortMods(Ordering *ordering)
{
    ModSet *set = ordering->set;
    for (int place = 0; place < set->mods.count; place++) {
        int ready = place;
        while (ready < set->mods.count && findAwaited(set, place, ready) >= 0) {
            ready++;
        }
        if (ready == set->mods.count) {
            return skipCycle(ordering, place);
        }
        Mod mod = set->mods.items[ready];
        ARRAY_REMOVE(&set->mods, ready, 1);
        ARRAY_INSERT(&set->mods, place, mod);
    }
    return false;
}

bool orderMods(ModSet *set, Diagnostics *diagnostics)
{
    Ordering ordering = {set, diagnostics, true};
    skipSharedIds(&ordering);
    for (int i = 0; i < set->mods.count; i++) {
        noteMisspeltAfter(&ordering, &set->mods.items[i]);
    }
    for (bool skipped = true; skipped && ordering.isGood;) {
        skipped = skipUnmetRequirements(&ordering) || sortMods(&ordering);
    }
    return ordering.isGood;
}
