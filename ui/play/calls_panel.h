#pragma once

#include <QWidget>

class QLabel;
class QSlider;

namespace bingo::ui {

class CallEntry;
class Caller;
class Document;
class NumberBoard;

/// The entry, the number board and the replay slider.
class CallsPanel : public QWidget {
    Q_OBJECT

public:
    CallsPanel(Document& document, Caller& caller, QWidget* parent = nullptr);

private:
    void submit();
    void showState();
    void showMessage(const QString& text, bool isProblem);

    Document& m_document;
    Caller& m_caller;
    CallEntry* m_entry;
    QLabel* m_message;
    NumberBoard* m_board;
    QLabel* m_recent;
    QSlider* m_replay;
    QLabel* m_replayPosition;
};

} // namespace bingo::ui
