# The window's suites. They need a print server and a session bus of their own, and so a freedesktop system.
find_package(Cups REQUIRED)
find_package(Qt6 REQUIRED COMPONENTS DBus)
find_program(CUPSD cupsd PATHS /usr/sbin REQUIRED)
find_program(DBUS_RUN_SESSION dbus-run-session REQUIRED)
find_program(BINGO_LUPDATE lupdate HINTS ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_BINS} REQUIRED)

add_library(bingo_window_support STATIC support/desk.cpp support/visible_pool.cpp)
bingo_configure_target(bingo_window_support)
target_link_libraries(bingo_window_support PUBLIC bingo_test_support bingo_ui)
if(BINGO_SANITIZERS STREQUAL thread)
    target_link_options(bingo_window_support INTERFACE
        LINKER:--wrap=_ZN11QThreadPool5startEP9QRunnablei LINKER:--undefined=__wrap__ZN11QThreadPool5startEP9QRunnablei)
endif()

bingo_add_test_program(test_ui ui/main.cpp support/print_server.cpp)
target_link_libraries(test_ui PRIVATE bingo_window_support bingo_phone_support Cups::Cups Qt6::DBus Qt6::PrintSupport)
target_compile_definitions(test_ui PRIVATE BINGO_CUPSD="${CUPSD}" BINGO_CMAKE="${CMAKE_COMMAND}"
    BINGO_LUPDATE="${BINGO_LUPDATE}" BINGO_LANGUAGES="${PROJECT_SOURCE_DIR}/resources/languages")
bingo_add_suites(test_ui
    ui/accessibility
    ui/books
    ui/catalogues
    ui/claims
    ui/designs
    ui/door
    ui/encoding
    ui/equivalence_page
    ui/fair_decks
    ui/files
    ui/import
    ui/pointing_window
    ui/jobs
    ui/keeping
    ui/kinds
    ui/languages
    ui/long_work
    ui/monkey
    ui/night
    ui/pattern_gallery
    ui/phones_page
    ui/play_page
    ui/printing
    ui/programme
    ui/record
    ui/results_page
    ui/room
    ui/taking_out
    ui/text_page
    ui/typing_cards
    ui/wall
    ui/words_page
)
# The longest starts first, so that no core is left waiting for it.
set_tests_properties(ui/monkey PROPERTIES COST 100)
bingo_add_suites(test_ui ui/desktop LAUNCHER ${DBUS_RUN_SESSION} --config-file=${support}/session-bus.conf)
