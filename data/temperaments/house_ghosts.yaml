# For a ghost whose attack reaches only a few tiles.
close_range: {extends: clinger, pursuit: 60, range: 2}
