/* A replay's timeline. */
#include "stage/core/show_match.h"
#include "stage/hud/hud_parts.h"
#include "stage/state/hud_layout.h"

enum { TAKE_OVER_WIDTH = 228, CLOSEST_MARKS = 5 };

/* A notch where each round begins, thinned out if they would run together. */
static void addRoundMarks(Ui *ui, const ReplayStops *stops, Rect track)
{
    double last = track.x;
    for (int i = 1; i < stops->count; i++) {
        double x = round(track.x + track.w * i / (stops->count - 1));
        if (stops->items[i].startsRound && x >= last + CLOSEST_MARKS) {
            addFill(ui, (Rect){x - 1, track.y + track.h + 2, 2, 6}, ui->colours->dim);
            last = x;
        }
    }
}

static void doTrack(Stage *stage, Rect box)
{
    Ui *ui = &stage->hud.ui;
    const ReplayStops *stops = replayStopsOf(stage);
    int steps = maxInt(1, stops->count - 1);
    WidgetState touch = updateWidget(ui, "timeline", box, true);
    addPanel(ui, box, touch.lit ? ui->colours->text : ui->colours->border);
    Rect track = rectAround(rectCentre(box), box.w - 36, 8);

    int reached = stopReachedAt(stops, stage->match.replayed);
    int wanted = reached + touch.leftRightStep * maxInt(1, steps / 50);
    if (touch.grabbed) {
        wanted = (int)lround(steps * clamp((ui->pointer.x - track.x) / track.w, 0, 1));
    }
    wanted = clampInt(wanted, 0, stops->count - 1);
    if (wanted != reached) {
        seekReplay(stage, stops->items[wanted].entries);
    }
    double share = (double)wanted / steps;
    addBar(ui, track, share, ui->colours->accent);
    addRoundMarks(ui, stops, track);
    addBox(ui, rectAround((Vec2){track.x + track.w * share, rectCentre(track).y}, 18, 18),
           (BoxStyle){ui->colours->text, ui->colours->text, ui->colours->ink, 9, 2});
    stage->hud.scrubbing = touch.grabbed;
}

void doTimeline(Stage *stage, Rect box)
{
    Ui *ui = &stage->hud.ui;
    const char *name = ACTION_NAMES[ACTION_TAKE_OVER];
    Rect takeOver = cutRight(&box, TAKE_OVER_WIDTH);
    cutRight(&box, GAP);
    if (doTool(stage, cutLeft(&box, TOOL_SIZE),
               (Tool){ACTION_STEP_BACK, styleOf(stage)->icons.undo,
                      .disabled = stage->match.replayed <= 1})) {
        stepReplayBack(stage);
        stage->paused = true;
    }
    cutLeft(&box, GAP);
    doTrack(stage, box);
    if (doButton(ui, takeOver,
                 &(Button){.id = name,
                           .label = phraseIn(stringsOf(ui), "action", name),
                           .hotkey = HOTKEY(ACTION_TAKE_OVER),
                           .disabled = stage->shown.outcome != OUTCOME_OPEN})
            .activated) {
        stage->hud.takingOver = true;
    }
}
