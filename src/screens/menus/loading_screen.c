/* The progress bar, while a large map is being made. */
#include "screens/common/screen.h"

void doLoadingScreen(App *app)
{
    Ui *ui = &app->ui;
    Rect box = openDialog(app, phrase(stringsOf(ui), "loading.title"), 460, 120);
    addBar(ui, cutTop(&box, 16), SDL_AtomicGet(&app->mapLoader.percent) / 100.0,
           ui->colours->accent);
}
