#include "screens/session/rewording.h"

#include <string.h>

#include "data/node_builder.h"
#include "data/yaml_writer.h"

static const char *const MISSION_KEYS[] = {"triggers", "objectives"};
static const char *const WORD_KEYS[] = {"text", "who", "mood", NULL};
static const char *const SPEECH_ACTIONS[] = {"say", "hint", NULL};

static bool isSpeech(const Node *node)
{
    const Node *action = findValue(node, "do");
    return action && indexOfName(SPEECH_ACTIONS, action->text) >= 0;
}

static const Node *withoutWords(Arena *arena, const Node *node)
{
    if (node->kind != NODE_MAP && node->kind != NODE_LIST) {
        return node;
    }
    Node *copy = node->kind == NODE_MAP ? makeMap(arena) : makeList(arena);
    for (int i = 0; i < node->entries.count && !isSpeech(node); i++) {
        const Entry *entry = &node->entries.items[i];
        if (entry->key && indexOfName(WORD_KEYS, entry->key->text) < 0) {
            addNamed(arena, copy, entry->key->text, withoutWords(arena, entry->value));
        } else if (!entry->key && !isSpeech(entry->value)) {
            addItem(arena, copy, withoutWords(arena, entry->value));
        }
    }
    return copy;
}

static const Node *missionOf(Arena *arena, const Scenario *scenario)
{
    Node *mission = makeMap(arena);
    for (int i = 0; i < COUNT_OF(MISSION_KEYS); i++) {
        const Node *value = findValue(scenario->keys, MISSION_KEYS[i]);
        if (value) {
            addNamed(arena, mission, MISSION_KEYS[i], value);
        }
    }
    return mission;
}

Scenario withWordsOf(const Scenario *inPlay, const Scenario *fresh, Arena *arena)
{
    Scenario reworded = *inPlay;
    reworded.name = fresh->name;
    reworded.help = fresh->help;
    const Node *mission = missionOf(arena, fresh);
    if (strcmp(writeYaml(withoutWords(arena, missionOf(arena, inPlay)), arena).data,
               writeYaml(withoutWords(arena, mission), arena).data) == 0) {
        for (int i = 0; i < COUNT_OF(MISSION_KEYS) && reworded.keys; i++) {
            reworded.keys = withoutKey(arena, reworded.keys, MISSION_KEYS[i]);
        }
        reworded.keys = overlayNodes(arena, reworded.keys, mission);
    }
    return reworded;
}

/* The action of `now` that stands where `old` has that text, or NULL. */
static const Effect *findNewWords(EffectList old, EffectList now, const char *text)
{
    const Effect *found = NULL;
    for (int i = 0; i < old.count && old.count == now.count && !found; i++) {
        const Effect *was = &old.items[i];
        const Effect *is = &now.items[i];
        if (was->kind == is->kind && was->text && strcmp(was->text, text) == 0) {
            found = is;
        }
        for (int j = 0; j < minInt(was->options.count, is->options.count) && !found; j++) {
            found = findNewWords(was->options.items[j].actions, is->options.items[j].actions, text);
        }
    }
    return found;
}

void rewordRecording(Recording *recording, const Mission *old, const Mission *now)
{
    for (int i = 0; i < recording->events.count; i++) {
        CueEvent *cue = &recording->events.items[i].cue;
        if (recording->events.items[i].kind != EVENT_CUE || !cue->text || cue->trigger < 0 ||
            cue->trigger >= minInt(old->triggers.count, now->triggers.count)) {
            continue;
        }
        const Effect *words = findNewWords(old->triggers.items[cue->trigger].actions,
                                           now->triggers.items[cue->trigger].actions, cue->text);
        if (words) {
            cue->text = words->text;
            cue->who = words->who;
            cue->mood = words->mood;
        }
    }
}
