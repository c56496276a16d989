/* Which plural form a whole number takes in a language, by the rules in data/text/plurals.yaml. */
#pragma once

#include "data/files/files.h"

typedef enum PluralForm {
    PLURAL_ZERO,
    PLURAL_ONE,
    PLURAL_TWO,
    PLURAL_FEW,
    PLURAL_MANY,
    PLURAL_OTHER,
    PLURAL_FORM_COUNT
} PluralForm;

/* All zeroes gives `other` for every number. */
typedef struct PluralRule {
    const char *conditions[PLURAL_OTHER]; /* NULL for a form that the language lacks */
} PluralRule;

/* The rule for a folder name such as "pt", "pt_BR" or "pt-PT", from the last layer that has one.
 * An unlisted language gets English's. Mistakes are reported. The rule belongs to the arena. */
const PluralRule *loadPluralRule(const Files *files, const char *language, Arena *arena,
                                 Diagnostics *diagnostics);
/* True if some layer has a rule for it. */
bool isKnownLocale(const Files *files, const char *language);
/* The sign is ignored. */
PluralForm pluralFormOf(const PluralRule *rule, int number);
/* Ends with NULL. */
extern const char *const PLURAL_FORM_NAMES[];
