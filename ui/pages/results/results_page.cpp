#include "ui/pages/results/results_page.h"

#include "ui/document/job_progress.h"
#include "ui/document/words.h"
#include "ui/parts/export/export_actions.h"
#include "ui/parts/export/report_source.h"
#include "ui/parts/export/report_table.h"
#include "ui/parts/players/card_actions.h"
#include "ui/toolkit/style/drawing.h"
#include "ui/toolkit/widgets/banner.h"
#include "ui/toolkit/widgets/elided_label.h"

#include <QClipboard>
#include <QGridLayout>
#include <QGuiApplication>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>

namespace bingo::ui {

namespace {

QString detailOf(const report::Results& results)
{
    const std::vector<PlayerTotal>& totals = results.totals;
    const auto scorer = std::ranges::max_element(totals, {}, &PlayerTotal::points);
    QStringList parts;
    if (totals.front().pointlessWins > 0)
        parts << ResultsPage::tr("Nobody scored in %1 of those.").arg(Words::number(totals.front().pointlessWins));
    if (scorer->points != totals.front().points) {
        QStringList names;
        for (std::size_t row = 0; row < totals.size(); ++row) {
            if (totals[row].points == scorer->points)
                names << Words::shortened(report::textOf(results.players().row(row).front()));
        }
        parts << ResultsPage::tr("Most points: %1, by %2.")
                     .arg(Words::number(scorer->points.value_or(0)), Words::list(names.mid(0, 3), names.size()));
    }
    return parts.isEmpty() ? ResultsPage::tr("Click a game to see why it was won.") : parts.join(' ');
}

Headline headlineOf(const report::Results& results, bool isNight)
{
    const std::vector<PlayerTotal>& totals = results.totals;
    if (totals.empty() || totals.front().wins == 0)
        return {ResultsPage::tr("No game has been won yet"),
                isNight ? ResultsPage::tr("A prize counts once its claim is checked (F8) and accepted.")
                        : ResultsPage::tr("A scored game counts once it is finished (F9).")};

    constexpr std::size_t mostNamed = 3;
    const std::size_t wins = totals.front().wins;
    const auto level = static_cast<std::size_t>(std::ranges::count(totals, wins, &PlayerTotal::wins));
    QStringList names;
    for (std::size_t row = 0; row < std::min(level, mostNamed); ++row)
        names << Words::shortened(report::textOf(results.players().row(row).front()));
    if (isNight && results.decidedGames == 1)
        return {(level == 1 ? ResultsPage::tr("%1 has won a prize") : ResultsPage::tr("%1 share a prize"))
                    .arg(Words::list(names, level)),
                detailOf(results), Tone::Winner};
    // Each stage of a game has a prize of its own.
    const QString games = isNight ? ResultsPage::tr("%Ln prize(s)", nullptr, asCount(results.decidedGames))
                                  : ResultsPage::tr("%Ln finished game(s)", nullptr, asCount(results.decidedGames));
    return {(level == 1 ? ResultsPage::tr("%1 has won %2 of %3") : ResultsPage::tr("%1 have each won %2 of %3"))
                .arg(Words::list(names, level), Words::number(wins), games),
            detailOf(results), Tone::Winner};
}

} // namespace

ResultsPage::ResultsPage(const PageContext& context, QWidget* parent)
    : Page(parent)
    , m_context(context)
    , m_banner(new Banner("resultsSummary"))
    , m_games(new ReportTable("gameResults"))
    , m_event(new ElidedLabel("eventTitle"))
    , m_historyHeading(makeHeading(tr("Corrections and claims")))
    , m_history(new ReportTable("history"))
    , m_players(new ReportTable("playerResults"))
    , m_side(new QWidget)
    , m_buttons(new QWidget)
{
    m_games->setAccessibleName(tr("Games and their winners"));
    m_event->setFont(scaled(font(), 1.1, true));
    m_history->setAccessibleName(m_historyHeading->text());
    m_history->horizontalHeader()->setStretchLastSection(true);
    m_history->viewport()->unsetCursor();
    auto* progress = new JobProgress("resultsProgress", m_job);
    m_banner->addWidget(progress);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 4);
    layout->addWidget(m_event);
    layout->addWidget(m_banner);
    layout->addWidget(m_games, 3);
    layout->addWidget(m_historyHeading);
    layout->addWidget(m_history, 2);
    buildSidePanel();

    connect(&context.document, &Document::gamesChanged, this, &ResultsPage::start);
    connect(m_games, &ReportTable::rowOpened, this, [this](std::size_t row) {
        m_context.document.showGame(m_results->gameOfRow.at(row));
        goToPlay(std::nullopt);
    });
    connect(m_players, &ReportTable::rowOpened, this, &ResultsPage::openPlayer);
    connect(progress, &JobProgress::restartRequested, this, &ResultsPage::start);
    connect(progress, &JobProgress::cancelled, this,
            [this] { m_banner->setHeadline({tr("Adding up was cancelled")}); });
    connect(&m_job, &LatestJob::failed, this, [this](const QString& reason) {
        m_banner->setHeadline({tr("The games could not be added up"), reason, Tone::Alarm});
    });
}

QString ResultsPage::usualReport() const
{
    return resultsReportName;
}

QWidget* ResultsPage::firstFocus() const
{
    return m_games;
}

void ResultsPage::revealCard(Place place)
{
    if (!m_results)
        return;
    const Document& document = m_context.document;
    const CardIndex card = document.state()->lineup().deckIndex(place);
    const std::string_view holder = document.state()->lineup().holder(card);
    const auto player = std::ranges::find_if(m_results->totals, [&](const PlayerTotal& total) {
        return total.holder.empty() ? total.deck == document.deckIndex() && total.card == card : total.holder == holder;
    });
    m_players->reveal(player - m_results->totals.begin());
}

void ResultsPage::showEvent(QShowEvent* /*event*/)
{
    if (m_outdated)
        start();
}

void ResultsPage::buildSidePanel()
{
    m_players->setAccessibleName(tr("Players"));
    m_players->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    QPushButton* print = makeButton("printResults", tr("Print or save as PDF…"));
    QPushButton* copyButton = makeButton("copyResults", tr("Copy"));
    QPushButton* csv = makeButton("saveResults", tr("Save every game's rows…"));
    QPushButton* totals = makeButton("saveTotals", tr("Save the totals…"));
    QPushButton* classic = makeButton("classicResults", tr("Classic report…"));
    print->setProperty("primary", true);
    copyButton->setToolTip(tr("Both tables, ready to paste into a spreadsheet"));
    csv->setToolTip(tr("A workbook or CSV file with a row for each game and player, to sum or pivot"));
    totals->setToolTip(tr("A workbook or CSV file with the table of players above"));

    auto* buttons = new QGridLayout(m_buttons);
    buttons->setContentsMargins({});
    buttons->addWidget(print, 0, 0, 1, 2);
    buttons->addWidget(copyButton, 1, 0);
    buttons->addWidget(totals, 1, 1);
    for (QPushButton* button : {csv, classic}) {
        button->setProperty("link", true);
        buttons->addWidget(button, buttons->rowCount(), 0, 1, 2, Qt::AlignLeft);
    }
    auto* layout = new QVBoxLayout(m_side);
    layout->setContentsMargins(14, 14, 14, 10);
    layout->addWidget(makeHeading(tr("Players")));
    layout->addWidget(m_players, 1);
    layout->addWidget(m_buttons);

    connect(print, &QPushButton::clicked, this, [this] { m_context.exports.printReport(resultsReportName); });
    connect(copyButton, &QPushButton::clicked, this, &ResultsPage::copy);
    connect(csv, &QPushButton::clicked, this,
            [this] { saveForSpreadsheet(m_context, resultsSource(m_context.document)); });
    connect(totals, &QPushButton::clicked, this, [this] {
        saveForSpreadsheet(m_context, {"totals", tr("Totals"),
                                       [results = m_results](const Task&) { return results->totalsReport(); }});
    });
    connect(classic, &QPushButton::clicked, this,
            [this] { m_context.exports.showClassicReport(ReportDialog::Kind::Results); });
}

void ResultsPage::start()
{
    m_job.cancel();
    showResults(nullptr);
    m_outdated = !isVisible();
    if (m_outdated)
        return;

    const Match& match = m_context.document.match();
    m_job.start(
        effortOfReport(match),
        [match, diary = diaryOf(m_context.document)](const Task& task) {
            return std::make_shared<const report::Results>(match, task, diary);
        },
        [this](std::shared_ptr<const report::Results> results) { showResults(std::move(results)); });
}

void ResultsPage::showResults(std::shared_ptr<const report::Results> results)
{
    m_results = std::move(results);
    m_banner->setHeadline(m_results ? headlineOf(*m_results, m_context.document.isNight())
                                    : Headline{tr("Adding up the games…")});
    m_games->setTable(m_results ? m_results->games() : report::Table());
    m_players->setTable(m_results ? m_results->players() : report::Table());
    m_buttons->setEnabled(m_results != nullptr);

    const report::Table history = m_results ? m_results->corrections() : report::Table();
    m_history->setTable(history);
    m_history->setVisible(history.rowCount > 0);
    m_historyHeading->setVisible(history.rowCount > 0);
    m_event->setVisible(m_results && m_context.document.isNight());
    if (m_results) {
        QStringList parts{toQString(m_results->report.title), toQString(m_results->when)};
        m_event->setText(joined(parts, "  ·  "));
    }
}

void ResultsPage::openPlayer(std::size_t row)
{
    const PlayerTotal player = m_results->totals.at(row);
    Document& document = m_context.document;
    document.showGame(document.match().indexOf(player.bestGame).value_or(document.gameIndex()));
    goToPlay(document.state()->lineup().placeOf(player.card));
}

void ResultsPage::goToPlay(std::optional<Place> place) const
{
    m_context.navigator.goTo(PageName::Play);
    m_context.cards.select(std::nullopt);
    if (place)
        m_context.navigator.revealCard(*place);
}

void ResultsPage::copy() const
{
    m_context.attempt(tr("The results were not copied"), [this] {
        const auto text = [results = m_results](const Task& task) {
            return report::tabbedTextOf(results->report, task);
        };
        QGuiApplication::clipboard()->setText(toQString(m_context.waiter.waitFor(tr("Copying…"), text)));
        m_context.remark(tr("Copied. Paste it into a spreadsheet."));
    });
}

} // namespace bingo::ui
