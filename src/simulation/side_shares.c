#include "simulation/side_shares.h"

#include <inttypes.h>
#include <string.h>

#include "base/number.h"
#include "data/json.h"
#include "rules/query/default_attack.h"

typedef struct ShareKey {
    const char *side, *unit, *ability;
} ShareKey;

static int compareRow(const ShareRow *row, ShareKey key)
{
    int order = strcmp(row->side.text, key.side);
    order = order != 0 ? order : strcmp(row->unit.text, key.unit);
    return order != 0 ? order : strcmp(row->ability.text, key.ability);
}

static void addToShareRow(SideShares *shares, ShareKey key, ShareCounts more)
{
    int i = 0;
    while (i < shares->count && compareRow(&shares->items[i], key) < 0) {
        i++;
    }
    if (i == shares->count || compareRow(&shares->items[i], key) != 0) {
        ShareRow row = {.side = formatLine("%s", key.side),
                        .unit = formatLine("%s", key.unit),
                        .ability = formatLine("%s", key.ability)};
        ARRAY_INSERT(shares, i, row);
    }
    ShareCounts *counts = &shares->items[i].counts;
    counts->casts += more.casts;
    counts->basicCasts += more.basicCasts;
    counts->damage += more.damage;
}

/* Adds to the unit's row and to its side's. */
static void addToUnit(SideShares *shares, ShareKey key, ShareCounts more)
{
    addToShareRow(shares, key, more);
    addToShareRow(shares, (ShareKey){key.side, "", key.ability}, more);
}

static bool isBasic(const EntityType *caster, const Ability *ability)
{
    if (!isAttack(ability)) {
        const Effect *effect = findEffect(ability, EFFECT_STATUS);
        return ability->endsTurn && effect && effect->status->reacts;
    }
    int first = 0;
    while (first < caster->abilities.count && !isAttack(caster->abilities.items[first])) {
        first++;
    }
    return ability->situational ||
           (first < caster->abilities.count && caster->abilities.items[first] == ability);
}

static void countChosenCast(SideShares *shares, const Map *map, const Entity *unit,
                            const Ability *ability)
{
    ShareKey key = {map->sides[unit->side].id, unit->type->id, ""};
    addToUnit(shares, key, (ShareCounts){.casts = 1, .basicCasts = isBasic(unit->type, ability)});
    key.ability = ability->id;
    addToUnit(shares, key, (ShareCounts){.casts = 1});
}

void countShares(SideShares *shares, const Battle *battle, const Event *event,
                 const EntityType *dealer)
{
    const Map *map = battle->map;
    if (event->kind == EVENT_CAST && !event->cast.isReaction) {
        countChosenCast(shares, map, entityOf(battle, event->entity), event->cast.ability);
    } else if (event->kind == EVENT_DAMAGE && dealer) {
        Side side = entityOf(battle, event->damage.source)->side;
        if (areHostile(map, side, entityOf(battle, event->entity)->side)) {
            addToUnit(shares, (ShareKey){map->sides[side].id, dealer->id, ""},
                      (ShareCounts){.damage = event->damage.amount});
        }
    }
}

void listStartingUnits(SideShares *shares, const Map *map)
{
    for (int i = 0; i < map->placements.count; i++) {
        const EntityType *type = map->placements.items[i].type;
        if (type->kind != KIND_UNIT) {
            continue;
        }
        ShareKey key = {map->sides[map->placements.items[i].side].id, type->id, ""};
        addToUnit(shares, key, (ShareCounts){0});
        for (int j = 0; j < type->abilities.count; j++) {
            key.ability = type->abilities.items[j]->id;
            addToUnit(shares, key, (ShareCounts){0});
        }
    }
}

void mergeShares(SideShares *into, const SideShares *from)
{
    for (int i = 0; i < from->count; i++) {
        const ShareRow *row = &from->items[i];
        addToShareRow(into, (ShareKey){row->side.text, row->unit.text, row->ability.text},
                      row->counts);
    }
}

static double shareOf(int64_t part, int64_t whole)
{
    return whole > 0 ? (double)part / (double)whole : 0;
}

static void printCasts(const char *name, int64_t casts, const ShareRow *owner, FILE *stream)
{
    fprintf(stream, "  %-22s %9" PRId64 " %8s%%\n", name, casts,
            formatFixed(100 * shareOf(casts, owner->counts.casts), 1).text);
}

/* In sorted order a side's own row comes first, then its abilities, and then each unit followed by
 * that unit's abilities. The two functions below rely on that. */
void printShares(const SideShares *shares, FILE *stream)
{
    const ShareRow *side = shares->items;
    const ShareRow *owner = shares->items;
    for (int i = 0; i < shares->count; i++) {
        const ShareRow *row = &shares->items[i];
        if (*row->ability.text) {
            printCasts(row->ability.text, row->counts.casts, owner, stream);
            continue;
        }
        owner = row;
        if (!*row->unit.text) {
            side = row;
            fprintf(stream, "\nSide %-19s %9s %9s %9s %9s\n", row->side.text, "Casts", "Share",
                    "Damage", "Share");
        }
        fprintf(stream, "%-24s %9" PRId64 " %8s%% %9" PRId64 " %8s%%\n",
                row == side ? "All units" : row->unit.text, row->counts.casts,
                formatFixed(100 * shareOf(row->counts.casts, side->counts.casts), 1).text,
                row->counts.damage,
                formatFixed(100 * shareOf(row->counts.damage, side->counts.damage), 1).text);
        if (row == side) {
            printCasts("(basic casts)", row->counts.basicCasts, side, stream);
        }
    }
}

static Node *addMap(Arena *arena, Node *parent, const char *key)
{
    Node *map = makeMap(arena);
    addNamed(arena, parent, key, map);
    return map;
}

const Node *sharesToNode(Arena *arena, const SideShares *shares)
{
    Node *sides = makeMap(arena);
    Node *units = NULL;
    Node *abilities = NULL;
    const ShareRow *side = shares->items;
    const ShareRow *owner = shares->items;
    for (int i = 0; i < shares->count; i++) {
        const ShareRow *row = &shares->items[i];
        Node *json = *row->ability.text ? addMap(arena, abilities, row->ability.text)
                     : *row->unit.text  ? addMap(arena, units, row->unit.text)
                                        : addMap(arena, sides, row->side.text);
        addNamed(arena, json, "casts", makeNumber(arena, (double)row->counts.casts));
        if (*row->ability.text) {
            addNamed(arena, json, "share",
                     makeNumber(arena, shareOf(row->counts.casts, owner->counts.casts)));
            continue;
        }
        owner = row;
        addNamed(arena, json, "damage", makeNumber(arena, (double)row->counts.damage));
        abilities = addMap(arena, json, "abilities");
        if (*row->unit.text) {
            addNamed(arena, json, "damage_share",
                     makeNumber(arena, shareOf(row->counts.damage, side->counts.damage)));
        } else {
            side = row;
            addNamed(arena, json, "basic_share",
                     makeNumber(arena, shareOf(row->counts.basicCasts, row->counts.casts)));
            units = addMap(arena, json, "units");
        }
    }
    return sides;
}
