/* A condition is in CLDR's notation, and is evaluated as it is read:
 *
 *     condition = relation, joined by "and", and those by "or"
 *     relation  = "n", perhaps "% 10", then "=" or "!=", then a list such as "2..4,9" */
#include "content/text/plural_rules.h"

#include <string.h>

#include "data/yaml_reader.h"

#define RULES_FILE "data/text/plurals.yaml"

enum { LARGEST_OPERAND = 100000000 };

const char *const PLURAL_FORM_NAMES[] = {"zero", "one", "two", "few", "many", "other", NULL};

typedef struct ConditionReader {
    const char *next;
    bool failed;
} ConditionReader;

static bool take(ConditionReader *reader, const char *token)
{
    reader->next += strspn(reader->next, WHITE_SPACE);
    bool found = startsWith(reader->next, token);
    reader->next += found ? strlen(token) : 0;
    return found;
}

static unsigned takeNumber(ConditionReader *reader)
{
    reader->next += strspn(reader->next, WHITE_SPACE);
    const char *start = reader->next;
    unsigned number = 0;
    while (*reader->next >= '0' && *reader->next <= '9' && number <= LARGEST_OPERAND) {
        number = number * 10 + (unsigned)(*reader->next++ - '0');
    }
    reader->failed |= reader->next == start;
    return number;
}

static bool takeRelation(ConditionReader *reader, unsigned number)
{
    reader->failed |= !take(reader, "n");
    if (take(reader, "%")) {
        unsigned divisor = takeNumber(reader);
        reader->failed |= divisor == 0;
        number = divisor ? number % divisor : 0;
    }
    bool negated = take(reader, "!");
    reader->failed |= !take(reader, "=");
    bool listed = false;
    do {
        unsigned low = takeNumber(reader);
        unsigned high = take(reader, "..") ? takeNumber(reader) : low;
        listed |= number >= low && number <= high;
    } while (take(reader, ","));
    return listed != negated;
}

static bool takeCondition(ConditionReader *reader, unsigned number)
{
    bool any = false;
    do {
        bool all = true;
        do {
            all &= takeRelation(reader, number);
        } while (take(reader, "and"));
        any |= all;
    } while (take(reader, "or"));
    reader->failed |= *reader->next != '\0';
    return any;
}

PluralForm pluralFormOf(const PluralRule *rule, int number)
{
    unsigned size = number < 0 ? 0U - (unsigned)number : (unsigned)number;
    for (PluralForm form = PLURAL_ZERO; form < PLURAL_OTHER; form++) {
        ConditionReader reader = {.next = rule->conditions[form]};
        if (reader.next && takeCondition(&reader, size)) {
            return form;
        }
    }
    return PLURAL_OTHER;
}

static PluralRule readRule(const Node *node, Diagnostics *diagnostics)
{
    PluralRule rule = {0};
    for (int i = 0; i < node->entries.count; i++) {
        const Entry *entry = &node->entries.items[i];
        int form = indexOfName(PLURAL_FORM_NAMES, entry->key->text);
        ConditionReader reader = {.next = entry->value->text};
        takeCondition(&reader, 0);
        if (sameIgnoringCase(entry->key->text, "languages")) {
            continue;
        }
        if (form < 0 || form == PLURAL_OTHER) {
            reportError(diagnostics, entry->key->place,
                        "expected languages, zero, one, two, few or many, not '%.40s'",
                        entry->key->text);
        } else if (reader.failed) {
            reportError(diagnostics, entry->value->place,
                        "expected a condition such as 'n %% 10 = 2..4 and n != 12', not %s",
                        describeNode(entry->value).text);
        } else {
            rule.conditions[form] = entry->value->text;
        }
    }
    return rule;
}

static Line plainName(const char *language)
{
    Line name = formatLine("%s", language);
    makeLowerCase(name.text);
    for (char *dash = strchr(name.text, '-'); dash; dash = strchr(dash, '-')) {
        *dash = '_';
    }
    return name;
}

/* The length of the longest listed name that is the language's, with or without its region. */
static size_t matchLanguages(const Node *listed, const char *language)
{
    size_t best = 0;
    for (int i = 0; i < (listed->kind == NODE_LIST ? listed->entries.count : 1); i++) {
        Line name = plainName(itemOf(listed, i)->text);
        size_t length = strlen(name.text);
        if (length > best && startsWith(language, name.text) && strchr("_@", language[length])) {
            best = length;
        }
    }
    return best;
}

/* NULL if the file does not list the language. */
static const Node *findRule(const Node *root, const char *language, Diagnostics *diagnostics)
{
    const Node *rules = findValue(root, "rules");
    if (!rules || rules->kind != NODE_LIST) {
        reportError(diagnostics, root->place, "expected 'rules:' and a list");
        return NULL;
    }
    const Node *best = NULL;
    size_t bestMatch = 0;
    for (int i = 0; i < rules->entries.count; i++) {
        const Node *rule = rules->entries.items[i].value;
        const Node *listed = findValue(rule, "languages");
        size_t match = listed ? matchLanguages(listed, language) : 0;
        if (!listed) {
            reportError(diagnostics, rule->place, "this rule lacks 'languages'");
        } else if (match > bestMatch) {
            best = rule;
            bestMatch = match;
        }
    }
    return best;
}

static const Node *findRuleInLayers(const Files *files, const char *language, Arena *arena,
                                    Diagnostics *diagnostics)
{
    const Node *found = NULL;
    for (int layer = files->layers.count - 1; layer >= 0 && !found; layer--) {
        const Node *root = layerHas(files, layer, RULES_FILE)
                               ? parseLayerFile(arena, files, layer, RULES_FILE, diagnostics)
                               : NULL;
        found = root ? findRule(root, plainName(language).text, diagnostics) : NULL;
    }
    return found;
}

bool isKnownLocale(const Files *files, const char *language)
{
    Diagnostics ignored = {0};
    bool isKnown = findRuleInLayers(files, language, &ignored.arena, &ignored) != NULL;
    freeDiagnostics(&ignored);
    return isKnown;
}

const PluralRule *loadPluralRule(const Files *files, const char *language, Arena *arena,
                                 Diagnostics *diagnostics)
{
    PluralRule rule = {.conditions[PLURAL_ONE] = "n = 1"};
    const Node *found = findRuleInLayers(files, language, arena, diagnostics);
    if (found) {
        rule = readRule(found, diagnostics);
    }
    return arenaCopy(arena, &rule, 1, sizeof rule);
}
