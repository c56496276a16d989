/* The functions of the page's script that the browser build calls. web/imports.js links each to the
 * method of the same name, less "page", in web/page/host.js. Paths are in the page's in-memory file
 * system. */
#pragma once

#include <stdbool.h>

/* `name` is relative to the game's folder. Starts its download if it has not arrived. */
bool pageHasArrived(const char *name);
int pageCountArrivals(void);
bool pageIsArtDownloading(void);

void pageOfferFile(const char *path);
void pagePickFiles(void);
/* Gives the next file that was dropped or picked, or returns false. */
bool pageTakeDropped(char *path, int size);
/* A value of Storage. */
int pageStateOfStorage(void);
/* The lock is released when the handle is closed. */
bool pageTryToLock(int handle);

void pageSetFullscreen(bool fullscreen);
bool pageIsFullscreen(void);
void pageCopy(const char *text);
bool pagePaste(char *text, int size);

/* From now on the page calls runPageFrame() and pausePage() with `loop`. Does not return. */
void pageRunFrames(const void *loop);
void pageShowScreen(const char *name, bool typing);

/* Starts a second copy of the game in a Web Worker, with a copy of the files, and has it call
 * makeMapInWorker(). What that writes at `replyPath` is copied back. Stops any earlier worker. */
void pageStartWorker(const char *requestPath, const char *replyPath);
/* The worker's percentage, or -1 once it has ended. */
int pageWorkerProgress(void);
void pageStopWorker(void);
/* Called in the worker. */
void pageReportProgress(int percent);

/* The game's functions that the page calls, besides main(). */

void runPageFrame(const void *loop, double seconds);
void pausePage(const void *loop);
void cancelFingers(void);
void losePointer(void);
void makeMapInWorker(const char *requestPath, const char *replyPath);
