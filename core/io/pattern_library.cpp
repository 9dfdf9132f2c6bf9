#include "core/io/pattern_library.h"

#include "core/io/pattern_text.h"
#include "core/io/text_scanning.h"
#include "core/model/label.h"
#include "core/platform/message.h"

#include <fmt/core.h>

#include <map>

namespace bingo {
namespace {

// CMake wraps resources/patterns.txt in a string literal.
constexpr std::string_view builtInText =
#include "patterns.inc"
    ;

std::string nameFor(std::string_view title)
{
    std::string name = lookUpKey(title);
    std::ranges::replace(name, ' ', '-');
    return name;
}

void readFreedoms(std::string_view text, PatternDesign& design)
{
    for (auto word = takeWord(text); !word.empty(); word = takeWord(text)) {
        if (equalsIgnoringCase(word, "turn"))
            design.turning = true;
        else if (equalsIgnoringCase(word, "mirror"))
            design.mirroring = true;
        else if (equalsIgnoringCase(word, "slide"))
            design.sliding = true;
        else if (const auto quota = word.starts_with("any") ? parseWhole(word.substr(3)) : std::nullopt;
                 quota && *quota <= cellCount)
            design.quota = static_cast<int>(*quota);
        else if (const auto count = parseWhole(word); count && *count <= cellCount)
            design.together = static_cast<int>(*count);
        else
            throw Error(Message::tr("found %1, expected turn, mirror, slide or a small number", inQuotes(word)));
    }
}

LibraryPattern readEntry(std::string_view line, const std::string& group)
{
    auto [shapes, grid] = parseShapes(takeUntil(line, '|'));
    PatternDesign design{.shapes = std::move(shapes), .grid = grid};
    readFreedoms(takeUntil(line, '|'), design);
    // The title comes last, so that it may hold any character.
    return makeLibraryPattern(trimmed(line), group, std::move(design));
}

} // namespace

const std::vector<LibraryPattern>& patternLibrary(Grid grid)
{
    static const auto libraries = [] {
        std::map<Grid, std::vector<LibraryPattern>> byGrid;
        for (LibraryPattern& entry : readPatternLibrary(builtInText))
            byGrid[entry.design.grid].push_back(std::move(entry));
        return byGrid;
    }();
    return libraries.at(grid);
}

const LibraryPattern* findLibraryPattern(std::string_view name, Grid grid)
{
    // A ticket's patterns also answer to the names that other cards have for them.
    static const std::map<std::string, std::string> onTickets{{"any-line", "one-line"}, {"coverall", "full-house"}};
    const auto alias = grid.hasBlanks() ? onTickets.find(nameFor(name)) : onTickets.end();
    const auto found = std::ranges::find(patternLibrary(grid), alias != onTickets.end() ? alias->second : nameFor(name),
                                         &LibraryPattern::name);
    return found == patternLibrary(grid).end() ? nullptr : &*found;
}

std::vector<std::string> namesOf(const Pattern& pattern)
{
    std::vector names{libraryWords(pattern.title())};
    if (pattern.quota() == 0 && pattern.ways() == std::vector{pattern.grid().cells()}) {
        for (const auto* name : {"Coverall", "Full house", "Full card", "Blackout"})
            names.push_back(libraryWords(name));
    }
    return names;
}

LibraryPattern makeLibraryPattern(std::string_view title, std::string group, PatternDesign design)
{
    if (trimmed(title).empty())
        throw Error(Message::tr("a pattern in a library needs a title"));
    std::erase(design.shapes, CellSet());
    Pattern pattern = expand(design, std::string(trimmed(title)));
    return {nameFor(title), std::move(group), std::move(design), std::move(pattern)};
}

std::vector<LibraryPattern> readPatternLibrary(std::string_view text)
{
    Diagnostics diagnostics;
    std::vector<LibraryPattern> patterns;
    std::string group;
    for (LineReader lines(text); const auto line = lines.next();) {
        const std::string_view content = trimmed(line->text);
        try {
            if (content.starts_with('[') && content.ends_with(']'))
                group = content.substr(1, content.size() - 2);
            else if (!content.starts_with('#'))
                patterns.push_back(readEntry(content, group));
        } catch (const Error& error) {
            diagnostics.error(line->number, error.what());
        }
    }
    diagnostics.throwIfErrors();
    return patterns;
}

std::string writePatternLibrary(std::span<const LibraryPattern> patterns)
{
    std::string text;
    std::string_view group;
    for (const LibraryPattern& entry : patterns) {
        if (entry.group != group)
            text += fmt::format("[{}]\n", entry.group);
        group = entry.group;
        const PatternDesign& design = entry.design;
        text += fmt::format("{} | {}{}{}{}{} | {}\n", writeShapes(design.grid, design.shapes),
                            design.turning ? "turn " : "", design.mirroring ? "mirror " : "",
                            design.sliding ? "slide " : "", design.quota > 0 ? fmt::format("any{} ", design.quota) : "",
                            design.together, entry.pattern.title());
    }
    return text;
}

} // namespace bingo
