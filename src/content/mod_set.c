/* Loading a set of mods, and leaving out the broken ones.
 *
 * The whole set is loaded at once. If that fails, each mod with an error in its files is tried by
 * itself, those that fail again are left out, and the rest are loaded again. So a broken mod costs
 * about one more load, however many others there are. A mod can also cause errors only in the files
 * of others, as when it removes a unit that they name; that mod is found by bisection. */
#include "content/mod_set.h"

#include <assert.h>
#include <string.h>

#include "content/mod_order.h"
#include "content/mods/mod_fingerprint.h"

/* The mods from `first` up to, but not including, `end`. */
typedef struct ModRange {
    int first, end;
} ModRange;

void addToModSet(ModSet *set, Mod mod)
{
    Mod copy = {.path = arenaString(&set->arena, mod.path),
                .fullPath = absolutePath(mod.path, &set->arena),
                .installed = mod.installed ? arenaString(&set->arena, mod.installed) : NULL,
                .state = mod.state,
                .required = mod.required};
    copy.info.name = copy.installed ? copy.installed : copy.path;
    ARRAY_PUSH(&set->mods, copy);
}

const Mod *findActiveMod(const ModSet *set, const char *path)
{
    for (int i = 0; i < set->mods.count; i++) {
        const Mod *mod = &set->mods.items[i];
        if (mod->state == MOD_ON && isSameFile(mod->path, path)) {
            return mod;
        }
    }
    return NULL;
}

void freeModSet(ModSet *set)
{
    destroyContent(set->content);
    ARRAY_FREE(&set->mods);
    freeArena(&set->arena);
    *set = (ModSet){0};
}

/* Fills in the mod's info, fingerprint and `changesBattles` from the last layer of the files. */
static void describeMod(const Files *files, Arena *arena, Mod *mod)
{
    int layer = files->layers.count - 1;
    Diagnostics ignored = {0}; /* loading the content reports these */
    readModInfo(files, layer, arena, &mod->info, &ignored);
    freeDiagnostics(&ignored);
    mod->fingerprint = fingerprintMod(files, layer);
    mod->changesBattles = canChangeBattles(files, layer);
}

void describeModAt(const char *program, Arena *arena, Mod *mod)
{
    Diagnostics ignored = {0};
    Files files;
    if (openFiles(&files, program, NULL, &ignored) && addMod(&files, mod->path, &ignored)) {
        describeMod(&files, arena, mod);
    }
    closeFiles(&files);
    freeDiagnostics(&ignored);
}

bool arrangeModSet(const ModLoader *loader, ModSet *set, Diagnostics *diagnostics)
{
    for (int i = 0; i < set->mods.count; i++) {
        describeModAt(loader->program, &set->arena, &set->mods.items[i]);
    }
    return orderMods(set, diagnostics);
}

/* Opens the files afresh, so that a changed zip is read again. */
static bool mountRange(const ModLoader *loader, ModSet *set, ModRange range,
                       Diagnostics *diagnostics)
{
    assert(0 <= range.first && range.first <= range.end && range.end <= set->mods.count);
    closeFiles(loader->files);
    bool good = openFiles(loader->files, loader->program, loader->gameFolder, diagnostics);
    for (int i = range.first; i < range.end && loader->files->layers.count > 0; i++) {
        Mod *mod = &set->mods.items[i];
        if (mod->state != MOD_ON) {
            continue;
        }
        good &= addMod(loader->files, mod->path, diagnostics);
        loader->files->hidesGameMaps |= mod->info.isTotalConversion;
    }
    return good;
}

bool mountModSet(const ModLoader *loader, ModSet *set, Diagnostics *diagnostics)
{
    return mountRange(loader, set, (ModRange){0, set->mods.count}, diagnostics);
}

/* Replaces `faults` with what this load finds. */
static bool loadRange(const ModLoader *loader, ModSet *set, ModRange range, Diagnostics *faults)
{
    freeDiagnostics(faults);
    destroyContent(set->content);
    set->content =
        mountRange(loader, set, range, faults) ? loadContent(loader->files, faults) : NULL;
    return set->content && (!loader->validate || loader->validate(set->content, faults));
}

static bool isInMod(const Diagnostic *diagnostic, const Mod *mod)
{
    size_t length = strlen(mod->path);
    return startsWith(diagnostic->path, mod->path) &&
           (diagnostic->path[length] == '\0' || diagnostic->path[length] == '/' ||
            mod->path[length - 1] == '/');
}

static bool hasErrorIn(const Diagnostics *faults, const Mod *mod)
{
    for (int i = 0; i < faults->list.count && mod->state == MOD_ON; i++) {
        const Diagnostic *fault = &faults->list.items[i];
        if (fault->severity == SEVERITY_ERROR && isInMod(fault, mod)) {
            return true;
        }
    }
    return false;
}

static void skipMod(ModSet *set, Mod *mod, Diagnostics *faults, Diagnostics *diagnostics)
{
    bool inOwnFiles = hasErrorIn(faults, mod);
    mod->state = MOD_BROKEN;
    for (int i = 0; i < faults->list.count && !mod->fault; i++) {
        const Diagnostic *fault = &faults->list.items[i];
        if (fault->severity == SEVERITY_ERROR && (!inOwnFiles || isInMod(fault, mod))) {
            mod->fault = arenaString(&set->arena, describeDiagnostic(fault).text);
        }
    }
    reportWarning(diagnostics, (Place){&(Source){.path = mod->path}, 1, 1},
                  "this mod has mistakes, and is skipped");
    int errors = diagnostics->errors;
    moveDiagnostics(diagnostics, faults);
    diagnostics->errors = errors; /* a skipped mod does not make loading fail */
}

/* One mod's mistake can show up in the files of others, so each suspect is tried by itself, unless
 * it is made to load after another. */
static bool skipModsThatFailAlone(const ModLoader *loader, ModSet *set, const Diagnostics *faults,
                                  Diagnostics *diagnostics)
{
    Diagnostics alone = {0};
    bool skipped = false;
    for (int i = 0; i < set->mods.count; i++) {
        Mod *mod = &set->mods.items[i];
        bool standsAlone = mod->info.required.count + mod->info.after.count == 0;
        if (!mod->required && standsAlone && hasErrorIn(faults, mod) &&
            !loadRange(loader, set, (ModRange){i, i + 1}, &alone) && hasErrorIn(&alone, mod)) {
            skipMod(set, mod, &alone, diagnostics);
            skipped = true;
        }
    }
    freeDiagnostics(&alone);
    return skipped;
}

/* Skips the mod that turns a list which loads into one that does not. */
static bool skipByBisection(const ModLoader *loader, ModSet *set, Diagnostics *diagnostics)
{
    Diagnostics faults = {0};
    int good = 0;
    int bad = set->mods.count;
    bool found = bad > 0 && loadRange(loader, set, (ModRange){0, 0}, &faults);
    while (found && bad - good > 1) {
        int middle = (good + bad) / 2;
        *(loadRange(loader, set, (ModRange){0, middle}, &faults) ? &good : &bad) = middle;
    }
    found = found && !set->mods.items[good].required &&
            !loadRange(loader, set, (ModRange){0, bad}, &faults);
    if (found) {
        skipMod(set, &set->mods.items[good], &faults, diagnostics);
    }
    freeDiagnostics(&faults);
    return found;
}

bool loadModSet(const ModLoader *loader, ModSet *set, Diagnostics *diagnostics)
{
    Diagnostics faults = {0};
    ModRange all = {0, set->mods.count};
    bool isOrdered = arrangeModSet(loader, set, diagnostics);
    bool good = isOrdered && loadRange(loader, set, all, &faults);
    while (isOrdered && !good &&
           (skipModsThatFailAlone(loader, set, &faults, diagnostics) ||
            skipByBisection(loader, set, diagnostics))) {
        isOrdered = orderMods(set, diagnostics); /* others may have required the skipped mod */
        good = isOrdered && loadRange(loader, set, all, &faults);
    }
    if (!isOrdered) {
        destroyContent(set->content);
        set->content = NULL;
    }
    moveDiagnostics(diagnostics, &faults);
    return good;
}
