#include "stage/playback/event_animations.h"

#include <assert.h>

#include "rules/query/aiming.h"
#include "stage/core/actors.h"
#include "stage/core/announcements.h"
#include "stage/core/show_match.h"
#include "stage/core/visual_effects.h"
#include "stage/playback/event_log.h"
#include "stage/playback/mission_animations.h"
#include "stage/playback/spell_visuals.h"

/* The fraction of the casting pose after which the spell leaves the caster. */
#define RELEASE 0.6

static const AnimationTimes *timesOf(const Stage *stage)
{
    return &styleOf(stage)->pace;
}

/* The event that is `ahead` places after the one being begun; NULL past the end. */
static const Event *upcoming(const Stage *stage, int ahead)
{
    int index = stage->playback.next - 1 + ahead;
    return index < stage->playback.events.count ? &stage->playback.events.items[index] : NULL;
}

static bool always(const Stage *stage, const Event *event)
{
    (void)stage;
    (void)event;
    return true;
}

static bool subjectIsSeen(const Stage *stage, const Event *event)
{
    return isEntityInSight(stage, event->entity);
}

static bool placeIsSeen(const Stage *stage, const Event *event)
{
    return isInSight(stage, event->cast.at);
}

/* Skip an enemy impact on a tile that the viewer cannot see: its effect and sound would reveal
 * the position. */
static bool impactIsSeen(const Stage *stage, const Event *event)
{
    return event->cast.side == stage->viewer || isInSight(stage, event->cast.at);
}

static void frameSubject(Stage *stage, const Event *event)
{
    if (!isInView(&stage->camera, placeOf(stage, event->entity))) {
        ensureOnScreen(&stage->camera, placeOf(stage, event->entity));
    }
}

static void framePlace(Stage *stage, const Event *event)
{
    if (!isInView(&stage->camera, tileCentre(event->cast.at))) {
        ensureOnScreen(&stage->camera, tileCentre(event->cast.at));
    }
}

/* An enemy's spell or jump may end where the viewer cannot see, and must not point there. */
static bool isFarEndKnown(const Stage *stage, const Event *event)
{
    return entityOf(&stage->shown, event->entity)->side == stage->viewer ||
           isInSight(stage, event->kind == EVENT_TELEPORT ? event->step.to : event->cast.at);
}

static void frameBothEnds(Stage *stage, const Event *event)
{
    frameTogether(&stage->camera, tileCentre(event->cast.from),
                  tileCentre(isFarEndKnown(stage, event) ? event->cast.at : event->cast.from));
}

static double beginTurn(Stage *stage, const Event *event)
{
    return isWorthAnnouncing(stage, event->turn.side) && !isHuman(stage, event->turn.side)
               ? timesOf(stage)->banner / 2
               : 0;
}

static void turnApplied(Stage *stage, const Event *event)
{
    stage->playback.skipping = false;
    reclaimCamera(&stage->camera);
    if (isHuman(stage, event->turn.side) && stage->viewer != event->turn.side) {
        handOverScreen(stage, event->turn.side);
    }
    announceTurn(stage);
}

static double beginStep(Stage *stage, const Event *event)
{
    faceTowards(stage, event->entity, event->step.to);
    playVoiceOnce(stage, event->entity);
    playSoundAt(stage, entityOf(&stage->shown, event->entity)->type->stepSound,
                tileCentre(event->step.from));
    return timesOf(stage)->step *
           vecDistance(tileCentre(event->step.from), tileCentre(event->step.to)) / TILE_SIZE;
}

static void updatePush(Stage *stage, const Event *event, double progress)
{
    actorOf(stage, event->entity)->at =
        lerpVec(tileCentre(event->step.from), tileCentre(event->step.to), progress);
}

static void updateStep(Stage *stage, const Event *event, double progress)
{
    updatePush(stage, event, progress);
    setPose(stage, event->entity, POSE_WALK, 3 * TICK_SECONDS * stage->speed);
    Vec2 step = subtractVec(tileCentre(event->step.to), tileCentre(event->step.from));
    followUnit(&stage->camera, actorOf(stage, event->entity)->at,
               scaleVec(step, 1 / vecLength(step)));
}

/* A step that takes no time gets no update, so its actor has to be moved here. */
static void stepApplied(Stage *stage, const Event *event)
{
    if (stage->playback.seconds == 0) {
        putOnTile(stage, event->entity);
    }
}

static double beginPush(Stage *stage, const Event *event)
{
    setPose(stage, event->entity, POSE_HURT, timesOf(stage)->hit);
    burstParticles(stage, styleOf(stage)->shapes.smoke, fadeColour(WHITE, 0.4),
                   tileCentre(event->step.from), 2, 0.6);
    return timesOf(stage)->shove;
}

static double beginBump(Stage *stage, const Event *event)
{
    Vec2 contact = lerpVec(tileCentre(event->step.from), tileCentre(event->step.to), 0.5);
    burstParticles(stage, styleOf(stage)->shapes.spark, WHITE, contact, 8, 2);
    playSoundAt(stage, styleOf(stage)->sounds.bump, contact);
    return 2 * timesOf(stage)->shove;
}

static void updateBump(Stage *stage, const Event *event, double progress)
{
    updatePush(stage, event, progress < 1 ? 0.3 * sin(PI * progress) : 0);
}

static double beginInterrupt(Stage *stage, const Event *event)
{
    if (!isHumanTurn(stage)) {
        return 0;
    }
    showNotice(&stage->hud, phrase(&stage->engine->strings,
                                   event->actions > 0 ? "hud.free_stop" : "hud.paid_stop"));
    return timesOf(stage)->hit;
}

static double beginTeleport(Stage *stage, const Event *event)
{
    leaveAfterimage(stage, event->entity, POSE_IDLE, timesOf(stage)->hit);
    actorOf(stage, event->entity)->opacity = 0;
    if (event->step.partner != NO_ENTITY && shownAs(stage, event->step.partner)) {
        leaveAfterimage(stage, event->step.partner, POSE_IDLE, timesOf(stage)->hit);
        actorOf(stage, event->step.partner)->opacity = 0;
    }
    return timesOf(stage)->hit;
}

static void teleportApplied(Stage *stage, const Event *event)
{
    putOnTile(stage, event->entity);
    if (event->step.partner != NO_ENTITY) {
        putOnTile(stage, event->step.partner);
    }
}

/* A unit that jumps out of sight must not be drawn where it lands, even for a moment. */
static bool teleportIsSeen(const Stage *stage, const Event *event)
{
    return subjectIsSeen(stage, event) && isFarEndKnown(stage, event);
}

static double flightTime(const Stage *stage, const Event *event)
{
    return event->cast.ability->projectile && isFarEndKnown(stage, event)
               ? timesOf(stage)->flight * (2 + distanceBetween(event->cast.from, event->cast.at))
               : 0;
}

static double beginCast(Stage *stage, const Event *event)
{
    faceTowards(stage, event->entity, event->cast.at);
    playVoiceOnce(stage, event->entity);
    setPose(stage, event->entity, POSE_CAST, timesOf(stage)->cast / RELEASE * 0.9);
    if (event->cast.isReaction) {
        floatText(stage, event->entity, phrase(&stage->engine->strings, "float.reaction"),
                  paletteOf(stage->engine)->accent);
    }
    return timesOf(stage)->cast + flightTime(stage, event);
}

static void updateCast(Stage *stage, const Event *event, double progress)
{
    (void)progress;
    double flying = stage->playback.elapsed - timesOf(stage)->cast;
    if (flying < -1e-9 || stage->playback.skipping) {
        return;
    }
    if (!stage->playback.released) {
        stage->playback.released = true;
        playSoundAt(stage, event->cast.ability->sound, tileCentre(event->cast.from));
        showRelease(stage, event);
    }
    if (flightTime(stage, event) > 0) {
        showProjectile(stage, event, flying / flightTime(stage, event));
    }
}

static double beginMiss(Stage *stage, const Event *event)
{
    EntityId target = shownAt(stage, event->cast.at);
    if (target != NO_ENTITY) {
        floatText(stage, target, phrase(&stage->engine->strings, "float.miss"),
                  paletteOf(stage->engine)->dim);
    }
    playSoundAt(stage, styleOf(stage)->sounds.miss, tileCentre(event->cast.at));
    return timesOf(stage)->hit;
}

static double beginImpact(Stage *stage, const Event *event)
{
    showImpact(stage, event);
    playSoundAt(stage, event->cast.ability->impactSound, tileCentre(event->cast.at));
    return event->cast.ability->area > 0 ? timesOf(stage)->hit / 2 : 0;
}

static double beginMark(Stage *stage, const Event *event)
{
    showRing(stage, tileCentre(event->cast.at), 2 * event->cast.ability->area + 1,
             event->cast.ability->colour);
    return timesOf(stage)->hit;
}

/* The victims of one blast are shown together, so playback waits only for the last. */
static double waitIfLast(const Stage *stage, const Event *event)
{
    const Event *next = upcoming(stage, 1);
    bool more = next && next->entity != event->entity &&
                (next->kind == event->kind || next->kind == EVENT_DAMAGE) &&
                shownAs(stage, next->entity);
    return more ? 0 : timesOf(stage)->hit;
}

static double beginAbsorb(Stage *stage, const Event *event)
{
    floatText(
        stage, event->entity,
        SAY(&stage->engine->strings, "float.absorbed", NUMBER_ARG("count", event->status.absorbed))
            .text,
        event->status.status->colour);
    showRing(stage, placeOf(stage, event->entity), 1.6, event->status.status->colour);
    playSoundAt(stage, styleOf(stage)->sounds.bump, placeOf(stage, event->entity));
    return waitIfLast(stage, event);
}

static double beginDamage(Stage *stage, const Event *event)
{
    if (shownAs(stage, event->entity)->kind == KIND_OBJECT) {
        return 0;
    }
    bool ours = entityOf(&stage->shown, event->entity)->side == homeSide(stage);
    const Palette *colours = paletteOf(stage->engine);
    floatText(
        stage, event->entity,
        SAY(&stage->engine->strings, "float.damage", NUMBER_ARG("count", event->damage.amount))
            .text,
        ours ? colours->bad : colours->accent);
    setPose(stage, event->entity, POSE_HURT, timesOf(stage)->hit * 1.5);
    actorOf(stage, event->entity)->flash = 1;
    burstParticles(stage, styleOf(stage)->shapes.spark, WHITE, placeOf(stage, event->entity), 5, 3);
    startShake(&stage->camera.shake, &stage->camera.settings, event->damage.amount);
    playSoundAt(stage, styleOf(stage)->sounds.hit, placeOf(stage, event->entity));
    return waitIfLast(stage, event);
}

static double beginGain(Stage *stage, const Event *event)
{
    const Palette *colours = paletteOf(stage->engine);
    bool heals = event->kind == EVENT_HEAL;
    floatText(stage, event->entity,
              SAY(&stage->engine->strings, heals ? "float.healed" : "float.refilled",
                  NUMBER_ARG("count", event->gained))
                  .text,
              heals ? colours->good : colours->ammo);
    return waitIfLast(stage, event);
}

static double beginStatus(Stage *stage, const Event *event)
{
    floatText(stage, event->entity, translate(&stage->engine->strings, event->status.status->name),
              event->status.status->colour);
    return waitIfLast(stage, event);
}

static double beginDeath(Stage *stage, const Event *event)
{
    const EntityType *type = shownAs(stage, event->entity);
    bool isUnitDeath = type->kind == KIND_UNIT;
    leaveAfterimage(stage, event->entity, POSE_DEATH,
                    timesOf(stage)->death * (isUnitDeath ? 1.4 : 0.5));
    burstParticles(stage, styleOf(stage)->shapes.smoke,
                   type->light.a ? (Colour){type->light.r, type->light.g, type->light.b, 160}
                                 : WHITE,
                   placeOf(stage, event->entity), 8, 0.9);
    playSoundAt(stage, type->deathSound, placeOf(stage, event->entity));
    stopFollowing(&stage->camera);
    return isUnitDeath ? timesOf(stage)->death * (type->onDeath ? 0.4 : 1) : 0;
}

static double beginTransform(Stage *stage, const Event *event)
{
    playSoundAt(stage, event->newType->changeSound, placeOf(stage, event->entity));
    if (event->newType->kind == KIND_OBJECT) {
        return 0;
    }
    actorOf(stage, event->entity)->flash = 1;
    actorOf(stage, event->entity)->voicePlayed = false;
    showRing(stage, placeOf(stage, event->entity), 6, paletteOf(stage->engine)->bad);
    startShake(&stage->camera.shake, &stage->camera.settings, event->newType->hp);
    return timesOf(stage)->death;
}

static bool noticeIsSeen(const Stage *stage, const Event *event)
{
    return event->notice.side == stage->viewer && isUnit(entityOf(&stage->shown, event->entity));
}

static double beginNotice(Stage *stage, const Event *event)
{
    if (!event->notice.type) {
        actorOf(stage, event->entity)->at = tileCentre(event->notice.at);
        leaveAfterimage(stage, event->entity, POSE_IDLE, timesOf(stage)->hit);
        stopFollowing(&stage->camera);
        return 0;
    }
    actorOf(stage, event->entity)->opacity = 0;
    if (!entityOf(&stage->shown, event->entity)->lastKnown.active ||
        entityOf(&stage->shown, event->entity)->lastKnown.heard) {
        showAlert(stage, placeOf(stage, event->entity));
        actorOf(stage, event->entity)->voicePlayed = true;
        playSoundAt(stage,
                    event->notice.type->voice ? event->notice.type->voice
                                              : styleOf(stage)->sounds.spotted,
                    placeOf(stage, event->entity));
    }
    return 0;
}

static bool lastKnownIsHeard(const Stage *stage, const Event *event)
{
    return event->lastKnown.heard && event->lastKnown.forObjective == 0 &&
           stage->viewer == sideToMove(&stage->shown);
}

static void logLastKnown(Stage *stage, const Event *event)
{
    if (lastKnownIsHeard(stage, event)) {
        addToLog(&stage->hud, phrase(&stage->engine->strings, "log.heard"),
                 paletteOf(stage->engine)->warning);
    }
}

static double beginLastKnown(Stage *stage, const Event *event)
{
    playSoundAt(stage, styleOf(stage)->sounds.heard, tileCentre(event->lastKnown.at));
    return 0;
}

static void endApplied(Stage *stage, const Event *event)
{
    (void)event;
    stage->playback.skipping = false;
    stage->playback.seconds = timesOf(stage)->ending; /* even if the rest was skipped */
    announceOutcome(stage);
}

static void spawnApplied(Stage *stage, const Event *event)
{
    addActor(stage, event->entity);
}

static void noticeApplied(Stage *stage, const Event *event)
{
    putOnTile(stage, event->entity);
}

/* The table: one row for each kind in EVENT_KINDS. */

static const EventAnimation SHOW_EVENT_TURN = {always, .begin = beginTurn, .applied = turnApplied};
static const EventAnimation SHOW_EVENT_STEP = {subjectIsSeen, .frame = frameSubject,
                                               .begin = beginStep, .applied = stepApplied,
                                               .update = updateStep};
static const EventAnimation SHOW_EVENT_INTERRUPT = {subjectIsSeen, .log = logInterrupt,
                                                    .begin = beginInterrupt};
static const EventAnimation SHOW_EVENT_PUSH = {subjectIsSeen, .begin = beginPush,
                                               .applied = stepApplied, .update = updatePush};
static const EventAnimation SHOW_EVENT_BUMP = {subjectIsSeen, .begin = beginBump,
                                               .update = updateBump};
static const EventAnimation SHOW_EVENT_TELEPORT = {teleportIsSeen, .begin = beginTeleport,
                                                   .applied = teleportApplied};
static const EventAnimation SHOW_EVENT_CAST = {subjectIsSeen, .frame = frameBothEnds,
                                               .log = logCast, .begin = beginCast,
                                               .update = updateCast};
static const EventAnimation SHOW_EVENT_MISS = {placeIsSeen, .log = logMiss, .begin = beginMiss};
static const EventAnimation SHOW_EVENT_IMPACT = {impactIsSeen, .frame = framePlace,
                                                 .begin = beginImpact};
static const EventAnimation SHOW_EVENT_MARK = {placeIsSeen, .frame = framePlace,
                                               .begin = beginMark};
static const EventAnimation SHOW_EVENT_ABSORB = {subjectIsSeen, .frame = frameSubject,
                                                 .log = logAbsorb, .begin = beginAbsorb};
static const EventAnimation SHOW_EVENT_DAMAGE = {subjectIsSeen, .frame = frameSubject,
                                                 .log = logDamage, .begin = beginDamage};
static const EventAnimation SHOW_EVENT_HEAL = {subjectIsSeen, .log = logGain, .begin = beginGain};
static const EventAnimation SHOW_EVENT_REFILL = {subjectIsSeen, .log = logGain, .begin = beginGain};
static const EventAnimation SHOW_EVENT_STATUS_ON = {subjectIsSeen, .begin = beginStatus};
static const EventAnimation SHOW_EVENT_DEATH = {subjectIsSeen, .log = logDeath,
                                                .begin = beginDeath};
static const EventAnimation SHOW_EVENT_SPAWN = {.applied = spawnApplied};
static const EventAnimation SHOW_EVENT_TRANSFORM = {subjectIsSeen, .log = logTransform,
                                                    .begin = beginTransform};
static const EventAnimation SHOW_EVENT_NOTICE = {noticeIsSeen, .begin = beginNotice,
                                                 .applied = noticeApplied};
static const EventAnimation SHOW_EVENT_LAST_KNOWN = {lastKnownIsHeard, .log = logLastKnown,
                                                     .begin = beginLastKnown};
static const EventAnimation SHOW_EVENT_OBJECTIVE = {.applied = objectiveApplied};
static const EventAnimation SHOW_EVENT_CUE = {cueIsSeen, .frame = frameCue, .begin = beginCue,
                                              .applied = cueApplied};
static const EventAnimation SHOW_EVENT_END = {.applied = endApplied};

/* These are applied with nothing to see or hear. */
static const EventAnimation SHOW_EVENT_READY = {0};
static const EventAnimation SHOW_EVENT_WAIT = {0};
static const EventAnimation SHOW_EVENT_MOVE = {0};
static const EventAnimation SHOW_EVENT_ROLL = {0};
static const EventAnimation SHOW_EVENT_UNMARK = {0};
static const EventAnimation SHOW_EVENT_STATUS_OFF = {0};
static const EventAnimation SHOW_EVENT_QUEUE = {0};
static const EventAnimation SHOW_EVENT_UNQUEUE = {0};
static const EventAnimation SHOW_EVENT_PICKUP = {0};
static const EventAnimation SHOW_EVENT_LOOK = {0};
static const EventAnimation SHOW_EVENT_TRIGGER = {0};

const EventAnimation *animationOf(EventKind kind)
{
#define X(kind, ...) [kind] = &SHOW_##kind,
    static const EventAnimation *const ANIMATIONS[] = {EVENT_KINDS(X)};
#undef X
    assert(kind < EVENT_KIND_COUNT);
    assert(!ANIMATIONS[kind]->isSeen == !ANIMATIONS[kind]->begin);
    return ANIMATIONS[kind];
}
