#include "stage/playback/event_log.h"

#include "stage/core/announcements.h"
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
    addToLog(&stage->hud, text.text,
             line.tone == TONE_NEUTRAL ? colours->text : mixColours(colour, WHITE, 0.35));
}

void logCast(Stage *stage, const Event *event)
{
    const Ability *spell = event->cast.ability;
    /* A spell that can miss gets its line from the hit or the miss. */
    if (event->cast.isReaction || spell->accuracy <= 0) {
        const char *key = !event->cast.isReaction                    ? "log.casts"
                          : event->entity == stage->playback.reactor ? "log.triggered_cast"
                                                                     : "log.reacts";
        logAbout(stage, event->entity, (LogLine){key, .spell = spell});
    }
}

void logMiss(Stage *stage, const Event *event)
{
    logAbout(stage, event->entity, (LogLine){"log.missed", .spell = event->cast.ability});
}

static bool isShownUnit(const Stage *stage, EntityId id)
{
    return shownAs(stage, id) && shownAs(stage, id)->kind == KIND_UNIT;
}

void logDamage(Stage *stage, const Event *event)
{
    const DamageEvent *damage = &event->damage;
    const char *source = nameOf(stage, damage->source);
    if (!isShownUnit(stage, event->entity)) {
        return;
    }
    if (event->kind == EVENT_DAMAGE) {
        logAbout(stage, event->entity,
                 (LogLine){source ? "log.hit" : "log.hurt", TONE_BAD, damage->amount, source,
                           damage->ability});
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
        const char *key = fallsIntoPit(stage, event) ? "log.swallowed"
                          : entityOf(&stage->shown, event->entity)->side == SIDE_GHOSTS
                              ? "log.banished"
                              : "log.fell";
        logAbout(stage, event->entity,
                 (LogLine){key, TONE_BAD, .other = source, .spell = event->damage.ability});
    } else if (source) {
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
    if (isHumanTurn(stage)) {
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

PushKind pushKindOf(const Stage *stage, const Event *push)
{
    EntityId cause = stage->playback.cause;
    if (cause == push->entity || !shownAs(stage, cause)) {
        return cause == push->entity ? PUSH_CHARGE : PUSH_AWAY;
    }
    Vec2 step = subtractVec(tileCentre(push->step.to), tileCentre(push->step.from));
    Vec2 toCause = subtractVec(placeOf(stage, cause), placeOf(stage, push->entity));
    bool approaches = step.x * toCause.x + step.y * toCause.y > 0;
    return approaches ? PUSH_PULL : PUSH_AWAY;
}

/* One line, however many tiles it goes. */
void logPush(Stage *stage, const Event *event)
{
    PushKind kind = pushKindOf(stage, event);
    if (kind != PUSH_AWAY && stage->playback.dragged != event->entity) {
        stage->playback.dragged = event->entity;
        logAbout(stage, event->entity,
                 (LogLine){kind == PUSH_PULL ? "log.pulled" : "log.charges",
                           .other = nameOf(stage, stage->playback.cause)});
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
    if (terrain != terrainAt(&stage->shown, event->terrain.at)) {
        addToLog(
            &stage->hud,
            SAY(strings, "log.terrain", TEXT_ARG("name", translate(strings, terrain->name))).text,
            paletteOf(stage->engine)->text);
    }
}

/* Overwatch gets its line from the shot, and a unit's own trigger has no name. */
void logReact(Stage *stage, const Event *event)
{
    const Status *status = event->status.status;
    if (status && !status->reacts) {
        logAbout(
            stage, event->entity,
            (LogLine){"log.triggered", .other = translate(&stage->engine->strings, status->name)});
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
