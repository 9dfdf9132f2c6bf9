#pragma once

#include "core/odds/game_odds.h"
#include "ui/document/latest_job.h"
#include "ui/pages/page.h"

class QComboBox;
class QLabel;
class QSpinBox;

namespace bingo::ui {

class Banner;
class CardGrid;
class ChancesModel;
class Document;
class OddsChart;
class RowList;

/// How long the game on show will take, how often it will be shared, and who is likely to win it.
class OddsPage : public Page {
    Q_OBJECT

public:
    explicit OddsPage(Document& document, QWidget* parent = nullptr);

    [[nodiscard]] QWidget* sidePanel() const override { return m_side; }
    [[nodiscard]] QWidget* firstFocus() const override;
    [[nodiscard]] QWidget* tools() const override;
    void revealCard(Place place) override;
    void zoom(int steps) override;

protected:
    void showEvent(QShowEvent* event) override;

private:
    void buildSidePanel();
    void start();
    void showOdds(const std::shared_ptr<const GameOdds>& odds, const Calls& calls);
    void showSimulated(const GameOdds& odds, const SimulatedOdds& simulated);
    /// A paragraph; empty if the prize has no bonus.
    [[nodiscard]] QString bonusOdds(const SimulatedOdds& simulated) const;
    void showScored(const GameOdds& odds);
    void showExact(const GameOdds& odds, const ExactOdds& exact);

    Document& m_document;
    ChancesModel* m_chances;
    Banner* m_banner;
    CardGrid* m_players;
    QComboBox* m_from;
    QWidget* m_scoredOptions;
    QSpinBox* m_scoredCalls;
    /// Nothing until the user has changed the suggestion.
    std::optional<int> m_chosenCalls;
    QLabel* m_lengthHeading;
    OddsChart* m_lengthChart;
    QLabel* m_exactHeading;
    OddsChart* m_exactChart;
    QLabel* m_figures;
    RowList* m_chanceList;
    QWidget* m_side;
    LatestJob m_job;
};

} // namespace bingo::ui
