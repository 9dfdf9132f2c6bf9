#pragma once

#include "core/import/layout/imported_cards.h"

#include <QWidget>

class QCheckBox;
class QComboBox;

namespace bingo::ui {

/// What cannot be shown by pointing: it says what was found, and lets the user say otherwise.
class ImportOptions : public QWidget {
    Q_OBJECT

public:
    explicit ImportOptions(QWidget* parent = nullptr);

    void showReading(const importing::Instructions& told, const importing::ImportedCards& imported);
    /// Gives `told` what has been chosen here.
    void applyTo(importing::Instructions& told) const;

signals:
    void changed();
    void wordListWanted();
    void commandWanted();

private:
    QComboBox* m_separator;
    QComboBox* m_orientation;
    QComboBox* m_highestBall;
    QCheckBox* m_freeCentre;
};

} // namespace bingo::ui
