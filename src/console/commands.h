/* The console's commands. Private to src/console. */
#pragma once

#include "console/arguments.h"

/* The one table of commands: X(name, usage, function, whether it needs an open battle). What `help`
 * says of each is the line `console.help.NAME`. */
#define CONSOLE_COMMANDS(X) \
    X("help", "[COMMAND]", runHelp, false) \
    X("spawn", "TYPE [TILE] [SIDE]", runSpawn, true) \
    X("hurt", "NUMBER [WHO] [ELEMENT]", runHurt, true) \
    X("heal", "NUMBER [WHO]", runHeal, true) \
    X("kill", "[WHO]", runKill, true) \
    X("give", "STATUS [WHO]", runGive, true) \
    X("actions", "NUMBER [WHO]", runActions, true) \
    X("move", "WHO [TILE]", runMove, true) \
    X("terrain", "TERRAIN [TILE]", runTerrain, true) \
    X("set", "NAME NUMBER [WHO]", runSet, true) \
    X("round", "NUMBER", runRound, false) \
    X("fog", "on|off", runFog, false) \
    X("fire", "TRIGGER [WHO] [OTHER] [DAMAGE]", runFire, true) \
    X("why", "[TRIGGER]", runWhy, false) \
    X("trace", "on|off [TRIGGER]", runTrace, false) \
    X("eval", "EXPRESSION", runEval, false) \
    X("watch", "EXPRESSION", runWatch, false) \
    X("unwatch", "[EXPRESSION]", runUnwatch, false) \
    X("vars", "", runVars, false) \
    X("look", "[WHO]", runLook, false) \
    X("undo", "", runUndo, true) \
    X("win", "", runWin, true) \
    X("lose", "", runLose, true) \
    X("clear", "", runClear, false)

#define X(name, usage, function, needsOpenBattle) ConsoleResult function(const Call *call);
CONSOLE_COMMANDS(X)
#undef X

typedef void (*WordLister)(const Call *call, Arena *arena, Names *words);

/* commands.c */
void listCommandNames(const Call *call, Arena *arena, Names *words);
/* NULL if there is no such command. */
const char *usageOfCommand(const char *name);
/* Its usage, and what it does. There must be such a command. */
Line describeConsoleCommand(const Strings *strings, const char *name);
/* As complain(), and adds the listed word that is nearest to `word`. `list` may be NULL. */
bool complainWithSuggestion(const Call *call, Line text, const char *word, WordLister list);

/* battle_commands.c. Plays it, and logs what happened. */
ConsoleResult intervene(const Call *call, const Intervention *intervention);

/* event_report.c. Logs the events of the match's last command, with the triggers among them. */
void reportEvents(const Call *call);

/* trigger_report.c */
void listTriggerIds(const Call *call, Arena *arena, Names *words);
/* Counts the note, and logs it if it is traced and not among the last `recent` lines. Returns true
 * if it was logged. */
bool takeTriggerNote(const Call *call, const TriggerNote *note, int recent);
