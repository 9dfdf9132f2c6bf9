#pragma once

#include "ui/document/document.h"

#include <QLabel>

namespace bingo::ui {

/// Points out that the card which is being typed is equivalent to one in play, and that those just before it were.
class TwinNotice : public QLabel {
    Q_OBJECT

public:
    /// `edited` is the place of the card itself, if it has one.
    TwinNotice(const Document& document, std::optional<Place> edited, QWidget* parent = nullptr);

    /// Nothing while the card is not whole.
    void check(const std::optional<Hand>& hand);
    /// The card has become the deck's last.
    void noteAdded();

private:
    struct Twin {
        QString name;
        QString goal;
    };

    void showFindings();

    const Document& m_document;
    std::optional<Place> m_edited;
    std::optional<Hand> m_checked;
    std::optional<Twin> m_twin;
    QString m_lastAdded;
    QStringList m_earlier;
};

} // namespace bingo::ui
