#include "stage/flourishes.h"

double scatter(Stage *stage, double low, double high)
{
    return lerp(low, high, randomFraction(&stage->effects.random));
}

void burstParticles(Stage *stage, const char *sprite, Colour colour, Vec2 at, int count,
                    double speed)
{
    for (int i = 0; i < count; i++) {
        Mote mote = {MOTE_PARTICLE, sprite, colour, .at = at, .height = SPELL_HEIGHT};
        Vec2 way = unitVec(scatter(stage, 0, 360));
        mote.velocity = scaleVec(way, scatter(stage, 0.4, 1.6) * speed * TILE_SIZE);
        mote.rise = scatter(stage, 0, 45);
        mote.size = scatter(stage, 0.22, 0.48);
        mote.life = scatter(stage, 0.35, 0.8);
        addMote(&stage->effects, mote);
    }
}

void showLight(Stage *stage, Vec2 at, double size, Colour colour, double seconds)
{
    addMote(&stage->effects, (Mote){MOTE_LIGHT, styleOf(stage)->shapes.glow, colour, .at = at,
                                    .size = size, .life = seconds});
}

void showRing(Stage *stage, Vec2 at, double size, Colour colour)
{
    addMote(&stage->effects, (Mote){MOTE_RING, styleOf(stage)->shapes.ring, colour, .at = at,
                                    .size = fmin(size, 9), .life = 0.5});
}

void showAlert(Stage *stage, Vec2 at)
{
    addMote(&stage->effects,
            (Mote){MOTE_PARTICLE, styleOf(stage)->icons.alert, paletteOf(stage->engine)->warning,
                   .at = at, .height = 58, .rise = 10, .size = 0.6, .life = 1.2});
}

void floatText(Stage *stage, EntityId over, const char *text, Colour colour)
{
    addFloater(&stage->effects,
               (Floater){formatLine("%s", text), colour, .at = placeOf(stage, over)});
}

void leaveAfterimage(Stage *stage, EntityId id, Pose pose, double seconds)
{
    const EntityType *type = shownAs(stage, id);
    const Actor *actor = actorOf(stage, id);
    addMote(&stage->effects,
            (Mote){MOTE_AFTERIMAGE, themedSprite(stage->scenario->theme, type->sprite), type->tint,
                   actor->at, actor->facing, .life = seconds, .pose = pose});
}

void shedStatusParticles(Stage *stage, EntityId id)
{
    const int every = 9;
    for (int i = 0; i < MAX_STATUSES && (stage->ticks + id) % every == 0; i++) {
        const Status *status = entityOf(&stage->shown, id)->statuses[i].status;
        if (status && status->particle) {
            Vec2 at = addVec(actorOf(stage, id)->at,
                             scaleVec(unitVec(scatter(stage, 0, 360)), TILE_SIZE * 0.28));
            addMote(&stage->effects, (Mote){MOTE_PARTICLE, status->particle, status->colour,
                                            .at = at, .rise = 42, .size = 0.3, .life = 0.8});
        }
    }
}
