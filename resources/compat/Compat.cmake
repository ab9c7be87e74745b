# Keeps code that was written against release 1.0 building. See docs/architecture.md.
#
# Each header gets a twin in build/compat that includes it and declares the old type names, and so
# does each old path. A target that links ours finds the twins first, unless it has the property
# UFO_CURRENT_NAMES, as all of ours have.
set(UFO_COMPAT_FOLDER "${PROJECT_BINARY_DIR}/compat")
set(UFO_IF_OLD_NAMES "$<NOT:$<BOOL:$<TARGET_PROPERTY:UFO_CURRENT_NAMES>>>")

function(ufo_write_forwarding_headers)
  set(current "${PROJECT_SOURCE_DIR}/headers")
  set(table "${CMAKE_CURRENT_LIST_DIR}/renames.txt")
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${table}")

  file(GLOB_RECURSE paths RELATIVE "${current}" CONFIGURE_DEPENDS "${current}/*.h")
  set(aliases "")
  file(STRINGS "${table}" rows REGEX "^(class|struct|header) ")
  foreach(row IN LISTS rows)
    string(REGEX MATCHALL "[^ ]+" words "${row}")
    list(POP_FRONT words kind old)
    if(NOT kind STREQUAL "header")
      string(APPEND aliases "${kind} ${words};\nusing ${old} = ${words};\n")
    else()
      list(APPEND paths ${old})
      set(includes_of_${old} ${words})
    endif()
  endforeach()
  file(CONFIGURE OUTPUT "${UFO_COMPAT_FOLDER}/compat/TypeNames.h"
       CONTENT "#pragma once\nnamespace ufo {\n${aliases}}\n")

  list(REMOVE_DUPLICATES paths)
  foreach(path IN LISTS paths)
    if(NOT DEFINED includes_of_${path})
      set(includes_of_${path} ${path})
    endif()
    set(text "#pragma once\n#include \"compat/TypeNames.h\"\n")
    foreach(include IN LISTS includes_of_${path})
      if(include STREQUAL path)
        set(include "${current}/${include}")
      elseif(include MATCHES "^compat/")
        set(include "${CMAKE_CURRENT_LIST_DIR}/headers/${include}")
      endif()
      string(APPEND text "#include \"${include}\"\n")
    endforeach()
    file(CONFIGURE OUTPUT "${UFO_COMPAT_FOLDER}/${path}" CONTENT "${text}" @ONLY)
  endforeach()
endfunction()
ufo_write_forwarding_headers()
