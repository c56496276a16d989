/* The shared relics, in columns down the right edge of the screen. */
#include "content/definitions/run_types.h"
#include "stage/cards/describe.h"
#include "stage/hud/hud_parts.h"
#include "stage/state/hud_layout.h"

enum { SLOT_SIZE = 34, TOOLTIP_ROOM = 320, SLOTS_IN_COLUMN = 10, FLASH_TICKS = TICKS_PER_SECOND };

#define FLASH_GROWTH 7.0

static int columnsFor(int relics)
{
    return (relics + SLOTS_IN_COLUMN - 1) / SLOTS_IN_COLUMN;
}

double relicBarWidth(const Map *map)
{
    return columnsFor(listSharedRelics(map).count) * SLOT_SIZE;
}

/* A reward that the ghosts carry is still the squad's. */
static bool isAgainstPlayer(const Stage *stage, SharedRelic relic)
{
    return !isFriendly(stage,
                       relicOf(relic.status)->source == RELIC_REWARD ? SIDE_WIZARDS : relic.side);
}

static void showRelicTooltip(Stage *stage, Rect box, SharedRelic relic)
{
    Hud *hud = &stage->hud;
    const Strings *strings = &stage->engine->strings;
    if (relic.status->help && !wantsDetails(hud)) {
        beginCard(&hud->tooltip, translate(strings, relic.status->name), hud->ui.colours->accent);
        addCardRow(&hud->tooltip, translate(strings, relic.status->help), hud->ui.colours->text);
    } else {
        describeStatus(&hud->tooltip, stage->engine, relic.status);
    }
    if (isAgainstPlayer(stage, relic)) {
        hud->tooltip.border = hud->ui.colours->bad;
        addCardRow(&hud->tooltip,
                   SAY(strings, "relic.carried_by",
                       TEXT_ARG("side", sideName(strings, stage->shown.map, relic.side)))
                       .text,
                   hud->ui.colours->dim);
    }
    /* A tooltip is centred on its anchor, so this keeps it off the rest of the column. */
    hud->tooltipAnchor = (Rect){box.x - TOOLTIP_ROOM, box.y, TOOLTIP_ROOM, 0};
}

static void doSlot(Stage *stage, Rect slot, SharedRelic relic)
{
    Ui *ui = &stage->hud.ui;
    const Status *status = relic.status;
    Rect box = insetRect(slot, 1);
    WidgetState touch =
        updatePreviewedWidget(ui, formatLine("relic %s", status->id).text, box, false);
    int64_t age = ticksSinceFlash(&stage->hud.relicFlashes, status, stage->ticks);
    double flash = age < FLASH_TICKS ? 1 - (double)age / FLASH_TICKS : 0;
    bool isHostile = isAgainstPlayer(stage, relic);
    Colour glow = isHostile ? ui->colours->bad : ui->colours->accent;
    Colour fill = mixColours(ui->colours->ink, glow, 0.7 * flash);
    Colour border = touch.lit ? ui->colours->text
                              : mixColours(isHostile ? glow : ui->colours->border, WHITE, flash);
    addBox(ui, box, (BoxStyle){fill, fill, border, .radius = 7, .thickness = touch.lit ? 2 : 1});
    double growth = stage->engine->settings.camera.reducedMotion ? 0 : FLASH_GROWTH * flash * flash;
    addSprite(ui, insetRect(box, 2 - growth), statusIcon(styleOf(stage), status), status->colour);
    if (touch.showsTooltip) {
        showRelicTooltip(stage, box, relic);
    }
}

void doRelicBar(Stage *stage, Rect free)
{
    SharedRelics relics = listSharedRelics(stage->shown.map);
    int columns = columnsFor(relics.count);
    for (int i = 0; i < relics.count; i++) {
        int column = columns - 1 - i / SLOTS_IN_COLUMN;
        Rect slot = {free.x + free.w - GAP + column * SLOT_SIZE,
                     free.y + i % SLOTS_IN_COLUMN * SLOT_SIZE, SLOT_SIZE, SLOT_SIZE};
        doSlot(stage, slot, relics.items[i]);
    }
}
