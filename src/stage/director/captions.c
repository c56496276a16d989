#include "stage/director/captions.h"

#include <string.h>

#define SHOWN_SECONDS 4.0
#define FADE_SECONDS 0.3
/* How far the dark part of the title menu's gradient reaches into the free area, in points. */
enum { MENU_SHADE_WIDTH = 60 };

#define DEED_NAME(kind, name) [kind] = (name),
static const char *const DEED_NAMES[DEED_COUNT] = {DEED_KINDS(DEED_NAME)};
#undef DEED_NAME

static bool hasLine(const Strings *strings, const char *key)
{
    return strcmp(phrase(strings, key), key) != 0;
}

/* A unit's name as the subject or the object of a sentence, or that of its attack. A unit has no
 * line of its own for these if a mod has added it, and an outdated one if a mod has renamed it. */
static Line nameAs(const Strings *strings, const char *form, const EntityType *type)
{
    const char *name = translate(strings, type ? type->name : NULL);
    Line group = formatLine("caption_names.%s", type ? type->id : "");
    Line key = formatLine("%s.%s", group.text, form);
    if (hasLine(strings, key.text) && strcmp(phraseIn(strings, group.text, "name"), name) == 0) {
        return formatLine("%s", phrase(strings, key.text));
    }
    return SAY(strings, formatLine("caption.%s", form).text, TEXT_ARG("name", name));
}

static const EntityType *typeOf(const Battle *battle, EntityId id)
{
    return id == NO_ENTITY ? NULL : entityOf(battle, id)->type;
}

Line describeDeed(const Strings *strings, const Battle *before, const Deed *deed,
                  const Ability *spell)
{
    Line key = formatLine("caption_spells.%s.%s", spell ? spell->id : "", DEED_NAMES[deed->kind]);
    if (!hasLine(strings, key.text)) {
        key = formatLine("caption.%s", DEED_NAMES[deed->kind]);
    }
    return SAY(strings, key.text,
               TEXT_ARG("unit", nameAs(strings, "subject", typeOf(before, deed->unit)).text),
               TEXT_ARG("target", nameAs(strings, "object", typeOf(before, deed->target)).text),
               TEXT_ARG("attack", nameAs(strings, "attack", typeOf(before, deed->attacker)).text),
               TEXT_ARG("spell", translate(strings, spell ? spell->name : NULL)),
               NUMBER_ARG("number", deed->kills));
}

/* The reasons that say what a spell does. The others are about where the unit stands, or are
 * deeds. */
static bool explainsSpell(const Reason *reason, const Ability *spell)
{
    static const ReasonKind KINDS[] = {
        REASON_HINDERS,    REASON_SHIFTS,    REASON_HEALS,   REASON_STRENGTHENS, REASON_WATCHES,
        REASON_ROUSES,     REASON_OBSTRUCTS, REASON_CORNERS, REASON_CLEARS,      REASON_SCREENS,
        REASON_TRANSFORMS, REASON_CHARMS,    REASON_RESHAPES};
    bool fits = false;
    for (int i = 0; i < COUNT_OF(KINDS); i++) {
        fits |= reason->kind == KINDS[i];
    }
    return fits && reason->ability == spell;
}

Line describeReason(const Strings *strings, const EntityType *unit, const Plan *plan,
                    const Ability *spell)
{
    for (int i = 0; i < plan->reasonCount; i++) {
        const Reason *reason = &plan->reasons[i];
        /* A subject of the unit's own type may be the unit itself: "Izzy heals Izzy". */
        if (explainsSpell(reason, spell) && reason->subject != unit) {
            Line key = reason->kind == REASON_STRENGTHENS
                           ? formatLine("caption.strengthens")
                           : formatLine("why.%s", REASON_NAMES[reason->kind]);
            Line why = SAY(strings, key.text,
                           TEXT_ARG("name", nameAs(strings, "object", reason->subject).text),
                           TEXT_ARG("spell", translate(strings, spell->name)));
            return SAY(strings, "caption.reason",
                       TEXT_ARG("unit", nameAs(strings, "subject", unit).text),
                       TEXT_ARG("reason", why.text));
        }
    }
    return (Line){""};
}

void addCaptionBand(Stage *stage)
{
    if (stage->director.mode == DIRECTOR_OFF) {
        return;
    }
    Ui *ui = &stage->hud.ui;
    Rect free = scaleRect(stage->camera.viewport.free, 1 / ui->scale);
    Rect band = ui->screen;
    cutTop(&band, free.y + free.h);
    addFill(ui, band, opaque(stage->scenario->theme->background));
    coverArea(ui, band);
}

void addCaption(Stage *stage, Rect box)
{
    Ui *ui = &stage->hud.ui;
    const Caption *caption = &stage->director.caption;
    double opacity = clamp((SHOWN_SECONDS - caption->age) / FADE_SECONDS, 0, 1);
    if (!*caption->text.text || opacity == 0) {
        return;
    }
    Colour colour = caption->isBig ? ui->colours->accent
                    : isFriendly(stage, caption->side)
                        ? ui->colours->text
                        : sideColour(ui->colours, stage->shown.map, caption->side);
    TextStyle style = {FONT_BOLD, 20, fadeColour(colour, opacity)};
    double width = textWidth(&ui->engine->fonts, style, caption->text.text);
    /* In the middle of the free area, as far as the box allows. */
    double middle = rectCentre(stage->camera.viewport.free).x / ui->scale;
    if (width < box.w) {
        box.x = clamp(middle - width / 2, box.x, box.x + box.w - width - 1);
        addLabel(ui, (Rect){box.x, box.y, width + 1, box.h}, style, ALIGN_LEFT, caption->text.text);
    } else {
        style.size = 16;
        addFittedParagraph(ui, box, style, ALIGN_CENTRE, caption->text.text);
    }
}

void addBackdropCaption(Stage *stage)
{
    if (stage->backdrop) {
        Rect free = scaleRect(stage->camera.viewport.free, 1 / stage->hud.ui.scale);
        addCaptionBand(stage);
        Rect box = {free.x, free.y + free.h, free.w, BACKDROP_CAPTION_HEIGHT};
        cutLeft(&box, MENU_SHADE_WIDTH);
        addCaption(stage, insetRect(box, 4));
    }
}
