# Builds for 64-bit Windows with Debian's MinGW-w64, against what build-dependencies left in BINGO_WINDOWS_CACHE.
set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_SYSTEM_PROCESSOR x86_64)
# Only the "posix" compilers have std::thread.
set(CMAKE_C_COMPILER x86_64-w64-mingw32-gcc-posix)
set(CMAKE_CXX_COMPILER x86_64-w64-mingw32-g++-posix)
set(CMAKE_RC_COMPILER x86_64-w64-mingw32-windres)
# GCC puts AVX registers on the stack as if Windows aligned it to 32 bytes. And a folder that is compiled as one can
# have more sections than a plain object file holds.
set(CMAKE_CXX_FLAGS_INIT -Wa,-muse-unaligned-vector-move,-mbig-obj)
# Qt guards its stacks, which before MinGW-w64 11 needs a library that only this flag links.
foreach(kind EXE MODULE SHARED)
    set(CMAKE_${kind}_LINKER_FLAGS_INIT -fstack-protector)
endforeach()

set(CMAKE_FIND_ROOT_PATH $ENV{BINGO_WINDOWS_CACHE}/prefix)
set(CMAKE_FIND_ROOT_PATH_MODE_PROGRAM NEVER)
set(CMAKE_FIND_ROOT_PATH_MODE_LIBRARY ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_INCLUDE ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_PACKAGE ONLY)
set(PKG_CONFIG_EXECUTABLE false CACHE FILEPATH "It would find this system's libraries")
set(QT_HOST_PATH $ENV{BINGO_WINDOWS_CACHE}/qt-tools CACHE PATH "Where moc and rcc are")
