#include "ui/pages/words/word_editor.h"

#include "core/again/run_again.h"
#include "core/words/list_items.h"
#include "core/words/paper.h"
#include "core/words/word_edits.h"
#include "ui/document/words.h"

namespace bingo::ui {

WordEditor::WordEditor(Document& document, QObject* parent)
    : QObject(parent)
    , m_document(document)
{
}

void WordEditor::change(const QString& step, const std::function<void(WordGame&)>& apply, Field field)
{
    change(step, [&apply](WordGame& game, Event&) { apply(game); }, field);
}

void WordEditor::change(const QString& step, const std::function<void(WordGame&, Event&)>& apply, Field field)
{
    const Document::Action action{.name = step,
                                  .line = field == Field::None ? std::nullopt : std::optional(static_cast<int>(field))};
    const bool isMade = m_document.perform(action, [&](const Match& match, PrizeIndex) {
        WordGame game = m_game;
        Event event = match.event();
        apply(game, event);
        Edit edit = game == m_game ? Edit() : edits::setWordGame(match, std::move(game));
        if (event != match.event())
            edit.emplace_back(change::SetEvent{std::move(event)});
        return edit;
    });
    // The control that asked for it must show what still holds.
    if (!isMade)
        emit changed();
}

void WordEditor::dealAgain(Seed seed)
{
    m_document.perform({tr("Deal all cards again")},
                       [seed](const Match& match, PrizeIndex) { return edits::dealAgain(match, seed); });
}

void WordEditor::startAfresh()
{
    m_document.perform({.name = tr("Clear all calls and winners"), .thenShow = 0, .isAgreed = true},
                       [](const Match& match, PrizeIndex) { return edits::startAfresh(match); });
}

void WordEditor::refresh()
{
    m_game = wordGameOf(match()).value_or(WordGame());
    try {
        std::ignore = formatOf(m_game);
        m_problem.clear();
    } catch (const Error& error) {
        m_problem = Words::sentence(error.what());
    }
    emit changed();
}

} // namespace bingo::ui
