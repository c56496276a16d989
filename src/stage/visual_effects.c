#include "stage/visual_effects.h"

#include "stage/figures.h"

enum { MAX_MOTES = 600, MAX_FLOATERS = 40, FLOATER_RISE = 34, FLOATER_SPACING = 22 };

#define FLOATER_SECONDS 1.3

void initEffects(Effects *effects, uint64_t seed)
{
    *effects = (Effects){.random = seedRandom(seed, STREAM_LOOKS)};
    ARRAY_RESERVE(&effects->motes, MAX_MOTES);
    ARRAY_RESERVE(&effects->floaters, MAX_FLOATERS);
}

void clearEffects(Effects *effects)
{
    effects->motes.count = effects->floaters.count = 0;
}

void freeEffects(Effects *effects)
{
    ARRAY_FREE(&effects->motes);
    ARRAY_FREE(&effects->floaters);
}

void addMote(Effects *effects, Mote mote)
{
    if (effects->motes.count < MAX_MOTES && mote.sprite && mote.life > 0) {
        ARRAY_PUSH(&effects->motes, mote);
    }
}

static double floaterHeight(const Floater *floater)
{
    double left = 1 - floater->age / FLOATER_SECONDS;
    return floater->height + FLOATER_RISE * (1 - left * left * left);
}

void addFloater(Effects *effects, Floater floater)
{
    for (int i = 0; i < effects->floaters.count; i++) {
        Floater *older = &effects->floaters.items[i];
        bool isWide = strlen(floater.text.text) > 4; /* a word reaches over the next tile */
        double reach = isWide ? TILE_SIZE * 1.2 : 1;
        if (older->at.y == floater.at.y && fabs(older->at.x - floater.at.x) < reach) {
            older->height += FLOATER_SPACING;
        }
    }
    if (effects->floaters.count < MAX_FLOATERS) {
        ARRAY_PUSH(&effects->floaters, floater);
    }
}

void doEffects(Effects *effects, double seconds)
{
    int kept = 0;
    for (int i = 0; i < effects->motes.count; i++) {
        Mote mote = effects->motes.items[i];
        mote.age += seconds;
        if (mote.kind == MOTE_PARTICLE) {
            mote.at = addVec(mote.at, scaleVec(mote.velocity, seconds));
            mote.velocity =
                scaleVec(turnVec(mote.velocity, unitVec(mote.curl * seconds)), exp(-4 * seconds));
            mote.height += mote.rise * seconds;
        }
        if (mote.age < mote.life) {
            effects->motes.items[kept++] = mote;
        }
    }
    effects->motes.count = kept;

    kept = 0;
    for (int i = 0; i < effects->floaters.count; i++) {
        effects->floaters.items[i].age += seconds;
        if (effects->floaters.items[i].age < FLOATER_SECONDS) {
            effects->floaters.items[kept++] = effects->floaters.items[i];
        }
    }
    effects->floaters.count = kept;
}

static Rect moteBox(const Mote *mote, const Image *image, const View *view, double growth)
{
    Vec2 at = worldToScreen(view, mote->at);
    at.y -= mote->height * view->scale;
    double width = mote->size * growth * TILE_SIZE * view->scale;
    return rectAround(at, width, width * image->size.y / image->size.x);
}

void drawLightMotes(const Effects *effects, Engine *engine, const View *view)
{
    for (int i = 0; i < effects->motes.count; i++) {
        const Mote *mote = &effects->motes.items[i];
        if (mote->kind == MOTE_LIGHT) {
            const Image *image = imageOf(&engine->art, mote->sprite);
            drawImage(&engine->canvas, image, moteBox(mote, image, view, 1),
                      fadeColour(mote->colour, 1 - mote->age / mote->life), BLEND_ADD);
        }
    }
}

static void drawEmblem(const Mote *mote, const Image *image, Canvas *canvas, const View *view)
{
    double time = mote->age / mote->life;
    Rect box = moteBox(mote, image, view, 1 + 0.5 * time - 0.6 * exp(-9 * time) * cos(14 * time));
    double opacity = fmin(1, 1.3 * (1 - time)); /* soon thin, to let the flinch show */
    /* Its own light is under it, so it needs a shadow to stand out. */
    drawImage(canvas, image, (Rect){box.x, box.y + box.h / 24, box.w, box.h},
              fadeColour(BLACK, 0.55 * opacity * opacity), BLEND_NORMAL);
    drawImage(canvas, image, box,
              fadeColour(mixColours(WHITE, mote->colour, fmin(1, 4 * time)), opacity),
              BLEND_NORMAL);
    drawImage(canvas, image, box, fadeColour(mote->colour, 0.5 * opacity), BLEND_ADD);
}

static void drawMissile(const Mote *mote, const Image *image, Canvas *canvas, const View *view)
{
    Vec2 heading = addVec(turnVec(mote->velocity, view->turn), (Vec2){0, -mote->rise});
    Vec2 turn = scaleVec(heading, 1 / fmax(1e-9, vecLength(heading)));
    double opacity = 1 - mote->age / mote->life;
    /* Sized by its height, so that a ball is no fatter than a dart. */
    Rect box = moteBox(mote, image, view, image->size.x / image->size.y);
    if (turn.x < 0) { /* or it would fly upside down */
        box = (Rect){box.x, box.y + box.h, box.w, -box.h};
    }
    drawTurned(canvas, image, box, turn, fadeColour(mote->colour, opacity), BLEND_NORMAL);
    drawTurned(canvas, image, box, turn, fadeColour(WHITE, 0.25 * opacity), BLEND_ADD);
}

static void drawMote(const Mote *mote, Engine *engine, const View *view)
{
    Canvas *canvas = &engine->canvas;
    const Sheet *sheet = sheetOf(&engine->art, mote->sprite);
    const Image *image = sheet->frames;
    double time = mote->age / mote->life;
    switch (mote->kind) {
    case MOTE_PARTICLE:
        drawImage(canvas, image, moteBox(mote, image, view, 1 - 0.5 * time),
                  fadeColour(mote->colour, 2 - 2 * time), BLEND_NORMAL);
        break;
    case MOTE_RING:
        drawImage(canvas, image, moteBox(mote, image, view, 1 - 0.8 * pow(1 - time, 3)),
                  fadeColour(mote->colour, 1 - time), BLEND_ADD);
        break;
    case MOTE_EMBLEM:
        drawEmblem(mote, image, canvas, view);
        break;
    case MOTE_MISSILE:
        drawMissile(mote, image, canvas, view);
        break;
    case MOTE_AFTERIMAGE:
        drawStanding(canvas, view, sheet,
                     poseFrame(sheet, mote->pose, mote->pose == POSE_IDLE ? 0 : time), mote->at,
                     turnVec(mote->velocity, view->turn).x < 0,
                     fadeColour(mote->colour, mote->pose == POSE_IDLE ? 1 - time : 3 - 3 * time),
                     BLEND_NORMAL);
        break;
    case MOTE_LIGHT:
        break;
    }
}

void drawMotes(const Effects *effects, Engine *engine, const View *view)
{
    for (int i = 0; i < effects->motes.count; i++) {
        drawMote(&effects->motes.items[i], engine, view);
    }
}

void drawFloaters(const Effects *effects, Engine *engine, const View *view)
{
    engine->canvas.scale = engine->pointScale;
    for (int i = 0; i < effects->floaters.count; i++) {
        const Floater *floater = &effects->floaters.items[i];
        Vec2 at = worldToScreen(view, floater->at);
        at.y -= 0.7 * TILE_SIZE * view->scale;
        at = scaleVec(at, 1 / engine->pointScale);
        at.y -= floaterHeight(floater);
        bool isNumber =
            strlen(floater->text.text) <= 6 && strpbrk(floater->text.text, "0123456789");
        TextStyle style = {FONT_BOLD, isNumber ? 26 : 17,
                           fadeColour(floater->colour, 4 - 4 * floater->age / FLOATER_SECONDS)};
        drawOutlinedText(&engine->fonts, style, at, floater->text.text);
    }
    engine->canvas.scale = 1;
}
