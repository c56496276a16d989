#include "stage/playback/event_log.h"

#include "stage/core/announcements.h"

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

/* NULL if the viewer cannot see it. */
static const char *nameOf(const Stage *stage, EntityId id)
{
    bool seen = id != NO_ENTITY && isEntityInSight(stage, id);
    return seen ? translate(&stage->engine->strings, shownAs(stage, id)->name) : NULL;
}

/* Adds nothing if the viewer cannot see the subject. */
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
    bool ours = entityOf(&stage->shown, subject)->side == homeSide(stage);
    Colour colour = ours == (line.tone == TONE_GOOD) ? colours->good : colours->bad;
    addToLog(&stage->hud, text.text,
             line.tone == TONE_NEUTRAL ? colours->text : mixColours(colour, WHITE, 0.35));
}

void logCast(Stage *stage, const Event *event)
{
    const Ability *spell = event->cast.ability;
    /* A spell that can miss gets its line from the hit or the miss. */
    if (event->cast.isReaction || spell->accuracy <= 0) {
        logAbout(stage, event->entity,
                 (LogLine){event->cast.isReaction ? "log.reacts" : "log.casts", .spell = spell});
    }
}

void logMiss(Stage *stage, const Event *event)
{
    logAbout(stage, event->entity, (LogLine){"log.missed", .spell = event->cast.ability});
}

void logDamage(Stage *stage, const Event *event)
{
    const char *source = nameOf(stage, event->damage.source);
    if (entityOf(&stage->shown, event->entity)->type->kind != KIND_OBJECT) {
        logAbout(stage, event->entity,
                 (LogLine){source ? "log.hit" : "log.hurt", TONE_BAD, event->damage.amount, source,
                           event->damage.ability});
    }
}

void logDeath(Stage *stage, const Event *event)
{
    const Entity *victim = entityOf(&stage->shown, event->entity);
    const char *source = nameOf(stage, event->damage.source);
    if (victim->type->kind != KIND_OBJECT) {
        logAbout(stage, event->entity,
                 (LogLine){victim->side == SIDE_WIZARDS ? "log.fell" : "log.banished", TONE_BAD,
                           .other = source, .spell = event->damage.ability});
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
    }
}
