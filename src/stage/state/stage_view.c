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
    return 2 * unit->hp > unit->type->hp   ? colours->good
           : 4 * unit->hp > unit->type->hp ? colours->warning
                                           : colours->bad;
}
