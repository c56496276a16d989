/* Switching and ordering the mods in the user's folder. A change takes effect at once. */
#include "screens/screens.h"

enum { MODS_PER_PAGE = 5, MOD_HEIGHT = 58, SWITCH_WIDTH = 110 };

typedef enum ModChange { CHANGE_NONE, CHANGE_SWITCH, CHANGE_EARLIER, CHANGE_LATER } ModChange;

static bool isShelved(const Edition *edition, int index)
{
    return index >= 0 && index < edition->mods.count && edition->mods.items[index].shelved;
}

static void applyChange(App *app, int index, ModChange change)
{
    const Edition *edition = &app->library->current;
    Settings *settings = &app->system.settings;
    size_t most = (size_t)edition->mods.count;
    const char **order = arenaAllocate(&settings->arena, most, sizeof *order);
    const char **off = arenaAllocate(&settings->arena, most, sizeof *off);
    int other = index + (change == CHANGE_LATER) - (change == CHANGE_EARLIER);
    settings->modOrder.count = settings->modsOff.count = 0;
    for (int i = 0; isShelved(edition, i); i++) {
        const Mod *mod = &edition->mods.items[i == index ? other : i == other ? index : i];
        order[settings->modOrder.count++] = arenaString(&settings->arena, mod->shelved);
        if ((mod->state == MOD_OFF) != (change == CHANGE_SWITCH && i == index)) {
            off[settings->modsOff.count++] = order[i];
        }
    }
    settings->modOrder.items = order;
    settings->modsOff.items = off;
    commitSettings(&app->system);
    leaveStage(app);
    changeMods(app);
    loadBackdrop(app, freshSeed(app));
    app->screenChanged = true;
    topScreen(app)->focus = app->ui.focus;
}

static void addModText(Ui *ui, Rect box, const Mod *mod)
{
    const Strings *strings = stringsOf(ui);
    const ModInfo *info = &mod->info;
    Line title =
        formatLine("%s %s", translate(strings, info->name), info->version ? info->version : "");
    Colour colour = mod->state == MOD_ON ? ui->colours->text : ui->colours->dim;
    addLabel(ui, cutTop(&box, 26), (TextStyle){FONT_BOLD, 17, colour}, ALIGN_LEFT, title.text);
    const char *fault = mod->fault && mod->shelved ? strstr(mod->fault, mod->shelved) : NULL;
    addLabel(ui, box, (TextStyle){FONT_TEXT, 14, mod->fault ? ui->colours->bad : ui->colours->dim},
             ALIGN_LEFT,
             fault        ? fault
             : mod->fault ? mod->fault
                          : translate(strings, info->help));
}

static ModChange doModRow(App *app, Rect row, int index)
{
    Ui *ui = &app->ui;
    const Edition *edition = &app->library->current;
    const Mod *mod = &edition->mods.items[index];
    const Icons *icons = &app->system.content->style.icons;
    const char *const states[] = {"menu.on", "menu.off", "mods.broken"};
    addRow(ui, row, "", false);
    Rect inside = insetRect(row, 7);
    Line id = formatLine("mod.%s", mod->shelved ? mod->shelved : mod->path);
    Button toggle = {.id = id.text,
                     .label =
                         phrase(stringsOf(ui), mod->shelved ? states[mod->state] : "mods.named"),
                     .on = mod->state == MOD_ON,
                     .disabled = !mod->shelved};
    ModChange change = doButton(ui, cutLeft(&inside, SWITCH_WIDTH), &toggle).activated
                           ? CHANGE_SWITCH
                           : CHANGE_NONE;
    for (ModChange move = CHANGE_LATER; move >= CHANGE_EARLIER && mod->shelved; move--) {
        Line moveId = formatLine("%s.%s", id.text, move == CHANGE_LATER ? "later" : "earlier");
        Button button = {.id = moveId.text,
                         .icon = move == CHANGE_LATER ? icons->down : icons->up,
                         .disabled =
                             !isShelved(edition, move == CHANGE_LATER ? index + 1 : index - 1)};
        change = doButton(ui, cutRight(&inside, inside.h), &button).activated ? move : change;
        cutRight(&inside, ROW_GAP);
    }
    cutLeft(&inside, 12);
    addModText(ui, inside, mod);
    return change;
}

void doMods(App *app)
{
    Ui *ui = &app->ui;
    const Strings *strings = stringsOf(ui);
    int count = app->library->current.mods.count;
    Rect box = openDialog(app, phrase(strings, "title.mods"), 900, 520);
    Rect buttons = cutBottom(&box, BUTTON_HEIGHT);
    Line folder = formatLine("%s%smods", app->system.userFolder,
                             endsWithIgnoringCase(app->system.userFolder, "/") ? "" : "/");
    TextStyle note = {FONT_TEXT, 14, ui->colours->dim};
    addLabel(ui, cutTop(&box, 22), note, ALIGN_CENTRE,
             phrase(strings, count > 0 ? "mods.order" : "mods.none"));
    addLabel(ui, cutTop(&box, 22), note, ALIGN_CENTRE,
             SAY(strings, "mods.folder", TEXT_ARG("folder", folder.text)).text);
    cutTop(&box, 10);

    int changed = 0;
    ModChange change = CHANGE_NONE;
    int first = topScreen(app)->page * MODS_PER_PAGE;
    for (int i = first; i < minInt(count, first + MODS_PER_PAGE); i++) {
        ModChange wanted = doModRow(app, cutTop(&box, MOD_HEIGHT), i);
        cutTop(&box, ROW_GAP);
        if (wanted != CHANGE_NONE) {
            changed = i;
            change = wanted;
        }
    }
    doPager(app, columnOf(buttons, 3, 4), (count + MODS_PER_PAGE - 1) / MODS_PER_PAGE);
    if (!doBackButton(app, columnOf(buttons, 1, 3)) && change != CHANGE_NONE) {
        applyChange(app, changed, change);
    }
}
