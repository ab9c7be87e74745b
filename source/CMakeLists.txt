ufo_precompile(ufo_common)

# One library for each layer: every .cpp file under its folder, which is its name unless told.
function(ufo_layer name)
  cmake_parse_arguments(PARSE_ARGV 1 layer "" "FOLDER;WITHOUT" "LAYERS;LIBRARIES")
  if(NOT layer_FOLDER)
    set(layer_FOLDER ${name})
  endif()
  file(GLOB_RECURSE sources RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" CONFIGURE_DEPENDS ${layer_FOLDER}/*.cpp)
  if(layer_WITHOUT)
    list(FILTER sources EXCLUDE REGEX ${layer_WITHOUT})
  endif()
  list(TRANSFORM layer_LAYERS PREPEND ufo_)
  add_library(ufo_${name} STATIC ${sources})
  target_include_directories(ufo_${name} PUBLIC "${PROJECT_SOURCE_DIR}/headers")
  target_link_libraries(ufo_${name} PUBLIC ${layer_LAYERS} lib::fmt lib::utf8
                                    PRIVATE ${layer_LIBRARIES})
  target_precompile_headers(ufo_${name} REUSE_FROM ufo_common)
  ufo_group_by_folder(ufo_${name})
endfunction()

# The engine. It is four libraries, so that a game with no window need not link SDL.
ufo_layer(engine     WITHOUT "^engine/(physics|picture|platform)/" LIBRARIES lib::yaml lib::unibreak lib::float)
ufo_layer(physics    FOLDER engine/physics LAYERS engine LIBRARIES lib::box2d)
if(EMSCRIPTEN)
  ufo_layer(picture  FOLDER engine/picture WITHOUT "/(desktop|rsvg|plain)/")
elseif(TARGET lib::rsvg)
  ufo_layer(picture  FOLDER engine/picture WITHOUT "/(browser|plain)/" LIBRARIES lib::raster lib::rsvg)
else()
  ufo_layer(picture  FOLDER engine/picture WITHOUT "/(browser|rsvg)/"
            LIBRARIES lib::raster lib::SDL2_image lib::SDL2)
endif()
set_target_properties(ufo_picture PROPERTIES DISABLE_PRECOMPILE_HEADERS ON) # librsvg changes the flags.
if(EMSCRIPTEN)
  set(elsewhere desktop)
else()
  set(elsewhere browser)
endif()
ufo_layer(platform   FOLDER engine/platform WITHOUT "/(system|${elsewhere})/" LAYERS engine picture
          LIBRARIES lib::SDL2_ttf lib::SDL2_image lib::SDL2_mixer lib::SDL2)

# Its loops are written for the vectoriser, which -O2 leaves nearly off.
if(NOT MSVC)
  set_source_files_properties(engine/platform/detail/Blitter.cpp PROPERTIES COMPILE_OPTIONS $<$<NOT:$<CONFIG:Debug>>:-O3>
                              SKIP_UNITY_BUILD_INCLUSION ON SKIP_PRECOMPILE_HEADERS ON)
endif()

# The few calls of the system that even a game with no window needs.
set(system engine/platform/system)
target_sources(ufo_engine PRIVATE ${system}/ClassName.cpp ${system}/FileSystem.cpp
                                  ${system}/Trigonometry.cpp)
# These are never merged with other files: <windows.h> takes many of our names.
set_source_files_properties(${system}/FileSystem.cpp ${system}/Trigonometry.cpp
                            engine/platform/Terminal.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
if(NOT MSVC)
  set_source_files_properties(${system}/Trigonometry.cpp PROPERTIES SKIP_PRECOMPILE_HEADERS ON COMPILE_OPTIONS
                              "-fno-builtin-sinf;-fno-builtin-cosf;-fno-builtin-sincosf;-fno-builtin-atan2f")
endif()

# The game.
ufo_layer(model      LAYERS physics)
ufo_layer(controller LAYERS model)
ufo_layer(view       LAYERS model)
ufo_layer(inspector  LAYERS view)
ufo_layer(storage    LAYERS model picture LIBRARIES lib::json)
ufo_layer(tools      LAYERS controller storage LIBRARIES lib::json)
ufo_layer(app        WITHOUT "^app/main" LAYERS tools inspector platform LIBRARIES lib::cli)
if(NOT EMSCRIPTEN)
  find_package(Threads REQUIRED)
  target_link_libraries(ufo_app PRIVATE Threads::Threads)
endif()
ufo_layer(bridge     FOLDER web/bridge WITHOUT "/main.cpp$" LAYERS app LIBRARIES lib::json)
set_target_properties(ufo_bridge PROPERTIES EXCLUDE_FROM_ALL ON) # Only a page links it.
target_include_directories(ufo_bridge PUBLIC .) # Its headers stand beside its sources.

file(RELATIVE_PATH data_from_binary "${CMAKE_INSTALL_FULL_BINDIR}"
     "${CMAKE_INSTALL_FULL_DATADIR}/hit-ufo")
if(WIN32 OR EMSCRIPTEN)
  set(data_from_binary .)
endif()
target_compile_definitions(ufo_storage PRIVATE UFO_VERSION="${PROJECT_VERSION}")
target_compile_definitions(ufo_platform PRIVATE
  UFO_DATA_FROM_BINARY="${data_from_binary}" UFO_FONT="${UFO_FONT_AT_RUN_TIME}"
  UFO_FONT_BOLD="${UFO_FONT_BOLD_AT_RUN_TIME}" UFO_FONT_CHINESE="${UFO_FONT_CHINESE_AT_RUN_TIME}"
  UFO_FONT_EMOJI="${UFO_FONT_EMOJI_AT_RUN_TIME}")

if(EMSCRIPTEN)
  include(web/build/Module.cmake)
  include(web/build/Lab.cmake)
  return()
endif()

# Only a page links these. They are named here for the linter.
file(GLOB lab web/lab/native/*.cpp)
add_library(ufo_lab OBJECT EXCLUDE_FROM_ALL ${lab})
target_link_libraries(ufo_lab PRIVATE ufo_platform lib::SDL2)
target_include_directories(ufo_lab PRIVATE course/checks)
set_target_properties(ufo_lab PROPERTIES UNITY_BUILD OFF) # No program has all of them.

add_executable(hit-ufo app/main.cpp)
target_link_libraries(hit-ufo PRIVATE ufo_app)

# Links beside the program let a built game read the checkout's files, so an edit needs no rebuild.
# On Windows a link needs special rights, so resources/build/windows/Install.cmake copies.
if(NOT WIN32)
  foreach(folder IN ITEMS data resources)
    file(CREATE_LINK "${PROJECT_SOURCE_DIR}/${folder}" "${PROJECT_BINARY_DIR}/${folder}" SYMBOLIC)
  endforeach()
endif()
