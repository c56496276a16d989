/* Visits every condition and action in a campaign, with where it is written, and reports the
 * mistakes that need the whole campaign to see. */
#pragma once

#include "content/campaign/state.h"

/* Exactly one of `expression` and `action` is set. */
typedef struct StorySite {
    const Script *expression;
    const StoryAction *action;
    const Node *node; /* of the action; NULL for an expression */
} StorySite;

typedef void (*StoryVisitor)(void *context, const StorySite *site);

/* The record is a campaign's, and must have no errors. */
void visitStory(const Record *record, StoryVisitor visit, void *context);
/* Reports unknown and repeated ids and variables, and units that cannot be on a roster. */
void checkCampaignIds(const Content *content, Diagnostics *diagnostics);
