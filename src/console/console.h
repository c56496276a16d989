/* The modder's console, apart from how it is shown: its commands, its log, what it watches, and
 * what it knows of the battle's triggers. docs/testing-mods.md is its manual.
 *
 * A Console keeps only text, so it outlasts a reload and a restart. Each call borrows the battle
 * through a ConsoleContext. A mistake in a command becomes a line of the log. */
#pragma once

#include "content/text/string_table.h"
#include "match/match.h"

enum { MAX_CONSOLE_LINES = 400, MAX_HISTORY = 100, MAX_WATCHES = 8, MAX_COMMAND_LENGTH = 400 };

typedef enum LogKind { LOG_COMMAND, LOG_REPLY, LOG_MISTAKE, LOG_TRACE } LogKind;

typedef struct ConsoleLine {
    LogKind kind;
    Line text;
} ConsoleLine;

typedef struct WatchedValue {
    Line expression, value;
} WatchedValue;

/* How often one trigger has had one verdict for one reason. */
typedef struct VerdictRow {
    const char *id;
    TriggerKind when;
    Verdict verdict;
    const char *key; /* as in TriggerNote */
    int count;
    /* Of the last time. */
    int64_t order;
    int round;
    Line parties;
} VerdictRow;

/* All zeroes is an empty one. */
typedef struct Console {
    ARRAY(ConsoleLine) lines; /* the latest, oldest first */
    FILE *echo;               /* if set, each line is also printed there */
    ARRAY(Line) history;      /* oldest first */
    ARRAY(WatchedValue) watches;
    bool liftsFog; /* for whoever shows the battle */
    bool traces;
    Line traceFilter; /* a part of the ids of the triggers that are traced, or "" for all */

    ARRAY(VerdictRow) verdicts;
    int64_t noteCount;
    Arena arena; /* the verdicts' ids */
    Random dice; /* for expressions, which must leave the battle's alone */
} Console;

typedef struct ConsoleContext {
    Console *console;
    Match *match; /* with `setup.console` and `notes` */
    const Content *content;
    const Strings *strings;
    Point tile; /* the one that is pointed at; outside the map if there is none */
} ConsoleContext;

/* What the display must do to keep up with a command. */
typedef enum ConsoleResult {
    CONSOLE_UNCHANGED,
    CONSOLE_EVENTS, /* show the match's `seenEvents` */
    CONSOLE_JUMPED  /* take the battle again */
} ConsoleResult;

/* The words that could take the place of the last one in a line. */
typedef struct Completions {
    int start; /* of that word, in bytes */
    Names words;
    Line usage; /* and purpose of the line's command, or "" */
    Arena arena;
} Completions;

void freeConsole(Console *console);
void addConsoleLine(Console *console, LogKind kind, const char *text);

/* commands.c */
ConsoleResult runConsoleCommand(const ConsoleContext *context, const char *text);

/* completion.c */
Completions findCompletions(const ConsoleContext *context, const char *text);
void freeCompletions(Completions *completions);
/* The line with that word, and a space, in the place of its last. */
Line completeWith(const char *text, const Completions *completions, const char *word);
/* The line completed as far as all of the words agree. */
Line completeAsFarAsSure(const char *text, const Completions *completions);

/* trigger_report.c */
/* Empties the match's notes into the console. Call before their content or map is freed. */
void takeTriggerNotes(const ConsoleContext *context);
/* For a new battle. */
void forgetTriggerNotes(Console *console);

/* expressions.c. Call when the battle has changed. */
void updateWatches(const ConsoleContext *context);

/* arguments.c. Such as "3,4: wisp, floor", or "" for a tile outside the map. */
Line describeConsoleTile(const Battle *battle, Point tile);
