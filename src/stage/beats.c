#include "stage/beats.h"

#include "rules/query/aiming.h"
#include "stage/flourishes.h"
#include "stage/spell_effects.h"

/* The share of a cast's wind-up after which the spell leaves the hand. */
#define RELEASE 0.6

static const Pace *paceOf(const Stage *stage)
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
    return isInSight(stage, event->at);
}

/* A bell rung out of sight is not heard either: its ring would show where it hangs. */
static bool impactIsSeen(const Stage *stage, const Event *event)
{
    return event->side == stage->viewer || isInSight(stage, event->at);
}

static void frameSubject(Stage *stage, const Event *event)
{
    if (!isInView(&stage->camera, placeOf(stage, event->entity))) {
        ensureOnScreen(&stage->camera, placeOf(stage, event->entity));
    }
}

static void framePlace(Stage *stage, const Event *event)
{
    if (!isInView(&stage->camera, tileCentre(event->at))) {
        ensureOnScreen(&stage->camera, tileCentre(event->at));
    }
}

/* An enemy's spell or jump may end where the viewer cannot see, and must not point there. */
static bool isFarEndKnown(const Stage *stage, const Event *event)
{
    return entityOf(&stage->shown, event->entity)->side == stage->viewer ||
           isInSight(stage, event->at);
}

static void frameBothEnds(Stage *stage, const Event *event)
{
    frameTogether(&stage->camera, tileCentre(event->from),
                  tileCentre(isFarEndKnown(stage, event) ? event->at : event->from));
}

static double beginTurn(Stage *stage, const Event *event)
{
    return isWorthAnnouncing(stage, event->side) && !isHuman(stage, event->side)
               ? paceOf(stage)->banner / 2
               : 0;
}

static void turnApplied(Stage *stage, const Event *event)
{
    stage->playback.skipping = false;
    reclaimCamera(&stage->camera);
    if (isHuman(stage, event->side) && stage->viewer != event->side) {
        changePlaces(stage, event->side);
    }
    announceTurn(stage);
}

static double beginStep(Stage *stage, const Event *event)
{
    faceTowards(stage, event->entity, event->at);
    introduce(stage, event->entity);
    playSoundAt(stage, entityOf(&stage->shown, event->entity)->type->stepSound,
                tileCentre(event->from));
    return paceOf(stage)->step * vecDistance(tileCentre(event->from), tileCentre(event->at)) /
           TILE_SIZE;
}

static void updateShove(Stage *stage, const Event *event, double progress)
{
    actorOf(stage, event->entity)->at =
        lerpVec(tileCentre(event->from), tileCentre(event->at), progress);
}

static void updateStep(Stage *stage, const Event *event, double progress)
{
    updateShove(stage, event, progress);
    setPose(stage, event->entity, POSE_WALK, 3 * TICK_SECONDS * stage->speed);
    Vec2 step = subtractVec(tileCentre(event->at), tileCentre(event->from));
    followWalker(&stage->camera, actorOf(stage, event->entity)->at,
                 scaleVec(step, 1 / vecLength(step)));
}

static double beginShove(Stage *stage, const Event *event)
{
    setPose(stage, event->entity, POSE_HURT, paceOf(stage)->hit);
    burstParticles(stage, styleOf(stage)->shapes.smoke, fadeColour(WHITE, 0.4),
                   tileCentre(event->from), 2, 0.6);
    return paceOf(stage)->shove;
}

static double beginBump(Stage *stage, const Event *event)
{
    Vec2 contact = lerpVec(tileCentre(event->from), tileCentre(event->at), 0.5);
    burstParticles(stage, styleOf(stage)->shapes.spark, WHITE, contact, 8, 2);
    playSoundAt(stage, styleOf(stage)->sounds.bump, contact);
    return 2 * paceOf(stage)->shove;
}

static void updateBump(Stage *stage, const Event *event, double progress)
{
    updateShove(stage, event, progress < 1 ? 0.3 * sin(PI * progress) : 0);
}

static double beginInterrupt(Stage *stage, const Event *event)
{
    if (!isHumanTurn(stage)) {
        return 0;
    }
    showNotice(&stage->hud, phrase(&stage->engine->strings,
                                   event->amount > 0 ? "hud.free_stop" : "hud.paid_stop"));
    return paceOf(stage)->hit;
}

static double beginWarp(Stage *stage, const Event *event)
{
    leaveAfterimage(stage, event->entity, POSE_IDLE, paceOf(stage)->hit);
    actorOf(stage, event->entity)->opacity = 0;
    if (event->other != NO_ENTITY && shownAs(stage, event->other)) {
        leaveAfterimage(stage, event->other, POSE_IDLE, paceOf(stage)->hit);
        actorOf(stage, event->other)->opacity = 0;
    }
    return paceOf(stage)->hit;
}

/* A unit that jumps out of sight must not be drawn where it lands, even for a moment. */
static bool warpIsSeen(const Stage *stage, const Event *event)
{
    return subjectIsSeen(stage, event) && isFarEndKnown(stage, event);
}

static double flightTime(const Stage *stage, const Event *event)
{
    return event->ability->projectile && isFarEndKnown(stage, event)
               ? paceOf(stage)->flight * (2 + distanceBetween(event->from, event->at))
               : 0;
}

static double beginCast(Stage *stage, const Event *event)
{
    faceTowards(stage, event->entity, event->at);
    introduce(stage, event->entity);
    setPose(stage, event->entity, POSE_CAST, paceOf(stage)->cast / RELEASE * 0.9);
    if (event->flag) {
        floatText(stage, event->entity, phrase(&stage->engine->strings, "float.reaction"),
                  paletteOf(stage->engine)->accent);
    }
    return paceOf(stage)->cast + flightTime(stage, event);
}

static void updateCast(Stage *stage, const Event *event, double progress)
{
    (void)progress;
    double flying = stage->playback.elapsed - paceOf(stage)->cast;
    if (flying < -1e-9 || stage->playback.skipping) {
        return;
    }
    if (!stage->playback.released) {
        stage->playback.released = true;
        playSoundAt(stage, event->ability->sound, tileCentre(event->from));
        showRelease(stage, event);
    }
    if (flightTime(stage, event) > 0) {
        showProjectile(stage, event, flying / flightTime(stage, event));
    }
}

static double beginMiss(Stage *stage, const Event *event)
{
    EntityId target = shownAt(stage, event->at);
    if (target != NO_ENTITY) {
        floatText(stage, target, phrase(&stage->engine->strings, "float.miss"),
                  paletteOf(stage->engine)->dim);
    }
    playSoundAt(stage, styleOf(stage)->sounds.miss, tileCentre(event->at));
    return paceOf(stage)->hit;
}

static double beginImpact(Stage *stage, const Event *event)
{
    showImpact(stage, event);
    playSoundAt(stage, event->ability->impactSound, tileCentre(event->at));
    return event->ability->area > 0 ? paceOf(stage)->hit / 2 : 0;
}

static double beginMark(Stage *stage, const Event *event)
{
    showRing(stage, tileCentre(event->at), 2 * event->ability->area + 1, event->ability->colour);
    return paceOf(stage)->hit;
}

/* One blast's victims are all hit together, so only the last holds play. */
static double holdForLast(const Stage *stage, const Event *event)
{
    const Event *next = upcoming(stage, 1);
    bool more = next && next->entity != event->entity &&
                (next->kind == event->kind || next->kind == EVENT_DAMAGE) &&
                shownAs(stage, next->entity);
    return more ? 0 : paceOf(stage)->hit;
}

static double beginAbsorb(Stage *stage, const Event *event)
{
    floatText(
        stage, event->entity,
        SAY(&stage->engine->strings, "float.absorbed", NUMBER_ARG("count", event->amount)).text,
        event->status->colour);
    showRing(stage, placeOf(stage, event->entity), 1.6, event->status->colour);
    playSoundAt(stage, styleOf(stage)->sounds.bump, placeOf(stage, event->entity));
    return holdForLast(stage, event);
}

static double beginDamage(Stage *stage, const Event *event)
{
    if (shownAs(stage, event->entity)->kind == KIND_OBJECT) {
        return 0;
    }
    bool ours = entityOf(&stage->shown, event->entity)->side == homeSide(stage);
    const Palette *colours = paletteOf(stage->engine);
    floatText(stage, event->entity,
              SAY(&stage->engine->strings, "float.damage", NUMBER_ARG("count", event->amount)).text,
              ours ? colours->bad : colours->accent);
    setPose(stage, event->entity, POSE_HURT, paceOf(stage)->hit * 1.5);
    actorOf(stage, event->entity)->flash = 1;
    burstParticles(stage, styleOf(stage)->shapes.spark, WHITE, placeOf(stage, event->entity), 5, 3);
    startShake(&stage->camera.shake, &stage->camera.settings, event->amount);
    playSoundAt(stage, styleOf(stage)->sounds.hit, placeOf(stage, event->entity));
    return holdForLast(stage, event);
}

static double beginGain(Stage *stage, const Event *event)
{
    const Palette *colours = paletteOf(stage->engine);
    bool heals = event->kind == EVENT_HEAL;
    floatText(stage, event->entity,
              SAY(&stage->engine->strings, heals ? "float.healed" : "float.refilled",
                  NUMBER_ARG("count", event->amount))
                  .text,
              heals ? colours->good : colours->ammo);
    return holdForLast(stage, event);
}

static double beginStatus(Stage *stage, const Event *event)
{
    floatText(stage, event->entity, translate(&stage->engine->strings, event->status->name),
              event->status->colour);
    return holdForLast(stage, event);
}

static double beginDeath(Stage *stage, const Event *event)
{
    const EntityType *type = shownAs(stage, event->entity);
    bool isUnitDeath = type->kind == KIND_UNIT;
    leaveAfterimage(stage, event->entity, POSE_DEATH,
                    paceOf(stage)->death * (isUnitDeath ? 1.4 : 0.5));
    burstParticles(stage, styleOf(stage)->shapes.smoke,
                   type->light.a ? (Colour){type->light.r, type->light.g, type->light.b, 160}
                                 : WHITE,
                   placeOf(stage, event->entity), 8, 0.9);
    playSoundAt(stage, type->deathSound, placeOf(stage, event->entity));
    stopFollowing(&stage->camera);
    return isUnitDeath ? paceOf(stage)->death * (type->onDeath ? 0.4 : 1) : 0;
}

static double beginTransform(Stage *stage, const Event *event)
{
    playSoundAt(stage, event->type->changeSound, placeOf(stage, event->entity));
    if (event->type->kind == KIND_OBJECT) {
        return 0;
    }
    actorOf(stage, event->entity)->flash = 1;
    actorOf(stage, event->entity)->introduced = false;
    showRing(stage, placeOf(stage, event->entity), 6, paletteOf(stage->engine)->bad);
    startShake(&stage->camera.shake, &stage->camera.settings, event->type->hp);
    return paceOf(stage)->death;
}

static bool noticeIsSeen(const Stage *stage, const Event *event)
{
    return event->side == stage->viewer && isUnit(entityOf(&stage->shown, event->entity));
}

static double beginNotice(Stage *stage, const Event *event)
{
    if (!event->type) {
        actorOf(stage, event->entity)->at = tileCentre(event->at);
        leaveAfterimage(stage, event->entity, POSE_IDLE, paceOf(stage)->hit);
        stopFollowing(&stage->camera);
        return 0;
    }
    actorOf(stage, event->entity)->opacity = 0;
    if (!entityOf(&stage->shown, event->entity)->lastKnown.active ||
        entityOf(&stage->shown, event->entity)->lastKnown.heard) {
        showAlert(stage, placeOf(stage, event->entity));
        actorOf(stage, event->entity)->introduced = true;
        playSoundAt(stage, event->type->voice ? event->type->voice : styleOf(stage)->sounds.spotted,
                    placeOf(stage, event->entity));
    }
    return 0;
}

static bool lastKnownIsHeard(const Stage *stage, const Event *event)
{
    return event->flag && event->amount == 0 && stage->viewer == sideToMove(&stage->shown);
}

static double beginLastKnown(Stage *stage, const Event *event)
{
    playSoundAt(stage, styleOf(stage)->sounds.heard, tileCentre(event->at));
    return 0;
}

static void endApplied(Stage *stage, const Event *event)
{
    (void)event;
    stage->playback.skipping = false;
    stage->playback.seconds = paceOf(stage)->ending; /* even if the rest was skipped */
    announceOutcome(stage);
}

const Beat BEATS[EVENT_KIND_COUNT] = {
    [EVENT_TURN] = {always, .begin = beginTurn, .applied = turnApplied},
    [EVENT_STEP] = {subjectIsSeen, frameSubject, beginStep, updateStep, NULL},
    [EVENT_INTERRUPT] = {subjectIsSeen, .begin = beginInterrupt},
    [EVENT_PUSH] = {subjectIsSeen, .begin = beginShove, .update = updateShove},
    [EVENT_BUMP] = {subjectIsSeen, .begin = beginBump, .update = updateBump},
    [EVENT_TELEPORT] = {warpIsSeen, .begin = beginWarp},
    [EVENT_CAST] = {subjectIsSeen, frameBothEnds, beginCast, updateCast, NULL},
    [EVENT_MISS] = {placeIsSeen, .begin = beginMiss},
    [EVENT_IMPACT] = {impactIsSeen, .frame = framePlace, .begin = beginImpact},
    [EVENT_MARK] = {placeIsSeen, .frame = framePlace, .begin = beginMark},
    [EVENT_ABSORB] = {subjectIsSeen, .frame = frameSubject, .begin = beginAbsorb},
    [EVENT_DAMAGE] = {subjectIsSeen, .frame = frameSubject, .begin = beginDamage},
    [EVENT_HEAL] = {subjectIsSeen, .begin = beginGain},
    [EVENT_REFILL] = {subjectIsSeen, .begin = beginGain},
    [EVENT_STATUS_ON] = {subjectIsSeen, .begin = beginStatus},
    [EVENT_DEATH] = {subjectIsSeen, .begin = beginDeath},
    [EVENT_TRANSFORM] = {subjectIsSeen, .begin = beginTransform},
    [EVENT_NOTICE] = {noticeIsSeen, .begin = beginNotice},
    [EVENT_LAST_KNOWN] = {lastKnownIsHeard, .begin = beginLastKnown},
    [EVENT_OBJECTIVE] = {.applied = objectiveApplied},
    [EVENT_CUE] = {cueIsSeen, frameCue, beginCue, NULL, cueApplied},
    [EVENT_END] = {.applied = endApplied},
};
