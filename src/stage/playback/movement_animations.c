#include "stage/playback/movement_animations.h"

#include "stage/core/actors.h"
#include "stage/core/announcements.h"
#include "stage/core/visual_effects.h"
#include "stage/playback/event_animations.h"
#include "stage/playback/event_log.h"

/* How long a step takes while exploring, as a share of the usual time. */
#define EXPLORING_STEP 0.65
/* A throw's height in tiles, and its time as a multiple of a hit's. */
#define THROW_HEIGHT 1.2
#define THROW_HITS 1.5
#define DASH_SECONDS 0.45

/* Where the middle of the unit is, that far along the step. */
static Vec2 placeOnStep(const Stage *stage, const Event *event, double progress)
{
    int size = entityOf(&stage->shown, event->entity)->size;
    return lerpVec(footprintCentre(event->step.from, size), footprintCentre(event->step.to, size),
                   progress);
}

static void followStep(Stage *stage, const Event *event)
{
    Vec2 step = subtractVec(tileCentre(event->step.to), tileCentre(event->step.from));
    followUnit(&stage->camera, actorOf(stage, event->entity)->at,
               scaleVec(step, 1 / vecLength(step)));
}

/* While the squad explores, the camera stays with the unit that leads it. */
static bool isFollowed(const Stage *stage, EntityId id)
{
    return !stage->shown.exploring || activeUnit(stage) == id || activeUnit(stage) == NO_ENTITY;
}

void frameStep(Stage *stage, const Event *event)
{
    Vec2 place = placeOf(stage, event->entity);
    if (isFollowed(stage, event->entity) && !isInView(&stage->camera, place)) {
        ensureOnScreen(&stage->camera, place);
    }
}

static bool isSteppingNow(const Playback *playback, EntityId id)
{
    for (int i = playback->firstStep; i < playback->next; i++) {
        const Event *event = &playback->events.items[i];
        if (event->kind == EVENT_STEP && event->entity == id) {
            return true;
        }
    }
    return false;
}

/* True if another unit steps next, with nothing to watch in between. */
static bool joinsNextStep(const Stage *stage)
{
    const Playback *playback = &stage->playback;
    for (int i = playback->next; i < playback->events.count; i++) {
        const Event *event = &playback->events.items[i];
        if (event->kind == EVENT_STEP) {
            return !isSteppingNow(playback, event->entity);
        }
        if (animationOf(event->kind)->begin && event->kind != EVENT_REVEAL &&
            event->kind != EVENT_HIDE) {
            break;
        }
    }
    return false;
}

/* A faint copy of the unit on each tile that it leaves shows which way it came. */
static void showDash(Stage *stage, const Event *event)
{
    if (!stage->camera.settings.options.reducedMotion) {
        Particle trace = afterimageOf(stage, event->entity, POSE_IDLE, DASH_SECONDS);
        trace.colour = fadeColour(trace.colour, 0.4);
        addParticle(&stage->particles, trace);
    }
}

double beginStep(Stage *stage, const Event *event)
{
    Playback *playback = &stage->playback;
    faceTowards(stage, event->entity, placeOnStep(stage, event, 1));
    playVoiceOnce(stage, event->entity);
    if (playback->skipsWalking && playback->firstStep < 0) {
        showDash(stage, event);
        return 0;
    }
    if (playback->firstStep < 0) {
        playback->firstStep = playback->next - 1;
        playSoundAt(stage, shownAs(stage, event->entity)->stepSound, placeOf(stage, event->entity));
    }
    const StepEvent *first = &playback->events.items[playback->firstStep].step;
    double tiles = vecDistance(tileCentre(first->from), tileCentre(first->to)) / TILE_SIZE;
    return joinsNextStep(stage)
               ? 0
               : timesOf(stage)->step * tiles * (stage->shown.exploring ? EXPLORING_STEP : 1);
}

static void showSteps(Stage *stage, double progress)
{
    Playback *playback = &stage->playback;
    for (int i = playback->firstStep; i < playback->next; i++) {
        const Event *step = &playback->events.items[i];
        if (step->kind != EVENT_STEP || !shownAs(stage, step->entity)) {
            continue;
        }
        actorOf(stage, step->entity)->at = placeOnStep(stage, step, progress);
        setPose(stage, step->entity, POSE_WALK, 3 * TICK_SECONDS * stage->speed);
        if (isFollowed(stage, step->entity)) {
            followStep(stage, step);
        }
    }
    playback->firstStep = progress < 1 ? playback->firstStep : -1;
}

/* A step that takes no time gets no update, so the actors have to be moved here. */
void stepApplied(Stage *stage, const Event *event)
{
    Playback *playback = &stage->playback;
    if (playback->seconds > 0 || (playback->firstStep >= 0 && joinsNextStep(stage))) {
        return;
    }
    if (playback->firstStep >= 0) {
        showSteps(stage, 1);
    }
    putOnTile(stage, event->entity);
}

void updateStep(Stage *stage, const Event *event, double progress)
{
    (void)event;
    showSteps(stage, progress);
}

double beginInterrupt(Stage *stage, const Event *event)
{
    if (!isHumanTurn(stage) || stage->shown.exploring) {
        return 0;
    }
    showNotice(&stage->hud, phrase(&stage->engine->strings,
                                   event->actions > 0 ? "hud.free_stop" : "hud.paid_stop"));
    return timesOf(stage)->hit;
}

static double beginSlide(Stage *stage, const Event *event)
{
    Vec2 from = placeOf(stage, event->entity);
    if (stage->playback.sliding != event->entity) {
        stage->playback.sliding = event->entity;
        playSoundAt(stage, styleOf(stage)->sounds.skid, from);
    }
    showTrail(stage, styleOf(stage)->shapes.spark, fadeColour(WHITE, 0.7), from,
              placeOnStep(stage, event, 1));
    return 1.5 * timesOf(stage)->shove;
}

double beginPush(Stage *stage, const Event *event)
{
    Vec2 from = placeOf(stage, event->entity);
    PushKind kind = pushKindOf(stage, event);
    if (kind == PUSH_CHARGE) {
        faceTowards(stage, event->entity, placeOnStep(stage, event, 1));
        leaveAfterimage(stage, event->entity, POSE_WALK, timesOf(stage)->hit);
        playSoundAt(stage, shownAs(stage, event->entity)->stepSound, from);
    } else {
        setPose(stage, event->entity, POSE_HURT, timesOf(stage)->hit);
    }
    if (kind == PUSH_PULL) {
        showTrail(stage, styleOf(stage)->shapes.spark, fadeColour(WHITE, 0.7), from,
                  placeOf(stage, stage->playback.cause));
    }
    if (isSlide(stage, event)) {
        return beginSlide(stage, event);
    }
    burstParticles(stage, styleOf(stage)->shapes.smoke, fadeColour(WHITE, 0.4), from, 2, 0.6);
    return timesOf(stage)->shove;
}

void updatePush(Stage *stage, const Event *event, double progress)
{
    actorOf(stage, event->entity)->at = placeOnStep(stage, event, progress);
    if (event->entity == stage->playback.cause) {
        setPose(stage, event->entity, POSE_WALK, 3 * TICK_SECONDS * stage->speed);
        followStep(stage, event);
    }
}

double beginBump(Stage *stage, const Event *event)
{
    Vec2 contact = placeOnStep(stage, event, 0.5 * entityOf(&stage->shown, event->entity)->size);
    burstParticles(stage, styleOf(stage)->shapes.spark, WHITE, contact, 8, 2);
    playSoundAt(stage, styleOf(stage)->sounds.bump, contact);
    return 2 * timesOf(stage)->shove;
}

void updateBump(Stage *stage, const Event *event, double progress)
{
    actorOf(stage, event->entity)->at =
        placeOnStep(stage, event, progress < 1 ? 0.3 * sin(PI * progress) : 0);
}

static void vanish(Stage *stage, EntityId id)
{
    if (shownAs(stage, id)) {
        leaveAfterimage(stage, id, POSE_IDLE, timesOf(stage)->hit);
        actorOf(stage, id)->opacity = 0;
    }
}

double beginTeleport(Stage *stage, const Event *event)
{
    if (event->step.isThrow) {
        return flightTime(stage);
    }
    vanish(stage, event->entity);
    vanish(stage, event->step.partner);
    return timesOf(stage)->hit;
}

/* What is thrown flies in an arc, while its shadow keeps to the floor. */
static void placeInFlight(Stage *stage, Actor *actor, Vec2 ground, double progress)
{
    Vec2 turn = cameraView(&stage->camera).turn;
    Vec2 up = rotateVecBy((Vec2){0, -THROW_HEIGHT * TILE_SIZE}, (Vec2){turn.x, -turn.y});
    actor->at = ground;
    actor->offset = scaleVec(up, sin(PI * progress));
}

EntityId objectThrownBy(const Stage *stage, const Event *impact)
{
    const EventList *events = &stage->playback.events;
    const Event *next = impact + 1;
    bool isThrown = impact->kind == EVENT_IMPACT && next < events->items + events->count &&
                    next->kind == EVENT_DEATH && findEffect(impact->cast.ability, EFFECT_THROW) &&
                    shownAs(stage, next->entity) && isObject(entityOf(&stage->shown, next->entity));
    return isThrown ? next->entity : NO_ENTITY;
}

double flightTime(const Stage *stage)
{
    return THROW_HITS * timesOf(stage)->hit;
}

void updateThrownObject(Stage *stage, const Event *impact, double progress)
{
    EntityId id = objectThrownBy(stage, impact);
    if (id != NO_ENTITY) {
        placeInFlight(stage, actorOf(stage, id),
                      lerpVec(placeOf(stage, id), tileCentre(impact->cast.at), progress), progress);
    }
}

void updateTeleport(Stage *stage, const Event *event, double progress)
{
    if (!event->step.isThrow || !shownAs(stage, event->entity)) {
        return;
    }
    Actor *actor = actorOf(stage, event->entity);
    placeInFlight(stage, actor, placeOnStep(stage, event, progress), progress);
    setPose(stage, event->entity, event->entity == stage->playback.cause ? POSE_CAST : POSE_HURT,
            timesOf(stage)->hit);
    if (progress >= 1) {
        burstParticles(stage, styleOf(stage)->shapes.smoke, fadeColour(WHITE, 0.5), actor->at, 8,
                       1.2);
        playSoundAt(stage, styleOf(stage)->sounds.bump, actor->at);
    }
}

void teleportApplied(Stage *stage, const Event *event)
{
    if (event->step.isThrow && stage->playback.seconds > 0) {
        return;
    }
    putOnTile(stage, event->entity);
    if (event->step.partner != NO_ENTITY) {
        putOnTile(stage, event->step.partner);
    }
}

static bool isViewersEnemy(const Stage *stage, Side side)
{
    return areHostile(stage->shown.map, side, stage->match.viewer);
}

/* Returns the seconds to wait, which is only for a unit that a wave brings. */
static double raiseAlarm(Stage *stage, const EntityType *type, Point at)
{
    Vec2 place = footprintCentre(at, sizeOf(type));
    showAlert(stage, place);
    playSoundAt(stage, type->voice ? type->voice : styleOf(stage)->sounds.spotted, place);
    const Ability *landed = stage->playback.landing.cast.ability;
    if (!landed || !findEffect(landed, EFFECT_SPAWN)) {
        return 0;
    }
    burstParticles(stage, styleOf(stage)->shapes.smoke, fadeColour(landed->colour, 0.7), place, 8,
                   0.9);
    return timesOf(stage)->hit;
}

double beginSpawn(Stage *stage, const Event *event)
{
    if (isViewersEnemy(stage, event->spawn.side)) {
        return raiseAlarm(stage, event->spawn.type, event->spawn.at);
    }
    return 0;
}

/* NULL if the viewer has none for the entity. */
static const LastKnownPosition *lastKnownOf(const Stage *stage, EntityId id)
{
    bool has = id < stage->shown.entities.count && entityOf(&stage->shown, id)->lastKnown.active;
    return has ? &entityOf(&stage->shown, id)->lastKnown : NULL;
}

/* An enemy that was seen a moment ago is no surprise. */
double beginReveal(Stage *stage, const Event *event)
{
    const LastKnownPosition *lastKnown = lastKnownOf(stage, event->entity);
    if (!stage->playback.subjectWasShown && !event->reveal.gone &&
        isViewersEnemy(stage, event->reveal.side) && (!lastKnown || lastKnown->heard)) {
        return raiseAlarm(stage, event->reveal.type, event->reveal.at);
    }
    return 0;
}

void arrivalApplied(Stage *stage, const Event *event)
{
    if (stage->playback.subjectWasShown && event->kind == EVENT_REVEAL) {
        putOnTile(stage, event->entity);
        return;
    }
    fadeInActor(stage, event->entity);
    const EntityType *type = shownAs(stage, event->entity);
    if (type && type->kind == KIND_OBJECT && (isPickup(type) || isUsable(type))) {
        stage->playback.found = event->entity;
    }
    if (type && isViewersEnemy(stage, entityOf(&stage->shown, event->entity)->side)) {
        actorOf(stage, event->entity)->voicePlayed = true;
        stage->playback.revealed = event->entity;
    }
}

/* True if the viewer hears the unit, and is not just pointed to an objective. */
static bool isHeard(const Stage *stage, const Event *event)
{
    const LastKnownPosition *now = &event->hide.lastKnown;
    const LastKnownPosition *before = lastKnownOf(stage, event->entity);
    return now->active && now->heard && !now->sought &&
           (!before || !before->heard || before->turn != now->turn);
}

void logHide(Stage *stage, const Event *event)
{
    if (isHeard(stage, event)) {
        addToLog(&stage->hud, phrase(&stage->engine->strings, "log.heard"),
                 paletteOf(stage->engine)->warning);
    }
}

double beginHide(Stage *stage, const Event *event)
{
    const EntityType *type = shownAs(stage, event->entity);
    if (type && type->kind == KIND_UNIT) {
        vanish(stage, event->entity);
        stopFollowing(&stage->camera);
    } else if (isHeard(stage, event)) {
        playSoundAt(stage, styleOf(stage)->sounds.heard, tileCentre(event->hide.lastKnown.at));
    }
    return 0;
}
