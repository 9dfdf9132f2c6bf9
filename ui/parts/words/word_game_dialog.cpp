#include "ui/parts/words/word_game_dialog.h"

#include "core/import/lists/word_list.h"
#include "core/io/csv_writing.h"
#include "core/model/limits.h"
#include "ui/document/translation.h"
#include "ui/document/typed_work.h"
#include "ui/document/words.h"
#include "ui/parts/cards/card_view.h"
#include "ui/parts/lists/doubt_bar.h"
#include "ui/parts/words/word_files.h"
#include "ui/toolkit/style/pictures.h"
#include "ui/toolkit/widgets/controls.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QDropEvent>
#include <QFile>
#include <QFileInfo>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QMimeData>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSpinBox>
#include <QTextBlock>

namespace bingo::ui {

namespace {

QString textOf(const std::vector<Item>& items)
{
    const auto cellOf = [](const std::string& text) {
        return toQString(text.find('"') == std::string::npos ? text : csvField(text));
    };
    QString text;
    for (const Item& item : items)
        text += cellOf(item.text) + (item.clue.empty() ? "" : '\t' + cellOf(item.clue)) + '\n';
    return text;
}

} // namespace

WordGameDialog::WordGameDialog(const Context& context, std::uint32_t seed)
    : QDialog(context.window)
    , m_context(context.within(this))
    , m_seed(seed)
    , m_title(makeLineEdit("title", tr("Printed on the cards")))
    , m_list(new QPlainTextEdit)
    , m_listStatus(makeLabel("listStatus"))
    , m_answers(new DoubtBar(QBoxLayout::TopToBottom))
    , m_linePicture(makeLabel("linePicture"))
    , m_size(makeComboBox("size", {"3×3", "4×4", "5×5"}))
    , m_freeCentre(makeCheckBox("freeCentre", tr("&Free centre"), true))
    , m_captions(makeCheckBox("captions", tr("&Names under the pictures"), true))
    , m_count(makeSpinBox("cardCount", 1, 2000, 30))
    , m_preview(new CardView("preview"))
    , m_forecast(makeLabel("forecast"))
{
    setWindowTitle(tr("New word or picture bingo"));
    setAcceptDrops(true);
    QDialogButtonBox* buttons = makeDialogButtons(this, tr("&Make and print…"));
    m_confirm = buttons->button(QDialogButtonBox::Ok);
    auto* layout = new QGridLayout(this);
    layout->setSpacing(14);
    layout->addLayout(makeListSide(), 0, 0);
    layout->addLayout(makeCardSide(), 0, 1);
    layout->addWidget(buttons, 1, 0, 1, 2);
    layout->setColumnStretch(0, 1);
    layout->setColumnStretch(1, 1);
    resizeInLines(this, 46, 32);

    m_pause.setSingleShot(true);
    m_pause.setInterval(std::chrono::milliseconds(300));
    connect(&m_pause, &QTimer::timeout, this, &WordGameDialog::forecast);
    connect(&m_job, &LatestJob::failed, this,
            [this](const QString& reason) { m_forecast->setText(Words::sentence(reason)); });
    connect(m_list, &QPlainTextEdit::textChanged, this, [this] {
        setHoldsWork(this, !m_list->toPlainText().isEmpty());
        refresh();
    });
    connect(m_answers, &DoubtBar::answered, this, [this](const auto& apply) {
        apply(m_told);
        refresh();
        m_list->setFocus();
    });
    connect(m_list, &QPlainTextEdit::cursorPositionChanged, this, &WordGameDialog::showPictureOfLine);
    connect(m_size, &QComboBox::currentIndexChanged, this, &WordGameDialog::refresh);
    connect(m_count, &QSpinBox::valueChanged, this, &WordGameDialog::refresh);
    for (const QCheckBox* box : {m_freeCentre, m_captions})
        connect(box, &QCheckBox::toggled, this, &WordGameDialog::refresh);
    protectTypedWork(this);
    m_size->setCurrentIndex(1);
    m_list->setFocus();
}

QString WordGameDialog::title() const
{
    return m_title->text().simplified();
}

Deck WordGameDialog::makeDeck()
{
    if (m_made)
        return m_made->deck;
    // The forecast would make the same deck, and take half the processor meanwhile.
    m_pause.stop();
    m_job.cancel();
    m_forecast->clear();
    Diagnostics diagnostics;
    return m_context.waiter.waitFor(tr("Making the cards…"), [wanted = request(diagnostics)](const Task& task) {
        return WordDeck(wanted, task).deck;
    });
}

void WordGameDialog::dragEnterEvent(QDragEnterEvent* event)
{
    event->setDropAction(Qt::CopyAction);
    event->setAccepted(event->mimeData()->urls().value(0).isLocalFile());
}

void WordGameDialog::dropEvent(QDropEvent* event)
{
    QStringList paths;
    for (const QUrl& url : event->mimeData()->urls())
        paths << url.toLocalFile();
    // Later, so that reading them does not hold up the program that the drag came from.
    QTimer::singleShot(0, this, [this, paths] { takeFiles(paths); });
    event->setDropAction(Qt::CopyAction);
    event->accept();
}

QLayout* WordGameDialog::makeListSide()
{
    m_title->setMaxLength(limits::labelCharacters);
    m_list->setObjectName("words");
    m_list->setAccessibleName(tr("The list of words"));
    m_list->setPlaceholderText(tr("Type or paste one word a line. A clue goes after a comma:\n\n56, 7 × 8\nParis, "
                                  "France\n\nOr drop pictures here."));
    m_list->setTabChangesFocus(true);
    // A file that is dropped on it is meant for the dialog.
    m_list->setAcceptDrops(false);
    m_listStatus->setMinimumHeight(lines(this, 3));
    m_listStatus->setAlignment(Qt::AlignTop);
    m_linePicture->setScaledContents(true);
    m_linePicture->setAccessibleName(tr("The picture of this line"));

    QPushButton* open = makeButton("openList", tr("&Open a list…"));
    QPushButton* pictures = makeButton("addPictures", tr("&Pictures…"));
    QPushButton* columns = makeButton("listColumns", tr("&Columns…"));
    columns->setToolTip(tr("Say what each column is, and which lines to leave out"));
    QComboBox* examples = makeComboBox("examples", {tr("Examples")});
    examples->setAccessibleName(tr("Examples"));
    examples->addItem(tr("Times tables"), ":/examples/times-tables.csv");
    examples->addItem(tr("Capital cities"), Translation::resource("capital-cities.csv"));
    examples->addItem(tr("Fruit and vegetables"), Translation::resource("fruit-and-vegetables.txt"));
    connect(open, &QPushButton::clicked, this, [this] {
        if (const auto items = askForWordList(m_context))
            replaceList(*items);
    });
    connect(columns, &QPushButton::clicked, this, [this] {
        if (const auto items =
                chooseWordsIn(m_context, tr("Columns and lines"), {importing::Source::ofText(list().text)}, m_told))
            showList(*items);
    });
    connect(pictures, &QPushButton::clicked, this, [this] {
        if (const QStringList paths = m_context.prompts.filesToOpen(this, tr("Choose pictures")); !paths.isEmpty())
            addPictures(paths);
    });
    connect(examples, &QComboBox::activated, this, [this, examples](int index) {
        if (QFile file(examples->itemData(index).toString()); index > 0 && file.open(QIODevice::ReadOnly)) {
            Diagnostics diagnostics;
            if (!replaceList(importing::readWordList({.text = file.readAll().toStdString()}, {}, diagnostics)))
                examples->setCurrentIndex(0);
            else if (!m_title->isModified())
                m_title->setText(examples->itemText(index));
        }
    });

    auto* sources = new QHBoxLayout;
    sources->addWidget(open);
    sources->addWidget(pictures);
    sources->addWidget(examples, 1);
    auto* side = new QVBoxLayout;
    side->setSpacing(6);
    side->addLayout(sources);
    side->addWidget(m_list, 1);
    auto* below = new QHBoxLayout;
    below->addWidget(m_linePicture);
    below->addWidget(m_listStatus, 1);
    below->addWidget(columns, 0, Qt::AlignTop);
    side->addLayout(below);
    side->addWidget(m_answers);
    return side;
}

bool WordGameDialog::replaceList(const std::vector<Item>& items)
{
    const QString present = m_list->toPlainText();
    if (!present.trimmed().isEmpty() && present != m_listAsLoaded &&
        !m_context.prompts.ask(this, {tr("Replace the list that you have entered?"),
                                      tr("Ctrl+Z in the list brings it back."),
                                      {tr("&Replace")},
                                      Prompts::Default::Cancel,
                                      tr("&Keep Mine")}))
        return false;
    showList(items);
    m_listAsLoaded = m_list->toPlainText();
    return true;
}

void WordGameDialog::showList(const std::vector<Item>& items)
{
    // Its commas and dashes have been asked about, and part nothing.
    m_told = {.split = importing::Split::Tab,
              .lines = importing::linesFrom(1),
              .roles = std::vector{importing::answerRole, importing::clueRole}};
    // Put in as an edit, for the sake of Undo.
    m_list->selectAll();
    m_list->insertPlainText(textOf(items));
    m_list->moveCursor(QTextCursor::Start);
    m_list->setFocus();
}

importing::Table WordGameDialog::list() const
{
    return {.text = m_list->toPlainText().toStdString()};
}

QLayout* WordGameDialog::makeCardSide()
{
    m_forecast->setMinimumHeight(lines(this, 5));
    m_forecast->setAlignment(Qt::AlignTop);
    m_preview->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    auto* form = new QFormLayout;
    form->setSpacing(6);
    form->addRow(tr("&Title"), m_title);
    form->addRow(tr("&Size"), m_size);
    form->addRow(tr("P&layers"), m_count);
    form->addRow(m_freeCentre);
    form->addRow(m_captions);
    auto* side = new QVBoxLayout;
    side->setSpacing(6);
    side->addLayout(form);
    side->addWidget(m_preview, 1);
    side->addWidget(m_forecast);
    return side;
}

WordDeckRequest WordGameDialog::request(Diagnostics& diagnostics) const
{
    WordDeckRequest wanted{importing::readWordList(list(), m_told, diagnostics),
                           Grid::square(3 + m_size->currentIndex()), m_freeCentre->isChecked(),
                           static_cast<std::size_t>(m_count->value()), m_seed};
    checkItemCount(wanted.items.size(),
                   (wanted.grid.cells() - (wanted.hasFreeCentre ? wanted.grid.centre() : CellSet())).size());
    for (Item& item : wanted.items) {
        item.picture = m_pictures.of(item);
        item.hidesText = !item.picture.empty() && !m_captions->isChecked();
    }
    checkPicturesDiffer(wanted.items);
    return wanted;
}

void WordGameDialog::takeFiles(const QStringList& paths)
{
    const QFileInfo first(paths.value(0));
    if (paths.size() > 1 ||
        !QStringList{"txt", "csv", "tsv", "xlsx", "ods"}.contains(first.suffix(), Qt::CaseInsensitive))
        addPictures(paths);
    else if (const auto items = readWordFile(m_context, first.filePath()))
        replaceList(*items);
}

void WordGameDialog::addPictures(const QStringList& paths)
{
    std::vector<Item> listed;
    try {
        Diagnostics diagnostics;
        listed = importing::readWordList(list(), m_told, diagnostics);
    } catch (const Error&) {
        // The list's fault is on show, and the pictures are added below it all the same.
        listed.clear();
    }
    for (Item& item : readPictures(m_context, paths)) {
        const std::string key = itemKey(item.text);
        if (std::ranges::none_of(listed, [&key](const Item& other) { return itemKey(other.text) == key; }))
            m_list->appendPlainText(toQString(csvField(item.text)));
        m_pictures.add(std::move(item));
    }
    refresh();
}

void WordGameDialog::refresh()
{
    m_job.cancel();
    m_pause.stop();
    showForecast(nullptr);
    m_answers->setDoubt(std::nullopt);
    if (m_list->document()->isEmpty())
        m_told = {};
    m_freeCentre->setVisible(m_size->currentIndex() != 1);
    m_captions->setVisible(!m_pictures.empty());
    m_confirm->setEnabled(false);
    try {
        m_pictures.follow(m_list->toPlainText(), importing::proposeWordList(list(), m_told).layout.split);
        showPictureOfLine();
        Diagnostics diagnostics;
        const std::vector<Item> items = request(diagnostics).items;
        const auto with = [&items](std::string Item::* part) {
            return Words::number(
                std::ranges::count_if(items, [part](const Item& item) { return !(item.*part).empty(); }));
        };
        constexpr qsizetype mostWarnings = 2;
        const QStringList warnings = describe(diagnostics.warnings());
        QStringList sentences{tr("%1 items; %2 with a clue, %3 with a picture.")
                                  .arg(Words::number(items.size()), with(&Item::clue), with(&Item::picture))};
        sentences << warnings.mid(0, mostWarnings);
        if (warnings.size() > mostWarnings)
            sentences << tr("And %Ln more.", nullptr, asCount(warnings.size() - mostWarnings));
        m_listStatus->setText(sentences.join(' '));
        m_confirm->setEnabled(true);
        m_forecast->setText(tr("Trying games with these cards…"));
        m_pause.start();
    } catch (const importing::Doubt& doubt) {
        m_listStatus->setText(tr("%1 Please choose:").arg(Words::sentence(toQString(doubt.cause()))));
        m_answers->setDoubt(doubt);
    } catch (const InputError& error) {
        m_listStatus->setText(describe(error.problems()).value(0));
    } catch (const Error& error) {
        m_listStatus->setText(Words::sentence(error.what()));
    }
    setTone(m_listStatus, m_confirm->isEnabled() || m_list->toPlainText().isEmpty() ? Tone::Quiet : Tone::Problem);
}

void WordGameDialog::showPictureOfLine()
{
    const QImage picture = pictures::decode(m_pictures.ofLine(m_list->textCursor().block().text()));
    m_linePicture->setPixmap(QPixmap::fromImage(picture));
    m_linePicture->setFixedSize(picture.size().scaled(lines(this, 5), lines(this, 4), Qt::KeepAspectRatio));
    m_linePicture->setVisible(!picture.isNull());
}

void WordGameDialog::forecast()
{
    Diagnostics diagnostics;
    m_job.start(
        LatestJob::Size::Large,
        [wanted = request(diagnostics)](const Task& task) { return std::make_shared<const WordDeck>(wanted, task); },
        [this](std::shared_ptr<const WordDeck> made) { showForecast(std::move(made)); });
}

void WordGameDialog::showForecast(std::shared_ptr<const WordDeck> made)
{
    m_made = std::move(made);
    m_forecast->clear();
    m_preview->setPicture(std::nullopt);
    if (!m_made)
        return;
    const Deck& deck = m_made->deck;
    m_preview->setPicture(CardPicture{
        .numbers = deck.hand(0).card.numbers(), .format = deck.format(), .title = Words::cardTitle(deck, 0)});
    QStringList sentences{
        tr("A line takes about %1 for %2.")
            .arg(Words::calls(qRound(m_made->meanCalls)), tr("%Ln player(s)", nullptr, asCount(deck.size()))),
        tr("The prize is shared in %1 games out of 100.").arg(qRound(m_made->shared * 100))};
    if (m_made->cardsSharingALine > 0)
        sentences << tr("The list is too short for so many different cards: %1 will have a line that another has too. "
                        "More words would help.")
                         .arg(Words::cards(m_made->cardsSharingALine));
    m_forecast->setText(sentences.join(' '));
    setTone(m_forecast, m_made->cardsSharingALine > 0 ? Tone::Problem : Tone::None);
}

} // namespace bingo::ui
