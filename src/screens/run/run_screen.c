/* The screen of the open run, which shows the page for its phase, and the two that open over it:
 * its menu, and its map while something else is being chosen. */
#include "screens/run/run_parts.h"

#include "base/hash.h"
#include "run/ai/run_planner.h"
#include "screens/run_session/run_session.h"
#include "screens/session/launch.h"

/* A press that was meant for the last page must not choose anything on this one. */
enum { INPUT_DELAY_TICKS = 12 };
/* A watched run shows the page, then the AI's choice, and then makes it. */
enum { PLAN_TICKS = 60, CHOICE_TICKS = 150, READING_TICKS = 150, SUMMARY_TICKS = 12 * 60 };

uint64_t hashRun(const Run *run)
{
    return hashText(run->setup.seed, run->key ? run->key : "");
}

/* A purchase is not a step, since the shop stays as it is. */
static void followRun(RunPage *page)
{
    const Run *run = page->run;
    RunView *view = page->view;
    uint64_t step = hashNumber(hashNumber(hashRun(run), run->phase), (uint64_t)run->route.count);
    step = hashNumber(step, (uint64_t)run->rewardsOffered);
    if (step != view->step) {
        view->step = step;
        view->ticks = view->shown = view->line = view->lineTicks = topScreen(page->app)->page = 0;
        view->asking = false;
    }
    page->ui->focus = view->nextFocus ? view->nextFocus : page->ui->focus;
    view->nextFocus = 0;
    /* A reload may have taken away what the question was about. */
    int count = run->phase == PHASE_EVENT ? currentEvent(run)->options.count : run->offers.count;
    view->asking &= view->shown < count;
}

static void ignorePresses(RunPage *page)
{
    const Input *input = page->ui->input;
    page->view->pointing = (Input){
        .device = input->device, .pointer = input->pointer, .pointerInside = input->pointerInside};
    page->ui->input = &page->view->pointing;
}

static void doFightPage(RunPage *page, Rect area)
{
    Rect box = rectAround(rectCentre(area), 300, BUTTON_HEIGHT);
    if (doPrimaryButton(page->ui, box, "run.fight")) {
        noteChoice(page, (RunChoice){.kind = CHOOSE_LEAVE});
    }
}

static void doRoutePage(RunPage *page, Rect area)
{
    doActMap(page, area, 0);
}

static void doPhase(RunPage *page)
{
    static void (*const PAGES[PHASE_COUNT])(RunPage *, Rect) = {
        [PHASE_ROUTE] = doRoutePage,  [PHASE_FIGHT] = doFightPage, [PHASE_REWARD] = doRewardPage,
        [PHASE_REST] = doShopPage,    [PHASE_SHOP] = doShopPage,   [PHASE_EVENT] = doEventPage,
        [PHASE_OUTCOME] = doEventPage};
    RunPhase phase = page->run->phase;
    if (phase == PHASE_ROUTE && isNewStep(page)) {
        showCurrentAct(page);
    }
    addActPicture(page, phase == PHASE_ROUTE ? shownAct(page) : currentAct(page->run),
                  phase == PHASE_ROUTE ? 0.45 : 0.58);
    bool givesUp = page->view->asking && phase != PHASE_EVENT;
    (givesUp ? doGiveUpPage : PAGES[phase])(page, frameArea(page));
}

/* Returns true when the plan is due to be carried out. The time counts from the last change. */
static bool planWatchedChoice(RunPage *page)
{
    const Run *run = page->run;
    bool isRead = run->phase == PHASE_EVENT || run->phase == PHASE_OUTCOME;
    double ticks =
        page->view->changeTicks * fmax(page->app->speed, 0.5) - (isRead ? READING_TICKS : 0);
    page->hasPlan = ticks >= PLAN_TICKS && !isRunOver(run) && run->phase != PHASE_FIGHT;
    if (page->hasPlan) {
        page->plan = planRunChoice(run, (Level)run->setup.wizards);
    }
    return ticks >= (isRunOver(run) ? SUMMARY_TICKS : CHOICE_TICKS);
}

static void carryOut(App *app, RunChoice choice)
{
    if (currentRun(app)->phase == PHASE_FIGHT) {
        enterRunFight(app);
        return;
    }
    if (choice.kind == CHOOSE_STOP) {
        playUiSound(&app->ui, app->engine.content->style.runSounds.travel);
    }
    chooseInRun(app, choice);
}

static void doEnd(RunPage *page, bool isDue)
{
    App *app = page->app;
    if (isNewStep(page)) {
        focusWidget(page->ui, "run_end.close");
    }
    SummaryRequest request = doRunSummary(page, &app->run.notes, "run_end.close");
    doRunFrame(page);
    endRunPage(page);
    if (request.replay) {
        watchRunFight(app, request.replay, request.fromBestMove);
    } else if (request.closes || isDue) {
        hideBestMove(app);
        closeRun(app);
    }
}

static void doChoicePage(RunPage *page, bool isDue)
{
    App *app = page->app;
    doPhase(page);
    doRunFrame(page);
    endRunPage(page);
    if (isWatchedRun(app)) {
        page->view->asking = false;
    }
    if (isWatchedRun(app) ? isDue && page->hasPlan : page->hasChoice) {
        carryOut(app, isWatchedRun(app) ? page->plan : page->choice);
    }
}

/* A controller has a button for the menu, so its Cancel goes first to the page's way out. */
static bool cancelGoesToLeave(const Ui *ui)
{
    const Widget *leave = findWidget(ui, "run.leave");
    return ui->input->pressed[ACTION_CANCEL] && ui->input->device == DEVICE_PAD && leave &&
           ui->focus != leave->id;
}

void doRunScreen(App *app)
{
    if (!currentRun(app)) {
        showTitle(app, freshSeed(app));
        return;
    }
    RunPage page;
    beginRunPage(&page, app, currentRun(app));
    followRun(&page);
    if (doRunStory(&page)) {
        return;
    }
    RunView *view = page.view;
    if (view->ticks < INPUT_DELAY_TICKS) {
        ignorePresses(&page);
    }
    const Input *input = app->ui.input;
    bool opensMenu =
        input->pressed[ACTION_MENU] || (input->pressed[ACTION_CANCEL] && !view->asking);
    followChanges(&page);
    bool isDue = isWatchedRun(app) && planWatchedChoice(&page) && !opensMenu;
    (isRunOver(page.run) ? doEnd : doChoicePage)(&page, isDue);
    view->ticks = minInt(view->ticks + 1, TICKS_PER_SECOND);
    if (!opensMenu || topScreen(app)->id != SCREEN_RUN) {
        return;
    }
    if (!isWatchedRun(app) && cancelGoesToLeave(&app->ui)) {
        focusWidget(&app->ui, "run.leave");
    } else {
        pushScreen(app, SCREEN_RUN_MENU);
    }
}

/* The screen's `selected` is the stop that is shown, which leaves the view to the page below. */
void doRunMapScreen(App *app)
{
    if (!currentRun(app)) {
        popScreen(app);
        return;
    }
    RunPage page;
    beginRunPage(&page, app, currentRun(app));
    Screen *screen = topScreen(app);
    int below = page.view->shown;
    page.view->shown = screen->selected;
    if (screen->ticks == 0) {
        showCurrentAct(&page);
    }
    addActPicture(&page, shownAct(&page), 0.45);
    Rect foot = doActMap(&page, frameArea(&page), ROW_HEIGHT);
    screen->selected = page.view->shown;
    page.view->shown = below;
    doRunFrame(&page);
    doBackButton(app, foot);
    endRunPage(&page);
}

void doRunMenuScreen(App *app)
{
    static const ScreenLink LINKS[] = {{"menu.options", SCREEN_OPTIONS},
                                       {"options.controls", SCREEN_CONTROLS},
                                       {"campaign.bestiary", SCREEN_BESTIARY},
                                       {"run_feats.title", SCREEN_FEATS}};
    Ui *ui = &app->ui;
    const Run *run = currentRun(app);
    bool canAbandon = run && !isRunOver(run) && !isWatchedRun(app);
    addRunBackground(app);
    Rect box = openDialog(app, phrase(stringsOf(ui), "pause.title"), 380,
                          347 + (canAbandon ? BUTTON_HEIGHT + BUTTON_GAP : 0));
    if (doPrimaryButton(ui, nextButton(&box), "pause.resume") ||
        ui->input->pressed[ACTION_CANCEL] || ui->input->pressed[ACTION_MENU]) {
        popScreen(app);
    }
    doLinks(app, &box, LINKS, COUNT_OF(LINKS));
    if (canAbandon && doTextButton(ui, nextButton(&box), "run_session.abandon")) {
        pushScreen(app, SCREEN_ABANDON_RUN);
    } else if (doTextButton(ui, nextButton(&box), "menu.title")) {
        showTitle(app, freshSeed(app));
    } else {
        doQuitButton(app, nextButton(&box));
    }
}
