#include "ui/document/words.h"

#include "core/io/calls_format.h"
#include "core/model/game_number.h"
#include "core/night/words.h"
#include "core/platform/paths.h"
#include "core/text/unicode.h"

#include <QDir>
#include <QLocale>
#include <QRegularExpression>
#include <QTextBoundaryFinder>

namespace bingo::ui {
namespace {

QString isolated(const QString& text)
{
    return toQString(unicode::isolated(text.toStdString()));
}

QString withNamesakeNumber(const QString& name, const Deck& deck, CardIndex card)
{
    const std::size_t namesake = deck.namesakeNumber(card);
    return namesake == 0 ? name : QString("%1 (%2)").arg(name, QString::number(namesake));
}

QString shortLabel(const Lineup& lineup, Place place)
{
    return withNamesakeNumber(Words::shortened(lineup.deck().knownAs(lineup.deckIndex(place)).text()), lineup.deck(),
                              lineup.deckIndex(place));
}

QString withCardWord(const QStringList& labels, bool allSerials, std::size_t total)
{
    QString list = Words::list(labels, total);
    if (!allSerials)
        return list;
    return (total == 1 ? Words::tr("Card %1") : Words::tr("Cards %1")).arg(list);
}

} // namespace

QString joined(QStringList parts, const QString& separator)
{
    parts.removeAll(QString());
    return parts.join(separator);
}

QString asFileName(QString text)
{
    static const QRegularExpression others("[^\\w\\p{M}'’-]+", QRegularExpression::UseUnicodePropertiesOption);
    constexpr qsizetype mostCharacters = 60;
    return text.replace(others, " ").left(mostCharacters).trimmed();
}

std::filesystem::path toPath(const QString& path)
{
    return pathFromUtf8(path.toStdString());
}

QString fromPath(const std::filesystem::path& path)
{
    return QDir::fromNativeSeparators(toQString(utf8Of(path)));
}

QString Words::number(std::size_t value)
{
    return QLocale().toString(static_cast<qulonglong>(value));
}

QString Words::decimal(double value, int digits)
{
    return QLocale().toString(value, 'f', digits);
}

QString Words::cards(std::size_t count)
{
    return tr("%Ln card(s)", nullptr, asCount(count));
}

QString Words::calls(std::size_t count)
{
    return tr("%Ln call(s)", nullptr, asCount(count));
}

QString Words::points(int count)
{
    return tr("%Ln point(s)", nullptr, count);
}

QString Words::groups(std::size_t count)
{
    return count == 0 ? tr("No groups") : tr("%Ln group(s)", nullptr, asCount(count));
}

QString Words::shortened(const QString& text, int mostCharacters)
{
    if (text.size() <= mostCharacters)
        return isolated(text);
    QTextBoundaryFinder characters(QTextBoundaryFinder::Grapheme, text);
    characters.setPosition(mostCharacters);
    return isolated(text.left(characters.toPreviousBoundary()) + u'…');
}

QString Words::sentence(QString message)
{
    if (message.isEmpty())
        return message;
    message.front() = message.front().toUpper();
    return QStringView(u".?!").contains(message.back()) ? message : message + '.';
}

QString Words::phoneCode(const std::string& code)
{
    return tr("Phone code: %1").arg(toQString(code));
}

QString Words::rule(ScoringRule rule)
{
    switch (rule) {
    case ScoringRule::Basic:
        return tr("Basic");
    case ScoringRule::Square:
        return tr("Square");
    case ScoringRule::Diagonal:
        return tr("Diagonal");
    }
    return {};
}

QString Words::shapes(const ScorePart& part)
{
    switch (part.kind) {
    case ScorePart::Kind::Lines:
        return tr("%Ln line(s)", nullptr, asCount(part.shapes.size()));
    case ScorePart::Kind::Diagonals:
        return tr("%Ln diagonal(s)", nullptr, asCount(part.shapes.size()));
    case ScorePart::Kind::Squares:
        return tr("%Ln square(s)", nullptr, asCount(part.shapes.size()));
    }
    return {};
}

QString Words::goal(const Goal& goal)
{
    return shortened(words::goal(goal));
}

QString Words::game(const Match& match, PrizeIndex index)
{
    const std::string& name = match.prize(index).name;
    return name.empty() ? (match.wordGame() ? tr("Round %1") : tr("Game %1")).arg(gameNumber(match, index))
                        : QString("%1 · %2").arg(gameNumber(match, index), isolated(toQString(name)));
}

QString Words::games(const Scope& scope, const Match& match)
{
    if (scope.games.empty())
        return tr("A new game %1").arg(gameNumber(match, match.prizeCount()));
    return (scope.games.size() == 1 ? tr("Game %1") : tr("Games %1")).arg(gameNumbers(scope.games, match));
}

QString Words::gameNumber(const Match& match, PrizeIndex index)
{
    return toQString(GameNumber(match, index).text());
}

QString Words::gameNumbers(const IndexSet& games, const Match& match)
{
    QStringList items;
    std::size_t unnamed = games.size();
    for (const auto [begin, end] : std::span(games.runs()).first(std::min(games.runs().size(), mostNamed))) {
        unnamed -= end - begin;
        if (end - begin > 2)
            items << tr("%1 to %2").arg(gameNumber(match, begin), gameNumber(match, end - 1));
        for (std::uint32_t game = begin; game < end && end - begin <= 2; ++game)
            items << gameNumber(match, game);
    }
    return list(items, items.size() + unnamed);
}

QString Words::cardTitle(const Lineup& lineup, Place place)
{
    return cardTitle(lineup.deck(), lineup.deckIndex(place));
}

QString Words::cardTitle(const Deck& deck, CardIndex card)
{
    const QString name = withNamesakeNumber(isolated(toQString(deck.knownAs(card).text())), deck, card);
    return withCardWord({name}, deck.knownAs(card).isSerial(), 1);
}

QString Words::cardInSentence(const Lineup& lineup, Place place)
{
    return cardInSentence(lineup.deck(), lineup.deckIndex(place));
}

QString Words::cardInSentence(const Deck& deck, CardIndex card)
{
    const QString text = withNamesakeNumber(shortened(deck.knownAs(card).text()), deck, card);
    return deck.knownAs(card).isSerial() ? tr("card %1").arg(text) : text;
}

QString Words::cardList(const Lineup& lineup, std::span<const Place> places, std::size_t most)
{
    QStringList labels;
    bool allSerials = true;
    for (const Place place : places.first(std::min(places.size(), most))) {
        labels << shortLabel(lineup, place);
        allSerials = allSerials && lineup.deck().knownAs(lineup.deckIndex(place)).isSerial();
    }
    return withCardWord(labels, allSerials, places.size());
}

QString Words::winners(const Lineup& lineup, std::span<const Winner> winners)
{
    QStringList holders;
    QStringList labels;
    bool allSerials = lineup.deck().binding() == nullptr;
    for (const Winner& winner : winners.first(std::min(winners.size(), mostNamed))) {
        labels << (winner.place ? shortLabel(lineup, *winner.place) : shortened(winner.label));
        holders << shortened(winner.place ? lineup.holder(lineup.deckIndex(*winner.place)) : "");
        allSerials = allSerials && Label(std::string(winner.label)).isSerial();
    }
    const bool holdersTellThemApart = !holders.contains(QString()) && holders.removeDuplicates() == 0;
    return holdersTellThemApart ? list(holders, winners.size()) : withCardWord(labels, allSerials, winners.size());
}

QString Words::labels(std::span<const Label> labels)
{
    const auto named = labels.first(std::min(labels.size(), mostNamed));
    QStringList texts;
    for (const Label& label : named)
        texts << shortened(label.text());
    return withCardWord(texts, std::ranges::all_of(named, &Label::isSerial), labels.size());
}

QString Words::list(QStringList items, std::size_t total)
{
    if (const auto named = static_cast<std::size_t>(items.size()); total > named)
        items << tr("%1 more").arg(number(total - named));
    if (items.size() < 2)
        return items.value(0);
    const QString last = items.takeLast();
    return tr("%1 and %2").arg(items.join(", "), last);
}

QString Words::ball(Ball ball, const Cage& cage)
{
    return toQString(cage.name(ball));
}

QString Words::balls(std::span<const Ball> balls, const Cage& cage)
{
    return toQString(cage.names(balls));
}

QString Words::numbers(NumberSet numbers, const Deck& deck)
{
    return deck.format().hasItems() && !numbers.empty() ? balls(numbers.balls(), deck.cage()) : Words::numbers(numbers);
}

QString Words::numbers(NumberSet numbers)
{
    return numbers.empty() ? tr("none") : toQString(writeCalls(numbers.balls())).replace(' ', "  ");
}

} // namespace bingo::ui
