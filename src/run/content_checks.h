/* What --check finds in the records that a run draws from: a run that cannot be played, and records
 * that would never be met or would not work. It only warns. content/checks/fight_checks.h checks
 * the fights. */
#pragma once

#include "content/definitions/content.h"

/* Does nothing if the content has errors. */
void checkRunContent(const Content *content, Diagnostics *diagnostics);
