#include "stage/playback/movement_animations.h"

#include "stage/core/actors.h"
#include "stage/core/announcements.h"
#include "stage/core/visual_effects.h"
#include "stage/playback/event_animations.h"
#include "stage/playback/event_log.h"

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
    setPose(stage, event->entity, POSE_WALK, 3 * TICK_SECONDS * stage->speed);
    followUnit(&stage->camera, actorOf(stage, event->entity)->at,
               scaleVec(step, 1 / vecLength(step)));
}

double beginStep(Stage *stage, const Event *event)
{
    faceTowards(stage, event->entity, placeOnStep(stage, event, 1));
    playVoiceOnce(stage, event->entity);
    playSoundAt(stage, shownAs(stage, event->entity)->stepSound, placeOf(stage, event->entity));
    return timesOf(stage)->step *
           vecDistance(tileCentre(event->step.from), tileCentre(event->step.to)) / TILE_SIZE;
}

/* A step that takes no time gets no update, so its actor has to be moved here. */
void stepApplied(Stage *stage, const Event *event)
{
    if (stage->playback.seconds == 0) {
        putOnTile(stage, event->entity);
    }
}

void updateStep(Stage *stage, const Event *event, double progress)
{
    actorOf(stage, event->entity)->at = placeOnStep(stage, event, progress);
    followStep(stage, event);
}

double beginInterrupt(Stage *stage, const Event *event)
{
    if (!isHumanTurn(stage)) {
        return 0;
    }
    showNotice(&stage->hud, phrase(&stage->engine->strings,
                                   event->actions > 0 ? "hud.free_stop" : "hud.paid_stop"));
    return timesOf(stage)->hit;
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
    burstParticles(stage, styleOf(stage)->shapes.smoke, fadeColour(WHITE, 0.4), from, 2, 0.6);
    return timesOf(stage)->shove;
}

void updatePush(Stage *stage, const Event *event, double progress)
{
    actorOf(stage, event->entity)->at = placeOnStep(stage, event, progress);
    if (event->entity == stage->playback.cause) {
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
    vanish(stage, event->entity);
    vanish(stage, event->step.partner);
    return timesOf(stage)->hit;
}

void teleportApplied(Stage *stage, const Event *event)
{
    putOnTile(stage, event->entity);
    if (event->step.partner != NO_ENTITY) {
        putOnTile(stage, event->step.partner);
    }
}

static bool isViewersEnemy(const Stage *stage, Side side)
{
    return areHostile(stage->shown.map, side, stage->match.viewer);
}

static void raiseAlarm(Stage *stage, const EntityType *type, Point at)
{
    Vec2 place = footprintCentre(at, sizeOf(type));
    showAlert(stage, place);
    playSoundAt(stage, type->voice ? type->voice : styleOf(stage)->sounds.spotted, place);
}

double beginSpawn(Stage *stage, const Event *event)
{
    if (isViewersEnemy(stage, event->spawn.side)) {
        raiseAlarm(stage, event->spawn.type, event->spawn.at);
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
        raiseAlarm(stage, event->reveal.type, event->reveal.at);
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
    if (shownAs(stage, event->entity) &&
        isViewersEnemy(stage, entityOf(&stage->shown, event->entity)->side)) {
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
