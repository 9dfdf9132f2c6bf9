#pragma once

#include "core/report/results_report.h"
#include "ui/document/latest_job.h"
#include "ui/pages/page.h"

#include <QLabel>

namespace bingo::ui {

class Banner;
class ReportTable;

/// Every game with its winners, and every player with wins and points.
class ResultsPage : public Page {
    Q_OBJECT

public:
    explicit ResultsPage(const PageContext& context, QWidget* parent = nullptr);

    [[nodiscard]] QString usualReport() const override;
    [[nodiscard]] QWidget* sidePanel() const override { return m_side; }
    [[nodiscard]] QWidget* firstFocus() const override;
    [[nodiscard]] bool hasNarrowSide() const override { return m_context.document.isNight(); }
    void revealCard(Place place) override;

protected:
    void showEvent(QShowEvent* event) override;

private:
    void buildSidePanel();
    void start();
    void showResults(std::shared_ptr<const report::Results> results);
    void openPlayer(std::size_t row);
    /// Shows the game on show being played, with this card if it has one.
    void goToPlay(std::optional<Place> place) const;
    void copy() const;

    PageContext m_context;
    Banner* m_banner;
    ReportTable* m_games;
    QLabel* m_event;
    QLabel* m_historyHeading;
    ReportTable* m_history;
    ReportTable* m_players;
    QWidget* m_side;
    QWidget* m_buttons;
    std::shared_ptr<const report::Results> m_results;
    bool m_outdated = true;
    LatestJob m_job;
};

} // namespace bingo::ui
