/* Changing content under a running game: live reload, and the choice of mods. */
#pragma once

#include "data/files/files.h"

enum { POLL_MILLISECONDS = 250 };

typedef struct App App;

typedef struct Watch {
    uint64_t loaded; /* the files' stamp when they were last read */
    uint64_t seen;   /* and at the last look */
    uint64_t due;    /* for the next look, by SDL_GetTicks64() */

    uint64_t modsFolder; /* its stamp when it was last scanned; 0 if a scan is owed */

    Line mapPath;   /* absolute, if the map was opened by its own path */
    Names mapFiles; /* all that such a map is made of */
    bool adrift;    /* the battle came from a save, and its map's file is no longer the same */
    Arena arena;
} Watch;

/* Takes the files and mods/ as they are now to be what is loaded. */
void watchMods(App *app);
/* True if mods/ has changed since it was scanned. That is acted on only between battles. */
bool hasNewMods(const App *app);
/* Call when a stage has been put on. */
void watchMap(App *app);
void freeWatch(Watch *watch);

/* Cheap to call at any time. Files that have changed are read again. The battle
 * then carries on with the new numbers, or is saved and starts again if its map has changed. If
 * anything is wrong, that is shown and all stays as it was. */
void pollFiles(App *app);
/* Only looks; pollFiles() will then read them. */
bool haveFilesChanged(App *app);
/* Loads the player's usual mods. There must be no stage. */
bool changeMods(App *app);
/* Moves to whatever the library has staged. There must be no stage. */
void adoptStaged(App *app);
