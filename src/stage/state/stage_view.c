#include "stage/state/stage_view.h"

#include <string.h>

#include "camera/bounds.h"
#include "camera/zones.h"

View fitMinimap(const StageView *stage)
{
    Viewport viewport = {stage->engine->pixels, stage->hud->minimapBox, 1};
    return makeView(fitShot(stage->camera->shot.angle, &viewport, stage->camera->world), &viewport);
}

const char *themedSprite(const Theme *theme, const char *sprite)
{
    for (int i = 0; i < theme->substitutes.count; i++) {
        if (strcmp(theme->substitutes.items[i].usual, sprite) == 0) {
            return theme->substitutes.items[i].instead;
        }
    }
    return sprite;
}

Colour healthColour(const Palette *colours, const Entity *unit)
{
    int full = statOf(unit, STAT_HP);
    return 2 * unit->hp > full   ? colours->good
           : 4 * unit->hp > full ? colours->warning
                                 : colours->bad;
}

Colour sideColour(const Palette *colours, const Map *map, Side side)
{
    if (side == SIDE_NONE) {
        return colours->text;
    }
    const Colour usual[MAX_SIDES] = {colours->wizards, colours->ghosts, colours->side3,
                                     colours->side4,   colours->side5,  colours->side6,
                                     colours->side7,   colours->side8};
    return map->sides[side].colour.a > 0 ? map->sides[side].colour : usual[side];
}

const char *sideName(const Strings *strings, const Map *map, Side side)
{
    const Faction *faction = &map->sides[side];
    return faction->name ? translate(strings, faction->name) : faction->id;
}
