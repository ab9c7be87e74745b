# What the course links with a student's code, compiled ahead.
set(written "${PROJECT_SOURCE_DIR}/build/web/lab") # By source/course/tools/publish.py.
file(GLOB checks CONFIGURE_DEPENDS "${written}/checks/*.cpp")
file(GLOB native web/lab/native/*.cpp)

# Debian's Box2D stops a program that misuses it, and stage 7 shows that.
set(box2d_checks "${sources}/box2d/src/dynamics/b2_world.cpp" "${sources}/box2d/src/dynamics/b2_body.cpp")

# A stage includes <SDL2/SDL.h>.
file(GLOB sdl_headers "${sources}/libsdl2/include/*.h" "${sources}/libsdl2-ttf/SDL_ttf.h")
file(COPY ${sdl_headers} DESTINATION "${PROJECT_BINARY_DIR}/include/SDL2")

add_library(lab OBJECT ${native} ${checks} ${box2d_checks} course/stages/Player.cpp "${written}/stages/Stages.cpp")
target_link_libraries(lab PRIVATE ufo_app lib::box2d lib::yaml)
target_include_directories(lab PRIVATE course/checks course/stages)
target_include_directories(lab SYSTEM PRIVATE "${PROJECT_BINARY_DIR}/include" "${PROJECT_BINARY_DIR}/include/SDL2")
target_compile_options(lab PRIVATE -UNDEBUG)
set_target_properties(lab PROPERTIES UNITY_BUILD OFF)
set_source_files_properties(${checks} PROPERTIES COMPILE_OPTIONS -O0) # It is the quickest to compile.
set_source_files_properties(${box2d_checks} PROPERTIES COMPILE_OPTIONS -w)
# With the sanitizer, as a student's own build is, so that a naive version fails in the same way. Clang's clean-up
# would drop a `catch` that calls the sanitizer.
set_source_files_properties("${written}/stages/Stages.cpp"
                            PROPERTIES COMPILE_OPTIONS "-w;-O1;-fsanitize=address;-mllvm;-disable-cleanups")
file(GENERATE OUTPUT "${PROJECT_BINARY_DIR}/lab-objects.txt" CONTENT "$<JOIN:$<TARGET_OBJECTS:lab>,\n>")
