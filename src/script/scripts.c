#include "script/scripts.h"

#include <stdlib.h>
#include <string.h>

#include "base/platform.h"
#include "script/chunk_checks.h"
#include "script/execution.h"
#include "script/sandbox_pool.h"

typedef struct ScriptFile {
    const char *name;
    const Chunk *chunk; /* NULL if it has errors */
} ScriptFile;

typedef struct LuaScript {
    Script script; /* first, so that a pointer to one is a pointer to the other */
    Scripts *owner;
    EntryPoint entry;
    int line; /* where a function starts */
} LuaScript;

struct Scripts {
    ScriptHost host;
    SandboxPool pool;
    ARRAY(ScriptFile) files;

    Lock *lock; /* guards the rest */
    Arena arena;
    ARRAY(Chunk *) chunks;
    int scriptCount;
    Table scriptsByKey;
    Table failedLines; /* those that have been reported */
};

Scripts *newScripts(ScriptHost host)
{
    Scripts *scripts = allocate(1, sizeof *scripts);
    scripts->host = host;
    scripts->lock = createLock();
    return scripts;
}

static void freeChunk(Chunk *chunk)
{
    freeTable(&chunk->literals);
    freeTable(&chunk->assigned);
    ARRAY_FREE(&chunk->reads);
    ARRAY_FREE(&chunk->words);
}

void freeScripts(Scripts *scripts)
{
    if (!scripts) {
        return;
    }
    freeSandboxPool(&scripts->pool);
    for (int i = 0; i < scripts->chunks.count; i++) {
        freeChunk(scripts->chunks.items[i]);
    }
    ARRAY_FREE(&scripts->chunks);
    ARRAY_FREE(&scripts->files);
    freeTable(&scripts->scriptsByKey);
    freeTable(&scripts->failedLines);
    freeArena(&scripts->arena);
    destroyLock(scripts->lock);
    free(scripts);
}

/* ---- Running ---- */

/* Once for each line, even if the message has a number in it that keeps changing. */
static void reportFailure(const LuaScript *script, const ScriptError *error)
{
    Scripts *scripts = script->owner;
    const Chunk *chunk = script->entry.chunk;
    Place place = placeInChunk(chunk, chunk->place, error->line > 0 ? error->line : script->line);
    Line key = formatLine("%d:%d", chunk->index, place.line);
    acquireLock(scripts->lock);
    bool isNew = !tableGet(&scripts->failedLines, key.text);
    if (isNew) {
        tableSet(&scripts->failedLines, arenaString(&scripts->arena, key.text), scripts);
    }
    releaseLock(scripts->lock);
    if (isNew) {
        Line message = formatLine("%s:%d: %s (in %.80s)", place.source->path, place.line,
                                  error->message.text, script->script.source);
        reportFault(scripts->host.faults, makePrintable(message.text).text);
    }
}

static bool runScript(const Script *script, ScriptCall *call, int *result)
{
    const LuaScript *self = (const LuaScript *)script;
    PoolSlot *slot = takeSandbox(&self->owner->pool, &self->owner->host);
    ScriptError error;
    bool succeeded = runEntryPoint(slot->sandbox, &self->entry, call, result, &error);
    returnSandbox(slot);
    if (!succeeded) {
        reportFailure(self, &error);
    }
    return succeeded;
}

bool evaluateToText(const Script *script, ScriptCall *call, Line *text)
{
    const LuaScript *self = (const LuaScript *)script;
    PoolSlot *slot = takeSandbox(&self->owner->pool, &self->owner->host);
    ScriptError error;
    bool succeeded = describeEntryPoint(slot->sandbox, &self->entry, call, text, &error);
    returnSandbox(slot);
    *text = makePrintable(succeeded ? text->text : error.message.text);
    return succeeded;
}

/* ---- Checking. These are called with the lock held. ---- */

static Chunk *newChunk(Scripts *scripts, ChunkKind kind, const char *code, Place place)
{
    Chunk *chunk = arenaAllocate(&scripts->arena, 1, sizeof *chunk);
    *chunk = (Chunk){.kind = kind,
                     .index = scripts->chunks.count,
                     .code = code,
                     .source = {arenaString(&scripts->arena, place.source->path),
                                kind == CHUNK_FILE ? code : NULL},
                     .place = {&chunk->source, place.line, place.column}};
    ARRAY_PUSH(&scripts->chunks, chunk);
    return chunk;
}

static bool checkChunk(Scripts *scripts, Chunk *chunk, Place place, Arena *arena,
                       Diagnostics *diagnostics)
{
    NameCheck check = {chunk, place, &scripts->host, arena, diagnostics};
    PoolSlot *slot = takeSandbox(&scripts->pool, &scripts->host);
    bool isValid = checkInSandbox(&check, slot->sandbox);
    returnSandbox(slot);
    return isValid;
}

static LuaScript *newScript(Scripts *scripts, const char *key, const char *source,
                            const Chunk *chunk)
{
    LuaScript *script = arenaAllocate(&scripts->arena, 1, sizeof *script);
    *script = (LuaScript){.script = {arenaString(&scripts->arena, source), runScript},
                          .owner = scripts,
                          .entry = {.chunk = chunk, .index = scripts->scriptCount++}};
    tableSet(&scripts->scriptsByKey, arenaString(&scripts->arena, key), script);
    return script;
}

/* ---- Expressions ---- */

static const Script *compileExpression(Scripts *scripts, ChunkKind kind, const char *text,
                                       Place place, Diagnostics *diagnostics)
{
    if (strlen(text) > MAX_EXPRESSION_SIZE) {
        reportError(diagnostics, place, "an expression has a limit of %d bytes; use a script",
                    MAX_EXPRESSION_SIZE);
        return NULL;
    }
    Arena scratch = {0};
    const char *key = arenaFormat(&scratch, "%d:%d:%d:%s\n%s", (int)kind, place.line, place.column,
                                  place.source->path, text);
    const char *code = arenaFormat(&scratch, "return (%s\n)", text);
    acquireLock(scripts->lock);
    const LuaScript *script = tableGet(&scripts->scriptsByKey, key);
    if (!script) {
        Chunk *chunk = newChunk(scripts, kind, arenaString(&scripts->arena, code), place);
        if (checkChunk(scripts, chunk, place, &scripts->arena, diagnostics)) {
            script = newScript(scripts, key, text, chunk);
        }
    } else {
        /* Give its warnings again, from a copy, since another thread may be running it. */
        Chunk copy = {.kind = kind, .index = script->entry.chunk->index, .code = code};
        checkChunk(scripts, &copy, place, &scratch, diagnostics);
        freeChunk(&copy);
    }
    releaseLock(scripts->lock);
    freeArena(&scratch);
    return script ? &script->script : NULL;
}

const Script *compileCondition(Scripts *scripts, const char *text, Place place,
                               Diagnostics *diagnostics)
{
    return compileExpression(scripts, CHUNK_CONDITION, text, place, diagnostics);
}

const Script *compileAmount(Scripts *scripts, const char *text, Place place,
                            Diagnostics *diagnostics)
{
    return compileExpression(scripts, CHUNK_AMOUNT, text, place, diagnostics);
}

const Script *compileAnyValue(Scripts *scripts, const char *text, Place place,
                              Diagnostics *diagnostics)
{
    return compileExpression(scripts, CHUNK_VALUE, text, place, diagnostics);
}

/* ---- Files ---- */

static ScriptFile *findFile(const Scripts *scripts, const char *name)
{
    for (int i = 0; i < scripts->files.count; i++) {
        if (sameIgnoringCase(scripts->files.items[i].name, name)) {
            return &scripts->files.items[i];
        }
    }
    return NULL;
}

static const Chunk *checkFile(Scripts *scripts, const Source *source, size_t length,
                              Diagnostics *diagnostics)
{
    if (length > MAX_SCRIPT_FILE_SIZE) {
        reportFileError(diagnostics, source->path, "a script has a limit of %d KB",
                        MAX_SCRIPT_FILE_SIZE / 1024);
        return NULL;
    }
    if (strlen(source->text) != length) {
        reportFileError(diagnostics, source->path, "this is not UTF-8 text; save it as UTF-8");
        return NULL;
    }
    size_t skipped = startsWith(source->text, BYTE_ORDER_MARK) ? strlen(BYTE_ORDER_MARK) : 0;
    const char *code = arenaString(&scripts->arena, source->text + skipped);
    Chunk *chunk = newChunk(scripts, CHUNK_FILE, code, (Place){source, 1, 1});
    return checkChunk(scripts, chunk, chunk->place, &scripts->arena, diagnostics) ? chunk : NULL;
}

void addScriptFile(Scripts *scripts, const char *name, const Source *source, size_t length,
                   Diagnostics *diagnostics)
{
    acquireLock(scripts->lock);
    ScriptFile file = {arenaString(&scripts->arena, name),
                       checkFile(scripts, source, length, diagnostics)};
    ScriptFile *earlier = findFile(scripts, name);
    if (earlier) {
        *earlier = file;
    } else {
        ARRAY_PUSH(&scripts->files, file);
    }
    releaseLock(scripts->lock);
}

/* The file that FILE.FUNCTION names, or NULL after an error. */
static const Chunk *findCalledFile(const Scripts *scripts, const char *call, Place place,
                                   Diagnostics *diagnostics)
{
    const char *dot = strrchr(call, '.');
    if (!dot) {
        reportError(diagnostics, place,
                    "write FILE.FUNCTION, such as drain.bite for 'bite' in data/scripts/drain.lua");
        return NULL;
    }
    Line name = formatLine("%.*s", (int)(dot - call), call);
    const ScriptFile *file = findFile(scripts, name.text);
    if (!file) {
        Suggestion suggestion = {.word = name.text};
        for (int i = 0; i < scripts->files.count; i++) {
            considerSuggestion(&suggestion, scripts->files.items[i].name);
        }
        reportError(diagnostics, place, "there is no file data/scripts/%.60s.lua%s", name.text,
                    didYouMean(&suggestion).text);
    } else if (!file->chunk) {
        reportError(diagnostics, place, "cannot call this until %.60s.lua loads", name.text);
    }
    return file ? file->chunk : NULL;
}

static const Script *bindFunction(Scripts *scripts, const Chunk *chunk, const char *call,
                                  Place place, Diagnostics *diagnostics)
{
    const char *name = strrchr(call, '.') + 1;
    PoolSlot *slot = takeSandbox(&scripts->pool, &scripts->host);
    ScriptError error;
    int line = locateFunction(slot->sandbox, chunk, name, &error);
    returnSandbox(slot);
    if (line == 0) {
        reportError(diagnostics, place, "%s", error.message.text);
        return NULL;
    }
    Line key = formatLine("%d.%s", chunk->index, name);
    LuaScript *script = tableGet(&scripts->scriptsByKey, key.text);
    if (!script) {
        script = newScript(scripts, key.text, call, chunk);
        script->entry.function = arenaString(&scripts->arena, name);
        script->line = line;
    }
    return &script->script;
}

const Script *findScriptFunction(Scripts *scripts, const char *call, Place place,
                                 Diagnostics *diagnostics)
{
    acquireLock(scripts->lock);
    const Chunk *chunk = findCalledFile(scripts, call, place, diagnostics);
    const Script *script = chunk ? bindFunction(scripts, chunk, call, place, diagnostics) : NULL;
    releaseLock(scripts->lock);
    return script;
}

/* ---- What a script mentions ---- */

WordUses wordsUsedBy(const Script *script)
{
    const Chunk *chunk = ((const LuaScript *)script)->entry.chunk;
    return (WordUses){chunk->words.items, chunk->words.count};
}

bool scriptHasString(const Script *script, const char *text)
{
    return tableGet(&((const LuaScript *)script)->entry.chunk->literals, text) != NULL;
}

VariableReads variablesReadBy(const Script *script)
{
    const Chunk *chunk = ((const LuaScript *)script)->entry.chunk;
    return (VariableReads){chunk->reads.items, chunk->reads.count};
}

bool scriptsMaySet(const Scripts *scripts, const char *name)
{
    for (int i = 0; i < scripts->files.count; i++) {
        const Chunk *chunk = scripts->files.items[i].chunk;
        if (chunk && tableGet(&chunk->assigned, name)) {
            return true;
        }
    }
    return false;
}
