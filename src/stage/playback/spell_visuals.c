#include "stage/playback/spell_visuals.h"

#include "rules/query/shapes.h"
#include "stage/core/actors.h"
#include "stage/core/visual_effects.h"
#include "stage/playback/close_ups.h"
#include "stage/playback/event_animations.h"

/* The fraction of the casting pose after which the spell leaves the caster. */
#define RELEASE 0.6
/* The weight of blow from which its wind-up is heard. */
#define AUDIBLE_WIND_UP 0.5

/* Effects grow only up to this radius, and cover only this many tiles of an area, so that a wide
 * spell costs no more. */
enum { MAX_SPRAY_RADIUS = 2, MAX_SPRAYED_TILES = 36 };

/* How particles start out. Lengths are in tiles, and speeds in tiles a second. */
typedef struct SprayShape {
    double radius; /* from the middle of their tile */
    double speed;
    double aim;  /* degrees from straight outwards */
    double curl; /* degrees a second */
    double height, rise;
    bool fromAreaCentre; /* outwards means away from where the whole area starts */
} SprayShape;

static const SprayShape SPRAYS[] = {
    [SPRAY_BURST] = {.speed = 4.5, .rise = 0.35},
    [SPRAY_RISE] = {.radius = 0.5, .height = -0.1, .rise = 1.9},
    [SPRAY_RAIN] = {.radius = 0.45, .height = 1.1, .rise = -1.9},
    [SPRAY_WHIRL] = {.radius = 0.8, .speed = 6, .aim = 90, .curl = 300, .rise = 0.6},
    [SPRAY_GATHER] = {.radius = 1.5, .speed = 4.2, .aim = 180},
    [SPRAY_WAVE] = {.radius = 0.2, .speed = 3.6, .height = -0.2, .fromAreaCentre = true},
};

typedef struct FlightPosition {
    Vec2 ground;
    double height; /* up the screen, in world pixels */
} FlightPosition;

static Vec2 placeOfHit(const Stage *stage, const Ability *ability, Point tile)
{
    EntityId unit = isAimedAtUnit(ability) ? unitAt(&stage->shown, tile) : NO_ENTITY;
    return unit != NO_ENTITY ? placeOf(stage, unit) : tileCentre(tile);
}

Vec2 aimedPlace(const Stage *stage, const Event *cast)
{
    return placeOfHit(stage, cast->cast.ability, cast->cast.at);
}

static FlightPosition positionInFlight(const Stage *stage, const Event *cast, double progress)
{
    Vec2 from = placeOf(stage, cast->entity);
    Vec2 to = aimedPlace(stage, cast);
    double length = vecDistance(from, to);
    double arch = sin(PI * progress);
    FlightPosition position = {lerpVec(from, to, progress), SPELL_HEIGHT};
    switch (cast->cast.ability->flight) {
    case FLIGHT_LOB:
        position.height += arch * length / 5;
        break;
    case FLIGHT_WEAVE: {
        Vec2 sideways = scaleVec((Vec2){from.y - to.y, to.x - from.x}, TILE_SIZE / length);
        double swing = 0.3 * arch * sin(2 * progress * length / TILE_SIZE);
        position.ground = addVec(position.ground, scaleVec(sideways, swing));
        break;
    }
    case FLIGHT_DROP:
        position.ground = lerpVec(from, to, lerp(0.6, 1, progress));
        position.height += 6 * TILE_SIZE * (1 - progress);
        break;
    case FLIGHT_STRAIGHT:
    case FLIGHT_STREAK:
        break;
    }
    return position;
}

static void showRelease(Stage *stage, const Event *cast)
{
    const Ability *ability = cast->cast.ability;
    showLight(stage, placeOf(stage, cast->entity), 3, fadeColour(ability->colour, 0.5), 0.35);
    burstParticles(stage, ability->particle, ability->colour, placeOf(stage, cast->entity), 5, 1);
}

static void showProjectile(Stage *stage, const Event *cast, double progress)
{
    const Ability *ability = cast->cast.ability;
    if (vecDistance(placeOf(stage, cast->entity), aimedPlace(stage, cast)) < 1 || progress >= 1) {
        return;
    }
    FlightPosition now = positionInFlight(stage, cast, progress);
    FlightPosition next = positionInFlight(stage, cast, progress + 0.01);
    double oneTick = TICK_SECONDS * particleSpeed(stage) * 0.99;
    addParticle(&stage->particles,
                (Particle){PARTICLE_MISSILE, ability->projectile, ability->colour, now.ground,
                           subtractVec(next.ground, now.ground), now.height,
                           next.height - now.height,
                           .size = 0.6 + 0.2 * minInt(ability->area, MAX_SPRAY_RADIUS),
                           .life = ability->flight == FLIGHT_STREAK ? 0.22 : oneTick});
    showLight(stage, now.ground, 3.5, fadeColour(ability->colour, 0.55), oneTick);
    addParticle(
        &stage->particles,
        (Particle){PARTICLE_DRIFTING, ability->particle, ability->colour, now.ground,
                   scaleVec(unitVec(cosmeticRandom(stage, 0, 360)), cosmeticRandom(stage, 20, 110)),
                   now.height, .size = cosmeticRandom(stage, 0.16, 0.34),
                   .life = cosmeticRandom(stage, 0.2, 0.45)});
}

static double windUpTime(const Stage *stage)
{
    const AnimationTimes *times = timesOf(stage);
    return times->cast +
           (skipsExtras(&stage->playback) ? 0 : times->windUp * stage->playback.blow.weight);
}

static Vec2 wayOf(const Stage *stage, const Event *cast)
{
    return subtractVec(aimedPlace(stage, cast), placeOf(stage, cast->entity));
}

/* `progress` runs from 0 to 1, at the release. */
static void gatherPower(Stage *stage, const Event *cast, double progress)
{
    const Ability *ability = cast->cast.ability;
    double weight = stage->playback.blow.weight;
    Vec2 place = placeOf(stage, cast->entity);
    nudgeActor(stage, cast->entity, wayOf(stage, cast), -lerp(0.05, 0.2, weight) * progress);
    if (weight == 0) {
        return;
    }
    showLight(stage, place, 1.5 + 3 * weight * progress,
              fadeColour(ability->colour, 0.6 * progress),
              TICK_SECONDS * particleSpeed(stage) * 0.99);
    if (progress < 0.75 && cosmeticRandom(stage, 0, 1) < 0.3 + weight) {
        sprayParticles(stage, &(Sprayed){SPRAY_GATHER, ability->particle, ability->colour, place,
                                         .count = 1, .size = 0.3, .reach = 0.7});
    }
}

void showWindUp(Stage *stage, const Event *cast)
{
    faceTowards(stage, cast->entity, aimedPlace(stage, cast));
    playVoiceOnce(stage, cast->entity);
    setPose(stage, cast->entity, POSE_CAST, windUpTime(stage) / RELEASE * 0.9);
    if (stage->playback.blow.weight >= AUDIBLE_WIND_UP) {
        playSoundAt(stage, styleOf(stage)->sounds.charge, placeOf(stage, cast->entity));
    }
}

static double projectileTime(const Stage *stage, const Event *cast)
{
    return cast->cast.ability->projectile
               ? timesOf(stage)->flight * (2 + distanceBetween(cast->cast.from, cast->cast.at))
               : 0;
}

double castTime(const Stage *stage, const Event *cast)
{
    return windUpTime(stage) + projectileTime(stage, cast);
}

void updateCast(Stage *stage, const Event *cast)
{
    double flying = stage->playback.elapsed - windUpTime(stage);
    if (stage->playback.skipping) {
        return;
    }
    if (flying < -1e-9) {
        gatherPower(stage, cast, stage->playback.elapsed / windUpTime(stage));
        return;
    }
    if (!stage->playback.released) {
        stage->playback.released = true;
        playSoundAt(stage, cast->cast.ability->sound, placeOf(stage, cast->entity));
        showRelease(stage, cast);
        nudgeActor(stage, cast->entity, wayOf(stage, cast),
                   lerp(0.08, 0.22, stage->playback.blow.weight));
        closeInIfDue(stage);
    }
    if (projectileTime(stage, cast) > 0) {
        showProjectile(stage, cast, flying / projectileTime(stage, cast));
    }
}

void sprayParticles(Stage *stage, const Sprayed *sprayed)
{
    const SprayShape *shape = &SPRAYS[sprayed->spray];
    double tile = sprayed->reach * TILE_SIZE;
    for (int i = 0; i < sprayed->count; i++) {
        Vec2 outwards = unitVec(360 * (i + cosmeticRandom(stage, 0, 1)) / sprayed->count);
        Vec2 offset = scaleVec(outwards, shape->radius * cosmeticRandom(stage, 0.7, 1.2) * tile);
        Vec2 heading = shape->fromAreaCentre ? addVec(sprayed->fromMiddle, offset) : outwards;
        double speed = shape->speed * cosmeticRandom(stage, 0.6, 1.4) * tile;
        Particle particle = {PARTICLE_DRIFTING, sprayed->sprite, sprayed->colour,
                             .at = addVec(sprayed->at, offset), .curl = shape->curl};
        particle.velocity =
            scaleVec(rotateVecBy(heading, unitVec(shape->aim)), speed / vecLength(heading));
        particle.height = SPELL_HEIGHT + shape->height * cosmeticRandom(stage, 0.6, 1.4) * tile;
        particle.rise = shape->rise * cosmeticRandom(stage, 0.5, 1.3) * TILE_SIZE;
        particle.size = sprayed->size * cosmeticRandom(stage, 0.62, 1.38);
        particle.life = sprayed->reach * cosmeticRandom(stage, 0.45, 0.8);
        addParticle(&stage->particles, particle);
    }
}

static void spray(Stage *stage, const Event *impact, Vec2 place, int count)
{
    const Ability *ability = impact->cast.ability;
    bool fromCaster = ability->shape == SHAPE_LINE || ability->shape == SHAPE_CONE;
    Vec2 middle = fromCaster ? tileCentre(impact->cast.from) : aimedPlace(stage, impact);
    sprayParticles(stage, &(Sprayed){ability->spray, ability->particle, ability->colour, place,
                                     subtractVec(place, middle), count, 0.32, 1});
}

/* The caller frees it. */
static Route tilesHitBy(const Stage *stage, const Event *event)
{
    const CastEvent *cast = &event->cast;
    Route tiles = {0};
    findArea(&stage->shown,
             &(Landing){cast->ability, cast->from, cast->at, event->entity, cast->side}, &tiles);
    return tiles;
}

/* Steps through a long list evenly. */
static int strideFor(const Route *tiles)
{
    return tiles->count / (MAX_SPRAYED_TILES + 1) + 1;
}

static bool isRound(const Ability *ability)
{
    return ability->shape == SHAPE_CIRCLE || ability->shape == SHAPE_RING;
}

static void sprayArea(Stage *stage, const Event *impact)
{
    const Ability *ability = impact->cast.ability;
    Route tiles = tilesHitBy(stage, impact);
    bool joined = ability->shape == SHAPE_CHAIN || ability->shape == SHAPE_LINE;
    int each = tiles.count == 1 ? 13 : tiles.count < 12 ? 5 : 3;
    for (int i = 0, stride = strideFor(&tiles); i < tiles.count; i += stride) {
        Vec2 place = placeOfHit(stage, ability, tiles.items[i]);
        if (isTileKnownTo(&stage->shown, stage->match.viewer, tiles.items[i])) {
            spray(stage, impact, place, each);
        }
        if (ability->shape != SHAPE_CIRCLE) {
            showLight(stage, place, 2, fadeColour(ability->colour, 0.5), 0.45);
        }
        if (joined && i > 0) {
            showTrail(stage, ability->particle, ability->colour,
                      placeOfHit(stage, ability, tiles.items[i - stride]), place);
        }
    }
    ARRAY_FREE(&tiles);
}

void showImpact(Stage *stage, const Event *impact)
{
    const Ability *ability = impact->cast.ability;
    Vec2 centre = aimedPlace(stage, impact);
    int radius = isRound(ability) ? ability->area : 0;
    int size = minInt(radius, MAX_SPRAY_RADIUS);
    stage->playback.blow.origin = radius > 0 ? centre : tileCentre(impact->cast.from);
    stage->playback.blow.hasOrigin = true;
    if (ability->shape == SHAPE_CIRCLE) {
        showLight(stage, centre, 3.5 + 2 * size, fadeColour(ability->colour, 0.6), 0.45);
    }
    showRing(stage, centre, 1.3 + 2.2 * radius, ability->colour);
    sprayArea(stage, impact);
    addParticle(&stage->particles,
                (Particle){PARTICLE_EMBLEM, ability->emblem, ability->colour, centre,
                           .height = SPELL_HEIGHT, .size = 1.1 + 0.45 * size, .life = 0.4});
}

void showMark(Stage *stage, const Event *mark)
{
    const Ability *ability = mark->cast.ability;
    if (isRound(ability)) {
        showRing(stage, tileCentre(mark->cast.at), 2 * ability->area + 1, ability->colour);
        return;
    }
    Route tiles = tilesHitBy(stage, mark);
    for (int i = 0; i < tiles.count; i += strideFor(&tiles)) {
        showRing(stage, tileCentre(tiles.items[i]), 1, ability->colour);
    }
    ARRAY_FREE(&tiles);
}
