#include "engine/keymap.h"

#include "data/schema.h"

static Line numberedKeyName(Control control)
{
    return formatLine("Scancode %d", control);
}

/* SDL has no name for some keys, such as the one beside left Shift on an ISO keyboard, and gives
 * others a name that belongs to another key too. Those go by number. */
static Line keyName(Control control)
{
    const char *name = SDL_GetScancodeName((SDL_Scancode)control);
    bool isOwnName = (Control)SDL_GetScancodeFromName(name) == control;
    return isOwnName ? formatLine("%s", name) : numberedKeyName(control);
}

Line controlName(Control control)
{
    if (control >= FIRST_AXIS) {
        int half = control - FIRST_AXIS;
        return formatLine("%c%s", half % 2 ? '+' : '-',
                          SDL_GameControllerGetStringForAxis((SDL_GameControllerAxis)(half / 2)));
    }
    if (control >= FIRST_BUTTON) {
        const char *name = SDL_GameControllerGetStringForButton(
            (SDL_GameControllerButton)(control - FIRST_BUTTON));
        return formatLine("%s", name ? name : "");
    }
    return keyName(control);
}

/* Keys are labelled with capitals, but SDL capitalises only ASCII letters. */
Line keycapOf(SDL_Keycode key)
{
    static const struct {
        SDL_Keycode first, last, firstCapital;
    } LETTERS[] = {{0xe0, 0xf6, 0xc0},    {0xf8, 0xfe, 0xd8},     /* Latin */
                   {0x3b1, 0x3c1, 0x391}, {0x3c3, 0x3c9, 0x3a3},  /* Greek */
                   {0x430, 0x44f, 0x410}, {0x450, 0x45f, 0x400}}; /* Cyrillic */
    for (int i = 0; i < COUNT_OF(LETTERS); i++) {
        if (key >= LETTERS[i].first && key <= LETTERS[i].last) {
            key += LETTERS[i].firstCapital - LETTERS[i].first;
        }
    }
    return formatLine("%s", SDL_GetKeyName(key));
}

Line keyLabel(Control control)
{
    Line label = keycapOf(SDL_GetKeyFromScancode((SDL_Scancode)control));
    return *label.text ? label : controlName(control);
}

static Control findControl(const char *name, bool onPad, Place place, Diagnostics *diagnostics)
{
    Line nearest; /* keeps the best suggestion's text */
    Suggestion suggestion = {.word = name};
    if (!onPad && SDL_GetScancodeFromName(name) != SDL_SCANCODE_UNKNOWN) {
        return (Control)SDL_GetScancodeFromName(name);
    }
    for (Control control = onPad ? FIRST_BUTTON : 1;
         control < (onPad ? CONTROL_COUNT : FIRST_BUTTON); control++) {
        Line candidate = controlName(control);
        /* Accept a key's number too, so that saved settings still work if a later SDL names the
         * key. */
        if ((*name && sameIgnoringCase(candidate.text, name)) ||
            (!onPad && sameIgnoringCase(numberedKeyName(control).text, name))) {
            return control;
        }
        considerSuggestion(&suggestion, candidate.text);
        if (suggestion.best == candidate.text) {
            nearest = candidate;
            suggestion.best = nearest.text;
        }
    }
    reportError(diagnostics, place, "there is no %s '%.60s'%s", onPad ? "controller button" : "key",
                name, didYouMean(&suggestion).text);
    return 0;
}

/* Where that entry of the action's list is written, or else the action. */
static Place placeOfControl(const Bindings *bindings, int action, const char *list, int index)
{
    const Node *names = findValue(findValue(bindings->node, ACTION_NAMES[action]), list);
    bool written = names && index < names->entries.count && names->kind == NODE_LIST;
    return written ? itemOf(names, index)->place
           : names ? names->place
                   : placeOfField(bindings->node, ACTION_NAMES[action]);
}

void buildKeymap(Keymap *keymap, const Bindings *bindings, Diagnostics *diagnostics)
{
    *keymap = (Keymap){0};
    for (int action = 0; action < ACTION_COUNT; action++) {
        const Binding *binding = &bindings->actions[action];
        for (int i = 0; i < binding->keys.count; i++) {
            keymap->controls[action][i] =
                findControl(binding->keys.items[i], false,
                            placeOfControl(bindings, action, "keys", i), diagnostics);
        }
        for (int i = 0; i < binding->pad.count; i++) {
            keymap->controls[action][KEYS_PER_ACTION + i] =
                findControl(binding->pad.items[i], true, placeOfControl(bindings, action, "pad", i),
                            diagnostics);
        }
    }
}

void describeKeymap(const Keymap *keymap, Bindings *bindings, Arena *arena)
{
    for (int action = 0; action < ACTION_COUNT; action++) {
        const char **names = arenaAllocate(arena, CONTROLS_PER_ACTION, sizeof *names);
        Binding binding = {.keys = {names, 0}, .pad = {names + KEYS_PER_ACTION, 0}};
        for (int i = 0; i < CONTROLS_PER_ACTION; i++) {
            Control control = keymap->controls[action][i];
            const char *name = arenaString(arena, controlName(control).text);
            if (isPadControl(control)) {
                binding.pad.items[binding.pad.count++] = name;
            } else if (control) {
                binding.keys.items[binding.keys.count++] = name;
            }
        }
        bindings->actions[action] = binding;
    }
}

bool isBound(const Keymap *keymap, Action action, Control control)
{
    for (int i = 0; i < CONTROLS_PER_ACTION && control; i++) {
        if (keymap->controls[action][i] == control) {
            return true;
        }
    }
    return false;
}

Action findKeyConflict(const Keymap *keymap, Action action, Control control)
{
    for (Action other = 0; other < ACTION_COUNT; other++) {
        if (other != action && (ACTION_CONTEXTS[other] & ACTION_CONTEXTS[action]) &&
            isBound(keymap, other, control)) {
            return other;
        }
    }
    return NO_ACTION;
}
