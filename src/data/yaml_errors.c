/* libyaml reports where it gave up. After a missing colon, quote or bracket that is some lines
 * below the mistake, so each of those has a function here that recognises it and finds its start.
 */
#include "data/yaml_errors.h"

#include <string.h>

typedef struct YamlFailure {
    const Source *source;
    const char *problem, *context; /* libyaml's words; the context may be "" */
    Place at, contextAt;
    const yaml_event_t *last;
} YamlFailure;

/* `message` is NULL if the failure has another cause. */
typedef struct YamlCause {
    Place place;
    const char *message;
} YamlCause;

Place placeOfMark(const Source *source, yaml_mark_t mark)
{
    return (Place){source, (int)mark.line + 1, (int)mark.column + 1};
}

/* An encoding error comes with only a byte offset. */
static Place placeOfByte(const char *bytes, size_t offset, const Source *source)
{
    Place place = {source, 1, 1};
    for (size_t i = 0; i < offset; i++) {
        bool newLine = bytes[i] == '\n' || (bytes[i] == '\r' && bytes[i + 1] != '\n');
        place.line += newLine;
        place.column = newLine ? 1 : place.column + 1;
    }
    return place;
}

static size_t indentOf(Place place)
{
    return strspn(sourceLine(place).text, " ");
}

/* Whether the last value began on an earlier line and ran on into the line of the error. */
static bool lastValueSpansLines(const YamlFailure *failure, bool isPlain)
{
    const yaml_event_t *last = failure->last;
    if (last->type != YAML_SCALAR_EVENT || last->start_mark.line == last->end_mark.line ||
        (int)last->end_mark.line + 1 != failure->at.line) {
        return false;
    }
    yaml_scalar_style_t style = last->data.scalar.style;
    return isPlain ? style == YAML_PLAIN_SCALAR_STYLE
                   : style == YAML_SINGLE_QUOTED_SCALAR_STYLE ||
                         style == YAML_DOUBLE_QUOTED_SCALAR_STYLE;
}

static YamlCause missingColon(const YamlFailure *failure)
{
    const char *const message = "expected 'key: value', with a space after the colon";
    if (strstr(failure->context, "simple key")) {
        return (YamlCause){failure->contextAt, message};
    }
    /* The first key of a group becomes one piece of text with the key below it. */
    size_t column = failure->last->start_mark.column;
    Place start = placeOfMark(failure->source, failure->last->start_mark);
    bool isKey = lastValueSpansLines(failure, true) && indentOf(failure->at) >= column &&
                 strspn(sourceLine(start).text, " -") == column;
    return (YamlCause){start, isKey ? message : NULL};
}

static YamlCause openQuote(const YamlFailure *failure)
{
    const char *const message = "this quote is not closed on its line";
    if (strstr(failure->context, "quoted scalar") && strstr(failure->problem, "unexpected")) {
        return (YamlCause){failure->contextAt, message};
    }
    /* The next text's opening quote has closed it. */
    return (YamlCause){placeOfMark(failure->source, failure->last->start_mark),
                       lastValueSpansLines(failure, false) ? message : NULL};
}

static YamlCause openBracket(const YamlFailure *failure)
{
    bool isList = strstr(failure->context, "flow sequence");
    bool isMap = strstr(failure->context, "flow mapping");
    bool hasLeft = (isList || isMap) && failure->at.line > failure->contextAt.line &&
                   indentOf(failure->at) <= strspn(sourceLine(failure->contextAt).text, " -");
    return (YamlCause){failure->contextAt, !hasLeft ? NULL
                                           : isList ? "this '[' has no ']'"
                                                    : "this '{' has no '}'"};
}

static const char *hintFor(const YamlFailure *failure)
{
    if (strstr(sourceLine(failure->at).text, "```")) {
        return "; remove the ``` lines, which are Markdown";
    }
    if (strstr(failure->problem, "cannot start any token") ||
        strstr(failure->problem, "tab character")) {
        return "; indent with spaces and not tabs, and put quotes round a symbol such as \"@\"";
    }
    if (strstr(failure->problem, "not allowed in this context") ||
        strstr(failure->problem, "expected key")) {
        return "; check the indentation here and above, and put quotes round text that holds a "
               "colon";
    }
    return "";
}

void reportYamlError(const yaml_parser_t *yaml, const yaml_event_t *last, const Source *source,
                     Diagnostics *diagnostics)
{
    static YamlCause (*const finders[])(const YamlFailure *) = {missingColon, openQuote,
                                                                openBracket};
    YamlFailure failure = {.source = source,
                           .problem = yaml->problem ? yaml->problem : "out of memory",
                           .context = yaml->context ? yaml->context : "",
                           .at = placeOfMark(source, yaml->problem_mark),
                           .contextAt = placeOfMark(source, yaml->context_mark),
                           .last = last};
    if (yaml->error == YAML_READER_ERROR) {
        const char *bytes = (const char *)yaml->input.string.start;
        reportError(diagnostics, placeOfByte(bytes, yaml->problem_offset, source),
                    "%s; save the file as UTF-8 text", failure.problem);
        return;
    }
    for (int i = 0; i < COUNT_OF(finders); i++) {
        YamlCause cause = finders[i](&failure);
        if (cause.message) {
            reportError(diagnostics, cause.place, "%s", cause.message);
            return;
        }
    }
    reportError(diagnostics, failure.at, "%s%s%s%s", failure.problem, *failure.context ? " " : "",
                failure.context, hintFor(&failure));
}
