#include "stage/playback/close_ups.h"

#include "camera/bounds.h"
#include "stage/core/visual_effects.h"
#include "stage/playback/blows.h"

/* A hold is not quite still, so that sparks start to fly. */
#define HOLD_SPEED 0.1
/* A long chain goes back to the usual speed after this, over the last SPEED_UP_SECONDS. */
#define SLOW_SECONDS 2.0
#define SPEED_UP_SECONDS 0.4
/* A close-up has room for a boss's figure and a push of one tile, however small the free area. */
#define LEAST_TILES_SHOWN 4.5
/* How far a figure's middle is above that of its tile. */
#define FIGURE_RISE_TILES 0.4

double timeScaleOf(const Playback *playback, const Style *style)
{
    if (!isPlaying(playback) || skipsExtras(playback)) {
        return 1;
    }
    return playback->holdLeft > 0
               ? HOLD_SPEED
               : lerp(1, style->closeUp.speed, fmin(1, playback->slowLeft / SPEED_UP_SECONDS));
}

void countDownSlowTime(Stage *stage)
{
    Playback *playback = &stage->playback;
    double seconds = TICK_SECONDS * stage->camera.speed;
    playback->holdLeft = fmax(0, playback->holdLeft - seconds);
    playback->slowLeft = fmax(0, playback->slowLeft - seconds);
}

static void closeInOnFigure(Stage *stage, Vec2 place, double zoom)
{
    Camera *camera = &stage->camera;
    double side = LEAST_TILES_SHOWN * TILE_SIZE;
    Shot shot = fitShot(0, &camera->viewport, rectAround(place, side, side));
    shot.zoom = fmin(zoom, shot.zoom);
    shot.angle = camera->battle.angle;
    View view = makeView(shot, &camera->viewport);
    Vec2 middle = worldToScreen(&view, place);
    middle.y -= FIGURE_RISE_TILES * TILE_SIZE * shot.zoom * camera->viewport.density;
    closeIn(camera, &stage->closeUp, screenToWorld(&view, middle), shot.zoom);
}

void closeInIfDue(Stage *stage)
{
    Playback *playback = &stage->playback;
    Blow *blow = &playback->blow;
    if (blow->leadIn != playback->next || skipsExtras(playback) || isMotionReduced(stage)) {
        return;
    }
    blow->leadIn = -1;
    EntityId victim = playback->events.items[blow->bigDeath].entity;
    const EntityType *type = shownAs(stage, victim);
    if (type) {
        Vec2 place = placeAtEvent(stage, victim, blow->bigDeath);
        closeInOnFigure(stage, place,
                        type->deathScene ? type->deathScene->zoom : styleOf(stage)->closeUp.zoom);
        playSoundAt(stage, styleOf(stage)->sounds.slow, place);
        playback->closeUpEnd = blow->bigDeath + 1;
        playback->slowLeft = SLOW_SECONDS;
        playback->played = 0;
    }
}

void closeInOn(Stage *stage, Vec2 place, double zoom)
{
    Playback *playback = &stage->playback;
    closeInOnFigure(stage, place, zoom);
    playback->closeUpEnd = maxInt(playback->closeUpEnd, playback->next);
    playback->slowLeft = 0;
}

void leaveCloseUpIfOver(Stage *stage)
{
    Playback *playback = &stage->playback;
    bool goesOn = playback->next < playback->closeUpEnd || playback->elapsed < playback->seconds ||
                  playback->scene.script;
    if (playback->closeUpEnd == 0 || !goesOn || skipsExtras(playback) || isHudModal(&stage->hud)) {
        leaveCloseUp(&stage->camera, &stage->closeUp);
        playback->closeUpEnd = 0;
        playback->slowLeft = 0;
    }
}

void takeSkipInput(Stage *stage, const Input *input)
{
    Playback *playback = &stage->playback;
    bool confirms = input->pressed[ACTION_CONFIRM] && !stage->hud.onButtons;
    bool clicks = input->clicked && !uiCovers(&stage->hud.ui, input->pointer);
    playback->skipsExtras |=
        input->pressed[ACTION_SKIP] || (playback->closeUpEnd > 0 && (confirms || clicks));
}
