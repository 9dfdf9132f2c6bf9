#pragma once

#include "core/audit/inspection.h"
#include "ui/document/latest_job.h"
#include "ui/pages/page.h"
#include "ui/parts/export/report_source.h"

class QPushButton;
class QStackedWidget;

namespace bingo::ui {

class Banner;
class CardGrid;
class DeckActions;
class FindingsGrid;
class PatternChecklist;
class PlainCardsModel;
class PullPanel;

/// Which cards always win together under the ticked patterns, and which to pull. Ticking changes no game.
class EquivalencePage : public Page {
    Q_OBJECT

public:
    explicit EquivalencePage(const PageContext& context, QWidget* parent = nullptr);

    void addCommands(const CommandPlaces& places) override;
    [[nodiscard]] bool comesFirst() const override;
    [[nodiscard]] QString usualReport() const override;
    [[nodiscard]] QWidget* sidePanel() const override { return m_side; }
    [[nodiscard]] QWidget* firstFocus() const override;
    [[nodiscard]] QWidget* tools() const override { return m_tools; }
    void revealCard(Place place) override;
    void zoom(int steps) override;

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    using Inspect = std::function<std::shared_ptr<const Inspection>(const Task&)>;

    /// Of what the page shows, or would if it were on show.
    [[nodiscard]] std::vector<ReportSource> reports();
    void buildSidePanel();
    void connectCards();
    /// Brings the list of patterns up to date. The work owns all it needs.
    Inspect prepare();
    void startIfOutdated();
    void start();
    void showInspection(std::shared_ptr<const Inspection> inspection);
    void showReprints();
    void takeOut();
    bool putBack();
    void replace();
    void compare();

    PageContext m_context;
    DeckActions* m_deckActions;
    Banner* m_banner;
    QPushButton* m_reprint;
    FindingsGrid* m_groups;
    PlainCardsModel* m_cardsModel;
    CardGrid* m_cards;
    QStackedWidget* m_views;
    PatternChecklist* m_patterns;
    QPushButton* m_compare;
    PullPanel* m_pull;
    QWidget* m_side;
    QWidget* m_tools;

    /// Null while it is being worked out.
    std::shared_ptr<const Inspection> m_inspection;
    /// The cards and the games' goals when the latest check was started. Null cards make it outdated.
    std::shared_ptr<const Lineup> m_checkedCards;
    std::vector<Goal> m_givenGoals;
    /// A card that was asked for while its check was still running.
    std::optional<Place> m_wanted;
    LatestJob m_job;
};

} // namespace bingo::ui
