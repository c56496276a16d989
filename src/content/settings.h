/* The player's options. The file holds only what differs from the defaults, so that a mod or a
 * later release can still change the rest. */
#pragma once

#include "content/content.h"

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

    bool untouchable; /* the file is from a newer game, and must not be written */
    bool distrusted;  /* the file is damaged, and must not become the backup */
    Arena arena;
} Settings;

/* Always gives usable settings. A damaged file is reported and its backup is used. Without
 * content, the camera and controls are left empty. */
void loadSettings(Settings *settings, const char *userFolder, const Content *content,
                  Diagnostics *diagnostics);
bool saveSettings(Settings *settings, const char *userFolder, const Content *content,
                  Diagnostics *diagnostics);
/* Keeps what the player has changed, and takes the rest from other content. */
void rebaseSettings(Settings *settings, const Content *from, const Content *to);
void freeSettings(Settings *settings);
