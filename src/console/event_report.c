/* Says what a command did. It names things by their ids, as the modder's files do. */
#include "console/commands.h"

enum { MOST_REPORTED = 40 };

/* The line of an event is `console.event.KEY`. */
typedef struct EventWords {
    const char *key; /* NULL for an event that is not reported */
    const char *what;
    int amount;
} EventWords;

static EventWords wordsFor(const Battle *battle, const Event *event)
{
    switch (event->kind) {
    case EVENT_SPAWN:
        return (EventWords){.key = "spawn"};
    case EVENT_QUEUE:
        return (EventWords){"queue", .what = event->spawn.type->id};
    case EVENT_DAMAGE:
        return (EventWords){"damage", .amount = event->damage.amount};
    case EVENT_RESIST:
        return (EventWords){.key = "resist"};
    case EVENT_ABSORB:
        return (EventWords){"absorb", event->status.status->id, event->status.absorbed};
    case EVENT_HEAL:
        return (EventWords){"heal", .amount = event->gained};
    case EVENT_ACTIONS:
        return (EventWords){"actions", .amount = event->actions};
    case EVENT_DEATH:
        return (EventWords){.key = "death"};
    case EVENT_STATUS_ON:
        return (EventWords){"status_on", .what = event->status.status->id};
    case EVENT_STATUS_OFF:
        return (EventWords){"status_off", .what = event->status.status->id};
    case EVENT_TELEPORT:
        return (EventWords){.key = "teleport"};
    case EVENT_TRANSFORM:
        return (EventWords){.key = "transform"};
    case EVENT_TERRAIN:
        return (EventWords){"terrain", .what = event->terrain.ground.terrain->id};
    case EVENT_CUE:
        return (EventWords){event->cue.text ? "cue" : NULL, .what = event->cue.text};
    case EVENT_END:
        return (EventWords){battle->outcome == OUTCOME_WIZARDS ? "won" : "not_won", NULL, 0};
    default:
        return (EventWords){0};
    }
}

/* Empty for an event that is not reported. */
static Line describeEvent(const Call *call, const Event *event)
{
    bool hasEntity = event->kind == EVENT_SPAWN ||
                     eventHas(event, ABOUT_ENTITY | ABOUT_UNIT | ABOUT_PRESENT) ||
                     (eventHas(event, ABOUT_ANYONE) && event->entity != NO_ENTITY);
    Line who = hasEntity ? nameEntity(call, event->entity) : (Line){""};
    if (event->kind == EVENT_SET) {
        return isDataVariable(event->set.name)
                   ? formatLine("%s%svars.%s = %d", who.text, hasEntity ? ": " : "",
                                event->set.name, event->set.value)
                   : (Line){""};
    }
    EventWords words = wordsFor(call->battle, event);
    if (!words.key) {
        return (Line){""};
    }
    return SAY(call->strings, formatLine("console.event.%s", words.key).text,
               TEXT_ARG("who", who.text), TEXT_ARG("what", words.what ? words.what : ""),
               NUMBER_ARG("amount", words.amount));
}

void reportEvents(const Call *call)
{
    const EventList *events = &call->context->match->events;
    TriggerNotes *notes = call->context->match->notes;
    int note = 0;
    int logged = 0;
    int reported = 0;
    for (int i = 0; i <= events->count; i++) {
        for (; note < notes->count && (notes->items[note].event <= i || i == events->count);
             note++) {
            logged += takeTriggerNote(call, &notes->items[note], logged);
        }
        Line text = i < events->count ? describeEvent(call, &events->items[i]) : (Line){""};
        if (*text.text && ++reported <= MOST_REPORTED) {
            reply(call, text);
            logged++;
        }
    }
    notes->count = 0;
    if (reported > MOST_REPORTED) {
        reply(call,
              SAY(call->strings, "console.more", NUMBER_ARG("amount", reported - MOST_REPORTED)));
    } else if (reported == 0) {
        reply(call, plainLine(call, events->count > 0 ? "console.done" : "console.nothing"));
    }
}
