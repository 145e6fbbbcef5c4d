pkg_check_modules(CMOCKA REQUIRED IMPORTED_TARGET cmocka)
pkg_check_modules(ICAL REQUIRED IMPORTED_TARGET libical)
pkg_check_modules(VTERM REQUIRED IMPORTED_TARGET vterm)

file(GLOB support CONFIGURE_DEPENDS support/*.c)
add_library(test_support STATIC ${support})
target_link_libraries(test_support PUBLIC cookiescope_src PkgConfig::CMOCKA PkgConfig::VTERM)
target_compile_definitions(test_support PUBLIC
  TEST_DATA="${CMAKE_CURRENT_SOURCE_DIR}/data"
  TEST_PROGRAM="${PROJECT_BINARY_DIR}/cookiescope")

# Each of these files is a program: a test, a benchmark (see scripts/bench) or a tool.
file(GLOB_RECURSE programs CONFIGURE_DEPENDS *_test.c bench/*_bench.c tools/*.c web/timed_job.c)
add_custom_target(test_programs)
foreach(source ${programs})
  get_filename_component(name ${source} NAME_WE)
  add_executable(${name} ${source})
  target_link_libraries(${name} test_support)
  add_dependencies(${name} cookiescope)
  if(name MATCHES "_test$")
    add_dependencies(test_programs ${name})
    add_test(NAME ${name} COMMAND ${name})
    target_compile_options(${name} PRIVATE -O1) # builds sooner; the work is in the libraries
    set_tests_properties(${name} PROPERTIES TIMEOUT 600 ENVIRONMENT TZ=UTC)
  endif()
endforeach()

target_sources(web_session_test PRIVATE web/fake_browser.c web/thread_fibers.c)
target_link_libraries(web_session_test cookiescope_web)
target_link_libraries(calendar_test PkgConfig::ICAL)

# The longest start first, so that no core waits for one of them at the end.
set_tests_properties(recorded_test keys_snapshot_test bakeries_snapshot_test samples_snapshot_test
  spell_route_test PROPERTIES COST 10)

# Those that start threads, which CI runs again under ThreadSanitizer.
set(threaded jobs_test app_test lump_plan_test garden_simulator_test)
set_tests_properties(${threaded} PROPERTIES LABELS threaded)
add_custom_target(threaded DEPENDS ${threaded})

# scripts/fuzz builds this one with clang; elsewhere it is only compiled.
if(COOKIESCOPE_FUZZ)
  add_executable(fuzzer fuzz/fuzzer.c)
  target_link_options(fuzzer PRIVATE -fsanitize=fuzzer)
else()
  add_library(fuzzer OBJECT fuzz/fuzzer.c)
endif()
target_link_libraries(fuzzer test_support)
