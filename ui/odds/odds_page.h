#pragma once

#include "core/odds/game_odds.h"
#include "ui/document/jobs.h"
#include "ui/window/page.h"

class QComboBox;
class QLabel;
class QProgressBar;
class QSpinBox;

namespace bingo::ui {

class Banner;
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
    [[nodiscard]] QWidget* tools() const override;
    void revealCard(Place place) override;

protected:
    void showEvent(QShowEvent* event) override;

private:
    void buildSidePanel();
    void start();
    void showOdds(const std::shared_ptr<const GameOdds>& odds);
    void showSimulated(const GameOdds& odds, const SimulatedOdds& simulated);
    void showScored(const GameOdds& odds);
    void showExact(const GameOdds& odds, const ExactOdds& exact);

    Document& m_document;
    ChancesModel* m_chances;
    Banner* m_banner;
    QProgressBar* m_progress;
    QComboBox* m_from;
    QWidget* m_scoredOptions;
    QSpinBox* m_scoredCalls;
    QLabel* m_lengthHeading;
    OddsChart* m_lengthChart;
    QLabel* m_exactHeading;
    OddsChart* m_exactChart;
    QLabel* m_figures;
    QLabel* m_chancesHeading;
    RowList* m_chanceList;
    QWidget* m_side;
    LatestJob m_job;
};

} // namespace bingo::ui
