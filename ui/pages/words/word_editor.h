#pragma once

#include "core/model/word_game.h"
#include "ui/document/document.h"

#include <QObject>

#include <functional>

namespace bingo::ui {

/// The open match's word game, as the parts of its page see and change it. Each change is stored at once.
class WordEditor : public QObject {
    Q_OBJECT

public:
    /// The keys that are typed in one of these are undone together.
    enum class Field : std::uint8_t { None, Title, Names, Players, Rounds, Design };

    WordEditor(Document& document, QObject* parent);

    [[nodiscard]] const Match& match() const { return m_document.match(); }
    [[nodiscard]] const WordGame& game() const { return m_game; }
    /// Why no cards can be dealt from the list; empty if they can.
    [[nodiscard]] const QString& problem() const { return m_problem; }

    void change(const QString& step, const std::function<void(WordGame&)>& apply, Field field = Field::None);
    /// The same for its title and design too.
    void change(const QString& step, const std::function<void(WordGame&, Event&)>& apply, Field field = Field::None);
    void dealAgain(Seed seed);
    void startAfresh();

    /// Reads the match anew.
    void refresh();

signals:
    void changed();

private:
    Document& m_document;
    WordGame m_game;
    QString m_problem;
};

} // namespace bingo::ui
