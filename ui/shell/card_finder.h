#pragma once

#include "core/model/lineup.h"

#include <QLineEdit>

namespace bingo::ui {

class Document;

/// Finds a card of the game on show as its label or holder is typed. Enter goes on to the next that fits.
class CardFinder : public QLineEdit {
    Q_OBJECT

public:
    explicit CardFinder(Document& document, QWidget* parent = nullptr);

    [[nodiscard]] QSize sizeHint() const override;

signals:
    void found(bingo::Place place);
    void missed(const QString& explanation);
    /// By Escape.
    void dismissed();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void search(std::optional<Place> after);

    Document& m_document;
    std::optional<Place> m_found;
    bool m_isEntered = false;
};

} // namespace bingo::ui
