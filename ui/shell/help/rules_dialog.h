#pragma once

#include <QDialog>

namespace bingo::ui {

/// Explains the games and equivalence. Its pictures are real cards, scored and painted as in a game.
class RulesDialog : public QDialog {
    Q_OBJECT

public:
    explicit RulesDialog(QWidget* parent);
};

} // namespace bingo::ui
