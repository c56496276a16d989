/* Draws the particles and the floating text of state/particles.h. */
#include "engine/engine.h"
#include "stage/draw/figures.h"
#include "stage/draw/overlays.h"

enum { FLOATING_TEXT_RISE = 34 }; /* points */

/* Lights and rings are large, and a boss's death in close-up piles up dozens of them. In the
 * software renderer, each kind may cover this share of the window in all. The oldest, which are the
 * faintest, are left out. */
#define MOST_COVERAGE 0.5

static double floatingTextHeight(const FloatingText *floating)
{
    double left = 1 - floating->age / FLOATING_TEXT_SECONDS;
    return floating->height + FLOATING_TEXT_RISE * (1 - left * left * left);
}

static Rect particleBox(const Particle *particle, const Image *image, const View *view,
                        double growth)
{
    Vec2 at = worldToScreen(view, particle->at);
    at.y -= particle->height * view->scale;
    double width = particle->size * growth * TILE_SIZE * view->scale;
    return rectAround(at, width, width * image->size.y / image->size.x);
}

/* The index of the oldest particle of that kind that is drawn. The newest always is. */
static int firstToDraw(const Particles *particles, ParticleKind kind, const Canvas *canvas,
                       const View *view)
{
    double room = canvas->isSoftware ? MOST_COVERAGE * view->size.x * view->size.y : INFINITY;
    int first = particles->sprites.count;
    while (first > 0 && room > 0) {
        const Particle *particle = &particles->sprites.items[--first];
        double width = particle->kind == kind ? particle->size * TILE_SIZE * view->scale : 0;
        room -= width * width;
    }
    return first;
}

void drawLightParticles(const Particles *particles, Engine *engine, const View *view)
{
    for (int i = firstToDraw(particles, PARTICLE_LIGHT, &engine->canvas, view);
         i < particles->sprites.count; i++) {
        const Particle *particle = &particles->sprites.items[i];
        if (particle->kind == PARTICLE_LIGHT) {
            const Image *image = imageOf(&engine->art, particle->sprite);
            drawImage(&engine->canvas, image, particleBox(particle, image, view, 1),
                      fadeColour(particle->colour, 1 - particle->age / particle->life), BLEND_ADD);
        }
    }
}

static void drawEmblem(const Particle *particle, const Image *image, Canvas *canvas,
                       const View *view)
{
    double time = particle->age / particle->life;
    Rect box =
        particleBox(particle, image, view, 1 + 0.5 * time - 0.6 * exp(-9 * time) * cos(14 * time));
    double opacity = fmin(1, 1.3 * (1 - time)); /* fades early, to show the unit behind it */
    /* It is drawn over its own light, so it needs a shadow to stand out. */
    drawImage(canvas, image, (Rect){box.x, box.y + box.h / 24, box.w, box.h},
              fadeColour(BLACK, 0.55 * opacity * opacity), BLEND_NORMAL);
    drawImage(canvas, image, box,
              fadeColour(mixColours(WHITE, particle->colour, fmin(1, 4 * time)), opacity),
              BLEND_NORMAL);
    drawImage(canvas, image, box, fadeColour(particle->colour, 0.5 * opacity), BLEND_ADD);
}

static void drawMissile(const Particle *particle, const Image *image, Canvas *canvas,
                        const View *view)
{
    Vec2 heading = addVec(rotateVecBy(particle->velocity, view->turn), (Vec2){0, -particle->rise});
    Vec2 turn = scaleVec(heading, 1 / fmax(1e-9, vecLength(heading)));
    double opacity = 1 - particle->age / particle->life;
    /* Sized by its height, so that a ball is no fatter than a dart. */
    Rect box = particleBox(particle, image, view, image->size.x / image->size.y);
    if (turn.x < 0) { /* or it would fly upside down */
        box = (Rect){box.x, box.y + box.h, box.w, -box.h};
    }
    drawRotated(canvas, image, box, turn, fadeColour(particle->colour, opacity), BLEND_NORMAL);
    drawRotated(canvas, image, box, turn, fadeColour(WHITE, 0.25 * opacity), BLEND_ADD);
}

static void drawAfterimage(const Particle *particle, const Sheet *sheet, Canvas *canvas,
                           const View *view)
{
    double time = particle->age / particle->life;
    bool still = particle->pose == POSE_IDLE;
    const Image *frame = poseFrame(sheet, particle->pose, still ? 0 : time);
    Colour colour =
        fadeColour(particle->colour, still && !particle->falls ? 1 - time : 3 - 3 * time);
    double size = fmax(1, particle->size);
    if (particle->falls) {
        double scale = (1 - time) * enlargementOf(sheet, size) * TILE_SIZE * view->scale;
        drawRotated(canvas, frame,
                    rectAround(worldToScreen(view, particle->at), sheet->size.x * scale,
                               sheet->size.y * scale),
                    unitVec(120 * time), colour, BLEND_NORMAL);
    } else {
        drawUpright(canvas, view, sheet, frame, particle->at, size,
                    rotateVecBy(particle->velocity, view->turn).x < 0, colour, BLEND_NORMAL);
    }
}

/* How a dying figure differs from one that stands. */
typedef struct Posture {
    Vec2 offset;  /* on screen, in tiles */
    Vec2 stretch; /* a negative width mirrors it */
    double tilt;  /* degrees */
    double glow;
    double frame; /* how far through its hurt row it is */
} Posture;

/* `time` runs from 0 to 1, until it dissolves. */
static Posture postureOf(DeathMotion motion, double time, double seconds)
{
    double tremor = time * sin(70 * seconds);
    double writhing = fmod(1.5 * seconds, 0.5);
    switch (motion) {
    case MOTION_SHUDDER:
        return (Posture){{0.07 * tremor, -0.15 * time},
                         {1 + 0.3 * time * time, 1 + 0.3 * time * time},
                         .glow = time * time,
                         .frame = writhing};
    case MOTION_RISE:
        return (Posture){{0.04 * tremor, -0.6 * smoothStep(time)},
                         {1, 1 + 0.08 * time},
                         .glow = time * time * time,
                         .frame = writhing};
    case MOTION_SWAY:
        return (Posture){{0, 0.1 * time},
                         {1, 1 + 0.14 * sin(2 * PI * time)},
                         14 * sin(3 * PI * time) - 75 * smoothStep(clamp(4 * time - 2.6, 0, 1)),
                         .frame = time < 0.45 ? 0.3 : 0};
    case MOTION_SPIN: {
        double size = 1 - 0.6 * time * time * time;
        double turn = cos(12 * PI * time * time);
        return (Posture){{0.15 * time * sin(14 * seconds), -0.7 * time * time},
                         {size * copysign(0.4 + 0.6 * fabs(turn), turn), size},
                         .glow = 0.5 * time,
                         .frame = 0.3};
    }
    default:
        return (Posture){.stretch = {1, 1}};
    }
}

static void drawDying(const Particle *particle, const Sheet *sheet, Canvas *canvas,
                      const View *view)
{
    double end = particle->dissolvesAt;
    bool dissolves = particle->age >= end;
    double after = dissolves ? (particle->age - end) / (particle->life - end) : 0;
    Posture posture =
        postureOf(particle->motion, dissolves ? 1 : particle->age / end, fmin(particle->age, end));
    const Image *frame = dissolves ? poseFrame(sheet, POSE_DEATH, fmin(0.99, 0.25 + after))
                                   : poseFrame(sheet, POSE_HURT, posture.frame);
    double tile = TILE_SIZE * view->scale;
    Vec2 size = scaleVec(sheet->size, tile * enlargementOf(sheet, particle->size));
    Vec2 centre =
        addVec(worldToScreen(view, particle->at), scaleVec(posture.offset, tile * (1 - after)));
    centre.y += (particle->size * tile - size.y) / 2;
    double mirror = rotateVecBy(particle->velocity, view->turn).x < 0 ? -1 : 1;
    Rect box = rectAround(centre, mirror * size.x * lerp(posture.stretch.x, 1, after),
                          size.y * lerp(posture.stretch.y, 1, after));
    Vec2 turn = unitVec(mirror * posture.tilt * fmax(0, 1 - 2 * after));
    drawRotated(canvas, frame, box, turn, fadeColour(particle->colour, 5 - 5 * after),
                BLEND_NORMAL);
    for (int i = 0; i < 2 && posture.glow > 0; i++) {
        drawRotated(canvas, frame, box, turn, fadeColour(WHITE, posture.glow * (1 - 3 * after)),
                    BLEND_ADD);
    }
}

static void drawRay(const Particle *particle, const Image *image, Canvas *canvas, const View *view)
{
    double growth = 2 * (1 - exp(-12 * particle->age));
    drawRotated(canvas, image, particleBox(particle, image, view, growth),
                rotateVec(particle->velocity, 6 * particle->age),
                fadeColour(particle->colour, fmin(0.8, 6 * (particle->life - particle->age))),
                BLEND_ADD);
}

static void drawParticle(const Particle *particle, Engine *engine, const View *view)
{
    Canvas *canvas = &engine->canvas;
    const Sheet *sheet = sheetOf(&engine->art, particle->sprite);
    const Image *image = sheet->frames;
    double time = particle->age / particle->life;
    switch (particle->kind) {
    case PARTICLE_DRIFTING:
        drawImage(canvas, image, particleBox(particle, image, view, 1 - 0.5 * time),
                  fadeColour(particle->colour, 2 - 2 * time), BLEND_NORMAL);
        break;
    case PARTICLE_RING:
        drawImage(canvas, image, particleBox(particle, image, view, 1 - 0.8 * pow(1 - time, 3)),
                  fadeColour(particle->colour, 1 - time), BLEND_ADD);
        break;
    case PARTICLE_EMBLEM:
        drawEmblem(particle, image, canvas, view);
        break;
    case PARTICLE_MISSILE:
        drawMissile(particle, image, canvas, view);
        break;
    case PARTICLE_AFTERIMAGE:
        drawAfterimage(particle, sheet, canvas, view);
        break;
    case PARTICLE_FLASH:
        drawImage(canvas, image, particleBox(particle, image, view, 1 - 0.5 * time),
                  fadeColour(particle->colour, 0.55 * (1 - time)), BLEND_ADD);
        break;
    case PARTICLE_THROWN:
        drawRotated(canvas, image, particleBox(particle, image, view, 1),
                    unitVec(particle->curl * time * (2 - time)),
                    fadeColour(particle->colour, 4 - 4 * time), BLEND_NORMAL);
        break;
    case PARTICLE_DYING:
        drawDying(particle, sheet, canvas, view);
        break;
    case PARTICLE_RAY:
        drawRay(particle, image, canvas, view);
        break;
    case PARTICLE_LIGHT:
        break;
    }
}

void drawParticles(const Particles *particles, Engine *engine, const View *view)
{
    int firstRing = firstToDraw(particles, PARTICLE_RING, &engine->canvas, view);
    for (int i = 0; i < particles->sprites.count; i++) {
        if (i >= firstRing || particles->sprites.items[i].kind != PARTICLE_RING) {
            drawParticle(&particles->sprites.items[i], engine, view);
        }
    }
}

void drawFloatingTexts(const Particles *particles, Engine *engine, const View *view)
{
    engine->canvas.scale = engine->pointScale;
    for (int i = 0; i < particles->texts.count; i++) {
        const FloatingText *floating = &particles->texts.items[i];
        Vec2 at = worldToScreen(view, floating->at);
        bool isBelowTop = at.y >= 0;
        at.y -= 0.7 * TILE_SIZE * view->scale;
        at = scaleVec(at, 1 / engine->pointScale);
        at.y -= floatingTextHeight(floating);
        bool isNumber =
            strlen(floating->text.text) <= 6 && strpbrk(floating->text.text, "0123456789");
        TextStyle style = {
            FONT_BOLD,
            floating->size > 0 ? floating->size
            : isNumber         ? 26
                               : 17,
            fadeColour(floating->colour, 4 - 4 * floating->age / FLOATING_TEXT_SECONDS)};
        at.y = isBelowTop ? fmax(at.y, style.size) : at.y;
        drawOutlinedText(&engine->fonts, style, at, floating->text.text);
    }
    engine->canvas.scale = 1;
}
