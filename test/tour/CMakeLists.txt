# The tour's checks. They need no target but hit-ufo.
find_package(Python3 REQUIRED COMPONENTS Interpreter)
set(tour "${PROJECT_SOURCE_DIR}/docs/tour")
set(check_lessons Python3::Interpreter "${CMAKE_CURRENT_SOURCE_DIR}/check_lessons.py")

function(ufo_tour_test name)
  add_test(NAME Tour.${name} COMMAND ${ARGN})
  set_tests_properties(Tour.${name} PROPERTIES LABELS tour TIMEOUT 300)
endfunction()

ufo_tour_test(PagesAgreeWithTheSource ${check_lessons} pages)

# gdb needs a build that is neither optimised nor instrumented.
if(NOT CMAKE_BUILD_TYPE STREQUAL "Debug" OR UFO_SANITIZE)
  return()
endif()

file(GLOB pages RELATIVE "${tour}" CONFIGURE_DEPENDS "${tour}/[0-9][0-9]-*.md")
foreach(page IN LISTS pages)
  string(SUBSTRING ${page} 0 2 number)
  ufo_tour_test(Lesson${number}StopsAsItsPageSays
                "${tour}/debugger/start" $<TARGET_FILE:hit-ufo> ${number} --batch)
  ufo_tour_test(Exercise${number}FailsUntilSolved
                ${check_lessons} exercise $<TARGET_FILE:hit-ufo> ${number})
endforeach()
ufo_tour_test(AMissedStopOrAWrongValueFails ${check_lessons} spoiled $<TARGET_FILE:hit-ufo>)

ufo_tour_test(AnUnknownLessonIsNamed "${tour}/debugger/start" $<TARGET_FILE:hit-ufo> 99)
set_tests_properties(Tour.AnUnknownLessonIsNamed PROPERTIES
                     PASS_REGULAR_EXPRESSION "there is no lesson '99'.*1\\. The loop")
