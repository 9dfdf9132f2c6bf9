#pragma once

#include "core/play/game_state.h"

#include <QDialog>

class QComboBox;
class QLabel;
class QLineEdit;
class QPushButton;

namespace bingo::ui {

/// Picks any call of a game, to take it back or to put the right ball in its place.
class CorrectionDialog : public QDialog {
    Q_OBJECT

public:
    /// The game must have a call.
    CorrectionDialog(std::shared_ptr<const GameState> state, QWidget* parent);

    [[nodiscard]] Ball miscalled() const;
    [[nodiscard]] std::optional<Ball> replacement() const { return m_replacement; }

private:
    void check();

    std::shared_ptr<const GameState> m_state;
    QComboBox* m_call;
    QLineEdit* m_entry;
    QLabel* m_problem;
    QPushButton* m_confirm;
    std::optional<Ball> m_replacement;
};

} // namespace bingo::ui
