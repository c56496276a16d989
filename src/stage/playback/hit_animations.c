#include "stage/playback/hit_animations.h"

#include "stage/core/actors.h"
#include "stage/core/ground_marks.h"
#include "stage/core/visual_effects.h"
#include "stage/playback/close_ups.h"
#include "stage/playback/death_scenes.h"
#include "stage/playback/event_animations.h"
#include "stage/playback/event_log.h"
#include "stage/playback/movement_animations.h"

/* The share of the longest hold that the lightest hit gets. */
#define SHORTEST_HOLD 0.2
#define HEAVY 0.5
enum { MAX_HOLDS = 3 };

/* The count of a chain, in points. */
enum { CHAIN_TEXT_SIZE = 30, CHAIN_TEXT_GROWTH = 6, CHAIN_TEXT_STEPS = 3, CHAIN_TEXT_HEIGHT = 44 };

void showHit(Stage *stage, const Event *damage)
{
    Playback *playback = &stage->playback;
    const Style *style = styleOf(stage);
    double weight = playback->blow.weight;
    Vec2 place = placeOf(stage, damage->entity);
    setPose(stage, damage->entity, POSE_HURT, style->pace.hit * 1.5);
    actorOf(stage, damage->entity)->flash = 1;
    burstParticles(stage, style->shapes.spark, WHITE, place, 5 + (int)(7 * weight), 3 + 2 * weight);
    startShake(&stage->camera.shake, &stage->camera.settings, damage->damage.amount);
    bool firstHeavy = weight >= HEAVY && !playback->blow.hasHit;
    playSoundAt(stage, firstHeavy ? style->sounds.heavy : style->sounds.hit, place);
    playback->blow.hasHit = true;
    /* Burning and the like only tick. */
    if (damage->damage.status || isMotionReduced(stage)) {
        return;
    }
    /* The victims of one blast share a hold, and a long chain has only a few. */
    if (playback->holdLeft == 0 && playback->blow.holds++ < MAX_HOLDS) {
        playback->holdLeft = style->pace.hold * lerp(SHORTEST_HOLD, 1, weight);
    }
    addParticle(&stage->particles,
                (Particle){PARTICLE_FLASH, style->shapes.flash, WHITE, place,
                           .height = SPELL_HEIGHT, .size = 1.3 + weight, .life = 0.12});
    if (playback->blow.hasOrigin) {
        nudgeActor(stage, damage->entity, subtractVec(place, playback->blow.origin),
                   lerp(0.1, 0.28, weight));
    }
}

static void countKill(Stage *stage, Vec2 place)
{
    const Style *style = styleOf(stage);
    int kills = ++stage->playback.blow.kills;
    if (kills < 2) {
        return;
    }
    Colour colour = paletteOf(stage->engine)->accent;
    addFloatingText(
        &stage->particles,
        (FloatingText){SAY(&stage->engine->strings, "float.chain", NUMBER_ARG("count", kills)),
                       colour, place, CHAIN_TEXT_HEIGHT,
                       .size = CHAIN_TEXT_SIZE +
                               CHAIN_TEXT_GROWTH * minInt(kills - 2, CHAIN_TEXT_STEPS)});
    showRing(stage, place, 2.5, colour);
    if (style->chainSounds.count > 0) {
        playSoundAt(stage,
                    style->chainSounds.items[minInt(kills - 2, style->chainSounds.count - 1)],
                    place);
    }
}

/* A thrown object breaks where its spell landed. */
static Vec2 placeOfDeath(const Stage *stage, const Event *death)
{
    const Event *before = death > stage->playback.events.items ? death - 1 : death;
    return objectThrownBy(stage, before) == death->entity ? tileCentre(before->cast.at)
                                                          : placeOf(stage, death->entity);
}

static void showPlainDeath(Stage *stage, const Event *event)
{
    const EntityType *type = shownAs(stage, event->entity);
    Vec2 place = placeOfDeath(stage, event);
    if (fallsIntoPit(stage, event)) {
        showFall(stage, event->entity, timesOf(stage)->death * 1.4);
    } else {
        leaveAfterimage(stage, event->entity, POSE_DEATH,
                        timesOf(stage)->death * (type->kind == KIND_UNIT ? 1.4 : 0.5));
    }
    burstParticles(stage, styleOf(stage)->shapes.smoke,
                   type->light.a ? (Colour){type->light.r, type->light.g, type->light.b, 160}
                                 : WHITE,
                   place, 8, 0.9);
    if (leavesRubble(type)) {
        throwParticles(stage, styleOf(stage)->shapes.chip, paletteOf(stage->engine)->dim, place, 7,
                       0.25);
    }
    playSoundAt(stage, type->deathSound, place);
}

double beginDeath(Stage *stage, const Event *event)
{
    const Playback *playback = &stage->playback;
    const Entity *victim = entityOf(&stage->shown, event->entity);
    stopFollowing(&stage->camera);
    if (isUnit(victim) && !isFriendly(stage, victim->side)) {
        countKill(stage, placeOf(stage, event->entity));
    }
    if (victim->type->deathScene && !skipsExtras(playback) && !fallsIntoPit(stage, event)) {
        beginDeathScene(stage, event);
        return 0;
    }
    showPlainDeath(stage, event);
    /* The deaths of a chain follow each other closely. */
    bool moreFollows = victim->type->onDeath || playback->next <= playback->blow.lastDeath;
    return isUnit(victim) ? timesOf(stage)->death * (moreFollows ? 0.4 : 1) : 0;
}
