#pragma once

#include "ui/parts/players/rule_box.h"
#include "ui/parts/players/scope_picker.h"

#include <QDialog>

class QLabel;
class QListWidget;
class QPlainTextEdit;
class QPushButton;

namespace bingo::ui {

/// Takes a pasted list of names, and shows how it was understood.
class ClassListDialog : public QDialog {
    Q_OBJECT

public:
    ClassListDialog(Document& document, const QString& text, QWidget* parent);

    [[nodiscard]] const std::vector<Label>& names() const { return m_names; }
    [[nodiscard]] ScoringRule rule() const { return m_rule->rule(); }
    [[nodiscard]] Scope scope() const { return m_scope->scope(); }

private:
    void read();

    std::shared_ptr<const Lineup> m_playing;
    std::vector<Label> m_names;
    QPlainTextEdit* m_text;
    QListWidget* m_preview;
    RuleBox* m_rule;
    ScopePicker* m_scope;
    QLabel* m_summary;
    QString m_outcome;
    QPushButton* m_confirm;
};

} // namespace bingo::ui
