#include "stage/state/appearance.h"

#include "rules/query/objective_targets.h"

Allegiance allegianceOf(const Map *map, Side side, Side home)
{
    return side == home                 ? ALLEGIANCE_OWN
           : areAllied(map, side, home) ? ALLEGIANCE_ALLIED
           : map->sides[side].neutral   ? ALLEGIANCE_NEUTRAL
                                        : ALLEGIANCE_ENEMY;
}

const char *allegianceIcon(const Style *style, Allegiance allegiance)
{
    const char *const icons[ALLEGIANCE_COUNT] = {[ALLEGIANCE_OWN] = style->shapes.dot,
                                                 [ALLEGIANCE_ALLIED] = style->icons.ally,
                                                 [ALLEGIANCE_NEUTRAL] = style->icons.neutral,
                                                 [ALLEGIANCE_ENEMY] = style->icons.action};
    return icons[allegiance];
}

bool needsSideMarker(const Map *map, const Entity *unit)
{
    return isUnit(unit) &&
           (map->sideCount > 2 || (unit->firstSide != SIDE_NONE && unit->firstSide != unit->side));
}

bool isOwnObjective(const Map *map, const Objective *objective, Side home)
{
    return areAllied(map, sideOfObjective(map, objective), home);
}

const char *statusIcon(const Style *style, const Status *status)
{
    return status->icon ? status->icon : status->isRelic ? style->icons.medal : style->shapes.spark;
}

void findBlastArea(const Battle *battle, const Landing *landing, Route *tiles)
{
    Landing present = *landing;
    present.caster = landing->caster < battle->entities.count ? landing->caster : NO_ENTITY;
    findArea(battle, &present, tiles);
}
