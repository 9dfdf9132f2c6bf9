#pragma once

#include "core/model/pattern.h"

#include <QDialog>

class QButtonGroup;
class QCheckBox;
class QComboBox;
class QSpinBox;

namespace bingo::ui {

/// Asks what kind of match to start.
class NewMatchDialog : public QDialog {
    Q_OBJECT

public:
    enum class Kind : std::uint8_t { Scored, Night, PatternCheck };
    enum class Cards : std::uint8_t { New, FromFile, None };

    explicit NewMatchDialog(QWidget* parent);

    [[nodiscard]] Kind kind() const;

    /// These concern a night.
    [[nodiscard]] Cards cards() const;
    [[nodiscard]] std::size_t cardCount() const;
    [[nodiscard]] bool wantsProgramme() const;

private:
    QButtonGroup* m_kind;
    QComboBox* m_cards;
    QSpinBox* m_count;
    QCheckBox* m_programme;
};

} // namespace bingo::ui
