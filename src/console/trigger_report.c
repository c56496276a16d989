/* The commands about triggers. Nothing here tests a trigger: it counts and words the notes that the
 * rules made as they did so (rules/state/trigger_notes.h). */
#include <string.h>

#include "console/borne_triggers.h"
#include "console/commands.h"
#include "content/definitions/trigger_fields.h"
#include "rules/state/script.h"

static Line describeVerdict(const Call *call, const VerdictRow *row)
{
    Line text = SAY(call->strings, formatLine("console.verdict.%s", verdictWord(row->verdict)).text,
                    TEXT_ARG("key", row->key ? row->key : ""));
    return *row->parties.text ? formatLine("%s (%s)", text.text, row->parties.text) : text;
}

static Line describeParties(const TriggerNote *note)
{
    Line text = {""};
    if (note->self) {
        text = formatLine("self %s", note->self->id);
    }
    if (note->other) {
        appendText(&text, formatLine("%sother %s", note->self ? ", " : "", note->other->id).text);
    }
    if (note->key && strcmp(note->key, "area") == 0) {
        appendText(&text,
                   formatLine("%sat %d,%d", *text.text ? ", " : "", note->at.x, note->at.y).text);
    }
    return text;
}

static VerdictRow *rowFor(Console *console, const TriggerNote *note)
{
    for (int i = 0; i < console->verdicts.count; i++) {
        VerdictRow *row = &console->verdicts.items[i];
        if (row->verdict == note->verdict && strcmp(row->id, note->trigger->id) == 0 &&
            (!note->key || strcmp(row->key, note->key) == 0)) {
            return row;
        }
    }
    ARRAY_PUSH(&console->verdicts, (VerdictRow){arenaString(&console->arena, note->trigger->id),
                                                .verdict = note->verdict, .key = note->key});
    return &console->verdicts.items[console->verdicts.count - 1];
}

static bool isAmongLastLines(const Console *console, const char *text, int count)
{
    for (int i = maxInt(0, console->lines.count - count); i < console->lines.count; i++) {
        if (strcmp(console->lines.items[i].text.text, text) == 0) {
            return true;
        }
    }
    return false;
}

bool takeTriggerNote(const Call *call, const TriggerNote *note, int recent)
{
    Console *console = call->console;
    VerdictRow *row = rowFor(console, note);
    row->when = note->trigger->when;
    row->count++;
    row->order = ++console->noteCount;
    row->round = note->round;
    row->parties = describeParties(note);
    if (!console->traces || note->verdict == VERDICT_NOT_DUE ||
        !strstr(row->id, console->traceFilter.text)) {
        return false;
    }
    Line text = formatLine("%s, when %s: %s", row->id, TRIGGER_NAMES[row->when],
                           describeVerdict(call, row).text);
    bool isNews = note->verdict == VERDICT_RAN || !isAmongLastLines(console, text.text, recent);
    if (isNews) {
        addConsoleLine(console, LOG_TRACE, text.text);
    }
    return isNews;
}

void takeTriggerNotes(const ConsoleContext *context)
{
    Call call = beginCall(context);
    TriggerNotes *notes = context->match->notes;
    for (int i = 0, logged = 0; i < notes->count; i++) {
        logged += takeTriggerNote(&call, &notes->items[i], logged);
    }
    notes->count = 0;
}

void forgetTriggerNotes(Console *console)
{
    ARRAY_FREE(&console->verdicts);
    freeArena(&console->arena);
}

static void addOnce(Names *words, const char *word)
{
    if (!containsName(words->items, words->count, word)) {
        ARRAY_PUSH(words, word);
    }
}

/* Those in the battle, and then those whose bearers have gone. */
void listTriggerIds(const Call *call, Arena *arena, Names *words)
{
    (void)arena;
    BorneTriggers borne = listBorneTriggers(call->battle);
    for (int i = 0; i < borne.count; i++) {
        addOnce(words, borne.items[i].trigger->id);
    }
    for (int i = 0; i < call->console->verdicts.count; i++) {
        addOnce(words, call->console->verdicts.items[i].id);
    }
    ARRAY_FREE(&borne);
}

static void complainOfTrigger(const Call *call, const char *name)
{
    complainWithSuggestion(call, SAY(call->strings, "console.no_trigger", TEXT_ARG("word", name)),
                           name, listTriggerIds);
}

/* Of those with that name, the one on `bearer`, or else the first. Its trigger is NULL if there is
 * none. */
static BorneTrigger findBorne(const Call *call, const char *name, EntityId bearer)
{
    BorneTriggers borne = listBorneTriggers(call->battle);
    BorneTrigger found = {.bearer = NO_ENTITY};
    for (int i = 0; i < borne.count; i++) {
        if (namesTrigger(name, borne.items[i].trigger->id) &&
            (!found.trigger || borne.items[i].bearer == bearer)) {
            found = borne.items[i];
        }
    }
    ARRAY_FREE(&borne);
    return found;
}

ConsoleResult runFire(const Call *call)
{
    const ConsoleArgument *arguments = call->arguments;
    const ConsoleArgument *who = &arguments[1];
    BorneTrigger borne = findBorne(call, arguments[0].word.text, who->entity);
    Intervention firing = {borne.trigger,
                           borne.carrier,
                           .self = borne.bearer != NO_ENTITY ? borne.bearer : who->entity,
                           .other = arguments[2].given ? arguments[2].entity : NO_ENTITY,
                           .at = who->tile,
                           .damage = arguments[3].number};
    if (!borne.trigger) {
        complainOfTrigger(call, arguments[0].word.text);
        return CONSOLE_UNCHANGED;
    }
    if (borne.terrain ? terrainAt(call->battle, who->tile) != borne.terrain
                      : who->given && firing.self != who->entity) {
        complain(call,
                 SAY(call->strings, "console.not_borne", TEXT_ARG("word", borne.trigger->id)));
        return CONSOLE_UNCHANGED;
    }
    if (borne.terrain) {
        firing.other = arguments[2].given ? firing.other : unitAt(call->battle, who->tile);
        firing.self = NO_ENTITY;
    }
    return intervene(call, &firing);
}

ConsoleResult runTrace(const Call *call)
{
    Console *console = call->console;
    console->traces = call->arguments[0].number;
    console->traceFilter = call->arguments[1].word;
    makeLowerCase(console->traceFilter.text);
    return CONSOLE_UNCHANGED;
}

/* The latest row of the trigger that says more than "not due", or else that one, or else NULL. */
static const VerdictRow *latestRowOf(const Console *console, const char *id)
{
    const VerdictRow *latest = NULL;
    for (int i = 0; i < console->verdicts.count; i++) {
        const VerdictRow *row = &console->verdicts.items[i];
        if (strcmp(row->id, id) == 0 &&
            (!latest || latest->verdict == VERDICT_NOT_DUE ||
             (row->verdict != VERDICT_NOT_DUE && row->order > latest->order))) {
            latest = row;
        }
    }
    return latest;
}

static void summariseTrigger(const Call *call, const char *id)
{
    const Trigger *trigger = findBorne(call, id, NO_ENTITY).trigger;
    const VerdictRow *row = latestRowOf(call->console, id);
    TriggerKind when = trigger ? trigger->when : row ? row->when : 0;
    Line verdict = row ? describeVerdict(call, row) : plainLine(call, "console.verdict.none");
    reply(call, formatLine("%s, when %s: %s", id, TRIGGER_NAMES[when], verdict.text));
}

static void describeTrigger(const Call *call, BorneTrigger borne)
{
    const Trigger *trigger = borne.trigger;
    const Mission *mission = &call->battle->map->mission;
    reply(call, formatLine("%s, when %s: %s", trigger->id, TRIGGER_NAMES[trigger->when],
                           trigger->origin ? trigger->origin : ""));
    if (trigger->condition) {
        reply(call, formatLine("  if: %s", trigger->condition->source));
    }
    if (trigger->times > 0) {
        int runs = borne.bearer != NO_ENTITY
                       ? runsOf(call->battle, borne.bearer, trigger)
                       : call->battle->fired[trigger - mission->triggers.items];
        Line text = SAY(call->strings, "console.runs_left",
                        NUMBER_ARG("left", maxInt(0, trigger->times - runs)),
                        NUMBER_ARG("most", trigger->times));
        reply(call, formatLine("  %s", text.text));
    }
}

static void explainTrigger(const Call *call, const char *id)
{
    BorneTrigger borne = findBorne(call, id, entityOnTile(call->battle, call->context->tile));
    if (borne.trigger) {
        describeTrigger(call, borne);
    }
    const VerdictRow *latest = latestRowOf(call->console, id);
    if (!latest || latest->verdict == VERDICT_NOT_DUE) {
        const char *key = latest ? "console.verdict.not_due" : "console.verdict.none";
        reply(call, formatLine("  %s", phrase(call->strings, key)));
    }
    for (int i = 0; i < call->console->verdicts.count; i++) {
        const VerdictRow *row = &call->console->verdicts.items[i];
        if (strcmp(row->id, id) == 0 && row->verdict != VERDICT_NOT_DUE) {
            Line text = SAY(call->strings, "console.tally", NUMBER_ARG("count", row->count),
                            NUMBER_ARG("round", row->round),
                            TEXT_ARG("verdict", describeVerdict(call, row).text));
            reply(call, formatLine("  %s", text.text));
        }
    }
}

ConsoleResult runWhy(const Call *call)
{
    const ConsoleArgument *name = &call->arguments[0];
    Names ids = {0};
    listTriggerIds(call, NULL, &ids);
    int found = 0;
    for (int i = 0; i < ids.count; i++) {
        if (!name->given || namesTrigger(name->word.text, ids.items[i])) {
            (name->given ? explainTrigger : summariseTrigger)(call, ids.items[i]);
            found++;
        }
    }
    ARRAY_FREE(&ids);
    if (found == 0 && name->given) {
        complainOfTrigger(call, name->word.text);
    } else if (found == 0) {
        reply(call, plainLine(call, "console.no_triggers"));
    }
    return CONSOLE_UNCHANGED;
}
