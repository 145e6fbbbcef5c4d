cmake_minimum_required(VERSION 3.16)
project(cookiescope VERSION 1.0.0 LANGUAGES C
        DESCRIPTION "Terminal explorer for the chance mechanics of Cookie Clicker")

option(COOKIESCOPE_TESTS "Build the tests and benchmarks (needs cmocka and libvterm)" OFF)
option(COOKIESCOPE_STRICT "Treat the compiler's strict warnings as errors" OFF)
option(COOKIESCOPE_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

# A timestamp's last digit is part of a seed, so a fused multiply-add would change results.
add_compile_options(-ffp-contract=off)
add_compile_definitions(_DARWIN_C_SOURCE)
if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
  add_compile_definitions(_GNU_SOURCE) # glibc hides POSIX from strict C11; the BSDs show it
endif()
include_directories(${PROJECT_SOURCE_DIR})
if(COOKIESCOPE_SANITIZE)
  add_compile_options(-g -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all)
  add_link_options(-fsanitize=address,undefined)
endif()

find_package(Threads REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_search_module(CURSES REQUIRED IMPORTED_TARGET ncursesw ncurses)
pkg_check_modules(CJSON REQUIRED IMPORTED_TARGET libcjson)

function(add_layer name folder)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.c)
  list(FILTER sources EXCLUDE REGEX "/main\\.c$")
  add_library(${name} STATIC ${sources})
  target_link_libraries(${name} PUBLIC ${ARGN})
  target_compile_options(${name} PRIVATE ${warnings})
endfunction()

set(warnings -Wall -Wextra)
if(COOKIESCOPE_STRICT)
  list(APPEND warnings -Wconversion -Wshadow -Wpedantic -Wstrict-prototypes -Wmissing-prototypes -Werror)
endif()

add_layer(cookiescope_model model m Threads::Threads)
add_layer(cookiescope_ui ui cookiescope_model PkgConfig::CURSES PkgConfig::CJSON)
add_layer(cookiescope_src src cookiescope_ui)
target_compile_definitions(cookiescope_ui PRIVATE NCURSES_WIDECHAR=1)
target_compile_definitions(cookiescope_src PUBLIC COOKIESCOPE_VERSION="${PROJECT_VERSION}")

add_executable(cookiescope src/main.c)
target_compile_options(cookiescope PRIVATE ${warnings})
target_link_libraries(cookiescope cookiescope_src)

if(COOKIESCOPE_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
