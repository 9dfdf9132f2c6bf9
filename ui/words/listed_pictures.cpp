#include "ui/words/listed_pictures.h"

#include "core/import/word_list.h"

#include <utility>

namespace bingo::ui {

namespace {

Item itemOn(const QString& line)
{
    try {
        Diagnostics diagnostics;
        const std::vector<Item> items = importing::readWordList(line.toStdString(), diagnostics);
        return items.empty() ? Item() : items.front();
    } catch (const InputError&) {
        return {};
    }
}

} // namespace

void ListedPictures::add(Item item)
{
    m_retyping = {};
    m_byWord[itemKey(item.text)] = std::move(item.picture);
}

void ListedPictures::follow(const QString& list)
{
    const QStringList before = std::exchange(m_lines, list.split('\n'));
    if (before == m_lines)
        return;
    const qsizetype line = std::ranges::mismatch(before, m_lines).in1 - before.begin();
    if (before.size() != m_lines.size() || before.mid(line + 1) != m_lines.mid(line + 1)) {
        m_retyping = {};
        return;
    }
    if (m_retyping.line != line)
        m_retyping = {line, of(itemOn(before[line]))};
    m_byWord.erase(std::exchange(m_retyping.word, {}));
    if (const std::string word = itemKey(itemOn(m_lines[line]).text);
        !word.empty() && !m_retyping.picture.empty() && m_byWord.try_emplace(word, m_retyping.picture).second)
        m_retyping.word = word;
}

std::string ListedPictures::of(const Item& item) const
{
    const auto found = m_byWord.find(itemKey(item.text));
    return found != m_byWord.end() ? found->second : std::string();
}

} // namespace bingo::ui
