/* Fills `run->offers` for a reward, a rest or a shop. They depend on the stop, and on what the
 * squad has. There may be none. */
#pragma once

#include "run/state/run.h"

/* If too little of that kind is left, other kinds make up the number. */
void offerReward(Run *run, OfferKind kind);
/* Healing, each improvement, and the cure of each scar. */
void offerRest(Run *run);
void offerShop(Run *run);
