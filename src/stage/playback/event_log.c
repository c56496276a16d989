#include "stage/playback/event_log.h"

#include "rules/query/intents.h"
#include "rules/query/side_view.h"
#include "stage/core/announcements.h"
#include "stage/playback/intent_animations.h"
#include "stage/playback/relic_animations.h"
#include "ui/dialogue.h"

/* Whether the news is good or bad for the entity that it is about. */
typedef enum Tone { TONE_NEUTRAL, TONE_GOOD, TONE_BAD } Tone;

/* A text's id, and the values for its placeholders. */
typedef struct LogLine {
    const char *key;
    Tone tone;
    int count;
    const char *other;    /* may be NULL */
    const Ability *spell; /* may be NULL */
} LogLine;

/* NULL if it is not on the map. */
static const char *nameOf(const Stage *stage, EntityId id)
{
    return shownAs(stage, id) ? translate(&stage->engine->strings, shownAs(stage, id)->name) : NULL;
}

/* Adds nothing if the subject is not on the map. */
static void logAbout(Stage *stage, EntityId subject, LogLine line)
{
    const Strings *strings = &stage->engine->strings;
    const Palette *colours = paletteOf(stage->engine);
    const char *name = nameOf(stage, subject);
    if (!name) {
        return;
    }
    Line text = SAY(strings, line.key, TEXT_ARG("name", name),
                    TEXT_ARG("other", line.other ? line.other : ""),
                    TEXT_ARG("spell", translate(strings, line.spell ? line.spell->name : NULL)),
                    NUMBER_ARG("count", line.count));
    bool ours = isFriendly(stage, entityOf(&stage->shown, subject)->side);
    Colour colour = ours == (line.tone == TONE_GOOD) ? colours->good : colours->bad;
    addToLogAt(
        &stage->hud, text.text,
        line.tone == TONE_NEUTRAL ? colours->text : mixColours(colour, WHITE, 0.35),
        (LogPlace){placeOf(stage, subject), maxInt(1, entityOf(&stage->shown, subject)->size)});
}

void logCast(Stage *stage, const Event *event)
{
    const Ability *spell = event->cast.ability;
    if (spell->targets == TARGET_DOOR) {
        return; /* the door's change has a line */
    }
    /* A spell that can miss gets its line from the hit or the miss, and an intent from its mark. */
    if (event->cast.isReaction || (spell->accuracy <= 0 && !isAnnouncement(event))) {
        const char *key = !event->cast.isReaction                    ? "log.casts"
                          : event->entity == stage->playback.reactor ? "log.triggered_cast"
                                                                     : "log.reacts";
        logAbout(stage, event->entity, (LogLine){key, .spell = spell});
    }
}

static void logPlain(Stage *stage, const char *key, Colour colour)
{
    addToLog(&stage->hud, phrase(&stage->engine->strings, key), colour);
}

void logMark(Stage *stage, const Event *event)
{
    const Ability *spell = event->cast.ability;
    const char *target = nameOf(stage, event->cast.target);
    if (spell->intent == INTENT_NONE) {
        return;
    }
    if (nameOf(stage, event->entity)) {
        logAbout(
            stage, event->entity,
            (LogLine){target ? "log.aims_at" : "log.announces", .other = target, .spell = spell});
    } else {
        /* What a map casts is no secret, but what a hidden unit casts is. */
        const Strings *strings = &stage->engine->strings;
        bool isMaps = event->cast.side == SIDE_NONE;
        const Effect *spawn = findEffect(spell, EFFECT_SPAWN);
        bool isWave = spawn && spawn->type->kind == KIND_UNIT;
        const char *key = !isMaps ? "log.marked" : isWave ? "log.wave" : "log.hazard";
        Line text = SAY(strings, key, TEXT_ARG("spell", translate(strings, spell->name)));
        const Message *last = &stage->hud.log[0];
        if (isMaps && last->age < 5 * TICKS_PER_SECOND && strcmp(last->text.text, text.text) == 0) {
            return; /* one line does for all of its tiles */
        }
        addToLogAt(
            &stage->hud, text.text, paletteOf(stage->engine)->warning,
            (LogPlace){tileCentre(event->cast.at), isTileKnown(&stage->shown, event->cast.at)});
    }
}

const char *whyBlocked(const Stage *stage, EntityId caster, const CastEvent *cast)
{
    Refusal refusal =
        shownAs(stage, caster)
            ? checkReach(&stage->shown, &(Aim){caster, cast->ability,
                                               entityOf(&stage->shown, caster)->at, cast->at})
            : REFUSED_NO_LINE;
    return refusal == REFUSED_TOO_FAR || refusal == REFUSED_TOO_CLOSE ? "out_of_range" : "no_line";
}

bool goesOnToHit(const Stage *stage, const Event *unmark, EntityId caster)
{
    const Event *end = stage->playback.events.items + stage->playback.events.count;
    for (const Event *event = unmark + 1; event < end && event->kind != EVENT_UNMARK; event++) {
        if (event->kind == EVENT_DAMAGE && event->damage.source == caster &&
            shownAs(stage, event->entity) && shownAs(stage, event->entity)->kind == KIND_UNIT) {
            return true;
        }
    }
    return false;
}

/* An attack that hits gets its line from the damage, or from the graze. */
void logUnmark(Stage *stage, const Event *event)
{
    const DelayedCast *cast = &stage->shown.delayedCasts.items[event->unmark.index];
    UnmarkReason reason = event->unmark.reason;
    if (reason == UNMARK_BLOCKED) {
        CastEvent aim = {cast->ability, .at = landingOf(&stage->shown, cast).at};
        Line key = formatLine("log.%s", whyBlocked(stage, cast->caster, &aim));
        logAbout(stage, cast->caster, (LogLine){key.text, .tone = TONE_BAD});
    } else if (reason == UNMARK_MISSES && !nameOf(stage, cast->caster)) {
        logPlain(stage, "log.dodged_unseen", paletteOf(stage->engine)->text);
    } else if (reason == UNMARK_MISSES && !goesOnToHit(stage, event, cast->caster)) {
        logAbout(stage, cast->caster, (LogLine){"log.dodged", .tone = TONE_BAD});
    } else if (reason == UNMARK_CANCELLED && shownAs(stage, cast->caster) &&
               entityOf(&stage->shown, cast->caster)->hp > 0 &&
               !isDiversion(&stage->shown, &stage->playback.events, event)) {
        logAbout(stage, cast->caster, (LogLine){"log.cancelled", .tone = TONE_BAD});
    } else if (reason == UNMARK_LANDS && cast->ability->intent != INTENT_NONE) {
        logAbout(stage, cast->caster, (LogLine){"log.casts", .spell = cast->ability});
    }
}

void logWatch(Stage *stage, const Event *event)
{
    if (event->watch.radius > 0) {
        logAbout(stage, event->entity, (LogLine){.key = "log.watches"});
    }
}

void logExplore(Stage *stage, const Event *event)
{
    const Palette *colours = paletteOf(stage->engine);
    logPlain(stage, event->exploring ? "log.exploring" : "log.contact",
             event->exploring ? colours->text : colours->warning);
}

/* The last event before this one in which an attack began, arrived or did damage; or NULL. */
static const Event *lastAttackEvent(const Stage *stage, const Event *event)
{
    while (event > stage->playback.events.items) {
        event--;
        if (event->kind == EVENT_CAST || event->kind == EVENT_UNMARK || event->kind == EVENT_MISS ||
            event->kind == EVENT_IMPACT || event->kind == EVENT_DAMAGE) {
            return event;
        }
    }
    return NULL;
}

bool hitsCover(const Stage *stage, const Event *miss)
{
    const Event *last = lastAttackEvent(stage, miss);
    return last && last->kind == EVENT_UNMARK && last->unmark.reason == UNMARK_COVERED;
}

static bool isGraze(const Stage *stage, const Event *damage)
{
    const Event *last = lastAttackEvent(stage, damage);
    return last && last->kind == EVENT_MISS && last->cast.ability == damage->damage.ability;
}

void logMiss(Stage *stage, const Event *event)
{
    if (hitsCover(stage, event)) {
        logAbout(stage, shownAt(stage, event->cast.at),
                 (LogLine){"log.covered", .tone = TONE_GOOD});
    } else {
        logAbout(stage, event->entity, (LogLine){"log.missed", .spell = event->cast.ability});
    }
}

static bool isShownUnit(const Stage *stage, EntityId id)
{
    return shownAs(stage, id) && shownAs(stage, id)->kind == KIND_UNIT;
}

static bool isCollision(const Stage *stage, const Event *event)
{
    while (event > stage->playback.events.items &&
           (event->kind == EVENT_DAMAGE || event->kind == EVENT_ABSORB ||
            event->kind == EVENT_RESIST)) {
        event--;
    }
    return event->kind == EVENT_BUMP;
}

/* It may have died since, as one that explodes has. NULL if the viewer does not know of it. */
static const char *nameOfSource(const Stage *stage, EntityId id)
{
    const EntityType *type = id == NO_ENTITY ? NULL : entityOf(&stage->shown, id)->type;
    return type ? translate(&stage->engine->strings, type->name) : NULL;
}

/* What a hidden unit casts is not named. */
static LogLine describeDamage(const Stage *stage, const Event *event)
{
    const Strings *strings = &stage->engine->strings;
    const DamageEvent *damage = &event->damage;
    const Terrain *ground = terrainAt(&stage->shown, entityOf(&stage->shown, event->entity)->at);
    LogLine line = {"log.hurt", TONE_BAD, damage->amount, nameOfSource(stage, damage->source),
                    damage->ability};
    if (isCollision(stage, event)) {
        line.key = "log.collided";
    } else if (damage->status) {
        line.key = "log.hurt_by";
        line.other = translate(strings, damage->status->name);
    } else if (line.other) {
        bool hasName = damage->ability && damage->ability->name;
        line.key = isGraze(stage, event) ? "log.grazed" : hasName ? "log.hit_with" : "log.hit";
    } else if (!damage->ability && ground->damage == damage->amount + damage->resisted) {
        line.key = "log.hurt_by";
        line.other = translate(strings, ground->name);
    }
    return line;
}

void logDamage(Stage *stage, const Event *event)
{
    const DamageEvent *damage = &event->damage;
    if (!isShownUnit(stage, event->entity)) {
        return;
    }
    if (event->kind == EVENT_DAMAGE) {
        logAbout(stage, event->entity, describeDamage(stage, event));
    }
    if (damage->resisted != 0) {
        bool weak = damage->resisted < 0;
        logAbout(stage, event->entity,
                 (LogLine){weak ? "log.weak" : "log.resisted", weak ? TONE_BAD : TONE_GOOD,
                           .count = abs(damage->resisted)});
    }
}

bool fallsIntoPit(const Stage *stage, const Event *death)
{
    if (!isShownUnit(stage, death->entity)) {
        return false;
    }
    FOR_EACH_TILE (tile, footprintOf(entityOf(&stage->shown, death->entity))) {
        if (terrainAt(&stage->shown, tile)->swallows) {
            return true;
        }
    }
    return false;
}

void logDeath(Stage *stage, const Event *event)
{
    const char *source = nameOf(stage, event->damage.source);
    if (isShownUnit(stage, event->entity)) {
        const Entity *unit = entityOf(&stage->shown, event->entity);
        const char *key = fallsIntoPit(stage, event)  ? "log.swallowed"
                          : unit->side != SIDE_GHOSTS ? "log.fell"
                          : unit->type->ap > 0        ? "log.banished"
                                                      : "log.destroyed";
        logAbout(stage, event->entity,
                 (LogLine){key, TONE_BAD, .other = source, .spell = event->damage.ability});
    } else if (source && event->damage.source != event->entity) {
        logAbout(stage, event->entity,
                 (LogLine){"log.cleared", .other = source, .spell = event->damage.ability});
    }
}

void logAbsorb(Stage *stage, const Event *event)
{
    logAbout(stage, event->entity,
             (LogLine){"log.absorbed", TONE_GOOD, .count = event->status.absorbed});
}

void logGain(Stage *stage, const Event *event)
{
    if (event->gained > 0) {
        logAbout(stage, event->entity,
                 (LogLine){event->kind == EVENT_HEAL ? "log.healed" : "log.refilled", TONE_GOOD,
                           .count = event->gained});
    }
}

void logInterrupt(Stage *stage, const Event *event)
{
    if (isHumanTurn(stage) && !stage->shown.exploring) {
        logAbout(stage, event->entity,
                 (LogLine){.key = event->actions > 0 ? "log.startled" : "log.stopped"});
    }
}

void logTransform(Stage *stage, const Event *event)
{
    if (event->newType->kind == KIND_UNIT) {
        logAbout(stage, event->entity, (LogLine){"log.changed", .tone = TONE_GOOD});
        return;
    }
    const char *before = nameOf(stage, event->entity);
    const char *after = translate(&stage->engine->strings, event->newType->name);
    if (before && strcmp(before, after) != 0) {
        logAbout(stage, event->entity, (LogLine){"log.becomes", .other = after});
    }
}

void logActions(Stage *stage, const Event *event)
{
    bool gains = event->actions > 0;
    logAbout(stage, event->entity,
             (LogLine){gains ? "log.more_actions" : "log.fewer_actions",
                       gains ? TONE_GOOD : TONE_BAD, .count = abs(event->actions)});
}

/* A spell that throws units outward from its target may throw one towards its caster. */
static bool isThrown(const Stage *stage, const Event *event)
{
    while (event > stage->playback.events.items && event->kind != EVENT_CAST &&
           event->kind != EVENT_IMPACT) {
        event--;
    }
    return (event->kind == EVENT_CAST || event->kind == EVENT_IMPACT) &&
           event->entity == stage->playback.cause && findEffect(event->cast.ability, EFFECT_PUSH) &&
           !findEffect(event->cast.ability, EFFECT_PULL);
}

PushKind pushKindOf(const Stage *stage, const Event *push)
{
    EntityId cause = stage->playback.cause;
    if (cause == push->entity || !shownAs(stage, cause)) {
        return cause == push->entity ? PUSH_CHARGE : PUSH_AWAY;
    }
    Vec2 step = subtractVec(tileCentre(push->step.to), tileCentre(push->step.from));
    Vec2 toCause = subtractVec(placeOf(stage, cause), placeOf(stage, push->entity));
    bool approaches = step.x * toCause.x + step.y * toCause.y > 0;
    return approaches && !isThrown(stage, push) ? PUSH_PULL : PUSH_AWAY;
}

bool isSlide(const Stage *stage, const Event *push)
{
    return pushKindOf(stage, push) != PUSH_CHARGE &&
           terrainAt(&stage->shown, push->step.from)->slippery;
}

/* One line, however many tiles it goes. */
void logPush(Stage *stage, const Event *event)
{
    PushKind kind = pushKindOf(stage, event);
    if (isSlide(stage, event) && stage->playback.sliding != event->entity) {
        logAbout(stage, event->entity, (LogLine){.key = "log.slides"});
    }
    if (kind != PUSH_AWAY && stage->playback.dragged != event->entity) {
        stage->playback.dragged = event->entity;
        logAbout(stage, event->entity,
                 (LogLine){kind == PUSH_PULL ? "log.pulled" : "log.charges",
                           .other = nameOf(stage, stage->playback.cause)});
    }
}

void logTeleport(Stage *stage, const Event *event)
{
    if (event->step.isThrow) {
        logAbout(stage, event->entity, (LogLine){.key = "log.thrown"});
    }
}

void logUse(Stage *stage, const Event *event)
{
    const char *item = nameOf(stage, event->use.item);
    if (item) {
        logAbout(stage, event->entity, (LogLine){"log.uses", .other = item});
    }
}

void logSide(Stage *stage, const Event *event)
{
    logAbout(
        stage, event->entity,
        (LogLine){"log.joins", TONE_BAD,
                  .other = sideName(&stage->engine->strings, stage->shown.map, event->newSide)});
}

/* addToLog() drops the repeats for the other tiles of one change. */
void logTerrain(Stage *stage, const Event *event)
{
    const Strings *strings = &stage->engine->strings;
    const Terrain *terrain = event->terrain.ground.terrain;
    const Terrain *old = terrainAt(&stage->shown, event->terrain.at);
    bool isOpen = !terrain->help && !terrain->blocksMove && terrain->cost == STRAIGHT_COST &&
                  terrain->damage == 0;
    if (terrain != old) {
        Line text = SAY(strings, isOpen ? "log.opens" : "log.terrain",
                        TEXT_ARG("name", translate(strings, isOpen ? old->name : terrain->name)));
        addToLogAt(&stage->hud, text.text, paletteOf(stage->engine)->text,
                   (LogPlace){tileCentre(event->terrain.at), 1});
    }
}

bool startsSpread(const Stage *stage, const Event *spread)
{
    return spread == stage->playback.events.items || spread[-1].kind != EVENT_SPREAD;
}

void logSpread(Stage *stage, const Event *event)
{
    const Strings *strings = &stage->engine->strings;
    if (startsSpread(stage, event)) {
        const char *ground = translate(strings, terrainAt(&stage->shown, event->spread.at)->name);
        addToLogAt(&stage->hud, SAY(strings, "log.spreads", TEXT_ARG("name", ground)).text,
                   paletteOf(stage->engine)->text, (LogPlace){tileCentre(event->spread.at), 1});
    }
}

/* Overwatch gets its line from the shot, and a unit's own trigger has no name. */
void logReact(Stage *stage, const Event *event)
{
    const Status *status = event->status.status;
    if (status && status->isRelic) {
        showRelicEffect(stage, event);
    } else if (status && !status->reacts && shownAs(stage, event->entity)) {
        bool isOver = !findAttachment(&stage->shown, event->entity, status);
        logAbout(stage, event->entity,
                 (LogLine){isOver ? "log.wears_off" : "log.triggered",
                           .other = translate(&stage->engine->strings, status->name)});
    }
}

void logAnswer(Stage *stage, const Event *event)
{
    const Strings *strings = &stage->engine->strings;
    const Choice *choice = openChoice(&stage->shown);
    if (choice) {
        const Effect *question = findChoice(&stage->shown.map->mission, choice->number);
        Line answer = fillPrompts(stage->engine, question->options.items[event->index].text);
        addToLog(&stage->hud,
                 SAY(strings, "log.answered",
                     TEXT_ARG("side", sideName(strings, stage->shown.map, choice->side)),
                     TEXT_ARG("text", answer.text))
                     .text,
                 paletteOf(stage->engine)->accent);
    }
}
