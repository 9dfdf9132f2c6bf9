#include "ui/pages/equivalence/equivalence_page.h"

#include "core/edit/check_edits.h"
#include "core/report/inspection_report.h"
#include "ui/document/job_progress.h"
#include "ui/document/words.h"
#include "ui/pages/equivalence/box_view.h"
#include "ui/pages/equivalence/deal/deck_actions.h"
#include "ui/pages/equivalence/deal/pattern_checklist.h"
#include "ui/pages/equivalence/finding_words.h"
#include "ui/pages/equivalence/programme_check.h"
#include "ui/pages/equivalence/pull_panel.h"
#include "ui/parts/cards/card_grid.h"
#include "ui/parts/export/export_actions.h"
#include "ui/parts/players/card_actions.h"
#include "ui/toolkit/widgets/banner.h"

#include <QAction>
#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace bingo::ui {

namespace {

constexpr auto groupsReportName = "equivalence";
constexpr auto pullReportName = "cards-to-pull";

} // namespace

EquivalencePage::EquivalencePage(const PageContext& context, QWidget* parent)
    : Page(parent)
    , m_context(context)
    , m_deckActions(new DeckActions(context))
    , m_summary(new Banner("summary"))
    , m_reprint(makeButton(m_deckActions->reprintAction(), {}))
    , m_box(new BoxView(context.document, context.cards))
    , m_patterns(new PatternChecklist({}))
    , m_pull(new PullPanel)
    , m_side(new QWidget)
{
    m_reprint->setProperty("compact", true);
    auto* progress = new JobProgress("auditProgress", m_job);
    m_summary->addWidget(m_reprint);
    m_summary->addWidget(progress);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    layout->addWidget(m_summary);
    layout->addWidget(m_box, 1);
    buildSidePanel();

    QPushButton* checkAll = makeButton("checkProgramme", tr("Every game…"));
    checkAll->setToolTip(tr("Check each game's cards under its ticked patterns, and list the outcome"));
    m_tools = checkAll;
    connect(checkAll, &QPushButton::clicked, this, [this] { checkProgramme(m_context); });

    const Document* document = &context.document;
    connect(m_box, &BoxView::putBackRequested, this, [this](CardIndex card) { putBack(IndexSet::of(card)); });
    connect(document, &Document::gameSwitched, m_box, &BoxView::reset);
    connect(document, &Document::storageChanged, this,
            [this] { m_patterns->setEnabled(m_context.document.isEditable()); });
    connect(document, &Document::setUpChanged, this, &EquivalencePage::startIfOutdated);
    connect(document, &Document::logged, this, &EquivalencePage::startIfOutdated);
    connect(document, &Document::logged, this, [this](const LogEntry& entry) {
        // The other pages show a call's effect.
        if (entry.kind == LogKind::Call && m_context.navigator.current() == PageName::Equivalence)
            m_context.navigator.goTo(PageName::Play);
    });
    connect(&context.cards, &CardActions::groupRequested, this, [this](Place place) {
        m_context.navigator.goTo(PageName::Equivalence);
        m_box->reset();
        revealCard(place);
    });
    context.exports.offerReports([this] { return reports(); });
    connect(progress, &JobProgress::restartRequested, this, &EquivalencePage::start);
    connect(progress, &JobProgress::cancelled, this,
            [this] { m_summary->setHeadline({tr("The check was cancelled")}); });
    connect(&m_job, &LatestJob::failed, this, [this](const QString& reason) {
        m_summary->setHeadline({tr("The cards could not be checked"), Words::sentence(reason), Tone::Alarm});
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
    return &m_box->grid();
}

void EquivalencePage::revealCard(Place place)
{
    m_context.cards.select(place);
    m_box->reveal(m_context.document.state()->lineup().deckIndex(place));
}

void EquivalencePage::zoom(int steps)
{
    m_box->grid().zoom(steps);
}

std::vector<ReportSource> EquivalencePage::reports() const
{
    const Inspect inspection = m_inspection ? [done = m_inspection](const Task&) { return done; } : inspect(subject());
    const Match& match = m_context.document.match();
    const std::string game =
        match.deckCount() > 1
            ? tr("Game %1").arg(Words::gameNumber(match, m_context.document.gameIndex())).toStdString()
            : "";
    std::vector<ReportSource> sources{{groupsReportName, tr("Equivalent cards"),
                                       [inspection, game](const Task& task) {
                                           return report::equivalenceOf({{game, inspection(task.part(0, 0.7))}},
                                                                        task.part(0.7, 1));
                                       }},
                                      {pullReportName, tr("The cards to take out"), [inspection](const Task& task) {
                                           return report::pullListOf(inspection(task.part(0, 0.7)), task.part(0.7, 1));
                                       }}};
    if (match.deckCount() > 1)
        sources.push_back(everyDeckSource(match));
    return sources;
}

void EquivalencePage::showEvent(QShowEvent* /*event*/)
{
    startIfOutdated();
}

void EquivalencePage::buildSidePanel()
{
    QPushButton* report = makeButton("equivalenceReport", tr("Print the groups…"));
    QPushButton* classic = makeButton("classicEquivalence", tr("Classic report…"));
    m_patterns->findChild<QWidget*>("patterns")->setProperty("bare", true);

    auto* layout = new QVBoxLayout(m_side);
    layout->setContentsMargins(14, 14, 14, 8);
    layout->setSpacing(5);
    layout->addWidget(makeHeading(tr("Check under")));
    layout->addWidget(m_patterns);
    layout->addSpacing(8);
    layout->addWidget(m_pull, 1);
    for (QPushButton* button : {report, classic}) {
        button->setProperty("link", true);
        layout->addWidget(button, 0, Qt::AlignLeft);
    }

    connect(m_patterns, &PatternChecklist::changed, this, [this] {
        change(tr("Change the patterns to check under"), [this](const Match& match, DeckIndex deck) {
            return edits::setTicks(match, deck, m_patterns->ticks());
        });
    });
    connect(m_pull, &PullPanel::rulesChanged, this, [this](PullRules rules) {
        change(tr("Change which cards to part"),
               [rules](const Match& match, DeckIndex deck) { return edits::setPullRules(match, deck, rules); });
    });
    connect(m_pull, &PullPanel::takeOutRequested, this, &EquivalencePage::takeOut);
    connect(m_pull, &PullPanel::putBackRequested, this, [this] { putBack(m_checked.takenOut); });
    connect(m_pull, &PullPanel::replaceRequested, this, &EquivalencePage::replace);
    connect(m_pull, &PullPanel::printRequested, this, [this] { m_context.exports.printReport(pullReportName); });
    connect(report, &QPushButton::clicked, this, [this] { m_context.exports.printReport(groupsReportName); });
    connect(classic, &QPushButton::clicked, this,
            [this] { m_context.exports.showClassicReport(ReportDialog::Kind::EquivalentCards); });
}

EquivalencePage::Subject EquivalencePage::subject() const
{
    const Document& document = m_context.document;
    const DeckIndex deck = document.deckIndex();
    return {document.state()->sharedLineup(), ticksOf(document.match(), deck),
            pullRulesFor(document.match(), document.gameIndex()), pulledCards(document.match(), document.gameIndex())};
}

EquivalencePage::Inspect EquivalencePage::inspect(const Subject& subject)
{
    return [subject](const Task& task) {
        return std::make_shared<const Inspection>(subject.cards, tickedGoals(subject.ticks), subject.rules,
                                                  subject.takenOut, task);
    };
}

void EquivalencePage::startIfOutdated()
{
    if (isVisible() ? m_checked != subject() : m_checked.cards != nullptr)
        start();
    showReprints();
}

void EquivalencePage::start()
{
    m_job.cancel();
    m_checked = isVisible() ? subject() : Subject();
    showInspection(nullptr);
    if (!isVisible())
        return;

    const Document& document = m_context.document;
    const std::size_t cards = m_checked.cards->size();
    m_summary->setHeadline({tr("Checking %1…").arg(Words::cards(cards))});
    m_patterns->setTicks(m_checked.ticks, document.deck().grid());
    m_pull->showRules(m_checked.rules, pullRulesThatMatter(document.match(), document.gameIndex()));

    // Even a few cards can make a tangle that takes a search.
    const std::vector<Goal> goals = tickedGoals(m_checked.ticks);
    const bool maySearch = (goals.size() > 2 || m_checked.rules.partsSharedWays) && cards > 500;
    const bool isLarge = maySearch || std::ranges::any_of(goals, [cards](const Goal& goal) {
                             return effortOf(cards, goal) == LatestJob::Size::Large;
                         });
    m_job.start(isLarge ? LatestJob::Size::Large : LatestJob::Size::Small, inspect(m_checked),
                [this](std::shared_ptr<const Inspection> inspection) { showInspection(std::move(inspection)); });
}

void EquivalencePage::showInspection(std::shared_ptr<const Inspection> inspection)
{
    m_inspection = std::move(inspection);
    std::shared_ptr<const Lineup> box = m_checked.cards;
    if (m_inspection)
        box = {m_inspection, &m_inspection->box()};
    else if (!m_checked.takenOut.empty())
        box = std::make_shared<const Lineup>(box->with(m_checked.takenOut));
    m_box->setCards(box, m_inspection);
    m_pull->showList(m_inspection.get(), m_context.document.isEditable());
    m_patterns->setRemarks({});
    if (!m_inspection)
        return;

    std::vector<PatternChecklist::Remark> remarks;
    for (const Audit& audit : m_inspection->audits())
        remarks.push_back({tallyOf(audit), !audit.equivalence.groups().empty()});
    m_patterns->setRemarks(remarks);
    m_summary->setHeadline(headlineOf(*m_inspection));
}

void EquivalencePage::change(const QString& step, const std::function<Edit(const Match&, DeckIndex)>& build)
{
    const auto ofDeck = [&build](const Match& match, PrizeIndex game) { return build(match, match.gameOf(game).deck); };
    // The boxes must not show what the match has refused.
    if (!m_context.document.perform({step}, ofDeck))
        start();
}

void EquivalencePage::showReprints()
{
    const std::size_t count = cardsToReprint(m_context.document.match(), m_context.document.deckIndex()).size();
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
                                  CardActions::Reason::Check);
}

bool EquivalencePage::putBack(const IndexSet& cards)
{
    return m_context.document.perform(
        {tr("Put %1 back").arg(Words::cards(cards.size()))},
        [cards](const Match& match, PrizeIndex game) { return edits::putPulledBack(match, game, cards); });
}

void EquivalencePage::replace()
{
    if (!m_inspection->pullList().pulled.empty()) {
        m_deckActions->replacePulled(std::shared_ptr(m_inspection));
        return;
    }
    // The cards have been taken out already, and are to play again with their new numbers.
    if (!putBack(m_checked.takenOut))
        return;
    bool isReplaced = false;
    m_context.attempt(tr("No card was replaced"), [&] {
        const auto inspection = m_context.waiter.waitFor(tr("Checking the cards…"), inspect(subject()));
        isReplaced = inspection->pullList().pulled.empty() || m_deckActions->replacePulled(inspection);
    });
    if (!isReplaced)
        m_context.document.undo();
}

} // namespace bingo::ui
