find_package(Qt6 6.4 REQUIRED COMPONENTS Test)
find_package(hwy REQUIRED)
find_package(rapidcheck REQUIRED)
find_package(SQLite3 REQUIRED)

add_library(bingo_test_support STATIC
    support/fixtures.cpp support/hall.cpp support/phone_nights.cpp support/random_edits.cpp support/random_night.cpp support/random_page.cpp
    support/random_pdf.cpp support/reading.cpp support/suite.cpp support/workbooks.cpp)
bingo_configure_target(bingo_test_support)
bingo_compile_by_folder(bingo_test_support)
target_compile_definitions(bingo_test_support PRIVATE BINGO_TEST_DATA="${CMAKE_CURRENT_SOURCE_DIR}/data")
target_include_directories(bingo_test_support SYSTEM PRIVATE ${ZIP_INCLUDE_DIR})
target_link_libraries(bingo_test_support PUBLIC BingoDesk::core bingo_web Qt6::Test PRIVATE ${ZIP_LIBRARY} ${ZLIB_LIBRARY})

set(support ${CMAKE_CURRENT_SOURCE_DIR}/support)
set(testEnvironment
    QT_QPA_PLATFORM=set:offscreen:configfile=${support}/screen.json
    DBUS_SESSION_BUS_ADDRESS=unset:
    CUPS_SERVER=set:${CMAKE_CURRENT_BINARY_DIR}/no-print-server
    RC_PARAMS=set:seed=1
    BINGO_CLI=set:$<TARGET_FILE:bingodesk-cli>
    # GCC 12's leak check now and then misjudges where a thread's variables lie, and crashes.
    ASAN_OPTIONS=set:intercept_tls_get_addr=0
    LSAN_OPTIONS=set:suppressions=${support}/leaks.supp
    "TSAN_OPTIONS=set:suppressions=${support}/races.supp die_after_fork=0"
)

function(bingo_add_test_program program)
    add_executable(${program} ${ARGN})
    bingo_configure_target(${program})
    target_link_libraries(${program} PRIVATE bingo_test_support)
    set_target_properties(${program} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}
                                                UNITY_BUILD ${BINGO_UNITY} UNITY_BUILD_BATCH_SIZE 9)
    if(NOT MSVC)
        # Optimising the tests' own code takes far longer than it saves.
        target_compile_options(${program} PRIVATE $<$<CONFIG:Release>:-O0>)
        if(Qt6_VERSION VERSION_GREATER_EQUAL 6.8)
            # Its QTRY macros narrow their own timeout.
            target_compile_options(${program} PRIVATE -Wno-conversion)
        endif()
    endif()
endfunction()

# bingo_add_suites(program folder/name... [LAUNCHER command...]) builds each folder/name_test.cpp into the program, and
# runs it in a process of its own. The files are compiled in batches, so each has a namespace of its own.
function(bingo_add_suites program)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" LAUNCHER)
    set_target_properties(${program} PROPERTIES AUTOMOC ON)
    foreach(path IN LISTS arg_UNPARSED_ARGUMENTS)
        cmake_path(GET path FILENAME name)
        target_sources(${program} PRIVATE ${path}_test.cpp)
        add_test(NAME ${path} COMMAND ${arg_LAUNCHER} ${CMAKE_CROSSCOMPILING_EMULATOR} $<TARGET_FILE:${program}> ${name})
        set_tests_properties(${path} PROPERTIES ENVIRONMENT_MODIFICATION "${testEnvironment}")
    endforeach()
endfunction()

bingo_add_test_program(doomed_editor support/doomed_editor.cpp)
bingo_add_test_program(test_core core/main.cpp)
target_link_libraries(test_core PRIVATE hwy::hwy rapidcheck SQLite::SQLite3)
add_dependencies(test_core bingodesk-cli doomed_editor)
bingo_add_suites(test_core
    cli/commands
    cli/host
    core/advance_list
    core/books
    core/card_import
    core/deal
    core/desk
    core/desk_money
    core/desk_property
    core/door
    core/word_game
    core/edit
    core/equivalence
    core/formats
    core/kind_import
    core/kinds
    core/layouts
    core/ledger
    core/lists
    core/model
    core/night
    core/number_format
    core/odds
    core/office
    core/phones
    core/phones_secrecy
    core/play
    core/pointing
    core/pull
    core/record
    core/reports
    core/source
    core/store_damage
    core/store_failure
    core/store_files
    core/store
    core/text
)
if(NOT WIN32)
    # The Qt that is built for Windows has no sockets to play a phone with.
    find_package(Qt6 REQUIRED COMPONENTS Network)
    add_library(bingo_phone_support STATIC support/phone.cpp)
    bingo_configure_target(bingo_phone_support)
    target_link_libraries(bingo_phone_support PUBLIC bingo_test_support Qt6::Network)
    target_link_libraries(test_core PRIVATE bingo_phone_support)
    bingo_add_suites(test_core core/web)
    bingo_add_test_program(write_nights browser/write_nights.cpp)
    include(ui/suites.cmake)
endif()

add_test(NAME layers COMMAND ${CMAKE_COMMAND} -Dsource=${PROJECT_SOURCE_DIR} -P ${CMAKE_CURRENT_SOURCE_DIR}/layers.cmake)
if(NOT BINGO_SANITIZERS AND NOT CMAKE_CROSSCOMPILING)
    foreach(way installed fetched)
        add_test(NAME package/${way} COMMAND ${CMAKE_COMMAND} -Dway=${way} -Dbuild=${PROJECT_BINARY_DIR} -Dsource=${PROJECT_SOURCE_DIR}
            -Dscratch=${CMAKE_CURRENT_BINARY_DIR}/${way} -P ${CMAKE_CURRENT_SOURCE_DIR}/package/example.cmake)
    endforeach()
endif()
if(BINGO_BUILD_BENCHMARKS)
    add_subdirectory(bench)
endif()
