# Two ways to keep builds short. Neither changes what is built.

# The standard library takes longer to read than most of our files do, so it is read only once.
set(ufo_common_headers <algorithm> <array> <cmath> <deque> <filesystem> <functional> <map> <memory>
    <optional> <set> <span> <string> <string_view> <variant> <vector> <fmt/format.h>)

# ufo_precompile(NAME LIBRARIES…  HEADERS…) makes a target that holds headers, ready read.
function(ufo_precompile name)
  cmake_parse_arguments(PARSE_ARGV 1 "" "" "" "HEADERS;LIBRARIES")
  file(CONFIGURE OUTPUT ${name}.cpp CONTENT "")
  add_library(${name} OBJECT "${CMAKE_CURRENT_BINARY_DIR}/${name}.cpp")
  target_link_libraries(${name} PRIVATE lib::fmt ${_LIBRARIES})
  target_precompile_headers(${name} PRIVATE ${ufo_common_headers} ${_HEADERS})
  set_target_properties(${name} PROPERTIES UNITY_BUILD OFF)
endfunction()

# A unity build compiles many files as one, and reads their headers once. UFO_UNITY says how many:
# a `layer` is the quickest from nothing, and a `folder` the quickest after an edit.
function(ufo_group_by_folder target)
  if(NOT UFO_UNITY STREQUAL "folder")
    return()
  endif()
  set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)
  get_target_property(sources ${target} SOURCES)
  foreach(source IN LISTS sources)
    cmake_path(GET source PARENT_PATH folder)
    string(MAKE_C_IDENTIFIER "${folder}" group)
    set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
  endforeach()
endfunction()
