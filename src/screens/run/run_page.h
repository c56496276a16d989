/* What every screen of a run is laid out with: one tick's context, and the small widgets that they
 * share. A RunPage lives for one layout, and borrows all that it points to.
 *
 * A choice can replace the run and the screen, so a page only notes it, and whoever began the page
 * makes it once the layout is done. */
#pragma once

#include "run/choices.h"
#include "screens/common/screen.h"
#include "ui/card.h"

enum { PAGE_GAP = 10, DETAILS_WIDTH = 300 };

typedef struct RunPage {
    App *app;
    Ui *ui;
    const Strings *strings;
    const Palette *colours;
    const Style *style;
    RunView *view;
    const Run *run; /* NULL on a screen that shows no run */

    Card tooltip;
    Rect anchor;
    bool hasChoice, hasPlan;
    RunChoice choice; /* the player's, on this tick */
    RunChoice plan;   /* what the AI is about to choose in a watched run */
} RunPage;

/* An icon in its colour. */
typedef struct Badge {
    const char *icon;
    Colour colour;
} Badge;

void beginRunPage(RunPage *page, App *app, const Run *run);
/* Adds the tooltip, over everything else. */
void endRunPage(RunPage *page);

void noteChoice(RunPage *page, RunChoice choice);
bool isPlanned(const RunPage *page, RunChoiceKind kind, int index);
/* A button that makes the choice CHOOSE_LEAVE. */
void doLeaveButton(RunPage *page, Rect box, const char *key, bool primary);
/* Asks which spell to give up for that offer, or which wizard takes that option. */
void askAbout(RunPage *page, int index);
/* Leaves the question for the widget that led to it. */
void stopAsking(RunPage *page, const char *widget);
/* True on this button, the cancel key or a right click. */
bool doTakeBackButton(RunPage *page, Rect box);
/* True once, as the run comes to a new step: the time to place the focus. */
bool isNewStep(const RunPage *page);
/* How far an animation of that length has got after `ticks`, eased from 0 to 1. It is always 1 with
 * reduced motion. */
double easeIn(const RunPage *page, int ticks, int length);

/* Returns the page's tooltip for the caller to fill in, and places it at the box. */
Card *tooltipAt(RunPage *page, Rect box);
/* A widget that only explains something. Returns the tooltip to fill in if it is due, or NULL. */
Card *doTooltipArea(RunPage *page, const char *id, Rect box);
/* The same, with the badge drawn in it. */
Card *doBadge(RunPage *page, const char *id, Rect box, Badge badge);
void addBadge(const RunPage *page, Rect box, Badge badge);
/* The icon alone, over a glow. */
void addGlowingIcon(const RunPage *page, Rect box, Badge badge);
void addPortrait(const RunPage *page, Rect box, const RunWizard *wizard);
/* Fills the window with the act's picture, darkened by `shade` from 0 to 1. `act` may be NULL. */
void addActPicture(const RunPage *page, const Act *act, double shade);
/* For a dialog over the open run: its picture, unless a stage is on show. */
void addRunBackground(App *app);

/* These set a card's rows without its frame or title, in smaller type if need be. If some still do
 * not fit, they say how many, and return false. */

/* One under another, without icons. */
bool addRowsStacked(const RunPage *page, Rect box, const Card *card, int largestText);
/* Side by side, with their icons. A row that has no icon starts a new line. */
bool addRowsFlowing(const RunPage *page, Rect box, const Card *card);
/* The height that addRowsFlowing() needs in its largest type. */
double flowingHeight(const RunPage *page, double width, const Card *card);
/* Likewise, the width for rows that all have icons to fit on one line. */
double flowingWidth(const RunPage *page, const Card *card);

/* The largest square in the middle of the box, and no larger than `most`. */
Rect squareIn(Rect box, double most);
