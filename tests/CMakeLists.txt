find_package(Qt6 6.4 REQUIRED COMPONENTS Test)
find_package(hwy REQUIRED)
find_package(rapidcheck REQUIRED)
find_package(SQLite3 REQUIRED)

add_library(bingo_test_support STATIC support/fixtures.cpp support/random_edits.cpp support/random_page.cpp)
bingo_configure_target(bingo_test_support)
set_property(SOURCE support/fixtures.cpp PROPERTY COMPILE_DEFINITIONS BINGO_TEST_DATA="${CMAKE_CURRENT_SOURCE_DIR}/data")
target_link_libraries(bingo_test_support PUBLIC BingoDesk::core Qt6::Test Qt6::Widgets)
target_precompile_headers(bingo_test_support PRIVATE <QtTest/QTest> <QtCore/QTemporaryDir> <QtCore/QProcess>
    <QtWidgets/QComboBox> <QtWidgets/QLabel> <QtWidgets/QLineEdit> <QtWidgets/QMainWindow> <QtWidgets/QPushButton>
    <QtWidgets/QTableView> <filesystem> <span> <stop_token>)

add_library(bingo_workbooks STATIC support/workbooks.cpp)
bingo_configure_target(bingo_workbooks)
target_include_directories(bingo_workbooks SYSTEM PRIVATE ${ZIP_INCLUDE_DIR})
target_link_libraries(bingo_workbooks PRIVATE BingoDesk::core ${ZIP_LIBRARY} ${ZLIB_LIBRARY})

add_custom_target(bingo_test_moc)

set(support ${CMAKE_CURRENT_SOURCE_DIR}/support)
set(testEnvironment
    QT_QPA_PLATFORM=set:offscreen:configfile=${support}/screen.json
    DBUS_SESSION_BUS_ADDRESS=unset:
    CUPS_SERVER=set:${CMAKE_CURRENT_BINARY_DIR}/no-print-server
    RC_PARAMS=set:seed=1
    BINGO_CLI=set:$<TARGET_FILE:bingodesk-cli>
    LSAN_OPTIONS=set:suppressions=${support}/leaks.supp
    "TSAN_OPTIONS=set:suppressions=${support}/races.supp die_after_fork=0"
)

# bingo_add_test(folder/name [library...] [LAUNCHER command...]) builds folder/name_test.cpp.
function(bingo_add_test path)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" LAUNCHER)
    string(REPLACE "/" "_" name test_${path})
    add_executable(${name} ${path}_test.cpp)
    bingo_configure_target(${name})
    target_link_libraries(${name} PRIVATE bingo_test_support ${arg_UNPARSED_ARGUMENTS})
    target_precompile_headers(${name} REUSE_FROM bingo_test_support)
    # The precompiled header is a library's, and fits only code that is compiled like one.
    target_compile_options(${name} PRIVATE ${CMAKE_CXX_COMPILE_OPTIONS_PIC})
    if(Qt6_VERSION VERSION_GREATER_EQUAL 6.8 AND NOT MSVC)
        # Its QTRY macros narrow their own timeout.
        target_compile_options(${name} PRIVATE -Wno-conversion)
    endif()
    set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})

    set(moc ${CMAKE_CURRENT_BINARY_DIR}/moc/${path}_test.moc)
    cmake_path(GET moc PARENT_PATH mocFolder)
    file(MAKE_DIRECTORY ${mocFolder})
    qt_generate_moc(${path}_test.cpp ${moc})
    add_custom_target(${name}_moc DEPENDS ${moc})
    add_dependencies(${name} ${name}_moc)
    add_dependencies(bingo_test_moc ${name}_moc)
    target_include_directories(${name} PRIVATE ${mocFolder})

    add_test(NAME ${path} COMMAND ${arg_LAUNCHER} ${CMAKE_CROSSCOMPILING_EMULATOR} $<TARGET_FILE:${name}>)
    set_tests_properties(${path} PROPERTIES ENVIRONMENT_MODIFICATION "${testEnvironment}")
endfunction()

bingo_add_test(core/model rapidcheck)
bingo_add_test(core/play hwy::hwy)
bingo_add_test(core/edit)
bingo_add_test(core/record)
bingo_add_test(core/night)
bingo_add_test(core/books)
bingo_add_test(core/door)
bingo_add_test(core/advance_list)
bingo_add_test(core/ledger)
bingo_add_test(core/equivalence)
bingo_add_test(core/pull)
bingo_add_test(core/reports)
bingo_add_test(core/deal)
bingo_add_test(core/odds hwy::hwy)
bingo_add_test(core/formats hwy::hwy)
bingo_add_test(core/card_import)
bingo_add_test(core/kinds)
bingo_add_test(core/kind_import)
bingo_add_test(core/layouts)
bingo_add_test(core/office bingo_workbooks)
bingo_add_test(core/store rapidcheck)
bingo_add_test(core/store_damage SQLite::SQLite3)
bingo_add_test(core/store_files)
bingo_add_test(core/store_failure)
bingo_add_test(cli/commands)
if(NOT WIN32)
    include(ui/suites.cmake)
endif()

add_test(NAME layers COMMAND ${CMAKE_COMMAND} -Dsource=${PROJECT_SOURCE_DIR} -P ${CMAKE_CURRENT_SOURCE_DIR}/layers.cmake)
if(NOT BINGO_SANITIZERS AND NOT CMAKE_CROSSCOMPILING)
    add_test(NAME package/installed_core COMMAND ${CMAKE_COMMAND} -Dbuild=${PROJECT_BINARY_DIR} -Dsource=${PROJECT_SOURCE_DIR}
        -Dscratch=${CMAKE_CURRENT_BINARY_DIR}/package -P ${CMAKE_CURRENT_SOURCE_DIR}/package/installed_core.cmake)
endif()
if(BINGO_BUILD_BENCHMARKS)
    add_subdirectory(bench)
endif()
