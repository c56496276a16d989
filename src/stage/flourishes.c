#include "stage/flourishes.h"

#include "rules/aiming.h"

/* Spells fly at about chest height, in world pixels. */
enum { SPELL_HEIGHT = 10, WIDEST_SHOWER = 2 };

static double between(Stage *stage, double low, double high)
{
    return lerp(low, high, randomFraction(&stage->effects.random));
}

void burstParticles(Stage *stage, const char *sprite, Colour colour, Vec2 at, int count,
                    double speed)
{
    for (int i = 0; i < count; i++) {
        Mote mote = {MOTE_PARTICLE, sprite, colour, .at = at, .height = SPELL_HEIGHT};
        Vec2 way = unitVec(between(stage, 0, 360));
        mote.velocity = scaleVec(way, between(stage, 0.4, 1.6) * speed * TILE_SIZE);
        mote.rise = between(stage, 0, 45);
        mote.size = between(stage, 0.22, 0.48);
        mote.life = between(stage, 0.35, 0.8);
        addMote(&stage->effects, mote);
    }
}

static void showLight(Stage *stage, Vec2 at, double size, Colour colour, double seconds)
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
            (Mote){MOTE_PARTICLE, styleOf(stage)->icons.alert, paletteOf(stage->system)->warning,
                   .at = at, .height = 58, .rise = 10, .size = 0.6, .life = 1.2});
}

void floatText(Stage *stage, EntityId over, const char *text, Colour colour)
{
    addFloater(&stage->effects, (Floater){formatLine("%s", text), colour,
                                          .at = tileCentre(entityOf(&stage->shown, over)->at)});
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
                             scaleVec(unitVec(between(stage, 0, 360)), TILE_SIZE * 0.28));
            addMote(&stage->effects, (Mote){MOTE_PARTICLE, status->particle, status->colour,
                                            .at = at, .rise = 42, .size = 0.3, .life = 0.8});
        }
    }
}

void showRelease(Stage *stage, const Event *cast)
{
    showLight(stage, tileCentre(cast->from), 3, fadeColour(cast->ability->colour, 0.5), 0.35);
    burstParticles(stage, cast->ability->particle, cast->ability->colour, tileCentre(cast->from), 5,
                   1);
}

void showProjectile(Stage *stage, const Event *cast, double progress)
{
    const Ability *ability = cast->ability;
    Vec2 way = subtractVec(tileCentre(cast->at), tileCentre(cast->from));
    Vec2 at = addVec(tileCentre(cast->from), scaleVec(way, progress));
    if (vecLength(way) == 0 || progress >= 1) {
        return;
    }
    /* What is aimed at the ground is lobbed. */
    double lob = ability->targets & TARGET_TILE ? sin(PI * progress) * vecLength(way) / 7 : 0;
    double oneTick = TICK_SECONDS * sqrt(stage->speed) * 0.99;
    addMote(&stage->effects, (Mote){MOTE_MISSILE, ability->projectile, ability->colour, at,
                                    scaleVec(way, 1 / vecLength(way)), .height = SPELL_HEIGHT + lob,
                                    .size = ability->area > 0 ? 1.1 : 0.85, .life = oneTick});
    showLight(stage, at, 3.5, fadeColour(ability->colour, 0.55), oneTick);
    addMote(&stage->effects, (Mote){MOTE_PARTICLE, ability->particle, ability->colour, at,
                                    scaleVec(unitVec(between(stage, 0, 360)), 40),
                                    .height = SPELL_HEIGHT + lob, .size = 0.3, .life = 0.35});
}

void showImpact(Stage *stage, const Event *impact)
{
    const Ability *ability = impact->ability;
    Vec2 centre = tileCentre(impact->at);
    int area = minInt(ability->area, WIDEST_SHOWER);
    showLight(stage, centre, 3.5 + 2 * area, fadeColour(ability->colour, 0.75), 0.45);
    showRing(stage, centre, 1.3 + 2.2 * ability->area, ability->colour);
    for (int y = -area; y <= area; y++) {
        for (int x = -area; x <= area; x++) {
            Point tile = addPoints(impact->at, (Point){x, y});
            if (isInArea(&stage->shown, ability, impact->at, tile) &&
                !isOpaque(&stage->shown, tile)) {
                burstParticles(stage, ability->particle, ability->colour, tileCentre(tile),
                               area == 0 ? 14 : 6, 1.8);
            }
        }
    }
}
