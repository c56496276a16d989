#include "stage/core/visual_effects.h"

#include "stage/core/actors.h"

double particleSpeed(const Stage *stage)
{
    return stage->speed / sqrt(stage->camera.speed);
}

double cosmeticRandom(Stage *stage, double low, double high)
{
    return lerp(low, high, randomFraction(&stage->particles.random));
}

void burstParticles(Stage *stage, const char *sprite, Colour colour, Vec2 at, int count,
                    double speed)
{
    for (int i = 0; i < count; i++) {
        Particle particle = {PARTICLE_DRIFTING, sprite, colour, .at = at, .height = SPELL_HEIGHT};
        Vec2 way = unitVec(cosmeticRandom(stage, 0, 360));
        particle.velocity = scaleVec(way, cosmeticRandom(stage, 0.4, 1.6) * speed * TILE_SIZE);
        particle.rise = cosmeticRandom(stage, 0, 45);
        particle.size = cosmeticRandom(stage, 0.22, 0.48);
        particle.life = cosmeticRandom(stage, 0.35, 0.8);
        addParticle(&stage->particles, particle);
    }
}

void throwParticles(Stage *stage, const char *sprite, Colour colour, Vec2 at, int count,
                    double size)
{
    for (int i = 0; i < count && !stage->camera.settings.options.reducedMotion; i++) {
        Particle piece = {PARTICLE_THROWN, sprite, colour, .at = at, .height = 2 * SPELL_HEIGHT};
        Vec2 way = unitVec(cosmeticRandom(stage, 0, 360));
        piece.velocity = scaleVec(way, cosmeticRandom(stage, 0.5, 1.6 + 0.1 * count) * TILE_SIZE);
        piece.rise = cosmeticRandom(stage, 160, 360);
        piece.size = size * cosmeticRandom(stage, 0.6, 1.2);
        piece.curl = cosmeticRandom(stage, -600, 600);
        piece.life = cosmeticRandom(stage, 1, 1.5);
        addParticle(&stage->particles, piece);
    }
}

void showTrail(Stage *stage, const char *sprite, Colour colour, Vec2 from, Vec2 to)
{
    int count = minInt(16, (int)(4 * vecDistance(from, to) / TILE_SIZE));
    for (int i = 0; i < count; i++) {
        Vec2 at = lerpVec(from, to, (i + 0.5) / count);
        addParticle(&stage->particles,
                    (Particle){PARTICLE_DRIFTING, sprite, colour, at,
                               .height = SPELL_HEIGHT + cosmeticRandom(stage, -5, 5), .size = 0.3,
                               .life = 0.4});
    }
}

void showLight(Stage *stage, Vec2 at, double size, Colour colour, double seconds)
{
    addParticle(&stage->particles, (Particle){PARTICLE_LIGHT, styleOf(stage)->shapes.glow, colour,
                                              .at = at, .size = size, .life = seconds});
}

void showRing(Stage *stage, Vec2 at, double size, Colour colour)
{
    addParticle(&stage->particles, (Particle){PARTICLE_RING, styleOf(stage)->shapes.ring, colour,
                                              .at = at, .size = fmin(size, 9), .life = 0.5});
}

void showAlert(Stage *stage, Vec2 at)
{
    addParticle(&stage->particles, (Particle){PARTICLE_DRIFTING, styleOf(stage)->icons.alert,
                                              paletteOf(stage->engine)->warning, .at = at,
                                              .height = 58, .rise = 10, .size = 0.6, .life = 1.2});
}

void floatTextAt(Stage *stage, Vec2 at, const char *text, Colour colour)
{
    addFloatingText(&stage->particles, (FloatingText){formatLine("%s", text), colour, .at = at});
}

void floatText(Stage *stage, EntityId over, const char *text, Colour colour)
{
    floatTextAt(stage, placeOf(stage, over), text, colour);
}

Particle afterimageOf(Stage *stage, EntityId id, Pose pose, double seconds)
{
    const EntityType *type = shownAs(stage, id);
    const Actor *actor = actorOf(stage, id);
    return (Particle){PARTICLE_AFTERIMAGE, themedSprite(stage->scenario->theme, type->sprite),
                      type->tint,          actor->at,
                      actor->facing,       .size = sizeOf(type),
                      .life = seconds,     .pose = pose};
}

void leaveAfterimage(Stage *stage, EntityId id, Pose pose, double seconds)
{
    addParticle(&stage->particles, afterimageOf(stage, id, pose, seconds));
}

void showFall(Stage *stage, EntityId id, double seconds)
{
    Particle figure = afterimageOf(stage, id, POSE_HURT, seconds);
    figure.falls = true;
    addParticle(&stage->particles, figure);
}

void emitStatusParticles(Stage *stage, EntityId id)
{
    const int every = 9;
    AttachmentList attachments = attachmentsOf(&stage->shown, id);
    for (int i = 0; i < attachments.count && (stage->ticks + id) % every == 0; i++) {
        const Status *status = attachments.items[i].status;
        if (status->particle) {
            Vec2 at = addVec(actorOf(stage, id)->at,
                             scaleVec(unitVec(cosmeticRandom(stage, 0, 360)), TILE_SIZE * 0.28));
            addParticle(&stage->particles,
                        (Particle){PARTICLE_DRIFTING, status->particle, status->colour, .at = at,
                                   .rise = 42, .size = 0.3, .life = 0.8});
        }
    }
}

void playSoundAt(Stage *stage, const char *sound, Vec2 world)
{
    if (!stage->backdrop || stage->isHighlight) {
        View view = cameraView(&stage->camera);
        playSound(&stage->engine->audio, sound,
                  2 * worldToScreen(&view, world).x / view.size.x - 1);
    }
}
