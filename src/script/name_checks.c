/* Goes once through each function's instructions, keeping what is known of each register. Where two
 * paths join, it forgets whatever was written since they parted. What it does not know it does not
 * judge: the same mistakes are errors when they run. */
#include "script/name_checks.h"

#include <stdlib.h>
#include <string.h>

#include "script/actions.h"
#include "script/api.h"
#include "script/queries.h"

typedef struct Value {
    Known known;
    const Binding *binding; /* that gave it, or NULL */
    const char *text;       /* of a literal, or a variable's name */
    int writtenAt;
    bool isNewTable; /* from the constructor at `writtenAt` */
} Value;

typedef struct Scan {
    const NameCheck *check;
    const Prototype *function;
    int pc;
    Value registers[MAX_OPERAND + 2];
} Scan;

static Place placeOf(const Scan *scan)
{
    return placeInChunk(scan->check->chunk, scan->check->place,
                        scan->function->code.items[scan->pc].line);
}

static void refuse(const Scan *scan, Line message)
{
    reportError(scan->check->diagnostics, placeOf(scan), "%s", message.text);
}

static void warn(const Scan *scan, Line message)
{
    reportWarning(scan->check->diagnostics, placeOf(scan), "%s", message.text);
}

/* The chunk's lasting copy, or NULL if the constant is not a string. */
static const char *constantOf(const Scan *scan, int index)
{
    const char *text = scan->function->constants.items[index].text;
    return text ? tableGet(&scan->check->chunk->literals, text) : NULL;
}

static Value upvalueOf(const Scan *scan, int index)
{
    bool isGlobals = strcmp(scan->function->upvalues.items[index].name, "_ENV") == 0;
    return (Value){.known = isGlobals ? KNOWN_GLOBALS : KNOWN_NOTHING};
}

static const char *literalIn(const Scan *scan, int index)
{
    const Value *value = &scan->registers[index];
    return value->known == KNOWN_LITERAL ? value->text : NULL;
}

static void checkId(const Scan *scan, ScriptIdKind kind, const char *id)
{
    Line problem;
    if (id && !findDefinition(scan->check->host, kind, id, &problem)) {
        refuse(scan, problem);
    }
}

/* Only the whole content can tell whether it means anything. `word` may be NULL. */
static void noteWord(const Scan *scan, WordUseKind kind, const char *word)
{
    Chunk *chunk = scan->check->chunk;
    int line = scan->function->code.items[scan->pc].line;
    if (word) {
        ARRAY_PUSH(&chunk->words, (WordUse){kind, word, placeInChunk(chunk, chunk->place, line)});
    }
}

static void checkVariableName(const Scan *scan, const char *name)
{
    Line problem;
    if (!isVariableName(name, &problem)) {
        refuse(scan, problem);
    }
}

/* ---- Members ---- */

static bool isPlace(Known known)
{
    return known == KNOWN_ENTITY || known == KNOWN_TILE || known == KNOWN_PLACE;
}

static Value readVariableNamed(const Scan *scan, const char *name)
{
    Chunk *chunk = scan->check->chunk;
    checkVariableName(scan, name);
    int line = scan->function->code.items[scan->pc].line;
    ARRAY_PUSH(&chunk->reads, (VariableRead){name, placeInChunk(chunk, chunk->place, line)});
    return (Value){KNOWN_VARIABLE, .text = name};
}

static Value readMember(const Scan *scan, Known owner, const char *name, bool isMethodCall)
{
    if (name && owner == KNOWN_VARS) {
        return readVariableNamed(scan, name);
    }
    if (!name || !memberAt(owner, 0)) {
        return (Value){0};
    }
    const Binding *member = findMember(owner, name);
    if (!member) {
        refuse(scan, describeUnknownMember(owner, name));
        return (Value){0};
    }
    if (member->known == KNOWN_ACT && scan->check->chunk->kind != CHUNK_FILE) {
        refuse(scan, formatLine("an expression can only read; act in a script's function"));
    }
    if (member->form != FORM_FUNCTION) {
        return (Value){member->known, .binding = member};
    }
    if (isPlace(owner) != isMethodCall) {
        refuse(scan, formatLine("write '%c%s', not '%c%s'", isMethodCall ? '.' : ':', name,
                                isMethodCall ? ':' : '.', name));
    }
    return (Value){KNOWN_FUNCTION, .binding = member};
}

static void noteAssigned(const Scan *scan, const char *name)
{
    if (name) {
        tableSet(&scan->check->chunk->assigned, name, scan->check->chunk);
    }
}

static void writeMember(const Scan *scan, Known owner, const char *name)
{
    if (owner == KNOWN_VARS || owner == KNOWN_NOTHING) {
        noteAssigned(scan, name);
    }
    if (owner == KNOWN_VARS && scan->check->chunk->kind != CHUNK_FILE) {
        refuse(scan, formatLine("an expression can only read; use {do: set}"));
    } else if (owner == KNOWN_VARS && name) {
        checkVariableName(scan, name);
    } else if (owner == KNOWN_GLOBALS && name) {
        refuse(scan, formatLine("cannot set the global '%.60s'; declare it with 'local'", name));
    } else if (isPlace(owner)) {
        refuse(scan, formatLine("an entity or a tile is read-only; change it with 'act'"));
    } else if (memberAt(owner, 0)) {
        refuse(scan, formatLine("a library is read-only"));
    }
}

/* ---- Calls ---- */

static void checkWhole(const Scan *scan, const Value *value)
{
    if (value->known == KNOWN_QUOTIENT) {
        warn(scan, formatLine("'/' can give a fraction, which is an error here; divide with //"));
    }
}

/* `count` is -1 if the last argument is a call, which may give any number of values. */
static void checkActionCall(const Scan *scan, const Binding *action, int first, int count)
{
    Signature signature = signatureOf((EffectKind)action->detail);
    int skipped = signature.hasTarget;
    if (count >= 0 &&
        (count < skipped + signature.requiredCount || count > skipped + signature.count)) {
        Line usage = formatLine("%s", signature.hasTarget ? "target" : "");
        for (int i = 0; i < signature.count; i++) {
            appendText(&usage, i + skipped > 0 ? ", " : "");
            appendText(&usage, signature.parameters[i].key);
            appendText(&usage, signature.parameters[i].isRequired ? "" : "?");
        }
        refuse(scan,
               formatLine("wrong number of arguments for act.%s(%s)", action->name, usage.text));
    }
    for (int i = 0; i < minInt(signature.count, count - skipped); i++) {
        checkWhole(scan, &scan->registers[first + skipped + i]);
        if (signature.parameters[i].isId) {
            checkId(scan, signature.parameters[i].idKind, literalIn(scan, first + skipped + i));
        } else if (strcmp(signature.parameters[i].key, "side") == 0) {
            noteWord(scan, USE_OF_SIDE, literalIn(scan, first + skipped + i));
        }
    }
}

/* Checks the keys that were put in a filter, from its constructor up to the call. */
static void checkFilter(const Scan *scan, int table)
{
    for (int pc = scan->registers[table].writtenAt; pc < scan->pc; pc++) {
        const Instruction *set = &scan->function->code.items[pc];
        if (set->op != OP_SETFIELD || set->a != table) {
            continue;
        }
        Suggestion key = {.word = constantOf(scan, set->b)};
        for (int i = 0; FILTER_KEYS[i]; i++) {
            considerSuggestion(&key, FILTER_KEYS[i]);
        }
        const char *id = set->k ? constantOf(scan, set->c) : NULL;
        if (!key.best || strcmp(key.best, key.word) != 0) {
            refuse(scan, formatLine("a filter has no key '%s'%s", key.word, didYouMean(&key).text));
        } else if (strcmp(key.word, "type") == 0) {
            checkId(scan, SCRIPT_ID_TYPE, id);
        } else if (strcmp(key.word, "status") == 0) {
            checkId(scan, SCRIPT_ID_ATTACHMENT, id);
        } else if (strcmp(key.word, "side") == 0) {
            noteWord(scan, USE_OF_SIDE, id);
        } else if (strcmp(key.word, "tag") == 0) {
            noteWord(scan, USE_OF_TAG, id);
        }
    }
}

static Value checkCall(const Scan *scan, const Instruction *call)
{
    const Binding *binding = scan->registers[call->a].binding;
    int count = call->b - 1;
    if (!binding || binding->form == FORM_STOCK) {
        return (Value){0};
    }
    if (binding->form != FORM_FUNCTION) {
        bool isAlsoAction = findMember(KNOWN_ACT, binding->name);
        refuse(scan,
               formatLine("'%s' is not a function%s", binding->name,
                          isAlsoAction ? formatLine("; did you mean 'act.%s'?", binding->name).text
                                       : ""));
    } else if (isAction(binding)) {
        checkActionCall(scan, binding, call->a + 1, count);
    } else if (binding->takesId && count == 2) {
        checkId(scan, binding->idKind, literalIn(scan, call->a + 2));
    } else if (strcmp(binding->name, "has_tag") == 0 && count == 2) {
        noteWord(scan, USE_OF_TAG, literalIn(scan, call->a + 2));
    } else if (takesFilter(binding) && count == 1 && scan->registers[call->a + 1].isNewTable) {
        checkFilter(scan, call->a + 1);
    }
    return (Value){.known = binding->known};
}

/* ---- Instructions ---- */

/* Comparing with an id that does not exist is only a warning, as another mod may define it. */
static void checkComparison(const Scan *scan, const Value *value, const char *id)
{
    Line problem;
    if (value->known == KNOWN_ID && id &&
        !findDefinition(scan->check->host, value->binding->idKind, id, &problem)) {
        warn(scan, problem);
    } else if (value->binding && strcmp(value->binding->name, "side") == 0) {
        noteWord(scan, USE_OF_SIDE, id);
    } else if (value->binding && strcmp(value->binding->name, "element") == 0) {
        noteWord(scan, USE_OF_ELEMENT, id);
    }
}

static void checkTruthTest(const Scan *scan, const Value *value)
{
    if (value->known == KNOWN_VARIABLE) {
        warn(scan, formatLine("to Lua every number is true, even 0; write 'vars.%s ~= 0' or '== 0'",
                              value->text));
    }
}

/* Checks an instruction that writes no register. Returns false for any other. */
static bool checkStatement(const Scan *scan, const Instruction *now)
{
    const Value *a = &scan->registers[now->a];
    switch (now->op) {
    case OP_SETTABUP:
        writeMember(scan, upvalueOf(scan, now->a).known, constantOf(scan, now->b));
        return true;
    case OP_SETTABLE:
    case OP_SETFIELD:
        writeMember(scan, a->known,
                    now->op == OP_SETFIELD ? constantOf(scan, now->b) : literalIn(scan, now->b));
        noteAssigned(scan, now->k ? constantOf(scan, now->c) : NULL);
        if (a->known == KNOWN_VARS && !now->k) {
            checkWhole(scan, &scan->registers[now->c]);
        }
        return true;
    case OP_EQK:
        checkComparison(scan, a, constantOf(scan, now->b));
        return true;
    case OP_TEST:
        /* With `k` this may be the harmless `test and vars.x or 0`. */
        if (!now->k) {
            checkTruthTest(scan, a);
        }
        return true;
    case OP_RETURN:
    case OP_RETURN1:
        if (scan->check->chunk->kind == CHUNK_AMOUNT && scan->function->line == 0 && now->b == 2) {
            checkWhole(scan, a);
        }
        return true;
    default:
        return now->op == OP_SETUPVAL || now->op == OP_SETI || now->op == OP_SETLIST ||
               now->op == OP_EXTRAARG || (now->op >= OP_MMBIN && now->op <= OP_MMBINK) ||
               (now->op >= OP_JMP && now->op <= OP_GEI);
    }
}

/* What the instruction puts in its register `a`. */
static Value evaluate(const Scan *scan, const Instruction *now)
{
    const Value *b = &scan->registers[now->b];
    switch (now->op) {
    case OP_MOVE:
        return (Value){b->known, b->binding, .text = b->text};
    case OP_LOADK:
        /* It may reach act.set() or vars[] by any path. */
        noteAssigned(scan, constantOf(scan, now->bx));
        return (Value){KNOWN_LITERAL, .text = constantOf(scan, now->bx)};
    case OP_GETUPVAL:
        return upvalueOf(scan, now->b);
    case OP_GETTABUP:
        return readMember(scan, upvalueOf(scan, now->b).known, constantOf(scan, now->c), false);
    case OP_GETFIELD:
        return readMember(scan, b->known, constantOf(scan, now->c), false);
    case OP_GETTABLE:
        return readMember(scan, b->known, literalIn(scan, now->c), false);
    case OP_SELF:
        return readMember(scan, b->known,
                          now->k ? constantOf(scan, now->c) : literalIn(scan, now->c), true);
    case OP_NEWTABLE:
        return (Value){.isNewTable = true};
    case OP_DIV:
    case OP_DIVK:
        return (Value){.known = KNOWN_QUOTIENT};
    case OP_NOT:
        checkTruthTest(scan, b);
        return (Value){0};
    case OP_CALL:
    case OP_TAILCALL:
        return checkCall(scan, now);
    default:
        return (Value){0};
    }
}

/* How many registers after `a` the instruction may write too. */
static int extraResults(const Instruction *now)
{
    bool writesAll = now->op == OP_CALL || now->op == OP_VARARG ||
                     (now->op >= OP_FORLOOP && now->op < OP_SETLIST);
    return writesAll ? MAX_OPERAND - now->a : now->op == OP_LOADNIL ? now->b : now->op == OP_SELF;
}

static void step(Scan *scan)
{
    const Instruction *now = &scan->function->code.items[scan->pc];
    if (!checkStatement(scan, now)) {
        Value result = evaluate(scan, now);
        result.writtenAt = scan->pc;
        scan->registers[now->a] = result;
        for (int i = extraResults(now); i > 0; i--) {
            scan->registers[now->a + i] = (Value){0};
        }
    }
}

/* For each instruction, the one after the first forward jump to it, or else 0. The caller frees. */
static int *findJumpSources(const Prototype *function)
{
    int *sources = allocate((size_t)function->code.count, sizeof *sources);
    for (int pc = function->code.count - 1; pc >= 0; pc--) {
        const Instruction *jump = &function->code.items[pc];
        if (jump->op == OP_JMP && jump->jump > 0) {
            sources[pc + 1 + jump->jump] = pc + 1;
        }
    }
    return sources;
}

static void keepLiterals(const NameCheck *check, const Prototype *function)
{
    for (int i = 0; i < function->constants.count; i++) {
        Constant constant = function->constants.items[i];
        if (constant.length > MAX_SCRIPT_STRING) {
            reportError(check->diagnostics,
                        placeInChunk(check->chunk, check->place, function->line),
                        "the string that starts '%.20s' is over the limit of %d bytes",
                        constant.text, MAX_SCRIPT_STRING);
        }
        if (constant.text && !tableGet(&check->chunk->literals, constant.text)) {
            char *copy = arenaString(check->arena, constant.text);
            tableSet(&check->chunk->literals, copy, copy);
        }
    }
}

static void checkCode(const NameCheck *check, const Prototype *function)
{
    Scan scan = {.check = check, .function = function};
    int *partedAt = findJumpSources(function);
    for (; scan.pc < function->code.count && !hasTooManyErrors(check->diagnostics); scan.pc++) {
        for (int i = 0; partedAt[scan.pc] > 0 && i <= MAX_OPERAND; i++) {
            if (scan.registers[i].writtenAt >= partedAt[scan.pc]) {
                scan.registers[i] = (Value){0};
            }
        }
        step(&scan);
    }
    free(partedAt);
}

void checkNames(const NameCheck *check, const Prototype *function)
{
    keepLiterals(check, function);
    checkCode(check, function);
    for (int i = 0; i < function->children.count; i++) {
        checkNames(check, &function->children.items[i]);
    }
}
