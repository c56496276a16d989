/* What the game needs from whatever it runs in: a desktop, or a page in a browser. The build takes
 * host_desktop.c or host_browser.c; the second calls the page's script, in web/. Call these on the
 * main thread only. */
#pragma once

#include <SDL.h>

#include "data/files/files.h"

/* In a browser the player cannot quit or see any folder, and may close the game without warning. */
bool isInBrowser(void);

/* ---- Downloads ----
 *
 * A browser fetches the game's own art, sound and fallback fonts when they are first asked for.
 * Until then such a file is listed as usual, but reading it stops the page until it has arrived. On
 * the desktop every file has arrived. */

/* Returns false, and starts the download, if readAsset() would have to wait for the file. */
bool hasArrived(const Files *files, const char *name);
/* Grows whenever a file arrives for which hasArrived() has returned false. */
int countArrivals(void);
/* True while art that was asked for has not arrived, even if its download is failing. */
bool isArtDownloading(void);

/* ---- The player's files ---- */

/* Where to write a file for the player to take away, such as a packed mod: the user folder, or in
 * a browser a temporary one. */
const char *outputFolder(const char *userFolder);
/* Call once such a file is written. A browser downloads it; on the desktop it is on disk already.
 */
void offerFile(const char *path);
/* Opens the browser's file dialog. What the player picks arrives later, as SDL_DROPFILE. */
void pickFiles(void);
/* Opens a folder in the desktop's file manager. Returns false if it cannot, as in a browser. */
bool showFolder(const char *path);

/* A browser copies the user folder to its storage after each frame, so a write fails late. */
typedef enum Storage { STORAGE_GOOD, STORAGE_REFUSED, STORAGE_FULL } Storage;
Storage stateOfStorage(void);

/* ---- The window ---- */

void setFullscreen(SDL_Window *window, bool fullscreen);
/* `wanted`, unless the browser has refused full screen or left it. */
bool isStillFullscreen(bool wanted);
bool copyToClipboard(const char *text);
/* Returns false while the browser has not answered; ask again at each tick. */
bool readClipboard(Line *text);

/* ---- The main loop ---- */

typedef struct FrameLoop {
    /* Runs the ticks for that much time, and draws. Returns the name of the top screen. */
    const char *(*runFrame)(void *context, double seconds);
    /* Called when the frames stop, which may be for good. */
    void (*pause)(void *context);
    void *context;
} FrameLoop;

/* A browser takes over the loop, so this never returns there; its callers' variables stay valid.
 * On the desktop it returns at once. */
void offerMainLoop(const FrameLoop *loop);
