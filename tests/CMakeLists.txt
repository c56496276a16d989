pkg_check_modules(CMOCKA REQUIRED IMPORTED_TARGET cmocka)

# A game folder made of links, in which fixtures/data takes the place of the shipped units, spells
# and maps. A change of balance then breaks no test of a rule.
set(test_game ${CMAKE_CURRENT_BINARY_DIR}/test_game)
function(link_into_test_game root)
  foreach(folder ${ARGN})
    file(GLOB_RECURSE names CONFIGURE_DEPENDS RELATIVE ${root} ${root}/${folder}/*)
    foreach(name ${names})
      get_filename_component(parent ${test_game}/${name} DIRECTORY)
      file(MAKE_DIRECTORY ${parent})
      file(CREATE_LINK ${root}/${name} ${test_game}/${name} SYMBOLIC)
    endforeach()
  endforeach()
endfunction()
file(REMOVE_RECURSE ${test_game})
link_into_test_game(${PROJECT_SOURCE_DIR} data fonts gfx sound tiled)
foreach(folder abilities arena_features death_scenes maps objects relics run speakers statuses
               temperaments terrain units)
  file(REMOVE_RECURSE ${test_game}/data/${folder})
endforeach()
link_into_test_game(${CMAKE_CURRENT_SOURCE_DIR}/fixtures data)

file(GLOB system_sources support/system_*.c)
list(FILTER system_sources EXCLUDE REGEX ${other_systems})
add_library(fixture STATIC support/fixture.c ${system_sources})
target_include_directories(fixture PUBLIC .)
target_compile_definitions(fixture PUBLIC SOURCE_FOLDER="${PROJECT_SOURCE_DIR}")
target_compile_definitions(fixture PRIVATE TEST_GAME_FOLDER="${test_game}")
target_link_libraries(fixture PUBLIC run PkgConfig::CMOCKA)

add_library(game STATIC support/game.c support/devices.c support/navigation.c)
target_link_libraries(game PUBLIC fixture screens)

# Each test_*.c in a folder is one program.
function(add_tests folder library)
  file(GLOB sources CONFIGURE_DEPENDS ${folder}/test_*.c)
  list(FILTER sources EXCLUDE REGEX ${other_systems})
  foreach(source ${sources})
    get_filename_component(name ${source} NAME_WE)
    add_executable(${name} ${source})
    target_link_libraries(${name} ${library})
    add_test(NAME ${name} COMMAND ${name})
    set_tests_properties(${name} PROPERTIES TIMEOUT 400 SKIP_RETURN_CODE 77 LABELS ${folder})
  endforeach()
endfunction()

# These link without SDL.
foreach(folder rules mapgen ai data content save match run)
  add_tests(${folder} fixture)
endforeach()
add_tests(camera "fixture;camera")
add_tests(project "fixture;project")
add_tests(simulation "fixture;simulation")

add_library(script_test STATIC script/script_test.c script/script_world.c script/script_properties.c)
target_compile_definitions(script_test PUBLIC SOURCE_FOLDER="${PROJECT_SOURCE_DIR}")
target_link_libraries(script_test PUBLIC script PkgConfig::CMOCKA)
add_tests(script script_test)

add_subdirectory(modding)
add_tests(engine "fixture;engine")
add_tests(content/tiled "fixture;cli")
add_tests(stage game)
add_tests(screens game)
add_test(NAME layers COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/layers.sh)
add_test(NAME assets COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/assets.sh)
foreach(maps small corpus)
  add_test(NAME path_lengths_${maps}
           COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/path_lengths.sh $<TARGET_FILE:sdl2TBS-bench> ${maps})
  set_tests_properties(path_lengths_${maps} PROPERTIES SKIP_RETURN_CODE 77)
endforeach()
add_test(NAME command_line COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/command_line.sh $<TARGET_FILE:sdl2TBS>)
add_test(NAME install COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/install.sh ${PROJECT_BINARY_DIR})

# The slowest tests start first, so that no core waits at the end.
set_tests_properties(command_line test_strength test_random_input test_campaign test_layout assets
                     PROPERTIES COST 30)

# Only Clang can link the fuzz targets, but any compiler can check them.
file(GLOB fuzz_sources CONFIGURE_DEPENDS fuzz/*.c)
add_library(fuzz_objects OBJECT ${fuzz_sources})
target_link_libraries(fuzz_objects game)
