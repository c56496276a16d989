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
    if (side != SIDE_NONE && map->sides[side].colour.a > 0) {
        return map->sides[side].colour;
    }
    return side == SIDE_WIZARDS  ? colours->wizards
           : side == SIDE_GHOSTS ? colours->ghosts
                                 : colours->text;
}

const char *sideName(const Strings *strings, const Map *map, Side side)
{
    const Faction *faction = &map->sides[side];
    return faction->name ? translate(strings, faction->name) : faction->id;
}
