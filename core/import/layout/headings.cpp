#include "core/import/layout/headings.h"

#include "core/import/labels/column_names.h"
#include "core/import/labels/label_text.h"
#include "core/io/text_scanning.h"
#include "core/model/ball.h"
#include "core/model/keywords.h"
#include "core/model/label.h"

#include <algorithm>

namespace bingo::importing {
namespace {

bool isRuleText(std::string_view text)
{
    return text.find_first_not_of("-=+|_*:`~ ") == std::string::npos;
}

/// The single letters of a text such as "B I N G O Ann", and the rest of it.
std::pair<std::string, std::string> lettersIn(std::string_view text)
{
    std::pair<std::string, std::string> parts;
    auto& [letters, rest] = parts;
    for (auto word = takeWord(text, isBlank); !word.empty(); word = takeWord(text, isBlank)) {
        const std::string_view bare = trimmed(word, [](char c) { return c == '*'; });
        const bool isAlone = letters.empty() && rest.empty() && trimmed(text).empty();
        // An initial follows its name, where a heading's letter follows or leads its like.
        const bool leadsLetter = trimmed(text).size() == 1 || trimmed(text).find(' ') == 1;
        if (isAlone && equalsIgnoringCase(bare, hallLetters))
            letters += hallLetters;
        else if (bare.size() == 1 && toCapital(bare[0]) >= 'A' && toCapital(bare[0]) <= 'Z' &&
                 (isAlone || leadsLetter || letters.size() % cardSide != 0))
            letters += toCapital(bare[0]);
        else
            rest.append(rest.empty() ? "" : " ").append(word);
    }
    return parts;
}

bool namesColumn(const Piece& piece)
{
    return piece.value == Field::word && !LabelText(piece.text).isWorded &&
           (!hasDigit(piece.text) || positionNamed(piece.text) || rankNamed(piece.text));
}

/// "Name: ______".
void eraseBlankToFill(std::string& text)
{
    const std::size_t blank = text.find("___");
    if (blank == std::string::npos)
        return;
    const std::string_view before = trimmed(std::string_view(text).substr(0, blank));
    const std::size_t word = before.ends_with(':') ? before.rfind(' ') + 1 : blank;
    text.erase(word, text.find_first_not_of('_', blank) - word);
    text = std::string(trimmed(text));
}

} // namespace

void Headings::takeLetters(Caption& row, bool cellsMayBeLetters)
{
    std::string letters;
    std::size_t neighbours = 0;
    int lastColumn = -2;
    for (const Piece& piece : row.pieces) {
        const std::string own = piece.value == Field::word ? lettersIn(piece.text).first : std::string();
        if (own.empty())
            continue;
        neighbours += own.size() - (piece.column == std::exchange(lastColumn, piece.column) + 1 ? 0 : 1);
        letters += own;
    }
    const std::string_view start = std::string_view(letters).substr(0, cardSide);
    const bool isBingo = std::ranges::is_permutation(start, hallLetters);
    if (!isBingo && (neighbours + 1 < cardSide || cellsMayBeLetters))
        return;

    orientation = Orientation::ByRows;
    if (isBingo) {
        for (int letter = 0; letter < cardSide; ++letter)
            columnOfLetter[letter] = static_cast<int>(start.find(hallLetters[letter]));
    }
    for (Piece& piece : row.pieces)
        piece.text = lettersIn(piece.text).second;
    const bool hasLabel = hasDigit(row.text());
    std::erase_if(row.pieces, [hasLabel](const Piece& piece) {
        return piece.text.empty() || equalsIgnoringCase(piece.text, "row") ||
               (!hasLabel && labelNameRank(piece.text) > 0);
    });
}

void Headings::takeDecoration(Caption& row, std::size_t cellsInRow)
{
    std::vector<Piece>& pieces = row.pieces;
    for (Piece& piece : pieces)
        eraseBlankToFill(piece.text);
    const bool hasZeros = std::ranges::count(pieces, 0, &Piece::value) > 1;
    std::erase_if(pieces,
                  [hasZeros](const Piece& piece) { return isRuleText(piece.text) || (hasZeros && piece.value == 0); });

    std::size_t neighbours = 0;
    for (std::size_t index = 1; index < pieces.size(); ++index)
        neighbours += namesColumn(pieces[index]) && pieces[index].column == pieces[index - 1].column + 1 ? 1 : 0;
    if (neighbours + 1 >= cellsInRow) {
        const auto saysColumn = [](const Piece& piece) {
            return lookUpKey(piece.text) == "column" || lookUpKey(piece.text) == "col";
        };
        if (std::ranges::any_of(pieces, saysColumn))
            orientation = Orientation::ByColumns;
        std::erase_if(pieces, namesColumn);
    }
    const std::string text = row.text();
    if (const LabelText label(text); !label.isWorded && isKeyword(Keyword::Page, label.lead))
        pieces.clear();
}

bool isRule(const Row& row)
{
    return std::ranges::all_of(row.cells, isRuleText, &Field::text);
}

} // namespace bingo::importing
