# Installs the core into a scratch folder, and builds and runs two programs against it: the manual's example, and the
# client that pins what released headers do.
file(REMOVE_RECURSE ${scratch})
execute_process(COMMAND ${CMAKE_COMMAND} --install ${build} --component library --prefix ${scratch}/prefix COMMAND_ERROR_IS_FATAL ANY)

function(expect_output program folder expected)
    execute_process(COMMAND ${CMAKE_COMMAND} -S ${folder} -B ${scratch}/${program} -G Ninja -DCMAKE_PREFIX_PATH=${scratch}/prefix COMMAND_ERROR_IS_FATAL ANY)
    execute_process(COMMAND ${CMAKE_COMMAND} --build ${scratch}/${program} --parallel 2 COMMAND_ERROR_IS_FATAL ANY)
    execute_process(COMMAND ${scratch}/${program}/${program} ${ARGN} WORKING_DIRECTORY ${scratch}/${program} OUTPUT_VARIABLE output COMMAND_ERROR_IS_FATAL ANY)
    if(NOT output STREQUAL expected)
        message(FATAL_ERROR "${program} printed:\n${output}\nExpected:\n${expected}")
    endif()
endfunction()

expect_output(winner ${source}/docs/example "Linda\n")
file(READ ${source}/tests/package/client/client.expected pinned)
expect_output(client ${source}/tests/package/client "${pinned}" ${source}/tests/data/match/version-1.bingo)
