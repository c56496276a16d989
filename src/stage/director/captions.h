/* The words of the demo's captions (data/text/en/captions.yaml), and their place on screen. */
#pragma once

#include "stage/core/stage_state.h"
#include "stage/director/deeds.h"

/* The band under the title's backdrop, in points. */
enum { BACKDROP_CAPTION_HEIGHT = 52 };

/* Such as "Andy blows the Spitter’s shot into the Hugger". `spell` may be NULL. */
Line describeDeed(const Strings *strings, const Battle *before, const Deed *deed,
                  const Ability *spell);
/* The AI's own reason for a spell that has no deed. It is empty if none of them fits. */
Line describeReason(const Strings *strings, const EntityType *unit, const Plan *plan,
                    const Ability *spell);

/* Hides the map below the free area, so that no figure shows behind a caption. Both of these do
 * nothing without a director. */
void addCaptionBand(Stage *stage);
/* The box is inside that band. */
void addCaption(Stage *stage, Rect box);
/* Both, if the stage is the title's backdrop. */
void addBackdropCaption(Stage *stage);
