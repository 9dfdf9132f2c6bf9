# A program as someone wrote it against release 69528bd, which also printed client.expected. Add to it, but change
# nothing that is here: it stands for programs that cannot be changed.
cmake_minimum_required(VERSION 3.25)
project(client C CXX)
find_package(BingoDesk REQUIRED)
add_executable(client client.cpp)
target_link_libraries(client PRIVATE BingoDesk::core)

# Every released header is still there, and it and any newer one compile with nothing before them.
file(STRINGS released_headers.txt headers)
get_target_property(includeFolder BingoDesk::core INTERFACE_INCLUDE_DIRECTORIES)
file(GLOB_RECURSE installed RELATIVE ${includeFolder}/core ${includeFolder}/core/*.h)
list(APPEND headers ${installed})
list(REMOVE_DUPLICATES headers)
foreach(header IN LISTS headers)
    file(CONFIGURE OUTPUT alone/${header}.cpp CONTENT "#include <core/${header}>\n")
    target_sources(client PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/alone/${header}.cpp)
endforeach()
