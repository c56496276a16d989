#include "stage/narration.h"

#include "rules/query/aiming.h"

typedef enum Mood { MOOD_PLAIN, MOOD_GOOD_FOR_SUBJECT, MOOD_BAD_FOR_SUBJECT } Mood;

typedef struct Remark {
    const char *key; /* NULL to say nothing */
    Mood mood;
    int count;
} Remark;

/* NULL if the viewer cannot see it. */
static const char *nameOf(const Stage *stage, EntityId id)
{
    bool seen = id != NO_ENTITY && isEntityInSight(stage, id);
    return seen ? translate(&stage->engine->strings, shownAs(stage, id)->name) : NULL;
}

static Remark remarkOnHarm(const Stage *stage, const Event *event)
{
    const Entity *victim = entityOf(&stage->shown, event->entity);
    if (victim->type->kind == KIND_OBJECT) {
        return (Remark){event->kind == EVENT_DEATH && nameOf(stage, event->damage.source)
                            ? "log.cleared"
                            : NULL,
                        MOOD_PLAIN, 0};
    }
    if (event->kind == EVENT_DEATH) {
        return (Remark){victim->side == SIDE_WIZARDS ? "log.fell" : "log.banished",
                        MOOD_BAD_FOR_SUBJECT, 0};
    }
    return (Remark){nameOf(stage, event->damage.source) ? "log.hit" : "log.hurt",
                    MOOD_BAD_FOR_SUBJECT, event->damage.amount};
}

static Remark remarkOn(const Stage *stage, const Event *event)
{
    switch (event->kind) {
    case EVENT_CAST:
        return (Remark){event->cast.isReaction              ? "log.reacts"
                        : event->cast.ability->accuracy > 0 ? NULL
                                                            : "log.casts",
                        MOOD_PLAIN, 0};
    case EVENT_MISS:
        return (Remark){"log.missed", MOOD_PLAIN, 0};
    case EVENT_DAMAGE:
    case EVENT_DEATH:
        return remarkOnHarm(stage, event);
    case EVENT_ABSORB:
        return (Remark){"log.absorbed", MOOD_GOOD_FOR_SUBJECT, event->status.absorbed};
    case EVENT_HEAL:
        return (Remark){event->gained > 0 ? "log.healed" : NULL, MOOD_GOOD_FOR_SUBJECT,
                        event->gained};
    case EVENT_REFILL:
        return (Remark){event->gained > 0 ? "log.refilled" : NULL, MOOD_GOOD_FOR_SUBJECT,
                        event->gained};
    case EVENT_INTERRUPT:
        return (Remark){!isHumanTurn(stage)  ? NULL
                        : event->actions > 0 ? "log.startled"
                                             : "log.stopped",
                        MOOD_PLAIN, 0};
    case EVENT_TRANSFORM:
        return (Remark){event->newType->kind == KIND_UNIT ? "log.changed" : NULL,
                        MOOD_GOOD_FOR_SUBJECT, 0};
    default:
        return (Remark){NULL, MOOD_PLAIN, 0};
    }
}

void narrate(Stage *stage, const Event *event)
{
    const Strings *strings = &stage->engine->strings;
    const Palette *colours = paletteOf(stage->engine);
    if (event->kind == EVENT_LAST_KNOWN && event->lastKnown.heard &&
        !event->lastKnown.forObjective && stage->viewer == sideToMove(&stage->shown)) {
        addToLog(&stage->hud, phrase(strings, "log.heard"), colours->warning);
    }
    Remark remark = remarkOn(stage, event);
    const char *name = remark.key ? nameOf(stage, event->entity) : NULL;
    if (!name) {
        return;
    }
    bool hasCause = event->kind == EVENT_DAMAGE || event->kind == EVENT_DEATH;
    const char *cause = hasCause ? nameOf(stage, event->damage.source) : NULL;
    bool isCast = event->kind == EVENT_CAST || event->kind == EVENT_MISS;
    const Ability *spell = hasCause ? event->damage.ability : isCast ? event->cast.ability : NULL;
    Line line =
        SAY(strings, remark.key, TEXT_ARG("name", name), TEXT_ARG("other", cause ? cause : ""),
            TEXT_ARG("spell", translate(strings, spell ? spell->name : NULL)),
            NUMBER_ARG("count", remark.count));
    bool ours = entityOf(&stage->shown, event->entity)->side == homeSide(stage);
    Colour mood = ours == (remark.mood == MOOD_GOOD_FOR_SUBJECT) ? colours->good : colours->bad;
    addToLog(&stage->hud, line.text,
             remark.mood == MOOD_PLAIN ? colours->text : mixColours(mood, WHITE, 0.35));
}
