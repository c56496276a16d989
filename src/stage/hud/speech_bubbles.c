/* Lays out the speech bubble. It tries places on rings round the speaker, and takes the one that
 * covers least, with nearer and higher places preferred. It then keeps that place, so that it can
 * be read, unless a much better one appears. It takes no input, so clicks reach the map beneath. */
#include "stage/cards/card_placement.h"
#include "stage/core/speech.h"
#include "stage/hud/hud_parts.h"
#include "ui/dialogue.h"

enum {
    TEXT_WIDTH = 230,
    FACE_SIZE = 62,
    BUBBLE_PADDING = 9,
    NAME_HEIGHT = 18,
    RADIUS = 12,
    BORDER = 2
};
enum { TAIL_LENGTH = 14, TAIL_WIDTH = 16, RING_GAP = 36, RINGS = 5, SCREEN_MARGIN = 6 };
enum { BUBBLE_FADE_TICKS = 8, SETTLE_TICKS = 45 };
/* In the units of costOfCard(). */
#define RING_COST 1.5
#define ORDER_COST 0.05
#define CROSSING_COST 9
#define PANEL_COST 30
#define SPEAKER_COST 100
#define WORTH_MOVING 5

/* Where a bubble's middle goes: 1 is just clear of the figure on that side. Best first. */
static const Vec2 OFFSETS[] = {{0, -1},  {0.5, -1}, {-0.5, -1}, {1, -0.4}, {-1, -0.4},
                               {1, -1},  {-1, -1},  {1, 0.4},   {-1, 0.4}, {0, 1},
                               {0.5, 1}, {-0.5, 1}, {1, 1},     {-1, 1}};

typedef struct BubbleLayout {
    const Ui *ui;
    CardObstacles obstacles;
    Rect figure, room; /* the speaker, and where the bubble may go */
    Vec2 size;
    EntityId unit;
} BubbleLayout;

static Rect figureBox(const Stage *stage, const Bubble *bubble)
{
    View view = cameraView(&stage->camera);
    double size = maxInt(bubble->size, 1) * TILE_SIZE * view.scale;
    Vec2 middle = addVec(worldToScreen(&view, bubble->at), (Vec2){0, -0.2 * size});
    return scaleRect(rectAround(middle, 0.8 * size, 1.3 * size), 1 / stage->hud.ui.scale);
}

static Rect boxAtPlace(const BubbleLayout *layout, int place)
{
    Vec2 way = OFFSETS[place % COUNT_OF(OFFSETS)];
    int ring = place / COUNT_OF(OFFSETS);
    double gap = TAIL_LENGTH + ring * RING_GAP;
    Vec2 size = layout->size;
    Vec2 middle =
        addVec(rectCentre(layout->figure), (Vec2){way.x * (gap + (layout->figure.w + size.x) / 2),
                                                  way.y * (gap + (layout->figure.h + size.y) / 2)});
    Rect room = layout->room;
    return (Rect){round(fmax(room.x, fmin(middle.x - size.x / 2, room.x + room.w - size.x))),
                  round(fmax(room.y, fmin(middle.y - size.y / 2, room.y + room.h - size.y))),
                  size.x, size.y};
}

static bool coversElement(const Ui *ui, Rect box)
{
    for (int i = 0; i < ui->elements.count; i++) {
        if (rectsOverlap(ui->elements.items[i].box, box)) {
            return true;
        }
    }
    return false;
}

/* How many labels and other figures a tail from the box to the speaker would pass over. */
static int countCrossings(const BubbleLayout *layout, Rect box)
{
    enum { SAMPLES = 12, LABEL_HEIGHT = 26 };
    const Battle *shown = layout->obstacles.stage->shown;
    Vec2 root = clampToRect(rectCentre(layout->figure), box);
    Vec2 tip = clampToRect(root, layout->figure);
    Rect reach = insetRect(growRectTo((Rect){root.x, root.y, 0, 0}, tip), -TAIL_WIDTH);
    int count = 0;
    for (EntityId id = 0; id < shown->entities.count; id++) {
        const Entity *entity = entityOf(shown, id);
        if (!isUnit(entity)) {
            continue;
        }
        Rect figure = boxOfFigure(&layout->obstacles, entity->at, entity->size);
        Rect label = cutBottom(&figure, LABEL_HEIGHT);
        label = rectAround(rectCentre(label), 0.7 * label.w, label.h);
        figure = rectAround(rectCentre(figure), entity->size * layout->figure.w, figure.h);
        bool crosses = false;
        for (int i = 0; i <= SAMPLES && (rectsOverlap(reach, figure) || rectsOverlap(reach, label));
             i++) {
            Vec2 point = lerpVec(root, tip, (double)i / SAMPLES);
            crosses |=
                rectContains(label, point) || (id != layout->unit && rectContains(figure, point));
        }
        count += crosses;
    }
    return count;
}

static double costOfPlace(const BubbleLayout *layout, int place)
{
    Rect box = boxAtPlace(layout, place);
    int ring = place / COUNT_OF(OFFSETS);
    return costOfCard(&layout->obstacles, box) + PANEL_COST * coversElement(layout->ui, box) +
           SPEAKER_COST * rectsOverlap(box, layout->figure) + RING_COST * ring +
           CROSSING_COST * countCrossings(layout, box) + ORDER_COST * (place % COUNT_OF(OFFSETS));
}

static void choosePlace(Bubble *bubble, const BubbleLayout *layout)
{
    double least = bubble->age == 0 ? INFINITY : costOfPlace(layout, bubble->place) - WORTH_MOVING;
    for (int place = 0; place < RINGS * COUNT_OF(OFFSETS) && least > 0; place++) {
        double cost = costOfPlace(layout, place);
        if (cost < least) {
            least = cost;
            bubble->place = place;
            bubble->placedAt = bubble->age;
        }
    }
}

/* From the side of the box that faces the figure, to the figure's edge. */
static void addBubbleTail(Ui *ui, Rect box, Rect figure, BoxStyle look)
{
    Vec2 middle = rectCentre(figure);
    bool upright = box.y + box.h <= figure.y || box.y >= figure.y + figure.h;
    double corner = RADIUS + TAIL_WIDTH / 2.0;
    double across = upright ? corner : BORDER;
    double down = upright ? BORDER : corner;
    Vec2 root = clampToRect(
        middle, (Rect){box.x + across, box.y + down, box.w - 2 * across, box.h - 2 * down});
    Vec2 half = upright ? (Vec2){TAIL_WIDTH / 2.0, 0} : (Vec2){0, TAIL_WIDTH / 2.0};
    Vec2 tip = clampToRect(lerpVec(root, middle, 0.4),
                           rectAround(middle, 0.8 * figure.w, (upright ? 0.9 : 0.2) * figure.h));
    addTail(ui, subtractVec(root, half), tip, addVec(root, half), look);
}

/* The narrowest width at which the text takes no more lines than at the widest. */
static double balancedWidth(const Ui *ui, TextStyle style, const char *text)
{
    double whole = ceil(textWidth(&ui->engine->fonts, style, text)) + 1;
    double height = paragraphHeight(ui, TEXT_WIDTH, style, text);
    double width = fmin(TEXT_WIDTH, ceil(whole * lineHeight(style) / fmax(height, 1)));
    while (width < TEXT_WIDTH && paragraphHeight(ui, width, style, text) > height) {
        width += 8;
    }
    return width;
}

void addSpeechBubble(Stage *stage, Rect free)
{
    Bubbles *bubbles = &stage->hud.bubbles;
    if (bubbles->count == 0 || stage->camera.flyover.active) {
        return;
    }
    Ui *ui = &stage->hud.ui;
    Bubble *bubble = &bubbles->items[0];
    double opacity =
        clamp(fmin(bubble->age + 1, bubble->life - bubble->age) / BUBBLE_FADE_TICKS, 0, 1);
    TextStyle style = {FONT_TEXT, 16, fadeColour(opaque(ui->colours->ink), opacity)};
    TextStyle nameStyle = {FONT_HEADING, 15, style.colour};
    Line text = fillPrompts(stage->engine, bubble->text);
    Line face = portraitOf(stage->engine, &bubble->speaker, bubble->mood);
    const char *name = translate(stringsOf(ui), bubble->speaker.name);
    int faceSize = *face.text ? FACE_SIZE : 0;
    double width =
        fmax(balancedWidth(ui, style, text.text),
             faceSize ? 0 : fmin(TEXT_WIDTH, textWidth(&ui->engine->fonts, nameStyle, name)));
    double height = paragraphHeight(ui, width, style, text.text) + (faceSize ? 0 : NAME_HEIGHT);

    BubbleLayout layout = {
        .ui = ui,
        .unit = bubble->unit,
        .figure = figureBox(stage, bubble),
        .room = insetRect(free, SCREEN_MARGIN),
        .size = {ceil(faceSize + width + 2 * BUBBLE_PADDING + 4),
                 ceil(fmax(faceSize + 2 * BORDER, height + 2 * BUBBLE_PADDING))}};
    if (bubble->age == 0 || bubble->age - bubble->placedAt >= SETTLE_TICKS) {
        StageView view = viewOf(stage);
        findCardObstacles(&layout.obstacles, &view);
        choosePlace(bubble, &layout);
    }
    Rect box = bubbles->box = boxAtPlace(&layout, bubble->place);

    Colour paper = fadeColour(opaque(ui->colours->text), opacity);
    BoxStyle look = {paper, paper, style.colour, RADIUS, BORDER};
    addBox(ui, box, look);
    if (rectsOverlap(layout.figure, ui->screen) && !rectsOverlap(layout.figure, box)) {
        addBubbleTail(ui, box, layout.figure, look);
    }
    Rect words = rectAround(addVec(rectCentre(box), (Vec2){faceSize / 2.0, 0}), width, height);
    if (faceSize) {
        addSprite(ui, (Rect){box.x + 5, box.y + box.h - BORDER - faceSize, faceSize, faceSize},
                  face.text, fadeColour(WHITE, opacity));
    } else {
        addLabel(ui, cutTop(&words, NAME_HEIGHT), nameStyle, ALIGN_LEFT, name);
    }
    addParagraph(ui, words, style, ALIGN_LEFT, text.text);
}

static bool isUnread(const Bubble *bubble)
{
    return !bubble->isRemark && bubble->age < bubble->life / 2;
}

bool hasUnreadBubble(const Bubbles *bubbles)
{
    for (int i = 0; i < bubbles->count; i++) {
        if (isUnread(&bubbles->items[i])) {
            return true;
        }
    }
    return false;
}

void doUnreadBubble(Stage *stage)
{
    Hud *hud = &stage->hud;
    Bubbles *bubbles = &hud->bubbles;
    while (!isUnread(&bubbles->items[0])) {
        dropFirstBubble(bubbles);
    }
    const Bubble *line = &bubbles->items[0];
    DialogueReply reply =
        doDialogue(&hud->ui, &line->speaker, line->mood, line->text, bubbles->panelTicks++);
    if (reply == REPLY_SKIP) {
        *bubbles = (Bubbles){0};
        hud->speech = NULL;
        stage->playback.skipsDialogue = true;
    } else if (reply == REPLY_NEXT ||
               (isWatching(stage) &&
                autoAdvanceDialogue(&hud->ui, bubbles->panelTicks * stage->speed))) {
        dropFirstBubble(bubbles);
    }
}
