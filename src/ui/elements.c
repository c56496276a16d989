/* The interface's draw list: adds boxes, text and images to it, and draws it. */
#include "ui/ui.h"

#define MIN_TEXT_SCALE 0.72
#define ELLIPSIS "\xe2\x80\xa6"

void addBox(Ui *ui, Rect box, BoxStyle look)
{
    ARRAY_PUSH(&ui->elements, (Element){.kind = ELEMENT_BOX, .box = box, .look = look});
}

void addTail(Ui *ui, Vec2 left, Vec2 tip, Vec2 right, BoxStyle look)
{
    Rect box = growRectTo(growRectTo((Rect){tip.x, tip.y, 0, 0}, left), right);
    ARRAY_PUSH(
        &ui->elements,
        (Element){.kind = ELEMENT_TAIL, .box = box, .look = look, .corners = {left, tip, right}});
}

void addFill(Ui *ui, Rect box, Colour colour)
{
    addBox(ui, box, (BoxStyle){.top = colour, .bottom = colour});
}

void addLabel(Ui *ui, Rect box, TextStyle style, Align align, const char *text)
{
    Fonts *fonts = &ui->engine->fonts;
    Element label = {.kind = ELEMENT_TEXT, .style = style};
    appendText(&label.text, text);
    double width = textWidth(fonts, style, label.text.text);
    while (width > box.w + 0.01 && label.style.size - 1 >= style.size * MIN_TEXT_SCALE) {
        label.style.size--;
        width = textWidth(fonts, label.style, label.text.text);
    }
    if (width > box.w + 0.01) {
        label.text =
            takeLine(fonts, label.style, &text, box.w - textWidth(fonts, label.style, ELLIPSIS));
        appendText(&label.text, ELLIPSIS);
        width = textWidth(fonts, label.style, label.text.text);
        ui->clipped = true;
    }
    label.box = (Rect){box.x + (box.w - width) * (int)align / 2, box.y, width, box.h};
    ARRAY_PUSH(&ui->elements, label);
}

void addOutlinedLabel(Ui *ui, Rect box, TextStyle style, Align align, const char *text)
{
    addLabel(ui, box, style, align, text);
    ui->elements.items[ui->elements.count - 1].outlined = true;
}

double addParagraph(Ui *ui, Rect box, TextStyle style, Align align, const char *text)
{
    double top = box.y;
    while (*text) {
        Line line = takeLine(&ui->engine->fonts, style, &text, box.w);
        addLabel(ui, cutTop(&box, lineHeight(style)), style, align, line.text);
    }
    return box.y - top;
}

void addFittedParagraph(Ui *ui, Rect box, TextStyle style, Align align, const char *text)
{
    double smallest = style.size * MIN_TEXT_SCALE;
    while (style.size - 1 >= smallest && paragraphHeight(ui, box.w, style, text) > box.h + 2) {
        style.size--;
    }
    ui->clipped |= addParagraph(ui, box, style, align, text) > box.h + 2;
}

double paragraphHeight(const Ui *ui, double width, TextStyle style, const char *text)
{
    double height = 0;
    while (*text) {
        takeLine(&ui->engine->fonts, style, &text, width);
        height += lineHeight(style);
    }
    return height;
}

void addSprite(Ui *ui, Rect box, const char *sprite, Colour tint)
{
    if (sprite) {
        Element image = {.kind = ELEMENT_IMAGE, .box = box, .style.colour = tint};
        appendText(&image.text, sprite);
        ARRAY_PUSH(&ui->elements, image);
    }
}

void addPicture(Ui *ui, Rect box, const Image *image)
{
    ARRAY_PUSH(&ui->elements,
               (Element){.kind = ELEMENT_IMAGE, .box = box, .style.colour = WHITE, .image = image});
}

static void drawTail(Canvas *canvas, const Element *tail)
{
    double scale = canvas->scale;
    Vec2 left = scaleVec(tail->corners[0], scale);
    Vec2 tip = scaleVec(tail->corners[1], scale);
    Vec2 right = scaleVec(tail->corners[2], scale);
    canvas->scale = 1;
    fillQuad(canvas, (Vec2[]){left, tip, right, right}, tail->look.top);
    drawSmoothLine(canvas, left, tip, tail->look.thickness * scale, tail->look.border);
    drawSmoothLine(canvas, right, tip, tail->look.thickness * scale, tail->look.border);
    canvas->scale = scale;
}

void addStroke(Ui *ui, Vec2 from, Vec2 to, double thickness, Colour colour)
{
    ARRAY_PUSH(&ui->elements, (Element){.kind = ELEMENT_STROKE,
                                        .box = growRectTo((Rect){from.x, from.y, 0, 0}, to),
                                        .look = {.border = colour, .thickness = thickness},
                                        .corners = {from, to}});
}

void addHatching(Ui *ui, Rect box, Colour colour)
{
    ARRAY_PUSH(&ui->elements,
               (Element){.kind = ELEMENT_HATCHING, .box = box, .look.border = colour});
}

/* The canvas takes these in pixels. */
static void drawStrokes(Canvas *canvas, const Element *element)
{
    double scale = canvas->scale;
    const BoxStyle *look = &element->look;
    canvas->scale = 1;
    if (element->kind == ELEMENT_STROKE) {
        drawSmoothLine(canvas, scaleVec(element->corners[0], scale),
                       scaleVec(element->corners[1], scale), look->thickness * scale, look->border);
        return;
    }
    Vec2 corners[4];
    for (int i = 0; i < 4; i++) {
        corners[i] = scaleVec(rectCorner(element->box, i), scale);
    }
    fillHatched(canvas, corners, (Rect){0, 0, 1, 1}, look->border);
}

static void drawElement(Engine *engine, const Element *element)
{
    Canvas *canvas = &engine->canvas;
    const BoxStyle *look = &element->look;
    Vec2 middle = rectCentre(element->box);
    if (element->kind == ELEMENT_BOX) {
        fillRounded(canvas, element->box, look->radius, look->top, look->bottom);
        if (look->thickness > 0) {
            outlineRounded(canvas, element->box, look->radius, look->thickness, look->border);
        }
    } else if (element->kind == ELEMENT_TAIL) {
        drawTail(canvas, element);
    } else if (element->kind == ELEMENT_IMAGE) {
        drawFitted(canvas,
                   element->image ? element->image : imageOf(&engine->art, element->text.text),
                   element->box, element->style.colour);
    } else if (element->kind == ELEMENT_STROKE || element->kind == ELEMENT_HATCHING) {
        drawStrokes(canvas, element);
    } else if (element->outlined) {
        drawOutlinedText(&engine->fonts, element->style, middle, element->text.text);
    } else {
        drawText(&engine->fonts, element->style, (Vec2){element->box.x, middle.y},
                 element->text.text);
    }
}

void drawUi(const Ui *ui)
{
    for (int i = 0; i < ui->elements.count; i++) {
        ui->engine->canvas.scale = ui->scale;
        drawElement(ui->engine, &ui->elements.items[i]);
        ui->engine->canvas.scale = 1;
    }
}
