/* Switching and ordering the mods in the user's folder. A change takes effect at once. The screen's
 * `selected` is the mod whose details are shown. */
#include <assert.h>
#include <errno.h>

#include "engine/host/host.h"
#include "screens/menus/mod_details.h"
#include "screens/session/launch.h"
#include "screens/session/reload.h"

enum { MODS_PER_PAGE = 6, MOD_HEIGHT = 52, SWITCH_WIDTH = 92, MOD_LIST_WIDTH = 450 };

typedef enum ModChange {
    CHANGE_NONE,
    CHANGE_SWITCH,
    CHANGE_EARLIER,
    CHANGE_LATER,
    CHANGE_REMOVE,
    CHANGE_FOCUS /* to the details, for keys and pads; it changes no mod */
} ModChange;

/* True for a mod in mods/, and false for one named by its path. */
static bool isInstalled(const ModSet *set, int index)
{
    return index >= 0 && index < set->mods.count && set->mods.items[index].installed;
}

/* Loading would undo a swap that puts a mod before one that it loads after. */
static bool canSwapWithNext(const ModSet *set, int index)
{
    const Mod *mods = set->mods.items;
    return isInstalled(set, index) && isInstalled(set, index + 1) &&
           !(mods[index].state == MOD_ON && mods[index + 1].state == MOD_ON &&
             loadsAfter(&mods[index + 1].info, &mods[index].info));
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
    for (int i = 0; i < set->mods.count; i++) {
        const Mod *mod = &set->mods.items[i == first ? second : i == second ? first : i];
        if (mod->installed) {
            order[settings->modOrder.count++] = arenaString(&settings->arena, mod->installed);
        }
    }
}

static void selectMod(App *app, int index)
{
    Screen *screen = topScreen(app);
    screen->tab = index == screen->selected ? screen->tab : 0;
    screen->selected = index;
}

/* A change can reorder the list, so the selection follows the mod's name. */
static void selectInstalledMod(App *app, const char *name)
{
    const ModSet *set = &app->modManager->current;
    for (int i = 0; i < set->mods.count; i++) {
        if (isInstalled(set, i) && strcmp(set->mods.items[i].installed, name) == 0) {
            selectMod(app, i);
            topScreen(app)->page = i / MODS_PER_PAGE;
        }
    }
}

static void applyChange(App *app, int index, ModChange change)
{
    const ModSet *set = &app->modManager->current;
    const Mod *mod = &set->mods.items[index];
    Line name = formatLine("%s", mod->installed);
    commitSettings(&app->engine); /* this also reads the choices made in other windows */
    if (change == CHANGE_SWITCH) {
        switchMod(&app->engine.settings, mod);
    } else if (change != CHANGE_REMOVE) {
        swapMods(&app->engine.settings, set, index, change == CHANGE_LATER ? index + 1 : index - 1);
    } else if (remove(mod->path) != 0) { /* a browser's mods are all zips */
        reportFileError(&app->engine.problems, mod->path, "cannot delete the file: %s",
                        strerror(errno));
    }
    commitSettings(&app->engine);
    leaveStage(app);
    changeMods(app);
    loadBackdrop(app, freshSeed(app));
    app->screenChanged = true;
    topScreen(app)->focus = app->ui.focus;
    selectInstalledMod(app, name.text);
}

/* Its name, and below that what most needs saying. */
static void addModText(App *app, Rect box, const Mod *mod)
{
    Ui *ui = &app->ui;
    const Strings *strings = stringsOf(ui);
    int conflicts = countModConflicts(app, mod);
    Line note = mod->fault ? formatLine("%s", phrase(strings, "mod_details.skipped"))
                : conflicts > 0
                    ? SAY(strings, "mod_details.conflicts", NUMBER_ARG("count", conflicts))
                    : formatLine("%s", mod->info.version ? mod->info.version : "");
    Colour colour = mod->state == MOD_ON ? ui->colours->text : ui->colours->dim;
    addLabel(ui, cutTop(&box, *note.text ? 22 : box.h), (TextStyle){FONT_BOLD, 16, colour},
             ALIGN_LEFT, translate(strings, mod->info.name));
    colour = mod->fault      ? ui->colours->bad
             : conflicts > 0 ? ui->colours->warning
                             : ui->colours->dim;
    addLabel(ui, box, (TextStyle){FONT_TEXT, 13, colour}, ALIGN_LEFT, note.text);
}

static ModChange doMoveButtons(App *app, Rect *box, const char *id, int index)
{
    const Icons *icons = &app->engine.content->style.icons;
    ModChange change = CHANGE_NONE;
    for (ModChange move = CHANGE_LATER; move >= CHANGE_EARLIER; move--) {
        bool isLater = move == CHANGE_LATER;
        Line moveId = formatLine("%s.%s", id, isLater ? "later" : "earlier");
        Button button = {.id = moveId.text,
                         .icon = isLater ? icons->down : icons->up,
                         .disabled = !canSwapWithNext(&app->modManager->current, index - !isLater)};
        change = doButton(&app->ui, cutRight(box, box->h), &button).activated ? move : change;
        cutRight(box, ROW_GAP);
    }
    return change;
}

/* The pointer selects a mod only by a click, since it crosses other rows on its way to the details.
 */
static ModChange doModRow(App *app, Rect row, int index)
{
    Ui *ui = &app->ui;
    const Mod *mod = &app->modManager->current.mods.items[index];
    const char *const states[] = {
        [MOD_ON] = "menu.on", [MOD_OFF] = "menu.off", [MOD_BROKEN] = "mods.broken"};
    _Static_assert(COUNT_OF(states) == MOD_BROKEN + 1, "one text id for each state");
    addRow(ui, row, "", index == topScreen(app)->selected);
    Rect inside = insetRect(row, 6);
    Line id = formatLine("mod.%s", mod->installed ? mod->installed : mod->path);
    Button toggle = {.id = id.text,
                     .label =
                         phrase(stringsOf(ui), mod->installed ? states[mod->state] : "mods.named"),
                     .on = mod->state == MOD_ON,
                     .disabled = !mod->installed};
    WidgetState switched = doButton(ui, cutLeft(&inside, SWITCH_WIDTH), &toggle);
    ModChange move = mod->installed ? doMoveButtons(app, &inside, id.text, index) : CHANGE_NONE;
    cutLeft(&inside, ROW_GAP);
    Line nameId = formatLine("%s.details", id.text);
    WidgetState name = doButton(ui, inside, &(Button){.id = nameId.text, .face = FACE_BLANK});
    cutLeft(&inside, 8);
    addModText(app, inside, mod);
    bool isPointing = isPointingDevice(ui->input->device);
    if (name.activated || ((name.focused || switched.focused) && !isPointing)) {
        selectMod(app, index);
    }
    return switched.activated ? CHANGE_SWITCH : name.activated && !isPointing ? CHANGE_FOCUS : move;
}

static void openModFolder(App *app, const char *folder)
{
    if (makeFolder(folder, &app->engine.problems) && !showFolder(folder)) {
        reportFileError(&app->engine.problems, folder, "cannot open the folder: %s",
                        SDL_GetError());
    }
}

/* A browser has no folders, and so needs a way to remove a mod. That takes a second press. */
static ModChange doModAction(App *app, Rect box, const Mod *mod)
{
    Ui *ui = &app->ui;
    if (!isInBrowser()) {
        Arena arena = {0};
        if (doTextButton(ui, box, "mod_details.open")) {
            openModFolder(app,
                          isFolder(mod->path) ? mod->fullPath : folderOf(mod->fullPath, &arena));
        }
        freeArena(&arena);
        return CHANGE_NONE;
    }
    bool *isAsking = &app->modPreview.isRemoving;
    const char *key = *isAsking ? "mod_details.really_remove" : "mod_details.remove";
    Button button = {.id = "mod_details.remove",
                     .label = phrase(stringsOf(ui), key),
                     .disabled = !mod->installed};
    WidgetState state = doButton(ui, box, &button);
    bool removes = state.activated && *isAsking;
    *isAsking = state.activated ? !*isAsking : *isAsking && (state.lit || state.focused);
    return removes ? CHANGE_REMOVE : CHANGE_NONE;
}

/* How to install a mod: a line at the top, and a button. */
static void doInstalling(App *app, Rect line, Rect button)
{
    Ui *ui = &app->ui;
    Line folder = formatLine("%s%smods", app->engine.userFolder,
                             endsWithIgnoringCase(app->engine.userFolder, "/") ? "" : "/");
    addLabel(ui, line, (TextStyle){FONT_TEXT, 14, ui->colours->dim}, ALIGN_CENTRE,
             SAY(stringsOf(ui), isInBrowser() ? "mod_details.drop" : "mods.folder",
                 TEXT_ARG("folder", folder.text))
                 .text);
    if (isInBrowser() && doTextButton(ui, button, "mod_details.add")) {
        pickFiles();
    } else if (!isInBrowser() && doTextButton(ui, button, "mod_details.open_all")) {
        openModFolder(app, folder.text);
    }
}

void doModsScreen(App *app)
{
    Ui *ui = &app->ui;
    const ModSet *set = &app->modManager->current;
    int count = set->mods.count;
    Rect box = openDialog(app, phrase(stringsOf(ui), "title.mods"), 980, 540);
    Rect buttons = cutBottom(&box, BUTTON_HEIGHT);
    addLabel(ui, cutTop(&box, 20), (TextStyle){FONT_TEXT, 14, ui->colours->dim}, ALIGN_CENTRE,
             phrase(stringsOf(ui), count > 0 ? "mods.order" : "mods.none"));
    Rect folderLine = cutTop(&box, 20);
    cutTop(&box, 8);
    Rect list = cutLeft(&box, MOD_LIST_WIDTH);
    cutLeft(&box, 18);
    cutBottom(&box, ROW_GAP);

    int changed = -1;
    ModChange change = CHANGE_NONE;
    int first = topScreen(app)->page * MODS_PER_PAGE;
    int end = minInt(count, first + MODS_PER_PAGE);
    for (int i = first; i < end; i++) {
        ModChange wanted = doModRow(app, cutTop(&list, MOD_HEIGHT), i);
        cutTop(&list, ROW_GAP);
        if (wanted != CHANGE_NONE) {
            changed = i;
            change = wanted;
        }
    }
    if (first < end) {
        selectMod(app, clampInt(topScreen(app)->selected, first, end - 1));
        const Mod *mod = &set->mods.items[topScreen(app)->selected];
        doModDetails(app, box, mod);
        ModChange action = doModAction(app, columnOf(buttons, 3, 4), mod);
        change = action != CHANGE_NONE ? action : change;
    }
    doPager(app, columnOf(buttons, 1, 4), (count + MODS_PER_PAGE - 1) / MODS_PER_PAGE);
    doInstalling(app, folderLine, columnOf(buttons, 2, 4));
    if (doBackButton(app, columnOf(buttons, 0, 4)) || change == CHANGE_NONE) {
        return;
    }
    if (change == CHANGE_FOCUS) {
        focusWidget(ui, isInBrowser() ? "mod_details.remove" : "mod_details.open");
    } else {
        applyChange(app, changed >= 0 ? changed : topScreen(app)->selected, change);
    }
}
