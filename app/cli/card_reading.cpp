#include "app/cli/card_reading.h"

#include "app/cli/console.h"
#include "core/import/batches.h"
#include "core/import/source_reader.h"
#include "core/platform/message.h"

#include <algorithm>

namespace bingo::cli {
namespace {

using importing::Batch;
using importing::Table;
using Sources = std::span<const importing::Source>;

std::string namesOf(const std::vector<const importing::Source*>& sheets)
{
    constexpr std::size_t mostNamed = 10;
    std::string names;
    for (const importing::Source* sheet : std::span(sheets).first(std::min(sheets.size(), mostNamed)))
        names += (names.empty() ? "" : ", ") + inQuotes(sheet->name);
    return sheets.size() > mostNamed ? names + " and more" : names;
}

std::vector<const importing::Source*> sheetsBut(Sources sources, const std::vector<const importing::Source*>& chosen)
{
    std::vector<const importing::Source*> others;
    for (const importing::Source& sheet : sources) {
        if (std::ranges::count(chosen, &sheet) == 0)
            others.push_back(&sheet);
    }
    return others;
}

std::vector<const importing::Source*> chosenSheets(Sources sources, const CardOptions& options,
                                                   const importing::Instructions& told)
{
    std::vector<const importing::Source*> chosen;
    for (const std::string& name : options.sheets) {
        if (sources.front().name.empty())
            throw InputError(0, "--sheet is for a workbook, and this is none");
        const auto sheet = std::ranges::find(sources, searchKey(name),
                                             [](const importing::Source& one) { return searchKey(one.name); });
        if (sheet == sources.end())
            throw InputError(0, "found no sheet " + inQuotes(name) + " with anything in it, expected one of " +
                                    namesOf(sheetsBut(sources, {})));
        chosen.push_back(&*sheet);
    }
    if (!chosen.empty())
        return chosen;
    for (const std::size_t index : importing::likelySheets(sources, told))
        chosen.push_back(&sources[index]);
    if (chosen.size() > 1 && !options.takesAllSheets)
        throw InputError(0, "several sheets hold cards: " + namesOf(chosen) +
                                "; choose with --sheet, or take them all with --all-sheets");
    return chosen;
}

/// A PDF's lines are not the user's, and a workbook has several rows of each number.
void addPlaced(std::vector<Diagnostic>& list, std::span<const Diagnostic> more, const Table* table,
               const std::string& sheet, const std::string& prefix = {})
{
    for (const auto& [line, message] : more) {
        const std::size_t origin = table != nullptr ? table->originOf(line) : line;
        const bool isPage = table != nullptr && table->kind == Table::Kind::Pdf && origin > 0;
        list.push_back({isPage ? 0 : origin, prefix});
        list.back().message.append(isPage ? "page " + std::to_string(origin) + ": " : sheet).append(message);
    }
}

std::string placeOf(const Batch& batch, bool namesSheet)
{
    return namesSheet ? "sheet " + inQuotes(batch.source.name) + ": " : "";
}

importing::JoinedCards read(const std::vector<Batch>& batches, bool namesSheet, std::span<const Item> words)
{
    try {
        return importing::readBatches(batches, words);
    } catch (const importing::BatchError& error) {
        std::vector<Diagnostic> problems;
        addPlaced(problems, error.problems(), error.table.get(), placeOf(batches[error.batch], namesSheet));
        throw InputError(std::move(problems));
    }
}

} // namespace

Deck importCards(const std::string& file, Sources sources, const CardOptions& options,
                 const importing::Instructions& told, std::span<const Item> words)
{
    const std::vector<const importing::Source*> sheets = chosenSheets(sources, options, told);
    std::vector<Batch> batches;
    std::ranges::transform(sheets, std::back_inserter(batches),
                           [&told](const importing::Source* sheet) { return Batch{*sheet, told}; });
    const bool namesSheet = sources.size() > 1;
    importing::JoinedCards joined = read(batches, namesSheet, words);
    const std::size_t cards = joined.imported.cards.size();
    const std::size_t leftOut = joined.imported.leftOut;
    const bool goesOn = leftOut == 0 || (options.skipsBadCards && cards > 0);

    std::vector<Diagnostic> remarks;
    for (std::size_t index = 0; index < batches.size(); ++index)
        addPlaced(remarks, joined.remarks[index].problems, joined.remarks[index].table.get(),
                  placeOf(batches[index], namesSheet), goesOn ? "left out: " : "");
    if (!goesOn) {
        remarks.resize(std::min(remarks.size(), Diagnostics::mostWarnings));
        if (cards > 0)
            remarks.push_back({0, countOf(leftOut, "card") + " cannot be read; --skip-bad goes on with the other " +
                                      Message::number(cards)});
        throw InputError(std::move(remarks));
    }
    if (leftOut > remarks.size())
        remarks.push_back({0, countOf(leftOut, "card") + " were left out in all"});
    for (std::size_t index = 0; index < batches.size(); ++index)
        addPlaced(remarks, joined.remarks[index].warnings, joined.remarks[index].table.get(),
                  placeOf(batches[index], namesSheet));
    if (const auto others = sheetsBut(sources, sheets); !others.empty() && options.sheets.empty())
        remarks.push_back({0, "no cards were taken from " + namesOf(others) + "; --sheet chooses a sheet"});
    for (std::string& finding : joined.findings)
        remarks.push_back({0, std::move(finding)});
    printWarnings(file, remarks);
    return joined.imported.takeDeck();
}

} // namespace bingo::cli
