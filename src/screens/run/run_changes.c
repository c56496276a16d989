/* Shows and sounds what the last choice or fight did. */
#include "screens/run/run_parts.h"

#include "base/hash.h"
#include "screens/run_session/run_session.h"

enum { SOUND_GAP_TICKS = 16, MOST_SOUNDS = 4, STRIP_PADDING = 10 };

static const char *soundOf(const RunPage *page, const RunChange *change)
{
    const RunSounds *sounds = &page->style->runSounds;
    const char *relic =
        change->relic && change->relic->sound ? change->relic->sound : sounds->relic;
    const char *const kinds[CHANGE_KIND_COUNT] = {
        [CHANGE_COINS] = sounds->coins,
        [CHANGE_HEALTH] = change->amount > 0 ? sounds->heal : sounds->wound,
        [CHANGE_GAINED_RELIC] = relic,
        [CHANGE_LOST_RELIC] = sounds->loss,
        [CHANGE_LENT_RELIC] = relic,
        [CHANGE_LEARNT] = sounds->learn,
        [CHANGE_IMPROVED] = sounds->improve,
        [CHANGE_SCARRED] = sounds->loss,
        [CHANGE_CURED] = sounds->heal};
    return kinds[change->kind];
}

static uint64_t hashChanges(const Run *run, uint64_t step)
{
    uint64_t hash = hashNumber(step, (uint64_t)run->changes.count);
    for (int i = 0; i < run->offers.count; i++) {
        hash = hashNumber(hash, run->offers.items[i].taken);
    }
    return hash;
}

/* A sound that would repeat the one before it is left out. A feat's comes last. */
static void playNextSound(RunPage *page)
{
    const Run *run = page->run;
    int next = page->view->nextSound;
    if (next == run->changes.count) {
        playUiSound(page->ui, freshFeat(page->app, 0) ? page->style->sounds.medal : NULL);
        page->view->nextSound++;
    } else if (next < run->changes.count) {
        const char *sound = soundOf(page, &run->changes.items[next]);
        playUiSound(page->ui, sound);
        while (next < run->changes.count && soundOf(page, &run->changes.items[next]) == sound) {
            next++;
        }
        page->view->nextSound = next;
    }
}

void followChanges(RunPage *page)
{
    RunView *view = page->view;
    uint64_t changes = hashChanges(page->run, view->step);
    if (changes != view->changes) {
        view->changes = changes;
        view->changeTicks = view->nextSound = 0;
    }
    if (view->changeTicks % SOUND_GAP_TICKS == 0 &&
        view->changeTicks <= MOST_SOUNDS * SOUND_GAP_TICKS) {
        playNextSound(page);
    }
    view->changeTicks = minInt(view->changeTicks + 1, 60 * TICKS_PER_SECOND);
}

static void describeChanges(const RunPage *page, Card *card, bool explained)
{
    beginCard(card, phrase(page->strings, "run.changes"), page->colours->border);
    for (int i = 0; freshFeat(page->app, i); i++) {
        addFeatRows(page, card, freshFeat(page->app, i), explained);
    }
    addChangeRows(page, card, explained);
}

void doChangeStrip(RunPage *page, Rect strip)
{
    Card card;
    describeChanges(page, &card, false);
    if (card.rowCount == 0) {
        return;
    }
    Rect box = rectAround(rectCentre(strip),
                          fmin(strip.w, flowingWidth(page, &card) + 2 * STRIP_PADDING), strip.h);
    box.x = round(box.x);
    Colour fill = page->colours->panel;
    addBox(page->ui, box, (BoxStyle){fill, fill, page->colours->border, 7, 1});
    addRowsFlowing(page,
                   (Rect){box.x + STRIP_PADDING, box.y + 3, box.w - 2 * STRIP_PADDING, box.h - 5},
                   &card);
    Card *tooltip = doTooltipArea(page, "run.changes", box);
    if (tooltip) {
        describeChanges(page, tooltip, true);
    }
}
