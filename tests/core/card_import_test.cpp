#include "core/deal/random_cards.h"
#include "core/io/card_table.h"
#include "core/io/input.h"
#include "core/io/text_decoding.h"
#include "tests/support/fixtures.h"
#include "tests/support/reading.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QRegularExpression>

namespace card_import_test {

using namespace bingo;
using namespace bingo::importing;
using namespace bingo::test;

namespace {

std::string tableOf(const std::vector<LabelledHand>& cards)
{
    return writeCardTable(Lineup(matchOf(Deck(100, cards), {}), 0));
}

/// Writes a random deck in a random layout.
class RandomFile {
public:
    explicit RandomFile(std::uint32_t seed)
        : m_random(seededRandom(seed))
    {
        const bool isHall = below(4) > 0;
        m_hasFreeCentre = below(3) > 0;
        // Only hall cards show which way they run.
        m_byColumns = isHall && below(2) == 0;
        m_labels = static_cast<Labels>(below(4));
        m_separator = pick({",", ";", "\t", " ", ", "});
        m_free =
            m_separator == " " ? pick({"FREE", "0", "*", "X"}) : pick({"FREE", "Free space", "0", "★", "", "libre"});
        m_style = below(4);
        const std::size_t firstSerial = below(2) == 0 ? 1 : 9001;
        const std::size_t count = 3 + below(40);
        while (cards.size() < count) {
            Card::Numbers numbers =
                isHall ? randomHallCard(m_random).numbers() : randomHand(Deck(100), m_random).card.numbers();
            for (std::uint8_t number = 31; isHall && numbers[centreCell] == 0; ++number)
                numbers[centreCell] = std::ranges::count(numbers, number) == 0 ? number : 0;
            numbers[centreCell] = m_hasFreeCentre ? 0 : numbers[centreCell];
            const std::string name = std::string("Zoë ") + static_cast<char>('a' + cards.size() / 26) +
                                     static_cast<char>('a' + cards.size() % 26);
            cards.push_back(
                {m_labels == Names ? Label(name) : Label::serial(cards.size() + (m_labels == None ? 1 : firstSerial)),
                 {Card(numbers)}});
        }
        const std::uint32_t shape = below(3);
        text = shape == 0 ? asRows() : (shape == 1 ? asBlocks() : asJson());
    }

    std::vector<LabelledHand> cards;
    QString text;

private:
    enum Labels : std::uint8_t { None, SerialFirst, SerialLast, Names };

    std::uint32_t below(std::uint32_t bound) { return randomBelow(bound, m_random); }
    QString pick(const QStringList& choices) { return choices[below(static_cast<std::uint32_t>(choices.size()))]; }

    [[nodiscard]] QStringList cellsOf(const Card& card, bool quoteWords = false) const
    {
        QStringList cells;
        for (Cell cell = 0; cell < cellCount; ++cell) {
            const int number = card.numbers()[m_byColumns ? cellAt(columnOf(cell), rowOf(cell)) : cell];
            const QStringList styles{QString::number(number), QString("%1.0").arg(number),
                                     QString("\"%1\"").arg(number, 2, 10, QChar('0')), QString::number(number)};
            cells << (number != 0 ? styles[m_style] : (quoteWords ? '"' + m_free + '"' : m_free));
        }
        return cells;
    }

    [[nodiscard]] QString labelled(QStringList cells, const Label& label) const
    {
        if (m_labels != None)
            cells.insert(m_labels == SerialLast ? cells.size() : 0, QString::fromStdString(label.text()));
        return cells.join(m_separator) + '\n';
    }

    QString asRows()
    {
        const bool omitsCentre = m_hasFreeCentre && below(3) == 0;
        const QString extra = m_separator != " " && below(3) == 0 ? m_separator + "spring set\n" : "\n";
        QString file = pick({"", "Spring fair 2026\n\n"});
        for (const auto& [label, hand] : cards) {
            QStringList cells = cellsOf(hand.card);
            if (omitsCentre)
                cells.removeAt(centreCell);
            file += labelled(cells, label).chopped(1) + extra + (below(9) == 0 ? "\n" : "");
        }
        return file;
    }

    QString asBlocks()
    {
        const bool hasTitles = m_labels != None && below(2) == 0;
        const QString letters = below(2) == 0 && !m_byColumns ? QString("B I N G O\n").replace(' ', m_separator) : "";
        const QString gap = pick({"", "\n"});
        QString file;
        for (const auto& [label, hand] : cards) {
            file += hasTitles
                        ? (label.isSerial() ? "Card " : "") + QString::fromStdString(label.text()) + '\n' + letters
                        : letters;
            for (qsizetype row = 0; row < cardSide; ++row) {
                const QStringList cells = cellsOf(hand.card).mid(row * cardSide, cardSide);
                file += hasTitles ? cells.join(m_separator) + '\n' : labelled(cells, label);
            }
            file += gap;
        }
        return file;
    }

    QString asJson()
    {
        const std::uint32_t nesting = below(3);
        const bool isKeyed = m_labels != None && below(2) == 0;
        QStringList items;
        for (const auto& [label, hand] : cards) {
            const QStringList cells = cellsOf(hand.card, true);
            QStringList rows;
            for (qsizetype row = 0; row < cardSide; ++row) {
                const QString key = m_byColumns ? QString(QChar(hallLetters[row])) : QString::number(row + 1);
                rows << (nesting == 2 ? '"' + key + "\": [" : "[") + cells.mid(row * cardSide, cardSide).join(',') +
                            ']';
            }
            if (nesting == 2)
                rows.sort();
            const QString grid =
                nesting == 2 ? '{' + rows.join(',') + '}' : '[' + (nesting == 0 ? cells : rows).join(',') + ']';
            const QString name = '"' + QString::fromStdString(label.text()) + '"';
            items << (m_labels == None
                          ? grid
                          : (isKeyed ? name + ':' + grid
                                     : QString(R"({"grid": %1, "sold": true, "id": %2})").arg(grid, name)));
        }
        return pick({"%1", R"({"version": 2, "cards": %1})"})
            .arg(isKeyed ? '{' + items.join(",\n") + '}' : '[' + items.join(",\n") + ']');
    }

    RandomSource m_random;
    bool m_hasFreeCentre;
    bool m_byColumns;
    Labels m_labels;
    QString m_separator;
    QString m_free;
    std::uint32_t m_style;
};

ImportedCards readChanged(const QString& name, const QString& from, const QString& to, const Instructions& told = {})
{
    QString text = QString::fromStdString(decodeText(dataBytes(name)));
    const qsizetype at = text.indexOf(from);
    if (at < 0)
        throw std::logic_error("the case does not hold the text to change");
    return cardsIn(text.replace(at, from.size(), to).toStdString(), told);
}

} // namespace

class CardImportTest : public QObject {
    Q_OBJECT

private slots:
    void everyCaseGivesItsTable()
    {
        int cases = 0;
        for (const QFileInfo& file : QDir(dataPath("cards")).entryInfoList({"*.csv", "*.txt", "*.json"})) {
            const std::string text = decodeText(bytesOf(file.filePath()), "windows-1252");
            QCOMPARE(kindOfText(text), FileKind::Cards);
            QVERIFY2(tableOf(cardsIn(text).cards) == dataBytes("cards/" + file.baseName() + ".expected"),
                     qPrintable(file.fileName()));
            ++cases;
        }
        QCOMPARE(cases, 15);
    }

    void randomDecksInRandomLayoutsReadBack()
    {
        for (std::uint32_t seed = 0; seed < 1500; ++seed) {
            const RandomFile file(seed);
            const std::string text = decodeText(file.text.toStdString());
            QVERIFY2(kindOfText(text) == FileKind::Cards && ReadOutcome(text).problems.isEmpty() &&
                         cardsIn(text).cards == file.cards,
                     qPrintable(QString("seed %1\n%2").arg(seed).arg(file.text.left(700))));
        }
    }

    void aHeadingPutsShuffledColumnsBackInOrder()
    {
        for (const QString name : {"pattern/cards.csv", "cards/id-empty-centre.csv",
                                   "cards/header-contradicts-data.csv", "cards/rows-with-id.csv"}) {
            QStringList lines = QString::fromStdString(dataBytes(name)).split('\n');
            for (QString& line : lines) {
                QStringList cells = line.split(',');
                std::ranges::reverse(cells);
                line = cells.join(',');
            }
            QCOMPARE(tableOf(cardsIn(lines.join('\n').toStdString()).cards), tableOf(cardsIn(dataBytes(name)).cards));
        }
    }

    void whatSpreadsheetsAddChangesNothing()
    {
        const auto isHarmless = [](const QString& name, const QString& from, const QString& to) {
            return tableOf(readChanged("cards/" + name, from, to).cards) ==
                   tableOf(cardsIn(decodeText(dataBytes("cards/" + name))).cards);
        };
        QVERIFY(isHarmless("names-utf-16.txt", "\t17\t", "\t1.7E+01\t"));
        QVERIFY(isHarmless("titled-blocks.csv", "502\n", "502,,,,,a note\n"));
        QVERIFY(isHarmless("titled-blocks.csv", "Cart", "Printed,2026,12\n\nCart"));
    }

    void saysWhatItUnderstood()
    {
        const Reading reading = cardsIn(dataBytes("cards/serial-last.txt")).reading;

        QCOMPARE(reading.orientation, Orientation::ByColumns);
        QVERIFY(reading.hasLabels);
        QVERIFY(reading.labelsAreSerials);
        QCOMPARE(reading.freeCentres, 6U);
        BINGO_CONTAINS(textOf(cardsIn(dataBytes("cards/header-contradicts-data.csv")).warnings),
                       "the header says by columns");
        BINGO_CONTAINS(textOf(cardsIn(dataBytes("cards/bare-blocks.txt")).warnings), "so they were read by rows");
        BINGO_CONTAINS(textOf(readChanged("cards/serial-first.txt", "502 05", "502 19").warnings),
                       "2: card \"502\": 19 stands under B");
        BINGO_CONTAINS(textOf(readChanged("cards/titled-blocks.csv", "501\n", "501\nSpring\n").warnings),
                       "labelled \"Spring\"");
        QVERIFY(cardsIn(dataBytes("pattern/cards.csv")).warnings.empty());
    }

    void aBadCardIsLeftOutAndNeverMisread_data()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QString>("from");
        QTest::addColumn<QString>("to");
        QTest::addColumn<QString>("problem");
        QTest::newRow("repeat") << "serial-first.txt" << "502 05" << "502 12" << "2: card \"502\": found 12 twice";
        QTest::newRow("range") << "header-by-column.csv" << "74,69\n"
                               << "74,101\n"
                               << "3: found \"101\", expected a number from 1 to 100";
        QTest::newRow("repeat at the end") << "header-by-column.csv" << "74,69\n" << "74,74\n" << "3: found 74 twice";
        QTest::newRow("short") << "serial-last.txt" << "\t74\t69\t502" << "\t69\t502"
                               << "2: found a row of 25 cells, expected 26";
        QTest::newRow("long") << "serial-first.txt" << "54 69\n"
                              << "54 69 70\n"
                              << "2: card \"502\": found more cells";
        QTest::newRow("cut") << "serial-and-24.csv" << ";29;30;19;22;39;36;44;38;60;50;56;54;55;72;61;67;75;69" << ""
                             << "6: card \"506\": found a row of 7 cells";
        QTest::newRow("label") << "id-empty-centre.csv" << "503," << "0501,"
                               << "4: card \"0501\": found the same label as on line 2";
        QTest::newRow("word") << "id-empty-centre.csv" << "502,5," << "502,S," << "3: card \"502\": found \"S\"";
        QTest::newRow("lost row") << "titled-blocks.csv" << "12,21,39,52,73\n"
                                  << "" << "11: card \"502\": found 4 rows";
        QTest::newRow("lost row by id") << "rows-with-id.csv" << "12,21,39,52,73,502\n"
                                        << "" << "7: card \"502\": found 4 rows";
        QTest::newRow("bad block cell") << "titled-blocks.csv" << "4,28,37" << "4,280,37"
                                        << "14: card \"502\": found \"280\"";
        QTest::newRow("json row") << "objects.json" << "[5, 17, 41, 49, 64]" << "[5, 17, 41, 49]"
                                  << "1: card \"502\": found a row of 4 cells";
    }

    void aBadCardIsLeftOutAndNeverMisread()
    {
        QFETCH(const QString, file);
        QFETCH(const QString, from);
        QFETCH(const QString, to);
        QFETCH(const QString, problem);
        const auto clean = cardsIn(decodeText(dataBytes("cards/" + file))).cards;
        const ImportedCards imported = readChanged("cards/" + file, from, to);
        BINGO_CONTAINS(textOf(imported.problems), problem);
        QCOMPARE(imported.leftOut, 1U);
        QCOMPARE(imported.cards.size(), 5U);
        for (const LabelledHand& card : imported.cards)
            QVERIFY(std::ranges::find(clean, card) != clean.end());
    }

    void aLostRowAmongUnmarkedBlocksRefusesThemAll()
    {
        const QString text = QString::fromStdString(dataBytes("cards/bare-blocks.txt"))
                                 .replace("\n\n", "\n")
                                 .replace("  8  62  47  73  71\n", "");
        QVERIFY(cardsIn(text.toStdString()).cards.empty());
    }

    void everyGuessCanBeOverridden()
    {
        const std::string packed = decodeText(dataBytes("cards/packed-digits.txt"));
        QCOMPARE(tableOf(cardsIn(packed, {.freeCentre = true}).cards), dataBytes("cards/serial-first.expected"));
        QCOMPARE(cardsIn(packed, {.orientation = Orientation::ByRows}).cards[0].hand.card.numbers()[1], 10);
        QCOMPARE(cardsIn(packed, {.labelPlace = LabelPlace::Absent}).cards[1].label.text(), "2");
        QCOMPARE(cardsIn(packed, {.highestBall = 90}).highestBall, 90);
        const std::string rows = dataBytes("cards/header-by-column.csv");
        QVERIFY(cardsIn(rows, {.labelPlace = LabelPlace::Last, .cells = 24}).reading.hasLabels);
        BINGO_CONTAINS(errorOf([&] { std::ignore = cardsIn(rows, {.firstColumn = 9}); }), "chosen options");
    }

    void theCardTableIsReadAsWritten()
    {
        // Its numbers fit the hall columns only when turned, and one free cell is off the centre.
        const Card card = cardOf("0 2 3 4 5 16 17 18 19 20 31 32 33 34 35 46 47 48 49 50 61 62 63 64 65");
        std::vector<LabelledHand> cards;
        for (const char* label : {"=1+1", "+44", "-x", "@home", "'=quoted", "'Tis", "Lee, \"Jo\"", "a;b",
                                  "<b>Tom & Jerry</b>", "7.0", "'7", "1 2 3 4 5", "x = [1]"})
            cards.push_back({Label(label), {card}});
        const std::string table = tableOf(cards);
        BINGO_CONTAINS(QString::fromStdString(table), "\n'=1+1,FREE,2");
        QCOMPARE(tableOf(cardsIn(table).cards), table);

        // In so short a file, a quoted semicolon could pass for the separator.
        const std::vector<LabelledHand> single{{Label("Car;"), {card}}};
        QCOMPARE(cardsIn(tableOf(single)).cards, single);
    }

    void tooManyJsonCardsAreCountedWithoutParsing()
    {
        // The parser would stop at the first card, for its leading zeros.
        std::string card = "[";
        for (int cell = 1; cell < cellCount; ++cell)
            card += cell == 1 ? "01" : ",1";
        std::string text = "[";
        for (int count = 0; count <= 1'000'000; ++count)
            text += card + "],\n";
        QCOMPARE(errorOf([&] { std::ignore = cardsIn(text); }),
                 "1000001: a deck holds more than the limit of 1,000,000 cards");
    }

    void readingStopsWhenItIsCancelled()
    {
        const std::string table = writeCardTable(Lineup(matchOf(dealHallDeck(9000, seededRandom(1)), {}), 0));
        std::stop_source stop;
        int reports = 0;
        const Task task(stop.get_token(), [&](double) {
            ++reports;
            stop.request_stop();
        });
        QVERIFY_THROWS_EXCEPTION(Cancelled, std::ignore = cardsIn(table, {}, {}, task));
        QCOMPARE(reports, 1);
    }

    void otherThingsAreNamed()
    {
        const auto refusal = [](const QString& text) {
            return errorOf([&] { std::ignore = cardsIn(text.toStdString()); });
        };
        BINGO_CONTAINS(refusal("1;4;23;45;61;82;12;34;56;77;85;7;19;38;49;79\n"), "90-ball");
        BINGO_CONTAINS(refusal("[\n[1, 2,\n3 4]]"), "3: the JSON is broken");
        BINGO_CONTAINS(refusal(QString(33, '[')), "limit of 32 levels");
        BINGO_CONTAINS(refusal("name,age\nAnn,40\n"), "found no cards");
        BINGO_CONTAINS(refusal("card,r1c1,r1c2,r1c3,r2c1,r2c2,r2c3,r3c1,r3c2,r3c3\n"), "found a heading, but no cards");
    }

    void underAHeadingEveryCardsFaultIsNamed()
    {
        const ImportedCards imported =
            cardsIn("card,r1c1,r1c2,r1c3,r2c1,r2c2,r2c3,r3c1,r3c2,r3c3\n"
                    "1,ant,,bee,cat,dog,eel,fox,gnu,hen\n2,hen,,gnu,fox,eel,dog,cat,bee,ant\n");
        QCOMPARE(imported.leftOut, 2U);
        BINGO_CONTAINS(textOf(imported.problems), "3: card \"2\": found an empty cell in row 1");
    }

    void aSeriesTellsApartSerialsThatHaveALetter()
    {
        const QString text = QString::fromStdString(dataBytes("sheets/two-series.csv"))
                                 .replace(QRegularExpression("(Red|Blue),(\\d)"), "\\1,\\2a");
        QCOMPARE(cardsIn(text.toStdString()).cards.at(5).label.text(), "Blue-3a");
    }
};

const Suite<CardImportTest> suite;

} // namespace card_import_test

#include "card_import_test.moc"
