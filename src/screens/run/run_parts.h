/* The parts that a run's screens are made of, each in the file that is named above it. The page
 * must have a run. */
#pragma once

#include "run/storage/run_label.h"
#include "screens/run/run_cards.h"

/* run_frame.c: the bar and the relics along the top, and the squad along the bottom. Lay out the
 * area that it leaves before the frame itself, so that the page's own widgets come first. */
Rect frameArea(const RunPage *page);
void doRunFrame(RunPage *page);

/* squad_bar.c */
void doSquadBar(RunPage *page, Rect bar);

/* run_changes.c: call followChanges() at each tick of the open run. It plays their sounds. */
void followChanges(RunPage *page);
void doChangeStrip(RunPage *page, Rect strip);

/* act_map.c: a stop can be chosen only in PHASE_ROUTE. */
void showCurrentAct(RunPage *page);
const Act *shownAct(const RunPage *page);
/* It leaves `footHeight` free under the details, and returns that box. */
Rect doActMap(RunPage *page, Rect area, double footHeight);

/* offer_card.c */
/* The large card. With no button, it is only shown. */
WidgetState doOfferCard(RunPage *page, Rect box, const Offer *offer, const Button *button);
/* The same offer as one row of a list. */
WidgetState doOfferRow(RunPage *page, Rect box, const Offer *offer, const Button *button,
                       RunRefusal refusal);

/* offer_pages.c */
void doRewardPage(RunPage *page, Rect area);
/* Also for a rest, which is a shop with no prices and one choice. */
void doShopPage(RunPage *page, Rect area);
void doGiveUpPage(RunPage *page, Rect area);

/* event_page.c: for an event, and for its outcome. */
void doEventPage(RunPage *page, Rect area);

/* run_screen.c: tells one run from another. */
uint64_t hashRun(const Run *run);

/* run_story.c: shows any dialogue that is due, as an act begins or the run ends. Returns false if
 * there is none. */
bool doRunStory(RunPage *page);

/* run_summary.c */
typedef struct SummaryRequest {
    bool closes;
    const FightRecord *replay; /* to watch, or NULL */
    bool fromBestMove;
} SummaryRequest;

/* With its background, which is the best move's replay if that can be shown. `closeKey` is the
 * label and the id of the button that leaves it. */
SummaryRequest doRunSummary(RunPage *page, const RunNotes *notes, const char *closeKey);
