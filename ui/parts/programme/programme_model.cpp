#include "ui/parts/programme/programme_model.h"

#include "core/io/pattern_text.h"
#include "ui/document/words.h"
#include "ui/toolkit/style/colors.h"
#include "ui/toolkit/style/shape_painter.h"
#include "ui/toolkit/widgets/controls.h"

#include <QPainter>
#include <QPixmap>

namespace bingo::ui {

namespace {

QPixmap pictureOf(const Pattern* pattern)
{
    constexpr int side = 25;
    constexpr int sharpness = 2;
    QPixmap picture(side * sharpness, side * sharpness);
    picture.setDevicePixelRatio(sharpness);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    paintShape(painter, {0, 0, side, side}, emblemOf(pattern), Colors::current().pattern, Colors::current().border,
               pattern != nullptr ? pattern->grid() : Grid());
    return picture;
}

} // namespace

ProgrammeModel::ProgrammeModel(Programme programme, QObject* parent)
    : QAbstractTableModel(parent)
    , m_programme(std::move(programme))
{
}

int ProgrammeModel::addGameAfter(int row)
{
    return insert(static_cast<int>(m_programme.stagesOf(row).end),
                  {.goal = parsePattern("any-line", m_programme.gridOf(row))});
}

int ProgrammeModel::addStageAfter(int row, bool isAlongside)
{
    return insert(static_cast<int>(m_programme.stagesOf(row).end),
                  {.goal = m_programme.furtherPattern(row, isAlongside),
                   .details = {.continuesPrevious = true},
                   .notes = {.isAlongside = isAlongside}});
}

int ProgrammeModel::remove(int row)
{
    beginResetModel();
    m_programme.remove(row);
    endResetModel();
    return std::min(row, rowCount() - 1);
}

int ProgrammeModel::move(int row, int target)
{
    if (target < 0 || target >= rowCount() || m_programme.stagesOf(row).begin == m_programme.stagesOf(target).begin)
        return row;
    beginResetModel();
    const std::size_t moved = m_programme.move(row, target);
    endResetModel();
    return static_cast<int>(moved);
}

void ProgrammeModel::replace(Programme programme)
{
    beginResetModel();
    m_programme = std::move(programme);
    endResetModel();
}

void ProgrammeModel::setPattern(int row, const Pattern& pattern)
{
    m_programme.rows.at(row).goal = pattern;
    emit dataChanged(index(row, Goal), index(row, Goal));
}

int ProgrammeModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_programme.rows.size());
}

int ProgrammeModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : ColumnCount;
}

QVariant ProgrammeModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    return QStringList{tr("Game"),         tr("Name"),        tr("Pattern"),       tr("Prize"),
                       tr("Bonus within"), tr("Bonus prize"), tr("Interval after")}
        .value(section);
}

Qt::ItemFlags ProgrammeModel::flags(const QModelIndex& index) const
{
    const bool isTyped = index.isValid() && index.column() != Number && index.column() != Goal;
    return QAbstractTableModel::flags(index).setFlag(Qt::ItemIsEditable, isTyped);
}

QVariant ProgrammeModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const auto column = static_cast<Column>(index.column());
    switch (role) {
    case Qt::DisplayRole:
        return textAt(index.row(), column);
    case Qt::EditRole:
        return valueAt(index.row(), column);
    case Qt::ToolTipRole:
        return plainToolTip(textAt(index.row(), column));
    case Qt::DecorationRole:
        return column == Goal ? pictureOf(std::get_if<Pattern>(&m_programme.rows.at(index.row()).goal)) : QVariant();
    default:
        return {};
    }
}

bool ProgrammeModel::setData(const QModelIndex& index, const QVariant& value, int role)
{
    if (role != Qt::EditRole || !flags(index).testFlag(Qt::ItemIsEditable))
        return false;
    ProgrammeRow& row = m_programme.rows.at(index.row());
    const std::string text = value.toString().simplified().toStdString();
    switch (index.column()) {
    case Name:
        row.details.name = text;
        break;
    case Prize:
        row.details.prize = text;
        break;
    case BonusPrize:
        row.notes.bonusPrize = text;
        break;
    default:
        (index.column() == Interval ? row.notes.intervalMinutes : row.notes.bonusCalls) = value.toInt();
    }
    emit dataChanged(index, index);
    return true;
}

QString ProgrammeModel::textAt(int row, Column column) const
{
    const auto rows = std::span(m_programme.rows).first(row + 1);
    const QVariant value = valueAt(row, column);
    switch (column) {
    case Number:
        if (row > 0 && rows.back().details.continuesPrevious)
            return rows.back().notes.isAlongside ? tr("with") : tr("then");
        return Words::number(1 + std::ranges::count(rows.subspan(1), false, [](const ProgrammeRow& other) {
                                 return other.details.continuesPrevious;
                             }));
    case Goal:
        return Words::goal(rows.back().goal);
    case BonusCalls:
        return value.toInt() > 0 ? Words::calls(value.toInt()) : QString();
    case Interval:
        return value.toInt() > 0 ? tr("%1 min").arg(value.toInt()) : QString();
    default:
        return value.toString();
    }
}

QVariant ProgrammeModel::valueAt(int row, Column column) const
{
    const ProgrammeRow& entry = m_programme.rows.at(row);
    switch (column) {
    case Name:
        return toQString(entry.details.name);
    case Prize:
        return toQString(entry.details.prize);
    case BonusCalls:
        return entry.notes.bonusCalls;
    case BonusPrize:
        return toQString(entry.notes.bonusPrize);
    case Interval:
        return entry.notes.intervalMinutes;
    default:
        return {};
    }
}

int ProgrammeModel::insert(int row, ProgrammeRow added)
{
    beginResetModel();
    m_programme.insert(row, std::move(added));
    endResetModel();
    return row;
}

} // namespace bingo::ui
