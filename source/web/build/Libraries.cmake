# The libraries for a browser, compiled straight from the sources that resources/build/cross/fetch-sources
# gathers. Their own CMake files would spend minutes on checks whose answers are known here.
set(sources "${PROJECT_SOURCE_DIR}/build/sources")
add_compile_options(-fwasm-exceptions -sSUPPORT_LONGJMP=wasm)
add_link_options(-fwasm-exceptions -sSUPPORT_LONGJMP=wasm)
# With -Os, Debian 12's Emscripten would inline nothing, not even the sum of two vectors.
add_compile_options(-finline-functions)

# ufo_library(NAME FOLDER FILES patterns… INCLUDE folders… [DEFINE macros…] [USES names…])
function(ufo_library name folder)
  cmake_parse_arguments(PARSE_ARGV 2 library "" "" "FILES;INCLUDE;DEFINE;USES")
  list(TRANSFORM library_FILES PREPEND "${sources}/${folder}/")
  list(TRANSFORM library_INCLUDE PREPEND "${sources}/${folder}/")
  file(GLOB files ${library_FILES})
  add_library(${name} STATIC ${files})
  add_library(lib::${name} ALIAS ${name})
  set_target_properties(${name} PROPERTIES UNITY_BUILD OFF CXX_STANDARD 17)
  target_include_directories(${name} SYSTEM PUBLIC ${library_INCLUDE})
  target_compile_definitions(${name} PRIVATE ${library_DEFINE})
  target_compile_options(${name} PRIVATE -w)
  target_link_libraries(${name} PRIVATE ${library_USES})
endfunction()

set(sdl_parts . atomic audio audio/disk audio/dummy audio/emscripten cpuinfo events file
    filesystem/emscripten joystick joystick/emscripten loadso/dummy locale locale/emscripten render
    render/opengles2 render/software sensor sensor/dummy stdlib libm thread thread/generic timer
    timer/unix video video/emscripten video/yuv2rgb)
list(TRANSFORM sdl_parts REPLACE ".+" "src/\\0/*.c")
ufo_library(SDL2 libsdl2 FILES ${sdl_parts} INCLUDE include
            DEFINE SDL_LOADSO_DUMMY SDL_HAVE_YUV=0 SDL_HAVE_RLE=0)

# SDL 2.26 makes the software renderer's picture in CSS pixels, which on a dense display fills only a
# corner of the canvas. A copy of these three files asks for the real pixels.
get_target_property(sdl_files SDL2 SOURCES)
foreach(file IN ITEMS video/SDL_video.c video/emscripten/SDL_emscriptenframebuffer.c render/software/SDL_render_sw.c)
  set(original "${sources}/libsdl2/src/${file}")
  cmake_path(GET original PARENT_PATH folder)
  file(READ "${original}" text)
  string(REPLACE "return SDL_CreateRGBSurfaceFrom(pixels, window->w, window->h,"
                 "int w, h; SDL_GetWindowSizeInPixels(window, &w, &h); return SDL_CreateRGBSurfaceFrom(pixels, w, h,"
                 text "${text}")
  if(NOT file STREQUAL video/SDL_video.c)
    string(REPLACE "SDL_GetWindowSize(" "SDL_GetWindowSizeInPixels(" text "${text}")
  endif()
  file(WRITE "${PROJECT_BINARY_DIR}/sdl/${file}.new" "${text}")
  configure_file("${PROJECT_BINARY_DIR}/sdl/${file}.new" sdl/${file} COPYONLY)
  set_source_files_properties("${PROJECT_BINARY_DIR}/sdl/${file}" PROPERTIES INCLUDE_DIRECTORIES "${folder}")
  list(REMOVE_ITEM sdl_files "${original}")
  list(APPEND sdl_files "${PROJECT_BINARY_DIR}/sdl/${file}")
endforeach()
set_target_properties(SDL2 PROPERTIES SOURCES "${sdl_files}")

# A program that a student compiles in the course reaches nothing of the page. There, SDL's driver for no
# display takes the place of its driver for a canvas.
ufo_library(no_display libsdl2 FILES src/video/dummy/*.c INCLUDE include
            DEFINE SDL_VIDEO_DRIVER_DUMMY DUMMY_bootstrap=Emscripten_bootstrap)

set(freetype_parts base/ftbase base/ftbbox base/ftbitmap base/ftdebug base/ftglyph base/ftinit base/ftmm
    base/ftstroke base/ftsystem autofit/autofit cff/cff gzip/ftgzip psaux/psaux pshinter/pshinter
    psnames/psnames sfnt/sfnt smooth/smooth truetype/truetype)
list(TRANSFORM freetype_parts REPLACE ".+" "src/\\0.c")
ufo_library(freetype freetype FILES ${freetype_parts} INCLUDE include
            DEFINE FT2_BUILD_LIBRARY "FT_CONFIG_MODULES_H=\"${CMAKE_CURRENT_LIST_DIR}/FreeTypeModules.txt\"")
ufo_library(SDL2_ttf libsdl2-ttf FILES SDL_ttf.c INCLUDE . DEFINE TTF_USE_HARFBUZZ=0 USES SDL2 freetype)
ufo_library(SDL2_image libsdl2-image FILES IMG*.c INCLUDE . DEFINE LOAD_SVG USES SDL2)
ufo_library(SDL2_mixer libsdl2-mixer FILES src/*.c src/codecs/load_*.c INCLUDE include src src/codecs USES SDL2)
ufo_library(box2d box2d FILES src/*/*.cpp INCLUDE include src)
ufo_library(yaml yaml-cpp FILES src/*.cpp INCLUDE include)
ufo_library(fmt fmtlib FILES src/format.cc INCLUDE include)

include("${PROJECT_SOURCE_DIR}/resources/build/cross/Unibreak.cmake")

# These are only headers.
foreach(name IN ITEMS cli float json utf8)
  add_library(lib::${name} INTERFACE IMPORTED)
  target_include_directories(lib::${name} INTERFACE "${sources}/include" "${sources}/include/utf8cpp")
endforeach()

# From here on, for the game's own code.
add_compile_options("SHELL:-include \"${CMAKE_CURRENT_LIST_DIR}/StandardLibrary.h\"")
