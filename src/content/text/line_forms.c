#include "content/text/line_forms.h"

#include <string.h>

/* A form that only larger numbers take, such as French's `many` for millions, is optional. */
enum { LARGEST_USUAL_NUMBER = 120, MOST_DIGITS = 9 };

int findForm(const char *name)
{
    return strcmp(name, "0") == 0   ? FORM_EXACTLY_0
           : strcmp(name, "1") == 0 ? FORM_EXACTLY_1
                                    : indexOfName(PLURAL_FORM_NAMES, name);
}

const Argument *findArgument(const Argument *arguments, const char *name, size_t length)
{
    for (; arguments->name; arguments++) {
        if (strlen(arguments->name) == length && strncmp(arguments->name, name, length) == 0) {
            return arguments;
        }
    }
    return NULL;
}

/* A text such as "+2", "2–4" or "at most 3" counts as its last number, which is the one that the
 * next word agrees with. False if it has none. */
static bool findNumber(const Argument *argument, int *number)
{
    *number = argument->number;
    bool found = !argument->text;
    int digits = 0;
    for (const char *next = argument->text; next && *next; next++) {
        digits = *next >= '0' && *next <= '9' ? digits + 1 : 0;
        if (digits > 0 && digits <= MOST_DIGITS) {
            *number = (digits > 1 ? *number * 10 : 0) + (*next - '0');
            found = true;
        }
    }
    return found;
}

/* The index of the form that the number asks for, which the line may lack. */
static int formFor(const LineForms *line, int number)
{
    bool isExact = (number == 0 || number == 1) && line->forms[FORM_EXACTLY_0 + number];
    return isExact ? FORM_EXACTLY_0 + number : (int)pluralFormOf(line->rule, number);
}

static const LineForms *mostGeneralForm(const LineForms *line)
{
    int form = PLURAL_OTHER;
    while (form > 0 && !line->forms[form]) {
        form--;
    }
    return line->forms[form];
}

const char *chooseForm(const LineForms *line, const Argument *arguments)
{
    if (!line || line->text) {
        return line ? line->text : NULL;
    }
    const Argument *by = line->by ? findArgument(arguments, line->by, strlen(line->by)) : NULL;
    int number = 0;
    const LineForms *form =
        by && findNumber(by, &number) ? line->forms[formFor(line, number)] : mostGeneralForm(line);
    const char *text = chooseForm(form ? form : line->forms[PLURAL_OTHER], arguments);
    return text ? text : chooseForm(line->fallback, arguments);
}

/* `other` alone is the same as a line without forms. */
static bool hasOnlyOther(const LineForms *line)
{
    for (int form = 0; form < PLURAL_OTHER; form++) {
        if (line->forms[form]) {
            return false;
        }
    }
    return line->forms[PLURAL_OTHER] != NULL;
}

static void warnOfMissingForms(const LineForms *line, Diagnostics *diagnostics)
{
    Line missing = {""};
    bool named[FORM_COUNT] = {0};
    for (int number = 0; number <= LARGEST_USUAL_NUMBER; number++) {
        int form = formFor(line, number);
        if (!line->forms[form] && !named[form]) {
            named[form] = true;
            appendText(&missing, *missing.text ? ", " : "");
            appendText(&missing, formatLine("'%s' (for %d)", PLURAL_FORM_NAMES[form], number).text);
        }
    }
    if (*missing.text) {
        reportWarning(diagnostics, line->place, "in this language, the line also needs %s",
                      missing.text);
    }
}

/* English may write "last round" for `one`. In Russian, 21 takes that form too. */
static void warnOfUnnumberedOne(const LineForms *line, Diagnostics *diagnostics)
{
    const LineForms *one = line->forms[PLURAL_ONE];
    const LineForms *general = mostGeneralForm(line);
    Line placeholder = formatLine("{%s}", line->by);
    if (!one || !one->text || strstr(one->text, placeholder.text) || !general->text ||
        !strstr(general->text, placeholder.text)) {
        return;
    }
    for (int number = 2; number <= LARGEST_USUAL_NUMBER; number++) {
        if (formFor(line, number) == PLURAL_ONE) {
            reportWarning(diagnostics, one->place,
                          "in this language, 'one' is also for %d, so it needs %.40s; the form "
                          "'1' is for exactly 1",
                          number, placeholder.text);
            return;
        }
    }
}

void checkForms(const LineForms *line, Diagnostics *diagnostics)
{
    if (line->text) {
        return;
    }
    for (int form = 0; form < FORM_COUNT; form++) {
        if (line->forms[form] && form < PLURAL_OTHER && !line->rule->conditions[form]) {
            reportWarning(diagnostics, line->forms[form]->place,
                          "this language never uses the form '%s'%s", PLURAL_FORM_NAMES[form],
                          form == PLURAL_ONE    ? "; the form '1' is for exactly 1"
                          : form == PLURAL_ZERO ? "; the form '0' is for exactly 0"
                                                : "");
        } else if (line->forms[form]) {
            checkForms(line->forms[form], diagnostics);
        }
    }
    if (!line->by) {
        reportError(diagnostics, line->place,
                    "add 'by:' and the name of the number that chooses among these forms, such as "
                    "'by: amount'");
    } else if (!hasOnlyOther(line)) {
        warnOfMissingForms(line, diagnostics);
        warnOfUnnumberedOne(line, diagnostics);
    }
}
