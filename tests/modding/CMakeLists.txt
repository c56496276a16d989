add_executable(make_reference reference.c json_schema.c json_values.c markdown.c)
target_compile_definitions(make_reference PRIVATE SOURCE_FOLDER="${PROJECT_SOURCE_DIR}")
target_link_libraries(make_reference content)
add_custom_target(reference COMMAND make_reference write)
add_test(NAME reference COMMAND make_reference check)

add_executable(make_text_history text_history.c)
target_compile_definitions(make_text_history PRIVATE SOURCE_FOLDER="${PROJECT_SOURCE_DIR}")
target_link_libraries(make_text_history content)
add_custom_target(text_history COMMAND make_text_history write)
add_test(NAME text_history COMMAND make_text_history check)

add_test(NAME modding_examples
         COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/examples.sh $<TARGET_FILE:sdl2TBS>)

add_executable(test_tools test_tools.c)
target_compile_definitions(test_tools PRIVATE GAME="$<TARGET_FILE:sdl2TBS>")
target_link_libraries(test_tools fixture engine)
add_dependencies(test_tools sdl2TBS)
add_test(NAME test_tools COMMAND test_tools)

add_executable(test_cookbook test_cookbook.c)
target_link_libraries(test_cookbook fixture)
add_test(NAME test_cookbook COMMAND test_cookbook)
