#include "ui/parts/words/listed_pictures.h"

#include "core/import/lists/word_list.h"

#include <QStringList>

#include <utility>

namespace bingo::ui {

namespace {

Item itemOn(const QString& line, importing::Split split)
{
    try {
        Diagnostics diagnostics;

        const std::vector<Item> items = importing::readWordList({.text = line.toStdString()},
                                                                {.split = split, .roles = std::vector{1}}, diagnostics);
        return items.empty() ? Item() : items.front();
    } catch (const Error&) {
        return {};
    }
}

std::vector<std::string> wordsIn(const QString& list, importing::Split split)
{
    std::vector<std::string> words;
    for (const QString& line : list.split('\n')) {
        if (std::string word = itemKey(itemOn(line, split).text); !word.empty())
            words.push_back(std::move(word));
    }
    return words;
}

std::vector<std::size_t> placesNotIn(std::span<const std::string> words, std::span<const std::string> others)
{
    const std::set<std::string_view> known(others.begin(), others.end());
    std::vector<std::size_t> places;
    for (std::size_t place = 0; place < words.size(); ++place) {
        if (!known.contains(words[place]))
            places.push_back(place);
    }
    return places;
}

} // namespace

void ListedPictures::add(Item item)
{
    m_leftBehind.clear();
    m_heirs.erase(itemKey(item.text));
    m_byWord[itemKey(item.text)] = std::move(item.picture);
}

void ListedPictures::follow(const QString& list, importing::Split split)
{
    m_split = split;
    if (empty())
        return;
    const std::vector<std::string> before = std::exchange(m_words, wordsIn(list, split));
    const std::vector<std::size_t> lost = placesNotIn(before, m_words);
    // An edit that joins two lines loses two words. More than that is another list.
    if (lost.size() > 2)
        m_leftBehind.clear();
    else if (!lost.empty())
        m_leftBehind[lost.front()] = of({before[lost.front()]});
    for (const std::size_t place : lost) {
        if (m_heirs.erase(before[place]) > 0)
            m_byWord.erase(before[place]);
    }
    for (const std::size_t place : placesNotIn(m_words, before)) {
        const auto left = m_leftBehind.find(place);
        if (left != m_leftBehind.end() && !left->second.empty() &&
            m_byWord.try_emplace(m_words[place], left->second).second)
            m_heirs.insert(m_words[place]);
    }
}

std::string ListedPictures::ofLine(const QString& line) const
{
    return of(itemOn(line, m_split));
}

std::string ListedPictures::of(const Item& item) const
{
    const auto found = m_byWord.find(itemKey(item.text));
    return found != m_byWord.end() ? found->second : std::string();
}

} // namespace bingo::ui
