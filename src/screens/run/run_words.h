/* Puts what can happen in a run, and what has happened, into words. Each function that takes a card
 * adds rows to it. */
#pragma once

#include "screens/run/run_page.h"

const char *nameOfWizard(const RunPage *page, const RunWizard *wizard);
/* With a capital letter. */
Line nameOfFamily(const RunPage *page, const char *family);
Badge badgeOfAbility(const RunPage *page, const Ability *ability);
Badge badgeOfRelic(const RunPage *page, const Relic *relic);
/* Of a kind of reward, or of healing or a cure. */
Badge badgeOfKind(const RunPage *page, OfferKind kind);
void addBadgeRow(Card *card, Badge badge, const char *text, Colour colour);
/* "Name: help", or the name alone. Both are translated. */
void addNamedRow(const RunPage *page, Card *card, Badge badge, const char *name, const char *help);

/* `when` is the key of a line with {effect}, such as "After each fight: {effect}". */
void addEffectRows(const RunPage *page, Card *card, RunEffects effects, const char *when);
/* Its price, and its outcomes with their odds. */
void addOptionRows(const RunPage *page, Card *card, const EventOption *option);
/* The run's latest changes. With `explained`, relics and scars are followed by their help. */
void addChangeRows(const RunPage *page, Card *card, bool explained);
/* Empty for RUN_ALLOWED. `option` is NULL for an offer. */
Line explainRunRefusal(const RunPage *page, RunRefusal refusal, const EventOption *option);
/* Leaves out the lines of wizards who are not in the squad. NULL past the last line. */
const Speech *spokenLine(const Run *run, Dialogue dialogue, int index);
