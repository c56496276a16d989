/* Loads the data files of the game and its mods into a Content. The caller releases the result with
 * destroyContent(), and keeps the Files open until then. */
#pragma once

#include "content/definitions/content.h"

/* Returns NULL if there are any errors, after reporting all that it can find. */
Content *loadContent(const Files *files, Diagnostics *diagnostics);
/* The same, but never returns NULL: a wrong field is left as zero, and `hasErrors` is set. Such
 * content cannot be played, but its art, sounds and maps can be checked, so one run finds every
 * mistake. */
Content *loadDraftContent(const Files *files, Diagnostics *diagnostics);
