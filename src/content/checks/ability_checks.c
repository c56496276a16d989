/* Finds abilities that a unit can never afford or aim.
 *
 * For costs, it first adds up every source of extra ammunition and actions in the whole content,
 * and assumes that a unit gets all of those that could reach it. The estimate must never be too
 * low, so that there is no warning about an ability that can in fact be used. */
#include "content/checks/ability_checks.h"

#include <string.h>

#include "base/number.h"
#include "content/definitions/effect_fields.h"
#include "content/definitions/fields.h"
#include "content/definitions/rule_sites.h"
#include "content/maps/campaign.h"
#include "content/maps/legend.h"

enum { MOST_PHASES = 16, UNLIMITED = 9999 };

/* The extra ammunition and actions that a unit could receive. */
typedef struct Supply {
    bool refills;
    int actions; /* from statuses, all at once */
} Supply;

/* Every source of a Supply in the content, by who can receive it. */
typedef struct SupplySources {
    const Content *content;
    Supply anyone;   /* from other units, blasts and triggers */
    Supply pickups;  /* for units that take them */
    Supply upgrades; /* for units that a campaign upgrades */
    int capacity;    /* the most that can be added to a unit's max_ammo */
    Table upgraded;  /* their ids */
    Table refilled;  /* the ids of the sides that an effect with a `side` refills */
    Table given;     /* the ids of the statuses that some ability gives */
} SupplySources;

static const Record *recordAt(const Content *content, CatalogueId catalogue, int index)
{
    const Catalogue *records = &content->catalogues[catalogue];
    return index < records->records.count ? &records->records.items[index] : NULL;
}

static void addAbility(Supply *supply, const Ability *ability)
{
    int actions = 0;
    for (int i = 0; ability && i < ability->effects.count; i++) {
        const Effect *effect = &ability->effects.items[i];
        supply->refills |=
            effect->kind == EFFECT_REFILL && (effect->amount.high > 0 || effect->formula);
        actions +=
            effect->kind == EFFECT_STATUS ? maxInt(0, effect->status->features.stats[STAT_AP]) : 0;
    }
    supply->actions += actions;
}

static void addSupply(Supply *supply, Supply more)
{
    supply->refills |= more.refills;
    supply->actions += more.actions;
}

/* Adds an ability that can affect units other than its caster. Each counts once, however many units
 * have it. */
static void addIfAffectsOthers(Supply *supply, Table *seen, const Ability *ability)
{
    if (ability && (ability->targets != TARGET_SELF || ability->area > 0) &&
        !tableGet(seen, ability->id)) {
        tableSet(seen, ability->id, supply);
        addAbility(supply, ability);
    }
}

static void addEntities(SupplySources *sources, CatalogueId catalogue, Table *seen)
{
    const Record *record = NULL;
    for (int i = 0; (record = recordAt(sources->content, catalogue, i)) != NULL; i++) {
        const EntityType *type = record->data;
        addIfAffectsOthers(&sources->anyone, seen, type->onDeath);
        addAbility(&sources->pickups, type->onPickup);
        if (type->onPickup && type->onPickup->area > 0) {
            addIfAffectsOthers(&sources->anyone, seen, type->onPickup);
        }
        for (int j = 0; j < type->abilities.count; j++) {
            addIfAffectsOthers(&sources->anyone, seen, type->abilities.items[j]);
        }
    }
}

/* A status that no ability gives must be meant for a map's trigger, which can give it to anyone. */
static void addTriggerStatuses(SupplySources *sources)
{
    const Record *record = NULL;
    for (int i = 0; (record = recordAt(sources->content, CATALOGUE_ABILITIES, i)) != NULL; i++) {
        const Ability *ability = record->data;
        for (int j = 0; j < ability->effects.count; j++) {
            if (ability->effects.items[j].status) {
                tableSet(&sources->given, ability->effects.items[j].status->id, sources);
            }
        }
    }
    for (int i = 0; (record = recordAt(sources->content, CATALOGUE_STATUSES, i)) != NULL; i++) {
        const Status *status = record->data;
        sources->anyone.actions +=
            tableGet(&sources->given, status->id) ? 0 : maxInt(0, status->features.stats[STAT_AP]);
    }
}

static void addBonus(SupplySources *sources, const Features *features)
{
    sources->anyone.actions =
        minInt(UNLIMITED, sources->anyone.actions + maxInt(0, features->stats[STAT_AP]));
}

/* What triggers, auras, relics, upgrades and scripts give is not followed to who receives it. */
static void addIndirectSource(void *context, const Site *site)
{
    SupplySources *sources = context;
    const Effect *effect = site->effect;
    if (!effect && !site->trigger && site->features) {
        sources->capacity += maxInt(0, site->features->stats[STAT_MAX_AMMO]);
        if (!site->type && (!site->status || site->status->isRelic)) {
            addBonus(sources, site->features);
        }
        for (int i = 0; i < site->features->auras.count; i++) {
            addBonus(sources, &site->features->auras.items[i].status->features);
        }
    }
    if (!effect) {
        return;
    }
    if (effect->kind == EFFECT_ACTIONS || effect->kind == EFFECT_SCRIPT) {
        sources->anyone.actions = UNLIMITED;
    }
    sources->anyone.refills |= effect->kind == EFFECT_SCRIPT;
    addAbility(&sources->anyone, effect->ability);
    if (effect->kind == EFFECT_REFILL && effect->side && strcmp(effect->side, ANY_SIDE_ID) != 0) {
        tableSet(&sources->refilled, effect->side, sources);
    } else if (site->trigger || effect->radius > 0 || effect->kind == EFFECT_SPAWN) {
        sources->anyone.refills |= effect->kind == EFFECT_REFILL;
        if (effect->status) {
            addBonus(sources, &effect->status->features);
        }
    }
}

static void findSupplySources(SupplySources *sources, const Content *content)
{
    *sources = (SupplySources){.content = content};
    Table seen = {0};
    addEntities(sources, CATALOGUE_UNITS, &seen);
    addEntities(sources, CATALOGUE_OBJECTS, &seen);
    freeTable(&seen);
    addTriggerStatuses(sources);
    visitContent(content, addIndirectSource, sources);
    const Record *record = NULL;
    for (int i = 0; (record = recordAt(content, CATALOGUE_UPGRADES, i)) != NULL; i++) {
        const Upgrade *upgrade = record->data;
        tableSet(&sources->upgraded, upgrade->unit->id, sources);
        addAbility(&sources->upgrades, upgrade->learns);
        sources->upgrades.refills |= upgrade->ammo > 0;
    }
}

static void freeSupplySources(SupplySources *sources)
{
    freeTable(&sources->upgraded);
    freeTable(&sources->refilled);
    freeTable(&sources->given);
}

static Supply supplyFor(const SupplySources *sources, const EntityType *unit)
{
    Supply supply = sources->anyone;
    supply.refills |= tableGet(&sources->refilled, unit->faction) != NULL;
    addSupply(&supply, unit->traits & TRAIT_TAKES_PICKUPS ? sources->pickups : (Supply){0});
    addSupply(&supply, tableGet(&sources->upgraded, unit->id) ? sources->upgrades : (Supply){0});
    for (int i = 0; i < unit->abilities.count; i++) {
        const Ability *ability = unit->abilities.items[i];
        if (ability->targets == TARGET_SELF && ability->area == 0 && ability->ammo <= unit->ammo) {
            addAbility(&supply, ability);
        }
    }
    return supply;
}

static int mostAmmunition(const SupplySources *sources, const EntityType *unit, int initial)
{
    return supplyFor(sources, unit).refills ? maxInt(initial, unit->maxAmmo + sources->capacity)
                                            : initial;
}

/* `carried` is the most ammunition that an earlier phase hands on, or -1 if there is none. */
static void checkCost(const SupplySources *sources, const EntityType *unit, const Ability *ability,
                      int carried, Place place, Diagnostics *diagnostics)
{
    int ammo = mostAmmunition(sources, unit, carried < 0 ? unit->ammo : carried);
    if (ability->ammo > ammo) {
        reportWarning(diagnostics, place,
                      "'%s' can never use '%s', which takes %d ammunition, as it never has more "
                      "than %d; raise %s, or lower the ability's 'ammo'",
                      unit->id, ability->id, ability->ammo, ammo,
                      supplyFor(sources, unit).refills ? "its 'max_ammo'"
                      : carried < 0                    ? "its 'ammo'"
                                    : "the 'ammo' of its first phase, which it keeps");
    }
    if (ability->cost > unit->ap + supplyFor(sources, unit).actions) {
        reportWarning(diagnostics, place,
                      "'%s' can never use '%s', which takes %s, as it has %d in a turn; "
                      "raise its 'ap', or lower the ability's 'cost'",
                      unit->id, ability->id, counted(ability->cost, "action").text, unit->ap);
    }
}

/* `own` is the unit's list of abilities, or NULL if that is inherited. A unit that inherits its
 * abilities and has no actions is meant to do nothing, so it is not checked. */
static void checkCosts(const SupplySources *sources, const EntityType *unit, const Node *own,
                       int carried, Place place, Diagnostics *diagnostics)
{
    for (int i = 0; i < unit->abilities.count && (own || unit->ap > 0); i++) {
        checkCost(sources, unit, unit->abilities.items[i], carried,
                  own ? itemOf(own, i)->place : place, diagnostics);
    }
}

const Node *ownValue(const Content *content, CatalogueId catalogue, const Record *record,
                     const char *key)
{
    const Node *parent = findValue(record->node, "extends");
    const Record *base = parent && parent->kind == NODE_TEXT
                             ? findRecord(content->catalogues, catalogue, parent->text)
                             : NULL;
    const Node *value = findValue(record->node, key);
    return base && findValue(base->node, key) == value ? NULL : value;
}

static int indexOfUnit(const Content *content, const EntityType *unit)
{
    return (int)(findRecord(content->catalogues, CATALOGUE_UNITS, unit->id) -
                 recordAt(content, CATALOGUE_UNITS, 0));
}

/* For each unit, the most ammunition that it may have as it becomes that phase, or -1. */
static int *findCarriedAmmunition(const SupplySources *sources, Arena *arena)
{
    const Content *content = sources->content;
    int count = content->catalogues[CATALOGUE_UNITS].records.count;
    int *carried = arenaAllocate(arena, (size_t)count + 1, sizeof *carried);
    bool *isLater = arenaAllocate(arena, (size_t)count + 1, sizeof *isLater);
    for (int i = 0; i < count; i++) {
        const EntityType *unit = recordAt(content, CATALOGUE_UNITS, i)->data;
        isLater[unit->becomes ? indexOfUnit(content, unit->becomes) : count] = true;
        carried[i] = -1;
    }
    for (int i = 0; i < count; i++) {
        const EntityType *phase = recordAt(content, CATALOGUE_UNITS, i)->data;
        int ammo = phase->ammo;
        for (int step = 0; !isLater[i] && phase->becomes && step < MOST_PHASES; step++) {
            ammo = mostAmmunition(sources, phase, ammo);
            phase = phase->becomes;
            int *most = &carried[indexOfUnit(content, phase)];
            *most = maxInt(*most, ammo);
        }
    }
    return carried;
}

/* Inherited loops are removed while loading (phases.h), so any that is left was written
 * explicitly. */
static void checkPhaseLoop(const Record *record, Diagnostics *diagnostics)
{
    const EntityType *unit = record->data;
    const EntityType *phase = unit;
    for (int i = 0; i < MOST_PHASES && phase->becomesAt > 0; i++) {
        phase = phase->becomes;
        if (phase == unit) {
            reportWarning(diagnostics, placeOfField(record->node, "becomes"),
                          "the phases of '%s' lead back to it, so none is the last; give the last "
                          "one 'becomes: null' and 'becomes_at: 0'",
                          unit->id);
            return;
        }
    }
}

static void checkUnits(const SupplySources *sources, Diagnostics *diagnostics)
{
    Arena arena = {0};
    const int *carried = findCarriedAmmunition(sources, &arena);
    const Record *record = NULL;
    for (int i = 0; (record = recordAt(sources->content, CATALOGUE_UNITS, i)) != NULL; i++) {
        checkCosts(sources, record->data,
                   ownValue(sources->content, CATALOGUE_UNITS, record, "abilities"), carried[i],
                   record->place, diagnostics);
        checkPhaseLoop(record, diagnostics);
    }
    for (int i = 0; (record = recordAt(sources->content, CATALOGUE_UPGRADES, i)) != NULL; i++) {
        const Upgrade *upgrade = record->data;
        if (upgrade->learns) {
            checkCost(sources, upgradeType(upgrade->unit, upgrade, &arena), upgrade->learns, -1,
                      placeOfField(record->node, "learns"), diagnostics);
        }
    }
    freeArena(&arena);
}

/* With no area, an effect touches only what the ability is aimed at. */
static bool canTouchTarget(const Ability *ability, const Effect *effect)
{
    bool isAimed = effectHas(effect, ON_ENTITIES) && effect->to == TO_DEFAULT && !effect->hasTile &&
                   effect->area.count == 0 && !effect->spread;
    bool mayHitOthers = landsLater(ability) && ability->intent != INTENT_LOCKED;
    unsigned targets = ability->targets | (ability->targets & TARGET_WALL ? TARGET_OBSTACLE : 0U);
    return !isAimed || ability->area > 0 || mayHitOthers ||
           (targets & (TARGET_TILE | TARGET_EMPTY)) ||
           (effect->affects & targets & possibleTargetsOf(effect));
}

static void checkAffects(const Record *record, Diagnostics *diagnostics)
{
    const Ability *ability = record->data;
    int working = 0;
    for (int i = 0; i < ability->effects.count; i++) {
        working += canTouchTarget(ability, &ability->effects.items[i]);
    }
    if (!findValue(record->node, "targets")) {
        return;
    }
    if (working == 0) {
        reportWarning(diagnostics, placeOfField(record->node, "targets"),
                      "'%s' does nothing, as none of its effects 'affects' these targets; change "
                      "either, or give it an 'area'",
                      ability->id);
    }
    for (int i = 0; i < ability->effects.count && working > 0; i++) {
        if (!canTouchTarget(ability, &ability->effects.items[i])) {
            reportWarning(
                diagnostics, placeOfField(itemOf(findValue(record->node, "effects"), i), "affects"),
                "this effect can never work on what '%s' is aimed at; change 'affects' or "
                "'targets', or give it an 'area'",
                ability->id);
        }
    }
}

static void checkTargets(const Record *record, Diagnostics *diagnostics)
{
    const Ability *ability = record->data;
    const Node *targets = findValue(record->node, "targets");
    if (ability->targets != TARGET_SELF || ability->watch > 0) {
        return;
    }
    if (ability->range > 0 && !givenValue(record->node, "watch") &&
        (!targets || isRemoval(targets))) {
        reportWarning(diagnostics, placeOfField(record->node, "range"),
                      "'%s' has a 'range' but no 'targets', so it can only be aimed at its caster; "
                      "add one, such as 'targets: enemy'",
                      ability->id);
    } else if (ability->minRange > 0) {
        reportWarning(diagnostics, placeOfField(record->node, "min_range"),
                      "'%s' can only be aimed at its caster, who is nearer than its 'min_range'; "
                      "remove that, or change 'targets'",
                      ability->id);
    }
}

void checkAbilities(const Content *content, Diagnostics *diagnostics)
{
    const Record *record = NULL;
    for (int i = 0; (record = recordAt(content, CATALOGUE_ABILITIES, i)) != NULL; i++) {
        checkTargets(record, diagnostics);
        checkAffects(record, diagnostics);
    }
    SupplySources sources;
    findSupplySources(&sources, content);
    checkUnits(&sources, diagnostics);
    freeSupplySources(&sources);
}

void checkPlacedAbilities(const Content *content, const Scenario *scenario,
                          Diagnostics *diagnostics)
{
    SupplySources sources = {0};
    for (int i = 0; i < scenario->map.placements.count; i++) {
        const EntityType *unit = scenario->map.placements.items[i].type;
        const Node *changes = unit->variation ? unit->variation->changes : NULL;
        const Node *own = findValue(changes, "abilities");
        if (!changes || (!own && !findValue(changes, "ammo") && !findValue(changes, "ap"))) {
            continue;
        }
        if (!sources.content) {
            findSupplySources(&sources, content);
            visitMission(&scenario->map.mission, NULL, addIndirectSource, &sources);
            visitVariations(&scenario->map, addIndirectSource, &sources);
        }
        checkCosts(&sources, unit, own, -1, changes->place, diagnostics);
    }
    freeSupplySources(&sources);
}
