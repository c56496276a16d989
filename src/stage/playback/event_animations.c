#include "stage/playback/event_animations.h"

#include <assert.h>

#include "stage/core/actors.h"
#include "stage/core/announcements.h"
#include "stage/core/show_match.h"
#include "stage/core/visual_effects.h"
#include "stage/playback/event_log.h"
#include "stage/playback/hit_animations.h"
#include "stage/playback/intent_animations.h"
#include "stage/playback/mission_animations.h"
#include "stage/playback/movement_animations.h"
#include "stage/playback/playback.h"
#include "stage/playback/spell_visuals.h"

/* The event after the one being begun; NULL at the end. */
static const Event *upcoming(const Stage *stage)
{
    const Playback *playback = &stage->playback;
    return playback->next < playback->events.count ? &playback->events.items[playback->next] : NULL;
}

static void bringIntoView(Stage *stage, Vec2 place)
{
    if (!isInView(&stage->camera, place)) {
        ensureOnScreen(&stage->camera, place);
    }
}

static void frameSubject(Stage *stage, const Event *event)
{
    bringIntoView(stage, placeOf(stage, event->entity));
}

static void framePlace(Stage *stage, const Event *event)
{
    bringIntoView(stage, aimedPlace(stage, event));
}

static void frameBothEnds(Stage *stage, const Event *event)
{
    frameTogether(&stage->camera, placeOf(stage, event->entity), aimedPlace(stage, event));
}

static double beginTurn(Stage *stage, const Event *event)
{
    return isWorthAnnouncing(stage, event->turn.side) && !isHuman(stage, event->turn.side)
               ? timesOf(stage)->banner / 2
               : 0;
}

static void turnApplied(Stage *stage, const Event *event)
{
    Playback *playback = &stage->playback;
    playback->skipping = false;
    playback->played = 0;
    reclaimCamera(&stage->camera);
    if (findLastTurn(playback) >= playback->next) {
        /* The side has no units. That must take as long as if they were hidden. */
        playback->holdTicks = maxInt(0, beatTicks(stage, event->turn.side) - 1);
        return;
    }
    if (isHuman(stage, event->turn.side)) {
        passScreenTo(stage, event->turn.side);
    }
    announceTurn(stage);
}

/* The opening and the first round have the same turn number. */
static void openingApplied(Stage *stage, const Event *event)
{
    stage->player.turn = -1;
    turnApplied(stage, event);
}

/* The turn does not change, so the player's controls must be told to start again. */
static void placingApplied(Stage *stage, const Event *event)
{
    (void)event;
    stage->player.turn = -1;
}

static void frameExplore(Stage *stage, const Event *event)
{
    EntityId enemy = stage->playback.revealed;
    if (!event->exploring && shownAs(stage, enemy) && activeUnit(stage) != NO_ENTITY) {
        frameTogether(&stage->camera, placeOf(stage, activeUnit(stage)), placeOf(stage, enemy));
    }
}

static double beginExplore(Stage *stage, const Event *event)
{
    announceExploring(stage, event->exploring);
    return event->exploring ? 0 : timesOf(stage)->banner / 2;
}

static double beginCast(Stage *stage, const Event *event)
{
    showWindUp(stage, event);
    if (isAnnouncement(event)) {
        return timesOf(stage)->cast / 2;
    }
    if (event->cast.isReaction) {
        const char *key =
            event->entity == stage->playback.reactor ? "float.triggered" : "float.reaction";
        floatText(stage, event->entity, phrase(&stage->engine->strings, key),
                  paletteOf(stage->engine)->accent);
    }
    return castTime(stage, event);
}

static void updateCastEvent(Stage *stage, const Event *event, double progress)
{
    (void)progress;
    if (!isAnnouncement(event)) {
        updateCast(stage, event);
    }
}

static double beginMiss(Stage *stage, const Event *event)
{
    const UiSounds *sounds = &styleOf(stage)->sounds;
    const Palette *colours = paletteOf(stage->engine);
    EntityId target = shownAt(stage, event->cast.at);
    bool covered = hitsCover(stage, event);
    bool grazes = event->cast.ability->graze > 0;
    if (target != NO_ENTITY) {
        const char *key = covered ? "float.covered" : grazes ? "float.graze" : "float.miss";
        floatText(stage, target, phrase(&stage->engine->strings, key),
                  covered ? colours->good : colours->dim);
    }
    playSoundAt(stage, covered || grazes ? sounds->graze : sounds->miss,
                tileCentre(event->cast.at));
    return timesOf(stage)->hit;
}

static double beginImpact(Stage *stage, const Event *event)
{
    showImpact(stage, event);
    playSoundAt(stage, event->cast.ability->impactSound, tileCentre(event->cast.at));
    if (stage->playback.toldFailure) {
        stage->playback.toldFailure = false;
        return timesOf(stage)->hit;
    }
    if (objectThrownBy(stage, event) != NO_ENTITY) {
        return flightTime(stage);
    }
    return event->cast.ability->area > 0 ? timesOf(stage)->hit / 2 : 0;
}

/* For the events that follow it. */
static void noteCause(Stage *stage, const Event *event)
{
    stage->playback.cause = event->entity;
    stage->playback.dragged = stage->playback.sliding = NO_ENTITY;
}

/* The victims of one blast are shown together, so playback waits only for the last. */
static double waitIfLast(const Stage *stage, const Event *event)
{
    const Event *next = upcoming(stage);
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

static void showResistance(Stage *stage, const Event *event)
{
    const Palette *colours = paletteOf(stage->engine);
    int resisted = event->damage.resisted;
    const char *key = event->kind == EVENT_RESIST ? "float.immune"
                      : resisted < 0              ? "float.weak"
                                                  : "float.resisted";
    floatText(stage, event->entity,
              SAY(&stage->engine->strings, key, NUMBER_ARG("count", abs(resisted))).text,
              resisted < 0 ? colours->warning : colours->dim);
}

static double beginResist(Stage *stage, const Event *event)
{
    showResistance(stage, event);
    playSoundAt(stage, styleOf(stage)->sounds.bump, placeOf(stage, event->entity));
    return waitIfLast(stage, event);
}

static double beginDamage(Stage *stage, const Event *event)
{
    if (event->damage.resisted != 0) {
        showResistance(stage, event);
    }
    if (shownAs(stage, event->entity)->kind == KIND_OBJECT) {
        return 0;
    }
    bool ours = isFriendly(stage, entityOf(&stage->shown, event->entity)->side);
    const Palette *colours = paletteOf(stage->engine);
    floatText(
        stage, event->entity,
        SAY(&stage->engine->strings, "float.damage", NUMBER_ARG("count", event->damage.amount))
            .text,
        ours ? colours->bad : colours->accent);
    showHit(stage, event);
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
    /* A walk through an aura does not stop for it. */
    return event->status.turns == FROM_AURA ? 0 : waitIfLast(stage, event);
}

static double beginActions(Stage *stage, const Event *event)
{
    const Palette *colours = paletteOf(stage->engine);
    bool gains = event->actions > 0;
    floatText(stage, event->entity,
              SAY(&stage->engine->strings, gains ? "float.more_actions" : "float.fewer_actions",
                  NUMBER_ARG("count", abs(event->actions)))
                  .text,
              gains ? colours->accent : colours->warning);
    playSoundAt(stage, gains ? styleOf(stage)->sounds.select : styleOf(stage)->sounds.back,
                placeOf(stage, event->entity));
    return waitIfLast(stage, event);
}

static double beginUse(Stage *stage, const Event *event)
{
    Vec2 place = placeOf(stage, shownAs(stage, event->use.item) ? event->use.item : event->entity);
    faceTowards(stage, event->entity, place);
    setPose(stage, event->entity, POSE_CAST, timesOf(stage)->cast);
    showRing(stage, place, 1.6, paletteOf(stage->engine)->accent);
    playSoundAt(stage, styleOf(stage)->sounds.toggle, place);
    return timesOf(stage)->cast;
}

static double beginReact(Stage *stage, const Event *event)
{
    const Status *status = event->status.status;
    showRing(stage, placeOf(stage, event->entity),
             0.6 + entityOf(&stage->shown, event->entity)->size,
             status ? status->colour : paletteOf(stage->engine)->text);
    return 0;
}

static void reactApplied(Stage *stage, const Event *event)
{
    bool isOverwatch = event->status.status && event->status.status->reacts;
    stage->playback.reactor = isOverwatch ? NO_ENTITY : event->entity;
    noteCause(stage, event);
}

static double beginSide(Stage *stage, const Event *event)
{
    Colour colour = sideColour(paletteOf(stage->engine), stage->shown.map, event->newSide);
    floatText(stage, event->entity,
              sideName(&stage->engine->strings, stage->shown.map, event->newSide), colour);
    actorOf(stage, event->entity)->flash = 1;
    showRing(stage, placeOf(stage, event->entity), 3, colour);
    playSoundAt(stage, styleOf(stage)->sounds.spotted, placeOf(stage, event->entity));
    return timesOf(stage)->death;
}

/* The tiles of one change are shown together. */
static double beginTerrain(Stage *stage, const Event *event)
{
    Vec2 place = tileCentre(event->terrain.at);
    burstParticles(
        stage, styleOf(stage)->shapes.smoke,
        fadeColour(mixColours(opaque(event->terrain.ground.terrain->colour), WHITE, 0.4), 0.7),
        place, 4, 0.7);
    if (upcoming(stage) && upcoming(stage)->kind == EVENT_TERRAIN) {
        return 0;
    }
    playSoundAt(stage, styleOf(stage)->sounds.bump, place);
    return timesOf(stage)->hit / 2;
}

static SpreadLook spreadLookOf(const Style *style, const char *element)
{
    for (int i = 0; i < style->spreads.count && element; i++) {
        if (strcmp(style->spreads.items[i].element, element) == 0) {
            return style->spreads.items[i];
        }
    }
    return (SpreadLook){.colour = WHITE, .particle = style->shapes.spark};
}

/* The tiles light up one after another. */
static double beginSpread(Stage *stage, const Event *event)
{
    SpreadLook look = spreadLookOf(styleOf(stage), event->spread.element);
    Vec2 place = tileCentre(event->spread.at);
    if (startsSpread(stage, event)) {
        playSoundAt(stage, look.sound, place);
    }
    showLight(stage, place, 2.5, fadeColour(look.colour, 0.5), 0.45);
    burstParticles(stage, look.particle, look.colour, place, 4, 0.8);
    return timesOf(stage)->flight;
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

/* Its size may have changed. */
static void transformApplied(Stage *stage, const Event *event)
{
    putOnTile(stage, event->entity);
}

static void endApplied(Stage *stage, const Event *event)
{
    (void)event;
    stage->playback.skipping = false;
    stage->playback.played = 0;
    stage->playback.seconds = timesOf(stage)->ending; /* even if the rest was skipped */
    announceOutcome(stage);
}

/* The table: one row for each kind in EVENT_KINDS. */

static const EventAnimation SHOW_EVENT_TURN = {.begin = beginTurn, .applied = turnApplied};
static const EventAnimation SHOW_EVENT_OPENING = {.begin = beginTurn, .applied = openingApplied};
static const EventAnimation SHOW_EVENT_PLACING = {.applied = placingApplied};
static const EventAnimation SHOW_EVENT_EXPLORE = {
    .frame = frameExplore, .log = logExplore, .begin = beginExplore};
static const EventAnimation SHOW_EVENT_ACTIONS = {.log = logActions, .begin = beginActions};
static const EventAnimation SHOW_EVENT_STEP = {
    .frame = frameStep, .begin = beginStep, .applied = stepApplied, .update = updateStep};
static const EventAnimation SHOW_EVENT_INTERRUPT = {.log = logInterrupt, .begin = beginInterrupt};
static const EventAnimation SHOW_EVENT_PUSH = {
    .log = logPush, .begin = beginPush, .applied = stepApplied, .update = updatePush};
static const EventAnimation SHOW_EVENT_BUMP = {.begin = beginBump, .update = updateBump};
static const EventAnimation SHOW_EVENT_TELEPORT = {.log = logTeleport,
                                                   .begin = beginTeleport,
                                                   .update = updateTeleport,
                                                   .applied = teleportApplied};
static const EventAnimation SHOW_EVENT_CAST = {
    .frame = frameBothEnds, .log = logCast, .begin = beginCast, .update = updateCastEvent};
static const EventAnimation SHOW_EVENT_MISS = {.log = logMiss, .begin = beginMiss};
static const EventAnimation SHOW_EVENT_IMPACT = {
    .frame = framePlace, .begin = beginImpact, .update = updateThrownObject, .applied = noteCause};
static const EventAnimation SHOW_EVENT_MARK = {
    .frame = frameMark, .log = logMark, .begin = beginMark};
static const EventAnimation SHOW_EVENT_UNMARK = {
    .frame = frameUnmark, .log = logUnmark, .begin = beginUnmark, .update = updateUnmark};
static const EventAnimation SHOW_EVENT_WATCH = {.log = logWatch, .begin = beginWatch};
static const EventAnimation SHOW_EVENT_ABSORB = {
    .frame = frameSubject, .log = logAbsorb, .begin = beginAbsorb};
static const EventAnimation SHOW_EVENT_DAMAGE = {
    .frame = frameSubject, .log = logDamage, .begin = beginDamage};
static const EventAnimation SHOW_EVENT_RESIST = {
    .frame = frameSubject, .log = logDamage, .begin = beginResist};
static const EventAnimation SHOW_EVENT_HEAL = {.log = logGain, .begin = beginGain};
static const EventAnimation SHOW_EVENT_REFILL = {.log = logGain, .begin = beginGain};
static const EventAnimation SHOW_EVENT_STATUS_ON = {.begin = beginStatus};
static const EventAnimation SHOW_EVENT_DEATH = {.log = logDeath, .begin = beginDeath};
static const EventAnimation SHOW_EVENT_SPAWN = {.begin = beginSpawn, .applied = arrivalApplied};
static const EventAnimation SHOW_EVENT_USE = {
    .frame = frameSubject, .log = logUse, .begin = beginUse};
static const EventAnimation SHOW_EVENT_TRANSFORM = {
    .log = logTransform, .begin = beginTransform, .applied = transformApplied};
static const EventAnimation SHOW_EVENT_SIDE = {
    .frame = frameSubject, .log = logSide, .begin = beginSide};
static const EventAnimation SHOW_EVENT_TERRAIN = {.log = logTerrain, .begin = beginTerrain};
static const EventAnimation SHOW_EVENT_SPREAD = {.log = logSpread, .begin = beginSpread};
static const EventAnimation SHOW_EVENT_REACT = {
    .log = logReact, .begin = beginReact, .applied = reactApplied};
static const EventAnimation SHOW_EVENT_OBJECTIVE = {.applied = objectiveApplied};
static const EventAnimation SHOW_EVENT_CUE = {
    .frame = frameCue, .log = logCue, .begin = beginCue, .applied = cueApplied};
static const EventAnimation SHOW_EVENT_ANSWER = {.log = logAnswer, .begin = beginAnswer};
static const EventAnimation SHOW_EVENT_END = {.applied = endApplied};
static const EventAnimation SHOW_EVENT_REVEAL = {.begin = beginReveal, .applied = arrivalApplied};
static const EventAnimation SHOW_EVENT_HIDE = {.log = logHide, .begin = beginHide};

/* These are applied with nothing to see or hear. */
static const EventAnimation SHOW_EVENT_READY = {0};
static const EventAnimation SHOW_EVENT_ARRIVE = {0};
static const EventAnimation SHOW_EVENT_RECHARGE = {0};
static const EventAnimation SHOW_EVENT_REVEAL_CAST = {0};
static const EventAnimation SHOW_EVENT_WAIT = {0};
static const EventAnimation SHOW_EVENT_MOVE = {0};
static const EventAnimation SHOW_EVENT_ROLL = {0};
static const EventAnimation SHOW_EVENT_STATUS_OFF = {0};
static const EventAnimation SHOW_EVENT_QUEUE = {0};
static const EventAnimation SHOW_EVENT_UNQUEUE = {0};
static const EventAnimation SHOW_EVENT_PICKUP = {0};
static const EventAnimation SHOW_EVENT_SET = {0};
static const EventAnimation SHOW_EVENT_LOOK = {0};
static const EventAnimation SHOW_EVENT_NOTICE = {0};
static const EventAnimation SHOW_EVENT_LAST_KNOWN = {0};
static const EventAnimation SHOW_EVENT_TRIGGER = {0};
static const EventAnimation SHOW_EVENT_ASK = {0};
static const EventAnimation SHOW_EVENT_REVEAL_STATUS = {0};
static const EventAnimation SHOW_EVENT_REVEAL_TILE = {0};
static const EventAnimation SHOW_EVENT_REVEAL_NUMBER = {0};

const EventAnimation *animationOf(EventKind kind)
{
#define X(kind, ...) [kind] = &SHOW_##kind,
    static const EventAnimation *const ANIMATIONS[] = {EVENT_KINDS(X)};
#undef X
    assert(kind < EVENT_KIND_COUNT);
    return ANIMATIONS[kind];
}
