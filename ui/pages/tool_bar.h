#pragma once

#include "core/model/match.h"

#include <QToolBar>

#include <vector>

class QToolButton;

namespace bingo::ui {

class Document;

/// The commands that the open match's job needs most. In a narrow window the first ones keep only their icons.
class ToolBar : public QToolBar {
    Q_OBJECT

public:
    explicit ToolBar(Document& document, QWidget* parent = nullptr);

    struct Tool {
        QAction* action;
        QString icon;
        /// Empty if every job has it.
        std::vector<Job> jobs = {};
    };
    void addTools(const std::vector<Tool>& tools);
    void addAtTheEnd(QWidget* widget);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void showJob();
    void fitWords();

    struct Entry {
        Tool tool;
        QToolButton* button;
        /// Hiding the command itself would take it out of the menus too.
        QAction* place;
    };

    Document& m_document;
    std::vector<Entry> m_entries;
    QWidget* m_last = nullptr;
};

} // namespace bingo::ui
