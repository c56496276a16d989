/* The player's options. The file holds only what differs from the defaults, so that a mod or a
 * later release can still change the rest. A Settings owns its text; release it with
 * freeSettings(). */
#pragma once

#include "content/definitions/content.h"
#include "data/store.h"

typedef struct Settings {
    int format;
    int musicVolume, effectsVolume;
    bool fullscreen, vsync;
    int interfaceScale;
    double animationSpeed, aiSpeed;
    bool colourBlind;
    bool confirmEndTurn;
    const char *language; /* NULL until the player chooses one */
    CameraOptions camera;
    Bindings controls;
    LIST(const char *) modOrder;
    LIST(const char *) modsOff;

    Stored stored;     /* the state of the file when it was last read */
    const Node *saved; /* the changes that this process last read or wrote; may be NULL */
    bool unsaved;      /* the file still needs to be written */
    Arena arena;
} Settings;

/* Always gives usable settings. A damaged or missing file is reported and its backup is used.
 * Without content, the camera and controls are left empty. */
void loadSettings(Settings *settings, const char *userFolder, const Content *content,
                  Diagnostics *diagnostics);
/* Writes what has changed since the last load or save, and keeps what other running copies of the
 * game have written meanwhile. It also adopts their choice of mods, unless it has changed that
 * itself. Reports a failure. */
bool saveSettings(Settings *settings, const char *userFolder, const Content *content,
                  Diagnostics *diagnostics);
/* Takes from the settings in `otherFolder` those that the player has not set. Reports a failure. */
void mergeSettings(const char *userFolder, const char *otherFolder, Diagnostics *diagnostics);
/* Keeps what the player has changed, and takes the rest from other content. */
void rebaseSettings(Settings *settings, const Content *from, const Content *to);
void freeSettings(Settings *settings);
