#include "screens/run/run_page.h"

#include "base/hash.h"

void beginRunPage(RunPage *page, App *app, const Run *run)
{
    page->app = app;
    page->ui = &app->ui;
    page->strings = &app->engine.strings;
    page->colours = app->ui.colours;
    page->style = &app->engine.content->style;
    page->view = &app->runView;
    page->run = run;
    page->hasChoice = page->hasPlan = false;
    beginCard(&page->tooltip, "", page->colours->border);
}

void endRunPage(RunPage *page)
{
    if (*page->tooltip.title.text) {
        addTooltip(page->ui, &page->tooltip, page->anchor);
    }
}

void noteChoice(RunPage *page, RunChoice choice)
{
    page->hasChoice = true;
    page->choice = choice;
}

bool isPlanned(const RunPage *page, RunChoiceKind kind, int index)
{
    return page->hasPlan && page->plan.kind == kind && page->plan.index == index;
}

void doLeaveButton(RunPage *page, Rect box, const char *key, bool primary)
{
    Button button = {.id = "run.leave",
                     .label = phrase(page->strings, key),
                     .primary = primary,
                     .on = isPlanned(page, CHOOSE_LEAVE, 0)};
    if (doButton(page->ui, box, &button).activated) {
        noteChoice(page, (RunChoice){.kind = CHOOSE_LEAVE});
    }
}

void askAbout(RunPage *page, int index)
{
    page->view->shown = index;
    page->view->asking = true;
    page->view->nextFocus = hashText(0, "menu.back");
}

void stopAsking(RunPage *page, const char *widget)
{
    page->view->asking = false;
    page->view->nextFocus = hashText(0, widget);
}

bool doTakeBackButton(RunPage *page, Rect box)
{
    const Input *input = page->ui->input;
    Button button = {.id = "menu.back",
                     .label = phrase(page->strings, "menu.back"),
                     .sound = page->style->sounds.back};
    return doButton(page->ui, box, &button).activated || input->pressed[ACTION_CANCEL] ||
           input->rightClicked;
}

bool isNewStep(const RunPage *page)
{
    return page->view->ticks == 0;
}

double easeIn(const RunPage *page, int ticks, int length)
{
    return page->app->engine.settings.camera.reducedMotion
               ? 1
               : smoothStep(clamp((double)ticks / length, 0, 1));
}

Card *tooltipAt(RunPage *page, Rect box)
{
    page->anchor = box;
    return &page->tooltip;
}

Card *doTooltipArea(RunPage *page, const char *id, Rect box)
{
    WidgetState state = updatePreviewedWidget(page->ui, id, box, false);
    if (state.lit) {
        addBox(page->ui, box, (BoxStyle){.border = WHITE, .radius = 7, .thickness = 2});
    }
    return state.showsTooltip ? tooltipAt(page, box) : NULL;
}

Card *doBadge(RunPage *page, const char *id, Rect box, Badge badge)
{
    addBadge(page, box, badge);
    return doTooltipArea(page, id, box);
}

void addBadge(const RunPage *page, Rect box, Badge badge)
{
    Colour ink = opaque(page->colours->ink);
    addBox(page->ui, box,
           (BoxStyle){mixColours(ink, badge.colour, 0.2), ink, mixColours(ink, badge.colour, 0.55),
                      7, 1});
    addSprite(page->ui, insetRect(box, round(box.w * 0.14)), badge.icon, badge.colour);
}

void addGlowingIcon(const RunPage *page, Rect box, Badge badge)
{
    addSprite(page->ui, insetRect(box, -box.w / 2), page->style->shapes.glow,
              fadeColour(badge.colour, 0.45));
    addSprite(page->ui, box, badge.icon, badge.colour);
}

void addPortrait(const RunPage *page, Rect box, const RunWizard *wizard)
{
    addSprite(page->ui, box, wizard->portrait ? wizard->portrait : wizard->unit->sprite,
              wizard->portrait ? WHITE : wizard->unit->tint);
}

static void fillWindow(App *app, const Act *act, double shade)
{
    Rect screen = app->ui.screen;
    if (act && act->picture) {
        Vec2 size = imageOf(&app->engine.art, act->picture)->size;
        double scale = fmax(screen.w / fmax(size.x, 1), screen.h / fmax(size.y, 1));
        addSprite(&app->ui, rectAround(rectCentre(screen), size.x * scale, size.y * scale),
                  act->picture, mixColours(WHITE, BLACK, shade));
    } else if (act) {
        addFill(&app->ui, screen, act->theme->background); /* hides the title's backdrop */
    }
}

void addActPicture(const RunPage *page, const Act *act, double shade)
{
    fillWindow(page->app, act, shade);
}

void addRunBackground(App *app)
{
    if (!app->stage && currentRun(app)) {
        fillWindow(app, currentAct(currentRun(app)), 0);
    }
}

Rect squareIn(Rect box, double most)
{
    double size = floor(fmin(most, fmin(box.w, box.h)));
    Rect square = rectAround(rectCentre(box), size, size);
    return (Rect){round(square.x), round(square.y), size, size};
}
