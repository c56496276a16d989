/* The one table of events. Each row is:
 *
 *   X(kind, function that applies it, function that validates it, traits, word, columns...)
 *
 * event.h makes the enum from it, event.c and validation.c their tables of functions, and
 * save/format/event_lines.c the lines of a replay. The word and the columns' keys are part of the
 * file format, and must never change. A column's macro names its type: validation.c checks each
 * value against the battle, and OPTIONAL_ ones may be absent. */
#pragma once

typedef enum EventTrait {
    /* What `entity` must be. With none of these, the event does not use it. */
    ABOUT_ENTITY = 1 << 0,
    ABOUT_UNIT = 1 << 1,    /* living or not: the same command may have killed it */
    ABOUT_PRESENT = 1 << 2, /* not gone */
    /* What it does. */
    CHANGES_ENTITY = 1 << 3, /* its numbers or statuses, so the AI must weigh it again */
    CHANGES_SIGHT = 1 << 4,  /* what a side can see may be different */
    PREVENTS_UNDO = 1 << 5   /* it always tells the player something that they did not know */
} EventTrait;

enum { MAX_EVENT_COLUMNS = 6 };

/* clang-format off */
#define EVENT_KINDS(X) \
    X(EVENT_TURN, applyTurn, fitsTurn, 0, "turn", SIDE("side", turn.side)) \
    X(EVENT_READY, applyReady, fitsAlways, ABOUT_UNIT, "ready", ID, NUMBER("actions", actions)) \
    X(EVENT_WAIT, applyWait, fitsAlways, ABOUT_UNIT, "wait", ID) \
    X(EVENT_MOVE, applyMove, fitsAlways, ABOUT_UNIT, "move", ID, NUMBER("actions", actions)) \
    X(EVENT_STEP, applyStep, fitsStep, ABOUT_UNIT | CHANGES_SIGHT, "step", \
      ID, TILE("from", step.from), TILE("to", step.to)) \
    X(EVENT_INTERRUPT, applyInterrupt, fitsAlways, ABOUT_UNIT | PREVENTS_UNDO, "startle", \
      ID, NUMBER("actions", actions)) \
    X(EVENT_PUSH, applyStep, fitsStep, ABOUT_UNIT | CHANGES_SIGHT, "shove", \
      ID, TILE("from", step.from), TILE("to", step.to)) \
    X(EVENT_BUMP, applyNothing, fitsStep, ABOUT_UNIT, "bump", \
      ID, TILE("from", step.from), POINT("to", step.to)) \
    X(EVENT_TELEPORT, applyTeleport, fitsTeleport, ABOUT_UNIT | CHANGES_SIGHT, "warp", \
      ID, TILE("from", step.from), TILE("to", step.to), OPTIONAL_ENTITY("with", step.partner)) \
    X(EVENT_CAST, applyCast, fitsAlways, ABOUT_UNIT, "cast", \
      ID, ABILITY("ability", cast.ability), TILE("from", cast.from), TILE("at", cast.at), \
      NUMBER("actions", cast.actions), FLAG("reaction", cast.isReaction)) \
    X(EVENT_ROLL, applyRoll, fitsAlways, ABOUT_ENTITY | PREVENTS_UNDO, "roll", ID) \
    X(EVENT_MISS, applyMiss, fitsAlways, ABOUT_UNIT | PREVENTS_UNDO, "miss", \
      ID, ABILITY("ability", cast.ability), TILE("from", cast.from), TILE("at", cast.at), \
      FLAG("reaction", cast.isReaction)) \
    X(EVENT_IMPACT, applyImpact, fitsImpact, ABOUT_ENTITY, "impact", \
      ID, ABILITY("ability", cast.ability), TILE("from", cast.from), TILE("at", cast.at), \
      SIDE("side", cast.side), FLAG("shot", cast.isShot)) \
    X(EVENT_MARK, applyMark, fitsMark, ABOUT_UNIT, "mark", \
      ID, ABILITY("ability", cast.ability), TILE("from", cast.from), TILE("at", cast.at), \
      NUMBER("turn", cast.landingTurn), FLAG("reaction", cast.isReaction)) \
    X(EVENT_UNMARK, applyUnmark, fitsUnmark, 0, "unmark", NUMBER("strike", index)) \
    X(EVENT_ABSORB, applyAbsorb, fitsStatusOff, ABOUT_UNIT | CHANGES_ENTITY, "absorb", \
      ID, STATUS("status", status.status), NUMBER("amount", status.absorbed)) \
    X(EVENT_DAMAGE, applyDamage, fitsDamage, ABOUT_ENTITY | CHANGES_ENTITY, "damage", \
      ID, NUMBER("amount", damage.amount), OPTIONAL_ENTITY("by", damage.source), \
      OPTIONAL_ABILITY("ability", damage.ability), OPTIONAL_STATUS("status", damage.status)) \
    X(EVENT_HEAL, applyHeal, fitsAlways, ABOUT_UNIT | CHANGES_ENTITY, "heal", \
      ID, NUMBER("amount", gained)) \
    X(EVENT_REFILL, applyRefill, fitsAlways, ABOUT_UNIT | CHANGES_ENTITY, "refill", \
      ID, NUMBER("amount", gained)) \
    X(EVENT_STATUS_ON, applyStatusOn, fitsStatusOn, ABOUT_UNIT | CHANGES_ENTITY, "status_on", \
      ID, STATUS("status", status.status), NUMBER("until", status.until)) \
    X(EVENT_STATUS_OFF, applyStatusOff, fitsStatusOff, ABOUT_UNIT, "status_off", \
      ID, STATUS("status", status.status)) \
    X(EVENT_DEATH, applyDeath, fitsDamage, ABOUT_PRESENT | CHANGES_SIGHT, "death", \
      ID, NUMBER("amount", damage.amount), OPTIONAL_ENTITY("by", damage.source), \
      OPTIONAL_ABILITY("ability", damage.ability), OPTIONAL_STATUS("status", damage.status)) \
    X(EVENT_SPAWN, applySpawn, fitsSpawn, CHANGES_ENTITY | CHANGES_SIGHT, "spawn", \
      ID, TYPE("type", spawn.type), TILE("at", spawn.at), SIDE("side", spawn.side)) \
    X(EVENT_QUEUE, applyQueue, fitsQueue, 0, "queue", \
      TYPE("type", spawn.type), TILE("at", spawn.at), SIDE("side", spawn.side), \
      OPTIONAL_STATUS("status", spawn.status)) \
    X(EVENT_UNQUEUE, applyUnqueue, fitsUnqueue, PREVENTS_UNDO, "unqueue", NUMBER("number", index)) \
    X(EVENT_PICKUP, applyPickup, fitsPickup, ABOUT_UNIT | CHANGES_SIGHT, "pickup", \
      ID, OPTIONAL_ENTITY("item", item)) \
    X(EVENT_TRANSFORM, applyTransform, fitsTransform, ABOUT_PRESENT | CHANGES_SIGHT, "transform", \
      ID, TYPE("type", newType)) \
    X(EVENT_LOOK, applyLook, fitsAlways, ABOUT_UNIT, "look", ID) \
    X(EVENT_NOTICE, applyNotice, fitsNotice, ABOUT_ENTITY, "notice", \
      ID, SIDE("side", notice.side), OPTIONAL_TYPE("type", notice.type), TILE("at", notice.at)) \
    X(EVENT_LAST_KNOWN, applyLastKnown, fitsLastKnown, ABOUT_ENTITY, "lead", \
      ID, FLAG("heard", lastKnown.heard), TILE("at", lastKnown.at), \
      BIT("sought", lastKnown.forObjective)) \
    X(EVENT_OBJECTIVE, applyObjective, fitsObjective, 0, "objective", \
      NUMBER("number", objective.index), CHOICE("state", objective.state, STATE_NAMES)) \
    X(EVENT_TRIGGER, applyTrigger, fitsTrigger, PREVENTS_UNDO, "trigger", \
      NUMBER("number", trigger.index)) \
    X(EVENT_CUE, applyNothing, fitsCue, 0, "cue", \
      NUMBER("trigger", trigger.index), NUMBER("action", trigger.action)) \
    X(EVENT_END, applyEnd, fitsEnd, 0, "end", CHOICE("outcome", outcome, OUTCOME_NAMES))
/* clang-format on */
