#include "stage/cards/panel_placement.h"

#include "stage/state/hud_layout.h"

enum { LABEL_HEIGHT = 14 };

#define COVERING_OPACITY 0.2

/* Each is measured from the usual corner, as shares of the way to the opposite one. */
static const Vec2 PLACES[] = {{0, 0},   {0, 1},   {1, 0},   {1, 1},    {0, 0.5},
                              {1, 0.5}, {0.5, 0}, {0.5, 1}, {0.25, 0}, {0.75, 0}};

Vec2 screenPlaceOf(const PanelLayout *layout, Vec2 world)
{
    return scaleVec(worldToScreen(&layout->view, world), 1 / layout->scale);
}

/* From its head to the label under its feet. */
static Rect figureAt(const PanelLayout *layout, Vec2 world, int size)
{
    double width = size * TILE_SIZE * layout->view.scale / layout->scale;
    Vec2 middle = screenPlaceOf(layout, world);
    return (Rect){middle.x - width / 2, middle.y - 0.8 * width, width, 1.25 * width + LABEL_HEIGHT};
}

void startPanels(PanelLayout *layout, const StageView *stage, Rect free)
{
    const Camera *camera = stage->camera;
    layout->view = cameraView(camera);
    layout->scale = stage->engine->pointScale;
    layout->room = (Rect){free.x + MARGIN, free.y, free.w - 2 * MARGIN, free.h - GAP};
    layout->atRest = vecDistance(camera->shot.centre, camera->previous.centre) == 0 &&
                     camera->shot.zoom == camera->previous.zoom &&
                     camera->shot.angle == camera->previous.angle && !stage->hud->onMinimap;
    layout->figureCount = layout->panelCount = 0;
    for (EntityId id = 0; id < stage->actors->count; id++) {
        const EntityType *type = shownTypeOf(stage->shown, id);
        const Actor *actor = &stage->actors->items[id];
        if (!type || (type->kind != KIND_UNIT && !isPickup(type) && !isUsable(type))) {
            continue;
        }
        Rect box = figureAt(layout, actor->at, sizeOf(type));
        if (rectsOverlap(box, free) && layout->figureCount < MAX_AVOIDED_FIGURES) {
            layout->figures[layout->figureCount++] = box;
            layout->atRest &= vecDistance(actor->at, actor->previous) == 0;
        }
    }
}

static int countOverlaps(const Rect *boxes, int count, Rect box)
{
    int overlaps = 0;
    for (int i = 0; i < count; i++) {
        overlaps += rectsOverlap(box, boxes[i]);
    }
    return overlaps;
}

bool coversFigure(const PanelLayout *layout, Rect box)
{
    return countOverlaps(layout->figures, layout->figureCount, box) > 0;
}

bool coversPanel(const PanelLayout *layout, Rect box)
{
    return countOverlaps(layout->panels, layout->panelCount, box) > 0;
}

void reservePanel(PanelLayout *layout, Rect box)
{
    if (layout->panelCount < MAX_PANELS) {
        layout->panels[layout->panelCount++] = box;
    }
}

/* It is stacked on any panel that is there already. */
static Rect boxAtPlace(const PanelLayout *layout, Vec2 size, Vec2 usual, int place)
{
    Vec2 share = {fabs(usual.x - PLACES[place].x), fabs(usual.y - PLACES[place].y)};
    Rect room = layout->room;
    Rect box = {round(room.x + share.x * (room.w - size.x)),
                round(room.y + share.y * (room.h - size.y)), size.x, size.y};
    for (int i = 0; i < layout->panelCount; i++) {
        Rect other = layout->panels[i];
        if (rectsOverlap(box, other)) {
            box.y = share.y < 1 ? other.y + other.h + GAP : other.y - GAP - box.h;
        }
    }
    box.y = fmax(room.y, fmin(box.y, room.y + room.h - box.h));
    return box;
}

Rect placePanel(PanelLayout *layout, Vec2 size, Vec2 usual, int *place)
{
    int least = INT32_MAX;
    for (int i = 0; i < COUNT_OF(PLACES) && least > 0 && layout->atRest; i++) {
        Rect box = boxAtPlace(layout, size, usual, i);
        int cost = countOverlaps(layout->figures, layout->figureCount, box) +
                   MAX_AVOIDED_FIGURES * coversPanel(layout, box);
        if (cost < least) {
            least = cost;
            *place = i;
        }
    }
    Rect box = boxAtPlace(layout, size, usual, *place);
    reservePanel(layout, box);
    return box;
}

double panelOpacity(const PanelLayout *layout, Rect box)
{
    return coversFigure(layout, box) ? COVERING_OPACITY : 1;
}
