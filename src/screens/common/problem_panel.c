/* Shows the first few errors and warnings, each with the line of the file that caused it. */
#include "screens/common/problem_panel.h"

#include "base/fault_log.h"
#include "screens/common/dialog.h"

enum { PROBLEMS_SHOWN = 3, PROBLEM_WIDTH = 860, PROBLEM_TOP = 110 };

/* Mistakes that a mod shows in play. They join those on the panel, and play goes on. Each has its
 * place in its own text, and so no path. */
static void addFaults(App *app)
{
    for (const char *fault; (fault = takeFault(app->engine.content->rules.faults)) != NULL;) {
        fprintf(stderr, "%s\n", fault);
        reportWarning(&app->problems, (Place){&(Source){.path = ""}, 1, 1}, "%s", fault);
    }
}

bool updateProblemPanel(App *app, const Input *input)
{
    Diagnostics *fresh = &app->engine.problems;
    if (fresh->list.count > 0) {
        printDiagnostics(fresh, stderr);
        removeNotes(fresh);
    }
    if (fresh->list.count > 0) {
        freeDiagnostics(&app->problems);
        moveDiagnostics(&app->problems, fresh);
    }
    addFaults(app);
    bool clicked = input->clicked &&
                   rectContains(scaleRect(app->problemBox, app->engine.pointScale), input->pointer);
    bool dismissed = app->problems.list.count > 0 && (clicked || input->pressed[ACTION_CANCEL]);
    if (dismissed) {
        freeDiagnostics(&app->problems);
    }
    return dismissed;
}

void addProblemPanel(App *app)
{
    Ui *ui = &app->ui;
    const Diagnostics *problems = &app->problems;
    if (problems->list.count == 0) {
        return;
    }
    Card card;
    Colour colour = problems->errors > 0 ? ui->colours->bad : ui->colours->warning;
    beginCard(&card,
              SAY(stringsOf(ui), "problems.title", NUMBER_ARG("count", problems->list.count)).text,
              colour);
    /* Errors get rows first, so that warnings never hide why a file was refused. */
    int spareRows = PROBLEMS_SHOWN - (problems->list.count - problems->warnings);
    for (int i = 0, rows = 0; i < problems->list.count && rows < PROBLEMS_SHOWN; i++) {
        const Diagnostic *problem = &problems->list.items[i];
        if (problem->severity == SEVERITY_ERROR || spareRows-- > 0) {
            addCardIconRow(&card, app->engine.content->style.icons.alert, colour,
                           *problem->path ? describeDiagnostic(problem).text : problem->message,
                           ui->colours->text);
            addCardRow(&card, problem->excerpt, ui->colours->accent);
            rows++;
        }
    }
    addCardRow(&card,
               SAY(stringsOf(ui), keyForDevice(ui->engine, "problems.dismiss").text,
                   TEXT_ARG("cancel", promptFor(ui->engine, ACTION_CANCEL).text))
                   .text,
               ui->colours->dim);
    double top = topScreen(app)->id == SCREEN_CONSOLE ? app->consoleView.bottom : PROBLEM_TOP;
    Vec2 size = measureCard(ui, &card, (Vec2){PROBLEM_WIDTH, ui->screen.h - top - 20});
    app->problemBox = (Rect){round((ui->screen.w - size.x) / 2), top, size.x, size.y};
    addCard(ui, &card, app->problemBox);
}
