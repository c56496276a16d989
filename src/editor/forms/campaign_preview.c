/* A campaign's picture with a numbered marker for each mission. A click on a marker opens its
 * mission, and a click or a drag elsewhere moves the marker of the mission that is open. */
#include "base/hash.h"
#include "base/number.h"
#include "data/field_values.h"
#include "editor/forms/field_kinds.h"
#include "editor/forms/field_options.h"
#include "editor/forms/form_values.h"
#include "editor/forms/tabs.h"

enum { PREVIEW_MARGIN = 10, PREVIEW_CAPTION = 26, MISSION_MARKER = 26, WIDEST_PREVIEW = 900 };

#define PICTURE_ID "forms.campaign_picture"

static Vec2 placeOfMission(Rect picture, const Node *mission)
{
    const Node *at = findValue(mission, "at");
    double shares[2] = {0, 0};
    for (int i = 0; i < minInt(countFormItems(at), 2); i++) {
        const char *end = NULL;
        double percent = parseNumber(itemOf(at, i)->text, &end);
        shares[i] = isfinite(percent) ? clamp(percent / 100, 0, 1) : 0;
    }
    return (Vec2){picture.x + picture.w * shares[0], picture.y + picture.h * shares[1]};
}

static const Node *missionWithId(const Node *missions, const char *id)
{
    for (int i = 0; i < countFormItems(missions); i++) {
        const Node *own = findValue(itemOf(missions, i), "id");
        own = own ? own : findValue(itemOf(missions, i), "map");
        if (own && sameIgnoringCase(own->text, id)) {
            return itemOf(missions, i);
        }
    }
    return NULL;
}

/* To each of its `next`, or else to the mission below it. */
static void addMissionLinks(Ui *ui, Rect picture, const Node *missions, int index)
{
    const Node *mission = itemOf(missions, index);
    const Node *next = givenValue(mission, "next");
    const Node *ending = findValue(mission, "ending");
    bool goesOn = index + 1 < countFormItems(missions) &&
                  !(ending && indexOfName(TRUTHS, ending->text) % 2 == 1);
    for (int i = 0; i < (next ? countFormItems(next) : goesOn); i++) {
        const Node *to =
            next ? missionWithId(missions, itemOf(next, i)->text) : itemOf(missions, index + 1);
        if (to) {
            addStroke(ui, placeOfMission(picture, mission), placeOfMission(picture, to), 3,
                      fadeColour(ui->colours->text, 0.7));
        }
    }
}

/* Returns true if it was pressed. */
static bool doMissionMarker(Ui *ui, Vec2 place, int index, bool isOpen)
{
    const Palette *colours = ui->colours;
    Rect box = rectAround(place, MISSION_MARKER, MISSION_MARKER);
    Colour fill = isOpen ? colours->accent : opaque(colours->panel);
    addBox(ui, box, (BoxStyle){fill, fill, colours->accent, MISSION_MARKER / 2.0, 2});
    addLabel(ui, box, (TextStyle){FONT_BOLD, 13, isOpen ? colours->ink : colours->text},
             ALIGN_CENTRE, formatLine("%d", index + 1).text);
    return ui->input->clicked && rectContains(box, ui->pointer);
}

static void moveMissionMarker(const FormView *view, Rect picture, int index)
{
    Vec2 place = clampToRect(view->ui->pointer, picture);
    const Node *at = makePair(view->arena, (int)round(100 * (place.x - picture.x) / picture.w),
                              (int)round(100 * (place.y - picture.y) / picture.h));
    if (view->ui->input->clicked) {
        endJoining(view->editor->project);
    }
    joinNextChange(view->editor->project, hashText(0, PICTURE_ID));
    setFormValue(view, keyPath(itemPath(pathOf("missions"), index), "at"), at);
}

/* Returns the box of the picture. */
static Rect addCampaignPanel(const FormView *view, Rect room, const char *captionKey)
{
    Ui *ui = view->ui;
    const Node *name = shownFormValue(view, pathOf("picture"));
    const char *sprite =
        optionOfValue(view->editor, &(Field){.type = FIELD_SPRITE}, name ? name->text : "").icon;
    Vec2 size = sprite ? imageOf(&ui->engine->art, sprite)->size : (Vec2){0, 0};
    size = size.x > 0 && size.y > 0 ? size : (Vec2){16, 9};
    double scale = fmin((fmin(room.w, WIDEST_PREVIEW) - 2 * PREVIEW_MARGIN) / size.x,
                        (room.h - 2 * PREVIEW_MARGIN - PREVIEW_CAPTION) / size.y);
    Rect panel = rectAround(rectCentre(room), size.x * scale + 2 * PREVIEW_MARGIN,
                            size.y * scale + 2 * PREVIEW_MARGIN + PREVIEW_CAPTION);
    addPanel(ui, panel, ui->colours->border);
    Rect picture = insetRect(panel, PREVIEW_MARGIN);
    Rect caption = cutBottom(&picture, PREVIEW_CAPTION);
    cutTop(&caption, 6);
    addLabel(ui, caption, (TextStyle){FONT_TEXT, 13, ui->colours->dim}, ALIGN_CENTRE,
             editorPhrase(view->editor, captionKey));
    addSprite(ui, picture, sprite, WHITE);
    return picture;
}

void doCampaignPreview(const FormView *view, Rect room)
{
    Form *form = view->form;
    YamlPath list = pathOf("missions");
    const Node *missions = shownFormValue(view, list);
    int count = countFormItems(missions);
    int open = form->page.count >= 2 && pathStartsWith(&form->page, &list)
                   ? indexOfStep(&form->page, 1)
                   : -1;
    Rect picture =
        addCampaignPanel(view, room, open < 0 ? "forms.open_marker" : "forms.move_marker");
    WidgetState state = updateWidget(view->ui, PICTURE_ID, picture, false);
    for (int i = 0; i < count; i++) {
        addMissionLinks(view->ui, picture, missions, i);
    }
    int pressed = -1;
    for (int i = 0; i < count; i++) {
        if (doMissionMarker(view->ui, placeOfMission(picture, itemOf(missions, i)), i, i == open)) {
            pressed = i;
        }
    }
    bool moves = view->ui->input->clicked ? pressed < 0 : view->editor->hasPointerMoved;
    if (pressed >= 0 && pressed != open) {
        showInForm(form, itemPath(list, pressed));
    } else if (state.grabbed && moves && open >= 0 && open < count) {
        moveMissionMarker(view, picture, open);
    }
}
