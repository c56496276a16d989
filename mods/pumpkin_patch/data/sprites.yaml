# One row, for idling. Walking, casting and the rest use that row too.
jack: {image: gfx/jack.png, columns: 4}
