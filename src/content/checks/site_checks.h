/* The parts of rule_checks.c. Each warns about one site, whose node must be known. */
#pragma once

#include "content/checks/vocabulary.h"
#include "content/definitions/rule_sites.h"

typedef struct RuleCheck {
    const Content *content;
    const Scenario *scenario; /* NULL when the content is checked by itself */
    Diagnostics *diagnostics;
    Vocabulary vocabulary;
} RuleCheck;

/* Tags, elements and variables that nothing else uses. For any site. */
void checkWords(RuleCheck *check, const Site *site);
/* The same for the `targets` of the map's orders. */
void checkOrderedTargets(RuleCheck *check);
/* For a site with an effect, and one with a trigger but no effect. */
void checkEffect(RuleCheck *check, const Site *site);
void checkTrigger(RuleCheck *check, const Site *site);
/* For the site of a record itself. */
void checkOwner(RuleCheck *check, const Site *site);
/* For the site of an ability, and of any effect. */
void checkIntentFields(RuleCheck *check, const Site *site);
void checkIntentEffect(RuleCheck *check, const Site *site);

/* For any node, with all that is in it. It may be NULL. */
void checkMoods(const RuleCheck *check, const Node *node);

/* True if a mod is loaded and the place is in one of the game's own catalogues. A mod may leave one
 * of the game's fields with nothing to do, and its author has then nothing to mend. */
bool isShippedUnderMod(const RuleCheck *check, Place place);
/* Warns that the record's key does nothing, if `isUseless`. A key that an ability only inherits is
 * no mistake. */
void warnOfKey(const RuleCheck *check, const Site *site, bool isUseless, const char *key,
               const char *reason);
/* Warns at the site's key if `isWrong`. */
static inline void warnIf(const RuleCheck *check, const Site *site, bool isWrong, const char *key,
                          const char *message)
{
    if (isWrong) {
        reportWarning(check->diagnostics, placeOfField(site->node, key), "%s", message);
    }
}
