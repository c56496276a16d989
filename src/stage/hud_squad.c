/* The squad's cards. With too many units for whole cards, each is only a portrait. */
#include "stage/describe.h"
#include "stage/hud_parts.h"

enum { WIDEST_CARD = 190, NARROWEST_CARD = 150, PORTRAIT_WIDTH = 54, PIP_SIZE = 14, MOST_PIPS = 4 };

Colour healthColour(const Palette *colours, const Entity *unit)
{
    return 2 * unit->hp > unit->type->hp   ? colours->good
           : 4 * unit->hp > unit->type->hp ? colours->warning
                                           : colours->bad;
}

static void addPortrait(Ui *ui, Rect box, const Entity *unit)
{
    const Sheet *sheet = sheetOf(&ui->engine->art, unit->type->sprite);
    const Image *frame = sheet->frames;
    if (frame->levelCount == 0) {
        return;
    }
    /* Fit the figure itself, and not the empty frame round it. */
    double fit =
        fmin(box.w / (frame->inked.w * frame->size.x), box.h / (frame->inked.h * frame->size.y));
    Vec2 size = scaleVec(frame->size, fit);
    Vec2 middle = rectCentre(frame->inked);
    Rect whole = {rectCentre(box).x - middle.x * size.x, rectCentre(box).y - middle.y * size.y,
                  size.x, size.y};
    addSprite(ui, whole, unit->type->sprite,
              unit->gone ? (Colour){90, 90, 110, 160} : unit->type->tint);
}

static void addActionPips(Stage *stage, Rect *row, const Entity *unit)
{
    Ui *ui = &stage->hud.ui;
    const Icons *icons = &styleOf(stage)->icons;
    for (int i = minInt(maxInt(unit->ap, unit->type->ap), MOST_PIPS) - 1; i >= 0; i--) {
        addSprite(ui, cutRight(row, PIP_SIZE + 1), i < unit->ap ? icons->action : icons->spent,
                  fadeColour(ui->colours->accent, i < unit->ap ? 1 : 0.55));
    }
}

static void addDetails(Stage *stage, Rect box, const Entity *unit)
{
    Ui *ui = &stage->hud.ui;
    const Strings *strings = stringsOf(ui);
    Rect title = cutTop(&box, 24);
    if (!unit->gone) {
        addActionPips(stage, &title, unit);
    }
    addLabel(ui, title,
             (TextStyle){FONT_HEADING, 18, unit->gone ? ui->colours->dim : ui->colours->text},
             ALIGN_LEFT, translate(strings, unit->type->name));
    if (unit->gone) {
        addLabel(ui, box, (TextStyle){FONT_TEXT, 14, ui->colours->dim}, ALIGN_LEFT,
                 phrase(strings, "hud.fallen"));
        return;
    }
    Rect bar = cutTop(&box, 17);
    addBar(ui, bar, (double)unit->hp / unit->type->hp,
           mixColours(healthColour(ui->colours, unit), BLACK, 0.3));
    addLabel(ui, bar, (TextStyle){FONT_BOLD, 12, WHITE}, ALIGN_CENTRE,
             formatLine("%d / %d", unit->hp, unit->type->hp).text);
    cutTop(&box, 3);
    for (int i = 0; i < MAX_STATUSES; i++) {
        const Status *status = unit->statuses[i].status;
        if (status && box.w > 60) {
            addSprite(ui, cutRight(&box, 17), status->icon, status->colour);
        }
    }
    if (usesAmmo(unit->type)) {
        Colour colour = unit->ammo > 0 ? ui->colours->ammo : ui->colours->bad;
        addSprite(ui, insetRect(cutLeft(&box, 18), 1), styleOf(stage)->icons.ammo, colour);
        addLabel(ui, box, (TextStyle){FONT_BOLD, 14, colour}, ALIGN_LEFT,
                 formatLine(" %d", unit->ammo).text);
    }
}

static void doCard(Stage *stage, Rect box, EntityId id)
{
    Ui *ui = &stage->hud.ui;
    const Entity *unit = entityOf(&stage->shown, id);
    Touch touch = touchWidget(ui, formatLine("unit %d", id).text, box, false);
    addPanel(ui, box,
             id == spotlitUnit(stage) ? ui->colours->accent
             : touch.lit              ? ui->colours->text
                                      : ui->colours->border);
    Rect inside = insetRect(box, 6);
    if (box.w >= NARROWEST_CARD) {
        addPortrait(ui, cutLeft(&inside, box.w >= WIDEST_CARD ? 52 : 42), unit);
        addDetails(stage, (Rect){inside.x + 5, inside.y, inside.w - 8, inside.h}, unit);
    } else {
        addBar(ui, cutBottom(&inside, 7), (double)unit->hp / unit->type->hp,
               healthColour(ui->colours, unit));
        Rect pips = cutBottom(&inside, PIP_SIZE);
        addActionPips(stage, &pips, unit);
        addPortrait(ui, inside, unit);
    }
    if (touch.lingers && !unit->gone) {
        describeEntity(&stage->hud.tooltip, stage, id);
        stage->hud.tooltipAnchor = box;
    }
    if (touch.activated && !unit->gone && isHumanTurn(stage)) {
        selectAndCentre(stage, id);
    } else if (touch.activated && !unit->gone) {
        lookAt(&stage->camera, actorOf(stage, id)->at, CAMERA_GLIDE);
    }
}

/* One that never acts, such as a tree to protect, would only crowd out those that do. */
static bool hasCard(const Stage *stage, EntityId id, bool withFallen)
{
    const Entity *unit = entityOf(&stage->shown, id);
    return unit->side == homeSide(stage) && unit->type->ap > 0 && (withFallen || !unit->gone);
}

void doSquadCards(Stage *stage, Rect box)
{
    int all = 0;
    int before = 0; /* living ones ahead of the spotlit unit */
    for (EntityId id = 0; id < stage->shown.entities.count; id++) {
        all += hasCard(stage, id, true);
        before += hasCard(stage, id, false) && id < spotlitUnit(stage);
    }
    double width = fmin(WIDEST_CARD, floor(box.w / maxInt(all, 1)) - GAP);
    bool whole = width >= NARROWEST_CARD;
    width = whole ? width : PORTRAIT_WIDTH;
    int room = maxInt(1, (int)(box.w / (width + GAP)));
    int skipped = whole ? 0 : before / room * room;
    for (EntityId id = 0; id < stage->shown.entities.count && box.w >= width; id++) {
        if (hasCard(stage, id, whole) && skipped-- <= 0) {
            doCard(stage, cutLeft(&box, width), id);
            cutLeft(&box, GAP);
        }
    }
}
