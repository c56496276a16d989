/* What camera.c and direction.c share. Private to src/camera. */
#pragma once

#include "camera/camera.h"

/* Within the bounds that apply, if any do. */
Shot boundShot(const Camera *camera, Shot shot);
/* The battle lens as it would be with the point in the middle of the free area. */
Shot shotOf(const Camera *camera, Vec2 point, double zoom);
/* Where the battle lens is, or will be when its glide ends. */
Shot battleTarget(const Camera *camera);
/* Ends at once if there is nowhere to go, or if the battle lens is not the one on show. */
void startGlide(Camera *camera, Vec2 point, double zoom, GlideStyle style);
void snapTo(Camera *camera, Vec2 point, double zoom);
GlideStyle usualStyle(const Camera *camera);

void doFollow(Camera *camera);
void doFlyover(Camera *camera, bool skip);
