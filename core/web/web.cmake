# The phones' server. It is a library of its own, so that a program that uses only the core needs no Boost.
find_path(BOOST_INCLUDE_DIR boost/beast.hpp REQUIRED)
find_path(QRCODEGEN_INCLUDE_DIR qrcodegen/qrcodegen.hpp REQUIRED)
find_library(QRCODEGEN_LIBRARY qrcodegencpp REQUIRED)

# The pages and the designs' artwork are compiled in, so that no request ever reaches the disk.
set(resources ${PROJECT_SOURCE_DIR}/resources)
file(GLOB_RECURSE served CONFIGURE_DEPENDS RELATIVE ${resources} ${resources}/web/*.html ${resources}/web/*.css
     ${resources}/web/*.js ${resources}/icons/bingodesk.svg ${resources}/designs/*.svg)
set(webFiles "")
foreach(name IN LISTS served)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${resources}/${name})
    file(READ ${resources}/${name} text)
    string(APPEND webFiles "{\"${name}\", R\"served(${text})served\"},\n")
endforeach()
file(CONFIGURE OUTPUT web_files.inc CONTENT "@webFiles@" @ONLY)

add_library(bingo_web STATIC
    web/allowance.cpp
    web/audience.cpp
    web/http_server.cpp
    web/page_json.cpp
    web/phone_server.cpp
    web/qr_code.cpp
    web/shelf.cpp
    web/site.cpp
)
bingo_configure_target(bingo_web)
bingo_compile_by_folder(bingo_web)
set_property(SOURCE web/http_server.cpp PROPERTY SKIP_UNITY_BUILD_INCLUSION ON)
target_include_directories(bingo_web PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
target_include_directories(bingo_web SYSTEM PRIVATE ${libraryHeaders} ${BOOST_INCLUDE_DIR} ${QRCODEGEN_INCLUDE_DIR})
target_link_libraries(bingo_web PUBLIC bingo_core PRIVATE fmt::fmt nlohmann_json::nlohmann_json ${QRCODEGEN_LIBRARY})
# Its time goes into the system's calls. Optimising Boost harder makes only the build longer.
target_compile_options(bingo_web PRIVATE $<$<AND:$<CONFIG:Release>,$<CXX_COMPILER_ID:GNU,Clang>>:-O1>)
if(WIN32)
    target_link_libraries(bingo_web PRIVATE mswsock)
endif()
