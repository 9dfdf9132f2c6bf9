#include "core/edit/call_edits.h"
#include "core/store/rows.h"
#include "core/store/salvage.h"
#include "core/store/session.h"
#include "tests/support/fixtures.h"
#include "tests/support/random_edits.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QRegularExpression>
#include <QTemporaryDir>

#include <sqlite3.h>

namespace store_damage_test {

using namespace bingo;
using namespace bingo::test;
using Cause = StoreError::Cause;

namespace {

MatchRecord busyRecord()
{
    Session session(startRecord(sampleScript(), "test"));
    RandomEditor editor(session);
    for (std::uint32_t seed = 0; seed < 120; ++seed)
        editor.step(seed);
    return session.record();
}

} // namespace

class StoreDamageTest : public QObject {
    Q_OBJECT

    std::unique_ptr<QTemporaryDir> m_folder;
    [[nodiscard]] QString path() const { return m_folder->filePath("night.bingo"); }

    /// Nothing if the file opens.
    [[nodiscard]] std::optional<StoreError> refusal() const
    {
        try {
            std::ignore = Session::open(path().toStdString());
            return std::nullopt;
        } catch (const StoreError& error) {
            return error;
        }
    }

    void tamper(const QByteArray& sql) const
    {
        sqlite3* database = nullptr;
        sqlite3_open(qPrintable(path()), &database);
        const int result = sqlite3_exec(database, sql.constData(), nullptr, nullptr, nullptr);
        sqlite3_close(database);
        QCOMPARE(result, SQLITE_OK);
    }

    /// As a later release would.
    void addFeature(const std::string& name, bool required) const
    {
        const qint64 checksum = rows::checksumOf({name, std::int64_t{required ? 1 : 0}});
        tamper(
            QString("CREATE TABLE %1 (amount); INSERT INTO %1 VALUES (7); INSERT INTO features VALUES ('%1', %2, %3);"
                    "UPDATE totals SET total = total + %3 WHERE name = 'features'")
                .arg(name.c_str())
                .arg(required ? 1 : 0)
                .arg(checksum)
                .toUtf8());
    }

private slots:
    void init() { m_folder = std::make_unique<QTemporaryDir>(); }

    void aCutFileIsNamedAndNotTouched()
    {
        const std::string whole = writeMatchBytes(busyRecord());
        for (std::size_t size = 7; size < whole.size(); size += size < 120 ? 9 : 997) {
            writeBytes(path(), whole.substr(0, size));
            QCOMPARE(required(refusal()).cause(), Cause::Cut);
            QCOMPARE(bytesOf(path()), whole.substr(0, size));
            QCOMPARE(QDir(m_folder->path()).entryList(QDir::Files | QDir::Hidden), QStringList{"night.bingo"});
        }
    }

    void noFlippedBitIsSilent()
    {
        const MatchRecord record = busyRecord();
        const std::string whole = writeMatchBytes(record);
        const RandomSource random = seededRandom(7);
        int refusals = 0;
        int salvages = 0;
        for (int round = 0; round < 1500; ++round) {
            std::string bytes = whole;
            // Most of a small file is unused space, which is all zero.
            std::size_t at = 0;
            do
                at = randomBelow(static_cast<std::uint32_t>(round < 100 ? 100 : bytes.size()), random);
            while (bytes[at] == 0 && round >= 100);
            bytes[at] = static_cast<char>(bytes[at] ^ 1 << randomBelow(8, random));
            writeBytes(path(), bytes);
            try {
                QCOMPARE(readMatchFile(path().toStdString()), record);
            } catch (const StoreError& error) {
                ++refusals;
                if (const auto salvage = error.isDamage() ? salvageMatchFile(path().toStdString()) : std::nullopt) {
                    ++salvages;
                    QVERIFY(!salvage->damage.empty() || salvage->record == record);
                    QCOMPARE(readMatchBytes(writeMatchBytes(salvage->record)), salvage->record);
                }
            }
            QVERIFY(bytesOf(path()) == bytes);
        }
        QVERIFY(refusals > 1200);
        QVERIFY(salvages > refusals * 9 / 10);
    }

    void aTamperedFileIsNamed_data()
    {
        QTest::addColumn<int>("version");
        QTest::addColumn<QByteArray>("sql");
        QTest::addColumn<QString>("message");
        const auto add = [](int since, const char* sql, const char* message) {
            for (int version = since; version <= 3; ++version)
                QTest::addRow("%d: %s", version, sql) << version << QByteArray(sql) << message;
        };
        add(1, "PRAGMA application_id = 7", "of another program");
        add(1, "PRAGMA user_version = 4; CREATE TABLE future (x)", "format 4, from a newer Bingo Desk");
        add(1, "CREATE TRIGGER t AFTER INSERT ON log BEGIN DELETE FROM cards; END", "tables are not those of a match");
        add(1, "DROP TABLE claims", "tables are not those of a match");
        add(1, "DELETE FROM cards WHERE deck = 0 AND position = 4", "deck 1 has lost 1 of its");
        add(1, "DELETE FROM games WHERE previous = 0", "a game is lost before game 1");
        add(1, "UPDATE games SET previous = id", "a game is lost|all its games are lost");
        add(1, "UPDATE games SET deck = 3", "all its games are lost");
        for (const auto& [version, table] : {std::pair(1, "games"), {2, "games"}, {3, "stages"}})
            QTest::addRow("%d: cards past the deck", version)
                << version << "UPDATE " + QByteArray(table) + " SET in_play = '0-999999'" << "games? ";
        add(3, "DELETE FROM prizes WHERE position = 0", "games may be missing");
        add(3, "UPDATE payouts SET amount = 1", "payouts may be missing");
        add(3, "UPDATE desk SET phase = 'won'", "which game is live");
        add(1, "UPDATE cards SET face = x'0101'", "deck 1 has lost");
        add(1, "UPDATE cards SET label = CAST(x'ff' AS TEXT)", "deck 1 has lost");
        add(1, "UPDATE calls SET balls = '1 1'", "the calls of game 1 are lost");
        add(1, "UPDATE calls SET balls = '99'", "the calls of game 1 are lost");
        add(1, "UPDATE claims SET card = 99, name = NULL", "claims may be missing");
        add(1, "DELETE FROM log WHERE id = 2", "part of the log is lost");
        add(2, "UPDATE calls SET balls = '7' WHERE game = 1", "the calls of game 1 are lost");
        add(2, "UPDATE claims SET accepted = 1 - accepted", "claims may be missing");
        add(2, "DELETE FROM claims", "claims may be missing");
        add(2, "DELETE FROM log WHERE id = (SELECT max(id) FROM log)", "part of the log is lost");
        add(2, "UPDATE rules SET claim_needs_last_call = 0", "the house rules are lost");
    }

    void aTamperedFileIsNamed()
    {
        QFETCH(const int, version);
        QFETCH(const QByteArray, sql);
        QFETCH(const QString, message);
        writeBytes(path(), dataBytes(QString("match/version-%1.bingo").arg(version)));
        tamper(sql);
        const std::string before = bytesOf(path());
        BINGO_CONTAINS(QString(required(refusal()).what()), QRegularExpression(message));
        QVERIFY(bytesOf(path()) == before);
    }

    void aSalvagedMatchKeepsEachCardWithItsGamesHolderAndClaim()
    {
        Match match = sampleNight();
        const Holders holders({{{1, 4}, "Gran"}, {{5, 6}, "Bo"}});
        applyEdit(match, {change::SetCards{0, {IndexSet::range(1, 6), {}, holders}},
                          change::SetCalls{0, callsOf("1-9")}, change::SetClaims{0, {{CardIndex{5}, 9, true}}}});
        writeBytes(path(), writeMatchBytes({match}));
        tamper("UPDATE cards SET label = 'spoilt' WHERE position = 2");

        const Salvage salvage = required(salvageMatchFile(path().toStdString()));
        QCOMPARE(salvage.damage, std::vector<std::string>{"deck 1 has lost 1 of its 6 cards"});
        const Game& game = salvage.record.match.gameOf(0);
        QCOMPARE(salvage.record.match.deck(0)->hand(4), match.deck(0)->hand(5));
        QCOMPARE(game.stages.front().cards,
                 (CardSelection{IndexSet::range(1, 5), {}, Holders({{{1, 3}, "Gran"}, {{4, 5}, "Bo"}})}));
        QCOMPARE(game.calls, callsOf("1-9"));
        QVERIFY(game.firstPrize().hasAccepted(CardIndex{4}));
    }

    void aCutFileGivesTheCardsBeforeTheCut()
    {
        const Match match = matchOf(dealHallDeck(2000, seededRandom(1)), sampleNight().prize(0).goal);
        const std::string whole = writeMatchBytes({match});
        writeBytes(path(), whole.substr(0, whole.size() * 7 / 8));
        const Match kept = required(salvageMatchFile(path().toStdString())).record.match;
        const auto last = static_cast<CardIndex>(kept.deck(0)->size() - 1);
        QVERIFY(last > 1000 && last < 1999);
        QCOMPARE(kept.deck(0)->hand(last),
                 match.deck(0)->hand(match.deck(0)->find(kept.deck(0)->label(last).text()).at(0)));
        QCOMPARE(kept.stageOf(0).cards.inPlay, IndexSet::range(0, last + 1));
    }

    void aLaterReleasesTableIsKeptOrRefusedByName()
    {
        writeBytes(path(), writeMatchBytes({sampleNight()}));
        addFeature("raffle", false);
        {
            Session session = Session::open(path().toStdString());
            session.perform(edits::call(session.match(), 0, callsOf("7")), {});
            QCOMPARE(session.storage(), Storage::Saved);
        }
        tamper("UPDATE raffle SET amount = 8");
        addFeature("tickets", true);
        QCOMPARE(required(refusal()).cause(), Cause::Newer);
        BINGO_CONTAINS(QString(required(refusal()).what()), "\"tickets\"");
    }
};

const Suite<StoreDamageTest> suite;

} // namespace store_damage_test

#include "store_damage_test.moc"
