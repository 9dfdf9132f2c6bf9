#pragma once

#include "core/model/game.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QLineEdit;

namespace bingo::ui {

class PatternGallery;

/// One entry of the programme: a game's name, prize and goal, and whether it continues the game before.
class GameDialog : public QDialog {
    Q_OBJECT

public:
    enum class Purpose : std::uint8_t { Add, Edit };

    /// `previous` names the game that this one could continue; empty if there is none.
    GameDialog(Purpose purpose, const Game& game, const QString& number, const QString& previous, QWidget* parent);

    [[nodiscard]] GameDetails details() const;
    [[nodiscard]] Goal goal() const;

private:
    QLineEdit* m_name;
    QLineEdit* m_prize;
    QCheckBox* m_continues;
    QComboBox* m_goal;
    PatternGallery* m_gallery;
};

} // namespace bingo::ui
