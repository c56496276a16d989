/* An intent lands with no CAST event: UNMARK says how it turns out, and an IMPACT or a MISS
 * follows. So the UNMARK plays the wind-up and the projectile, from a CAST that it makes up. */
#include "stage/playback/intent_animations.h"

#include "rules/query/intents.h"
#include "stage/core/actors.h"
#include "stage/core/visual_effects.h"
#include "stage/playback/event_animations.h"
#include "stage/playback/event_log.h"
#include "stage/playback/spell_visuals.h"

/* A long command speeds up as it plays. Each landing keeps only this share of the time played so
 * far, so that the last attack of many is still followed by the camera. */
#define PLAYED_KEPT 0.7

static Event castEventFor(const Stage *stage, const DelayedCast *cast)
{
    Landing landing = landingOf(&stage->shown, cast);
    return (Event){EVENT_CAST, shownAs(stage, cast->caster) ? cast->caster : NO_ENTITY,
                   .cast = {cast->ability, landing.from, landing.at, .target = cast->target,
                            .side = cast->side}};
}

/* A locked intent has no tile if its target is hidden. */
static bool hasPlace(const Event *cast)
{
    return cast->cast.ability->intent != INTENT_LOCKED || cast->cast.target != NO_ENTITY;
}

static void frameAttack(Stage *stage, const Event *cast)
{
    if (cast->entity != NO_ENTITY) {
        frameTogether(&stage->camera, placeOf(stage, cast->entity), aimedPlace(stage, cast));
    } else if (hasPlace(cast) && !isInView(&stage->camera, aimedPlace(stage, cast))) {
        ensureOnScreen(&stage->camera, aimedPlace(stage, cast));
    }
}

static Event markedCast(const Stage *stage, const Event *mark)
{
    const CastEvent *cast = &mark->cast;
    return castEventFor(stage, &(DelayedCast){cast->ability, mark->entity, cast->side, cast->from,
                                              cast->at, .target = cast->target});
}

void frameMark(Stage *stage, const Event *event)
{
    Event cast = markedCast(stage, event);
    frameAttack(stage, &cast);
}

double beginMark(Stage *stage, const Event *event)
{
    Event cast = markedCast(stage, event);
    if (!hasPlace(&cast)) {
        return 0;
    }
    showMark(stage, &cast);
    if (cast.cast.ability->intent != INTENT_NONE) {
        playSoundAt(stage, styleOf(stage)->sounds.announce, aimedPlace(stage, &cast));
    }
    return timesOf(stage)->hit;
}

static const DelayedCast *unmarkedCast(const Stage *stage, const Event *unmark)
{
    return &stage->shown.delayedCasts.items[unmark->unmark.index];
}

void frameUnmark(Stage *stage, const Event *event)
{
    Event cast = castEventFor(stage, unmarkedCast(stage, event));
    if (event->unmark.reason != UNMARK_CANCELLED && cast.cast.ability->intent != INTENT_NONE) {
        frameAttack(stage, &cast);
    }
}

/* Playback does not wait for one that a death cancels, which has a pause of its own. */
static double showCancelled(Stage *stage, EntityId caster)
{
    if (caster == NO_ENTITY || !entityOf(&stage->shown, caster)->type ||
        stage->playback.scene.script) {
        return 0;
    }
    Colour colour = paletteOf(stage->engine)->good;
    floatText(stage, caster, phrase(&stage->engine->strings, "float.cancelled"), colour);
    if (!shownAs(stage, caster) || entityOf(&stage->shown, caster)->hp == 0) {
        return 0;
    }
    showRing(stage, placeOf(stage, caster), 1.6, colour);
    playSoundAt(stage, styleOf(stage)->sounds.cancel, placeOf(stage, caster));
    return timesOf(stage)->hit;
}

/* The seconds until it arrives, or is given up. */
static double attackTime(const Stage *stage, const Event *unmark)
{
    const Event *cast = &stage->playback.landing;
    if (cast->entity == NO_ENTITY) {
        return 0;
    }
    return unmark->unmark.reason == UNMARK_BLOCKED ? timesOf(stage)->cast : castTime(stage, cast);
}

static void showFailure(Stage *stage, const Event *unmark)
{
    const Event *cast = &stage->playback.landing;
    const UiSounds *sounds = &styleOf(stage)->sounds;
    bool blocked = unmark->unmark.reason == UNMARK_BLOCKED;
    Vec2 place = blocked && cast->entity != NO_ENTITY ? placeOf(stage, cast->entity)
                                                      : aimedPlace(stage, cast);
    const char *name = blocked ? whyBlocked(stage, cast->entity, &cast->cast) : "dodged";
    floatTextAt(stage, place, phraseIn(&stage->engine->strings, "float", name),
                paletteOf(stage->engine)->good);
    playSoundAt(stage, blocked ? sounds->cancel : sounds->dodge, place);
}

static bool fails(const Stage *stage, const Event *unmark)
{
    const Event *cast = &stage->playback.landing;
    return (unmark->unmark.reason == UNMARK_MISSES || unmark->unmark.reason == UNMARK_BLOCKED) &&
           (cast->entity != NO_ENTITY || hasPlace(cast));
}

double beginUnmark(Stage *stage, const Event *event)
{
    Playback *playback = &stage->playback;
    const DelayedCast *delayed = unmarkedCast(stage, event);
    if (event->unmark.reason == UNMARK_CANCELLED) {
        return isDiversion(&stage->shown, &playback->events, event)
                   ? 0
                   : showCancelled(stage, delayed->caster);
    }
    if (delayed->ability->intent == INTENT_NONE) {
        return 0;
    }
    playback->landing = castEventFor(stage, delayed);
    playback->played *= PLAYED_KEPT;
    playback->toldFailure = false;
    if (playback->landing.entity != NO_ENTITY) {
        showWindUp(stage, &playback->landing);
        showRing(stage, placeOf(stage, playback->landing.entity), 1.6, delayed->ability->colour);
    }
    if (event->unmark.reason != UNMARK_BLOCKED) {
        showMark(stage, &playback->landing);
    }
    /* The pause is for reading. A shot that hits nobody bursts first, and pauses after that. */
    bool pauses = fails(stage, event) && event->unmark.reason == UNMARK_BLOCKED;
    return fmax(attackTime(stage, event) + (pauses ? 1.5 * timesOf(stage)->hit : 0), TICK_SECONDS);
}

void updateUnmark(Stage *stage, const Event *event, double progress)
{
    (void)progress;
    Playback *playback = &stage->playback;
    if (event->unmark.reason == UNMARK_CANCELLED || playback->skipping) {
        return;
    }
    if (playback->landing.entity != NO_ENTITY && event->unmark.reason != UNMARK_BLOCKED) {
        updateCast(stage, &playback->landing);
    }
    if (fails(stage, event) && !playback->toldFailure &&
        playback->elapsed >= attackTime(stage, event) &&
        !goesOnToHit(stage, event, playback->landing.entity)) {
        playback->toldFailure = true;
        showFailure(stage, event);
    }
}

double beginWatch(Stage *stage, const Event *event)
{
    if (event->watch.radius > 0 && isTileKnown(&stage->shown, event->watch.at)) {
        showRing(stage, tileCentre(event->watch.at), 2 * event->watch.radius + 1,
                 paletteOf(stage->engine)->accent);
    }
    return 0;
}
