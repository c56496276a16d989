#include "screens/campaign/roster_display.h"

#include "rules/state/attachments.h"
#include "ui/widgets.h"

enum { STATUS_GAP = 6, STATUS_PADDING = 12 };

void addHealthBar(Ui *ui, Rect box, const Entity *unit)
{
    double share = (double)unit->hp / statOf(unit, STAT_HP);
    addBar(ui, box, share, share > 0.5 ? ui->colours->good : ui->colours->warning);
}

Line nameRelicsOf(const Ui *ui, const Battle *battle, EntityId id)
{
    Line names = {""};
    AttachmentList held = attachmentsOf(battle, id);
    for (int i = 0; i < held.count; i++) {
        if (held.items[i].status->isRelic) {
            appendText(&names, *names.text ? ", " : "");
            appendText(&names, translate(stringsOf(ui), held.items[i].status->name));
        }
    }
    return names;
}

static void addRosterIcons(Ui *ui, const Story *story, Rect *row)
{
    Lineup lineup;
    makeLineup(&lineup, story, presentUnits(story));
    for (EntityId id = 0; id < lineup.battle.entities.count && row->w >= row->h; id++) {
        const Entity *unit = entityOf(&lineup.battle, id);
        Rect box = cutLeft(row, row->h);
        cutLeft(row, STATUS_GAP);
        addPanel(ui, box, ui->colours->border);
        box = insetRect(box, 5);
        addHealthBar(ui, cutBottom(&box, 6), unit);
        addSprite(ui, insetRect(box, -2), unit->type->sprite, unit->type->tint);
    }
    freeLineup(&lineup);
}

void addStoryStatus(App *app, const Story *story, Rect row)
{
    Ui *ui = &app->ui;
    const Campaign *campaign = story->campaign;
    TextStyle style = {FONT_BOLD, 16, ui->colours->text};
    addRosterIcons(ui, story, &row);
    for (int i = 0; i < campaign->variables.count; i++) {
        const CampaignVariable *variable = &campaign->variables.items[i];
        if (!variable->text) {
            continue;
        }
        Line text = SAY(stringsOf(ui), "story.value",
                        TEXT_ARG("name", translate(stringsOf(ui), variable->text)),
                        NUMBER_ARG("value", valueIn(campaign, &story->state, variable->name)));
        double width = ceil(textWidth(&app->engine.fonts, style, text.text)) + 2 * STATUS_PADDING;
        if (width <= row.w) {
            Rect box = cutLeft(&row, width);
            cutLeft(&row, STATUS_GAP);
            addPanel(ui, box, ui->colours->border);
            addLabel(ui, box, style, ALIGN_CENTRE, text.text);
        }
    }
}
