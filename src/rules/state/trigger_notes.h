/* What became of each trigger that was set off, for a modder's tools. The rules add a note at each
 * point where they run a trigger or turn it down, but only if the caller of a command gives them a
 * list. Notes never affect the battle. They borrow from the content and the map. */
#pragma once

#include "rules/state/entity.h"

/* X(verdict, word in text files and JSON), in the order in which a trigger meets the tests. */
#define VERDICTS(X) \
    X(VERDICT_NOT_DUE, "not_due")         /* a map's `round`, `sight` or `spent`: not yet */ \
    X(VERDICT_OTHER_SIDE, "other_side")   /* a map's, with no filter, is about one side */ \
    X(VERDICT_FILTERED, "filtered")       /* the note's `key` does not match */ \
    X(VERDICT_WAS_INSIDE, "was_inside")   /* the unit was in the area already */ \
    X(VERDICT_BEARER_GONE, "bearer_gone") /* or it has lost the status */ \
    X(VERDICT_USED_UP, "used_up") \
    X(VERDICT_REPEATED, "repeated") /* it has been set off already by the same action */ \
    X(VERDICT_AT_LIMIT, "at_limit") /* of a chain of triggers */ \
    X(VERDICT_CONDITION, "condition") \
    X(VERDICT_CHANCE, "chance") \
    X(VERDICT_RAN, "ran")

typedef enum Verdict {
#define X(verdict, word) verdict,
    VERDICTS(X)
#undef X
        VERDICT_COUNT
} Verdict;

typedef struct TriggerNote {
    const Trigger *trigger;
    Verdict verdict;
    const char *key;                /* for VERDICT_FILTERED, as in data files; otherwise NULL */
    const EntityType *self, *other; /* either may be NULL */
    Point at;                       /* -1,-1 for no tile */
    int round;
    int event; /* the index that the command's next event will have */
} TriggerNote;

typedef ARRAY(TriggerNote) TriggerNotes;

/* Once a list is this long, only triggers that run are added to it. */
enum { MAX_TRIGGER_NOTES = 20000 };

static inline const char *verdictWord(Verdict verdict)
{
#define X(verdict, word) [verdict] = (word),
    static const char *const WORDS[] = {VERDICTS(X)};
#undef X
    return WORDS[verdict];
}
