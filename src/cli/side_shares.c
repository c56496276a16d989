#include "cli/side_shares.h"

#include <inttypes.h>
#include <string.h>

#include "base/number.h"
#include "data/json.h"

typedef struct ShareKey {
    const char *side, *unit, *ability;
} ShareKey;

static int compareRow(const ShareRow *row, ShareKey key)
{
    int order = strcmp(row->side.text, key.side);
    order = order != 0 ? order : strcmp(row->unit.text, key.unit);
    return order != 0 ? order : strcmp(row->ability.text, key.ability);
}

static void addToRow(SideShares *shares, ShareKey key, int64_t casts, int64_t damage)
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
    shares->items[i].casts += casts;
    shares->items[i].damage += damage;
}

/* Adds to the unit's row and to its side's. */
static void addToUnit(SideShares *shares, ShareKey key, int64_t casts, int64_t damage)
{
    addToRow(shares, key, casts, damage);
    addToRow(shares, (ShareKey){key.side, "", key.ability}, casts, damage);
}

void countShares(SideShares *shares, const Battle *battle, const Event *event)
{
    bool isCast = event->kind == EVENT_CAST && !event->cast.isReaction;
    bool isDamage = event->kind == EVENT_DAMAGE && event->damage.source != NO_ENTITY &&
                    entityOf(battle, event->entity)->type->kind == KIND_UNIT;
    if (!isCast && !isDamage) {
        return;
    }
    const Entity *unit = entityOf(battle, isCast ? event->entity : event->damage.source);
    if (unit->type->kind != KIND_UNIT) {
        return;
    }
    ShareKey key = {battle->map->sides[unit->side].id, unit->type->id, ""};
    addToUnit(shares, key, isCast, isDamage ? event->damage.amount : 0);
    if (isCast) {
        key.ability = event->cast.ability->id;
        addToUnit(shares, key, 1, 0);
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
        addToUnit(shares, key, 0, 0);
        for (int j = 0; j < type->abilities.count; j++) {
            key.ability = type->abilities.items[j]->id;
            addToUnit(shares, key, 0, 0);
        }
    }
}

void mergeShares(SideShares *into, const SideShares *from)
{
    for (int i = 0; i < from->count; i++) {
        const ShareRow *row = &from->items[i];
        addToRow(into, (ShareKey){row->side.text, row->unit.text, row->ability.text}, row->casts,
                 row->damage);
    }
}

static double shareOf(int64_t part, int64_t whole)
{
    return whole > 0 ? (double)part / (double)whole : 0;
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
            fprintf(stream, "  %-22s %9" PRId64 " %8s%%\n", row->ability.text, row->casts,
                    formatFixed(100 * shareOf(row->casts, owner->casts), 1).text);
            continue;
        }
        owner = row;
        if (!*row->unit.text) {
            side = row;
            fprintf(stream, "\nSide %-19s %9s %9s %9s %9s\n", row->side.text, "Casts", "Share",
                    "Damage", "Share");
        }
        fprintf(stream, "%-24s %9" PRId64 " %8s%% %9" PRId64 " %8s%%\n",
                row == side ? "All units" : row->unit.text, row->casts,
                formatFixed(100 * shareOf(row->casts, side->casts), 1).text, row->damage,
                formatFixed(100 * shareOf(row->damage, side->damage), 1).text);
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
        addNamed(arena, json, "casts", makeNumber(arena, (double)row->casts));
        if (*row->ability.text) {
            addNamed(arena, json, "share", makeNumber(arena, shareOf(row->casts, owner->casts)));
            continue;
        }
        owner = row;
        addNamed(arena, json, "damage", makeNumber(arena, (double)row->damage));
        abilities = addMap(arena, json, "abilities");
        if (*row->unit.text) {
            addNamed(arena, json, "damage_share",
                     makeNumber(arena, shareOf(row->damage, side->damage)));
        } else {
            side = row;
            units = addMap(arena, json, "units");
        }
    }
    return sides;
}
