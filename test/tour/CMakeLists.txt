# The tour's checks. They need no target but hit-ufo.
find_package(Python3 REQUIRED COMPONENTS Interpreter)
set(tour "${PROJECT_SOURCE_DIR}/docs/tour")
set(course "${PROJECT_SOURCE_DIR}/source/course")
set(python Python3::Interpreter -B)
set(check_lessons ${python} "${CMAKE_CURRENT_SOURCE_DIR}/check_lessons.py")

function(ufo_tour_test name)
  add_test(NAME Tour.${name} COMMAND ${ARGN})
  set_tests_properties(Tour.${name} PROPERTIES LABELS tour TIMEOUT 600)
endfunction()

ufo_tour_test(PagesAgreeWithTheSource ${check_lessons} pages)
ufo_tour_test(BothLanguagesSayTheSame ${python} "${CMAKE_CURRENT_SOURCE_DIR}/languages_test.py")

# Never built. It shows the linter the checks, with the assignments' answers in them.
file(GLOB checks CONFIGURE_DEPENDS "${course}/checks/*.cpp")
add_library(ufo_tour_checks OBJECT EXCLUDE_FROM_ALL ${checks})
target_include_directories(ufo_tour_checks PRIVATE assignments "${course}/stages")
target_include_directories(ufo_tour_checks SYSTEM PRIVATE "${tour}/exercises")
target_link_libraries(ufo_tour_checks PRIVATE ufo_app)
target_compile_definitions(ufo_tour_checks PRIVATE RunChecks=UFO_ONE_CHECK
                           STEP_HEADER="BrakeStep.h" STEP_CLASS=BrakeStep)
set_target_properties(ufo_tour_checks PROPERTIES UNITY_BUILD_UNIQUE_ID UFO_ONE_CHECK)

# Nor are these. Each is a program of its own, or stands in for SDL in one.
file(GLOB programs CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/source/stages/*/main.cpp" "${course}/stages/*.cpp"
     ../stages/*.cpp)
add_library(ufo_stages OBJECT EXCLUDE_FROM_ALL ${programs})
target_include_directories(ufo_stages PRIVATE "${course}/stages")
target_compile_definitions(ufo_stages PRIVATE DISPLAY_HZ=60)
set_target_properties(ufo_stages PROPERTIES UNITY_BUILD OFF)

# gdb needs a build that is neither optimised nor instrumented.
if(NOT CMAKE_BUILD_TYPE STREQUAL "Debug" OR UFO_SANITIZE)
  return()
endif()

file(GLOB pages RELATIVE "${tour}" CONFIGURE_DEPENDS "${tour}/[0-9][0-9]-*.md")
foreach(page IN LISTS pages)
  string(SUBSTRING ${page} 0 2 number)
  ufo_tour_test(Lesson${number}StopsAsItsPageSays
                "${course}/debugger/start" $<TARGET_FILE:hit-ufo> ${number} --batch)
  endforeach()
file(GLOB checks RELATIVE "${course}/checks" CONFIGURE_DEPENDS "${course}/checks/[0-9A]?.cpp")
foreach(check IN LISTS checks)
  string(SUBSTRING ${check} 0 2 name)
  ufo_tour_test(Task${name}PassesOnlyWhenRight
                ${python} "${CMAKE_CURRENT_SOURCE_DIR}/check_task.py" $<TARGET_FILE:hit-ufo> ${name})
endforeach()
ufo_tour_test(Commands ${python} "${CMAKE_CURRENT_SOURCE_DIR}/course_test.py")
ufo_tour_test(Sandbox ${python} "${CMAKE_CURRENT_SOURCE_DIR}/sandbox_test.py")
set_tests_properties(Tour.Commands Tour.Sandbox PROPERTIES ENVIRONMENT "UFO_PROGRAM=$<TARGET_FILE:hit-ufo>")
ufo_tour_test(AMissedStopOrAWrongValueFails ${check_lessons} spoiled $<TARGET_FILE:hit-ufo>)

ufo_tour_test(AnUnknownLessonIsNamed "${course}/debugger/start" $<TARGET_FILE:hit-ufo> 99)
set_tests_properties(Tour.AnUnknownLessonIsNamed PROPERTIES
                     PASS_REGULAR_EXPRESSION "there is no lesson '99'.*1\\. The loop")
