#pragma once

#include "core/import/layout/instructions.h"
#include "core/model/card_format.h"

#include <QString>

#include <map>
#include <set>

namespace bingo::ui {

/// The pictures that go with the words of a list while it is being typed. A word that takes the place of another gets
/// its picture.
class ListedPictures {
public:
    void add(Item item);
    /// Must see the list after each change.
    void follow(const QString& list, importing::Split split);

    [[nodiscard]] bool empty() const { return m_byWord.empty(); }
    /// Empty if it has none.
    [[nodiscard]] std::string of(const Item& item) const;
    [[nodiscard]] std::string ofLine(const QString& line) const;

private:
    importing::Split m_split = importing::Split::None;
    /// Words are itemKey()s.
    std::map<std::string, std::string> m_byWord;
    std::vector<std::string> m_words;
    /// Those that got their picture by retyping. They lose it again, so that each step of the way does not keep one.
    std::set<std::string> m_heirs;
    /// The picture of the last word to leave each place in the list.
    std::map<std::size_t, std::string> m_leftBehind;
};

} // namespace bingo::ui
