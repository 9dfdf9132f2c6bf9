# Gives both programs their icon and manifest. A cross-build also gathers what they need beside them, and packs it.
enable_language(RC)
set(icon ${CMAKE_CURRENT_SOURCE_DIR}/bingodesk.ico)
configure_file(bingodesk.rc.in bingodesk.rc @ONLY)
foreach(program bingodesk bingodesk-cli)
    target_sources(${program} PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/bingodesk.rc)
    target_link_options(${program} PRIVATE $<$<CXX_COMPILER_ID:MSVC>:/MANIFEST:NO>)
endforeach()

if(CMAKE_CROSSCOMPILING)
    # build-dependencies makes these static.
    find_library(ZLIB_LIBRARY z REQUIRED)
    target_compile_definitions(bingo_core PUBLIC U_STATIC_IMPLEMENTATION XML_STATIC ZIP_STATIC)
    target_link_libraries(bingo_core PRIVATE ${ZLIB_LIBRARY})
    add_custom_target(windows_packages
        COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/pack ${PROJECT_BINARY_DIR} ${QT6_INSTALL_PREFIX} ${PROJECT_VERSION}
        DEPENDS bingodesk bingodesk-cli USES_TERMINAL)
endif()
