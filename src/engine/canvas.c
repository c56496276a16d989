/* Batching: quads are appended to one vertex buffer, which goes to SDL_RenderGeometry() when the
 * texture, blend mode or clip box changes. Quads are never reordered, so later ones are always
 * on top. Images share atlas pages, and fills use a white texel of the current page, so most
 * consecutive quads join one batch. Quads that are off screen are dropped. */
#include "engine/canvas.h"

#include <assert.h>

#include "base/hash.h"

enum { SWATCH_SIZE = 64, MAX_SWATCHES = 16 };

/* One frame of a sprite never fills more of the screen than this. */
enum { MAX_SPRITE_SIDE = 4096 };

/* A cached square of one colour in the atlas, for fillLargeQuad(). */
typedef struct Swatch {
    Colour colour;
    AtlasRegion region;
} Swatch;

void initCanvas(Canvas *canvas, SDL_Renderer *renderer)
{
    SDL_RendererInfo info = {0};
    SDL_GetRendererInfo(renderer, &info);
    *canvas = (Canvas){.renderer = renderer,
                       .isSoftware = info.flags & SDL_RENDERER_SOFTWARE,
                       .atlas = {.renderer = renderer, .longestSide = MAX_SPRITE_SIDE},
                       .scale = 1};
}

void clearCanvas(Canvas *canvas)
{
    clearAtlas(&canvas->atlas);
    ARRAY_FREE(&canvas->vertices);
    ARRAY_FREE(&canvas->indices);
    ARRAY_FREE(&canvas->corners);
    ARRAY_FREE(&canvas->gradients);
    ARRAY_FREE(&canvas->swatches);
    ARRAY_FREE(&canvas->discs);
    canvas->hatch = (Image){0};
    canvas->texture = NULL;
    canvas->generation++;
}

void beginFrame(Canvas *canvas, Colour background)
{
    int width = 0;
    int height = 0;
    SDL_GetRendererOutputSize(canvas->renderer, &width, &height);
    canvas->size = (Vec2){width, height};
    canvas->scale = 1;
    canvas->quads = canvas->batches = 0;
    canvas->needsClear = true;
    canvas->background = background;
    if (canvas->indices.count == 0 && trimAtlas(&canvas->atlas)) {
        canvas->texture = NULL;
    }
}

void flushCanvas(Canvas *canvas)
{
    if (canvas->needsClear) {
        Colour colour = canvas->background;
        SDL_SetRenderDrawColor(canvas->renderer, colour.r, colour.g, colour.b, colour.a);
        SDL_RenderClear(canvas->renderer);
        canvas->needsClear = false;
    }
    if (canvas->indices.count == 0) {
        return;
    }
    assert(canvas->indices.count % 3 == 0 && canvas->vertices.count % 4 == 0);
    if (canvas->texture) {
        SDL_SetTextureBlendMode(canvas->texture, canvas->mode);
    }
    SDL_SetRenderDrawBlendMode(canvas->renderer, canvas->mode);
    SDL_RenderGeometry(canvas->renderer, canvas->texture, canvas->vertices.items,
                       canvas->vertices.count, canvas->indices.items, canvas->indices.count);
    canvas->vertices.count = canvas->indices.count = 0;
    canvas->batches++;
}

void clipCanvas(Canvas *canvas, const Rect *box)
{
    flushCanvas(canvas);
    Rect pixels = scaleRect(box ? *box : (Rect){0}, canvas->scale);
    SDL_Rect clip = {(int)lround(pixels.x), (int)lround(pixels.y), (int)lround(pixels.w),
                     (int)lround(pixels.h)};
    SDL_RenderSetClipRect(canvas->renderer, box ? &clip : NULL);
}

SDL_Surface *captureCanvas(Canvas *canvas)
{
    flushCanvas(canvas);
    SDL_Surface *surface = SDL_CreateRGBSurfaceWithFormat(
        0, (int)canvas->size.x, (int)canvas->size.y, 32, SDL_PIXELFORMAT_RGBA32);
    if (surface && SDL_RenderReadPixels(canvas->renderer, NULL, surface->format->format,
                                        surface->pixels, surface->pitch) != 0) {
        SDL_FreeSurface(surface);
        return NULL;
    }
    return surface;
}

static bool isOffCanvas(const Canvas *canvas, const SDL_Vertex quad[4])
{
    Rect box = {quad[0].position.x, quad[0].position.y, 0, 0};
    for (int i = 1; i < 4; i++) {
        box = growRectTo(box, (Vec2){quad[i].position.x, quad[i].position.y});
    }
    return box.w == 0 || box.h == 0 ||
           !rectsOverlap(box, (Rect){0, 0, canvas->size.x, canvas->size.y});
}

static void addToBatch(Canvas *canvas, const AtlasRegion *region, SDL_BlendMode mode,
                       const SDL_Vertex quad[4])
{
    if (region->texture != canvas->texture || mode != canvas->mode) {
        flushCanvas(canvas);
        canvas->texture = region->texture;
        canvas->white = region->white;
        canvas->mode = mode;
    }
    /* The software renderer turns the two triangles of an upright box into a plain copy, which
     * is fast, but ignores a quarter turn of the texture. Putting degenerate triangles between
     * the two disables that optimisation. */
    bool quarterTurned = region->uv.w > 0 && quad[0].position.x == quad[1].position.x;
    const int plain[] = {0, 1, 2, 0, 2, 3};
    const int separated[] = {0, 1, 2, 1, 1, 1, 0, 2, 3, 3, 3, 3};
    const int *indices = quarterTurned ? separated : plain;
    int count = quarterTurned ? COUNT_OF(separated) : COUNT_OF(plain);
    for (int i = 0; i < count; i++) {
        ARRAY_PUSH(&canvas->indices, canvas->vertices.count + indices[i]);
    }
    for (int i = 0; i < 4; i++) {
        ARRAY_PUSH(&canvas->vertices, quad[i]);
    }
    canvas->quads++;
}

void submitQuad(Canvas *canvas, const Quad *quad)
{
    if (isOffCanvas(canvas, quad->corners)) {
        return;
    }
    if (canvas->recording) {
        ARRAY_PUSH(canvas->recording, *quad);
    } else {
        addToBatch(canvas, &quad->region, quad->mode, quad->corners);
    }
}

static void addQuad(Canvas *canvas, const AtlasRegion *region, SDL_BlendMode mode,
                    const SDL_Vertex quad[4])
{
    submitQuad(canvas, &(Quad){{quad[0], quad[1], quad[2], quad[3]}, *region, .mode = mode});
}

/* Snaps to a whole pixel. A half always rounds up, so that a shape has the same size on either
 * side of the origin. */
static SDL_Vertex vertexAt(const Canvas *canvas, Vec2 point, Colour colour)
{
    return (SDL_Vertex){.position = {(float)floor(point.x * canvas->scale + 0.5001),
                                     (float)floor(point.y * canvas->scale + 0.5001)},
                        .color = {colour.r, colour.g, colour.b, colour.a}};
}

/* Exact at 0 and 1, so that neighbouring tiles agree about the corners that they share. */
static Vec2 lerpExact(Vec2 from, Vec2 to, double share)
{
    return addVec(scaleVec(from, 1 - share), scaleVec(to, share));
}

/* Cuts whole texels off both ends of one axis of a quad, where they are outside 0 to `length`. */
static void cropAxis(float *from, float *to, float *firstUv, float *lastUv, int textureSize,
                     double length)
{
    double texel = (*to - *from) / ((*lastUv - *firstUv) * (double)textureSize);
    double before = floor(fmax(0, -*from) / texel);
    double after = floor(fmax(0, *to - length) / texel);
    *from += (float)round(before * texel);
    *to -= (float)round(after * texel);
    *firstUv += (float)(before / textureSize);
    *lastUv -= (float)(after / textureSize);
}

/* The software renderer scales all of an upright image into a temporary surface before it clips
 * it, which takes much time and memory if the image is larger than the window. */
static void cropIfHuge(const Canvas *canvas, Quad *quad)
{
    SDL_Vertex *corners = quad->corners;
    SDL_Vertex *low = &corners[0];
    SDL_Vertex *high = &corners[2];
    Vec2 size = {high->position.x - low->position.x, high->position.y - low->position.y};
    bool upright =
        low->position.y == corners[1].position.y && low->position.x == corners[3].position.x;
    if (canvas->keepsQuadsWhole || !upright || size.x <= 0 ||
        size.x * size.y <= canvas->size.x * canvas->size.y || isOffCanvas(canvas, corners)) {
        return;
    }
    /* Which part is left depends on where the whole was. */
    for (int i = 0; i < 4 && quad->content; i++) {
        quad->content = hashNumber(quad->content + (uint64_t)llroundf(corners[i].position.x),
                                   (uint64_t)llroundf(corners[i].position.y));
    }
    SDL_Point texels;
    SDL_QueryTexture(quad->region.texture, NULL, NULL, &texels.x, &texels.y);
    cropAxis(&low->position.x, &high->position.x, &low->tex_coord.x, &high->tex_coord.x, texels.x,
             canvas->size.x);
    cropAxis(&low->position.y, &high->position.y, &low->tex_coord.y, &high->tex_coord.y, texels.y,
             canvas->size.y);
    corners[1] = (SDL_Vertex){
        {high->position.x, low->position.y}, low->color, {high->tex_coord.x, low->tex_coord.y}};
    corners[3] = (SDL_Vertex){
        {low->position.x, high->position.y}, low->color, {low->tex_coord.x, high->tex_coord.y}};
}

/* The smallest mip level that need not be enlarged. */
static int chooseLevel(const Image *image, double drawnWidth)
{
    int level = 0;
    while (level + 1 < image->levelCount &&
           image->size.x / (2 << (image->halvings + level)) >= drawnWidth - 0.01) {
        level++;
    }
    return level;
}

void drawQuad(Canvas *canvas, const Image *image, const Vec2 corners[4], Colour tint, Blend blend)
{
    if (image->levelCount == 0 || tint.a == 0) {
        return;
    }
    int level = chooseLevel(image, vecDistance(corners[0], corners[1]) * canvas->scale);
    /* The software renderer flips an image slowly, and without smoothing it. */
    bool mirrored = canvas->isSoftware && corners[1].x < corners[0].x &&
                    corners[1].y == corners[0].y && corners[3].y > corners[0].y &&
                    canMirror(image, level);
    const AtlasRegion *region = regionOf(image, level, mirrored);
    if (!region->texture) {
        return;
    }
    bool solid = image->opaque && tint.a == 255;
    Quad quad = {.region = *region,
                 .mode = blend == BLEND_ADD ? SDL_BLENDMODE_ADD
                         : solid            ? SDL_BLENDMODE_NONE
                                            : SDL_BLENDMODE_BLEND,
                 .content = image->packed ? (uintptr_t)region : 0};
    for (int i = 0; i < 4; i++) {
        Vec2 share = rectCorner(image->visiblePart, mirrored ? i ^ 1 : i);
        Vec2 point = lerpExact(lerpExact(corners[0], corners[1], share.x),
                               lerpExact(corners[3], corners[2], share.x), share.y);
        Vec2 uv = rectCorner((Rect){region->uv.x, region->uv.y, region->uv.w, region->uv.h}, i);
        quad.corners[i] = vertexAt(canvas, point, tint);
        quad.corners[i].tex_coord = (SDL_FPoint){(float)uv.x, (float)uv.y};
    }
    cropIfHuge(canvas, &quad);
    submitQuad(canvas, &quad);
}

void drawImage(Canvas *canvas, const Image *image, Rect box, Colour tint, Blend blend)
{
    Vec2 corners[] = {rectCorner(box, 0), rectCorner(box, 1), rectCorner(box, 2),
                      rectCorner(box, 3)};
    drawQuad(canvas, image, corners, tint, blend);
}

void drawFitted(Canvas *canvas, const Image *image, Rect box, Colour tint)
{
    if (image->levelCount > 0) {
        double fit = fmin(box.w / image->size.x, box.h / image->size.y);
        drawImage(canvas, image,
                  rectAround(rectCentre(box), image->size.x * fit, image->size.y * fit), tint,
                  BLEND_NORMAL);
    }
}

void drawRotated(Canvas *canvas, const Image *image, Rect box, Vec2 turn, Colour tint, Blend blend)
{
    Vec2 corners[4];
    for (int i = 0; i < 4; i++) {
        corners[i] = addVec(rectCentre(box),
                            rotateVecBy(subtractVec(rectCorner(box, i), rectCentre(box)), turn));
    }
    drawQuad(canvas, image, corners, tint, blend);
}

void fillGradientQuad(Canvas *canvas, const Vec2 corners[4], const Colour colours[4])
{
    SDL_Vertex quad[4];
    for (int i = 0; i < 4; i++) {
        quad[i] = vertexAt(canvas, corners[i], colours[i]);
    }
    if (colours[0].a | colours[1].a | colours[2].a | colours[3].a) {
        addQuad(canvas, &(AtlasRegion){0}, SDL_BLENDMODE_BLEND, quad);
    }
}

/* True for a box whose first edge is horizontal. */
static bool isUpright(const SDL_Vertex quad[4])
{
    return quad[0].position.y == quad[1].position.y && quad[1].position.x == quad[2].position.x &&
           quad[2].position.y == quad[3].position.y && quad[3].position.x == quad[0].position.x;
}

void fillQuad(Canvas *canvas, const Vec2 corners[4], Colour colour)
{
    SDL_Vertex quad[4];
    for (int i = 0; i < 4; i++) {
        quad[i] = vertexAt(canvas, corners[i], colour);
        quad[i].tex_coord = canvas->white;
    }
    /* Sampling the white texel lets the fill join the current batch. Do that only for an upright
     * box, which the software renderer turns into a plain fill; any other textured shape would
     * be slow. */
    bool joins = canvas->indices.count > 0 && canvas->white.x > 0 &&
                 canvas->mode == SDL_BLENDMODE_BLEND && isUpright(quad);
    if (colour.a > 0) {
        addQuad(canvas,
                joins ? &(AtlasRegion){canvas->texture, .white = canvas->white} : &(AtlasRegion){0},
                SDL_BLENDMODE_BLEND, quad);
    }
}

/* NULL if there are too many already. */
static const AtlasRegion *swatchOf(Canvas *canvas, Colour colour)
{
    for (int i = 0; i < canvas->swatches.count; i++) {
        if (packColour(canvas->swatches.items[i].colour) == packColour(colour)) {
            return &canvas->swatches.items[i].region;
        }
    }
    if (canvas->swatches.count == MAX_SWATCHES) {
        return NULL;
    }
    Colour row[SWATCH_SIZE];
    for (int i = 0; i < SWATCH_SIZE; i++) {
        row[i] = colour;
    }
    Image image = addImage(&canvas->atlas, (Pixels){row, SWATCH_SIZE, SWATCH_SIZE, 0}, FILTER_NONE);
    ARRAY_PUSH(&canvas->swatches, (Swatch){colour, image.levels[0]});
    return &canvas->swatches.items[canvas->swatches.count - 1].region;
}

void fillLargeQuad(Canvas *canvas, const Vec2 corners[4], Colour colour)
{
    SDL_Vertex quad[4];
    for (int i = 0; i < 4; i++) {
        quad[i] = vertexAt(canvas, corners[i], WHITE);
    }
    SDL_FPoint size = {quad[1].position.x - quad[0].position.x,
                       quad[3].position.y - quad[0].position.y};
    bool fits = isUpright(quad) && size.x > 0 && size.x <= SWATCH_SIZE && size.y > 0 &&
                size.y <= SWATCH_SIZE && colour.a > 0;
    const AtlasRegion *region = fits ? swatchOf(canvas, colour) : NULL;
    if (!region || !region->texture) {
        fillQuad(canvas, corners, colour);
        return;
    }
    /* Copy pixel for pixel, since a scaled copy would be no faster than a fill. */
    Rect part = {region->uv.x, region->uv.y, region->uv.w * size.x / SWATCH_SIZE,
                 region->uv.h * size.y / SWATCH_SIZE};
    for (int i = 0; i < 4; i++) {
        quad[i].tex_coord =
            (SDL_FPoint){(float)rectCorner(part, i).x, (float)rectCorner(part, i).y};
    }
    addQuad(canvas, region, SDL_BLENDMODE_BLEND, quad);
}

void fillRect(Canvas *canvas, Rect box, Colour colour)
{
    Vec2 corners[] = {rectCorner(box, 0), rectCorner(box, 1), rectCorner(box, 2),
                      rectCorner(box, 3)};
    fillQuad(canvas, corners, colour);
}

void drawLine(Canvas *canvas, Vec2 from, Vec2 to, double thickness, Colour colour)
{
    double length = vecDistance(from, to);
    if (length > 0) {
        double half = fmax(1, round(thickness * canvas->scale)) / canvas->scale / 2;
        Vec2 side = scaleVec((Vec2){from.y - to.y, to.x - from.x}, half / length);
        fillQuad(canvas,
                 (Vec2[]){subtractVec(from, side), subtractVec(to, side), addVec(to, side),
                          addVec(from, side)},
                 colour);
    }
}

void outlineQuad(Canvas *canvas, const Vec2 corners[4], double thickness, Colour colour)
{
    for (int i = 0; i < 4; i++) {
        drawLine(canvas, corners[i], corners[(i + 1) % 4], thickness, colour);
    }
}
