# The explorer as WebAssembly, and the script that starts it. scripts/web puts both in the page.
set(wasm_options
  -O3
  -sASYNCIFY               # see fiber.c
  -sTOTAL_STACK=4194304    # as much as a worker has
  -sALLOW_MEMORY_GROWTH
  -sMODULARIZE
  -sEXPORT_NAME=startProgram
  -sDYNAMIC_EXECUTION=0    # the page's policy forbids eval
  "SHELL:--js-library ${CMAKE_CURRENT_LIST_DIR}/imports.js")

set(exported
  web_open web_follow_link web_resize web_press web_click web_target_at web_wheel web_most_bytes
  web_take_text web_warn web_wake web_remember key_named malloc free)
list(TRANSFORM exported PREPEND _)
list(JOIN exported "," exported)

add_executable(explorer ${CMAKE_CURRENT_LIST_DIR}/fiber.c)
target_compile_options(explorer PRIVATE ${warnings})
target_link_libraries(explorer cookiescope_web)
target_link_options(explorer PRIVATE ${wasm_options} --no-entry -sENVIRONMENT=web -sFILESYSTEM=0
  -sEXPORTED_FUNCTIONS=${exported} -sEXPORTED_RUNTIME_METHODS=allocateUTF8)
set_target_properties(explorer PROPERTIES LINK_DEPENDS ${CMAKE_CURRENT_LIST_DIR}/imports.js)
