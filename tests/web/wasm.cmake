# Programs that tests/web runs in Chromium. They are linked as the page's own is, from its libraries.
function(add_wasm_program name)
  add_executable(${name} ${ARGN} ${PROJECT_SOURCE_DIR}/ui/web/wasm/fiber.c)
  target_link_libraries(${name} cookiescope_web)
  target_link_options(${name} PRIVATE ${wasm_options} -sSINGLE_FILE -sINVOKE_RUN=0
    -sEXPORTED_RUNTIME_METHODS=callMain)
endfunction()

add_wasm_program(timed_job ${CMAKE_CURRENT_LIST_DIR}/timed_job.c)

file(GLOB_RECURSE commands CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/src/*.c)
list(FILTER commands EXCLUDE REGEX "/src/explorer/")
add_wasm_program(commands ${commands} ${CMAKE_CURRENT_LIST_DIR}/no_explorer.c)
target_compile_definitions(commands PRIVATE COOKIESCOPE_VERSION="${PROJECT_VERSION}")
target_link_options(commands PRIVATE "SHELL:--embed-file ${PROJECT_SOURCE_DIR}/tests/data/saves@saves")
