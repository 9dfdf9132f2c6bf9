#pragma once

#include "ui/document/document.h"

#include <QWidget>

namespace bingo::ui {

class NumberedText;

/// The classic report of a script or stack, kept up to date. Clicking a line shows its game.
class ReportPane : public QWidget {
    Q_OBJECT

public:
    explicit ReportPane(Document& document, QWidget* parent = nullptr);

    /// The match must have a source.
    void refresh();

private:
    void showReport(const std::string& report);
    void markGame();

    Document& m_document;
    NumberedText* m_text;
    std::vector<PrizeIndex> m_gameOfLine;
    bool m_isUpdating = false;
    LatestJob m_job;
};

} // namespace bingo::ui
