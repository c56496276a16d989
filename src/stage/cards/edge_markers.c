/* Markers at the edge of the free area for what matters and is out of view. Each lies on the line
 * from the middle of the area to its subject, or slides along the edge to a clear place. The most
 * urgent are placed first, and one that finds no room is left out. */
#include "stage/cards/hud_cards.h"
#include "stage/state/intent_changes.h"
#include "stage/state/objective_marks.h"

enum { DISC = 40, POINTER = 14, BADGE = 17, MAX_MARKERS = 12, MAX_SLIDES = 4 };

typedef enum Urgency {
    URGENCY_ATTACK, /* it has announced one, or is a friend who is about to be hit */
    URGENCY_OBJECTIVE,
    URGENCY_ENEMY,
    URGENCY_NONE
} Urgency;

typedef struct Marker {
    Vec2 world;
    const char *sprite;
    Colour tint, border;
    const char *icon; /* a badge; may be NULL */
    int order;        /* of its attack, as a badge; or 0 */
    bool isArea;      /* its sprite is an icon, which has no margin of its own */
} Marker;

typedef struct MarkerRow {
    Ui *ui;
    const StageView *stage;
    PanelLayout *layout;
    Rect free;
    int count;
} MarkerRow;

/* `outward` is a step towards the edge that the marker is at. */
static void addMarkerFace(const MarkerRow *row, const Marker *marker, Vec2 at, Vec2 outward)
{
    Ui *ui = row->ui;
    const Icons *icons = &row->stage->style->icons;
    Colour ink = ui->colours->ink;
    Rect disc = rectAround(at, DISC, DISC);
    addBox(ui, disc, (BoxStyle){ink, ink, marker->border, DISC / 2.0, 2});
    addSprite(ui, insetRect(disc, marker->isArea ? 10 : 3), marker->sprite, marker->tint);
    const char *pointer = outward.x < 0   ? icons->previous
                          : outward.x > 0 ? icons->next
                          : outward.y < 0 ? icons->up
                                          : icons->down;
    addSprite(ui, rectAround(addVec(at, scaleVec(outward, DISC / 2.0 + 5)), POINTER, POINTER),
              pointer, marker->border);
    if (marker->order == 0 && !marker->icon) {
        return;
    }
    Rect badge = {disc.x + DISC - BADGE + 4, disc.y + DISC - BADGE + 3, BADGE, BADGE};
    addBox(ui, badge, (BoxStyle){marker->border, marker->border, ink, BADGE / 2.0, 1});
    if (marker->order > 0) {
        addLabel(ui, badge, (TextStyle){FONT_BOLD, 11, ink}, ALIGN_CENTRE,
                 formatLine("%d", minInt(marker->order, 99)).text);
    } else {
        addSprite(ui, insetRect(badge, 3), marker->icon, ink);
    }
}

static void addMarker(MarkerRow *row, const Marker *marker)
{
    Vec2 subject = screenPlaceOf(row->layout, marker->world);
    Rect track = insetRect(row->free, DISC / 2.0 + POINTER);
    if (row->count == MAX_MARKERS || rectContains(row->free, subject) || track.w <= 0 ||
        track.h <= 0) {
        return;
    }
    Vec2 way = subtractVec(subject, rectCentre(track));
    double across = 2 * fabs(way.x) / track.w;
    double down = 2 * fabs(way.y) / track.h;
    Vec2 onLine = addVec(rectCentre(track), scaleVec(way, 1 / fmax(across, down)));
    Vec2 outward = across > down ? (Vec2){copysign(1, way.x), 0} : (Vec2){0, copysign(1, way.y)};
    for (int i = 1; i <= 2 * MAX_SLIDES + 1; i++) {
        int slide = i / 2 * (i % 2 ? -1 : 1) * (DISC + 6);
        Vec2 at = clampToRect(addVec(onLine, scaleVec((Vec2){outward.y, outward.x}, slide)), track);
        Rect box = rectAround(at, DISC + 4, DISC + 4);
        if (!coversPanel(row->layout, box) && !coversFigure(row->layout, box)) {
            reservePanel(row->layout, box);
            addMarkerFace(row, marker, (Vec2){round(at.x), round(at.y)}, outward);
            row->count++;
            return;
        }
    }
}

/* 0 if it has announced none. */
static int orderOfAttack(const ShownIntents *intents, EntityId id)
{
    for (int i = 0; i < intents->list.count; i++) {
        if (intents->list.items[i].forecast->cast.caster == id) {
            return intents->list.items[i].forecast->order;
        }
    }
    return 0;
}

static Urgency describeMarker(const MarkerRow *row, EntityId id, Marker *marker)
{
    const StageView *stage = row->stage;
    const Palette *colours = row->ui->colours;
    const Entity *entity = entityOf(stage->shown, id);
    bool enemy = isUnit(entity) && isEnemyOf(stage->shown, entity, stage->homeSide);
    *marker = (Marker){
        stage->actors->items[id].at, themedSprite(stage->scenario->theme, entity->type->sprite),
        entity->type->tint,          colours->threat,
        objectiveMarkOf(stage, id),  .order = enemy ? orderOfAttack(stage->intents, id) : 0};
    if (marker->order > 0) {
        return URGENCY_ATTACK;
    }
    if (isUnit(entity) && isAllyOf(stage->shown, entity, stage->homeSide) &&
        isHarmed(forecastFor(&stage->intents->turn.totals, id))) {
        marker->icon = stage->style->icons.alert;
        return URGENCY_ATTACK;
    }
    marker->border = marker->icon ? colours->accent : colours->dim;
    return marker->icon ? URGENCY_OBJECTIVE : enemy ? URGENCY_ENEMY : URGENCY_NONE;
}

static void addEntityMarkers(MarkerRow *row, Urgency urgency)
{
    for (EntityId id = 0; id < row->stage->actors->count && row->count < MAX_MARKERS; id++) {
        Marker marker;
        if (shownTypeOf(row->stage->shown, id) && describeMarker(row, id, &marker) == urgency) {
            addMarker(row, &marker);
        }
    }
}

static void addAreaMarkers(MarkerRow *row)
{
    const Mission *mission = &row->stage->shown->map->mission;
    Colour colour = row->ui->colours->accent;
    for (int i = 0; i < mission->objectives.count; i++) {
        Marker marker = {.sprite = objectiveIcon(row->stage, &mission->objectives.items[i]),
                         .tint = colour,
                         .border = colour,
                         .isArea = true};
        if (findAreaToReach(row->stage, i, &marker.world)) {
            addMarker(row, &marker);
        }
    }
}

void addEdgeMarkers(Ui *ui, const StageView *stage, PanelLayout *layout, Rect free)
{
    MarkerRow row = {ui, stage, layout, free, 0};
    addEntityMarkers(&row, URGENCY_ATTACK);
    addAreaMarkers(&row);
    addEntityMarkers(&row, URGENCY_OBJECTIVE);
    addEntityMarkers(&row, URGENCY_ENEMY);
}
