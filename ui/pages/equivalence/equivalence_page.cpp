#include "ui/pages/equivalence/equivalence_page.h"

#include "core/edit/note_edits.h"
#include "core/report/inspection_report.h"
#include "ui/document/job_progress.h"
#include "ui/document/words.h"
#include "ui/pages/equivalence/comparison_dialog.h"
#include "ui/pages/equivalence/deal/deck_actions.h"
#include "ui/pages/equivalence/deal/pattern_checklist.h"
#include "ui/pages/equivalence/finding_words.h"
#include "ui/pages/equivalence/findings_grid.h"
#include "ui/pages/equivalence/programme_check.h"
#include "ui/pages/equivalence/pull_panel.h"
#include "ui/parts/cards/card_grid.h"
#include "ui/parts/cards/game_pictures.h"
#include "ui/parts/export/export_actions.h"
#include "ui/parts/players/card_actions.h"
#include "ui/toolkit/widgets/lazy_list_model.h"

#include <QAction>
#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QStackedWidget>

namespace bingo::ui {

namespace {

constexpr auto groupsReportName = "equivalence";
constexpr auto pullReportName = "cards-to-pull";

} // namespace

/// All the cards, for when there is no group to show.
class PlainCardsModel : public LazyListModel {
public:
    using LazyListModel::LazyListModel;

    void setInspection(std::shared_ptr<const Inspection> inspection)
    {
        m_inspection = std::move(inspection);
        refresh();
    }

protected:
    [[nodiscard]] std::size_t sourceSize() const override { return m_inspection ? m_inspection->lineup().size() : 0; }

    [[nodiscard]] QVariant rowData(std::size_t row, int role) const override
    {
        CardPicture picture = plainPicture(m_inspection->lineup(), static_cast<Place>(row));
        const std::vector<Audit>& audits = m_inspection->audits();
        const auto* pattern = audits.size() == 1 ? std::get_if<Pattern>(&audits.front().goal) : nullptr;
        picture.lit = pattern != nullptr && pattern->ways().size() == 1 ? pattern->ways().front() : CellSet();
        picture.subtitle = audits.empty() ? QString() : EquivalencePage::tr("No equivalent");
        return picture.data(role);
    }

private:
    std::shared_ptr<const Inspection> m_inspection;
};

EquivalencePage::EquivalencePage(const PageContext& context, QWidget* parent)
    : Page(parent)
    , m_context(context)
    , m_deckActions(new DeckActions(context))
    , m_banner(new Banner("summary"))
    , m_reprint(makeButton(m_deckActions->reprintAction(), {}))
    , m_groups(new FindingsGrid)
    , m_cardsModel(new PlainCardsModel(this))
    , m_cards(new CardGrid(m_cardsModel))
    , m_views(new QStackedWidget)
    , m_patterns(new PatternChecklist({}))
    , m_compare(makeButton("compare", tr("Compare two cards…")))
    , m_pull(new PullPanel)
    , m_side(new QWidget)
{
    m_cards->setObjectName("checkedCards");
    m_cards->setAccessibleName(tr("Cards"));
    m_views->addWidget(m_groups);
    m_views->addWidget(m_cards);
    auto* progress = new JobProgress("auditProgress", m_job);
    m_banner->addWidget(m_reprint);
    m_banner->addWidget(progress);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_banner);
    layout->addWidget(m_views, 1);
    buildSidePanel();
    connectCards();

    QPushButton* checkAll = makeButton("checkProgramme", tr("Every game…"));
    checkAll->setToolTip(tr("Check each game's cards under its own pattern, and list the outcome"));
    m_tools = checkAll;
    connect(checkAll, &QPushButton::clicked, this, [this] { checkProgramme(m_context); });

    const Document* document = &context.document;
    connect(document, &Document::replaced, this, [this] {
        const auto& checks = m_context.document.match().notes().checks;
        const auto check = checks.find(m_context.document.game().deck);
        m_patterns->reset(check != checks.end() ? check->second.patterns : std::vector<Pattern>());
        start();
    });
    connect(document, &Document::setUpChanged, this, &EquivalencePage::startIfOutdated);
    connect(document, &Document::logged, this, &EquivalencePage::startIfOutdated);
    connect(document, &Document::logged, this, [this](const LogEntry& entry) {
        // The other pages show a call's effect.
        if (entry.kind == LogKind::Call && m_context.navigator.current() == PageName::Equivalence)
            m_context.navigator.goTo(PageName::Play);
    });
    connect(&context.cards, &CardActions::groupRequested, this, [this](Place place) {
        m_context.navigator.goTo(PageName::Equivalence);
        revealCard(place);
    });
    context.exports.offerReports([this] { return reports(); });
    connect(progress, &JobProgress::restartRequested, this, &EquivalencePage::start);
    connect(progress, &JobProgress::cancelled, this,
            [this] { m_banner->setHeadline({tr("The check was cancelled")}); });
    connect(&m_job, &LatestJob::failed, this, [this](const QString& reason) {
        m_banner->setHeadline({tr("The cards could not be checked"), Words::sentence(reason), Tone::Alarm});
    });
}

void EquivalencePage::addCommands(const CommandPlaces& places)
{
    m_deckActions->fillMenu(places.cards);
}

bool EquivalencePage::comesFirst() const
{
    return m_context.document.match().job() == Job::CheckCards;
}

QString EquivalencePage::usualReport() const
{
    return groupsReportName;
}

QWidget* EquivalencePage::firstFocus() const
{
    return m_views->currentWidget();
}

void EquivalencePage::revealCard(Place place)
{
    if (!m_inspection) {
        m_wanted = place;
        return;
    }
    m_context.cards.select(place);
    if (m_views->currentWidget() == m_cards)
        m_cards->revealItem(static_cast<int>(place));
    else if (!m_groups->reveal(place))
        m_context.remark(tr("%1 is in no group").arg(Words::cardList(m_inspection->lineup(), {&place, 1})));
}

void EquivalencePage::zoom(int steps)
{
    m_groups->zoom(steps);
    m_cards->zoom(steps);
}

std::vector<ReportSource> EquivalencePage::reports()
{
    const Inspect inspect = m_inspection ? [done = m_inspection](const Task&) { return done; } : prepare();
    const Match& match = m_context.document.match();
    const std::string game =
        match.deckCount() > 1
            ? tr("Game %1").arg(Words::gameNumber(match, m_context.document.gameIndex())).toStdString()
            : "";
    std::vector<ReportSource> sources{
        {groupsReportName, tr("Equivalent cards"),
         [inspect, game](const Task& task) { return report::equivalenceOf({{game, inspect(task)}}); }},
        {pullReportName, tr("The list of cards to pull"),
         [inspect, takenOut = pulledCards(match, m_context.document.gameIndex())](const Task& task) {
             return report::pullListOf(inspect(task.part(0, 0.5)), takenOut, task.part(0.5, 1));
         }}};
    if (match.deckCount() > 1)
        sources.push_back(everyDeckSource(match));
    return sources;
}

void EquivalencePage::showEvent(QShowEvent* /*event*/)
{
    startIfOutdated();
    m_deckActions->setTickedPatterns(m_patterns->ticked());
}

void EquivalencePage::hideEvent(QHideEvent* /*event*/)
{
    m_deckActions->setTickedPatterns({});
}

void EquivalencePage::buildSidePanel()
{
    QPushButton* report = makeButton("equivalenceReport", tr("Report…"));
    QPushButton* classic = makeButton("classicEquivalence", tr("Classic report…"));
    auto* reports = new QHBoxLayout;
    reports->addWidget(report, 1);
    reports->addWidget(classic, 1);
    m_patterns->findChild<QWidget*>("patterns")->setProperty("bare", true);

    auto* layout = new QVBoxLayout(m_side);
    layout->setContentsMargins(14, 14, 14, 10);
    layout->setSpacing(5);
    layout->addWidget(makeHeading(tr("Check under")));
    layout->addWidget(m_patterns);
    layout->addWidget(m_compare);
    layout->addSpacing(8);
    layout->addWidget(m_pull, 1);
    layout->addLayout(reports);

    connect(m_patterns, &PatternChecklist::changed, this, &EquivalencePage::start);
    connect(m_compare, &QPushButton::clicked, this, &EquivalencePage::compare);
    connect(m_pull, &PullPanel::rulesChanged, this, &EquivalencePage::start);
    connect(m_pull, &PullPanel::takeOutRequested, this, &EquivalencePage::takeOut);
    connect(m_pull, &PullPanel::putBackRequested, this, &EquivalencePage::putBack);
    connect(m_pull, &PullPanel::replaceRequested, this, &EquivalencePage::replace);
    connect(m_pull, &PullPanel::printRequested, this, [this] { m_context.exports.printReport(pullReportName); });
    connect(report, &QPushButton::clicked, this, [this] { m_context.exports.printReport(groupsReportName); });
    connect(classic, &QPushButton::clicked, this,
            [this] { m_context.exports.showClassicReport(ReportDialog::Kind::EquivalentCards); });
}

void EquivalencePage::connectCards()
{
    QAction* edit = m_context.cards.editCardAction();
    connect(m_groups, &FindingsGrid::cardChosen, &m_context.cards, &CardActions::select);
    connect(m_groups, &FindingsGrid::cardOpened, edit, &QAction::trigger);
    connect(m_cards, &CardGrid::itemChosen, this, [this](int row) { m_context.cards.select(row); });
    connect(m_cards, &CardGrid::itemOpened, edit, &QAction::trigger);
}

EquivalencePage::Inspect EquivalencePage::prepare()
{
    const Document& document = m_context.document;
    const auto lineup = document.state()->sharedLineup();
    m_patterns->setGiven(goalsOfDeck(document.match(), document.game().deck));
    const auto hasSeveralWays = [](const Pattern& pattern) {
        return pattern.ways().size() > 1 && pattern.quota() == 0;
    };
    m_pull->offerRules(std::ranges::any_of(m_patterns->ticked(), hasSeveralWays), lineup->hasHolders());
    return [lineup, goals = m_patterns->tickedGoals(), rules = m_pull->rules()](const Task& task) {
        return std::make_shared<const Inspection>(lineup, goals, rules, task);
    };
}

void EquivalencePage::startIfOutdated()
{
    const Document& document = m_context.document;
    const bool hasSameCards = m_checkedCards == document.state()->sharedLineup();
    if (!hasSameCards || m_givenGoals != goalsOfDeck(document.match(), document.game().deck))
        start();
    showReprints();
}

void EquivalencePage::start()
{
    m_job.cancel();
    m_wanted.reset();
    m_checkedCards.reset();
    showInspection(nullptr);
    if (!isVisible())
        return;

    const Document& document = m_context.document;
    m_checkedCards = document.state()->sharedLineup();
    m_givenGoals = goalsOfDeck(document.match(), document.game().deck);
    m_banner->setHeadline({tr("Checking %1…").arg(Words::cards(m_checkedCards->size()))});
    const Inspect inspect = prepare();
    m_deckActions->setTickedPatterns(m_patterns->ticked());
    // Even a few cards can make a tangle that takes a search.
    const std::vector<Goal> goals = m_patterns->tickedGoals();
    const bool maySearch = (goals.size() > 2 || m_pull->rules().partsSharedWays) && m_checkedCards->size() > 500;
    const bool isLarge = maySearch || std::ranges::any_of(goals, [this](const Goal& goal) {
                             return effortOf(m_checkedCards->size(), goal) == LatestJob::Size::Large;
                         });
    m_job.start(isLarge ? LatestJob::Size::Large : LatestJob::Size::Small, inspect,
                [this](std::shared_ptr<const Inspection> inspection) { showInspection(std::move(inspection)); });
}

void EquivalencePage::showInspection(std::shared_ptr<const Inspection> inspection)
{
    m_inspection = std::move(inspection);
    m_groups->setInspection(m_inspection);
    m_cardsModel->setInspection(m_inspection && m_inspection->findings().empty() ? m_inspection : nullptr);
    m_pull->showList(m_inspection.get(), pulledCards(m_context.document.match(), m_context.document.gameIndex()),
                     m_context.document.isEditable());
    m_compare->setEnabled(m_inspection && m_inspection->lineup().size() > 1 && !m_inspection->audits().empty());
    m_patterns->setRemarks({});
    if (!m_inspection)
        return;

    std::vector<PatternChecklist::Remark> remarks;
    for (const Audit& audit : m_inspection->audits())
        remarks.push_back({Words::groups(audit.equivalence.groups().size()), !audit.equivalence.groups().empty()});
    m_patterns->setRemarks(remarks);
    m_banner->setHeadline(headlineOf(*m_inspection));
    m_views->setCurrentIndex(m_inspection->findings().empty() ? 1 : 0);
    if (const auto wanted = std::exchange(m_wanted, std::nullopt))
        revealCard(*wanted);
}

void EquivalencePage::showReprints()
{
    const std::size_t count = cardsToReprint(m_context.document.match(), m_context.document.game().deck).size();
    m_reprint->setText(tr("%1 to reprint…").arg(Words::number(count)));
    m_reprint->setVisible(count > 0);
}

void EquivalencePage::takeOut()
{
    const auto inspection = m_inspection;
    const std::vector<Place>& pulled = inspection->pullList().pulled;
    const IndexSet cards = cardsAt(pulled, inspection->lineup());
    m_context.cards.takeOutOfPlay(cards, tr("Take %1 out of play").arg(Words::cards(pulled.size())),
                                  tr("%1 will not play in the games chosen here. Every other game stays as it is.")
                                      .arg(Words::cardList(inspection->lineup(), pulled)),
                                  Check{m_patterns->ticked(), cards});
}

bool EquivalencePage::putBack()
{
    return m_context.document.perform({tr("Put the pulled cards back")}, edits::putPulledBack);
}

void EquivalencePage::replace()
{
    if (!m_inspection->pullList().pulled.empty()) {
        m_deckActions->replacePulled(std::shared_ptr(m_inspection));
        return;
    }
    // The cards have been taken out already, and are to play again with their new numbers.
    if (!putBack())
        return;
    bool isReplaced = false;
    m_context.attempt(tr("No card was replaced"), [&] {
        const auto inspection = m_context.waiter.waitFor(tr("Checking the cards…"), prepare());
        isReplaced = inspection->pullList().pulled.empty() || m_deckActions->replacePulled(inspection);
    });
    if (!isReplaced)
        m_context.document.undo();
}

void EquivalencePage::compare()
{
    // The selected card beside one that is like it, or else the first two that are alike.
    const std::optional<Place> selected = m_context.cards.selected();
    const std::vector<Finding>& findings = m_inspection->findings();
    const std::size_t index = selected ? m_inspection->findingOf(*selected).value_or(findings.size()) : 0;
    constexpr std::array<Place, 2> firstTwo{0, 1};
    const Finding finding = index < findings.size() ? findings[index] : Finding{0, firstTwo};
    const Place first = selected.value_or(finding.cards[0]);
    // Cards that are out of play can be compared too.
    const Document& document = m_context.document;
    ComparisonDialog(
        std::make_shared<const Lineup>(Lineup::wholeDeck(document.match(), document.gameIndex())),
        m_patterns->tickedGoals(),
        {m_checkedCards->deckIndex(first), m_checkedCards->deckIndex(finding.cards[finding.cards[0] == first ? 1 : 0])},
        finding.audit, this)
        .exec();
}

} // namespace bingo::ui
