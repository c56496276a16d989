#include "stage/director/director.h"

#include "camera/bounds.h"
#include "match/autoplay.h"
#include "match/move_score.h"
#include "rules/state/delayed_casts.h"
#include "stage/core/show_match.h"
#include "stage/director/captions.h"
#include "stage/draw/figures.h"

/* How many times faster than usual each is shown. */
#define WALKING_SPEED 2.5
#define ENEMY_SPEED 1.6
#define QUIET_SPEED 4.0
/* The least time for which a caption is shown. */
#define READING_SECONDS 1.3
#define BIG_READING_SECONDS 2.2
#define CLOSE_ZOOM 1.45
#define FIGHT_ZOOM 1.15
/* How far a label reaches below the feet. */
#define LABEL_TILES 0.3
/* A smaller change of zoom than this is not worth a glide. */
#define ZOOM_TOLERANCE 0.1
/* Of the AI's slices of work. It bounds the time that opening in the fight can take. */
enum { MAX_SKIPPED_SLICES = 120 };

static bool hasFight(const EventList *events)
{
    for (int i = 0; i < events->count; i++) {
        if (events->items[i].kind == EVENT_DAMAGE || events->items[i].kind == EVENT_MARK) {
            return true;
        }
    }
    return false;
}

static bool isFightOn(const Match *match)
{
    const Battle *battle = &match->battle;
    return battle->delayedCasts.count > 0
               ? sideToMove(battle) == SIDE_WIZARDS && isUnderFire(battle, SIDE_WIZARDS)
               : hasFight(&match->events);
}

void skipToFight(Stage *stage)
{
    Match *match = &stage->match;
    Ai *ai = &stage->ai;
    bool planning = false;
    for (int slices = 0;
         slices < MAX_SKIPPED_SLICES && match->battle.outcome == OUTCOME_OPEN && !isFightOn(match);
         slices++) {
        if (!planning) {
            takeMoverView(match, &ai->view);
            startPlanning(ai->planner, &ai->view, levelToMove(match));
        }
        const Decision *decision = continuePlanning(ai->planner, AI_WORK_PER_TICK);
        planning = !decision;
        if (decision && playViewCommand(match, &decision->command) != ALLOWED) {
            break; /* doAI() will meet the same refusal, and report it */
        }
    }
    showMatch(stage);
    stage->hud.banner = (Message){0};
    stage->camera.flyover.active = false;
    enterZoneAt(&stage->camera, homePosition(stage));
    centreCameraOn(&stage->camera, homePosition(stage), CAMERA_SNAP);
}

/* The zoom at which the box is well in view, with room for the figures at its edge. */
static double zoomToShow(const Camera *camera, Rect box)
{
    double whole =
        fitShot(camera->battle.angle, &camera->viewport, insetRect(box, -TILE_SIZE)).zoom;
    double inner =
        fitShot(camera->battle.angle, &camera->viewport, insetRect(box, -TILE_SIZE / 4.0)).zoom;
    return fmin(whole, inner * (1 - 2 * camera->settings.margin));
}

/* In pixels of that view: every unit, from the top of its figure to the label under its feet. It is
 * empty if there are none. */
static Rect boxOfUnits(Stage *stage, const View *view)
{
    DrawContext draw = {viewOf(stage), stage->engine, &stage->drawCache};
    Rect whole = {0};
    for (EntityId id = 0; id < stage->shown.entities.count; id++) {
        if (shownAs(stage, id) && isUnit(entityOf(&stage->shown, id))) {
            Rect box = figureBox(&draw, view, shownAs(stage, id), placeOf(stage, id));
            box.h += LABEL_TILES * TILE_SIZE * view->scale;
            whole = whole.w > 0
                        ? growRectTo(growRectTo(whole, rectCorner(box, 0)), rectCorner(box, 2))
                        : box;
        }
    }
    return whole;
}

static bool showsWholeFigures(Stage *stage)
{
    const Camera *camera = &stage->camera;
    View view = makeView(cameraTarget(camera), &camera->viewport);
    Rect box = boxOfUnits(stage, &view);
    Rect free = insetRect(camera->viewport.free, -1);
    return rectContains(free, rectCorner(box, 0)) && rectContains(free, rectCorner(box, 2));
}

/* Shows every unit, as closely as they allow. If they are far apart, as in a maze, the camera
 * follows each in turn as usual. */
static void frameFight(Stage *stage, CameraMove move)
{
    Director *director = &stage->director;
    Camera *camera = &stage->camera;
    director->framedTurn = stage->shown.turn + 1;
    director->framedRevision = stage->revision;
    Vec2 home = homePosition(stage);
    Rect box = {home.x, home.y, 0, 0};
    for (EntityId id = 0; id < stage->shown.entities.count; id++) {
        if (shownAs(stage, id) && isUnit(entityOf(&stage->shown, id))) {
            box = growRectTo(box, placeOf(stage, id));
        }
    }
    View view = makeView(camera->battle, &camera->viewport);
    Rect figures = boxOfUnits(stage, &view);
    Rect free = camera->viewport.free;
    double forFigures =
        camera->battle.zoom * fmin(free.w / fmax(1, figures.w), free.h / fmax(1, figures.h));
    double zoom =
        fmax(director->widestZoom, fmin(fmin(zoomToShow(camera, box), forFigures), FIGHT_ZOOM));
    bool fits = fitShot(camera->battle.angle, &camera->viewport, box).zoom >= zoom;
    if (zoom < camera->zoom || zoom > camera->zoom + ZOOM_TOLERANCE) {
        camera->zoom = zoom;
    }
    if (fits) {
        centreCameraOn(camera, figures.w > 0 ? screenToWorld(&view, rectCentre(figures)) : home,
                       move);
    }
}

void startDirector(Stage *stage, DirectorMode mode)
{
    stage->director = (Director){.mode = mode, .viewer = stage->match.viewer};
    if (mode == DIRECTOR_LIST) {
        stage->director.widestZoom = stage->camera.zoom;
        if (stage->match.battle.turn == 0) {
            skipToFight(stage);
        }
        frameFight(stage, CAMERA_SNAP);
    }
}

/* In a maze the camera would have to leap after each unit, so there walking is only hurried. */
static bool skipsWalking(const Stage *stage)
{
    return stage->director.mode == DIRECTOR_LIST && !stage->paused && !stage->hud.showThinking;
}

static bool isWalking(const Playback *playback)
{
    return playback->elapsed < playback->seconds &&
           playback->events.items[playback->next - 1].kind == EVENT_STEP;
}

static double chooseSpeed(const Stage *stage)
{
    const Battle *shown = &stage->shown;
    if (stage->paused || stage->hud.showThinking || stage->camera.flyover.active ||
        shown->outcome != OUTCOME_OPEN) {
        return 1;
    }
    if (shown->delayedCasts.count == 0 && roundOf(shown) > stage->director.lastFightRound) {
        return QUIET_SPEED;
    }
    if (isWalking(&stage->playback)) {
        return WALKING_SPEED;
    }
    /* An enemy's turn begins with its attacks landing, which are shown at the usual speed. */
    return !isFriendly(stage, sideToMove(shown)) && stage->ai.actor != NO_ENTITY ? ENEMY_SPEED : 1;
}

static void advanceCaptions(Stage *stage)
{
    Director *director = &stage->director;
    if (director->viewer != stage->match.viewer) {
        director->viewer = stage->match.viewer;
        director->caption = director->upcoming = (Caption){0};
    }
    Caption *caption = &director->caption;
    bool outlastsReading =
        !caption->isPast && caption->age >= BIG_READING_SECONDS && isPlaying(&stage->playback);
    if ((!stage->paused || stage->stepping) && !outlastsReading) {
        caption->age += TICK_SECONDS * stage->camera.speed;
    }
    if (*director->upcoming.text.text && stage->playback.next >= director->upcoming.event) {
        director->caption = director->upcoming;
        director->upcoming = (Caption){0};
    }
}

bool isDirectorHolding(const Stage *stage)
{
    const Caption *caption = &stage->director.caption;
    return caption->age < caption->hold && !stage->paused && !stage->playback.skipping &&
           !stage->playback.skipsExtras;
}

static bool mayMoveCamera(const Stage *stage)
{
    return !stage->hud.stillCamera && !stage->director.leavesZoom &&
           !stage->camera.settings.options.reducedMotion;
}

/* At each turn, and after a command that leaves a figure under the HUD. */
static bool needsFraming(Stage *stage)
{
    const Director *director = &stage->director;
    return director->framedTurn != stage->shown.turn + 1 ||
           (director->framedRevision != stage->revision && !showsWholeFigures(stage));
}

void doDirector(Stage *stage)
{
    Director *director = &stage->director;
    if (director->mode == DIRECTOR_OFF) {
        return;
    }
    advanceCaptions(stage);
    director->leavesZoom |= stage->camera.manual;
    bool resting = !isPlaying(&stage->playback) && !isDirectorHolding(stage);
    if (resting || stage->playback.skipsExtras) {
        leaveCloseUp(&stage->camera, &director->closeUp);
    }
    bool isStill = !isPlaying(&stage->playback) && !director->closeUp.active;
    if (isStill && director->mode == DIRECTOR_LIST && mayMoveCamera(stage) &&
        stage->shown.outcome == OUTCOME_OPEN && needsFraming(stage)) {
        frameFight(stage, CAMERA_GLIDE);
    }
    double speed = chooseSpeed(stage);
    stage->speed *= speed;
    stage->camera.speed *= speed;
}

static bool isBigMove(const Stage *stage, const Deed *deed)
{
    const Match *match = &stage->match;
    if (turnsAttack(deed->kind) || deed->kind == DEED_ROUTS || deed->kind == DEED_BACKFIRES) {
        return true;
    }
    if (deed->kills == 0 || match->viewer != SIDE_NONE) {
        return false;
    }
    const ReplayEntry *last = &match->recording.entries.items[match->recording.entries.count - 1];
    MoveScore score = scoreMove(&match->before, &last->command, &match->events);
    return valueOfMove(&score) >= BIG_MOVE;
}

/* There is at most one in a turn, and one as its attacks land. Playback has the close-up on a kill,
 * in slow motion. */
static void closeInOnDeed(Stage *stage, const Deed *deed)
{
    Director *director = &stage->director;
    bool repeats = director->closeUpTurn == stage->shown.turn + 1 && deed->kind != DEED_BACKFIRES;
    if (repeats || !mayMoveCamera(stage) || stage->playback.skipping) {
        return;
    }
    if (deed->kills > 0) {
        stage->playback.wantsCloseUp = true;
    } else if (turnsAttack(deed->kind)) {
        Vec2 at = tileCentre(deed->at);
        Rect box = growRectTo(growRectTo((Rect){at.x, at.y, 0, 0}, tileCentre(deed->from)),
                              placeOf(stage, deed->unit));
        closeIn(&stage->camera, &director->closeUp, rectCentre(box),
                fmin(CLOSE_ZOOM, zoomToShow(&stage->camera, box)));
    } else {
        return;
    }
    director->closeUpTurn = stage->shown.turn + 1;
}

static Line writeCaption(const Stage *stage, const Command *command, const Deed *deed,
                         const Plan *plan)
{
    const Strings *strings = &stage->engine->strings;
    const Ability *spell = command->kind == COMMAND_CAST ? command->ability : NULL;
    if (deed->kind != DEED_NONE) {
        return describeDeed(strings, &stage->shown, deed, spell);
    }
    return spell && plan && shownAs(stage, command->unit)
               ? describeReason(strings, shownAs(stage, command->unit), plan, spell)
               : (Line){""};
}

void directCommand(Stage *stage, const Command *command, const Plan *plan)
{
    Director *director = &stage->director;
    if (director->mode == DIRECTOR_OFF) {
        return;
    }
    if (hasFight(&stage->playback.events)) {
        director->lastFightRound = roundOf(&stage->shown);
    }
    stage->playback.skipsWalking = skipsWalking(stage);
    director->caption.isPast = true;
    director->upcoming = (Caption){0};
    Deed deed = findDeed(&stage->shown, command, &stage->playback.events);
    Line text = writeCaption(stage, command, &deed, plan);
    if (!*text.text) {
        return;
    }
    Side side = entityOf(&stage->shown, deed.unit)->side;
    bool isBig = isBigMove(stage, &deed);
    /* The enemies' many announcements hold nothing up, so only some of them get a caption. */
    bool isMinor = !isBig && deed.kills == 0 && !isFriendly(stage, side);
    if (!isMinor || director->caption.age >= READING_SECONDS) {
        double hold = isMinor                    ? 0
                      : isBig && deed.event == 0 ? BIG_READING_SECONDS
                                                 : READING_SECONDS;
        director->upcoming = (Caption){text, side, isBig, deed.event, .hold = hold};
    }
    if (isBig) {
        closeInOnDeed(stage, &deed);
    }
}
