#include "app/cli/card_reading.h"

#include "app/cli/console.h"
#include "core/import/any_cards.h"
#include "core/import/batches.h"
#include "core/platform/message.h"

#include <algorithm>

namespace bingo::cli {
namespace {

using importing::Batch;
using importing::TableText;
using Texts = std::span<const TableText>;

std::string namesOf(const std::vector<const TableText*>& sheets)
{
    constexpr std::size_t mostNamed = 10;
    std::string names;
    for (const TableText* sheet : std::span(sheets).first(std::min(sheets.size(), mostNamed)))
        names += (names.empty() ? "" : ", ") + inQuotes(sheet->name);
    return sheets.size() > mostNamed ? names + " and more" : names;
}

std::vector<const TableText*> sheetsBut(Texts texts, const std::vector<const TableText*>& chosen)
{
    std::vector<const TableText*> others;
    for (const TableText& text : texts) {
        if (std::ranges::count(chosen, &text) == 0)
            others.push_back(&text);
    }
    return others;
}

std::vector<const TableText*> chosenSheets(Texts texts, const CardOptions& options)
{
    std::vector<const TableText*> chosen;
    for (const std::string& name : options.sheets) {
        if (texts.front().name.empty())
            throw InputError(0, "--sheet is for a workbook, and this is none");
        const auto sheet =
            std::ranges::find(texts, searchKey(name), [](const TableText& text) { return searchKey(text.name); });
        if (sheet == texts.end())
            throw InputError(0, "found no sheet " + inQuotes(name) + " with anything in it, expected one of " +
                                    namesOf(sheetsBut(texts, {})));
        chosen.push_back(&*sheet);
    }
    if (!chosen.empty())
        return chosen;
    for (const std::size_t index : importing::likelySheets(texts))
        chosen.push_back(&texts[index]);
    if (chosen.size() > 1 && !options.takesAllSheets)
        throw InputError(0, "several sheets hold cards: " + namesOf(chosen) +
                                "; choose with --sheet, or take them all with --all-sheets");
    return chosen;
}

/// A PDF's lines are not the user's, and a workbook has several rows of each number.
void addPlaced(std::vector<Diagnostic>& list, std::span<const Diagnostic> more, const TableText& source,
               bool namesSheet, const std::string& prefix = {})
{
    for (const auto& [line, message] : more) {
        const std::size_t page = importing::pageOf(source, line);
        const std::string sheet = namesSheet ? "sheet " + inQuotes(source.name) + ": " : "";
        list.push_back({page > 0 ? 0 : line, prefix});
        list.back().message.append(page > 0 ? "page " + std::to_string(page) + ": " : sheet).append(message);
    }
}

importing::JoinedCards read(const std::vector<Batch>& batches, bool namesSheet, const CardOptions& options,
                            std::span<const Item> words)
{
    try {
        return importing::readBatches(batches, options.overrides, words, nullptr);
    } catch (const importing::BatchError& error) {
        std::vector<Diagnostic> problems;
        addPlaced(problems, error.problems(), *batches[error.batch].source, namesSheet);
        throw InputError(std::move(problems));
    }
}

} // namespace

Deck importCards(const std::string& file, Texts texts, const CardOptions& options, std::span<const Item> words)
{
    const std::vector<const TableText*> sheets = chosenSheets(texts, options);
    std::vector<Batch> batches;
    std::ranges::transform(sheets, std::back_inserter(batches), [](const TableText* sheet) { return Batch{sheet}; });
    const bool namesSheet = texts.size() > 1;
    importing::JoinedCards joined = read(batches, namesSheet, options, words);
    const std::size_t cards = joined.imported.cards.size();
    const std::size_t leftOut = joined.imported.leftOut;
    const bool goesOn = leftOut == 0 || (options.skipsBadCards && cards > 0);

    std::vector<Diagnostic> remarks;
    for (std::size_t index = 0; index < batches.size(); ++index)
        addPlaced(remarks, joined.remarks[index].problems, *sheets[index], namesSheet, goesOn ? "left out: " : "");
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
        addPlaced(remarks, joined.remarks[index].warnings, *sheets[index], namesSheet);
    if (const auto others = sheetsBut(texts, sheets); !others.empty() && options.sheets.empty())
        remarks.push_back({0, "no cards were taken from " + namesOf(others) + "; --sheet chooses a sheet"});
    for (std::string& finding : joined.findings)
        remarks.push_back({0, std::move(finding)});
    printWarnings(file, remarks);
    return importing::deckOf(joined.imported);
}

} // namespace bingo::cli
