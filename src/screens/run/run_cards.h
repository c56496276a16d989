/* Fills in the cards that explain a run's relics, spells, offers, stops and tiers. The caller owns
 * the card. */
#pragma once

#include "screens/run/run_words.h"

/* In full: its help, its rules and its families. */
void describeRelic(const RunPage *page, Card *card, const Relic *relic);
void describeSpell(const RunPage *page, Card *card, CarriedSpell carried);
/* Adds a row for each difference between the spell's plain form and its improved one. */
void addImprovementRows(const RunPage *page, Card *card, const RunSpell *spell);
/* The families by name. In a run, each has the number of things that the squad has of it. */
Line describeFamilies(const RunPage *page, Families families);

/* What the face of an offer's card says. */
void summariseOffer(const RunPage *page, Card *card, const Offer *offer);
/* All that there is to say, for its tooltip. */
void describeOffer(const RunPage *page, Card *card, const Offer *offer);
Badge badgeOfOffer(const RunPage *page, const Offer *offer);

/* Its colour is for what surrounds the icon, which has colours of its own. */
Badge badgeOfStop(const RunPage *page, StopKind kind);
void describeStop(const RunPage *page, Card *card, const Stop *stop);
/* Adds a row that says that it has been earned and, if `explained`, how, and what it unlocks. */
void addFeatRows(const RunPage *page, Card *card, const Feat *feat, bool explained);
/* The rules of tiers 1 to `tier`. */
void describeTier(const RunPage *page, Card *card, const RunDefinition *definition, int tier);
