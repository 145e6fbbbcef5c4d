# Copies the common terminals' entries from this machine's terminfo into the program, for
# entries.c. One that is not installed here is left out.
set(rows "")
foreach(name xterm xterm-256color screen screen-256color tmux tmux-256color linux
             rxvt rxvt-unicode rxvt-unicode-256color putty putty-256color vt100 vt220)
  execute_process(COMMAND infocmp -x -0 -q -Q2 ${name} OUTPUT_VARIABLE printed ERROR_QUIET)
  if(printed MATCHES "b64:[^\n]+")
    string(APPEND rows "{\"${name}\", \"${CMAKE_MATCH_0}\"},\n")
  endif()
endforeach()
file(GENERATE OUTPUT ${PROJECT_BINARY_DIR}/generated/built_in_entries.inc CONTENT "${rows}")
include_directories(${PROJECT_BINARY_DIR}/generated)
