/* What is drawn on the map besides scenery and figures. */
#pragma once

#include "stage/draw/labels.h"
#include "stage/draw/scenery.h"

/* overlays.c: on the ground, under the figures. Ranges, auras, overwatch, intents and the AI's heat
 * map. They are kept with the ground, so they cost little for as long as they stand still. */
void drawGroundOverlays(const DrawContext *draw, const Scenery *scenery, const View *view);
/* Over those, and drawn afresh in each frame: the cursor, and the preview's areas and route. */
void drawPointerOverlays(const DrawContext *draw, const Scenery *scenery, const View *view);

/* markers.c: over the figures. The target, cover, and where enemies were seen or heard. */
void drawMarkers(LabelLayout *layout);

/* markers.c too: a badge over each objective. */
void drawObjectiveMarks(LabelLayout *layout, double between);

/* unit_labels.c: hit points and what will become of them, statuses, and chances to hit. */
void drawUnitLabels(LabelLayout *layout, double between);

/* fog_overlay.c */
void drawFog(const DrawContext *draw, const View *view);

/* draw_particles.c: lights go under the figures, and the rest go over them. */
void drawLightParticles(const Particles *particles, Engine *engine, const View *view);
void drawParticles(const Particles *particles, Engine *engine, const View *view);
void drawFloatingTexts(const Particles *particles, Engine *engine, const View *view);

/* camera_debug.c: the dead zone, target, bounds, zones and rooms. */
void drawCameraDebug(const DrawContext *draw, const View *view);
