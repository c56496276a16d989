# The icons of the editor’s buttons.

editor_brush: {image: gfx/icons/editor_brush.png}
editor_line: {image: gfx/icons/editor_line.png}
editor_rectangle: {image: gfx/icons/editor_rectangle.png}
editor_outline: {image: gfx/icons/editor_outline.png}
editor_fill: {image: gfx/icons/editor_fill.png}
editor_eraser: {image: gfx/icons/editor_eraser.png}
editor_pick: {image: gfx/icons/editor_pick.png}
editor_select: {image: gfx/icons/editor_select.png}
editor_resize: {image: gfx/icons/editor_resize.png}
editor_grid: {image: gfx/icons/editor_grid.png}
editor_cut: {image: gfx/icons/editor_cut.png}
editor_mirror_across: {image: gfx/icons/editor_mirror_across.png}
editor_mirror_down: {image: gfx/icons/editor_mirror_down.png}
editor_leave: {image: gfx/icons/editor_leave.png}
editor_new: {image: gfx/icons/editor_new.png}
editor_open: {image: gfx/icons/editor_open.png}
editor_save: {image: gfx/icons/editor_save.png}
editor_save_as: {image: gfx/icons/editor_save_as.png}
editor_export: {image: gfx/icons/editor_export.png}
editor_redo: {image: gfx/icons/editor_redo.png}
editor_copy: {image: gfx/icons/copy.png}
editor_paste: {image: gfx/icons/paste.png}
