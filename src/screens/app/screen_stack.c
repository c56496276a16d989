/* The stack of open screens. */
#include "screens/app/app.h"

void pushScreen(App *app, ScreenId id)
{
    assert(id < SCREEN_COUNT);
    if (app->depth > 0) {
        topScreen(app)->focus = app->ui.focus;
    }
    app->depth = minInt(app->depth + 1, MAX_SCREEN_DEPTH);
    *topScreen(app) = (Screen){.id = id};
    app->screenChanged = true;
}

void popScreen(App *app)
{
    app->depth = maxInt(1, app->depth - 1);
    app->screenChanged = true;
}

void resetScreens(App *app, ScreenId id)
{
    app->depth = 0;
    pushScreen(app, id);
}
