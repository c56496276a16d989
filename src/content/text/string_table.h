/* The interface text, loaded from data/text/<language>/. A line that a language lacks comes from
 * English. Returned strings belong to the Strings. Text is only ever copied: it is never a format
 * string or markup. */
#pragma once

#include "base/table.h"
#include "data/files/files.h"
#include "data/node.h"

#define DEFAULT_LANGUAGE "en"

/* In the order of FontRole. Ends with NULL. */
extern const char *const FONT_ROLE_NAMES[];

/* An interface line in a file. */
typedef struct LineEntry {
    const char *key;
    Place place;
} LineEntry;

/* All zeroes is empty. */
typedef struct Strings {
    Table lines;     /* by dotted key, such as "log.hit" */
    Table originals; /* the game's own English, which defines keys and placeholders */
    Table names;     /* by the English text of a name or description in the data */
    Names keys;      /* of `originals`, in order; each plural form has one, such as "a.b.one" */
    Table forms;     /* by key, the LineForms of each line that has plural forms */
    Table fonts;     /* by FONT_ROLE_NAMES, the files of the language's own fonts */
    const char *language; /* the folder's name */

    /* For --check. */
    ARRAY(const Node *) nameKeys; /* the keys of `names`, the game's own first */
    int ownNameCount;
    ARRAY(LineEntry) modLines; /* the lines that mods gave */
    ARRAY(const Node *) texts; /* every line and name that was read */
    Table checked;             /* by key, the English that its translator says it matches */
    Arena arena;
} Strings;

/* Fills a {placeholder}, with the text if there is any and otherwise the number. */
typedef struct Argument {
    const char *name;
    const char *text;
    int number;
} Argument;

#define TEXT_ARG(name, text) ((Argument){name, text, 0})
#define NUMBER_ARG(name, number) ((Argument){name, NULL, number})

/* Reports mistakes and returns false if there are any. Free the strings either way. */
bool loadStrings(Strings *strings, const Files *files, const char *language,
                 Diagnostics *diagnostics);
void freeStrings(Strings *strings);
/* Receives one language's own lines, without the English fallback. */
typedef void (*LanguageVisitor)(const Strings *strings, void *context, Diagnostics *diagnostics);
/* LANGUAGES_OF_MODS are English and those for which a mod has a folder. */
typedef enum LanguageScope { ALL_LANGUAGES, LANGUAGES_OF_MODS } LanguageScope;
/* Reports the mistakes in each language, reading each file once, and visits those that have none,
 * English first. `visit` may be NULL. */
void checkLanguages(const Files *files, LanguageScope scope, LanguageVisitor visit, void *context,
                    Diagnostics *diagnostics);
/* Adds the folder names in data/text. */
void listLanguages(const Files *files, Arena *arena, Names *names);
bool isLanguageOfMods(const Files *files, const char *language);

/* The key of the line that one of `keys` belongs to: "a.b" for "a.b.one", and otherwise itself. */
Line lineKeyOf(const Strings *strings, const char *key);

/* A line with no placeholders. For an unknown key, the key. */
const char *phrase(const Strings *strings, const char *key);
/* phrase() for the key "group.name". */
const char *phraseIn(const Strings *strings, const char *group, const char *name);
/* If the line has plural forms, the argument "count" chooses one, unless the line names another. */
Line fillPhrase(const Strings *strings, const char *key, const Argument *arguments);
#define SAY(strings, key, ...) fillPhrase(strings, key, (const Argument[]){__VA_ARGS__, {0}})

/* A name or description from the data, in the player's language if it has been translated. NULL
 * gives "". */
const char *translate(const Strings *strings, const char *text);
