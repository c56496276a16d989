/* In a browser, the page's script does the work (page.h). */
#include "base/page.h"
#include "engine/gestures/gestures.h"
#include "engine/host/host.h"

bool isInBrowser(void)
{
    return true;
}

bool hasArrived(const Files *files, const char *name)
{
    return findFile(files, name) != 0 || pageHasArrived(spellingInLayer(files, 0, name));
}

int countArrivals(void)
{
    return pageCountArrivals();
}

bool isArtDownloading(void)
{
    return pageIsArtDownloading();
}

const char *outputFolder(const char *userFolder)
{
    (void)userFolder;
    return "/tmp";
}

void offerFile(const char *path)
{
    pageOfferFile(path);
}

void pickFiles(void)
{
    pagePickFiles();
}

bool showFolder(const char *path)
{
    (void)path;
    return false;
}

Storage stateOfStorage(void)
{
    return (Storage)pageStateOfStorage();
}

void setFullscreen(SDL_Window *window, bool fullscreen)
{
    (void)window;
    pageSetFullscreen(fullscreen);
}

bool isStillFullscreen(bool wanted)
{
    return wanted && pageIsFullscreen();
}

bool copyToClipboard(const char *text)
{
    pageCopy(text);
    return true;
}

bool readClipboard(Line *text)
{
    return pagePaste(text->text, sizeof text->text);
}

void offerMainLoop(const FrameLoop *loop)
{
    pageRunFrames(loop);
}

void runPageFrame(const void *loop, double seconds)
{
    const FrameLoop *frames = loop;
    for (char path[2048]; pageTakeDropped(path, sizeof path);) {
        SDL_Event event = {.drop = {.type = SDL_DROPFILE, .file = SDL_strdup(path)}};
        if (SDL_PushEvent(&event) != 1) {
            SDL_free(event.drop.file); /* NOLINT(*.Malloc): the analyser misreads unions */
        }
    }
    const char *screen = frames->runFrame(frames->context, seconds);
    pageShowScreen(screen, SDL_IsTextInputActive());
}

void pausePage(const void *loop)
{
    const FrameLoop *frames = loop;
    frames->pause(frames->context);
}

void cancelFingers(void)
{
    SDL_PushEvent(&(SDL_Event){.type = FINGERS_CANCELLED});
}

void losePointer(void)
{
    SDL_PushEvent(
        &(SDL_Event){.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_LEAVE}});
}
