/* Every kind of PNG and JPEG decodes to the colours that it holds. */
#include "pictures.h"

#include "engine/atlas.h"

/* As 0xAARRGGBB, or 0 if it is wholly clear. */
static Uint32 colourAt(const SDL_Surface *surface, int x)
{
    Colour colour = ((const Colour *)surface->pixels)[x];
    return colour.a > 0 ? packColour(colour) : 0;
}

enum { GREY = 0, RGB = 2, PALETTE = 3, GREY_ALPHA = 4, RGBA = 6 };

#define TWO_COLOURS BYTES("\x10\x20\x30\x40\x50\x60")

static const struct {
    Uint32 left, right;
    PngParts parts;
} PNGS[] = {
    {0xff000000, 0xffffffff, {GREY, 1, .rows = BYTES("\0\x40")}},
    {0xff555555, 0xffaaaaaa, {GREY, 2, .rows = BYTES("\0\x60")}},
    {0xff333333, 0xffcccccc, {GREY, 4, .rows = BYTES("\0\x3c")}},
    {0xff121212, 0xff808080, {GREY, 8, .rows = BYTES("\0\x12\x80")}},
    {0xff121212, 0xff808080, {GREY, 16, .rows = BYTES("\0\x12\x34\x80\x81")}},
    {0, 0xffffffff, {GREY, 1, BYTES("\0\x40"), .transparency = BYTES("\0\0")}},
    {0, 0xffaaaaaa, {GREY, 2, BYTES("\0\x60"), .transparency = BYTES("\0\1")}},
    {0, 0xffcccccc, {GREY, 4, BYTES("\0\x3c"), .transparency = BYTES("\0\3")}},
    {0, 0xff808080, {GREY, 8, BYTES("\0\x12\x80"), .transparency = BYTES("\0\x12")}},
    {0, 0xff343434, {GREY, 16, BYTES("\0\x12\x34\x34\x34"), .transparency = BYTES("\x12\x34")}},
    {0, 0xff808080, {GREY, 8, BYTES("\0\x12\0\x80"), BYTES("\0\x12"), .interlaced = true}},
    {0x40121212, 0xff808080, {GREY_ALPHA, 8, .rows = BYTES("\0\x12\x40\x80\xff")}},
    {0x40121212, 0, {GREY_ALPHA, 16, .rows = BYTES("\0\x12\0\x40\0\x80\0\0\0")}},
    {0xff010203, 0xff040506, {RGB, 8, .rows = BYTES("\0\1\2\3\4\5\6")}},
    {0xff010203, 0xff040506, {RGB, 16, .rows = BYTES("\0\1\0\2\0\3\0\4\0\5\0\6\0")}},
    {0, 0xff040506, {RGB, 8, BYTES("\0\1\2\3\4\5\6"), .transparency = BYTES("\0\1\0\2\0\3")}},
    {0,
     0xff040506,
     {RGB, 16, BYTES("\0\1\4\2\5\3\6\4\0\5\0\6\0"), .transparency = BYTES("\1\4\2\5\3\6")}},
    {0x04010203, 0, {RGBA, 8, .rows = BYTES("\0\1\2\3\4\5\6\7\0")}},
    {0x04010203, 0, {RGBA, 16, .rows = BYTES("\0\1\0\2\0\3\0\4\0\5\0\6\0\7\0\0\0")}},
    {0xff102030, 0xff405060, {PALETTE, 1, BYTES("\0\x40"), .palette = TWO_COLOURS}},
    {0xff102030, 0xff405060, {PALETTE, 2, BYTES("\0\x10"), .palette = TWO_COLOURS}},
    {0xff102030, 0xff405060, {PALETTE, 4, BYTES("\0\x01"), .palette = TWO_COLOURS}},
    {0xff102030, 0xff405060, {PALETTE, 8, BYTES("\0\0\1"), .palette = TWO_COLOURS}},
    {0, 0xff405060, {PALETTE, 1, BYTES("\0\x40"), BYTES("\0"), .palette = TWO_COLOURS}},
    {0x80102030, 0, {PALETTE, 4, BYTES("\0\x01"), BYTES("\x80\0"), .palette = TWO_COLOURS}},
    {0xff102030, 0xff405060, {PALETTE, 8, BYTES("\0\0\1"), BYTES("\xff"), .palette = TWO_COLOURS}},
    /* The clear entry has the same colour as a solid one. */
    {0, 0xff000000, {PALETTE, 8, BYTES("\0\0\1"), BYTES("\0"), .palette = BYTES("\0\0\0\0\0\0")}},
};

static void everyPngColourTypeAndDepthKeepsItsColours(void **state)
{
    Fixture *fixture = *state;
    for (int i = 0; i < COUNT_OF(PNGS); i++) {
        FileBuilder file = buildPng((Point){2, 1}, &PNGS[i].parts);
        SDL_Surface *surface = decodeImage(bytesOf(&file), "a.png", &fixture->diagnostics);
        assert_non_null(surface);
        if (colourAt(surface, 0) != PNGS[i].left || colourAt(surface, 1) != PNGS[i].right) {
            fail_msg("PNG %d gave %08x and %08x", i, colourAt(surface, 0), colourAt(surface, 1));
        }
        SDL_FreeSurface(surface);
    }
}

static void expectJpeg(Fixture *fixture, Bytes samples, Uint8 transform, Colour wanted)
{
    FileBuilder file = buildJpeg(samples, transform);
    SDL_Surface *surface = decodeImage(bytesOf(&file), "a.jpg", &fixture->diagnostics);
    assert_non_null(surface);
    Colour found = *(const Colour *)surface->pixels;
    SDL_FreeSurface(surface);
    assert_in_range(abs(found.r - wanted.r), 0, 2);
    assert_in_range(abs(found.g - wanted.g), 0, 2);
    assert_in_range(abs(found.b - wanted.b), 0, 2);
    assert_int_equal(found.a, 255);
}

static void everyJpegColourSpaceKeepsItsColours(void **state)
{
    expectJpeg(*state, (Bytes)BYTES("\x30"), 0, (Colour){48, 48, 48, 255});
    expectJpeg(*state, (Bytes)BYTES("\xf0\x40\x10"), 0, (Colour){240, 64, 16, 255});
    expectJpeg(*state, (Bytes)BYTES("\xc0\x40\x40"), 1, (Colour){102, 255, 79, 255});
    /* CMYK, and then YCCK, which inverts the colour above. Both are darkened to 80% by black. */
    expectJpeg(*state, (Bytes)BYTES("\xf0\x40\x10\xcc"), 0, (Colour){192, 51, 13, 255});
    expectJpeg(*state, (Bytes)BYTES("\xc0\x40\x40\xcc"), 2, (Colour){122, 0, 141, 255});
}

static void aHeaderPastTheLimitIsRefused(void **state)
{
    Fixture *fixture = *state;
    FileBuilder file = buildPng((Point){8193, 1}, &PNGS[0].parts);
    assert_null(decodeImage(bytesOf(&file), "a.png", &fixture->diagnostics));
    expectDiagnostic(fixture, "within the limit of 8192x8192");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        FIXTURE_TEST(everyPngColourTypeAndDepthKeepsItsColours),
        FIXTURE_TEST(everyJpegColourSpaceKeepsItsColours),
        FIXTURE_TEST(aHeaderPastTheLimitIsRefused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
