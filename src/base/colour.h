/* RGBA colours with straight (not premultiplied) alpha, and functions that blend them. */
#pragma once

#include <stdint.h>

typedef struct Colour {
    uint8_t r, g, b, a;
} Colour;

static const Colour WHITE = {255, 255, 255, 255};
static const Colour BLACK = {0, 0, 0, 255};

static inline uint8_t mixChannel(uint8_t from, uint8_t to, double share)
{
    share = share < 0 ? 0 : share > 1 ? 1 : share;
    return (uint8_t)(from + (to - from) * share + 0.5);
}

static inline Colour mixColours(Colour from, Colour to, double share)
{
    return (Colour){mixChannel(from.r, to.r, share), mixChannel(from.g, to.g, share),
                    mixChannel(from.b, to.b, share), mixChannel(from.a, to.a, share)};
}

/* Scales the alpha. */
static inline Colour fadeColour(Colour colour, double opacity)
{
    colour.a = mixChannel(0, colour.a, opacity);
    return colour;
}

static inline Colour opaque(Colour colour)
{
    colour.a = 255;
    return colour;
}
