/* What is in view on every screen of a run: where it stands, its coins, seed code and relics, and
 * the squad. */
#include "screens/run/run_parts.h"

#include "run/storage/seed_code.h"

enum {
    TOP_HEIGHT = 44,
    RELIC_SIZE = 34,
    SMALLEST_RELIC = 24,
    SQUAD_HEIGHT = 72,
    STRIP_HEIGHT = 26
};
enum { EDGE = 8, WIDEST_PAGE = 1240, TALLEST_PAGE = 560, CODE_WIDTH = 190, COPIED_TICKS = 120 };

static Rect limitWidth(Rect box)
{
    double width = fmin(box.w - 2 * EDGE, WIDEST_PAGE);
    return (Rect){round(box.x + (box.w - width) / 2), box.y, width, box.h};
}

Rect frameArea(const RunPage *page)
{
    Rect area = limitWidth(page->ui->screen);
    cutTop(&area, TOP_HEIGHT + RELIC_SIZE + EDGE);
    cutBottom(&area, EDGE + SQUAD_HEIGHT + STRIP_HEIGHT + 4);
    double spare = fmax(0, area.h - TALLEST_PAGE);
    return (Rect){area.x, round(area.y + spare / 2), area.w, floor(area.h - spare)};
}

static void doToolButton(RunPage *page, Rect *bar, const char *key, const char *icon,
                         ScreenId screen)
{
    Button button = {
        .id = key, .label = phrase(page->strings, key), .icon = icon, .face = FACE_COMPACT};
    Rect box = cutRight(bar, compactButtonWidth(page->ui, button.label));
    cutRight(bar, ROW_GAP);
    if (doButton(page->ui, box, &button).activated) {
        pushScreen(page->app, screen);
    }
}

static void doSeedCode(RunPage *page, Rect box)
{
    App *app = page->app;
    Line code = seedCodeOf(page->run->content, &page->run->setup);
    WidgetState state = doButton(page->ui, box, &(Button){.id = "run.copy", .face = FACE_BLANK});
    if (state.activated && copyToClipboard(code.text)) {
        page->view->copiedUntil = app->ticks + COPIED_TICKS;
    }
    if (state.showsTooltip) {
        Card *card = tooltipAt(page, box);
        beginCard(card, phrase(page->strings, "run.copy"), page->colours->border);
        addCardRow(card, code.text, page->colours->accent);
        addCardRow(card, phrase(page->strings, "run.copy_help"), page->colours->text);
    }
    bool copied = app->ticks < page->view->copiedUntil;
    box = insetRect(box, 7);
    addSprite(page->ui, cutRight(&box, box.h), page->style->runSprites.copy, page->colours->text);
    cutRight(&box, 4);
    addLabel(page->ui, box,
             (TextStyle){FONT_BOLD, 13, copied ? page->colours->good : page->colours->dim},
             ALIGN_CENTRE, copied ? phrase(page->strings, "run.copied") : code.text);
}

/* An icon and a number. Returns the tooltip to fill in if it is due. */
static Card *doCounter(RunPage *page, Rect *bar, const char *id, Badge badge, Line text)
{
    TextStyle style = {FONT_BOLD, 17, page->colours->text};
    double width = textWidth(&page->app->engine.fonts, style, text.text);
    Rect box = cutRight(bar, ceil(width) + bar->h + 10);
    cutRight(bar, ROW_GAP);
    Card *card = doTooltipArea(page, id, box);
    addSprite(page->ui, insetRect(cutLeft(&box, box.h), 4), badge.icon, badge.colour);
    addLabel(page->ui, box, style, ALIGN_LEFT, text.text);
    return card;
}

static void doCounters(RunPage *page, Rect *bar)
{
    const Run *run = page->run;
    Card *card = doCounter(page, bar, "run.coins", (Badge){page->style->runSprites.coin, WHITE},
                           formatLine("%d", run->coins));
    if (card) {
        beginCard(card, phrase(page->strings, "run.coins"), page->colours->accent);
        addCardRow(card, phrase(page->strings, "run.coins_help"), page->colours->text);
    }
    card = run->setup.tier == 0
               ? NULL
               : doCounter(page, bar, "run.tier",
                           (Badge){page->style->icons.skull, page->colours->warning},
                           SAY(page->strings, "run.tier", NUMBER_ARG("number", run->setup.tier)));
    if (card) {
        describeTier(page, card, run->setup.definition, run->setup.tier);
    }
}

static void addPlace(const RunPage *page, Rect box)
{
    const Run *run = page->run;
    Line floor = SAY(page->strings, "run.floor", NUMBER_ARG("count", run->route.count),
                     NUMBER_ARG("most", run->floors.count));
    TextStyle small = {FONT_TEXT, 14, page->colours->dim};
    double width =
        run->route.count > 0 ? textWidth(&page->app->engine.fonts, small, floor.text) : 0;
    TextStyle large = {FONT_HEADING, 24, page->colours->accent};
    const char *name = translate(page->strings, currentAct(run)->name);
    double nameWidth = textWidth(&page->app->engine.fonts, large, name);
    addLabel(page->ui, cutLeft(&box, fmin(nameWidth, box.w - width - 16)), large, ALIGN_LEFT, name);
    cutLeft(&box, 14);
    addLabel(page->ui, box, small, ALIGN_LEFT, run->route.count > 0 ? floor.text : "");
}

static void doTopBar(RunPage *page, Rect bar)
{
    const Palette *colours = page->colours;
    addBox(page->ui, bar, (BoxStyle){.top = colours->sheen, .bottom = colours->panel});
    addFill(page->ui, (Rect){bar.x, bar.y + bar.h - 2, bar.w, 2}, colours->border);
    bar = limitWidth((Rect){bar.x, bar.y + 5, bar.w, bar.h - 12});
    if (topScreen(page->app)->id == SCREEN_RUN) {
        doToolButton(page, &bar, "run.menu", page->style->icons.menu, SCREEN_RUN_MENU);
    }
    if (topScreen(page->app)->id == SCREEN_RUN && page->run->phase != PHASE_ROUTE) {
        doToolButton(page, &bar, "run.map", page->style->runSprites.map, SCREEN_RUN_MAP);
    }
    doSeedCode(page, cutRight(&bar, CODE_WIDTH));
    cutRight(&bar, PAGE_GAP);
    doCounters(page, &bar);
    addPlace(page, bar);
}

/* Those that are lent come after the squad's own. */
static const Relic *relicAt(const Run *run, int index)
{
    return index < run->relics.count ? run->relics.items[index]
                                     : run->lent.items[index - run->relics.count];
}

static void doFurtherRelics(RunPage *page, Rect box, int first, int count)
{
    Card *card = doBadge(page, "run.relics", box, (Badge){page->style->icons.next, WHITE});
    if (card) {
        beginCard(card, SAY(page->strings, "card.more", NUMBER_ARG("count", count - first)).text,
                  page->colours->accent);
    }
    for (int i = first; i < count && card; i++) {
        const Relic *relic = relicAt(page->run, i);
        addNamedRow(page, card, badgeOfRelic(page, relic), relic->status.name, relic->status.help);
    }
}

static void doRelics(RunPage *page, Rect row)
{
    const Run *run = page->run;
    int count = run->relics.count + run->lent.count;
    double step = clamp(floor(row.w / maxInt(count, 1)), SMALLEST_RELIC, RELIC_SIZE);
    int room = (int)(row.w / step);
    for (int i = 0; i < minInt(count, room); i++) {
        Rect box = squareIn(cutLeft(&row, step), step - 2);
        if (i == room - 1 && count > room) {
            doFurtherRelics(page, box, i, count);
            return;
        }
        const Relic *relic = relicAt(run, i);
        Card *card =
            doBadge(page, formatLine("run.relic.%d", i + 1).text, box, badgeOfRelic(page, relic));
        if (card) {
            describeRelic(page, card, relic);
            addCardRow(card, i < run->relics.count ? "" : phrase(page->strings, "run.lent"),
                       page->colours->warning);
        }
    }
}

void doRunFrame(RunPage *page)
{
    Rect screen = page->ui->screen;
    doTopBar(page, cutTop(&screen, TOP_HEIGHT));
    screen = limitWidth(screen);
    cutTop(&screen, EDGE / 2.0);
    doRelics(page, cutTop(&screen, RELIC_SIZE));
    cutBottom(&screen, EDGE);
    doSquadBar(page, cutBottom(&screen, SQUAD_HEIGHT));
    cutBottom(&screen, 2);
    if (!isRunOver(page->run) && page->run->phase != PHASE_OUTCOME) {
        doChangeStrip(page, cutBottom(&screen, STRIP_HEIGHT));
    }
}
