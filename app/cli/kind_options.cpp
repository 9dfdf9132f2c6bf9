#include "app/cli/kind_options.h"

#include "app/cli/console.h"

#include <CLI/CLI.hpp>

namespace bingo::cli {

void KindOptions::addTo(CLI::App& command)
{
    CLI::Option* words = command.get_option("--words");
    command.add_option("--kind", kind, "Hall cards (the default), any number in any position, or 90-, 80- or 30-ball")
        ->check(CLI::IsMember({"hall", "1-75", "1-25", "90", "80", "30"}))
        ->excludes(words);
    command.add_option("--size", size, "Of word cards: 3, 4 or 5")->check(CLI::Range(3, cardSide))->needs(words);
    command.add_flag("--no-free-centre", noFreeCentre, "Hall cards and word cards with no free cell");
}

Grid KindOptions::grid(std::span<const Item> words) const
{
    if (!words.empty() && size == 0)
        throw UsageError("--words needs --size");
    const std::map<std::string, Grid> others{{"90", Grid::ticket()}, {"80", Grid::square(4)}, {"30", Grid::square(3)}};
    if (!words.empty())
        return Grid::square(size);
    return others.contains(kind) ? others.at(kind) : Grid();
}

CardKind KindOptions::cardKind(const std::vector<Item>& words) const
{
    const Grid chosen = grid(words);
    if (!words.empty()) {
        checkItemCount(words.size(), (chosen.cells() - (noFreeCentre ? CellSet() : chosen.centre())).size());
        return CardKind::inFormat({chosen, words}, !noFreeCentre);
    }
    if (kind.starts_with("1-"))
        return CardKind::anyPosition(kind == "1-25" ? highestScoredBall : highestHallBall);
    return CardKind::inFormat(CardFormat(chosen), !noFreeCentre);
}

} // namespace bingo::cli
