/* The one table of events. Each row is:
 *
 *   X(kind, function that applies it, function that validates it, function that shows it to a team,
 *     traits, word, columns...)
 *
 * event.h makes the enum from it; event.c, validation.c and rules/projection.c their tables of
 * functions; and save/format/event_lines.c the lines of a replay. The word and the columns' keys
 * are part of the file format, and must never change. A column's macro names its type: validation.c
 * checks each value against the battle, and OPTIONAL_ ones may be absent. */
#pragma once

typedef enum EventTrait {
    /* What `entity` must be. With none of these, the event does not use it. */
    ABOUT_ENTITY = 1 << 0,
    ABOUT_UNIT = 1 << 1,    /* living or not: the same command may have killed it */
    ABOUT_PRESENT = 1 << 2, /* not gone */
    ABOUT_ANYONE = 1 << 3,  /* an entity, or NO_ENTITY */
    /* What it does. */
    CHANGES_ENTITY = 1 << 4, /* its numbers or statuses, so the AI must weigh it again */
    CHANGES_SIGHT = 1 << 5,  /* what a side can see may be different */
    PREVENTS_UNDO = 1 << 6,  /* it always tells the player something that they did not know */
    /* It tells a view what its team has just learnt. The rules never emit it, and no file holds it.
     */
    VIEW_ONLY = 1 << 7
} EventTrait;

enum { MAX_EVENT_COLUMNS = 8 };

/* clang-format off */
#define EVENT_KINDS(X) \
    X(EVENT_TURN, applyTurn, fitsTurn, showTurn, 0, "turn", SIDE("side", turn.side)) \
    X(EVENT_OPENING, applyOpening, fitsOpening, showToAll, 0, "opening", \
      SIDE("side", turn.side), FLAG("sighting", turn.afterSighting), \
      FLAG("placed", turn.afterPlacing)) \
    X(EVENT_PLACING, applyPlacing, fitsAlways, showToAll, 0, "placing", FLAG("on", placing)) \
    X(EVENT_EXPLORE, applyExplore, fitsAlways, showToMover, 0, "exploring", FLAG("on", exploring)) \
    X(EVENT_READY, applyReady, fitsAlways, showWithEntity, ABOUT_UNIT, "ready", \
      ID, NUMBER("actions", actions)) \
    X(EVENT_ARRIVE, applyArrive, fitsAlways, showWithEntity, ABOUT_UNIT, "arrive", \
      ID, NUMBER("actions", actions)) \
    X(EVENT_RECHARGE, applyRecharge, fitsAlways, showWithEntity, ABOUT_UNIT, "recharge", ID) \
    X(EVENT_ACTIONS, applyActions, fitsAlways, showWithEntity, ABOUT_UNIT | CHANGES_ENTITY, \
      "actions", ID, NUMBER("actions", actions)) \
    X(EVENT_WAIT, applyWait, fitsAlways, showWithEntity, ABOUT_UNIT, "wait", ID) \
    X(EVENT_MOVE, applyMove, fitsAlways, showWithEntity, ABOUT_UNIT, "move", \
      ID, NUMBER("actions", actions)) \
    X(EVENT_STEP, applyStep, fitsStep, showMovement, ABOUT_UNIT | CHANGES_SIGHT, "step", \
      ID, TILE("from", step.from), TILE("to", step.to)) \
    X(EVENT_INTERRUPT, applyInterrupt, fitsAlways, showWithEntity, ABOUT_UNIT | PREVENTS_UNDO, \
      "startle", ID, NUMBER("actions", actions)) \
    X(EVENT_PUSH, applyStep, fitsStep, showMovement, ABOUT_UNIT | CHANGES_SIGHT, "shove", \
      ID, TILE("from", step.from), TILE("to", step.to)) \
    X(EVENT_BUMP, applyNothing, fitsStep, showWithEntity, ABOUT_UNIT, "bump", \
      ID, TILE("from", step.from), POINT("to", step.to)) \
    X(EVENT_TELEPORT, applyTeleport, fitsTeleport, showTeleport, ABOUT_UNIT | CHANGES_SIGHT, "warp", \
      ID, TILE("from", step.from), TILE("to", step.to), OPTIONAL_ENTITY("with", step.partner), \
      FLAG("thrown", step.isThrow)) \
    X(EVENT_CAST, applyCast, fitsAlways, showCast, ABOUT_UNIT, "cast", \
      ID, ABILITY("ability", cast.ability), TILE("from", cast.from), TILE("at", cast.at), \
      NUMBER("actions", cast.actions), FLAG("reaction", cast.isReaction)) \
    X(EVENT_ROLL, applyRoll, fitsAlways, showToNobody, ABOUT_ANYONE | PREVENTS_UNDO, "roll", \
      OPTIONAL_ID) \
    X(EVENT_MISS, applyMiss, fitsAlways, showLanding, ABOUT_ANYONE | PREVENTS_UNDO, "miss", \
      OPTIONAL_ID, ABILITY("ability", cast.ability), TILE("from", cast.from), TILE("at", cast.at), \
      FLAG("reaction", cast.isReaction)) \
    X(EVENT_IMPACT, applyImpact, fitsImpact, showLanding, ABOUT_ANYONE, "impact", \
      OPTIONAL_ID, ABILITY("ability", cast.ability), TILE("from", cast.from), TILE("at", cast.at), \
      SIDE("side", cast.side), FLAG("shot", cast.isShot)) \
    X(EVENT_MARK, applyMark, fitsMark, showMark, ABOUT_ANYONE, "mark", \
      OPTIONAL_ID, ABILITY("ability", cast.ability), TILE("from", cast.from), AIM("at", cast.at), \
      NUMBER("turn", cast.landingTurn), FLAG("reaction", cast.isReaction), SIDE("side", cast.side), \
      OPTIONAL_ENTITY("target", cast.target)) \
    X(EVENT_UNMARK, applyUnmark, fitsUnmark, showUnmark, 0, "unmark", \
      NUMBER("strike", unmark.index), CHOICE("reason", unmark.reason, UNMARK_NAMES)) \
    X(EVENT_WATCH, applyWatch, fitsWatch, showWithEntity, ABOUT_UNIT | CHANGES_ENTITY, "watch", \
      ID, POINT("at", watch.at), NUMBER("radius", watch.radius)) \
    X(EVENT_ABSORB, applyAbsorb, fitsStatusOff, showWithEntity, ABOUT_UNIT | CHANGES_ENTITY, \
      "absorb", ID, STATUS("status", status.status), NUMBER("amount", status.absorbed)) \
    X(EVENT_DAMAGE, applyDamage, fitsDamage, showDamage, ABOUT_ENTITY | CHANGES_ENTITY, "damage", \
      ID, NUMBER("amount", damage.amount), OPTIONAL_ENTITY("by", damage.source), \
      OPTIONAL_ABILITY("ability", damage.ability), OPTIONAL_STATUS("status", damage.status), \
      OPTIONAL_NUMBER("resisted", damage.resisted)) \
    X(EVENT_RESIST, applyNothing, fitsDamage, showDamage, ABOUT_ENTITY, "resist", \
      ID, NUMBER("resisted", damage.resisted), OPTIONAL_ENTITY("by", damage.source)) \
    X(EVENT_HEAL, applyHeal, fitsAlways, showWithEntity, ABOUT_UNIT | CHANGES_ENTITY, "heal", \
      ID, NUMBER("amount", gained)) \
    X(EVENT_REFILL, applyRefill, fitsAlways, showWithEntity, ABOUT_UNIT | CHANGES_ENTITY, "refill", \
      ID, NUMBER("amount", gained)) \
    X(EVENT_STATUS_ON, applyStatusOn, fitsStatusOn, showWithEntity, ABOUT_UNIT | CHANGES_ENTITY, \
      "status_on", ID, STATUS("status", status.status), NUMBER("turns", status.turns), \
      FLAG("early", status.endsAtTurnStart)) \
    X(EVENT_STATUS_OFF, applyStatusOff, fitsStatusOff, showWithEntity, ABOUT_UNIT | CHANGES_ENTITY, \
      "status_off", ID, STATUS("status", status.status)) \
    X(EVENT_DEATH, applyDeath, fitsDamage, showDamage, ABOUT_PRESENT | CHANGES_SIGHT, "death", \
      ID, NUMBER("amount", damage.amount), OPTIONAL_ENTITY("by", damage.source), \
      OPTIONAL_ABILITY("ability", damage.ability), OPTIONAL_STATUS("status", damage.status)) \
    X(EVENT_SPAWN, applySpawn, fitsSpawn, showSpawn, CHANGES_ENTITY | CHANGES_SIGHT, "spawn", \
      ID, TYPE("type", spawn.type), TILE("at", spawn.at), SIDE("side", spawn.side)) \
    X(EVENT_QUEUE, applyQueue, fitsQueue, showToNobody, 0, "queue", \
      TYPE("type", spawn.type), TILE("at", spawn.at), SIDE("side", spawn.side), \
      OPTIONAL_STATUS("status", spawn.status)) \
    X(EVENT_UNQUEUE, applyUnqueue, fitsUnqueue, showToNobody, PREVENTS_UNDO, "unqueue", \
      NUMBER("number", index)) \
    X(EVENT_PICKUP, applyPickup, fitsPickup, showWithItem, ABOUT_UNIT | CHANGES_SIGHT, "pickup", \
      ID, OPTIONAL_ENTITY("item", use.item)) \
    X(EVENT_USE, applyUse, fitsPickup, showWithItem, ABOUT_UNIT, "use", \
      ID, OPTIONAL_ENTITY("item", use.item), NUMBER("actions", use.actions)) \
    X(EVENT_TRANSFORM, applyTransform, fitsTransform, showWithEntity, \
      ABOUT_PRESENT | CHANGES_ENTITY | CHANGES_SIGHT, "transform", ID, TYPE("type", newType)) \
    X(EVENT_SIDE, applySide, fitsSide, showWithEntity, \
      ABOUT_UNIT | CHANGES_ENTITY | CHANGES_SIGHT, "side", ID, SIDE("side", newSide)) \
    X(EVENT_TERRAIN, applyTerrain, fitsTerrain, showTerrain, 0, "terrain", \
      TILE("at", terrain.at), TERRAIN("type", terrain.ground.terrain), \
      OPTIONAL_NUMBER("until", terrain.ground.until)) \
    X(EVENT_SPREAD, applyNothing, fitsAlways, showSpread, 0, "spread", \
      TILE("at", spread.at), OPTIONAL_TEXT("element", spread.element)) \
    X(EVENT_SET, applySet, fitsSet, showUnlessCarried, ABOUT_ANYONE, "set", \
      OPTIONAL_ID, NAME("name", set.name), NUMBER("value", set.value)) \
    X(EVENT_REACT, applyNothing, fitsAlways, showWithEntity, ABOUT_ENTITY, "react", \
      ID, OPTIONAL_STATUS("status", status.status)) \
    X(EVENT_LOOK, applyLook, fitsAlways, showLook, ABOUT_UNIT, "look", ID) \
    X(EVENT_NOTICE, applyNotice, fitsNotice, showBelief, ABOUT_ENTITY, "notice", \
      ID, SIDE("side", notice.side), OPTIONAL_TYPE("type", notice.type), TILE("at", notice.at)) \
    X(EVENT_LAST_KNOWN, applyLastKnown, fitsLastKnown, showBelief, ABOUT_ENTITY, "lead", \
      ID, FLAG("heard", lastKnown.heard), TILE("at", lastKnown.at), \
      BIT("sought", lastKnown.forObjective), SIDE("side", lastKnown.side)) \
    X(EVENT_OBJECTIVE, applyObjective, fitsObjective, showToAll, 0, "objective", \
      NUMBER("number", objective.index), CHOICE("state", objective.state, STATE_NAMES)) \
    X(EVENT_TRIGGER, applyTrigger, fitsTrigger, showToNobody, PREVENTS_UNDO, "trigger", \
      NUMBER("number", index)) \
    X(EVENT_CUE, applyNothing, fitsCue, showCue, ABOUT_ANYONE, "cue", \
      OPTIONAL_ID, CHOICE("do", cue.kind, CUE_NAMES), OPTIONAL_SPEAKER("who", cue.who), \
      OPTIONAL_TEXT("text", cue.text), TILE("at", cue.at), NUMBER("trigger", cue.trigger), \
      OPTIONAL_TEXT("mood", cue.mood), FLAG("speaks", cue.byEntity)) \
    X(EVENT_ASK, applyAsk, fitsAsk, showAsk, PREVENTS_UNDO, "ask", \
      NUMBER("number", choice.number), SIDE("side", choice.side), \
      NUMBER("offered", choice.offered), OPTIONAL_ENTITY("self", choice.self)) \
    X(EVENT_ANSWER, applyAnswer, fitsAnswer, showToMover, PREVENTS_UNDO, "answer", \
      NUMBER("option", index)) \
    X(EVENT_END, applyEnd, fitsEnd, showToAll, 0, "end", \
      CHOICE("outcome", end.outcome, OUTCOME_NAMES), SIDE("winner", end.winner)) \
    X(EVENT_REVEAL, applyReveal, fitsView, showToNobody, VIEW_ONLY, "reveal", \
      ID, TYPE("type", reveal.type), TILE("at", reveal.at), SIDE("side", reveal.side), \
      NUMBER("hp", reveal.hp), NUMBER("ap", reveal.ap), NUMBER("ammo", reveal.ammo)) \
    X(EVENT_REVEAL_STATUS, applyRevealStatus, fitsView, showToNobody, VIEW_ONLY, "reveal_status", \
      ID, STATUS("status", status.status), NUMBER("turns", status.turns), \
      FLAG("early", status.endsAtTurnStart), NUMBER("absorb", status.absorbed)) \
    X(EVENT_REVEAL_TILE, applyRevealTile, fitsView, showToNobody, VIEW_ONLY, "reveal_tile", \
      TILE("at", terrain.at), TERRAIN("type", terrain.ground.terrain), \
      OPTIONAL_NUMBER("until", terrain.ground.until)) \
    X(EVENT_REVEAL_NUMBER, applyRevealNumber, fitsView, showToNobody, VIEW_ONLY, "reveal_number", \
      OPTIONAL_ID, NUMBER("number", number.index), NUMBER("value", number.value)) \
    X(EVENT_REVEAL_CAST, applyRevealCast, fitsView, showToNobody, VIEW_ONLY, "reveal_cast", \
      NUMBER("strike", revealCast.index), OPTIONAL_ENTITY("caster", revealCast.cast.caster), \
      OPTIONAL_ENTITY("target", revealCast.cast.target)) \
    X(EVENT_HIDE, applyHide, fitsView, showToNobody, VIEW_ONLY, "hide", \
      ID, SIDE("side", hide.side), FLAG("lead", hide.lastKnown.active), \
      FLAG("heard", hide.lastKnown.heard), POINT("at", hide.lastKnown.at))
/* clang-format on */
