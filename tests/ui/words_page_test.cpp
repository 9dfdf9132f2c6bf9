#include "core/model/life.h"
#include "core/words/paper.h"
#include "tests/support/desk.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"
#include "ui/toolkit/style/pictures.h"

#include <QApplication>
#include <QClipboard>
#include <QDir>
#include <QTest>

namespace words_page_test {

using namespace bingo;
using namespace bingo::test;
using namespace bingo::ui;

namespace {

void paste(const QString& text)
{
    QApplication::clipboard()->setText(text);
    Desk::press(Qt::CTRL | Qt::Key_V);
}

void enter(const QString& text)
{
    Desk::type(text);
    Desk::press(Qt::Key_Return);
    // A cell takes its text once the key is over.
    QCoreApplication::processEvents();
}

const WordGame& gameIn(const Desk& desk)
{
    return *desk.document().match().wordGame();
}

QString savedAsPdf(Desk& desk, const QString& button)
{
    QFile::remove(desk.path("cards.pdf"));
    desk.prompts.files << desk.path("cards.pdf");
    desk.inDialogs([&] { desk.click(button); }, {[](const Driver& print) { print.click("exportPdf"); }});
    return textOfPdf(desk.path("cards.pdf"));
}

QString classList()
{
    QString names = "Name\n";
    for (char letter = 'A'; letter <= 'H'; ++letter)
        names += QString("Pupil %1\n").arg(letter);
    return names;
}

QImage square(int number)
{
    QImage picture(40, 30, QImage::Format_RGB32);
    picture.fill(QColor::fromHsv(35 * number, 255, 255));
    return picture;
}

} // namespace

class WordsPageTest : public QObject {
    Q_OBJECT

private slots:
    void namedCardsArePrintedAndNextWeekOnlyTheNewOnes()
    {
        Desk desk;
        desk.click("wordsStart");
        paste(QString::fromStdString(dataBytes("words/animals.txt")));
        desk.click("playersSection");
        paste(classList());
        QCOMPARE(desk.text("printStatus"), "8 cards to print.");
        BINGO_CONTAINS(savedAsPdf(desk, "printWordCards"), "Pupil H");
        QCOMPARE(desk.text("printStatus"), "Every card has been printed or sent.");

        desk.restart();
        desk.click("resume");
        QTRY_VERIFY(desk.find("wordsPage")->isVisible());
        desk.trigger("addCard");
        Desk::type("Zoe");
        BINGO_CONTAINS(desk.text("printStatus"), "New or changed: Zoe.");
        const QString second = savedAsPdf(desk, "printWordCards");
        QVERIFY2(second.contains("Zoe") && second.contains("Card 9") && !second.contains("Pupil"), qPrintable(second));
        QCOMPARE(desk.document().state()->lineup().size(), 9U);

        desk.inDialog("print", [&desk](const Driver& print) {
            print.fill("range", "púpil c");
            desk.prompts.files << desk.path("lost.pdf");
            print.click("exportPdf");
        });
        QCOMPARE(desk.prompts.suggestedName, "Cards - púpil c.pdf");
        const QString lost = textOfPdf(desk.path("lost.pdf"));
        QVERIFY2(lost.contains("Pupil C") && lost.count("Pupil") == 1, qPrintable(lost));
    }

    void aListIsTypedMendedAndKeptWhileTooShort()
    {
        Desk desk;
        desk.click("wordsStart");
        enter("cat");
        Desk::type("dog");
        Desk::press(Qt::Key_Tab);
        enter("it barks");
        const QImage before = desk.find("cardPreview")->grab().toImage();
        Desk::type("7");
        QVERIFY(desk.find("cardPreview")->grab().toImage() != before);
        enter({});
        QCOMPARE(gameIn(desk).list, (std::vector<WordRow>{{"cat"}, {"dog", "it barks"}, {"7"}}));
        QCOMPARE(desk.text("printStatus"), "Add 13 more to the list for 4×4 cards.");
        QVERIFY(desk.document().calls().empty());

        Desk::press(Qt::Key_Up);
        Desk::press(Qt::Key_Delete);
        desk.trigger("swapColumns");
        QCOMPARE(gameIn(desk).list, (std::vector<WordRow>{{"cat"}, {"it barks", "dog"}}));
        desk.trigger("undo");
        desk.restart();
        desk.click("resume");
        QTRY_COMPARE(desk.text("listStatus"), "2 words or pictures");
        QCOMPARE(gameIn(desk).list.back(), (WordRow{"dog", "it barks"}));
    }

    void aPastedLineIsOneItemUntilTheUserSplitsIt()
    {
        Desk desk;
        desk.click("wordsStart");
        paste("Sorry, I was on mute\nSorry, you go first\nHi, all\n");
        QCOMPARE(gameIn(desk).list.front(), WordRow{"Sorry, I was on mute"});
        QCOMPARE(desk.text("split") + '|' + desk.text("splitSwapped"), "Sorry|I was on mute");
        desk.click("split");
        QCOMPARE(desk.text("listStatus"), "2 words or pictures, from 3 rows");
        desk.trigger("undo");
        desk.click("keepWhole");
        QVERIFY(!desk.find("splitOffer")->isVisible());
        QCOMPARE(desk.text("listStatus"), "3 words or pictures");
    }

    void aListWhoseHeadingIsInDoubtIsShownFirst()
    {
        Desk desk;
        desk.click("wordsStart");
        desk.Driver::inDialog([] { paste("Our spellings:\nant\nbee\ncat\ndog\nelk\n"); },
                              [](const Driver& list) {
                                  BINGO_CONTAINS(list.text("listSummaryDetail"), "could be a heading");
                                  list.click("confirm");
                              });
        QCOMPARE(gameIn(desk).list.size(), 5U);
    }

    void aWholeListInOneLineIsShownParted()
    {
        Desk desk;
        desk.click("wordsStart");
        const QString line = QString::fromStdString(dataBytes("words/animals.txt")).trimmed().replace('\n', ", ");
        desk.Driver::inDialog([&line] { paste(line); }, [](const Driver& list) { list.click("confirm"); });
        QCOMPARE(desk.text("listStatus"), "30 words or pictures");
    }

    void aTextOfNoKnownKindCanBeTakenAsWords()
    {
        Desk desk;
        desk.prompts.answers << "Make Cards from It";
        desk.openText("Hey Jude - The Beatles\n9 to 5 - Dolly Parton\nMr. Brightside - The Killers\n");
        QCOMPARE(desk.text("split"), "Hey Jude");
    }

    void sumsThatAreTakenForCardsCanBeTakenAsWords()
    {
        Desk desk;
        QString sums;
        for (int factor = 1; factor <= 12; ++factor)
            sums += QString("7 x %1 = %2\n").arg(factor).arg(7 * factor);
        desk.Driver::inDialog([&] { desk.openText(sums); }, [](const Driver& import) { import.click("asList"); });
        QCOMPARE(desk.text("splitSwapped"), "7");
    }

    void aSecondClickOnNextSongShowsNoSong()
    {
        Desk desk;
        desk.click("wordsStart");
        desk.trigger("classical-music");
        paste("Y.M.C.A.\tVillage People\nPavane\tFauré\n");
        desk.click("playWords");
        desk.call("ymca");
        QCOMPARE(desk.room(), "Round 1: Song 1. 1 call");
        for (int click = 0; click < 3; ++click) {
            QCOMPARE(desk.document().prompt().steps.back().label, "Next song");
            desk.clickStep(click == 1 ? "Show the song" : "Next song");
        }
    }

    void sumsBecomeCluesForTheirAnswers()
    {
        Desk desk;
        desk.click("wordsStart");
        paste("3 x 4 = 12\n7 - 3=4\n");
        desk.click("splitSwapped");
        const std::vector<WordRow> sums{{"12", "3 x 4"}, {"4", "7 - 3"}};
        QCOMPARE(gameIn(desk).list, sums);

        desk.trigger("clearList");
        desk.Driver::inDialog([] { paste("Sum\tAnswer\n3 x 4\t12\n7 - 3\t4\n"); },
                              [](const Driver& list) { list.click("confirm"); });
        QCOMPARE(gameIn(desk).list, sums);
    }

    void aClaimSaysThatItsCardIsUnlikeThePaper()
    {
        Desk desk;
        desk.click("wordsStart");
        desk.trigger("animals");
        desk.click("playersSection");
        paste("Łukasz\nZoë\n");
        savedAsPdf(desk, "printWordCards");
        desk.click("listSection");
        paste("dodo\nquagga\n");
        desk.click("playWords");
        desk.call("dodo");
        Desk::claim("lukasz");
        BINGO_CONTAINS(desk.text("deskDetail"), "Card 1 (Łukasz) · It has changed since it was printed.");
    }

    void aSongThatIsTooLongIsNamed()
    {
        Desk desk;
        desk.click("wordsStart");
        desk.trigger("classical-music");
        paste(QString(150, 'a') + '\t' + QString(150, 'b') + "\nc\td\n");
        BINGO_CONTAINS(desk.text("printStatus"), "200 characters");
    }

    void aLongListIsPickedFrom()
    {
        Desk desk;
        desk.click("wordsStart");
        QString words;
        for (int number = 0; number < 150; ++number)
            words += QString("word%1\n").arg(number);
        paste(words);
        BINGO_CONTAINS(desk.text("printStatus"), "150 are ticked");
        desk.trigger("pick40");
        QCOMPARE(desk.document().deck().highestBall(), 40);
        desk.trigger("untickAll");
        QCOMPARE(desk.text("printStatus"), "Tick 16 more for 4×4 cards.");
        Desk::press(Qt::Key_Up);
        for (int row = 1; row < 20; ++row)
            Desk::press(Qt::SHIFT | Qt::Key_Up);
        Desk::press(Qt::Key_Space);
        QCOMPARE(desk.document().deck().highestBall(), 20);
        QCOMPARE(gameIn(desk).list.size(), 150U);
    }

    void picturesAreAddedPastedSavedAndOpenedAgain()
    {
        Desk desk;
        QDir().mkpath(desk.path("zoo"));
        for (int number = 1; number <= 8; ++number)
            QVERIFY(
                square(number)
                    .scaledToWidth(number == 1 ? 1600 : 40)
                    .save(desk.path(QString("zoo/animal_%1.%2").arg(number).arg(number % 2 == 0 ? "webp" : "png"))));
        writeBytes(desk.path("zoo/phone.heic"), "a kind that cannot be read");
        writeBytes(desk.path("zoo/notes.txt"), "not a picture");
        desk.click("wordsStart");
        desk.prompts.files << desk.path("zoo");
        desk.trigger("addFolder");
        BINGO_CONTAINS(desk.prompts.told,
                       "1 picture was left out\nphone.heic: it is damaged, or is not a PNG, JPEG, WebP");
        QCOMPARE(pictures::decode(gameIn(desk).list.front().picture).size(), QSize(640, 480));

        desk.find("words")->setFocus();
        enter("zebra");
        desk.prompts.files << desk.path("zoo");
        desk.trigger("addFolder");
        QCOMPARE(gameIn(desk).list.size(), 8U);

        desk.clickRow("words", 8);
        QApplication::clipboard()->setImage(square(9));
        Desk::press(Qt::CTRL | Qt::Key_V);
        desk.choose("size", 0);
        QCOMPARE(desk.document().deck().format().items().back().text, "Picture 9");

        const std::vector<WordRow> list = gameIn(desk).list;
        desk.prompts.files << desk.path("zoo.csv");
        desk.trigger("saveList");
        QVERIFY(QDir(desk.path("zoo")).removeRecursively());
        desk.trigger("clearList");
        desk.open(desk.path("zoo.csv"));
        QCOMPARE(gameIn(desk).list, list);
    }

    void aListFetchesNoPictureFromOutsideItsFolder()
    {
        Desk desk;
        QDir().mkpath(desk.path("list"));
        QVERIFY(square(1).save(desk.path("own.png")));
        writeBytes(desk.path("list/list.csv"),
                   "answer,clue,picture\na,,../own.png\nb,," + desk.path("own.png").toStdString() + '\n');
        desk.open(desk.path("list/list.csv"));
        BINGO_CONTAINS(desk.prompts.told, "2 pictures were left out");
        QCOMPARE(gameIn(desk).list, (std::vector<WordRow>{{"a"}, {"b"}}));
    }

    void aPlainListIsWordsOrPlayersAsTheUserSays()
    {
        Desk desk;
        desk.prompts.answers << "Words for the Cards";
        desk.open(dataPath("words/animals.txt"));
        QCOMPARE(desk.document().deck().highestBall(), 30);
        desk.prompts.answers << "Players' Names";
        desk.openText(classList());
        QCOMPARE(gameIn(desk).names.size(), 8U);
        QCOMPARE(desk.document().deck().size(), 8U);
    }

    void timesTablesArePrintedAndPlayedWithClues()
    {
        Desk desk;
        desk.click("wordsStart");
        desk.trigger("times-tables");
        desk.click("playersSection");
        QTRY_VERIFY(desk.text("forecast").contains("Round 3: Any line\nAbout"));
        QVERIFY(!savedAsPdf(desk, "printWordCards").contains("×"));
        desk.inDialog("print", [&](const Driver& print) {
            print.choose("subject", 1);
            desk.prompts.files << desk.path("caller.pdf");
            print.click("exportPdf");
        });
        BINGO_CONTAINS(textOfPdf(desk.path("caller.pdf")).simplified(), "2 × 6 · 3 × 4");

        desk.click("playWords");
        desk.trigger("speakCalls");
        desk.call("56");
        QCOMPARE(desk.room(), "Round 1: 7 × 8. 1 call");
        QCOMPARE(desk.text("deskText"), "The clue is: 7 × 8");
        Desk::press(Qt::Key_Return);
        QCOMPARE(desk.room(), "Round 1: 7 × 8: 56. 1 call");
        QCOMPARE(desk.speaker.said, (QStringList{"7 times 8", "56"}));
        desk.inDialog("correctCall", [](const Driver& dialog) {
            QCOMPARE(dialog.text("miscall"), "7 × 8");
            dialog.fill("replacement", "3x4");
            dialog.click("confirm");
        });
        QCOMPARE(desk.room(), "Round 1: 3 × 4. 1 call. Correction: 7 × 8 should have been 3 × 4");
    }

    void aMusicBingoHasThreeRoundsOfCardsAndTheirOrders()
    {
        Desk desk;
        desk.click("wordsStart");
        desk.trigger("classical-music");
        desk.click("playersSection");
        desk.fill("playerCount", "2");
        desk.click("freshCards");
        const QString cards = savedAsPdf(desk, "printWordCards");
        QVERIFY2(cards.contains("Round 3 · Card 2") && cards.contains("Mozart"), qPrintable(cards));
        desk.fill("playerCount", "3");
        BINGO_CONTAINS(desk.text("printStatus"), "card 3 in round 1, card 3 in round 2 and card 3 in round 3.");
        const QString order = savedAsPdf(desk, "printOrder").simplified();
        BINGO_CONTAINS(order, "Playing order for round 3");

        desk.click("playWords");
        Desk::press(Qt::Key_F5);
        const QString song = QString::fromStdString(desk.document().deck().cage().name(desk.document().calls().at(0)));
        BINGO_CONTAINS(order, "round 1 1 " + song);
        QCOMPARE(desk.room(), "Round 1: Song 1. 1 call");
        desk.inDialog("correctCall", [](const Driver& dialog) {
            QCOMPARE(dialog.text("miscall") + dialog.text("problem"), "Song 1Song 1 was call 1.");
        });
        Desk::press(Qt::Key_Return);
        Desk::press(Qt::Key_Return);
        BINGO_CONTAINS(desk.room(), song + ". 1 call");
        // The examples have "La primavera" and "La donna è mobile".
        desk.call("la");
        BINGO_CONTAINS(desk.text("callMessage"), "the start of more than one");
    }

    void aPrintedPlayingOrderThatNoLongerHoldsIsSaid()
    {
        Desk desk;
        desk.click("wordsStart");
        desk.trigger("classical-music");
        savedAsPdf(desk, "printOrder");
        QCOMPARE(desk.text("cardWarning"), "");
        paste("Bolero\tRavel\nPavane\tFauré\n");
        desk.restart();
        desk.click("resume");
        QTRY_COMPARE(desk.text("cardWarning"), "The playing order has changed. Print it again.");
        desk.click("playWords");
        QCOMPARE(desk.text("deskText"), "The playing order has changed since it was printed");

        desk.trigger("editItems");
        BINGO_CONTAINS(savedAsPdf(desk, "printOrder"), "Pavane");
        QCOMPARE(desk.text("cardWarning"), "");
        QVERIFY(!hasOutdatedOrder(desk.document().match()));
    }

    void undoBringsBackARoundsCardsWithWhatWasTickedForThem()
    {
        Desk desk;
        desk.click("wordsStart");
        desk.trigger("animals");
        desk.click("playersSection");
        desk.click("freshCards");
        desk.clickRow("games", 2);
        desk.trigger("showEquivalence");
        desk.clickRow("patterns", 1);
        const Match ticked = desk.document().match();
        QVERIFY(ticked.checkOf(2) != Check());

        desk.trigger("editItems");
        desk.click("freshCards");
        QCOMPARE(desk.document().match().deckCount(), 1U);
        desk.trigger("undo");
        QCOMPARE(desk.document().match(), ticked);
    }

    void playingAgainStaysInTheFileAndCanBeUndone()
    {
        Desk desk;
        desk.click("wordsStart");
        desk.trigger("animals");
        QCOMPARE(desk.window().windowTitle(), "Animals");
        desk.click("playersSection");
        paste(classList());
        desk.click("freshCards");
        desk.click("playWords");
        for (const Cell cell : CellSet::block(0, 0, 1, 4))
            desk.call(QString::fromStdString(
                desk.document().deck().cage().name(required(desk.document().deck().hand(0).card.at(cell)))));
        Desk::acceptClaim("Pupil A");
        QCOMPARE(desk.text("result"), "Pupil A wins on call 4");
        BINGO_CONTAINS(desk.text("deskDetail"), "Everyone takes their next card.");
        Desk::press(Qt::Key_Return);
        const Match played = desk.document().match();
        QCOMPARE(played.payouts().size(), 1U);

        desk.restart();
        QCOMPARE(desk.text("offer"), "Animals");
        desk.click("resume");
        QTRY_VERIFY(desk.document().isOpen());
        const auto file = desk.document().session().path();
        desk.trigger("editItems");
        desk.prompts.answers << "Start from Round 1";
        desk.click("playAgain");
        QCOMPARE(desk.prompts.asked.size(), 1);
        QVERIFY(!hasPlay(desk.document().match()) && desk.document().match().desk().is<phase::Welcome>());
        QCOMPARE(desk.document().session().path(), file);
        QCOMPARE(desk.document().deck(), played.deckOf(0));
        desk.prompts.otherwise = [](const Prompts::Question&) { return 0; };
        desk.trigger("undo");
        QCOMPARE(factsOf(desk.document().match()), factsOf(played));
    }

    void eachGuestGetsAFile_data()
    {
        QTest::addColumn<QString>("answer");
        QTest::addColumn<QString>("extension");
        QTest::newRow("page") << "Web Pages" << "html";
        QTest::newRow("PDF") << "PDFs" << "pdf";
        QTest::newRow("picture") << "Pictures" << "png";
    }

    void eachGuestGetsAFile()
    {
        QFETCH(const QString, answer);
        QFETCH(const QString, extension);
        Desk desk;
        desk.click("wordsStart");
        desk.trigger("birthday-party");
        desk.click("playersSection");
        paste("Zoë\n<script>../x\n");
        desk.prompts.answers << answer;
        desk.prompts.files << desk.path({});
        desk.click("guestFiles");
        const QDir folder(desk.path("Birthday party"));
        QCOMPARE(folder.entryList(QDir::Files),
                 (QStringList{"script x - Card 2." + extension, "Zoë - Card 1." + extension}));
        QCOMPARE(printingLeftOf(desk.document().match()).count, 0U);

        const QString file = folder.filePath("script x - Card 2." + extension);
        const Deck& deck = desk.document().deck();
        const QString word =
            QString::fromStdString(deck.cage().name(Ball(deck.hand(1).card.numbers().front()))).section(' ', 0, 0);
        if (extension == "png") {
            QVERIFY(QImage(file).width() > 800);
        } else if (extension == "pdf") {
            BINGO_CONTAINS(textOfPdf(file), word);
        } else {
            const QString page = QString::fromStdString(bytesOf(file));
            QCOMPARE(page.count("type=\"checkbox\""), 16);
            QVERIFY(page.contains(word) && page.contains("&lt;script&gt;"));
            QVERIFY(!page.contains("<script") && !page.contains("://") &&
                    page.count("url(") == page.count("url(data:"));
        }
    }
};

const Suite<WordsPageTest> suite;

} // namespace words_page_test

#include "words_page_test.moc"
