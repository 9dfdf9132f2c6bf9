#pragma once

#include "core/import/card_import.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QSpinBox;

namespace bingo::ui {

/// Says what the reader has guessed, and lets each guess be overridden.
class ImportOptions : public QWidget {
    Q_OBJECT

public:
    explicit ImportOptions(QWidget* parent = nullptr);

    [[nodiscard]] importing::Overrides overrides() const;
    /// Takes over what a choice between two readings sets.
    void choose(const importing::Overrides& chosen);
    void showGuesses(const importing::ImportedCards& imported);

signals:
    void changed();
    void wordListWanted();

private:
    QComboBox* m_grid;
    QComboBox* m_shape;
    QComboBox* m_separator;
    QComboBox* m_orientation;
    QComboBox* m_label;
    QComboBox* m_cells;
    QComboBox* m_highestBall;
    QSpinBox* m_firstColumn;
    QSpinBox* m_labelColumn;
    QCheckBox* m_freeCentre;
};

} // namespace bingo::ui
