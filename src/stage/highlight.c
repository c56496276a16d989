/* It has up to two parts: the move, and then the attack that it turned on the enemy, as that landed
 * at the end of the turn. Each is a recorded command. */
#include "stage/highlight.h"

#include "camera/bounds.h"
#include "stage/core/camera_input.h"
#include "stage/playback/blows.h"
#include "stage/playback/close_ups.h"
#include "stage/stage.h"

#define OPENING_SECONDS 0.9
#define CUT_SECONDS 0.5
#define CLOSING_SECONDS 1.0
#define CLOSEST_ZOOM 1.25
#define MARGIN_TILES 1.3

/* The battle's zones and rooms would get in the way of the framing. */
static const CameraScript NO_SCRIPT = {0};

/* To that side's enemies, by the events from `start` up to `end`. */
static int sumHarm(const Stage *stage, Side side, int start, int end)
{
    int harm = 0;
    for (int i = start; i < end; i++) {
        const Event *event = &stage->playback.events.items[i];
        if ((event->kind == EVENT_DAMAGE || event->kind == EVENT_DEATH) &&
            shownAs(stage, event->entity) &&
            isEnemyOf(&stage->shown, entityOf(&stage->shown, event->entity), side)) {
            harm += event->damage.amount;
        }
    }
    return harm;
}

/* Cuts playback down to the one landing that hurts the side's enemies most. */
static void cutToBestLanding(Stage *stage, Side side)
{
    Playback *playback = &stage->playback;
    int most = 0;
    int first = 0;
    int end = playback->events.count;
    while (playback->next < playback->events.count) {
        int start = playback->next;
        playback->next = findBlow(stage).end;
        int harm = sumHarm(stage, side, start, playback->next);
        if (harm > most && playback->events.items[start].kind == EVENT_UNMARK) {
            most = harm;
            first = start;
            end = playback->next;
        }
    }
    playback->next = 0;
    playback->events.count = end;
    skipToEvent(stage, first);
}

/* What the map and the enemy do in reply, and the battle's end, are not part of the move. */
static void cutAftermath(Playback *playback)
{
    for (int i = playback->events.count - 1; i >= playback->next; i--) {
        const Event *event = &playback->events.items[i];
        if (event->kind == EVENT_DAMAGE || event->kind == EVENT_DEATH || isMovement(event)) {
            break;
        }
        if (event->kind == EVENT_CUE || event->kind == EVENT_MARK || event->kind == EVENT_END ||
            event->kind == EVENT_OPENING) {
            playback->events.count = i;
        }
    }
}

static void loadPart(Highlight *highlight, HighlightPart part)
{
    Stage *stage = highlight->stage;
    Playback *playback = &stage->playback;
    seekReplay(stage, part == PART_MOVE ? highlight->move.entry : highlight->move.landing);
    playReplayEntry(&stage->match);
    showEvents(stage);
    if (part == PART_LANDING) {
        cutToBestLanding(stage, highlight->move.score.side);
    }
    cutAftermath(playback);
    playback->wantsCloseUp = part == PART_LANDING || highlight->move.landing == 0;
    highlight->part = part;
    highlight->wait = part == PART_MOVE ? OPENING_SECONDS : CUT_SECONDS;
    highlight->framed = false;
}

void restartHighlight(Highlight *highlight)
{
    highlight->stage->closeUp.active = false;
    loadPart(highlight, PART_MOVE);
}

void openHighlight(Stage *stage)
{
    closeHighlight(stage);
    Side side = isHotSeat(stage) ? SIDE_NONE : nextPersonsSide(stage, SIDE_WIZARDS);
    BestMove move = findBestMove(&stage->match.recording, side);
    if (move.entry == 0) {
        return;
    }
    dropStageGraphics(stage); /* it is not drawn again */
    Highlight *highlight = stage->highlight = allocate(1, sizeof *highlight);
    highlight->move = move;
    highlight->stage = borrowStage(stage, isWatching(stage) ? SIDE_NONE : move.score.side);
    Camera *camera = &highlight->stage->camera;
    initCamera(camera, &stage->camera.settings, &NO_SCRIPT, stage->camera.world,
               &stage->camera.viewport);
    camera->battle.angle = stage->camera.battle.angle;
    restartHighlight(highlight);
    highlight->round = roundOf(&highlight->stage->shown);
}

static void includePlace(Rect *area, bool *any, Vec2 place)
{
    *area = *any ? growRectTo(*area, place) : rectAround(place, 0, 0);
    *any = true;
}

/* All that the events still to come will touch. */
static Rect findAction(const Stage *stage)
{
    const Playback *playback = &stage->playback;
    Rect area = rectAround(homePosition(stage), 0, 0);
    bool any = false;
    for (int i = playback->next; i < playback->events.count; i++) {
        const Event *event = &playback->events.items[i];
        bool hasSubject = event->kind == EVENT_CAST || event->kind == EVENT_IMPACT ||
                          event->kind == EVENT_DAMAGE || isMovement(event);
        if (hasSubject && shownAs(stage, event->entity)) {
            includePlace(&area, &any, placeOf(stage, event->entity));
        }
        if (event->kind == EVENT_IMPACT || isMovement(event)) {
            includePlace(&area, &any,
                         tileCentre(isMovement(event) ? event->step.to : event->cast.at));
        }
    }
    return insetRect(area, -MARGIN_TILES * TILE_SIZE);
}

static void frameAction(Stage *stage, CameraMove move)
{
    Camera *camera = &stage->camera;
    Rect area = findAction(stage);
    camera->zoom =
        fmax(camera->settings.minZoom,
             fmin(fitShot(camera->battle.angle, &camera->viewport, area).zoom, CLOSEST_ZOOM));
    centreCameraOn(camera, rectCentre(area), move);
}

static void advanceHighlight(Highlight *highlight)
{
    Stage *stage = highlight->stage;
    if (highlight->wait > 0) {
        highlight->wait -= TICK_SECONDS * stage->speed;
    } else if (!doPlayback(stage) && stage->particles.texts.count == 0) {
        if (highlight->part == PART_MOVE && highlight->move.landing > 0) {
            loadPart(highlight, PART_LANDING);
        } else {
            highlight->part = PART_OVER;
            highlight->wait = CLOSING_SECONDS;
        }
    }
}

void doHighlight(Highlight *highlight, Rect free, const Input *input)
{
    Stage *stage = highlight->stage;
    Camera *camera = &stage->camera;
    const Engine *engine = stage->engine;
    followCameraOptions(stage);
    camera->settings.options.scrolling = SCROLLING_FOLLOW;
    camera->settings.options.bounded = false;
    setViewport(camera, &(Viewport){engine->pixels, free, engine->mapScale});
    if (!highlight->framed) {
        highlight->framed = true;
        frameAction(stage, highlight->part == PART_MOVE ? CAMERA_SNAP : CAMERA_GLIDE);
    }
    if (isHighlightOver(highlight)) {
        clearParticles(&stage->particles);
        stopInterpolation(&stage->actors);
        camera->previous = camera->shot;
        return;
    }
    if (input->pressed[ACTION_SKIP]) {
        stage->playback.skipping = true;
        highlight->wait = 0;
    }
    animateStage(stage, engine->settings.animationSpeed, input);
    doCamera(camera, &(CameraInput){0});
    if (!camera->scrolling) {
        advanceHighlight(highlight);
    }
}

bool isHighlightOver(const Highlight *highlight)
{
    return highlight->part == PART_OVER && highlight->wait <= 0;
}

void closeHighlight(Stage *stage)
{
    if (stage->highlight) {
        destroyBorrowedStage(stage->highlight->stage);
        free(stage->highlight);
        stage->highlight = NULL;
    }
}
