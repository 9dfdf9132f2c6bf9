#include "core/desk/room_words.h"
#include "core/io/book_ranges.h"
#include "core/io/cage_calls.h"
#include "core/io/label_ranges.h"
#include "core/night/prizes.h"
#include "core/night/programme.h"
#include "core/report/money_report.h"
#include "core/words/list_items.h"
#include "tests/support/desk.h"
#include "tests/support/reading.h"
#include "tests/support/suite.h"
#include "ui/document/money_words.h"
#include "ui/document/settings.h"
#include "ui/document/words.h"
#include "ui/pages/play/room/nicknames.h"
#include "ui/parts/paper/card_sheets.h"
#include "ui/parts/paper/printout.h"
#include "ui/parts/words/example_lists.h"

#include <QAction>
#include <QMenuBar>

namespace languages_test {

using namespace bingo;
using namespace bingo::test;
using namespace bingo::ui;

namespace {

QString firstMenuOf(const Desk& desk)
{
    return desk.window().menuBar()->actions().front()->iconText();
}

void addLanguageRows()
{
    QTest::addColumn<QString>("language");
    for (const Translation::Offer& offer : Translation::offers())
        QTest::newRow(qPrintable(offer.name)) << QLocale::languageToCode(offer.language);
}

} // namespace

class LanguagesTest : public QObject {
    Q_OBJECT

private slots:
    void theFirstOfTheUsersLanguagesThatIsOnOfferIsTaken()
    {
        QCOMPARE(Translation::bestFor({"pt-PT", "en"}), QLocale::Portuguese);
        QCOMPARE(Translation::bestFor({"ca-ES", "es-ES", "en"}), QLocale::Spanish);
        QCOMPARE(Translation::bestFor({"en-CH", "de-CH"}), QLocale::English);
        QCOMPARE(Translation::bestFor({"pl-PL"}), QLocale::English);
    }

    void anotherLanguageTakesOverADraftWithoutAQuestion()
    {
        Desk desk;
        desk.openText("B Ann 5\nG");
        desk.trigger("newGame");
        desk.call("1 2 3");
        const Match before = desk.document().match();
        desk.find<QAction>("language-de")->trigger();
        QTRY_COMPARE(firstMenuOf(desk), "Datei");
        QCOMPARE(desk.document().match(), before);
        QCOMPARE(desk.document().session().storage(), Storage::Saved);
        QVERIFY(desk.window().isVisible());
        QCOMPARE(desk.prompts.asked, QStringList());

        desk.restart();
        QCOMPARE(firstMenuOf(desk), "Datei");
    }

    void aMatchThatWasNeverTouchedIsStillClosedWithoutAQuestion()
    {
        Desk desk;
        desk.openText("B Ann 5\nG");
        desk.find<QAction>("language-de")->trigger();
        QTRY_COMPARE(firstMenuOf(desk), "Datei");
        QVERIFY(desk.window().close());
        QCOMPARE(desk.prompts.asked, QStringList());
    }

    void nicknamesFollowTheLanguageUntilOneIsChanged()
    {
        const Desk desk;
        QStringList english = nicknames::load();
        settings::nicknames.set(english);
        const Translation german(QLocale::German);
        QVERIFY(nicknames::load() != english);
        english[0] = "Our own";
        settings::nicknames.set(english);
        QCOMPARE(nicknames::load(), english);
    }

    void aTitleWithHyphensIsFound()
    {
        Desk desk("de");
        desk.openMatch(sampleNight());
        desk.inDialog("editGame", [](const Driver& dialog) {
            dialog.fill("patternSearch", "Tic-Tac");
            dialog.click("confirm");
        });
        QCOMPARE(desk.document().prize().pattern()->title(), "Noughts and crosses");
    }

    void excelIsToldTheEncodingOfEveryTableWithAccents()
    {
        Desk desk;
        desk.openText("B Zoë 5\nG");
        desk.prompts.files << desk.path("cards.csv");
        desk.trigger("exportCards");
        QVERIFY(bytesOf(desk.path("cards.csv")).starts_with("\xef\xbb\xbf"));
    }

    void theWindowStaysWhileATypedCallWouldBeLost()
    {
        Desk desk;
        desk.openMatch(stagedNight());
        Desk::type("17");
        desk.trigger("language-fr");
        QTRY_COMPARE(desk.prompts.asked.size(), 1);
        QCOMPARE(firstMenuOf(desk), "File");
        QVERIFY(desk.document().isOpen());
    }

    void coreSpeaksTheWindowsLanguageAndThenEnglishAgain()
    {
        const auto refusal = [] { return errorOf([] { std::ignore = parseBookRanges("7", 5); }); };
        {
            Desk desk("es");
            desk.openText("B Ann 5\nG 26");
            BINGO_CONTAINS(desk.prompts.detail, "Línea 2: Se encontró \"26\"; se esperaba un número del 1 al 25.");
            BINGO_CONTAINS(refusal(), "no existe el talonario 7; van del 1 al 5");
        }
        BINGO_CONTAINS(refusal(), "there is no book 7; they are numbered 1 to 5");
    }

    void countsFollowEachLanguagesRule()
    {
        const auto cards = [](QLocale::Language language) {
            const Translation translation(language);
            return QStringList{Words::cards(0), Words::cards(1), Words::cards(2)}.join(", ");
        };
        QCOMPARE(cards(QLocale::English), "0 cards, 1 card, 2 cards");
        QCOMPARE(cards(QLocale::French), "0 carton, 1 carton, 2 cartons");
        QCOMPARE(cards(QLocale::Spanish), "0 cartones, 1 cartón, 2 cartones");
    }

    void aValueIsNeverTakenForAPlace()
    {
        const Translation translation(QLocale::German);
        QCOMPARE(Message::tr("%1 and %2", std::string("100%2 %Ln"), 5), "100%2 %Ln und 5");
    }

    void theRoomAndTheVoiceSpeakItButTheFileKeepsEnglishPatterns()
    {
        Desk desk("fr");
        desk.openMatch(stagedNight());
        desk.trigger("speakCalls");
        desk.call("5");
        desk.trigger("takeBack");
        BINGO_CONTAINS(desk.speaker.said.constLast(), "est annulé");
        QCOMPARE(Words::goal(desk.document().prize().goal), "Une ligne au choix");
        QCOMPARE(desk.document().prize().pattern()->title(), "Any line");
    }

    void aTicketsFirstLineIsNotCalledBingo()
    {
        const Translation translation(QLocale::Spanish);
        const Match night = nightOf(deckOfKind("90", 6), Programme::suggestedFor(Grid::ticket()));
        QCOMPARE(words::cheer(night, 0), "¡Línea!");
        QCOMPARE(words::cheer(night, 2), "¡Bingo!");
    }

    void aWordIsFoundWithoutItsAccentsUnlessTwoFit()
    {
        const Cage cage{
            9, false,
            CardFormat(Grid::square(3), {{"jamón"}, {"año"}, {"ano"}, {"papá"}, {"pápa"}, {"a"}, {"b"}, {"c"}, {"d"}})};
        const auto called = [&cage](std::string_view text) {
            const auto parsed = parseCallsFor(cage, text, CallSheet(Calls()));
            return std::holds_alternative<Calls>(parsed) ? std::get<Calls>(parsed).at(0).number() : 0;
        };
        QCOMPARE(called("Jamon"), 1);
        QCOMPARE(called("ano"), 3);
        QCOMPARE(called("papa"), 0);
    }

    void whatTheWindowSuggestsCanBeTyped_data() { addLanguageRows(); }

    void whatTheWindowSuggestsCanBeTyped()
    {
        QFETCH(const QString, language);
        const Translation translation(Translation::bestFor({language}));
        const auto lastWordOf = [](const char* context, const char* text) {
            return QCoreApplication::translate(context, text).section(' ', -1).toStdString();
        };
        const Match night = fundraiser();
        QCOMPARE(parseBookRanges(lastWordOf("bingo::ui::BookChoices", "1-40, 45, or all"), 40).size(), 40U);
        QCOMPARE(parseLabelRanges(lastWordOf("bingo::ui::PrintDialog", "1-120, 135, or all"), *night.deck(0)).size(),
                 night.deck(0)->size());

        QCOMPARE(parseLabelRanges(Words::tr("all").toStdString(), *night.deck(0)).size(), night.deck(0)->size());

        const Lineup lineup(night, 0);
        QCOMPARE(lineup.findInBook(night.deck(0)->knownAs(1).text()), std::vector<CardIndex>{1});
    }

    void itsListsAndPrintedCardsReadBack_data() { addLanguageRows(); }

    void itsListsAndPrintedCardsReadBack()
    {
        QFETCH(const QString, language);
        const Desk desk(language);
        QCOMPARE(exampleLists().size(), 12U);
        for (const ExampleList& example : exampleLists()) {
            const WordList list = example.read();
            QVERIFY2(
                formatOf(
                    {.list = list.rows, .isMusic = list.isMusic, .showsCaptions = list.showsCaptions, .grid = Grid()})
                        .items()
                        .size() >= 24,
                qPrintable(example.name));
            QCOMPARE(list.rows.back().picture.empty(), example.name != "shapes" && example.name != "clocks");
        }
        QVERIFY(!nicknames::load().at(21).isEmpty());

        const Match night = sampleNight();
        const std::string pdf = pdfOf(cardSheets({Lineup(night, 0)}, {}, QPageSize(QPageSize::A4)), {}, {});
        const importing::ImportedCards read = cardsIn(pdf);
        QCOMPARE(textOf(read.warnings), "");
        QCOMPARE(read.cards.size(), night.deck(0)->size());
        for (CardIndex card = 0; card < read.cards.size(); ++card)
            QVERIFY(read.cards[card].hand.card == night.deck(0)->hand(card).card &&
                    read.cards[card].label == night.deck(0)->label(card));
    }

    void theTreasurersReportIsInIt()
    {
        const Translation translation(QLocale::Portuguese);
        const report::Diary diary{.money = [](Money amount) { return std::to_string(amount); }};
        const QString text = toQString(report::plainTextOf(report::Treasury(fundraiser(), diary).report));
        BINGO_CONTAINS(text, "Relatório da tesouraria");
        BINGO_CONTAINS(text, "Arrecadação (0 bloco)");
    }
};

const Suite<LanguagesTest> suite;

} // namespace languages_test

#include "languages_test.moc"
