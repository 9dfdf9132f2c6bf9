find_package(CLI11 REQUIRED)
find_package(fmt 9 REQUIRED)

add_executable(bingodesk-cli
    cli/card_reading.cpp
    cli/common_options.cpp
    cli/console.cpp
    cli/convert.cpp
    cli/equiv.cpp
    cli/generate.cpp
    cli/host.cpp
    cli/hosted_phones.cpp
    cli/input_options.cpp
    cli/kind_options.cpp
    cli/main.cpp
    cli/odds.cpp
    cli/patterns.cpp
    cli/play.cpp
    cli/pull.cpp
    cli/reading_options.cpp
    cli/repair.cpp
)
bingo_configure_target(bingodesk-cli)
target_link_libraries(bingodesk-cli PRIVATE BingoDesk::core bingo_web CLI11::CLI11 fmt::fmt)
bingo_compile_by_folder(bingodesk-cli)

add_executable(bingodesk WIN32 gui/main.cpp)
bingo_configure_target(bingodesk)
target_link_libraries(bingodesk PRIVATE bingo_ui)

if(WIN32)
    install(TARGETS bingodesk bingodesk-cli DESTINATION . COMPONENT programs)
else()
    install(TARGETS bingodesk bingodesk-cli COMPONENT programs)
endif()
