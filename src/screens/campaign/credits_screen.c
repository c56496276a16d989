/* The credits at the end of a campaign. The text shrinks until it fits, and fades in line by line.
 */
#include "screens/campaign/campaign_screen.h"
#include "screens/common/screen.h"

void doCreditsScreen(App *app)
{
    Ui *ui = &app->ui;
    const Campaign *campaign = addCampaignBackground(app);
    if (!campaign) {
        return;
    }
    const Chapter *ending = &campaign->chapters.items[app->campaign.chapter];
    IdList credits = ending->credits.count > 0
                         ? (IdList){ending->credits.items, ending->credits.count}
                         : (IdList){campaign->credits.items, campaign->credits.count};
    Rect box = openDialog(app, phrase(stringsOf(ui), "campaign.the_end"), 820, 548);
    Rect button = columnOf(cutBottom(&box, BUTTON_HEIGHT), 1, 3);
    addSprite(ui, cutTop(&box, 96), app->engine.content->style.icons.logo, WHITE);
    cutTop(&box, 10);
    TextStyle style = {FONT_TEXT, 17, ui->colours->text};
    for (double height = INFINITY; height > box.h && style.size > 10;) {
        style.size--;
        height = 0;
        for (int i = 0; i < credits.count; i++) {
            height +=
                10 + paragraphHeight(ui, box.w, style, translate(stringsOf(ui), credits.items[i]));
        }
    }
    for (int i = 0; i < credits.count; i++) {
        style.colour =
            fadeColour(ui->colours->text, clamp((topScreen(app)->ticks - 20.0 * i) / 30, 0, 1));
        cutTop(&box, 10 + addParagraph(ui, box, style, ALIGN_CENTRE,
                                       translate(stringsOf(ui), credits.items[i])));
    }
    doBackButton(app, button);
}
