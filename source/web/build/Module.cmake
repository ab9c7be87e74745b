# game.wasm, and the game.js that starts it. There is no main: the page calls AskGame.
add_executable(game web/bridge/main.cpp)
target_link_libraries(game PRIVATE ufo_bridge)
target_link_options(game PRIVATE --no-entry -sMODULARIZE -sENVIRONMENT=web,worker -sTOTAL_STACK=5MB
                    -sINITIAL_MEMORY=32MB -sALLOW_MEMORY_GROWTH -sMAXIMUM_MEMORY=1GB -sFORCE_FILESYSTEM
                    -sEXPORTED_FUNCTIONS=_AskGame,_malloc,_free -sEXPORTED_RUNTIME_METHODS=cwrap,FS
                    "-sDEFAULT_LIBRARY_FUNCS_TO_INCLUDE=@${CMAKE_CURRENT_LIST_DIR}/called-by-sdl.txt")

# The rest is built for size. These are what a tick, an edit and the first frame wait for.
foreach(target IN ITEMS ufo_engine ufo_physics ufo_controller ufo_tools box2d yaml SDL2_image)
  target_compile_options(${target} PRIVATE -O2)
endforeach()

# The course links a student's code against these same archives, and an answer may stand in for one of
# these files. So each is compiled alone, where no caller can inline it.
set_source_files_properties(
  controller/GameRunner.cpp controller/flight/KinematicFlight.cpp controller/flight/MotionSystem.cpp
  controller/rules/ScoreController.cpp controller/step/StepTable.cpp engine/pool/ObjectPoolBase.cpp
  view/field/GameScreen.cpp view/hand/FanLayout.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
