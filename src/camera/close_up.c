#include "camera/close_up.h"

#include "camera/camera_internal.h"

static bool isFree(const Camera *camera)
{
    return !camera->manual && !camera->heldStill && !camera->flyover.active &&
           camera->mode == CAMERA_MODE_BATTLE;
}

static void glideWithoutPausing(Camera *camera, Vec2 point, double zoom)
{
    startGlide(camera, point, zoom, defaultGlideStyle(camera));
    camera->glidePausesLogic = false;
}

void closeIn(Camera *camera, CloseUp *closeUp, Vec2 point, double zoom)
{
    if (!isFree(camera) || camera->settings.options.reducedMotion) {
        return;
    }
    if (!closeUp->active) {
        Shot now = battleTarget(camera);
        *closeUp = (CloseUp){true, focusOf(now, &camera->viewport), .homeZoom = now.zoom};
    }
    closeUp->zoom = fmax(closeUp->homeZoom, fmin(zoom, camera->settings.maxZoom));
    glideWithoutPausing(camera, point, closeUp->zoom);
}

void leaveCloseUp(Camera *camera, CloseUp *closeUp)
{
    if (closeUp->active && !camera->manual && battleTarget(camera).zoom == closeUp->zoom) {
        glideWithoutPausing(camera, closeUp->home, closeUp->homeZoom);
    }
    closeUp->active = false;
}
