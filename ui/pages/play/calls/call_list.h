#pragma once

#include "core/model/ball.h"

#include <QListView>

namespace bingo::ui {

class Document;

/// All the calls of the game on show, in order. Choosing one shows the game as it stood then.
class CallList : public QListView {
    Q_OBJECT

public:
    explicit CallList(Document& document, QWidget* parent = nullptr);

signals:
    void ballPointed(std::optional<bingo::Ball> ball);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void fitHeight();
    void showState();

    Document& m_document;
};

} // namespace bingo::ui
