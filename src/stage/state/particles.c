#include "stage/state/particles.h"

enum { MAX_PARTICLES = 600, MAX_FLOATING_TEXTS = 40, FLOATING_TEXT_SPACING = 22 };

/* In world pixels and seconds; and the share of its speed that a bounce leaves. */
#define GRAVITY 900
#define BOUNCE 0.45

void initParticles(Particles *particles, uint64_t seed)
{
    *particles = (Particles){.random = seedRandom(seed, STREAM_COSMETIC)};
    ARRAY_RESERVE(&particles->sprites, MAX_PARTICLES);
    ARRAY_RESERVE(&particles->texts, MAX_FLOATING_TEXTS);
}

void clearParticles(Particles *particles)
{
    particles->sprites.count = particles->texts.count = 0;
}

void freeParticles(Particles *particles)
{
    ARRAY_FREE(&particles->sprites);
    ARRAY_FREE(&particles->texts);
}

void addParticle(Particles *particles, Particle particle)
{
    /* There is one dying figure at a time, and it must not be crowded out. */
    bool fits = particles->sprites.count < MAX_PARTICLES || particle.kind == PARTICLE_DYING;
    if (fits && particle.sprite && particle.life > 0) {
        ARRAY_PUSH(&particles->sprites, particle);
    }
}

void addFloatingText(Particles *particles, FloatingText floating)
{
    for (int i = particles->texts.count - 1; i >= 0 && floating.size > 0; i--) {
        if (particles->texts.items[i].size > 0) {
            ARRAY_REMOVE(&particles->texts, i, 1);
        }
    }
    for (int i = 0; i < particles->texts.count; i++) {
        FloatingText *older = &particles->texts.items[i];
        bool isWide = strlen(floating.text.text) > 4; /* a word reaches over the next tile */
        double reach = isWide ? TILE_SIZE * 1.2 : 1;
        if (floating.size == 0 && older->at.y == floating.at.y &&
            fabs(older->at.x - floating.at.x) < reach) {
            older->height += FLOATING_TEXT_SPACING;
        }
    }
    if (particles->texts.count < MAX_FLOATING_TEXTS) {
        ARRAY_PUSH(&particles->texts, floating);
    }
}

static bool isOfScene(const Particle *particle)
{
    return particle->kind == PARTICLE_DYING || particle->kind == PARTICLE_RAY;
}

void ageSceneParticles(Particles *particles, double seconds)
{
    for (int i = particles->sprites.count - 1; i >= 0; i--) {
        Particle *particle = &particles->sprites.items[i];
        particle->age += isOfScene(particle) ? seconds : 0;
        if (particle->age >= particle->life) {
            ARRAY_REMOVE(&particles->sprites, i, 1);
        }
    }
}

static void moveThrown(Particle *particle, double seconds)
{
    particle->at = addVec(particle->at, scaleVec(particle->velocity, seconds));
    particle->rise -= GRAVITY * seconds;
    particle->height += particle->rise * seconds;
    if (particle->height < 0) {
        particle->height = 0;
        particle->rise *= -BOUNCE;
        particle->velocity = scaleVec(particle->velocity, BOUNCE);
    }
}

void doParticles(Particles *particles, double seconds)
{
    int kept = 0;
    for (int i = 0; i < particles->sprites.count; i++) {
        Particle particle = particles->sprites.items[i];
        particle.age += isOfScene(&particle) ? 0 : seconds;
        if (particle.kind == PARTICLE_THROWN) {
            moveThrown(&particle, seconds);
        }
        if (particle.kind == PARTICLE_DRIFTING) {
            particle.at = addVec(particle.at, scaleVec(particle.velocity, seconds));
            particle.velocity =
                scaleVec(rotateVecBy(particle.velocity, unitVec(particle.curl * seconds)),
                         exp(-4 * seconds));
            particle.height += particle.rise * seconds;
        }
        if (particle.age < particle.life) {
            particles->sprites.items[kept++] = particle;
        }
    }
    particles->sprites.count = kept;

    kept = 0;
    for (int i = 0; i < particles->texts.count; i++) {
        particles->texts.items[i].age += seconds;
        if (particles->texts.items[i].age < FLOATING_TEXT_SECONDS) {
            particles->texts.items[kept++] = particles->texts.items[i];
        }
    }
    particles->texts.count = kept;
}
