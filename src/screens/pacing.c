/* Activity is noticed by hashing what would show it: the count of events, the battle's revision,
 * the camera and the top screen's layout. Figures' idle animations are not part of the hash. */
#include "screens/pacing.h"

#include "base/hash.h"
#include "editor/editor.h"
#include "stage/highlight.h"

static uint64_t hashReal(uint64_t hash, double value)
{
    uint64_t bits;
    memcpy(&bits, &value, sizeof bits);
    return hashNumber(hash, bits);
}

static uint64_t hashLayout(uint64_t hash, const Ui *ui)
{
    for (int i = 0; i < ui->elements.count; i++) {
        const Element *element = &ui->elements.items[i];
        const Rect box = element->box;
        const Colour colours[] = {element->look.top, element->look.bottom, element->look.border,
                                  element->style.colour};
        hash = hashReal(hashReal(hashReal(hashReal(hash, box.x), box.y), box.w), box.h);
        for (int j = 0; j < COUNT_OF(colours); j++) {
            hash = hashNumber(hash, packColour(colours[j]));
        }
        hash = hashText(hash + (uintptr_t)element->image, element->text.text);
    }
    return hash;
}

static uint64_t hashStage(uint64_t hash, const Stage *stage)
{
    Shot shot = stage->camera.shot;
    hash = hashNumber(hash + (uintptr_t)stage, (uint64_t)stage->revision);
    hash = hashReal(hashReal(hash, shot.centre.x), shot.centre.y);
    return hashReal(hashReal(hashReal(hash, shot.zoom), shot.angle), stage->camera.darkness);
}

/* True if the stage's own clock is running. */
static bool isStageLive(const App *app)
{
    return app->stage && (app->stage->backdrop || isBattleInFront(app));
}

static bool isAnimating(const Stage *stage)
{
    return stage->particles.sprites.count > 0 || stage->particles.texts.count > 0 ||
           stage->hud.bubbles.box.w > 0 ||
           (isPlaying(&stage->playback) && !isHudModal(&stage->hud));
}

static bool isInputHeld(const InputReader *reader)
{
    bool held = reader->last.clickHeld || reader->last.dragging || reader->gestures.count > 0;
    for (int i = 0; i < ACTION_COUNT; i++) {
        held |= reader->last.held[i] > 0;
    }
    return held;
}

static uint64_t hashActivity(const App *app)
{
    uint64_t hash = hashNumber((uint64_t)app->events, (uint64_t)app->engine.canvas.generation);
    hash = hashLayout(hashReal(hash, app->fade), &app->ui);
    if (!app->stage) {
        return app->editor ? hashNumber(hash, hashEditorView(app->editor)) : hash;
    }
    hash = hashStage(hash, app->stage);
    if (app->stage->highlight) {
        hash = hashNumber(hash, (uint64_t)app->stage->highlight->stage->ticks);
    }
    return isStageLive(app) ? hash
                            : hashLayout(hash + (uint64_t)app->stage->ticks, &app->stage->hud.ui);
}

bool updatePacing(Pacing *pacing, const App *app)
{
    bool live = isStageLive(app) || app->screens[app->depth - 1].id == SCREEN_EDITOR;
    uint64_t activity = hashActivity(app);
    if (activity != pacing->activity || isInputHeld(&app->engine.input) || app->mapLoader.busy ||
        app->engine.art.wanted.count > 0 || (isStageLive(app) && isAnimating(app->stage))) {
        pacing->activity = activity;
        pacing->activeAt = app->ticks;
    }
    bool quiet = app->ticks - pacing->activeAt >= (live ? TICKS_UNTIL_WAITING : TICKS_UNTIL_STILL);
    pacing->pace = !quiet ? PACE_FULL : live ? PACE_WAITING : PACE_STILL;
    bool draws = pacing->pace == PACE_FULL || (pacing->pace == PACE_WAITING &&
                                               app->ticks - pacing->drawnAt >= WAITING_FRAME_TICKS);
    pacing->drawnAt = draws ? app->ticks : pacing->drawnAt;
    return draws;
}

double idleSeconds(const Pacing *pacing)
{
    /* Any longer, and the clock would drop ticks. */
    const int longest = MAX_TICKS_PER_FRAME - 1;
    return TICK_SECONDS * (pacing->pace == PACE_WAITING ? WAITING_FRAME_TICKS
                           : pacing->pace == PACE_STILL ? longest
                                                        : 0);
}
