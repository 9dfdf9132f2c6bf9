#pragma once

#include "core/desk/prompt.h"

#include <QWidget>

class QHBoxLayout;
class QLabel;
class QPushButton;

namespace bingo::ui {

class CallEntry;
class Caller;
class Document;

/// The one entry, for calls and claims, with the buttons beside it and the line that answers it.
class CallBar : public QWidget {
    Q_OBJECT

public:
    CallBar(Document& document, Caller& caller, QWidget* parent = nullptr);

    /// It shows the action's key after `label`, or after `checkedLabel` while the action is checked.
    QPushButton* addButton(QAction* action, const QString& label, const QString& checkedLabel = {});

    /// A small one, at the end of the line below.
    QPushButton* addLink(QAction* action, const QString& label);

    /// Empties the entry, and returns what stood in it.
    QString takeText();

signals:
    /// What stands in the entry, for the flashboard to repeat when it covers it.
    void typed(const QString& text);
    /// Enter or Esc, with nothing typed.
    void keyPressed(bingo::desk::Key key);
    /// The user wants the replay to run, or to pause.
    void replayToggled();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    struct Button {
        QPushButton* button;
        QAction* action;
        QString label;
        QString checkedLabel;
    };

    /// Where the bar is narrow, buttons have their keys on a second line.
    void labelButtons();
    void submit();
    void showState();
    [[nodiscard]] QString hint() const;
    void showMessage(const QString& text, bool isProblem);

    Document& m_document;
    Caller& m_caller;
    CallEntry* m_entry;
    QLabel* m_message;
    QWidget* m_offer;
    QHBoxLayout* m_row;
    QHBoxLayout* m_foot;
    std::vector<Button> m_buttons;
    desk::Prompt::Entry m_takes = desk::Prompt::Entry::Calls;
};

} // namespace bingo::ui
