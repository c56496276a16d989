/* An immediate-mode user interface, measured in points. At each tick, between beginUi() and
 * endUi(), a screen calls one function for each widget, which both lays it out and handles its
 * input, so the two cannot disagree. That leaves a list of boxes, text and images, which
 * drawUi() can draw for any number of frames. Little but focus and hover state lasts from one
 * tick to the next. A Ui owns its lists and borrows the engine. */
#pragma once

#include "engine/engine.h"
#include "ui/text_edit.h"

typedef enum ElementKind {
    ELEMENT_BOX,
    ELEMENT_TEXT,
    ELEMENT_IMAGE,
    ELEMENT_TAIL,
    ELEMENT_STROKE,
    ELEMENT_HATCHING
} ElementKind;
typedef enum Align { ALIGN_LEFT, ALIGN_CENTRE, ALIGN_RIGHT } Align;

typedef struct BoxStyle {
    Colour top, bottom, border;
    double radius, thickness;
} BoxStyle;

typedef struct Element {
    ElementKind kind;
    Rect box;
    BoxStyle look;   /* BOX, TAIL; a STROKE and HATCHING use its border */
    Vec2 corners[3]; /* TAIL; the first two are the ends of a STROKE */
    TextStyle style; /* TEXT; an IMAGE uses its colour */
    bool outlined;
    Line text;          /* TEXT, or an IMAGE's sprite */
    const Image *image; /* an IMAGE that is not a sprite; borrowed */
} Element;

/* Something that can be pointed at or focused. */
typedef struct Widget {
    uint64_t id;
    Rect box;
    bool usesLeftRight; /* left and right change its value, and do not move the focus */
} Widget;

/* How far the reader is through a line of dialogue that takes several pages. */
typedef struct DialoguePage {
    int number;
    int since; /* the value of `ticks` when this page appeared */
    int end;   /* readingLength() of the line, up to the end of this page */
    bool more;
    Vec2 pointer;  /* where it was when this page appeared */
    bool choosing; /* the reader has since turned to the answers of a question */
    int tappedAt;  /* the value of `ticks` at the last tap on a question */
} DialoguePage;

/* The state of the text field that has the focus. */
typedef struct TextEditing {
    uint64_t hash; /* of the field's id and its text */
    Caret caret;
    int first; /* the first byte in view */
    bool dragging;
    bool pasting; /* the clipboard has been asked, and has not answered */
} TextEditing;

/* All zeroes is ready for beginUi(). */
typedef struct Ui {
    Engine *engine;
    const Palette *colours;
    const Input *input; /* valid only until endUi() */
    Rect screen;
    double scale;
    Vec2 pointer;
    bool navigable;       /* keys and pads move the focus */
    bool startsUnfocused; /* in this layout, no widget gets the focus until a key moves it */

    ARRAY(Element) elements;
    ARRAY(Widget) widgets;
    ARRAY(Rect) covered;
    uint64_t focus, hovered, grabbed;
    int hoverTicks;
    /* The widget whose first tap showed it and did not activate it, now and on the last tick. */
    uint64_t previewed, wasPreviewed;
    Rect tapAgain; /* that widget's box, if a second tap would do something */
    Rect finger;   /* what a finger hides while it holds; otherwise empty */
    DialoguePage dialogue;
    TextEditing editing;
    /* Hashes of the cards with several pages in this layout and the last, and for how many ticks
     * those have stayed the same. */
    uint64_t pagedCards, lastPagedCards;
    int pagedTicks;
    bool clipped; /* some text did not fit, even when shrunk */
    bool typing;  /* a row that takes text has the focus */
} Ui;

/* A widget's input state on this tick. */
typedef struct WidgetState {
    bool lit; /* highlighted: under the pointer, or focused */
    bool focused;
    bool showsTooltip; /* highlighted for long enough to show a tooltip */
    bool activated;
    bool refused;      /* a button was pressed while disabled */
    bool grabbed;      /* the mouse button or a drag began on it, and has not ended */
    int leftRightStep; /* -1 for left or 1 for right, if the widget uses those keys; otherwise 0 */
} WidgetState;

void beginUi(Ui *ui, Engine *engine, const Input *input, bool navigable);
/* The rest of this layout gets no input. */
void ignoreInput(Ui *ui);
void endUi(Ui *ui);
void drawUi(const Ui *ui);
void freeUi(Ui *ui);

/* Registers a widget for this tick and returns its state. It draws nothing. */
WidgetState updateWidget(Ui *ui, const char *id, Rect box, bool usesLeftRight);
/* The same, for a widget that says more while it is highlighted. A finger cannot hover, so the
 * first tap only highlights it. If `acts`, it then asks for a second, which activates it. */
WidgetState updatePreviewedWidget(Ui *ui, const char *id, Rect box, bool acts);
/* True if a key that moves the focus went down on this tick. */
bool pressesFocusKey(const Ui *ui);
void focusWidget(Ui *ui, const char *id);
/* NULL if the last layout had none by that id. */
const Widget *findWidget(const Ui *ui, const char *id);
/* True if the pixel is over a panel or widget, and so not over the map. */
bool uiCovers(const Ui *ui, Vec2 pixel);
/* Marks the box as part of the interface, for uiCovers(). */
void coverArea(Ui *ui, Rect box);

void addBox(Ui *ui, Rect box, BoxStyle look);
/* The tail of a speech bubble: a triangle with a border on the two sides that meet at `tip`. */
void addTail(Ui *ui, Vec2 left, Vec2 tip, Vec2 right, BoxStyle look);
void addFill(Ui *ui, Rect box, Colour colour);
/* One line, centred from top to bottom. It shrinks a little to fit, and past that is cut short. */
void addLabel(Ui *ui, Rect box, TextStyle style, Align align, const char *text);
/* The same with a dark edge, for text that has no panel behind it. */
void addOutlinedLabel(Ui *ui, Rect box, TextStyle style, Align align, const char *text);
/* Wraps to the box's width and returns the height. */
double addParagraph(Ui *ui, Rect box, TextStyle style, Align align, const char *text);
/* The same, in smaller type if it would overflow the box. */
void addFittedParagraph(Ui *ui, Rect box, TextStyle style, Align align, const char *text);
double paragraphHeight(const Ui *ui, double width, TextStyle style, const char *text);
void addSprite(Ui *ui, Rect box, const char *sprite, Colour tint);
void addPicture(Ui *ui, Rect box, const Image *image);
void addStroke(Ui *ui, Vec2 from, Vec2 to, double thickness, Colour colour);
/* Diagonal stripes over a square. */
void addHatching(Ui *ui, Rect box, Colour colour);

/* Layout: each takes a strip off the box and returns it. */
Rect cutTop(Rect *box, double height);
Rect cutBottom(Rect *box, double height);
Rect cutLeft(Rect *box, double width);
Rect cutRight(Rect *box, double width);

static inline const Strings *stringsOf(const Ui *ui)
{
    return &ui->engine->strings;
}
