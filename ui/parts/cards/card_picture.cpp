#include "ui/parts/cards/card_picture.h"

#include "ui/document/words.h"
#include "ui/toolkit/widgets/controls.h"

#include <QVariant>

namespace bingo::ui {
namespace {

QString summaryOf(const CardPicture& picture)
{
    const QStringList parts{
        picture.title,    picture.isWinner ? Words::tr("winner") : QString(),
        picture.subtitle, picture.badge,
        picture.sameAs,   picture.group.isEmpty() ? QString() : Words::tr("group %1").arg(picture.group),
        picture.verdict()};
    return joined(parts, ", ");
}

QString spokenCells(const CardPicture& picture)
{
    QString text;
    for (const Cell cell : picture.format.grid().cells()) {
        const QString spoken = picture.textAt(cell);
        text += picture.called.contains(cell) ? Words::tr("%1 called").arg(spoken) : spoken;
        text += columnOf(cell) == picture.format.grid().cellsInRow - 1 ? ". " : ", ";
    }
    return text.trimmed();
}

} // namespace

CardPicture::ScoringCells CardPicture::scoringCells() const
{
    ScoringCells cells;
    for (const ScoringShape& shape : shapes) {
        (shape.kind == ShapeKind::Square ? cells.inSquares : cells.inLines) |= shape.cells;
        if (shape.kind == ShapeKind::Square)
            cells.middles |= CellSet::of((shape.cells.first() + shape.cells.last()) / 2);
    }
    return cells;
}

CellSet CardPicture::cellsOf(NumberSet balls) const
{
    CellSet cells;
    for (const Cell cell : CellSet::all()) {
        if (numbers[cell] != Card::free && balls.contains(Ball(numbers[cell])))
            cells |= CellSet::of(cell);
    }
    return cells;
}

CellSet CardPicture::cellsOf(std::optional<Ball> ball) const
{
    return ball ? cellsOf(NumberSet(std::span(&*ball, 1))) : CellSet();
}

void CardPicture::pointAt(std::optional<Ball> ball)
{
    circled = cellsOf(ball);
    pointedAt |= circled;
}

QString CardPicture::textAt(Cell cell) const
{
    return numbers[cell] == Card::free ? Words::tr("free")
                                       : toQString(Cage{.format = format}.name(Ball(numbers[cell])));
}

QString CardPicture::verdict() const
{
    if (!isKept)
        return {};
    return *isKept ? Words::tr("keep") : Words::tr("take out");
}

QVariant CardPicture::data(int wanted) const
{
    switch (wanted) {
    case role:
        return QVariant::fromValue(*this);
    case Qt::DisplayRole:
        return title;
    case Qt::AccessibleTextRole:
        return summaryOf(*this);
    case Qt::AccessibleDescriptionRole:
        return spokenCells(*this);
    case Qt::ToolTipRole:
        return plainToolTip(QStringList{title, subtitle, sameAs}.join('\n').trimmed());
    default:
        return {};
    }
}

bool CardPicture::answers(int wanted)
{
    return wanted == role || wanted == Qt::DisplayRole || wanted == Qt::AccessibleTextRole ||
           wanted == Qt::AccessibleDescriptionRole || wanted == Qt::ToolTipRole;
}

} // namespace bingo::ui
