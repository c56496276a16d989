#include "stage/playback/spell_visuals.h"

#include "rules/query/aiming.h"
#include "stage/core/visual_effects.h"

/* Particles cover no more of an area than this radius, so that a wide spell costs no more. */
enum { MAX_SPRAY_RADIUS = 2 };

/* How particles start out. Lengths are in tiles, and speeds in tiles a second. */
typedef struct SprayShape {
    double radius; /* from the middle of their tile */
    double speed;
    double aim;  /* degrees from straight outwards */
    double curl; /* degrees a second */
    double height, rise;
    bool fromAreaCentre; /* outwards means away from the middle of the whole area */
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

static FlightPosition positionInFlight(const Event *cast, double progress)
{
    Vec2 from = tileCentre(cast->cast.from);
    Vec2 to = tileCentre(cast->cast.at);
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

void showRelease(Stage *stage, const Event *cast)
{
    const Ability *ability = cast->cast.ability;
    showLight(stage, tileCentre(cast->cast.from), 3, fadeColour(ability->colour, 0.5), 0.35);
    burstParticles(stage, ability->particle, ability->colour, tileCentre(cast->cast.from), 5, 1);
}

void showProjectile(Stage *stage, const Event *cast, double progress)
{
    const Ability *ability = cast->cast.ability;
    if (distanceBetween(cast->cast.from, cast->cast.at) == 0 || progress >= 1) {
        return;
    }
    FlightPosition now = positionInFlight(cast, progress);
    FlightPosition next = positionInFlight(cast, progress + 0.01);
    double oneTick = TICK_SECONDS * sqrt(stage->speed) * 0.99;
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

static void sprayTile(Stage *stage, const Event *impact, Point tile, int count)
{
    const Ability *ability = impact->cast.ability;
    const SprayShape *shape = &SPRAYS[ability->spray];
    Vec2 fromMiddle = subtractVec(tileCentre(tile), tileCentre(impact->cast.at));
    for (int i = 0; i < count; i++) {
        Vec2 outwards = unitVec(360 * (i + cosmeticRandom(stage, 0, 1)) / count);
        Vec2 offset =
            scaleVec(outwards, shape->radius * cosmeticRandom(stage, 0.7, 1.2) * TILE_SIZE);
        Vec2 heading = shape->fromAreaCentre ? addVec(fromMiddle, offset) : outwards;
        double speed = shape->speed * cosmeticRandom(stage, 0.6, 1.4) * TILE_SIZE;
        Particle particle = {PARTICLE_DRIFTING, ability->particle, ability->colour,
                             .at = addVec(tileCentre(tile), offset), .curl = shape->curl};
        particle.velocity =
            scaleVec(rotateVecBy(heading, unitVec(shape->aim)), speed / vecLength(heading));
        particle.height =
            SPELL_HEIGHT + shape->height * cosmeticRandom(stage, 0.6, 1.4) * TILE_SIZE;
        particle.rise = shape->rise * cosmeticRandom(stage, 0.5, 1.3) * TILE_SIZE;
        particle.size = cosmeticRandom(stage, 0.2, 0.44);
        particle.life = cosmeticRandom(stage, 0.45, 0.8);
        addParticle(&stage->particles, particle);
    }
}

void showImpact(Stage *stage, const Event *impact)
{
    const Ability *ability = impact->cast.ability;
    Vec2 centre = tileCentre(impact->cast.at);
    int area = minInt(ability->area, MAX_SPRAY_RADIUS);
    showLight(stage, centre, 3.5 + 2 * area, fadeColour(ability->colour, 0.6), 0.45);
    showRing(stage, centre, 1.3 + 2.2 * ability->area, ability->colour);
    for (int y = -area; y <= area; y++) {
        for (int x = -area; x <= area; x++) {
            Point tile = addPoints(impact->cast.at, (Point){x, y});
            if (isInArea(&stage->shown, ability, impact->cast.at, tile) &&
                !isOpaque(&stage->shown, tile)) {
                sprayTile(stage, impact, tile, 12 / (1 + 2 * area) + 1);
            }
        }
    }
    addParticle(&stage->particles,
                (Particle){PARTICLE_EMBLEM, ability->emblem, ability->colour, centre,
                           .height = SPELL_HEIGHT, .size = 1.1 + 0.45 * area, .life = 0.4});
}
