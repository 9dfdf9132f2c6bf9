#include "ui/parts/programme/programme_model.h"

#include "core/io/pattern_text.h"
#include "core/night/words.h"
#include "ui/document/money_words.h"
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
                  {.link = isAlongside ? Link::SameStage : Link::NextStage,
                   .goal = m_programme.furtherPattern(row, isAlongside)});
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
    programme.currency = m_programme.currency;
    m_programme = std::move(programme);
    m_mistakes.clear();
    endResetModel();
}

void ProgrammeModel::setPattern(int row, const Pattern& pattern)
{
    m_programme.rows.at(row).goal = pattern;
    emit dataChanged(index(row, Goal), index(row, Goal));
}

void ProgrammeModel::setBonus(int row, const bingo::Bonus& bonus)
{
    m_programme.rows.at(row).bonus = bonus;
    emit dataChanged(index(row, Bonus), index(row, Bonus));
}

void ProgrammeModel::setSymbol(const QString& symbol)
{
    m_programme.currency.symbol = symbol.trimmed().toStdString();
    for (const auto& [cell, mistake] : std::exchange(m_mistakes, {}))
        setMoney(index(cell.first, cell.second), mistake.typed);
    emit dataChanged(index(0, Sum), index(rowCount() - 1, Bonus));
}

QModelIndex ProgrammeModel::firstMistake() const
{
    return m_mistakes.empty() ? QModelIndex()
                              : index(m_mistakes.begin()->first.first, m_mistakes.begin()->first.second);
}

QString ProgrammeModel::problem() const
{
    return m_mistakes.empty() ? QString() : m_mistakes.begin()->second.problem;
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
    return QStringList{tr("Game"),     tr("Name"),  tr("Pattern"),           tr("Sum"),
                       tr("or share"), tr("Thing"), tr("Bonus or snowball"), tr("Interval after")}
        .value(section);
}

Qt::ItemFlags ProgrammeModel::flags(const QModelIndex& index) const
{
    const bool isTyped =
        index.isValid() && index.column() != Number && index.column() != Goal && index.column() != Bonus;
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
    case Qt::ForegroundRole:
        return m_mistakes.contains({index.row(), column}) ? Colors::current().danger : QVariant();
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
        row.name = text;
        break;
    case Thing:
        row.award.thing = text;
        break;
    case Interval:
        row.intervalMinutes = value.toInt();
        break;
    default:
        // The first sum says more about tonight's money than the computer's settings do.
        if (const QString sign = MoneyWords::signIn(value.toString());
            !toQString(m_programme.currency.symbol).contains(sign) && !m_programme.hasMoney())
            setSymbol(sign);
        setMoney(index, value.toString().simplified());
    }
    emit dataChanged(index.siblingAtColumn(Name), index.siblingAtColumn(Interval));
    return true;
}

void ProgrammeModel::setMoney(const QModelIndex& index, const QString& text)
{
    auto& money = m_programme.rows.at(index.row()).award.money;
    const bool isSum = index.column() == Sum;
    m_mistakes.erase({index.row(), index.column()});
    try {
        if (!text.isEmpty() && isSum)
            money = MoneyWords::readAmount(text, m_programme.currency);
        else if (!text.isEmpty())
            money = MoneyWords::readShare(text);
        else if (std::holds_alternative<Money>(money) == isSum)
            money = {};
    } catch (const Error& error) {
        m_mistakes[{index.row(), index.column()}] = {
            text, QString::fromUtf8(error.what()) + ' ' + tr("For a sum and a thing, put each into its own column.")};
    }
}

QString ProgrammeModel::textAt(int row, Column column) const
{
    const auto rows = std::span(m_programme.rows).first(row + 1);
    const QVariant value = valueAt(row, column);
    switch (column) {
    case Number:
        if (row > 0 && rows.back().link != Link::NewGame)
            return rows.back().link == Link::SameStage ? tr("with") : tr("then");
        return Words::number(1 + std::ranges::count(rows.subspan(1), Link::NewGame, &ProgrammeRow::link));
    case Goal:
        return Words::goal(rows.back().goal);
    case Bonus:
        return toQString(words::bonus(rows.back().bonus, m_programme.currency));
    case Interval:
        return value.toInt() > 0 ? tr("%1 min").arg(value.toInt()) : QString();
    default:
        return value.toString();
    }
}

QVariant ProgrammeModel::valueAt(int row, Column column) const
{
    const ProgrammeRow& entry = m_programme.rows.at(row);
    if (const auto mistake = m_mistakes.find({row, column}); mistake != m_mistakes.end())
        return mistake->second.typed;
    const auto* sum = std::get_if<Money>(&entry.award.money);
    const auto* share = std::get_if<bingo::Share>(&entry.award.money);
    switch (column) {
    case Name:
        return toQString(entry.name);
    case Sum:
        return sum != nullptr ? MoneyWords::amount(*sum, m_programme.currency) : QString();
    case Share:
        return share != nullptr ? toQString(share->text(m_programme.currency.decimalPoint)) : QString();
    case Thing:
        return toQString(entry.award.thing);
    case Interval:
        return entry.intervalMinutes;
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
