cmake_minimum_required(VERSION 3.25)
project(BingoDesk VERSION 0.1.0 DESCRIPTION "Plays bingo games and checks cards for equivalence" LANGUAGES C CXX)

option(BINGO_BUILD_TESTS "Build the tests" OFF)
option(BINGO_BUILD_BENCHMARKS "Build the benchmarks too; needs the tests" OFF)
option(BINGO_BUILD_FUZZERS "Build the fuzz targets; needs Clang" OFF)
option(BINGO_WARNINGS_AS_ERRORS "Fail the build on a compiler warning" OFF)
set(BINGO_SANITIZERS "" CACHE STRING "The value of -fsanitize=, such as address,undefined")

include(GNUInstallDirs)
include(CheckPIESupported)
check_pie_supported(LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

# Gives a target the project's own compiler settings, which its users do not inherit.
function(bingo_configure_target target)
    target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion
                                             -Wnon-virtual-dtor -Woverloaded-virtual)
    set_target_properties(${target} PROPERTIES COMPILE_WARNING_AS_ERROR ${BINGO_WARNINGS_AS_ERRORS})
    target_compile_definitions(${target} PRIVATE BINGO_VERSION="${PROJECT_VERSION}")
    if(BINGO_SANITIZERS)
        target_compile_definitions(${target} PRIVATE _GLIBCXX_ASSERTIONS)
        target_compile_options(${target} PRIVATE -fsanitize=${BINGO_SANITIZERS} -fno-sanitize-recover=all
                                                 -fno-omit-frame-pointer)
        target_link_options(${target} PRIVATE -fsanitize=${BINGO_SANITIZERS})
    endif()
endfunction()

find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets Concurrent DBus PrintSupport Svg SvgWidgets OPTIONAL_COMPONENTS TextToSpeech)

add_subdirectory(core)
add_subdirectory(ui)
add_subdirectory(app)
add_subdirectory(resources)
if(BINGO_BUILD_FUZZERS)
    add_subdirectory(tests/fuzz)
endif()
if(BINGO_BUILD_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
