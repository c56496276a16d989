/* Functions that camera.c and auto_control.c share. Private to src/camera. */
#pragma once

#include "camera/camera.h"

/* The nearest shot within the current bounds. */
Shot boundShot(const Camera *camera, Shot shot);
/* The bounded battle shot that has the point in the middle of the free area. */
Shot shotCentredOn(const Camera *camera, Vec2 point, double zoom);
/* The battle shot, or where it will be when its glide ends. */
Shot battleTarget(const Camera *camera);
/* Finishes at once if the camera is already there, or is showing the overview. */
void startGlide(Camera *camera, Vec2 point, double zoom, GlideStyle style);
void snapTo(Camera *camera, Vec2 point, double zoom);
GlideStyle defaultGlideStyle(const Camera *camera);

void doFollow(Camera *camera);
void doFlyover(Camera *camera, bool skip);
