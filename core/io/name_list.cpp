#include "core/io/name_list.h"

#include "core/io/diagnostics.h"
#include "core/io/text_scanning.h"

#include <algorithm>
#include <array>
#include <span>

namespace bingo {

namespace {

using namespace std::string_view_literals;

/// "3.", "3)", "3" or a bullet.
bool isListMark(std::string_view word)
{
    if (word.ends_with('.') || word.ends_with(')'))
        word.remove_suffix(1);
    return parseWhole(word) || word == "-" || word == "*" || word == "•";
}

std::string nameIn(std::string_view entry)
{
    std::vector<std::string_view> words;
    entry = trimmed(entry, isSeparator);
    for (auto word = takeWord(entry, isBlank); !word.empty(); word = takeWord(entry, isBlank))
        words.push_back(word);

    std::string name;
    for (const std::string_view word : std::span(words).subspan(words.size() > 1 && isListMark(words[0]) ? 1 : 0))
        name.append(name.empty() ? "" : " ").append(word);
    return name;
}

bool isHeading(std::string_view line)
{
    constexpr std::array headings{"name"sv,      "names"sv,     "first"sv,   "last"sv,     "full"sv,      "surname"sv,
                                  "forename"sv,  "pupil"sv,     "pupils"sv,  "player"sv,   "players"sv,   "student"sv,
                                  "students"sv,  "no"sv,        "#"sv,       "nombre"sv,   "nombres"sv,   "apellido"sv,
                                  "apellidos"sv, "alumno"sv,    "alumnos"sv, "jugador"sv,  "jugadores"sv, "nome"sv,
                                  "nomes"sv,     "sobrenome"sv, "aluno"sv,   "alunos"sv,   "jogador"sv,   "jogadores"sv,
                                  "nom"sv,       "noms"sv,      "prénom"sv,  "élève"sv,    "élèves"sv,    "joueur"sv,
                                  "joueurs"sv,   "namen"sv,     "vorname"sv, "nachname"sv, "schüler"sv,   "spieler"sv};
    const auto endsWord = [](char c) { return isSeparator(c) || c == ':' || c == '.'; };
    for (auto word = takeWord(line, endsWord); !word.empty(); word = takeWord(line, endsWord)) {
        if (std::ranges::find(headings, lookUpKey(word)) == headings.end())
            return false;
    }
    return true;
}

} // namespace

std::vector<Label> readNames(std::string_view text)
{
    std::vector<Line> entries;
    for (LineReader lines(text); const auto line = lines.next();)
        entries.push_back(*line);

    if (entries.size() == 1) {
        auto [number, rest] = entries.front();
        entries.clear();
        while (!rest.empty())
            entries.push_back({number, takeWord(rest, [](char c) { return c == ',' || c == ';'; })});
    } else if (!entries.empty() && isHeading(entries.front().text)) {
        entries.erase(entries.begin());
    }

    std::vector<Label> names;
    for (const auto& [number, entry] : entries) {
        try {
            if (const std::string name = nameIn(entry); !name.empty())
                names.push_back(Label::normalised(name));
        } catch (const Error& error) {
            throw InputError(number, error.what());
        }
    }
    return names;
}

bool looksLikeNames(std::string_view text)
{
    constexpr std::size_t longestList = 100'000;
    constexpr std::ptrdiff_t mostSpaces = 4;
    const auto isName = [](const Label& label) {
        const std::string_view name = label.text();
        return name.size() > 1 && std::ranges::count(name, ' ') <= mostSpaces &&
               name.find_first_of("0123456789_<>{}=/#:") == std::string_view::npos;
    };
    try {
        const std::vector<Label> names = text.size() <= longestList ? readNames(text) : std::vector<Label>();
        return names.size() > 1 && std::ranges::all_of(names, isName);
    } catch (const Error&) {
        return false;
    }
}

} // namespace bingo
