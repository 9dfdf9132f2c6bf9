#include "ui/import/import_dialog.h"

#include "core/import/any_cards.h"
#include "core/import/word_list.h"
#include "ui/cards/card_grid.h"
#include "ui/document/context.h"
#include "ui/document/job_progress.h"
#include "ui/document/words.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/lazy_list_model.h"
#include "ui/words/word_files.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QPlainTextEdit>
#include <QSpinBox>

namespace bingo::ui {
namespace {

constexpr std::array separators{',', ';', '\t', '|', ' '};
constexpr std::array highestBalls{25, 75, 90, 100};

/// The first item of every box leaves the choice to the reader.
template <typename Value>
std::optional<Value> choiceOf(const QComboBox* box, int firstValue = 0)
{
    return box->currentIndex() == 0 ? std::nullopt
                                    : std::optional(static_cast<Value>(box->currentIndex() - 1 + firstValue));
}

std::shared_ptr<ImportOutcome> read(std::string_view text, const importing::Overrides& overrides,
                                    std::span<const Item> words, const Deck* joining, const Task& task)
{
    auto outcome = std::make_shared<ImportOutcome>();
    outcome->imported = importing::readAnyCards(text, overrides, words, task);
    try {
        // Word cards must be numbered as the deck that they join numbers its items.
        if (joining != nullptr && joining->format().hasItems())
            outcome->imported = importing::readAnyCards(text, overrides, joining->format().items(), task);
        if (joining != nullptr)
            importing::fitOnto(outcome->imported, *joining);
    } catch (const Error& error) {
        outcome->imported = {};
        outcome->failure << Words::sentence(error.what())
                         << ImportDialog::tr("Choose below to make them a new deck, or to start a new file.");
    }
    for (const std::string& finding : importing::findingsOn(outcome->imported))
        outcome->findings << Words::sentence(toQString(finding));
    return outcome;
}

QString foundIn(const importing::ImportedCards& imported)
{
    const std::vector<LabelledHand>& cards = imported.cards;
    const bool areNumbered = imported.reading.labelsAreSerials && cards.size() > 1;
    const std::size_t free = imported.reading.freeCentres;
    QStringList parts{ImportDialog::tr("Found %1").arg(Words::cards(cards.size()))};
    if (cards.size() > 1)
        parts << (areNumbered ? ImportDialog::tr("numbered %1 to %2") : ImportDialog::tr("named %1 to %2"))
                     .arg(Words::shortened(cards.front().label.text()), Words::shortened(cards.back().label.text()));
    if (!imported.format.isClassic())
        parts << toQString(imported.format.description());
    else if (free == 0)
        parts << ImportDialog::tr("with a number in the centre");
    else
        parts << (free >= cards.size() ? ImportDialog::tr("with a free centre")
                                       : ImportDialog::tr("%1 of them with a free centre").arg(Words::number(free)));
    return parts.join(", ") + '.';
}

} // namespace

class ImportPreviewModel : public LazyListModel {
public:
    using LazyListModel::LazyListModel;

    void setOutcome(std::shared_ptr<ImportOutcome> outcome)
    {
        m_outcome = std::move(outcome);
        refresh();
    }

protected:
    [[nodiscard]] std::size_t sourceSize() const override { return m_outcome ? m_outcome->imported.cards.size() : 0; }

    [[nodiscard]] QVariant rowData(std::size_t row, int role) const override
    {
        const auto& [label, hand] = m_outcome->imported.cards[row];
        const Card::Numbers& numbers = hand.card.numbers();
        const CardFormat& format = m_outcome->imported.format;
        const bool lettered =
            format.isClassic() && fitsHallColumns(m_outcome->imported.cards.front().hand.card.numbers());
        const QString name = toQString(label.text());
        return CardPicture{
            .numbers = numbers,
            .lettered = lettered,
            .format = format,
            .title = label.isSerial() ? ImportDialog::tr("Card %1").arg(name) : name,
            .subtitle = ImportDialog::tr("%1 of %2").arg(Words::number(row + 1), Words::number(sourceSize())),
            .ringed = lettered ? cellsOutOfColumn(numbers) : (format.isClassic() ? CellSet() : format.strays(numbers))}
            .data(role);
    }

private:
    std::shared_ptr<ImportOutcome> m_outcome;
};

ImportDialog::ImportDialog(std::shared_ptr<const std::string> text, const QString& title,
                           const QList<Destination>& destinations, const Context& context)
    : QDialog(context.window)
    , m_context(context.within(this))
    , m_text(std::move(text))
    , m_currentDeck(context.document.match().deck(context.document.game().deck))
    , m_preview(new ImportPreviewModel(this))
    , m_summary(new Banner("understood"))
    , m_shape(makeComboBox("shape", {"", tr("One card a row"), tr("Five rows a card"), tr("JSON")}))
    , m_separator(makeComboBox("separator", {"", tr("Commas"), tr("Semicolons"), tr("Tabs"), tr("Bars"), tr("Spaces")}))
    , m_orientation(makeComboBox("orientation", {"", tr("By rows"), tr("By columns")}))
    , m_label(makeComboBox("label", {"", tr("First"), tr("Last"), tr("None")}))
    , m_cells(makeComboBox("cells", {"", tr("24"), tr("25")}))
    , m_highestBall(makeComboBox("highestBall", {"", "25", "75", "90", "100"}))
    , m_firstColumn(makeSpinBox("firstColumn", 0, 200, 0))
    , m_labelColumn(makeSpinBox("labelColumn", 0, 200, 0))
    , m_freeCentre(makeCheckBox("freeCentre", tr("Play the centre &free, even if\na number is printed there")))
    , m_destination(makeComboBox("destination", {}))
    , m_scope(new ScopePicker(context.document, CardAspect::Players))
    , m_notes(new QPlainTextEdit)
{
    setWindowTitle(tr("Import cards from %1").arg(title));
    const QStringList destinationNames{tr("Start a new file with them"), tr("Make them a new deck, with a new game"),
                                       tr("Add them to this game's deck")};
    for (const Destination destination : destinations)
        m_destination->addItem(destinationNames[static_cast<int>(destination)], static_cast<int>(destination));
    m_destination->setAccessibleName(tr("Where the cards go"));
    auto* grid = new CardGrid(m_preview);
    grid->setObjectName("importPreview");
    grid->setAccessibleName(tr("The cards as read"));
    m_notes->setObjectName("notes");
    m_notes->setAccessibleName(tr("Problems and warnings"));
    m_notes->setReadOnly(true);
    m_notes->setTabChangesFocus(true);
    m_notes->setFixedHeight(lines(this, 6));
    auto* progress = new JobProgress("progress", m_job);
    m_summary->addWidget(progress);
    QDialogButtonBox* buttons = makeDialogButtons(this, {});
    m_confirm = buttons->button(QDialogButtonBox::Ok);

    auto* last = new QHBoxLayout;
    last->addWidget(m_destination);
    last->addWidget(m_scope);
    m_checking = makeCheckBox("forChecking", tr("Chec&k for cards that always win together"));
    last->addWidget(m_checking);
    last->addWidget(buttons, 1);
    auto* layout = new QGridLayout(this);
    layout->setSpacing(12);
    layout->addWidget(m_summary, 0, 0, 1, 2);
    layout->addLayout(makeOptions(), 1, 0, 2, 1);
    layout->addWidget(grid, 1, 1);
    layout->addWidget(m_notes, 2, 1);
    layout->addLayout(last, 3, 0, 1, 2);
    layout->setColumnStretch(1, 1);
    layout->setRowStretch(1, 1);
    m_destination->setVisible(destinations.size() > 1);
    const auto showScope = [this] {
        m_scope->setVisible(destination() == Destination::CurrentDeck);
        m_checking->setVisible(m_offersChecking && destination() == Destination::NewMatch);
    };
    connect(m_destination, &QComboBox::currentIndexChanged, this, showScope);
    showScope();
    resizeInLines(this, 53, 30);

    const Deck* joining = destination() == Destination::CurrentDeck ? m_currentDeck.get() : nullptr;
    showOutcome(context.waiter.waitFor(tr("Reading “%1”…").arg(title),
                                       [&](const Task& task) { return read(*m_text, {}, {}, joining, task); }));
    connect(m_destination, &QComboBox::currentIndexChanged, this, &ImportDialog::reread);
    connect(progress, &JobProgress::cancelled, this,
            [this] { m_summary->setHeadline({tr("The reading was cancelled")}); });
    connect(progress, &JobProgress::restartRequested, this, &ImportDialog::reread);
    connect(&m_job, &LatestJob::failed, this, [this](const QString& reason) {
        showOutcome(std::make_shared<ImportOutcome>(ImportOutcome{{}, {}, {Words::sentence(reason)}}));
    });
    m_confirm->setFocus();
}

QFormLayout* ImportDialog::makeOptions()
{
    auto* form = new QFormLayout;
    const std::array<std::pair<QString, QComboBox*>, 6> boxes{{{tr("&Layout"), m_shape},
                                                               {tr("&Separators"), m_separator},
                                                               {tr("Numbers &run"), m_orientation},
                                                               {tr("&Name or serial"), m_label},
                                                               {tr("C&ells a card"), m_cells},
                                                               {tr("&Highest ball"), m_highestBall}}};
    for (const auto& [name, box] : boxes) {
        box->setSizeAdjustPolicy(QComboBox::AdjustToContents);
        form->addRow(name, box);
        connect(box, &QComboBox::currentIndexChanged, this, &ImportDialog::reread);
    }
    for (const auto& [name, box] : {std::pair(tr("First n&umber in column"), m_firstColumn),
                                    std::pair(tr("Card num&ber in column"), m_labelColumn)}) {
        box->setSpecialValueText(tr("As found"));
        form->addRow(name, box);
        connect(box, &QSpinBox::valueChanged, this, &ImportDialog::reread);
    }
    form->addRow(m_freeCentre);
    QPushButton* words = makeButton("wordList", tr("They hold the &words of a list…"));
    connect(words, &QPushButton::clicked, this, &ImportDialog::chooseWords);
    form->addRow(words);
    connect(m_freeCentre, &QCheckBox::toggled, this, &ImportDialog::reread);
    return form;
}

std::optional<ImportDialog::Choice> ImportDialog::ask() &&
{
    if (exec() == Rejected)
        return std::nullopt;
    m_preview->setOutcome(nullptr);
    return Choice{destination(), std::move(*m_outcome), m_scope->scope(), m_checking->isChecked()};
}

void ImportDialog::offerChecking(bool isChosen)
{
    m_offersChecking = true;
    m_checking->setChecked(isChosen);
    m_checking->setVisible(destination() == Destination::NewMatch);
}

ImportDialog::Destination ImportDialog::destination() const
{
    return static_cast<Destination>(m_destination->currentData().toInt());
}

importing::Overrides ImportDialog::overrides() const
{
    const auto numberOf = [](const QSpinBox* box) {
        return box->value() == 0 ? std::nullopt : std::optional(box->value());
    };
    importing::Overrides chosen{.shape = choiceOf<importing::Shape>(m_shape),
                                .orientation = choiceOf<importing::Orientation>(m_orientation),
                                .labelPlace = choiceOf<importing::LabelPlace>(m_label),
                                .cells = choiceOf<int>(m_cells, cellCount - 1),
                                .firstColumn = numberOf(m_firstColumn),
                                .labelColumn = numberOf(m_labelColumn),
                                .freeCentre = m_freeCentre->isChecked()};
    if (const auto index = choiceOf<std::size_t>(m_separator))
        chosen.separator = separators.at(*index);
    if (const auto index = choiceOf<std::size_t>(m_highestBall))
        chosen.highestBall = highestBalls.at(*index);
    return chosen;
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
    m_job.start(
        LatestJob::sizeOf(m_text->size() / 4),
        [text = m_text, chosen = overrides(), words = m_words,
         joining = destination() == Destination::CurrentDeck ? m_currentDeck : nullptr](const Task& task) {
            return read(*text, chosen, words, joining.get(), task);
        },
        [this](std::shared_ptr<ImportOutcome> outcome) { showOutcome(std::move(outcome)); });
    if (!m_job.isRunning())
        return;
    m_summary->setHeadline({tr("Reading the cards again…")});
    // A large file's cards are not kept twice.
    m_outcome.reset();
    m_preview->setOutcome(nullptr);
}

void ImportDialog::showOutcome(std::shared_ptr<ImportOutcome> outcome)
{
    m_outcome = std::move(outcome);
    const importing::ImportedCards& imported = m_outcome->imported;
    m_preview->setOutcome(m_outcome);
    showGuesses();

    const QString leftOut = Words::counted(imported.leftOut, tr("%1 card has a problem, and will be left out:"),
                                           tr("%1 cards have problems, and will be left out:"));
    QStringList notes = m_outcome->failure + m_outcome->findings + describe(imported.warnings);
    if (imported.leftOut > 0)
        notes = QStringList{leftOut} + describe(imported.problems) + QStringList{QString()} + notes;
    m_notes->setPlainText(notes.isEmpty()
                              ? tr("No problems. No two faces are the same, and no number is too common or missing.")
                              : notes.join('\n'));

    if (imported.cards.empty())
        m_summary->setHeadline({tr("No cards can be read this way"),
                                tr("The reasons are below. Try other choices at the left."), Tone::Alarm});
    else if (imported.leftOut > 0)
        m_summary->setHeadline({foundIn(imported), leftOut.chopped(1), Tone::Alarm});
    else
        m_summary->setHeadline({foundIn(imported), tr("Hold a printed card beside its picture to be sure."),
                                notes.isEmpty() ? Tone::Information : Tone::Winner});
    m_confirm->setText((imported.leftOut > 0 ? tr("Import the %1 without problems") : tr("Import %1"))
                           .arg(Words::cards(imported.cards.size())));
    m_confirm->setEnabled(!imported.cards.empty());
}

void ImportDialog::showGuesses()
{
    const importing::Reading& reading = m_outcome->imported.reading;
    const auto show = [this](QComboBox* box, std::ptrdiff_t choice) {
        const bool isGuess =
            m_outcome->imported.format.isClassic() && box->currentIndex() == 0 && m_outcome->failure.isEmpty();
        box->setItemText(0,
                         isGuess ? tr("Found: %1").arg(box->itemText(static_cast<int>(choice) + 1)) : tr("As found"));
    };
    show(m_shape, static_cast<int>(reading.shape));
    show(m_separator, std::ranges::find(separators, reading.separator) - separators.begin());
    show(m_orientation, static_cast<int>(reading.orientation));
    show(m_label, static_cast<int>(reading.labelPlace));
    show(m_cells, reading.cells - (cellCount - 1));
    show(m_highestBall, std::ranges::find(highestBalls, m_outcome->imported.highestBall) - highestBalls.begin());
    m_separator->setEnabled(reading.shape != importing::Shape::Json);
    m_cells->setEnabled(reading.shape != importing::Shape::Blocks);
}

} // namespace bingo::ui
