#pragma once

#include "core/model/card_format.h"

#include <QStringList>

#include <map>

namespace bingo::ui {

/// The pictures that go with the words of a list while it is being typed. A word that is retyped keeps its picture.
class ListedPictures {
public:
    void add(Item item);
    /// Must see the list after each change.
    void follow(const QString& list);

    [[nodiscard]] bool empty() const { return m_byWord.empty(); }
    /// Empty if it has none.
    [[nodiscard]] std::string of(const Item& item) const;

private:
    /// The line that is being retyped.
    struct Retyping {
        qsizetype line = -1;
        std::string picture = {};
        /// What stands there for now, if no other line has given that word a picture.
        std::string word = {};
    };

    /// By itemKey().
    std::map<std::string, std::string> m_byWord;
    QStringList m_lines;
    Retyping m_retyping;
};

} // namespace bingo::ui
