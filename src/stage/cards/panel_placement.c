#include "stage/cards/panel_placement.h"

#include "stage/state/hud_layout.h"

enum { UNIT_LABEL_HEIGHT = 14 };

#define COVERING_OPACITY 0.2
/* About how far an arc rises, as a share of its length and at most in tiles. */
#define ARC_RISE 0.2
#define HIGHEST_RISE 1.6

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
    return (Rect){middle.x - width / 2, middle.y - 0.8 * width, width,
                  1.25 * width + UNIT_LABEL_HEIGHT};
}

/* A wave's marker shows the unit that will arrive, and so counts as a figure. */
static void avoidIntent(PanelLayout *layout, const ShownIntent *intent, Rect free)
{
    double width = TILE_SIZE * layout->view.scale / layout->scale + UNIT_LABEL_HEIGHT;
    for (int i = 0; i < intent->tiles.list.count; i++) {
        Vec2 world = tileCentre(intent->tiles.list.items[i]);
        Rect box = isWave(intent) ? figureAt(layout, world, 1)
                                  : rectAround(screenPlaceOf(layout, world), width, width);
        if (!rectsOverlap(box, free)) {
            continue;
        }
        if (isWave(intent) && layout->figureCount < MAX_AVOIDED_FIGURES) {
            layout->figures[layout->figureCount++] = box;
        } else if (layout->markCount < MAX_AVOIDED_MARKS) {
            layout->marks[layout->markCount++] = box;
        }
    }
}

/* The arc of a locked intent, which curves up the screen. An aimed one lies on its tiles. */
static void avoidArc(PanelLayout *layout, const Landing *landing)
{
    double tile = TILE_SIZE * layout->view.scale / layout->scale;
    int steps = minInt(distanceBetween(landing->from, landing->at), MAX_RANGE);
    for (int i = 1; i < steps && layout->markCount < MAX_AVOIDED_MARKS; i++) {
        double share = (double)i / steps;
        Vec2 at = screenPlaceOf(layout,
                                lerpVec(tileCentre(landing->from), tileCentre(landing->at), share));
        double rise = 4 * share * (1 - share) * fmin(ARC_RISE * steps, HIGHEST_RISE) * tile;
        layout->marks[layout->markCount++] =
            (Rect){at.x - tile / 2, at.y - rise - tile / 2, tile, rise + tile};
    }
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
    layout->figureCount = layout->markCount = layout->panelCount = 0;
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
    for (int i = 0; i < stage->intents->list.count; i++) {
        const ShownIntent *intent = &stage->intents->list.items[i];
        avoidIntent(layout, intent, free);
        if (intent->forecast->cast.ability->intent == INTENT_LOCKED && !hasHiddenCaster(intent)) {
            avoidArc(layout, &intent->forecast->landing);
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

bool coversMark(const PanelLayout *layout, Rect box)
{
    return countOverlaps(layout->marks, layout->markCount, box) > 0;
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
        /* To cover a panel is worst, then a figure, then an intent. */
        int figures = countOverlaps(layout->figures, layout->figureCount, box) +
                      MAX_AVOIDED_FIGURES * coversPanel(layout, box);
        int cost =
            MAX_AVOIDED_MARKS * figures + countOverlaps(layout->marks, layout->markCount, box);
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
