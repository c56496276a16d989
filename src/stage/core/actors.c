#include "stage/core/actors.h"

#include <assert.h>

#include "stage/core/visual_effects.h"

#define APPEAR_SECONDS 0.22
#define FLASH_SECONDS 0.25
#define SPRING_SECONDS 0.09

void resetActors(Stage *stage)
{
    stage->actors.count = 0;
    for (EntityId id = 0; id < stage->shown.entities.count; id++) {
        ARRAY_PUSH(&stage->actors, newActor(entityOf(&stage->shown, id), 1));
    }
}

Actor *actorOf(Stage *stage, EntityId id)
{
    assert(id >= 0 && id < stage->actors.count);
    return &stage->actors.items[id];
}

void stopInterpolation(Actors *actors)
{
    for (int i = 0; i < actors->count; i++) {
        actors->items[i].previous = actors->items[i].at;
    }
}

void doActors(Stage *stage)
{
    double seconds = TICK_SECONDS * stage->speed;
    assert(stage->actors.count == stage->shown.entities.count);
    stopInterpolation(&stage->actors);
    for (EntityId id = 0; id < stage->actors.count; id++) {
        Actor *actor = actorOf(stage, id);
        const Entity *entity = entityOf(&stage->shown, id);
        actor->poseElapsed += seconds;
        actor->pose = actor->poseElapsed < actor->poseSeconds ? actor->pose : POSE_IDLE;
        actor->opacity =
            shownAs(stage, id) ? approach(actor->opacity, 1, seconds / APPEAR_SECONDS) : 0;
        actor->offset = scaleVec(
            actor->offset, vecLength(actor->offset) > 0.1 ? exp(-seconds / SPRING_SECONDS) : 0);
        actor->flash = approach(actor->flash, 0, seconds / FLASH_SECONDS);
        actor->health = actor->flash > 0 ? actor->health
                                         : approach(actor->health, entity->hp,
                                                    seconds * statOf(entity, STAT_HP));
        if (actor->opacity > 0 && isUnit(entity)) {
            emitStatusParticles(stage, id);
        }
    }
}

void addMissingActors(Stage *stage)
{
    while (stage->actors.count < stage->shown.entities.count) {
        Actor actor = newActor(entityOf(&stage->shown, stage->actors.count), 0);
        ARRAY_PUSH(&stage->actors, actor);
    }
}

void fadeInActor(Stage *stage, EntityId id)
{
    *actorOf(stage, id) = newActor(entityOf(&stage->shown, id), 0);
}

void putOnTile(Stage *stage, EntityId id)
{
    Actor *actor = actorOf(stage, id);
    actor->at = actor->previous = placeOf(stage, id);
}

void setPose(Stage *stage, EntityId id, Pose pose, double seconds)
{
    Actor *actor = actorOf(stage, id);
    actor->poseElapsed = pose == POSE_WALK && actor->pose == POSE_WALK ? actor->poseElapsed : 0;
    actor->poseSeconds = actor->poseElapsed + seconds;
    actor->pose = seconds > 0 ? pose : POSE_IDLE;
}

void faceTowards(Stage *stage, EntityId id, Vec2 place)
{
    Vec2 way = subtractVec(place, placeOf(stage, id));
    View view = cameraView(&stage->camera);
    /* When it moves straight up or down the screen, it keeps its facing. */
    if (fabs(rotateVecBy(way, view.turn).x) > 1) {
        actorOf(stage, id)->facing = way;
    }
}

void nudgeActor(Stage *stage, EntityId id, Vec2 way, double tiles)
{
    if (vecLength(way) > 1 && !stage->camera.settings.options.reducedMotion) {
        actorOf(stage, id)->offset = scaleVec(way, tiles * TILE_SIZE / vecLength(way));
    }
}

void playVoiceOnce(Stage *stage, EntityId id)
{
    Actor *actor = actorOf(stage, id);
    if (!actor->voicePlayed) {
        actor->voicePlayed = true;
        playSoundAt(stage, entityOf(&stage->shown, id)->type->voice, actor->at);
    }
}
