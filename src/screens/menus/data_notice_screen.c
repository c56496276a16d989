/* Says what an import added, that the browser cannot keep the player's data, or that a run is open
 * in another window. */
#include "screens/common/screen.h"
#include "screens/session/player_data.h"

void doDataNoticeScreen(App *app)
{
    Ui *ui = &app->ui;
    Rect box = openDialog(app, phrase(stringsOf(ui), "data.title"), 640, 250);
    Rect buttons = cutBottom(&box, BUTTON_HEIGHT);
    addFittedParagraph(ui, box, (TextStyle){FONT_TEXT, 17, ui->colours->text}, ALIGN_CENTRE,
                       app->saves.notice.text);
    if (app->saves.storage == STORAGE_GOOD) {
        doBackButton(app, columnOf(buttons, 1, 3));
    } else if (!doBackButton(app, columnOf(buttons, 0, 2)) &&
               doTextButton(ui, columnOf(buttons, 1, 2), "data.download")) {
        downloadPlayerData(app);
    }
}
