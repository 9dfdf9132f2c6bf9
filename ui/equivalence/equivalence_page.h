#pragma once

#include "core/audit/shared_ways.h"
#include "ui/document/context.h"
#include "ui/widgets/page.h"

class QLabel;
class QPushButton;

namespace bingo::ui {

class AuditedCardsModel;
class Banner;
class CardActions;
class CardGrid;
class ComparisonPanel;
class GroupsModel;
class RowList;
class TrialPanel;

/// Which cards always win together, under the game's goal or a pattern on trial.
class EquivalencePage : public Page {
    Q_OBJECT

public:
    EquivalencePage(const Context& context, CardActions& cardActions, QWidget* parent = nullptr);

    [[nodiscard]] QWidget* sidePanel() const override { return m_side; }
    [[nodiscard]] QWidget* firstFocus() const override;
    [[nodiscard]] QWidget* tools() const override { return m_tools; }
    void revealCard(Place place) override;
    void zoom(int steps) override;

    /// The same under the game's own goal, ending any trial.
    void revealGroupOf(Place place);

signals:
    void repairRequested(const bingo::Goal& goal);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void buildSidePanel();
    void startAudit();
    void showAudit(std::shared_ptr<const Audit> audit);
    void showRepairOffer();
    void showGroup(std::optional<std::size_t> row);

    /// Of all games, with the trial in place of this game's goal.
    [[nodiscard]] std::function<std::string(const Task&)> report() const;
    void copyReport();

    Context m_context;
    CardActions& m_cardActions;
    GroupsModel* m_groups;
    AuditedCardsModel* m_cards;
    Banner* m_banner;
    QLabel* m_groupSentence;
    CardGrid* m_grid;
    ComparisonPanel* m_comparison;
    TrialPanel* m_trial;
    RowList* m_groupList;
    QPushButton* m_repair;
    QWidget* m_side;
    QWidget* m_tools;
    std::shared_ptr<const Audit> m_audit;
    bool m_outdated = true;
    /// A card that was asked for while its audit was still running.
    std::optional<Place> m_wanted;
    LatestJob m_job;
};

} // namespace bingo::ui
