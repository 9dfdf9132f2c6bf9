#include "tests/support/random_pdf.h"

#include "core/edit/new_matches.h"
#include "core/io/card_table.h"
#include "tests/support/fixtures.h"

namespace bingo::test {
namespace {

constexpr double fontSize = 7;

/// Its words are plain ASCII, and with `wraps` each is a phrase.
Deck printable(const Deck& many, std::size_t count, std::size_t firstSerial, bool wraps)
{
    std::vector<LabelledHand> cards;
    cards.reserve(count);
    for (CardIndex card = 0; card < count; ++card)
        cards.push_back({Label::serial(firstSerial + card), many.hand(card)});
    if (!many.format().hasItems())
        return {many.highestBall(), std::move(cards), many.format()};

    constexpr std::array starts{"sees a ", "has fed one ", "", "knows the old "};
    std::vector<Item> items;
    for (const Item& item : many.format().items()) {
        const QString word = QString::fromStdString(item.text).replace("é", "e").remove(' ').left(8);
        items.push_back({(wraps ? starts[items.size() % starts.size()] : "") + word.toStdString()});
    }
    return {many.highestBall(), std::move(cards), {many.grid(), std::move(items)}};
}

QStringList wrapped(const QString& text, qsizetype width)
{
    QStringList lines;
    for (const QString& word : text.split(' ')) {
        if (lines.isEmpty() || lines.back().size() + 1 + word.size() > width)
            lines << word;
        else
            lines.back() += ' ' + word;
    }
    return lines;
}

} // namespace

PlainPdf::PlainPdf(int turn, bool isInvisible)
    : m_turn(turn)
    , m_isInvisible(isInvisible)
{
}

void PlainPdf::addText(const QString& text, double x, double y, double size, double anchor)
{
    const double length = 0.6 * size * static_cast<double>(text.size());
    m_pages.back() += QString("BT /F %1 Tf %2 Tr %3 %4 Td (%5) Tj ET\n")
                          .arg(size)
                          .arg(m_isInvisible ? 3 : 0)
                          .arg(x - anchor * length)
                          .arg(height - y - size / 4)
                          .arg(text);
}

void PlainPdf::endPage()
{
    m_pages << QString();
}

std::string PlainPdf::bytes() const
{
    QStringList objects{"<</Type/Catalog/Pages 2 0 R>>", {}, "<</Type/Font/Subtype/Type1/BaseFont/Courier>>"};
    QString kids;
    for (const QString& page : m_pages.first(m_pages.size() - 1)) {
        objects << QString("<</Length %1>>\nstream\n%2endstream").arg(page.size()).arg(page);
        objects << QString("<</Type/Page/Parent 2 0 R/MediaBox[0 0 %1 %2]/CropBox[0 0 %3 %2]/Rotate %4/Contents %5 0 "
                           "R/Resources<</Font<</F 3 0 R>>>>>>")
                       .arg(2 * width)
                       .arg(height)
                       .arg(width)
                       .arg(90 * m_turn)
                       .arg(objects.size());
        kids += QString("%1 0 R ").arg(objects.size());
    }
    objects[1] = QString("<</Type/Pages/Kids[%1]/Count %2>>").arg(kids).arg(m_pages.size() - 1);

    QString file = "%PDF-1.4\n";
    QString table = QString("xref\n0 %1\n0000000000 65535 f \n").arg(objects.size() + 1);
    for (qsizetype index = 0; index < objects.size(); ++index) {
        table += QString("%1 00000 n \n").arg(file.size(), 10, 10, QChar('0'));
        file += QString("%1 0 obj\n%2\nendobj\n").arg(index + 1).arg(objects[index]);
    }
    return (file + table +
            QString("trailer\n<</Size %1/Root 1 0 R>>\nstartxref\n%2\n").arg(objects.size() + 1).arg(file.size()) +
            "%%EOF\n")
        .toStdString();
}

RandomPdf::RandomPdf(std::uint32_t seed)
    : m_random(seededRandom(seed))
    , m_wraps(below(3) > 0)
    , m_anchor(below(4) == 0 ? 0 : 0.5)
    , m_hasHeading(below(2) == 0)
    , m_labelSide(static_cast<int>(below(3)) - 1)
{
    constexpr std::array kinds{"75", "90", "80", "30", "words3", "words4", "words5", "words5"};
    const std::string kind = kinds[below(kinds.size())];
    const Deck many = kind == "75" ? dealHallDeck(12, m_random) : deckOfKind(kind, 12);
    const Deck deck = printable(many, 3 + below(9), m_labelSide == 0 ? 1 : 501, m_wraps);
    expected = QString::fromStdString(writeCardTable(Lineup(matchForCards(deck), 0)));

    const Grid grid = deck.grid();
    const double pitchAcross = grid.hasBlanks() ? 26 : 46 + below(6);
    const double pitchDown = 40 + below(10);
    const double stepAcross = pitchAcross * grid.columns + 20 * below(2);
    const double stepDown = pitchDown * (grid.rows + (m_hasHeading ? 1 : 0)) + (m_labelSide == 0 ? 25 * below(2) : 45);
    const std::size_t across = 1 + below(2);
    const std::size_t onPage = across * (1 + below(2));
    const bool hasRules = below(2) == 0;

    PlainPdf pdf(static_cast<int>(below(4)));
    for (CardIndex card = 0; card < deck.size(); ++card) {
        const std::size_t row = card % onPage / across;
        const office::Box box =
            office::Box{30, 110, 30 + pitchAcross * grid.columns, 110 + pitchDown * grid.rows}.moved(
                stepAcross * static_cast<double>(card % across), stepDown * static_cast<double>(row));
        addCard(pdf, deck, card, box);
        addCard(pdf, deck, 0, box.moved(PlainPdf::width, 0));

        if (card == 0) {
            const auto slip = [this] { return static_cast<double>(below(9)) - 4; };
            const double labelY = m_labelSide > 0 ? box.top - 12 - (m_hasHeading ? pitchDown : 0) : box.bottom + 12;
            pointing.pointing = importing::PointedBox{
                0,
                {box.left + slip(), box.top + slip(), box.right + slip(), box.bottom + slip()},
                m_labelSide != 0 ? std::optional(office::Box{box.x(), labelY, box.x(), labelY}) : std::nullopt};
            pointing.grid = grid;
        }
        if ((card + 1) % onPage != 0 && card + 1 != deck.size())
            continue;
        pdf.addText("Spring fair", PlainPdf::width / 2, 25, 14);
        if (hasRules)
            pdf.addText("Mark each square as it is called, and shout when you have a line", PlainPdf::width / 2, 780,
                        fontSize);
        pdf.endPage();
    }
    bytes = pdf.bytes();
}

void RandomPdf::addCard(PlainPdf& pdf, const Deck& deck, CardIndex card, const office::Box& box) const
{
    const Grid grid = deck.grid();
    const double pitchAcross = box.width() / grid.columns;
    const double pitchDown = box.height() / grid.rows;
    const auto addCell = [&](const QString& text, int row, int column) {
        const QStringList lines = wrapped(text, 8);
        for (qsizetype line = 0; line < lines.size(); ++line)
            pdf.addText(lines[line], box.left + pitchAcross * (column + m_anchor) + (m_anchor == 0 ? 5 : 0),
                        box.top + pitchDown * (row + 0.5) +
                            1.15 * fontSize * static_cast<double>(2 * line + 1 - lines.size()) / 2,
                        fontSize, m_anchor);
    };

    const Card::Numbers& numbers = deck.hand(card).card.numbers();
    const auto columns = deck.format().placeInColumns(numbers);
    for (const Cell cell : grid.cells())
        addCell(numbers[cell] == Card::free
                    ? "FREE"
                    : QString::fromStdString(Cage{.format = deck.format()}.name(Ball(numbers[cell]))),
                rowOf(cell), columns[cell]);
    for (int column = 0; column < grid.columns && m_hasHeading && !grid.hasBlanks(); ++column)
        addCell(QString("BINGO").at(column), -1, column);
    if (m_labelSide != 0)
        pdf.addText("Card " + QString::fromStdString(deck.label(card).text()), box.x(),
                    m_labelSide > 0 ? box.top - 12 - (m_hasHeading ? pitchDown : 0) : box.bottom + 12, fontSize + 2);
}

} // namespace bingo::test
