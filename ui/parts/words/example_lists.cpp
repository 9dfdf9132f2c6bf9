#include "ui/parts/words/example_lists.h"

#include "ui/document/translation.h"
#include "ui/document/words.h"

#include <QFile>
#include <QLocale>

namespace bingo::ui {

WordList ExampleList::read() const
{
    const QString translated = QString(":/lists/%1/%2.csv").arg(QLocale::languageToCode(Translation::current()), name);
    QFile file(QFile::exists(translated) ? translated : ":/lists/" + name + ".csv");
    file.open(QIODevice::ReadOnly);
    Diagnostics diagnostics;
    const auto table = importing::readWordTable({.text = file.readAll().toStdString()}, {}, diagnostics);
    QStringList problems;
    return {rowsWithPictures(table, ":/lists", problems), table.isMusic, title, showsCaptions};
}

std::vector<ExampleList> exampleLists()
{
    return {{"sight-words", Words::tr("Sight words"), "party"},
            {"sums", Words::tr("Adding and taking away"), "seaside"},
            {"times-tables", Words::tr("Times tables"), "meadow"},
            {"shapes", Words::tr("Shapes"), "party"},
            {"clocks", Words::tr("Telling the time"), "seaside", false},
            {"roman-numerals", Words::tr("Roman numerals"), "gala"},
            {"animals", Words::tr("Animals"), "meadow"},
            {"fruit-and-vegetables", Words::tr("Fruit and vegetables"), "meadow"},
            {"capital-cities", Words::tr("Capital cities"), "classic"},
            {"birthday-party", Words::tr("Birthday party"), "party"},
            {"baby-shower", Words::tr("Baby shower"), "blossom"},
            {"classical-music", Words::tr("Classical music"), "gig"}};
}

} // namespace bingo::ui
