#include "ui/parts/import/import_dialog.h"

#include "core/import/layout/option_text.h"
#include "ui/document/job_progress.h"
#include "ui/document/typed_work.h"
#include "ui/document/words.h"
#include "ui/parts/cards/card_grid.h"
#include "ui/parts/import/import_options.h"
#include "ui/parts/import/import_preview.h"
#include "ui/parts/import/source_pane.h"
#include "ui/parts/lists/doubt_bar.h"
#include "ui/parts/words/word_files.h"
#include "ui/toolkit/widgets/banner.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QClipboard>
#include <QComboBox>
#include <QGuiApplication>
#include <QListWidget>
#include <QRegularExpression>

namespace bingo::ui {

ImportDialog::ImportDialog(ImportSources sources, const QString& title, const QList<Destination>& destinations,
                           const Context& context)
    : QDialog(context.window)
    , m_context(context.within(this))
    , m_summary(new Banner("understood"))
    , m_ends{makeButton("firstCard", tr("F&irst Card")), makeButton("lastCard", tr("Las&t Card"))}
    , m_update(makeButton("update", tr("Up&date My Cards")))
    , m_asList(makeButton("asList", {}))
    , m_answers(new DoubtBar)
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
                                       tr("Use them in place of this night's cards"),
                                       tr("Update my cards: this file corrects them")};
    for (const Destination destination : destinations)
        m_destination->addItem(destinationNames[static_cast<int>(destination)], static_cast<int>(destination));
    buildLayout();
    showDestination();
    showOutcome(context.waiter.waitFor(
        tr("Reading “%1”…").arg(title), [sources = m_sources->sources(), cards = joining()](const Task& task) {
            return std::make_shared<ImportOutcome>(ImportOutcome::of(sources, {}, cards, task));
        }));
    connectParts();
    // A button that is disabled during each reading would pass the keyboard, and so Enter, on to Cancel.
    m_summary->setFocusPolicy(Qt::ClickFocus);
    m_summary->setFocus();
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

    for (QPushButton* button : {m_ends[0], m_ends[1], m_update, m_asList, showOptions}) {
        button->setAutoDefault(false);
        m_summary->addWidget(button);
    }
    QDialogButtonBox* buttons = makeDialogButtons(this, {});
    m_confirm = buttons->button(QDialogButtonBox::Ok);

    auto* last = new QHBoxLayout;
    for (QWidget* widget : std::initializer_list<QWidget*>{m_destination, m_scope, m_checking, buttons})
        last->addWidget(widget, widget == buttons ? 1 : 0);
    auto* result = new QVBoxLayout;
    result->addWidget(m_options);
    result->addWidget(m_grid, 1);
    result->addWidget(m_noteList);

    auto* layout = new QGridLayout(this);
    layout->setSpacing(8);
    layout->addWidget(m_summary, 0, 0, 1, 2);
    layout->addWidget(m_answers, 1, 0, 1, 2);
    layout->addWidget(m_sources, 2, 0);
    layout->addLayout(result, 2, 1);
    layout->addLayout(last, 3, 0, 1, 2);
    layout->setColumnStretch(0, 3);
    layout->setColumnStretch(1, 2);
    layout->setRowStretch(2, 1);
    m_options->hide();
    m_destination->setVisible(m_destination->count() > 1);
    resizeInLines(this, 56, 34);
    // A page needs all the room that there is.
    resize(size().expandedTo(parentWidget()->size() * 0.92));
}

void ImportDialog::connectParts()
{
    connect(m_destination, &QComboBox::currentIndexChanged, this, &ImportDialog::showDestination);
    connect(m_destination, &QComboBox::currentIndexChanged, this, &ImportDialog::reread);
    connect(m_options, &ImportOptions::changed, this,
            [this] { m_sources->instruct([this](importing::Instructions& told) { m_options->applyTo(told); }); });
    connect(m_options, &ImportOptions::commandWanted, this, &ImportDialog::copyOptions);
    connect(m_answers, &DoubtBar::answered, m_sources, &SourcePane::instruct);
    connect(m_update, &QPushButton::clicked, this,
            [this] { m_destination->setCurrentIndex(m_destination->findData(static_cast<int>(Destination::Update))); });
    connect(m_asList, &QPushButton::clicked, this, [this] {
        m_isList = true;
        QDialog::accept();
    });
    connect(m_options, &ImportOptions::wordListWanted, this, &ImportDialog::chooseWords);
    connect(m_sources, &SourcePane::changed, this, &ImportDialog::reread);
    connect(m_sources, &SourcePane::cardChosen, this, [this](std::size_t card) { showCard(asCount(card)); });
    connect(m_grid, &CardGrid::itemChosen, m_sources, &SourcePane::showCard);
    const auto showNote = [this] {
        const ImportNote note = m_notes.value(m_noteList->currentRow());
        m_sources->showLine(note.source, note.line);
    };
    connect(m_noteList, &QListWidget::currentRowChanged, this, showNote);
    connect(m_noteList, &QListWidget::itemClicked, this, showNote);
    connect(m_ends[0], &QPushButton::clicked, this, [this] { showCard(0); });
    connect(m_ends[1], &QPushButton::clicked, this, [this] { showCard(m_preview->rowCount() - 1); });
    connect(&m_job, &LatestJob::failed, this, [this](const QString& reason) {
        auto outcome = std::make_shared<ImportOutcome>();
        outcome->problems.append({Words::sentence(reason)});
        showOutcome(std::move(outcome));
    });
}

std::optional<ImportDialog::Choice> ImportDialog::ask() &&
{
    if (exec() == Rejected)
        return std::nullopt;
    m_preview->setOutcome(nullptr);
    m_sources->setOutcome(nullptr);
    return Choice{destination(),    std::move(*m_outcome),
                  m_scope->scope(), m_checking->isChecked(),
                  m_isList,         m_sources->holdsWork() ? m_sources->sources() : ImportSources()};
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

bool ImportDialog::mayBeCorrectedFile() const
{
    const bool canUpdate = destination() == Destination::CurrentDeck && m_outcome && !m_outcome->isAllKnown();
    return canUpdate &&
           m_outcome->joined.knownFaces * 2 >= m_outcome->imported().cards.size() + m_outcome->imported().leftOut &&
           m_outcome->joined.knownFaces > 0;
}

QString ImportDialog::adviceOnTakenNumbers() const
{
    return mayBeCorrectedFile() ? tr("If this is a corrected file, update your cards. You will first see what changes.")
                                : tr("To keep both, tick the box under the file and name these, as in Red-1.");
}

void ImportDialog::offerChecking(bool isChosen)
{
    m_offersChecking = true;
    m_checking->setChecked(isChosen);
    showDestination();
}

void ImportDialog::offerAsList(const QString& label)
{
    m_asList->setText(label);
    showSummary();
}

ImportDialog::Destination ImportDialog::destination() const
{
    return static_cast<Destination>(m_destination->currentData().toInt());
}

importing::Joining ImportDialog::joining() const
{
    if (destination() != Destination::CurrentDeck && destination() != Destination::Update)
        return {};
    const Document& document = m_context.document;
    return {std::make_shared<const Lineup>(Lineup::wholeDeck(document.match(), document.gameIndex())),
            destination() == Destination::Update ? importing::Joining::Way::Update : importing::Joining::Way::Add};
}

void ImportDialog::showDestination()
{
    m_scope->setAspect(destination() == Destination::Update ? CardAspect::Faces : CardAspect::Players);
    m_scope->setVisible(destination() == Destination::CurrentDeck || destination() == Destination::Update);
    m_checking->setVisible(m_offersChecking && destination() == Destination::NewMatch);
}

void ImportDialog::chooseWords()
{
    if (auto items = askForItems(m_context)) {
        m_words = std::move(*items);
        reread();
    }
}

void ImportDialog::copyOptions() const
{
    static const QRegularExpression plain("^[\\w:,./-]+$");

    QStringList options;
    for (const std::string& option : importing::optionsFor(m_sources->shown().batch.told))
        options << toQString(option);
    for (const ImportSource& source : m_sources->sources()) {
        if (source.isTaken && source.file == m_sources->shown().file && !source.batch.source.name.empty())
            options << "--sheet" << toQString(source.batch.source.name);
    }
    for (QString& option : options)
        option = option.contains(plain) ? option : '\'' + option.replace('\'', R"('\'')") + '\'';
    QGuiApplication::clipboard()->setText(options.join(' '));
}

void ImportDialog::reread()
{
    m_confirm->setEnabled(false);
    std::size_t bytes = 0;
    for (const ImportSource& source : m_sources->sources())
        bytes += source.batch.source.pdf ? 4000 * source.batch.source.pdf->pages().size()
                                         : source.batch.source.table->text.size();

    m_job.start(
        LatestJob::sizeOf(bytes / 2),
        [sources = m_sources->sources(), words = m_words, cards = joining()](const Task& task) {
            return std::make_shared<ImportOutcome>(ImportOutcome::of(sources, words, cards, task));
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
        named.push_back(source.batch);
    m_preview->setOutcome(m_outcome);
    const auto& remarks = m_outcome->joined.remarks;
    const bool isKnown = remarks.size() == 1 && !remarks.front().knownSeries.empty();
    m_sources->setOutcome(
        m_outcome,
        toQString(isKnown ? remarks.front().knownSeries
                          : importing::freeSeries(named, m_outcome->joining.cards ? &m_outcome->joining.cards->deck()
                                                                                  : nullptr)));
    m_options->showReading(m_sources->shown().batch.told, imported);
    setHoldsWork(this, m_sources->holdsWork());
    showSummary();
    showNotes();
    if (const auto pointed = m_sources->pointedCard())
        showCard(asCount(*pointed));
    else if (m_sources->isAncestorOf(focusWidget()))
        m_grid->selectItem(-1);
    else if (m_outcome->problems.isEmpty())
        showCard(std::min(selected, m_preview->rowCount() - 1));
    else
        m_sources->showLine(m_outcome->problems.front().source, m_outcome->problems.front().line);

    // A second copy of all cards may be meant, but not one of those whose numbers happen to be free.
    const bool hasOffer = !imported.cards.empty() && (!m_outcome->isAllKnown() || imported.leftOut == 0);
    const QString cards = Words::cards(imported.cards.size());
    const QString leftOut = Words::number(imported.leftOut);
    const QString offer =
        m_outcome->isUpdate()
            ? (imported.leftOut > 0 ? tr("Update %1, leave out %2").arg(cards, leftOut) : tr("Update %1").arg(cards))
            : (imported.leftOut > 0 ? tr("Import %1, leave out %2").arg(cards, leftOut) : tr("Import %1").arg(cards));
    m_confirm->setText(hasOffer ? offer : tr("Import"));
    m_confirm->setEnabled(hasOffer);
}

void ImportDialog::showSummary()
{
    const bool offersUpdate = destination() == Destination::CurrentDeck && (mayBeCorrectedFile() || hasTakenNumbers());
    m_update->setVisible(offersUpdate);
    m_asList->setVisible(!m_asList->text().isEmpty() && m_outcome->imported().cards.empty() &&
                         m_outcome->joined.knownFaces == 0);
    for (QPushButton* button : m_ends)
        button->setVisible(m_outcome->imported().cards.size() > 1 && !offersUpdate);
    m_answers->setDoubt(m_outcome->doubt);
    m_summary->setHeadline(headline());
}

Headline ImportDialog::headline() const
{
    const importing::ImportedCards& imported = m_outcome->imported();
    const bool isRead = m_outcome->failedSource < 0 && imported.leftOut == 0;
    if (m_outcome->doubt)
        return {tr("Please choose, with a printed card at hand"), Words::sentence(toQString(m_outcome->doubt->cause())),
                Tone::Winner};
    if (m_outcome->sources.isEmpty() && m_outcome->problems.isEmpty())
        return {tr("Tick what is to be imported"), {}, Tone::Information};
    if (m_outcome->isAllKnown() || (m_outcome->isUpdate() && isRead && imported.cards.empty()))
        return {tr("The deck has all these cards already"), tr("They may have been imported before."), Tone::Alarm};
    if (hasTakenNumbers())
        return {tr("Other cards have these card numbers already"), adviceOnTakenNumbers(), Tone::Alarm};
    if (mayBeCorrectedFile())
        return {tr("The deck has most of these cards already"), adviceOnTakenNumbers(), Tone::Alarm};
    if (imported.cards.empty())
        return {tr("No cards can be imported yet"), m_sources->advice(), Tone::Winner};
    if (imported.leftOut > 0)
        return {m_outcome->summary(),
                tr("%Ln more have problems, and would be left out.", nullptr, asCount(imported.leftOut)), Tone::Alarm};
    return {m_outcome->summary(), tr("Compare the first and the last card with the paper."),
            m_outcome->warnings.isEmpty() ? Tone::Information : Tone::Winner};
}

void ImportDialog::showNotes()
{
    m_notes = m_outcome->problems + (m_outcome->isUpdate() ? m_outcome->changes() : QList<ImportNote>());
    for (ImportNote warning : std::as_const(m_outcome->warnings)) {
        // Among cards that are left out, it would be taken for one more.
        if (m_outcome->imported().leftOut > 0 && warning.line > 0)
            warning.text = tr("Only a warning. %1").arg(warning.text);
        m_notes << warning;
    }
    if (m_outcome->joined.remarks.empty() && !m_outcome->problems.isEmpty() && m_outcome->joining.cards)
        m_notes.append({tr("They can still become a new deck, or start a new file: choose below.")});
    if (m_notes.isEmpty() && !m_outcome->imported().cards.empty())
        m_notes.append({m_outcome->joining.cards ? tr("No problems. No two faces are the same, here or in the deck.")
                        : m_outcome->imported().format.hasItems()
                            ? tr("No problems. No two cards are the same.")
                            : tr("No problems. No two faces are the same, and no number is too common or missing.")});
    const QSignalBlocker quiet(m_noteList);
    m_noteList->clear();
    for (const ImportNote& note : std::as_const(m_notes))
        m_noteList->addItem(note.text);
    m_noteList->setFixedHeight(lines(
        this, m_outcome->problems.isEmpty() && m_outcome->warnings.isEmpty() && !m_outcome->isUpdate() ? 3.2 : 8));
    m_noteList->setVisible(!m_notes.isEmpty());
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
