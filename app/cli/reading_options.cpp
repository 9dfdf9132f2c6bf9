#include "app/cli/reading_options.h"

#include "app/cli/command.h"
#include "app/cli/console.h"
#include "core/import/layout/option_text.h"
#include "core/import/lists/call_list.h"
#include "core/import/lists/word_list.h"
#include "core/import/sources/rows.h"
#include "core/text/encodings.h"

#include <CLI/CLI.hpp>

#include <map>

namespace bingo::cli {
namespace {

using namespace importing;

constexpr auto listOptions = "Reading lists";

template <typename Target, typename Value, std::size_t Count>
void addChoice(CLI::App& command, const std::string& name, const std::string& help, Target& target,
               const Names<Value, Count>& names, const char* group = cardOptions)
{
    const std::map<std::string, Value> choices(names.begin(), names.end());
    command
        .add_option_function<std::string>(
            name, [&target, choices](const std::string& choice) { target = choices.at(choice); }, help)
        ->check(CLI::IsMember(choices))
        ->group(group);
}

/// The user counts from `first`.
void addNumber(CLI::App& command, const std::string& name, const std::string& help, std::optional<int>& target,
               int lowest, int highest, int first = 0)
{
    command.add_option_function<int>(
               name, [&target, first](int value) { target = value - first; }, help)
        ->check(CLI::Range(lowest, highest))
        ->group(cardOptions);
}

void addLinesAndColumns(CLI::App& command, const std::string& prefix, const std::string& whose, Instructions& told)
{
    const auto takeLines = [&told, prefix](const std::string& text) {
        try {
            told.lines = parseLines(text);
        } catch (const Error& error) {
            throw UsageError(prefix + "lines: " + error.what());
        }
    };
    const auto takeColumns = [&told](std::vector<int> columns) {
        std::ranges::for_each(columns, [](int& column) { --column; });
        told.roles = rolesOfColumns(columns);
    };
    command
        .add_option_function<std::string>(prefix + "lines", takeLines,
                                          "The lines of " + whose + " that hold its items, such as 2-")
        ->group(listOptions);
    command
        .add_option_function<std::vector<int>>(prefix + "columns", takeColumns,
                                               "The columns of " + whose + " that hold its items, such as 1,3")
        ->delimiter(',')
        ->allow_extra_args(false)
        ->check(CLI::Range(1, mostCellsInRow))
        ->group(listOptions);
}

/// Of a workbook, its first sheet.
importing::Source listIn(const std::string& file, const std::string& encoding)
{
    return sourcesOfList(readBytes(file, limits::checkListFileBytes), encoding).front();
}

} // namespace

void ReadingOptions::addForWordsTo(CLI::App& command, const std::string& help)
{
    const auto takeEncoding = [this](const std::string& name) {
        if (!unicode::isEncoding(name))
            throw UsageError("--encoding: found " + inQuotes(name) + ", expected a name such as " + usualEncodings);
        m_encoding = name;
    };
    command
        .add_option_function<std::string>("--encoding", takeEncoding,
                                          "Of text that is not UTF-8 and has no byte-order mark, such as windows-1250")
        ->type_name("NAME");
    addChoice(command, "--hidden", "What to do with a workbook's hidden rows, columns and sheets", m_told.hidden,
              hiddenNames, "Options");
    command.add_option("--words", m_words, help)->group(listOptions);
    addChoice(command, "--split", "What parts an item from its clue", m_told.split, splitNames, listOptions);
    addLinesAndColumns(command, "--", "a list", m_told);
}

void ReadingOptions::addForCardsTo(CLI::App& command)
{
    CLI::Option* card =
        command
            .add_option("--card-at", m_cardAt,
                        "One card, by which the others are found: B3:F7, PAGE:LEFT,TOP,RIGHT,BOTTOM or /cards/0")
            ->group(cardOptions);
    command.add_option("--label-at", m_labelAt, "That card's label: B2, X,Y or /cards/0/id")
        ->needs(card)
        ->group(cardOptions);
    addChoice(command, "--turn", "Degrees by which to turn a PDF's pages clockwise", m_told.turn, turnNames);
    addChoice(command, "--layout", "One card a row, or a block of rows for each", m_told.shape, shapeNames);
    addChoice(command, "--separator", "What parts the cells", m_told.separator, separatorNames);
    addChoice(command, "--by", "How the numbers run", m_told.orientation, orientationNames);
    addChoice(command, "--label", "Where the name or serial stands", m_told.labelPlace, labelPlaceNames);
    addChoice(command, "--grid", "The rows and columns of a card", m_told.grid, gridNames);
    addNumber(command, "--label-column", "The column of the label, from 1", m_told.labelColumn, 1, mostCellsInRow, 1);
    addNumber(command, "--first-column", "The column of the first number, from 1", m_told.firstColumn, 1,
              mostCellsInRow, 1);
    addNumber(command, "--cells", "25, or 24 if the centre is not written", m_told.cells, cellCount - 1, cellCount);
    addNumber(command, "--highest-ball", "In place of the smallest of 25, 75 and 100 that fits", m_told.highestBall,
              highestScoredBall, highestPossibleBall);
    command.add_flag("--free-centre", m_told.freeCentre, "Play the centre free, whatever is printed there")
        ->group(cardOptions);
    command
        .add_flag("--saved-values", m_told.takesSavedValues,
                  "Take the saved values of cards that formulas draw at random")
        ->group(cardOptions);
}

void ReadingOptions::addForCallsTo(CLI::App& command)
{
    addLinesAndColumns(command, "--call-", "the file of calls", m_forCalls);
}

Instructions ReadingOptions::forCards() const
{
    try {
        Instructions told = m_told;
        told.pointing = parsePointing(m_cardAt, m_labelAt);
        return told;
    } catch (const Error& error) {
        throw UsageError(std::string("--card-at: ") + error.what());
    }
}

std::vector<Item> ReadingOptions::words() const
{
    if (!hasWords())
        return {};

    return readWithWarnings(m_words, [this](Diagnostics& diagnostics) {
        std::vector<Item> items = readWordList(tableOfList(listIn(m_words, m_encoding), m_told), m_told, diagnostics);
        if (items.empty() || items.size() > highestPossibleBall)
            checkItemCount(items.size(), Grid::square(3).cells().size() - 1);
        return items;
    });
}

std::string ReadingOptions::callsIn(const std::string& file, bool areItems) const
{
    // The options for a list are the word list's, if there is one.
    Instructions told = hasWords() ? Instructions{.hidden = m_told.hidden} : m_told;
    told.lines = m_forCalls.lines ? m_forCalls.lines : told.lines;
    told.roles = m_forCalls.roles ? m_forCalls.roles : told.roles;
    return importing::callsIn(tableOfList(listIn(file, m_encoding), told), told, areItems);
}

} // namespace bingo::cli
