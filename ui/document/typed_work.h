#pragma once

#include <QObject>

class QDialog;

namespace bingo::ui {

class Prompts;

/// From now on, typing in any of the dialog's fields counts as work that Esc or Close would throw away.
void protectTypedWork(QDialog* dialog);

/// For work that is not typed into a field, and for work that has been put to use.
void setHoldsWork(QDialog* dialog, bool holds);

/// Asks before Esc or Close shuts a dialog of `window` that holds work. Its Cancel button needs no question.
class TypedWorkGuard : public QObject {
    Q_OBJECT

public:
    TypedWorkGuard(Prompts& prompts, QWidget* window);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    Prompts& m_prompts;
};

} // namespace bingo::ui
