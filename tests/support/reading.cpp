#include "tests/support/reading.h"

#include "core/edit/new_matches.h"
#include "core/import/lists/word_list.h"
#include "core/import/source_reader.h"
#include "core/io/card_table.h"
#include "core/night/words.h"
#include "tests/support/fixtures.h"

namespace bingo::test {

using namespace importing;

ImportedCards cardsIn(std::string_view bytes, const Instructions& told, std::span<const Item> words, const Task& task)
{
    const Source source = sourcesOf(std::string(bytes)).front();
    SourceReader reader(source, told, words, task);
    ImportedCards imported = reader.read();
    for (std::vector<Diagnostic>* remarks : {&imported.problems, &imported.warnings}) {
        for (Diagnostic& remark : *remarks)
            remark.line = reader.table()->originOf(remark.line);
    }
    return imported;
}

std::string cardTableOf(ImportedCards imported)
{
    return writeCardTable(Lineup(matchForCards(imported.takeDeck()), 0));
}

ReadOutcome::ReadOutcome(std::string_view bytes, const Instructions& told)
{
    const QString refusal = errorOf([&] {
        ImportedCards imported = cardsIn(bytes, told);
        problems = textOf(imported.problems);
        warnings = textOf(imported.warnings);
        table = QString::fromStdString(cardTableOf(std::move(imported)));
    });
    problems += refusal;
}

QString wordsIn(std::string_view bytes, const Instructions& told)
{
    Diagnostics diagnostics;
    QStringList items;
    const QString errors = errorOf([&] {
        for (const Item& item :
             readWordList(tableOfList(sourcesOfList(std::string(bytes)).front(), told), told, diagnostics))
            items << QString::fromStdString(item.clues.empty() ? item.text
                                                               : item.text + '=' + words::joined(item.clues, "="));
    });
    return (items.join('|') + ' ' + errors + textOf(diagnostics.warnings())).trimmed();
}

} // namespace bingo::test
