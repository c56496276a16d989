/* The buttons that play a turn: the spells, End turn, and those for exploring. A spell's key is its
 * place in the unit's list, whichever others are on offer. Only the first SPELL_KEYS have one. */
#include "rules/query/intents.h"
#include "stage/cards/describe.h"
#include "stage/core/selection.h"
#include "stage/hud/hud_parts.h"
#include "stage/state/hud_layout.h"
#include "stage/state/intent_changes.h"

enum { MAIN_BUTTON_WIDTH = 156, WIDEST_SPELL = 90, NARROWEST_SPELL = 70, ROOM_FOR_CARDS = 444 };
enum { SPELL_KEYS = ACTION_SPELL_8 - ACTION_SPELL_1 + 1 };
enum { SPELL_ICON_SIZE = 32, COST_SIZE = 12, MAX_COST_ICONS = 2 };

static void addCornerKey(Ui *ui, Rect box, Line key, Colour colour)
{
    addLabel(ui, (Rect){box.x + 7, box.y + 4, box.w - 14, 14},
             (TextStyle){FONT_BOLD, 11, fadeColour(colour, 0.75)}, ALIGN_LEFT, key.text);
}

/* An icon for each, down the column; or one icon and the number, if they are many. */
static void addCost(Ui *ui, Rect *column, const char *icon, int count, Colour colour)
{
    for (int i = 0; i < (count > MAX_COST_ICONS ? 1 : count); i++) {
        Rect place = cutTop(column, COST_SIZE);
        addSprite(ui, place, icon, colour);
        if (count > MAX_COST_ICONS) {
            addOutlinedLabel(ui, (Rect){place.x - 30, place.y, 30, place.h},
                             (TextStyle){FONT_BOLD, 11, colour}, ALIGN_RIGHT,
                             formatLine("%d", count).text);
        }
    }
}

/* The rounds that are left, over the icon; or else how many a cast would bring, under the key. */
static void addCooldown(Stage *stage, Rect box, Rect icon, const Entity *unit, int slot)
{
    Ui *ui = &stage->hud.ui;
    int left = roundsUntil(&stage->shown, unit->readyAt[slot]);
    int cooldown = unit->type->abilities.items[slot]->cooldown;
    bool isOnce = isOnceAFight(unit->type->abilities.items[slot]);
    if (left > 0 && !isOnce) {
        addOutlinedLabel(ui, icon, (TextStyle){FONT_BOLD, 22, ui->colours->text}, ALIGN_CENTRE,
                         formatLine("%d", left).text);
    }
    if (cooldown > 0) {
        Colour colour = left > 0 ? ui->colours->warning : ui->colours->dim;
        addSprite(ui, (Rect){box.x + 5, box.y + 21, 11, 11}, styleOf(stage)->icons.rewind, colour);
        addLabel(ui, (Rect){box.x + 2, box.y + 32, 17, 11}, (TextStyle){FONT_BOLD, 10, colour},
                 ALIGN_CENTRE, isOnce ? "1×" : formatLine("%d", minInt(cooldown, 99)).text);
    }
}

/* Several words, or ideographs, that are too wide for one line get two. */
static void addSpellName(Ui *ui, Rect box, const char *name, Colour colour)
{
    TextStyle small = {FONT_TEXT, 11, colour};
    const char *space = strrchr(name, ' ');
    bool fits = textWidth(&ui->engine->fonts, small, name) <= box.w;
    const char *rest = name;
    if (fits || (!space && !isWideLetter(nextCharacter(&rest)))) {
        addLabel(ui, box, fits ? (TextStyle){FONT_TEXT, 14, colour} : small, ALIGN_CENTRE, name);
        return;
    }
    rest = space ? space + 1 : name;
    Line first = space ? formatLine("%.*s", (int)(space - name), name)
                       : takeLine(&ui->engine->fonts, small, &rest, box.w);
    addLabel(ui, cutTop(&box, box.h / 2), small, ALIGN_CENTRE, first.text);
    addLabel(ui, box, small, ALIGN_CENTRE, rest);
}

/* A controller has no button for each spell, so the one that steps through them is shown on the
 * spell that it would arm. */
static Line keyOfSpell(const Stage *stage, const Ability *ability, int slot)
{
    Line own =
        slot < SPELL_KEYS ? promptFor(stage->engine, (Action)(ACTION_SPELL_1 + slot)) : (Line){""};
    bool isNext = !*own.text && stage->player.preview.active && !stage->shown.placing &&
                  findNextAbility(stage) == ability;
    return isNext ? promptFor(stage->engine, ACTION_NEXT_SPELL) : own;
}

static void addSpellFace(Stage *stage, Rect box, const Button *button, const Entity *unit, int slot)
{
    Ui *ui = &stage->hud.ui;
    const Icons *icons = &styleOf(stage)->icons;
    const Ability *ability = unit->type->abilities.items[slot];
    Colour colour = buttonTextColour(ui, button);
    Rect icon = rectAround((Vec2){rectCentre(box).x, box.y + 27}, SPELL_ICON_SIZE, SPELL_ICON_SIZE);
    addSprite(ui, icon, button->icon,
              button->disabled || button->tint.a == 0 ? colour : button->tint);
    addCornerKey(ui, box, keyOfSpell(stage, ability, slot), ui->colours->text);
    Rect costs = {box.x + box.w - COST_SIZE - 5, box.y + 6, COST_SIZE, box.h};
    addCost(ui, &costs, icons->action, ability->cost,
            unit->ap >= ability->cost ? ui->colours->accent : ui->colours->dim);
    addCost(ui, &costs, icons->ammo, ability->ammo,
            unit->ammo >= ability->ammo ? ui->colours->ammo : ui->colours->bad);
    addCooldown(stage, box, icon, unit, slot);
    addSpellName(ui, (Rect){box.x + 3, box.y + box.h - 30, box.w - 6, 26},
                 translate(stringsOf(ui), ability->name),
                 button->disabled ? ui->colours->dim : colour);
}

/* A controller cannot point at a spell, so the armed one is described until the cursor leaves its
 * caster. One that can be cast there has a forecast to show instead. */
static bool isBeingBrowsed(const Stage *stage, const Entity *unit, const Ability *ability)
{
    Aim atSelf = {stage->player.selected, ability, unit->at, unit->at};
    return stage->engine->input.last.device == DEVICE_PAD && stage->player.armed == ability &&
           !stage->hud.onButtons && samePoint(stage->hud.cursor.tile, unit->at) &&
           checkAim(&stage->shown, &atSelf) != ALLOWED;
}

/* With a label it is a small button, for the strip. */
static void doSpell(Stage *stage, Rect box, const Entity *unit, int slot, const char *label)
{
    Hud *hud = &stage->hud;
    const Ability *ability = unit->type->abilities.items[slot];
    Action hotkey = (Action)(ACTION_SPELL_1 + slot);
    bool usable = isHumanTurn(stage) && !stage->shown.placing && unit->ap >= ability->cost &&
                  checkReadiness(&stage->shown, unit, ability) == ALLOWED;
    Line id = formatLine("spell_%d", slot + 1);
    Button button = {.id = id.text,
                     .label = label,
                     .icon = ability->icon ? ability->icon : styleOf(stage)->icons.attack,
                     .tint = ability->colour,
                     .hotkey = slot < SPELL_KEYS ? &hotkey : NULL,
                     .on = stage->player.armed == ability,
                     .disabled = !usable,
                     .face = label ? FACE_COMPACT : FACE_BLANK};
    WidgetState touch = doButton(&hud->ui, box, &button);
    if (!label) {
        addSpellFace(stage, box, &button, unit, slot);
    }
    if ((touch.activated || touch.refused) && stage->player.preview.active) {
        armAbility(stage, ability);
    }
    if ((isUsingTouch(stage->engine) ? touch.showsTooltip : touch.lit) ||
        isBeingBrowsed(stage, unit, ability)) {
        describeAbility(&hud->tooltip, stage->engine, ability);
        hud->tooltipAnchor = box;
    }
}

static void doSituationalSpell(Stage *stage, Rect *strip, const Entity *unit, int slot)
{
    const Ability *ability = unit->type->abilities.items[slot];
    Action hotkey = (Action)(ACTION_SPELL_1 + slot);
    if (!stage->player.preview.active) {
        return;
    }
    if (isOffered(stage, ability)) {
        Line key = keyOfSpell(stage, ability, slot);
        Line label = formatLine("%s%s%s", key.text, *key.text ? " · " : "",
                                translate(&stage->engine->strings, ability->name));
        doSpell(stage, nextLabelledTool(stage, strip, label.text), unit, slot, label.text);
    } else if (slot < SPELL_KEYS && pressesHotkey(&stage->hud.ui, hotkey)) {
        armAbility(stage, ability); /* which says why not */
    }
}

static int countBarSpells(const EntityType *type)
{
    int count = 0;
    for (int slot = 0; slot < type->abilities.count; slot++) {
        count += !type->abilities.items[slot]->situational;
    }
    return count;
}

/* The row has room for any of the side's units, so that the cards do not move with the selection.
 */
static int mostBarSpells(const Stage *stage)
{
    int most = 0;
    for (EntityId id = 0; id < stage->shown.entities.count; id++) {
        const Entity *unit = entityOf(&stage->shown, id);
        most = isUnitOf(unit, homeSide(stage)) ? maxInt(most, countBarSpells(unit->type)) : most;
    }
    return most;
}

static void doSpells(Stage *stage, Rect *bar, Rect *strip)
{
    int places = mostBarSpells(stage);
    double width = clamp(floor((bar->w - ROOM_FOR_CARDS) / maxInt(places, 1)) - TOOL_GAP,
                         NARROWEST_SPELL, WIDEST_SPELL);
    /* More spells than that share the room of that many, which leaves some for the cards. */
    if (places > SPELL_KEYS) {
        width = floor((width + TOOL_GAP) * SPELL_KEYS / places) - TOOL_GAP;
    }
    Rect row = cutRight(bar, places * (width + TOOL_GAP));
    EntityId id = stage->player.selected;
    if (!shownAs(stage, id) || !isUnitOf(entityOf(&stage->shown, id), homeSide(stage))) {
        return;
    }
    const Entity *unit = entityOf(&stage->shown, id);
    for (int slot = 0; slot < unit->type->abilities.count; slot++) {
        if (unit->type->abilities.items[slot]->situational) {
            doSituationalSpell(stage, strip, unit, slot);
        } else {
            doSpell(stage, cutLeft(&row, width), unit, slot, NULL);
            cutLeft(&row, TOOL_GAP);
        }
    }
}

typedef struct MainButton {
    Action action;
    const char *titleKey;
    Line detail; /* may be empty */
    bool warns;
} MainButton;

static bool doMainButton(Stage *stage, Rect box, const MainButton *face)
{
    Ui *ui = &stage->hud.ui;
    const UiSounds *sounds = &styleOf(stage)->sounds;
    Button button = {.id = ACTION_NAMES[face->action],
                     .hotkey = &face->action,
                     .disabled = stage->shown.outcome != OUTCOME_OPEN,
                     .sound = face->action == ACTION_EXPLORE ? sounds->confirm : sounds->ending,
                     .primary = face->action != ACTION_SKIP,
                     .face = FACE_BLANK};
    WidgetState touch = doButton(ui, box, &button);
    Colour colour = buttonTextColour(ui, &button);
    addCornerKey(ui, box, promptFor(ui->engine, face->action), colour);
    Rect inside = insetRect(box, 7);
    if (*face->detail.text) {
        Colour warning = mixColours(ui->colours->bad, BLACK, 0.5);
        cutTop(&inside, 8);
        addLabel(ui, cutBottom(&inside, 22),
                 (TextStyle){FONT_BOLD, 14, face->warns ? warning : colour}, ALIGN_CENTRE,
                 face->detail.text);
    }
    addLabel(ui, inside, (TextStyle){FONT_HEADING, 22, colour}, ALIGN_CENTRE,
             phrase(stringsOf(ui), face->titleKey));
    /* The tooltip would cover the hint that says why the button asks, and is not about Start. */
    if (touch.showsTooltip && !stage->player.askingEnd && !stage->shown.placing) {
        showActionTooltip(stage, box, face->action);
    }
    return touch.activated;
}

static const char *endTurnKey(const Stage *stage)
{
    return stage->shown.placing      ? "placing.start"
           : stage->player.askingEnd ? "hud.really_end"
                                     : "hud.end_turn";
}

/* What ending the turn would cost now and, if that differs, after the previewed action. */
static void describeDamage(const Stage *stage, MainButton *button)
{
    const Preview *preview = &stage->player.preview;
    Side side = homeSide(stage);
    StageView view = viewOf(stage);
    int now = damageComingTo(&stage->intents.turn, side);
    TurnLoss loss = lossByTurnEnd(&view, preview->hasIntents ? &preview->intents : &stage->intents);
    int after = loss.damage;
    if (loss.losesBattle) {
        button->detail = formatLine("%s", phrase(&stage->engine->strings, "hud.losing"));
        button->warns = true;
    } else if (loss.falls > 0) {
        button->detail = SAY(&stage->engine->strings, "hud.fatal", NUMBER_ARG("count", loss.falls),
                             NUMBER_ARG("after", after));
        button->warns = true;
    } else if (now > 0 || after > 0 || isUnderFire(&stage->shown, side)) {
        const char *key = after != now ? "hud.damage_changes"
                          : now > 0    ? "hud.damage_coming"
                                       : "hud.nothing_coming";
        button->detail =
            SAY(&stage->engine->strings, key, NUMBER_ARG("count", now), NUMBER_ARG("after", after));
        button->warns = after > 0;
    }
}

static void doEndTurn(Stage *stage, Rect box)
{
    MainButton button = {ACTION_END_TURN, .titleKey = endTurnKey(stage)};
    if (stage->player.preview.active && !stage->shown.placing) {
        describeDamage(stage, &button);
    }
    if (doMainButton(stage, box, &button)) {
        makeRequest(stage, (Request){.kind = REQUEST_END_TURN});
    }
}

/* Exploring onward takes the place of End turn, which moves to the strip. */
static void doExploringButtons(Stage *stage, Rect box, Rect *strip)
{
    const Strings *strings = &stage->engine->strings;
    const Icons *icons = &styleOf(stage)->icons;
    MainButton onward = {ACTION_EXPLORE, hasOrders(&stage->player) ? "hud.stop" : "hud.explore",
                         formatLine("%s", phrase(strings, "hud.no_turns")), false};
    if (doMainButton(stage, box, &onward)) {
        makeRequest(stage, (Request){.kind = REQUEST_EXPLORE});
    }
    const char *end = phrase(strings, endTurnKey(stage));
    if (doTool(stage, nextLabelledTool(stage, strip, end),
               (Tool){ACTION_END_TURN, icons->skip, .label = end})) {
        makeRequest(stage, (Request){.kind = REQUEST_END_TURN});
    }
    const char *alone = phrase(strings, "hud.alone");
    if (doTool(stage, nextLabelledTool(stage, strip, alone),
               (Tool){ACTION_SQUAD, icons->move, stage->player.squad, .label = alone})) {
        toggleSquad(&stage->player);
    }
}

void doTurnButtons(Stage *stage, Rect *bar, Rect *strip)
{
    Rect box = cutRight(bar, MAIN_BUTTON_WIDTH);
    cutRight(bar, GAP);
    if (!isHumanTurn(stage)) {
        stage->playback.skipping |=
            doMainButton(stage, box, &(MainButton){ACTION_SKIP, .titleKey = "hud.skip"});
    } else if (stage->shown.exploring) {
        doExploringButtons(stage, box, strip);
    } else {
        doEndTurn(stage, box);
    }
    doSpells(stage, bar, strip);
}
