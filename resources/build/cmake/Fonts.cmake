# ufo_find_font(VARIABLE DEBIAN_PACKAGE FILE...): the first file that this system has.
function(ufo_find_font variable package)
  find_file(${variable} NAMES ${ARGN} NO_CMAKE_FIND_ROOT_PATH DOC "A font like ${ARGV2}"
            PATHS /usr/share/fonts /usr/local/share/fonts "$ENV{HOME}/Library/Fonts"
                  /System/Library/Fonts "$ENV{WINDIR}/Fonts"
            PATH_SUFFIXES opentype/inter truetype/inter truetype/wqy truetype/ancient-scripts inter rsms-inter-fonts
                          wqy-microhei-fonts wenquanyi/wqy-microhei gdouros-symbola)
  if(NOT EXISTS "${${variable}}")
    message(FATAL_ERROR "No font at '${${variable}}'. Install ${package}, or name another with "
                        "-D${variable}=/path/to/font.")
  endif()
  # On Windows and in a page, the fonts come with the program. Windows's own may not be passed on,
  # and every Windows has them.
  set(path "${${variable}}")
  string(TOLOWER "${path}" lowered)
  if((WIN32 OR EMSCRIPTEN) AND NOT lowered MATCHES "/windows/fonts/")
    set(UFO_SHIPPED_FONTS ${UFO_SHIPPED_FONTS} "${path}" PARENT_SCOPE)
    cmake_path(GET path FILENAME name)
    set(path fonts/${name})
  endif()
  set(${variable}_AT_RUN_TIME "${path}" PARENT_SCOPE)
endfunction()

# The last of each are Windows's own, for a build there.
ufo_find_font(UFO_FONT fonts-inter Inter-Medium.otf Inter-Medium.ttf Inter.ttc segoeui.ttf)
ufo_find_font(UFO_FONT_BOLD fonts-inter Inter-Bold.otf Inter-Bold.ttf Inter.ttc segoeuib.ttf)
ufo_find_font(UFO_FONT_CHINESE fonts-wqy-microhei wqy-microhei.ttc "Hiragino Sans GB.ttc" msyh.ttc)
ufo_find_font(UFO_FONT_EMOJI fonts-symbola Symbola_hint.ttf Symbola.ttf "Apple Symbols.ttf" seguiemj.ttf)
