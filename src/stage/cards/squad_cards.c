/* The squad's cards. With too many units for whole cards, the later ones, which are those summoned,
 * are only portraits. */
#include "stage/cards/describe.h"
#include "stage/cards/hud_cards.h"
#include "stage/state/hud_layout.h"
#include "stage/state/intent_changes.h"

enum { WIDEST_CARD = 190, NARROWEST_CARD = 140, PORTRAIT_WIDTH = 54, PIP_SIZE = 14, MAX_PIPS = 4 };
enum { STATUS_SIZE = 15, BAR_HEIGHT = 12 };

static void addPortrait(Ui *ui, Rect box, const Entity *unit)
{
    const Sheet *sheet = sheetOf(&ui->engine->art, unit->type->sprite);
    const Image *frame = sheet->frames;
    if (frame->levelCount == 0) {
        return;
    }
    /* Fit the figure itself, and not the empty frame round it. */
    double fit = fmin(box.w / (frame->visiblePart.w * frame->size.x),
                      box.h / (frame->visiblePart.h * frame->size.y));
    Vec2 size = scaleVec(frame->size, fit);
    Vec2 middle = rectCentre(frame->visiblePart);
    Rect whole = {fmax(0, rectCentre(box).x - middle.x * size.x),
                  rectCentre(box).y - middle.y * size.y, size.x, size.y};
    addSprite(ui, whole, unit->type->sprite,
              unit->gone ? (Colour){90, 90, 110, 160} : unit->type->tint);
}

static void addActionPips(Ui *ui, const StageView *stage, Rect *row, const Entity *unit)
{
    const Icons *icons = &stage->style->icons;
    for (int i = minInt(maxInt(unit->ap, statOf(unit, STAT_AP)), MAX_PIPS) - 1; i >= 0; i--) {
        addSprite(ui, cutRight(row, PIP_SIZE + 1), i < unit->ap ? icons->action : icons->spent,
                  fadeColour(ui->colours->accent, i < unit->ap ? 1 : 0.55));
    }
}

/* Along the foot of the portrait, newest first. Those that do not fit are counted. */
static void addStatusIcons(Ui *ui, const StageView *stage, Rect row, EntityId id)
{
    AttachmentList attachments = attachmentsOf(stage->shown, id);
    int count = 0;
    for (int i = 0; i < attachments.count; i++) {
        count += !isSharedRelic(stage->shown->map, attachments.items[i].status);
    }
    int room = maxInt(1, (int)(row.w / STATUS_SIZE));
    int shown = count > room ? room - 1 : count;
    if (count > 0) {
        row.w = minInt(count, room) * STATUS_SIZE;
        addBox(ui, insetRect(row, -1), (BoxStyle){ui->colours->ink, ui->colours->ink, .radius = 5});
    }
    for (int i = attachments.count - 1, left = shown; left > 0; i--) {
        const Status *status = attachments.items[i].status;
        if (!isSharedRelic(stage->shown->map, status)) {
            addSprite(ui, cutLeft(&row, STATUS_SIZE), statusIcon(stage->style, status),
                      status->colour);
            left--;
        }
    }
    if (shown < count) {
        addLabel(ui, (Rect){row.x - 2, row.y, STATUS_SIZE + 8, row.h},
                 (TextStyle){FONT_BOLD, 11, ui->colours->text}, ALIGN_LEFT,
                 formatLine("+%d", count - shown).text);
    }
}

/* The part that it is about to lose is in another colour. */
static void addHealthBar(Ui *ui, Rect bar, const Entity *unit, int after)
{
    double full = statOf(unit, STAT_HP);
    Colour colour = after < unit->hp ? ui->colours->good : healthColour(ui->colours, unit);
    addBar(ui, bar, unit->hp / full, after < unit->hp ? ui->colours->bad : colour);
    if (after > 0 && after < unit->hp) {
        Rect kept = insetRect(bar, 1);
        kept.w = fmax(kept.h, kept.w * after / full);
        addBox(ui, kept, (BoxStyle){colour, colour, .radius = kept.h / 2});
    }
}

static void addNumber(Ui *ui, Rect *row, Align align, Colour colour, const char *text)
{
    TextStyle style = {FONT_BOLD, 14, colour};
    double width = ceil(textWidth(&ui->engine->fonts, style, text)) + 2;
    addLabel(ui, (align == ALIGN_LEFT ? cutLeft : cutRight)(row, width), style, align, text);
}

static void addNumbers(Ui *ui, const StageView *stage, Rect row, const Entity *unit, int after)
{
    if (usesAmmo(unit->type)) {
        Colour colour = unit->ammo > 0 ? ui->colours->ammo : ui->colours->bad;
        addNumber(ui, &row, ALIGN_RIGHT, colour, formatLine("%d", unit->ammo).text);
        addSprite(ui, cutRight(&row, 14), stage->style->icons.ammo, colour);
    }
    addNumber(ui, &row, ALIGN_LEFT, ui->colours->text, formatLine("%d", unit->hp).text);
    if (after != unit->hp) {
        addNumber(ui, &row, ALIGN_LEFT, after < unit->hp ? ui->colours->bad : ui->colours->good,
                  SAY(stringsOf(ui), "intent.hp_after", NUMBER_ARG("count", after)).text);
    }
}

static void addDetails(Ui *ui, const StageView *stage, Rect box, EntityId id)
{
    const Entity *unit = entityOf(stage->shown, id);
    const Strings *strings = stringsOf(ui);
    Rect title = cutTop(&box, 24);
    if (!unit->gone) {
        addActionPips(ui, stage, &title, unit);
    }
    addLabel(ui, title,
             (TextStyle){FONT_HEADING, 18, unit->gone ? ui->colours->dim : ui->colours->text},
             ALIGN_LEFT, translate(strings, unit->type->name));
    if (unit->gone) {
        addLabel(ui, box, (TextStyle){FONT_TEXT, 14, ui->colours->dim}, ALIGN_LEFT,
                 phrase(strings, "hud.fallen"));
        return;
    }
    int after = hpAfterTurn(stage, id);
    cutTop(&box, 3);
    addHealthBar(ui, cutTop(&box, BAR_HEIGHT), unit, after);
    cutTop(&box, 3);
    addNumbers(ui, stage, box, unit, after);
}

static void doCard(Ui *ui, const StageView *stage, Rect box, EntityId id, SquadCardInput *input)
{
    const Entity *unit = entityOf(stage->shown, id);
    WidgetState touch = updateWidget(ui, formatLine("unit %d", id).text, box, false);
    addPanel(ui, box,
             id == stage->activeUnit ? ui->colours->accent
             : touch.lit             ? ui->colours->text
                                     : ui->colours->border);
    Rect inside = insetRect(box, 6);
    if (box.w >= NARROWEST_CARD) {
        Rect portrait = cutLeft(&inside, round(0.26 * box.w));
        addPortrait(ui, portrait, unit);
        addStatusIcons(ui, stage, cutBottom(&portrait, STATUS_SIZE), id);
        addDetails(ui, stage, (Rect){inside.x + 4, inside.y, inside.w - 5, inside.h}, id);
    } else {
        addHealthBar(ui, cutBottom(&inside, 7), unit, hpAfterTurn(stage, id));
        Rect pips = cutBottom(&inside, PIP_SIZE);
        addActionPips(ui, stage, &pips, unit);
        addPortrait(ui, inside, unit);
    }
    if (touch.showsTooltip && !unit->gone) {
        input->hovered = id;
        input->hoveredBox = box;
    }
    if (touch.activated && !unit->gone) {
        input->clicked = id;
    }
}

/* A unit that never acts, such as a tree to protect, gets no card. */
static bool hasCard(const StageView *stage, EntityId id, bool withFallen)
{
    const Entity *unit = entityOf(stage->shown, id);
    return unit->type && unit->side == stage->homeSide && unit->type->ap > 0 &&
           (withFallen || !unit->gone);
}

static int countCards(const StageView *stage, EntityId end, bool withFallen)
{
    int count = 0;
    for (EntityId id = 0; id < end; id++) {
        count += hasCard(stage, id, withFallen);
    }
    return count;
}

/* Of each whole card, if the rest are portraits. */
static double wholeCardWidth(double room, int whole, int count)
{
    room -= (count - whole) * (PORTRAIT_WIDTH + GAP);
    return fmin(WIDEST_CARD, floor(room / maxInt(whole, 1)) - GAP);
}

/* As many as fit, or none if that is less than a third. */
static int countWholeCards(double room, int count)
{
    int whole = count;
    while (whole > 0 && wholeCardWidth(room, whole, count) < NARROWEST_CARD) {
        whole--;
    }
    return 3 * whole >= count ? whole : 0;
}

SquadCardInput doSquadCards(Ui *ui, const StageView *stage, Rect box)
{
    SquadCardInput input = {.clicked = NO_ENTITY, .hovered = NO_ENTITY};
    EntityId end = stage->shown->entities.count;
    int all = countCards(stage, end, true);
    bool withFallen = countWholeCards(box.w, all) == all;
    int count = countCards(stage, end, withFallen);
    int whole = countWholeCards(box.w, count);
    double wholeWidth = wholeCardWidth(box.w, whole, count);
    /* Portraits that do not fit are shown a page at a time, with the active unit's. */
    int page = maxInt(1, (int)(box.w / (PORTRAIT_WIDTH + GAP)));
    int skipped =
        whole > 0 ? 0 : countCards(stage, minInt(stage->activeUnit, end), false) / page * page;
    for (EntityId id = 0; id < end && box.w >= PORTRAIT_WIDTH; id++) {
        if (hasCard(stage, id, withFallen) && skipped-- <= 0) {
            doCard(ui, stage, cutLeft(&box, whole-- > 0 ? wholeWidth : PORTRAIT_WIDTH), id, &input);
            cutLeft(&box, GAP);
        }
    }
    return input;
}
