/* Reading PNG and JPEG files, and writing PNG. Needs no display. Each function reports why it
 * fails. */
#pragma once

#include <SDL.h>

#include "data/files/files.h"

/* RGBA32, or NULL. The caller frees it. */
SDL_Surface *decodeImage(Bytes bytes, const char *path, Diagnostics *diagnostics);
/* The same for a file of the game or a mod. */
SDL_Surface *loadImage(const Files *files, const char *name, Diagnostics *diagnostics);
/* A NULL surface is reported with SDL's last error. */
bool savePng(SDL_Surface *surface, const char *path, Diagnostics *diagnostics);
