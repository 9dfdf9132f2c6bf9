#pragma once

#include "core/audit/inspection.h"
#include "core/audit/ticks.h"
#include "ui/document/latest_job.h"
#include "ui/pages/page.h"
#include "ui/parts/export/report_source.h"

class QPushButton;
class QStackedWidget;

namespace bingo::ui {

class Banner;
class BoxView;
class DeckActions;
class PatternChecklist;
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
    [[nodiscard]] bool hasNarrowSide() const override { return true; }
    void revealCard(Place place) override;
    void zoom(int steps) override;

protected:
    void showEvent(QShowEvent* event) override;

private:
    /// All that a check's outcome depends on.
    struct Subject {
        std::shared_ptr<const Lineup> cards;
        std::vector<Tick> ticks;
        PullRules rules;
        IndexSet takenOut;

        bool operator==(const Subject&) const = default;
    };
    using Inspect = std::function<std::shared_ptr<const Inspection>(const Task&)>;

    /// Of what the page shows, or would if it were on show.
    [[nodiscard]] std::vector<ReportSource> reports() const;
    void buildSidePanel();
    [[nodiscard]] Subject subject() const;
    /// The work owns all it needs.
    [[nodiscard]] static Inspect inspect(const Subject& subject);
    void startIfOutdated();
    void start();
    void showInspection(std::shared_ptr<const Inspection> inspection);
    void showReprints();
    void change(const QString& step, const std::function<Edit(const Match&, DeckIndex)>& build);
    void takeOut();
    bool putBack(const IndexSet& cards);
    void replace();

    PageContext m_context;
    DeckActions* m_deckActions;
    Banner* m_summary;
    QPushButton* m_reprint;
    BoxView* m_box;
    PatternChecklist* m_patterns;
    PullPanel* m_pull;
    QWidget* m_side;
    QWidget* m_tools;

    /// Null while it is being worked out.
    std::shared_ptr<const Inspection> m_inspection;
    /// Of the latest check that was started. Null cards make it outdated.
    Subject m_checked;
    LatestJob m_job;
};

} // namespace bingo::ui
