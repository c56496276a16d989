/* The end of a run: its route and statistics in a panel, and its best move beside that. The frame
 * around it shows the build. */
#include "screens/run/run_parts.h"

#include "content/run/feat_types.h"
#include "screens/run_session/history.h"

enum {
    PANEL_WIDTH = 470,
    PANEL_HEIGHT = 410,
    ROUTE_STEP = 42,
    ROUTE_HEIGHT = 126,
    ACT_WIDTH = 180
};
enum { STATISTIC_HEIGHT = 25, CAPTION_HEIGHT = 74, AGAIN_WIDTH = 150 };

static const FightRecord *findFight(const Run *run, int floor)
{
    for (int i = run->fights.count - 1; i >= 0; i--) {
        if (run->fights.items[i].floor == floor) {
            return &run->fights.items[i];
        }
    }
    return NULL;
}

static void describeVisit(const RunPage *page, Card *card, const Stop *stop,
                          const FightRecord *fight)
{
    const Strings *strings = page->strings;
    describeStop(page, card, stop);
    if (fight) {
        addCardRow(card,
                   SAY(strings, fight->won ? "run_end.fight_won" : "run_end.fight_lost",
                       NUMBER_ARG("count", fight->rounds))
                       .text,
                   fight->won ? page->colours->good : page->colours->bad);
        addCardIconRow(card, page->style->icons.play, page->colours->text,
                       fight->replay ? phrase(strings, "run_end.watch") : "", page->colours->text);
    }
}

static void doVisit(RunPage *page, Rect box, int floor, SummaryRequest *request)
{
    const Run *run = page->run;
    const Palette *colours = page->colours;
    if (floor >= run->route.count) {
        addBox(page->ui, squareIn(box, 8),
               (BoxStyle){colours->border, colours->border, .radius = 4});
        return;
    }
    const Stop *stop = &run->floors.items[floor].stops.items[run->route.items[floor]];
    const FightRecord *fight = findFight(run, floor);
    WidgetState state =
        updatePreviewedWidget(page->ui, formatLine("run_end.floor.%d", floor + 1).text, box, false);
    Badge badge = badgeOfStop(page, stop->kind);
    Colour ink = opaque(colours->ink);
    bool isLost = fight && !fight->won;
    box = squareIn(insetRect(box, 2), ROUTE_STEP);
    addBox(page->ui, box,
           (BoxStyle){mixColours(ink, isLost ? colours->bad : badge.colour, isLost ? 0.7 : 0.3),
                      ink,
                      state.lit ? WHITE
                      : isLost  ? colours->bad
                                : colours->border,
                      box.w / 2, 2});
    addSprite(page->ui, insetRect(box, round(box.w * 0.15)), badge.icon, WHITE);
    if (fight && fight->replay) {
        Rect mark = {box.x + box.w * 0.62, box.y + box.h * 0.62, box.w * 0.4, box.w * 0.4};
        addBox(page->ui, mark, (BoxStyle){colours->accent, colours->accent, ink, mark.w / 2, 1});
        addSprite(page->ui, insetRect(mark, mark.w * 0.22), page->style->icons.play, ink);
        request->replay = state.activated ? fight : request->replay;
    }
    if (state.showsTooltip) {
        describeVisit(page, tooltipAt(page, box), stop, fight);
    }
}

static int countFloorsOfAct(const Run *run, int first)
{
    int end = first;
    while (end < run->floors.count && run->floors.items[end].act == run->floors.items[first].act) {
        end++;
    }
    return end - first;
}

/* A row for each act. */
static void doRoute(RunPage *page, Rect *box, SummaryRequest *request)
{
    const Run *run = page->run;
    int rows = 0;
    int columns = 1;
    for (int first = 0; first < run->floors.count; first += countFloorsOfAct(run, first), rows++) {
        columns = maxInt(columns, countFloorsOfAct(run, first));
    }
    Vec2 cell = {floor((box->w - ACT_WIDTH) / columns),
                 fmin(ROUTE_STEP, floor((double)ROUTE_HEIGHT / maxInt(rows, 1)))};
    for (int first = 0; first < run->floors.count; first += countFloorsOfAct(run, first)) {
        Rect row = cutTop(box, cell.y);
        addLabel(page->ui, cutLeft(&row, ACT_WIDTH),
                 (TextStyle){FONT_HEADING, fmin(17, cell.y),
                             first < run->route.count ? page->colours->text : page->colours->dim},
                 ALIGN_LEFT, translate(page->strings, run->floors.items[first].act->name));
        int count = countFloorsOfAct(run, first);
        addFill(page->ui,
                (Rect){row.x + cell.x / 2, rectCentre(row).y - 1, (count - 1) * cell.x, 2},
                page->colours->border);
        for (int i = 0; i < count; i++) {
            doVisit(page, cutLeft(&row, cell.x), first + i, request);
        }
    }
}

static void addStatistics(const RunPage *page, Rect *box)
{
    const Run *run = page->run;
    struct {
        const char *key;
        int value;
    } figures[] = {{"run_end.fights", 0}, {"run_end.elites", 0},
                   {"run_end.bosses", 0}, {"results.rounds", 0},
                   {"run_end.fallen", 0}, {"run_end.relics", run->relics.count}};
    for (int i = 0; i < run->fights.count; i++) {
        const FightRecord *fight = &run->fights.items[i];
        figures[0].value += fight->won;
        figures[1].value += fight->won && fight->kind == STOP_ELITE;
        figures[2].value += fight->won && fight->kind == STOP_BOSS;
        figures[3].value += fight->rounds;
        figures[4].value += fight->fallen;
    }
    Rect grid = cutTop(box, 3 * STATISTIC_HEIGHT);
    for (int i = 0; i < COUNT_OF(figures); i++) {
        Rect cell = columnOf(
            (Rect){grid.x, grid.y + i % 3 * STATISTIC_HEIGHT, grid.w, STATISTIC_HEIGHT - 2}, i / 3,
            2);
        Colour fill = fadeColour(BLACK, 0.22);
        addBox(page->ui, cell, (BoxStyle){fill, fill, .radius = 6});
        cell = (Rect){cell.x + 8, cell.y, cell.w - 16, cell.h};
        addLabel(page->ui, cutRight(&cell, 40), (TextStyle){FONT_BOLD, 15, page->colours->accent},
                 ALIGN_RIGHT, formatLine("%d", figures[i].value).text);
        addLabel(page->ui, cell, (TextStyle){FONT_TEXT, 14, page->colours->text}, ALIGN_LEFT,
                 phrase(page->strings, figures[i].key));
    }
}

static void describeEarnings(const RunPage *page, Card *card, const RunNotes *notes, bool explained)
{
    const Strings *strings = page->strings;
    const Palette *colours = page->colours;
    beginCard(card, phrase(strings, "run_feats.title"), colours->accent);
    if (notes->openedTier > 0) {
        addCardIconRow(
            card, page->style->icons.skull, colours->warning,
            SAY(strings, "run_end.tier_opened", NUMBER_ARG("number", notes->openedTier)).text,
            colours->warning);
    }
    for (int i = 0; i < notes->feats.count; i++) {
        const Feat *feat = findData(page->run->content, CATALOGUE_FEATS, notes->feats.items[i]);
        if (feat) {
            addFeatRows(page, card, feat, explained);
        }
    }
    addCardRow(card, notes->practice ? phrase(strings, "run_new.practice") : "", colours->dim);
}

static void doEarnings(RunPage *page, Rect box, const RunNotes *notes)
{
    Card card;
    describeEarnings(page, &card, notes, false);
    addRowsFlowing(page, insetRect(box, 3), &card);
    Card *tooltip = notes->feats.count > 0 ? doTooltipArea(page, "run_end.feats", box) : NULL;
    if (tooltip) {
        describeEarnings(page, tooltip, notes, true);
    }
}

static void addVerdict(const RunPage *page, Rect row, const RunNotes *notes)
{
    const Run *run = page->run;
    bool won = run->phase == PHASE_WON;
    addLabel(page->ui, cutLeft(&row, ACT_WIDTH + 30),
             (TextStyle){FONT_HEADING, 32, won ? page->colours->accent : page->colours->ghosts},
             ALIGN_LEFT,
             phrase(page->strings, won                ? "run_end.won"
                                   : notes->abandoned ? "run_end.abandoned"
                                                      : "run_end.lost"));
    Line name = run->setup.daily
                    ? SAY(page->strings, "run_end.daily", TEXT_ARG("date", run->setup.daily))
                    : formatLine("%s", translate(page->strings, run->setup.definition->name));
    addLabel(page->ui, row, (TextStyle){FONT_TEXT, 15, page->colours->dim}, ALIGN_RIGHT, name.text);
}

static void doBestMove(RunPage *page, Rect box, const NotedMove *move, Highlight *highlight,
                       SummaryRequest *request)
{
    Ui *ui = page->ui;
    const FightRecord *fight = &page->run->fights.items[move->fight];
    Rect caption = cutTop(&box, CAPTION_HEIGHT);
    addPanel(ui, caption, page->colours->border);
    caption = (Rect){caption.x + 12, caption.y + 6, caption.w - 22, caption.h - 12};
    if (fight->replay) {
        Rect button = cutRight(&caption, AGAIN_WIDTH);
        button = rectAround(rectCentre(button), button.w, ROW_HEIGHT);
        bool pressed = doTextButton(ui, button, highlight ? "results.watch_again" : "title.watch");
        if (pressed && highlight) {
            restartHighlight(highlight);
        } else if (pressed) {
            *request = (SummaryRequest){.replay = fight, .fromBestMove = true};
        }
        cutRight(&caption, ROW_GAP);
    }
    addLabel(ui, cutTop(&caption, 22), (TextStyle){FONT_HEADING, 18, page->colours->accent},
             ALIGN_LEFT,
             SAY(page->strings, "run_end.best_move", NUMBER_ARG("floor", fight->floor + 1),
                 NUMBER_ARG("round", move->round))
                 .text);
    addFittedParagraph(ui, caption, (TextStyle){FONT_TEXT, 15, page->colours->text}, ALIGN_LEFT,
                       describeNotedMove(page->strings, move).text);
    if (highlight) {
        doHighlight(highlight, scaleRect(box, ui->scale), ui->input);
    }
}

static void addFigures(const RunPage *page, Rect box)
{
    const Run *run = page->run;
    box = rectAround(rectCentre(box), fmin(box.w, 150.0 * run->squad.count), 150);
    for (int i = 0; i < run->squad.count; i++) {
        const EntityType *unit = run->squad.items[i].wizard->unit;
        addSprite(page->ui, columnOf(box, i, run->squad.count), unit->sprite, unit->tint);
    }
}

SummaryRequest doRunSummary(RunPage *page, const RunNotes *notes, const char *closeKey)
{
    const Run *run = page->run;
    const NotedMove *move = &notes->bestMove;
    bool hasMove = move->unit && move->fight < run->fights.count;
    Highlight *highlight =
        hasMove ? showBestMove(page->app, &run->fights.items[move->fight]) : NULL;
    Rect area = frameArea(page);
    area.h += 22; /* there is no strip of changes */
    Rect panel = cutLeft(&area, PANEL_WIDTH);
    cutLeft(&area, PAGE_GAP);
    if (!highlight) {
        addActPicture(page, currentAct(run), 0.35);
        addFigures(page, (Rect){area.x, area.y + area.h / 3, area.w, area.h * 2 / 3});
    }
    panel.h = fmin(panel.h, PANEL_HEIGHT);
    addPanel(page->ui, panel, page->colours->border);
    Rect box = insetRect(panel, 12);
    SummaryRequest request = {.closes = doPrimaryButton(page->ui, cutBottom(&box, 40), closeKey)};
    addVerdict(page, cutTop(&box, 38), notes);
    doRoute(page, &box, &request);
    cutTop(&box, 8);
    addStatistics(page, &box);
    doEarnings(page, (Rect){box.x, box.y + 3, box.w, box.h - 8}, notes);
    if (hasMove) {
        doBestMove(page, area, move, highlight, &request);
    }
    return request;
}
