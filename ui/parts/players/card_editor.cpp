#include "ui/parts/players/card_editor.h"

#include "ui/document/words.h"
#include "ui/toolkit/widgets/controls.h"

#include <QCoreApplication>
#include <QGridLayout>
#include <QKeyEvent>
#include <QLineEdit>

namespace bingo::ui {

CardEditor::CardEditor(Cage cage, QWidget* parent)
    : QWidget(parent)
    , m_cage(std::move(cage))
{
    auto* layout = new QGridLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(4);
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
        layout->addWidget(field, rowOf(cell), columnOf(cell));
        if (!m_cage.format.grid().cells().contains(cell))
            field->hide();
    }
    setFocusProxy(m_fields.front());
}

void CardEditor::setCard(const Card& card)
{
    // Among words only the English one is kept for that, since a list may well hold "libre".
    const QString free = m_cage.format.hasItems() ? "FREE" : QCoreApplication::translate("Card", "FREE");
    for (Cell cell = 0; cell < cellCount; ++cell) {
        const auto ball = card.at(cell);
        // In capitals, the word "free" would mean a free cell.
        m_fields[cell]->setText(ball ? toQString(Cage{.format = m_cage.format}.name(*ball)).replace("FREE", "Free")
                                     : free);
    }
    m_surplusCells = 0;
    markProblems();
}

void CardEditor::clear()
{
    for (QLineEdit* field : m_fields)
        field->clear();
    m_surplusCells = 0;
    markProblems();
}

TypedCard CardEditor::typed() const
{
    std::array<std::string, cellCount> cells;
    std::ranges::transform(m_fields, cells.begin(), [](const QLineEdit* field) { return field->text().toStdString(); });
    return checkTypedCardIn(m_cage, cells);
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
    if (!card.empty.empty())
        return card.empty.size() == 1 ? tr("One cell is still empty. Type F if it is free.")
                                      : tr("%1 cells are still empty.").arg(card.empty.size());
    return {};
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
    return event->type() == QEvent::KeyPress && takeKey(cell, static_cast<QKeyEvent*>(event)->key());
}

bool CardEditor::takeKey(Cell cell, int key)
{
    // Whoever types "12 ", "FREE" or "FREI" has not seen that the cursor is ahead of them.
    if (m_hasMovedOn && (key == Qt::Key_R || key == Qt::Key_E || key == Qt::Key_I || key == Qt::Key_Shift))
        return true;
    m_lastKey = key;
    const bool hasMovedOn = std::exchange(m_hasMovedOn, false);
    const bool isEmpty = m_fields[cell]->text().isEmpty();
    if (key == Qt::Key_Up || key == Qt::Key_Down)
        focusCell(cell + (key == Qt::Key_Up ? -cardSide : cardSide));
    else if (key == Qt::Key_Backspace && (isEmpty || hasMovedOn))
        focusCell(moved(cell, -1));
    else if ((key == Qt::Key_Space && !m_cage.format.hasItems()) || key == Qt::Key_Comma)
        focusCell(isEmpty || hasMovedOn ? cell : moved(cell, 1));
    else if (isEnter(key) && !typed().empty.empty() && typed().empty != m_cage.format.grid().cells())
        focusCell(isEmpty ? cell : moved(cell, 1));
    else
        return key == Qt::Key_Tab && hasMovedOn;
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
        m_hasMovedOn = moved(cell, 1) < cellCount && m_lastKey != Qt::Key_Backspace && m_lastKey != Qt::Key_Delete &&
                       fillsCell(m_fields[cell]->text().toStdString(), m_cage.highestBall);
        if (m_hasMovedOn)
            focusCell(moved(cell, 1));
        return;
    }
    // A whole card goes where it belongs, whichever field had the cursor.
    Cell target = std::ssize(cells) >= m_cage.format.grid().cells().size() ? 0 : cell;
    for (const std::string& text : cells) {
        if (target < cellCount)
            m_fields[std::exchange(target, moved(target, 1))]->setText(QString::fromStdString(text));
        else
            ++m_surplusCells;
    }
    focusCell(target);
}

Cell CardEditor::moved(Cell cell, int steps) const
{
    const Grid grid = m_cage.format.grid();
    const int field = rowOf(cell) * grid.cellsInRow + columnOf(cell) + steps;
    if (field < 0)
        return -1;
    return field < grid.cells().size() ? cellAt(field / grid.cellsInRow, field % grid.cellsInRow) : cellCount;
}

void CardEditor::focusCell(Cell cell)
{
    if (cell < 0 || !m_cage.format.grid().cells().contains(cell))
        return;
    m_fields[cell]->setFocus();
    m_fields[cell]->selectAll();
}

void CardEditor::markProblems()
{
    const TypedCard card = typed();
    for (Cell cell = 0; cell < cellCount; ++cell)
        setTone(m_fields[cell], (card.invalid | card.repeated).contains(cell) ? Tone::Problem : Tone::None);
}

} // namespace bingo::ui
