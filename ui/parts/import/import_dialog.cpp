#include "ui/parts/import/import_dialog.h"

#include "core/import/word_list.h"
#include "ui/document/job_progress.h"
#include "ui/document/typed_work.h"
#include "ui/document/words.h"
#include "ui/parts/cards/card_grid.h"
#include "ui/parts/import/import_options.h"
#include "ui/parts/import/import_preview.h"
#include "ui/parts/import/source_pane.h"
#include "ui/parts/words/word_files.h"
#include "ui/toolkit/widgets/banner.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QListWidget>

namespace bingo::ui {

ImportDialog::ImportDialog(ImportSources sources, const QString& title, const QList<Destination>& destinations,
                           const Context& context)
    : QDialog(context.window)
    , m_context(context.within(this))
    , m_summary(new Banner("understood"))
    , m_ends{makeButton("firstCard", tr("F&irst Card")), makeButton("lastCard", tr("Las&t Card"))}
    , m_readings{makeButton("firstReading", {}), makeButton("secondReading", {})}
    , m_sources(new SourcePane(std::move(sources)))
    , m_preview(new ImportPreview(this))
    , m_grid(new CardGrid(m_preview))
    , m_options(new ImportOptions)
    , m_noteList(new QListWidget)
    , m_destination(makeComboBox("destination", {}))
    , m_scope(new ScopePicker(context.document, CardAspect::Players))
    , m_checking(makeCheckBox("forChecking", tr("Chec&k for cards that always win together")))
{
    setWindowTitle(tr("Import cards from %1").arg(title));
    const QStringList destinationNames{tr("Start a new file with them"), tr("Make them a new deck, with a new game"),
                                       tr("Add them to this game's deck"),
                                       tr("Use them in place of this night's cards")};
    for (const Destination destination : destinations)
        m_destination->addItem(destinationNames[static_cast<int>(destination)], static_cast<int>(destination));
    buildLayout();
    showDestination();
    readFirst(title);
    connectParts();
    m_confirm->setFocus();
}

void ImportDialog::buildLayout()
{
    m_destination->setAccessibleName(tr("Where the cards go"));
    m_grid->setObjectName("importPreview");
    m_grid->setAccessibleName(tr("The cards as read"));
    m_noteList->setObjectName("notes");
    m_noteList->setAccessibleName(tr("Problems and warnings"));
    m_noteList->setWordWrap(true);
    m_noteList->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    auto* progress = new JobProgress("progress", m_job);
    connect(progress, &JobProgress::cancelled, this,
            [this] { m_summary->setHeadline({tr("The reading was cancelled")}); });
    connect(progress, &JobProgress::restartRequested, this, &ImportDialog::reread);
    m_summary->addWidget(progress);
    QPushButton* showOptions = makeButton("showOptions", tr("O&ptions"));
    showOptions->setCheckable(true);
    connect(showOptions, &QPushButton::toggled, m_options, &QWidget::setVisible);
    // Once the panes have their new widths.
    connect(
        showOptions, &QPushButton::toggled, this, [this] { showCard(m_grid->currentItem()); }, Qt::QueuedConnection);
    for (QPushButton* button : {m_ends[0], m_ends[1], m_readings[0], m_readings[1], showOptions}) {
        button->setAutoDefault(false);
        m_summary->addWidget(button);
    }
    QDialogButtonBox* buttons = makeDialogButtons(this, {});
    m_confirm = buttons->button(QDialogButtonBox::Ok);

    auto* last = new QHBoxLayout;
    for (QWidget* widget : std::initializer_list<QWidget*>{m_destination, m_scope, m_checking, buttons})
        last->addWidget(widget, widget == buttons ? 1 : 0);
    auto* layout = new QGridLayout(this);
    layout->setSpacing(10);
    layout->addWidget(m_summary, 0, 0, 1, 3);
    layout->addWidget(m_sources, 1, 0);
    layout->addWidget(m_grid, 1, 1);
    layout->addWidget(m_options, 1, 2, 2, 1);
    layout->addWidget(m_noteList, 2, 0, 1, 2);
    layout->addLayout(last, 3, 0, 1, 3);
    layout->setColumnStretch(0, 1);
    layout->setColumnStretch(1, 1);
    layout->setRowStretch(1, 1);
    m_options->hide();
    m_destination->setVisible(m_destination->count() > 1);
    resizeInLines(this, 55, 33);
}

void ImportDialog::connectParts()
{
    connect(m_destination, &QComboBox::currentIndexChanged, this, &ImportDialog::showDestination);
    connect(m_destination, &QComboBox::currentIndexChanged, this, &ImportDialog::reread);
    connect(m_options, &ImportOptions::changed, this, &ImportDialog::reread);
    connect(m_options, &ImportOptions::wordListWanted, this, &ImportDialog::chooseWords);
    connect(m_sources, &SourcePane::changed, this, &ImportDialog::reread);
    connect(m_sources, &SourcePane::outdated, this, [this] {
        m_job.cancel();
        m_confirm->setEnabled(false);
        setHoldsWork(this, true);
    });
    connect(m_grid, &CardGrid::itemChosen, m_sources, &SourcePane::showCard);
    const auto showNote = [this] {
        const ImportNote note = m_notes.value(m_noteList->currentRow());
        m_sources->showLine(note.source, note.line);
    };
    connect(m_noteList, &QListWidget::currentRowChanged, this, showNote);
    connect(m_noteList, &QListWidget::itemClicked, this, showNote);
    connect(m_ends[0], &QPushButton::clicked, this, [this] { showCard(0); });
    connect(m_ends[1], &QPushButton::clicked, this, [this] { showCard(m_preview->rowCount() - 1); });
    for (const std::size_t index : {0, 1}) {
        connect(m_readings[index], &QPushButton::clicked, this, [this, index] {
            if (const auto ambiguity = m_outcome ? m_outcome->ambiguity : std::nullopt)
                m_options->choose(ambiguity->choices()[index].overrides);
        });
    }
    connect(&m_job, &LatestJob::failed, this, [this](const QString& reason) {
        auto outcome = std::make_shared<ImportOutcome>();
        outcome->problems.append({Words::sentence(reason)});
        showOutcome(std::move(outcome));
    });
}

void ImportDialog::readFirst(const QString& title)
{
    const auto read = [&](const Deck* joining) {
        return m_context.waiter.waitFor(tr("Reading “%1”…").arg(title), [&](const Task& task) {
            return std::make_shared<ImportOutcome>(ImportOutcome::of(m_sources->sources(), {}, {}, joining, task));
        });
    };
    const auto isHopeless = [this](const ImportOutcome& outcome) {
        return m_sources->sources().size() == 1 && outcome.joined.remarks.empty() && !outcome.ambiguity &&
               outcome.problems.value(0).line == 0;
    };
    auto outcome = read(deckToJoin().get());
    if (isHopeless(*outcome)) {
        if (const auto alone = deckToJoin() ? read(nullptr) : outcome; isHopeless(*alone))
            throw Error(alone->problems.value(0).text.toStdString());
    }
    showOutcome(std::move(outcome));
}

std::optional<ImportDialog::Choice> ImportDialog::ask() &&
{
    if (exec() == Rejected)
        return std::nullopt;
    m_preview->setOutcome(nullptr);
    m_sources->setOutcome(nullptr);
    return Choice{destination(), std::move(*m_outcome), m_scope->scope(), m_checking->isChecked(),
                  m_sources->isCorrected()};
}

void ImportDialog::accept()
{
    if (!hasTakenNumbers() || m_context.prompts.ask(this, {tr("Leave out the cards whose numbers are taken?"),
                                                           adviceOnTakenNumbers(),
                                                           {tr("&Leave Them Out")},
                                                           Prompts::Default::Cancel}))
        QDialog::accept();
}

bool ImportDialog::hasTakenNumbers() const
{
    return m_outcome && std::ranges::any_of(m_outcome->joined.remarks, &importing::JoinedCards::Remarks::takenLabels);
}

QString ImportDialog::adviceOnTakenNumbers() const
{
    const bool areNamed = std::ranges::none_of(m_sources->sources(), &QString::isEmpty, &ImportSource::series);
    const bool isMostlyKnown = m_outcome && m_outcome->joined.knownFaces * 2 > m_outcome->imported().leftOut;
    return areNamed || isMostlyKnown
               ? tr("An import changes no card that you have. To correct one, click it on the Play page and press F2.")
               : tr("To keep both, tick the box under the file and name these, as in Red-1.");
}

void ImportDialog::offerChecking(bool isChosen)
{
    m_offersChecking = true;
    m_checking->setChecked(isChosen);
    showDestination();
}

ImportDialog::Destination ImportDialog::destination() const
{
    return static_cast<Destination>(m_destination->currentData().toInt());
}

std::shared_ptr<const Deck> ImportDialog::deckToJoin() const
{
    const Document& document = m_context.document;
    return destination() == Destination::CurrentDeck ? document.match().deck(document.deckIndex()) : nullptr;
}

void ImportDialog::showDestination()
{
    m_scope->setVisible(destination() == Destination::CurrentDeck);
    m_checking->setVisible(m_offersChecking && destination() == Destination::NewMatch);
}

void ImportDialog::chooseWords()
{
    if (const auto text = askForWordList(m_context)) {
        m_context.attempt(tr("The list could not be read"), [&] {
            Diagnostics diagnostics;
            m_words = importing::readWordList(text->toStdString(), diagnostics);
            reread();
        });
    }
}

void ImportDialog::reread()
{
    m_confirm->setEnabled(false);
    std::size_t bytes = 0;
    for (const ImportSource& source : m_sources->sources())
        bytes += source.table->text.size();
    m_job.start(
        LatestJob::sizeOf(bytes / 2),
        [sources = m_sources->sources(), chosen = m_options->overrides(), words = m_words,
         joining = deckToJoin()](const Task& task) {
            return std::make_shared<ImportOutcome>(ImportOutcome::of(sources, chosen, words, joining.get(), task));
        },
        [this](std::shared_ptr<ImportOutcome> outcome) { showOutcome(std::move(outcome)); });
    if (!m_job.isRunning())
        return;
    m_summary->setHeadline({tr("Reading the cards again…")});
    // A large file's cards are not kept twice.
    m_outcome.reset();
    m_preview->setOutcome(nullptr);
    m_sources->setOutcome(nullptr);
}

void ImportDialog::showOutcome(std::shared_ptr<ImportOutcome> outcome)
{
    m_outcome = std::move(outcome);
    const importing::ImportedCards& imported = m_outcome->imported();
    const int selected = std::max(m_grid->currentItem(), 0);
    std::vector<importing::Batch> named;
    for (const ImportSource& source : m_sources->sources())
        named.push_back({nullptr, source.series.toStdString()});
    m_preview->setOutcome(m_outcome);
    const auto& remarks = m_outcome->joined.remarks;
    const bool isKnown = remarks.size() == 1 && !remarks.front().knownSeries.empty();
    m_sources->setOutcome(
        m_outcome, toQString(isKnown ? remarks.front().knownSeries : importing::freeSeries(named, deckToJoin().get())));
    m_options->showGuesses(imported);
    showSummary();
    showNotes();
    if (m_sources->isAncestorOf(focusWidget()))
        m_sources->showFaults();
    else if (m_outcome->problems.isEmpty())
        showCard(std::min(selected, m_preview->rowCount() - 1));
    else
        m_sources->showLine(m_outcome->problems.front().source, m_outcome->problems.front().line);

    // A second copy of all cards may be meant, but not one of those whose numbers happen to be free.
    const bool hasOffer = !imported.cards.empty() && (!m_outcome->isAllKnown() || imported.leftOut == 0);
    const QString cards = Words::cards(imported.cards.size());
    const QString offer = imported.leftOut > 0
                              ? tr("Import %1, leave out %2").arg(cards, Words::number(imported.leftOut))
                              : tr("Import %1").arg(cards);
    m_confirm->setText(hasOffer ? offer : tr("Import"));
    m_confirm->setEnabled(hasOffer);
}

void ImportDialog::showSummary()
{
    const importing::ImportedCards& imported = m_outcome->imported();
    const auto& ambiguity = m_outcome->ambiguity;
    for (const std::size_t index : {0, 1}) {
        m_ends[index]->setVisible(imported.cards.size() > 1);
        m_readings[index]->setVisible(ambiguity.has_value());
        if (ambiguity)
            m_readings[index]->setText(Words::sentence(toQString(ambiguity->choices()[index].description)).chopped(1));
    }
    if (ambiguity)
        m_summary->setHeadline(
            {tr("This can be read in two ways"), tr("Look at a printed card, and choose."), Tone::Information});
    else if (m_outcome->sources.isEmpty() && m_outcome->problems.isEmpty())
        m_summary->setHeadline({tr("Tick what is to be imported"), {}, Tone::Information});
    else if (m_outcome->isAllKnown())
        m_summary->setHeadline(
            {tr("The deck has all these cards already"), tr("They may have been imported before."), Tone::Alarm});
    else if (hasTakenNumbers())
        m_summary->setHeadline(
            {tr("Other cards have these card numbers already"), adviceOnTakenNumbers(), Tone::Alarm});
    else if (imported.cards.empty())
        m_summary->setHeadline({tr("No cards can be imported"), tr("The reasons are below."), Tone::Alarm});
    else if (imported.leftOut > 0)
        m_summary->setHeadline(
            {m_outcome->summary(),
             tr("%Ln more have problems, and would be left out.", nullptr, asCount(imported.leftOut)), Tone::Alarm});
    else
        m_summary->setHeadline({m_outcome->summary(), tr("Compare the first and the last card with the paper."),
                                m_outcome->warnings.isEmpty() ? Tone::Information : Tone::Winner});
}

void ImportDialog::showNotes()
{
    m_notes = m_outcome->problems;
    for (ImportNote warning : std::as_const(m_outcome->warnings)) {
        // Among cards that are left out, it would be taken for one more.
        if (m_outcome->imported().leftOut > 0 && warning.line > 0)
            warning.text = tr("Only a warning. %1").arg(warning.text);
        m_notes << warning;
    }
    if (m_outcome->joined.remarks.empty() && !m_outcome->problems.isEmpty() && deckToJoin())
        m_notes.append({tr("They can still become a new deck, or start a new file: choose below.")});
    if (m_notes.isEmpty() && !m_outcome->imported().cards.empty())
        m_notes.append({deckToJoin()
                            ? tr("No problems. No two faces are the same, here or in the deck.")
                            : tr("No problems. No two faces are the same, and no number is too common or missing.")});
    const QSignalBlocker quiet(m_noteList);
    m_noteList->clear();
    for (const ImportNote& note : std::as_const(m_notes))
        m_noteList->addItem(note.text);
    m_noteList->setFixedHeight(lines(
        this, m_outcome->problems.isEmpty() && m_outcome->warnings.isEmpty() && !m_sources->isCorrected() ? 2.2 : 5));
}

void ImportDialog::showCard(int card)
{
    m_grid->selectItem(card);
    if (card < 0)
        return;
    m_grid->revealItem(card);
    m_sources->showCard(card);
}

} // namespace bingo::ui
