#include "tests/support/random_page.h"

#include "core/deal/random_cards.h"
#include "core/import/proposals/drawn_proposals.h"
#include "tests/support/fixtures.h"
#include "tests/support/workbooks.h"

namespace bingo::test {

RandomPage::RandomPage(std::uint32_t seed)
    : m_random(seededRandom(seed))
    , m_deck(deal())
{
    const CardFormat& format = m_deck.format();
    const bool isHall = m_deck.isLettered();
    m_separator = format.hasItems() ? pick({",", ";", "\t", "|"}) : pick({",", ";", "\t", "|", " ", "   "});
    const bool hasBlanks = m_separator.front() == ' ';
    m_free = format.hasItems() ? pick({"FREE", ""}) : pick({"FREE", "Free space", "*", "0", hasBlanks ? "X" : ""});
    m_cellStyle = format.hasItems()
                      ? "%1"
                      : pick({"%1", "%1", "0%1", isHall ? "letter" : "%1.0", hasBlanks ? "%1" : "%1 - Corner Shop"});
    m_isOneRow = below(5) == 0 && !(hasBlanks && format.grid().hasBlanks());
    m_across = m_isOneRow || below(2) == 0 ? 1 : static_cast<int>(2 + below(4));
    m_gutter = static_cast<int>(below(3));
    m_hasLetters = isHall && !m_isOneRow && below(2) == 0;
    m_numbersRows = !m_isOneRow && !format.hasItems() && below(8) == 0;
    m_title = pick({"", "", "Spring fair", "Spring fair 2026"});
    m_between = pick({"", "\n", "\n\n", "\n----------\n"});
    m_labelRow = static_cast<int>(below(format.grid().rows + 2));
    m_damagedCard = below(m_deck.size());
    m_damagedRow = static_cast<int>(below(format.grid().rows));
    m_damagedCell = static_cast<int>(below(format.grid().cellsInRow));
    chooseLabels();
    // Any three such lines are a faultless file of 3×3 cards too, so a lost one cannot show.
    if (format.hasItems() && format.grid().rows == 4 && m_across == 2 && m_gutter == 1 && m_place == Place::Nowhere)
        m_gutter = 2;
}

Deck RandomPage::deal()
{
    const QString kind = pick({"75", "75", "75", "100", "90", "80", "30", "words3", "words4", "words5"});
    const std::size_t count = 3 + below(12);
    if (kind == "75")
        return dealHallDeck(count, m_random);
    if (kind == "100") {
        std::vector<Hand> hands;
        while (hands.size() < count)
            hands.push_back({randomHand(Deck(100), m_random).card});
        return deckOf(hands, 100);
    }
    const Deck many = deckOfKind(kind.toStdString(), 60);
    std::vector<LabelledHand> cards;
    for (CardIndex card = below(many.size() - count); cards.size() < count; ++card)
        cards.push_back({Label::serial(cards.size() + 1), many.hand(card)});
    return {many.highestBall(), std::move(cards), many.format()};
}

void RandomPage::chooseLabels()
{
    m_place = static_cast<Place>(below(6));
    if (m_place == Place::BesideHeading && !m_hasLetters)
        m_place = Place::Above;
    const bool isOwnColumn = m_isOneRow && (m_place == Place::Left || m_place == Place::Right);
    const QString style =
        isOwnColumn ? pick({"%1", "%1", "name"}) : pick({"%1", "Card %1", "No. %1", "Card A-%1", "name"});
    const std::size_t first = m_place == Place::Nowhere || below(2) == 0 ? 1 : 501;
    std::vector<LabelledHand> cards;
    for (CardIndex card = 0; card < m_deck.size(); ++card) {
        const QString number = QString::number(first + card);
        const QString name = QString("Zoë%1").arg(QChar('a' + card));
        m_labels << (style == "name" ? name : style.arg(number));
        const QString label = style == "name" ? name : (style.contains("A-") ? "A-" + number : number);
        cards.push_back({Label((m_place == Place::Nowhere ? number : label).toStdString()), m_deck.hand(card)});
    }
    m_deck = Deck(m_deck.highestBall(), std::move(cards), m_deck.format());
}

QString RandomPage::cellText(int number) const
{
    if (number == Card::free)
        return m_free;
    const Cage cage{m_deck.highestBall(), m_cellStyle == "letter", m_deck.format()};
    return (cage.isLettered ? "%1" : m_cellStyle).arg(QString::fromStdString(cage.name(Ball(number))));
}

RandomPage::Table RandomPage::cellsOf(CardIndex card, Damage damage) const
{
    const Grid grid = m_deck.grid();
    const Card::Numbers& numbers = m_deck.hand(card).card.numbers();
    const auto columns = m_deck.format().placeInColumns(numbers);
    Table rows(grid.rows, QStringList(grid.columns));
    for (const Cell cell : grid.cells())
        rows[rowOf(cell)][columns[cell]] = cellText(numbers[cell]);
    if (card != m_damagedCard)
        return rows;

    QStringList& row = rows[m_damagedRow];
    const int column = columns[cellAt(m_damagedRow, m_damagedCell)];
    if (damage == Damage::MistypedCell && !m_deck.format().hasItems())
        row[column] = "4O";
    else if (damage == Damage::EmptyCell || damage == Damage::MistypedCell)
        row[column].clear();
    else if (damage == Damage::LostCell)
        row.removeAt(column);
    else if (damage == Damage::RepeatedCell)
        row[column] = cellText(numbers[cellAt(m_damagedRow == 0 ? grid.rows - 1 : 0, m_damagedCell)]);
    else if (damage == Damage::LostRow && m_isOneRow)
        row.clear();
    return rows;
}

/// Its lines are the one above, the letters, the rows and the one below. Those that it lacks are empty lists.
RandomPage::Table RandomPage::blockOf(CardIndex card, Damage damage) const
{
    Table rows = cellsOf(card, damage);
    if (m_isOneRow)
        rows = {std::accumulate(rows.begin(), rows.end(), QStringList())};
    for (int row = 0; row < rows.size() && m_numbersRows; ++row)
        rows[row].prepend(QString::number(row + 1));
    if (m_numbersRows)
        std::ranges::reverse(rows);
    const QString& label = m_labels[card];
    for (int row = 0; row < rows.size(); ++row) {
        const QString beside = m_labelRow == row || m_labelRow >= rows.size() ? label : QString();
        if (m_place == Place::Left)
            rows[row].prepend(beside);
        if (m_place == Place::Right || m_place == Place::BesideHeading)
            rows[row].append(m_place == Place::Right ? beside : QString());
    }

    const int margin = (m_place == Place::Left ? 1 : 0) + (m_numbersRows ? 1 : 0);
    const int width =
        margin + m_deck.grid().columns + (m_place == Place::Right || m_place == Place::BesideHeading ? 1 : 0);
    const auto line = [&](bool isWanted, const QStringList& cells) {
        QStringList padded = QStringList(margin) + cells;
        padded.resize(isWanted ? width : 0);
        return padded;
    };
    rows.prepend(line(m_hasLetters, {"B", "I", "N", "G", "O", m_place == Place::BesideHeading ? label : QString()}));
    rows.prepend(line(m_place == Place::Above, {label}));
    rows.append(line(m_place == Place::Below, {label}));
    return rows;
}

QString RandomPage::lineOf(QStringList cells) const
{
    if (m_separator.front() == ' ')
        cells.removeAll(QString());
    return (m_separator == "|" ? '|' + cells.join('|') + '|' : cells.join(m_separator)) + '\n';
}

std::string RandomPage::text(Damage damage) const
{
    QString page = m_title.isEmpty() ? QString() : m_title + "\n\n";
    for (CardIndex first = 0; first < m_deck.size(); first += m_across) {
        Table band;
        for (CardIndex card = first; card < std::min<std::size_t>(first + m_across, m_deck.size()); ++card) {
            const Table block = blockOf(card, damage);
            band.resize(block.size());
            for (int line = 0; line < block.size(); ++line)
                band[line] += band[line].isEmpty() ? block[line] : QStringList(m_gutter) + block[line];
        }
        if (damage == Damage::LostRow && !m_isOneRow && m_damagedCard / m_across == first / m_across)
            band.removeAt(2 + m_damagedRow);
        band.removeAll(QStringList());
        for (const QStringList& cells : std::as_const(band))
            page += lineOf(cells);
        page += m_between;
    }
    return page.toStdString();
}

std::string RandomPage::workbook() const
{
    if (m_separator.front() == ' ')
        return {};

    const int hiddenColumn = 2 + m_damagedCell;
    QString sheet = QString(R"(<col min="%1" max="%1" hidden="1"/>)").arg(hiddenColumn + 1);
    for (int count = 0; const QString& line : QString::fromStdString(text()).split('\n')) {
        QStringList cells = line.split(m_separator);
        cells.resize(std::max<qsizetype>(cells.size(), hiddenColumn));
        cells.insert(hiddenColumn, "7");
        const QString row = R"(<c t="inlineStr"><is><t>)" + cells.join(R"(</t></is></c><c t="inlineStr"><is><t>)") +
                            "</t></is></c></row>";
        sheet += "<row>" + row + (count++ % 4 == m_damagedRow ? R"(<row hidden="1">)" + row : "");
    }
    return xlsxOf(sheet.toStdString());
}

importing::Instructions RandomPage::pointing() const
{
    const int top = (m_title.isEmpty() ? 1 : 3) + (m_place == Place::Above ? 1 : 0) + (m_hasLetters ? 1 : 0);
    const Grid grid = m_deck.grid();
    const int lines = m_isOneRow ? 1 : grid.rows;
    const bool hasBlanks = m_separator.front() == ' ';
    const int left = (m_separator == "|" ? 1 : 0) + (m_place == Place::Left ? 1 : 0) + (m_numbersRows ? 1 : 0);
    const int width = (hasBlanks ? grid.cellsInRow : grid.columns) * (m_isOneRow ? grid.rows : 1);
    importing::PointedCells pointed{{static_cast<std::uint32_t>(top), static_cast<std::uint32_t>(top + lines - 1),
                                     static_cast<std::uint16_t>(left), static_cast<std::uint16_t>(left + width - 1)}};

    const importing::Table table{.text = text()};
    importing::Rows rows(table.text, importing::shownSplitting(table, {}));
    const int labelLine =
        m_place == Place::Below
            ? top + lines
            : (m_place == Place::Above
                   ? top - (m_hasLetters ? 2 : 1)
                   : (m_place == Place::BesideHeading ? top - 1 : top + (m_labelRow < lines ? m_labelRow : 0)));
    for (importing::Row row; m_place != Place::Nowhere && rows.next(row);) {
        const auto isLabel = [&](const importing::Field& cell) {
            const std::string& label = m_deck.label(0).text();
            return (cell.text == label || cell.text.ends_with(' ' + label)) &&
                   (m_place != Place::Right || cell.column >= left + width);
        };
        if (const auto cell = std::ranges::find_if(row.cells, isLabel);
            std::cmp_equal(row.line, labelLine) && cell != row.cells.end())
            pointed.label = {static_cast<std::uint32_t>(row.line), static_cast<std::uint32_t>(row.line),
                             static_cast<std::uint16_t>(cell->column), static_cast<std::uint16_t>(cell->column)};
    }
    return {.pointing = pointed, .grid = grid};
}

} // namespace bingo::test
