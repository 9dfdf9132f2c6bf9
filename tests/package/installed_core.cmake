# Installs the core into a scratch folder, and builds and runs the manual's example against it.
file(REMOVE_RECURSE ${scratch})
execute_process(COMMAND ${CMAKE_COMMAND} --install ${build} --component library --prefix ${scratch}/prefix COMMAND_ERROR_IS_FATAL ANY)
execute_process(COMMAND ${CMAKE_COMMAND} -S ${example} -B ${scratch}/build -G Ninja -DCMAKE_PREFIX_PATH=${scratch}/prefix COMMAND_ERROR_IS_FATAL ANY)
execute_process(COMMAND ${CMAKE_COMMAND} --build ${scratch}/build COMMAND_ERROR_IS_FATAL ANY)
execute_process(COMMAND ${scratch}/build/winner OUTPUT_VARIABLE winner COMMAND_ERROR_IS_FATAL ANY)
if(NOT winner STREQUAL "Linda\n")
    message(FATAL_ERROR "The example printed: ${winner}")
endif()
