find_package(fmt 9 REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)
find_package(ICU REQUIRED COMPONENTS i18n uc data)
find_package(SQLite3 REQUIRED)
find_package(Threads REQUIRED)
find_package(SQLiteCpp REQUIRED)
find_package(hwy 1.0 REQUIRED)
foreach(library csv expat sodium xlsxwriter xxhash zip)
    string(TOUPPER ${library} name)
    find_library(${name}_LIBRARY ${library} REQUIRED)
    find_path(${name}_INCLUDE_DIR ${library}.h REQUIRED)
    list(APPEND libraryHeaders ${${name}_INCLUDE_DIR})
endforeach()

# The pattern library is compiled in, so that neither program looks for it on disk.
set(patterns ${PROJECT_SOURCE_DIR}/resources/patterns.txt)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${patterns})
file(READ ${patterns} patternText)
file(CONFIGURE OUTPUT patterns.inc CONTENT "R\"patterns(@patternText@)patterns\"\n" @ONLY)

add_library(bingo_core STATIC
    again/run_again.cpp
    audit/comparison.cpp
    audit/deck_check.cpp
    audit/equivalence.cpp
    audit/inspection.cpp
    audit/pull_list.cpp
    audit/shared_ways.cpp
    audit/tangle.cpp
    audit/tangle_matching.cpp
    audit/tangle_search.cpp
    audit/ticks.cpp
    audit/winning_sets.cpp
    deal/books.cpp
    deal/card_kind.cpp
    deal/dealer.cpp
    deal/examples.cpp
    deal/fair_deck.cpp
    deal/match_repair.cpp
    deal/random_cards.cpp
    deal/spread.cpp
    deal/tickets.cpp
    desk/calling.cpp
    desk/check_prompt.cpp
    desk/checking.cpp
    desk/claimants.cpp
    desk/course.cpp
    desk/desk.cpp
    desk/judgement.cpp
    desk/payout_words.cpp
    desk/prompt.cpp
    desk/room_events.cpp
    desk/room_page.cpp
    desk/room_words.cpp
    desk/settlement.cpp
    desk/shouts.cpp
    desk/stamp.cpp
    desk/turn.cpp
    desk/typed_calls.cpp
    desk/upkeep.cpp
    door/advance_list.cpp
    door/balance.cpp
    door/sales.cpp
    door/stock.cpp
    edit/book_edits.cpp
    edit/call_edits.cpp
    edit/card_edits.cpp
    edit/check_edits.cpp
    edit/claim_edits.cpp
    edit/consequence.cpp
    edit/game_edits.cpp
    edit/life_edits.cpp
    edit/new_matches.cpp
    edit/objections.cpp
    edit/scope.cpp
    host/host.cpp
    host/host_lines.cpp
    host/phone_lines.cpp
    import/batches.cpp
    import/labels/column_names.cpp
    import/labels/label_around.cpp
    import/labels/label_column.cpp
    import/labels/label_rule.cpp
    import/labels/label_text.cpp
    import/layout/band_cards.cpp
    import/layout/bands.cpp
    import/layout/caption.cpp
    import/layout/collector.cpp
    import/layout/doubt.cpp
    import/layout/headings.cpp
    import/layout/imported_cards.cpp
    import/layout/leftovers.cpp
    import/layout/option_text.cpp
    import/layout/reader.cpp
    import/layout/set_checks.cpp
    import/lists/call_list.cpp
    import/lists/list_layout.cpp
    import/lists/word_list.cpp
    import/proposals/block_proposals.cpp
    import/proposals/drawn_proposals.cpp
    import/proposals/evidence.cpp
    import/proposals/proposal.cpp
    import/proposals/refusals.cpp
    import/proposals/row_proposals.cpp
    import/proposals/search.cpp
    import/source_reader.cpp
    import/sources/card_likeness.cpp
    import/sources/csv_row.cpp
    import/sources/field.cpp
    import/sources/json_path.cpp
    import/sources/json_table.cpp
    import/sources/json_tree.cpp
    import/sources/page_frame.cpp
    import/sources/page_lines.cpp
    import/sources/page_table.cpp
    import/sources/pointed_pages.cpp
    import/sources/rows.cpp
    import/sources/separators.cpp
    import/sources/source.cpp
    import/sources/table.cpp
    io/book_ranges.cpp
    io/cage_calls.cpp
    io/call_lists.cpp
    io/calls_format.cpp
    io/card_table.cpp
    io/csv_writing.cpp
    io/diagnostics.cpp
    io/file_signatures.cpp
    io/files.cpp
    io/input.cpp
    io/json_text.cpp
    io/label_ranges.cpp
    io/name_list.cpp
    io/pattern_library.cpp
    io/pattern_text.cpp
    io/plain_cards.cpp
    io/plain_spaces.cpp
    io/script_format.cpp
    io/stack_format.cpp
    io/text_decoding.cpp
    io/typed_card.cpp
    model/accounts.cpp
    model/award.cpp
    model/ball.cpp
    model/books.cpp
    model/card.cpp
    model/card_format.cpp
    model/change.cpp
    model/colour.cpp
    model/deck.cpp
    model/game.cpp
    model/game_number.cpp
    model/holders.cpp
    model/index_set.cpp
    model/keywords.cpp
    model/label.cpp
    model/life.cpp
    model/limits.cpp
    model/lineup.cpp
    model/match.cpp
    model/money.cpp
    model/pattern.cpp
    model/pattern_design.cpp
    model/picture.cpp
    model/scoring_rule.cpp
    model/seeded_card.cpp
    model/word_game.cpp
    night/house_options.cpp
    night/live.cpp
    night/playing_order.cpp
    night/prizes.cpp
    night/programme.cpp
    night/words.cpp
    odds/estimates.cpp
    odds/exact_odds.cpp
    odds/game_odds.cpp
    odds/race_kernel.cpp
    odds/scored_simulation.cpp
    odds/simulation.cpp
    office/archive.cpp
    office/number_format.cpp
    office/ods.cpp
    office/pdf.cpp
    office/sheet.cpp
    office/sheet_writer.cpp
    office/workbook_writer.cpp
    office/workbooks.cpp
    office/xlsx.cpp
    office/xml_reader.cpp
    phones/codes.cpp
    phones/reception.cpp
    phones/seat_view.cpp
    phones/seats.cpp
    phones/spare_cards.cpp
    platform/failure.cpp
    platform/files.cpp
    platform/message.cpp
    platform/reading.cpp
    platform/scratch_folder.cpp
    play/breakdown.cpp
    play/call_sheet.cpp
    play/claims.cpp
    play/draw.cpp
    play/game_state.cpp
    play/judging.cpp
    play/shapes.cpp
    play/totals.cpp
    random/random.cpp
    report/history.cpp
    report/inspection_report.cpp
    report/log_report.cpp
    report/money_report.cpp
    report/night_report.cpp
    report/odds_report.cpp
    report/pull_report.cpp
    report/report.cpp
    report/results.cpp
    report/results_report.cpp
    report/workbooks.cpp
    source/counterparts.cpp
    source/file_bytes.cpp
    source/output_check.cpp
    source/source_text.cpp
    source/text_edits.cpp
    store/account_rows.cpp
    store/backups.cpp
    store/database.cpp
    store/deck_reader.cpp
    store/design_rows.cpp
    store/desk_rows.cpp
    store/file_editor.cpp
    store/file_header.cpp
    store/file_lock.cpp
    store/format_rows.cpp
    store/game_reader.cpp
    store/game_rows.cpp
    store/kept_copy.cpp
    store/match_file.cpp
    store/match_reader.cpp
    store/match_writer.cpp
    store/old_match_reader.cpp
    store/old_notes.cpp
    store/old_prizes.cpp
    store/phone_rows.cpp
    store/row_reader.cpp
    store/row_writer.cpp
    store/rows.cpp
    store/salvage.cpp
    store/session.cpp
    store/source_rows.cpp
    store/store_error.cpp
    store/stored_match.cpp
    store/whole_file.cpp
    store/word_rows.cpp
    text/encodings.cpp
    text/unicode.cpp
    words/list_items.cpp
    words/paper.cpp
    words/rounds.cpp
    words/seating.cpp
    words/word_cards.cpp
    words/word_edits.cpp
)
include(platform/platform.cmake)
add_library(BingoDesk::core ALIAS bingo_core)
bingo_configure_target(bingo_core)
bingo_compile_by_folder(bingo_core)

target_compile_features(bingo_core PUBLIC cxx_std_20)
target_include_directories(bingo_core PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}> PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
target_include_directories(bingo_core SYSTEM PRIVATE ${libraryHeaders})
target_link_libraries(bingo_core PRIVATE fmt::fmt $<BUILD_INTERFACE:nlohmann_json::nlohmann_json> ICU::i18n ICU::uc ICU::data SQLiteCpp SQLite::SQLite3
                                         ${CSV_LIBRARY} ${EXPAT_LIBRARY} ${SODIUM_LIBRARY} ${XLSXWRITER_LIBRARY} ${XXHASH_LIBRARY} ${ZIP_LIBRARY}
                                         hwy::hwy Threads::Threads)
if(WIN32)
    target_compile_definitions(bingo_core PUBLIC $<BUILD_INTERFACE:SODIUM_STATIC>)
endif()
# Every card passes through these short loops many times. Unrolled and vectorised, they stay plain to read.
# GCC 14 refuses a precompiled header that was made with other settings.
set_source_files_properties(model/card.cpp import/layout/collector.cpp import/sources/rows.cpp io/stack_format.cpp
                            office/xlsx.cpp PROPERTIES
                            COMPILE_OPTIONS "$<$<AND:$<CONFIG:Release>,$<CXX_COMPILER_ID:GNU,Clang>>:-O3;-funroll-loops>" SKIP_PRECOMPILE_HEADERS ON)
# Each of these includes itself, once for each instruction set.
set_property(SOURCE io/plain_cards.cpp odds/race_kernel.cpp play/judging.cpp PROPERTY SKIP_UNITY_BUILD_INCLUSION ON)
target_precompile_headers(bingo_core PRIVATE <algorithm> <chrono> <filesystem> <functional> <map> <memory> <numeric>
                                             <ranges> <set> <stop_token> <variant> <fmt/format.h>)

if(BINGO_BUILD_PROGRAMS)
    include(web/web.cmake)
endif()

include(CMakePackageConfigHelpers)
set(packageFolder ${CMAKE_INSTALL_LIBDIR}/cmake/BingoDesk)
set_target_properties(bingo_core PROPERTIES EXPORT_NAME core)
write_basic_package_version_file(BingoDeskConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(TARGETS bingo_core EXPORT BingoDeskTargets ARCHIVE COMPONENT library INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/bingodesk)
install(EXPORT BingoDeskTargets NAMESPACE BingoDesk:: DESTINATION ${packageFolder} COMPONENT library)
install(FILES BingoDeskConfig.cmake ${CMAKE_CURRENT_BINARY_DIR}/BingoDeskConfigVersion.cmake DESTINATION ${packageFolder} COMPONENT library)

# The two that the manual's example includes, and what those include.
set(installedHeaders
    io/script_format.h play/game_state.h io/diagnostics.h model/accounts.h model/ball.h model/books.h model/card.h
    model/card_format.h model/cell_set.h model/deck.h model/design.h model/phones.h model/picture.h model/word_game.h
    model/game.h model/grid.h model/holders.h model/index_set.h
    model/label.h model/lineup.h model/match.h model/money.h model/award.h model/check.h model/desk_state.h model/number_set.h model/pattern.h
    model/scoring_rule.h model/source.h model/task.h platform/compiler.h platform/error.h platform/message.h play/call_sheet.h
)
foreach(header IN LISTS installedHeaders)
    cmake_path(GET header PARENT_PATH folder)
    install(FILES ${header} DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/bingodesk/core/${folder} COMPONENT library)
endforeach()
