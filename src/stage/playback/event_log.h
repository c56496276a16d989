/* The log's lines about events. These are the `log` hooks of the table in event_animations.c,
 * and run before the event is applied to `shown`.  */
#pragma once

#include "stage/core/stage_state.h"

void logCast(Stage *stage, const Event *event);
void logMark(Stage *stage, const Event *event);
void logUnmark(Stage *stage, const Event *event);
void logWatch(Stage *stage, const Event *event);
void logExplore(Stage *stage, const Event *event);
void logMiss(Stage *stage, const Event *event);
void logDamage(Stage *stage, const Event *event);
void logDeath(Stage *stage, const Event *event);
void logAbsorb(Stage *stage, const Event *event);
void logGain(Stage *stage, const Event *event);
void logInterrupt(Stage *stage, const Event *event);
void logTransform(Stage *stage, const Event *event);
void logActions(Stage *stage, const Event *event);
void logPush(Stage *stage, const Event *event);
void logTeleport(Stage *stage, const Event *event);
void logUse(Stage *stage, const Event *event);
void logSide(Stage *stage, const Event *event);
void logTerrain(Stage *stage, const Event *event);
void logSpread(Stage *stage, const Event *event);
void logReact(Stage *stage, const Event *event);
void logAnswer(Stage *stage, const Event *event);

/* The rules have one event for several things, which the log and the animations tell apart. Ask
 * before it is applied. */
typedef enum PushKind { PUSH_AWAY, PUSH_PULL, PUSH_CHARGE } PushKind;
PushKind pushKindOf(const Stage *stage, const Event *push);
bool startsSpread(const Stage *stage, const Event *spread);
bool isSlide(const Stage *stage, const Event *push);
bool hitsCover(const Stage *stage, const Event *miss);
/* The name of the reason, in the groups `float` and `log`. The caster may be NO_ENTITY. */
const char *whyBlocked(const Stage *stage, EntityId caster, const CastEvent *cast);
bool fallsIntoPit(const Stage *stage, const Event *death);
/* True if the attack that starts with this event damages anything, such as its caster's friend. */
bool goesOnToHit(const Stage *stage, const Event *unmark, EntityId caster);
