#include "camera/shake.h"

static double amplitude(const Shake *shake)
{
    double left = shake->elapsed < shake->seconds ? 1 - shake->elapsed / shake->seconds : 0;
    return shake->strength * left * left;
}

void startShake(Shake *shake, const CameraSettings *settings, int damage)
{
    double strength = fmin(settings->strongestShake, settings->shakePerDamage * damage) *
                      (settings->options.reducedMotion ? 0 : settings->options.shake);
    if (strength > amplitude(shake)) {
        *shake = (Shake){.strength = strength, .seconds = settings->shakeTime};
    }
}

void advanceShake(Shake *shake, double seconds)
{
    shake->elapsed = fmin(shake->seconds, shake->elapsed + seconds);
}

Vec2 shakeOffset(const Shake *shake)
{
    /* Two rates that share no factor, so the path never looks like a line or a circle. */
    double phase = 2 * PI * shake->elapsed;
    return scaleVec((Vec2){sin(13 * phase), cos(17 * phase)}, amplitude(shake));
}
