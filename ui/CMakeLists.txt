find_package(Cups REQUIRED)

add_library(bingo_ui STATIC
    cards/card_actions.cpp
    cards/card_editor.cpp
    cards/card_grid.cpp
    cards/card_painter.cpp
    cards/card_picture.cpp
    cards/card_view.cpp
    cards/class_list_dialog.cpp
    cards/game_pictures.cpp
    cards/legend.cpp
    cards/player_dialog.cpp
    cards/reflow_model.cpp
    cards/rule_box.cpp
    cards/scope_picker.cpp
    cards/seed_field.cpp
    deal/deck_actions.cpp
    deal/generate_dialog.cpp
    deal/pattern_checklist.cpp
    deal/repair_dialogs.cpp
    document/context.cpp
    document/dialog_waiter.cpp
    document/document.cpp
    document/guard.cpp
    document/job_progress.cpp
    document/latest_job.cpp
    document/prompts.cpp
    document/typed_work.cpp
    document/waiter.cpp
    document/words.cpp
    equivalence/comparison_dialog.cpp
    equivalence/equivalence_page.cpp
    equivalence/finding_words.cpp
    equivalence/findings_grid.cpp
    equivalence/findings_model.cpp
    equivalence/programme_check.cpp
    equivalence/pull_panel.cpp
    files/backup_dialog.cpp
    files/drafts.cpp
    files/export_actions.cpp
    files/file_actions.cpp
    files/job_offer.cpp
    files/log_dialog.cpp
    files/match_keeper.cpp
    files/new_match_dialog.cpp
    files/opener.cpp
    files/recovery.cpp
    files/report_dialog.cpp
    files/safety_copy.cpp
    games/game_actions.cpp
    games/game_dialog.cpp
    games/games_model.cpp
    games/games_panel.cpp
    games/reopen_offer.cpp
    help/help_actions.cpp
    help/rules_dialog.cpp
    import/import_dialog.cpp
    night/cards_in_play_dialog.cpp
    night/claim_dialog.cpp
    night/flashboard.cpp
    night/flashboard_control.cpp
    night/night_actions.cpp
    night/night_panel.cpp
    night/screen_waker.cpp
    night/speaker.cpp
    odds/chances_model.cpp
    odds/odds_chart.cpp
    odds/odds_page.cpp
    patterns/own_patterns.cpp
    patterns/pattern_editor_dialog.cpp
    patterns/pattern_gallery.cpp
    patterns/pattern_preview.cpp
    patterns/shape_painter.cpp
    patterns/ways_editor.cpp
    play/board_geometry.cpp
    play/call_entry.cpp
    play/caller.cpp
    play/calls_panel.cpp
    play/correction_dialog.cpp
    play/game_headline.cpp
    play/large_card.cpp
    play/number_board.cpp
    play/play_models.cpp
    play/play_page.cpp
    play/shape_strip.cpp
    play/spotlight.cpp
    print/print_dialog.cpp
    print/printout.cpp
    print/report_pages.cpp
    print/report_source.cpp
    print/spooler.cpp
    programme/night_dialog.cpp
    programme/programme_model.cpp
    programme/programme_table.cpp
    results/report_table.cpp
    results/results_page.cpp
    style/colors.cpp
    style/desktop_scheme.cpp
    style/drawing.cpp
    style/line_icon.cpp
    style/paint_cache.cpp
    style/theme.cpp
    widgets/banner.cpp
    widgets/bare_table.cpp
    widgets/cell_grid.cpp
    widgets/controls.cpp
    widgets/elided_label.cpp
    widgets/lazy_list_model.cpp
    widgets/notice_bar.cpp
    widgets/row_list.cpp
    widgets/text_table.cpp
    window/card_finder.cpp
    window/held_keys.cpp
    window/history_actions.cpp
    window/main_window.cpp
    window/status_display.cpp
    window/tool_bar.cpp
    window/view_actions.cpp
    window/welcome_page.cpp
    window/workspace.cpp
)
bingo_configure_target(bingo_ui)
set_target_properties(bingo_ui PROPERTIES AUTOMOC ON)
target_sources(bingo_ui PRIVATE widgets/page.h)
target_link_libraries(bingo_ui PUBLIC BingoDesk::core Qt6::Widgets PRIVATE Cups::Cups Qt6::Concurrent Qt6::DBus Qt6::PrintSupport Qt6::Svg Qt6::SvgWidgets)
if(TARGET Qt6::TextToSpeech)
    target_link_libraries(bingo_ui PRIVATE Qt6::TextToSpeech)
    set_property(SOURCE night/speaker.cpp APPEND PROPERTY COMPILE_DEFINITIONS BINGO_HAS_SPEECH)
endif()
target_precompile_headers(bingo_ui PRIVATE <QtWidgets/QBoxLayout> <QtWidgets/QDialog> <QtWidgets/QDialogButtonBox>
    <QtWidgets/QLabel> <QtWidgets/QLineEdit> <QtWidgets/QComboBox> <QtWidgets/QPushButton> <QtWidgets/QToolButton>
    <QtWidgets/QTableView> <QtWidgets/QMenu> <QtGui/QPainter> <QtGui/QKeyEvent> <QtGui/QUndoStack> <QtCore/QTimer>
    <QtCore/QSettings> <filesystem> <span> <stop_token>)

qt_add_resources(bingo_ui resources PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES
    ../resources/style.qss
    ../resources/icons/add-player.svg
    ../resources/icons/bingodesk.svg
    ../resources/icons/cards.svg
    ../resources/icons/down.svg
    ../resources/icons/finish.svg
    ../resources/icons/flashboard.svg
    ../resources/icons/new-game.svg
    ../resources/icons/open.svg
    ../resources/icons/print.svg
    ../resources/icons/redo.svg
    ../resources/icons/save.svg
    ../resources/icons/tick.svg
    ../resources/icons/undo.svg
    ../resources/icons/up.svg
    ../resources/examples/script.txt
)
