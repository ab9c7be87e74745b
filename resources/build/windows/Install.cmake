# The Windows programs, and the one folder that `cmake --install` makes of them.
enable_language(RC)

# The icon is drawn from the game's own picture, where the two tools for that are installed.
find_program(UFO_RSVG rsvg-convert)
find_program(UFO_ICOTOOL icotool)
if(UFO_RSVG AND UFO_ICOTOOL)
  set(icon "${PROJECT_SOURCE_DIR}/resources/art/icon.svg")
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${icon}")
  foreach(size IN ITEMS 16 32 48 256)
    execute_process(COMMAND "${UFO_RSVG}" -w ${size} -h ${size} -o icon-${size}.png "${icon}"
                    WORKING_DIRECTORY "${PROJECT_BINARY_DIR}" COMMAND_ERROR_IS_FATAL ANY)
  endforeach()
  execute_process(COMMAND "${UFO_ICOTOOL}" -c -o icon.ico icon-16.png icon-32.png icon-48.png -r icon-256.png
                  WORKING_DIRECTORY "${PROJECT_BINARY_DIR}" COMMAND_ERROR_IS_FATAL ANY)
  set(icon_line "1 ICON \"${PROJECT_BINARY_DIR}/icon.ico\"")
endif()
configure_file("${CMAKE_CURRENT_LIST_DIR}/hit-ufo.rc.in" hit-ufo.rc @ONLY)

# A program either has a window and no console, or makes a terminal wait for it, never both. So it
# is linked twice. A double click finds the .exe, and a terminal takes the .com first.
add_executable(hit-ufo-console source/app/main.cpp)
target_link_libraries(hit-ufo-console PRIVATE ufo_app)
set_target_properties(hit-ufo-console PROPERTIES OUTPUT_NAME hit-ufo SUFFIX .com
                      PDB_NAME hit-ufo-console ARCHIVE_OUTPUT_NAME hit-ufo-console)
set_target_properties(hit-ufo PROPERTIES WIN32_EXECUTABLE ON)
foreach(program IN ITEMS hit-ufo hit-ufo-console)
  target_sources(${program} PRIVATE "${PROJECT_BINARY_DIR}/hit-ufo.rc")
  if(MSVC)
    target_link_options(${program} PRIVATE /ENTRY:mainCRTStartup /MANIFEST:NO)
  endif()
endforeach()

set(CMAKE_INSTALL_MESSAGE NEVER)
install(TARGETS hit-ufo hit-ufo-console DESTINATION .)
install(DIRECTORY data DESTINATION . COMPONENT game)
install(DIRECTORY resources/art resources/strings DESTINATION resources COMPONENT game)
install(FILES resources/starter.yaml resources/title.yaml resources/menu.yaml DESTINATION resources COMPONENT game)
install(FILES ${UFO_SHIPPED_FONTS} DESTINATION fonts COMPONENT game)
install(DIRECTORY docs DESTINATION .)
install(FILES README.md README.zh.md CHANGELOG.md LICENSE "${CMAKE_CURRENT_LIST_DIR}/START-HERE.txt" DESTINATION .)

# What the game reads is copied beside it with each build.
add_custom_target(ufo_game_files COMMAND "${CMAKE_COMMAND}" --install . --component game --prefix .
                  WORKING_DIRECTORY "${PROJECT_BINARY_DIR}")
add_dependencies(hit-ufo ufo_game_files)
