/* The open run between its fights: a button for each choice. */
#include "screens/common/screen.h"
#include "screens/run_session/run_session.h"

void doRunScreen(App *app)
{
    const Run *run = currentRun(app);
    Rect box =
        openDialog(app, translate(stringsOf(&app->ui), run->setup.definition->name), 700, 540);
    RunChoices choices = {0};
    listRunChoices(run, &choices);
    for (int i = 0; i < minInt(choices.count, 10); i++) {
        Line id = formatLine("%d", i + 1);
        if (doButton(&app->ui, nextRow(&box), &(Button){.id = id.text, .label = id.text})
                .activated) {
            chooseInRun(app, choices.items[i]);
            break;
        }
    }
    if (isRunOver(run) && doPrimaryButton(&app->ui, nextButton(&box), "title.continue")) {
        closeRun(app);
    }
    ARRAY_FREE(&choices);
}
