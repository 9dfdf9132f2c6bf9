# Builds the manual's example, with no Qt. `way` says how it gets the core: "installed" or "fetched".
cmake_minimum_required(VERSION 3.25)

function(run)
    execute_process(COMMAND ${ARGN} COMMAND_ERROR_IS_FATAL ANY)
endfunction()

file(REMOVE_RECURSE ${scratch})
if(way STREQUAL installed)
    run(${CMAKE_COMMAND} --install ${build} --component library --prefix ${scratch}/prefix)
    set(whereToFindIt -DCMAKE_PREFIX_PATH=${scratch}/prefix)
else()
    # The files as they stand, in place of a commit.
    file(WRITE ${scratch}/fetch.cmake "include(FetchContent)\nFetchContent_Declare(BingoDesk SOURCE_DIR [[${source}]] OVERRIDE_FIND_PACKAGE)\n")
    set(whereToFindIt -DCMAKE_PROJECT_winner_INCLUDE=${scratch}/fetch.cmake)
endif()
run(${CMAKE_COMMAND} -S ${source}/docs/example -B ${scratch}/build -G Ninja ${whereToFindIt} -DCMAKE_DISABLE_FIND_PACKAGE_Qt6=ON)
if(way STREQUAL fetched)
    # Linking would compile the whole core once more.
    run(${CMAKE_COMMAND} --build ${scratch}/build --target CMakeFiles/winner.dir/winner.cpp.o)
    return()
endif()
run(${CMAKE_COMMAND} --build ${scratch}/build --parallel 2)
execute_process(COMMAND ${scratch}/build/winner OUTPUT_VARIABLE output COMMAND_ERROR_IS_FATAL ANY)
if(NOT output STREQUAL "Linda\n")
    message(FATAL_ERROR "The example printed: ${output}")
endif()
