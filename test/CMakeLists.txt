find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)
find_package(benchmark REQUIRED)
find_package(Python3 REQUIRED)
include(GoogleTest)

add_library(ufo_test_support STATIC support/TestFiles.cpp support/TestGame.cpp)
target_include_directories(ufo_test_support PUBLIC .)
target_compile_definitions(ufo_test_support PRIVATE UFO_SOURCE_FOLDER="${PROJECT_SOURCE_DIR}")
target_link_libraries(ufo_test_support PUBLIC ufo_tools)

ufo_precompile(ufo_test_common HEADERS <gmock/gmock.h> <gtest/gtest.h> LIBRARIES GTest::gmock)
set(unoptimised $<$<CONFIG:Release>:-O0>) # Twice as quick to build.
target_compile_options(ufo_test_common PRIVATE ${unoptimised})

# A test that takes many seconds, or needs more than the game's packages, has the label `long`.
# A plain `./run test` leaves those out.
set(long_tests "*Balance.*:StepLimits.*:RandomInput.*:Soak.*")

add_custom_target(quick_tests DEPENDS hit-ufo)

# One program for each folder. Its name is the tests' label: ctest -L engine.
function(ufo_tests folder)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  add_executable(${folder}_test ${sources})
  target_compile_options(${folder}_test PRIVATE ${unoptimised})
  target_precompile_headers(${folder}_test REUSE_FROM ufo_test_common)
  target_link_libraries(${folder}_test PRIVATE ufo_test_support GTest::gtest_main GTest::gmock ${ARGN})
  add_dependencies(quick_tests ${folder}_test)
  set(options DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 PROPERTIES TIMEOUT 900
              ENVIRONMENT "RC_PARAMS=seed=1 max_success=200")
  gtest_discover_tests(${folder}_test TEST_FILTER -${long_tests} ${options} LABELS ${folder})
  gtest_discover_tests(${folder}_test TEST_FILTER ${long_tests} ${options} LABELS ${folder}-long)
endfunction()

ufo_tests(engine rapidcheck)
ufo_tests(physics rapidcheck)
ufo_tests(model)
ufo_tests(controller)
ufo_tests(storage)
ufo_tests(tools)
ufo_tests(view ufo_view)
ufo_tests(platform ufo_platform ufo_view lib::SDL2)
ufo_tests(app ufo_app lib::SDL2)
if(NOT UFO_SANITIZE) # It replaces operator new, as the sanitizer does.
  ufo_tests(allocation)
endif()

# Tests of the real program, from outside.
function(ufo_program_test label name)
  add_test(NAME program.${name}
           COMMAND ${ARGN} ${Python3_EXECUTABLE} -B "${CMAKE_CURRENT_SOURCE_DIR}/program/${name}_test.py")
  set_tests_properties(program.${name} PROPERTIES LABELS ${label} TIMEOUT 900
                       ENVIRONMENT "UFO_PROGRAM=$<TARGET_FILE:hit-ufo>")
endfunction()

ufo_program_test(program commands)
ufo_program_test(program designer)
if(CMAKE_BUILD_TYPE STREQUAL Release)
  foreach(name IN ITEMS core layers writers guide chinese)
    ufo_program_test(program ${name})
  endforeach()
  foreach(name IN ITEMS alone limits package release)
    ufo_program_test(program-long ${name})
  endforeach()
  set_tests_properties(program.alone PROPERTIES PROCESSORS 2)
  set(xvfb xvfb-run --auto-servernum "--server-args=-screen 0 1600x1000x24 -noreset")
  foreach(name IN ITEMS window example experiments desktop)
    ufo_program_test(program-long ${name} ${xvfb})
    set_tests_properties(program.${name} PROPERTIES RUN_SERIAL ON)
  endforeach()
  add_executable(graphics_test graphics/GraphicsTest.cpp)
  target_link_libraries(graphics_test PRIVATE ufo_platform lib::SDL2 GTest::gtest_main)
  add_test(NAME graphics COMMAND ${xvfb} $<TARGET_FILE:graphics_test>)
  set_tests_properties(graphics PROPERTIES LABELS platform-long)

  file(GLOB bench_sources CONFIGURE_DEPENDS bench/*.cpp)
  add_executable(ufo_bench ${bench_sources})
  target_link_libraries(ufo_bench PRIVATE ufo_test_support ufo_app box2d::box2d benchmark::benchmark_main)
endif()

if(UFO_FUZZ)
  add_executable(ufo_fuzz fuzz/PresetFuzzer.cpp)
  target_link_libraries(ufo_fuzz PRIVATE ufo_test_support -fsanitize=fuzzer)
  add_executable(ufo_fuzz_media fuzz/MediaFuzzer.cpp)
  target_link_libraries(ufo_fuzz_media PRIVATE ufo_platform ufo_picture -fsanitize=fuzzer)
endif()

add_subdirectory(tour)
