#include "stage/draw/labels.h"

#include "stage/draw/figures.h"
#include "ui/ui.h"

/* In points at zoom 1, and the least in pixels that can be read. */
enum { USUAL_TEXT = 14, SMALLEST_TEXT = 11 };
enum { SMALLEST_LABELLED_TILE = 22 }; /* in pixels */

/* The cost of covering a pixel of a figure's box, of a mark, of a face or a pickup, and of another
 * label. */
#define FIGURE_WEIGHT 1.0
#define MARK_WEIGHT 6.0
#define FACE_WEIGHT 20.0
#define LABEL_WEIGHT 80.0
/* The cost of each later place in a label's list, for each pixel of the label. */
#define LATER_PLACE_WEIGHT 0.06
/* Likewise, that of each step away from those places, and the cost at which steps are tried. */
#define STEP_WEIGHT 0.2
#define POOR_PLACE_WEIGHT 1.2

void addLabelPart(Label *label, const char *icon, const char *text, Colour colour)
{
    if (label->count < MAX_LABEL_PARTS) {
        LabelPart *part = &label->parts[label->count++];
        *part = (LabelPart){.icon = icon, .colour = colour};
        SDL_utf8strlcpy(part->text, text, sizeof part->text);
    }
}

void addLabelBadge(Label *label, int number, Colour colour)
{
    if (label->count < MAX_LABEL_PARTS) {
        addLabelPart(label, NULL, formatLine("%d", number).text, colour);
        label->parts[label->count - 1].isBadge = true;
    }
}

static void avoid(LabelLayout *layout, Rect box, double weight)
{
    if (layout->count < MAX_OBSTACLES) {
        layout->obstacles[layout->count].box = box;
        layout->obstacles[layout->count++].weight = weight;
    }
}

/* The corners of its box are mostly empty, and its middle holds the face. */
static void avoidFigure(LabelLayout *layout, Rect figure)
{
    avoid(layout, insetRect(figure, 0.1 * figure.w), FIGURE_WEIGHT);
    avoid(layout, rectAround(rectCentre(figure), 0.55 * figure.w, 0.4 * figure.h), FACE_WEIGHT);
}

void avoidMark(LabelLayout *layout, Rect box)
{
    avoid(layout, box, MARK_WEIGHT);
}

void startLabels(LabelLayout *layout, const DrawContext *draw, const View *view)
{
    const Engine *engine = draw->engine;
    double zoom = clamp(view->scale / engine->mapScale, 0.85, 1.3);
    layout->draw = draw;
    layout->view = view;
    layout->textSize = fmax(SMALLEST_TEXT, round(USUAL_TEXT * zoom * engine->pointScale));
    layout->height = 2 * round(0.66 * layout->textSize);
    layout->count = 0;
    for (EntityId id = 0; id < draw->stage.actors->count; id++) {
        const EntityType *type = typeInView(draw, view, id);
        const Actor *actor = &draw->stage.actors->items[id];
        /* Labels would jump about if they made way for a figure that is walking past. */
        if (type && type->kind == KIND_UNIT && actor->pose != POSE_WALK) {
            avoidFigure(layout, figureBox(draw, view, type, actor->at));
        } else if (type && type->kind == KIND_OBJECT && isPickup(type)) {
            Rect box = figureBox(draw, view, type, actor->at);
            avoid(layout, insetRect(box, 0.15 * fmin(box.w, box.h)), FACE_WEIGHT);
        }
    }
}

bool hasRoomForLabels(const LabelLayout *layout)
{
    return TILE_SIZE * layout->view->scale >= SMALLEST_LABELLED_TILE;
}

static TextStyle textStyleOf(const LabelLayout *layout, Colour colour)
{
    return (TextStyle){FONT_BOLD, layout->textSize / layout->draw->engine->pointScale, colour};
}

static double widthOfText(const LabelLayout *layout, const char *text)
{
    Engine *engine = layout->draw->engine;
    return ceil(textWidth(&engine->fonts, textStyleOf(layout, WHITE), text) * engine->pointScale);
}

/* Between two parts in the capsule. Its ends have a little more. */
static double gapOf(const LabelLayout *layout)
{
    return round(0.22 * layout->textSize);
}

static double partWidth(const LabelLayout *layout, const LabelPart *part)
{
    double text = widthOfText(layout, part->text);
    return part->isBadge ? fmax(layout->height, text + 2 * gapOf(layout))
                         : text + (part->icon ? layout->textSize + (text > 0) : 0);
}

static double contentWidth(const LabelLayout *layout, const Label *label)
{
    double width = 0;
    for (int i = 0; i < label->count; i++) {
        width += label->parts[i].isBadge ? 0 : partWidth(layout, &label->parts[i]) + gapOf(layout);
    }
    return fmax(0, width - gapOf(layout));
}

/* It is never so narrow as to be taken for a badge. */
static double capsuleWidth(const LabelLayout *layout, const Label *label)
{
    double content = contentWidth(layout, label);
    if (label->isSmall) {
        return content + gapOf(layout);
    }
    return content > 0 ? fmax(content + 4 * gapOf(layout), round(1.45 * layout->height)) : 0;
}

double labelWidth(const LabelLayout *layout, const Label *label)
{
    double width = capsuleWidth(layout, label);
    for (int i = 0; i < label->count; i++) {
        width += label->parts[i].isBadge ? partWidth(layout, &label->parts[i]) + gapOf(layout) : 0;
    }
    return width;
}

static double costOfCovering(const LabelLayout *layout, Rect box)
{
    double cost = 0;
    for (int i = 0; i < layout->count; i++) {
        Rect other = layout->obstacles[i].box;
        if (rectsOverlap(box, other)) {
            cost += layout->obstacles[i].weight *
                    (fmin(box.x + box.w, other.x + other.w) - fmax(box.x, other.x)) *
                    (fmin(box.y + box.h, other.y + other.h) - fmax(box.y, other.y));
        }
    }
    return cost;
}

/* The best place for a label so far. Its cost is for each pixel of the label. */
typedef struct LabelPlace {
    Rect box;
    double cost;
} LabelPlace;

static void tryLabelAt(const LabelLayout *layout, LabelPlace *best, Vec2 middle, double cost)
{
    if (cost >= best->cost) {
        return;
    }
    Rect box = rectAround(middle, best->box.w, best->box.h);
    cost += costOfCovering(layout, box) / fmax(1, box.w * box.h);
    if (cost < best->cost) {
        *best = (LabelPlace){{round(box.x), round(box.y), box.w, box.h}, cost};
    }
}

/* In a crowd every listed place may cover a face, and it then tries rings around the first. */
static Rect choosePlace(const LabelLayout *layout, double width, const Vec2 *places, int count)
{
    enum { RINGS = 14 };
    LabelPlace best = {{0, 0, width, layout->height}, INFINITY};
    for (int i = 0; i < count; i++) {
        tryLabelAt(layout, &best, places[i], i * LATER_PLACE_WEIGHT);
    }
    for (int ring = 1; ring <= RINGS && count > 0 && best.cost > POOR_PLACE_WEIGHT; ring++) {
        for (int i = 0; i < DIRECTION_COUNT; i++) {
            Vec2 step = {DIRECTIONS[i].x * 0.6 * layout->height,
                         DIRECTIONS[i].y * 0.4 * layout->height};
            tryLabelAt(layout, &best, addVec(places[0], scaleVec(step, ring)), ring * STEP_WEIGHT);
        }
    }
    return best.box;
}

static void drawLabelText(const LabelLayout *layout, Vec2 at, const char *text, Colour colour)
{
    Engine *engine = layout->draw->engine;
    engine->canvas.scale = engine->pointScale;
    drawText(&engine->fonts, textStyleOf(layout, colour), scaleVec(at, 1 / engine->pointScale),
             text);
    engine->canvas.scale = 1;
}

static void drawBadge(const LabelLayout *layout, const Label *label, const LabelPart *part,
                      Rect box)
{
    Canvas *canvas = &layout->draw->engine->canvas;
    Colour ink = fadeColour(paletteOf(layout->draw->engine)->ink, label->opacity);
    Colour colour = fadeColour(part->colour, label->opacity);
    fillRounded(canvas, insetRect(box, -1), box.h / 2 + 1, ink, ink);
    fillRounded(canvas, box, box.h / 2, colour, colour);
    Vec2 middle = rectCentre(box);
    drawLabelText(layout, (Vec2){middle.x - widthOfText(layout, part->text) / 2, middle.y},
                  part->text, ink);
}

static void drawCapsule(const LabelLayout *layout, const Label *label, int first, Rect box)
{
    Engine *engine = layout->draw->engine;
    Colour ink = fadeColour(paletteOf(engine)->ink, label->opacity);
    Colour border = fadeColour(label->border, label->opacity);
    double radius = label->isSolid ? gapOf(layout) : box.h / 2;
    fillRounded(&engine->canvas, insetRect(box, label->isSmall ? 0 : -1), radius + 1, ink, ink);
    if (label->isSolid) {
        fillRounded(&engine->canvas, box, radius, border, border);
    } else if (!label->isSmall) {
        outlineRounded(&engine->canvas, box, radius, layout->textSize / USUAL_TEXT, border);
    }
    Vec2 at = {box.x + round((box.w - contentWidth(layout, label)) / 2), box.y + box.h / 2};
    for (int i = first; i < label->count; i++) {
        const LabelPart *part = &label->parts[i];
        Colour colour = fadeColour(part->colour, label->opacity);
        double icon = part->icon ? layout->textSize : 0;
        if (part->icon) {
            drawFitted(&engine->canvas, imageOf(&engine->art, part->icon),
                       (Rect){at.x, at.y - icon / 2, icon, icon}, colour);
        }
        drawLabelText(layout, (Vec2){at.x + icon + (icon > 0), at.y}, part->text, colour);
        at.x += partWidth(layout, part) + gapOf(layout);
    }
}

/* A small triangle from the label's edge, towards the middle of its owner. */
static void drawLabelPointer(const LabelLayout *layout, const Label *label, Rect box)
{
    Canvas *canvas = &layout->draw->engine->canvas;
    double radius = box.h / 2;
    Vec2 middle = rectCentre(label->owner);
    Rect capsule = middle.x < box.x ? box : cutRight(&box, capsuleWidth(layout, label));
    Vec2 root = clampToRect(middle, insetRect(capsule, radius));
    Vec2 way = subtractVec(middle, root);
    if (vecLength(way) < radius) {
        return;
    }
    way = scaleVec(way, 1 / vecLength(way));
    double length = fmax(1.65 * radius, vecDistance(root, clampToRect(root, label->owner)));
    Vec2 tip = addVec(root, scaleVec(way, length));
    Vec2 side = scaleVec((Vec2){-way.y, way.x}, 0.75 * radius);
    Vec2 corners[] = {addVec(root, side), tip, subtractVec(root, side), root};
    Colour ink = fadeColour(paletteOf(layout->draw->engine)->ink, label->opacity);
    Colour colour = fadeColour(label->border, label->opacity);
    for (int pass = 0; pass < 2; pass++) {
        for (int i = 0; i < 3; i += 2) {
            drawSmoothLine(canvas, lerpVec(corners[i], tip, 0.4), tip, pass == 0 ? 4 : 2,
                           pass == 0 ? ink : colour);
        }
    }
    fillQuad(canvas, corners, colour);
}

Rect drawLabel(LabelLayout *layout, const Label *label, const Vec2 *places, int placeCount)
{
    Rect box = choosePlace(layout, labelWidth(layout, label), places, placeCount);
    if (label->count == 0) {
        return box;
    }
    avoid(layout, insetRect(box, -1), LABEL_WEIGHT);
    if (label->owner.w > 0) {
        drawLabelPointer(layout, label, box);
    }
    Rect rest = box;
    int badges = 0;
    for (; badges < label->count && label->parts[badges].isBadge; badges++) {
        const LabelPart *part = &label->parts[badges];
        Rect disc = cutLeft(&rest, partWidth(layout, part));
        /* Apart from the hit points, and above their line, or the two would read as one number. */
        disc.y -= label->isSolid ? 0 : round(0.3 * disc.h);
        cutLeft(&rest, gapOf(layout));
        drawBadge(layout, label, part, disc);
    }
    if (badges < label->count) {
        drawCapsule(layout, label, badges, rest);
    }
    return box;
}
