#include "content/definitions/phases.h"

enum { LONGEST_LOOP = 32 };

/* The index of the record that this one becomes, or -1. */
static int nextPhase(const Catalogue *catalogue, const Node *fields, Arena *scratch)
{
    const Node *name = findValue(fields, "becomes");
    const Record *next =
        name && name->kind == NODE_TEXT
            ? tableGet(&catalogue->byId, arenaLowerCase(scratch, formatLine("%s", name->text).text))
            : NULL;
    return next ? (int)(next - catalogue->records.items) : -1;
}

/* A chain is followed past its first step only if damage triggers it (`becomes_at`). Other loops
 * are intended, such as a door that opens and shuts, or a unit that a spell changes back and
 * forth. */
static bool loopsBack(const int *next, int index, const Node *fields)
{
    int steps = findValue(fields, "becomes_at") ? LONGEST_LOOP : 1;
    for (int phase = next[index]; phase >= 0 && steps > 0; phase = next[phase], steps--) {
        if (phase == index) {
            return true;
        }
    }
    return false;
}

static const Node *withoutBecomes(Arena *arena, const Node *fields)
{
    const char *const keys[] = {"becomes", "becomes_at", "opened_by"};
    for (int i = 0; i < COUNT_OF(keys); i++) {
        fields = withoutKey(arena, fields, keys[i]);
    }
    return fields;
}

void dropInheritedLoops(Arena *arena, const Catalogue *catalogue, const Node **inherited)
{
    Arena scratch = {0};
    int *next = arenaAllocate(&scratch, (size_t)catalogue->records.count, sizeof *next);
    for (int i = 0; i < catalogue->records.count; i++) {
        next[i] = nextPhase(catalogue, inherited[i], &scratch);
    }
    for (int i = 0; i < catalogue->records.count; i++) {
        if (next[i] >= 0 && !findValue(catalogue->records.items[i].node, "becomes") &&
            loopsBack(next, i, inherited[i])) {
            inherited[i] = withoutBecomes(arena, inherited[i]);
        }
    }
    freeArena(&scratch);
}
