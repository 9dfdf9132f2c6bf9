#pragma once

#include "core/model/pattern_design.h"

#include <QDialog>

#include <optional>

class QCheckBox;
class QLabel;
class QLineEdit;
class QPushButton;
class QSpinBox;

namespace bingo::ui {

class PatternPreview;
class WaysEditor;

/// Draws a pattern, and saves it to the user's library if it is given a name.
class PatternEditorDialog : public QDialog {
    Q_OBJECT

public:
    PatternEditorDialog(const PatternDesign& start, const QString& title, QWidget* parent);

    /// Nothing while the drawing is no pattern.
    [[nodiscard]] const std::optional<Pattern>& pattern() const { return m_pattern; }

    /// Starts from the pattern, as it was drawn if it is one of the user's own. Nothing if the user cancels.
    [[nodiscard]] static std::optional<Pattern> edit(const Pattern& pattern, QWidget* parent);

    void accept() override;

private:
    [[nodiscard]] PatternDesign design() const;
    void refresh();

    Grid m_grid;
    WaysEditor* m_ways;
    QCheckBox* m_turning;
    QCheckBox* m_mirroring;
    QCheckBox* m_sliding;
    QSpinBox* m_together;
    QLineEdit* m_title;
    PatternPreview* m_preview;
    QLabel* m_status;
    QPushButton* m_confirm;
    std::optional<Pattern> m_pattern;
};

} // namespace bingo::ui
