#include "ui/widgets.h"

enum {
    RADIUS = 9,
    COMPACT_ICON = 18,
    COMPACT_TEXT = 15,
    COMPACT_PADDING = 10,
    COMPACT_GAP = 6,
    COMPACT_KEY = 22
};

void addPanel(Ui *ui, Rect box, Colour border)
{
    addBox(ui, box, (BoxStyle){ui->colours->sheen, ui->colours->panel, border, RADIUS + 1, 2});
    coverArea(ui, box);
}

void addBar(Ui *ui, Rect box, double share, Colour colour)
{
    Colour background = fadeColour(BLACK, 0.6);
    addBox(ui, box, (BoxStyle){background, background, .radius = box.h / 2});
    if (share > 0) {
        Rect filled = insetRect(box, 1);
        filled.w = fmax(filled.h, filled.w * fmin(share, 1));
        addBox(ui, filled, (BoxStyle){colour, colour, .radius = filled.h / 2});
    }
}

void playUiSound(const Ui *ui, const char *sound)
{
    playSound(&ui->engine->audio, sound, 0);
}

static const UiSounds *uiSoundsOf(const Ui *ui)
{
    return &ui->engine->content->style.sounds;
}

static BoxStyle buttonStyle(const Palette *colours, const Button *button, bool lit)
{
    BoxStyle look = {colours->sheen, colours->panel, colours->border, RADIUS, 2};
    if (button->disabled) {
        look.top = colours->panel;
        look.border = lit ? colours->dim : mixColours(colours->panel, colours->border, 0.5);
    } else if (button->primary) {
        look.top = mixColours(colours->accent, WHITE, lit ? 0.4 : 0.15);
        look.bottom = mixColours(colours->accent, BLACK, lit ? 0 : 0.08);
        look.border = lit ? WHITE : mixColours(colours->accent, BLACK, 0.35);
    } else {
        look.top = mixColours(look.top, button->on ? colours->accent : colours->dim,
                              lit          ? 0.3
                              : button->on ? 0.22
                                           : 0);
        look.bottom = mixColours(look.bottom, look.top, lit || button->on ? 0.5 : 0);
        look.border = button->on ? colours->accent : lit ? colours->text : look.border;
    }
    return look;
}

Colour buttonTextColour(const Ui *ui, const Button *button)
{
    return button->disabled  ? fadeColour(ui->colours->dim, 0.45)
           : button->primary ? ui->colours->ink
                             : ui->colours->text;
}

double compactButtonWidth(const Ui *ui, const char *label)
{
    TextStyle style = {FONT_TEXT, COMPACT_TEXT, WHITE};
    return ceil(textWidth(&ui->engine->fonts, style, label)) + COMPACT_ICON + COMPACT_GAP +
           2 * COMPACT_PADDING;
}

static void addCompactFace(Ui *ui, Rect box, const Button *button)
{
    Colour colour = buttonTextColour(ui, button);
    Line prompt = button->hotkey ? promptFor(ui->engine, *button->hotkey) : (Line){""};
    TextStyle small = {FONT_BOLD, 11, fadeColour(colour, 0.7)};
    Rect place = box;
    if (button->label) {
        cutLeft(&box, COMPACT_PADDING);
        place = cutLeft(&box, COMPACT_ICON);
        cutLeft(&box, COMPACT_GAP);
        addLabel(ui, box, (TextStyle){FONT_TEXT, COMPACT_TEXT, colour}, ALIGN_LEFT, button->label);
    } else if (*prompt.text && textWidth(&ui->engine->fonts, small, prompt.text) <= COMPACT_KEY) {
        cutLeft(&box, COMPACT_GAP - 1);
        place = cutLeft(&box, COMPACT_ICON);
        addLabel(ui, (Rect){box.x, box.y, box.w - 3, box.h}, small, ALIGN_CENTRE, prompt.text);
    }
    addSprite(ui, rectAround(rectCentre(place), COMPACT_ICON, COMPACT_ICON), button->icon,
              button->tint.a > 0 && !button->disabled ? button->tint : colour);
}

static void addButtonFace(Ui *ui, Rect box, const Button *button)
{
    Colour textColour = buttonTextColour(ui, button);
    Line prompt = button->hotkey ? promptFor(ui->engine, *button->hotkey) : (Line){""};
    Rect face = insetRect(box, 4);
    if (*prompt.text) {
        TextStyle small = {FONT_BOLD, box.h > 50 ? 12 : 10, fadeColour(textColour, 0.7)};
        addLabel(ui, cutBottom(&face, box.h > 50 ? 18 : 12), small, ALIGN_CENTRE, prompt.text);
        cutTop(&face, box.h > 50 ? 5 : 1);
    }
    if (button->icon) {
        double size = fmin(face.w, face.h) >= 36 ? 36 : 24;
        Rect place = button->label ? cutLeft(&face, face.h) : face;
        addSprite(ui, rectAround(rectCentre(place), size, size), button->icon,
                  button->tint.a > 0 && !button->disabled ? button->tint : textColour);
    }
    if (button->label) {
        TextStyle style = {FONT_HEADING, box.h >= 44 ? 22 : 18, textColour};
        addLabel(ui, (Rect){face.x + 4, face.y, face.w - 8, face.h}, style, ALIGN_CENTRE,
                 button->label);
    }
}

static void addStackedFace(Ui *ui, Rect box, const Button *button)
{
    Colour colour = buttonTextColour(ui, button);
    Line prompt = button->hotkey ? promptFor(ui->engine, *button->hotkey) : (Line){""};
    Rect face = insetRect(box, 4);
    addLabel(ui, cutBottom(&face, 22), (TextStyle){FONT_TEXT, 13, colour}, ALIGN_CENTRE,
             button->label);
    Rect corner = cutTop(&face, 14);
    cutLeft(&corner, 3);
    addLabel(ui, corner, (TextStyle){FONT_BOLD, 11, fadeColour(colour, 0.7)}, ALIGN_LEFT,
             prompt.text);
    addSprite(ui, face, button->icon, colour);
}

bool pressesHotkey(const Ui *ui, Action action)
{
    return ui->input->pressed[action] && (!ui->navigable || (ACTION_CONTEXTS[action] & IN_MENUS));
}

WidgetState doButton(Ui *ui, Rect box, const Button *button)
{
    WidgetState state = button->previews
                            ? updatePreviewedWidget(ui, button->id, box, !button->disabled)
                            : updateWidget(ui, button->id, box, false);
    bool byKey = button->hotkey && pressesHotkey(ui, *button->hotkey);
    state.refused = (state.activated || byKey) && button->disabled;
    state.activated = (state.activated || byKey) && !button->disabled;
    addBox(ui, box, buttonStyle(ui->colours, button, state.lit));
    if (button->face == FACE_STANDARD) {
        addButtonFace(ui, box, button);
    } else if (button->face == FACE_COMPACT) {
        addCompactFace(ui, box, button);
    } else if (button->face == FACE_STACKED) {
        addStackedFace(ui, box, button);
    }
    if (state.activated) {
        playUiSound(ui, button->sound     ? button->sound
                        : button->primary ? uiSoundsOf(ui)->confirm
                                          : uiSoundsOf(ui)->click);
    }
    return state;
}

bool doLabelledButton(Ui *ui, Rect box, const char *key, bool primary)
{
    Button button = {.id = key, .label = phrase(stringsOf(ui), key), .primary = primary};
    return doButton(ui, box, &button).activated;
}

bool doTextButton(Ui *ui, Rect box, const char *key)
{
    return doLabelledButton(ui, box, key, false);
}

bool doPrimaryButton(Ui *ui, Rect box, const char *key)
{
    return doLabelledButton(ui, box, key, true);
}

Rect addRow(Ui *ui, Rect row, const char *label, bool lit)
{
    const Palette *colours = ui->colours;
    Colour fill = lit ? fadeColour(colours->dim, 0.2) : fadeColour(BLACK, 0.22);
    addBox(ui, row, (BoxStyle){fill, fill, colours->text, 7, lit ? 2 : 0});
    Rect inside = {row.x + 12, row.y, row.w - 20, row.h};
    Rect value = cutRight(&inside, round(row.w * 0.5));
    addLabel(ui, inside, (TextStyle){FONT_TEXT, 16, colours->text}, ALIGN_LEFT, label);
    return value;
}

int doChoice(Ui *ui, Rect row, const char *key, const char *value)
{
    return doLabelledChoice(ui, row, key, phrase(stringsOf(ui), key), value);
}

int doLabelledChoice(Ui *ui, Rect row, const char *id, const char *label, const char *value)
{
    const Icons *icons = &ui->engine->content->style.icons;
    WidgetState state = updateWidget(ui, id, row, true);
    Rect box = addRow(ui, row, label, state.lit);
    Rect back = cutLeft(&box, 30);
    Rect forward = cutRight(&box, 30);
    bool onBack =
        isPointingDevice(ui->input->device) && rectContains(insetRect(back, -8), ui->pointer);
    addSprite(ui, rectAround(rectCentre(back), 16, 16), icons->previous,
              state.lit && onBack ? ui->colours->accent : ui->colours->dim);
    addSprite(ui, rectAround(rectCentre(forward), 16, 16), icons->next,
              state.lit && !onBack ? ui->colours->accent : ui->colours->dim);
    addLabel(ui, box, (TextStyle){FONT_BOLD, 15, ui->colours->accent}, ALIGN_CENTRE, value);
    int step = state.activated ? (onBack ? -1 : 1) : state.leftRightStep;
    if (step != 0) {
        playUiSound(ui, uiSoundsOf(ui)->toggle);
    }
    return step;
}

bool doToggle(Ui *ui, Rect row, const char *key, bool *value)
{
    bool changed =
        doChoice(ui, row, key, phrase(stringsOf(ui), *value ? "menu.on" : "menu.off")) != 0;
    *value ^= changed;
    return changed;
}

bool doSlider(Ui *ui, Rect row, const char *key, const Slider *slider, double *value)
{
    WidgetState state = updateWidget(ui, key, row, true);
    Rect box = addRow(ui, row, phrase(stringsOf(ui), key), state.lit);
    addLabel(ui, cutRight(&box, 64), (TextStyle){FONT_BOLD, 15, ui->colours->accent}, ALIGN_RIGHT,
             slider->shown.text);
    Rect track = rectAround(rectCentre(box), box.w - 16, 8);

    double wanted = *value + state.leftRightStep * slider->step;
    if (state.grabbed && ui->pointer.x > track.x - 24) {
        wanted = lerp(slider->low, slider->high, (ui->pointer.x - track.x) / track.w);
    }
    bool handled = state.grabbed || state.leftRightStep != 0;
    wanted = handled ? clamp(round(wanted / slider->step) * slider->step, slider->low, slider->high)
                     : *value;
    bool changed = fabs(wanted - *value) > slider->step / 100;
    if (changed) {
        *value = wanted;
        playUiSound(ui, uiSoundsOf(ui)->slide);
    }
    double share = clamp((*value - slider->low) / (slider->high - slider->low), 0, 1);
    addBar(ui, track, share, ui->colours->accent);
    addBox(ui, rectAround((Vec2){track.x + track.w * share, rectCentre(track).y}, 16, 16),
           (BoxStyle){ui->colours->text, ui->colours->text, ui->colours->ink, 8, 2});
    return changed;
}
