#include "ui/parts/players/card_editor.h"

#include "ui/document/settings.h"
#include "ui/document/words.h"
#include "ui/toolkit/widgets/controls.h"

#include <QCheckBox>
#include <QComboBox>
#include <QCoreApplication>
#include <QGridLayout>
#include <QKeyEvent>
#include <QLineEdit>

namespace bingo::ui {

CardEditor::CardEditor(const Deck& deck, QWidget* parent)
    : QWidget(parent)
    , m_cage(deck.cage())
    , m_order(makeComboBox("typingOrder", {tr("Row by row"), tr("Column by column")}))
    , m_freeCentre(makeCheckBox("freeCentre", tr("Free centre")))
    , m_asPrinted(makeCheckBox("asPrinted", tr("The card is printed like this")))
{
    auto* fields = new QGridLayout;
    fields->setSpacing(4);
    for (Cell cell = 0; cell < cellCount; ++cell) {
        auto* field = m_fields[cell] = new QLineEdit;
        field->setObjectName(QString("cell%1").arg(cell));
        field->setAccessibleName(tr("Row %1, column %2").arg(rowOf(cell) + 1).arg(columnOf(cell) + 1));
        field->setAlignment(Qt::AlignCenter);
        field->setFixedSize(lines(this, m_cage.format.hasItems() ? 4.6 : 3), lines(this, 2));
        field->installEventFilter(this);
        connect(field, &QLineEdit::textEdited, this, [this, cell] {
            spreadFrom(cell);
            markProblems();
            emit edited();
        });
        fields->addWidget(field, rowOf(cell) + 1, columnOf(cell));
        if (!m_cage.format.grid().cells().contains(cell))
            field->hide();
    }
    for (int column = 0; m_cage.isLettered && column < cardSide; ++column)
        fields->addWidget(makeWholeLabel({}, QChar(hallLetters[column]), Tone::Quiet), 0, column, Qt::AlignHCenter);
    setFocusProxy(m_fields.front());

    auto* options = new QHBoxLayout;
    options->addWidget(m_order);
    options->addWidget(m_freeCentre);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    layout->addLayout(options);
    layout->addLayout(fields);
    layout->addWidget(m_asPrinted);

    // A ticket's fields are not its columns.
    const bool hasColumns = !deck.grid().hasBlanks();
    m_order->setAccessibleName(tr("Order of typing"));
    m_isByColumns = hasColumns && settings::typesByColumns.get();
    m_order->setCurrentIndex(m_isByColumns ? 1 : 0);
    m_order->setVisible(hasColumns);
    m_freeCentre->setVisible(!deck.grid().centre().empty() && !deck.takesSeeds());
    QSizePolicy keepsItsRoom = m_asPrinted->sizePolicy();
    keepsItsRoom.setRetainSizeWhenHidden(true);
    m_asPrinted->setSizePolicy(keepsItsRoom);
    setFreeCentre(!deck.takesSeeds() && expectsFreeCentre(deck));
    markProblems();
    remember();

    connect(this, &CardEditor::edited, this, &CardEditor::remember);
    const auto backToTyping = [this] {
        const CellSet empty = typed().empty;
        const std::vector<Cell> left = sequence(CellSet::all() - empty);
        focusCell(left.empty() ? 0 : left.front());
    };
    connect(m_order, &QComboBox::activated, this, [this, backToTyping](int order) {
        setByColumns(order == 1);
        backToTyping();
    });
    connect(m_freeCentre, &QCheckBox::clicked, this, [this, backToTyping](bool isFree) {
        setFreeCentre(isFree);
        markProblems();
        backToTyping();
        emit edited();
    });
    connect(m_asPrinted, &QCheckBox::clicked, this, [this](bool isMeant) {
        m_confirmed = isMeant ? odditiesOf(typed(), m_cage).all() : CellSet();
        markProblems();
        emit problemChanged();
    });
}

void CardEditor::setCard(const Card& card)
{
    setFreeCentre(!m_freeCentre->isHidden() && card.freeCells().contains(m_cage.format.grid().centre()));
    for (Cell cell = 0; cell < cellCount; ++cell) {
        const auto ball = card.at(cell);
        // In capitals, the word "free" would mean a free cell.
        m_fields[cell]->setText(ball ? toQString(Cage{.format = m_cage.format}.name(*ball)).replace("FREE", "Free")
                                     : freeWord());
    }
    m_holdsGivenCard = true;
    m_confirmed = odditiesOf(typed(), m_cage).all();
    m_surplusCells = 0;
    markProblems();
    remember();
}

void CardEditor::clear()
{
    for (const Cell cell : CellSet::all() - skipped())
        m_fields[cell]->clear();
    m_holdsGivenCard = false;
    m_confirmed = {};
    m_surplusCells = 0;
    m_hasMovedOn = false;
    markProblems();
    remember();
}

TypedCard CardEditor::typed() const
{
    std::array<std::string, cellCount> cells;
    std::ranges::transform(m_fields, cells.begin(), [](const QLineEdit* field) { return field->text().toStdString(); });
    return checkTypedCardIn(m_cage, cells);
}

bool CardEditor::isBlank() const
{
    return typed().empty == m_cage.format.grid().cells() - skipped();
}

bool CardEditor::holdsTyping() const
{
    return !m_holdsGivenCard && !isBlank();
}

QString CardEditor::problem() const
{
    const TypedCard card = typed();
    if (m_surplusCells > 0)
        return tr("The pasted text had %1 more than the card has room for. Check the cells, and change one to go on.")
            .arg(m_surplusCells);
    if (!card.repeated.empty())
        return tr("%1 is on the card more than once.").arg(m_fields[card.repeated.first()]->text().trimmed());
    if (!card.invalid.empty() && m_cage.format.hasItems())
        return tr("“%1” is not one of this deck's words.")
            .arg(Words::shortened(m_fields[card.invalid.first()]->text()));
    if (!card.invalid.empty())
        return (m_cage.format.isClassic() ? tr("“%1” is not a number from 1 to %2, or F for a free cell.")
                                          : tr("“%1” is not a number from 1 to %2."))
            .arg(m_fields[card.invalid.first()]->text().left(12), QString::number(m_cage.highestBall));
    if (!oddCells().empty())
        return question();
    if (!card.empty.empty())
        return tr("%Ln cell(s) still to type.", nullptr, card.empty.size());
    return {};
}

bool CardEditor::hasMistake() const
{
    const TypedCard card = typed();
    return m_surplusCells > 0 || !(card.invalid | card.repeated | oddCells()).empty();
}

QWidgetList CardEditor::controls() const
{
    QWidgetList all(m_fields.begin(), m_fields.end());
    return all << m_asPrinted << m_order << m_freeCentre;
}

bool CardEditor::eventFilter(QObject* watched, QEvent* event)
{
    const auto cell = static_cast<Cell>(std::ranges::find(m_fields, watched) - m_fields.begin());
    if (event->type() == QEvent::MouseButtonPress) {
        // What is typed next replaces the number, and is not added to it.
        m_hasMovedOn = false;
        focusCell(cell);
        return true;
    }
    if (event->type() != QEvent::KeyPress)
        return false;
    const auto* key = static_cast<QKeyEvent*>(event);
    if (key->matches(QKeySequence::Undo)) {
        undo();
        return true;
    }
    // Shift+Insert pastes, and Ctrl+Insert copies.
    return !key->matches(QKeySequence::Paste) && !key->matches(QKeySequence::Copy) && takeKey(cell, key->key());
}

QString CardEditor::freeWord() const
{
    // Among words only the English one is kept for that, since a list may well hold "libre".
    return m_cage.format.hasItems() ? "FREE" : QCoreApplication::translate("Card", "FREE");
}

CellSet CardEditor::skipped() const
{
    return m_freeCentre->isChecked() ? m_cage.format.grid().centre() : CellSet();
}

CellSet CardEditor::oddCells() const
{
    // A digit that more may follow is no slip yet.
    const auto typing = static_cast<Cell>(std::ranges::find(m_fields, focusWidget()) - m_fields.begin());
    const TypedCard card = typed();
    const bool isHalfTyped = typing < cellCount && !card.empty.empty() &&
                             !fillsCell(m_fields[typing]->text().toStdString(), m_cage.highestBall);
    return odditiesOf(card, m_cage).all() - m_confirmed - (isHalfTyped ? CellSet::of(typing) : CellSet());
}

QString CardEditor::question() const
{
    const Cell cell = oddCells().first();
    const int number = typed().numbers[cell];
    if (number == Card::free)
        return tr("There is a free cell away from the centre. Is that right?");
    if (!m_cage.isLettered)
        return tr("%1 is outside its usual column. Is that right?").arg(number);
    const int lowest = columnOf(cell) * ballsInHallColumn + 1;
    return tr("%1 is under %2, which has %3 to %4. Is that right?")
        .arg(number)
        .arg(QChar(hallLetters[columnOf(cell)]))
        .arg(lowest)
        .arg(lowest + ballsInHallColumn - 1);
}

std::vector<Cell> CardEditor::sequence(CellSet without) const
{
    std::vector<Cell> cells;
    for (const Cell cell : m_cage.format.grid().cells() - without)
        cells.push_back(cell);
    if (m_isByColumns)
        std::ranges::stable_sort(cells, {}, columnOf);
    return cells;
}

qsizetype CardEditor::turnOf(Cell cell) const
{
    const std::vector<Cell> cells = sequence(skipped());
    return std::ranges::find(cells, cell) - cells.begin();
}

QStringList CardEditor::textsInOrder() const
{
    QStringList texts;
    for (const Cell cell : sequence(skipped()))
        texts << m_fields[cell]->text();
    return texts;
}

std::optional<Cell> CardEditor::moved(Cell cell, int steps) const
{
    const std::vector<Cell> cells = sequence(skipped() - CellSet::of(cell));
    const std::ptrdiff_t target = std::ranges::find(cells, cell) - cells.begin() + steps;
    return target >= 0 && target < std::ssize(cells) ? std::optional(cells[target]) : std::nullopt;
}

Cell CardEditor::inNextRow(Cell cell, int direction) const
{
    const Cell next = cell + direction * cardSide;
    return !skipped().empty() && skipped().first() == next ? next + direction * cardSide : next;
}

void CardEditor::setByColumns(bool isByColumns)
{
    const QStringList typedSoFar = textsInOrder();
    m_isByColumns = isByColumns;
    settings::typesByColumns.set(isByColumns);
    // Whoever chooses now has been typing in that order all along.
    if (holdsTyping())
        fillInOrder(typedSoFar);
}

void CardEditor::openGap(Cell cell)
{
    QStringList texts = textsInOrder();
    const qsizetype here = turnOf(cell);
    if (const qsizetype room = texts.indexOf(QString(), here); room >= 0) {
        texts.move(room, here);
        fillInOrder(texts);
    }
}

void CardEditor::closeGap(Cell cell)
{
    QStringList texts = textsInOrder();
    texts.move(turnOf(cell), texts.size() - 1);
    fillInOrder(texts);
    focusCell(cell);
}

void CardEditor::eraseBefore(Cell cell)
{
    if (const auto previous = moved(cell, -1)) {
        focusCell(previous);
        m_fields[*previous]->end(false);
        m_fields[*previous]->backspace();
    }
}

void CardEditor::fillInOrder(QStringList texts)
{
    for (const Cell cell : sequence(skipped()))
        m_fields[cell]->setText(texts.takeFirst());
    markProblems();
    emit edited();
}

void CardEditor::remember()
{
    Contents now{.hasFreeCentre = m_freeCentre->isChecked()};
    std::ranges::transform(m_fields, now.texts.begin(), &QLineEdit::text);
    if (m_history.empty() || m_history.back() != now)
        m_history.push_back(std::move(now));
}

void CardEditor::undo()
{
    if (m_history.size() < 2)
        return;
    m_history.pop_back();
    const auto& [texts, hasFreeCentre] = m_history.back();
    setFreeCentre(hasFreeCentre);
    std::optional<Cell> firstChanged;
    for (const Cell cell : sequence({})) {
        if (m_fields[cell]->text() != texts[cell]) {
            m_fields[cell]->setText(texts[cell]);
            firstChanged = firstChanged.value_or(cell);
        }
    }
    m_surplusCells = 0;
    m_hasMovedOn = false;
    focusCell(firstChanged);
    markProblems();
    emit edited();
}

void CardEditor::setFreeCentre(bool isFree)
{
    m_freeCentre->setChecked(isFree);
    for (const Cell centre : m_cage.format.grid().centre()) {
        if (isFree || !m_fields[centre]->isEnabled())
            m_fields[centre]->setText(isFree ? freeWord() : QString());
        m_fields[centre]->setEnabled(!isFree);
    }
}

bool CardEditor::namesSkippedCentre(Cell cell, int key) const
{
    if (key != Qt::Key_F)
        return m_hasMovedOn && (key == Qt::Key_R || key == Qt::Key_E || key == Qt::Key_I || key == Qt::Key_Shift);
    return m_fields[cell]->text().isEmpty() && !m_cage.format.hasItems() && !skipped().empty() &&
           moved(skipped().first(), 1) == cell;
}

bool CardEditor::takeKey(Cell cell, int key)
{
    // Whoever types "12 ", "FREE" or "FREI" has not seen that the cursor is ahead of them.
    if (namesSkippedCentre(cell, key)) {
        m_hasMovedOn = true;
        return true;
    }
    m_lastKey = key;
    const bool isEmpty = m_fields[cell]->text().isEmpty();
    const bool hasMovedOn = std::exchange(m_hasMovedOn, false);
    if (key == Qt::Key_Up || key == Qt::Key_Down)
        focusCell(inNextRow(cell, key == Qt::Key_Up ? -1 : 1));
    else if (key == Qt::Key_Backspace && (isEmpty || hasMovedOn))
        eraseBefore(cell);
    else if (key == Qt::Key_Insert)
        openGap(cell);
    else if (key == Qt::Key_Delete && isEmpty)
        closeGap(cell);
    else if ((key == Qt::Key_Space && !m_cage.format.hasItems()) || key == Qt::Key_Comma)
        focusCell(isEmpty || hasMovedOn ? cell : moved(cell, 1));
    else if (isEnter(key) && !typed().empty.empty() && !isBlank())
        focusCell(isEmpty ? cell : moved(cell, 1));
    else if (key == Qt::Key_Tab && (hasMovedOn || moved(cell, 1)))
        focusCell(hasMovedOn ? cell : moved(cell, 1));
    else
        return false;
    markProblems();
    emit problemChanged();
    return true;
}

void CardEditor::spreadFrom(Cell cell)
{
    m_surplusCells = 0;
    if (m_cage.format.hasItems())
        return;
    const std::vector<std::string> cells = splitPastedCells(m_fields[cell]->text().simplified().toStdString());
    if (cells.size() < 2) {
        // A number that has been made shorter is still being corrected.
        m_hasMovedOn = moved(cell, 1) && m_lastKey != Qt::Key_Backspace && m_lastKey != Qt::Key_Delete &&
                       fillsCell(m_fields[cell]->text().toStdString(), m_cage.highestBall);
        if (m_hasMovedOn)
            focusCell(moved(cell, 1));
        return;
    }
    // A whole card goes where it belongs, whichever field had the cursor, and says itself what its centre is.
    const bool isWhole = std::ssize(cells) >= m_cage.format.grid().cells().size();
    const bool hadFreeCentre = m_freeCentre->isChecked();
    if (isWhole)
        setFreeCentre(false);
    std::optional<Cell> target = isWhole ? 0 : cell;
    for (const std::string& text : cells) {
        if (target)
            m_fields[*target]->setText(QString::fromStdString(text));
        else
            ++m_surplusCells;
        target = target ? moved(*target, 1) : std::nullopt;
    }
    if (const auto card = typed().card(); isWhole && hadFreeCentre && card)
        setFreeCentre(card->freeCells().contains(m_cage.format.grid().centre()));
    focusCell(target);
}

void CardEditor::focusCell(std::optional<Cell> cell)
{
    if (!cell || *cell < 0 || !m_cage.format.grid().cells().contains(*cell))
        return;
    m_fields[*cell]->setFocus();
    m_fields[*cell]->selectAll();
}

void CardEditor::markProblems()
{
    const TypedCard card = typed();
    const CellSet odd = oddCells();
    for (Cell cell = 0; cell < cellCount; ++cell)
        setTone(m_fields[cell], (card.invalid | card.repeated | odd).contains(cell) ? Tone::Problem : Tone::None);
    m_asPrinted->setVisible(!odd.empty() || !(odditiesOf(card, m_cage).all() & m_confirmed).empty());
    m_asPrinted->setChecked(odd.empty());
}

} // namespace bingo::ui
