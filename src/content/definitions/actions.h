/* The input actions: everything that a key or a controller button can be bound to.
 * data/controls.yaml binds them by name. One row of ACTIONS makes the enumerator, the name and the
 * field. */
#pragma once

#include "base/allocation.h"

/* The contexts in which an action is active. Two actions may share a key if they share no
 * context. */
enum {
    IN_MENUS = 1,
    IN_PLAY = 2,
    IN_WATCHING = 4,
    IN_BATTLE = IN_PLAY | IN_WATCHING,
    ANYWHERE = 7
};

#define ACTIONS(X) \
    X(CONFIRM, confirm, ANYWHERE) \
    X(CANCEL, cancel, ANYWHERE) \
    X(MENU, menu, IN_BATTLE) \
    X(UP, up, IN_MENUS) \
    X(RIGHT, right, IN_MENUS) \
    X(DOWN, down, IN_MENUS) \
    X(LEFT, left, IN_MENUS) \
    X(NEXT_WIDGET, next_widget, IN_MENUS) \
    X(CURSOR_UP, cursor_up, IN_BATTLE) \
    X(CURSOR_RIGHT, cursor_right, IN_BATTLE) \
    X(CURSOR_DOWN, cursor_down, IN_BATTLE) \
    X(CURSOR_LEFT, cursor_left, IN_BATTLE) \
    X(BUTTONS, buttons, IN_BATTLE) \
    X(PREVIOUS_UNIT, previous_unit, IN_PLAY) \
    X(NEXT_UNIT, next_unit, IN_PLAY) \
    X(CENTRE, centre, IN_BATTLE) \
    X(NEXT_TARGET, next_target, IN_PLAY) \
    X(NEXT_SPELL, next_spell, IN_PLAY) \
    X(SPELL_1, spell_1, IN_PLAY) \
    X(SPELL_2, spell_2, IN_PLAY) \
    X(SPELL_3, spell_3, IN_PLAY) \
    X(SPELL_4, spell_4, IN_PLAY) \
    X(SPELL_5, spell_5, IN_PLAY) \
    X(SPELL_6, spell_6, IN_PLAY) \
    X(SPELL_7, spell_7, IN_PLAY) \
    X(SPELL_8, spell_8, IN_PLAY) \
    X(MOVE_RANGE, move_range, IN_PLAY) \
    X(ATTACK_RANGE, attack_range, IN_PLAY) \
    X(THREAT, threat, IN_PLAY) \
    X(SQUAD, squad, IN_PLAY) \
    X(EXPLORE, explore, IN_PLAY) \
    X(UNDO, undo, IN_PLAY) \
    X(REWIND, rewind, IN_PLAY) \
    X(END_TURN, end_turn, IN_PLAY) \
    X(HURRY, hurry, IN_BATTLE) \
    X(SKIP, skip, IN_BATTLE) \
    X(PAN_UP, pan_up, IN_BATTLE) \
    X(PAN_RIGHT, pan_right, IN_BATTLE) \
    X(PAN_DOWN, pan_down, IN_BATTLE) \
    X(PAN_LEFT, pan_left, IN_BATTLE) \
    X(ZOOM_IN, zoom_in, IN_BATTLE) \
    X(ZOOM_OUT, zoom_out, IN_BATTLE) \
    X(TURN_LEFT, turn_left, IN_BATTLE) \
    X(TURN_RIGHT, turn_right, IN_BATTLE) \
    X(SPIN_LEFT, spin_left, IN_BATTLE) \
    X(SPIN_RIGHT, spin_right, IN_BATTLE) \
    X(RESET_VIEW, reset_view, IN_BATTLE) \
    X(OVERVIEW, overview, IN_BATTLE) \
    X(FOLLOW, follow, IN_BATTLE) \
    X(LOG, log, IN_BATTLE) \
    X(DETAILS, details, IN_BATTLE) \
    X(PAUSE, pause, IN_WATCHING) \
    X(STEP, step, IN_WATCHING) \
    X(SLOWER, slower, IN_WATCHING) \
    X(FASTER, faster, IN_WATCHING) \
    X(VIEWPOINT, viewpoint, IN_WATCHING) \
    X(THINKING, thinking, IN_WATCHING) \
    X(STEP_BACK, step_back, IN_WATCHING) \
    X(TAKE_OVER, take_over, IN_WATCHING) \
    X(QUICK_SAVE, quick_save, IN_PLAY) \
    X(QUICK_LOAD, quick_load, IN_PLAY) \
    X(HELP, help, IN_BATTLE) \
    X(CAMERA_DEBUG, camera_debug, IN_BATTLE) \
    X(CONSOLE, console, IN_BATTLE) \
    X(FULLSCREEN, fullscreen, ANYWHERE)

#define ACTION_ENUMERATOR(upper, lower, contexts) ACTION_##upper,

typedef enum Action { ACTIONS(ACTION_ENUMERATOR) ACTION_COUNT, NO_ACTION = ACTION_COUNT } Action;

/* Ends with NULL. */
extern const char *const ACTION_NAMES[ACTION_COUNT + 1];
extern const unsigned ACTION_CONTEXTS[ACTION_COUNT];

enum { KEYS_PER_ACTION = 2 };

/* By SDL's names: keys by their place on a US keyboard, buttons by an Xbox pad's. */
typedef struct Binding {
    LIST(const char *) keys;
    LIST(const char *) pad;
} Binding;

typedef struct Bindings {
    Binding actions[ACTION_COUNT];
    const struct Node *node; /* for reporting the line of an unknown name */
} Bindings;
