cmake_minimum_required(VERSION 3.25)
project(hit-ufo VERSION 1.0.0 DESCRIPTION "A shooting gallery with saucers and power-up cards"
        LANGUAGES C CXX)

option(UFO_TESTS "Build the tests and benchmarks" OFF)
option(UFO_WERROR "Treat compiler warnings as errors" OFF)
option(UFO_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
option(UFO_FUZZ "Build the libFuzzer target (clang only)" OFF)
set(UFO_TEST_FOLDER test CACHE STRING "The tests to build, if not this checkout's own")

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
include(GNUInstallDirs)

# Fused multiply-adds round differently, and replays would diverge from one build to the next.
add_compile_options(-ffp-contract=off -Wall -Wextra -Wconversion -Wshadow
                    -Wno-error=deprecated-declarations)
set(CMAKE_COMPILE_WARNING_AS_ERROR ${UFO_WERROR})
if(UFO_SANITIZE)
  add_compile_options(-fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all)
  add_compile_definitions(_GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=address,undefined)
endif()
if(UFO_FUZZ)
  add_compile_options(-fsanitize=fuzzer-no-link)
endif()

foreach(package IN ITEMS SDL2 SDL2_ttf SDL2_image SDL2_mixer box2d yaml-cpp CLI11 fmt nlohmann_json
                         utf8cpp)
  find_package(${package} REQUIRED)
endforeach()
if(NOT box2d_VERSION MATCHES "^2\\.4")
  message(FATAL_ERROR "Hit UFO needs Box2D 2.4, but found ${box2d_VERSION}. Box2D 3 has another "
                      "API. Point box2d_DIR at a 2.4 install.")
endif()

function(ufo_find_font variable file package)
  find_file(${variable} ${file} PATHS /usr/share/fonts /usr/local/share/fonts
            PATH_SUFFIXES opentype/inter truetype/inter truetype/wqy DOC "A font like ${file}")
  if(NOT EXISTS "${${variable}}")
    message(FATAL_ERROR "No font at '${${variable}}'. Install ${package}, or name another with "
                        "-D${variable}=/path/to/font.")
  endif()
endfunction()
ufo_find_font(UFO_FONT Inter-Medium.otf fonts-inter)
ufo_find_font(UFO_FONT_BOLD Inter-Bold.otf fonts-inter)
ufo_find_font(UFO_FONT_CHINESE wqy-microhei.ttc fonts-wqy-microhei)

add_subdirectory(source)
add_subdirectory(docs/examples)
include(resources/desktop/Install.cmake)
if(UFO_TESTS)
  enable_testing()
  add_subdirectory("${UFO_TEST_FOLDER}" test)
endif()
