#pragma once

#include "ui/toolkit/widgets/banner.h"

class QPushButton;

namespace bingo::ui {

class Document;
class PatternPreview;

/// Who leads or has won the game on show, and why.
class ResultBar : public Banner {
    Q_OBJECT

public:
    explicit ResultBar(Document& document, QWidget* parent = nullptr);

private:
    void showState();
    void goOn();

    Document& m_document;
    PatternPreview* m_pattern;
    QPushButton* m_nextGame;
};

} // namespace bingo::ui
