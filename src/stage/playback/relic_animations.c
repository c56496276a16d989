#include "stage/playback/relic_animations.h"

#include "content/definitions/run_types.h"
#include "stage/core/announcements.h"
#include "stage/core/visual_effects.h"

/* A relic that works for several bearers in a row is logged and heard once. Of several relics at
 * once, only the first is heard. */
enum { IN_A_ROW_TICKS = 80, SOUND_GAP_TICKS = 20 };
enum { ICON_HEIGHT = 56 };

static void playRelicSound(Stage *stage, const Relic *relic, Vec2 place)
{
    RelicFlashes *flashes = &stage->hud.relicFlashes;
    if (relic->sound && stage->ticks >= flashes->silentUntil) {
        flashes->silentUntil = stage->ticks + SOUND_GAP_TICKS;
        playSoundAt(stage, relic->sound, place);
    }
}

void showRelicEffect(Stage *stage, const Event *event)
{
    const Status *status = event->status.status;
    const Strings *strings = &stage->engine->strings;
    Hud *hud = &stage->hud;
    bool isRepeat = ticksSinceFlash(&hud->relicFlashes, status, stage->ticks) < IN_A_ROW_TICKS;
    addRelicFlash(&hud->relicFlashes, status, stage->ticks);
    Vec2 place = placeOf(stage, event->entity);
    if (!isRepeat) {
        Line line =
            SAY(strings, "relic.triggered", TEXT_ARG("name", translate(strings, status->name)));
        addToLogAt(hud, line.text, paletteOf(stage->engine)->accent, (LogPlace){place, 1});
    }
    if (!isRepeat && !stage->playback.skipping) {
        playRelicSound(stage, relicOf(status), place);
    }
    if (status->icon && !stage->playback.skipping) {
        addParticle(&stage->particles,
                    (Particle){PARTICLE_EMBLEM, status->icon, status->colour, place,
                               .height = ICON_HEIGHT, .size = 0.55, .life = 0.9});
    }
}
