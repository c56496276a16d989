#include "stage/core/camera_input.h"

static bool isOverOwnUnit(const Stage *stage)
{
    const Cursor *cursor = &stage->hud.cursor;
    EntityId id = cursor->shown ? shownAt(stage, cursor->tile) : NO_ENTITY;
    return id != NO_ENTITY && isHumanTurn(stage) &&
           isUnitOf(entityOf(&stage->shown, id), sideToMove(&stage->shown));
}

CameraInput readCameraInput(const Stage *stage, const Input *input)
{
    const Hud *hud = &stage->hud;
    bool overMap = input->pointerInside && !uiCovers(&hud->ui, input->pointer);
    bool dragsPanel = input->device == DEVICE_TOUCH && hud->touchedPanel;
    CameraInput controls = {.pointer = input->pointer,
                            .dragging = input->dragging && !dragsPanel,
                            .pinch = input->touch.pinch,
                            .drag = input->drag,
                            .wheel = overMap ? input->wheel : 0,
                            .quarterTurns = hud->quarterTurns,
                            .anyPress = input->anyPress};
    controls.mayEdgeScroll = overMap && input->device == DEVICE_MOUSE && !input->unfocused &&
                             !input->clickHeld && !isHudModal(hud) && !isOverOwnUnit(stage);
    if (!hud->onButtons && !isHudModal(hud)) {
        controls.pan = (Vec2){input->held[ACTION_PAN_RIGHT] - input->held[ACTION_PAN_LEFT],
                              input->held[ACTION_PAN_DOWN] - input->held[ACTION_PAN_UP]};
        controls.zoomSteps = input->repeated[ACTION_ZOOM_IN] - input->repeated[ACTION_ZOOM_OUT];
        controls.spin = input->held[ACTION_SPIN_RIGHT] - input->held[ACTION_SPIN_LEFT];
        controls.quarterTurns -= input->pressed[ACTION_TURN_LEFT];
        controls.reset = input->pressed[ACTION_RESET_VIEW];
    }
    return controls;
}

void followCameraOptions(Stage *stage)
{
    CameraOptions options = stage->engine->settings.camera;
    options.scrolling = stage->hud.roomsByMap ? SCROLLING_ROOMS : options.scrolling;
    stage->camera.settings.options = options;
}
