/* The skirmish screen's row for the squad of a generated map. */
#include "screens/menus/skirmish_screen.h"

#include "screens/common/screen.h"
#include "screens/run_session/unlocks.h"

typedef struct Squad {
    const RunWizard *wizards[MAX_SQUAD];
    int count;
} Squad;

static const RunWizard *findWizardOf(const Content *content, const EntityType *unit)
{
    FOR_EACH_RECORD (RunWizard, wizard, content, CATALOGUE_WIZARDS) {
        if (wizard->unit == unit) {
            return wizard;
        }
    }
    return NULL;
}

/* The form's, or else the generator's own. It is empty if that has units which no run has. */
static Squad chosenSquad(const App *app)
{
    const Content *content = app->engine.content;
    Squad squad = {0};
    for (const char *ids = app->form.squad.text; *ids && squad.count < MAX_SQUAD;) {
        squad.wizards[squad.count] = findData(content, CATALOGUE_WIZARDS, takeSquadId(&ids).text);
        squad.count += squad.wizards[squad.count] != NULL;
    }
    if (squad.count > 0 || content->generator.squad.count > MAX_SQUAD) {
        return squad;
    }
    for (; squad.count < content->generator.squad.count; squad.count++) {
        squad.wizards[squad.count] =
            findWizardOf(content, content->generator.squad.items[squad.count]);
        if (!squad.wizards[squad.count]) {
            return (Squad){0};
        }
    }
    return squad;
}

/* The next unlocked wizard after that one who is not in the squad, or NULL. */
static const RunWizard *nextSpare(const App *app, const Squad *squad, const RunWizard *after)
{
    const RunWizard *first = NULL;
    bool isPast = false;
    FOR_EACH_RECORD (RunWizard, wizard, app->engine.content, CATALOGUE_WIZARDS) {
        bool isSpare = isEarned(app, wizard->unlock);
        for (int i = 0; i < squad->count; i++) {
            isSpare &= squad->wizards[i] != wizard;
        }
        if (isSpare && isPast) {
            return wizard;
        }
        first = isSpare && !first ? wizard : first;
        isPast |= wizard == after;
    }
    return first;
}

bool offersSquadChoice(const App *app)
{
    Squad squad = chosenSquad(app);
    return squad.count > 0 && (*app->form.squad.text || nextSpare(app, &squad, NULL));
}

void doSquadRow(App *app, Rect row)
{
    Ui *ui = &app->ui;
    Squad squad = chosenSquad(app);
    Rect places = cutRight(&row, round(row.w * 0.72));
    addLabel(ui, (Rect){row.x + 12, row.y, row.w - 12, row.h},
             (TextStyle){FONT_TEXT, 16, ui->colours->text}, ALIGN_LEFT,
             phrase(stringsOf(ui), "run_new.squad"));
    bool changed = false;
    for (int i = 0; i < squad.count; i++) {
        const RunWizard *spare = nextSpare(app, &squad, squad.wizards[i]);
        const EntityType *unit = squad.wizards[i]->unit;
        Line id = formatLine("skirmish.squad.%d", i + 1);
        Button button = {.id = id.text,
                         .label = translate(stringsOf(ui), unit->name),
                         .icon = unit->sprite,
                         .tint = unit->tint,
                         .disabled = !spare};
        if (doButton(ui, columnOf(places, i, squad.count), &button).activated && spare) {
            squad.wizards[i] = spare;
            changed = true;
        }
    }
    for (int i = 0; i < squad.count && changed; i++) {
        app->form.squad = formatLine("%s%s%s", i > 0 ? app->form.squad.text : "", i > 0 ? "," : "",
                                     squad.wizards[i]->id);
    }
}
