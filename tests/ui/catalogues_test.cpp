#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QFile>
#include <QProcess>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <QXmlStreamReader>

namespace catalogues_test {

struct Entry {
    QString source;
    bool isCounted = false;
    bool isUnfinished = false;
    QStringList forms;
};

/// By context, source and comment.
QMap<QString, Entry> readCatalogue(const QString& path)
{
    QXmlStreamReader xml(QByteArray::fromStdString(bingo::test::bytesOf(path)));
    QMap<QString, Entry> entries;
    QString context;
    QString comment;
    Entry entry;
    while (!xml.atEnd()) {
        if (xml.readNext() == QXmlStreamReader::EndElement && xml.name() == u"message")
            entries[context + ": " + entry.source + std::exchange(comment, {})] = entry;
        if (!xml.isStartElement())
            continue;
        if (xml.name() == u"name")
            context = xml.readElementText();
        else if (xml.name() == u"message")
            entry = {{}, xml.attributes().hasAttribute("numerus"), false, {}};
        else if (xml.name() == u"source")
            entry.source = xml.readElementText();
        else if (xml.name() == u"comment")
            comment = " (" + xml.readElementText() + ')';
        else if (xml.name() == u"translation" && xml.attributes().hasAttribute("type"))
            entry.isUnfinished = true;
        else if (xml.name() == (entry.isCounted ? u"numerusform" : u"translation"))
            entry.forms << xml.readElementText();
    }
    return entries;
}

/// What the program relies on in a text: its places, line breaks, underlined letter, file patterns and options.
QString skeletonOf(const QString& text)
{
    static const QRegularExpression part(R"(%L?[1-9n]|\n|&(?=[^ ])|\(\*\.\w+\)|--[a-z-]+|^ | $|…$)");
    QStringList parts;
    for (const QRegularExpressionMatch& match : part.globalMatch(text))
        parts << match.captured();
    parts.sort();
    return parts.join('|');
}

QStringList faultsOf(const QString& name, const Entry& entry)
{
    if (entry.isUnfinished || entry.forms.size() != (entry.isCounted ? 2 : 1) || entry.forms.contains(QString()))
        return {"not translated: " + name};
    QStringList faults;
    for (const QString& form : entry.forms) {
        if (skeletonOf(form) != skeletonOf(entry.source))
            faults << QString("“%1” has %2, unlike %3").arg(form, skeletonOf(form), name);
    }
    return faults;
}

/// Holds the catalogues against the texts that the source has today.
class CataloguesTest : public QObject {
    Q_OBJECT

    QMap<QString, Entry> m_needed;

private slots:
    void initTestCase()
    {
        const QTemporaryDir scratch;
        const QString collected = scratch.filePath("all.ts");
        QCOMPARE(
            QProcess::execute(BINGO_CMAKE, {QString("-Dlupdate=") + BINGO_LUPDATE, "-Dscratch=" + scratch.path(),
                                            "-Dinto=" + collected, "-P", QString(BINGO_LANGUAGES) + "/collect.cmake"}),
            0);
        m_needed = readCatalogue(collected);
        for (const char* sample : {"bingo::ui::MainWindow: &File", "Core: the disk is full",
                                   "Core: %Ln card (%Ln cards)", "Core: Four corners (pattern)"})
            QVERIFY2(m_needed.contains(sample), sample);
    }

    void everyTextIsTranslatedWithItsPlaces_data()
    {
        QTest::addColumn<QString>("language");
        for (const char* language : {"de", "en", "es", "fr", "pt"})
            QTest::newRow(language) << language;
    }

    void everyTextIsTranslatedWithItsPlaces()
    {
        QFETCH(const QString, language);
        QMap<QString, Entry> entries = readCatalogue(BINGO_LANGUAGES "/" + language + "/bingodesk.ts");
        QStringList faults;
        for (const auto& [name, needed] : m_needed.asKeyValueRange()) {
            // English needs only its plurals.
            if (language != "en" || needed.isCounted)
                faults << faultsOf(name, entries.take(name));
        }
        for (const QString& name : entries.keys())
            faults << "no longer used: " + name;
        QVERIFY2(faults.isEmpty(), qPrintable("after ./run translate, mend:\n" + faults.join('\n')));
    }

    void aLostPlaceOrAnEmptyFormIsAFault()
    {
        QVERIFY(faultsOf({}, {"%1 of %2", false, false, {"%2: %1"}}).isEmpty());
        QCOMPARE(faultsOf({}, {"%1 of %2", false, false, {"%1 von"}}).size(), 1);
        QCOMPARE(faultsOf({}, {"%Ln card(s)", true, false, {"%Ln Karte", ""}}).size(), 1);
        QCOMPARE(faultsOf({}, {"&File", false, true, {"&Datei"}}).size(), 1);
    }
};

const bingo::test::Suite<CataloguesTest> suite;

} // namespace catalogues_test

#include "catalogues_test.moc"
