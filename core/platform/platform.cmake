# Each system has a folder with the same files, behind the same headers.
set(sources entropy.cpp large_pages.cpp locking.cpp network.cpp process.cpp program.cpp system_files.cpp)
if(WIN32)
    list(APPEND sources handle.cpp)
    list(TRANSFORM sources PREPEND windows/)
    target_link_libraries(bingo_core PRIVATE bcrypt iphlpapi ws2_32)
    # Winsock must come before <windows.h>.
    set_property(SOURCE platform/windows/network.cpp PROPERTY SKIP_UNITY_BUILD_INCLUSION ON)
else()
    list(TRANSFORM sources PREPEND posix/)
endif()
list(TRANSFORM sources PREPEND platform/)
target_sources(bingo_core PRIVATE ${sources})
