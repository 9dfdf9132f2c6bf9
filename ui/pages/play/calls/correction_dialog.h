#pragma once

#include "core/play/game_state.h"

#include <QDialog>

class QLabel;
class QLineEdit;

namespace bingo::ui {

/// Names any call of a game, to take it back or to put the right ball in its place.
class CorrectionDialog : public QDialog {
    Q_OBJECT

public:
    /// The game must have a call. With no `miscalled`, the last one is offered, to be typed over.
    CorrectionDialog(std::shared_ptr<const GameState> state, std::optional<Ball> miscalled, QWidget* parent);

    [[nodiscard]] Ball miscalled() const { return m_miscalled; }
    /// As it was typed, which may be by a clue. Empty to take the call back.
    [[nodiscard]] QString replacement() const;

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    /// Each returns what is wrong with its field; empty if nothing is.
    QString readMiscalled();
    QString readReplacement();
    void check();

    std::shared_ptr<const GameState> m_state;
    Ball m_miscalled;

    QLineEdit* m_wrong;
    QLineEdit* m_right;
    QLabel* m_outcome;
    QPushButton* m_confirm;
};

} // namespace bingo::ui
