/* The dialogue as an act begins, and as the run ends. */
#include "screens/run/run_parts.h"

#include "base/hash.h"
#include "ui/dialogue.h"

static bool beginsAct(const Run *run)
{
    return run->route.count == 0 ||
           (run->phase == PHASE_ROUTE && currentAct(run) != currentFloor(run)->act);
}

static Dialogue dueDialogue(const RunPage *page)
{
    const Run *run = page->run;
    const RunDefinition *definition = run->setup.definition;
    if (isRunOver(run)) {
        return page->app->run.notes.abandoned ? (Dialogue){0}
               : run->phase == PHASE_WON      ? definition->victory
                                              : definition->defeat;
    }
    return beginsAct(run) ? currentAct(run)->intro : (Dialogue){0};
}

static void addStoryTitle(const RunPage *page)
{
    const Run *run = page->run;
    const Act *act = currentAct(run);
    Rect room = page->ui->screen;
    Rect title = rectAround((Vec2){room.w / 2, round(room.h * 0.27)}, room.w - 80, 70);
    const char *ending = run->phase == PHASE_WON ? "run_end.won" : "run_end.lost";
    addOutlinedLabel(
        page->ui, title, (TextStyle){FONT_HEADING, 56, page->colours->accent}, ALIGN_CENTRE,
        isRunOver(run) ? phrase(page->strings, ending) : translate(page->strings, act->name));
    addOutlinedLabel(page->ui, (Rect){title.x, title.y + title.h, title.w, 30},
                     (TextStyle){FONT_BOLD, 19, page->colours->text}, ALIGN_CENTRE,
                     translate(page->strings, isRunOver(run) ? NULL : act->help));
}

bool doRunStory(RunPage *page)
{
    const Run *run = page->run;
    RunView *view = page->view;
    uint64_t story = hashNumber(hashRun(run), (uint64_t)run->route.count * 2 + isRunOver(run));
    const Speech *line =
        story == view->toldStory ? NULL : spokenLine(run, dueDialogue(page), view->line);
    if (!line) {
        return false;
    }
    addActPicture(page, currentAct(run), 0.3);
    addStoryTitle(page);
    DialogueReply reply =
        doDialogue(page->ui, line->who, line->mood, line->text, view->lineTicks++);
    if (isWatchedRun(page->app) &&
        autoAdvanceDialogue(page->ui, view->lineTicks * page->app->speed)) {
        reply = REPLY_NEXT;
    }
    if (reply != REPLY_NONE) {
        view->line++;
        view->lineTicks = 0;
    }
    if (reply == REPLY_SKIP || !spokenLine(run, dueDialogue(page), view->line)) {
        view->toldStory = story;
        view->line = 0;
    }
    return true;
}
