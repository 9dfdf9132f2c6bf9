#pragma once

#include "ui/document/document.h"

#include <QWidget>

class QLabel;
class QVBoxLayout;

namespace bingo::ui {

class DoorActions;

/// What the night has raised so far, and the way to the treasurer's other jobs.
class TonightPanel : public QWidget {
    Q_OBJECT

public:
    TonightPanel(const Document& document, const DoorActions& actions, QWidget* parent = nullptr);

    void refresh();

private:
    struct Line {
        QWidget* row;
        QLabel* what;
        QLabel* amount;
    };

    Line addLine(const QString& name, const QString& what);

    const Document& m_document;
    QVBoxLayout* m_lines;
    Line m_books;
    Line m_other;
    Line m_prizes;
    Line m_raised;
    Line m_tin;
    QWidget* m_report;
    QWidget* m_addBooks;
    QWidget* m_printBooks;
};

} // namespace bingo::ui
