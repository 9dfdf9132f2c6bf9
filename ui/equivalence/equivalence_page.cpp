#include "ui/equivalence/equivalence_page.h"

#include "core/report/results.h"
#include "ui/cards/card_actions.h"
#include "ui/cards/card_grid.h"
#include "ui/document/job_progress.h"
#include "ui/document/words.h"
#include "ui/equivalence/audit_models.h"
#include "ui/equivalence/comparison_panel.h"
#include "ui/equivalence/programme_check.h"
#include "ui/equivalence/trial_panel.h"
#include "ui/style/drawing.h"
#include "ui/widgets/row_list.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QGuiApplication>

namespace bingo::ui {

EquivalencePage::EquivalencePage(const Context& context, CardActions& cardActions, QWidget* parent)
    : Page(parent)
    , m_context(context)
    , m_cardActions(cardActions)
    , m_groups(new GroupsModel(this))
    , m_cards(new AuditedCardsModel(this))
    , m_banner(new Banner("summary"))
    , m_groupSentence(makeLabel("groupSentence"))
    , m_grid(new CardGrid(m_cards))
    , m_comparison(new ComparisonPanel)
    , m_trial(new TrialPanel(context.document))
    , m_groupList(new RowList(m_groups, RowList::RowHeight::OneLine))
    , m_repair(makeButton("repairCards", {}))
    , m_side(new QWidget)
{
    m_groupSentence->setFont(scaled(font(), 1, true));
    m_grid->setObjectName("groupCards");
    m_grid->setAccessibleName(tr("Cards of the group"));
    m_grid->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
    m_comparison->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_banner);
    layout->addWidget(m_groupSentence);
    layout->addWidget(m_grid, 12);
    layout->addWidget(m_comparison, 13);
    buildSidePanel();

    QPushButton* checkAll = makeButton("checkProgramme", tr("Check every game…"));
    m_tools = checkAll;
    connect(checkAll, &QPushButton::clicked, this, [this] { checkProgramme(m_context); });
    connect(m_trial, &TrialPanel::goalChanged, this, &EquivalencePage::startAudit);
    connect(&context.document, &Document::setUpChanged, this, &EquivalencePage::startAudit);
    connect(m_groupList, &RowList::rowChosen, this, [this](int row) { showGroup(row); });
    connect(m_grid, &CardGrid::itemChosen, this, [this](int row) {
        m_comparison->pick(m_cards->placeAt(row));
        if (!m_job.isRunning())
            m_cardActions.select(m_cards->placeAt(row));
    });
    connect(m_grid, &CardGrid::itemOpened, cardActions.editCardAction(), &QAction::trigger);
    auto* progress = new JobProgress("auditProgress", m_job);
    m_banner->addWidget(progress);
    connect(progress, &JobProgress::restartRequested, this, &EquivalencePage::startAudit);
    connect(progress, &JobProgress::cancelled, this, [this] {
        showAudit(nullptr);
        m_banner->setHeadline({tr("The check was cancelled")});
    });
    connect(&m_job, &LatestJob::failed, this, [this](const QString& reason) {
        m_banner->setHeadline({tr("The cards could not be checked"), reason, Tone::Alarm});
    });
}

QWidget* EquivalencePage::firstFocus() const
{
    return m_groupList;
}

void EquivalencePage::revealCard(Place place)
{
    if (m_outdated || m_job.isRunning()) {
        m_wanted = place;
        return;
    }
    if (!m_audit)
        return;
    if (const auto row = m_groups->rowOf(place))
        showGroup(row);
    m_grid->revealItem(m_cards->rowOf(place));
    m_comparison->pick(place);
    m_cardActions.select(place);
}

void EquivalencePage::revealGroupOf(Place place)
{
    m_trial->showGameGoal();
    revealCard(place);
}

void EquivalencePage::zoom(int steps)
{
    m_grid->zoom(steps);
}

void EquivalencePage::showEvent(QShowEvent* /*event*/)
{
    if (m_outdated)
        startAudit();
}

void EquivalencePage::buildSidePanel()
{
    m_groupList->setObjectName("groups");
    m_groupList->setAccessibleName(tr("Groups"));
    m_groupList->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    m_groupList->setMinimumHeight(lines(this, 5));
    QPushButton* copy = makeButton("copyReport", tr("Copy report"));
    QPushButton* save = makeButton("exportReport", tr("Export report…"));
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(copy);
    buttons->addWidget(save);
    auto* layout = new QVBoxLayout(m_side);
    layout->setContentsMargins(14, 14, 14, 10);
    layout->addWidget(m_trial);
    layout->addWidget(makeHeading(tr("Groups")));
    layout->addWidget(m_groupList, 1);
    layout->addLayout(buttons);
    layout->addWidget(m_repair);
    m_repair->setProperty("primary", true);
    connect(m_repair, &QPushButton::clicked, this, [this] { emit repairRequested(Goal(m_audit->goal)); });

    connect(copy, &QPushButton::clicked, this, &EquivalencePage::copyReport);
    connect(save, &QPushButton::clicked, this, [this] {
        m_context.exportToFile(tr("Export the report"), "equivalence.txt", tr("Text (*.txt)"), report());
    });
}

void EquivalencePage::startAudit()
{
    m_job.cancel();
    m_wanted.reset();
    m_outdated = !isVisible();
    const auto& goal = m_trial->goal();
    if (m_outdated || !goal) {
        showAudit(nullptr);
        return;
    }
    const auto lineup = m_context.document.state()->sharedLineup();
    m_job.start(
        effortOf(lineup->size(), *goal),
        [lineup, checked = *goal](const Task& task) { return std::make_shared<const Audit>(lineup, checked, task); },
        [this](std::shared_ptr<const Audit> audit) { showAudit(std::move(audit)); });
    if (m_job.isRunning())
        m_banner->setHeadline({tr("Checking %1…").arg(Words::cards(lineup->size()))});
}

void EquivalencePage::showAudit(std::shared_ptr<const Audit> audit)
{
    m_audit = std::move(audit);
    m_banner->setHeadline(m_audit ? headlineOf(*m_audit)
                                  : Headline{tr("The pattern is empty"), tr("Click cells at the right to draw one.")});
    m_groups->setAudit(m_audit);
    m_groupList->setPlaceholder(m_audit ? tr("None") : QString());
    showGroup(m_groups->rowCount() > 0 ? std::optional<std::size_t>(0) : std::nullopt);
    showRepairOffer();
    m_comparison->setAudit(m_audit);
    m_comparison->setVisible(m_audit && m_audit->lineup->size() > 1);
    if (const auto wanted = std::exchange(m_wanted, std::nullopt); wanted && m_audit)
        revealCard(*wanted);
}

void EquivalencePage::showRepairOffer()
{
    const std::size_t equivalent = m_audit ? m_audit->equivalence.repeatCount() : 0;
    const bool sharesMore = m_audit && m_audit->cardsSharingAWay() > equivalent;
    m_repair->setText(sharesMore ? tr("Replace the cards that share a way…")
                                 : Words::counted(equivalent, tr("Replace the %1 equivalent card…"),
                                                  tr("Replace the %1 equivalent cards…")));
    m_repair->setVisible((equivalent > 0 || sharesMore) && m_context.document.isEditable());
}

void EquivalencePage::showGroup(std::optional<std::size_t> row)
{
    m_groupList->markRow(row ? static_cast<int>(*row) : -1);
    m_cards->setCards(m_audit, row ? std::optional(m_groups->groupAt(*row)) : std::nullopt);
    const QString allDiffer =
        m_cards->rowCount() > 1 ? tr("No two of these cards always have the same result") : QString();
    m_groupSentence->setText(row ? m_groups->sentenceFor(*row) : allDiffer);
    m_grid->selectItem(-1);
    m_grid->scrollToTop();
}

std::function<std::string(const Task&)> EquivalencePage::report() const
{
    Match match = m_context.document.match();
    if (const auto& goal = m_trial->goal())
        applyEdit(match, {change::SetGoal{m_context.document.gameIndex(), *goal}});
    return [match = std::move(match)](const Task& task) { return equivalenceReport(match, task); };
}

void EquivalencePage::copyReport()
{
    m_context.attempt(tr("The report was not copied"), [this] {
        QGuiApplication::clipboard()->setText(toQString(m_context.waiter.waitFor(tr("Making the report…"), report())));
        m_context.remark(tr("The report of all games was copied"));
    });
}

} // namespace bingo::ui
