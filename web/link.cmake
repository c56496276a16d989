# Links the game as a JavaScript module for the page, which calls main() itself.
set(imports ${CMAKE_CURRENT_LIST_DIR}/imports.js)
set_property(TARGET sdl2TBS PROPERTY LINK_DEPENDS ${imports})
target_link_options(sdl2TBS PRIVATE
  --js-library=${imports}
  -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web,worker -sINVOKE_RUN=0
  -sALLOW_MEMORY_GROWTH -sINITIAL_MEMORY=64MB -sFORCE_FILESYSTEM
  -sEXPORTED_FUNCTIONS=_main,_runPageFrame,_pausePage,_cancelFingers,_losePointer,_makeMapInWorker
  -sEXPORTED_RUNTIME_METHODS=FS,ENV,callMain,ccall)
