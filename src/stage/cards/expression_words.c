/* A condition is read as clauses joined by `and`, each a bare `other` or `ability`, a test of a
 * tag, a status or health, or a comparison of one known value with a whole number. The reader must
 * reach the very end of the text, so an `or`, a bracket or any other operator makes the whole
 * expression be quoted, and never described in part. An amount is one term, or the sum or
 * difference of two, and a term is a number or a known value, perhaps multiplied or divided. */
#include "stage/cards/expression_words.h"

#include <stdlib.h>
#include <string.h>

#define DIGITS "0123456789"
#define NAME_LETTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_" DIGITS

enum { MAX_DIGITS = 6 };

typedef struct ExpressionReader {
    const Strings *strings;
    const Content *content;
    const Parties *parties;
    const char *next;
    bool namesOther; /* a comparison was about the other party, and so implies that there is one */
} ExpressionReader;

static void skipSpace(ExpressionReader *reader)
{
    reader->next += strspn(reader->next, WHITE_SPACE);
}

/* Steps past the token if it comes next. A word must not be the start of a longer one. */
static bool take(ExpressionReader *reader, const char *token)
{
    skipSpace(reader);
    size_t wordLength = strspn(token, NAME_LETTERS);
    if (!startsWith(reader->next, token) ||
        (wordLength > 0 && strspn(reader->next, NAME_LETTERS) != wordLength)) {
        return false;
    }
    reader->next += strlen(token);
    return true;
}

static bool takeNumber(ExpressionReader *reader, int *number)
{
    skipSpace(reader);
    size_t length = strspn(reader->next, DIGITS);
    if (length == 0 || length > MAX_DIGITS || strspn(reader->next, NAME_LETTERS) != length) {
        return false;
    }
    *number = (int)strtol(reader->next, NULL, 10);
    reader->next += length;
    return true;
}

/* Reads the rest of `vars.NAME`. */
static bool takeVariableName(ExpressionReader *reader, Line *name)
{
    size_t length = take(reader, ".") ? strspn(reader->next, NAME_LETTERS) : 0;
    appendBytes(name, reader->next, length);
    reader->next += length;
    return length > 0;
}

static bool isAtEnd(ExpressionReader *reader)
{
    skipSpace(reader);
    return !*reader->next;
}

/* NULL if no party is named next. */
static const char *takeParty(ExpressionReader *reader)
{
    if (take(reader, "other")) {
        reader->namesOther = true;
        return reader->parties->other;
    }
    return take(reader, "self")     ? reader->parties->self
           : take(reader, "target") ? reader->parties->target
                                    : NULL;
}

/* Reads "<= 3" as "at most 3". */
static bool takeBound(ExpressionReader *reader, Line *bound, int *number)
{
    static const struct {
        const char *token, *key;
    } OPERATORS[] = {{"<=", "bound.at_most"}, {">=", "bound.at_least"}, {"==", "bound.exactly"},
                     {"~=", "bound.not"},     {"<", "bound.under"},     {">", "bound.over"}};
    for (int i = 0; i < COUNT_OF(OPERATORS); i++) {
        if (take(reader, OPERATORS[i].token)) {
            bool found = takeNumber(reader, number);
            *bound = SAY(reader->strings, OPERATORS[i].key, NUMBER_ARG("count", *number));
            return found;
        }
    }
    return false;
}

/* Reads the rest of a comparison of the distance from self to someone else. */
static bool takeDistance(ExpressionReader *reader, Line *clause)
{
    const char *first = take(reader, "(") ? takeParty(reader) : NULL;
    const char *second = first && take(reader, ",") ? takeParty(reader) : NULL;
    const char *self = reader->parties->self;
    if (!second || !take(reader, ")") || (first == self) == (second == self)) {
        return false;
    }
    ExpressionReader ahead = *reader;
    bool exactly = take(&ahead, "==");
    Line bound = {""};
    int number = 0;
    bool found = takeBound(reader, &bound, &number);
    *clause = SAY(reader->strings, exactly && number == 1 ? "clause.adjacent" : "clause.distance",
                  TEXT_ARG("who", first == self ? second : first), TEXT_ARG("bound", bound.text),
                  NUMBER_ARG("count", number));
    return found;
}

/* Reads the rest of one of a few comparisons of `party`.hp with its own max_hp. Returns the key of
 * its line, or else NULL and reads nothing. */
static const char *takeHealthShare(ExpressionReader *reader, const char *party)
{
    enum { MAX_TOKENS = 7 };
    static const struct {
        const char *tokens[MAX_TOKENS + 1]; /* "@" is the party again */
        const char *key;
    } FORMS[] = {{{"*", "2", "<=", "@", ".", "max_hp"}, "clause.half_health"},
                 {{"<=", "@", ".", "max_hp", "//", "2"}, "clause.half_health"},
                 {{"<=", "@", ".", "max_hp", "/", "2"}, "clause.half_health"},
                 {{"*", "2", "<", "@", ".", "max_hp"}, "clause.under_half"},
                 {{"<", "@", ".", "max_hp", "/", "2"}, "clause.under_half"},
                 {{"<", "@", ".", "max_hp"}, "clause.wounded"},
                 {{"==", "@", ".", "max_hp"}, "clause.unhurt"}};
    for (int i = 0; i < COUNT_OF(FORMS); i++) {
        ExpressionReader ahead = *reader;
        const char *const *token = FORMS[i].tokens;
        while (*token && (**token == '@' ? takeParty(&ahead) == party : take(&ahead, *token))) {
            token++;
        }
        if (!*token) {
            *reader = ahead;
            return FORMS[i].key;
        }
    }
    return NULL;
}

/* Reads `method("NAME")`. */
static bool takeCall(ExpressionReader *reader, const char *method, Line *name)
{
    if (!take(reader, method) || !take(reader, "(")) {
        return false;
    }
    const char *quote = take(reader, "'") ? "'" : take(reader, "\"") ? "\"" : NULL;
    size_t length = strspn(reader->next, NAME_LETTERS);
    appendBytes(name, reader->next, length);
    reader->next += length;
    return quote && *reader->next == *quote && take(reader, quote) && take(reader, ")");
}

/* Reads has_tag() or has_status() on a party, perhaps after `not`; or else nothing. */
static bool takeTest(ExpressionReader *reader, Line *clause)
{
    ExpressionReader ahead = *reader;
    bool negated = take(&ahead, "not");
    const char *who = takeParty(&ahead);
    if (!who || !take(&ahead, ":")) {
        return false;
    }
    bool isTag = startsWith(ahead.next, "has_tag");
    Line name = {""};
    if (!takeCall(&ahead, isTag ? "has_tag" : "has_status", &name)) {
        return false;
    }
    const Status *status = isTag ? NULL : findData(reader->content, CATALOGUE_STATUSES, name.text);
    status = status || isTag ? status : findData(reader->content, CATALOGUE_RELICS, name.text);
    const char *key = isTag ? (negated ? "clause.no_tag" : "filter.tag")
                            : (negated ? "clause.no_status" : "clause.status");
    *clause = SAY(reader->strings, key, TEXT_ARG("who", who),
                  TEXT_ARG("name", translate(reader->strings, status ? status->name : name.text)));
    *reader = ahead;
    return true;
}

/* Reads the rest of a comparison of the round, or of a test for every so many rounds. */
static bool takeRound(ExpressionReader *reader, Line *clause)
{
    int number = 0;
    if (take(reader, "%")) {
        int rest = 0;
        bool found = takeNumber(reader, &number) && take(reader, "==") &&
                     takeNumber(reader, &rest) && rest < number;
        int first = rest > 0 ? rest : number;
        *clause =
            SAY(reader->strings, "clause.rounds", NUMBER_ARG("first", first),
                NUMBER_ARG("second", first + number), NUMBER_ARG("third", first + 2 * number));
        return found;
    }
    ExpressionReader ahead = *reader;
    Line name = {""};
    if (take(&ahead, ">=") && (!take(&ahead, "self") || take(&ahead, ".")) &&
        take(&ahead, "vars") && takeVariableName(&ahead, &name)) {
        *reader = ahead;
        *clause = SAY(reader->strings, "clause.round_reached",
                      TEXT_ARG("name", translate(reader->strings, name.text)));
        return true;
    }
    Line bound = {""};
    bool found = takeBound(reader, &bound, &number);
    *clause = SAY(reader->strings, "clause.round", TEXT_ARG("bound", bound.text));
    return found;
}

static bool takeComparison(ExpressionReader *reader, Line *clause)
{
    if (take(reader, "distance")) {
        return takeDistance(reader, clause);
    }
    if (take(reader, "round")) {
        return takeRound(reader, clause);
    }
    const char *key = NULL;
    const char *who = takeParty(reader);
    Line name = {""};
    const char *keyWithNoBound = NULL;
    if (who && !take(reader, ".")) {
        return false;
    }
    if (who && take(reader, "hp")) {
        key = "clause.hp";
        keyWithNoBound = takeHealthShare(reader, who);
    } else if (who) {
        key =
            take(reader, "vars") && takeVariableName(reader, &name) ? "clause.own_variable" : NULL;
    } else if (take(reader, "damage")) {
        key = reader->parties->inSpell ? "clause.dealt" : "clause.damage";
    } else if (take(reader, "vars") && takeVariableName(reader, &name)) {
        key = "clause.variable";
    }
    Line bound = {""};
    int number = 0;
    if (!keyWithNoBound && !(key && takeBound(reader, &bound, &number))) {
        return false;
    }
    *clause =
        SAY(reader->strings, keyWithNoBound ? keyWithNoBound : key, TEXT_ARG("who", who ? who : ""),
            TEXT_ARG("name", translate(reader->strings, name.text)), TEXT_ARG("bound", bound.text));
    return true;
}

/* Steps past the name if it is a whole clause by itself. */
static bool takeBareName(ExpressionReader *reader, const char *name)
{
    ExpressionReader ahead = *reader;
    if (!take(&ahead, name)) {
        return false;
    }
    ExpressionReader tested = ahead;
    if (take(&tested, "~=") && take(&tested, "nil")) {
        ahead = tested;
    }
    const char *after = ahead.next;
    bool bare = isAtEnd(&ahead) || take(&ahead, "and");
    reader->next = bare ? after : reader->next;
    return bare;
}

/* Reads the whole text. */
static bool takeCondition(ExpressionReader *reader, Line *condition)
{
    const Strings *strings = reader->strings;
    Line line = {""};
    bool needsOther = false;
    bool understood = true;
    do {
        Line clause = {""};
        if (takeBareName(reader, "other")) {
            needsOther = true;
        } else if (takeBareName(reader, "ability")) {
            clause = formatLine("%s", phrase(strings, "clause.ability"));
        } else {
            understood = takeTest(reader, &clause) || takeComparison(reader, &clause);
        }
        line = joinWith(strings, "join.both", line.text, clause.text);
    } while (understood && take(reader, "and"));
    *condition = joinWith(strings, "join.both",
                          needsOther && !reader->namesOther ? phrase(strings, "clause.other") : "",
                          line.text);
    return understood && isAtEnd(reader);
}

Line describeCondition(const Strings *strings, const Content *content, const Parties *parties,
                       const char *source)
{
    Line line;
    return takeCondition(&(ExpressionReader){strings, content, parties, source, false}, &line)
               ? line
               : SAY(strings, "clause.written", TEXT_ARG("text", source));
}

bool isPlainCondition(const Strings *strings, const Content *content, const char *source)
{
    const Parties parties = {"self", "other", "target", false};
    Line line;
    return !strstr(source, "vars") &&
           takeCondition(&(ExpressionReader){strings, content, &parties, source, false}, &line);
}

/* Reads the rest of the distance from self, or from where the spell was cast, to someone else. */
static const char *takeDistanceValue(ExpressionReader *reader, const char **who)
{
    if (!take(reader, "(")) {
        return NULL;
    }
    bool fromStart = reader->parties->inSpell && take(reader, "from");
    *who = (fromStart || take(reader, "self")) && take(reader, ",") ? takeParty(reader) : NULL;
    return !*who || !take(reader, ")") ? NULL : fromStart ? "start_distance" : "distance";
}

/* Reads a known value, and returns the name of its line; or else NULL. */
static const char *takeValue(ExpressionReader *reader, const char **who, Line *name)
{
    if (take(reader, "damage")) {
        return reader->parties->inSpell ? "dealt" : "damage";
    }
    if (take(reader, "distance")) {
        return takeDistanceValue(reader, who);
    }
    if (take(reader, "vars")) {
        return takeVariableName(reader, name) ? "variable" : NULL;
    }
    return take(reader, "round") ? "round" : NULL;
}

static bool takeTerm(ExpressionReader *reader, Line *term)
{
    int number = 1;
    bool hasFactor = takeNumber(reader, &number);
    if (hasFactor && !take(reader, "*")) {
        *term = formatLine("%d", number);
        return true;
    }
    const char *who = NULL;
    Line name = {""};
    const char *value = takeValue(reader, &who, &name);
    bool divides = !hasFactor && take(reader, "//");
    if (!value || (!hasFactor && (divides || take(reader, "*")) && !takeNumber(reader, &number))) {
        return false;
    }
    const Strings *strings = reader->strings;
    Line noun =
        SAY(strings, formatLine("%s.%s", number == 1 ? "value" : "value_of", value).text,
            TEXT_ARG("who", who ? who : ""), TEXT_ARG("name", translate(strings, name.text)));
    const char *key = !divides      ? "formula.times"
                      : number == 2 ? "formula.half"
                      : number == 3 ? "formula.third"
                                    : "formula.share";
    *term = number == 1
                ? noun
                : SAY(strings, key, TEXT_ARG("value", noun.text), NUMBER_ARG("count", number));
    return true;
}

/* Reads the whole text. */
static bool takeFormula(ExpressionReader *reader, Line *formula)
{
    Line second = {""};
    bool understood = takeTerm(reader, formula);
    const char *key = take(reader, "+") ? "join.plus" : take(reader, "-") ? "join.minus" : NULL;
    if (!understood || (key && !takeTerm(reader, &second)) || !isAtEnd(reader)) {
        return false;
    }
    *formula = key ? joinWith(reader->strings, key, formula->text, second.text) : *formula;
    return true;
}

Line describeFormula(const Strings *strings, const Parties *parties, const char *source)
{
    Line line = {""};
    return takeFormula(&(ExpressionReader){strings, .parties = parties, .next = source}, &line)
               ? line
               : SAY(strings, "formula.written", TEXT_ARG("text", source));
}

bool isPlainFormula(const Strings *strings, const Parties *parties, const char *source)
{
    Line line = {""};
    return !strstr(source, "vars") &&
           takeFormula(&(ExpressionReader){strings, .parties = parties, .next = source}, &line);
}
