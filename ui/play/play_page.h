#pragma once

#include "ui/widgets/page.h"

class QComboBox;
class QPushButton;

namespace bingo::ui {

class Banner;
class Caller;
class CardActions;
class CardGrid;
class Document;
class Legend;
class PatternPreview;
class PlayedCardsModel;
class RowList;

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

private:
    void buildSidePanel(QWidget* nightPanel);
    void connectGrid(Caller& caller);
    void showState();
    void showSelection();

    Document& m_document;
    CardActions& m_cardActions;
    PlayedCardsModel* m_cards;
    Banner* m_banner;
    QPushButton* m_nextGame;
    PatternPreview* m_pattern;
    CardGrid* m_grid;
    Legend* m_legend;
    QComboBox* m_order;
    QWidget* m_side;
    QWidget* m_calls;
    RowList* m_standings;
};

} // namespace bingo::ui
