#pragma once

#include "core/model/notes.h"
#include "core/model/pattern.h"

#include <QDialog>

class QButtonGroup;
class QCheckBox;
class QComboBox;
class QSpinBox;

namespace bingo::ui {

/// Asks which job to start.
class NewMatchDialog : public QDialog {
    Q_OBJECT

public:
    enum class Cards : std::uint8_t { New, FromFile, None };

    NewMatchDialog(Job job, QWidget* parent);

    [[nodiscard]] Job job() const;
    /// Of that job, in place of something new.
    [[nodiscard]] bool wantsExample() const { return m_wantsExample; }

    /// These concern a night.
    [[nodiscard]] Cards cards() const;
    [[nodiscard]] std::size_t cardCount() const;
    [[nodiscard]] bool wantsProgramme() const;

private:
    QButtonGroup* m_job;
    QComboBox* m_cards;
    QSpinBox* m_count;
    QCheckBox* m_programme;
    bool m_wantsExample = false;
};

} // namespace bingo::ui
