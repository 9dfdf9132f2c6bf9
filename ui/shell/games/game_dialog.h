#pragma once

#include "core/edit/game_edits.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QLineEdit;

namespace bingo::ui {

class AwardFields;

class PatternGallery;

/// One entry of the programme: a game's name, prize and goal, and whether it continues the game before.
class GameDialog : public QDialog {
    Q_OBJECT

public:
    enum class Purpose : std::uint8_t { Add, Edit };

    /// `previous` names the game that this one could continue; empty if there is none.
    GameDialog(Purpose purpose, const edits::GameDetails& details, const Match& match, const QString& number,
               const QString& previous, QWidget* parent);

    /// Throws an Error for an award that cannot be read.
    [[nodiscard]] edits::GameDetails details() const;

private:
    QLineEdit* m_name;
    AwardFields* m_award;
    QCheckBox* m_continues;
    QComboBox* m_goal;
    PatternGallery* m_gallery;
};

} // namespace bingo::ui
