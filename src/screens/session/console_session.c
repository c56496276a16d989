#include "screens/session/console_session.h"

#include "base/hash.h"

void resetConsole(App *app)
{
    ConsoleView *view = &app->consoleView;
    forgetTriggerNotes(&view->console);
    view->watchedState = 0;
    view->announced = false;
    view->tile = (Point){-1, -1};
}

ConsoleContext consoleContextOf(App *app)
{
    assert(hasConsole(app->stage));
    return (ConsoleContext){&app->consoleView.console, &app->stage->match, app->engine.content,
                            &app->engine.strings, app->consoleView.tile};
}

static void followFogSwitch(App *app)
{
    if (app->stage->fogLifted != app->consoleView.console.liftsFog) {
        liftFog(app->stage, app->consoleView.console.liftsFog);
    }
}

void submitToConsole(App *app, const char *text)
{
    ConsoleContext context = consoleContextOf(app);
    ConsoleResult result = runConsoleCommand(&context, text);
    if (result == CONSOLE_EVENTS) {
        showIntervention(app->stage);
    } else if (result == CONSOLE_JUMPED) {
        showMatch(app->stage);
        restorePrompt(app->stage);
    }
    followFogSwitch(app);
}

void updateConsole(App *app)
{
    Stage *stage = app->stage;
    ConsoleView *view = &app->consoleView;
    if (!stage || !hasConsole(stage)) {
        return;
    }
    if (!view->announced) {
        view->announced = true;
        Line key = promptFor(&app->engine, ACTION_CONSOLE);
        showNotice(&stage->hud,
                   *key.text
                       ? SAY(&app->engine.strings, "console.hint", TEXT_ARG("key", key.text)).text
                       : phrase(&app->engine.strings, "console.no_progress"));
    }
    stage->holdsAi = topScreen(app)->id == SCREEN_CONSOLE;
    stage->hud.consoleRoom = stage->holdsAi ? view->bottom : 0;
    if (stage->hud.cursor.shown && !(stage->holdsAi && isUsingTouch(&app->engine))) {
        view->tile = stage->hud.cursor.tile;
    }
    for (; view->pending.count > 0; view->pending.count--) {
        submitToConsole(app, *view->pending.items++);
    }
    followFogSwitch(app);
    ConsoleContext context = consoleContextOf(app);
    takeTriggerNotes(&context);
    uint64_t state = hashNumber((uintptr_t)stage, (uint64_t)stage->match.recording.entries.count);
    if (state != view->watchedState) {
        view->watchedState = state;
        updateWatches(&context);
    }
}
