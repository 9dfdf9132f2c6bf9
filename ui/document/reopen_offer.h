#pragma once

#include <QWidget>

class QLabel;

namespace bingo::ui {

class Document;

/// Says that the game on show is finished, beside a button that reopens it. Hidden for any other game.
class ReopenOffer : public QWidget {
    Q_OBJECT

public:
    /// Its label is called `name`Text, and its button `name`Button.
    ReopenOffer(const QString& name, Document& document, QWidget* parent = nullptr);

private:
    void showState();

    Document& m_document;
    QLabel* m_text;
};

void finishGameOnShow(Document& document);
void reopenGameOnShow(Document& document);

} // namespace bingo::ui
