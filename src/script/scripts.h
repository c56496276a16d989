/* The Lua of one set of content: its script files and its expressions. Others include only
 * this header of the layer, and map_generator.h. docs/scripting.md is the modder's manual.
 *
 * A Scripts object owns every Script that it returns, and copies all the text that it is given.
 * Mistakes that can be found without a battle go to the Diagnostics; the rest go to the FaultLog
 * when they happen. Add the files first, on one thread. After that, any thread may compile or run.
 */
#pragma once

#include "base/diagnostics.h"
#include "base/fault_log.h"
#include "rules/state/script.h"

typedef struct Scripts Scripts;

/* The kinds of definition that a script can name, and what `find` returns for each. */
typedef enum ScriptIdKind {
    SCRIPT_ID_STATUS,  /* a Status that is not a relic */
    SCRIPT_ID_RELIC,   /* a Status that is one */
    SCRIPT_ID_TYPE,    /* an EntityType: a unit or an object */
    SCRIPT_ID_TERRAIN, /* a Terrain */
    SCRIPT_ID_ABILITY, /* an Ability */
    SCRIPT_ID_SPEAKER, /* a Speaker */
    SCRIPT_ID_KIND_COUNT
} ScriptIdKind;

typedef struct ScriptHost {
    /* Returns NULL for an unknown id, after passing each id of that kind to considerSuggestion().
     * Any thread may call it. Ids that are written out in a script are checked when it is added or
     * compiled, so by then every record must exist, though it need not be filled in yet. */
    const void *(*find)(const void *context, ScriptIdKind kind, const char *id,
                        Suggestion *suggestion);
    const void *context; /* must stay valid as long as the Scripts */
    FaultLog *faults;    /* likewise; may be NULL */
} ScriptHost;

enum { MAX_SCRIPT_FILE_SIZE = 256 * 1024, MAX_EXPRESSION_SIZE = 2000 };

Scripts *newScripts(ScriptHost host);
/* Accepts NULL. */
void freeScripts(Scripts *scripts);

/* Checks and adds a file. `name` is its name without folder or ".lua", in any letter case. A later
 * file replaces an earlier one of that name. The text has `length` bytes, and then a NUL. */
void addScriptFile(Scripts *scripts, const char *name, const Source *source, size_t length,
                   Diagnostics *diagnostics);

/* Each of these returns NULL after reporting an error. `place` is where the text is written. The
 * same text at the same place gives the same Script, so loading a map again costs no memory. */
const Script *compileCondition(Scripts *scripts, const char *text, Place place,
                               Diagnostics *diagnostics);
const Script *compileAmount(Scripts *scripts, const char *text, Place place,
                            Diagnostics *diagnostics);
/* For the console: an expression that may give any value. Run it with evaluateToText(). */
const Script *compileAnyValue(Scripts *scripts, const char *text, Place place,
                              Diagnostics *diagnostics);
/* Puts the value into `text`. Returns false, with the error there instead, and reports nothing. */
bool evaluateToText(const Script *script, ScriptCall *call, Line *text);
/* `call` is FILE.FUNCTION. */
const Script *findScriptFunction(Scripts *scripts, const char *call, Place place,
                                 Diagnostics *diagnostics);

/* A use of `vars.NAME`, of the battle's or an entity's. */
typedef struct VariableRead {
    const char *name;
    Place place;
} VariableRead;

typedef LIST(const VariableRead) VariableReads;

/* What an expression reads or, for a function, what its whole file reads. */
VariableReads variablesReadBy(const Script *script);
/* False only if no script file can be seen to set a variable of that name. */
bool scriptsMaySet(const Scripts *scripts, const char *name);

typedef enum WordUseKind { USE_OF_SIDE, USE_OF_TAG, USE_OF_ELEMENT } WordUseKind;

/* A string that is written where only a side, a tag or an element makes sense. */
typedef struct WordUse {
    WordUseKind kind;
    const char *word;
    Place place;
} WordUse;

typedef LIST(const WordUse) WordUses;

/* For a function, these too are about its whole file. */
WordUses wordsUsedBy(const Script *script);
bool scriptHasString(const Script *script, const char *text);
