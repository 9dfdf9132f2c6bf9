#pragma once

#include "ui/widgets/page.h"

class QComboBox;

namespace bingo::ui {

class Caller;
class CardActions;
class CardGrid;
class Document;
class Legend;
class PlayedCardsModel;
class RowList;
class Spotlight;

/// The cards with their marks, the result, the calls and the standings.
class PlayPage : public Page {
    Q_OBJECT

public:
    /// `nightPanel` goes between the calls and the standings.
    PlayPage(Document& document, Caller& caller, CardActions& cardActions, QWidget* nightPanel,
             QWidget* parent = nullptr);

    [[nodiscard]] QWidget* sidePanel() const override { return m_side; }
    [[nodiscard]] QWidget* firstFocus() const override { return m_calls; }
    [[nodiscard]] QWidget* tools() const override;
    void revealCard(Place place) override;
    void zoom(int steps) override;

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void buildSidePanel(QWidget* nightPanel);
    void connectCards(Caller& caller);
    void fitSpotlight();
    void showState();
    void showSelection();

    Document& m_document;
    CardActions& m_cardActions;
    PlayedCardsModel* m_cards;
    Spotlight* m_spotlight;
    CardGrid* m_grid;
    Legend* m_legend;
    QComboBox* m_order;
    QWidget* m_side;
    QWidget* m_calls;
    RowList* m_standings;
    bool m_wasDecided = false;
};

} // namespace bingo::ui
