# One library for each layer: every .cpp file under the folder of that name.
function(ufo_layer name)
  cmake_parse_arguments(PARSE_ARGV 1 layer "" "" "LAYERS;LIBRARIES")
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${name}/*.cpp)
  list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
  list(TRANSFORM layer_LAYERS PREPEND ufo_)
  add_library(ufo_${name} STATIC ${sources})
  target_include_directories(ufo_${name} PUBLIC "${PROJECT_SOURCE_DIR}/headers")
  target_link_libraries(ufo_${name} PUBLIC ${layer_LAYERS} fmt::fmt utf8cpp
                                    PRIVATE ${layer_LIBRARIES})
endfunction()

ufo_layer(engine)
ufo_layer(physics    LAYERS engine LIBRARIES box2d::box2d)
ufo_layer(model      LAYERS physics)
ufo_layer(controller LAYERS model)
ufo_layer(storage    LAYERS model LIBRARIES yaml-cpp nlohmann_json::nlohmann_json)
ufo_layer(tools      LAYERS controller storage LIBRARIES nlohmann_json::nlohmann_json)
ufo_layer(view       LAYERS model)
ufo_layer(platform   LAYERS view LIBRARIES SDL2::SDL2 SDL2_ttf::SDL2_ttf SDL2_image::SDL2_image
                                           SDL2_mixer::SDL2_mixer)
ufo_layer(app        LAYERS tools platform LIBRARIES CLI11::CLI11)

file(RELATIVE_PATH data_from_binary "${CMAKE_INSTALL_FULL_BINDIR}"
     "${CMAKE_INSTALL_FULL_DATADIR}/hit-ufo")
target_compile_definitions(ufo_storage PRIVATE UFO_VERSION="${PROJECT_VERSION}")
target_compile_definitions(ufo_platform PRIVATE
  UFO_DATA_FROM_BINARY="${data_from_binary}" UFO_FONT="${UFO_FONT}"
  UFO_FONT_BOLD="${UFO_FONT_BOLD}" UFO_FONT_CHINESE="${UFO_FONT_CHINESE}")

add_executable(hit-ufo app/main.cpp)
target_link_libraries(hit-ufo PRIVATE ufo_app)

# Links beside the program let a built game read the checkout's files, so an edit needs no rebuild.
foreach(folder IN ITEMS data resources)
  file(CREATE_LINK "${PROJECT_SOURCE_DIR}/${folder}" "${PROJECT_BINARY_DIR}/${folder}" SYMBOLIC)
endforeach()
