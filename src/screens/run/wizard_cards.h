/* The row of wizards from which a run's squad is picked. */
#pragma once

#include "screens/run/run_page.h"

/* Shows the screen's page of the definition's wizards, with those of the setup marked. Returns the
 * one that is pressed and not locked, or NULL. Any page buttons are cut from `header`. */
const RunWizard *doWizardCards(RunPage *page, Rect row, Rect *header, const RunSetup *setup);
/* The wizard's place in the setup's squad, or -1. */
int placeInSetup(const RunSetup *setup, const RunWizard *wizard);
