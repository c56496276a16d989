/* Downloading and importing all of the player's data, and telling them when a browser cannot keep
 * it. Failures go to the engine's problems. */
#pragma once

#include "screens/app/app.h"

/* Shows the text in a dialog, over the top screen. */
void showDataNotice(App *app, Line text);
/* Saves the battle, and offers a zip of the user folder as a download. */
void downloadPlayerData(App *app);
/* Adds a zip's data to the user folder, and returns to the title, which says what was added. */
void importPlayerData(App *app, const char *path);
/* Call every second or so. Says when the browser's storage has begun to fail, and merges what two
 * tabs wrote at the same moment. */
void watchStorage(App *app);
