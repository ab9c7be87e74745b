# Each folder of docs/examples is a game on the engine alone, and becomes a program of the folder's name.
file(GLOB mains CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/docs/examples/*/main.cpp")
foreach(main IN LISTS mains)
  cmake_path(GET main PARENT_PATH folder)
  cmake_path(GET folder FILENAME name)
  # One badly named folder must not stop the rest from building.
  if(NOT name MATCHES "^[A-Za-z][A-Za-z0-9_-]*$" OR TARGET "${name}"
     OR name MATCHES "^(all|clean|data|docs|games|help|install|package|resources|source|test|.*_test)$")
    message(WARNING "docs/examples/${name} is left out. Give it a new name of letters, digits, - and _.")
    continue()
  endif()
  file(GLOB sources CONFIGURE_DEPENDS "${folder}/*.cpp")
  add_executable(${name} ${sources})
  target_link_libraries(${name} PRIVATE ufo_platform ufo_physics)
  target_compile_definitions(${name} PRIVATE GAME_FOLDER="${folder}")
  set_target_properties(${name} PROPERTIES UNITY_BUILD OFF)
endforeach()

# The experiments of the lessons: `./run tour 9 --try` builds and runs try-09.
file(GLOB experiments CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/docs/tour/experiments/*.cpp")
foreach(source IN LISTS experiments)
  cmake_path(GET source STEM name)
  string(SUBSTRING ${name} 0 2 lesson)
  add_executable(try-${lesson} ${source})
  target_link_libraries(try-${lesson} PRIVATE ufo_platform ufo_view)
  set_target_properties(try-${lesson} PROPERTIES UNITY_BUILD OFF)
endforeach()

# A student's game from the tour. Until it is finished, it has unused parameters.
if(NOT TARGET catch)
  add_executable(catch EXCLUDE_FROM_ALL "${PROJECT_SOURCE_DIR}/docs/tour/assignments/catch/main.cpp")
  target_link_libraries(catch PRIVATE ufo_platform ufo_physics)
  target_compile_options(catch PRIVATE $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-Wno-unused-parameter>)
  set_target_properties(catch PROPERTIES UNITY_BUILD OFF)
endif()
