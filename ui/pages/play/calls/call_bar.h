#pragma once

#include <QWidget>

class QHBoxLayout;
class QLabel;
class QPushButton;

namespace bingo::ui {

class CallEntry;
class Caller;
class Document;

/// The call entry, the buttons beside it, and the line that answers it.
class CallBar : public QWidget {
    Q_OBJECT

public:
    CallBar(Document& document, Caller& caller, QWidget* parent = nullptr);

    /// It shows the action's key after `label`, or after `checkedLabel` while the action is checked.
    QPushButton* addButton(QAction* action, const QString& label, const QString& checkedLabel = {});

signals:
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
    void showMessage(const QString& text, bool isProblem);

    Document& m_document;
    Caller& m_caller;
    CallEntry* m_entry;
    QLabel* m_message;
    QHBoxLayout* m_row;
    std::vector<Button> m_buttons;
    bool m_holdsRefusedText = false;
};

} // namespace bingo::ui
