#include "stage/playback/death_scenes.h"

#include "stage/core/ground_marks.h"
#include "stage/core/visual_effects.h"
#include "stage/playback/close_ups.h"
#include "stage/playback/spell_visuals.h"

void beginDeathScene(Stage *stage, const Event *death)
{
    const EntityType *type = shownAs(stage, death->entity);
    const DeathScene *script = type->deathScene;
    Vec2 place = placeOf(stage, death->entity);
    stage->playback.scene = (ScenePlayback){script, place, sizeOf(type), 0};
    stage->playback.showedAny = true;

    Particle figure = afterimageOf(stage, death->entity, POSE_HURT, script->seconds);
    figure.kind = PARTICLE_DYING;
    figure.motion = isMotionReduced(stage) ? MOTION_STILL : script->motion;
    figure.dissolvesAt = fmin(script->dissolvesAt, script->seconds);
    addParticle(&stage->particles, figure);
    closeInOn(stage, place, script->zoom);
}

/* The first points straight up, and they go round clockwise. */
static void showRay(Stage *stage, const SceneBeat *beat, int number, double height)
{
    const ScenePlayback *scene = &stage->playback.scene;
    addParticle(&stage->particles,
                (Particle){PARTICLE_RAY, styleOf(stage)->shapes.ray, beat->colour, scene->place,
                           unitVec(360.0 * number / beat->times - 90), height, .size = beat->ray,
                           .life = scene->script->dissolvesAt + 0.15 - scene->elapsed});
}

static void playBeat(Stage *stage, const SceneBeat *beat, int number)
{
    const ScenePlayback *scene = &stage->playback.scene;
    double height = SPELL_HEIGHT * scene->size;
    playSoundAt(stage, beat->sound, scene->place);
    startShake(&stage->camera.shake, &stage->camera.settings, beat->shake);
    if (beat->thrown) {
        throwParticles(stage, beat->particle, beat->colour, scene->place, beat->count, beat->size);
    } else {
        sprayParticles(stage, &(Sprayed){beat->spray, beat->particle, beat->colour, scene->place,
                                         .count = beat->count, .size = beat->size,
                                         .reach = 0.6 + scene->size});
    }
    if (isMotionReduced(stage)) {
        return; /* the rest flashes or sweeps across the screen */
    }
    addParticle(&stage->particles,
                (Particle){PARTICLE_EMBLEM, beat->emblem, beat->colour, scene->place,
                           .height = height, .size = beat->emblemSize, .life = 0.55});
    if (beat->ring > 0) {
        showRing(stage, scene->place, beat->ring, beat->colour);
    }
    if (beat->light > 0) {
        showLight(stage, scene->place, beat->light, fadeColour(beat->colour, 0.5), 0.5);
    }
    if (beat->ray > 0) {
        showRay(stage, beat, number, height);
    }
}

static void playBeatsUntil(Stage *stage, double until)
{
    const ScenePlayback *scene = &stage->playback.scene;
    for (int i = 0; i < scene->script->beats.count; i++) {
        const SceneBeat *beat = &scene->script->beats.items[i];
        for (int number = 0; number < beat->times; number++) {
            double at = beat->at + number * beat->every;
            if (at >= scene->elapsed && at < until) {
                playBeat(stage, beat, number);
            }
        }
    }
}

double continueDeathScene(Stage *stage, double time)
{
    ScenePlayback *scene = &stage->playback.scene;
    double left = scene->script->seconds - scene->elapsed;
    if (skipsExtras(&stage->playback)) {
        left = 0;
    } else {
        playBeatsUntil(stage, scene->elapsed + fmin(time, left));
    }
    ageSceneParticles(&stage->particles, time < left ? time : INFINITY);
    scene->elapsed += time;
    if (time >= left) {
        leaveSceneMark(stage, scene->script, scene->place);
        scene->script = NULL;
    }
    return time - left;
}
