#include "ui/parts/cards/card_picture.h"

#include "ui/document/words.h"
#include "ui/toolkit/widgets/controls.h"

#include <QVariant>

namespace bingo::ui {
namespace {

QString summaryOf(const CardPicture& picture)
{
    const QStringList parts{picture.title,    picture.isWinner ? Words::tr("winner") : QString(),
                            picture.subtitle, picture.badge,
                            picture.sameAs,   picture.verdict()};
    return joined(parts, ", ");
}

QString cellsOf(const CardPicture& picture)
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

QString CardPicture::textAt(Cell cell) const
{
    return numbers[cell] == Card::free ? Words::tr("free")
                                       : toQString(Cage{.format = format}.name(Ball(numbers[cell])));
}

QString CardPicture::verdict() const
{
    if (!isKept)
        return {};
    return *isKept ? Words::tr("keep") : Words::tr("pull");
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
        return cellsOf(*this);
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
