/* Switching and ordering the mods in the user's folder. A change takes effect at once. */
#include <assert.h>

#include "screens/common/screen.h"
#include "screens/session/launch.h"
#include "screens/session/reload.h"

enum { MODS_PER_PAGE = 5, MOD_HEIGHT = 58, SWITCH_WIDTH = 110 };

typedef enum ModChange { CHANGE_NONE, CHANGE_SWITCH, CHANGE_EARLIER, CHANGE_LATER } ModChange;

/* True for a mod in mods/, and false for one named by its path. Installed mods come first in the
 * set. */
static bool isInstalled(const ModSet *set, int index)
{
    return index >= 0 && index < set->mods.count && set->mods.items[index].installed;
}

/* Adds or removes only this mod's name, since another window may have switched other mods. */
static void switchMod(Settings *settings, const Mod *mod)
{
    const char **off =
        arenaAllocate(&settings->arena, (size_t)settings->modsOff.count + 1, sizeof *off);
    int count = 0;
    for (int i = 0; i < settings->modsOff.count; i++) {
        off[count] = settings->modsOff.items[i];
        count += strcmp(off[count], mod->installed) != 0;
    }
    if (mod->state != MOD_OFF) {
        off[count++] = arenaString(&settings->arena, mod->installed);
    }
    settings->modsOff.items = off;
    settings->modsOff.count = count;
}

static void swapMods(Settings *settings, const ModSet *set, int first, int second)
{
    assert(isInstalled(set, first) && isInstalled(set, second));
    const char **order = arenaAllocate(&settings->arena, (size_t)set->mods.count, sizeof *order);
    settings->modOrder.items = order;
    settings->modOrder.count = 0;
    for (int i = 0; isInstalled(set, i); i++) {
        const Mod *mod = &set->mods.items[i == first ? second : i == second ? first : i];
        order[settings->modOrder.count++] = arenaString(&settings->arena, mod->installed);
    }
}

static void applyChange(App *app, int index, ModChange change)
{
    const ModSet *set = &app->modManager->current;
    commitSettings(&app->engine); /* this also reads the choices made in other windows */
    if (change == CHANGE_SWITCH) {
        switchMod(&app->engine.settings, &set->mods.items[index]);
    } else {
        swapMods(&app->engine.settings, set, index, change == CHANGE_LATER ? index + 1 : index - 1);
    }
    commitSettings(&app->engine);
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
    const char *fault = mod->fault && mod->installed ? strstr(mod->fault, mod->installed) : NULL;
    addLabel(ui, box, (TextStyle){FONT_TEXT, 14, mod->fault ? ui->colours->bad : ui->colours->dim},
             ALIGN_LEFT,
             fault        ? fault
             : mod->fault ? mod->fault
                          : translate(strings, info->help));
}

static ModChange doModRow(App *app, Rect row, int index)
{
    Ui *ui = &app->ui;
    const ModSet *set = &app->modManager->current;
    const Mod *mod = &set->mods.items[index];
    const Icons *icons = &app->engine.content->style.icons;
    const char *const states[] = {
        [MOD_ON] = "menu.on", [MOD_OFF] = "menu.off", [MOD_BROKEN] = "mods.broken"};
    _Static_assert(COUNT_OF(states) == MOD_BROKEN + 1, "one text id for each state");
    addRow(ui, row, "", false);
    Rect inside = insetRect(row, 7);
    Line id = formatLine("mod.%s", mod->installed ? mod->installed : mod->path);
    Button toggle = {.id = id.text,
                     .label =
                         phrase(stringsOf(ui), mod->installed ? states[mod->state] : "mods.named"),
                     .on = mod->state == MOD_ON,
                     .disabled = !mod->installed};
    ModChange change = doButton(ui, cutLeft(&inside, SWITCH_WIDTH), &toggle).activated
                           ? CHANGE_SWITCH
                           : CHANGE_NONE;
    for (ModChange move = CHANGE_LATER; move >= CHANGE_EARLIER && mod->installed; move--) {
        Line moveId = formatLine("%s.%s", id.text, move == CHANGE_LATER ? "later" : "earlier");
        Button button = {.id = moveId.text,
                         .icon = move == CHANGE_LATER ? icons->down : icons->up,
                         .disabled =
                             !isInstalled(set, move == CHANGE_LATER ? index + 1 : index - 1)};
        change = doButton(ui, cutRight(&inside, inside.h), &button).activated ? move : change;
        cutRight(&inside, ROW_GAP);
    }
    cutLeft(&inside, 12);
    addModText(ui, inside, mod);
    return change;
}

void doModsScreen(App *app)
{
    Ui *ui = &app->ui;
    const Strings *strings = stringsOf(ui);
    int count = app->modManager->current.mods.count;
    Rect box = openDialog(app, phrase(strings, "title.mods"), 900, 520);
    Rect buttons = cutBottom(&box, BUTTON_HEIGHT);
    Line folder = formatLine("%s%smods", app->engine.userFolder,
                             endsWithIgnoringCase(app->engine.userFolder, "/") ? "" : "/");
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
