/* On the desktop, files are on disk and SDL does the rest. */
#include "engine/host/host.h"

#include "data/files/file_url.h"

bool isInBrowser(void)
{
    return false;
}

bool hasArrived(const Files *files, const char *name)
{
    (void)files;
    (void)name;
    return true;
}

int countArrivals(void)
{
    return 0;
}

bool isArtDownloading(void)
{
    return false;
}

const char *outputFolder(const char *userFolder)
{
    return userFolder;
}

void offerFile(const char *path)
{
    (void)path;
}

void pickFiles(void)
{
}

bool showFolder(const char *path)
{
    Arena arena = {0};
    const char *driver = SDL_GetCurrentVideoDriver();
    bool hasDisplay = driver && strcmp(driver, "dummy") != 0;
    bool shown = hasDisplay && isFolder(path) &&
                 SDL_OpenURL(fileUrl(absolutePath(path, &arena), &arena)) == 0;
    freeArena(&arena);
    return shown;
}

Storage stateOfStorage(void)
{
    return STORAGE_GOOD;
}

void setFullscreen(SDL_Window *window, bool fullscreen)
{
    SDL_SetWindowFullscreen(window, fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
}

bool isStillFullscreen(bool wanted)
{
    return wanted;
}

bool copyToClipboard(const char *text)
{
    return SDL_SetClipboardText(text) == 0;
}

bool readClipboard(Line *text)
{
    char *pasted = SDL_GetClipboardText();
    *text = formatLine("%s", pasted ? pasted : "");
    SDL_free(pasted);
    return true;
}

void offerMainLoop(const FrameLoop *loop)
{
    (void)loop;
}
