/* The list of past runs, and the screen that shows one of them. */
#include "screens/run/run_parts.h"

#include "run/storage/daily_run.h"
#include "screens/run_session/history.h"
#include "stage/cards/phrases.h"

enum { RUNS_PER_PAGE = 7, RUN_HEIGHT = 52, FIGHTS_PER_ROW = 4, FIGHTS_PER_PAGE = 20 };

static const char *verdictOf(const Strings *strings, const RunLabel *label)
{
    return phrase(strings, label->stored != STORED_GOOD   ? "run_history.unreadable"
                           : label->result == RESULT_WON  ? "run_end.won"
                           : label->result == RESULT_LOST ? "run_end.lost"
                                                          : "run_end.abandoned");
}

static Line namesOf(const Strings *strings, const RunLabel *label)
{
    Line names = {""};
    for (int i = 0; i < label->wizards.count; i++) {
        names =
            joinWith(strings, "join.list", names.text, translate(strings, label->wizards.items[i]));
    }
    return names;
}

static Line progressOf(const Strings *strings, const RunLabel *label)
{
    Line text = formatLine("%s", translate(strings, label->act));
    appendPart(&text, SAY(strings, "run.floor", NUMBER_ARG("count", label->floor),
                          NUMBER_ARG("most", label->floors)));
    appendPart(&text, SAY(strings, "run.tier", NUMBER_ARG("number", label->tier)));
    appendPart(&text, formatLine("%s", label->daily ? phrase(strings, "run_new.daily") : ""));
    return text;
}

static void addRunRow(const RunPage *page, Rect box, const RunLabel *label)
{
    Ui *ui = page->ui;
    const Palette *colours = page->colours;
    box = (Rect){box.x + 14, box.y + 4, box.w - 28, box.h - 8};
    addLabel(ui, cutLeft(&box, 150),
             (TextStyle){FONT_HEADING, 22,
                         label->result == RESULT_WON    ? colours->accent
                         : label->result == RESULT_LOST ? colours->ghosts
                                                        : colours->dim},
             ALIGN_LEFT, verdictOf(page->strings, label));
    if (label->stored != STORED_GOOD) {
        addLabel(ui, box, (TextStyle){FONT_TEXT, 14, colours->dim}, ALIGN_LEFT, label->key);
        return;
    }
    Rect faces = cutLeft(&box, 150);
    cutLeft(&box, PAGE_GAP);
    for (int i = 0; i < label->wizardIds.count; i++) {
        const RunWizard *wizard =
            findData(page->app->engine.content, CATALOGUE_WIZARDS, label->wizardIds.items[i]);
        if (wizard) {
            addPortrait(page, columnOf(faces, i, maxInt(label->wizardIds.count, 3)), wizard);
        }
    }
    addLabel(ui, cutRight(&box, 100), (TextStyle){FONT_TEXT, 14, colours->dim}, ALIGN_RIGHT,
             dateOf(label->savedAt).text);
    addLabel(ui, cutTop(&box, 22), (TextStyle){FONT_BOLD, 15, colours->text}, ALIGN_LEFT,
             namesOf(page->strings, label).text);
    addLabel(ui, box, (TextStyle){FONT_TEXT, 13, colours->dim}, ALIGN_LEFT,
             progressOf(page->strings, label).text);
}

void doRunHistoryScreen(App *app)
{
    Ui *ui = &app->ui;
    if (topScreen(app)->ticks == 0) {
        refreshRunHistory(app);
    }
    RunPage page;
    beginRunPage(&page, app, NULL);
    Rect box = openDialog(app, phrase(page.strings, "run_history.title"), 900, 548);
    Rect buttons = cutBottom(&box, BUTTON_HEIGHT);
    int count = app->run.history.labels.count;
    if (count == 0) {
        addLabel(ui, box, (TextStyle){FONT_TEXT, 17, ui->colours->dim}, ALIGN_CENTRE,
                 phrase(page.strings, "run_history.empty"));
    }
    int opened = -1;
    int first = topScreen(app)->page * RUNS_PER_PAGE;
    for (int i = first; i < minInt(count, first + RUNS_PER_PAGE); i++) {
        const RunLabel *label = &app->run.history.labels.items[i];
        Rect row = cutTop(&box, RUN_HEIGHT);
        cutTop(&box, ROW_GAP);
        Line id = formatLine("run_history.%d", i + 1);
        Button button = {.id = id.text, .disabled = label->stored != STORED_GOOD};
        opened = doButton(ui, row, &button).activated ? i : opened;
        addRunRow(&page, row, label);
    }
    doPager(app, columnOf(buttons, 1, 2), (count + RUNS_PER_PAGE - 1) / RUNS_PER_PAGE);
    if (!doBackButton(app, columnOf(buttons, 0, 2)) && opened >= 0) {
        pushScreen(app, SCREEN_PAST_RUN);
        topScreen(app)->selected = opened;
    }
}

/* All that can be shown of a run whose mods are off. Its replays bring their own. */
static SummaryRequest doBareSummary(RunPage *page, const RunLabel *label)
{
    App *app = page->app;
    Rect box = openDialog(app, verdictOf(page->strings, label), 760, 480);
    Rect buttons = cutBottom(&box, BUTTON_HEIGHT);
    SummaryRequest request = {.closes =
                                  doTextButton(page->ui, columnOf(buttons, 0, 2), "menu.back")};
    TextStyle style = {FONT_TEXT, 15, page->colours->text};
    addLabel(page->ui, cutTop(&box, 24), style, ALIGN_CENTRE, namesOf(page->strings, label).text);
    addLabel(page->ui, cutTop(&box, 24), style, ALIGN_CENTRE,
             progressOf(page->strings, label).text);
    style.colour = page->colours->dim;
    addFittedParagraph(page->ui, insetRect(cutTop(&box, 60), 8), style, ALIGN_CENTRE,
                       phrase(page->strings, "run_history.needs_mods"));
    Rect row = {0};
    int first = topScreen(app)->page * FIGHTS_PER_PAGE;
    for (int i = first; i < minInt(label->fights.count, first + FIGHTS_PER_PAGE); i++) {
        const FightRecord *fight = &label->fights.items[i];
        row = i % FIGHTS_PER_ROW == 0 ? nextRow(&box) : row;
        Line id = formatLine("run_history.fight.%d", i + 1);
        Line text = SAY(page->strings, "run_history.fight", NUMBER_ARG("number", i + 1));
        Button button = {.id = id.text, .label = text.text, .disabled = !fight->replay};
        if (doButton(page->ui, columnOf(row, i % FIGHTS_PER_ROW, FIGHTS_PER_ROW), &button)
                .activated) {
            request.replay = fight;
        }
    }
    doPager(app, columnOf(buttons, 1, 2),
            (label->fights.count + FIGHTS_PER_PAGE - 1) / FIGHTS_PER_PAGE);
    return request;
}

/* The screen's `selected` is the entry of the history. */
void doPastRunScreen(App *app)
{
    int index = topScreen(app)->selected;
    bool exists = index < app->run.history.labels.count;
    SummaryRequest request = {.closes = true};
    if (exists) {
        const RunLabel *label = &app->run.history.labels.items[index];
        RunPage page;
        beginRunPage(&page, app, pastRun(app, index));
        request = page.run ? doRunSummary(&page, &label->notes, "menu.back")
                           : doBareSummary(&page, label);
        if (page.run) {
            doRunFrame(&page);
        }
        endRunPage(&page);
    }
    if (request.replay) {
        watchRunFight(app, request.replay, request.fromBestMove);
    } else if (request.closes || app->ui.input->pressed[ACTION_CANCEL] ||
               app->ui.input->rightClicked) {
        popScreen(app);
        hideBestMove(app);
    }
}
