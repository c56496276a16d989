# libFuzzer targets. `scripts/measure fuzz` builds and runs them.
if(NOT CMAKE_C_COMPILER_ID MATCHES "Clang" OR NOT SDL2TBS_SANITIZE)
  message(FATAL_ERROR "SDL2TBS_FUZZ needs Clang and -DSDL2TBS_SANITIZE=ON")
endif()

foreach(layer rules script data content save)
  target_compile_options(${layer} PRIVATE -fsanitize=fuzzer-no-link)
endforeach()

add_library(harness STATIC harness.c)
target_compile_definitions(harness PRIVATE SOURCE_FOLDER="${PROJECT_SOURCE_DIR}")
target_link_libraries(harness PUBLIC content)

foreach(name fuzz_units fuzz_text_map fuzz_tiled)
  add_executable(${name} ${name}.c)
  target_link_libraries(${name} harness -fsanitize=fuzzer)
endforeach()
target_link_libraries(fuzz_tiled engine)

add_executable(fuzz_script fuzz_script.c ../script/script_properties.c ../script/script_world.c)
target_link_libraries(fuzz_script script -fsanitize=fuzzer)

# Seed these from tests/fixtures/format-1.
foreach(name fuzz_save fuzz_replay)
  add_executable(${name} ${name}.c saved_games.c)
  target_link_libraries(${name} harness match -fsanitize=fuzzer)
endforeach()
target_link_libraries(fuzz_replay stage)

target_compile_options(run PRIVATE -fsanitize=fuzzer-no-link)
add_executable(fuzz_run fuzz_run.c)
target_link_libraries(fuzz_run harness run -fsanitize=fuzzer)
