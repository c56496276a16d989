/* The history is one list of changes to documents, in which a step is a change that starts one and
 * all that follow it. A change keeps only the runs of bytes that differ, so a stroke across a large
 * map takes little room. The oldest steps go when the list outgrows its limit. */
#include <assert.h>
#include <string.h>

#include "base/point.h"
#include "project/project_state.h"

enum {
    MOST_HISTORY_BYTES = 32 * 1024 * 1024,
    MOST_JOINED_BYTES = 1024 * 1024,
    SHORTEST_KEPT_RUN = 16
};

/* No widget's key is likely to be this. */
static const uint64_t ANY_KEY = UINT64_MAX;

static void addHunk(Change *change, Hunk hunk, const char *before, const char *after)
{
    ARRAY_PUSH(&change->hunks, hunk);
    bufferBytes(&change->removed, before, (size_t)hunk.removed);
    bufferBytes(&change->added, after, (size_t)hunk.added);
}

/* Compares the texts at the same offsets, which suits a grid. The last hunk takes up any difference
 * in length. */
static void findHunks(Change *change, Bytes before, Bytes after)
{
    int oldEnd = (int)before.size;
    int newEnd = (int)after.size;
    while (oldEnd > 0 && newEnd > 0 && before.data[oldEnd - 1] == after.data[newEnd - 1]) {
        oldEnd--;
        newEnd--;
    }
    int shared = minInt(oldEnd, newEnd);
    for (int at = 0;;) {
        int start = at;
        while (start < shared && before.data[start] == after.data[start]) {
            start++;
        }
        int end = start;
        int next = start;
        for (; next < shared && next - end < SHORTEST_KEPT_RUN; next++) {
            end = before.data[next] == after.data[next] ? end : next + 1;
        }
        bool isLast = next == shared;
        Hunk hunk = {start - at, (isLast ? oldEnd : end) - start, (isLast ? newEnd : end) - start};
        addHunk(change, hunk, before.data + start, after.data + start);
        if (isLast) {
            return;
        }
        at = end;
    }
}

static void applyChange(const Change *change, bool forwards)
{
    Bytes from = change->document->now.text;
    const TextBuffer *source = forwards ? &change->added : &change->removed;
    TextBuffer text = {0};
    size_t at = 0;
    for (int i = 0, taken = 0; i < change->hunks.count; i++) {
        Hunk hunk = change->hunks.items[i];
        int size = forwards ? hunk.added : hunk.removed;
        bufferBytes(&text, from.data + at, (size_t)hunk.kept);
        bufferBytes(&text, size > 0 ? source->items + taken : "", (size_t)size);
        taken += size;
        at += (size_t)hunk.kept + (size_t)(forwards ? hunk.removed : hunk.added);
    }
    assert(at <= from.size);
    bufferBytes(&text, from.data + at, from.size - at);
    /* Undoing the first edit of a file that has been saved since leaves it empty. */
    bool exists =
        forwards ? change->existsAfter : change->existedBefore || change->document->saved.exists;
    putDocumentText(change->document, (Bytes){text.items, (size_t)text.count}, exists);
    change->document->origin =
        (forwards ? addPoints : subtractPoints)(change->document->origin, change->originShift);
    ARRAY_FREE(&text);
}

static size_t sizeOfChange(const Change *change)
{
    return sizeof *change + (size_t)change->hunks.capacity * sizeof(Hunk) +
           (size_t)change->removed.capacity + (size_t)change->added.capacity;
}

static void dropChanges(ChangeHistory *history, int first, int count)
{
    for (int i = first; i < first + count; i++) {
        Change *change = &history->changes.items[i];
        history->bytes -= sizeOfChange(change);
        ARRAY_FREE(&change->hunks);
        ARRAY_FREE(&change->removed);
        ARRAY_FREE(&change->added);
    }
    if (count > 0) {
        ARRAY_REMOVE(&history->changes, first, count);
    }
}

static int endOfStep(const ChangeHistory *history, int start)
{
    int end = start + 1;
    while (end < history->changes.count && !history->changes.items[end].startsStep) {
        end++;
    }
    return end;
}

static void forgetChanges(ChangeHistory *history, int first, int count)
{
    if (first + count < history->changes.count) {
        history->changes.items[first + count].startsStep |=
            history->changes.items[first].startsStep;
    }
    dropChanges(history, first, count);
    history->done -= clampInt(history->done - first, 0, count);
    for (int i = 0; i < history->groupStarts.count; i++) {
        history->groupStarts.items[i] -= clampInt(history->groupStarts.items[i] - first, 0, count);
    }
}

void forgetChangesTo(const Document *document)
{
    ChangeHistory *history = &document->project->history;
    history->lastKey = 0;
    for (int i = history->changes.count - 1; i >= 0; i--) {
        if (history->changes.items[i].document == document) {
            forgetChanges(history, i, 1);
        }
    }
}

void forgetCreationOf(const Document *document)
{
    ChangeHistory *history = &document->project->history;
    for (int i = history->done - 1; i >= 0; i--) {
        const Change *change = &history->changes.items[i];
        if (change->document == document && !change->existedBefore) {
            forgetChanges(history, 0, endOfStep(history, i));
            return;
        }
    }
}

/* Outside a group, this follows each change. The newest step always stays. */
static void finishStep(ChangeHistory *history)
{
    history->nextKey = 0;
    while (history->bytes > MOST_HISTORY_BYTES && endOfStep(history, 0) < history->done) {
        forgetChanges(history, 0, endOfStep(history, 0));
    }
}

static bool startsNewStep(ChangeHistory *history)
{
    if (history->groupStarts.count > 0 && history->done > history->groupStarts.items[0]) {
        return false;
    }
    bool sharesKey = history->nextKey != 0 && history->nextKey == history->lastKey &&
                     history->bytesInStep < MOST_JOINED_BYTES;
    bool joins = history->done > 0 && (sharesKey || history->nextKey == ANY_KEY);
    history->lastKey = history->nextKey;
    return !joins;
}

void changeDocument(Document *document, Bytes text, bool exists)
{
    ChangeHistory *history = &document->project->history;
    if (!sameVersion(&document->now, &(FileVersion){.text = text, .exists = exists})) {
        dropChanges(history, history->done, history->changes.count - history->done);
        Change change = {.document = document,
                         .startsStep = startsNewStep(history),
                         .existedBefore = document->now.exists,
                         .existsAfter = exists};
        findHunks(&change, document->now.text, text);
        ARRAY_PUSH(&history->changes, change);
        history->done++;
        history->bytes += sizeOfChange(&change);
        history->bytesInStep =
            sizeOfChange(&change) + (change.startsStep ? 0 : history->bytesInStep);
        putDocumentText(document, text, exists);
    }
    if (history->groupStarts.count == 0) {
        finishStep(history);
    }
}

void shiftOriginInLastChange(Project *project, Point shift)
{
    Change *change = &project->history.changes.items[project->history.done - 1];
    change->originShift = shift;
    change->document->origin = addPoints(change->document->origin, shift);
}

void beginChanges(Project *project)
{
    ARRAY_PUSH(&project->history.groupStarts, project->history.done);
}

void endChanges(Project *project)
{
    ChangeHistory *history = &project->history;
    assert(history->groupStarts.count > 0);
    if (--history->groupStarts.count == 0) {
        finishStep(history);
    }
}

void cancelChanges(Project *project)
{
    ChangeHistory *history = &project->history;
    assert(history->groupStarts.count > 0);
    cancelStrokes(project);
    while (history->done > history->groupStarts.items[history->groupStarts.count - 1]) {
        applyChange(&history->changes.items[--history->done], false);
        dropChanges(history, history->done, 1);
        history->lastKey = 0;
    }
    endChanges(project);
}

void joinNextChange(Project *project, uint64_t key)
{
    project->history.nextKey = key;
}

void joinLastStep(Project *project)
{
    joinNextChange(project, ANY_KEY);
}

void endJoining(Project *project)
{
    project->history.nextKey = project->history.lastKey = 0;
}

bool canUndoChange(const Project *project)
{
    bool can = project->history.done > 0;
    for (int i = 0; i < project->documents.count; i++) {
        can |= hasOpenStroke(project->documents.items[i]);
    }
    return can && project->history.groupStarts.count == 0;
}

bool canRedoChange(const Project *project)
{
    return project->history.done < project->history.changes.count &&
           project->history.groupStarts.count == 0;
}

Document *undoChange(Project *project)
{
    ChangeHistory *history = &project->history;
    endStrokes(project);
    endJoining(project);
    if (!canUndoChange(project)) {
        return NULL;
    }
    const Change *change = NULL;
    do {
        change = &history->changes.items[--history->done];
        applyChange(change, false);
    } while (!change->startsStep);
    return change->document;
}

Document *redoChange(Project *project)
{
    ChangeHistory *history = &project->history;
    endStrokes(project);
    endJoining(project);
    if (!canRedoChange(project)) {
        return NULL;
    }
    Document *first = history->changes.items[history->done].document;
    for (int end = endOfStep(history, history->done); history->done < end; history->done++) {
        applyChange(&history->changes.items[history->done], true);
    }
    return first;
}

void freeChangeHistory(ChangeHistory *history)
{
    dropChanges(history, 0, history->changes.count);
    ARRAY_FREE(&history->changes);
    ARRAY_FREE(&history->groupStarts);
}
